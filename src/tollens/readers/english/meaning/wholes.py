"""Which class is meant by "the students" or by "them", once the text has counted some."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from tollens.logic.formula import IMPLIES, Formula, Quantifier, Variable, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.meaning.descriptions import describe
from tollens.readers.english.meaning.formulas import individuals_in, substitute
from tollens.readers.english.meaning.holdings import has_holdings, holdings_in, wholes_held
from tollens.readers.english.meaning.parties import Party, named_in
from tollens.readers.english.meaning.pronouns import refer_to
from tollens.readers.english.meaning.sizes import as_class, conjuncts, in_plural, notes_so_far
from tollens.readers.english.meaning.verb_scales import Tally
from tollens.readers.english.ranks.notes import Group
from tollens.readers.english.speech.extents import counts_allowed
from tollens.readers.english.speech.sizes import Counted, Narrowed, Whole
from tollens.readers.english.speech.tree import Extent, OfTheTwo
from tollens.readers.english.speech.utterances import Utterance
from tollens.readers.english.symbols import OWN, Symbols
from tollens.readers.english.tree import Definite, Nominal, Quantified, cores, determiner_of, head_word, is_unrestricted


def wholes_so_far(context: Context) -> list[Whole]:
    """In the order of the text. "The members of the club" are no second class beside those that it has."""
    held = [one for found in _held_so_far(context).values() for one in found][::-1]
    held += [
        Whole(Nominal(one.noun, "pl"), as_class(OWN, one.test), one.size)
        for one in notes_so_far(context.attempt, Group)
        if one.test and one.noun and not one.is_in_passing and len(one.test) > 1
    ]
    taken = set(map(_outline, held))
    return held + [one for one in notes_so_far(context.attempt, Whole) if _outline(one) not in taken]


def listed_as(nominal: Nominal, context: Context) -> Party | None:
    """ "The judges", after "the panel has three judges: Ann, Bo and Cy"."""
    groups = [one for one in notes_so_far(context.attempt, Group) if one.noun == nominal.head and not one.is_in_passing]
    parties = {frozenset(one.members): one.members for one in groups}
    is_only = len(parties) == 1 and len(groups[0].members) == groups[0].size and is_unrestricted(nominal)
    if not is_only or any(one.nominal.head == nominal.head for one in notes_so_far(context.attempt, Whole)):
        return None
    names = (context.attempt.symbols.individuals[name].text for name in groups[0].members)
    context.attempt.assume(f'"{" ".join(nominal.words)}" are among {", ".join(names)}')
    return groups[0].members


def _outline(whole: Whole) -> tuple[object, ...]:
    return whole.nominal.head, whole.nominal.modifiers, frozenset(individuals_in(whole.members))


def _held_so_far(context: Context) -> dict[int, list[Whole]]:
    """By sentence, the latest first. In "a bag contains ten beads", the bag gets a name."""
    attempt, found = context.attempt, {}
    if Tally not in attempt.known.noted:
        return {}
    for number, sense in attempt.look_back(lambda sense: sense if has_holdings(sense.noted) else None):
        if sense is None:
            continue
        formula, start = sense.formula, len(attempt.referents)
        for referent in (one for one in sense.referents if one.reachable and one.force == "some"):
            if isinstance(referent.term, Variable) and formula[-1] == Quantifier(False, referent.term):
                formula = substitute(Formula(formula[:-1]), {referent.term: refer_to(number, referent, context)})
        formula = _of_one_such(formula, sense, context)
        del attempt.referents[start:]
        found[number] = list(wholes_held(formula, sense.noted, attempt.symbols))
        attempt.noted += [one for one in holdings_in(formula, sense.noted) if one not in attempt.noted]
    return found


def _of_one_such(formula: Formula, sense: Sense, context: Context) -> Formula:
    """Where "a bag contains ten beads" is about any bag, "the beads" are those of "the bag"."""
    first = sense.referents[0] if sense.referents else None
    if not first or not isinstance(first.term, Variable) or formula[-2:] != (IMPLIES, Quantifier(True, first.term)):
        return formula
    if not isinstance(phrase := first.phrase, Quantified) or not isinstance(phrase.nominal, Nominal):
        return formula
    said, variable = operands(Formula(formula[:-1]))[1], first.term
    is_one = phrase.determiner == "a" and is_unrestricted(phrase.nominal)
    nominal, owning = phrase.nominal, Context(context.attempt, role="owner")
    return describe("the", nominal, owning, lambda it: substitute(said, {variable: it})) if is_one else formula


def whole_for(nominal: Nominal, context: Context, bare: Extent | None = None, may_refuse: bool = True) -> Whole | None:
    """The one counted class that has this noun, if the phrase does not place itself. Raises Unreadable.

    `bare` is how many there are of a noun that has no "the".
    """
    if nominal.complements:
        return None
    fitting = [
        one
        for one in wholes_so_far(context)
        if one.nominal.head == nominal.head and set(one.nominal.modifiers) <= set(nominal.modifiers)
    ]
    most = max((len(one.nominal.modifiers) for one in fitting), default=0)
    found = {one.members: one for one in sorted(fitting, key=_has_total) if len(one.nominal.modifiers) == most}
    # "The students who sing" are no rival to "the students".
    widest = [one for one in found.values() if not any(_is_part(one, other) for other in found.values())]
    if len(widest) > 1 and may_refuse:
        raise Unreadable(" ".join(nominal.words), "The text has counted several such groups. Say which is meant.")
    if len(widest) != 1:
        return None
    if len(conjuncts(widest[0].members)) > 1 + len(widest[0].nominal.modifiers):
        if bare and not _is_among(widest[0], nominal, bare, context):
            return None
        context.attempt.noted.append(Narrowed(widest[0]))
        among = in_plural(widest[0].members, context.attempt.symbols)
        context.attempt.assume(f'"{" ".join(nominal.words)}" are among the {among}')
    return widest[0]


def _is_among(whole: Whole, nominal: Nominal, extent: Extent, context: Context) -> bool:
    """ "Seven pupils" are among the ten in the class, but "most pupils" may be about pupils anywhere."""
    if asks_what_was_counted(nominal, context):
        return True
    if not whole.is_setting:
        return False
    if extent.is_share:
        return not context.attempt.either("of any such", nominal.head)
    return context.attempt.is_conclusion or whole.total is None or counts_allowed(extent, whole.total) is not None


def asks_what_was_counted(nominal: Nominal, context: Context) -> bool:
    """Whether a conclusion says only such things of a noun as the premises have counted it by."""
    if not context.attempt.is_conclusion:
        return False
    counted = {head_word(said) for one in notes_so_far(context.attempt, Counted) for said in cores(one.said)}
    said = cores(context.predicate) if context.predicate and context.role == "subject" else []
    words = [*(head_word(one) for one in said if not isinstance(one, OfTheTwo)), *(it.text for it in nominal.modifiers)]
    return bool(counted and (said or words)) and counted.issuperset(words)


def _has_total(whole: Whole) -> bool:
    return whole.total is not None


def _is_part(one: Whole, other: Whole) -> bool:
    return set(conjuncts(other.members)) < set(conjuncts(one.members))


class _Mentioned(NamedTuple):
    """What one sentence offers for "them"."""

    wholes: tuple[Whole, ...]
    counted: tuple[Counted, ...]
    lists: tuple[Party, ...]
    subjects: tuple[object, ...]
    speakers: Party


def _is_of_several(referent: Referent) -> bool:
    is_plural = referent.number == "pl" or determiner_of(referent.phrase) in ("every", "each")
    return is_plural and referent.role in ("subject", "there") and referent.phrase is not None


def _mentioned(referents: Sequence[Referent], noted: Sequence[object], symbols: Symbols) -> _Mentioned:
    speakers = tuple(one.speaker for one in noted if isinstance(one, Utterance) and one.is_stated)
    if speakers:
        return _Mentioned((), (), (), (), speakers)
    plural = (one for one in referents if _is_of_several(one))
    return _Mentioned(
        tuple(dict.fromkeys(one for one in noted if isinstance(one, Whole))),
        tuple(one for one in noted if isinstance(one, Counted)),
        tuple(named_in(referents, noted, symbols)),
        tuple(dict.fromkeys(one.phrase for one in plural)),
        (),
    )


def them(word: str, total: int | None, context: Context) -> Whole | Nominal | Party | None:
    """What "them" or "these" stands for, or a noun that is left out. None if that is unclear."""
    attempt = context.attempt
    own = _mentioned(attempt.referents, attempt.noted, attempt.symbols)
    earlier = attempt.look_back(lambda sense: _mentioned(sense.referents, sense.noted, attempt.symbols))
    speakers: list[str] = []
    held = _held_so_far(context)
    for number, mentioned in chain([(-1, own)], earlier):
        found = mentioned._replace(wholes=(*mentioned.wholes, *held.get(number, ())))
        speakers[:0] = found.speakers
        if found.counted:
            return _whole_or_part(word, found.counted[-1], context)
        if len(parties := {frozenset(one): one for one in found.lists}) == 1:
            return _listed_or_speaking(next(iter(parties.values())), speakers, total, context)
        if found.wholes or parties:
            return found.wholes[0] if len(found.wholes) == 1 else None
        if found.subjects and len(set(speakers)) < 2:
            match found.subjects:
                case (Definite("the", nominal) | Quantified("all" | "each" | "every", Nominal() as nominal),):
                    return nominal
                case (Quantified(_, Nominal() as nominal),) if _is_counted(nominal, context):
                    continue
            return None
    return tuple(dict.fromkeys(speakers)) if len(set(speakers)) > 1 else None


def _whole_or_part(word: str, last: Counted, context: Context) -> Whole:
    """After "seven of the guests sing", "them" may be the guests or the seven. After "seven guests sang", the seven."""
    part = Whole(last.whole.nominal, last.members, last.number)
    if not word or not (last.is_named or word == "these"):
        return last.whole
    is_set_up = any(one.members == last.whole.members for one in wholes_so_far(context))
    return context.attempt.pick([last.whole, part]) if is_set_up else part


def _listed_or_speaking(listed: Party, speakers: list[str], total: int | None, context: Context) -> Party:
    spoke = tuple(dict.fromkeys(speakers))
    if len(spoke) < 2 or set(spoke) == set(listed):
        return listed
    return context.attempt.pick([one for one in (spoke, listed) if total in (None, len(one))] or [listed])


def _is_counted(nominal: Nominal, context: Context) -> bool:
    return any(one.nominal.head == nominal.head for one in wholes_so_far(context))
