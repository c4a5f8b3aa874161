"""Putting a name for the pronoun that opens a claim, where the claims before it leave one candidate.

The English reader weighs what the premises say of each candidate, which would let a claim choose whom it is true of.
"""

import re
from collections.abc import Iterator
from typing import Final

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import Act, Move
from tollens.readers.reasoning.topic import Topic, words_of

_OPENING: Final = r"(?:if )?(?P<pronoun>s?he|it)(?= )"
_GENERAL: Final = r"(?:all|every\w*|each|any\w*|no|no\w+|only|whoever)\b"
_SOMEONE: Final = r"\b(?:some\w*|th(?:is|at) \w+ (?:is|does|has)|there)\b"


def with_subjects_named(moves: list[Move], topic: Topic) -> Iterator[Move]:
    said: list[str | None] = []  # None for what cannot be read
    for move in moves:
        found = pattern(_OPENING).match(move.wording or "")
        if found and (name := _antecedent(found["pronoun"].lower(), found.string, said, topic)):
            start, end = found.span("pronoun")
            move = move._replace(wording=found.string[:start] + name + found.string[end:])
        if move.act is not Act.CONDITIONS and move.may_name:
            said.append(move.wording)
        yield move


def _antecedent(pronoun: str, claim: str, said: list[str | None], topic: Topic) -> str | None:
    if pronoun == "it" and _is_impersonal(claim):
        return None
    for earlier in reversed(said):
        if earlier is None or pattern(_SOMEONE).search(earlier) or pattern(_OPENING).match(earlier):
            return None
        if pronoun == "it" and not pattern(_GENERAL).match(earlier):
            return _thing_in(earlier, topic)
        people = [one for one in topic.individuals_in(earlier, every=True) if _is_person(one)]
        if pronoun != "it" and people:
            return people[0] if len(people) == 1 and gender_of(people[0].split()) in ("", pronoun) else None
    return None


def _thing_in(statement: str, topic: Topic) -> str | None:
    """Its subject, unless that may be a person or its verb has an object."""
    subject = next((one for one in topic.individuals_in(statement, every=True) if _opens(statement, one)), None)
    if subject is None or gender_of(subject.split()) or is_for_people(subject.split()[-1]):
        return None
    rest = words_of(statement[len(subject) :])
    return subject if rest[0] in ("is", "was") or {"a", "an", "the", "its"}.isdisjoint(rest) else None


def _opens(statement: str, name: str) -> bool:
    return bool(re.match(rf"(?i){re.escape(name)} (?!and |or |of )\w", statement))


def _is_person(individual: str) -> bool:
    return not individual.lower().startswith("the ") or is_for_people(individual.split()[-1])


def _is_impersonal(claim: str) -> bool:
    """As in "it rains" and "it is false that"."""
    words = words_of(claim)[:6]
    return not {"that", "to", "who"}.isdisjoint(words) or any(
        lemma in Mark.WEATHER for word in words for lemma in lemmas_of(word)
    )
