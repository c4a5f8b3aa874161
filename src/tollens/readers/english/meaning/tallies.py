"""Noun phrases that count some of a class: "seven of the ten hens", "most owls", "the rest"."""

from __future__ import annotations

from fractions import Fraction
from typing import Final

from tollens.logic.formula import TOP, Formula, Term, Variable, negate
from tollens.readers.english.meaning.class_counts import (
    can_be_counted,
    is_stated,
    said_of_each,
    settled,
    so_many_are,
    some_are,
    those_who,
    whole_of,
)
from tollens.readers.english.meaning.context import (
    Body,
    Context,
    Dead,
    Qualifies,
    Unreadable,
    for_phrase,
    for_predicate,
    holds,
    quantify,
    truth,
)
from tollens.readers.english.meaning.formulas import both, free_variables, renamed
from tollens.readers.english.meaning.junctions import join
from tollens.readers.english.meaning.numberings import numbered
from tollens.readers.english.meaning.parties import Party, so_many_of
from tollens.readers.english.meaning.scope import raise_from
from tollens.readers.english.meaning.sizes import as_class, conjuncts, notes_so_far, of, so_many
from tollens.readers.english.meaning.wholes import asks_what_was_counted, listed_as, them, whole_for, wholes_so_far
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.speech.extents import EXTENTS, OF_THE, counts_allowed
from tollens.readers.english.speech.sizes import MEMBER, Awaited, Counted, Few, Granted, Whole
from tollens.readers.english.speech.tree import Bound, Extent, OfTheTwo, Tally
from tollens.readers.english.tree import (
    THEM,
    Amount,
    Clause,
    Counting,
    Definite,
    Junction,
    Name,
    Nominal,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Resolved,
    Unanalysed,
    head_word,
    markers,
    replaced,
    subtrees,
)

_MOST_SPELLED_OUT: Final = 4


def _take_for_granted(formula: Formula, context: Context) -> None:
    attempt = context.attempt
    if free_variables(formula):
        raise Unreadable("", "Say how many there are in a sentence of its own.")
    if attempt.is_conclusion:
        attempt.noted.append(Granted(formula))
    elif formula not in attempt.projected:
        attempt.projected.append(formula)


@for_phrase(Tally)
def _tally(tally: Tally, context: Context, body: Body) -> Formula:
    counted = tally.counted
    if counted == "rest":
        return _the_rest(tally, context, body)
    if counted == "us":
        raise Unreadable("us", "Name those who are meant.")
    if not can_be_counted(tally, context):
        return _unanalysed(tally, context, body)
    owned = raise_from(counted, lambda it: type(it) is Pronoun) if isinstance(counted, Nominal) else None
    if owned and owned.role == "'s":  # "her" in "most of her classes" is found from outside the count
        rest, owning = owned.rest, context._replace(role="owner", force="")
        return quantify(owned.phrase, owning, lambda it: _counted(tally._replace(counted=rest(it)), context, body))
    return _counted(tally, context, body)


def _counted(tally: Tally, context: Context, body: Body) -> Formula:
    attempt, counted = context.attempt, tally.counted
    found: Whole | Nominal | Party | None
    if not isinstance(counted, Nominal):
        found = them(counted, tally.total, context)
    elif _may_be_listed(tally) and (party := listed_as(counted, context)) and tally.total in (None, len(party)):
        found, tally = party, tally._replace(extent=settled(tally.extent, True, counted.head, context))
        tally = tally._replace(extent=tally.extent._replace(is_bare=False))
    else:
        found = whole_of(counted, context, bare=None if tally.is_partitive or tally.total else tally.extent)
    is_plain = counted == "them" and tally.extent in EXTENTS.values() and not tally.total
    if found is None or (isinstance(found, Nominal) and is_plain):
        return _unanalysed(tally, context, body)
    if isinstance(found, Nominal):
        found = whole_of(found, context)
    if not isinstance(found, Whole):
        return quantify(
            so_many_of(found, tally.extent, tally.total, context), context.embedded(), _exactly(context, body)
        )
    attempt.note_amount("", found.nominal)
    if found.total is not None and found not in wholes_so_far(context):  # "them" are just those that were counted
        tally, found = tally._replace(total=tally.total or found.total), found._replace(total=None)
    extent, whole = _with_total(tally, found, context)
    return _count_within(tally._replace(extent=extent), whole, context, _exactly(context, body))


def _may_be_listed(tally: Tally) -> bool:
    """ "Most judges" may be about judges anywhere."""
    return not tally.extent.is_vague and (tally.is_partitive or not tally.extent.is_share)


def _the_rest(tally: Tally, context: Context, body: Body) -> Formula:
    """Those of the whole that the last count left out, or that all its counts did."""
    counts = notes_so_far(context.attempt, Counted)
    alike = [one for one in counts if one.whole.members == counts[-1].whole.members]
    if not alike:
        noun = Nominal(tally.words[1], words=tally.words[1:2])
        if tally.words[2:] or context.predicate is None:
            raise Unreadable(" ".join(tally.words), "Say which are meant.")
        return truth(Clause(Definite("the", noun), context.predicate), context)
    own = [one for one in alike if one in context.attempt.noted]
    left_out = context.attempt.pick([own or alike, alike[-1:]][: 1 + (len(alike) > 1 and not own)])
    whole, said = alike[-1].whole, _exactly(context, body)
    rest = whole._replace(members=both(whole.members, *(negate(one.members) for one in left_out)))
    return negate(some_are(those_who(rest, lambda term: negate(said(term)), context), context))


def _exactly(context: Context, body: Body) -> Body:
    return said_of_each(context.predicate, context) if context.role == "subject" and context.predicate else body


def _with_total(tally: Tally, whole: Whole, context: Context) -> tuple[Extent, Whole]:
    """Notes the size that "of the ten students" gives. "Nine out of ten dentists" may give only a share."""
    attempt, extent, total = context.attempt, tally.extent, tally.total
    is_new = total is not None and total != whole.total
    if is_new and whole.total is not None and tally.is_partitive:
        raise Qualifies(" ".join(tally.words), "The text has given another number of these. Say which are meant.")
    if total and is_new and not tally.is_partitive and attempt.either("a ratio", total, whole.nominal.head):
        bounds = tuple(one._replace(value=Fraction(one.value) / total) for one in extent.bounds)
        return extent._replace(bounds=bounds, is_share=True), whole
    if total is not None and is_new:
        _take_for_granted(so_many_are(Extent((Bound("=", total),)), whole.members, TOP, context), context)
        whole = whole._replace(total=total)
    elif tally.is_partitive and extent.is_share and whole.total is None and not is_stated(context):
        if free_variables(whole.members) <= {MEMBER}:
            _take_for_granted(some_are(whole.members, context), context)
    elif not tally.is_partitive and extent.is_share and not free_variables(some := some_are(whole.members, context)):
        attempt.classes.append(renamed(some))
        attempt.presupposed.append(renamed(some))
    if tally.is_partitive and context.stance == "condition" and len(whole.members) == 1:
        attempt.noted.append(Awaited(whole.members))
    if (tally.is_partitive or total) and free_variables(whole.members) <= {MEMBER}:
        attempt.noted.append(whole)
    return extent, whole


def _is_in(part: Whole, whole: Whole) -> bool:
    return set(conjuncts(whole.members)) <= set(conjuncts(part.members))


def _count_within(tally: Tally, whole: Whole, context: Context, body: Body) -> Formula:
    attempt, extent = context.attempt, tally.extent
    related = (whole, *(one for one in wholes_so_far(context) if whole.nominal.complements or _is_in(whole, one)))
    sized = (one for one in related if one.total is not None)
    is_exact = extent.is_share or any(one.nominal.head == whole.nominal.head for one in sized)
    extent = settled(extent, is_exact, whole.nominal.head, context)
    is_whole = (
        not extent.is_share or extent.bounds[0].sign != "=" or not extent.bounds[0].value * (whole.total or 0) % 1
    )
    if not is_whole and is_stated(context):
        raise Qualifies(
            " ".join(tally.words), "This is no whole number of them, so it may be rounded. Give the number."
        )
    fails = extent.is_rest or extent in (EXTENTS["all"], EXTENTS["not all"])
    members = those_who(whole, (lambda term: negate(body(term))) if fails else body, context)
    if extent in (EXTENTS["all"], EXTENTS["no"]):
        return negate(some_are(members, context))
    if extent in (EXTENTS["some"], EXTENTS["not all"]):
        return some_are(members, context)
    if free_variables(members) - {MEMBER}:
        allowed = counts_allowed(extent, whole.total) if whole.total and whole.total < 100 else None
        if allowed and max(allowed[0], allowed[1] or 0) < _MOST_SPELLED_OUT and not fails:
            return so_many(*allowed, MEMBER, members, attempt.variable)
    elif context.role == "subject" and context.predicate and not fails:
        (first, *_), is_named = tally.extent.bounds, isinstance(tally.counted, Nominal)
        number = int(first.value) if first.sign == "=" and not extent.is_share and is_stated(context) else None
        attempt.noted.append(Counted(whole, context.predicate, members, is_named, number))
    return so_many_are(extent, members, whole.members, context)


def _unanalysed(tally: Tally, context: Context, body: Body) -> Formula:
    """As the phrase would be read if nothing were counted."""
    predicate, counted = context.predicate, tally.counted
    determiner = next((word for word, extent in EXTENTS.items() if extent == tally.extent), None)
    if context.role == "subject" and predicate:
        subject: NounPhrase | None = None
        if counted == "them" and determiner and not tally.total:
            is_they = tally.words == ("them",)
            subject = (
                Pronoun("they")
                if is_they
                else Quantified("all" if tally.words[0].lower() == "all" else determiner, THEM, True)
            )
        elif isinstance(counted, Nominal) and not tally.is_partitive and not tally.extent.is_share:
            subject = Amount(tally.words, counted)
        elif not counted and tally.words[0].isdigit() and not tally.words[1:]:
            subject = Name(tally.words) if "past" in markers(predicate) else None
        if subject is None and not counted:
            raise Dead  # in "two cats and three fish", "fish" is no verb
        if subject is not None:
            return truth(Clause(subject, predicate), context)
    elif isinstance(predicate, Relation) and context.subject is not None and isinstance(counted, Nominal):
        return holds(replaced(predicate, {tally: Unanalysed(tally.words)}), context, context.subject)
    refusal = Qualifies if wholes_so_far(context) else Unreadable  # among counts, it is no plain fact
    raise refusal(" ".join(tally.words), "Say which things are counted, and what each of those is or does.")


# Small counts, and "the students" under other quantifiers


def among_sizes(phrase: Counting[NounPhrase], nominal: Nominal, context: Context, body: Body) -> Formula:
    """ "Exactly four of the beads", where a variable for each would be slow beside the sizes."""
    least, most = phrase.least, phrase.most
    if context.role == "subject" and (party := listed_as(nominal, context)):
        return quantify(Counting(least, most, tuple(map(Resolved, party))), context, body)
    bounds = [Bound("=", least)] if least == most else [Bound(">=", least)] * bool(least)
    extent = Extent((*bounds, *([] if most in (None, least) else [Bound("<=", most or 0)])))
    if context.role == "there":
        return numbered(extent, nominal, "", context)
    context.attempt.note_amount("", nominal)
    whole = whole_of(nominal, context, bare=None if nominal.words[:2] == OF_THE else extent)
    return _count_within(Tally(extent, nominal), whole, context, body)


def note_few(
    phrase: Counting[NounPhrase], nominal: Nominal, variable: Variable, one: Formula, context: Context
) -> None:
    if free_variables(one) == {variable}:
        members = as_class(variable, one)
        context.attempt.noted.append(Few(members, phrase.least, phrase.most))
        if context.role == "there" and is_stated(context):
            context.attempt.noted.append(Whole(nominal, members, phrase.most if phrase.least == phrase.most else None))


def within_whole(phrase: Quantified, members: Formula, variable: Variable, context: Context) -> Formula:
    """ "All of the students" are those that were counted. So is "every student" that a conclusion counts among them."""
    nominal = phrase.nominal
    if not isinstance(nominal, Nominal) or nominal.implicit:
        return members
    if not phrase.presupposed and not (context.role == "subject" and asks_what_was_counted(nominal, context)):
        return members
    whole = whole_for(nominal, context, may_refuse=False)
    if whole is None:
        return members
    is_plain = not nominal.complements and not nominal.relatives and nominal.modifiers == whole.nominal.modifiers
    return both(*conjuncts(both(of(whole.members, variable), TOP if is_plain else members)))


@for_predicate(OfTheTwo)
def _of_the_two(predicate: OfTheTwo, context: Context, term: Term) -> Formula:
    attempt = context.attempt
    latest = (one.predicate for one in attempt.predications[-1:])
    listed = next((one.items for one in latest if isinstance(one, Junction)), None)
    counted = [one for one in notes_so_far(attempt, Counted) if _is_simple(one.said)]
    two = listed or tuple(dict.fromkeys(one.said for one in counted if one.whole.members == counted[-1].whole.members))
    fits = predicate.verb in ("do", "be") or all(head_word(one) == predicate.verb for one in two)
    if len(two) != 2 or not fits or modal_of(context.mood):
        raise Unreadable("both" if predicate.op == "and" else "neither", "Name the two things that are meant.")
    both_said = Junction(predicate.op, two, "neither" if predicate.op == "nor" else "")
    return join(both_said, context._replace(mood=()), lambda item, inner: holds(item, inner, term))


def _is_simple(said: PredicateTree) -> bool:
    return not any(isinstance(node, OfTheTwo | Junction) for node in subtrees(said))
