"""Putting a name for the pronoun that opens a claim, where the claims before it leave one candidate.

The English reader weighs what the premises say of each candidate, which would let a claim choose whom it is true of.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import Act, Cue, Move
from tollens.readers.reasoning.phrases import COMPARING
from tollens.readers.reasoning.sums import as_sum, last_amount
from tollens.readers.reasoning.topic import Topic, words_of

_OPENING: Final = r"(?:if (?=s?he ))?(?P<pronoun>s?he|it|they)(?= )"
_POINTING: Final = r"(?:if )?(?:s?he|it|they|this|that|these|those|such|hers?|his|its|theirs?) "
_GENERAL: Final = r"(?:all|every\w*|each|any\w*|no|no\w+|only|whoever)\b"
_ECHOING: Final = r"""
    (?:(?:so|(?P<denial>neither|nor)) (?:does|do|did|is|are|was|has|can)
      |(?P<same>the same (?:goes|holds|is true|applies) (?:for|of|to))) (?P<who>.+)
"""
_SOMEONE: Final = r"\b(?:some\w*|th(?:is|at) \w+ (?:is|does|has)|there|arbitrary)\b"


def with_subjects_named(moves: list[Move], topic: Topic) -> Iterator[Move]:
    said: list[str | None] = []  # None for what cannot be read
    claims_in = Counter(move.place.sentence for move in moves if move.is_checked)
    for move in moves:
        found = pattern(_OPENING).match(move.wording or "")
        if found and (name := _antecedent(found["pronoun"].lower(), found.string, said, topic)):
            start, end = found.span("pronoun")
            move = move._replace(wording=found.string[:start] + name + found.string[end:])
        elif move.act is Act.SUPPOSES and move.span.text in ("not", "otherwise") and said and said[-1]:
            move = move._replace(wording=f"it is not the case that ({said[-1]})")
        elif formula := _comparison(move.wording or "", said[-1] if said else None):
            move = move._replace(wording=None, sums=(formula,))
        elif pattern(_POINTING).match(move.wording or "") and not _is_impersonal(move.wording or ""):
            move = move.cued(Cue.POINTS)
        elif move.act is Act.CLAIMS and said and said[-1] and (echo := _echo(move.wording or "", said[-1], topic)):
            move = move._replace(wording=echo if claims_in[move.place.sentence - 1] == 1 else None)
        if move.act is not Act.CONDITIONS and move.may_name:
            said.append(move.wording)
        yield move


def _comparison(claim: str, earlier: str | None) -> str | None:
    """ "Which is over 20 kg", after "it weighs 26 kg"."""
    found, amount = pattern(COMPARING).match(claim), earlier and last_amount(earlier)
    return as_sum(amount + " " + claim[found.end() :].removeprefix("'s")) if found and amount else None


def _echo(claim: str, earlier: str, topic: Topic) -> str | None:
    """ "So does Bo" is the claim before it, with another subject."""
    found = pattern(_ECHOING).fullmatch(claim)
    subject = _subject_of(earlier, topic)
    if not (found and subject and topic.is_individual(found["who"])):
        return None
    rest = earlier[len(subject) :]
    is_denial = bool(pattern(r"\b(?:not|no|never|cannot)\b|n't").search(rest))
    is_fitting = found["same"] or is_denial == bool(found["denial"])
    return found["who"] + rest if is_fitting and not pattern(r"\b(?:and|or|his|her|its|if)\b").search(rest) else None


def _subject_of(statement: str, topic: Topic) -> str | None:
    return next((one for one in topic.individuals_in(statement) if _opens(statement, one)), None)


def _antecedent(pronoun: str, claim: str, said: list[str | None], topic: Topic) -> str | None:
    if pronoun == "it" and _is_impersonal(claim):
        return None
    for earlier in reversed(said):
        if earlier is None or pattern(_SOMEONE).search(earlier) or pattern(_POINTING).match(earlier):
            return None
        if pronoun == "they":
            subject = _subject_of(earlier, topic)
            return subject if subject and subject.lower().startswith("the ") and subject.endswith("s") else None
        if pronoun == "it" and not pattern(_GENERAL).match(earlier):
            return _thing_in(earlier, topic)
        people = [one for one in topic.individuals_in(earlier) if _is_person(one)]
        if pronoun != "it" and people:
            return people[0] if len(people) == 1 and gender_of(people[0].split()) in ("", pronoun) else None
    return None


def _thing_in(statement: str, topic: Topic) -> str | None:
    """Its subject, unless that may be a person or its verb has an object."""
    subject = _subject_of(statement, topic)
    if (
        subject is None
        or (statement.endswith(" can wait") and _is_person(subject))
        or gender_of(subject.split())
        or is_for_people(subject.split()[-1])
    ):
        return None
    rest = words_of(statement[len(subject) :])
    return subject if rest[0] in ("is", "was") or {"a", "an", "the", "its"}.isdisjoint(rest) else None


def _opens(statement: str, name: str) -> bool:
    return bool(re.match(rf"(?i){re.escape(name)} (?!and |or |of )\w", statement))


def _is_person(individual: str) -> bool:
    is_name = individual.istitle() and not re.search(r"['’]s |\d|\b[A-Z]$", individual)
    return is_name or is_for_people(individual.split()[-1])


def _is_impersonal(claim: str) -> bool:
    """As in "it rains" and "it is false that"."""
    words = words_of(claim)[:6]
    return not {"that", "to", "who"}.isdisjoint(words[1:]) or any(
        lemma in Mark.WEATHER for word in words if word not in NEVER_CONTENT for lemma in lemmas_of(word)
    )
