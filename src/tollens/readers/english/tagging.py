"""Everything that each token of a sentence can be, with a cost on unusual uses. The grammar chooses."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english import lexicon
from tollens.readers.english.casing import Casing, casing_of, is_code
from tollens.readers.english.constituents import ANY_FORM, FORM, Built, Forms, Word
from tollens.readers.english.dates import MONTHS
from tollens.readers.english.lexicon import Lexeme, Mark, Trait
from tollens.readers.english.lexicon.function_words import (
    CONTENT_USES,
    DEGREE_ADVERBS,
    LARGE_NUMBERS,
    MODALS,
    NEVER_CONTENT,
    NUMBER_WORDS,
    PARTICLES,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    word_set,
)
from tollens.readers.english.lexicon.inflection import FORMS, guess_without_s, possible_lemmas
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.lexicon.words import (
    Analysis,
    analyses,
    commonest_use,
    forms_of,
    guess_verb,
    has_trait,
    is_known,
)
from tollens.readers.english.runs import BE, LINKS, is_given_name, is_ordinary, link_cost, quotes_in, splits_name
from tollens.readers.english.sorts import sharing_modifier
from tollens.readers.english.spelling import NEVER_OWNERS, Place
from tollens.readers.english.tokens import SUFFIXES, TITLES
from tollens.readers.english.tree import Definite, Modifier, Nominal, Words

RARE_RATIO: Final = 25
"""A part of speech this many times rarer than the word's commonest is tried only if the sentence needs it."""
LETTER: Final = regex(r"[^\W\d_][0-9]*|\w+_\w+")
_NUMERAL: Final = regex(r"[$€£]?\d[\d.,:/]*(?:%|[ap]m|(?:-\d[\d.,:]*){1,2})?")
_DECADE: Final = regex(r"(?:mid-)?(?:1\d|20)\d0s")
_IDENTIFIER: Final = regex(r"[a-z][a-z._/-]*\d[\w./-]*(?<!s)|\d+(?:[A-Z]\d*|[a-f])|\d[\w.]*\(.*")
"""Such as web-07, v2.3.1, 3B and 9(b)."""
_INITIALLED_SUFFIXES: Final = word_set("LLC LLP PLC GmbH Esq")
_BEFORE_PASSIVE: Final = BE | word_set("get gets got")
_FLAT_ADVERBS: Final = word_set("direct slow quick cheap live solo remote second third right wrong tight deep easy")
"""These are far more often adjectives."""
_PARTICLES_AS_ADJECTIVES: Final = word_set("up down off inside outside away above")
_VERBAL_PREFIXES: Final = word_set("re co pre un de over under mis auto")
_BEFORE_VERB: Final = MODALS | word_set("i we they he she do does did will")
_BEFORE_SURNAME: Final = word_set("mr mrs ms mx dr prof")
_GOING: Final = word_set("go come walk drive head move run get back over round off")
DETERMINERS: Final = POSSESSIVE_PRONOUNS | word_set("the a an every each any some no all this these those another")
_AUXILIARIES: Final = word_set("do does did has have had")
_ARTICLES: Final = word_set("the a an every")
_NAMES_TOO: Final = word_set("A I May Will Can")
OPENERS: Final = word_set("\" ' ( ) [ : ; . - * •")
"""After these, as at the start of a sentence, a capital says little."""
_BEFORE_NEXT_SORT: Final = ("and", "or", ",")
_CUES: Final = DETERMINERS | _BEFORE_SURNAME | _BEFORE_VERB
"""The words that bear on how the next is tagged."""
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


class Half(NamedTuple):
    """The value of the second word of a participle such as "peer reviewed"."""

    category: str
    word: str


@lru_cache(maxsize=20_000)
def is_numeral(word: str) -> bool:
    parts = word.lower().split("-")
    is_in_figures = not word.isalpha() and bool(_NUMERAL.fullmatch(word))
    return is_in_figures or all(part in NUMBER_WORDS or part in LARGE_NUMBERS for part in parts)


def tag_sentence(words: Words, declared: tuple[Declared, ...]) -> list[Word]:
    casing = casing_of(words, _is_mostly_predicate)
    tagged: list[Word] = []
    written = before = ""
    for at, word in enumerate(words):
        initial = not at or written in OPENERS
        if casing is Casing.HEADLINE:
            following = words[at + 1] if at + 1 < len(words) else ""
            one = _tag_in_headline(word, initial, before in _ARTICLES, following, declared)
        else:
            if before in _BEFORE_SURNAME and not written.islower():
                before = ""
            elif before == "not" and at > 1 and words[at - 2] in _BEFORE_VERB:
                before = words[at - 2]
            cue = before if before in _CUES else ""
            one = _tag_after(cue, word, initial, declared, casing is Casing.DOUBTFUL)
            if before == "the" and word.istitle() and "proper" in one.tags and _is_plural_term(Place(words, at)):
                one = one.with_tags({"proper": [Built(Proper(word), 1)]})
        tagged.append(one)
        written, before = word, one.literal
    _retag_by_neighbours(tagged, words, declared, casing)
    for quote in quotes_in(words) if '"' in words or "'" in words else ():
        tagged[quote.start] = _as_quote_mark(_with(tagged[quote.start], "opening_quote", Built(quote)))
        tagged[quote.end] = _as_quote_mark(_with(tagged[quote.end], "closing_quote", Built(True)))
        for at in range(quote.start + 1, quote.end):
            tagged[at] = _with(tagged[at], "quoted_word", Built(True))
    return tagged


@lru_cache(maxsize=20_000)
def _tag_after(cue: str, word: str, initial: bool, declared: tuple[Declared, ...], has_doubtful_case: bool) -> Word:
    """`cue` is the word before, if it is one of `_CUES`."""
    after_article = cue in _ARTICLES
    one = _tag(word, initial, _concerning(word, declared), after_article)
    if has_doubtful_case and not initial and word.istitle() and word[1:] and is_ordinary(word):
        one = _also(one, _tag(word.lower(), False, _concerning(word.lower(), declared), after_article), cost=1)
    if full := next((short.plural for short in declared if short.pos == "short" and short.word == word), ""):
        return _short_for(full, is_bare=word.lower() == "pt" and cue not in DETERMINERS)
    if word.islower() and cue in _BEFORE_SURNAME and word not in NEVER_CONTENT:
        return _also(_tag(word.capitalize(), False, (), False), one, cost=2 * (not is_known(word)))
    if after_article or cue in POSSESSIVE_PRONOUNS - {"her", "his"}:
        return _after_determiner(one, word, cue)
    if not word.islower():
        return one
    one = _without_capital(one, word, declared)
    return _as_verb(one) if cue in _BEFORE_VERB else one


def _retag_by_neighbours(tagged: list[Word], words: Words, declared: tuple[Declared, ...], casing: Casing) -> None:
    lower = [word.lower() for word in words]
    acronyms = {one.word: one.plural for one in reversed(declared) if one.pos == "acronym"}
    for at, (word, following) in enumerate(zip(words, (*words[1:], ""), strict=True)):
        if word in ("'s", "'d"):
            tagged[at] = _contraction(tagged[at], Place(lower, at))
        elif lower[at] == "free" and _is_in_set_phrase(Place(lower, at)):
            tagged[at] = Word(word, "free", {})
        elif (
            "-" in word and word.endswith("ed") and at and lower[at - 1] in ("and", "or") and _is_before_noun(words, at)
        ):
            tagged[at] = _as_last_choice(_as_last_choice(tagged[at], ("verb",)), ("verb",))  # "or income-based support"
        elif word == "a" and following and "numeral" in tagged[at + 1].tags:
            tagged[at] = Word(word, word, {})  # no letter, in "paid a $5 fee"
        elif at and casing is not Casing.HEADLINE and (word in LINKS or "proper" in tagged[at].tags):
            tagged[at] = _in_name(tagged[at], words, at)
        if full := acronyms.get(word):
            tagged[at] = _as_name(tagged[at], tuple(full.split()))
        elif following.lower() == "to" and word in Mark.TAKES_TO and "" in forms_of(Place(lower, at)(2), "verb"):
            tagged[at] = _with(_as_last_choice(tagged[at]), "noun_before_to", Built(Nominal(word)))
        elif following in _BEFORE_NEXT_SORT and (modifier := sharing_modifier(Place(words, at))):
            tagged[at] = _with(_as_last_choice(tagged[at]), "sharing_modifier", Built(modifier))
        elif not at and _is_opening_adjective(Place(words, at), declared):
            tagged[at] = _also(_tag(lower[at], False, _concerning(lower[at], declared), False), tagged[at], cost=1)
        if at > 1 and lower[at - 2] in _BEFORE_PASSIVE and (joined := _two_word_participle(words, at)):
            tagged[at - 1] = _with(tagged[at - 1], "first_half", Built(True))
            tagged[at] = _with(tagged[at], "second_half", joined)
        if word == "got" and (auxiliary := _have_before_got(Place(lower, at))) is not None:
            number = FORM["pl" if lower[auxiliary] == "have" else "sg"]
            tagged[auxiliary] = _with(tagged[auxiliary], "do", Built("", 0, number))
            tagged[at] = _also(Word(word, word, {"verb": [Built("have", 0, FORM["base"])]}), tagged[at], cost=1)


def _as_quote_mark(mark: Word) -> Word:
    return Word('"', mark.literal, mark.tags)


def _with(word: Word, category: str, use: Built[object]) -> Word:
    return word.with_tags({category: [*word.tags.get(category, ()), use]})


def _is_in_set_phrase(place: Place) -> bool:
    """ "Free of charge" and "for free" have rules of their own. "For free parking" is no such phrase."""
    is_last = not place(1)[:1].isalpha() or place(1) in NEVER_CONTENT - {"and", "or"}
    return (place(1), place(2)) == ("of", "charge") or (place(-1) == "for" and is_last)


def _is_before_noun(words: Words, at: int) -> bool:
    """Whether a compound such as "income-based" stands before what it may describe."""
    first, following = words[at].partition("-")[0], Place(words, at)(1)
    is_noun = following[:1].isalpha() and following.lower() not in NEVER_CONTENT
    return is_noun and first not in _VERBAL_PREFIXES and not forms_of(words[at], "verb")


def _as_name(acronym: Word, name: Words) -> Word:
    """After "the Social Security Administration (SSA)", "SSA" is that name. As a noun, it stays a word of its own."""
    tags = {category: uses for category, uses in acronym.tags.items() if category != "proper"}
    later = {"later_proper": acronym.tags.get("proper", [])}
    return Word(acronym.text, acronym.literal, tags | later | {"name_words": [Built(name)]})


def _as_last_choice(word: Word, categories: tuple[str, ...] = ("proper", "noun", "capital_noun")) -> Word:
    """A word that is likelier a modifier here than one of those."""
    dearer = {
        category: [use._replace(cost=use.cost + 1) for use in uses]
        for category, uses in word.tags.items()
        if category in categories
    }
    return word.with_tags(dearer)


def _is_opening_adjective(place: Place, declared: tuple[Declared, ...]) -> bool:
    """ "Domestic orders ship free" is not about someone called Domestic."""
    word, following = place(0), place(1)
    if not word.istitle() or not following.islower() or not is_ordinary(word) or Declared(word, "name") in declared:
        return False
    if following in ("and", "or"):  # "Damaged or faulty goods", "Food and drink"
        return place(2).islower() and place(2) not in NEVER_CONTENT and is_known(place(2))
    is_noun = commonest_use(following) == "noun" and "plural" in forms_of(following, "noun")
    return is_noun and commonest_use(word.lower()) == "adjective" and "" in forms_of(place(2), "verb")


def _short_for(noun: str, is_bare: bool) -> Word:
    """ "Repo" for a repository, "website" for a web site, or "Pt", which needs no article, for the patient."""
    if is_bare:
        return Word(noun, noun, {"definite": [Built(Definite("the", Nominal(noun, words=(noun,))))]})
    first, _, last = noun.rpartition(" ")
    word = _tag(last, False, (), True)
    if not first:
        return word
    compounds = [
        use._replace(value=use.value._replace(modifiers=(Modifier("noun", first, first),)))
        for use in word.tags.get("noun", ())
        if isinstance(use.value, Nominal)
    ]
    return Word(noun, noun, {"noun": compounds})


def _after_determiner(tagged: Word, word: str, determiner: str) -> Word:
    """Uses that a word has only here: "the deploy", "a down payment", "the innocent suffer"."""
    lower, uses = word.lower(), analyses(word)
    if lower in _PARTICLES_AS_ADJECTIVES:
        return _with(tagged, "modifier", Built(Modifier("adjective", lower), 1))
    if lower in NEVER_CONTENT:
        return tagged
    if uses and all(entry.pos == "verb" and not form for entry, form in uses):
        as_noun = {name: [use._replace(cost=0) for use in tagged.tags.get(name, ())] for name in ("noun", "modifier")}
        return tagged.with_tags(as_noun)
    if determiner != "the" or "" not in forms_of(word, "adjective"):
        return tagged
    taken = {use.value for use in tagged.tags.get("noun", ())}
    is_for_people = word in Mark.OF_EACH or word.endswith(("ed", "ish", "ch", "ss"))
    for nominal in (Nominal(word, "pl"), Nominal(word))[: is_for_people + word.endswith("ed")]:
        if nominal not in taken:
            tagged = _with(tagged, "noun", Built(nominal, 2, FORM[nominal.number]))
    return tagged


def _as_verb(word: Word) -> Word:
    """After "we" or "does not", an unlisted verb is no surprise: "does not text"."""
    uses = word.tags.get("verb", [])
    if min((use.cost for use in uses), default=0) < 3:
        return word
    return word.with_tags({"verb": [use._replace(cost=1) for use in uses]})


def _is_plural_term(place: Place) -> bool:
    """ "The Parties" are likelier some parties than something of that name."""
    is_plural = forms_of(place(0).lower(), "noun") == {"plural"} and not is_known(place(0))
    return is_plural and not place(1)[:1].isupper() and place(1) not in ("of", "&")


def _without_capital(common: Word, word: str, declared: tuple[Declared, ...]) -> Word:
    """ "On tuesday", or "wren" where the text shows it to be a name."""
    name = word.capitalize()
    if Declared(word, "name") in declared:
        proper = Word(name, common.literal, {"proper": [Built(Proper(name))]})
        # As a bare noun it would be the same individual again, but no person.
        return _also(proper, common.with_tags({"noun": []}), cost=1)
    if word in _BEFORE_SURNAME:
        return _also(_tag(name, False, (), False), common, cost=1)
    if word in NEVER_CONTENT or is_known(word) or not word[2:] or any(concerns(one, word) for one in declared):
        return common
    if is_given_name(name) or any(not form for _, form in analyses(name)):
        return _also(_tag(name, False, (), False), common, cost=2)
    return common


def _contraction(word: Word, place: Place) -> Word:
    """One that its neighbours leave open: "she's paid", "she'd come"."""
    if word.text == "'d":
        finite = FORM["sg"] | FORM["pl"]
        return Word("'d", "would", {"have": [Built("past", 0, finite)]})
    verb, following = place(place.verb_offset()), place(place.verb_offset() + 1)
    if _owns_nothing(place):
        word = _with(word, "be", Built("", 0, FORM["sg"]))
    if "participle" not in forms_of(verb, "verb") and not verb.endswith("ed"):
        return _with(word, "home_of", Built(True, 1)) if _may_be_home(place) else word
    lemmas = [entry.lemma for entry, form in analyses(verb) if form == "participle"]
    is_active = following in DETERMINERS or (
        place(-1) != "it"
        and not forms_of(verb, "adjective")
        and any(has_trait(lemma, "verb", Trait.INTRANSITIVE) for lemma in lemmas)
    )
    if place(-1) in NEVER_OWNERS:
        return Word("is", "is", {"have": [Built("", int(not is_active), FORM["sg"])]})
    # After a noun, "is" has a cost of its own.
    has_object = following in DETERMINERS and not any(lemma in Mark.TWO_OBJECTS for lemma in lemmas)
    return _with(word, "have", Built("", 0 if has_object else 1 if is_active else 2, FORM["sg"]))


def _owns_nothing(place: Place) -> bool:
    """Whether no noun phrase follows "'s": "Bo's in goal", "the game's off", "the disk's full"."""
    following, after = place(1), place(2)
    if following in PREPOSITIONS or following in PARTICLES or following in DETERMINERS or following == "not":
        return True
    is_said = bool(forms_of(following, "adjective")) or not forms_of(following, "verb").isdisjoint(
        ("ing", "participle")
    )
    ends_there = not after[:1].isalnum() or after in NEVER_CONTENT - MODALS - BE - {"of"}
    return is_said and ends_there and commonest_use(following) != "noun"


def _have_before_got(place: Place) -> int | None:
    """ "Has got a car" may be "does have a car", unlike "has got better" and "has got in"."""
    following = place(1)
    if (following in PREPOSITIONS and following != "to") or "participle" in forms_of(following, "verb"):
        return None
    if forms_of(following, "adjective") and not forms_of(place(2), "noun"):
        return None
    return next((place.at - back for back in (1, 2, 3) if place(-back) in ("has", "have", "'s")), None)


def _may_be_home(place: Place) -> bool:
    """ "At Bo's" and "going to Bo's". In "Ann's car is next to Bo's", a noun is left out."""
    verbs = {entry.lemma for entry, _ in analyses(place(-3))}
    if place(-2) == "at":
        return place(-3) in BE or not verbs.isdisjoint(("stay", "sleep", "eat", "meet", "live", "work"))
    return place(-2) == "to" and not verbs.isdisjoint(_GOING)


def _in_name(word: Word, words: Words, at: int) -> Word:
    """A small word may join two parts of a name, and a capital after a capital seldom starts a new one."""
    if (cost := link_cost(words, at)) is not None:
        return _with(word, "name_link", Built(words[at], cost))
    if "proper" in word.tags and at and splits_name(words, at):
        starts = [use._replace(cost=use.cost + 1) for use in word.tags["proper"]]
        later: list[Built[object]] = [use._replace(cost=0) for use in word.tags["proper"]]
        tags = word.tags | {"proper": starts, "later_proper": later}
        if not is_known(word.literal):  # "Jones" is no plural
            tags["noun"] = [use._replace(cost=use.cost + 1) for use in tags.get("noun", ())]
        return Word(word.text, word.literal, tags)
    return word


def _two_word_participle(words: Words, at: int) -> Built[object] | None:
    """ "Is peer reviewed" is "is peer-reviewed". "Is water drawn from a well" is likelier about water."""
    first, second = words[at - 1], words[at]
    if not NEVER_CONTENT.isdisjoint((first, second)) or forms_of(first, "noun") != {""} or first in Mark.PLAIN:
        return None
    if forms_of(first, "adjective") or forms_of(second, "verb") - {"past"} != {"participle"}:
        return None
    uses = _tag(f"{first}-{second}", False, (), False).tags
    kind = "passive" if "passive" in uses else "adjective"
    goes_on = Place(words, at)(1) in PREPOSITIONS and not has_trait(first, "noun", Trait.PERSON)
    return Built(Half(kind, str(uses[kind][0].value)), int(goes_on)) if kind in uses else None


def _tag_in_headline(
    word: str, initial: bool, after_article: bool, following: str, declared: tuple[Declared, ...]
) -> Word:
    """Tag a word as it would be written in an ordinary sentence. Where that cannot be told, it is both."""

    def tag(written: str) -> Word:
        return _tag(written, initial, _concerning(written, declared), after_article)

    lower, capitalised = word.lower(), word.capitalize() if word.isupper() and word.isalpha() else word
    if word == "A" and following[1:].isalpha() and following.lower() not in NEVER_CONTENT - DEGREE_ADVERBS:
        return _also(Word("a", "a", {}), tag("A"), cost=1)
    if is_code(word) or LETTER.fullmatch(word) or (is_known(word) and not is_known(lower)):
        return tag(word)
    if lower in NEVER_CONTENT:
        return _also(tag(lower), tag(capitalised), cost=1) if capitalised in _NAMES_TOO else tag(lower)
    is_name = is_known(capitalised) or is_given_name(capitalised) or capitalised.rstrip(".") in TITLES | SUFFIXES
    if initial or not capitalised.istitle() or (is_name and not is_known(lower)):
        return tag(capitalised)
    # A noun that is taken for an unlisted verb would make a sentence of every heading: "Refund Policy".
    common = tag(lower)
    common = common.with_tags({"verb": [use for use in common.tags.get("verb", ()) if use.cost < 2]})
    if (is_given_name(capitalised) or Declared(word, "name") in declared) and not after_article:
        return _also(tag(capitalised), common, cost=1)
    name = Word(capitalised, lower, {"proper": [Built(Proper(capitalised))]})
    return _also(common, name, cost=int(is_known(lower) or after_article))


def _is_mostly_predicate(word: str) -> bool:
    commonest = max(analyses(word), key=lambda one: one.lexeme.frequency, default=None)
    return commonest is not None and commonest.lexeme.pos != "noun" and is_ordinary(word.capitalize())


def _also(word: Word, other: Word, cost: int) -> Word:
    """A word with the uses of another spelling as well, at a cost."""
    tags = {category: list(uses) for category, uses in word.tags.items()}
    for category, uses in other.tags.items():
        tags.setdefault(category, []).extend(use._replace(cost=use.cost + cost) for use in uses)
    return Word(word.text, word.literal, tags)


def _concerning(word: str, declared: tuple[Declared, ...]) -> tuple[Declared, ...]:
    return declared and tuple(one for one in declared if concerns(one, word) and one.pos != "acronym")


def concerns(declared: Declared, word: str) -> bool:
    if declared.pos in ("name", "letter", "short", "acronym"):
        return declared.word == word
    word = word.lower()
    return word in (declared.word, declared.plural) or declared.word in possible_lemmas(word)


@lru_cache(maxsize=20_000)
def _tag(word: str, initial: bool, declared: tuple[Declared, ...], after_article: bool) -> Word:
    if is_code(word):
        code = word.strip("`").strip()
        return Word(code, word, {"code": [Built(code)]})
    lower = word.lower()
    literal = word if word in _NAMES_TOO and not initial and word != "I" else lower
    is_common = initial and (lower in NEVER_CONTENT or is_known(lower)) and not LETTER.fullmatch(word)
    is_common = is_common and Declared(word, "name") not in declared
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
    return Word(text, literal, tags)


def _tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    if Declared(word, "letter") in declared:
        yield Tag("letter", word)
    elif is_numeral(word):
        yield Tag("numeral", lower)
    elif word.isalpha() and word[1:]:
        yield from _word_tags(word, initial, declared)
    elif word[0] == "#" and word[1:].isdigit():
        yield Tag("serial", word[1:])
    elif _DECADE.fullmatch(word):
        yield Tag("decade", word)
        yield Tag("modifier", Modifier("name", word))
    elif LETTER.fullmatch(word):
        yield from _letter_tags(word, cost=int(word in ("a", "I", "i")))
    elif _IDENTIFIER.fullmatch(word) and not is_known(word) and not declared:
        yield Tag("identifier", word)
        yield Tag("noun", Nominal(word), 1)
    elif word[0].isalnum():
        yield from _word_tags(word, initial, declared)


def _word_tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    if lower in DEGREE_ADVERBS:
        yield Tag("degree", lower)
    if lower in NEVER_CONTENT:
        if word == "May":
            yield Tag("month", word)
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
    if word[0].isupper() and word[1:].isdigit():
        yield Tag("short_code", word)
    if word[0].isupper():
        yield Tag("adjective", word, cost)
        yield Tag("noun", Nominal(word), cost)
        yield Tag("noun", Nominal(word, "pl"), cost)


def _capitalised_tags(word: str, initial: bool, declared: tuple[Declared, ...]) -> Iterator[Tag]:
    lower = word.lower()
    own = analyses(word)
    may_be_common = initial and word[1:].islower()
    is_name = is_given_name(word) or Declared(word, "name") in declared
    declared = tuple(one for one in declared if one.pos != "name")
    is_likelier_common = may_be_common and not is_name and (bool(declared) or _can_stand_bare(lower))
    first, _, last = word.rpartition("-")
    if (
        first
        and "participle" in forms_of(last, "verb")
        and not ((may_be_common and is_known(first.lower())) or own or is_known(lower))
    ):
        yield Tag("adjective", word)  # "OOM-killed", "Hungarian-born"
        yield Tag("modifier", Modifier("adjective", word))
        return
    if word.rstrip(".") in SUFFIXES | _INITIALLED_SUFFIXES:
        yield Tag("suffix", word)
    if word in MONTHS:
        yield Tag("month", word)
    if word[0].isupper() and word[-1].isdigit():
        yield Tag("identifier", word)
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
    if word[:2].isupper() and (shortened := re.fullmatch(r"([A-Z]{2,})ed", word)):  # "DMed"
        yield from (tag for _, tag in _guessed_tags(f"{shortened[1].lower()}ed", False))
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
    if not found or (not declared and ("-" not in word or word.partition("-")[0] in _VERBAL_PREFIXES)):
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
            # "Saw" and "found" are seldom verbs of their own.
            cost = cost or int(not form and entry.frequency < 5 and (entry.frequency + 1) * 5 < count)
            # "Lay" is seldom the past of "lie".
            cost = cost or int(form == "past" and word != lemma and lexicon.lexeme(word, "verb").frequency >= 20)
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
            elif word in _FLAT_ADVERBS:
                yield Tag("adverb", word, 1)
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
    prefix, _, rest = word.partition("-")
    if prefix in _VERBAL_PREFIXES:  # "re-ran"
        for entry, form in analyses(rest):
            if entry.pos == "verb":
                yield "verb", Tag("verb", f"{prefix}-{entry.lemma}", 0, _VERB_FORMS[form])
                if form == "participle":
                    yield "verb", Tag("passive", f"{prefix}-{entry.lemma}", 0)
    if word.endswith("ed"):
        lemma = guess_verb(word)
        yield "verb", Tag("verb", lemma, unusual, _VERB_FORMS["past"])
        yield "verb", Tag("verb", lemma, unusual, _VERB_FORMS["participle"])
        if not is_listed:
            yield "verb", Tag("passive", lemma, 0)
            yield "verb", Tag("modifier", Modifier("passive", word, lemma), 0)
            return
    elif word.endswith("ing"):
        yield "verb", Tag("verb", guess_verb(word), unusual, _VERB_FORMS["ing"])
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
