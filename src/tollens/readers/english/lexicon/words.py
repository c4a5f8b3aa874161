"""What a written word is a form of, and what the table says of a lemma."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.inflection import FORMS, guess_stem, possible_lemmas, regular
from tollens.readers.english.lexicon.marks import Mark
from tollens.readers.english.lexicon.table import Lexeme, Trait, irregular_lemmas, lexeme, lexemes

_LONGEST_PREFIX: Final = 6


class Analysis(NamedTuple):
    lexeme: Lexeme
    form: str
    """One of `FORMS`, or "" for the lemma itself."""


@lru_cache(maxsize=20_000)
def analyses(word: str) -> tuple[Analysis, ...]:
    if word == "people":
        return (Analysis(lexeme("person", "noun"), "plural"),)
    found = [
        Analysis(entry, form)
        for lemma in dict.fromkeys([word, *irregular_lemmas(word), *possible_lemmas(word)])
        for entry in lexemes(lemma)
        for form in FORMS.get(entry.pos, ())
        if word in entry.spellings(form)
    ]
    # A regular past is a participle too, though the lexicon may list only "burnt".
    pasts = [entry for entry, form in found if form == "past" and word == regular(entry.lemma, "past")]
    found += [Analysis(entry, "participle") for entry in pasts if Analysis(entry, "participle") not in found]
    if any(entry.frequency for entry in lexemes(word)):  # "modest" is no superlative of the unattested "mod"
        found = [one for one in found if one.form != "est" or one.lexeme.frequency]
    # "Men" is no noun of its own.
    plural_of = [entry for entry, form in found if form == "plural" and entry.lemma != word]
    for entry in lexemes(word):
        if entry.pos != "noun" or all(entry.frequency > other.frequency for other in plural_of):
            found.append(Analysis(entry, ""))
        elif plural_of:
            found = [one for one in found if one.lexeme != entry]
    # Of two words with one form, an unattested one is a variant spelling ("re-build").
    attested = {(entry.pos, form) for entry, form in found if entry.frequency and entry.lemma != word}
    found = [one for one in found if one.lexeme.frequency or (one.lexeme.pos, one.form) not in attested]
    found = [one for one in found if not _is_variant(one, found)]
    lemmas = {entry.lemma for entry, _ in found}
    found = [one for one in found if "-" not in one.lexeme.lemma or one.lexeme.lemma.replace("-", "") not in lemmas]
    if word in lemmas and word in Mark.ZERO_PLURAL:  # "species" is not the plural of "specie"
        found = [one for one in found if one.form != "plural" or one.lexeme.lemma == word]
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


@lru_cache(maxsize=20_000)
def forms_of(word: str, pos: str) -> frozenset[str]:
    """Which forms of that part of speech a written word can be."""
    return frozenset(form for entry, form in analyses(word) if entry.pos == pos)


@lru_cache(maxsize=20_000)
def commonest_use(word: str) -> str:
    """The part of speech that a written word most often is, or "" if it is not listed."""
    commonest = max(analyses(word), key=lambda one: one.lexeme.frequency, default=None)
    return commonest.lexeme.pos if commonest else ""


def guess_verb(word: str) -> str:
    """The lemma of an unlisted verb in -ed or -ing. It takes after a verb that it ends in: "upvoted", "re-ran"."""
    if listed := next(filter(is_known, possible_lemmas(word)), None):
        return listed
    cuts = [word.rindex("-") + 1] if "-" in word else range(2, min(len(word) - 5, _LONGEST_PREFIX) + 1)
    for cut in cuts:
        verbs = [entry for entry, form in analyses(word[cut:]) if entry.pos == "verb" and form]
        if verbs and (word[cut - 1] == "-" or len(verbs[0].lemma) > 3):
            return word[:cut] + max(verbs, key=lambda entry: entry.frequency).lemma
    return guess_stem(word)


def frequency(lemma: str, pos: str) -> int:
    return lexeme(lemma, pos).frequency


@lru_cache(maxsize=20_000)
def has_trait(word: str, pos: str, traits: str) -> bool:
    """Whether a lemma has any of the traits."""
    return any(trait in traits for trait in lexeme(word, pos).traits)


def may_take_object(verb: str) -> bool:
    return has_trait(verb, "verb", Trait.TRANSITIVE) or not has_trait(verb, "verb", Trait.INTRANSITIVE)
