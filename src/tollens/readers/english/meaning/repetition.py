"""Phrases that repeat earlier words and no earlier individual: "one", "none", "yours", and "they" for a bare noun."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from tollens.logic.formula import Variable
from tollens.readers.english import lexicon
from tollens.readers.english.discourse import Predication, Referent
from tollens.readers.english.meaning.antecedents import fits
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.tree import (
    ONE,
    THEM,
    Definite,
    Determiner,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    head_word,
    is_unrestricted,
    lacks_noun,
)

_OF_ALL: Final[tuple[Determiner, ...]] = ("all", "every", "no", "only", "")
_SAY_THE_NOUN = "Repeat the noun that is left out."


def repeated(phrase: NounPhrase, context: Context) -> NounPhrase:
    """The phrase with the words that it leaves out. `context` has its role and the word that it goes with."""
    if isinstance(phrase, Pronoun) and phrase.word in ("they", "them", "it"):
        return _repeated_by("it" if phrase.word == "it" else "they", context) or phrase
    if isinstance(phrase, Quantified) and phrase.nominal == THEM:
        return phrase._replace(nominal=_class_spoken_of(context))
    if isinstance(phrase, Quantified) and phrase.nominal == ONE:
        nominal = context.attempt.pick(_nominals(context, _is_indefinite))
        is_bare = phrase.determiner == "a" and nominal.number == "pl"
        return phrase._replace(nominal=singular(nominal) if is_bare else nominal)
    if isinstance(phrase, Quantified | Definite) and isinstance(phrase.nominal, Nominal):
        nominal = with_noun(phrase.nominal, context)
        return phrase if nominal is phrase.nominal else phrase._replace(nominal=nominal)
    return phrase


def with_noun(nominal: Nominal, context: Context) -> Nominal:
    """ "A red one" as "a red scarf". After "is", a plain "one" repeats all of an earlier phrase."""
    if not lacks_noun(nominal):
        return nominal
    attempt = context.attempt
    if nominal == ONE and context.role == "identity":
        said = (one.predicate for found in _predications(context) for one in found[::-1])
        named = (node for one in said if isinstance(node := _noun_of(one), Nominal))
        return singular(next(named, None) or attempt.pick(_nominals(context, _has_noun)))
    owned = (nominal for found in _sentences(context, _has_noun) for nominal in _nouns_of(found))
    same_owner = next((one for one in owned if one.complements[:1] == nominal.complements[:1] != ()), None)
    earlier = [same_owner] if same_owner else _said_to_be(context) or _nominals(context, _has_noun)
    nouns = [_compound(one) for one in earlier]
    if not same_owner and (general := _general(earlier, context)):
        # After "all sports cars are low", "yours" may be a sports car, a car, or anything.
        nouns = [Nominal(one.head) for one in earlier] + nouns
        nouns += [Nominal("thing")] * (not nominal.modifiers and any(map(is_unrestricted, general)))
    noun = attempt.pick(list(dict.fromkeys(nouns)))
    at = next((at for at, word in enumerate(nominal.words) if word in ("one", "ones")), len(nominal.words))
    own = (*(one.text for one in noun.modifiers), _spelling(noun.head, nominal.number))
    words, modifiers = (*nominal.words[:at], *own, *nominal.words[at + 1 :]), (*nominal.modifiers, *noun.modifiers)
    return nominal._replace(head=noun.head, modifiers=modifiers, words=words, implicit=False)


def _said_to_be(context: Context) -> list[Nominal]:
    """In "Tam is a cart, and it is a red one", the noun is the one that was just said of it."""
    told = [_noun_of(one.predicate) for one in context.attempt.predications] if context.role == "identity" else []
    return [one for one in told[-1:] if isinstance(one, Nominal) and not one.implicit]


def _class_spoken_of(context: Context) -> Nominal:
    """After "the guests" or "all guests", "some of them" are some guests. After "some guests" they are fewer."""
    found = next(filter(None, _sentences(context, lambda one: one.number == "pl")), [])
    phrases = {one.phrase for one in [one for one in found if one.role == "subject"] or found}
    match phrases.pop() if len(phrases) == 1 else None:
        case Definite("the", nominal) | Quantified("all" | "each", Nominal() as nominal):
            return nominal
    raise Unreadable("them", _SAY_THE_NOUN)


def _compound(nominal: Nominal) -> Nominal:
    """The noun, with the nouns before it."""
    return Nominal(nominal.head, modifiers=tuple(one for one in nominal.modifiers if one.kind == "noun"))


def _general(nominals: list[Nominal], context: Context) -> list[Nominal]:
    """Those that came after "all" or the like, in a sentence with no condition."""
    phrases = [one.phrase for found in _sentences(context, _has_noun) for one in found]
    return [
        one for one in nominals if any(Quantified(word, one, it) in phrases for word in _OF_ALL for it in (False, True))
    ]


def _predications(context: Context) -> Iterator[Sequence[Predication]]:
    yield context.attempt.predications
    yield next(context.attempt.look_back(lambda sense: sense.predications), (0, ()))[1]


def _noun_of(predicate: PredicateTree) -> PredicateTree:
    while isinstance(predicate, Not | Marked):
        predicate = predicate.body
    return predicate


def _spelling(head: str, number: str) -> str:
    return lexicon.lexeme(head, "noun").spellings("plural")[0] if number == "pl" else head


def singular(nominal: Nominal) -> Nominal:
    plural = _spelling(nominal.head, "pl")
    return nominal._replace(number="sg", words=tuple(nominal.head if one == plural else one for one in nominal.words))


def _has_noun(referent: Referent) -> bool:
    nominal = getattr(referent.phrase, "nominal", None)
    return isinstance(nominal, Nominal) and not nominal.implicit


def _is_indefinite(referent: Referent) -> bool:
    phrase = referent.phrase
    return (
        _has_noun(referent) and isinstance(phrase, Quantified) and phrase.determiner in ("", "a", "some", "any", "no")
    )


def _sentences(context: Context, wanted: Callable[[Referent], bool]) -> Iterator[list[Referent]]:
    """What each sentence has of them, from the latest."""
    yield [one for one in context.attempt.referents if wanted(one)]
    yield from (found for _, found in context.attempt.look_back(lambda sense: list(filter(wanted, sense.referents))))


def _nominals(context: Context, wanted: Callable[[Referent], bool]) -> list[Nominal]:
    """Those that went with the same word, or else those in a like role in the last sentence that has any."""
    word = head_word(context.predicate) if context.predicate else ""
    is_subject = context.role == "subject"
    nearest: list[Referent] = []
    for found in _sentences(context, wanted):
        alike = [one for one in found if (one.role == "subject") == is_subject or context.role == "identity"]
        if same := [one for one in alike if one.governor == word and (word or one.role == context.role)]:
            nearest = same
            break
        nearest = nearest or alike or found
    if not nearest:
        raise Unreadable("one", _SAY_THE_NOUN)
    return _nouns_of(nearest)


def _nouns_of(referents: list[Referent]) -> list[Nominal]:
    nominals = (getattr(one.phrase, "nominal", None) for one in referents)
    return list(dict.fromkeys(one for one in nominals if isinstance(one, Nominal)))


def _repeated_by(pronoun: str, context: Context) -> Quantified | Junction[NounPhrase] | None:
    """After "infants are not agents", "they" are infants. None if it can be anything but a bare noun or a list."""

    def is_wanted(referent: Referent) -> bool:
        return fits(pronoun, referent, context) and (referent.number == "sg") == (pronoun == "it")

    if any(one.reachable and isinstance(one.term, Variable) for one in context.attempt.referents):
        return None
    found = next(filter(None, _sentences(context, is_wanted)), [])
    if any(one.reachable and not (one.role == "subject" != context.role) for one in found):
        return None
    word = head_word(context.predicate) if context.predicate else ""
    alike = [one for one in found if (one.role == "subject") == (context.role == "subject")]
    phrases = {one.phrase for one in [one for one in alike if one.governor == word] or alike}
    match phrases.pop() if len(phrases) == 1 else None:
        case Quantified("" | "all") as phrase:
            return phrase._replace(determiner="")
        case Junction("and", items) as listed if all(isinstance(item, Name | Definite) for item in items):
            return listed
    return None
