"""The ways to ask for a verdict, and questions that ask for none."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.layout.clauses import content_stems, starts_with_subject, words_in
from tollens.readers.layout.remarks import may_take_back
from tollens.readers.layout.wording import pattern

_SURELY: Final = r"(?:(?:therefore|thus|then|also|now|necessarily|definitely|logically|always|really|actually) )*"
ASKING: Final = rf"""
    (?:must it {_SURELY}be|(?:does|would) it {_SURELY}have to be|is it (?=\w+ly |there|thus|then){_SURELY.strip()})
      \s*(?:true|the case|certain|so) that
    |is it (?:certain|guaranteed|established|proven|clear|obvious|evident) that
    |(?:do|don't|would|wouldn't|can|will) (?:you|we) (?:all )?{_SURELY}(?:agree|say|concede|grant) that(?=.*\?)
    |(?:have i got (?:it|this) right|do i understand (?:correctly|rightly)) that
    |who can tell (?:me|us) whether(?!.* or )
    |just (?:checking|confirming|to (?:check|confirm))(?: that)?(?=.*\?)
    |(?:can|could|would|will|do|does) (?:you|someone|anyone)(?: please)?
      (?: tell (?:me|us)| let (?:me|us) know| know| confirm| check| say| work out| determine) (?:whether|if(?!.*,))
      (?: or not|(?!.* or (?!not\W*$)))
"""
"""Openings of a question, after which its clause stands."""
WONDERING: Final = r"""
    (?:(?:i|we)(?:'m| am|'re| are| was| were)?(?: just)? (?:wonder(?:ing)?|asking|trying to (?:work|figure|find) out)
      |(?:what )?(?:i|we)(?:'d| would)? (?:like|want|need) to know(?: is)?
      |(?:the|my|our) question(?: now| then| here| (?:for|before) (?:us|you|the \w+))? is
      |(?:please )?(?:confirm|check|advise|say|state|tell (?:me|us)|let (?:me|us) know(?= whether)))
      (?: whether| if(?!.*,))(?: or not|(?!.* or (?!not\W*$)))
    |please confirm that
"""
"""The same, where there is no question mark."""
_WHO_KNOWS: Final = r"(?:does|do|can) (?:any\w+|you) (?:know|tell me) (?:whose|who|what|which|where)\b"
_FRAGMENT: Final = r"""
    (?:(?:would|do) you )?(?:want|like|care|need|ready|fancy)\b|sounds?\b
    |any (?:\w+ )?(?:questions|objections|thoughts)\b
    |(?:(?:does|is|are|do) )?(?:any|every)(?:one|body) (?:still )?(?:with me|follow|(?:dis)?agree|understand|lost
      |confused)
"""
"""Openings of a question to the listener."""
_VERDICTS: Final = r"""
    (?:\s*(?:\(?[a-e1-5][.)]|[-*•])\s*(?:yes|no|true|false|maybe|unknown|uncertain
      |(?:cannot|can't) (?:be determined|tell|say)
      |not enough information)\.?){2,5}\s*
"""
_EITHER_ANSWER: Final = regex(
    r"(?i)(?:,? or not|(?:,| [-–—]) (?:yes or no|true or false|do you think)"
    r"|(?<=true),? (?:or false|false,? or (?:unknown|uncertain)))[?.!]*$"
)
_INVERTED: Final = regex(
    r"(?:(?i:is|are|am|was|does|did|has|can|must)|will|(?i:do|have|will)(?= (?:[iI]|we|you|they)\b)) (?!an? )(?=\S+ \S)"
)
_ABOUT_TALK: Final = """miss missing wrong right correct valid invalid sound logic logical reasoning argument inference
    conclusion fallacy flaw mistake error sense agree obvious crazy overthinking overlooking misunderstanding
    understood track here going"""
_ABOUT_THIS: Final = "hold work see follow make go get think know knew clear simple easy hard neat cool read check fair"
"""Talk only of "this", "that" or "it", or in an open question."""
_OF_CONVERSATION: Final = word_set("i me my we you your this that anyone anybody someone who")


def without_either_answer(question: Span) -> Span:
    """As in "Does Bo sing or not?". In "Is Bo a vet or not a vet?" nothing is taken off."""
    tail = _EITHER_ANSWER.search(question.source, max(question.start, question.end - 32), question.end)
    body = question.at(question.start, tail.start()) if tail else question
    return question if re.search(r"(?i)\b(?:or|either|whether|if|it)\b.*\b(?:or|believe|like)\b", body.text) else body


def lacks_its_mark(sentence: Span) -> bool:
    """As "do i get the deposit back" does."""
    verb = _INVERTED.match(sentence.source, sentence.start, sentence.end)
    return verb is not None and starts_with_subject(sentence.at(verb.end(), sentence.end))


def only_opens(question: Span, others: Iterable[Span]) -> bool:
    """Whether a first question only gets attention: "Ready for another?", "Does anyone know whose cat this is?"."""
    if pattern(_WHO_KNOWS).match(question.text):
        return True
    if re.search(r"(?i)^(?:what|how about|\w+ we)\b|\b(?:would|were|why)\b", question.text):
        return False
    asked = content_stems(question.text)
    is_apart = asked.isdisjoint(content_stems(" ".join(one.text for one in others)))
    return bool(asked) and is_apart and not may_take_back(question.text, frozenset({"last", "think"}))


def lists_verdicts(text: str) -> bool:
    return len(text) < 200 and bool(pattern(_VERDICTS).fullmatch(text))


def is_about_the_talk(question: Span, others: Iterable[Span]) -> bool | None:
    """True of "Where am I going wrong?". None where it may be, since nothing else has any of its words."""
    words = {word.lower() for word in words_in(question)}
    is_fragment = bool(pattern(_FRAGMENT).match(question.text))
    if not (is_fragment or words & _OF_CONVERSATION or question.text.endswith("is it?")):
        return False
    said = " ".join(one.text for one in others)
    asked = content_stems(question.text)
    if not asked or not asked.isdisjoint(content_stems(said)):
        return False
    if is_fragment:
        return True
    is_of_this = not words.isdisjoint(("this", "that", "it", "what", "where", "who"))
    if asked <= content_stems(f"{_ABOUT_TALK} {_ABOUT_THIS}" if is_of_this else _ABOUT_TALK):
        return True
    return None if (words & _OF_CONVERSATION - {"that", "who"}).isdisjoint(re.findall(r"\w+", said.lower())) else False
