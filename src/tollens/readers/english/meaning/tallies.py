"""Counts and shares, as comparisons of the sizes of classes.

Each comparison comes with a quantifier that it implies or that implies it, such as "some" beside "most". That adds
nothing, and shows the words of the class to all that looks at formulas.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Final

from tollens.logic.formula import TOP, Formula, Term, Variable, atoms, negate
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.meaning.context import Body, Context, Dead, Qualifies, Unreadable, holds, quantify, truth
from tollens.readers.english.meaning.formulas import both, free_variables, implies, renamed
from tollens.readers.english.meaning.junctions import join
from tollens.readers.english.meaning.licences import has_real_object, holds_of_each_member, is_collective
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.owners import is_attribute
from tollens.readers.english.meaning.parties import Party, so_many_of
from tollens.readers.english.meaning.predicates import with_marker
from tollens.readers.english.meaning.scope import raise_from
from tollens.readers.english.meaning.sizes import as_class, conjuncts, notes_so_far, of, size_of, so_many
from tollens.readers.english.meaning.wholes import listed_as, them, whole_for, wholes_so_far
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.quantities.terms import compare, plus, times
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.speech.extents import EXTENTS, allows_none, counts_allowed, or_more
from tollens.readers.english.speech.sizes import MEMBER, Awaited, Counted, Few, Granted, Size, Whole
from tollens.readers.english.speech.tree import Bound, Extent, Members, Numbering, OfTheTwo, Outnumbering, Tally
from tollens.readers.english.tree import (
    THEM,
    Amount,
    Clause,
    Complement,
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
    There,
    Unanalysed,
    cores,
    determiner_of,
    head_word,
    markers,
    replaced,
    subtrees,
)

_MOST_SPELLED_OUT: Final = 4
_COMING_OR_GOING: Final = word_set(
    "leave arrive enter exit join quit board depart come go get fly run walk swim escape die vanish disappear hatch"
)
_TAKINGS: Final = word_set("sale earning earnings proceeds saving savings profit expense fund asset taking takings tip")
_CALLING_FOR: Final = ("require", "need", "necessary", "enough", "sufficient", "suffice", "ought")


def _is_stated(context: Context) -> bool:
    return context.stance == "stated" and not context.downward and not context.attempt.is_conclusion


def _members(nominal: Nominal, context: Context, tense: str = "") -> Formula:
    attempt = context.attempt
    variable = attempt.variable()
    if tense:
        inner = with_marker(tense, context.embedded()._replace(past=True))
        return as_class(variable, attempt.closed(lambda: holds(nominal._replace(number="sg"), inner, variable)))
    # A car in a picture is no car, but one that is counted in a yard is.
    is_placed = not nominal.modifiers and any(one.role in LOCATIVE_PREPOSITIONS for one in nominal.complements)
    nominals = [nominal._replace(complements=(), relatives=())] * is_placed + [nominal]
    found = attempt.closed(lambda: both(*(restriction(one, context, variable) for one in nominals)))
    return as_class(variable, both(*conjuncts(found)))


def _whole(nominal: Nominal, context: Context, tense: str = "") -> Whole:
    """The class that a counted noun stands for, within any that the text has set up."""
    own, wider = _members(nominal, context, tense), whole_for(nominal, context)
    if wider is None:
        return Whole(nominal, own)
    is_plain = not nominal.complements and not nominal.relatives and nominal.modifiers == wider.nominal.modifiers
    return wider if is_plain else Whole(nominal, both(*conjuncts(both(wider.members, own))))


def _those_who(whole: Whole, said: Callable[[Term], Formula], context: Context) -> Formula:
    attempt = context.attempt
    variable = attempt.variable()

    def counted() -> Formula:
        attempt.referents.append(Referent(variable, "every", [whole.nominal.head], "pl", context.role))
        return both(*conjuncts(both(of(whole.members, variable), said(variable))))

    found = as_class(variable, attempt.closed(counted))
    attempt.referents.append(Referent(None, "none", [whole.nominal.head], "pl", context.role))
    return found


def _each(predicate: PredicateTree, context: Context) -> Body:
    """It must be read for all that it says, since a count can go either way."""
    inner = context.embedded()._replace(force="", predicate=None, past=context.past or "past" in markers(predicate))
    return lambda term: holds(predicate, inner._replace(subject=term), term)


def _size(members: Formula, context: Context) -> Term:
    size = size_of(members, context.attempt.symbols)
    context.attempt.noted.append(size)
    return size.term


def _some(members: Formula, context: Context) -> Formula:
    return so_many(1, None, MEMBER, members, context.attempt.variable)


def _compared(extent: Extent, members: Formula, whole: Formula, context: Context) -> Formula:
    size, there_are = _size(members, context), _some(members, context)
    if extent.is_share:
        shares = ((one.sign, Fraction(one.value)) for one in extent.bounds)
        all_of_them = _size(whole, context)
        bounds = [compare(times(it.denominator, size), sign, times(it.numerator, all_of_them)) for sign, it in shares]
    else:
        bounds = [compare(size, one.sign, one.value) for one in extent.bounds]
    return implies(there_are, both(*bounds)) if allows_none(extent) else both(there_are, *bounds)


def _settled(extent: Extent, is_exact: bool, noun: str, context: Context) -> Extent:
    """A bare number may allow for more, but not where a premise divides up a class whose size is known."""
    attempt = context.attempt
    if extent.is_vague and not _is_stated(context):
        raise Unreadable("", 'Tollens cannot tell how many that is. Write "most", or give a number.')
    if not extent.is_bare:
        return extent
    if is_exact and _is_stated(context):
        attempt.assume('a number with no word such as "at least" is exact, in a class whose size is given')
        return extent
    return or_more(extent) if attempt.either("or more", extent, noun) else extent


def _take_for_granted(formula: Formula, context: Context) -> None:
    attempt = context.attempt
    if free_variables(formula):
        raise Unreadable("", "Say how many there are in a sentence of its own.")
    if attempt.is_conclusion:
        attempt.noted.append(Granted(formula))
    elif formula not in attempt.projected:
        attempt.projected.append(formula)


@quantify.register
def _tally(tally: Tally, context: Context, body: Body) -> Formula:
    counted = tally.counted
    if counted == "rest":
        return _the_rest(tally, context, body)
    if counted == "us":
        raise Unreadable("us", "Name those who are meant.")
    if not _can_be_counted(tally, context):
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
    elif (party := listed_as(counted, context)) and tally.total in (None, len(party)) and not tally.extent.is_vague:
        found, tally = party, tally._replace(extent=_settled(tally.extent, True, counted.head, context))
        tally = tally._replace(extent=tally.extent._replace(is_bare=False))
    else:
        found = _whole(counted, context)
    is_plain = counted == "them" and tally.extent in EXTENTS.values() and not tally.total
    if found is None or (isinstance(found, Nominal) and is_plain):
        return _unanalysed(tally, context, body)
    if isinstance(found, Nominal):
        found = _whole(found, context)
    if not isinstance(found, Whole):
        return quantify(
            so_many_of(found, tally.extent, tally.total, context), context.embedded(), _exactly(context, body)
        )
    attempt.note_amount("", found.nominal)
    if found.total is not None and found not in wholes_so_far(context):  # "them" are just those that were counted
        tally, found = tally._replace(total=tally.total or found.total), found._replace(total=None)
    extent, whole = _with_total(tally, found, context)
    return _count_within(tally._replace(extent=extent), whole, context, _exactly(context, body))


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
    return negate(_some(_those_who(rest, lambda term: negate(said(term)), context), context))


def _exactly(context: Context, body: Body) -> Body:
    return _each(context.predicate, context) if context.role == "subject" and context.predicate else body


def _with_total(tally: Tally, whole: Whole, context: Context) -> tuple[Extent, Whole]:
    """Notes the size that "of the ten students" gives. "Nine out of ten dentists" may give only a share."""
    attempt, extent, total = context.attempt, tally.extent, tally.total
    is_new = total is not None and total != whole.total
    if total and is_new and not tally.is_partitive and attempt.either("a ratio", total, whole.nominal.head):
        bounds = tuple(one._replace(value=Fraction(one.value) / total) for one in extent.bounds)
        return extent._replace(bounds=bounds, is_share=True), whole
    if total is not None and is_new:
        _take_for_granted(_compared(Extent((Bound("=", total),)), whole.members, TOP, context), context)
        whole = whole._replace(total=total)
    elif tally.is_partitive and extent.is_share and whole.total is None and not _is_stated(context):
        if free_variables(whole.members) <= {MEMBER}:
            _take_for_granted(_some(whole.members, context), context)
    elif not tally.is_partitive and extent.is_share and not free_variables(some := _some(whole.members, context)):
        attempt.classes.append(renamed(some))
        attempt.presupposed.append(renamed(some))
    if tally.is_partitive and context.stance == "condition" and len(whole.members) == 1:
        attempt.noted.append(Awaited(whole.members))
    if (tally.is_partitive or total) and free_variables(whole.members) <= {MEMBER}:
        attempt.noted.append(whole)
    return extent, whole


def _count_within(tally: Tally, whole: Whole, context: Context, body: Body) -> Formula:
    attempt, extent = context.attempt, tally.extent
    sized = (one for one in (whole, *wholes_so_far(context)) if one.total is not None)
    is_exact = extent.is_share or any(one.nominal.head == whole.nominal.head for one in sized)
    extent = _settled(extent, is_exact, whole.nominal.head, context)
    is_whole = (
        not extent.is_share or extent.bounds[0].sign != "=" or not extent.bounds[0].value * (whole.total or 0) % 1
    )
    if not is_whole and _is_stated(context):
        raise Qualifies(
            " ".join(tally.words), "This is no whole number of them, so it may be rounded. Give the number."
        )
    fails = extent.is_rest or extent in (EXTENTS["all"], EXTENTS["not all"])
    members = _those_who(whole, (lambda term: negate(body(term))) if fails else body, context)
    if extent in (EXTENTS["all"], EXTENTS["no"]):
        return negate(_some(members, context))
    if extent in (EXTENTS["some"], EXTENTS["not all"]):
        return _some(members, context)
    if free_variables(members) - {MEMBER}:
        allowed = counts_allowed(extent, whole.total) if whole.total and whole.total < 100 else None
        if allowed and max(allowed[0], allowed[1] or 0) < _MOST_SPELLED_OUT and not fails:
            return so_many(*allowed, MEMBER, members, attempt.variable)
    elif context.role == "subject" and context.predicate and not fails:
        (first, *_), is_named = tally.extent.bounds, isinstance(tally.counted, Nominal)
        number = int(first.value) if first.sign == "=" and not extent.is_share and _is_stated(context) else None
        attempt.noted.append(Counted(whole, context.predicate, members, is_named, number))
    return _compared(extent, members, whole.members, context)


def _can_be_counted(tally: Tally, context: Context) -> bool:
    """Not so in "at most ten guests may enter", "seven guests met" or "five guests sit at each table"."""
    predicate, counted = context.predicate, tally.counted
    if predicate is None or any(determiner_of(node) in ("each", "every") for node in subtrees((tally, predicate))):
        return False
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
    is_episode = not {"past", "progressive", "perfect"}.isdisjoint(markers(predicate)) and _is_stated(context)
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


def is_among_sizes(nominal: Nominal, context: Context) -> bool:
    """Whether the text has counted such things already."""
    wholes = [*wholes_so_far(context), *(one.whole for one in notes_so_far(context.attempt, Counted))]
    alike = [one for one in wholes if one.nominal.head == nominal.head]
    few = {one.members for one in notes_so_far(context.attempt, Few)} if alike else set()
    return any(one.members not in few for one in alike) or bool(alike and notes_so_far(context.attempt, Size))


def among_sizes(phrase: Counting[NounPhrase], nominal: Nominal, context: Context, body: Body) -> Formula:
    """ "Exactly four of the beads", where a variable for each would be slow beside the sizes."""
    least, most = phrase.least, phrase.most
    if context.role == "subject" and (party := listed_as(nominal, context)):
        return quantify(Counting(least, most, tuple(map(Resolved, party))), context, body)
    bounds = [Bound("=", least)] if least == most else [Bound(">=", least)] * bool(least)
    extent = Extent((*bounds, *([] if most in (None, least) else [Bound("<=", most or 0)])))
    if context.role == "there":
        return _numbered(extent, nominal, "", context)
    context.attempt.note_amount("", nominal)
    return _count_within(Tally(extent, nominal), _whole(nominal, context), context, body)


def note_few(
    phrase: Counting[NounPhrase], nominal: Nominal, variable: Variable, one: Formula, context: Context
) -> None:
    if free_variables(one) == {variable}:
        members = as_class(variable, one)
        context.attempt.noted.append(Few(members, phrase.least, phrase.most))
        if context.role == "there" and _is_stated(context):
            context.attempt.noted.append(Whole(nominal, members, phrase.most if phrase.least == phrase.most else None))


def within_whole(phrase: Quantified, members: Formula, variable: Variable, context: Context) -> Formula:
    """ "All of the students" are those that were counted. So is "every student" that a conclusion counts among them."""
    attempt, nominal = context.attempt, phrase.nominal
    if not isinstance(nominal, Nominal) or nominal.implicit:
        return members
    if not phrase.presupposed:
        if not attempt.is_conclusion or context.role != "subject" or context.predicate is None:
            return members
        words = {head_word(said) for one in notes_so_far(attempt, Counted) for said in cores(one.said)}
        if not all(isinstance(said, OfTheTwo) or head_word(said) in words for said in cores(context.predicate)):
            return members
    whole = whole_for(nominal, context, may_refuse=False)
    if whole is None:
        return members
    is_plain = not nominal.complements and not nominal.relatives and nominal.modifiers == whole.nominal.modifiers
    return both(*conjuncts(both(of(whole.members, variable), TOP if is_plain else members)))


# There are so many


@truth.register
def _numbering(clause: Numbering, context: Context) -> Formula:
    nominal = clause.nominal
    if context.mood or any(determiner_of(node) in ("each", "every") for node in subtrees(nominal)):
        whole = There(Amount(clause.words, nominal))
        return truth(whole, with_marker(clause.tense, context) if clause.tense else context)
    return _numbered(clause.extent, nominal, clause.tense, context)


def _numbered(extent: Extent, nominal: Nominal, tense: str, context: Context) -> Formula:
    attempt = context.attempt
    attempt.note_amount("", nominal)
    if _is_stated(context):  # "in a class" is the class that the text goes on about
        nominal = nominal._replace(complements=tuple(map(_as_definite, nominal.complements)))
    whole = _there(nominal, tense, context)
    extent = _settled(extent, True, nominal.head, context)
    if _is_stated(context) and free_variables(whole.members) <= {MEMBER}:
        is_exact = extent.bounds[0].sign == "="
        attempt.noted.append(whole._replace(total=int(extent.bounds[0].value) if is_exact else None))
    attempt.referents.append(Referent(None, "none", [nominal.head], "pl", "there"))
    return _compared(extent, whole.members, TOP, context)


def _there(nominal: Nominal, tense: str, context: Context) -> Whole:
    """After "nine beads in the jar", "red beads" are among those, though "beads" are all that there are."""
    match nominal.complements:
        case (Complement("among", Definite("the", Nominal(number="pl") as wider)),):
            members = both(_whole(wider, context).members, _members(nominal._replace(complements=()), context, tense))
            return Whole(nominal, members)
    _check_unchanged(nominal, tense, context)
    if nominal.modifiers or nominal.relatives:
        return _whole(nominal, context, tense)
    return Whole(nominal, _members(nominal, context, tense))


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


@truth.register
def _outnumbering(clause: Outnumbering, context: Context) -> Formula:
    for said in filter(None, (clause.first.predicate, clause.second.predicate)):
        if not _can_be_counted(Tally(EXTENTS["some"], ""), context._replace(role="subject", predicate=said)):
            raise Unreadable(head_word(said), "Say what each of those that are counted is or does.")

    def members(side: Members) -> Formula:
        context.attempt.note_amount("", side.nominal)
        if side.predicate is None:
            return _there(side.nominal, clause.tense, context).members
        return _those_who(_whole(side.nominal, context), _each(side.predicate, context), context)

    first, second = members(clause.first), members(clause.second)
    other = plus(times(clause.factor, _size(second, context)), clause.more)
    comparison = compare(_size(first, context), clause.sign, other)
    if clause.sign == ">":
        return both(_some(first, context), implies(_some(second, context), comparison))
    if clause.sign == "<":
        return both(_some(second, context), implies(_some(first, context), comparison))
    is_so_of_none = not clause.more
    neither = both(negate(_some(first, context)), negate(_some(second, context)))
    return implies(negate(neither), comparison) if is_so_of_none else both(negate(neither), comparison)


@holds.register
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
