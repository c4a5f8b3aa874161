"""Clauses: connectives, variables, and how a subject and its predicate share scope."""

from typing import Final

from tollens.logic.formula import TOP, Atom, Formula, Term, exists, forall, letter, negate
from tollens.readers.english.meaning.context import Context, Referent, Unreadable, holds, quantify, truth
from tollens.readers.english.meaning.folding import has_modal, has_quantified_object, is_folded, spell
from tollens.readers.english.meaning.formulas import both, implies, renamed
from tollens.readers.english.meaning.generics import force_of
from tollens.readers.english.meaning.groups import as_mutual, check_distributes
from tollens.readers.english.meaning.junctions import count, join
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.predicates import with_marker
from tollens.readers.english.meaning.scope import is_indefinite, is_universal, raise_complement
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    Amount,
    Binding,
    Clause,
    Closed,
    Counting,
    Definite,
    Elided,
    Junction,
    Letter,
    Marked,
    Name,
    Nominal,
    Not,
    Quantified,
    Relation,
    There,
    Tree,
    core,
    markers,
    subtrees,
)

_INVERSE: Final = "an indefinite outscopes a universal subject"


@truth.register
def _letter(clause: Letter, context: Context) -> Formula:
    return letter(clause.name)


@truth.register
def _closed(clause: Closed, context: Context) -> Formula:
    return truth(clause.body, context)


@truth.register
def _not(clause: Not, context: Context) -> Formula:
    inner = context._replace(stance="embedded", downward=True)
    return negate(context.attempt.closed(lambda: truth(clause.body, inner)))


@truth.register
def _junction(clause: Junction, context: Context) -> Formula:
    return join(clause, context, truth)


@truth.register
def _counting(clause: Counting, context: Context) -> Formula:
    return count(clause, context, truth)


@truth.register
def _marked(clause: Marked, context: Context) -> Formula:
    return truth(clause.body, with_marker(clause.marker, context))


@truth.register
def _binding(clause: Binding, context: Context) -> Formula:
    attempt = context.attempt
    variable, outer = attempt.variable(), attempt.letters
    attempt.letters = {**outer, clause.variable: variable}
    start = len(attempt.referents)
    attempt.referents.append(Referent(variable, "every", [clause.nominal.head], "sg", "subject"))
    sort = restriction(clause.nominal, context, variable)
    body = attempt.closed(lambda: truth(clause.body, context.embedded()))
    attempt.close(start)
    attempt.letters = outer
    return forall(variable, implies(sort, body)) if clause.universal else exists(variable, both(sort, body))


@truth.register
def _there(clause: There, context: Context) -> Formula:
    subject, mood = clause.subject, context.mood
    if isinstance(subject, Amount):
        return _clause(Clause(subject, Relation("verb", "exist")), context)
    inner = context._replace(role="there", force="some", mood=(), past="past" in mood, predicate=None)
    if not mood or (isinstance(subject.nominal, Nominal) and subject.nominal.relatives and mood == ("past",)):
        return quantify(subject, inner, lambda _: TOP)
    # "There was a storm" does not say that there is one.
    anything = subject._replace(nominal=Nominal("thing"))
    return quantify(anything, inner, lambda term: holds(subject.nominal, context, term))


@truth.register
def _clause(clause: Clause, context: Context) -> Formula:
    subject, predicate = clause[:2]
    attempt = context.attempt
    if isinstance(subject, Amount):
        return _of_amount(subject, predicate, context)
    if predicate in (Relation("verb", "exist"), Not(Relation("verb", "exist"))):
        return _existence(subject, isinstance(predicate, Not), context)
    if mutual := as_mutual(subject, predicate):
        return truth(mutual, context)
    check_distributes(subject, predicate)
    if not isinstance(core(predicate), Elided):
        attempt.predicates.append(predicate)
    signs = markers(predicate)
    context = context._replace(mood=(), negated=False, past=context.past or "past" in signs)
    if _may_deny_all(subject, predicate, attempt.survey.is_rule_set()) and attempt.either(clause):
        return _not(Not(Clause(subject, _affirmed(predicate))), context._replace(downward=False))
    if _forbids(subject, predicate) and context.stance == "stated" and not attempt.is_conclusion:
        # "No minor may enter" says that a minor may not, which is more than "it is not the case that a minor may".
        banned = Junction("and", (Not(predicate), predicate._replace(marker=f"{predicate.marker} not")), "both")
        return predicated(subject._replace(determiner="each"), banned, context)
    force = force_of(clause, context) if isinstance(subject, Quantified) else ""
    raised = raise_complement(predicate, is_universal) if force == "some" or is_indefinite(subject) else None
    if raised and (force == "every" or not attempt.either(clause)):
        raised = None
    if is_universal(subject) and (raised := _wide_indefinite(predicate, context)):
        is_wide = attempt.committed(_INVERSE) if attempt.is_conclusion else attempt.either(_INVERSE)
        raised = raised if is_wide else None
    elif isinstance(subject, Quantified) and subject.determiner == "no":
        raised = raise_complement(predicate, lambda phrase: is_indefinite(phrase) and phrase[0] == "some")
        raised = raised if raised and attempt.either(clause) else None

    def about(said: Tree) -> Formula:
        return predicated(subject, said, context._replace(force=force))

    if raised:
        rest = raised.rest
        return quantify(raised.phrase, context._replace(role=raised.role), lambda term: about(rest(term)))
    if isinstance(subject, Quantified) and subject.determiner == "a" and force == "every" and _defines(clause, context):
        everyone = Clause(Quantified("each", predicate), subject.nominal)
        attempt.presupposed.append(renamed(attempt.aside(lambda: truth(everyone, context))))
    return about(predicate)


def _defines(clause: Clause, context: Context) -> bool:
    """ "A widow is a woman who has lost her husband" may also say that every such woman is one."""
    predicate = clause.predicate
    is_stated = context.stance == "stated" and not context.attempt.is_conclusion
    return is_stated and isinstance(predicate, Nominal) and bool(predicate.relatives)


def predicated(subject: Tree, predicate: Tree, context: Context) -> Formula:
    """The subject has scope over its predicate."""
    if (
        isinstance(subject, Definite)
        and subject.nominal.head in context.attempt.text.dependent
        and _is_denied(predicate)
    ):
        return negate(context.attempt.closed(lambda: predicated(subject, _affirmed(predicate), context)))
    is_negative = isinstance(subject, Quantified | Junction | Counting) and subject[0] in ("no", "nor", "only", 0)
    inner = context._replace(force="", downward=context.downward or is_negative)
    if isinstance(subject, Quantified | Counting) and subject[0] not in ("some", "a", "one", "several"):
        inner = inner.embedded()

    def body(term: Term) -> Formula:
        return holds(predicate, inner._replace(subject=term), term)

    return quantify(subject, context._replace(role="subject", predicate=predicate, subject=None), body)


def _wide_indefinite(predicate: Tree, context: Context) -> Tree:
    """In "every guest signs a book", it may be one book. Not so for what each has, or is."""
    said = core(predicate)
    if not isinstance(said, Relation) or said.word == "have" or has_modal(markers(predicate)):
        return None
    raised = raise_complement(predicate, lambda phrase: isinstance(phrase, Quantified) and phrase[0] in ("a", "some"))
    if raised is None or context.downward or "not" in markers(predicate):
        return None
    phrase = raised.phrase
    is_closed = isinstance(phrase.nominal, Nominal) and not (phrase.nominal.relatives or phrase.nominal.complements)
    return raised if is_closed and not is_folded(said, raised.role, phrase, context) else None


def _forbids(subject: Tree, predicate: Tree) -> bool:
    if not isinstance(subject, Quantified) or subject.determiner != "no" or not isinstance(predicate, Marked):
        return False
    is_simple = not any(
        type(node) is Junction or (type(node) is Quantified and node.determiner not in ("", "a"))
        for node in subtrees(predicate)
    )
    return predicate.marker in ("may", "shall", "should") and is_simple


def _is_denied(predicate: Tree) -> bool:
    if isinstance(predicate, Marked) and predicate.marker == "past":
        predicate = predicate.body
    return isinstance(predicate, Not)


def _affirmed(predicate: Tree) -> Tree:
    return predicate.body if isinstance(predicate, Not) else predicate._replace(body=predicate.body.body)


def _may_deny_all(subject: Tree, predicate: Tree, among_rules: bool) -> bool:
    """ "All A are not B" and "every A did not ..." may mean "not all", but "every A is not B" does not."""
    if not _is_denied(predicate) or "ever" in markers(predicate):
        return False
    if isinstance(subject, Junction):
        return subject.op == "and" and subject.marker == "both"
    said = core(predicate)
    is_copula = markers(predicate) == ["not"] and not (isinstance(said, Relation) and said.kind == "verb")
    match subject:
        case Quantified("all", Nominal("thing" | "person", modifiers=(_, *_)), False) if among_rules and is_copula:
            return False  # among rules, "all red things are not round" is one more
    return isinstance(subject, Quantified) and (subject[0] == "all" or (subject[0] == "every" and not is_copula))


def _existence(subject: Tree, is_denied: bool, context: Context) -> Formula:
    if isinstance(subject, Name | Definite) and context.attempt.survey.only_exists(subject):
        # What may not exist cannot be an individual.
        statement = context.attempt.symbols.atom(Predicate("verb", "exist", subject=spell(subject, context)))
        return negate(statement) if is_denied else statement
    if (
        not isinstance(subject, Quantified | Counting)
        or is_universal(subject)
        or (is_denied and subject[0] not in ("", "a"))
    ):
        raise Unreadable("exist", 'Write "there is a ..." or "there is no ...".')
    there = There(subject)
    return truth(Not(there) if is_denied else there, context)


def _of_amount(subject: Amount, predicate: Tree, context: Context) -> Formula:
    """ "Three guests complain" is one statement, with no individual in it that could be spoken of again."""
    said = core(predicate)
    is_simple = "not" not in markers(predicate) and not isinstance(predicate, Junction)
    if not is_simple or not isinstance(said, Relation) or has_quantified_object(said):
        raise Unreadable(" ".join(subject.words), 'Count with "at least", "at most" or "exactly", up to four.')
    symbols, words = context.attempt.symbols, spell(subject, context)
    formula = holds(predicate, context._replace(subject=None), AMBIENT)
    if len(formula) != 1:
        raise Unreadable(words, "Say one thing of it at a time.")
    name, terms = formula[0] if isinstance(formula[0], Atom) else (str(formula[0]), ())
    return symbols.atom(symbols.predicates[name]._replace(subject=words), *terms)
