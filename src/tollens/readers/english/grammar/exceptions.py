"""Individuals that are singled out: "only Ann and Bo", "everyone except Ann", "no one but the judge"."""

from typing import Final

from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Complement,
    Definite,
    Excepting,
    Junction,
    Name,
    NounPhrase,
    Only,
    PredicateTree,
    Quantified,
    leaves,
    subtrees,
)

EXCEPTED: Final = ("every", "each", "all", "no")
"""Only what is said of all or of none can have an exception."""


@rule("individuals", "<noun_phrase>")
def _individuals(phrase: NounPhrase) -> NounPhrase | None:
    """A name, a description, or a list of those."""
    if isinstance(phrase, Junction) and (phrase.op == "nor" or phrase.marker == "but"):
        return None
    return phrase if all(isinstance(item, Name | Definite) for item in leaves(phrase)) else None


@rule("noun_part", "only <individuals>")
def _only(phrase: NounPhrase) -> NounPhrase:
    """ "Only Ann and Bo sing". "Only the members vote" is about a class."""
    if isinstance(phrase, Definite) and phrase.nominal.number == "pl":
        return Quantified("only", phrase.nominal)
    return Only(phrase)


words("except", "else? but / else? except for? / other than / apart from")
add("exception", "<except> <individuals> / , <except> <individuals> ,?", lambda _, individuals: individuals)


@rule("noun_part", "<quantified> <exception>")
def _excepting(phrase: Quantified, exceptions: NounPhrase) -> Excepting | None:
    """ "Every guest except Ann sings"."""
    return Excepting(phrase, exceptions) if phrase.determiner in EXCEPTED else None


@rule("noun_part", "{none|all} <exception>")
def _excepting_without_noun(word: str, exceptions: NounPhrase) -> list[Excepting]:
    """ "None but Ann sings" may be about people or about everything."""
    return [Excepting(Quantified("no" if word == "none" else "every", noun), exceptions) for noun in (PERSON, THING)]


def splits_exception(junction: Junction[NounPhrase]) -> bool:
    """Whether a list cuts off what "only" or "except" reaches over, or takes the "but" of an exception for "and"."""
    for before, item in zip(junction.items, junction.items[1:], strict=False):
        opening, closing = leaves(item)[0], leaves(before)[-1]
        has_quantifier = isinstance(opening, Only | Excepting) or (
            isinstance(opening, Quantified) and opening.determiner
        )
        is_open = isinstance(closing, Only | Excepting) or _determiner(closing) == "only"
        if is_open and not has_quantifier:
            return True
        is_denial = isinstance(opening, Only) or _determiner(opening) in ("no", "not all", "only")
        is_contrast = has_quantifier and _determiner(closing) in ("a", "one", "some", "several")
        if junction.marker == "but" and not is_denial and not is_contrast:
            return True
    return False


def may_be_exception(junction: Junction[PredicateTree]) -> bool:
    """Whether the "but" between two predicates follows "every" or "no", as in "is kind to everyone but Bo"."""
    if junction.marker != "but":
        return False
    for node in subtrees(junction.items[-2]):
        match node:
            case Quantified(determiner) if determiner in EXCEPTED or determiner == "any":
                return True
            case Complement("adverb", str(time)) if time.split()[0] in EXCEPTED:
                return True
    return False


def _determiner(phrase: NounPhrase) -> str | None:
    return phrase.determiner if isinstance(phrase, Quantified) else None
