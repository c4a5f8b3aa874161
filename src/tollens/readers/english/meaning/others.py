"""Whom "else" and "other" leave out: those that the words before have spoken of in the same way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import EQUALS, IMPLIES, Formula, Quantifier, Term, Variable, atoms, disjoin, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.discourse import Predication, Referent, Sense
from tollens.readers.english.meaning.context import Body, Context, Unreadable
from tollens.readers.english.meaning.formulas import equal, free_variables, substitute
from tollens.readers.english.meaning.licences import GENERAL_NOUNS
from tollens.readers.english.meaning.otherwise import covered
from tollens.readers.english.nouns import gender_of, is_for_people, may_be_person
from tollens.readers.english.symbols import OWN
from tollens.readers.english.tree import Junction, Nominal, PredicateTree, Quantified, core, head_word, subtrees

_NAME_THEM: Final = 'It is unclear who is left out. Name them, as in "everyone except Ann".'
_FURTHEST: Final = 40
"""Sentences to look back over. A list of cases that may be longer is declined."""


class _Case(NamedTuple):
    """What one earlier sentence speaks of."""

    words: frozenset[str]
    """The verbs, adjectives and nouns that it says of them."""
    tests: tuple[Formula, ...] | None
    """Each is true of `OWN` if that is among them. None where they cannot be told."""
    is_description: bool
    """Whether it only says what they are, as "Cy is a guest" does."""


def mentioned(phrase: Quantified, context: Context) -> Body:
    """Tells whether something is among those that "everyone else" or "no other guest" leaves out."""
    if not isinstance(phrase.nominal, Nominal) or context.predicate is None:
        raise Unreadable("else", _NAME_THEM)
    noun, word = phrase.nominal.head, head_word(context.predicate)
    is_alone = not any(one.role == context.role for one in context.attempt.referents)
    is_alone &= context.role == "subject" or not may_be_person(noun)
    if is_alone and not context.attempt.is_conclusion and (is_covered := covered(noun, context)):
        return is_covered
    tests = (_subjects if context.role == "subject" else _objects)(noun, word, context)
    if not tests:
        raise Unreadable("else", _NAME_THEM)
    return lambda other: disjoin(substitute(test, {OWN: other}) for test in dict.fromkeys(tests))


def _subjects(noun: str, word: str, context: Context) -> list[Formula]:
    """ "Ann passed. Bo passed. Everyone else failed" leaves out both."""
    attempt = context.attempt
    here = _named(attempt.referents, "subject", noun, context)
    if here is None:
        return []
    cases = _earlier(noun, "subject", context)
    if here:
        words = {word, *map(head_word, _said(attempt.predications))}
    elif any(word in case.words for case in cases[:1]) or (cases and cases[0].tests):
        words = {word, *cases[0].words}
    else:
        return []
    if context.stance == "condition" and not here and word not in cases[0].words:
        return []
    alike = [case for case in cases if case.words & words]
    # Whether those of whom something else was said are left out too is open.
    unlike = [case for case in cases if case not in alike and case.tests and not case.is_description]
    is_same = any(word in case.words for case in alike) and not any(case.tests and _is_class(case) for case in unlike)
    if unlike and not is_same and attempt.either("else reaches further back", noun, word):
        alike += unlike
    if any(case.tests is None for case in alike):
        return []
    return [*here, *(test for case in alike for test in case.tests or ())]


def _said(predications: Sequence[Predication]) -> list[PredicateTree]:
    return [one.predicate for one in predications if not one.is_relative]


def _is_class(case: _Case) -> bool:
    return any(one.predicate != EQUALS for test in case.tests or () for one in atoms(test))


def _objects(noun: str, word: str, context: Context) -> list[Formula]:
    """ "Ann trusts Bo and no one else" leaves out Bo, and "Ann is taller than everyone else" leaves out Ann."""
    attempt, role = context.attempt, context.role
    here = _named(attempt.referents, role, noun, context)
    cases = [case for case in _earlier(noun, role, context) if word in case.words]
    if here is None or any(case.tests is None for case in cases):
        return []
    # "Four tickets" and "fish" are no individuals, so "nothing else" cannot leave them out.
    is_listed = context.predicate and any(type(one) is Junction for one in subtrees(context.predicate))
    is_said_here = is_listed or word in map(head_word, _said(attempt.predications))
    if not role.endswith("than") and ((is_said_here and not here) or not all(case.tests for case in cases)):
        return []
    named = [*here, *(test for case in cases for test in case.tests or ())]
    subject = [one for one in attempt.referents if one.term == context.subject and _fits(one, noun, context)]
    is_yours = any(one.nouns in (["you"], ["we"], ["I"]) for one in subject) and not is_for_people(
        noun
    )  # "any other change"
    own = [equal(OWN, context.subject)] if subject and context.subject is not None and not is_yours else []
    if not own or (here and not role.endswith("than")):
        return named
    if role.endswith("than"):
        return own + named if named and attempt.either("else reaches further back", noun, word) else own
    if named:
        return attempt.pick([named, own]) if not _has_same_subject(word, context) else named
    # After "Bo is in the hall", "Ann sees no one else" may leave out Bo.
    before = [test for case in _earlier(noun, None, context)[:1] for test in case.tests or ()]
    return own + before if before and attempt.either("else reaches further back", noun, word) else own


def _has_same_subject(word: str, context: Context) -> bool:
    """Whether each earlier sentence with this verb is about the present subject."""

    def is_about_it(sense: Sense) -> bool:
        subjects = {one.term for one in sense.referents if one.role == "subject"}
        return word not in map(head_word, _said(sense.predications)) or subjects == {context.subject}

    return all(is_so for _, is_so in context.attempt.look_back(is_about_it))


def _earlier(noun: str, role: str | None, context: Context) -> list[_Case]:
    """The latest first."""

    def case(sense: Sense) -> _Case:
        tests = _class_in(sense, noun, context) if role == "subject" else None
        tests = tests or _named(sense.referents, role, noun, context)
        main = _said(sense.predications)
        is_description = all(isinstance(core(one), Nominal) for one in main)
        return _Case(frozenset(map(head_word, main)), None if tests is None else tuple(tests), is_description)

    cases = []
    for _, one in context.attempt.look_back(case):
        cases.append(one)
        if len(cases) > _FURTHEST:
            raise Unreadable("else", _NAME_THEM)
    return cases


def _named(referents: Sequence[Referent], role: str | None, noun: str, context: Context) -> list[Formula] | None:
    """The individuals in one role, or in any. None if something in that role is no single individual."""
    # A list has a referent of its own, with no term, after those of its items.
    found = [one for one in referents if role in (None, one.role) and one.term and _fits(one, noun, context)]
    is_clear = all(isinstance(one.term, str) and one.number != "pl" for one in found)
    terms: list[Term] = [one.term for one in found if one.term]
    return [equal(OWN, term) for term in terms] if is_clear else None


def _fits(referent: Referent, noun: str, context: Context) -> bool:
    """Whether it could be what the noun is true of."""
    if noun == "thing":
        return not (gender_of(referent.nouns) or any(map(is_for_people, referent.nouns)))
    if referent.force in ("name", "pronoun"):
        return not is_for_people(noun) or referent.term not in context.attempt.known.things
    return not is_for_people(noun) or any(map(may_be_person, referent.nouns))


def _class_in(sense: Sense, noun: str, context: Context) -> list[Formula] | None:
    """The class that a plain rule is about: "members pay less", but not "only members pay" or "one pays if ..."."""
    formula, subject = sense.formula, next(iter(sense.referents), None)
    if subject is None or not isinstance(subject.term, Variable) or formula[-1] != Quantifier(True, subject.term):
        return None
    if subject.role != "subject" or subject.mentioned or formula[-2] != IMPLIES:
        return None
    members = operands(operands(formula)[0])[0]
    predicates = context.attempt.symbols.predicates
    said = [predicates[one.predicate] for one in atoms(members) if one.predicate in predicates]
    is_subject = any(one.kind == "noun" and one.word in subject.nouns for one in said)
    is_everyone = len(members) == 1 and all(one.word in (noun, *GENERAL_NOUNS) and not one.modifiers for one in said)
    if not is_subject or is_everyone or free_variables(members) != {subject.term}:
        return None
    # Its own variables would clash with those of the sentence that it goes into.
    bound = {one.variable: Variable(f"e{one.variable.name}") for one in members if type(one) is Quantifier}
    members = Formula(
        tuple(one._replace(variable=bound[one.variable]) if type(one) is Quantifier else one for one in members)
    )
    terms: dict[Term, Term] = {subject.term: OWN}
    terms.update(bound.items())
    return [substitute(members, terms)]
