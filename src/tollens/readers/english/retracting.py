"""A premise that parses, though it withdraws or narrows the rules around it: "this policy is no longer in force".

"We may amend this policy" and "this handbook is no contract" leave the rules standing, and pass.
"""

from __future__ import annotations

from collections.abc import Container
from typing import Final

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.inflection import regular
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Conditional,
    Name,
    Nominal,
    Quantified,
    Relation,
    Words,
    core,
    subtrees,
)

_RULES: Final = word_set("policy rule guideline guidance regulation term condition provision bylaw")
_TEXTS: Final = _RULES | word_set("page notice document handbook manual section agreement version list information")
_AT_HAND: Final = word_set("this these the our those above")
_STANDING: Final = word_set(
    "force effect effective valid binding current enforce hold apply applicable rely follow mandatory accurate stand"
)
"""What a rule has or is while it stands."""
_FALLEN: Final = word_set(
    """suspend withdraw repeal revoke rescind cancel abolish scrap void expire lapse obsolete outdated defunct draft
    supersede replace waive lift discontinue retire archive ignore disregard hypothetical fictional proposal"""
)
_OTHER: Final = word_set("different other separate special stricter additional further old new previous former")
_EXCEPTIONS: Final = word_set("exception exemption exclusion restriction limitation")
_DENIALS: Final = word_set("not no never without")
_NOT_YET: Final = word_set("may might can could will reserve if when")
_LONGEST_GAP: Final = 3


_SIGNS: Final = frozenset(form for noun in _TEXTS | _EXCEPTIONS for form in (noun, regular(noun, "plural")))


def may_retract(words: Words) -> bool:
    """A quick test, which most sentences fail."""
    return not _SIGNS.isdisjoint(words)


def retracting_word(tree: ClauseTree, words: Words, discussed: Container[str]) -> str:
    """The word by which it may do so, if any. Words that other sentences have `discussed` are about the topic."""
    lemmas = [lemmas_of(word) for word in words]
    for at, word in enumerate(words):
        before = words[max(0, at - _LONGEST_GAP) : at]
        is_new = not any(lemma in discussed for lemma in lemmas[at])
        is_new = is_new and words[max(0, at - 2) : at + 2] != ("with", "the", "exception", "of")
        if is_new and lemmas[at] & _EXCEPTIONS and _DENIALS.isdisjoint(words) and not _is_ones_own(tree, before):
            return word
        is_rules = word not in _RULES or word in ("policy", "guidance")
        if is_new and lemmas[at] & _RULES and is_rules and not _OTHER.isdisjoint(before[-1:]) and "all" not in before:
            return before[-1]
    named = next((at for at in range(len(words)) if _names_text(words, lemmas, at, discussed)), None)
    return "" if named is None or isinstance(tree, Conditional) else _undoing_word(tree, words, lemmas, named)


def _is_ones_own(tree: ClauseTree, before: Words) -> bool:
    """ "A dietary restriction" and "Ann has an exemption" are had by someone."""
    has_someone = isinstance(tree, Conditional) or any(type(node) is Name for node in subtrees(tree))
    is_restricted = isinstance(tree, Clause) and isinstance(tree.subject, Quantified) and _has_clause(tree.subject)
    return has_someone or is_restricted or not word_set("your my his her their has have").isdisjoint(before)


def _has_clause(subject: Quantified) -> bool:
    return isinstance(subject.nominal, Nominal) and bool(subject.nominal.relatives or subject.nominal.complements)


def _names_text(words: Words, lemmas: list[set[str]], at: int, discussed: Container[str]) -> bool:
    determiner = next((word for word in reversed(words[max(0, at - _LONGEST_GAP) : at]) if word in _AT_HAND), "")
    nouns = lemmas[at] & (_TEXTS if determiner in ("this", "these", "above") else _RULES - {"term", "condition"})
    return bool(determiner and nouns) and (
        determiner in ("this", "these") or not any(one in discussed for one in nouns)
    )


def _undoing_word(tree: ClauseTree, words: Words, lemmas: list[set[str]], named: int) -> str:
    is_denied = not _DENIALS.isdisjoint(words)
    for at, word in enumerate(words):
        is_past_it = words[at : at + 3] == ("out", "of", "date") or (word == "away" and "throw" in lemmas[0])
        if is_past_it or (is_denied and lemmas[at] & _STANDING):
            return word
        # "This policy replaces the last one" stands, and "this policy was replaced" does not.
        is_doer = at > named and isinstance(tree, Clause) and _is_active_with_object(tree)
        if lemmas[at] & _FALLEN and not is_denied and not is_doer and _NOT_YET.isdisjoint(words[:at]):
            return word
    return ""


def _is_active_with_object(clause: Clause) -> bool:
    said = core(clause.predicate)
    return isinstance(said, Relation) and said.kind == "verb" and any(not one.role for one in said.complements)
