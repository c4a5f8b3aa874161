"""Before an `unknown`: might a name that only formulas have be meant for some words of the English?"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Final

from tollens.logic.formula import EQUALS, Formula, atoms
from tollens.logic.problem import Problem
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.annotations import is_meant
from tollens.readers.english.advice import quoted
from tollens.readers.english.unread import Words
from tollens.readers.formulas import show
from tollens.readers.mixing.binding import LIST_THEM
from tollens.readers.mixing.mixture import Mixture
from tollens.readers.mixing.names import Name, folded, names_among, names_in, nearest, offered, words_in

_A_SLIP: Final = 0.85
_A_SLIP_IN_A_NAME: Final = 0.75
_MOST_WORDS: Final = 3
_MOST_OFFERED: Final = 4
_SPEAKERS: Final = {"i", "me", "myself", "you", "we", "us", "he", "him", "she", "her", "user", "self"}
_ONE_NAME: Final = "If so, use one name for both, or state how they are related."


def doubt_about_names(mixture: Mixture, problem: Problem) -> Refusal | None:
    for at, refusal in mixture.misfits.items():
        if refusal.reason is not Reason.UNREADABLE:
            message = f"{quoted(mixture.spans[at])} cannot be left out, as it could settle this. {refusal.message}"
            return Refusal(refusal.reason, message, refusal.span, refusal.suggestion)
    bearing = _bearing(problem)
    for name, other in (*_alike_things(mixture), *_alike_words(mixture, bearing)):
        message = f"The answer hangs on what names mean. Is {name.usage} meant for {other.usage}?"
        return Refusal(Reason.WORD_MEANING, message, mixture.spans[mixture.new[name]], _ONE_NAME)
    for equation, other in _alike_values(mixture, bearing):
        message = f"The answer hangs on what names mean. Is {other.usage} meant for {show(equation)}?"
        return Refusal(
            Reason.WORD_MEANING, message, None, "If so, give it as that formula, or state how they are related."
        )
    return _unheard_question(mixture, problem, bearing) or _unheard_fact(mixture, bearing)


def _bearing(problem: Problem) -> set[Name]:
    """The names that a chain of statements joins to those of the conclusion."""
    holders: dict[Name, list[list[Name]]] = defaultdict(list)
    for cases in problem.givens:
        names = [name for name in names_among([cases]) if name.role != "individual"]
        for name in names:
            holders[name].append(names)
    pending = [name for name in names_among([problem.conclusion.cases]) if name.role != "individual"]
    found = set(pending)
    while pending:
        for names in holders.pop(pending.pop(), ()):
            pending += set(names) - found
            found.update(names)
    return found


def _alike_things(mixture: Mixture) -> Iterator[tuple[Name, Name]]:
    """As `bag` is to "my checked bag", and `dna` to Dana."""
    things = [name for name in mixture.new if name.role == "individual"]
    worded = [name for name in mixture.table.names if name.role == "individual"]
    for name in things:
        own = set(words_in(name.text)) - {"the", "my", "our", "your"} or {name.text}
        for other in worded:
            theirs, head = set(words_in(other.text)), mixture.worded.symbols.individuals[other.text].head.lower()
            is_short_for = own <= theirs and (head in own or head not in theirs)
            is_speaker = own <= _SPEAKERS and theirs <= _SPEAKERS
            if is_short_for or is_speaker or theirs <= own or _is_slip(name, other, _A_SLIP_IN_A_NAME):
                yield name, other
        for other in things if mixture.new[name] in mixture.passing else ():
            is_held = mixture.new[other] not in mixture.passing
            if other != name and _is_slip(name, other, _A_SLIP_IN_A_NAME if is_held else 1):
                yield name, other


def _alike_words(mixture: Mixture, bearing: set[Name]) -> Iterator[tuple[Name, Name]]:
    """Whoever annotates a document has its symbols in view, so there only a close likeness counts."""
    spans, symbols = mixture.spans, mixture.worded.symbols
    sources: dict[Name, set[str]] = defaultdict(set)
    for at, cases in mixture.worded.cases.items():
        for name in names_among([cases]):
            sources[name].add(spans[at].source)
    related = [names_among([cases]) for cases in mixture.cases.values()]
    for name, at in mixture.new.items():
        told_apart = {other for names in related if name in names for other in names}
        for other in mixture.table.names if name.role != "individual" else ():
            if other.role == "individual" or other in told_apart or bearing.isdisjoint((name, other)):
                continue
            own, theirs = _words(name.text), _words(other.text)
            if is_meant(spans[at]) and spans[at].source in sources[other]:
                predicate = symbols.predicates[other.text] if other.role == "predicate" else None
                is_noun = predicate is not None and predicate.kind == "noun"
                head = _words(predicate.word).stems if predicate else own.stems
                is_short_for = own.stems <= theirs.stems and not head.isdisjoint(own.stems)
                is_part = theirs.stems <= own.stems and (not is_noun or own.words[-1:] == theirs.words[-1:])
                is_alike = bool(own.stems and theirs.stems) and (is_short_for or is_part)
            else:
                is_loose_amount = name.role == other.role == "number" and name in bearing and other not in bearing
                is_alike = is_loose_amount or not own.keys.sought.isdisjoint(theirs.keys.offered)
                is_alike = is_alike or any(one.startswith(part) for one in theirs.content for part in own.content)
            if is_alike or _is_slip(name, other, _A_SLIP):
                yield name, other


def _alike_values(mixture: Mixture, bearing: set[Name]) -> Iterator[tuple[Formula, Name]]:
    """As "is pending" is to `status(x) = pending`."""
    related = [names_among([cases]) for cases in mixture.cases.values()]
    found = dict.fromkeys(one for cases in mixture.cases.values() for one in atoms(cases[0].formula))
    for equation in (Formula((one,)) for one in found if one.predicate == EQUALS):
        names = list(names_in(equation))
        for value in (name for name in names if name.role == "individual" and name in mixture.new):
            told_apart = {other for names in related if value in names for other in names}
            for other in (one for one in mixture.table.names if one.role == "predicate" and one not in told_apart):
                stems = _words(other.text).stems
                is_same = bool(stems) and stems - _words(names[0].text).stems >= _words(value.text).stems != set()
                if is_same and len(stems) <= _MOST_WORDS and not bearing.isdisjoint([other, *names]):
                    yield equation, other


def _unheard_question(mixture: Mixture, problem: Problem, bearing: set[Name]) -> Refusal | None:
    """One in words that no premise has, where some premises are not in words."""
    new = [name for name in mixture.new if name.role != "individual"]
    told = names_among(premise.cases for premise in problem.premises)
    asked = [name for name in names_among([problem.conclusion.cases]) if name.role != "individual"]
    unheard = [name for name in asked if name in mixture.table.names and name not in told]
    if not (new and unheard) or not (bearing - set(asked)).isdisjoint(told):
        return None
    near = nearest(unheard[0], new)
    message = f"No premise speaks of {unheard[0].usage}, but a formula may have another name for it."
    advice = f"Did you mean {offered(near)}?" if near else LIST_THEM
    return Refusal(Reason.WORD_MEANING, message, problem.conclusion.span, advice)


def _unheard_fact(mixture: Mixture, bearing: set[Name]) -> Refusal | None:
    """One in words that the base lacks, as "is sealed" is where only a formula speaks of `opened(x)`."""
    statements = {**mixture.worded.cases, **mixture.cases}
    held = names_among(cases for at, cases in statements.items() if at not in mixture.passing)
    given = names_among(cases for at, cases in statements.items() if at in mixture.passing)
    unsaid = [name for name in mixture.new if name.role != "individual" and name in bearing and name not in given]
    unheard = (name for name in given if name.role != "individual" and name not in held and name not in bearing)
    if not unsaid or (name := next(unheard, None)) is None:
        return None
    message = f"The base does not speak of {name.usage}, but a formula may have another name for it."
    advice = f"Leave it out, or say it with {offered(nearest(name, unsaid) or unsaid[:_MOST_OFFERED])}."
    return Refusal(Reason.WORD_MEANING, message, None, advice)


@lru_cache(maxsize=2_000)
def _words(name: str) -> Words:
    return Words(Span.whole(" ".join(words_in(name))))


def _is_slip(name: Name, other: Name, likeness: float) -> bool:
    """Never where the figures differ, as in `tier1` and `tier2`."""
    own, theirs = (folded(one.text)[:100] for one in (name, other))
    has_same_figures = [*filter(str.isdigit, own)] == [*filter(str.isdigit, theirs)]
    return has_same_figures and SequenceMatcher(None, own, theirs).ratio() >= likeness
