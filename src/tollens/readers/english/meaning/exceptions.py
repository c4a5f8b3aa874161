"""Named exceptions: "only Ann and Bo", "no one but Bo", "everyone except Ann"."""

from tollens.logic.formula import TOP, Formula, Term, conjoin, disjoin, forall, negate
from tollens.readers.english.meaning.context import Body, Context, Unreadable, quantify
from tollens.readers.english.meaning.formulas import both, equal, implies
from tollens.readers.english.meaning.groups import is_joint, with_terms
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.scope import UNIVERSAL
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Definite,
    Excepting,
    Junction,
    Name,
    Nominals,
    NounPhrase,
    Only,
    Pronoun,
    markers,
)

_LIST_THEM = 'Name the exceptions in a list with "and", or state each in a sentence of its own.'


@quantify.register(Only)
def _only(phrase: Only[NounPhrase], context: Context, body: Body) -> Formula:
    """They do, and no other person does; or no other thing, if they are things."""

    def alone(terms: list[Term]) -> Formula:
        others = PERSON if all(_is_person(term, context) for term in terms) else THING
        return _nobody_else(phrase, others, terms, context, body)

    return with_terms(_listed(phrase.body, context), context, alone)


@quantify.register
def _excepting(phrase: Excepting, context: Context, body: Body) -> Formula:
    determiner, nominal = phrase.phrase.determiner, phrase.phrase.nominal
    exceptions = _listed(phrase.exceptions, context)
    if determiner == "no":
        return with_terms(exceptions, context, lambda terms: _nobody_else(phrase, nominal, terms, context, body))
    if determiner not in UNIVERSAL:
        raise Unreadable("", 'Write "no one but ..." or "everyone except ...".')

    def all_others(terms: list[Term]) -> Formula:
        def unless_excepted(other: Term) -> Formula:
            return implies(conjoin(negate(equal(other, term)) for term in terms), body(other))

        rule = quantify(phrase.phrase, context, unless_excepted)
        # That the opposite holds of the exceptions is a second reading.
        if not context.attempt.either("exceptions are denied", phrase):
            return rule
        return both(rule, *(negate(_closed(body, term, context)) for term in terms))

    return with_terms(exceptions, context, all_others)


def _nobody_else(phrase: NounPhrase, others: Nominals, terms: list[Term], context: Context, body: Body) -> Formula:
    attempt = context.attempt
    if context.negated or (context.downward and context.role != "subject"):
        raise Unreadable("", 'Say it without "not" or "no" before the exception.')
    # "Only the chair may speak" may or may not say that the chair may.
    signs = [sign for sign in markers(context.predicate) if sign != "not"] if context.predicate else []
    is_rule = bool(modal_of([*signs, *context.mood]))
    is_stated = not (is_rule and attempt.either("only a limit", phrase, context.predicate))
    other = attempt.variable()
    doing = attempt.closed(lambda: both(restriction(others, context, other), body(other)))
    nobody_else = forall(other, implies(doing, disjoin(equal(other, term) for term in terms)))
    return both(*(map(body, terms) if is_stated else [TOP]), nobody_else)


def _listed(phrase: NounPhrase, context: Context) -> tuple[NounPhrase, ...]:
    items = phrase.items if isinstance(phrase, Junction) and phrase.op == "and" else (phrase,)
    if not all(isinstance(item, Name | Definite | Pronoun) for item in items):
        raise Unreadable("", _LIST_THEM)
    if any(isinstance(item, Definite) and item.nominal.number == "pl" for item in items):
        raise Unreadable("", 'Put the exception in a relative clause, as in "every item that is not on sale".')
    if context.role == "subject" and context.predicate and is_joint(phrase, context.predicate):
        raise Unreadable("and", "This may hold of them together. Say what holds of each in a sentence of its own.")
    return items


def _closed(body: Body, term: Term, context: Context) -> Formula:
    return context.attempt.closed(lambda: body(term))


def _is_person(term: Term, context: Context) -> bool:
    individual = context.attempt.symbols.individuals.get(term) if isinstance(term, str) else None
    if individual is None or term in context.attempt.known.things:
        return False
    is_speaker = individual.kind == "pronoun" and individual.text in ("I", "you", "he", "she")
    return individual.kind == "name" or is_speaker or is_for_people(individual.head)
