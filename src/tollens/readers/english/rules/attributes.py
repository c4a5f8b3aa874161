"""Named attributes: "its status is 'pending'" gives one value, and so rules out the others."""

from __future__ import annotations

from typing import Any, Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Counting,
    Definite,
    Gap,
    Identity,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    replaced,
    subtrees,
)

ATTRIBUTES: Final = word_set("category classification mode priority severity stage state status tier type")
"""Each thing has one value of these at a time."""
_OF_BEING: Final = ("status", "stage")
"""Any adjective after these is a value. A priority that is "wrong" is none."""
_NO_VALUE: Final = word_set("change correct incorrect know set unchanged unclear unknown update valid invalid wrong")
_SUBJECTS: Final = {"its": "it", "his": "he", "her": "she", "their": "they", "my": "i", "our": "we", "your": "you"}


def has_value(attribute: str, value: str) -> Relation:
    words = " ".join(map(in_one_spelling, value.strip('"`').lower().split()))
    return Relation("verb", "have", (Complement("", f'the {attribute} "{words}"'),))


def in_one_spelling(word: str) -> str:
    """ "Cancelled" as "canceled"."""
    verbs = (one.lexeme for one in analyses(word) if one.form == "participle")
    return next((verb.spellings("participle")[0] for verb in verbs), word)


def value_in(predicate: Predicate) -> tuple[str, str] | None:
    """The attribute and the value of "has the status 'pending'"."""
    words = (
        predicate.slots[0].filler if (predicate.kind, predicate.word) == ("verb", "have") and predicate.slots else None
    )
    attribute, quote, value = (words or "").removeprefix("the ").partition(' "')
    is_one = quote and len(predicate.slots) == 1 and attribute.rpartition(" ")[2] in ATTRIBUTES
    return (attribute, value.removesuffix('"')) if is_one else None


def with_attributes(tree: ClauseTree) -> ClauseTree:
    """Each "its status is 'pending'" as "it has the status 'pending'"."""
    clauses = (node for node in subtrees(tree) if type(node) is Clause and type(node.subject) is Definite)
    changes: dict[Any, Node] = {one: said for one in clauses if (said := _of_its_bearer(one))}
    return replaced(tree, changes) if changes else tree


def _of_its_bearer(clause: Clause) -> Clause | None:
    noun = clause.subject.nominal if isinstance(clause.subject, Definite) else None
    if noun is None or noun.head not in ATTRIBUTES or noun.number != "sg" or noun.relatives:
        return None
    words = [*(one.text for one in noun.modifiers), noun.head]
    bearer: NounPhrase
    match noun.complements, noun.modifiers:
        case (Complement("'s" | "of", Pronoun(word)),), _ if word in _SUBJECTS:
            bearer = Pronoun(_SUBJECTS[word])
        case (Complement("'s" | "of", Name() | Definite() | Quantified() | Gap() as owner),), _:
            bearer = owner
        case (), (modifier,) if modifier.kind == "noun":  # "the order status"
            bearer, words = Definite("the", Nominal(modifier.lemma, words=(modifier.text,))), words[1:]
        case _:
            return None
    said = _as_values(clause.predicate, " ".join(words))
    return Clause(bearer, said) if said else None


def _as_values(said: PredicateTree, attribute: str) -> PredicateTree | None:
    match said:
        case Not(body) | Marked("preferred" | "past" | "must" | "will", body):
            inner = _as_values(body, attribute)
            return said._replace(body=inner) if inner else None
        case Junction("or" | "nor", items) | Counting(items=items):
            values = tuple(filter(None, (_as_values(item, attribute) for item in items)))
            return said._replace(items=values) if len(values) == len(items) else None
        case Identity(Name(words, False)):
            return has_value(attribute, " ".join(words))
        case Nominal(head, _, (), (), ()) if head[0] == '"':
            return has_value(attribute, head)
        case Relation("adjective" | "passive" as kind, word, ()) if word not in _NO_VALUE:
            is_value = (
                attribute.endswith(_OF_BEING) or word in Mark.EXCLUSIVE or word in ("high", "medium", "low", "normal")
            )
            spelled = lexicon.lexeme(word, "verb").spellings("participle")[0] if kind == "passive" else word
            return has_value(attribute, spelled) if is_value else None
    return None
