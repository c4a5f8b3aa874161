"""Where a threshold in a rule belongs, though the grammar would also let it stand elsewhere.

Each function gives the same tree for the parse that is meant and for its rival.
"""

from __future__ import annotations

from typing import Any, Final

from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.quantities.units import family, unit_named
from tollens.readers.english.rules.shapes import DECIDING, is_general, owner_of
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    Definite,
    Extent,
    Junction,
    Marked,
    Node,
    Nominal,
    Pronoun,
    Quantified,
    Relation,
    core,
    markers,
    replaced,
    subtrees,
)

_BOUNDS: Final = ("", "over", "under", "above", "below")
_SCORES: Final = word_set("average balance count GPA grade level mark rate rating score total")
"""After others, as in "visitors with a ticket under 12", a small number may be an age."""
_FIGURES: Final = word_set("budget deposit income payroll ph revenue turnover")
_OPENING: Final = {"will", "may", "can", "must"}
_EACH: Final = ("", "a", "all", "any", "each", "every")
_ATTAINING: Final = word_set("complete finish graduate pass qualify")
_CARRYING: Final = word_set("bring carry check post return send ship take")
"""With these, as with a decision, a weight or a price after the object is that of the object."""


def with_thresholds_placed(tree: Any) -> Any:
    if not isinstance(tree, tuple) or isinstance(tree, Amount):
        return tree
    children = [with_thresholds_placed(child) for child in tree]
    if not hasattr(tree, "tag"):
        return tuple(children)
    node = type(tree)(*children)
    match node:
        case Nominal():
            return _with_each_attribute(_on_its_attribute(node))
        case Relation("verb", "have", (Complement("", Junction() as listed),)) if _has_amounts(listed):
            return _having(listed)
        case Relation():
            return _with_a_score(node) or _on_its_object(node)
        case Marked("perfect", Relation() as said):
            return node._replace(body=_lasting(said))
    return node


def _bound(phrase: Complement) -> Extent | None:
    extent = phrase.value.measure if isinstance(phrase.value, Amount) else None
    is_bound = isinstance(extent, Extent) and phrase.role in _BOUNDS and bool(phrase.role or extent.limits[0].sign)
    return extent if is_bound and isinstance(extent, Extent) else None


def _family(extent: Extent) -> str:
    unit = unit_named(extent.unit)
    return family(unit.dimension) if unit else ""


def _with_phrase(phrase: Quantified, more: Complement) -> Quantified:
    assert isinstance(phrase.nominal, Nominal)
    noun = phrase.nominal._replace(complements=(*phrase.nominal.complements, more))
    said = more.value.words if isinstance(more.value, Amount) else ()
    return phrase._replace(nominal=noun._replace(words=(*noun.words, *filter(None, [more.role]), *said)))


def _on_its_attribute(noun: Nominal) -> Nominal:
    """In "applicants with a score below 580", it is the score that is."""
    match noun.complements:
        case (*others, Complement("with", Quantified("a", Nominal(head, _, _, (), ())) as had), last) if _bound(last):
            extent = _bound(last)
            is_of_no_person = extent and is_for_people(noun.head) and _family(extent) in ("money", "percent")
            is_measure = (
                has_trait(head, "noun", Trait.ABSTRACT) or head[-1].isupper() or head in _FIGURES or is_of_no_person
            )
            is_age = is_for_people(noun.head) and extent and not extent.unit and extent.limits[0].value <= 130
            if is_measure and not is_for_people(head) and (not is_age or head in _SCORES):
                return noun._replace(complements=(*others, Complement("with", _with_phrase(had, last))))
    return noun


def _has_amounts(listed: Junction[Any]) -> bool:
    return listed.op in ("and", "or") and any(type(node) is Amount for node in subtrees(listed))


def _having(listed: Junction[Any]) -> Junction[Any]:
    return listed._replace(items=tuple(Relation("verb", "have", (Complement("", one),)) for one in listed.items))


def _with_each_attribute(noun: Nominal) -> Nominal:
    """ "With a score of 700 and an income of $9" as "that has a score of 700 and has an income of $9"."""
    match noun.complements:
        case (*others, Complement("with", Junction() as listed)) if _has_amounts(listed):
            return noun._replace(complements=tuple(others), relatives=(*noun.relatives, Clause(GAP, _having(listed))))
    return noun


def _on_its_object(said: Relation) -> Relation:
    """In "we do not accept any bag over 32 kg", it is the bag that is."""
    match said:
        case Relation(
            "verb", _, (Complement("", Quantified(_, Nominal(relatives=(relative,)) as noun) as thing), last)
        ):
            match relative:  # "a dog that weighs" lacks its amount
                case Clause(_, Relation("verb", "weigh" | "cost" | "measure" | "last", ()) as inner) if _bound(last):
                    whole = relative._replace(predicate=inner._replace(complements=(last,)))
                    words = (*noun.words, *filter(None, [last.role]), *getattr(last.value, "words", ()))
                    described = thing._replace(nominal=noun._replace(relatives=(whole,), words=words))
                    return said._replace(complements=(Complement("", described),))
        case Relation("verb", verb, (Complement("", Quantified(_, Nominal(relatives=())) as thing), last)):
            extent = _bound(last)
            is_of_the_thing = verb in _CARRYING or (verb in DECIDING and verb not in ("bill", "charge", "fine"))
            if extent and is_of_the_thing and _family(extent) in ("mass", "money", "volume"):
                return said._replace(complements=(Complement("", _with_phrase(thing, last)),))
    return said


def _with_a_score(said: Relation) -> Junction[Relation] | None:
    """ "Passes the course with a score above 90" as "passes the course and has a score above 90"."""
    phrases = list(said.complements)
    match phrases:
        case [Complement("", Definite(_, Nominal(complements=(Complement("with"), *_)) as noun) as it), *later]:
            plain = noun._replace(complements=(), words=noun.words[: (*noun.words, "with").index("with")])
            phrases = [Complement("", it._replace(nominal=plain)), *noun.complements, *later]
    match phrases:
        case [*others, Complement("with", Quantified("a", Nominal(complements=())) as had), last] if _bound(last):
            phrases = [*others, Complement("with", _with_phrase(had, last))]
    match phrases:
        case [
            *others,
            Complement("with", Quantified("a", Nominal(head, complements=(Complement(_, Amount()),))) as had),
        ]:
            if head in _SCORES and said.kind == "verb" and said.word in _ATTAINING:
                has = Relation("verb", "have", (Complement("", had),))
                return Junction("and", (said._replace(complements=tuple(others)), has), "both")
    return None


def _lasting(said: Relation) -> Relation:
    """In "has held her licence for 2 years" and "has been on loan for 2 weeks", the time is that of the verb."""
    last = said.complements[-1] if said.complements else None
    phrase = last and last.value
    if last is None or not isinstance(phrase, Definite | Quantified) or not isinstance(noun := phrase.nominal, Nominal):
        return said
    is_bare = said.kind == "place" and not phrase.determiner and noun.number == "sg"
    is_held = said.kind == "verb" and (owner_of(noun) is not None or said.word in ("hold", "own"))
    match noun.complements:
        case (*others, Complement("for", Amount(words, _, Extent() as extent)) as time) if _family(extent) == "time":
            if (is_bare or is_held) and not noun.relatives:
                shorter = noun._replace(complements=tuple(others), words=noun.words[: -len(words) - 1])
                rest = (*said.complements[:-1], last._replace(value=phrase._replace(nominal=shorter)))
                return said._replace(complements=(*rest, time))
    return said


def after_so_many(clause: Clause) -> ClauseTree:
    """ "An account is locked after 5 failed attempts" as "... if it has had 5 or more"."""
    subject, said = clause.subject, core(clause.predicate)
    is_each = is_general(subject) or getattr(subject, "determiner", "") == "a"
    if not isinstance(said, Relation) or not said.complements or not (is_each or subject == Pronoun("you")):
        return clause
    match said.complements[-1]:
        case Complement("after", Amount(_, counted, Extent((limit,), "", of, "") as extent) as amount):
            is_had = bool(of) if limit.unit else counted is not None
            if not is_had or limit.sign not in ("", ">=", ">") or not set(markers(clause.predicate)) <= _OPENING:
                return clause
        case _:
            return clause
    least = amount._replace(measure=extent._replace(limits=(limit._replace(sign=limit.sign or ">="),)))
    has = Relation("verb", "have", (Complement("", least),))
    changes: dict[Any, Node] = {said: said._replace(complements=said.complements[:-1])}
    rest = replaced(clause.predicate, changes)
    if isinstance(subject, Quantified) and isinstance(noun := subject.nominal, Nominal) and subject.determiner in _EACH:
        return Clause(Quantified("each", noun._replace(relatives=(*noun.relatives, Clause(GAP, has)))), rest)
    return Conditional("if", Clause(subject, rest), Clause(subject, has)) if subject == Pronoun("you") else clause
