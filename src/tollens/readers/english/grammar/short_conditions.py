"""Conditions with no subject or verb of their own: "if unopened", "unless signed by a parent"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.constituents import FORM, Built, Phrase
from tollens.readers.english.grammar.complements import embedded
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    ConditionKind,
    Definite,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    cores,
    head_word,
    leaves,
    subtrees,
)

_OF_THE_DEED: Final = word_set(
    "necessary need require applicable appropriate possible request ask available desire agree"
)
"""In "if necessary" and "unless required", it is the deed that is so, and not the subject."""

words("if_need_be", "if|where|when|as necessary|needed|required|applicable|appropriate|possible|requested|asked")
words("if_need_be", "if|when in doubt")
add("adjunct", "<=if_need_be>", lambda hedge: Complement("adverb", " ".join(hedge.words).lower()), UNUSUAL)

words("short_if", "if", "if")
words("short_if", "only if", "only if")
words("short_if", "unless", "unless")
add("short_state", "<participial> / <adjective> <adjuncts>", lambda *parts: _state(*parts))
add("short_state", "not <participial>", Not)


def _state(first: PredicateTree | str, rest: tuple[Complement, ...] = ()) -> PredicateTree:
    return Relation("adjective", first, rest) if isinstance(first, str) else first


@rule("part", "<chain> ,? <short_if> <short_state>", UNUSUAL)
def _of_the_subject(whole: ClauseTree, kind: ConditionKind, state: PredicateTree) -> Conditional | None:
    """ "Dogs are allowed only if leashed", "Ann sings and Bo dances if asked"."""
    word, main = head_word(state), leaves(whole)[-1]
    if main is whole and kind != "only if":
        return None  # "if" and "unless" after one clause have a rule in `suppositions`
    if not isinstance(main, Clause) or word in _OF_THE_DEED or word in Mark.OF_STATEMENTS or _is_active(state):
        return None
    if any(isinstance(node, Name | Definite | Quantified | Pronoun) for node in subtrees(main.predicate)):
        return None
    again = _again(main.subject)
    return None if again is None else Conditional(kind, whole, Clause(again, state))


def _is_active(state: PredicateTree) -> bool:
    return any(isinstance(said, Relation) and said.kind == "verb" for said in cores(state))


def _again(subject: NounPhrase) -> NounPhrase | None:
    match subject:
        case Name() | Definite() | Pronoun():
            return subject
        case Quantified("" | "a" | "all" | "every" | "each" | "any", Nominal(head)):
            return Pronoun("they" if verb_forms(subject) == FORM["pl"] or is_for_people(head) else "it")
    return None


@rule("adjuncts", "if <=short_state>", UNLIKELY)
def _of_something(state: Phrase[PredicateTree]) -> Built[tuple[Complement]] | None:
    """ "You can return goods if unopened" keeps its condition inside the predicate."""
    return None if head_word(state.tree) in Mark.OF_STATEMENTS else Built((embedded("if", state),))
