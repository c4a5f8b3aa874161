"""Everything that each token of a sentence can be, with a cost on unusual uses. The grammar chooses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Word
from tollens.readers.english.lexicon import Lexeme, Mark, Trait
from tollens.readers.english.lexicon.function_words import (
    CONTENT_USES,
    DEGREE_ADVERBS,
    LARGE_NUMBERS,
    NEVER_CONTENT,
    NUMBER_WORDS,
    word_set,
)
from tollens.readers.english.lexicon.inflection import FORMS, guess_without_s, possible_lemmas
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.tree import Modifier, Nominal, Tree, Words

RARE_RATIO: Final = 25
"""A part of speech this many times rarer than the word's commonest is tried only if the sentence needs it."""
LETTER: Final = re.compile(r"[^\W\d_][0-9]*|\w+_\w+")
_NUMERAL: Final = re.compile(r"[$€£]?\d[\d.,:/]*%?")
_AUXILIARIES: Final = word_set("do does did has have had")
_ARTICLES: Final = word_set("the a an every")
_NAMES_TOO: Final = word_set("A I May Will Can")
OPENERS: Final = word_set("\" ' ( ) [ : ; . - * •")
"""After these, as at the start of a sentence, a capital says little."""
_VERB_TAGS: Final = {"third": "third", "past": "past", "participle": "participle", "ing": "ing", "": "base"}

Tag = tuple[str, Tree, int]
"""A lexical category, its value and its cost."""


class Analysis(NamedTuple):
    lexeme: Lexeme
    form: str
    """One of `FORMS`, or "" for the lemma itself."""


@lru_cache(maxsize=20_000)
def analyses(word: str) -> tuple[Analysis, ...]:
    if word == "people":
        return (Analysis(lexicon.lexeme("person", "noun"), "plural"),)
    found = [
        Analysis(entry, form)
        for lemma in dict.fromkeys([word, *lexicon.irregular_lemmas(word), *possible_lemmas(word)])
        for entry in lexicon.lexemes(lemma)
        for form in FORMS.get(entry.pos, ())
        if word in entry.spellings(form)
    ]
    # "Men" is no noun of its own.
    plural_of = [entry for entry, form in found if form == "plural" and entry.lemma != word]
    for entry in lexicon.lexemes(word):
        if entry.pos != "noun" or all(entry.frequency > other.frequency for other in plural_of):
            found.append(Analysis(entry, ""))
        elif plural_of:
            found = [one for one in found if one.lexeme != entry]
    # Of two words with one form, an unattested one is a variant spelling ("re-build").
    attested = {(entry.pos, form) for entry, form in found if entry.frequency and entry.lemma != word}
    found = [one for one in found if one.lexeme.frequency or (one.lexeme.pos, one.form) not in attested]
    found = [one for one in found if not _is_variant(one, found)]
    return tuple(sorted(found, key=lambda one: one.lexeme.lemma == word and bool(one.form)))


def _is_variant(analysis: Analysis, rivals: list[Analysis]) -> bool:
    """ "Cooky" beside "cookie"."""
    entry = analysis.lexeme
    twins = (one.lexeme for one in rivals if one.form == analysis.form and one.lexeme.senses[:1] == entry.senses[:1])
    return bool(entry.senses) and any(
        (twin.frequency, twin.lemma[-1] == "e") > (entry.frequency, entry.lemma[-1] == "e") for twin in twins
    )


def is_known(word: str) -> bool:
    return bool(analyses(word))


def is_numeral(word: str) -> bool:
    parts = word.lower().split("-")
    return bool(_NUMERAL.fullmatch(word)) or all(part in NUMBER_WORDS or part in LARGE_NUMBERS for part in parts)


def tag_sentence(words: Words, declared: tuple[Declared, ...]) -> list[Word]:
    tagged = [
        _tag(word, not at or words[at - 1] in OPENERS, tuple(one for one in declared if concerns(one, word)))
        for at, word in enumerate(words)
    ]

    return [_as_noun(word) if at and tagged[at - 1].literal in _ARTICLES else word for at, word in enumerate(tagged)]


def _as_noun(word: Word) -> Word:
    """In "the bear", it is no matter that "bear" is more often a verb."""
    nouns = word.tags.get("noun", [])
    if min((cost for _, cost in nouns), default=0) != 1 or not word.text.islower() or word.literal in NEVER_CONTENT:
        return word
    return word._replace(tags=word.tags | {"noun": [(nominal, cost - 1) for nominal, cost in nouns]})


def concerns(declared: Declared, word: str) -> bool:
    if declared.pos in ("name", "letter"):
        return declared.word == word
    word = word.lower()
    return word in (declared.word, declared.plural) or declared.word in possible_lemmas(word)


@lru_cache(maxsize=20_000)
def _tag(word: str, initial: bool, declared: tuple[Declared, ...]) -> Word:
    lower = word.lower()
    literal = word if word in _NAMES_TOO and not initial and word != "I" else lower
    tags: dict[str, list[tuple[Tree, int]]] = defaultdict(list)
    for category, value, cost in dict.fromkeys(_tags(word, initial, declared)):
        tags[category].append((value, cost))
    is_common = initial and (lower in NEVER_CONTENT or is_known(lower)) and not LETTER.fullmatch(word)
    text = lower if is_common or (initial and word == "A") else word
    return Word(text, literal, dict(tags), frozenset([literal, *(f"<{category}>" for category in tags)]))


def _tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    if Declared(word, "letter") in declared:
        yield "letter", word, 0
    elif is_numeral(word):
        yield "numeral", lower, 0
    elif LETTER.fullmatch(word):
        yield from _letter_tags(word, cost=int(word in ("a", "I")))
    elif word[0].isalnum():
        if lower in DEGREE_ADVERBS:
            yield "degree", lower, 0
        if lower in NEVER_CONTENT:
            if (word.istitle() and (not initial or word in _NAMES_TOO)) or (word.isupper() and len(word) == 2):
                yield "proper", (word, False), int(word not in _NAMES_TOO)
            uses = [one for one in analyses(lower) if one.lexeme.pos == CONTENT_USES.get(lower)]
            yield from ((category, value, 1) for category, value, _ in _content_tags(lower, uses))
        elif word == lower:
            yield from _common_tags(word, declared)
        else:
            yield from _capitalised_tags(word, initial, declared)


def _letter_tags(word: str, cost: int) -> Iterator[Tag]:
    yield "letter", word, cost
    if word[0].isupper():
        yield "adjective", word, cost
        yield "noun", Nominal(word), cost
        yield "noun", Nominal(word, "pl"), cost


def _capitalised_tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    own = analyses(word)
    may_be_common = initial and word[1:].islower()
    is_name = word in Mark.MALE or word in Mark.FEMALE or Declared(word, "name") in declared
    declared = tuple(one for one in declared if one.pos != "name")
    is_likelier_common = may_be_common and not is_name and (bool(declared) or _can_stand_bare(lower))
    if word[0].isupper() or not word[0].isdigit():
        is_plural = any(form == "plural" for _, form in own) and all(form for _, form in own)
        yield "proper", (word, may_be_common and not own and is_known(lower)), int(is_likelier_common or is_plural)
    if may_be_common and (is_known(lower) or not own):
        for category, value, cost in _common_tags(lower, declared):
            is_rival = category == "noun" and (value.number == "sg" or is_name) and not is_likelier_common
            yield category, value, cost + (is_rival or (is_name and category == "modifier"))
    if singular := re.fullmatch(r"([A-Z][A-Z0-9]*)s", word):
        yield "noun", Nominal(singular[1], "pl"), 0
    elif own or not may_be_common:
        # After a determiner, a capitalised word is a noun: "every Greek", "a PhD".
        singular_form = next((one.lexeme.lemma for one in own if one.form == "plural"), guess_without_s(word))
        if singular_form and not any(one.form == "" for one in own):
            yield "noun", Nominal(singular_form, "pl"), 0
        yield "capital_noun", Nominal(word), 0
        if any(one.lexeme.pos == "adjective" for one in own) or (not own and word.endswith(("an", "ish", "ese"))):
            yield "adjective", word, 0
            yield "modifier", Modifier("adjective", word), 0
            if word.endswith("ese"):
                yield "noun", Nominal(word, "pl"), 0
    if word.isupper() and len(word) > 3 and is_known(lower):
        yield from ((category, value, cost + 1) for category, value, cost in _common_tags(lower, declared))


def _can_stand_bare(word: str) -> bool:
    """Whether it is a common noun that needs no article, so that "Water" need not be a name, as "Pip" is."""
    return any(
        form in ("plural", "ing")
        or (entry.pos == "noun" and entry.frequency > 1 and has_trait(word, "noun", Trait.STUFF + Trait.ABSTRACT))
        for entry, form in analyses(word)
    )


def _common_tags(word: str, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    found = list(analyses(word))
    if word in _AUXILIARIES:
        yield from _content_tags(word, [one for one in found if one.lexeme.pos == "verb"])
        return
    for one in declared:
        entry = lexicon.lexeme(one.word, one.pos)._replace(frequency=10**6)
        entry = entry._replace(irregular=(one.plural,)) if one.plural else entry
        forms = [form for form in FORMS.get(one.pos, ()) if word in entry.spellings(form)] + [""] * (word == one.word)
        found = [Analysis(entry, form) for form in forms] + [old for old in found if old.lexeme.pos != one.pos]
    if found:
        yield from _content_tags(word, found)
    if not found or (not declared and "-" not in word):
        # English turns nouns into verbs and back, and no word list is complete.
        known = {one.lexeme.pos for one in found}
        yield from (tag for pos, tag in _guessed_tags(word, bool(found)) if pos not in known)


def _content_tags(word: str, found: list[Analysis]) -> Iterator[Tag]:
    commonest = max((entry.frequency for entry, _ in found), default=0)
    modifiers = []
    forms = {form for entry, form in found if entry.pos == "verb" and entry.lemma != word}
    is_adjective = any(entry.pos == "adjective" for entry, _ in found)
    if "participle" in forms or ("ing" in forms and word not in Mark.QUALITY):
        # "Is locked" and "is running" have one meaning each, whatever a dictionary calls the word.
        found, is_adjective = [one for one in found if one.lexeme.pos != "adjective"], False
    for entry, form in found:
        lemma = entry.lemma
        frequency = max(other.frequency for other, _ in found if other.pos == entry.pos)
        cost = int((frequency + 1) * RARE_RATIO < commonest + 1 or (commonest >= 5 and not frequency))
        if entry.pos == "noun":
            cost += _is_unlikely_noun(word, entry, form, found)
            yield "noun", Nominal(lemma, "pl" if form else "sg"), cost
            modifiers.append((cost + bool(form), 3, Modifier("noun", word, lemma)))
        elif entry.pos == "verb":
            yield _VERB_TAGS[form], lemma, cost + (form == "ing" and is_adjective)
            if form == "ing" and not is_adjective:
                modifiers.append((0, 1, Modifier("progressive", word, lemma)))
            elif form == "participle":
                yield "passive", lemma, int(is_adjective)
                if word != lemma:
                    modifiers.append((0, 0, Modifier("passive", entry.spellings(form)[0], lemma)))
        elif entry.pos == "adverb":
            if word.endswith("ly") or word in Mark.PLAIN:
                yield "adverb", word, 0
            if word.endswith("ly"):
                yield "degree", word, 0
        else:
            is_plural = any(one.form == "plural" and one.lexeme.lemma != word for one in found)  # "divers"
            yield "comparative" if form == "er" else "superlative" if form else "adjective", word, int(is_plural)
            modifiers.append((0, 2, Modifier("adjective", word)))
    if modifiers:
        cost, _, modifier = min(modifiers)
        yield "modifier", modifier, min(cost, 1)


def _is_unlikely_noun(word: str, entry: Lexeme, form: str, found: list[Analysis]) -> bool:
    """WordNet lists some plurals as nouns of their own ("archives"), which would split one class in two."""
    is_latin = word.endswith(("a", "i", "ae"))
    if entry.lemma != word:
        return is_latin and lexicon.lexeme(word, "noun").frequency > entry.frequency  # "opera"
    is_plural_too = not is_latin and any(one.form == "plural" and one.lexeme.lemma != word for one in found)
    return is_plural_too or (bool(form) and word not in Mark.ZERO_PLURAL)


def _guessed_tags(word: str, is_listed: bool) -> Iterator[tuple[str, Tag]]:
    """What an unlisted word, or an unlisted use of a word, may be."""
    usual, unusual = (2, 3) if is_listed else (0, 1)
    singular = guess_without_s(word)
    if "-" in word and (
        last := [one for one in analyses(word.rpartition("-")[2]) if one.form == "plural" and word[-1] == "s"]
    ):
        singular = word.rpartition("-")[0] + "-" + last[0].lexeme.lemma
    if word.endswith("ed"):
        lemma = next(filter(is_known, possible_lemmas(word)), word[:-2])
        yield "verb", ("past", lemma, unusual)
        yield "verb", ("participle", lemma, unusual)
        if not is_listed:
            yield "verb", ("passive", lemma, 0)
            yield "verb", ("modifier", Modifier("passive", word, lemma), 0)
            return
    elif word.endswith("ing"):
        yield "verb", ("ing", next(filter(is_known, possible_lemmas(word)), word[:-3]), unusual)
        yield "noun", ("noun", Nominal(word), min(usual, 1))
    elif singular:
        yield "verb", ("third", next(filter(is_known, possible_lemmas(word)), singular), unusual)
    else:
        yield "verb", ("base", word, unusual)
    if not is_listed or not word.endswith(("ed", "ing", "ly")):
        yield "noun", ("noun", Nominal(singular, "pl") if singular else Nominal(word), usual)
        if is_listed and not singular:
            yield "noun", ("modifier", Modifier("noun", word, word), usual)
    if not is_listed:
        yield "noun", ("noun", Nominal(word, "sg" if singular else "pl"), 1)
        if not singular:
            yield "adjective", ("adjective", word, 0)
            yield "adjective", ("modifier", Modifier("adjective", word), 0)
        if word.endswith("ly"):
            yield "adverb", ("adverb", word, 0)


def has_trait(word: str, pos: str, traits: str) -> bool:
    """Whether a lemma has any of the traits."""
    return any(trait in traits for trait in lexicon.lexeme(word, pos).traits)


def may_take_object(verb: str) -> bool:
    return has_trait(verb, "verb", Trait.TRANSITIVE) or not has_trait(verb, "verb", Trait.INTRANSITIVE)
