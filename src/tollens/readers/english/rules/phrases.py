"""Phrases at the end of a rule or a question, which the grammar would also let the noun before them have."""

from __future__ import annotations

from typing import Any, Final

from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.modality import modals_in
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.rules.shapes import is_general, owner_of
from tollens.readers.english.rules.triggers import HOW
from tollens.readers.english.tree import (
    Clause,
    Complement,
    Definite,
    Embedded,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Not,
    NounPhrase,
    Only,
    Pronoun,
    Quantified,
    Relation,
    core,
    markers,
    replaced,
    subtrees,
)

_LEAVE: Final = word_set("agreement approval authorisation authorization consent notice permission supervision")
"""It is the doer who is without these, and not the thing."""
_PAPERS: Final = word_set("ID appointment invitation licence license pass permit prescription receipt ticket voucher")
_GOODS: Final = word_set("good item merchandise order product purchase")
"""Who returns one of these without a receipt is the one who lacks it."""


def with_phrases_placed(tree: Any) -> Any:
    """In "send my file by email" and "keep pets without permission", the phrase is about the deed."""
    verbs = (node for node in subtrees(tree) if type(node) is Relation and node.kind != "place" and node.complements)
    changes: dict[Any, Node] = {one: placed for one in verbs if (placed := _on_the_verb(one) or _in_the_relative(one))}
    return replaced(tree, changes) if changes else tree


def _on_the_verb(said: Relation) -> Relation | None:
    *others, last = said.complements
    thing = last.value
    if (
        not last.role
        and isinstance(thing, Embedded)
        and thing.words[0] == "without"
        and (lacked := _lacked(thing.body))
    ):
        return said._replace(complements=(*others, lacked))  # "is made without a form"
    if last.role or not isinstance(thing, Definite | Quantified) or not isinstance(noun := thing.nominal, Nominal):
        return None
    if "without" in noun.words and len(noun.relatives) == 1 and (lacked := _lacked(noun.relatives[0])):
        noun = noun._replace(complements=(*noun.complements, lacked), relatives=())
    if not noun.complements or noun.relatives or not _is_of_the_deed(phrase := noun.complements[-1], noun):
        return None
    if phrase.role not in noun.words:
        return None
    words = noun.words[: len(noun.words) - 1 - noun.words[::-1].index(phrase.role)]
    shorter = thing._replace(nominal=noun._replace(complements=noun.complements[:-1], words=words))
    return said._replace(complements=(*others, last._replace(value=shorter), phrase))


def _in_the_relative(said: Relation) -> Relation | None:
    """In "we deliver to customers who live in York", it is the customers who are in York."""
    match said.complements:
        case (*others, Complement(_, Quantified(_, Nominal(relatives=(relative,)) as noun) as those) as whom, where):
            match relative:
                case Clause(_, Relation("verb", "live" | "reside", ()) as lives) if where.role in LOCATIVE_PREPOSITIONS:
                    place = (
                        *getattr(where.value, "words", ()),
                        *getattr(getattr(where.value, "nominal", None), "words", ()),
                    )
                    whole = relative._replace(predicate=lives._replace(complements=(where,)))
                    noun = noun._replace(relatives=(whole,), words=(*noun.words, where.role, *place))
                    return said._replace(complements=(*others, whom._replace(value=those._replace(nominal=noun))))
    return None


def _lacked(said: object) -> Complement | None:
    """The phrase with "without" that a parse has as "does not have"."""
    match said:
        case Clause(_, Marked("reduced", denial)):
            return _lacked(denial)
        case Not(Relation("verb", "have", (Complement("", thing),))):
            return Complement("without", thing)
    return None


def _is_of_the_deed(phrase: Complement, noun: Nominal) -> bool:
    nouns = names_in(phrase.value)
    if phrase.role == "without":
        is_shown = _PAPERS.issuperset(nouns) and noun.head in _GOODS
        return bool(nouns) and (_LEAVE.issuperset(nouns) or is_shown)
    is_means = phrase.role == "by" and bool(nouns) and all(one in Mark.MEANS for one in nouns)
    is_shared = (
        phrase.role == "with" and not is_for_people(noun.head) and (nouns == ["person"] or _is_someone(phrase.value))
    )
    is_owned = isinstance(owner_of(noun), Pronoun)
    return _is_whenever(phrase) or (is_owned and (is_means or is_shared or phrase.role in HOW))


def _is_someone(phrase: object) -> bool:
    return isinstance(phrase, Name) and not phrase.article and not is_known(phrase.words[0].lower())


def only_with(clause: Clause) -> Clause:
    """ "Meals are refunded only with a receipt" as "each is not refunded, or has a receipt"."""
    said = core(clause.predicate)
    is_any = getattr(clause.subject, "determiner", "") == "a" and "may" in markers(clause.predicate)
    is_each = is_any or clause.subject == Pronoun("you") or is_general(clause.subject)
    if not is_each or not isinstance(said, Relation) or not set(markers(clause.predicate)) <= {"can", "may", "will"}:
        return clause
    match said.complements:
        case (*others, Complement("with", Quantified("only", Nominal(head, "sg") as noun))) if head in _PAPERS | _LEAVE:
            needed: NounPhrase = Quantified("a" if head in _PAPERS else "", noun)
        case (*others, Complement("with", Only(Definite("the", Nominal(head, "sg")) as needed))) if head in _LEAVE:
            pass
        case _:
            return clause
    done = replaced(clause.predicate, {said: said._replace(complements=tuple(others))})
    subject = clause.subject._replace(determiner="each") if isinstance(clause.subject, Quantified) else clause.subject
    return Clause(subject, Junction("or", (Not(done), Relation("verb", "have", (Complement("", needed),))), "or both"))


def _is_whenever(phrase: Complement) -> bool:
    match phrase:
        case Complement("at", Quantified("any" | "all", Nominal("time", _, (), (), ()))):
            return True
    return False


def at_any_time(clause: Clause) -> Clause:
    """Who may leave at any time may leave, and who must wear a hat at all times must wear one."""
    said, signs = core(clause.predicate), markers(clause.predicate)
    if not isinstance(said, Relation) or not any(map(_is_whenever, said.complements)):
        return clause
    if len(signs) != 1 or isinstance(clause.predicate, Junction) or not any(modals_in(clause.predicate)):
        return clause
    plain = said._replace(complements=tuple(one for one in said.complements if not _is_whenever(one)))
    both = (clause.predicate, replaced(clause.predicate, {said: plain}))
    return clause._replace(predicate=Junction("and", both, "both"))
