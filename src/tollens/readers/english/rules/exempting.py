"""Sentences that take cases out of a rule: "this does not apply to students", "members are exempt from the fee"."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import Final, Literal

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.rules.shapes import is_rule, main_clauses, unwrapped
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    Contents,
    Core,
    Definite,
    Embedded,
    Junction,
    Node,
    Nominal,
    Not,
    NounPhrase,
    Only,
    Pronoun,
    Quantified,
    Relation,
    core,
    determiner_of,
    markers,
    subtrees,
)

_ONE_RULE: Final = word_set(
    "ban condition deadline limit limitation obligation prohibition provision requirement restriction rule"
)
_ALL_RULES: Final = word_set("agreement bylaw code guidance guideline policy regulation term")
_OFFERS: Final = word_set("allowance benefit charge deal discount entitlement fee guarantee offer promotion right")
"""After "this", these stand for the rule before."""
_EXEMPT: Final = word_set("except exclude excuse exempt")
_REACHING: Final = word_set("apply cover extend include")
_WORDS: Final = _EXEMPT | _REACHING | word_set("bind exception subject waive")
"""An exemption says one of these."""
_PREPOSITIONS: Final = ("", "to", "for")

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
    is_scope: bool = False
    """Whether it is all other cases that are exempt, as in "this applies only to members"."""
    is_doubtful: bool = False
    """Whether it may be a plain fact, as "this policy does not cover floods" may."""


def may_have_exemption(parse: Contents) -> bool:
    """False only where neither `exemption_in` nor `may_exempt` finds anything."""
    return not _WORDS.isdisjoint(parse.strings)


def exemption_in(tree: ClauseTree) -> Exemption | None:
    tree = unwrapped(tree)
    if isinstance(tree, Junction) and tree.op == "and":
        return exemption_in(tree.items[0])
    clause = unwrapped(tree.main) if isinstance(tree, Conditional) else tree
    if not isinstance(clause, Clause) or isinstance(clause.predicate, Junction):
        return None
    signs, said = markers(clause.predicate), core(clause.predicate)
    is_denied = any(sign.endswith("not") for sign in signs)
    if not set(signs) <= {"not", "preferred", "will", "shall", "shall not", "only"}:
        return None
    found = _of_the_exempt(clause.subject, said, is_denied, tree) or _of_the_rule(clause.subject, said, signs, tree)
    if found is None or not isinstance(tree, Conditional):
        return found if found and found.exempt else None
    if (tree.kind in ("only if", "iff")) != found.is_scope:
        return found._replace(condition=tree.condition) if tree.kind == "iff" else None
    return found._replace(condition=Not(tree.condition) if tree.kind == "unless" else tree.condition)


def _of_the_exempt(subject: NounPhrase, said: Core, is_denied: bool, tree: ClauseTree) -> Exemption | None:
    """ "Students are exempt from the fee", "interns are not subject to this rule"."""
    match said, is_denied:
        case Relation("adjective" | "passive", word, () | (Complement("from"),) as source), False if word in _EXEMPT:
            reach, words = _reach(source[0].value if source else Pronoun("this"))
            is_doubtful = word in ("exclude", "excuse") and (reach == "named" or not source)
            return Exemption(subject, None, reach, words, tree, is_doubtful=is_doubtful)
        case Nominal("exception", _, (), () | (Complement("to"),) as source), False:
            return Exemption(subject, None, *_reach(source[0].value if source else Pronoun("this")), tree)
        case Relation(_, "subject" | "bind" | "cover" as word, (Complement("to" | "by", source),)), True:
            reach, words = _reach(source)
            return (
                Exemption(subject, None, reach, words, tree, is_doubtful=word == "cover") if reach != "named" else None
            )
    return None


def _of_the_rule(subject: NounPhrase, said: Core, signs: list[str], tree: ClauseTree) -> Exemption | None:
    """ "This does not apply to students", "the fee is waived for members", "this rule applies only to staff"."""
    if not isinstance(said, Relation) or len(said.complements) > 1:
        return None
    role, phrase = next(((one.role, one.value) for one in said.complements), ("", None))
    reach, words = _reach(subject)
    if role not in _PREPOSITIONS or isinstance(phrase, str | Embedded) or (reach == "named" and not words):
        return None
    if phrase is None and not isinstance(subject, Definite | Pronoun):
        return None
    is_denied = any(sign.endswith("not") for sign in signs)
    if (said.kind, said.word) == ("passive", "waive") and not is_denied:
        return Exemption(phrase, None, reach, words, tree)
    if (said.word, is_denied) == ("apply", False) and reach != "named":
        if isinstance(phrase, Quantified) and (phrase.determiner == "only" or "only" in signs):
            return Exemption(phrase._replace(determiner="each"), None, reach, words, tree, is_scope=True)
        return Exemption(None, None, reach, words, tree, is_scope=True) if phrase is None else None
    is_left_out = said.word in _REACHING if is_denied else said.word == "exclude"
    if said.kind != "verb" or not is_left_out or (said.word != "apply" and reach == "named"):
        return None
    return Exemption(phrase, None, reach, words, tree, is_doubtful=said.word != "apply")


def may_exempt(tree: ClauseTree) -> bool:
    """Whether it speaks of an exception to a rule, in whatever way: "this rule does not apply on Sundays"."""
    for clause in main_clauses(tree):
        said, signs = core(clause.predicate), markers(clause.predicate)
        phrases = [clause.subject, *(one.value for one in getattr(said, "complements", ()))]
        if any(getattr(getattr(one, "nominal", None), "head", "") == "exception" for one in phrases):
            return not any(determiner_of(one) == "no" for one in phrases) and "not" not in signs and _is_noted(said)
        if _reach(clause.subject)[0] != "named" and isinstance(said, Relation):
            is_limited = any(sign.endswith("not") or sign == "only" for sign in signs)
            is_limited |= any(determiner_of(one) == "only" or type(one) is Only for one in phrases)
            if said.word == "waive" or (said.word == "apply" and is_limited):
                return True
    return False


def _is_noted(said: Core) -> bool:
    """Unlike the exceptions that a program throws."""
    return not isinstance(said, Relation) or said.word in ("", "allow", "apply", "exist", "grant", "include", "make")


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
            if head in _OFFERS and determiner != "the":
                return "last", frozenset()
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


def exempted(premises: Sequence[Sequence[Contents]], instanced: Container[str]) -> Iterator[tuple[int, int]]:
    """Each rule that a sentence takes cases out of, with that sentence. Each premise comes as its parses."""
    found = [exemption_in(one[0].tree) if one and may_have_exemption(one[0]) else None for one in premises]
    if not any(found):
        return
    rules = [at for at, parses in enumerate(premises) if parses and not found[at] and is_rule(parses[0].tree)]
    for at, exemption in enumerate(found):
        if exemption is None or (
            exemption.is_doubtful and not any(one in instanced for one in names_in(exemption.exempt))
        ):
            continue
        if exemption.reach == "last":
            last = next((one for one in reversed(range(at)) if not found[one]), None)
            yield from [(last, at)] if last is not None else []
        else:
            is_all = exemption.reach == "all"
            yield from ((one, at) for one in rules if is_all or _imposes(premises[one][0].tree, exemption.words))


def _imposes(rule: ClauseTree, words: frozenset[str]) -> bool:
    """Whether a rule lays on someone what these words name."""
    imposed = (one.predicate for one in main_clauses(rule) if {"not", "need not"}.isdisjoint(markers(one.predicate)))
    return bool(words) and any(words <= said and "waive" not in said for said in map(_words_in, imposed))
