"""Regular English inflection, forwards and backwards. The lexicon lists only what these rules get wrong."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex

FORMS: Final = {"noun": ("plural",), "verb": ("third", "past", "participle", "ing"), "adjective": ("er", "est")}
"""The inflected forms of each part of speech, in the order in which the lexicon lists them."""

_CONSONANT_Y = regex(r"[^aeiou]y$")
_LOST_ITS_E = regex(r"(?:[vcu]|[aeiouy][sz]|[^aeiou](?:at|ur|ag|ut|id|od)|[bcdfgkptz]l|dg)$")
_DOUBLED = regex(r"[^aeiou][aeiou]([bdgkmnprt])\1$")
_SUFFIXES: Final = {"past": "ed", "participle": "ed", "er": "er", "est": "est"}


def regular(lemma: str, form: str) -> str:
    if form in ("plural", "third"):
        if _CONSONANT_Y.search(lemma):
            return lemma[:-1] + "ies"
        return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if form == "ing":
        silent_e = lemma.endswith("e") and not lemma.endswith(("ee", "oe", "ye"))
        return (lemma[:-1] if silent_e else lemma) + "ing"
    if _CONSONANT_Y.search(lemma):
        return lemma[:-1] + "i" + _SUFFIXES[form]
    return lemma.removesuffix("e") + _SUFFIXES[form]


def possible_lemmas(word: str) -> list[str]:
    """What `word` may be a form of, if its ending is a regular one. Most of these are not words."""
    lemmas = []
    for suffix in ("s", "es", "ed", "ing", "er", "est"):
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) > 1:
            lemmas += [stem, stem + "e"]
            if stem[-1] == "i":
                lemmas.append(stem[:-1] + "y")
            if stem[-1] == stem[-2]:
                lemmas.append(stem[:-1])
    return list(dict.fromkeys(lemmas))


def guess_without_s(word: str) -> str | None:
    """The singular of a made-up plural, or None if the word does not look like one ("wumpus")."""
    if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return None
    if word.endswith(("uses", "sses", "xes", "zzes", "ches", "shes")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]


def guess_stem(word: str) -> str:
    """The lemma of a made-up word in -ed or -ing, by its spelling: "haemolysed", "zibbed", "glorping"."""
    stem = word[:-2] if word.endswith("ed") else word[:-3]
    if word.endswith("ied") and len(stem) > 2:
        return stem[:-1] + "y"
    if _DOUBLED.search(stem[-4:]):
        return stem[:-1]
    return stem + "e" if len(stem) > 3 and _LOST_ITS_E.search(stem[-3:]) else stem
