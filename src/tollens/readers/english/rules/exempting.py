"""Sentences that take cases out of a rule: "this does not apply to students", "members are exempt from the fee"."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.rules.shapes import is_rule, main_clauses, unwrapped
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    Definite,
    Embedded,
    Junction,
    Marked,
    Node,
    Nominal,
    Not,
    NounPhrase,
    Pronoun,
    Quantified,
    Relation,
    markers,
    subtrees,
)

_ONE_RULE: Final = word_set(
    "ban condition deadline limit limitation obligation prohibition provision requirement restriction rule"
)
_ALL_RULES: Final = word_set("agreement bylaw code guidance guideline policy regulation term")
_EXEMPT: Final = (("adjective", "exempt"), ("passive", "exempt"), ("passive", "except"), ("passive", "excuse"))

Reach = Literal["last", "all", "named"]
"""The rule just before, every rule, or those that have its words."""


class Exemption(NamedTuple):
    exempt: NounPhrase | None
    """None in "this does not apply if ..."."""
    condition: ClauseTree | None
    reach: Reach
    words: frozenset[str]
    """Of the rules that it names."""
    clause: ClauseTree
    """The part of its sentence that says so."""


def exemption_in(tree: ClauseTree) -> Exemption | None:
    tree = unwrapped(tree)
    if isinstance(tree, Junction) and tree.op == "and":
        return exemption_in(tree.items[0])
    clause, condition = tree, None
    if isinstance(tree, Conditional) and tree.kind in ("if", "when", "unless"):
        clause, condition = unwrapped(tree.main), Not(tree.condition) if tree.kind == "unless" else tree.condition
    if not isinstance(clause, Clause):
        return None
    said = clause.predicate
    while isinstance(said, Marked) and said.marker in ("preferred", "will"):
        said = said.body
    match said:
        case Relation(kind, word, () | (Complement("from"),) as source) if (kind, word) in _EXEMPT:
            if word == "excuse" and not source:
                return None
            return Exemption(clause.subject, condition, *_reach(source[0].value if source else Pronoun("this")), tree)
        case Not(Relation("verb", "apply", rest) | Marked("will", Relation("verb", "apply", rest))) | Marked(
            "shall not", Relation("verb", "apply", rest)
        ):
            reach, words = _reach(clause.subject)
            match rest:
                case () if condition and isinstance(clause.subject, Definite | Pronoun):
                    is_someone = isinstance(clause.subject, Pronoun) and reach == "named"
                    return None if is_someone else Exemption(None, condition, reach, words, tree)
                case (Complement("to", phrase),) if not isinstance(phrase, str | Embedded | None):
                    return Exemption(phrase, condition, reach, words, tree) if words or reach != "named" else None
    return None


def _reach(source: object) -> tuple[Reach, frozenset[str]]:
    match source:
        case Pronoun("this" | "that") | Definite("the", Nominal("above" | "foregoing")):
            return "last", frozenset()
        case Definite(determiner, Nominal(head, number, modifiers, (), ())):
            is_pointed_at = determiner != "the" or not modifiers
            if head in _ALL_RULES and is_pointed_at:
                return "all", frozenset()
            if head in _ONE_RULE and is_pointed_at:
                return "all" if number == "pl" else "last", frozenset()
            if head in _ONE_RULE:  # "the helmet rule"
                return "named", frozenset(one.lemma or one.text for one in modifiers)
    return "named", _words_in(source) if isinstance(source, Definite | Quantified | Embedded) else frozenset()


def _words_in(tree: Node) -> frozenset[str]:
    nodes = list(subtrees(tree))
    nouns = [node for node in nodes if type(node) is Nominal]
    modifiers = (one.lemma or one.text for noun in nouns for one in noun.modifiers)
    return frozenset(
        {*(node.word for node in nodes if type(node) is Relation), *(one.head for one in nouns), *modifiers}
    )


def exempted(premises: Sequence[Sequence[ClauseTree]]) -> Iterator[tuple[int, int]]:
    """Each rule that a sentence takes cases out of, with that sentence. Each premise comes as its parses."""
    found = [exemption_in(trees[0]) if trees else None for trees in premises]
    rules = [at for at, trees in enumerate(premises) if trees and not found[at] and is_rule(trees[0])]
    for at, exemption in enumerate(found):
        if exemption is None:
            continue
        if exemption.reach == "last":
            last = max((one for one in range(at) if not found[one]), default=None)
            yield from [(last, at)] if last is not None else []
        else:
            is_all = exemption.reach == "all"
            yield from ((one, at) for one in rules if is_all or _imposes(premises[one][0], exemption.words))


def _imposes(rule: ClauseTree, words: frozenset[str]) -> bool:
    """Whether a rule lays on someone what these words name."""
    imposed = (one.predicate for one in main_clauses(rule) if {"not", "need not"}.isdisjoint(markers(one.predicate)))
    return bool(words) and any(words <= said and "waive" not in said for said in map(_words_in, imposed))
