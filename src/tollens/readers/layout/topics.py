"""Which headings assert nothing and qualify nothing. Each word needs a licence, so an unknown word keeps a heading."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Lexeme, Mark, Trait, ancestors, irregular_lemmas, lexeme, lexemes
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, NUMBER_WORDS, word_set
from tollens.readers.english.lexicon.inflection import possible_lemmas
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.layout.clauses import is_mostly
from tollens.readers.layout.remarks import may_take_back

_RULE_BOOKS: Final = word_set("policy policies rule rules guidelines regulations requirements terms handbook")
_PARTS: Final = _RULE_BOOKS | word_set(
    """premise premises fact facts assumption assumptions argument context given givens statement statements background
    problem information base clue clues constraints note notes findings summary setup situation evidence eligibility
    check axioms knowledge puzzle exercise example syllogism theory following scenario observation observations
    overview introduction details logic ponens tollens step section part important recap rundown reminder definitions
    inputs points info"""
)
"""Names for the parts of an argument or a document."""
_WORKINGS: Final = word_set(
    "reasoning analysis explanation breakdown deduction proof solution steps walkthrough derivation working rationale"
)
"""Names for a part that may be worked out from an earlier one."""
_WORKING_OUT: Final = regex(
    r"(?:apply|applying|combine|combining|chain|chaining|work through|working through|analy[sz]e|analy[sz]ing)"
    r" (?:the |these )?(?:rules?|premises|facts|logic|contrapositive|modus \w+)|putting it (?:all )?together|why"
)
_ASIDES: Final = word_set(
    """nit nitpick note fyi ps nb reminder tip hint aside side heads up psa comment thought observation point fun
    fact also plus minor small please clue background context"""
)
_WRITINGS: Final = word_set(
    """update edit status editorial notes note memo summary log review postmortem writeup recap announcement notice
    minutes handover letter findings analysis assessment history report message entry briefing digest bulletin incident
    ticket diagnosis handoff addendum repro query teaser puzzle riddle synopsis
    brief advisory alert changelog feedback journal triage impression reply finding diary"""
)
"""What a whole text may call itself."""
_ROUTINES: Final = word_set(
    "shift daily weekly claim claims case self support meeting lab standup internal staging code audit site"
)
"""What such a text may come from, though the word also names a time or something said."""
_SHIFTS: Final = word_set("morning day days evening night nights late early next weekend")
_CURRENT: Final = regex(r"^(?:this (?:week|month|morning)|today|tonight)'s | of the (?:day|week)$")
_FIELDS: Final = word_set(
    """climate geography geology ecology biology economy habitat diet description etymology taxonomy eligibility
    background reopening closing bumping escalating confirmed"""
)
_BRANCHES: Final = word_set("options choices choice possibilities alternatives cases consequences outcomes")
_FILLERS: Final = word_set(
    """the and our a an this these is are here some known key main basic general relevant initial starting stated major
    minor logical deductive modus quick brief short simple by my your of all core essential established available
    provided full complete concise clear detailed"""
)
_INTRODUCING: Final = regex(
    r"""(?:here(?: is|'s) )?what (?:we|i) (?:know|have|are given|are told)(?: so far)?
    |(?:we|i) (?:know|have|are given|are told)(?: that| the following(?: \w+)?)?|(?:suppose|assume|given)(?: that)?
    |(?:(?:from|according to|based on) (?:the|your) (?:problem|premises|question|message|description) )
    (?:we know|we have|we are given)(?: that)?|(?:here(?: is|'s) )?what (?:you(?:'ve| have)? told me|is (?:given|known))
    |(?:here(?: is|'s) )?what (?:the|our) (?:policy|rules|premises|contract|records) (?:says?|shows?|tells? us)
    |what (?:we|i|you)(?:'ve| have)? (?:observed|saw|found|noticed|measured|confirmed|established|learned
      |know about \w+)
    |to summari[sz]e|what happened|what (?:the|our) (?:rule|law|evidence|data) (?:says|shows)
    |(?:we|i) (?:have|start with|begin with|are given|know) (?:two|three|four|these|a few) (?:premises|facts|things
    |rules|statements|clues)
    |here(?: is|'s) (?:why|how (?:it|this|that|the logic) (?:works|goes|breaks down)|how i see it
    |how to (?:think about|see|approach) (?:it|this))""".replace("\n    ", "")
)
_GREETING: Final = regex(r"^(?:sure|certainly|of course|okay|ok|alright|first|now) ")
_INVITING: Final = regex(
    r"^(?:let's |let us )?(?:consider|assume|suppose|identify|list|state|review|recall|start with|look at|based on) "
    r"|^here's "
)
_AUXILIARIES: Final = MODALS | word_set("is are was were am has have had do does did will")
_DETERMINERS: Final = word_set("a an the some our my their these several") | set(NUMBER_WORDS)
_LONGEST_BARE_TITLE: Final = 40
_THINGS: Final = {Trait.ANIMAL, Trait.PLANT, Trait.GROUP}
_THINGS_IF_MENTIONED: Final = _THINGS | {Trait.PERSON, Trait.PLACE, Trait.STUFF, Trait.PROPER}


def names_a_part(heading: str, is_first: bool) -> bool:
    """As "Premises" and "Here are the facts:" do. What is worked out from earlier statements is no premise."""
    text = _GREETING.sub("", " ".join(_words(heading)))
    if not _is_only_words(heading):
        return False
    if introducing := _INTRODUCING.fullmatch(text):
        if text.startswith("here") and "what" not in text:
            return is_first
        return " following " not in introducing[0] or text.split()[-1] in _PARTS
    words = [word for word in _INVITING.sub("", text).split() if not (_is_count(word) or word in _FILLERS)]
    parts = _PARTS | _WORKINGS if is_first else _PARTS
    return bool(words) and parts.issuperset(words) and (is_first or words != ["check"])


def names_the_working(heading: str) -> bool:
    """As "Step-by-step reasoning" and "Applying the rule" do. What stands under it is claimed to follow."""
    words = " ".join(_words(heading))
    is_activity = _WORKING_OUT.fullmatch(re.sub(r"^(?:step )?\d+ ", "", words))
    return _is_only_words(heading) and (bool(is_activity) or names_a_part(heading, True))


def is_aside_label(label: str, is_first: bool) -> bool:
    """As "Nit" is. "Update" may replace an earlier statement, and "Root cause notes" is a title."""
    words = [word for word in _words(label) if word not in _FILLERS]
    if label.lower() in ("p.s.", "n.b.", "warm-up", "hot take", "real talk"):
        return True
    if not words or not _is_only_words(label):
        return False
    if _ASIDES.issuperset(words) or (names_a_part(label, False) and not _WORKINGS.intersection(words)):
        return True
    return is_first and names_a_writing(label)


def names_a_writing(label: str) -> bool:
    """As "Handoff note" and "Summary for the manager" do. "Note for members" says whom the text holds for."""
    name, *others = re.split(r"(?:^| )(?:for|to|on|re) ", _CURRENT.sub("", " ".join(_words(label))), maxsplit=1)
    words, rest = ([word for word in part.split() if word not in _FILLERS] for part in (name, "".join(others)))
    words, rest = (words, rest) if words else (rest, [])
    while words and words[-1].isdigit() and not re.fullmatch(r"(?:1[5-9]|20)\d\d", words[-1]):
        words.pop()
    if not (_is_only_words(label) and 0 < len(words) <= 4 and len(rest) <= 3 and words[-1] in _WRITINGS):
        return False
    if not {"shift", "handover", "handoff"}.isdisjoint([*words, *rest]):
        words, rest = ([word for word in part if word not in _SHIFTS] for part in (words, rest))
    is_for_many = any(one.form == "plural" for word in rest[-1:] for one in analyses(word))
    said = (word for word in (*words[:-1], *rest) if word not in _ASIDES and word not in _WRITINGS)
    return not is_for_many and all(map(_is_plain_subject, said))


def names_a_field(word: str) -> bool:
    """Whether one word before a text only says what it is about or does: "Climate", "Reopening"."""
    return word in _FIELDS or word in _WRITINGS


def is_headword(word: str, text: str) -> bool:
    """As "Fugue." is, before an entry that speaks of a fugue. "Myth." may still say what the entry is."""
    if not re.search(rf"(?i)\b(?:an?|every|no|all|some|each|any) {word}(?:e?s)?\b", text):
        return False
    nouns = _nouns(word)
    return bool(nouns) and not (names_a_deceit(word) or may_take_back(word))


def names_the_form(heading: str, statements: list[str]) -> bool:
    """As "Your options" does over one choice, and "Consequences" over conditionals."""
    words = [word for word in _words(heading) if word not in _FILLERS and not _is_count(word)]
    if len(words) != 1 or words[0] not in _BRANCHES or not (statements and _is_only_words(heading)):
        return False
    return all(one.startswith(("If ", "if ")) for one in statements) or (
        len(statements) == 1 and " or " in statements[0]
    )


def _is_plain_subject(word: str) -> bool:
    if word.endswith("'s"):
        return names_a_speaker(word[:-2])
    nouns = _nouns(word)
    if word in NEVER_CONTENT or any(form in Mark.PRIVATIVE or form in Mark.LIMITING for form in _forms(word)):
        return False
    if word in _ROUTINES:
        return True
    is_dated = any(Trait.TIME in noun.traits for noun in nouns)
    is_other = is_mostly(word, "adjective") or word in ("get", "take", "make", "write", "send", "read", "leave")
    is_said = names_a_deceit(word) or names_talk(word)
    return bool(nouns) and not (is_dated or is_other or is_said or word in Mark.EXCLUSIVE)


def names_a_deceit(word: str) -> bool:
    senses = (sense for noun in _nouns(word) for sense in noun.senses[:2])
    return any(not _deceits().isdisjoint({sense, *ancestors(sense)}) for sense in senses)


@cache
def _deceits() -> frozenset[str]:
    kinds = ("deception", "fraud", "forgery", "imitation", "deceiver", "fool", "gossip", "dreamer")
    return frozenset(sense for word in kinds for sense in lexeme(word, "noun").senses)


def names_a_speaker(label: str) -> bool:
    """As "Columnist" and "City official" do. "Members" would say whom a rule is for, and "Liar" takes it back."""
    words = _words(re.sub(r"(?i)^the ", "", label))
    if not 0 < len(words) <= 3 or not _is_only_words(label) or not NEVER_CONTENT.isdisjoint(words):
        return False
    if any(word in Mark.PRIVATIVE or word in Mark.LIMITING for word in words):
        return False
    noun = lexeme(words[-1], "noun")
    is_unreliable = any(not _deceits().isdisjoint({sense, *ancestors(sense)}) for sense in noun.senses[:2])
    return (Trait.PERSON in noun.traits or words[-1] in Mark.HUMAN) and not is_unreliable and words[-1] != "knave"


def names_talk(word: str) -> bool:
    """Whether a noun is mostly for something said or thought, whose content need not be true."""
    return any(_is_said_or_thought(sense) for noun in _nouns(word) for sense in noun.senses[:1])


def has_name_of_part(text: str) -> bool:
    """Whether a line is shaped like "Refund policy" or "Rules of the club", and so is a title even with no mark."""
    words = _words(text)
    if not words or len(words) > 5 or not {"is", "are"}.isdisjoint(words):
        return False
    return words[-1] in _PARTS or (words[0] in _PARTS and words[1:2] in (["for"], ["of"])) or names_a_part(text, True)


def is_shaped_like_title(line: str) -> bool:
    """Whether a line with no stop is no sentence, even if it parses as one: "Common myths", "Critics say"."""
    if len(line) > _LONGEST_BARE_TITLE or not (line[0].isupper() and line[-1].isalpha()) or re.search(r"[.?!] ", line):
        return False
    words = _words(line)
    if len(words) < 2 or words[-1] in NEVER_CONTENT or not _AUXILIARIES.isdisjoint(words) or "n't" in line:
        return False
    if words[0] in NEVER_CONTENT - _DETERMINERS:
        return False
    if any(form in Mark.ATTITUDE for form in _forms(words[-1])):
        return True
    if not all(any(map(lexemes, _forms(word))) or word in NEVER_CONTENT for word in words):
        return False
    may_be_verb = any(entry.pos == "verb" for form in _forms(words[-1]) for entry in lexemes(form))
    follows_noun = len(words) > 2 and all(entry.pos != "adjective" for entry in lexemes(words[-2]))
    has_subject = words[0] in _DETERMINERS and follows_noun
    return line.istitle() or not ((may_be_verb and has_subject) or any(map(_is_mostly_verb, words[1:])))


def _is_mostly_verb(word: str) -> bool:
    entries = [entry for form in (*_forms(word), *irregular_lemmas(word)) for entry in lexemes(form)]
    verbs = sum(entry.frequency + 1 for entry in entries if entry.pos == "verb")
    return 4 * verbs > sum(entry.frequency + 1 for entry in entries)


def is_plain_title(title: str) -> bool:
    """Over formulas a title is a comment, unless it is worded as a condition or a denial."""
    words = set(_words(title)) - _FILLERS - {"of", "for"}
    return _is_only_words(title) and words.isdisjoint(NEVER_CONTENT | Mark.PRIVATIVE.words)


def names_the_subject(title: str, statements: Iterable[str]) -> bool:
    """Whether a title over a whole text only says what it is about: "Choir" or "Refund policy", but not "Myths"."""
    words = [word for word in _words(title) if word not in _FILLERS]
    if not _is_only_words(title) or not words:
        return False
    is_rule_book = words[-1] in _RULE_BOOKS or (words[0] in _RULE_BOOKS and words[1:2] in (["for"], ["of"]))
    words = [word for word in words if not (is_rule_book and word in ("for", "of"))]
    written = [_words(statement) for statement in statements]
    mentioned = {form for word in {word for one in written for word in one} for form in _forms(word)}
    phrases = {pair for one in written for pair in pairwise(one)}
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word in _PARTS or word in _WORKINGS:
            continue
        if word in NEVER_CONTENT or word in Mark.PRIVATIVE or not word[0].isalpha():
            return False
        is_mentioned = not mentioned.isdisjoint(_forms(word))
        is_modifier = (word, following) in phrases and following not in _PARTS
        if not (
            is_modifier or _is_topic(word, is_mentioned) or (is_rule_book and _is_ruled(word, is_mentioned, words))
        ):
            return False
    return True


def is_repeated_in_each(heading: str, statements: list[str]) -> bool:
    """Whether each statement under a heading is about the things that it names, so that it adds no condition."""
    words = [word for word in _words(heading) if word not in _FILLERS and word not in _PARTS]
    if not (words and statements and _is_only_words(heading)) or not NEVER_CONTENT.isdisjoint(words):
        return False
    if not _is_topic(words[-1], True) or any(word in Mark.PRIVATIVE for word in words):
        return False
    for statement in statements:
        mentioned = {form for word in _words(statement) for form in _forms(word)}
        if any(mentioned.isdisjoint(_forms(word)) for word in words):
            return False
    return True


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower().replace("’", "'"))


def _is_only_words(heading: str) -> bool:
    """Quotation marks, a cross or a question mark may take back what the words say."""
    return len(heading) <= 80 and bool(re.fullmatch(r"\w(?:[\w &/,:–—-]|(?<=\w)['’](?=\w)|(?<=\d)\.)*", heading))


def _is_count(word: str) -> bool:
    """As in "Step 2" and "two premises". A year could date what follows."""
    return (word.isdigit() and len(word) <= 2) or word in NUMBER_WORDS


def _forms(word: str) -> set[str]:
    return {word, *(lemma for lemma in possible_lemmas(word) if lexemes(lemma) or word == f"{lemma}s")}


def _nouns(word: str) -> list[Lexeme]:
    forms = [word, *possible_lemmas(word)] if word.endswith("s") else [word]
    return [entry for form in forms for entry in lexemes(form) if entry.pos == "noun"]


def _is_topic(word: str, is_mentioned: bool) -> bool:
    """Whether it names things, which no statement is one of. A statement can be a myth, or an error."""
    nouns = _nouns(word)
    if not nouns:
        return is_mentioned and not any(map(lexemes, _forms(word)))  # a made-up word
    if any(Trait.TIME in noun.traits or any(map(_is_said_or_thought, noun.senses[:1])) for noun in nouns):
        return False
    return any(_is_thing(noun, is_mentioned) for noun in nouns)


def _is_thing(noun: Lexeme, is_mentioned: bool) -> bool:
    if not (_THINGS_IF_MENTIONED if is_mentioned else _THINGS).isdisjoint(noun.traits):
        return True
    is_never_said = not any(map(_is_said_or_thought, noun.senses))
    return is_mentioned and noun.lemma in Mark.CLASSIFIER and (is_never_said or Trait.ABSTRACT not in noun.traits)


def _is_ruled(word: str, is_mentioned: bool, title: list[str]) -> bool:
    """Whether it says what some rules are for. "Leave policy" does, but "Weekend rules" says when they hold."""
    nouns = _nouns(word)
    if any(Trait.TIME in noun.traits or noun.lemma in Mark.EXCLUSIVE for noun in nouns):
        return is_mentioned and title[-1] == "policy"
    is_activity = word.endswith("ing") and bool(nouns)  # "Lending rules"
    return is_activity or any(is_mentioned or noun.lemma in Mark.CLASSIFIER for noun in nouns)


def _is_said_or_thought(sense: str) -> bool:
    return not _said_or_thought().isdisjoint(ancestors(sense))


@cache
def _said_or_thought() -> frozenset[str]:
    return frozenset((*lexeme("communication", "noun").senses, *lexeme("cognition", "noun").senses))
