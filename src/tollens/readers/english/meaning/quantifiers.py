"""Noun phrases that range over individuals: "every", "some", "no", "only", lists and counts."""

from __future__ import annotations

from functools import partial

from tollens.logic.formula import TOP, Formula, Term, Variable, exists, forall, negate
from tollens.readers.english.cues import cues_of, name_given
from tollens.readers.english.discourse import Force, Referent
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import ADVICE
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.meaning.context import Body, Context, Unreadable, for_phrase, quantify, truth
from tollens.readers.english.meaning.descriptions import describe
from tollens.readers.english.meaning.formulas import both, equal, free_variables, renamed
from tollens.readers.english.meaning.junctions import count, join
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.scope import UNIVERSAL, is_universal, raise_from
from tollens.readers.english.nouns import gender_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    Apposed,
    Clause,
    Counting,
    Definite,
    Gap,
    Junction,
    Name,
    Nominal,
    NounPhrase,
    Quantified,
    Resolved,
    head_word,
)


@for_phrase(Resolved)
def _resolved(phrase: Resolved, context: Context, body: Body) -> Formula:
    return body(phrase.term)


@for_phrase(Gap)
def _gap(phrase: Gap, context: Context, body: Body) -> Formula:
    if context.gap is None:
        raise Unreadable("", "Write the relative clause straight after its noun.")
    return body(context.gap)


@for_phrase(Junction)
def _junction(phrase: Junction[NounPhrase], context: Context, body: Body) -> Formula:
    attempt, predicate = context.attempt, context.predicate
    match phrase:
        case Junction(op, (Name() as first, Name() as second), "") if _may_be_one_name(first, op, second, context):
            if attempt.either("one name", phrase):
                return quantify(Name((*first.words, op, *second.words)), context, body)
    if context.role == "subject" and predicate and any(isinstance(item, Quantified) for item in phrase.items):
        # Each may be general or particular in its own way, as it would be alone.
        return join(phrase, context, lambda item, inner: truth(Clause(item, predicate), inner))
    start = len(attempt.referents)
    formula = join(phrase, context, lambda item, inner: quantify(item, inner, body))
    whole = Referent(None, "none", ["person", "thing"], "pl" if phrase.op == "and" else "or", context.role)
    whole.phrase = phrase
    whole.listed = len(phrase.items) * (len(attempt.referents) - start == len(phrase.items))
    attempt.referents.append(whole)
    return formula


def _may_be_one_name(first: Name, op: str, second: Name, context: Context) -> bool:
    """ "Pride and Prejudice", "Johnson and Johnson"."""
    words = [*first.words, *second.words]
    if context.role == "subject" or any(len(word) == 1 or is_known(word) for word in words):
        return False
    is_common = all(is_known(word.lower()) and not gender_of([word]) for word in words)
    verb = head_word(context.predicate) if context.predicate else ""
    is_title = op == "and" and ((verb in Mark.TITLED and not context.role) or context.role in ("for", "at"))
    is_people = all(gender_of(list(name.words)) for name in (first, second)) and verb not in Mark.OF_WORKS
    return is_common or first == second or (is_title and not is_people)


@for_phrase(Apposed)
def _apposed(phrase: Apposed, context: Context, body: Body) -> Formula:
    attempt = context.attempt

    def in_passing(term: Term) -> Formula:
        start = len(attempt.referents)
        said = truth(phrase.relative, Context(attempt, gap=term, past=context.past))
        for referent in attempt.referents[start:]:
            referent.role = "aside"
        if attempt.is_conclusion and not free_variables(said):
            attempt.presupposed.append(renamed(said))
        if context.stance == "stated":
            return both(said, body(term))
        if free_variables(said) or attempt.is_conclusion:
            raise Unreadable("", "State what stands between the commas in a sentence of its own.")
        attempt.close(start)
        attempt.projected.append(said)
        return body(term)

    return quantify(phrase.subject, context, in_passing)


@for_phrase(Counting)
def _counting(phrase: Counting[NounPhrase], context: Context, body: Body) -> Formula:
    attempt, nominal = context.attempt, phrase.nominal
    if nominal is None:
        attempt.noted.append(phrase)  # for "them" and "us"
        return count(phrase, context, lambda item, inner: quantify(item, inner, body))
    from tollens.readers.english.meaning.class_counts import is_among_sizes
    from tollens.readers.english.meaning.sizes import so_many
    from tollens.readers.english.meaning.tallies import among_sizes, note_few

    if context.role in ("subject", "there") and is_among_sizes(nominal, context):
        return among_sizes(phrase, nominal, context, body)
    attempt.note_amount("", nominal)
    variable = attempt.variable()

    def counted() -> Formula:
        _introduce(variable, "every", Quantified("each", nominal), context)
        return both(restriction(nominal, context, variable), body(variable))

    one = attempt.closed(counted)
    note_few(phrase, nominal, variable, one, context)
    return so_many(phrase.least, phrase.most, variable, one, attempt.variable)


@for_phrase(Quantified)
def _quantified(phrase: Quantified, context: Context, body: Body) -> Formula:
    determiner, nominal = phrase.determiner, phrase.nominal
    attempt = context.attempt
    if not determiner and isinstance(nominal, Nominal) and context.role != "there":
        verb, words = head_word(context.predicate) if context.predicate else "", " ".join(nominal.words)
        if context.role != "subject" and (verb, nominal.head) in attempt.usage.counted:
            attempt.assume(f"to {verb} {words} is to {verb} any at all, as in the other sentences")
        elif nominal in attempt.usage.articled and context.role == "subject":
            return quantify(Definite("the", nominal), context, body)
        elif nominal.number == "sg" or context.force == "whole":
            return describe("", nominal, context, body)
        elif nominal.head in attempt.usage.wholes:
            attempt.assume(f'"{words}" is one thing, the same wherever it stands')
            return describe("", nominal, context, body)
    raised = raise_from(nominal, is_universal) if isinstance(nominal, Nominal) else None
    if raised and attempt.either("one for each", phrase):  # "a delegate from every city"
        rest = raised.rest
        inner = context._replace(role=raised.role)
        return quantify(
            raised.phrase, inner, lambda term: _quantified(phrase._replace(nominal=rest(term)), context, body)
        )
    if determiner == "only":
        return _nothing_but(phrase, context, body)
    if determiner == "not all":
        return negate(_every(phrase, context, body))
    if determiner == "no":
        return _none(phrase, context, body)
    if (
        determiner == "one"
        and context.role not in ("subject", "owner")
        and isinstance(nominal, Nominal)
        and attempt.either("just one", phrase)
    ):
        return _counting(Counting(1, 1, nominal=nominal), context, body)
    if determiner in ("most", "many"):
        return _most(phrase, context, body)
    if determiner == "several" and attempt.either("several is more than some"):
        return _several(phrase, context, body)
    return (_every if _is_general(phrase, context) else _some)(phrase, context, body)


def _most(phrase: Quantified, context: Context, body: Body) -> Formula:
    """As a premise it says at least "some". What two such shares add up to is left to the gate."""
    attempt = context.attempt
    if context.stance != "stated" or attempt.is_conclusion or context.negated or context.role != "subject":
        raise Unreadable(phrase.determiner, ADVICE[phrase.determiner])
    if phrase.determiner == "most":
        said = " ".join(word for cue in cues_of(context.predicate, "subject") for word in (cue.word, cue.other)).strip()
        nominal = phrase.nominal
        attempt.note_share(f"most that {said}", nominal.items[0] if isinstance(nominal, Junction) else nominal)
    return _some(phrase, context, body)


def _several(phrase: Quantified, context: Context, body: Body) -> Formula:
    """It says at least "some", and to most people at least three. A verdict must hold either way."""
    nominal = phrase.nominal
    if not isinstance(nominal, Nominal):
        raise Unreadable("", 'Tollens does not count "several" or "a few". Write "some" if one is enough.')
    three = context.attempt.aside(lambda: _counting(Counting(3, None, nominal=nominal), context, body))
    return both(_some(phrase, context, body), three)


def _is_general(phrase: Quantified, context: Context) -> bool:
    determiner = phrase.determiner
    if determiner in UNIVERSAL or context.force:
        return determiner in UNIVERSAL or context.force == "every"
    if determiner == "any":
        is_free_choice = modal_of(context.mood) in ("can", "could", "may") and not context.negated
        if modal_of(context.mood).endswith(" not") or not context.downward:
            return True
        return (is_free_choice or context.role.endswith("than")) and context.attempt.either("any is every", phrase)
    return False


def _introduce(variable: Variable, force: Force, phrase: Quantified, context: Context) -> Referent:
    nominal = phrase.nominal
    items = nominal.items if isinstance(nominal, Junction) else (nominal,)
    first, nouns = items[0], [item.head for item in items]
    referent = Referent(variable, force, nouns, first.number, context.role, " ".join(first.words))
    referent.phrase, referent.governor = phrase, head_word(context.predicate) if context.predicate else ""
    context.attempt.referents.append(referent)
    return referent


def _note_class(phrase: Quantified, variable: Variable, members: Formula, context: Context) -> None:
    if members == TOP or context.role == "there" or free_variables(members) != {variable}:
        return
    attempt, some = context.attempt, renamed(exists(variable, members))
    attempt.classes.append(some)
    is_generic = phrase.determiner in ("", "a") and getattr(phrase.nominal, "head", "") not in ("thing", "person")
    if phrase.presupposed or (is_generic and (attempt.is_conclusion or context.stance != "stated")):
        attempt.presupposed.append(some)


def _among_those_counted(phrase: Quantified, members: Formula, variable: Variable, context: Context) -> Formula:
    attempt = context.attempt
    if not phrase.presupposed and not (attempt.is_conclusion and (attempt.known.noted or attempt.noted)):
        return members  # a count leaves a note
    from tollens.readers.english.meaning.tallies import within_whole

    return within_whole(phrase, members, variable, context)


def _every(phrase: Quantified, context: Context, body: Body) -> Formula:
    attempt, nominal = context.attempt, phrase.nominal
    variable = attempt.variable()
    # "Every friend and colleague" may be those who are both.
    is_singular_list = isinstance(nominal, Junction) and nominal.op == "and" and nominal.items[0].number == "sg"
    union = not (is_singular_list and attempt.either("both at once", nominal))

    def members() -> Formula:
        _introduce(variable, "every", phrase, context)
        found = restriction(nominal, context._replace(downward=True), variable, union)
        found = _among_those_counted(phrase, found, variable, context)
        _note_class(phrase, variable, found, context)
        return found

    return forall(variable, attempt.implication(members, lambda: body(variable)))


def _none(phrase: Quantified, context: Context, body: Body) -> Formula:
    if context.role == "subject":
        return _every(phrase, context, lambda term: negate(context.attempt.closed(lambda: body(term))))
    inner = context._replace(downward=True)
    return negate(context.attempt.closed(lambda: _some(phrase, inner, body)))


def _some(phrase: Quantified, context: Context, body: Body) -> Formula:
    attempt, nominal = context.attempt, phrase.nominal
    if isinstance(nominal, Junction) and nominal.op == "and" and phrase.determiner != "no":
        is_one = nominal.items[0].number == "sg" and (
            context.role == "subject" or attempt.either("both at once", nominal)
        )
        if not is_one:  # "some cats and dogs" are some cats and some dogs
            return both(*(_some(phrase._replace(nominal=item), context, body) for item in nominal.items))
    variable = attempt.variable()
    referent = _introduce(variable, "some", phrase, context)
    members = restriction(nominal, context, variable, union=phrase.determiner == "no")
    members = _among_those_counted(phrase, members, variable, context)
    if context.role == "subject" and context.stance != "condition":
        _note_class(phrase._replace(determiner="some"), variable, members, context)
    formula = exists(variable, both(members, _as_named(phrase, variable, context), body(variable)))
    referent.in_scope = False
    return formula


def _as_named(phrase: Quantified, variable: Variable, context: Context) -> Formula:
    """A premise that says outright that Ann has a dog named Rex says which one Rex is."""
    attempt, name = context.attempt, name_given(phrase)
    if name is None or name.words in attempt.usage.namesakes or attempt.is_conclusion:
        return TOP
    is_told = context.stance == "stated" and not context.negated and not context.downward
    if not is_told or modal_of(context.mood) or isinstance(context.subject, Variable):
        return TOP
    return attempt.aside(lambda: quantify(name, context, partial(equal, variable)))


def _nothing_but(phrase: Quantified, context: Context, body: Body) -> Formula:
    """ "Only guests dance": whoever dances is a guest."""
    attempt, nominal = context.attempt, phrase.nominal
    variable = attempt.variable()

    def those_who_do() -> Formula:
        _introduce(variable, "every", phrase, context)
        found = body(variable)
        # Who eats only fish eats something.
        _note_class(
            phrase._replace(presupposed=phrase.presupposed or context.role != "subject"), variable, found, context
        )
        return found

    return forall(variable, attempt.implication(those_who_do, lambda: restriction(nominal, context, variable)))
