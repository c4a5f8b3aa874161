"""What claims nothing about the matter: plans, titles, and talk about the rules."""

from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.layout.clauses import content_stems, is_auxiliary, looks_like_clause
from tollens.readers.layout.remarks import free_words
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import Act, Move
from tollens.readers.reasoning.spans import after, opening, unquoted, whole, within
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import (
    DENYING,
    FALLACY,
    KNOWING,
    LAWS,
    REFERENCE,
    SOURCES,
    STANDING,
    TELLING,
    WORKING,
)

_INTENDING: Final = r"""
    let(?:'s| us| me)|(?:i|we)(?:'ll| will| shall|'m going to| am going to|'re going to| are going to)
    |(?:i|we)(?: (?:first|now|next|also|just|only|still))? (?:need|want|have|aim|wish|would like|are asked) to
    |(?:i|we) (?:should|must|can)(?= (?:check|determine|find|see|consider|decide|look|work|go|use|split)\b)
    |(?:it's )?time to|need to|we're asked to
    |(?:the|our|my) (?:goal|task|aim|plan|job|next step) is to|to(?= (?:determine|find|see|check|decide|figure)\b)
"""
_ASKING: Final = r"""
    (?:(?:the|our) (?:question|problem|issue|task|query) (?:is|asks(?: us)?)|(?:we|i)(?:'re| are| am|'m) asked)
      (?= (?:whether|if|about|who|what|which|how)\b)
"""
_SLIPS_IN: Final = r"""
    (?:fact|given|knowing|noting|remembering|recalling|know|note|remember|recall|notice|observe|mind) that
    |(?<=,\s)(?:who|which|whose|an?|the|our|being)|(?<=\()\w+|\w+\s*[<>=≤≥]
"""
"""What can carry a claim into a plan."""
_PROVING: Final = r"show|prove|check|verify|confirm|establish|determine|see|test|demonstrate|derive|know"
_SOME_PREMISE: Final = rf"""
    (?:{REFERENCE}|(?:the|that|this)(?: \w+)? (?:premise|fact|rule|information|statement|detail|sentence)s?
      (?: (?:about|on|regarding|concerning)(?: \S+){{1,4}}?)?)
"""
_IDLE: Final = rf"""
    q\.?e\.?d|done|(?:this|that|which) (?:completes|concludes|finishes|ends) the (?:proof|argument|derivation)|∎|□
    |as (?:required|desired|claimed)|(?:hold|hang) on|wait|let(?:'s| me) see|that(?:'s| is) (?:it|all|right|fine)
    |(?:that|it|this|everything) checks out|we(?:'re| are) done|good|great|so far,? so good
    |{_SOME_PREMISE.strip()}(?: (?:is|are)(?: not|n't| never) (?:needed|relevant|used|required)
      | (?:is|are)(?: just)? (?:irrelevant|unused|an? (?:distractor|distraction|red herring))
      | (?:does|do)(?: not|n't) (?:matter|help)| plays? no (?:role|part))(?: here| at all| for this)?
    |we (?:do not|don't|didn't|never)(?: even)? need {_SOME_PREMISE.strip()}(?: here| at all)?
    |{REFERENCE} (?:is about|concerns|deals with|talks about)(?: (?!that|who|which)[\w-]+){{1,4}}
    |this follows(?: directly| immediately)?|(?:the )?\w+ (?:is|was) (?:arbitrary|chosen arbitrarily)
    |(?:it(?: is|'s| might be| may be| would be) tempting|(?:one|you) might be tempted) to [^,(]*
    |that much is (?:certain|clear)|(?:this|that) has (?:two|three|several) (?:consequences|implications)
    |we (?:do not|don't) (?:know which(?: one)?|need (?:it|that|to))
    |there are (?:two|three)(?: possible)? (?:cases|possibilities|options|scenarios)(?: to (?:consider|check))?
"""
_QUOTING_A_BOUND: Final = r"""
    (?:the|its)(?: \w+)? (?:threshold|limit|cutoff|minimum|maximum|requirement|rule|condition)
      (?: is| says| requires| needs| asks for) (?P<bound>.*\d.*)
"""
_UNSAID: Final = r"""
    (?:says?|tells? us|know|(?:are|'re) told|states?|have|is|gives?(?: us)?) (?:nothing|no information) (?:about|on)
    |(?:no|any) (?:information|premise|rule)s? (?:about|on|mentions?|covers?|links?|connects?)
    |(?:is|are) silent (?:on|about)|(?:\w*not|\w+n't|never) (?:say|tell us|know|state|conclude|infer)
      (?: \w+ly)? (?:anything about|what)
    |(?:could|might|may) be (?:some |an)?other (?:reason|cause|explanation|way)s?|(?:not|\w+n't) know which
    |only (?:tells? us|says?|covers?|appl(?:y|ies)|talks?|speaks?)(?: (?:what happens|about|to))
"""
_MET: Final = r"""
    appl(?:y|ies|icable)|met|meets?|meeting|satisf\w+|fulfil\w+|trigger\w*|fires?|holds?|kicks in|activated|true|enough
    |suffices|sufficient|inclusive|exclusive|covers|covered|clears|falls under
"""
_BOTH_WAYS: Final = r"biconditional|both (?:directions|ways)"
_REVERSING: Final = frozenset({"converse", "inverse", "reverse", "opposite", "versa", "same", "too"})
_PEOPLE: Final = frozenset({"he", "she", "they", "him", "her", "them", "his", "their"})
_APPEALING: Final = (
    STANDING
    | DENYING
    | KNOWING
    | _PEOPLE
    | {"kick", "activate", "anything", "either", "suffice", "happen", "could", "might", "another", "cause"}
)
_BEFORE_VERB: Final = frozenset({"now", "first", "just", "also", "carefully", "quickly", "then", "next", "double"})
_LOADED: Final = DENYING | {"false", "myth", "if", "unless", "suppose", "assume", "otherwise", "flaw", "flawed", "bad"}
_NOT_IDLE: Final = (STANDING | _REVERSING | _LOADED) - {"case", "rule", "relevant", "out"}


class Remarks:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def remark(self, span: Span) -> Move:
        """It may bring in whom the next pronoun stands for."""
        named = self._topic.individuals_in(span.text)
        return Move(Act.REMARKS, span, f"{' and '.join(named[:3])} can wait" if named else None)

    def is_idle(self, span: Span) -> bool:
        if whole(_IDLE, span) or self._is_plan(span):
            return True
        if (quoting := whole(_QUOTING_A_BOUND, span)) and self._topic.says(
            unquoted(span.at(*quoting.span("bound"))).text
        ):
            return True
        words = words_of(span.text)
        if self._topic.shares_words_with(span) or not _PEOPLE.isdisjoint(words):
            return False
        if free_words(span.text) is not None:
            return True
        if has_any(words, _NOT_IDLE) or within("ruled? out", span):
            return False
        if not looks_like_clause(span):
            return self._topic.talk_in(span) is not None and not NEVER_CONTENT.issuperset(words)
        # "It is ready" and "the second follows" are about something.
        if opening(r"(?:i|we|here|this|that)(?:'s|'ll|'re)?|it (?:\w+ )+tempting", span) and not within(
            _BOTH_WAYS, span
        ):
            return has_any(words, SOURCES | LAWS) and not within(
                r"that \w+ \w+|so do|too|\d+\.?\d*(?<!premise\s\d)", span
            )
        return self._topic.talk_in(span) is not None and bool(within(r"simple|straightforward|easy|tricky|key", span))

    def is_title(self, span: Span) -> bool:
        """Whether a heading or a label names a topic, and neither states nor denies."""
        words = words_of(span.text)
        if [name.lower() for name in self._topic.individuals_in(span.text)] == [span.text.lower()] or self.is_idle(
            span
        ):
            return True
        if self._topic.talk_in(span, frozenset({"about", "happen"})) and not self._topic.shares_words_with(span):
            return True
        is_order = has_any(words[:1], WORKING) and not self._topic.has(words[0]) and not within(r"that \w+ \w+", span)
        is_open = bool(opening("what|whether|who|which", span))
        states = not (is_order or is_open) and any(map(_may_state, words[1:]))
        return not (has_any(words, _LOADED) or states or within(_SLIPS_IN, span))

    def vouches(self, frame: Span) -> bool:
        """Whether it asserts what follows it, as "premise 2 tells us" does."""
        words = self._topic.talk_in(frame, self._names_in(frame))
        is_aim = opening("prove|show", frame) or within(
            r"need|want|try|whether|ask\w*|check|test|verify|possible|may|think|let|will|how|why", frame
        )
        is_telling = words and (has_any(words, TELLING) or (words[-1] == "is" and has_any(words, SOURCES | LAWS)))
        return bool(is_telling and not is_aim and not within(r"(?:claim|statement|question|goal|hypothesis) is", frame))

    def appeal_in(self, span: Span) -> bool | None:
        """Whether it says that a rule applies, or that it does not. None if it says neither."""
        if whole(rf"(?:\w+ing|to|that|this|it|which)\b[^,;:]*?{FALLACY}", span):
            return False
        if (unsaid := within(_UNSAID, span)) and self._topic.talk_in(span.at(span.start, unsaid.end()), _APPEALING):
            return False
        if whole(r"(?:that|this|which)(?: only)? leaves .+|(?:these|the)(?: two| three)? cases are exhaustive", span):
            return True
        words = self._topic.talk_in(span, _APPEALING | self._names_in(span))
        own = [word for word in words or () if not self._topic.has(word)]
        is_about_a_rule = has_any(own, SOURCES - {"conclusion", "answer"}) or within(
            rf"{REFERENCE}|enough|suffic\w+", span
        )
        if not (words and is_about_a_rule):
            return None
        if has_any(words, DENYING | {"fail"}) or within(
            r"one (?:direction|way)|only an? (?:necessary|sufficient)", span
        ):
            return False
        if within(_BOTH_WAYS, span):
            return any(map(self._topic.says, ("if and only if", "exactly when", "iff"))) or None
        return True if within(_MET, span) and _REVERSING.isdisjoint(words) else None

    def _names_in(self, span: Span) -> frozenset[str]:
        return frozenset(word for name in self._topic.individuals_in(span.text) for word in words_of(name))

    def _is_plan(self, span: Span) -> bool:
        span = Span.whole(pattern(r'"[^"]*"|“[^”]*”').sub("it", span.text)) if within("whether", span) else span
        if within(r"assum\w+|suppos\w+|hypothe\w+", span) or (
            within(_SLIPS_IN, span) and not self._topic.talk_in(span)
        ):
            return False
        if opening(rf"{_ASKING}|(?:prove|show) that", span):
            return True
        intending = opening(_INTENDING, span)
        rest = after(span, intending.end()) if intending else span
        verb = next((word for word in words_of(rest.text) if word not in _BEFORE_VERB), "")
        if intending is None:
            is_order = has_any([verb], WORKING) and not self._topic.has(verb) and forms_of(verb, "verb") & {"", "ing"}
            return bool(is_order) and not _has_own_verb(rest) and not within(r"that \w+ \w+", rest)
        if within(r"that \w+ \w+", rest):
            return bool(opening(rf"(?:\w+ )?(?:{_PROVING}) that", rest)) and not opening("we can", span)
        is_work = has_any([verb], WORKING | SOURCES) or whole(_PROVING, Span.whole(verb))
        return bool(is_work) or not (content_stems(verb) and self._topic.shares_words_with(span))


def left_by(appeal: Span) -> str:
    """What "that leaves the desk" says is left, which the next claim must name."""
    found = within(r"leaves(?: us with| only)?", appeal)
    return after(appeal, found.end()).text if found else ""


def _may_state(word: str) -> bool:
    """Whether it can be the verb of a headline."""
    forms = forms_of(word, "verb")
    is_other = bool(forms_of(word, "noun") or forms_of(word, "adjective"))
    return is_auxiliary(word) or "past" in forms or "third" in forms or ("" in forms and not is_other)


def _has_own_verb(order: Span) -> bool:
    """As "Using the lift is free" has, unlike "Check whether the lift is free"."""
    embedded = within("whether|if|what|who|which|how|why", order)
    words = words_of(order.source[order.start : embedded.start() if embedded else order.end])[1:]
    return any(
        is_auxiliary(word) or (forms_of(word, "verb") == {"third"} and not forms_of(word, "noun")) for word in words
    )
