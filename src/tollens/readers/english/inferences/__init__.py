"""What one predicate of a text says about another, by the marks in the lexicon. Each becomes a listed assumption.

From each predicate a few steps are followed, such as dropping an adverb or turning to the passive. A rule is made
only where they end at words that the text also has, in some tense.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Final

from tollens.logic.formula import (
    AND,
    BOTTOM,
    EQUALS,
    IMPLIES,
    NOT,
    OR,
    TOP,
    Atom,
    Formula,
    Quantifier,
    Symbol,
    Term,
    Variable,
    atom,
    atoms,
    conjoin,
    disjoin,
    fold,
    negate,
)
from tollens.logic.problem import Cases
from tollens.logic.records import NamedTuple
from tollens.readers.english.choices import Forked, outcomes
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.inferences.conventions import Conventions
from tollens.readers.english.inferences.details import ThingsAt, without_details
from tollens.readers.english.inferences.embedded import Reader
from tollens.readers.english.inferences.said import Said, Step, Thing, Usage, applied_in, applied_in_all, is_idle
from tollens.readers.english.inferences.turns import as_noun_or_verb, in_other_voice, related, spelled, traded
from tollens.readers.english.meaning.formulas import for_all, implies, same, substitute
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import arguments
from tollens.readers.english.tree import Identity, core, markers
from tollens.readers.english.workings import Workings

_MOST_STEPS: Final = 64
"""From one predicate."""
_ALL: Final = ("all of the text",)
_PAST_IDENTITY: Final = ("past identity",)
"""What an inference may have consulted, besides the entries of tables."""

_ByKey = dict[Predicate, dict[Predicate, set[tuple[str, ...]]]]
"""Each wording, with the tenses that it stands in."""


class _Inferred(NamedTuple):
    """From one predicate."""

    rules: list[Formula]
    steps: list[Step]
    rewordings: list[tuple[Sequence[Term], Formula]]
    consulted: set[Hashable]
    """What it looked up in the text: keys of wordings, the words of relations, and its own name for its atoms."""


class _Earlier:
    """What was inferred from each predicate of the last text, and the tables that it rests on."""

    def __init__(self) -> None:
        self.tables: Sequence[Mapping[Any, object]] = {}, {}, {}, {}
        self.inferred: dict[str, _Inferred] = {}

    def keep_what_holds(self, *tables: Mapping[Any, object]) -> None:
        changed: set[Hashable] = set()
        for old, new in zip(self.tables, tables, strict=True):
            if self.inferred and old is not new:
                changed.update(old.keys() - new.keys(), (key for key, one in new.items() if old.get(key) != one))
        if changed:
            self.inferred = {name: one for name, one in self.inferred.items() if changed.isdisjoint(one.consulted)}
        self.tables = tables


class Inferences:
    def __init__(
        self, discourse: Discourse, stated: Sequence[str], formulas: Sequence[Formula], workings: Workings
    ) -> None:
        """`formulas` are all that the text says, and `stated` their predicates."""
        self._symbols = symbols = discourse.symbols
        self._discourse, self._stated, self._formulas, self._workings = discourse, stated, formulas, workings
        self._usage = Usage(symbols, workings.total(applied_in, applied_in_all, formulas))
        self._reader = Reader(discourse)
        ((self._by_key, self._relations, self._has_idle_adverbs),) = workings.once(
            _wordings, symbols, stated, lambda: [_wordings([symbols.predicates[name] for name in stated])]
        )
        self._made: list[Step] = []
        self._rewordings: dict[str, list[tuple[Sequence[Term], Formula]]] = defaultdict(list)
        self._consulted: set[Hashable] = set()  # for the predicate in hand

    def rules(self, statements: Sequence[Cases], premises: Sequence[Formula]) -> Iterator[Formula]:
        earlier = self._workings.kept(_Earlier, _Earlier)
        has_title = any(one.kind == "noun" and one.slots for one in self._by_key)
        flags = {_PAST_IDENTITY: has_title and self._has_past_identity}
        earlier.keep_what_holds(self._by_key, self._relations, self._usage.applied, flags)
        for name in self._stated:
            predicate = self._symbols.predicates[name]
            if predicate.slots or predicate.kind in ("noun", "verb") or self._has_idle_adverbs:
                inferred = earlier.inferred.get(name) or self._inferred_from(name, premises, earlier)
                if inferred.rules or inferred.rewordings:
                    self._made += inferred.steps
                    self._rewordings[name] += inferred.rewordings
                    yield from inferred.rules
        if self._made:
            from tollens.readers.english.inferences.attachments import across_attachments

            yield from across_attachments(self._symbols, statements, self._made)
            yield from self._sole_doers()
        conventions = Conventions(self._discourse, self._stated, premises, self._usage, self._workings)
        yield from conventions.rules()
        for name, places, result in conventions.rewordings:
            self._rewordings[name].append((places, result))

    def reworded(self, formulas: Sequence[Formula]) -> list[Formula]:
        """After `rules`: each formula with an atom replaced by what it gives, where the text lacks that tense."""
        stated, found = set(self._stated), []
        lacking = {
            name: kept
            for name, each in self._rewordings.items()
            if (kept := [one for one in each if any(it.predicate not in stated for it in atoms(one[1]))])
        }
        for formula in formulas if lacking else ():
            for at, symbol in enumerate(formula):
                name, terms = symbol if isinstance(symbol, Atom) else (symbol, ())
                for places, result in lacking.get(name, ()) if isinstance(name, str) else ():
                    inferred = substitute(result, dict(zip(places, terms, strict=True)))
                    found.append(Formula((*formula[:at], *inferred, *formula[at + 1 :])))
        return found

    def _inferred_from(self, name: str, premises: Collection[Formula], earlier: _Earlier) -> _Inferred:
        """It is kept unless it rests on more of the text than its tables, or has a symbol that the text lacks."""
        inferred, reads = _Inferred([], [], [], set()), self._reader.reads
        self._consulted = inferred.consulted
        inferred.rules.extend(self._rules_for(name, premises, inferred))
        results = (one.predicate for rule in inferred.rules for one in atoms(rule))
        if self._reader.reads == reads and _ALL not in self._consulted and all(map(self._is_stated, results)):
            earlier.inferred[name] = inferred
        return inferred

    def _is_stated(self, name: str) -> bool:
        predicate = self._symbols.predicates.get(name)
        if predicate is None:
            return False
        self._consulted.add(key := _key(predicate))
        return predicate.mood in self._by_key.get(key, {}).get(predicate._replace(mood=()), ())

    def _rules_for(self, name: str, premises: Collection[Formula], inferred: _Inferred) -> Iterator[Formula]:
        places = arguments(predicate := self._symbols.predicates[name])
        own = self._atom(said := Said(predicate, tuple(places)))

        def things_at(term: Term) -> list[Thing]:
            self._consulted.add(name)
            return self._usage.things(name, said.terms.index(term))

        if modal_of(said.predicate.mood).endswith(" not"):
            yield from (for_all(places, implies(one, own)) for one in self._bans(said, things_at))
        steps = self._steps(said.in_mood(("past",)) if self._may_be_over(name) else said, things_at)
        steps = steps[self._may_be_over(name) :]
        for one in dict.fromkeys(found for step in steps for found in self._in_the_text(step)):
            if one != own and not self._is_idle_turn(name, one):
                inferred.steps.extend(map(Step, atoms(own), atoms(one)))
                inferred.rewordings.append((places, one))
                yield for_all(places, implies(own, one))
        for step in steps:
            for content in self._reader.content(step):
                weak, strong = self._bounds(content.formula)
                if content.may_be_overruled and self._is_overruled(name, weak, premises):
                    continue
                inferred.rewordings.append((places, weak))
                is_enough = content.is_enough and strong != BOTTOM and _key(step.predicate) == _key(said.predicate)
                if is_enough and weak == strong:
                    yield for_all(places, same(own, weak))
                    continue
                yield from [for_all(places, implies(own, weak))] if weak != TOP else []
                yield from [for_all(places, implies(strong, own))] if is_enough else []

    def _steps(self, start: Said, things_at: ThingsAt) -> list[Said]:
        """Itself, and all that follows from it, whether or not the text has the words."""
        found, fillers = [start], self._symbols.fillers
        for said in found:
            if len(found) > _MOST_STEPS:
                break
            mood = said.predicate.mood
            steps = [*without_details(said, fillers, things_at), *in_other_voice(said, things_at), *traded(said)]
            steps += [*as_noun_or_verb(said, things_at), *self._related(said)]
            if "always" in mood and not modal_of(mood) and said.predicate.slots:
                steps.append(said.in_mood(tuple(one for one in mood if one != "always")))
            found += [one for one in dict.fromkeys(steps) if one not in found]
        return found

    def _related(self, said: Said) -> Iterator[Said]:
        for words, is_turned in related(said):
            self._consulted.add(words)
            for other in self._relations.get(words, ()):
                yield Said(other, said.terms[:: -1 if is_turned else 1]).in_mood(said.predicate.mood)

    def _bans(self, said: Said, things_at: ThingsAt) -> Iterator[Formula]:
        """The wider ones: who must not sing must not sing loudly."""
        found = [said.in_mood(())]
        for one in found:
            steps = without_details(one, self._symbols.fillers, things_at) if len(found) < _MOST_STEPS else ()
            found += [step for step in steps if step not in found]
        return (ban for one in found[1:] for ban in self._in_the_text(one.in_mood(said.predicate.mood)))

    def _sole_doers(self) -> Iterator[Formula]:
        """Who wrote the book is the author of it, where the text has nobody else write it."""
        symbols, applied = self._symbols, self._usage.applied
        for equation in applied.get(EQUALS, ()):
            doer, title = equation.terms
            individual = symbols.individuals.get(title) if isinstance(title, str) else None
            match individual and individual.description:
                case (Atom(noun, (_, str() as work)),) if isinstance(doer, str):
                    sources = (step.source.predicate for step in self._made if step.result.predicate == noun)
                    verbs = [name for name in sources if symbols.predicates[name].slots == (Slot(""),)]
                    deeds = (one.terms for name in verbs for one in applied[name])
                    if {terms[0] for terms in deeds if work in terms[1:]} == {doer}:
                        yield implies(atom(noun, doer, work), Formula((equation,)))

    # What the text has

    @cached_property
    def _constants(self) -> set[Term]:
        return {term for formula in self._formulas for one in atoms(formula) for term in one.terms}

    def _atom(self, said: Said) -> Formula:
        return self._symbols.atom(said.predicate, *said.terms)

    def _in_the_text(self, said: Said) -> list[Formula]:
        """The same in each wording that the text has for it, but in its own tense."""
        if constants := [term for term in said.terms if not isinstance(term, Variable)]:
            self._consulted.add(_ALL)
            if not self._constants.issuperset(constants):
                return []
        key, found = _key(said.predicate), []
        self._consulted.add(key)
        for wording, moods in self._by_key.get(key, {}).items():
            # Who leaves has not "already" left.
            if len(wording.slots) == len(key.slots) or said.predicate.mood in moods:
                found.append(wording)
        return [self._atom(Said(one, said.terms).in_mood(said.predicate.mood)) for one in dict.fromkeys(found)]

    def _may_be_over(self, name: str) -> bool:
        """ "The owner of the mill" has no tense, but in "Ann was the owner of the mill" it is about the past."""
        predicate = self._symbols.predicates[name]
        is_title = predicate.kind == "noun" and predicate.slots and not predicate.mood
        self._consulted.update([_PAST_IDENTITY] if is_title else [])
        return bool(is_title) and self._has_past_identity

    @cached_property
    def _has_past_identity(self) -> bool:
        senses = [said.senses for said in self._discourse.latest_first()][::-1]
        return self._workings.total(_has_past_identity, any, senses)

    def _is_idle_turn(self, name: str, turned: Formula) -> bool:
        """That "is next to" goes both ways matters only where the text has it of other terms too."""
        return any(one.predicate == name for one in atoms(turned)) and not self._can_turn(name)

    def _can_turn(self, name: str) -> bool:
        self._consulted.add(name)
        applied = self._usage.applied.get(name, ())
        return len(applied) > 1 or any(isinstance(term, Variable) for one in applied for term in one.terms)

    def _is_overruled(self, name: str, denial: Formula, premises: Collection[Formula]) -> bool:
        """Whether a premise says outright that it was done all the same."""
        if denial[-1] != NOT:
            return False
        places = arguments(self._symbols.predicates[name])
        cases = (dict[Term, Term](zip(places, one.terms, strict=True)) for one in self._usage.applied.get(name, ()))
        done = {one for terms in cases for one in atoms(substitute(denial, terms))}
        return any(set(premise) - {AND} <= set(atoms(premise)) and not done.isdisjoint(premise) for premise in premises)

    # From a phrase that was read on its own to the words of the text

    def _bounds(self, formula: Formula) -> tuple[Formula, Formula]:
        """In the words of the text: something that follows from the formula, and something that it follows from."""
        symbols = self._reader.discourse.symbols

        def things_at(term: Term) -> list[Thing]:
            return [Usage(symbols, {}).thing(term, formula)]

        def bounds(symbol: Symbol, parts: list[tuple[Formula, Formula]]) -> tuple[Formula, Formula]:
            if isinstance(symbol, Atom | str):
                name, terms = symbol if isinstance(symbol, Atom) else (symbol, ())
                if name not in symbols.predicates:
                    is_known = all(isinstance(term, Variable) or term in self._constants for term in terms)
                    return (Formula((symbol,)),) * 2 if is_known else (TOP, BOTTOM)
                said = Said(symbols.predicates[name], terms)
                steps = (one for step in self._steps(said, things_at) for one in self._in_the_text(step))
                exact = self._in_the_text(said)[:1]
                return _all(exact or list(dict.fromkeys(steps))), exact[0] if exact else BOTTOM
            return _combined(symbol, parts)

        return fold(formula, bounds)


def _wordings(stated: Sequence[Predicate]) -> tuple[_ByKey, dict[str, list[Predicate]], bool]:
    """The predicates by their key, by the words of the relation, and whether any has an idle adverb."""
    by_key: _ByKey = {}
    for predicate in stated:
        key, wording = _keys(predicate)
        by_key.setdefault(key, {}).setdefault(wording, set()).add(predicate.mood)
    relations: dict[str, list[Predicate]] = {}
    for key, predicates in by_key.items():
        words, plain = _as_relation(key, next(iter(predicates)))
        relations.setdefault(words, []).append(plain)
    return by_key, relations, any(len(key.slots) < len(one.slots) for key, alike in by_key.items() for one in alike)


@lru_cache(maxsize=20_000)
def _keys(predicate: Predicate) -> tuple[Predicate, Predicate]:
    return _key(predicate), predicate._replace(mood=())


@lru_cache(maxsize=20_000)
def _as_relation(key: Predicate, wording: Predicate) -> tuple[str, Predicate]:
    plain = wording._replace(slots=key.slots)
    return spelled(plain), plain


def _has_past_identity(sentences: Sequence[Forked[Sense]]) -> bool:
    trees = (one.predicate for senses in sentences for sense in outcomes(senses) for one in sense.predications)
    return any(isinstance(core(one), Identity) and not {"past", "perfect"}.isdisjoint(markers(one)) for one in trees)


def _key(predicate: Predicate) -> Predicate:
    """Without its tense and its idle adverbs."""
    slots = tuple(slot for slot in predicate.slots if not is_idle(slot, predicate))
    return Predicate(
        "noun" if predicate.kind == "adjective" and not slots else predicate.kind,
        predicate.word.lower(),
        tuple(marker for marker in predicate.mood if marker not in TENSES),
        slots,
        predicate.modifiers,
        predicate.subject,
    )


def _all(parts: Sequence[Formula]) -> Formula:
    return BOTTOM if BOTTOM in parts else conjoin(one for one in parts if one != TOP)


def _any(parts: Sequence[Formula]) -> Formula:
    return TOP if TOP in parts else disjoin(one for one in parts if one != BOTTOM)


def _denial(formula: Formula) -> Formula:
    return BOTTOM if formula == TOP else TOP if formula == BOTTOM else negate(formula)


def _combined(symbol: Symbol, parts: list[tuple[Formula, Formula]]) -> tuple[Formula, Formula]:
    """The bounds of a formula, from those of its operands."""
    weak, strong = [one[0] for one in parts], [one[1] for one in parts]
    if isinstance(symbol, Quantifier):
        first, second = (one if one in (TOP, BOTTOM) else Formula((*one, symbol)) for one in parts[0])
        return first, second
    if symbol == NOT:
        return _denial(strong[0]), _denial(weak[0])
    if symbol in (AND, OR):
        return (_all(weak), _all(strong)) if symbol == AND else (_any(weak), _any(strong))
    if symbol == IMPLIES:
        return _any([_denial(strong[0]), weak[1]]), _any([_denial(weak[0]), strong[1]])
    if weak != strong:
        return TOP, BOTTOM
    whole = Formula((*(one for part in weak for one in part), symbol))
    return whole, whole
