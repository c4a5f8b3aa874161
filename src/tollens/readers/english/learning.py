"""Words that a text teaches by using them more than once."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Final

from tollens.readers.english.acronyms import defined_names
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.inflection import guess_without_s, regular
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.lexicon.words import forms_of, frequency, has_trait, is_known
from tollens.readers.english.runs import BE, is_given_name
from tollens.readers.english.speech.themes import Themes
from tollens.readers.english.spelling import CLAUSE_OPENERS, FINITE_AUXILIARIES, Place
from tollens.readers.english.tagging import DETERMINERS, OPENERS, concerns
from tollens.readers.english.tree import Words

_NAMES_TOO: Final = word_set(
    """mum mom mam mummy mommy dad daddy gran granny grandma grandad granddad grandpa nan nana auntie
    amber april ash august autumn basil bea bee bud buck carter chase chip chuck clay cliff cole cooper daisy dale dawn
    dean dev dot drew earl fern finn flo gene ginger glen grant gray gus guy hazel heath heather holly hunter iris ivy
    jade jasmine jay jean jo joy june ken kit lance lee lou mason max mel miles misty mo nat olive opal paddy parker
    pat pearl penny pip piper poppy ray reed rex rich river rob robin rod rose rosemary rowan ruby rusty sage sandy
    scout skip sky spike tanner teddy terry toby val van violet viv wade will willow"""
)
"""Dictionary words that people are called by, beside the given names that the lexicon marks."""
_CLIPPED: Final = {
    "admin": "administrator",
    "cert": "certificate",
    "config": "configuration",
    "db": "database",
    "env": "environment",
    "info": "information",
    "med": "medication",
    "prod": "production",
    "repo": "repository",
    "spec": "specification",
    "uni": "university",
    "wifi": "Wi-Fi",
}
_ABBREVIATED: Final = {
    "St": ("Saint", "Street"),
    "Mt": ("Mount",),
    "Rd": ("Road",),
    "Ave": ("Avenue",),
    "Ltd": ("Limited",),
    "Inc": ("Incorporated",),
    "Prof": ("Professor",),
    "Dr": ("Doctor",),
}
"""Parts of names."""


class Glossary:
    """The declared words, and those that the sentences teach."""

    def __init__(self, declared: Iterable[Declared], sentences: list[Words]) -> None:
        self._words = {word for words in sentences for word in words}
        self.themes = Themes(sentences)
        self._by_start: dict[str, list[Declared]] = {}
        for entry in sorted(
            {*declared, *_learned(sentences), *_names_without_capitals(sentences), *_shortened(sentences)}
        ):
            for start in {entry.word[:1].lower(), entry.plural[:1]}:
                self._by_start.setdefault(start, []).append(entry)
        self._entries = {word: found for word in self._words if (found := list(self._about(word)))}

    def entries_for(self, words: Words) -> tuple[Declared, ...]:
        return tuple(sorted({entry for word in words for entry in self._entries.get(word, ())}))

    def has_twin(self, word: str) -> bool:
        """ "Lay" and "lied" are both the past of "lie", and in one text would be taken for one predicate."""
        return word.endswith("ed") and not self._words.isdisjoint(Pairing.TWIN.partners(word))

    def _about(self, word: str) -> Iterator[Declared]:
        return (entry for entry in self._by_start.get(word[0].lower(), ()) if concerns(entry, word))


def _learned(sentences: list[Words]) -> set[Declared]:
    """Names, from their capital inside a sentence, and made-up nouns, from their singular and plural."""
    first = {words[0] for words in sentences}
    pairs = {pair for words in sentences for pair in pairwise(words)}
    inner = {word for before, word in pairs if before not in OPENERS}
    names = {Declared(word, "name") for word in first & inner if word.istitle() and word.lower() not in inner}
    unknown = {word for word in (*map(str.lower, first), *inner) if word.islower() and not is_known(word)}
    after_article = {word for before, word in pairs if before.lower() in ("a", "an", "every", "each")}
    nouns = {Declared(word, "noun") for word in unknown & after_article if regular(word, "plural") in unknown}
    singulars = {word: guess_without_s(word) for word in unknown if word.title() in first}
    nouns |= {Declared(one, "noun") for word, one in singulars.items() if one and (word in inner or one in inner)}
    return {name for name in names if is_known(name.word.lower()) and not is_known(name.word)} | nouns


def _names_without_capitals(sentences: list[Words]) -> set[Declared]:
    """ "Wren" in "wren didn't eat": it stands bare as a subject or an owner, and nowhere as a common noun."""
    subjects: set[str] = set()
    common: set[str] = set()
    cased: set[str] = set()
    for words in sentences:
        if any(word.istitle() and word != "I" for word in words):
            cased.update(words)
        for at, word in enumerate(words):
            place = Place(words, at)
            if place(-1).lower() in DETERMINERS:
                common.add(word)
            elif word.islower() and word.isalpha() and word[1:] and _stands_as_name(place):
                subjects.add(word)
    written = {word.lower() for words in sentences for word in words}
    return {
        Declared(word, "name")
        for word in subjects - common
        if regular(word, "plural") not in written and _may_be_name(word, is_cased=word in cased)
    }


def _stands_as_name(place: Place) -> bool:
    word, before, after = place(0), place(-1).lower(), place(1)
    if after == "'s":
        return before in CLAUSE_OPENERS or before in PREPOSITIONS or bool(forms_of(before, "verb"))
    ends_clause = place(-2) in BE and bool(forms_of(before, "adjective"))  # "if i'm late marv waits"
    if before not in CLAUSE_OPENERS and not ends_clause:
        return False
    if after in ("and", "or", "nor"):
        return not is_known(word) and not guess_without_s(word) and before in ("", "either", "neither", "if", "so")
    after = place(place.verb_offset())
    forms = set() if after in NEVER_CONTENT else forms_of(after, "verb")
    if after in ("is", "was", "has", "does") or "third" in forms:
        return True
    is_finite = after in FINITE_AUXILIARIES or "past" in forms
    is_listed = before in ("and", "or", "nor")
    return is_finite and not guess_without_s(word) and (is_listed or after not in ("are", "were", "have", "do"))


def _may_be_name(word: str, is_cased: bool) -> bool:
    """Where its sentences have capitals, the lack of one says that it is no name."""
    if is_cased or (word in NEVER_CONTENT and word != "will"):
        return False
    if word in _NAMES_TOO or is_given_name(word.capitalize()):
        return True
    if not is_known(word):
        return not word.endswith(("ing", "ed", "ly"))
    is_rare_thing = not frequency(word, "noun") and not has_trait(word, "noun", Trait.STUFF + Trait.ABSTRACT)
    return forms_of(word, "noun") == {""} and not forms_of(word, "adjective") and is_rare_thing


def _shortened(sentences: list[Words]) -> set[Declared]:
    """Other spellings of a noun that the text has too: "repo" beside "repository", and "Pt" beside "patient"."""
    written = {word for words in sentences for word in words}
    found = {
        Declared(short + ending, "short", regular(full, "plural") if ending else full)
        for clipped, full in _CLIPPED.items()
        for short in (clipped, clipped.title())
        for ending in ("", "s")
        if short + ending in written and not written.isdisjoint((full, regular(full, "plural")))
    }
    is_unit = any(word == "pt" and before[-1].isdigit() for words in sentences for before, word in pairwise(words))
    if not is_unit:
        found |= {Declared(short, "short", "patient") for short in written & {"pt", "Pt"}}
    for short, spellings in _ABBREVIATED.items():
        if len(full := written.intersection(spellings)) == 1:
            found |= {Declared(word, "short", min(full)) for word in written & {short, f"{short}."}}
    return {
        *found,
        *defined_names(sentences),
        *_without_article(sentences),
        *_defined_terms(sentences, written),
        *_closed_compounds(sentences, written),
    }


def _without_article(sentences: list[Words]) -> Iterator[Declared]:
    """ "Prescriber has signed" is about the prescriber, in a text that speaks of one."""
    pairs = {pair for words in sentences for pair in pairwise(words)}
    nouns = {word for before, word in pairs if before.lower() in ("the", "a", "an") and word.islower()}
    inner = {word for _, word in pairs}
    for word in {words[0] for words in sentences if words[1:] and words[1] in FINITE_AUXILIARIES} - inner:
        is_name = is_given_name(word) or word.lower() in _NAMES_TOO or is_known(word)
        if word.istitle() and word.lower() in nouns and not is_name:
            yield Declared(word, "short", word.lower())


def _closed_compounds(sentences: list[Words], written: set[str]) -> Iterator[Declared]:
    """ "Website" beside "web site". A greenhouse is no green house."""
    for first, second in {pair for words in sentences for pair in pairwise(words)}:
        if not first.islower() or not NEVER_CONTENT.isdisjoint((first, second)):
            continue
        for last in {second, guess_without_s(second) or second, regular(second, "plural")}:
            closed = first + last
            is_noun = closed in written and bool(forms_of(closed, "noun")) and bool(forms_of(last, "noun"))
            if is_noun and forms_of(first, "noun") == {""} and not forms_of(first, "adjective"):
                yield Declared(closed, "short", f"{first} {last}")


def _defined_terms(sentences: list[Words], written: set[str]) -> Iterator[Declared]:
    """ "The Tenant" is the tenant, in a text that speaks of tenants."""
    terms: set[str] = set()
    others: set[str] = set()
    for words in sentences:
        for at, word in enumerate(words):
            if word.istitle() and at:
                place = Place(words, at)
                is_term = place(-1).lower() == "the" and not place(1)[:1].isupper() and place(1) != "of"
                (terms if is_term else others).add(word)
    for word in terms - others:
        noun = word.lower()
        is_role = has_trait(noun, "noun", Trait.PERSON) and not is_known(word)
        if is_role and not written.isdisjoint((noun, regular(noun, "plural"))):
            yield Declared(word, "short", noun)
