""" "Otherwise", "all other guests" and "both requirements", after rules about each one of a kind."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice, takewhile
from typing import Final

from tollens.logic.formula import TOP, Formula, Term, Variable, atoms, disjoin, forall, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue, cues_of, names_in
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.meaning.context import Attempt, Body, Context, Unreadable, truth
from tollens.readers.english.meaning.formulas import both, for_some, free_variables, implies
from tollens.readers.english.meaning.rule_parts import Parts, conjuncts, parts_of_rule, rebound
from tollens.readers.english.nouns import PERSON_NOUNS, is_for_people
from tollens.readers.english.rules.shapes import YOU, main_clauses, pronouns_in, with_main_clauses
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Name,
    Nominal,
    PredicateTree,
    Quantified,
    Relation,
    Resolved,
    head_word,
)

_FURTHEST: Final = 40
_REPEAT_IT: Final = "Repeat the condition that is left out."
_REQUIREMENTS: Final = ("requirement", "condition", "criterion", "criteria")


class AboutAnyone(NamedTuple):
    """Noted by a rule about "you"."""

    variable: Variable


class Requirement(NamedTuple):
    """Noted by a rule that says what is needed for something."""

    tag: str = "requirement"


class Necessary(NamedTuple):
    """Noted by a sentence with "only", whose condition is the consequence of its formula."""

    tag: str = "necessary"


class _Rule(NamedTuple):
    """A rule about each one of a kind."""

    parts: Parts
    variable: Variable
    nouns: tuple[str, ...]
    number: str
    is_about_you: bool
    decided: frozenset[Cue]
    """What it says of them."""
    is_requirement: bool
    is_necessary: bool

    def said_of(self, term: Term, formula: Formula, attempt: Attempt) -> Formula:
        others = [one for one in self.parts.variables if one != self.variable and one in free_variables(formula)]
        return rebound(for_some(others, formula), attempt.variable, {self.variable: term})


def _rules_in(sense: Sense, attempt: Attempt) -> tuple[_Rule, ...]:
    """Each way of taking a sentence as such a rule, one for each thing that it ranges over."""
    anyone = {one.variable for one in sense.noted if type(one) is AboutAnyone}
    general = [one for one in map(parts_of_rule, conjuncts(sense.formula)) if one.variables and one.conditions]
    if any(type(one) is _Remainder for one in sense.noted):
        return ()
    found = []
    for parts in general:
        decided = _matters(parts.consequence, attempt)
        for variable in parts.variables:
            referent = next((one for one in sense.referents if one.term == variable), None)
            if referent or variable in anyone:
                nouns, number = (tuple(referent.nouns), referent.number) if referent else (("person",), "sg")
                sort = (Requirement() in sense.noted, Necessary() in sense.noted)
                found.append(_Rule(parts, variable, nouns, number, variable in anyone, decided, *sort))
    return tuple(found)


class _Remainder(NamedTuple):
    """Noted by a sentence that covers the cases left, and so ends a run of rules."""

    tag: str = "remainder"


def _matters(consequence: Formula, attempt: Attempt) -> frozenset[Cue]:
    """What a rule decides: each verb or adjective with the noun of its object, however that is analysed."""
    symbols = attempt.symbols
    said = [
        (one, symbols.predicates[one.predicate]) for one in atoms(consequence) if one.predicate in symbols.predicates
    ]
    objects = {term for one, _ in said for term in one.terms[1:]}
    nouns = {one.terms[0]: it.word for one, it in said if it.kind == "noun" and one.terms[0] in objects}
    found = set()
    for one, predicate in (pair for pair in said if pair[0].terms[0] not in nouns or pair[1].kind != "noun"):
        slot, others = next(iter(predicate.slots), None), one.terms[1:]
        if slot and slot.filler:
            noun = next(iter(names_in(symbols.fillers.get(slot.filler))), slot.filler.split()[-1])
        elif others and (individual := symbols.individuals.get(str(others[0]))):
            noun = individual.head or individual.text.split()[-1].lower()
        else:
            noun = nouns.get(others[0], "") if others else ""
        found.add(Cue(predicate.word, "subject", noun))
    return frozenset(found)


def _run(attempt: Attempt, fits: Callable[[_Rule], bool], said: PredicateTree | None) -> list[_Rule]:
    """The rules before whose conditions are to fail. Those next to them that decide something else may count too."""

    def fitting(sense: Sense) -> tuple[_Rule, ...]:
        return tuple({one.parts: one for one in reversed(_rules_in(sense, attempt)) if fits(one)}.values())

    last = next(attempt.look_back(fitting), (0, ()))[1]
    decided = frozenset(one for rule in last for one in rule.decided)
    own, word = set(cues_of(said, "subject")), head_word(said) if said else ""
    own |= {cue._replace(other="") for cue in own}  # its object may be the very thing that the rule is about
    # "All others do" repeats the last rule's words, and "all others pay" goes with "are exempt".
    is_one_matter = not word or bool(own & decided) or any(one.word in ("exempt", "free") for one in decided)

    def is_alike(rule: _Rule) -> bool:
        return bool(rule.decided & decided) or (not is_one_matter and any(one.word == word for one in rule.decided))

    def alike(sense: Sense) -> tuple[_Rule, ...] | None:
        return None if _Remainder() in sense.noted else tuple(filter(is_alike, fitting(sense)))

    earlier = (rules for _, rules in islice(attempt.look_back(alike), _FURTHEST if last else 0))
    found = [rule for rules in takewhile(lambda one: one is not None, earlier) for rule in rules or ()]
    adjoining = takewhile(bool, (rules for _, rules in islice(attempt.look_back(fitting), _FURTHEST)))
    unlike = [] if is_one_matter else [rule for rules in adjoining for rule in rules if not is_alike(rule)]
    return found + (unlike if unlike and attempt.either("else reaches further back", word) else [])


def _split(rule: _Rule, attempt: Attempt) -> tuple[Formula, Formula]:
    """Whom a rule is about, and its condition."""
    *outer, inner = rule.parts.conditions
    if outer:
        return both(*outer), inner

    def is_noun(formula: Formula) -> bool:
        said = [
            attempt.symbols.predicates.get(one.predicate) for one in atoms(formula) if one.terms == (rule.variable,)
        ]
        return len(formula) == 1 and any(one and one.kind == "noun" and one.word == rule.nouns[0] for one in said)

    parts = conjuncts(inner)
    return both(*parts[:1] * is_noun(parts[0])), both(*parts[is_noun(parts[0]) :])


def _condition(rule: _Rule, attempt: Attempt) -> Formula:
    """After "only members swim", the others may be those who are no members, or those who do not swim."""
    if rule.is_necessary and attempt.either("the others lack what is needed", rule.nouns):
        return rule.parts.consequence
    return both(*rule.parts.conditions)


def otherwise(main: ClauseTree, context: Context) -> Formula:
    """What "otherwise" says after a rule about each one of a kind: it holds of those that fail the condition."""
    attempt = context.attempt
    clause = next(iter(main_clauses(main)), None)
    head = getattr(getattr(clause and clause.subject, "nominal", None), "head", "")
    last = next(attempt.look_back(lambda sense: _rules_in(sense, attempt)), (0, ()))[1]
    if not last:
        raise Unreadable("", _REPEAT_IT)
    has_you = bool(pronouns_in(main) & YOU)
    first = next((one for one in last if (one.is_about_you if has_you else one.nouns[0] == head)), last[0])
    if len(first.parts.variables) > 1 and free_variables(first.parts.consequence) != {first.variable}:
        return _of_several(first, main, context)
    rules = _run(
        attempt,
        lambda one: (one.nouns[0], one.is_about_you) == (first.nouns[0], first.is_about_you),
        clause.predicate if clause else None,
    )
    rules = [one for one in rules if _split(one, attempt)[1] != TOP]
    if not rules or (has_you and not first.is_about_you):
        raise Unreadable("", _REPEAT_IT)
    variable = attempt.variable()
    kind = first.said_of(variable, _split(first, attempt)[0], attempt)
    known = set(conjuncts(kind))
    tests = (conjuncts(one.said_of(variable, _condition(one, attempt), attempt)) for one in reversed(rules))
    fail = [negate(both(*(part for part in test if part not in known))) for test in tests]
    said = _of(main, {variable: first}, context)
    if variable not in free_variables(said) and not first.is_about_you:
        raise Unreadable("", _REPEAT_IT)
    return forall(variable, implies(both(kind, *fail), said))


def _of_several(rule: _Rule, main: ClauseTree, context: Context) -> Formula:
    """ "You can return an item if it is sealed. Otherwise, you cannot return it"."""
    attempt = context.attempt
    last = next(attempt.look_back(lambda sense: _rules_in(sense, attempt)))[1]
    earlier = [rules for _, rules in islice(attempt.look_back(lambda sense: _rules_in(sense, attempt)), 1, 2)]
    if (
        rule.is_necessary
        or len(rule.parts.conditions) < 2
        or any(one.decided & rule.decided for rules in earlier for one in rules)
    ):
        raise Unreadable("", _REPEAT_IT)
    fresh: dict[Term, Term] = {one: attempt.variable() for one in rule.parts.variables}
    variables = tuple(one for one in fresh.values() if isinstance(one, Variable))
    *outer, inner = (rebound(one, attempt.variable, fresh) for one in rule.parts.conditions)
    said = _of(main, {fresh[one.variable]: one for one in last if one.parts == rule.parts}, context)
    if not free_variables(said) >= set(variables[1:]):
        raise Unreadable("", _REPEAT_IT)
    return Parts(variables, (*outer, negate(inner)), said).joined()


def _of(main: ClauseTree, about: dict[Term, _Rule], context: Context) -> Formula:
    """What a clause says of the things that the rule before it ranges over."""
    attempt, start, letters = context.attempt, len(context.attempt.referents), context.attempt.letters
    nouns = {rule.nouns[0]: term for term, rule in about.items() if not rule.is_about_you}
    for term, rule in about.items():
        if rule.is_about_you and isinstance(term, Variable):
            attempt.letters = {"you": term}
        else:
            attempt.referents.append(Referent(term, "every", [*rule.nouns], rule.number, "subject", rule.nouns[0]))

    def taken_up(clause: Clause) -> Clause:
        match clause.subject:
            case Quantified("" | "a", Nominal(head, _, (), (), ())) if head in nouns:
                return clause._replace(subject=Resolved(nouns[head]))
            case Name((title,)) if title.lower() in nouns:  # "Tenant"
                return clause._replace(subject=Resolved(nouns[title.lower()]))
        return clause

    said = attempt.closed(lambda: truth(with_main_clauses(main, taken_up), context.embedded()))
    attempt.close(start)
    attempt.letters = letters
    attempt.noted.append(_Remainder())
    return said


def covered(noun: str, context: Context) -> Body | None:
    """Tells whether the rules just before "all other guests" cover something. None if there are no such rules."""
    attempt = context.attempt

    def fits(rule: _Rule) -> bool:
        return is_for_people(rule.nouns[0]) == is_for_people(noun)

    rules = _run(attempt, fits, context.predicate)
    if not rules or any(_covers_all(one, noun, attempt) or one.is_requirement for one in rules):
        return None
    decided = {one for rule in rules for one in rule.decided}

    def names_some(sense: Sense) -> bool:
        is_alike = bool(_matters(sense.formula, attempt) & decided)
        return is_alike and not _rules_in(sense, attempt) and _Remainder() not in sense.noted

    if any(is_so for _, is_so in attempt.look_back(names_some)):
        return None

    def conditions(rule: _Rule) -> Formula:
        kind, _ = _split(rule, attempt)
        # After "students pay less if they book", "all other guests" may be those who are no students.
        is_open = len(rule.parts.conditions) > 1 and not _is_bare(kind, noun, attempt)
        return kind if is_open and attempt.either("the others are of another kind", noun) else _condition(rule, attempt)

    tests = [(rule, conditions(rule)) for rule in reversed(rules)]
    attempt.noted.append(_Remainder())
    return lambda term: disjoin(rule.said_of(term, test, attempt) for rule, test in tests)


def _is_bare(formula: Formula, noun: str, attempt: Attempt) -> bool:
    said = [attempt.symbols.predicates.get(one.predicate) for one in atoms(formula)]
    return all(one and one.word in (noun, *PERSON_NOUNS) and not one.modifiers and not one.slots for one in said)


def _covers_all(rule: _Rule, noun: str, attempt: Attempt) -> bool:
    return _is_bare(both(*rule.parts.conditions), noun, attempt)


def requirements_met(said: Relation, context: Context, term: Term) -> Formula | None:
    """ "Meets both requirements", after "to pass, you need ...". None for any other object, or with no such rule."""
    match said:
        case Relation("verb", _, (Complement("", phrase),)) if _points_back(phrase):
            attempt = context.attempt
            _, rules = next(attempt.look_back(lambda sense: _rules_in(sense, attempt)), (0, ()))
            needed = [one for one in rules if one.is_requirement and len(one.parts.variables) == 1]
            earlier = islice(attempt.look_back(lambda sense: Requirement() in sense.noted), 1, 2)
            if len(needed) == 1 and not context.mood and not any(is_so for _, is_so in earlier):
                attempt.assume("the requirements are those of the sentence before")
                return needed[0].said_of(term, needed[0].parts.consequence, attempt)
    return None


def _points_back(phrase: object) -> bool:
    match phrase:
        case Quantified("each" | "all", Nominal(head, "pl", (), (), ()), True):
            return head in _REQUIREMENTS
        case Definite("this" | "that" | "these" | "those", Nominal(head, _, (), (), ())):
            return head in _REQUIREMENTS
    return False


def failed_conditions(attempt: Attempt) -> Formula:
    """What "otherwise" supposes after conditionals about particular things: that none of their conditions holds."""
    run = list(takewhile(bool, (halves for _, halves in islice(attempt.look_back(lambda one: one.halves), _FURTHEST))))
    subjects = [{one.terms[0] for one in atoms(consequence)} for _, consequence in run]
    # Only those whose consequences are about one thing can be cases of one rule.
    cases = [condition for at, (condition, _) in enumerate(run) if not at or subjects[at] & subjects[0]]
    is_chain = any(consequence == run[0][0] for _, consequence in run[1:])
    is_one_matter = len({frozenset(one.predicate for one in atoms(consequence)) for _, consequence in run}) == 1
    if (
        len(cases) > 1
        and not is_one_matter
        and (is_chain or attempt.either("otherwise is about the last condition", run[0]))
    ):
        cases = cases[:1]
    return both(*map(negate, reversed(cases)))
