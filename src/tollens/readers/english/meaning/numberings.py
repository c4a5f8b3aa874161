"""The size of a whole class, and one class against another."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import TOP, Formula, atoms, negate
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.meaning.class_counts import (
    can_be_counted,
    is_stated,
    members_of,
    noted_size,
    said_of_each,
    settled,
    so_many_are,
    some_are,
    those_who,
    whole_of,
)
from tollens.readers.english.meaning.context import Context, Qualifies, Unreadable, for_clause, truth
from tollens.readers.english.meaning.formulas import both, free_variables, implies
from tollens.readers.english.meaning.predicates import with_marker
from tollens.readers.english.quantities.terms import compare, plus, times
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.speech.extents import EXTENTS
from tollens.readers.english.speech.sizes import MEMBER, Whole
from tollens.readers.english.speech.tree import Extent, Members, Numbering, Outnumbering, Tally
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Definite,
    Nominal,
    Quantified,
    There,
    determiner_of,
    head_word,
    subtrees,
)

_COMING_OR_GOING: Final = word_set(
    "leave arrive enter exit join quit board depart come go get fly run walk swim escape die vanish disappear hatch"
)


@for_clause(Numbering)
def _numbering(clause: Numbering, context: Context) -> Formula:
    nominal = clause.nominal
    if context.mood or any(determiner_of(node) in ("each", "every") for node in subtrees(nominal)):
        whole = There(Amount(clause.words, nominal))
        return truth(whole, with_marker(clause.tense, context) if clause.tense else context)
    return numbered(clause.extent, nominal, clause.tense, context)


def numbered(extent: Extent, nominal: Nominal, tense: str, context: Context) -> Formula:
    attempt = context.attempt
    attempt.note_amount("", nominal)
    if is_stated(context):  # "in a class" is the class that the text goes on about
        nominal = nominal._replace(complements=tuple(map(_as_definite, nominal.complements)))
    whole = _there(nominal, tense, context, extent)
    extent = settled(extent, True, nominal.head, context)
    if is_stated(context) and free_variables(whole.members) <= {MEMBER}:
        is_exact = extent.bounds[0].sign == "="
        attempt.noted.append(whole._replace(total=int(extent.bounds[0].value) if is_exact else None))
    attempt.referents.append(Referent(None, "none", [nominal.head], "pl", "there"))
    return so_many_are(extent, whole.members, TOP, context)


def _there(nominal: Nominal, tense: str, context: Context, extent: Extent = EXTENTS["some"]) -> Whole:
    """After "nine beads in the jar", "red beads" are among those, though "beads" are all that there are."""
    match nominal.complements:
        case (Complement("among", Definite("the", Nominal(number="pl") as wider)),):
            members = both(
                whole_of(wider, context).members, members_of(nominal._replace(complements=()), context, tense)
            )
            return Whole(nominal, members)
    _check_unchanged(nominal, tense, context)
    if nominal.modifiers or nominal.relatives:
        return whole_of(nominal, context, tense, extent)
    return Whole(nominal, members_of(nominal, context, tense))


def _check_unchanged(nominal: Nominal, tense: str, context: Context) -> None:
    """After "there are 12 pens in the box" and "Ann takes 5", the box has another number. Raises Qualifies."""
    predicates, verbs = context.attempt.symbols.predicates, list[str]()

    def told(sense: Sense) -> tuple[bool, list[str]]:
        is_counted = any(type(one) is Whole and one.nominal.head == nominal.head for one in sense.noted)
        said = (predicates.get(one.predicate) for one in atoms(sense.formula))
        changes = [one.word for one in said if one and one.kind in ("verb", "passive") and _may_change(one.word)]
        return is_counted and any(one.role == "there" for one in sense.referents), changes

    for _, (is_counted, changes) in context.attempt.look_back(told) if not tense and not nominal.relatives else ():
        if is_counted and verbs:
            raise Qualifies("there", f'"{verbs[0]}" may have changed the number. State only the one that holds now.')
        verbs += changes


def _may_change(verb: str) -> bool:
    return verb in Class.ALTERING or verb in Class.MOVING or verb in _COMING_OR_GOING


def _as_definite(complement: Complement) -> Complement:
    match complement.value:
        case Quantified("a", Nominal() as place) if complement.role in ("in", "on", "at"):
            return complement._replace(value=Definite("the", place))
    return complement


@for_clause(Outnumbering)
def _outnumbering(clause: Outnumbering, context: Context) -> Formula:
    for said in filter(None, (clause.first.predicate, clause.second.predicate)):
        if not can_be_counted(Tally(EXTENTS["some"], ""), context._replace(role="subject", predicate=said)):
            raise Unreadable(head_word(said), "Say what each of those that are counted is or does.")

    def members(side: Members) -> Formula:
        context.attempt.note_amount("", side.nominal)
        if side.predicate is None:
            return _there(side.nominal, clause.tense, context).members
        return those_who(
            whole_of(side.nominal, context, bare=EXTENTS["some"]), said_of_each(side.predicate, context), context
        )

    first, second = members(clause.first), members(clause.second)
    other = plus(times(clause.factor, noted_size(second, context)), clause.more)
    comparison = compare(noted_size(first, context), clause.sign, other)
    if clause.sign == ">":
        return both(some_are(first, context), implies(some_are(second, context), comparison))
    if clause.sign == "<":
        return both(some_are(second, context), implies(some_are(first, context), comparison))
    is_so_of_none = not clause.more
    neither = both(negate(some_are(first, context)), negate(some_are(second, context)))
    return implies(negate(neither), comparison) if is_so_of_none else both(negate(neither), comparison)
