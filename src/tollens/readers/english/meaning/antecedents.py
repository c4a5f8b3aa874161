"""Which of the things that a text has brought up a pronoun can stand for, and which of those it is likely to."""

from __future__ import annotations  # or those of an inner function are built at each call

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Final

from tollens.logic.formula import Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import cues_of, names_in
from tollens.readers.english.discourse import Referent, Sense, labels_of
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.ellipsis import subjects_for
from tollens.readers.english.meaning.formulas import individuals_in
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people, may_be_person
from tollens.readers.english.quantities.wording import DAYS
from tollens.readers.english.tree import Definite, Elided, Identity, Name, Nominal, Pronoun, Relation, core

_IN_PASSING: Final = ("identity", *LOCATIVE_PREPOSITIONS)
"""Roles in which nobody is likely to be taken up by "he" or "she"."""


class Candidate(NamedTuple):
    sentence: int | None
    """Its number, if that is an earlier one."""
    referent: Referent


class Found(NamedTuple):
    candidates: list[Candidate]
    is_cued: bool = False
    """Whether other sentences chose them, by saying the same words of them."""
    is_carried_on: bool = False


def fits(pronoun: str, referent: Referent, context: Context) -> bool:
    nouns, number = referent.nouns, referent.number
    if referent.force == "pronoun":
        return nouns[0] == pronoun
    is_a_day = referent.text in DAYS and referent.role not in ("subject", "")
    if number == "or" or (is_a_day and context.role == ""):  # "it renews on Friday unless you cancel it"
        return False
    if referent.force == "name":
        told = [noun for noun in nouns if noun.islower()]
        is_person = bool(gender_of(nouns)) or any(map(is_for_people, told))
        is_titled = context.attempt.symbols.individuals[str(referent.term)].text.startswith("the ")  # "the Hulk"
        is_person = (any(map(is_for_people, told)) if is_titled else is_person) and not any(map(is_animal, told))
        is_thing = referent.term in context.attempt.known.things and (bool(told) or referent.role != "subject")
        is_thing = is_thing or (len(referent.text) > 1 and referent.text.isupper() and referent.text.isalpha())  # "HR"
        is_alive = is_titled or not is_thing or any(map(is_animal, told)) or is_person
    else:
        is_person = any(map(is_for_people, nouns))
        is_person = is_person and (nouns[0] == "person" or not has_trait(nouns[0], "noun", Trait.GROUP))
        is_person = is_person and "thing" not in nouns and nouns[0] not in Mark.PERSON_OR_THING
        is_alive = any(may_be_person(noun) or is_animal(noun) for noun in nouns if noun != "thing")
        is_alive = is_alive and (is_person or not referent.is_bare or referent.role == "subject")
    if pronoun == "they":
        is_group = any(has_trait(noun, "noun", Trait.GROUP) for noun in nouns)
        is_someone = is_person or (is_alive and not any(map(is_animal, nouns)))
        return number != "sg" or is_someone or is_group
    called = context.attempt.known.called.get(str(referent.term), "")
    if number == "pl" or {called, pronoun} == {"he", "she"}:
        return False
    return not is_person if pronoun == "it" else is_alive and gender_of(nouns) in ("", pronoun)


def _is_called_for(pronoun: str, referent: Referent, context: Context) -> bool:
    """A dictionary may have "tart" for a person first, but not the one that was eaten."""
    is_one = pronoun == "it" and referent.force == "description" and referent.number == "sg"
    is_open = is_one and not gender_of(referent.nouns) and str(referent.term) not in context.attempt.known.called
    return is_open and referent.role != "subject" and f"={referent.term}" in _cued_labels(context)


def _may_be_a_thing(referent: Referent, context: Context) -> bool:
    """A vendor may be a firm, and a loader a program."""
    is_called = context.attempt.known.called.get(str(referent.term)) or gender_of(referent.nouns)
    is_one = referent.force in ("name", "description") and referent.number == "sg"
    return is_one and referent.role == "subject" and not is_called


def _is_someone(referent: Referent) -> bool:
    """As against a letter or a study, which a dictionary also has for a person."""
    is_named = referent.force in ("name", "pronoun") and not referent.text.startswith("the ")
    return is_named or any(is_for_people(noun) or is_animal(noun) or not is_known(noun) for noun in referent.nouns)


def _is_free(referent: Referent, context: Context) -> bool:
    """In "Ann likes her" and "Ann is her aunt", "her" is not Ann. In "it locks the table", "it" is no table."""
    said = context.predicate and core(context.predicate)
    if context.role == "subject" and isinstance(said, Relation):
        objects = [one.value for one in said.complements if isinstance(one.value, Name | Definite)]
        return isinstance(referent.term, Variable) or not referent.bears(
            [name for one in objects for name in names_in(one)]
        )
    if context.role == "subject" and isinstance(said, Identity) and isinstance(said.other, Definite):
        return referent.phrase != said.other
    is_object = context.role not in ("subject", "owner", *LOCATIVE_PREPOSITIONS, "with", "around")
    is_owner = isinstance(said, Nominal) and any(type(one.value) is Pronoun for one in said.complements[:1])
    return not ((is_object or (is_owner and context.role == "owner")) and referent.term == context.subject)


def in_this_sentence(pronoun: str, context: Context) -> list[Candidate]:
    reachable = [one for one in context.attempt.referents if one.reachable and _is_free(one, context)]
    found = [one for one in reachable if fits(pronoun, one, context)]
    if pronoun in ("they", "it") and not found:  # "if something is red, they ..."
        found = [one for one in reachable if isinstance(one.term, Variable) and (pronoun == "they" or _is_firm(one))]
    return [Candidate(None, one) for one in found]


def _is_firm(referent: Referent) -> bool:
    return referent.role == "subject" and referent.number == "sg" and referent.nouns[0] != "person"


def beside_variables(candidates: list[Candidate], pronoun: str, context: Context) -> list[Candidate]:
    """In "if something sees the cat then it is big", "it" is the something."""
    subjects = [one for _, one in candidates if isinstance(one.term, Variable) and one.role == "subject"]
    if not subjects:
        return candidates
    said = context.predicate and core(context.predicate)
    happens = isinstance(said, Relation) and said.kind in ("verb", "passive") and not said.complements
    is_light = context.role == "subject" and any(one.nouns[0] in ("thing", "person") for one in subjects)

    is_cued = context.role == "subject" and any(one.bears(_cued_labels(context)) for one in subjects)

    def is_rival(referent: Referent) -> bool:
        is_had = context.role == "subject" and referent.governor in Mark.STATE and len(subjects) == 1
        is_bystander = referent not in subjects and pronoun == "it" and not referent.bears(_cued_labels(context))
        if is_bystander and (is_cued or is_had):
            return False
        if isinstance(referent.term, Variable):
            return not is_light or referent.role not in LOCATIVE_PREPOSITIONS
        if pronoun == "they":
            return referent.number == "pl" and referent.role != "owner"
        if pronoun != "it":
            return True
        if is_light:
            return happens and referent.role == "" and not is_animal(referent.nouns[0])
        return context.role != "subject" or referent.role in ("subject", "")

    return [one for one in candidates if is_rival(one.referent)]


class _Sentence(NamedTuple):
    """What one sentence has that fits."""

    shown: list[Candidate]
    hidden: list[Referent]
    """Those that cannot be given as a term."""


def _sentences(pronoun: str, context: Context) -> Iterator[_Sentence]:
    """This one, and then the earlier ones from the latest."""

    def fitting(referents: Iterable[Referent]) -> list[Referent]:
        free = [one for one in referents if not one.reachable or _is_free(one, context)]
        found = [one for one in free if fits(pronoun, one, context) or _is_called_for(pronoun, one, context)]
        if pronoun == "it" and not any(one.reachable and one.role in ("subject", "") for one in found):
            found += [one for one in free if one not in found and _may_be_a_thing(one, context)]
        return [one for one in found if _is_someone(one)] or found if pronoun in ("he", "she") else found

    def sorted_out(number: int | None, found: list[Referent]) -> _Sentence:
        shown = [Candidate(number, one) for one in found if one.reachable]
        return _Sentence(shown, [one for one in found if not one.reachable and not (one.is_denied and shown)])

    def of_sense(sense: Sense) -> list[Referent]:
        return fitting(sense.referents)

    yield sorted_out(None, fitting(context.attempt.referents))
    yield from (sorted_out(number, found) for number, found in context.attempt.look_back(of_sense))


def antecedents(pronoun: str, context: Context) -> Found | None:
    """For a pronoun that no quantifier binds. None where it may stand for something that has no term."""
    sentences = _sentences(pronoun, context)
    own, last = next(sentences), next(sentences, _Sentence([], []))
    while not (own.shown or last.shown or last.hidden) and (earlier := next(sentences, None)):
        last = earlier
    if pronoun in ("he", "she") and last.shown and not any(_is_someone(one) for _, one in (*own.shown, *last.shown)):
        last = next((one for one in sentences if any(_is_someone(it) for _, it in one.shown)), last)
    near = own.shown + last.shown
    hidden = own.hidden + ([] if own.shown else last.hidden)
    if same := _carried_on(near, own, pronoun, context):
        return Found(same, is_carried_on=True)
    labels = _cued_labels(context, [one.referent for one in near])
    if cued := _cued(near, labels, pronoun, context):
        return Found(cued, len({one.referent.term for one in near}) > 1 or bool(hidden))
    if pronoun == "it" and not own.shown and (case := _the_case(near, context)):
        return Found(case, is_cued=True)
    is_going_on = context.attempt.is_conclusion and context.role == "subject"
    if _subjects(near) and not own.shown and (rivals := _further_back(near, sentences, labels, pronoun, context)):
        return rivals
    if not _subjects(near) and (labels or is_going_on):
        # A rule, or a remark on something else, stands between.
        for earlier in sentences:
            if cued := _cued(earlier.shown, labels, pronoun, context):
                is_after_rule = any(one.force == "every" and one.role == "subject" for one in hidden)
                is_clear = context.attempt.is_conclusion or is_after_rule or not near
                return Found(cued, True) if is_clear else Found(near + cued)
            if subjects := _subjects(earlier.shown):
                is_rule = all(one.force == "every" or one.role != "subject" for one in hidden)
                if is_going_on and is_rule and hidden and pronoun != "they":
                    return Found(subjects)
                break
    named = [one for one in near if one.referent.force != "some" and one.referent.role not in _IN_PASSING]
    if is_going_on and (subjects := _subjects(own.shown) or _subjects(near)) and not _are_two_people(named, pronoun):
        return Found(subjects)
    if pronoun == "it" and context.role == "subject" and _subjects(own.shown):
        near = own.shown
    if _subjects(near) and context.role == "subject":
        hidden = [one for one in hidden if one.role not in ("inside", "aside")]
    if not near and pronoun in ("he", "she") and all(one.is_unread for one in hidden):
        return Found([])  # someone in a sentence that was not analysed, who then needs no name
    if any(not near or pronoun == "they" or one.force != "every" or one in own.hidden for one in hidden):
        return None
    likely = [one for one in near if not _is_unlikely(one.referent, pronoun)] or near
    if pronoun == "it" and context.role != "subject":
        likely = [one for one in likely if not _is_doer(one.referent, context)] or likely
    return Found(likely)


def _the_case(near: list[Candidate], context: Context) -> list[Candidate]:
    """After "build 7 has passed the smoke test", "it" is the build, if rules about builds name that test."""
    subjects, others = _subjects(near), [one.referent for one in near if one.referent.role != "subject"]
    if len(subjects) != 1 or not others or context.role not in ("subject", "owner") or context.stance != "stated":
        return []
    nouns = {noun.lower() for noun in subjects[0].referent.nouns}

    def named(sense: Sense) -> frozenset[Term]:
        is_about_such = any(one.force == "every" and one.nouns[0] in nouns for one in sense.referents)
        terms = set(individuals_in(sense.formula)) if is_about_such else set()
        return frozenset(one.term for one in others if one.term in terms and one.term)

    fixed = frozenset().union(*(terms for _, terms in context.attempt.look_back(named)))
    return subjects if all(one.term in fixed for one in others) and not any(map(is_animal, nouns)) else []


def _is_doer(referent: Referent, context: Context) -> bool:
    """A name that has only done things is hardly what something is done to, as "it"."""
    is_name = referent.force == "name" and referent.term not in context.attempt.known.things
    return is_name and referent.role in ("subject", "by")


def _further_back(
    near: list[Candidate], earlier: Iterator[_Sentence], labels: _Labels, pronoun: str, context: Context
) -> Found | None:
    """The words beside a pronoun may have been said only of one whom the last sentence does not mention."""
    is_someone = pronoun in ("he", "she") and any(_is_someone(one) for _, one in _subjects(near))
    if is_someone and context.stance == "stated" and not context.attempt.is_conclusion:
        return None
    terms = {one.referent.term for one in near}
    individuals = labels.individuals
    for sentence in earlier if individuals else ():
        if cued := [one for one in _cued(sentence.shown, individuals, pronoun, context) if one[1].term not in terms]:
            is_clear = not is_someone if pronoun in ("he", "she") else pronoun == "it" and context.role != "subject"
            return Found(cued, True) if is_clear else Found(cued + _subjects(near))
    return None


def own_subject(candidates: list[Candidate], pronoun: str, context: Context) -> list[Candidate]:
    """Who owns it in "the report omits its sources", and in "Ann sells her horse" with no other woman named."""
    own = [one for one in candidates if one.sentence is None and one.referent.term == context.subject]
    others = (one.referent for one in candidates if one.referent.term != context.subject)
    is_rivalled = pronoun != "it" and any(one.force == "name" or any(map(is_for_people, one.nouns)) for one in others)
    return own if context.role == "owner" and pronoun != "they" and not is_rivalled else []


def _carried_on(near: list[Candidate], own: _Sentence, pronoun: str, context: Context) -> list[Candidate]:
    """Where the shape of the text leaves little doubt: "if it is wet, it slips"."""
    if context.role != "subject":
        again = [one for one in own.shown if one.referent.pronoun == pronoun]
        again = again or [one for one in own.shown if one.referent.role == context.role == "" and pronoun == "it"]
        again = again or [one for one in near if one.referent.pronoun == pronoun and one.referent.role == context.role]
        goes_on = context.role == "owner" and pronoun in ("he", "she") and not own.shown
        again = again or [one for one in _subjects(near) if one.referent.pronoun == pronoun and goes_on]
        is_rivalled = any(one.referent.bears(_cued_labels(context)) for one in near if one not in again)
        return own_subject(near, pronoun, context) or ([] if is_rivalled else again)
    subjects = _subjects(own.shown)
    again = [one for one in subjects or _subjects(near) if one.referent.pronoun == pronoun]
    particular = [one for one in own.shown if one in subjects or not (one.referent.is_bare or one.referent.role)]
    is_alone = context.stance != "stated" and len(particular) == 1
    chosen = again or (subjects if is_alone or _is_being_described(subjects, context) else [])
    terms = {one.referent.term for one in chosen}
    is_rivalled = any(one.bears(_cued_labels(context)) for _, one in near if one.term not in terms)
    return [] if is_rivalled else chosen


def _is_being_described(subjects: list[Candidate], context: Context) -> bool:
    """ "Bo is a son of Al, and he is no friend of Cy" goes on saying what Bo is."""
    told = [one for one in context.attempt.predications if not one.is_relative]
    is_about_one = len(subjects) == 1 and all(one.subject == subjects[0].referent.term for one in told)
    said = [core(one) for one in (context.predicate, *(one.predicate for one in told)) if one]
    return bool(told) and is_about_one and all(isinstance(one, Nominal | Identity) for one in said)


def _subjects(candidates: list[Candidate]) -> list[Candidate]:
    return [one for one in candidates if one.referent.role == "subject"]


def _are_two_people(candidates: list[Candidate], pronoun: str) -> bool:
    return pronoun in ("he", "she") and len({one.term for _, one in candidates if one.role != "owner"}) > 1


def _is_unlikely(referent: Referent, pronoun: str) -> bool:
    """A time, something mentioned in passing, or for "it" a named owner, beside anything else."""
    if pronoun == "it" and (referent.role, referent.force) == ("owner", "name"):
        return True
    is_time = any(noun in Mark.TIME or has_trait(noun, "noun", Trait.TIME) for noun in referent.nouns)
    return referent.role == "aside" or (is_time and referent.role not in ("subject", ""))


class _Labels:
    """Those of several sets that pass a test. The sets grow with the text, so they are not joined."""

    def __init__(self, sets: Sequence[Collection[str]], is_kept: Callable[[str], bool]) -> None:
        self._sets, self._is_kept = sets, is_kept

    def __contains__(self, label: object) -> bool:
        return any(label in one for one in self._sets) and self._is_kept(str(label))

    def __iter__(self) -> Iterator[str]:
        return filter(self._is_kept, chain.from_iterable(self._sets))

    def __bool__(self) -> bool:
        return next(iter(self), None) is not None

    @property
    def individuals(self) -> _Labels:
        return _Labels(self._sets, lambda label: label[:1] == "=")


def _cued_labels(context: Context, rivals: Sequence[Referent] = ()) -> _Labels:
    """Of all that the text says the pronoun's own words of."""
    attempt, cues = context.attempt, cues_of(context.predicate, context.role)
    said = context.predicate and core(context.predicate)
    if isinstance(said, Elided) and context.role == "subject":
        return _Labels([{f"={term}" for term in subjects_for(said, context)}], bool)
    sets: list[Collection[str]] = [labels_of(term, attempt.referents) for cue, term in attempt.roles if cue in cues]
    sets += [table.get(cue, ()) for cue in cues for table in (attempt.known.said_of, attempt.usage.subjects)]
    if context.stance != "stated" and not attempt.is_conclusion and rivals and all(one.role for one in rivals):
        # Only in a rule, and not between a subject and an object, or the conclusion would prove itself.
        sets += [attempt.usage.asked_subjects.get(cue, ()) for cue in cues]
    own = [said.head] if isinstance(said, Nominal) and context.role == "subject" else []
    return _Labels([own, *sets], lambda label: label not in ("", "thing", "person") or label in own)


def _cued(candidates: list[Candidate], labels: _Labels, pronoun: str, context: Context) -> list[Candidate]:
    """Between two people, the words decide only along with the same role: "Joe phoned Carl. He was angry"."""
    cued = [one for one in candidates if one.referent.bears(labels)]
    alike = [one for one in cued if (one.referent.role == "subject") == (context.role == "subject")]
    return alike if _are_two_people(candidates, pronoun) or alike else cued


def said_before(context: Context) -> list[Candidate]:
    """The individuals of which the text has said the same words, for a subject that is left out."""
    found: dict[Term | None, Candidate] = {}
    terms = {label[1:] for label in _cued_labels(context).individuals}
    for number, referents in context.attempt.look_back(
        lambda sense: [one for one in sense.referents if one.term in terms]
    ):
        found |= {one.term: Candidate(number, one) for one in referents if one.term not in found}
        if len(found) == len(terms):
            break
    return list(found.values())


def one_of_two(is_first: bool, context: Context) -> list[Candidate]:
    """ "The former" or "the latter" of the last two that were listed together."""

    def pairs(sense: Sense) -> list[Referent]:
        lists = [at for at, one in enumerate(sense.referents) if one.listed == 2]
        return list(sense.referents[lists[-1] - 2 : lists[-1]]) if len(lists) == 1 else []

    number, pair = next((one for one in context.attempt.look_back(pairs) if one[1]), (0, []))
    return [Candidate(number, pair[not is_first])] if pair and all(one.reachable for one in pair) else []


def is_told_of(candidates: list[Candidate], context: Context) -> bool:
    """Whether the text says the pronoun's own words of each of them, or of their kind."""
    labels = _cued_labels(context)
    return bool(candidates) and all(one.referent.bears(labels) for one in candidates)


def last_subject(context: Context) -> list[Candidate]:
    """The one individual that the sentence before is about, which a subject that is left out carries on."""
    number, referents = next(context.attempt.look_back(lambda sense: sense.referents), (0, ()))
    subjects = {one.term: one for one in referents if one.role == "subject"}
    return [Candidate(number, one) for one in subjects.values() if len(subjects) == 1 and isinstance(one.term, str)]
