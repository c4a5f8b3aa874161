"""A rule with its heading worked in: under "Late orders", "orders ship free" is "late orders ship free"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.parsing import NEAR, Wording, parse, words_of
from tollens.readers.english.tree import (
    GAP,
    Clause,
    ClauseTree,
    Conditional,
    Definite,
    Junction,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    There,
    cores,
    leaves,
    replaced,
    subtrees,
)
from tollens.readers.layout.sections import ANY_THING
from tollens.readers.layout.titles import Sort, Title, has_head, names_people

_GENERAL: Final = ("", "a", "any", "all", "every", "each", "no")
_ANY_PERSON: Final = ("person", "people", "individual", "staff", "employee", "worker", "customer", "visitor", "user")
_STATUSES: Final = ("eligible", "ineligible", "entitled", "entitle", "exempt", "cover", "responsible", "liable")
_MOST_PARSES: Final = 3


class Restriction(NamedTuple):
    """One reading of a heading."""

    condition: ClauseTree | None = None
    kind: Nominal | None = None
    is_sure: bool = False
    is_for_people: bool = False
    is_list: bool = False
    """Whether no fact of the case can stand under it, as where it leads in a list or another heading follows."""
    is_just_before: bool = False
    has_like: bool = False
    """Whether a heading beside it has the same noun."""


@lru_cache(maxsize=1_000)
def restrictions_of(title: Title, limits: Limits) -> tuple[Restriction, ...]:
    """Nothing where the heading is no class or condition, or the grammar does not read it."""
    words = _in_running_case(title.words)
    if title.sort is Sort.CONDITION:
        rules = [one for one in _trees(f"Bo sings if {words}", limits) if isinstance(one, Conditional)]
        found = [Restriction(condition=one.condition, is_sure=title.is_sure) for one in rules]
    elif title.sort is Sort.CLASS:
        subjects = [one.subject for one in _trees(f"{words} must sing", limits) if isinstance(one, Clause)]
        kinds = [one.nominal for one in subjects if isinstance(one, Quantified) and one.determiner in _GENERAL[:-1]]
        found = [
            Restriction(None, one, title.is_sure, names_people(title)) for one in kinds if isinstance(one, Nominal)
        ]
        is_its_class = all(one.kind and (one.kind.implicit or has_head(title, one.kind.head)) for one in found)
        found = found if len(found) == len(subjects) and is_its_class else []
    else:
        found = []
    return tuple(dict.fromkeys(found)) if len(found) <= _MOST_PARSES else ()


def _in_running_case(words: str) -> str:
    """A heading in title case or in capitals has no names that could be told from its other words."""
    is_cased = all(word[0].isupper() for word in words.split() if len(word) > 4 and word[0].isalpha())
    if words.isupper():
        return words.lower()
    written = words.split()
    lowered = [
        word.lower() if word[1:2].islower() and (is_cased or not at) else word for at, word in enumerate(written)
    ]
    return " ".join(lowered)


def _trees(sentence: str, limits: Limits) -> list[ClauseTree]:
    span = Span.whole(sentence)
    try:
        tokens = words_of(span, limits)
        wording = Wording(tuple(token.text for token in tokens), False, (), limits.parser_work, limits.readings)
        return [one.tree for one in parse(span, tokens, wording, limits).cheapest if one.cost <= NEAR]
    except Refusal:
        return []


def restricted(rule: ClauseTree, restriction: Restriction) -> list[ClauseTree]:
    """Each way to read it. None where the rule has no place for the restriction."""
    condition, kind, is_sure, is_people, is_list, is_just_before, has_like = restriction
    if kind is not None:
        if pointing := _with_kind_named(rule, kind, is_just_before):
            return [pointing]
        if found := _with_kind(rule, kind, is_sure, is_people):
            return found
        is_named = any(type(node) is Nominal and node.head == kind.head for node in subtrees(rule))
        if (
            is_named
            or not (is_people or (is_sure and not _is_of_many(rule)))
            or (is_people and not speaks_of_you(rule))
        ):
            return []
        # "For orders over $100", "shipping is free" holds where the case has such an order.
        condition = Clause(Pronoun("you"), _singular(kind)) if is_people else There(Quantified("a", _singular(kind)))
        is_sure = is_sure and (
            is_people or bool(kind.complements or kind.relatives) or has_like
        )  # "Late claims" may be a topic
    assert condition is not None
    if speaks_of_you(condition) and not speaks_of_you(rule) and _is_of_many(rule):
        return []
    if rule == condition or (isinstance(rule, Clause) and rule._replace(predicate=Not(rule.predicate)) == condition):
        return [rule]
    if isinstance(condition, Clause) and rule == condition._replace(predicate=Not(condition.predicate)):
        return [rule]
    is_fact = isinstance(rule, Clause) and not (is_list or _is_worded_as_rule(rule))
    return [_on_condition(rule, condition), *([] if is_sure and not is_fact else [rule])]


def speaks_of_you(tree: ClauseTree) -> bool:
    return any(type(node) is Pronoun and node.word.startswith("you") for node in subtrees(tree))


def _is_of_many(rule: ClauseTree) -> bool:
    """Whether it may be applied to others than the one whose case it is."""
    subjects = (node.subject for node in subtrees(rule) if type(node) is Clause)
    is_plural = any(
        isinstance(one, Quantified) and (one.determiner not in ("", "a") or getattr(one.nominal, "number", "") != "sg")
        for one in subjects
    )
    return is_plural or (isinstance(rule, Conditional) and not speaks_of_you(rule))


def _is_worded_as_rule(clause: Clause) -> bool:
    """ "You are 16" may be a fact that follows the section, unlike "you pay half" and "you may enter"."""
    has_modal = any(getattr(node, "marker", "") not in ("", "past", "perfect") for node in subtrees(clause.predicate))
    is_deed = all(
        isinstance(one, Relation) and one.kind == "verb" and one.word != "have" for one in cores(clause.predicate)
    )
    is_status = any(isinstance(one, Relation) and one.word in _STATUSES for one in cores(clause.predicate))
    return has_modal or is_status or (is_deed and clause.subject in (Pronoun("you"), Pronoun("we")))


def _on_condition(rule: ClauseTree, condition: ClauseTree) -> Conditional:
    """One condition, where the rule has its own, so that a later "otherwise" is about that one."""
    if isinstance(rule, Conditional) and rule.kind in ("if", "when"):
        return rule._replace(condition=Junction("and", (condition, rule.condition), "both"))
    return Conditional("if", rule, condition, fronted=True)


def _with_kind_named(rule: ClauseTree, kind: Nominal, is_just_before: bool) -> ClauseTree | None:
    """ "These orders", "the order", and "they" straight after the heading, stand for any of its class."""
    main = rule.main if isinstance(rule, Conditional) and not rule.fronted else rule
    match main:
        case Clause(Definite(_, Nominal(head, number, (), (), ())), predicate) if head == kind.head:
            members = _singular(kind) if number == "sg" else kind
        case Clause(Pronoun("they"), predicate) if is_just_before:
            members = kind
        case _:
            return None
    each = Clause(Quantified("each", members), predicate)
    return rule._replace(main=each) if isinstance(rule, Conditional) else each


def _with_kind(rule: ClauseTree, kind: Nominal, is_sure: bool, is_people: bool) -> list[ClauseTree]:
    ranged = list(dict.fromkeys(_ranged_over(rule)))
    same = [one for one in ranged if isinstance(one.nominal, Nominal) and one.nominal.head == kind.head]
    wider = [one for one in ranged if isinstance(one.nominal, Nominal) and _is_wider(one.nominal, kind, is_people)]
    if len(found := same or wider) != 1:
        return []
    phrase, nominal = found[0], found[0].nominal
    assert isinstance(nominal, Nominal)
    is_bare = not (nominal.modifiers or nominal.complements or nominal.relatives)
    if same:  # "employees who drive" become "part-time employees who drive"
        narrowed = nominal._replace(
            modifiers=(*kind.modifiers, *(one for one in nominal.modifiers if one not in kind.modifiers)),
            complements=(*nominal.complements, *(one for one in kind.complements if one not in nominal.complements)),
            relatives=(*nominal.relatives, *(one for one in kind.relatives if one not in nominal.relatives)),
            words=kind.words if is_bare else (*kind.words, "that", "are", *nominal.words),
        )
        if narrowed._replace(words=()) == nominal._replace(words=()):
            return [rule]
    if is_bare:
        narrowed = _singular(kind) if nominal.number == "sg" else kind._replace(number="pl")
    elif not same or (nominal.modifiers and kind.modifiers):
        is_one = Clause(GAP, _singular(kind))
        words = (*nominal.words, "that", "are", *kind.words)
        narrowed = nominal._replace(relatives=(*nominal.relatives, is_one), words=words)
    # "All employees" and "full-time employees" may be meant to reach beyond a section on part-time employees.
    may_reach_out = not (same and is_sure) or phrase.determiner in ("all", "every") or bool(nominal.modifiers)
    return [replaced(rule, {phrase: phrase._replace(nominal=narrowed)}), *([rule] if may_reach_out else [])]


def _singular(kind: Nominal) -> Nominal:
    words = (kind.head if kind.head in lemmas_of(word.lower()) else word for word in kind.words)
    return kind._replace(number="sg", words=tuple(words))


def _is_wider(nominal: Nominal, kind: Nominal, is_people: bool) -> bool:
    if nominal.head in (_ANY_PERSON if is_people else ANY_THING):
        return True
    return is_for_people(nominal.head) == is_people and is_kind_of(kind.head, nominal.head)


def _ranged_over(rule: ClauseTree) -> Iterator[Quantified]:
    """The phrases for whatever a rule holds of, where to narrow them is to say less."""
    clauses = [rule]
    if isinstance(rule, Conditional):
        clauses = [rule.main] if rule.kind == "only if" else [*leaves(rule.condition), rule.main]
        clauses = [rule.main] if rule.kind in ("iff", "unless") else clauses
    for clause in clauses:
        if not isinstance(clause, Clause):
            continue
        if isinstance(clause.subject, Quantified) and clause.subject.determiner in _GENERAL:
            yield clause.subject
        objects = (
            one.value for said in cores(clause.predicate) if isinstance(said, Relation) for one in said.complements
        )
        for phrase in objects:
            is_plural = isinstance(phrase, Quantified) and getattr(phrase.nominal, "number", "") == "pl"
            if isinstance(phrase, Quantified) and phrase.determiner in _GENERAL[(0 if is_plural else 2) : -1]:
                yield phrase
