"""Words that are never content words: those the grammar gives a meaning, and those it refuses, with advice."""

from __future__ import annotations

from typing import Final


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


LOCATIVE_PREPOSITIONS: Final = word_set(
    "in inside within on at near under above below beneath underneath behind beside outside from aboard atop"
)
PREPOSITIONS: Final = LOCATIVE_PREPOSITIONS | word_set(
    """of to for with by about against across along among around after before during into onto over through
    throughout toward towards upon via between beyond past per like as off up down"""
)
PARTICLES: Final = word_set("up down out off away back on in over around through along")
MODALS: Final = word_set("can could may might must shall should would")
AUXILIARY_VERBS: Final = word_set("do have")
"""The auxiliaries that are also main verbs."""
DEGREE_ADVERBS: Final = word_set("very too quite well")
OTHER_TIMES: Final = word_set("overnight earlier later recently afterwards subsequently")
FREQUENT: Final = word_set("usually often rarely seldom normally frequently occasionally")
FOCUS_PARTICLES: Final = word_set("even still only just also")
QUANTIFYING_ADJECTIVES: Final = word_set("certain single")
"""Straight after a determiner, these are part of it."""
SUBJECT_PRONOUNS: Final = word_set("i you he she it we they")
OBJECT_PRONOUNS: Final = word_set("me you him her it us them")
POSSESSIVE_PRONOUNS: Final = word_set("my your his her its our their")
REFLEXIVES: Final = word_set("myself yourself himself herself itself ourselves themselves themself")
NUMBER_WORDS: Final = {
    word: value
    for value, word in enumerate(
        [
            *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
            *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
        ]
    )
}
LARGE_NUMBERS: Final = word_set("thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen")

GRAMMAR_WORDS: Final = (
    PREPOSITIONS - word_set("like past")
    | MODALS
    | SUBJECT_PRONOUNS
    | OBJECT_PRONOUNS
    | POSSESSIVE_PRONOUNS
    | REFLEXIVES
    | LARGE_NUMBERS
    | set(NUMBER_WORDS)
    | word_set(
        """a an the this that these those all every each any some no none not never always only both either neither
        nor and or but if then iff unless whenever when provided although though whereas yet who whom whose which
        whoever whatever what there is are am was were be been will everyone everybody everything someone somebody
        something anyone anybody anything nobody nothing than without also too out away more less least very such
        exactly several few therefore thus hence so consequently accordingly however moreover furthermore indeed
        necessarily certainly definitely surely clearly obviously actually otherwise else where ever whatsoever"""
    )
)

_REFUSED: Final = {
    "most many much majority minority half fewer lots plenty enough": (
        'Tollens does not reason about proportions. Write "all" or "some" if that is what you mean.'
    ),
    """usually often sometimes rarely seldom generally typically normally mostly mainly frequently occasionally commonly
    largely hardly scarcely barely ordinarily primarily chiefly predominantly infrequently""": (
        'Tollens does not reason about how often something holds. State it without exceptions, or say "some".'
    ),
    """probably possibly perhaps maybe likely unlikely allegedly apparently supposedly reportedly presumably seemingly
    arguably hopefully potentially purportedly ostensibly conceivably theoretically hypothetically ideally
    almost nearly virtually practically approximately roughly""": (
        "A hedged statement is neither true nor false here. State it outright, or leave it out."
    ),
    "except apart excluding besides save aside barring instead rather despite regardless notwithstanding": (
        'Put the exception in a relative clause, as in "every item that is not on sale".'
    ),
    "because since until till while once afterwards meanwhile again anymore": (
        'Tollens does not reason about time or cause. Use "if", "and" or separate sentences.'
    ),
    """other others another same different ones latter aforementioned vice versa respectively likewise similarly
    mine yours hers ours theirs oneself""": "Name the thing or repeat the words that this stands for.",
    "together alone jointly collectively combined altogether mutually between": (
        "Tollens reads statements about individuals, not groups. Say what holds of each one."
    ),
    "whether why how whichever wherever": 'Ask a yes/no question, or use "if" or "every".',
    "just merely solely exclusively especially particularly namely": 'Leave this word out, or use "only".',
    "somewhere anywhere everywhere nowhere": 'Use a noun, as in "in some place" or "in every room".',
    "etc etcetera": "List every item.",
}
ADVICE: Final = {word: advice for words, advice in _REFUSED.items() for word in words.split()}
"""What to write instead of each word that Tollens will not take for a content word."""

CONTENT_USES: Final = {
    "till": "noun",
    "save": "verb",
    "mine": "noun",
    "just": "adjective",
    "can": "noun",
    "will": "noun",
    "provided": "verb",
}
"""Function words that are also content words, with that part of speech."""

NEVER_CONTENT: Final = GRAMMAR_WORDS | set(ADVICE)
ANAPHORS: Final = (SUBJECT_PRONOUNS | OBJECT_PRONOUNS | POSSESSIVE_PRONOUNS | REFLEXIVES | {"there"}) - word_set(
    "i me my myself we us our ourselves"
)
"""Words whose meaning comes from elsewhere in the text."""
