"""A phrase at one end of a list may belong to the nearest item or to all: "cancels or reschedules before noon".

The second reading is a tree with the phrase copied onto each item. It costs nothing where the items are alike.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import attach, has_object, with_object
from tollens.readers.english.constituents import Built
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import AUXILIARY_VERBS, LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Embedded,
    Extent,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    Operator,
    Part,
    PredicateTree,
    Quantified,
    Relation,
    core,
    markers,
)

_ALWAYS_OF_TIME: Final = word_set("before after during throughout")
_SOMETIMES_OF_TIME: Final = word_set("in on at by within for over from around")
_CHOSEN_BY_WORD: Final = word_set("to of that as about into")
"""Roles that a verb or an adjective asks for, as "married" does "to"."""


def says_when(phrase: Complement) -> bool:
    """Whether it is like "before noon", "on Tuesday", "in two hours" or "today"."""
    if phrase.role in _ALWAYS_OF_TIME:
        return True
    value = phrase.value.items[0] if isinstance(phrase.value, Junction) else phrase.value
    match value:
        case str(adverb):
            last = adverb.split()[-1]
            return last in Mark.TIME or last in Mark.REPEATING or has_trait(last, "noun", Trait.TIME)
        case Amount(nominal=None):
            return phrase.role in _SOMETIMES_OF_TIME
        case Name(words):
            return phrase.role in _SOMETIMES_OF_TIME and any(has_trait(word, "noun", Trait.TIME) for word in words)
        case Amount(nominal=Nominal(head)) | Definite(nominal=Nominal(head)) | Quantified(nominal=Nominal(head)):
            return phrase.role in _SOMETIMES_OF_TIME and has_trait(head, "noun", Trait.TIME)
    return False


def with_trailing_shared(junction: Junction[PredicateTree]) -> Iterator[Built[PredicateTree]]:
    """The readings of a list of predicates in which what ends the last one also belongs to those before it."""
    *earlier, last = junction.items
    ending = last
    while isinstance(ending, Not | Marked | Junction):
        ending = ending.items[-1] if isinstance(ending, Junction) else ending.body
    if isinstance(ending, Nominal):
        nouns = [_restricted_alike(item, ending) if isinstance(item, Nominal) else None for item in earlier]
        yield from _leftwards(junction, nouns)
    elif isinstance(ending, Relation):
        is_measured = any(_is_measure(one) for item in earlier for one in getattr(core(item), "complements", ()))
        for shared in (one for one in _endings(ending) if not (is_measured and any(map(_is_measure, one)))):
            yield from _leftwards(junction, [_sharing(item, last, ending, shared, junction.op) for item in earlier])


def _is_measure(phrase: Complement) -> bool:
    """In "costs $5 or lasts 2 hours", each verb has its own."""
    return isinstance(phrase.value, Amount) and isinstance(phrase.value.measure, Extent)


def with_time_shared(junction: Junction[ClauseTree]) -> Iterator[Built[ClauseTree]]:
    """The reading of "Ann sings or Bo dances on Monday" in which both are on Monday."""
    *earlier, last = junction.items
    ending = core(last.predicate) if isinstance(last, Clause) else None
    if not isinstance(last, Clause) or not isinstance(ending, Relation) or isinstance(last.predicate, Junction):
        return
    shared = next(_endings(ending), None)
    if shared is None or not says_when(shared[0]) or _is_set_apart(junction):
        return

    def timed(clause: ClauseTree) -> Built[ClauseTree] | None:
        if not isinstance(clause, Clause) or not isinstance(said := core(clause.predicate), Relation):
            return None
        predicate = None if any(map(says_when, said.complements)) else attach(clause.predicate, *shared)
        is_parallel = markers(clause.predicate) == markers(last.predicate) and said.kind == ending.kind
        is_natural = junction.op == "or" and is_parallel and len(said.complements) < len(ending.complements)
        return None if predicate is None else Built(Clause(clause.subject, predicate), 0 if is_natural else UNLIKELY)

    yield from _leftwards(junction, [timed(item) for item in earlier])


def with_object_shared(junction: Junction[ClauseTree]) -> Iterator[Built[ClauseTree]]:
    """The reading of "Ann wrote and Bo signed the letter" in which she wrote the letter."""
    match junction.items:
        case (Clause(subject, predicate), Clause(_, last)) if markers(predicate) == markers(last):
            match core(predicate), core(last):
                case Relation("verb", _, ()), Relation("verb", _, (Complement("", Definite() | Name() as it),)):
                    if not isinstance(predicate, Junction) and (whole := with_object(predicate, it)):
                        yield Built(junction._replace(items=(Clause(subject, whole), junction.items[1])), UNLIKELY)


def with_restrictions_shared(junction: Junction[NounPhrase]) -> Iterator[Built[NounPhrase]]:
    """The reading of "the owner or the manager of the shop" in which both are of the shop."""
    *earlier, last = junction.items
    if not isinstance(last, Definite | Quantified) or not isinstance(last.nominal, Nominal):
        return
    changed: list[Built[NounPhrase] | None] = []
    for item in earlier:
        if (
            isinstance(item, Definite | Quantified)
            and isinstance(item.nominal, Nominal)
            and (nominal := _restricted_alike(item.nominal, last.nominal))
        ):
            is_uneven = junction.op == "and" and item.determiner != last.determiner
            changed.append(Built(item._replace(nominal=nominal.value), max(nominal.cost, UNUSUAL * is_uneven)))
        else:
            changed.append(None)
    yield from _leftwards(junction, changed)


def with_leading_shared(adverb: Complement, junction: Junction[PredicateTree]) -> Built[PredicateTree] | None:
    """The reading of "carefully reads and signs" in which both are done carefully."""
    whole = attach(junction, adverb)
    if whole is None:
        return None
    first, *later = junction.items
    is_alike = all(_are_alike(item, first) and markers(item) == markers(first) for item in later)
    return Built(whole, UNUSUAL * (not is_alike or _is_set_apart(junction)))


def _leftwards(junction: Junction[Part], changed: Sequence[Built[Part] | None]) -> Iterator[Built[Junction[Part]]]:
    """At each cost, the list with the phrase as far to the left as it reaches. It skips no item."""
    items, cost = list(junction.items), 0
    for at, item in reversed(list(enumerate(changed))):
        if item is None:
            return
        items[at], cost = item.value, max(cost, item.cost)
        before = changed[at - 1] if at else None
        if before is None or before.cost > cost:
            yield Built(junction._replace(items=tuple(items)), max(cost, UNUSUAL * _is_set_apart(junction)))


def _is_set_apart(junction: Junction[Part]) -> bool:
    """Whether a comma or "but" stands between just two items."""
    return junction.comma and len(junction.items) == 2


def _endings(relation: Relation) -> Iterator[tuple[Complement, ...]]:
    """Each run of complements at the end. A particle belongs to its verb, and "in Paris" is all of "is in Paris"."""
    complements = relation.complements[1:] if relation.kind == "place" else relation.complements
    match complements:
        case (*_, Complement(value=Embedded(_, Relation() as inner))):  # "quits or gets fired within a year"
            yield from (run for run in _endings(inner) if says_when(run[0]) or run[0].role in LOCATIVE_PREPOSITIONS)
    for at in reversed(range(len(complements))):
        is_degree = complements[at].role == "adverb" and relation.kind == "adjective" and not says_when(complements[at])
        if complements[at].value is None or complements[at].role == "than" or is_degree:
            return
        yield complements[at:]


def _sharing(
    item: PredicateTree, last: PredicateTree, ending: Relation, shared: tuple[Complement, ...], op: Operator
) -> Built[PredicateTree] | None:
    """An earlier item with the complements that end the last, unless it has such complements of its own."""
    said, first = core(item), shared[0]
    is_time = says_when(first)
    if isinstance(item, Nominal) and is_time:
        return Built(item._replace(complements=(*item.complements, *shared), words=()), UNUSUAL)
    if not isinstance(said, Relation):
        return None
    is_stranded = bool(said.complements) and said.complements[-1].value is None
    if not first.role or (is_stranded and first is ending.complements[0] and ending.kind == said.kind == "verb"):
        return _sharing_object(item, last, ending, shared)
    own = [one for one in said.complements if one.role and one.value is not None]
    whole = attach(item, *shared)
    if whole is None or any(one.role == first.role and says_when(one) == is_time for one in own):
        return None
    is_free = first.role not in _CHOSEN_BY_WORD and (first.role != "by" or ending.kind != "passive")
    is_free = is_free and not _is_chosen(ending, first)
    if first.role == "adverb" and ending.kind == "passive" and not is_time:
        is_natural = False  # it mostly stands before its participle: "is overloaded or badly built"
    elif is_time:
        unshared = [one for one in ending.complements if one not in shared]
        has_own_time = sum(map(says_when, own)) > sum(map(says_when, unshared))
        is_natural = not has_own_time and (op != "and" or _are_alike(item, last))
    elif op == "and":
        is_similar = _are_alike(item, last) and markers(item) == markers(last) and not has_object(said)
        is_natural = not own and (_are_parallel(said, ending, first) or (is_free and is_similar))
    else:
        # Alternatives are mostly listed for what they have in common.
        is_taken = first.role in LOCATIVE_PREPOSITIONS and any(one.role in LOCATIVE_PREPOSITIONS for one in own)
        is_natural = not is_taken and (_are_parallel(said, ending, first) or (is_free and _are_alike(item, last)))
    return Built(whole, 0 if is_natural else UNUSUAL)


def _are_parallel(said: Relation, ending: Relation, phrase: Complement) -> bool:
    """Whether both are built alike, so that one can take the other's phrase, as "tall" cannot take "of dogs"."""
    if phrase.role == "of" and said.kind == "adjective" and said.word not in Mark.TAKES_OF:
        return False
    if _is_chosen(ending, phrase) and said.complements and said.kind != "place":
        return False  # in "expands into Asia or takes on debt", the first has its own
    return said.kind == ending.kind and has_object(said) == has_object(ending)


def _is_chosen(verb: Relation, phrase: Complement) -> bool:
    """Whether the verb asks for this preposition, as "take" does for "on" and "sell" for "to"."""
    is_first = phrase is verb.complements[0] and verb.kind in ("verb", "passive")
    return is_first and (phrase.role in _CHOSEN_BY_WORD or bool(ties_of(f"{verb.word} {phrase.role}")))


def _sharing_object(
    item: PredicateTree, last: PredicateTree, ending: Relation, shared: tuple[Complement, ...]
) -> Built[PredicateTree] | None:
    """ "Reads or edits the file", and "looks at or talks to Ann"."""
    said, (first, *rest) = core(item), shared
    if not isinstance(said, Relation) or first.value is None or isinstance(first.value, str):
        return None
    if any(one.value is not None and one.role != "adverb" for one in said.complements):
        return None
    if isinstance(first.value, Embedded):
        is_linking = said.word in Mark.LINKING and ending.word in Mark.LINKING
        whole = attach(item, *shared) if is_linking or first.role else None
    else:
        filled = with_object(item, first.value)
        whole = None if filled is None else attach(filled, *rest)
    is_objectless = said.word in Mark.OBJECTLESS and not said.complements and not first.role
    differ_in_tense_only = set(markers(item)) ^ set(markers(last)) <= {"past", "perfect"}
    is_natural = differ_in_tense_only and ending.word not in AUXILIARY_VERBS and not is_objectless
    return None if whole is None else Built(whole, 0 if is_natural else UNLIKELY)


def _are_alike(first: PredicateTree, second: PredicateTree) -> bool:
    """Whether both are events or both are states."""
    return bool(_sorts(first) & _sorts(second))


def _sorts(predicate: PredicateTree) -> set[str]:
    """ "Is damaged" and "gets damaged" can be listed with events or with states."""
    match core(predicate):
        case Relation("passive") | Relation("verb", _, (Complement("", Embedded()),)):
            return {"event", "state"}
        case Relation(kind):
            return {"event" if kind == "verb" else "state"}
    return set()


def _restricted_alike(nominal: Nominal, last: Nominal) -> Built[Nominal] | None:
    """A bare noun with what follows the last noun of its list: "a friend or a cousin of Ann"."""
    is_possessed = any(one.role in ("'s", "among") for one in last.complements)
    if nominal.complements or nominal.relatives or is_possessed or not (last.complements or last.relatives):
        return None
    heads = (last.head, *lexicon.lexeme(last.head, "noun").spellings("plural"))
    head_at = next((at for at, word in enumerate(last.words) if word in heads), None)
    words = () if head_at is None or not nominal.words else nominal.words + last.words[head_at + 1 :]
    restricted = nominal._replace(complements=last.complements, relatives=last.relatives, words=words)
    return Built(restricted, UNUSUAL * (nominal.number != last.number))
