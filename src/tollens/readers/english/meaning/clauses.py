"""Clauses: connectives, variables, and how a subject and its predicate share scope."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import TOP, Atom, Formula, Term, exists, forall, letter, negate
from tollens.readers.english.discourse import Predication, Referent
from tollens.readers.english.meaning.context import Context, Unreadable, for_clause, holds, quantify, truth
from tollens.readers.english.meaning.ellipsis import telling_who
from tollens.readers.english.meaning.folding import has_modal, has_quantified_object, is_folded, spell
from tollens.readers.english.meaning.formulas import both, free_variables, implies, renamed
from tollens.readers.english.meaning.generics import are_classes_apart, each_of, force_of, is_each_portion
from tollens.readers.english.meaning.groups import as_group, as_mutual, check_individual, is_joint
from tollens.readers.english.meaning.junctions import count, join
from tollens.readers.english.meaning.left_out import repeated_in
from tollens.readers.english.meaning.measure_words import has_no_measure
from tollens.readers.english.meaning.moods import as_outright, as_rule, without_inference
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.predicates import with_marker
from tollens.readers.english.meaning.scope import (
    INDEFINITE,
    Raised,
    is_indefinite,
    is_none,
    is_universal,
    raise_complement,
)
from tollens.readers.english.phrasing import TENSES
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.wording import DAYS
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    Amount,
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Core,
    Counting,
    Definite,
    Elided,
    Excepting,
    Gap,
    Identity,
    Junction,
    Letter,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    There,
    core,
    determiner_of,
    markers,
    subtrees,
)

_PAST: Final = frozenset({"past", "could"})
_EXIST: Final = Relation("verb", "exist")


@for_clause(Letter)
def _letter(clause: Letter, context: Context) -> Formula:
    return letter(clause.name)


@for_clause(Closed)
def _closed(clause: Closed, context: Context) -> Formula:
    return truth(clause.body, context)


@for_clause(Not)
def _not(clause: Not[ClauseTree], context: Context) -> Formula:
    inner = context._replace(stance="embedded", downward=True)
    return negate(context.attempt.closed(lambda: truth(clause.body, inner)))


@for_clause(Junction)
def _junction(clause: Junction[ClauseTree], context: Context) -> Formula:
    return join(clause, context, truth)


@for_clause(Counting)
def _counting(clause: Counting[ClauseTree], context: Context) -> Formula:
    return count(clause, context, truth)


@for_clause(Marked)
def _marked(clause: Marked[ClauseTree], context: Context) -> Formula:
    if clause.marker == "because" and (context.stance != "stated" or context.attempt.is_conclusion):
        raise Unreadable("because", 'Tollens does not reason about causes. Use "if", "and" or separate sentences.')
    if clause.marker == "because":
        return truth(clause.body, context)
    if clause.marker == "cleft" and isinstance(clause.body, Clause):
        return _singled_out(clause.body, context)
    if plain := without_inference(clause, context._replace(negated=context.downward)):
        return truth(plain, context)
    return truth(clause.body, with_marker(clause.marker, context))


def _singled_out(plain: Clause, context: Context) -> Formula:
    """ "It was Ann who sang" may also say that nobody else did. A conclusion takes that for granted."""
    attempt, alone = context.attempt, plain._replace(subject=Only(plain.subject))
    if not attempt.is_conclusion:
        return truth(attempt.pick([plain, alone]), context)
    granted = attempt.aside(lambda: implies(truth(plain, context), truth(alone, context)))
    attempt.presupposed += [renamed(granted)] * (not free_variables(granted))
    return truth(plain, context)


@for_clause(Binding)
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


@for_clause(There)
def _there(clause: There, context: Context) -> Formula:
    subject, mood = clause.subject, context.mood
    spelled_out = repeated_in(subject, "there", None, context)
    subject = spelled_out if isinstance(spelled_out, Quantified) else subject
    if isinstance(subject, Amount):
        return _clause(Clause(subject, _EXIST), context)
    inner = context._replace(role="there", force="some", mood=(), past="past" in mood, predicate=None)
    if not mood or (isinstance(subject.nominal, Nominal) and subject.nominal.relatives and mood == ("past",)):
        return quantify(subject, inner, lambda _: TOP)
    # "There was a storm" does not say that there is one.
    anything = subject._replace(nominal=Nominal("thing"))
    nominal = subject.nominal
    assert nominal
    start = len(context.attempt.referents)
    formula = quantify(anything, inner, lambda term: holds(nominal, context, term))
    for referent in context.attempt.referents[start:]:
        referent.phrase = subject if referent.phrase == anything else referent.phrase  # for "there was none"
    return formula


@for_clause(Clause)
def _clause(clause: Clause, context: Context) -> Formula:
    clause = as_outright(as_rule(clause, context), context)
    subject, predicate, attempt = clause.subject, clause.predicate, context.attempt
    said = core(predicate)
    if isinstance(said, Identity) and (told := telling_who(clause, context)):
        return truth(told, context)
    if attempt.symbols.scales or _may_give_a_value(said):
        from tollens.readers.english.meaning.attributes import about_a_value

        if valued := about_a_value(clause, context):
            return valued
    subject = repeated_in(subject, "subject", predicate, context)
    if context.stance == "stated" and isinstance(subject, (Quantified, Definite)):
        if is_each_portion(subject, predicate, context):
            subject = subject._replace(determiner="each")
        subject = each_of(subject, predicate, context) or subject
    if subject is not clause.subject:
        clause = Clause(subject, predicate)
    if isinstance(subject, Amount):
        return _of_amount(subject, predicate, context)
    if said == _EXIST and not isinstance(predicate, Junction) and (existence := _existence(clause, context)):
        return existence
    if isinstance(subject, Junction) and (mutual := as_mutual(subject, predicate)):
        return truth(mutual, context)
    check_individual(subject, predicate)
    is_past = said is not predicate and not _PAST.isdisjoint(markers(predicate))
    if is_past or context.mood or context.negated:
        context = context._replace(mood=(), negated=False, past=context.past or is_past)
    if isinstance(subject, (Quantified, Counting, Junction)):
        return _sharing_scope(clause, context)
    return predicated(subject, predicate, context._replace(force="") if context.force else context)


def _may_give_a_value(said: Core) -> bool:
    """False only where `about_a_value` finds nothing, in a text that has no scale."""
    if isinstance(said, Relation):
        return not has_no_measure(said) or said.word in Class.HANDING
    return not isinstance(said, Nominal) or said.head in DAYS or said.head in Class.HANDING


def _sharing_scope(clause: Clause, context: Context) -> Formula:
    """For a subject that ranges over individuals, against which a negation or an object may have the wider scope."""
    subject, predicate, attempt = clause.subject, clause.predicate, context.attempt
    if _denies_all(clause, context):
        return _not(Not(Clause(subject, _affirmed(predicate))), context._replace(downward=False))
    if isinstance(subject, Quantified) and isinstance(predicate, Marked) and _forbids(subject, predicate, context):
        # "No minor may enter" says that a minor may not, which is more than "it is not the case that a minor may".
        sides: tuple[PredicateTree, ...] = Not(predicate), predicate._replace(marker=f"{predicate.marker} not")
        banned = Junction("and", sides, "both")
        return predicated(subject._replace(determiner="each"), banned, context)

    force = force_of(subject, predicate, context) if isinstance(subject, Quantified) else ""

    def about(said: PredicateTree) -> Formula:
        return predicated(subject, said, context if force == context.force else context._replace(force=force))

    if raised := _wider_object(clause, force, context):
        rest = raised.rest
        return quantify(raised.phrase, context._replace(role=raised.role), lambda term: about(rest(term)))
    is_generic = isinstance(subject, Quantified) and subject.determiner == "a" and force == "every"
    if is_generic and isinstance(subject, Quantified) and isinstance(predicate, Nominal) and _defines(clause, context):
        everyone = Clause(Quantified("each", predicate), subject.nominal)
        attempt.presupposed.append(renamed(attempt.aside(lambda: truth(everyone, context))))
    return about(predicate)


def _wider_object(clause: Clause, force: str, context: Context) -> Raised[PredicateTree] | None:
    """The object that has scope over the subject on this reading, if one does."""
    subject, predicate, attempt = clause.subject, clause.predicate, context.attempt
    if is_universal(subject):
        raised = _wide_indefinite(predicate, context)
        key = ("one for all", getattr(raised and raised.phrase, "nominal", None))
        # A conclusion is taken that way only where a premise with the same noun may be.
        is_open = not attempt.is_conclusion or key in attempt.chooser.questions
        return raised if raised and is_open and attempt.either(*key) else None
    if isinstance(subject, Quantified) and subject.determiner == "no":
        raised = raise_complement(predicate, lambda phrase: determiner_of(phrase) == "some")
    elif force == "some" or (is_indefinite(subject) and force != "every"):
        raised = raise_complement(predicate, is_universal)
    else:
        return None
    return raised if raised and attempt.either("the object has wider scope", clause) else None


def _defines(clause: Clause, context: Context) -> bool:
    """ "A widow is a woman who has lost her husband" may also say that every such woman is one."""
    predicate = clause.predicate
    is_stated = context.stance == "stated" and not context.attempt.is_conclusion
    return is_stated and isinstance(predicate, Nominal) and bool(predicate.relatives)


def predicated(subject: NounPhrase, predicate: PredicateTree, context: Context) -> Formula:
    """The subject has scope over its predicate."""
    attempt = context.attempt
    if isinstance(subject, Definite) and _is_denied(predicate) and subject.nominal.head in attempt.usage.dependent:
        return negate(attempt.closed(lambda: predicated(subject, _affirmed(predicate), context)))
    stance, downward = context.stance, context.downward
    if not isinstance(subject, (Name, Definite, Pronoun)):
        is_at_most = isinstance(subject, Counting) and not subject.least
        downward = downward or is_none(subject) or is_at_most or determiner_of(subject) == "only"
        if isinstance(subject, (Counting, Excepting)) or determiner_of(subject) not in (None, *INDEFINITE):
            stance = "embedded" if stance == "stated" else stance

    def body(term: Term) -> Formula:
        formula = holds(predicate, context._replace(stance=stance, downward=downward, subject=term, force=""), term)
        if not isinstance(core(predicate), Elided):
            attempt.predications.append(
                Predication(term, predicate, isinstance(subject, Gap), context.stance == "stated")
            )
            attempt.note_role(term, predicate, "subject")
        return formula

    as_subject = context._replace(role="subject", predicate=predicate, subject=None)
    if isinstance(subject, Junction) and is_joint(subject, predicate) and not are_classes_apart(subject, predicate):
        return as_group(subject, as_subject, body)
    return quantify(subject, as_subject, body)


def _wide_indefinite(predicate: PredicateTree, context: Context) -> Raised[PredicateTree] | None:
    """In "every guest signs a book", it may be one book. Not so for what each has, or is."""
    said = core(predicate)
    if not isinstance(said, Relation) or said.word == "have" or has_modal(markers(predicate)):
        return None
    raised = raise_complement(predicate, lambda phrase: determiner_of(phrase) in ("a", "some"))
    if raised is None or context.downward or "not" in markers(predicate):
        return None
    match raised.phrase:
        case Quantified(_, Nominal(complements=(), relatives=())):
            return None if is_folded(said, raised.role, raised.phrase, context) else raised
    return None


def _forbids(subject: Quantified, predicate: Marked[PredicateTree], context: Context) -> bool:
    if subject.determiner != "no" or context.stance != "stated" or context.attempt.is_conclusion:
        return False
    is_simple = not any(
        type(node) is Junction or determiner_of(node) not in (None, "", "a") for node in subtrees(predicate)
    )
    return predicate.marker in ("may", "shall", "should") and is_simple


def _is_denied(predicate: PredicateTree) -> bool:
    if isinstance(predicate, Marked) and predicate.marker == "past":
        predicate = predicate.body
    return isinstance(predicate, Not)


def _affirmed(predicate: PredicateTree) -> PredicateTree:
    if isinstance(predicate, Marked):
        return predicate._replace(body=_affirmed(predicate.body))
    return predicate.body if isinstance(predicate, Not) else predicate


def _denies_all(clause: Clause, context: Context) -> bool:
    """ "All A are not B" and "every A did not ..." may mean "not all", but "every A is not B" does not."""
    subject, predicate, attempt = clause.subject, clause.predicate, context.attempt
    if not _is_denied(predicate) or "ever" in markers(predicate):
        return False
    said = core(predicate)
    is_copula = markers(predicate) == ["not"] and not (isinstance(said, Relation) and said.kind == "verb")
    if determiner_of(subject) == "all" and is_copula and context.stance == "stated" and attempt.usage.ruled:
        shared = min(attempt.usage.ruled)
        attempt.assume(f'"all ... are not" means "none", as it stands among other rules about "{shared}"')
        return False
    is_both = isinstance(subject, Junction) and subject.op == "and" and subject.marker == "both"
    is_open = is_both or determiner_of(subject) == "all" or (determiner_of(subject) == "every" and not is_copula)
    return is_open and attempt.either("not all", clause)


def _existence(clause: Clause, context: Context) -> Formula | None:
    """None where "exist" is a verb like any other."""
    subject, signs = clause.subject, markers(clause.predicate)
    is_denied, mood = "not" in signs, tuple(sign for sign in signs if sign != "not")
    if subject in context.attempt.usage.doubtful and not isinstance(subject, Pronoun) and TENSES.issuperset(mood):
        # What may not exist cannot be an individual.
        mood = () if "ignore-tense" in context.attempt.switches else mood
        statement = context.attempt.symbols.atom(Predicate("verb", "exist", mood, subject=spell(subject, context)))
        return negate(statement) if is_denied else statement
    is_supposed = subject in context.attempt.usage.supposed and not isinstance(subject, Pronoun)
    is_ruled = "exist" in context.attempt.usage.ruled and not (is_denied and context.stance == "stated")
    if mood or is_supposed or (is_ruled and not isinstance(subject, Quantified | Counting)):
        return None
    if (
        not isinstance(subject, Quantified | Counting)
        or is_universal(subject)
        or (is_denied and determiner_of(subject) not in ("", "a"))
    ):
        raise Unreadable("exist", 'Write "there is a ..." or "there is no ...".')
    there = There(subject)
    return truth(Not(there) if is_denied else there, context)


def _of_amount(subject: Amount, predicate: PredicateTree, context: Context) -> Formula:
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
    if name not in symbols.predicates:
        raise Unreadable(words, "Say what holds of each one.")
    return symbols.atom(symbols.predicates[name]._replace(subject=words), *terms)
