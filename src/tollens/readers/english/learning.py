"""Words that a text teaches by using them more than once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.acronyms import defined_names, definitions_in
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
from tollens.readers.reuse import Total, united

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
_SPELLINGS_OF_CLIPPED: Final = {one + end for word in _CLIPPED for one in (word, word.title()) for end in ("", "s")}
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


class _Census(NamedTuple):
    """Where the words of some sentences stand. Each field is a union over the sentences."""

    words: set[str]
    first: set[str]
    later: set[str]
    inner: set[str]
    """Those later ones that open no clause."""
    unknown: set[str]
    """The first words in small letters, and the inner ones, that are in no dictionary."""
    after_a: set[str]
    """Or after "an", "every" or "each"."""
    after_article: set[str]
    before_auxiliary: set[str]
    """First words only."""
    cased: set[str]
    """Those of sentences that have capitals."""
    common: set[str]
    """After a determiner."""
    subjects: set[str]
    """Those of other sentences that stand as a name would."""
    small: set[str]
    """All, in small letters."""
    terms: set[str]
    """Later words with a capital that stand as in "the Tenant"."""
    names: set[str]
    """Those that stand in any other way."""
    units: set[str]
    """After a figure."""
    definitions: set[tuple[str, str]]
    pairs: set[tuple[str, str]]
    """Of content words, the first in small letters and the second in either number."""
    closed: set[str]
    """Each of those as one word."""


def _census(sentences: Sequence[Words]) -> _Census:
    words = set(chain.from_iterable(sentences))
    pairs = set(chain.from_iterable(map(pairwise, sentences)))
    first = {one[0] for one in sentences}
    inner = {word for before, word in pairs if before not in OPENERS}
    titles = {word for word in words if word.istitle()}
    capitals = titles - {"I"}
    cased, subjects, terms, names = set[str](), set[str](), set[str](), set[str]()
    for sentence in sentences:
        if is_cased := not capitals.isdisjoint(sentence):
            cased.update(sentence)
        for at, word in enumerate(sentence):
            if word in titles:
                if at:
                    place = Place(sentence, at)
                    is_term = place(-1).lower() == "the" and not place(1)[:1].isupper() and place(1) != "of"
                    (terms if is_term else names).add(word)
            elif (
                not is_cased and word.islower() and word.isalpha() and word[1:] and _stands_as_name(Place(sentence, at))
            ):
                subjects.add(word)
    compounds = {
        (before, last)
        for before, word in filter(NEVER_CONTENT.isdisjoint, pairs)
        if before.islower()
        for last in (word, guess_without_s(word) or word, _plural(word))
    }
    return _Census(
        words=words,
        first=first,
        later={word for _, word in pairs},
        inner=inner,
        unknown={word for word in {*map(str.lower, first), *inner} if word.islower() and not is_known(word)},
        after_a={word for before, word in pairs if before.lower() in ("a", "an", "every", "each")},
        after_article={word for before, word in pairs if before.lower() in ("the", "a", "an") and word.islower()},
        before_auxiliary={one[0] for one in sentences if one[1:] and one[1] in FINITE_AUXILIARIES},
        cased=cased,
        common={word for before, word in pairs if before.lower() in DETERMINERS},
        subjects=subjects,
        small=set(map(str.lower, words)),
        terms=terms,
        names=names,
        units={word for before, word in pairs if before[-1].isdigit()},
        definitions=set(definitions_in(sentences)),
        pairs=compounds,
        closed=set(map("".join, compounds)),
    )


class Glossary:
    """The declared words, and those that the sentences teach."""

    def __init__(
        self, declared: Iterable[Declared], sentences: Sequence[Words], earlier: Glossary | None = None
    ) -> None:
        """It is quick to make if the `earlier` one is of much the same sentences."""
        self._census: Total[_Census] = earlier._census if earlier else Total(_census, united)
        self._themes: Total[Themes] = earlier._themes if earlier else Total(Themes.in_text, Themes.joined)
        census = self._census(sentences)
        self._entries = {*declared, *_learned(census), *_names_without_capitals(census), *_shortened(census)}
        self._entries.update(_closed_compounds(census))
        self._words, self.themes = census.words, self._themes(sentences).with_speeches(sentences)
        self._found: dict[str, list[Declared]] = {}

    def entries_for(self, words: Words) -> tuple[Declared, ...]:
        if not self._entries:
            return ()
        for word in words:
            if word not in self._found:
                self._found[word] = _about(word, self._by_start) if word in self._words else []
        return tuple(sorted({entry for word in words for entry in self._found[word]}))

    def has_twin(self, word: str) -> bool:
        """ "Lay" and "lied" are both the past of "lie", and in one text would be taken for one predicate."""
        return word.endswith("ed") and not self._words.isdisjoint(Pairing.TWIN.partners(word))

    def words_that_differ(self, other: Glossary) -> set[str] | None:
        """A sentence of both texts that has none of these is parsed alike in both. None if any may differ."""
        themed = self.themes.words_that_differ(other.themes)
        if themed is None:
            return None
        found = self._words ^ other._words
        if found:
            found.update(
                [word for word in self._words if word[-2:] == "ed" and self.has_twin(word) != other.has_twin(word)]
            )
        if themed:
            found.update(word for word in self._words if word.lower() in themed)
        if by_start := _by_start(self._entries ^ other._entries):
            found.update(word for word in self._words if word[0].lower() in by_start and _about(word, by_start))
        return found

    @cached_property
    def _by_start(self) -> dict[str, list[Declared]]:
        return _by_start(self._entries)


def _by_start(entries: Iterable[Declared]) -> dict[str, list[Declared]]:
    found: dict[str, list[Declared]] = {}
    for entry in entries:
        for start in {entry.word[:1].lower(), entry.plural[:1]}:
            found.setdefault(start, []).append(entry)
    return found


def _about(word: str, by_start: dict[str, list[Declared]]) -> list[Declared]:
    return [entry for entry in by_start.get(word[0].lower(), ()) if concerns(entry, word)]


def _learned(census: _Census) -> set[Declared]:
    """Names, from their capital inside a sentence, and made-up nouns, from their singular and plural."""
    first, inner, unknown = census.first, census.inner, census.unknown
    names = {Declared(word, "name") for word in first & inner if word.istitle() and word.lower() not in inner}
    nouns = {Declared(word, "noun") for word in unknown & census.after_a if _plural(word) in unknown}
    singulars = {word: guess_without_s(word) for word in unknown if word.title() in first}
    nouns |= {Declared(one, "noun") for word, one in singulars.items() if one and (word in inner or one in inner)}
    return {name for name in names if is_known(name.word.lower()) and not is_known(name.word)} | nouns


@lru_cache(maxsize=20_000)
def _plural(noun: str) -> str:
    return regular(noun, "plural")


def _names_without_capitals(census: _Census) -> set[Declared]:
    """ "Wren" in "wren didn't eat": it stands bare as a subject or an owner, and nowhere as a common noun.

    Where its sentences have capitals, the lack of one says that it is no name.
    """
    bare = census.subjects - census.common - census.cased
    return {Declared(word, "name") for word in bare if _plural(word) not in census.small and _may_be_name(word)}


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


def _may_be_name(word: str) -> bool:
    if word in NEVER_CONTENT and word != "will":
        return False
    if word in _NAMES_TOO or is_given_name(word.capitalize()):
        return True
    if not is_known(word):
        return not word.endswith(("ing", "ed", "ly"))
    is_rare_thing = not frequency(word, "noun") and not has_trait(word, "noun", Trait.STUFF + Trait.ABSTRACT)
    return forms_of(word, "noun") == {""} and not forms_of(word, "adjective") and is_rare_thing


def _shortened(census: _Census) -> set[Declared]:
    """Other spellings of a noun that the text has too: "repo" beside "repository", and "Pt" beside "patient"."""
    written = census.words
    found = {
        Declared(word, "short", _plural(full) if word.endswith("s") else full)
        for word in written & _SPELLINGS_OF_CLIPPED
        if not written.isdisjoint((full := _CLIPPED[word.lower().removesuffix("s")], _plural(full)))
    }
    if "pt" not in census.units:
        found |= {Declared(short, "short", "patient") for short in written & {"pt", "Pt"}}
    for short, spellings in _ABBREVIATED.items():
        if len(meant := written.intersection(spellings)) == 1:
            found |= {Declared(word, "short", min(meant)) for word in written & {short, f"{short}."}}
    return {*found, *defined_names(census.definitions), *_without_article(census), *_defined_terms(census)}


def _without_article(census: _Census) -> Iterator[Declared]:
    """ "Prescriber has signed" is about the prescriber, in a text that speaks of one."""
    for word in (one for one in census.before_auxiliary - census.later if one.lower() in census.after_article):
        is_name = is_given_name(word) or word.lower() in _NAMES_TOO or is_known(word)
        if word.istitle() and not is_name:
            yield Declared(word, "short", word.lower())


def _closed_compounds(census: _Census) -> Iterator[Declared]:
    """ "Website" beside "web site". A greenhouse is no green house."""
    for closed in census.closed & census.words:
        for first, last in ((closed[:at], closed[at:]) for at in range(1, len(closed))):
            is_noun = (first, last) in census.pairs and bool(forms_of(closed, "noun")) and bool(forms_of(last, "noun"))
            if is_noun and forms_of(first, "noun") == {""} and not forms_of(first, "adjective"):
                yield Declared(closed, "short", f"{first} {last}")


def _defined_terms(census: _Census) -> Iterator[Declared]:
    """ "The Tenant" is the tenant, in a text that speaks of tenants."""
    for word in census.terms - census.names:
        noun = word.lower()
        is_role = has_trait(noun, "noun", Trait.PERSON) and not is_known(word)
        if is_role and not census.words.isdisjoint((noun, _plural(noun))):
            yield Declared(word, "short", noun)
