"""What claims nothing about the matter: plans, titles, and talk about the rules."""

from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.layout.clauses import is_auxiliary, looks_like_clause
from tollens.readers.layout.remarks import free_words
from tollens.readers.reasoning.spans import after, opening, whole, within
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import DENYING, KNOWING, REFERENCE, SOURCES, STANDING, WORKING

_INTENDING: Final = r"""
    let(?:'s| us| me)|(?:i|we)(?:'ll| will| shall|'m going to| am going to|'re going to| are going to)
    |(?:i|we)(?: first| now| next| also| just| only| still)? (?:need|want|have|aim|wish|would like|are asked|'re asked) to
    |(?:i|we) (?:should|must)(?= (?:check|determine|find|see|consider|decide|look)\b)|(?:it's )?time to|need to
    |(?:the|our|my) (?:goal|task|aim|plan|job|next step) is to|to(?= (?:determine|find|see|check|decide|figure)\b)
"""
_ASKING: Final = r"""
    (?:the|our) (?:question|problem|issue|task|query) (?:is|asks(?: us)?)(?= (?:whether|if|about|who|what|which|how)\b)
    |we(?:'re| are) asked (?:whether|if|about)|(?:why|how|what|who|which|whether)(?!.*\b(?:is that|means)\b)
"""
_SLIPS_IN: Final = r"""
    (?:fact|given|knowing|noting|remembering|recalling|know|note|remember|recall|notice|observe|mind) that
    |(?<=,\s)(?:who|which|whose|an?|the|our|being)|(?<=\()\w+|[<>=≤≥]
"""
"""What can carry a claim into a plan."""
_GOAL: Final = r"(?:show|prove|check|verify|confirm|establish|determine|see|test|demonstrate|derive)"
_IDLE: Final = r"""
    q\.?e\.?d|done|(?:this|that|which) (?:completes|concludes|finishes|ends) the (?:proof|argument|derivation)|∎|□
    |as (?:required|desired|claimed)|(?:hold|hang) on|wait|let(?:'s| me) see|that(?:'s| is) (?:it|all)
"""
_FALLACY: Final = r"""
    (?:\w+ing|to|that|this|it|which)\b[^,;:]*?(?: would be| is| would commit| commits|'s| would mean)(?: just| simply)?
      (?: (?:the|a)(?: \w+)? (?:fallacy|error|mistake)(?: of)?)?
      (?: affirming the consequent| denying the antecedent|(?<=fallacy)|(?<=error)| the (?:converse|inverse)
        | an? undistributed middle)(?:,? (?:which is )?(?:an? (?:\w+ )?fallacy|invalid))?
"""
_UNSAID: Final = r"""
    (?:says?|tells? us|know|(?:are|'re) told|states?|have|is|gives?(?: us)?) (?:nothing|no information) (?:about|on)
    |(?:no|any) (?:information|premise|rule)s? (?:about|on|mentions?|covers?|links?|connects?)|(?:is|are) silent (?:on|about)
    |(?:not|n't) (?:say|tell us|know) (?:anything about|what happens)
"""
_MET: Final = (
    r"(?:appl(?:y|ies|icable)|met|meets?|satisf\w+|fulfil\w+|trigger\w*|fires?|holds?|kicks in|activated|true)"
)
_REVERSING: Final = frozenset({"converse", "inverse", "reverse", "opposite", "versa", "same", "too", "ways", "both"})
_APPEALING: Final = (
    STANDING
    | DENYING
    | KNOWING
    | frozenset(
        {"he", "she", "they", "him", "her", "them", "kick", "activate", "anything", "either", "happen", "about", "when"}
    )
)


class Remarks:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def is_idle(self, span: Span) -> bool:
        if whole(_IDLE, span) or free_words(span.text) == "" or self._is_plan(span):
            return True
        words = self._topic.talk_in(span)
        if words is None or self._topic.shares_words_with(span):
            return False
        if not looks_like_clause(span):
            return True
        # "It is ready" and "the second follows" are about something.
        is_about_talk = opening(r"i|we|here|there|(?:this|that)(?: \w+)?(?: is|'s) (?:an?|the)", span)
        return bool(is_about_talk or within(r"simple|straightforward|easy|tricky|follows$|key", span)) and not (
            has_any(words, STANDING - {"case", "rule", "relevant"}) or "same" in words
        )

    def is_title(self, span: Span) -> bool:
        """Whether a heading or a label names a topic, and neither states nor denies."""
        words = words_of(span.text)
        if [name.lower() for name in self._topic.individuals_in(span.text)] == [span.text.lower()]:
            return True
        if self.is_idle(span) or (self._topic.talk_in(span) and not any(map(is_auxiliary, words))):
            return True
        is_loaded = has_any(words, DENYING | {"false", "myth", "if", "unless", "suppose", "assume", "otherwise"})
        is_order = has_any(words[:1], WORKING) and not self._topic.has(words[0])
        has_verb = looks_like_clause(span) and not is_order and any(self._may_state(word) for word in words[1:])
        return not (is_loaded or has_verb or within(_SLIPS_IN, span))

    def appeal_in(self, span: Span) -> bool | None:
        """Whether it says that a rule applies, or that it does not. None if it says neither."""
        if whole(_FALLACY, span):
            return False
        if (unsaid := within(_UNSAID, span)) and self._topic.talk_in(span.at(span.start, unsaid.end()), _APPEALING):
            return False
        names = frozenset(word for name in self._topic.individuals_in(span.text) for word in words_of(name))
        words = self._topic.talk_in(span, _APPEALING | names)
        own = [word for word in words or () if not self._topic.has(word)]
        if not words or not (has_any(own, SOURCES - {"conclusion", "answer"}) or within(REFERENCE, span)):
            return None
        if has_any(words, DENYING | {"fail"}):
            return False
        return True if within(_MET, span) and _REVERSING.isdisjoint(set(words) - {"both"}) else None

    def _may_state(self, word: str) -> bool:
        return is_auxiliary(word) or not forms_of(word, "verb").isdisjoint({"third", "past", ""} - self._nouns(word))

    def _nouns(self, word: str) -> set[str]:
        return {""} if forms_of(word, "noun") or forms_of(word, "adjective") else set()

    def _is_plan(self, span: Span) -> bool:
        if within(_SLIPS_IN, span) and not self._topic.talk_in(span):
            return False
        if opening(_ASKING, span):
            return bool(opening("the|our|we", span)) or self._topic.talk_in(span) is not None
        intending = opening(_INTENDING, span)
        rest = after(span, intending.end()) if intending else span
        verb = next((word for word in words_of(rest.text) if word not in _BEFORE_VERB), "")
        is_order = has_any([verb], WORKING) and not self._topic.has(verb) and forms_of(verb, "verb") & {"", "ing"}
        if intending is None and (not is_order or _has_own_verb(rest)):
            return False
        if not (is_order or whole(_GOAL, Span.whole(verb)) or has_any([verb], WORKING | SOURCES)):
            return False
        return not within("that(?= \\w+ \\w)", rest) or bool(opening(rf"(?:\w+ )?{_GOAL} that", rest) and intending)


_BEFORE_VERB: Final = frozenset({"now", "first", "just", "also", "carefully", "quickly", "then", "next"})


def _has_own_verb(order: Span) -> bool:
    """As "Using the lift is free" has, unlike "Check whether the lift is free"."""
    embedded = within("whether|if|what|who|which|how|why", order)
    words = words_of(order.source[order.start : embedded.start() if embedded else order.end])
    return any(
        is_auxiliary(word) or (forms_of(word, "verb") == {"third"} and not forms_of(word, "noun")) for word in words[1:]
    )
