"""Whether a claim that the premises leave open says something new, or may say what they do in other words.

A writer who has the premises before them paraphrases far more freely than the gate before `unknown` allows for.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from tollens.evidence.terms import names_in
from tollens.evidence.wording import is_english
from tollens.logic.formula import Formula, atoms
from tollens.logic.problem import Problem
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lexicon.function_words import PREPOSITIONS
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.topics import names_talk
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import DENYING, STANDING, TALK

_ANYONE: Final = frozenset({"person", "thing"})
_TALK: Final = (TALK - PREPOSITIONS) | STANDING | DENYING | {"contradiction", "conflict", "distractor", "word", "name"}
_DESCRIBING: Final = r"\b(?:the|these|those|both|either)(?: two| three| other)? (\w+)"


def doubt_about_words(problem: Problem) -> Refusal | None:
    """None where it has only the symbols of the premises, or adds a plain new name or property to them."""
    if not is_english(problem.say):
        return None
    topic = Topic(premise.span.plain for premise in problem.premises)
    doubted = next(_doubtful_words(problem.conclusion.span.plain, topic), None)
    doubted = doubted or next(_doubtful_symbols(problem, topic), None)
    message = f'The premises do not speak of "{doubted}", which may be something of theirs in other words.'
    return Refusal(Reason.WORD_MEANING, message) if doubted else None


def _doubtful_words(claim: str, topic: Topic) -> Iterator[str]:
    """Talk about the argument, and a description that may stand for something named: "the two machines"."""
    words, new = words_of(claim), topic.new_words(claim)
    is_anchored = any(map(topic.has, words))
    is_remark = not is_anchored and (len(new) < 2 or words[0] in ("it", "this", "that", "there", "we", "i", "you"))
    described = pattern(_DESCRIBING).findall(claim.lower()) if is_anchored else []
    for word in new:
        is_talk = has_any([word], _TALK) or len(word) == 1 or (not is_anchored and names_talk(word))
        if (is_talk or is_remark or word in described) and not has_any([word], _ANYONE):
            yield word


def _doubtful_symbols(problem: Problem, topic: Topic) -> Iterator[str]:
    """A new relation between known things, as "lacks" is for "does not have", or a known word in a shorter phrase."""
    known = {symbol for premise in problem.premises for _, formula in premise.cases for symbol in _symbols(formula)}
    phrases = [set(name.split("_")) for name, _ in known]
    stems = {(frozenset(content_stems(name.replace("_", " "))), places) for name, places in known}
    stems -= {one for one in stems if not one[0]}
    claimed = _symbols(problem.conclusion.cases[0].formula)
    relates_known = sum(symbol in known and symbol[0] not in _ANYONE for symbol in claimed) > 1
    for name, places in claimed:
        words = [word for word in name.split("_") if not word.isdigit()]  # a second sense is numbered
        is_other_tense = (frozenset(content_stems(" ".join(words))), places) in stems  # which the gate has weighed
        if (
            (name, places) in known
            or is_other_tense
            or name in _ANYONE
            or (words[0] != "the" and any(one < set(words) for one in phrases))
        ):
            continue
        is_empty = places < 2 and not topic.new_words(" ".join(words))
        if (places > 1 and relates_known) or any(map(topic.has, words)) or is_empty:
            yield " ".join(words)


def _symbols(formula: Formula) -> list[tuple[str, int]]:
    """Each name, with its number of places if it is a predicate."""
    places = {atom.predicate: len(atom.terms) for atom in atoms(formula)}
    return [(name, places.get(name, 0)) for name in dict.fromkeys(names_in(formula))]
