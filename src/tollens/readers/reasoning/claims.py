"""A clause that is known to be a claim, worded for the English reader."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from tollens.logic.span import Span
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.moves import Act, Cue, Move
from tollens.readers.reasoning.phrases import ARROW, MAKING
from tollens.readers.reasoning.rewording import Rewording
from tollens.readers.reasoning.short_forms import in_full
from tollens.readers.reasoning.spans import outside_brackets, split, trimmed, unquoted, within
from tollens.readers.reasoning.sums import without_working
from tollens.readers.reasoning.topic import Topic

_BEING: Final = r"""
    (?:being|as(?= an? )) (?P<what>[^,]+?)(?:, | (?=(?-i:[A-Z])))(?P<who>s?he|it|they|(?-i:[A-Z]\w+)
      |the \w+) (?P<rest>.+)
"""
_BEING_INSIDE: Final = r"(?P<who>(?:the )?(?-i:[A-Z]\w+)|the \w+), being (?P<what>[^,]+), (?P<rest>.+)"
_SUBJECT_FOR: Final = {"him": "he", "her": "she"}
_INCONSISTENT: Final = r"the premises (?:are (?:inconsistent|contradictory)|contradict each other)"
_BEYOND_THE_READER: Final = r"""
    ^it (?:is|was|must be|has to be) (?:the \w+|(?-i:[A-Z])\w+|her|him)$
    |^if .*, (?:and|which|as) (?:s?he|it|they) (?:is|are|does|do|has|did),
    |\b(?:together|altogether|in total|combined|between them)\b.*\bthey\b
    |\bthey\b.*\b(?:together|altogether|in total|combined)\b
"""
"""It would misread "it must be Ann", take "and he is" for part of a condition, and "they" for one person."""
_LEAVING_OUT: Final = r"""
    \((?:assuming|if|provided)\b
    |\b(?:is|are|do|does|did|has|have|can|may)(?: not|n't)?(?:,|$)|^(?:both|neither|all three)\b(?!.* (?:and|nor) )
"""
"""What such a claim leaves out may be filled in wrongly."""
_SHORTHAND: Final = rf"(not )?([a-z]+)\s*{ARROW}\s*(not )?([a-z]+)"


class Claims:
    def __init__(self, topic: Topic, edges: Edges, rewording: Rewording) -> None:
        self._topic, self._edges, self._rewording = topic, edges, rewording

    def stated(self, span: Span) -> Move:
        """Without the citations inside it. Words in quotation marks may only be mentioned."""
        said = unquoted(span)
        text = said.text
        for aside in reversed(outside_brackets(r"\s[(\[]_*[)\]]", said)):
            if self._edges.cites(trimmed(said.at(aside.start + 2, aside.stop - 1))):
                text = text[: aside.start - said.start] + text[aside.stop - said.start :]
        return self.worded(span, text).cued(Cue.NONE if said == span else Cue.TENTATIVE)

    def worded(self, span: Span, text: str | None) -> Move:
        if text is None or pattern(_BEYOND_THE_READER).search(text):
            return Move(Act.CLAIMS, span)
        cues = Cue.HEDGED if self._rewording.is_counterfactual(text) else Cue.NONE
        cues |= Cue.INFERRED if within("therefore|thus|hence", span) else Cue.NONE
        cues |= Cue.CARRIES_ON if within(r"(?:is|are|must|s?he|it|they) then", span) else Cue.NONE
        cues |= Cue.INSISTS if within("in fact|actually|really", span) else Cue.NONE
        if pattern(_INCONSISTENT).fullmatch(text):
            return Move(Act.CLAIMS, span, "⊥")
        cues |= Cue.TENTATIVE if pattern(_LEAVING_OUT).search(text) else Cue.NONE
        text, sums = without_working(" ".join(text.split()))
        if being := pattern(_BEING).fullmatch(text) or pattern(_BEING_INSIDE).fullmatch(text):
            text = f"{being['who']} {'are' if being['who'] == 'they' else 'is'} {being['what']} and {being['rest']}"
        elif making := pattern(MAKING).fullmatch(text):
            text = f"{_SUBJECT_FOR.get(making['who'], making['who'])} is {making['what']}"
        text = pattern(r" and that (?=s?he |it |the |(?-i:[A-Z]))").sub(", and ", text)
        return Move(Act.CLAIMS, span, in_full(self._rewording.plain(text), self._topic), cues=cues, sums=sums)

    def formula(self, span: Span) -> Move:
        """ "P → Q → R" is as likely to be a chain of two conditionals, which says more."""
        parts = split(span, rf"(?<!<){ARROW}")
        if len(parts) < 3 or outside_brackets(r"[∀∃]|\bforall\b", span):
            return Move(Act.CLAIMS, span, span.text)
        links = pairwise(part.text for part in parts)
        return Move(Act.CLAIMS, span, " & ".join(f"(({one}) -> ({other}))" for one, other in links), cues=Cue.TENTATIVE)

    def shorthand(self, span: Span) -> Move | None:
        """ "wug → striped", of two classes that the premises name."""
        found = pattern(_SHORTHAND).fullmatch(span.text)
        if found is None or not (self._topic.has(found[2]) and self._topic.has(found[4])):
            return None
        first, second = self._predicate(found[1], found[2]), self._predicate(found[3], found[4])
        return Move(Act.CLAIMS, span, f"everything that is {first} is {second}", cues=Cue.TENTATIVE)

    def _predicate(self, denial: str | None, word: str) -> str:
        is_noun = any(self._topic.says(f"{determiner} {word}") for determiner in ("a", "an", "every", "no"))
        return f"{denial or ''}{'a ' * is_noun}{word}"
