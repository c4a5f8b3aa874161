"""Everything that each token of a sentence can be, with a cost on unusual uses. The grammar chooses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from tollens.readers.english import lexicon
from tollens.readers.english.casing import Casing, casing_of, is_code
from tollens.readers.english.chart import ANY_FORM, FORM, Built, Forms, Word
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
from tollens.readers.english.lexicon.words import Analysis, analyses, has_trait, is_known
from tollens.readers.english.tokens import SUFFIXES, TITLES
from tollens.readers.english.tree import Modifier, Nominal, Words

RARE_RATIO: Final = 25
"""A part of speech this many times rarer than the word's commonest is tried only if the sentence needs it."""
LETTER: Final = re.compile(r"[^\W\d_][0-9]*|\w+_\w+")
_NUMERAL: Final = re.compile(r"[$€£]?\d[\d.,:/]*%?")
_AUXILIARIES: Final = word_set("do does did has have had")
_ARTICLES: Final = word_set("the a an every")
_NAMES_TOO: Final = word_set("A I May Will Can")
OPENERS: Final = word_set("\" ' ( ) [ : ; . - * •")
"""After these, as at the start of a sentence, a capital says little."""
_VERB_FORMS: Final = {
    "": FORM["pl"] | FORM["base"],
    "third": FORM["sg"],
    "past": FORM["past"],
    "participle": FORM["participle"],
    "ing": FORM["ing"],
}


class Tag(NamedTuple):
    category: str
    value: object
    cost: int = 0
    forms: Forms = ANY_FORM


class Proper(NamedTuple):
    """The value of a word that can be part of a name."""

    word: str
    may_be_common: bool = False
    """Whether it is an ordinary word that may owe its capital to the start of the sentence."""


def is_numeral(word: str) -> bool:
    parts = word.lower().split("-")
    return bool(_NUMERAL.fullmatch(word)) or all(part in NUMBER_WORDS or part in LARGE_NUMBERS for part in parts)


def tag_sentence(words: Words, declared: tuple[Declared, ...]) -> list[Word]:
    casing = casing_of(words, _is_mostly_predicate)
    tagged: list[Word] = []
    for at, word in enumerate(words):
        initial = not at or words[at - 1] in OPENERS
        after_article = bool(at) and tagged[-1].literal in _ARTICLES
        if casing is Casing.HEADLINE:
            following = words[at + 1] if at + 1 < len(words) else ""
            tagged.append(_tag_in_headline(word, initial, after_article, following, declared))
            continue
        one = _tag(word, initial, _concerning(word, declared), after_article)
        if casing is Casing.DOUBTFUL and not initial and word.istitle() and word[1:] and _is_ordinary(word):
            one = _also(one, _tag(word.lower(), False, _concerning(word.lower(), declared), after_article), cost=1)
        tagged.append(one)
    return tagged


def _tag_in_headline(
    word: str, initial: bool, after_article: bool, following: str, declared: tuple[Declared, ...]
) -> Word:
    """Tag a word as it would be written in an ordinary sentence. Where that cannot be told, it is both."""

    def tag(written: str) -> Word:
        return _tag(written, initial, _concerning(written, declared), after_article)

    lower, capitalised = word.lower(), word.capitalize() if word.isupper() and word.isalpha() else word
    if word == "A" and following[1:].isalpha() and following.lower() not in NEVER_CONTENT - DEGREE_ADVERBS:
        return _also(tag("a")._replace(tags={}), tag("A"), cost=1)
    if is_code(word) or LETTER.fullmatch(word) or (is_known(word) and not is_known(lower)):
        return tag(word)
    if lower in NEVER_CONTENT:
        return _also(tag(lower), tag(capitalised), cost=1) if capitalised in _NAMES_TOO else tag(lower)
    is_name = is_known(capitalised) or _is_given_name(capitalised) or capitalised.rstrip(".") in TITLES | SUFFIXES
    if initial or not capitalised.istitle() or (is_name and not is_known(lower)):
        return tag(capitalised)
    # A noun that is taken for an unlisted verb would make a sentence of every heading: "Refund Policy".
    common = tag(lower)
    common = common._replace(tags=common.tags | {"verb": [use for use in common.tags.get("verb", ()) if use.cost < 2]})
    if (_is_given_name(capitalised) or Declared(word, "name") in declared) and not after_article:
        return _also(tag(capitalised), common, cost=1)
    name = Word.tagged(capitalised, lower, {"proper": [Built(Proper(capitalised))]})
    return _also(common, name, cost=int(is_known(lower) or after_article))


def _is_mostly_predicate(word: str) -> bool:
    commonest = max(analyses(word), key=lambda one: one.lexeme.frequency, default=None)
    return commonest is not None and commonest.lexeme.pos != "noun" and _is_ordinary(word.capitalize())


def _is_given_name(word: str) -> bool:
    return word in Mark.MALE or word in Mark.FEMALE


def _is_ordinary(capitalised: str) -> bool:
    return is_known(capitalised.lower()) and not _is_given_name(capitalised)


def _also(word: Word, other: Word, cost: int) -> Word:
    """A word with the uses of another spelling as well, at a cost."""
    tags = {category: list(uses) for category, uses in word.tags.items()}
    for category, uses in other.tags.items():
        tags.setdefault(category, []).extend(use._replace(cost=use.cost + cost) for use in uses)
    return Word.tagged(word.text, word.literal, tags)


def _concerning(word: str, declared: tuple[Declared, ...]) -> tuple[Declared, ...]:
    return declared and tuple(one for one in declared if concerns(one, word))


def concerns(declared: Declared, word: str) -> bool:
    if declared.pos in ("name", "letter"):
        return declared.word == word
    word = word.lower()
    return word in (declared.word, declared.plural) or declared.word in possible_lemmas(word)


@lru_cache(maxsize=20_000)
def _tag(word: str, initial: bool, declared: tuple[Declared, ...], after_article: bool) -> Word:
    if is_code(word):
        code = word.strip("`").strip()
        return Word.tagged(code, word, {"code": [Built(code)]})
    lower = word.lower()
    literal = word if word in _NAMES_TOO and not initial and word != "I" else lower
    is_common = initial and (lower in NEVER_CONTENT or is_known(lower)) and not LETTER.fullmatch(word)
    text = lower if is_common or (initial and word == "A") else word
    forms: dict[tuple[str, object, int], Forms] = defaultdict(int)
    for tag in _tags(word, initial, declared):
        forms[tag.category, tag.value, tag.cost] |= (
            FORM[tag.value.number] if isinstance(tag.value, Nominal) else tag.forms
        )
    # In "the bear", it is no matter that "bear" is more often a verb.
    is_rare_noun = min((cost for category, _, cost in forms if category == "noun"), default=0) == 1
    discount = after_article and is_rare_noun and text.islower() and lower not in NEVER_CONTENT
    tags: dict[str, list[Built[object]]] = {}
    for (category, value, cost), possible in forms.items():
        tags.setdefault(category, []).append(Built(value, cost - (discount and category == "noun"), possible))
    return Word.tagged(text, literal, tags)


def _tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    if Declared(word, "letter") in declared:
        yield Tag("letter", word)
    elif is_numeral(word):
        yield Tag("numeral", lower)
    elif LETTER.fullmatch(word):
        yield from _letter_tags(word, cost=int(word in ("a", "I")))
    elif word[0].isalnum():
        if lower in DEGREE_ADVERBS:
            yield Tag("degree", lower)
        if lower in NEVER_CONTENT:
            if (word.istitle() and (not initial or word in _NAMES_TOO)) or (word.isupper() and len(word) == 2):
                yield Tag("proper", Proper(word), int(word not in _NAMES_TOO))
            uses = [one for one in analyses(lower) if one.lexeme.pos == CONTENT_USES.get(lower)]
            yield from (tag._replace(cost=1) for tag in _content_tags(lower, uses))
        elif word == lower:
            yield from _common_tags(word, declared)
        else:
            yield from _capitalised_tags(word, initial, declared)


def _letter_tags(word: str, cost: int) -> Iterator[Tag]:
    yield Tag("letter", word, cost)
    if word[0].isupper():
        yield Tag("adjective", word, cost)
        yield Tag("noun", Nominal(word), cost)
        yield Tag("noun", Nominal(word, "pl"), cost)


def _capitalised_tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    own = analyses(word)
    may_be_common = initial and word[1:].islower()
    is_name = _is_given_name(word) or Declared(word, "name") in declared
    declared = tuple(one for one in declared if one.pos != "name")
    is_likelier_common = may_be_common and not is_name and (bool(declared) or _can_stand_bare(lower))
    if word[0].isupper() or not word[0].isdigit():
        is_plural = any(form == "plural" for _, form in own) and all(form for _, form in own)
        yield Tag(
            "proper",
            Proper(word, may_be_common and not own and is_known(lower)),
            2 if may_be_common and lower in Mark.TIME else int(is_likelier_common or is_plural),
        )
    if may_be_common and (is_known(lower) or not own):
        for tag in _common_tags(lower, declared):
            is_rival = (
                isinstance(tag.value, Nominal) and (tag.value.number == "sg" or is_name) and not is_likelier_common
            )
            yield tag._replace(cost=tag.cost + (is_rival or (is_name and tag.category == "modifier")))
    if singular := re.fullmatch(r"([A-Z][A-Z0-9]*)s", word):
        yield Tag("noun", Nominal(singular[1], "pl"))
    elif own or not may_be_common:
        # After a determiner, a capitalised word is a noun: "every Greek", "a PhD".
        singular_form = next((one.lexeme.lemma for one in own if one.form == "plural"), guess_without_s(word))
        if singular_form and not any(one.form == "" for one in own):
            yield Tag("noun", Nominal(singular_form, "pl"))
        yield Tag("capital_noun", Nominal(word))
        if any(one.lexeme.pos == "adjective" for one in own) or (not own and word.endswith(("an", "ish", "ese"))):
            yield Tag("adjective", word)
            yield Tag("modifier", Modifier("adjective", word))
            if word.endswith("ese"):
                yield Tag("noun", Nominal(word, "pl"))
    if word.isupper() and len(word) > 3 and is_known(lower):
        yield from (tag._replace(cost=tag.cost + 1) for tag in _common_tags(lower, declared))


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
        count = max(other.frequency for other, _ in found if other.pos == entry.pos)
        cost = int((count + 1) * RARE_RATIO < commonest + 1 or (commonest >= 5 and not count))
        if entry.pos == "noun":
            cost += _is_unlikely_noun(word, entry, form, found)
            yield Tag("noun", Nominal(lemma, "pl" if form else "sg"), cost)
            if not form and word in Mark.ZERO_PLURAL:
                yield Tag("noun", Nominal(lemma, "pl"), cost)
            modifiers.append((cost + bool(form), 3, Modifier("noun", word, lemma)))
        elif entry.pos == "verb":
            yield Tag("verb", lemma, cost + (form == "ing" and is_adjective), _VERB_FORMS[form])
            if form == "ing" and not is_adjective:
                modifiers.append((0, 1, Modifier("progressive", word, lemma)))
            elif form == "participle":
                yield Tag("passive", lemma, int(is_adjective))
                if word != lemma:
                    modifiers.append((0, 0, Modifier("passive", entry.spellings(form)[0], lemma)))
        elif entry.pos == "adverb":
            if word.endswith("ly") or word in Mark.PLAIN:
                yield Tag("adverb", word)
            if word.endswith("ly"):
                yield Tag("degree", word)
        else:
            is_plural = any(one.form == "plural" and one.lexeme.lemma != word for one in found)  # "divers"
            yield Tag("comparative" if form == "er" else "superlative" if form else "adjective", word, int(is_plural))
            modifiers.append((0, 2, Modifier("adjective", word)))
    if modifiers:
        cost, _, modifier = min(modifiers)
        yield Tag("modifier", modifier, min(cost, 1))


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
        yield "verb", Tag("verb", lemma, unusual, _VERB_FORMS["past"])
        yield "verb", Tag("verb", lemma, unusual, _VERB_FORMS["participle"])
        if not is_listed:
            yield "verb", Tag("passive", lemma, 0)
            yield "verb", Tag("modifier", Modifier("passive", word, lemma), 0)
            return
    elif word.endswith("ing"):
        yield "verb", Tag("verb", next(filter(is_known, possible_lemmas(word)), word[:-3]), unusual, _VERB_FORMS["ing"])
        yield "noun", Tag("noun", Nominal(word), min(usual, 1))
    elif singular:
        yield (
            "verb",
            Tag("verb", next(filter(is_known, possible_lemmas(word)), singular), unusual, _VERB_FORMS["third"]),
        )
    else:
        yield "verb", Tag("verb", word, unusual, _VERB_FORMS[""])
    if not is_listed or not word.endswith(("ed", "ing", "ly")):
        yield "noun", Tag("noun", Nominal(singular, "pl") if singular else Nominal(word), usual)
        if is_listed and not singular:
            yield "noun", Tag("modifier", Modifier("noun", word, word), usual)
    if not is_listed:
        yield "noun", Tag("noun", Nominal(word, "sg" if singular else "pl"), 1)
        if not singular:
            yield "adjective", Tag("adjective", word, 0)
            yield "adjective", Tag("modifier", Modifier("adjective", word), 0)
        if word.endswith("ly"):
            yield "adverb", Tag("adverb", word, 0)
