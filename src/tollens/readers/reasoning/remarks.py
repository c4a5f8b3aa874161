"""What claims nothing about the matter: asides, titles, and the frame before a claim."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.layout.clauses import is_auxiliary, looks_like_clause
from tollens.readers.layout.remarks import free_words
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.appeals import BOTH_WAYS
from tollens.readers.reasoning.moves import Act, Move
from tollens.readers.reasoning.plans import SLIPS_IN, is_plan
from tollens.readers.reasoning.spans import opening, whole, within
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import (
    CONCLUDING,
    DENYING,
    LAWS,
    PEOPLE,
    REFERENCE,
    REVERSING,
    SOURCES,
    STANDING,
    TELLING,
)

_SOME_PREMISE: Final = rf"""(?:{REFERENCE}|(?:the|that|this)(?: \w+)?
    \s+(?:premise|fact|rule|information|statement|detail|sentence)s?(?: (?:about|on|regarding)(?: \S+){{1,4}}?)?)"""
_IDLE: Final = rf"""
    q\.?e\.?d|done|(?:this|that|which) (?:completes|concludes|finishes|ends) the (?:proof|argument|derivation)|∎|□
    |as (?:required|desired|claimed)|(?:hold|hang) on|wait|let(?:'s| me) see|that(?:'s| is) (?:it|all|right|fine)
    |(?:that|it|this|everything) checks out|we(?:'re| are) done|good|great|so far,? so good
    |{_SOME_PREMISE}(?: (?:is|are)(?: not|n't| never) (?:needed|relevant|used|required)
      | (?:is|are)(?: just)? (?:irrelevant|unused|an? (?:distractor|distraction|red herring))
      | (?:does|do)(?: not|n't) (?:matter|help)| plays? no (?:role|part))(?: here| at all| for this)?
    |we (?:do not|don't|didn't|never)(?: even)? need {_SOME_PREMISE}(?: here| at all)?
    |{REFERENCE} (?:is about|concerns|deals with|talks about)(?: (?!that|who|which)[\w-]+){{1,4}}
    |this follows(?: directly| immediately)?|(?:this|that) is given|(?:the )?\w+ (?:is|was) (?:arbitrary
      |chosen arbitrarily)
    |(?:it(?: is|'s| might be| may be| would be) tempting|(?:one|you) might be tempted) to [^,(]*
    |(?:this|that) does(?: not|n't) matter|that(?: is|'s) (?:our answer|all we know(?: about \w+)?)
    |that much is (?:certain|clear)|(?:this|that) has (?:two|three|several) (?:consequences|implications)
    |we (?:do not|don't) (?:know which(?: one)?|need (?:it|that|to))
    |there are (?:two|three)(?: possible)? (?:cases|possibilities|options|scenarios)(?: to (?:consider|check))?
"""
_QUOTING_A_BOUND: Final = r"""
    the(?: \w+)? (?:threshold|limit|cutoff|minimum|maximum|requirement|rule|condition)
      (?: is| says| requires| needs| asks for) ["“]?(?P<bound>[^"”]*\d[^"”]*)["”]?
"""
_BOUNDING: Final = ("at least", "at most", "more than", "fewer than", "less than", "over", "under", "above", "below")
_ABOUT_THE_WORK: Final = r"i|we|here(?:'s)?|(?:i|we)'(?:ll|re|ve)|(?:this|that)(?: is|'s) (?:an?|the|just|simply|modus)"
_LOADED: Final = DENYING | {"false", "myth", "if", "unless", "suppose", "assume", "otherwise", "flaw", "flawed", "bad"}
_NOT_IDLE: Final = (STANDING | REVERSING | _LOADED) - {"case", "rule", "relevant", "out"}
_AIMING: Final = r"need|want|try|whether|ask\w*|check|test|verify|possible|may|think|let|will|how|why"


class Remarks:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def remark(self, span: Span) -> Move:
        """It may bring in whom the next pronoun stands for."""
        named = self._topic.individuals_in(span.text)
        chosen = [one for one in named if one[0].isupper()] or named
        return Move(Act.REMARKS, span, f"{' and '.join(chosen[:3])} can wait" if named else None)

    def title(self, span: Span) -> Move:
        """One that turns to something unknown keeps a pronoun from reaching back past it."""
        remark = self.remark(span)
        is_turn = remark.wording is None and self._topic.shares_words_with(span)
        return remark._replace(wording="something can wait") if is_turn else remark

    def is_idle(self, span: Span) -> bool:
        if whole(_IDLE, span) or is_plan(span, self._topic) or self._quotes_a_bound(span):
            return True
        words = words_of(pattern(REFERENCE).sub("premise", span.text))
        if self._topic.shares_words_with(span) or not PEOPLE.isdisjoint(words):
            return False
        if free_words(span.text) is not None:
            return True
        if has_any(words, _NOT_IDLE) or within(rf"ruled? out|{BOTH_WAYS}", span) or any(map(str.isdigit, words)):
            return False
        if not looks_like_clause(span):
            return self._topic.talk_in(span) is not None and not NEVER_CONTENT.issuperset(words)
        # "It is ready" and "the second follows" are about something.
        if opening(_ABOUT_THE_WORK, span):
            return has_any(words, SOURCES | LAWS) and not (has_any(words, CONCLUDING) or within(r"that \w+ \w+", span))
        return self._topic.talk_in(span) is not None and bool(within(r"simple|straightforward|easy|tricky|key", span))

    def is_title(self, span: Span) -> bool:
        """Whether a heading or a label names a topic, and neither states nor denies."""
        if self._topic.is_individual(span.text) or self.is_idle(span):
            return True
        if self._topic.talk_in(span, frozenset({"about", "happen"})) and not self._topic.shares_words_with(span):
            return True
        words = words_of(span.text)
        if has_any(words, _LOADED) or within(SLIPS_IN, span):
            return False
        if opening("what|whether|who|which", span):
            return True
        is_headline = self._topic.opens_with_individual(span.text)
        return not (is_headline or any(map(_may_state, words[1:])))

    def vouches(self, frame: Span) -> bool:
        """Whether it asserts what follows it, as "premise 2 tells us" does."""
        words = self._topic.talk_in(frame, with_names=True)
        if not words or opening("prove|show", frame) or within(_AIMING, frame):
            return False
        return has_any(words, TELLING) or (words[-1] == "is" and has_any(words, SOURCES | LAWS))

    def _quotes_a_bound(self, span: Span) -> bool:
        found = whole(_QUOTING_A_BOUND, span)
        bounds = [f"{words} {found['bound']}" for words in _BOUNDING] if found else []
        bounds += [found["bound"]] if found and found["bound"].startswith(_BOUNDING) else []
        return any(map(self._topic.says, bounds))


def _may_state(word: str) -> bool:
    """Whether it can be the verb of a headline."""
    forms = forms_of(word, "verb")
    is_other = bool(forms_of(word, "noun") or forms_of(word, "adjective"))
    return is_auxiliary(word) or "past" in forms or "third" in forms or ("" in forms and not is_other)
