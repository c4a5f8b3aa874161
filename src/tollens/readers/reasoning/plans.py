"""Plans, which say what the reasoning will do next: "Let's check whether Ann is a spy"."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.layout.clauses import has_verb
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.spans import after, opening, within
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import CONCLUDING, REFERENCE, SOURCES, WORKING

_INTENDING: Final = r"""
    (?:let(?:'s| us| me)|(?:i|we)(?:'ll| will| shall|'m going to| am going to|'re going to| are going to| should| must)
      |(?:i|we)(?: (?:first|now|next|also|just|only|still))? (?:need|want|have|aim|wish|would like|are asked) to
      |(?P<able>(?:i|we) can)|(?:it's )?time to|need to|we're asked to|to(?= (?:determine|find|see|check|decide)\b)
      |(?:the|our|my) (?:goal|task|aim|plan|job|next step) is to)
    (?: (?:now|first|just|also|carefully|quickly|then|next|double))*
"""
_ASKING: Final = r"""
    (?:(?:the|our) (?:question|problem|issue|task|query) (?:is|asks(?: us)?)|(?:we|i)(?:'re| are| am|'m) asked)
      (?= (?:whether|if|about|who|what|which|how)\b)|(?:prove|show) that
"""
_PROVING: Final = r"(?:show|prove|check|verify|establish|determine|test|demonstrate|derive) that"
_OPEN_QUESTION: Final = r"whether|if|what|who|which|how"
SLIPS_IN: Final = r"""
    (?:fact|given|knowing|noting|remembering|recalling|know|note|remember|recall|notice|observe|mind) that
    |(?<=,\s)(?:who|which|whose|an?|the|our|being)|(?<=\()\w+|\w+\s*[<>=≤≥]
"""
"""What can carry a claim into a plan or a title."""
_CLAIMING: Final = r"assum\w+|suppos\w+|hypothe\w+|same|too|yes|no|now that|since|because"
_ATTENDING: Final = word_set(
    """look consider check examine turn start begin focus apply work analyze analyse evaluate move test go trace take
    review compare handle deal investigate do determine verify see reason think"""
)
"""All that a plan may do with an individual."""


def is_plan(span: Span, topic: Topic) -> bool:
    """Outside an open question, it has no clause or figure of its own, and draws no conclusion about the matter."""
    if within("whether", span):
        span = Span.whole(pattern(r'"[^"]*"|“[^”]*”').sub("it", span.text))
    if within(_CLAIMING, span) or (within(SLIPS_IN, span) and not topic.talk_in(span)):
        return False
    if opening(_ASKING, span) or sets_out_to_prove(span):
        return True
    intending = opening(_INTENDING, span)
    rest = after(span, intending.end()) if intending else span
    verb = words_of(rest.text)[:1]
    is_order = has_any(verb, WORKING) and not topic.has(verb[0]) and forms_of(verb[0], "verb") & {"", "ing"}
    if not (is_order or (intending and not intending["able"] and verb) or (intending and has_any(verb, SOURCES))):
        return False
    question = within(_OPEN_QUESTION, rest)
    work = rest.at(rest.start, question.start()) if question else rest
    is_about_someone = topic.individuals_in(work.text) or within("him|her", work)
    if (is_about_someone or (topic.shares_words_with(work) and not is_order)) and not has_any(verb, _ATTENDING):
        return False
    return _only_names_work(work, topic, bool(question))


def sets_out_to_prove(span: Span) -> bool:
    """Unlike "we can show that", which vouches."""
    intending = opening(_INTENDING, span)
    return bool(intending and not intending["able"] and opening(_PROVING, after(span, intending.end())))


def _only_names_work(work: Span, topic: Topic, has_question: bool) -> bool:
    """As "apply the rules to Ann" does."""
    bare = Span.whole(pattern(REFERENCE).sub("it", work.text).partition(" ")[2])
    if (has_any(words_of(work.text), CONCLUDING) or within("rule out", work)) and not has_question:
        return not (topic.shares_words_with(work) or within(r"antecedent|consequent|converse|\d+", bare))
    if topic.talk_in(work) and not topic.shares_words_with(work):
        return not within(r"that \w+ \w+", work)
    figures = pattern(r"\d+").findall(bare.text)
    is_named = all(any(figure in name for name in topic.individuals_in(bare.text)) for figure in figures)
    return is_named and not has_verb(Span.whole(pattern(r"\bstep.by.step\b").sub("", bare.text)))
