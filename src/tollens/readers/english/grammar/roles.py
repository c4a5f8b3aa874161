"""A noun phrase as a subject or an object."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.constituents import FORM, Built, Forms, Phrase
from tollens.readers.english.grammar.nominals import first_nominal
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import OBJECT_PRONOUNS, REFLEXIVES, SUBJECT_PRONOUNS
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    Amount,
    Apposed,
    Clause,
    Definite,
    Excepting,
    Junction,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    Only,
    Pronoun,
    Quantified,
    core,
    determiner_of,
    subtrees,
)

_EITHER_NUMBER: Final = FORM["sg"] | FORM["pl"]
_NEVER_SUBJECTS: Final = (OBJECT_PRONOUNS | REFLEXIVES) - SUBJECT_PRONOUNS
_NEVER_OBJECTS: Final = SUBJECT_PRONOUNS - OBJECT_PRONOUNS


def verb_forms(subject: NounPhrase) -> Forms:
    """The numbers that a verb may have after this subject: "the team" takes either."""
    match subject:
        case Name(name, article):
            return _EITHER_NUMBER if (article or len(name) > 1) and name[-1].endswith("s") else FORM["sg"]
        case Pronoun("you" | "we" | "they"):
            return FORM["pl"]
        case Pronoun(word) if word != "i":
            return FORM["sg"]
        case Quantified(_, nominal, presupposed=False):
            return FORM[first_nominal(nominal).number]
        case Definite("the", nominal) if nominal.implicit and nominal.complements:  # "yours"
            return _EITHER_NUMBER
        case Definite(_, nominal) if not has_trait(nominal.head, "noun", Trait.GROUP):
            return FORM[nominal.number]
        case Junction("and", items) if not all(isinstance(item, Quantified) and item.determiner for item in items):
            return FORM["pl"]
        case Only(body) | Apposed(body):
            return verb_forms(body)
        case Excepting(Quantified(_, Nominal(implicit=False)) as phrase):
            return verb_forms(phrase)
    return _EITHER_NUMBER


@rule("subject", "<=noun_phrase>")
def _subject(written: Phrase[NounPhrase]) -> Built[NounPhrase] | None:
    """ "She sings", and not "her sings"."""
    said, phrase = written
    if said.count(",") == 1 and said[-1] != "," and any(type(node) is Apposed for node in subtrees(phrase)):
        return None  # in "turning to the lease, the rent is due", the subject starts after the comma
    match phrase:
        case Amount((numeral,), None):
            return Built(Name((numeral,)), forms=FORM["sg"])  # "7 is odd"
        case Junction(_, (Quantified("a"), *_, Name() | Pronoun())):
            return Built(phrase, UNUSUAL, verb_forms(phrase))  # "Rex is a cat or a dog or Rex is a bird"
        case Junction("or", (Quantified("no"), *later)) if all(determiner_of(item) == "" for item in later):
            return None  # in "no deposit or credit check is needed", "no" covers both
        case Junction(_, (Quantified(_, Nominal() as first), *later)) if _goes_on_inside(first, later):
            return Built(phrase, UNUSUAL, verb_forms(phrase))
        case Pronoun(word) if word in _NEVER_SUBJECTS:
            return None
    return Built(phrase, forms=verb_forms(phrase))


def _goes_on_inside(first: Nominal, later: list[NounPhrase]) -> bool:
    """Whether the later items are more like the first one's last noun: "a tenant who keeps a cat or a dog"."""
    said = first.relatives[-1] if first.relatives else first
    complements = getattr(core(said.predicate) if isinstance(said, Clause) else said, "complements", ())
    inner = complements[-1].value if complements else None
    if isinstance(inner, Name | Definite):  # "orders sent to Peru or Chile"
        return first.number == "pl" and all(type(item) is type(inner) for item in later)
    if not isinstance(inner, Quantified) or any(determiner_of(item) != inner.determiner for item in later):
        return False
    heads = [first_nominal(item.nominal).head for item in (inner, *later) if isinstance(item, Quantified)]
    is_unlike = is_for_people(first.head) and not any(map(is_for_people, heads))
    return is_unlike or (first.number == "pl" and inner.determiner == "a")


@rule("object", "<noun_phrase>")
def _object(phrase: NounPhrase) -> NounPhrase | None:
    """ "Ann likes her", and not "Ann likes she"."""
    items = phrase.items if isinstance(phrase, Junction) else (phrase,)
    if isinstance(phrase, Quantified) and phrase.determiner in ("many", "most"):
        return None
    return None if any(isinstance(item, Pronoun) and item.word in _NEVER_OBJECTS for item in items) else phrase


# What can only be an object

words(
    "vague_amount",
    "many|much|enough|more|less|fewer|few / too|so|very many|much|few|little / lots|plenty of / a lot of",
)


@rule("object", "<=vague_amount> <=nominal>")
def _vague_amount(amount: Phrase[bool], counted: Phrase[Nominals]) -> Amount | None:
    """ "Ann has many books", where it stays unanalysed."""
    if not isinstance(counted.tree, Nominal) or (amount.words[0] == "a" and counted.tree.number == "sg"):
        return None
    is_graded = amount.words[0] in ("more", "less") and bool(counted.tree.modifiers)
    return None if is_graded else Amount(amount.words + counted.words, counted.tree)


# Ann helps others. Ann helps Bo and others.
words("other_ones", "others", Quantified("", Nominal("other", "pl", words=("others",))))
add("object", "<other_ones>")
add("object", "<noun_part> {and|or} <other_ones>", lambda first, op, others: Junction(op, (first, others)))


@rule("other_ones", "other <=compound:pl>")
def _other_ones(kind: Phrase[Nominals]) -> Quantified | None:
    """ "Ann helps other people": other than the subject, so it means the same whoever it is said of."""
    if not isinstance(kind.tree, Nominal):
        return None
    modifiers = (Modifier("adjective", "other"), *kind.tree.modifiers)
    return Quantified("", kind.tree._replace(modifiers=modifiers, words=("other", *kind.words)))
