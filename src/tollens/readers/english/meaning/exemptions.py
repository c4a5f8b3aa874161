"""A rule with the cases taken out that later sentences exempt from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Final

from tollens.logic.formula import TOP, Formula, Term, Variable, atoms, disjoin, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.excepted import class_of, is_individual
from tollens.readers.english.meaning.context import Context, Qualifies, Unreadable, quantify, truth
from tollens.readers.english.meaning.formulas import both, equal, free_variables
from tollens.readers.english.meaning.nominals import restriction
from tollens.readers.english.meaning.rule_parts import Parts, conjuncts, parts_of_rule, rebound
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.rules.exempting import Exemption, exemption_in, may_exempt
from tollens.readers.english.rules.shapes import BODIES, YOU, pronouns_in, unwrapped
from tollens.readers.english.tree import (
    ClauseTree,
    Definite,
    Junction,
    Name,
    Nominal,
    NounPhrase,
    Pronoun,
    Quantified,
    leaves,
    subtrees,
)

_IN_THE_RULE: Final = 'It is unclear what this is an exception to. Put it in the rule itself, with "unless".'


class _Applied(NamedTuple):
    """Noted by a rule from which an exemption has taken its cases."""

    exemption: Exemption


def with_exemptions(formula: Formula, context: Context) -> Formula:
    """That the opposite holds of the exempt cases is a second reading."""
    attempt = context.attempt
    for trees in attempt.usage.exemptions:
        exemption = exemption_in(attempt.chooser.agree(("exemption", trees), trees))
        if exemption is None:
            continue
        rules = [parts_of_rule(one) for one in conjuncts(formula)]
        try:
            tests = [_is_exempt(exemption, rule, context) for rule in rules]
        except Unreadable:
            continue  # its own sentence is then declined
        if not any(tests):
            continue
        attempt.noted.append(_Applied(exemption))
        if exemption.is_doubtful and attempt.either("no exception to this rule", trees):
            continue
        is_opposite = attempt.either("exceptions are denied", trees)
        made = []
        for rule, test in zip(rules, tests, strict=True):
            made.append(rule._replace(conditions=(*rule.conditions, negate(test) if test else TOP)).joined())
            if test and is_opposite:
                opposite = Parts(rule.variables, (*rule.conditions, test), negate(rule.consequence)).joined()
                made.append(rebound(opposite, attempt.variable, {}))
        formula = both(*made)
        attempt.assume("a rule does not cover the cases that another sentence exempts")
    return formula


def _is_exempt(exemption: Exemption, rule: Parts, context: Context) -> Formula | None:
    """None if the rule ranges over nothing that could be exempt."""
    attempt = context.attempt
    ranged = [one for one in attempt.referents if one.term in rule.variables]
    anyone = [Referent(term, "every", ["person"], "sg", "subject") for term in [attempt.letters.get("you")] if term]
    is_about_you = any(pronouns_in(one) & YOU for one in (exemption.exempt, exemption.condition) if one)
    letters, people = attempt.letters, _fitting(Nominal("person"), anyone + ranged)
    if is_about_you and people and isinstance(people[0].term, Variable):
        attempt.letters = {**letters, "you": people[0].term}

    def test() -> Formula:
        attempt.referents += [
            Referent(one.term, "every", [*one.nouns], one.number, one.role, one.text) for one in ranged
        ]
        inner = context._replace(stance="condition", downward=True)
        phrases = leaves(exemption.exempt) if exemption.exempt else []
        is_one = disjoin([_is_one(one, anyone + ranged, inner) for one in phrases]) if phrases else TOP
        is_named = both(is_one, truth(exemption.condition, inner) if exemption.condition else TOP)
        return negate(is_named) if exemption.is_scope else is_named

    try:
        found = attempt.aside(test)
    except _NoneFits:
        return None
    finally:
        attempt.letters = letters
    is_idle = bool(rule.variables or anyone) and not free_variables(found) and exemption.exempt is not None
    return None if is_idle or found == TOP else found


class _NoneFits(Exception):
    """The rule ranges over nothing of the kind that is exempt."""


def _is_one(phrase: NounPhrase, ranged: Sequence[Referent], context: Context) -> Formula:
    if phrase == Pronoun("you") and "you" in context.attempt.letters:
        return TOP
    kind = class_of(phrase)
    if kind is None and isinstance(phrase, Quantified) and phrase.determiner in ("", "every"):
        kind = phrase.nominal
    nouns = (node for node in subtrees(phrase) if type(node) is Nominal)
    noun = Nominal("person") if isinstance(phrase, Name | Pronoun) else next(nouns, None)
    fitting = _fitting(noun, ranged) if noun else []
    if isinstance(phrase, Name):
        fitting = fitting or list(ranged)
    if len(fitting) != 1 or not (kind or is_individual(phrase)):
        raise _NoneFits
    term: Term = fitting[0].term or ""
    if kind:
        context.attempt.roles += [(Cue(noun.head, "subject"), term)] if noun else []  # for "it is not a motorcycle"
        return restriction(kind, context, term)
    return quantify(phrase, context._replace(role="subject"), partial(equal, term))


def _fitting(noun: Nominal, ranged: Sequence[Referent]) -> list[Referent]:
    same = [one for one in ranged if noun.head in one.nouns]
    alike = [one for one in ranged if _are_people(one.nouns[0]) == _are_people(noun.head)]
    return same or alike


def _are_people(noun: str) -> bool:
    return is_for_people(noun) or noun in BODIES


def beside_exemption(tree: ClauseTree, context: Context) -> ClauseTree | None:
    """What a sentence states besides what the rules have taken from it. Raises Qualifies if they could take nothing."""
    attempt, exemption = context.attempt, exemption_in(tree)
    if attempt.is_conclusion:
        return tree
    if exemption is None:
        if may_exempt(tree) and any(is_so for _, is_so in attempt.look_back(_is_general)):
            raise Qualifies("", _IN_THE_RULE)
        return tree
    if (exemption.reach == "named" or exemption.is_doubtful) and not attempt.usage.exempts:
        return tree

    def is_applied(sense: Sense) -> bool | None:
        return None if _Exempting() in sense.noted else _Applied(exemption) in sense.noted

    def applied() -> Iterator[bool]:
        return (is_so for _, is_so in attempt.look_back(is_applied) if is_so is not None)

    misses_last = exemption.reach == "last" and not next(applied(), False)
    if misses_last and _is_a_plain_fact(exemption, context):
        return tree
    wanted = attempt.usage.exempts if exemption.reach == "named" else min(1, attempt.usage.exempts)
    if misses_last or sum(islice(filter(None, applied()), wanted)) < wanted:
        raise Qualifies("", _IN_THE_RULE)
    attempt.noted.append(_Exempting())
    subjects = (getattr(node, "subject", None) for node in subtrees(exemption.clause))
    if not any(one in (Pronoun("this"), Pronoun("that")) for one in subjects) and not exemption.condition:
        return tree
    if exemption.reach == "named":
        return tree
    whole = unwrapped(tree)
    rest = whole.items[1:] if isinstance(whole, Junction) else ()
    return Junction("and", rest, "both") if rest else None


def _is_general(sense: Sense) -> bool:
    return any(parts_of_rule(one).variables for one in conjuncts(sense.formula))


def _may_be_meant(sense: Sense, context: Context) -> bool:
    """Whether it is a rule that an exemption could be from, unlike one about those who are exempt."""
    predicates = context.attempt.symbols.predicates
    said = (predicates[one.predicate] for one in atoms(sense.formula) if one.predicate in predicates)
    return _is_general(sense) and all(one.word != "exempt" for one in said)


class _Exempting(NamedTuple):
    """Noted by a sentence that has taken cases out of a rule."""

    tag: str = "exempting"


def _is_a_plain_fact(exemption: Exemption, context: Context) -> bool:
    """ "Ann is exempt" is one, in a text whose rules say what holds of those who are exempt."""
    is_rule_itself = exemption.exempt is None or isinstance(getattr(exemption.clause, "subject", None), Definite)
    _, follows_a_rule = next(context.attempt.look_back(lambda sense: _may_be_meant(sense, context)), (0, False))
    if follows_a_rule:
        return False
    return not is_rule_itself and "exempt" in context.attempt.usage.alone | context.attempt.usage.ruled
