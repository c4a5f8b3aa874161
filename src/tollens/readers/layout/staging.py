"""Sentences that make a game of what follows, or put it in someone else's mouth. They may not pass for idle facts."""

from __future__ import annotations

import re
from typing import Final

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.layout.clauses import is_mostly
from tollens.readers.layout.wording import pattern

_UNTRUE_THINGS: Final = ("falsehood", "misconception", "imagination", "hypothesis", "allegation", "rumor", "myth")
"""A noun that is a kind of one of these counts too."""
_OF_MAKE_BELIEVE: Final = word_set(
    """allege pretend imagine dream daydream hallucinate fantasize fantasise fabricate fib imaginary fictional
    fictitious hypothetical mythical apocryphal theory legend fable superstition wrong mistaken"""
)
_LET_US: Final = r"(?:(?:now|ok|okay|so|first),? )?let(?:'s| us| me)(?: all| just| now| both)?"
_WE: Final = r"(?:i|we)(?:'m|'re|'ll| am| are| will| shall)?(?: now| just| only| here)?(?: going to)?"
_WORDS: Final = r"""(?:argument|syllogism|reasoning|logic|inference|deduction|explanation|analysis|premise|thinking|case
    |proof|position|view|account|word|line|pitch|defen[cs]e|reply|answer|side|take|attempt)s?"""
_SHOWING: Final = rf"""
    (?:here(?: is|'s| are| comes)|this is|these are|what follows is|(?:{_LET_US} )?(?:now )?
      (?:consider|examine|review|hear|(?:take a )?look at|listen to|go through|walk through|start with|begin with))
"""
_STAGING: Final = rf"""
    {_LET_US} (?:pretend|imagine|play|act|dream|make believe|role-?play
      |(?:speak|talk|argue|think|reason) (?:as|like|for))\b
    |{_LET_US} (?:be|become) (?:an? |the |(?P<role>\w+))
    |{_WE} (?:quot(?:e|ing)|paraphras(?:e|ing)|role-?play(?:ing)?|(?:speak|argu)(?:e|ing)? (?:for|on behalf of))\b
    |{_WE} play(?:ing)? (?:at being |(?:the (?:part|role) of|devil's)\b|(?:the|an?) (?P<part>\w+))
    |(?:now |just )?(?:picture|imagine|pretend|envision) (?:an?|you|we|yourself)\b
    |{_SHOWING.strip()} (?:
      (?:an?|the|one) (?:\w+ )?{_WORDS}
        (?: (?:\w+ ){{0,2}}(?:by|according to)| from| of(?! (?:\w+ )?(?:{_WORDS}|it|modus|how)\b))\b
      |(?:(?:\w+ ){{0,2}}(?!today)\w+(?:'s|s')|his|her|their) (?:\w+ )?{_WORDS}\b
      |how (?!(?:i|we|you|it|this|that|one)\b)(?:\w+ ){{1,3}}(?:argue|reason|put|see|think)(?:s|e?d)?\b)
    |(?!(?:i|we)\b)(?:\S+ ){{1,4}}
      (?:argue|reason|wr[io]te|repl(?:y|ie)|answer|object|put|sp[eo]a?ke?|continue)(?:s|e?d)?
      (?: it)? (?:as follows|like (?:this|so)|thus|(?:in )?this way)$
"""


def sets_a_stage(sentence: str) -> bool:
    """As "Let's be pirates" and "Here is the sceptic's argument" do, but not "Let's be serious"."""
    match = pattern(_STAGING).match(sentence.rstrip(".!:"))
    if match is None:
        return False
    if role := match["role"]:
        return role not in NEVER_CONTENT and (is_mostly(role.lower(), "noun") or not analyses(role.lower()))
    return not match["part"] or _is_someone(match["part"].lower())


def speaks_of_make_believe(sentence: str) -> bool:
    """As "My uncle has a theory" and "We rehearsed an imaginary fire" do."""
    words = re.findall(r"[a-z]+", sentence[:300].lower())
    is_rule = not {"must", "shall"}.isdisjoint(words) or re.search(r"\d", sentence[:300])  # "12 characters long"
    uses = [one.lexeme for word in words if word not in NEVER_CONTENT for one in analyses(word)]
    commonest = [one for one in uses if one.frequency == max(it.frequency for it in uses if it.lemma == one.lemma)]
    return any(
        one.lemma in (*_OF_MAKE_BELIEVE, *_UNTRUE_THINGS)
        or (one.pos == "noun" and not is_rule and any(is_kind_of(one.lemma, it) for it in _UNTRUE_THINGS))
        for one in commonest
    )


def _is_someone(noun: str) -> bool:
    """One plays the fool in a game, and the piano in earnest."""
    return noun in Mark.HUMAN or any(Trait.PERSON in one.lexeme.traits for one in analyses(noun))
