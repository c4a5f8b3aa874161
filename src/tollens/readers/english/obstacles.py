"""Naming the construction that keeps a sentence from being read, by its words alone.

A name says what stands at the place where reading stopped. It never says that Tollens cannot read that construction,
since most are read in some places. A test reads every example that follows "as in".
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.dates import MONTHS
from tollens.readers.english.lexicon.function_words import (
    ADVICE,
    LARGE_NUMBERS,
    MODALS,
    NEVER_CONTENT,
    NUMBER_WORDS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)
from tollens.readers.english.lexicon.words import commonest_use, forms_of, is_known


class Obstacle(NamedTuple):
    name: str
    advice: str


_APART: Final = "Say it in a sentence of its own, or leave it out."

QUESTION: Final = Obstacle("a question that asks for more than yes or no", 'Put a guess, as in "Is Ida the owner?".')
LEAD_IN: Final = Obstacle("a lead-in that ends in a colon", "Make one sentence of it and what it leads to.")
ORDER: Final = Obstacle(
    "an order, or a list item with no subject", 'Say who does it or must do it, as in "The clerk must sign the form".'
)
NO_SUBJECT: Final = Obstacle("a clause with no subject", 'Say who or what it is about, as in "The guest is insured".')
FRAGMENT: Final = Obstacle(
    "a fragment or a list item with no main verb", 'Say what holds of it, as in "Every refugee is eligible".'
)
CONDITION: Final = Obstacle(
    "a condition with nothing that follows from it", 'Add that, as in "If the tap drips, the floor is wet".'
)
UNFINISHED: Final = Obstacle("a sentence or a list item that breaks off", "Join it to the words that complete it.")

PARENTHESIS: Final = Obstacle("a parenthesis", _APART)
QUOTATION: Final = Obstacle("a quotation", 'If it is only a name, put it in backticks, as in "Ida read `Go Home`".')
ADDRESS: Final = Obstacle("an address or a piece of code", 'Use it as a name, as in "The form is at `example.org`".')
SYMBOL: Final = Obstacle("a symbol", "Write it as a word, or leave it out.")
SLASH: Final = Obstacle("a slash", 'Write "or" or "and", whichever is meant.')
LIST: Final = Obstacle("a list or a remark after a colon", "Make a whole sentence of each item.")
DASH: Final = Obstacle("a remark after a dash", _APART)
SEMICOLON: Final = Obstacle("a part after a semicolon", "Make a whole sentence of each part.")
COMMA: Final = Obstacle("a phrase that a comma sets off", _APART)
RANGE: Final = Obstacle(
    "a bound or a range of amounts or dates", 'Give one plain bound at a time, as in "Ida applied after 5 April".'
)
AMOUNT: Final = Obstacle("an amount or a date", 'Give it a short sentence of its own, as in "The fee is $50".')
COMPARISON: Final = Obstacle("a comparison", 'Compare two named things, as in "Ida is taller than Joe".')
EXAMPLES: Final = Obstacle("a list of examples", "State each example in a sentence of its own, or leave them out.")
CONDITIONAL: Final = Obstacle("a condition", 'Put it first, as in "If the tap drips, then the floor is wet".')
RELATIVE: Final = Obstacle(
    "a relative or reported clause", 'Keep it short and next to its word, as in "Every guest who pays is insured".'
)
JOINED: Final = Obstacle(
    'phrases joined by "and", "or" or "but"', 'Join whole clauses, as in "Ida signs the form or Ida pays the fee".'
)
INFINITIVE: Final = Obstacle('a phrase with "to" and a verb', _APART)
PARTICIPLE: Final = Obstacle(
    'a phrase with a verb in "-ing" or "-ed"', 'Make a clause of it, as in "Every guest who pays is insured".'
)
PREPOSITIONAL: Final = Obstacle("a phrase with a preposition", _APART)
DENIAL: Final = Obstacle("a denial", 'Put "not" with the main verb, as in "Ida does not pay".')
POINTER: Final = Obstacle("a word that points elsewhere", "Name the thing, or repeat the words that it stands for.")
UNKNOWN_WORD: Final = Obstacle(
    "a word that is not in the dictionary", "Check its spelling, or declare it in a vocabulary file."
)
SECOND_VERB: Final = Obstacle(
    "a verb that Tollens cannot fit to the words around it",
    'Give it a short subject that agrees with it, as in "The clerk signs the form".',
)
ADVERB: Final = Obstacle("an adverb", "Move it next to its verb, or leave it out.")
NEW_PHRASE: Final = Obstacle(
    "a phrase with no link to the words before it", 'If a clause starts here, put "that" or a full stop before it.'
)
WORD_RUN: Final = Obstacle(
    "words that Tollens cannot group", 'If they are one term, join them with hyphens, as in "Ida has a top-up-card".'
)

_BY_WORDS: Final = {
    """probably possibly perhaps maybe likely unlikely allegedly apparently supposedly reportedly presumably seemingly
    arguably hopefully potentially purportedly ostensibly conceivably theoretically hypothetically ideally almost
    nearly virtually practically approximately roughly""": Obstacle("a hedge", "State it outright, or leave it out."),
    """usually often sometimes rarely seldom generally typically normally mostly mainly frequently occasionally commonly
    largely hardly scarcely barely ordinarily primarily chiefly predominantly infrequently""": Obstacle(
        "a word for how often or how far something holds", 'State what holds outright, as in "Some guests pay".'
    ),
    "most many much majority minority half fewer lots plenty enough few": Obstacle(
        "a share or a vague amount", 'Write "all" or "some" if that is what you mean, as in "Some guests pay".'
    ),
    "except apart excluding besides aside barring": Obstacle(
        "an exception", 'Put it in a relative clause, as in "Every guest who is not a member pays".'
    ),
    "instead rather despite regardless notwithstanding although though whereas": Obstacle(
        "a contrast", 'State each side, as in "Ida walks, and Ida does not drive".'
    ),
    "because since": Obstacle("a reason or a starting time", _APART),
    "until till while once afterwards meanwhile again anymore": Obstacle(
        "a word that relates two times", 'If the order of events makes no difference, use "if" or "and".'
    ),
    "other others another same different": Obstacle(
        "a word that sets one thing beside another", 'Name both things, as in "Ida likes Joe, and Joe is not Ida".'
    ),
    """ones latter former aforementioned vice versa respectively likewise similarly
    mine yours hers ours theirs oneself this these those such it them so""": POINTER,
    "together alone jointly collectively combined altogether mutually between": Obstacle(
        "a word about a group", 'Say what holds of each one, as in "Ida and Joe each pay".'
    ),
    "whether why how whichever wherever what whatever": Obstacle(
        "a question inside a sentence", 'State the answer or a rule, as in "If the tap drips, the floor is wet".'
    ),
    "just merely solely exclusively especially particularly namely only even": Obstacle(
        "a word that singles something out",
        'Leave it out, or put "only" before a noun, as in "Only members can vote".',
    ),
    "somewhere anywhere everywhere nowhere": Obstacle(
        "a word for an unnamed place", 'Use a noun, as in "Ida sings in some room".'
    ),
    "etc etcetera": Obstacle("a list that is left open", "List every item."),
    "including e.g. eg": EXAMPLES,
    "than more less": COMPARISON,
    "if unless when whenever provided": CONDITIONAL,
    "who whom whose which that where": RELATIVE,
    "and or but nor either neither": JOINED,
    "not no never": DENIAL,
    "( ) [ ]": PARENTHESIS,
    "\" '": QUOTATION,
    "/": SLASH,
    ":": LIST,
    "- —": DASH,
    ";": SEMICOLON,
}
_BY_WORD: Final = {word: obstacle for words, obstacle in _BY_WORDS.items() for word in words.split()}

_AUXILIARIES: Final = MODALS | word_set("is are am was were will do does did has have had")
_ASKING: Final = word_set("who whom whose what which when where why how")
_CONDITIONS: Final = word_set("if unless when whenever provided")
_RELATIVES: Final = word_set("who whom whose which that where if when unless")
_OPENING: Final = word_set("a an the every each all any some your my our their his her its")
_BEFORE_ORDER: Final = word_set("please always never then first also just not and or")
_NO_SUBJECT: Final = PREPOSITIONS | word_set("and or")
_LOOSE_ENDS: Final = word_set("and or but the a an if , ;")
_EXAMPLES: Final = (["such", "as"], ["for", "example"], ["for", "instance"])
_RANGE: Final = regex(
    r"\bbetween \W?\d|\d (?:to|through|-|—) \W?\d|\d-\W?\d|\bon or (?:after|before)\b|\bup to \W?\d"
    r"|(?:\d|\bone)\S*(?: \w+)? or (?:more|less|over|under|above|below|older|younger)\b"
)
_NEAR: Final = 3


def shape_of(words: Sequence[str], closing: str, reached: int) -> Obstacle | None:
    """What the whole is, if it is no statement. `words` are in lower case, and `closing` is what follows them."""
    spoken = [word for word in words if word[0].isalnum() or word[0] == "`"]
    if not spoken:
        return None
    if "?" in closing:
        return QUESTION if spoken[0] in _ASKING else None
    if words[-1] == ":":
        return LEAD_IN
    if is_order(words):
        return ORDER
    if spoken[0] in _AUXILIARIES and SUBJECT_PRONOUNS.isdisjoint(spoken[1:2]) and spoken[1:2] != ["there"]:
        return NO_SUBJECT
    if spoken[0] in _CONDITIONS and not SUBJECT_PRONOUNS.isdisjoint(words[2:]):
        return None  # a main clause may follow with no comma
    if not _has_main_verb(words, may_be_phrase=reached >= len(words) or not closing.strip()):
        return CONDITION if spoken[0] in _CONDITIONS else FRAGMENT
    if reached >= len(words) and spoken[0] in _CONDITIONS and "," not in words and "then" not in words:
        return CONDITION
    return UNFINISHED if reached >= len(words) - 1 and words[-1] in _LOOSE_ENDS else None


def is_order(words: Sequence[str]) -> bool:
    """ "Sign the form" and "do not run" are, and "work permits are free" is not."""
    start = next((at for at, word in enumerate(words) if word not in _BEFORE_ORDER and word[0].isalpha()), len(words))
    verb, following = [*words[start : start + 2], "", ""][:2]
    if verb == "be" or (verb, following) == ("do", "not"):
        return True
    if verb in NEVER_CONTENT or "" not in forms_of(verb, "verb") or following in _AUXILIARIES or following == "of":
        return False
    if following in _OPENING or "please" in words[:start]:
        return True
    return commonest_use(verb) == "verb" and _AUXILIARIES.isdisjoint(words[start + 1 : start + 4])


def _has_main_verb(words: Sequence[str], may_be_phrase: bool) -> bool:
    """Where the whole may be a phrase, a word such as "benefits" counts as the noun that it mostly is."""
    depth, is_inside = 0, words[0] in _CONDITIONS
    for before, word in pairwise(words):
        depth += (word == "(") - (word == ")")
        is_inside = word in _RELATIVES or (is_inside and word not in (",", "then"))
        if depth > 0 or (is_inside and may_be_phrase) or before == "to" or before in _OPENING - {"all", "each"}:
            continue
        is_finite = word not in NEVER_CONTENT and not {"", "third", "past"}.isdisjoint(forms_of(word, "verb"))
        is_likely = before in SUBJECT_PRONOUNS or (
            commonest_use(word) == "verb" and before not in _NO_SUBJECT and not word.endswith("ed")
        )
        if word in _AUXILIARIES or (word.startswith("'") and before in SUBJECT_PRONOUNS):
            return True
        if is_finite and (is_likely or not may_be_phrase):
            return True
    return False


def obstacle_at(words: Sequence[str], at: int) -> tuple[Obstacle, int]:
    """What stands where reading stopped, and where it starts."""
    if found := telling_at(words, at):
        return found
    at = min(at, len(words) - 1)
    for place in (at, at - 1, at + 1, at - 2):
        if 0 <= place < len(words) and (marked := _marked_by(words, place)):
            if marked is AMOUNT and place > 1 and _RANGE.search(" ".join(words[place - 2 : place + 1])):
                return RANGE, place - 2
            return marked, place
    for place in (at, at - 1):
        if place >= 0 and (marked := _by_part_of_speech(words, place)):
            return marked, place
    return WORD_RUN, max(0, at - 1)


def telling_at(words: Sequence[str], at: int) -> tuple[Obstacle, int] | None:
    """As `obstacle_at`, but only what is seldom read, and so is hardly there by chance."""
    if at >= len(words):
        return None
    opened = [place for place in range(at + 1) if words[place] == "("]
    if opened and ")" not in words[opened[-1] : at - 1]:
        return PARENTHESIS, opened[-1]
    if ":" in words[max(0, at - 2) : at + 1]:
        return LIST, words.index(":", max(0, at - 2))
    start = at
    while start and (words[start - 1].title() in MONTHS or _marked_by(words, start - 1) is AMOUNT):
        start -= 1
    start = max(0, start - _NEAR)
    near = " ".join(words[start : at + _NEAR + 1])
    if bound := _RANGE.search(near):
        return RANGE, start + near.count(" ", 0, bound.start())
    commas = [place for place in range(start, at + 1) if words[place] == ","]
    if words[0] in _CONDITIONS and commas and is_order(words[commas[-1] + 1 :]):
        return ORDER, commas[-1] + 1
    for place in (at, at - 1):
        found = _marked_by(words, place) if place >= 0 else None
        if found and (words[place] in ADVICE or found in (EXAMPLES, DASH, SEMICOLON, SLASH, SYMBOL, QUOTATION)):
            return found, place
    return None


def obstacle_opening(words: Sequence[str]) -> Obstacle | None:
    """What a phrase is, by how it starts."""
    start = int(words[0] == "," and len(words) > 1)
    if _RANGE.search(" ".join(words[: _NEAR + 2])):
        return RANGE
    found = _marked_by(words, start) or (None if start else _by_part_of_speech(words, start))
    return COMMA if start and found in (None, AMOUNT, POINTER, UNKNOWN_WORD) else found


def _marked_by(words: Sequence[str], at: int) -> Obstacle | None:
    word, before = words[at], words[at - 1] if at else ""
    if list(words[at : at + 2]) in _EXAMPLES or [before, word] in _EXAMPLES:
        return EXAMPLES
    if word in ("least", "most") and before == "at":
        return RANGE
    if word in _BY_WORD:
        return _BY_WORD[word]
    if word[0] == "`":
        return ADDRESS
    if word.lstrip("$€£#")[:1].isdigit() or word in NUMBER_WORDS or word in LARGE_NUMBERS:
        return AMOUNT
    if word.title() in MONTHS and word not in ("may", "march"):
        return AMOUNT
    if "/" in word:
        return SLASH
    return None if word[0].isalnum() or word in (",", "'s", ".") else SYMBOL


def _by_part_of_speech(words: Sequence[str], at: int) -> Obstacle | None:
    word, following = words[at], "".join(words[at + 1 : at + 2])
    if word == ",":
        return COMMA
    if word == "to" and (following == "be" or commonest_use(following) == "verb"):
        return INFINITIVE
    if word in PREPOSITIONS or word == "without":
        return PREPOSITIONAL
    if word in _AUXILIARIES:
        return SECOND_VERB
    if word in _OPENING or word in SUBJECT_PRONOUNS:
        return NEW_PHRASE
    if word in NEVER_CONTENT or not word.isalpha():
        return None
    if not is_known(word):
        return None if is_known(word.title()) or is_known(word.upper()) else UNKNOWN_WORD
    if commonest_use(word) == "verb":
        return PARTICIPLE if word.endswith(("ing", "ed")) else SECOND_VERB
    return ADVERB if commonest_use(word) == "adverb" else None
