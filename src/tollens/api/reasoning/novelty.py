"""Whether a claim that the premises leave open says something new, or may say what they do in other words.

A writer who has the premises before them paraphrases far more freely than the gate before `unknown` allows for.
"""

from collections.abc import Iterator
from typing import Final

from tollens.evidence.terms import names_in
from tollens.evidence.wording import is_english
from tollens.logic.formula import Formula, atoms
from tollens.logic.problem import Problem
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import DENYING, STANDING, TALK

_ANYONE: Final = frozenset({"person", "thing"})


def doubt_about_words(problem: Problem) -> Refusal | None:
    """None where it has only the symbols of the premises, or adds a plain new name or property to them."""
    if not is_english(problem.say):
        return None
    topic = Topic(premise.span.plain for premise in problem.premises)
    doubted = next(_doubtful_words(problem.conclusion.span.plain, topic), None)
    doubted = doubted or next(_doubtful_symbols(problem, topic), None)
    message = f'The premises do not speak of "{doubted}", which may be something of theirs in other words.'
    return Refusal(Reason.WORD_MEANING, message) if doubted else None


def _doubtful_words(claim: str, topic: Topic) -> Iterator[str]:
    is_anchored = any(topic.has(word) or word in ("he", "she", "they") for word in words_of(claim))
    for word in topic.new_words(claim):
        is_definite = pattern(r"\b(?:the|these|those|both|either)(?: two| three| other)? (\w+)").findall(claim.lower())
        is_talk = has_any([word], TALK | STANDING | DENYING | {"distractor"}) or len(word) == 1
        if (is_talk or not is_anchored or word in is_definite) and not has_any([word], _ANYONE):
            yield word


def _doubtful_symbols(problem: Problem, topic: Topic) -> Iterator[str]:
    """A new relation, as "lacks" is for "does not have", or a known word in a shorter phrase."""
    known = {symbol for premise in problem.premises for _, formula in premise.cases for symbol in _symbols(formula)}
    phrases = [set(name.split("_")) for name, _ in known]
    stems = {(frozenset(content_stems(name.replace("_", " "))), places) for name, places in known}
    stems -= {one for one in stems if not one[0]}
    for name, places in _symbols(problem.conclusion.cases[0].formula):
        words = [word for word in name.split("_") if not word.isdigit()]  # a second sense is numbered
        is_other_tense = (frozenset(content_stems(" ".join(words))), places) in stems  # which the gate has weighed
        if (
            (name, places) in known
            or is_other_tense
            or name in _ANYONE
            or (words[0] != "the" and any(one < set(words) for one in phrases))
        ):
            continue
        if places > 1 or any(map(topic.has, words)) or not topic.new_words(" ".join(words)):
            yield " ".join(words)


def _symbols(formula: Formula) -> list[tuple[str, int]]:
    """Each name, with its number of places if it is a predicate."""
    places = {atom.predicate: len(atom.terms) for atom in atoms(formula)}
    return [(name, places.get(name, 0)) for name in dict.fromkeys(names_in(formula))]
