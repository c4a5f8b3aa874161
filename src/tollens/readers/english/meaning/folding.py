"""Phrases that stay unanalysed inside a predicate, as "a doctor" does in "needs a doctor"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import TOP, Term, Variable, atoms
from tollens.readers.english import lexicon
from tollens.readers.english.discourse import Referent
from tollens.readers.english.lexicon import Mark, Phrase
from tollens.readers.english.lexicon.function_words import ANAPHORS, NUMBER_WORDS
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.meaning.context import Context, Unreadable, quantify
from tollens.readers.english.meaning.formulas import equal
from tollens.readers.english.meaning.licences import has_real_object, holds_of_each_object, may_be_depicted
from tollens.readers.english.modality import is_modal
from tollens.readers.english.phrasing import modal_of, with_article
from tollens.readers.english.tagging import is_numeral
from tollens.readers.english.tree import (
    ONE,
    Amount,
    Clause,
    Complement,
    Counting,
    Definite,
    Elided,
    Embedded,
    Junction,
    Name,
    Node,
    Nominal,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
    Resolved,
    There,
    Unanalysed,
    head_word,
    replaced,
    subtrees,
)

_POSSESSIVES: Final = ("his", "her", "its", "their")
_THIRD_PERSON: Final = ("he", "him", "she", "it", "they", "them")
_ONESELF: Final = "\x01"
"""Holds the place of a pronoun that stands for the subject."""
_COMPARING: Final = ("than", "as", "like", "about", "against", "per", "without")
_SAY_IT_PLAINLY: Final = "Name what is meant here, or say it in a sentence of its own."


def has_modal(signs: Sequence[str]) -> bool:
    return any(sign != "not" and is_modal(sign) for sign in signs)


def has_quantified_object(relation: Relation) -> bool:
    return any(
        isinstance(one.value, Junction | Counting) or (isinstance(one.value, Quantified) and one.value.determiner)
        for one in relation.complements
    )


def is_folded(governor: Relation | Nominal, role: str, phrase: NounPhrase | Embedded, context: Context) -> bool:
    """Whether an object is part of the predicate, because it stands for no individual or for no particular one."""
    word = governor.word if isinstance(governor, Relation) else governor.head
    if isinstance(phrase, (Embedded, Amount, Unanalysed)) or _is_idiom(word, role, phrase):
        return True
    if isinstance(governor, Nominal) and may_be_depicted(word, Complement(role, phrase)):
        return True
    if not isinstance(phrase, (Quantified, Junction, Counting)):
        return False
    modal, is_real = modal_of(context.mood), has_real_object(governor, role)
    is_real = is_real and not (word in Mark.CREATING and "progressive" in context.mood and not role)
    is_opaque = bool(modal) or "always" in context.mood or not is_real or role.endswith(_COMPARING)
    is_opaque = is_opaque or any(_repeats(complement.value) for complement in governor.complements)
    match phrase:
        case Junction("and", items, marker):
            is_one = not holds_of_each_object(governor, role) or _is_set_phrase(items)
            return (is_one and marker != "both") or modal.endswith(" not")
        case Junction(op):
            is_denied = (context.downward and modal in ("can", "could", "may", "")) or (
                op == "nor" and modal in ("", "can", "may")
            )
            is_no_choice = isinstance(governor, Relation) and (governor.kind != "verb" or bool(role)) and role != "for"
            is_open = (
                not modal
                and op != "nor"
                and (is_no_choice or phrase.marker == "either")
                and "always" not in context.mood
            )
            return is_opaque and not is_denied and not (is_open and not role.endswith(_COMPARING))
        case Counting():
            return is_opaque or word in Mark.MEASURING
        case Quantified("", Nominal(head, number, _, complements)):
            if (word, head) in context.attempt.usage.counted and not is_opaque:
                return False
            return number == "pl" or role == "by" or (bool(role) and not complements)
        case Quantified("only", Nominal(number="pl")):
            return modal.endswith(" not") or role.endswith(_COMPARING) or word in Mark.MEASURING
        case Quantified("" | "a" | "one" | "several" | "only" | "not all"):
            return is_opaque or not phrase.determiner
        case Quantified("some" | "no"):
            return is_opaque and not (phrase.determiner == "no" and modal in ("can", "could"))
        case Quantified("any"):
            return (
                context.downward and (not is_real or modal not in ("", "can", "could", "may")) and " not" not in modal
            )
        case Quantified():
            return modal.endswith(" not")
    return False


def _repeats(adverb: object) -> bool:
    return isinstance(adverb, str) and (adverb.split()[-1] in Mark.REPEATING or adverb.startswith(("every ", "each ")))


def _is_idiom(word: str, role: str, phrase: NounPhrase) -> bool:
    """ "Kicks the bucket", "did it"."""
    if word == "do" and phrase == Pronoun("it"):
        return True
    if not isinstance(phrase, (Definite, Quantified)) or not isinstance(phrase.nominal, Nominal):
        return False
    if Pairing.IDIOM.holds(word, phrase.nominal.head) and not role and not phrase.nominal.relatives:
        return phrase.determiner in ("a", "the") and not phrase.nominal.complements
    words = " ".join(filter(None, (word, role, phrase.determiner, *phrase.nominal.words)))
    return bool(phrase.determiner) and lexicon.phrase(words) is Phrase.FIXED


def _is_set_phrase(items: tuple[NounPhrase, ...]) -> bool:
    """ "Bread and butter"."""
    nouns = [item.nominal for item in items if isinstance(item, Quantified) and not item.determiner]
    words = [" ".join(noun.words) for noun in nouns if isinstance(noun, Nominal)]
    return len(nouns) == len(words) == 2 and lexicon.phrase(" and ".join(words)) is not None


def spell(phrase: NounPhrase | Embedded | Nominal, context: Context) -> str:
    """The words of a phrase that is left unanalysed. It must mean the same wherever it stands."""
    attempt = context.attempt
    words = " ".join(_words(phrase)).replace(" 's", "'s")
    if isinstance(phrase, Embedded) and (named := _with_names(phrase, context)):
        phrase, words = named, " ".join(named.words).replace(" 's", "'s")
    bound = {
        noun for one in attempt.referents if one.reachable and isinstance(one.term, Variable) for noun in one.nouns
    }
    words = _about_the_subject(words, phrase, context)
    for node in subtrees(phrase):
        if type(node) in (Elided, Recalled) or (type(node) is Nominal and node.implicit and node.head == ONE.head):
            raise Unreadable(words, _SAY_IT_PLAINLY)
        if type(node) is Name and node.words[0] in attempt.letters:
            raise Unreadable(words, _SAY_IT_PLAINLY)
        if type(node) is Definite and node.nominal.head in bound:
            raise Unreadable(words, _SAY_IT_PLAINLY)
        if type(node) is Name:
            quantify(node, context._replace(role="inside"), lambda _: TOP)
        elif isinstance(node, Definite | Quantified | Amount) and isinstance(node.nominal, Nominal):
            referent = Referent(None, "none", [node.nominal.head], node.nominal.number, "inside")
            if node is phrase and context.predicate:
                referent.phrase, referent.governor = node, head_word(context.predicate)
            attempt.referents.append(referent)
        elif type(node) is Unanalysed:
            attempt.referents.append(Referent(None, "none", ["person", "thing"], "any", "inside"))
            if any(map(is_numeral, node.words)):
                attempt.note_amount(" ".join(node.words).lower())
        if type(node) is Amount:
            attempt.note_amount(" ".join(node.words).lower(), node.nominal)
        elif type(node) is Counting and node.nominal:
            attempt.note_amount(" ".join(_words(node)).lower(), node.nominal)
    attempt.symbols.fillers[words] = phrase
    return words


def _with_names(phrase: Embedded, context: Context) -> Embedded | None:
    """ "Says that he left" as "says that Kit left", for each pronoun that stands for one individual."""
    terms: dict[Pronoun, Term] = {}
    for node in subtrees(phrase):
        places: list[tuple[object, str, PredicateTree]] = []
        places += [(node.subject, "subject", node.predicate)] if isinstance(node, Clause) else []
        places += [(one.value, one.role, node) for one in node.complements] if isinstance(node, Relation) else []
        for pronoun, role, predicate in places:
            if isinstance(pronoun, Pronoun) and pronoun.word in _THIRD_PERSON and pronoun not in terms:
                inner = context._replace(role=role, predicate=predicate, subject=None)
                terms[pronoun] = next(iter(atoms(quantify(pronoun, inner, lambda term: equal(term, term))))).terms[0]
    individuals = context.attempt.symbols.individuals
    if (
        context.predicate and head_word(context.predicate) == "use"
    ):  # what is used "to create it" is not what is created
        used = {one.term for one in context.attempt.referents if one.role == ""}
        terms = {} if used.intersection(terms.values()) else terms
    if not terms or not all(
        term in individuals and individuals[str(term)].kind != "pronoun" for term in terms.values()
    ):
        return None
    texts = {pronoun.word: individuals[str(term)].text for pronoun, term in terms.items()}
    body = replaced(phrase.body, {pronoun: Resolved(term) for pronoun, term in terms.items()})
    return Embedded(tuple(texts.get(word.lower(), word) for word in phrase.words), body)


def _about_the_subject(words: str, phrase: Node, context: Context) -> str:
    """The one pronoun that a phrase can keep is "their own", since that means the same whoever it is said of."""
    if phrase == Pronoun("it"):
        return words
    subject, letters = context.subject, context.attempt.letters
    if subject is not None and subject == letters.get("you"):
        words = re.sub(r"\byour(?: own)?\b", "\0", words, flags=re.IGNORECASE)
        words = re.sub(r"\byou(?:rself)?\b", _ONESELF, words, flags=re.IGNORECASE)
    elif (
        subject in context.attempt.symbols.individuals and context.attempt.symbols.individuals[str(subject)].text == "I"
    ):
        words = re.sub(r"\bmy(?: own)?\b", "\0", words, flags=re.IGNORECASE)
        words = re.sub(r"\b(?:i|me|myself)\b", _ONESELF, words, flags=re.IGNORECASE)
    for node in subtrees(phrase):
        if type(node) is Pronoun and node.word.split()[0] in _POSSESSIVES and context.subject is not None:
            is_bound = isinstance(context.subject, Variable) and node.word in ("their", "its")
            is_bound &= context.subject != letters.get("you") and (node.word != "its" or not _is_a_person(context))
            owner = None if is_bound else quantify(node, context._replace(role="owner"), lambda term: equal(term, term))
            if is_bound or owner == equal(context.subject, context.subject):
                words = re.sub(
                    rf"\b{node.word}(?! own)\b" if "own" not in node.word else node.word, "\0", words, count=1
                )
    fixed = {"there"} if any(type(node) is There for node in subtrees(phrase)) else set()
    fixed |= set() if "you" in context.attempt.letters else {"you", "your"}
    if not (ANAPHORS - fixed).isdisjoint(words.lower().replace("'s", " ").split()):
        raise Unreadable(words.replace("\0", "their").replace(_ONESELF, "you"), _SAY_IT_PLAINLY)
    return words.replace("\0", "their own").replace(_ONESELF, "they")


def _is_a_person(context: Context) -> bool:
    attempt = context.attempt
    subjects = (one for one in attempt.referents if one.term == context.subject)
    return any(one.nouns[0] == "person" for one in subjects)


def _words(phrase: object) -> list[str]:
    match phrase:
        case Embedded(words) | Amount(words) | Unanalysed(words):
            return list(words)
        case Nominal(words=words) if words:
            return list(words)
        case Name(words, article):
            return ["the"] * article + list(words)
        case Pronoun(word):
            return [word]
        case Definite(_, Nominal(complements=(Complement("'s", owner), *_)) as nominal):
            return [*_words(owner), *["'s"] * (not isinstance(owner, Pronoun)), *_words(nominal)]
        case Definite(determiner, nominal):
            return [determiner, *_words(nominal)]
        case Quantified("a", nominal):
            return with_article(" ".join(_words(nominal))).split()
        case Quantified(determiner, nominal, False):
            return [*determiner.split(), *_words(nominal)]
        case Junction(op, items, marker) if op != "xor":
            joined = f" {op} ".join(" ".join(_words(item)) for item in items)
            return [*[marker] * (marker in ("both", "neither")), *joined.split()]
        case Counting(least, most, (), nominal) if nominal and (least == most or not least or most is None):
            bound = "exactly" if least == most else "at least" if least else "at most"
            return [*bound.split(), list(NUMBER_WORDS)[least or most or 0], *_words(nominal)]
    raise Unreadable("", _SAY_IT_PLAINLY)
