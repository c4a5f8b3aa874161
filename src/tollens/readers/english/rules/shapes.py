"""Telling a rule from a fact by its tree, and finding its parts."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.modality import is_bare, modals_in
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.tree import (
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Conditional,
    Definite,
    Excepting,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Pronoun,
    Quantified,
    cores,
    head_word,
    markers,
    subtrees,
)

YOU: Final = word_set("you your yourself")
ASKER: Final = word_set("i me my myself")
PARTIES: Final = word_set(
    """applicant attendee author beneficiary borrower buyer candidate cardholder child claimant client competitor
    consumer contractor contributor customer driver employee employer entrant guest hirer holder homeowner individual
    landlord learner lessee licensee member owner parent participant passenger patient patron person player
    policyholder purchaser recipient renter resident rider runner seller student subscriber supplier taxpayer tenant
    trainee traveler traveller user vendor visitor volunteer worker"""
)
"""Rules are made for many of these. "The captain must sign" is as likely about one."""
DECIDING: Final = word_set(
    """accept admit allow approve authorize authorise ban bill block cancel charge compensate confiscate cover credit
    decline delete deny disqualify escalate evict
    exchange exclude expel fine fund honor honour insure invoice
    penalise penalize permit process prohibit refund refuse reimburse reject remove renew repair replace revoke
    subsidize subsidise suspend terminate tow void waive"""
)
"""Whoever makes the rules does these to each case of a kind. Who "sells books" does not sell each."""
_RULING: Final = word_set("need eligible ineligible entitle liable responsible qualify")
"""These state a duty or a right with no modal."""
_ISSUING: Final = word_set("airline bank contract gym hotel law lease library policy regulation rule shop store")
BODIES: Final = ("staff", "crew", "faculty", "personnel", "clergy")
"""These also serve as the plural of "member of ..."."""
_GENERAL: Final = ("all", "every", "each", "any", "no", "only")


def unwrapped(tree: ClauseTree) -> ClauseTree:
    while isinstance(tree, Closed) or (isinstance(tree, Marked) and tree.marker == "preferred"):
        tree = tree.body
    return tree


def main_clauses(tree: ClauseTree) -> list[Clause]:
    """Those that a sentence states, outright or on a condition."""
    match unwrapped(tree):
        case Clause() as clause:
            return [clause]
        case Conditional(_, body) | Binding(body=body):
            return main_clauses(body)
        case Junction("and", items):
            return [clause for item in items for clause in main_clauses(item)]
    return []


def with_main_clauses(tree: ClauseTree, change: Callable[[Clause], ClauseTree]) -> ClauseTree:
    match tree:
        case Clause():
            return change(tree)
        case Conditional():
            main = with_main_clauses(tree.main, change)
            return tree if main is tree.main else tree._replace(main=main)
        case Closed() | Binding() | Marked("preferred"):
            return tree._replace(body=with_main_clauses(tree.body, change))
        case Junction("and", items):
            return tree._replace(items=tuple(with_main_clauses(item, change) for item in items))
    return tree


def is_conditional(tree: ClauseTree) -> bool:
    tree = unwrapped(tree)
    if isinstance(tree, Binding):
        return is_conditional(tree.body)
    return any(map(is_conditional, tree.items)) if isinstance(tree, Junction) else isinstance(tree, Conditional)


def has_duty(clause: Clause) -> bool:
    """Whether it says what someone must or may do, needs, or has a right to."""
    if is_bare(clause.predicate):
        return head_word(clause.predicate) in _RULING
    if "past" in markers(clause.predicate):
        return False
    is_ruling = any(head_word(said) in _RULING for said in cores(clause.predicate))
    return is_ruling or any(wording not in ("would", "could", "might") for _, wording in modals_in(clause.predicate))


def is_general(phrase: object) -> bool:
    """Whether a subject speaks of each one of a kind."""
    match phrase:
        case Excepting():
            return True
        case Quantified(determiner, nominal):
            return determiner in _GENERAL or (not determiner and getattr(nominal, "number", "pl") == "pl")
    return False


def is_rule(tree: ClauseTree) -> bool:
    return is_conditional(tree) or any(has_duty(one) or is_general(one.subject) for one in main_clauses(tree))


def is_particular(phrase: object) -> bool:
    return isinstance(phrase, (Name, Definite, Pronoun))


def pronouns_in(tree: Node) -> set[str]:
    return {node.word.removesuffix(" own") for node in subtrees(tree) if type(node) is Pronoun}


def owner_of(nominal: Nominal) -> object | None:
    """Ann, in "Ann's car"."""
    return nominal.complements[0].value if nominal.complements and nominal.complements[0].role == "'s" else None


def is_issuer(phrase: object) -> bool:
    """Whether it is whoever makes the rules, or the rules themselves."""
    noun = phrase.nominal.head if isinstance(phrase, Definite) else ""
    return phrase == Pronoun("we") or noun in _ISSUING or is_kind_of(noun, "organization")
