"""Conditionals, and how far the noun phrases in one half reach into the other."""

from __future__ import annotations

from itertools import islice

from tollens.logic.formula import IFF, IMPLIES, Formula, Term, Variable, connect, negate, operands
from tollens.readers.english.cues import cues_of
from tollens.readers.english.discourse import Referent
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.context import Context, Unreadable, for_clause, quantify, truth
from tollens.readers.english.meaning.folding import has_modal
from tollens.readers.english.meaning.formulas import free_variables, implies, renamed
from tollens.readers.english.meaning.generics import is_each_portion
from tollens.readers.english.meaning.moods import indicative
from tollens.readers.english.meaning.scope import raise_complement
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.rules.shapes import owner_of, pronouns_in
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Conditional,
    Definite,
    Junction,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
    Resolved,
    core,
    determiner_of,
    head_word,
    is_unrestricted,
    markers,
    subtrees,
)

_SINGULAR = (Pronoun("it"), Pronoun("he"), Pronoun("she"))
_SPEAKERS = ("i", "me", "my", "we", "us", "our", "you", "your")


@for_clause(Conditional)
def _conditional(clause: Conditional, context: Context) -> Formula:
    if isinstance(clause.condition, Recalled) and clause.condition.is_denied and not _halves_before(context):
        from tollens.readers.english.meaning.otherwise import otherwise

        return otherwise(clause.main, context)
    clause = _going_on_in_general(indicative(clause, context), context)
    main, condition = clause.main, clause.condition
    if clause.kind == "when" and _is_past(condition):
        if context.stance != "stated" or context.attempt.is_conclusion:
            raise Unreadable("when", 'Of the past, "when" says that both things happened. Write "if" or "and".')
        if not context.attempt.either("when is whenever", clause):
            return truth(Junction("and", (condition, main) if clause.fronted else (main, condition)), context)
    first = condition.items[0] if isinstance(condition, Junction) else condition
    if (
        isinstance(first, Clause)
        and first.subject == Pronoun("you")
        and head_word(first.predicate) in Mark.WISH
        and not any(type(node) is Pronoun and node.word.startswith("you") for node in subtrees(main))
    ):
        raise Unreadable("if", "This may be an offer and no condition. State what holds, and when.")
    if generic := _about_any(clause, context):
        return _halves(generic, context)
    if not clause.fronted and isinstance(main, Clause) and (formula := _under_belonging(clause, main, context)):
        return formula
    is_pronoun_first = isinstance(first, Clause) and isinstance(first.subject, Pronoun)
    if isinstance(main, Clause) and (is_pronoun_first or not clause.fronted):
        if isinstance(main.subject, Quantified) and _may_refer_back(condition):
            if clause.fronted and isinstance(first, Clause) and _goes_back(first, context):
                return _halves(clause, context)
            if formula := _under_subject(clause, main.subject, main.predicate, context):
                return formula
        elif not clause.fronted and _may_refer_back(condition) and (formula := _under_object(clause, main, context)):
            return formula
        elif clause.fronted and isinstance(main.subject, Name | Definite):
            # "If it is damaged, the parcel is returned."
            as_subject = context._replace(role="subject")
            return quantify(main.subject, as_subject, lambda term: _about(clause, term, main.predicate, context))
    return _halves(clause, context)


@for_clause(Recalled)
def _recalled(clause: Recalled, context: Context) -> Formula:
    """ "Otherwise" denies the condition just before it, and "if so" takes up either half of that conditional."""
    attempt, halves = context.attempt, _halves_before(context)
    if not halves:
        raise Unreadable("", "Repeat the condition that is left out.")
    if not clause.is_denied:
        return attempt.pick(halves[::-1])
    from tollens.readers.english.meaning.otherwise import failed_conditions

    return negate(halves[0]) if attempt.halves else failed_conditions(attempt)


def _halves_before(context: Context) -> tuple[Formula, ...]:
    attempt = context.attempt
    return attempt.halves or next(attempt.look_back(lambda sense: sense.halves), (0, ()))[1]


def _going_on_in_general(clause: Conditional, context: Context) -> Conditional:
    """After "if a kiln cracks, it cools", "if it cools, ..." is about any kiln, if none is named."""
    condition, attempt = clause.condition, context.attempt
    if not isinstance(condition, Clause) or condition.subject not in _SINGULAR or not clause.fronted:
        return clause
    from tollens.readers.english.meaning.antecedents import fits

    sentences = [attempt.referents, *(found for _, found in islice(attempt.look_back(lambda one: one.referents), 8))]
    subjects = [one for found in sentences for one in found if one.role == "subject"]
    fitting = [one for one in subjects if fits(str(getattr(condition.subject, "word", "")), one, context)]
    if not fitting or any(one.reachable or not one.mentioned for one in fitting) or attempt.is_conclusion:
        return clause
    match fitting[0].phrase:
        case Quantified("a" | "any" | "each" | "every", Nominal() as nominal):
            attempt.assume(f"a rule about any {nominal.head} goes on in the next one")
            return clause._replace(condition=condition._replace(subject=Quantified("a", nominal)))
    return clause


def _goes_back(condition: Clause, context: Context) -> bool:
    """Whether "it" in "if it merges, a vote is held" is something from before, and not the vote."""
    pronoun = getattr(condition.subject, "word", "")
    if pronoun not in ("it", "he", "she", "they"):
        return False
    from tollens.readers.english.meaning.antecedents import antecedents

    found = antecedents(pronoun, context._replace(role="subject", predicate=condition.predicate, stance="condition"))
    if not found or not found.candidates:
        return False
    return found.is_cued or found.is_carried_on or context.attempt.either("the pronoun goes back", condition)


def _is_past(condition: ClauseTree) -> bool:
    return any(type(node) is Clause and "past" in markers(node.predicate) for node in subtrees(condition))


def _about_any(clause: Conditional, context: Context) -> Conditional | None:
    """In a text about monitors, "if the monitor is new, ..." may be about any of them."""
    attempt, condition = context.attempt, clause.condition
    if not isinstance(condition, Clause) or not clause.fronted:
        return None
    subject = condition.subject
    if not isinstance(subject, Definite) or subject.determiner != "the" or subject not in attempt.usage.generic:
        return None
    is_plain = subject.nominal.number == "sg" and is_unrestricted(subject.nominal)
    if is_plain and not attempt.is_conclusion and attempt.either("about any", subject):
        return clause._replace(condition=Clause(Quantified("a", subject.nominal), condition.predicate))
    return None


def _may_refer_back(condition: ClauseTree) -> bool:
    return any(
        type(node) is Definite or (type(node) is Pronoun and node.word not in _SPEAKERS) for node in subtrees(condition)
    )


def _about(clause: Conditional, term: Term, predicate: PredicateTree, context: Context) -> Formula:
    return _halves(clause._replace(main=Clause(Resolved(term), predicate)), context)


def _about_each(clause: Conditional, term: Term, predicate: PredicateTree, context: Context) -> Formula:
    """ "A tenant may keep a dog if it is small" is about each dog too."""
    main = Clause(Resolved(term), predicate)
    is_allowed = not clause.fronted and has_modal(markers(predicate)) and _is_someone(main.subject, context)
    return (is_allowed and _under_object(clause._replace(main=main), main, context)) or _about(
        clause, term, predicate, context
    )


def _is_someone(subject: NounPhrase, context: Context) -> bool:
    """Whether it is a variable for people, which "it" cannot stand for."""
    attempt = context.attempt
    term = subject.term if isinstance(subject, Resolved) else attempt.letters.get(getattr(subject, "words", ("",))[0])
    return isinstance(term, Variable) and any(
        one.term == term and is_for_people(one.nouns[0]) for one in attempt.referents
    )


def _is_about_its_object(start: int, referents: list[Referent]) -> bool:
    return any(one.mentioned and one.force == "every" and one.role == "subject" for one in referents[start + 1 :])


def _under_subject(clause: Conditional, subject: Quantified, said: PredicateTree, context: Context) -> Formula | None:
    """ "A member can vote unless she is suspended" is about each member. None if the condition is about no member."""
    attempt, determiner, nominal = context.attempt, subject.determiner, subject.nominal
    if determiner in ("only", "not all"):
        return None
    is_anyone = determiner == "some" and isinstance(nominal, Nominal) and nominal.head in ("person", "thing")
    if determiner in ("a", "", "any", "no", "all", "every") or (is_anyone and getattr(nominal, "number", "") == "sg"):
        is_stuff = determiner == "" and isinstance(nominal, Nominal) and nominal.number == "sg"
        is_stuff = is_stuff and not is_each_portion(subject, said, context)
        if is_stuff or (determiner == "" and isinstance(nominal, Nominal) and nominal.head in attempt.usage.wholes):
            return None
        subject = subject._replace(determiner="each")
    start, classes = len(attempt.referents), len(attempt.classes)
    inner = context.embedded()
    formula = quantify(
        subject,
        context._replace(role="subject"),
        lambda term: _about_each(clause, term, Not(said) if determiner == "no" else said, inner),
    )
    if attempt.referents[start].mentioned or _is_about_its_object(start, attempt.referents):
        return formula
    del attempt.referents[start:], attempt.classes[classes:]
    return None


def _under_object(clause: Conditional, main: Clause, context: Context) -> Formula | None:
    """ "We refund an order only if it is sealed" is about each order. None if the condition is about no order."""
    attempt = context.attempt
    raised = raise_complement(main.predicate, lambda phrase: determiner_of(phrase) in ("a", "any", "", "each"))
    if raised is None or not isinstance(raised.phrase, Quantified) or not isinstance(raised.phrase.nominal, Nominal):
        return None
    nominal, rest, said = raised.phrase.nominal, raised.rest, core(main.predicate)
    wanted = ("they", "them", "their") if nominal.number == "pl" else ("it", "its")
    pronouns = [node for node in subtrees(clause.condition) if type(node) is Pronoun and node.word in wanted]
    is_speaker = isinstance(main.subject, Pronoun) and main.subject.word in _SPEAKERS
    is_speaker |= (
        isinstance(main.subject, Resolved | Name) and nominal.number == "sg" and _is_someone(main.subject, context)
    )
    is_stuff = not raised.phrase.determiner and nominal.number == "sg"
    is_repeated = any(  # "may keep a dog only if the dog is small"
        type(node) is Definite and node.nominal.head == nominal.head and is_unrestricted(node.nominal)
        for node in subtrees(clause.condition)
    )
    if not (pronouns or is_repeated) or is_stuff or not isinstance(said, Relation):
        return None
    is_clear = is_repeated or (is_speaker and (nominal.number == "pl" or not _is_about_the_weather(clause.condition)))
    if not is_clear and not _is_told_of(nominal, clause.condition, context):
        return None
    start, classes, inner = len(attempt.referents), len(attempt.classes), context.embedded()
    formula = quantify(
        Quantified("each", nominal),
        context._replace(role="subject"),
        lambda term: _halves(clause._replace(main=Clause(main.subject, rest(term))), inner),
    )
    if attempt.referents[start].mentioned:
        return formula
    del attempt.referents[start:], attempt.classes[classes:]
    return None


def _under_belonging(clause: Conditional, main: Clause, context: Context) -> Formula | None:
    """ "We refund your order if it is late" is about each order of anyone's. None if the condition is about none."""
    attempt = context.attempt

    def is_yours(phrase: object) -> bool:
        return isinstance(phrase, Definite) and owner_of(phrase.nominal) == Pronoun("your")

    if "you" not in attempt.letters or pronouns_in(clause.condition).isdisjoint(("it", "its", "they", "them", "their")):
        return None
    raised = None if is_yours(main.subject) else raise_complement(main.predicate, is_yours)
    phrase = raised.phrase if raised else main.subject
    if not is_yours(phrase) or not isinstance(phrase, Definite):
        return None

    def about(term: Term) -> Formula:
        said = Clause(main.subject, raised.rest(term)) if raised else Clause(Resolved(term), main.predicate)
        return _halves(clause._replace(main=said), context.embedded())

    start, classes = len(attempt.referents), len(attempt.classes)
    formula = quantify(Quantified("each", phrase.nominal), context._replace(role="subject"), about)
    if attempt.referents[start].mentioned:
        attempt.known.dependent.add(phrase.nominal.head)
        return formula
    del attempt.referents[start:], attempt.classes[classes:]
    return None


def _is_told_of(nominal: Nominal, condition: ClauseTree, context: Context) -> bool:
    """Whether other sentences say the condition's words of such a thing, and so not of the subject."""
    usage = context.attempt.usage
    cues = [cue for one in subtrees(condition) if type(one) is Clause for cue in cues_of(one.predicate, "subject")]
    names = {name for cue in cues for found in (usage.subjects, usage.asked_subjects) for name in found.get(cue, ())}
    return nominal.head in names


def _is_about_the_weather(condition: ClauseTree) -> bool:
    return isinstance(condition, Clause) and any(
        head_word(condition.predicate) in mark for mark in (Mark.WEATHER, Mark.AMBIENT)
    )


def _halves(clause: Conditional, context: Context) -> Formula:
    formula = _joined(clause, context)
    is_plain = formula[-1] == IMPLIES and clause.kind in ("if", "when") and not free_variables(formula)
    context.attempt.halves = tuple(map(renamed, operands(formula))) if is_plain and context.stance == "stated" else ()
    return formula


def _joined(clause: Conditional, context: Context) -> Formula:
    attempt = context.attempt
    is_reversed = clause.kind == "only if"
    supposing = context._replace(stance="condition", downward=not is_reversed)
    following = context._replace(stance="embedded", downward=False)
    antecedent, consequent = (clause.main, clause.condition) if is_reversed else (clause.condition, clause.main)

    def first() -> Formula:
        if clause.kind == "unless":
            return negate(attempt.closed(lambda: truth(antecedent, supposing)))
        return truth(antecedent, supposing)

    def second() -> Formula:
        return truth(consequent, following)

    if clause.kind == "iff":
        halves = [attempt.closed(half) for half in ((first, second) if clause.fronted else (second, first))]
        return connect(IFF, *halves)
    if clause.fronted != is_reversed:
        return attempt.implication(first, second)
    consequence = attempt.closed(second)
    return implies(attempt.closed(first), consequence)
