"""Exceptions: "only Ann and Bo", "no one but Bo", "every employee except interns", "everyone else"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from tollens.logic.formula import Formula, Term, disjoin, forall, negate
from tollens.readers.english.excepted import THOSE_MENTIONED, class_of, is_individual
from tollens.readers.english.meaning.context import Body, Context, Unreadable, for_phrase, quantify
from tollens.readers.english.meaning.formulas import both, equal, free_variables, implies, renamed
from tollens.readers.english.meaning.groups import check_individual, is_joint, with_terms
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.others import mentioned
from tollens.readers.english.meaning.scope import UNIVERSAL
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Definite,
    Excepting,
    Junction,
    Nominals,
    NounPhrase,
    Only,
    Pronoun,
    Quantified,
    determiner_of,
    markers,
    subtrees,
)

_LIST_THEM = 'Name the exceptions in a list with "and", or state each in a sentence of its own.'


@for_phrase(Only)
def _only(phrase: Only[NounPhrase], context: Context, body: Body) -> Formula:
    """They do, and no other person does; or no other thing, if they are things."""

    def alone(terms: list[Term]) -> Formula:
        others = PERSON if all(_is_person(term, context) for term in terms) else THING
        return _nobody_else(phrase, others, terms, (), context, body)

    individuals, classes = _listed(phrase.body, context)
    if classes:
        raise Unreadable("", _LIST_THEM)
    return with_terms(individuals, context, alone)


@for_phrase(Excepting)
def _excepting(phrase: Excepting, context: Context, body: Body) -> Formula:
    whole = phrase.phrase
    if context.role == "subject" and context.predicate:
        check_individual(whole, context.predicate)
        if whole.determiner == "no" and any(determiner_of(node) == "any" for node in subtrees(context.predicate)):
            raise Unreadable("any", 'Write "a" or "some" for "any".')
    if phrase.exceptions == THOSE_MENTIONED:
        return _the_rest(whole, mentioned(whole, context), context, body)
    individuals, classes = _listed(phrase.exceptions, context)

    def excepting(terms: list[Term]) -> Formula:
        _presuppose_members(whole.nominal, terms, context)
        if whole.determiner == "no":
            return _nobody_else(phrase, whole.nominal, terms, classes, context, body)
        if whole.determiner == "any" and context.negated:
            raise Unreadable("", 'Write "no one but ..." or "everyone except ...".')
        rule = _the_rest(whole, partial(_is_excepted, terms, classes, context), context, body)
        # That the opposite holds of the exceptions is a second reading.
        if not _is_rule(whole, context) or not context.attempt.either("exceptions are denied", phrase):
            return rule

        def denied(term: Term) -> Formula:
            return negate(_closed(body, term, context))

        return both(rule, *map(denied, terms), *_of_classes(whole.nominal, classes, context, denied))

    return with_terms(individuals, context, excepting)


def _is_rule(phrase: Quantified, context: Context) -> bool:
    """ "Anyone but Ann may enter" is, and "if anyone but Ann enters" is not."""
    return phrase.determiner in UNIVERSAL or (phrase.determiner == "any" and not context.downward)


def _the_rest(phrase: Quantified, is_excepted: Body, context: Context, body: Body) -> Formula:
    """What the phrase says with the exceptions left out of its range."""
    if _is_rule(phrase, context):
        return quantify(phrase, context, lambda other: implies(negate(is_excepted(other)), body(other)))
    if phrase.determiner == "any":
        if modal_of(context.mood) or context.role.endswith("than"):
            raise Unreadable("any", 'Write "every" or "some" for "any".')
        phrase = phrase._replace(determiner="some")
    if phrase.determiner == "a" and context.role == "subject" and context.stance != "condition":
        raise Unreadable("", 'Write "every" or "some" for "a".')
    return quantify(phrase, context, lambda other: both(negate(is_excepted(other)), body(other)))


def _is_excepted(terms: Sequence[Term], classes: Sequence[Nominals], context: Context, other: Term) -> Formula:
    inner = context._replace(downward=True)
    kinds = [_closed(partial(restriction, one, inner), other, context) for one in classes]
    return disjoin([*(equal(other, term) for term in terms), *kinds])


def _of_classes(
    nominal: Nominals, classes: Sequence[Nominals], context: Context, said: Callable[[Term], Formula]
) -> list[Formula]:
    """That something holds of each one that is excepted for its class."""
    if not classes:
        return []

    def of_member(member: Term) -> Formula:
        return implies(_is_excepted((), classes, context, member), said(member))

    return [context.attempt.aside(lambda: quantify(Quantified("each", nominal), context, of_member))]


def _presuppose_members(nominal: Nominals, terms: Sequence[Term], context: Context) -> None:
    """ "Every guest except Ann" takes for granted that Ann is a guest."""
    if nominal in (PERSON, THING):
        return
    for term in terms:
        is_one = context.attempt.aside(partial(restriction, nominal, context, term))
        if not free_variables(is_one):
            context.attempt.presupposed.append(renamed(is_one))


def _nobody_else(
    phrase: NounPhrase, others: Nominals, terms: list[Term], classes: Sequence[Nominals], context: Context, body: Body
) -> Formula:
    attempt = context.attempt
    if context.negated or (context.downward and context.role != "subject"):
        raise Unreadable("", 'Say it without "not" or "no" before the exception.')
    # "Only the chair may speak" may or may not say that the chair may.
    signs = [sign for sign in markers(context.predicate) if sign != "not"] if context.predicate else []
    is_rule = bool(modal_of([*signs, *context.mood]))
    is_stated = not (terms and is_rule and attempt.either("only a limit", phrase, context.predicate))
    if classes:
        is_excepted = partial(_is_excepted, terms, classes, context)
        nobody_else = _the_rest(Quantified("no", others), is_excepted, context, body)
        is_opposite = attempt.either("exceptions are denied", phrase)
        stated = _of_classes(others, classes, context, body) if is_opposite else []
        return both(*(map(body, terms) if is_stated else ()), nobody_else, *stated)
    other = attempt.variable()
    doing = attempt.closed(lambda: both(restriction(others, context, other), body(other)))
    nobody_else = forall(other, implies(doing, disjoin(equal(other, term) for term in terms)))
    return both(*(map(body, terms) if is_stated else ()), nobody_else)


def _listed(phrase: NounPhrase, context: Context) -> tuple[list[NounPhrase], list[Nominals]]:
    """The individuals and the classes. "Except cats or dogs" leaves out both, but "except Ann or Bo" may not."""
    is_list = isinstance(phrase, Junction) and (phrase.op == "and" or all(map(class_of, phrase.items)))
    items = phrase.items if isinstance(phrase, Junction) and is_list else (phrase,)
    individuals = [item for item in items if not class_of(item)]
    if not all(map(is_individual, individuals)):
        raise Unreadable("", _LIST_THEM)
    if any(map(_is_plural, individuals)):
        raise Unreadable("", 'Put the exception in a relative clause, as in "every item that is not on sale".')
    if individuals and context.role == "subject" and context.predicate and is_joint(phrase, context.predicate):
        raise Unreadable("and", "This may hold of them together. Say what holds of each in a sentence of its own.")
    return individuals, [kind for item in items if (kind := class_of(item))]


def _is_plural(phrase: NounPhrase) -> bool:
    if isinstance(phrase, Pronoun):
        return phrase.word in ("we", "us", "they", "them", "ourselves")
    return isinstance(phrase, Definite) and phrase.nominal.number == "pl"


def _closed(body: Body, term: Term, context: Context) -> Formula:
    return context.attempt.closed(lambda: body(term))


def _is_person(term: Term, context: Context) -> bool:
    individual = context.attempt.symbols.individuals.get(term) if isinstance(term, str) else None
    if individual is None or term in context.attempt.known.things:
        return False
    is_speaker = individual.kind == "pronoun" and individual.text in ("I", "you", "he", "she")
    return individual.kind == "name" or is_speaker or is_for_people(individual.head)
