"""What every count is built from: a class, those of it of whom something is said, and a comparison of sizes.

Each comparison comes with a quantifier that it implies or that implies it, such as "some" beside "most". That adds
nothing, and shows the words of the class to all that looks at formulas.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Final

from tollens.logic.formula import Formula, Term, forall
from tollens.logic.regexes import regex
from tollens.readers.english.discourse import Referent
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.meaning.context import Body, Context, Unreadable, holds
from tollens.readers.english.meaning.formulas import both, implies, renamed
from tollens.readers.english.meaning.licences import has_real_object, holds_of_each_member, is_collective
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.owners import is_attribute
from tollens.readers.english.meaning.predicates import with_marker
from tollens.readers.english.meaning.sizes import as_class, conjuncts, notes_so_far, of, size_of, so_many
from tollens.readers.english.meaning.wholes import whole_for, wholes_so_far
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.terms import compare, times
from tollens.readers.english.speech.extents import allows_none, or_more
from tollens.readers.english.speech.sizes import MEMBER, Counted, Few, Size, Whole
from tollens.readers.english.speech.tree import Extent, Tally
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Nominal,
    PredicateTree,
    Relation,
    cores,
    determiner_of,
    head_word,
    markers,
    subtrees,
)

_TAKINGS: Final = word_set("sale earning earnings proceeds saving savings profit expense fund asset taking takings tip")
_YEAR: Final = regex(r"(?:1[5-9]|20)\d\d")
_CALLING_FOR: Final = ("require", "need", "necessary", "enough", "sufficient", "suffice", "ought")


def is_stated(context: Context) -> bool:
    return context.stance == "stated" and not context.downward and not context.attempt.is_conclusion


def members_of(nominal: Nominal, context: Context, tense: str = "") -> Formula:
    attempt = context.attempt
    variable = attempt.variable()
    if tense:
        inner = with_marker(tense, context.embedded()._replace(past=True))
        return as_class(variable, attempt.closed(lambda: holds(nominal._replace(number="sg"), inner, variable)))
    for wider in (
        one.whole.nominal.head for one in notes_so_far(attempt, Counted) if head_word(one.said) == nominal.head
    ):
        if is_kind_of(nominal.head, wider):  # after "40% of the animals are sheep", the sheep are among the animals
            narrow, wide = (attempt.symbols.atom(Predicate("noun", noun), variable) for noun in (nominal.head, wider))
            attempt.granted.append(renamed(forall(variable, implies(narrow, wide))))
    # A car in a picture is no car, but one that is counted in a yard is.
    is_placed = not nominal.modifiers and any(one.role in LOCATIVE_PREPOSITIONS for one in nominal.complements)
    nominals = [nominal._replace(complements=(), relatives=())] * is_placed + [nominal]
    found = attempt.closed(lambda: both(*(restriction(one, context, variable) for one in nominals)))
    return as_class(variable, both(*conjuncts(found)))


def whole_of(nominal: Nominal, context: Context, tense: str = "", bare: Extent | None = None) -> Whole:
    """The class that a counted noun stands for, within any that the text has set up."""
    own, wider = members_of(nominal, context, tense), whole_for(nominal, context, bare)
    if wider is None:
        return Whole(nominal, own)
    is_plain = not nominal.complements and not nominal.relatives and nominal.modifiers == wider.nominal.modifiers
    return wider if is_plain else Whole(nominal, both(*conjuncts(both(wider.members, own))))


def those_who(whole: Whole, said: Callable[[Term], Formula], context: Context) -> Formula:
    attempt = context.attempt
    variable = attempt.variable()

    def counted() -> Formula:
        attempt.referents.append(Referent(variable, "every", [whole.nominal.head], "pl", context.role))
        return both(*conjuncts(both(of(whole.members, variable), said(variable))))

    found = as_class(variable, attempt.closed(counted))
    attempt.referents.append(Referent(None, "none", [whole.nominal.head], "pl", context.role))
    return found


def said_of_each(predicate: PredicateTree, context: Context) -> Body:
    """It must be read for all that it says, since a count can go either way."""
    inner = context.embedded()._replace(force="", predicate=None, past=context.past or "past" in markers(predicate))
    return lambda term: holds(predicate, inner._replace(subject=term), term)


def noted_size(members: Formula, context: Context) -> Term:
    size = size_of(members, context.attempt.symbols)
    context.attempt.noted.append(size)
    return size.term


def some_are(members: Formula, context: Context) -> Formula:
    return so_many(1, None, MEMBER, members, context.attempt.variable)


def so_many_are(extent: Extent, members: Formula, whole: Formula, context: Context) -> Formula:
    size, there_are = noted_size(members, context), some_are(members, context)
    if extent.is_share:
        shares = ((one.sign, Fraction(one.value)) for one in extent.bounds)
        all_of_them = noted_size(whole, context)
        bounds = [compare(times(it.denominator, size), sign, times(it.numerator, all_of_them)) for sign, it in shares]
    else:
        bounds = [compare(size, one.sign, one.value) for one in extent.bounds]
    return implies(there_are, both(*bounds)) if allows_none(extent) else both(there_are, *bounds)


def settled(extent: Extent, is_exact: bool, noun: str, context: Context) -> Extent:
    """A bare number may allow for more, but not where a premise divides up a class whose size is known."""
    attempt = context.attempt
    if extent.is_vague and not is_stated(context):
        raise Unreadable("", 'Tollens cannot tell how many that is. Write "most", or give a number.')
    if not extent.is_bare:
        return extent
    if is_exact and is_stated(context):
        attempt.assume('a number with no word such as "at least" is exact, in a class whose size is given')
        return extent
    return or_more(extent) if attempt.either("or more", extent, noun) else extent


def is_among_sizes(nominal: Nominal, context: Context) -> bool:
    """Whether the text has counted such things already."""
    wholes = [*wholes_so_far(context), *(one.whole for one in notes_so_far(context.attempt, Counted))]
    alike = [one for one in wholes if one.nominal.head == nominal.head]
    few = {one.members for one in notes_so_far(context.attempt, Few)} if alike else set()
    return any(one.members not in few for one in alike) or bool(alike and notes_so_far(context.attempt, Size))


def can_be_counted(tally: Tally, context: Context) -> bool:
    """Not so in "at most ten guests may enter", "seven guests met" or "five guests sit at each table"."""
    predicate, counted = context.predicate, tally.counted
    if predicate is None or any(determiner_of(node) in ("each", "every") for node in subtrees((tally, predicate))):
        return False
    if tally.extent.is_bare and not tally.is_partitive and tally.words and _YEAR.fullmatch(tally.words[0]):
        return False  # "2020 elections"
    if tally.extent.is_share and isinstance(counted, Nominal) and _is_money(counted):
        return False
    if context.role != "subject":
        is_real = isinstance(predicate, Relation) and (
            has_real_object(predicate, context.role) or tally.is_partitive or tally.extent.is_share
        )
        return is_real and not (modal_of(context.mood) or context.negated or _calls_for(predicate))
    nodes = list(subtrees(predicate))
    modals = {modal_of([getattr(node, "marker", "")]) for node in nodes if getattr(node, "tag", "") == "marked"}
    modals -= {"", "preferred", "surely", "reduced"}
    is_of_a_class = tally.is_partitive or tally.extent.is_share or not counted
    if any(map(is_collective, cores(predicate))) or Complement("adverb", "together") in nodes:
        return False
    if modals or any(map(_calls_for, cores(predicate))):
        return tally.extent.is_share or (is_of_a_class and modals <= {"can", "could"} and bool(modals))
    if is_of_a_class or not tally.extent.is_bare or tally.total:
        return True
    assert isinstance(counted, Nominal)
    is_episode = not {"past", "progressive", "perfect"}.isdisjoint(markers(predicate)) and is_stated(context)
    is_of_each = all(map(holds_of_each_member, cores(predicate))) and not any(type(it) is Amount for it in nodes)
    is_ruled = counted.head in context.attempt.usage.ruled and head_word(predicate) in context.attempt.usage.ruled
    return is_among_sizes(counted, context) or (is_episode and is_of_each and not is_ruled)


def _is_money(nominal: Nominal) -> bool:
    """ "20% of the costs" is a sum, and no number of costs."""
    return is_attribute(nominal._replace(number="sg"), "money") or nominal.head in _TAKINGS


def _calls_for(said: PredicateTree) -> bool:
    """ "Five signatures are required" counts no signatures that there are."""
    has_to = isinstance(said, Relation) and said.word == "have" and any(one.role == "to" for one in said.complements)
    is_permitted = head_word(said) in Mark.PERMITTING and isinstance(said, Relation) and said.kind != "verb"
    return has_to or head_word(said) in _CALLING_FOR or is_permitted
