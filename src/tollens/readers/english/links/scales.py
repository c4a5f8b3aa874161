"""What stops an `unknown` where there are quantities: two scales that may be one, or a word that a value may settle."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final

from tollens.logic.formula import Formula, atoms, is_comparison
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.links.amounts import kind_of
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.keys import is_on_the_calendar, keys_for, uses_of
from tollens.readers.english.links.likeness import lemma_of, stem
from tollens.readers.english.links.link import Doubt, Link, bears_on, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import for_all
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.calendar import period_of
from tollens.readers.english.quantities.events import NOW, time_scale
from tollens.readers.english.quantities.scales import UNNAMED, Scale
from tollens.readers.english.quantities.terms import compare, functions_in
from tollens.readers.english.quantities.units import (
    BUSINESS_DAY,
    CLOCK,
    COUNT,
    DATE,
    MOMENT,
    MONTH,
    PERCENT,
    PLAIN,
    POINTS_IN_TIME,
    POUNDS,
    WEEKDAY,
    family,
)
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tagging import is_numeral
from tollens.readers.english.tree import Amount, Counting, Node, Unanalysed, subtrees
from tollens.readers.english.whole.amounts import is_rule, places

_POSITIVE: Final = ("mass", "length", "area", "volume", "money", "time", "speed")
_OF_TIME: Final = frozenset(
    {"late", "early", "overdue", "expire", "recent", "punctual", "timely", "old", "new", "miss"}
)
_SAME_WORDS: Final = "If they are the same, use the same words and the same unit for both."


def _named(scale: Scale) -> str:
    unit = f" in {scale.unit.name}" if scale.unit and scale.unit.name not in scale.name else ""
    return " ".join([*scale.mood, scale.name + unit])


def _measured(scene: Scene, formulas: Iterable[Formula]) -> list[Scale]:
    names = dict.fromkeys(name for formula in formulas for name in scene.sketch(formula).functions)
    scales = map(scene.symbols.scales.get, names)
    return [one for one in scales if one and one.is_measured]


def _worded(scene: Scene) -> list[Formula]:
    """What the text says, in its statements and in its descriptions."""
    return [*scene.written, *scene.written.descriptions.values()]


def _assumed(scene: Scene) -> list[Formula]:
    described = set(scene.written.descriptions.values())
    return [one for one in scene.assumed if one not in described]


def links(scene: Scene) -> Iterator[Link]:
    """That things weigh something, that a share is at most the whole, that a score is whole, and the like."""
    symbols, scales = scene.symbols, _measured(scene, scene.stated)
    for scale in scales:
        it, said = places(scale), _named(scale)
        value = symbols.measure(scale, *it)
        if family(scale.dimension) in _POSITIVE and scale.event is None and not scale.is_whole:
            yield Link(for_all(it, compare(value, ">", 0)), whether(f"the {said} is more than 0"), is_likely=True)
        if family(scale.dimension) in ("money", PERCENT, PLAIN):
            yield Link(for_all(it, compare(value, ">=", 0)), whether(f"the {said} is never negative"), is_likely=True)
        if scale.dimension == PERCENT:
            yield Link(for_all(it, compare(value, "<=", 100)), whether(f"the {said} is at most 100%"), is_likely=True)
        if scale.dimension == PLAIN:
            whole = symbols.measure(scale._replace(name=f"whole {scale.name}", is_whole=True), *it)
            for sign in ("<=", ">="):
                yield Link(for_all(it, compare(value, sign, whole)), whether(f"the {said} is a whole number"))
        yield from _happenings(scene, scale)
        if scale.dimension == CLOCK and scale.event:
            yield from _on_one_day(scene, scale)


def _happenings(scene: Scene, scale: Scale) -> Iterator[Link]:
    """Who has a start date has started."""
    symbols = scene.symbols
    compared = (Formula((one,)) for one in scene.written.atoms if is_comparison(one))
    bearers = constants_in(one for one in compared if scale in _measured(scene, [one]))
    for predicate in scene.written.predicates.values():
        if scale.event and predicate._replace(mood=()) == scale.event._replace(mood=()) and predicate.arity == 1:
            yield from (Link(symbols.atom(predicate, name), is_likely=True) for name in bearers)


def _on_one_day(scene: Scene, clock: Scale) -> Iterator[Link]:
    assert clock.event
    symbols, it, written = scene.symbols, places(clock), _measured(scene, scene.written)
    if clock not in written:
        doubt = whether("a day counts as 24 hours, whatever the time of day")
        yield Link(for_all(it, compare(symbols.measure(clock, *it), "=", 0)), doubt, is_likely=True)
    elif clock.event != NOW:
        day, today = (symbols.measure(time_scale(one, DATE), *it[: one.arity]) for one in (clock.event, NOW))
        yield Link(for_all(it, compare(day, "=", today)), whether("all this is on one day"), is_likely=True)


def doubts(scene: Scene) -> Iterator[Doubt]:
    written = _worded(scene)
    scales = _measured(scene, written)
    if scales:
        yield from _unmeasured(scene, scales, written)
        yield from _repeated(scene, scales)
        yield from _unconverted(scene, scales)
        yield from _loose_scales(scene, scales)
        yield from _loose_words(scene, scales)
        yield from _parts_and_wholes(scene, written)
        yield from _only_asked(scene)
        yield from _orders_and_distances(scene, scales)


def _unmeasured(scene: Scene, scales: list[Scale], written: Sequence[Formula]) -> Iterator[Doubt]:
    """A number inside other words: "about 5 kg", "the 9am train", "three-legged". A duty measures nothing."""
    symbols, is_asked = scene.symbols, bool(_measured(scene, scene.asked))
    asked = scene.asked.names
    for name in scene.predicates(written):
        predicate = symbols.predicates[name]
        beside = (_measured(scene, [one]) for one in written if name in scene.sketch(one).names)
        if name not in asked and all(any(_is_twin(predicate, scale) for scale in found) for found in beside):
            continue
        if modal_of(predicate.mood) and not is_asked and name not in asked:
            continue
        words = [predicate.word, *(one.text for one in predicate.modifiers if one.kind != "name")]
        found = [word for word in words if "-" in word and is_numeral(word.partition("-")[0])]
        for filler in filter(None, (predicate.subject, *(one.filler for one in predicate.slots))):
            nodes = subtrees(symbols.fillers[filler]) if filler in symbols.fillers else ()
            found += [filler] * any(map(_has_number, nodes))
        for words_found in found:
            kind = kind_of(words_found.lower())
            alike = [one for one in scales if not kind or family(one.dimension) in (kind, "", PLAIN, POUNDS)]
            yield from (_not_compared(words_found, one) for one in alike or (scales if is_asked else ()))
    has_time = any(family(one.dimension) == "time" for one in scales)
    for individual in filter(None, map(symbols.individuals.get, constants_in(written))) if has_time else ():
        if individual.kind == "name" and period_of(individual.text.split()):
            yield _not_compared(individual.text, scales[0])


def _has_number(node: Node) -> bool:
    return isinstance(node, Amount | Counting) or (isinstance(node, Unanalysed) and any(map(is_numeral, node.words)))


def _repeated(scene: Scene, scales: list[Scale]) -> Iterator[Doubt]:
    """A rule is tried only on the first of several occasions, and their amounts are not added up."""
    for name in functions_in(formulas[0] for formulas in scene.statements):
        again = scene.symbols.scales.get(name)
        if again and not again.is_measured and again.event:
            yield from (bears_on(again.name, one.name) for one in scales if one.event == again.event)


def _is_twin(predicate: Predicate, scale: Scale) -> bool:
    """Whether it only repeats a time that is analysed."""
    if scale.event is None or scale.dimension not in POINTS_IN_TIME:
        return False
    return scale.event.word == predicate.word or (scale.event == NOW and bool(modal_of(predicate.mood)))


def _not_compared(words: str, scale: Scale) -> Doubt:
    advice = "Give it as an exact number with its unit, in a sentence of its own."
    return bears_on(words, _named(scale))._replace(advice=advice)


def _unconverted(scene: Scene, scales: list[Scale]) -> Iterator[Doubt]:
    """Two units that do not convert, on what is otherwise one scale."""
    stated = _measured(scene, scene.stated)
    has_week = any(one.dimension == "week" for one in stated)
    for first, second in combinations(scales, 2):
        dimensions = {first.dimension, second.dimension}
        if first.event and first.event == second.event and dimensions <= set(POINTS_IN_TIME):
            is_apart = (not dimensions.isdisjoint((MONTH, BUSINESS_DAY)) and first.event != NOW) or (
                WEEKDAY in dimensions and not has_week
            )
        else:
            is_apart = first.name == second.name != "age" and len(dimensions - {""}) == 2
            is_apart = is_apart and (
                first.name != UNNAMED or (_may_compare(first, second) and PERCENT not in dimensions)
            )
        if is_apart:
            claim = f'"{_named(first)}" converts into "{_named(second)}"'
            yield Doubt(f'How does "{_named(first)}" convert into "{_named(second)}"?', claim, _SAME_WORDS)
    if {MOMENT, CLOCK, DATE} <= {one.dimension for one in stated} and all(one.dimension != DATE for one in scales):
        yield whether("these times are on one day", "Give the date of each.")


def _classes(scene: Scene, scales: list[Scale]) -> list[frozenset[Scale]]:
    """Scales that the assumptions tie together, or that time one event."""
    own = {scale: frozenset([scale]) for scale in _measured(scene, [*scene.stated, *scene.described])}
    by_event = defaultdict(list)
    for scale in (one for one in own if one.dimension in POINTS_IN_TIME):
        by_event[scale.event].append(scale)
    assumed = _assumed(scene)
    for tied in (*by_event.values(), *(_measured(scene, [one]) for one in assumed)):
        joined = frozenset().union(*(own[one] for one in tied))
        own |= dict.fromkeys(joined, joined)
    return list(dict.fromkeys(own[one] for one in scales if one.event != NOW or one.dimension == CLOCK))


def _loose_scales(scene: Scene, scales: list[Scale]) -> Iterator[Doubt]:
    """ "Earns $900" in a fact, beside "income" in a rule. Two scales that the rules both use are known to differ."""
    rules = [one for one in scene.premises if is_rule(one)]
    facts = [one for one in _worded(scene) if one not in rules and one not in scene.asked]
    ruled, told, asked = (set(_measured(scene, part)) for part in (rules, facts, scene.asked))
    comparisons = (Formula((one,)) for one in scene.written.atoms if is_comparison(one))
    together = [set(_measured(scene, [one])) for one in (*rules, *comparisons)]
    for first, second in combinations(_classes(scene, scales), 2):
        if any(first & some and second & some for some in together):
            continue
        one, other = (next(scale for scale in scales if scale in side) for side in (first, second))
        are_ruled = bool(first & ruled and second & ruled)
        uses = [sum(bool(side & part) for part in (ruled, told, asked)) for side in (first, second)]
        is_spare = not are_ruled and uses == [1, 1]
        if all(map(_times_a_deed, (one, other))):
            is_unmet = is_spare and bool((first | second) & ruled)
            if is_unmet or (not are_ruled and (_share_a_word(one, other, False) or _are_stages(one, other))):
                yield bears_on(_named(one), _named(other))
            continue
        # Two amounts may give a third, as a count and a price for each do.
        if (
            (is_spare and len(told) > 1)
            or _share_a_word(one, other, are_ruled)
            or (not are_ruled and _may_compare(one, other))
        ):
            yield bears_on(_named(one), _named(other))


def _times_a_deed(scale: Scale) -> bool:
    return scale.dimension in POINTS_IN_TIME and scale.event is not None and scale.event.kind in ("verb", "passive")


def _are_stages(first: Scale, second: Scale) -> bool:
    """What is born, sent or started comes before what dies, arrives or ends."""
    return all(one.event and one.event.word in Class.ONCE for one in (first, second))


def _share_a_word(first: Scale, second: Scale, are_ruled: bool) -> bool:
    if are_ruled:
        ours, theirs = ({word for word, _ in one.words} for one in (first, second))
        is_alike = (first.dimension in POINTS_IN_TIME) == (second.dimension in POINTS_IN_TIME)
        return (
            is_alike
            and family(first.dimension) == family(second.dimension)
            and bool(ours)
            and (ours <= theirs or theirs <= ours)
        )
    pairs = ((keys_for(*one), keys_for(*other)) for one in first.words for other in second.words)
    return any(not one.sought.isdisjoint(other.offered) for one, other in pairs)


def _may_compare(first: Scale, second: Scale) -> bool:
    families = {family(first.dimension), family(second.dimension)}
    if families == {""}:
        return False
    counted = (word for one in (first, second) if family(one.dimension) == COUNT for word, _ in one.words)
    is_unit = any(has_trait(word.removesuffix("s"), "noun", Trait.UNIT + Trait.TIME) for word in counted)
    return len(families) == 1 or is_unit or not families.isdisjoint(("", PLAIN, "pounds", PERCENT))


def _loose_words(scene: Scene, scales: list[Scale]) -> Iterator[Doubt]:
    """ "Is heavy" beside a weight, unless a premise says how the two go together."""
    symbols, assumed = scene.symbols, _assumed(scene)
    explained = predicates_in(one for one in (*scene.premises, *assumed) if _measured(scene, [one]))
    beside = descriptions(symbols, [one for one in scene.premises if is_rule(one) and _measured(scene, [one])])
    explained |= predicates_in(beside.values())
    told = {symbols.predicates[name].word for name in scene.predicates([*scene.premises, *scene.described])}
    told |= {one.event.word for one in scales if one.event}
    has_time = any(family(one.dimension) == "time" for one in scales)
    # In a case that is put in the rules' words, "the heavy bag fee" only names something.
    is_a_case = scene.once(Case).is_in_their_words
    for name in (
        one for one in scene.predicates(scene.written if is_a_case else _worded(scene)) if one not in explained
    ):
        predicate = symbols.predicates[name]
        uses = uses_of(predicate, scene.symbols)
        words = [lemma_of(use.lemma) for use in uses]
        is_new = predicate.word not in told and name in scene.asked.names
        is_timing = has_time and any(
            _tells_time(use.lemma, use.part_of_speech) for use in uses if use.place == "head" or not predicate.word
        )
        for scale in scales:
            is_done = scale.event is not None and (scale.event.word, scale.event.slots) == (
                predicate.word,
                predicate.slots,
            )
            is_shared = not {stem(word) for word, _ in scale.words}.isdisjoint(map(stem, words))
            is_open = is_new and scale.dimension not in POINTS_IN_TIME
            if is_open or is_timing or (is_shared and not (is_done and scale.dimension in POINTS_IN_TIME)):
                yield bears_on(wording(predicate), _named(scale))
    is_dated = any(one.dimension in POINTS_IN_TIME and (one.event, one.dimension) != (NOW, WEEKDAY) for one in scales)
    for name in scene.written.constants if is_dated else ():
        individual = symbols.individuals.get(name)
        if (
            individual
            and individual.text != "today"
            and any(map(_tells_time, individual.text.split()))
            and name not in constants_in(_with_scales(scene))
        ):
            yield bears_on(individual.text, _named(scales[0]))


def _with_scales(scene: Scene) -> list[Formula]:
    return [one for one in scene.written if _measured(scene, [one])]


def _tells_time(word: str, kind: str = "noun") -> bool:
    return word in _OF_TIME or is_on_the_calendar(word) or (kind == "noun" and has_trait(word, "noun", Trait.TIME))


def _orders_and_distances(scene: Scene, scales: list[Scale]) -> Iterator[Doubt]:
    """Words that order things in their own way ("heavier parcels", "before lunch", "father"), and distances."""
    symbols, worded = scene.symbols, _worded(scene)
    for predicate in (symbols.predicates[name] for name in scene.predicates(worded)):
        graded = [lemma_of(one.text) for one in predicate.modifiers if lemma_of(one.text) != one.text]
        is_timed = not modal_of(predicate.mood) and any(one.role in ("before", "after") for one in predicate.slots)
        is_kin = predicate.kind == "noun" and predicate.arity > 1 and is_kind_of(predicate.word, "relative")
        for scale in scales:
            is_graded = any(word in graded for word, _ in scale.words)
            is_earlier = is_timed and scale.dimension in POINTS_IN_TIME and not _is_twin(predicate, scale)
            if is_graded or is_earlier or (is_kin and scale.name == "age" and scale in _measured(scene, scene.asked)):
                yield bears_on(wording(predicate), _named(scale))
    for scale in (one for one in scales if one.places > 1 and one.dimension == "length"):
        compared = (Formula((one,)) for formula in worded for one in atoms(formula) if is_comparison(one))
        ends = {tuple(constants_in([one])) for one in compared if scale in _measured(scene, [one])}
        if len({one for one in ends if len(one) > 1}) > 1:
            yield whether("one of these distances follows from the others", "State the distance that is asked about.")


def _only_asked(scene: Scene) -> Iterator[Doubt]:
    """Who outran Bo ran faster, though no premise measures anything."""
    if not _measured(scene, [one for one in _worded(scene) if one not in scene.asked]):
        told = scene.premises.predicates.values()
        for predicate in (one for one in told if one.kind != "noun" or one.modifiers or one.slots):
            scales = _measured(scene, scene.asked)
            yield from (
                bears_on(wording(predicate), _named(one)) for one in scales if one.dimension not in POINTS_IN_TIME
            )


def _parts_and_wholes(scene: Scene, written: Sequence[Formula]) -> Iterator[Doubt]:
    """What "Ann and Bo" have may be the sum of what each has, and "the fee" may be the amount of something else."""
    compared = (Formula((one,)) for formula in written for one in atoms(formula) if is_comparison(one))
    bearers = {name: one for name in constants_in(compared) if (one := scene.symbols.individuals.get(name))}
    for group in (one for one in bearers.values() if one.members):
        yield from (bears_on(group.text, bearers[name].text) for name in group.members if name in bearers)
