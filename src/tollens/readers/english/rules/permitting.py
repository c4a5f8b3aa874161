"""Duties and bans that are put without a modal: "we require guests to sign", "smoking is prohibited"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.rules.shapes import is_general, is_issuer
from tollens.readers.english.rules.triggers import MODALS
from tollens.readers.english.tree import (
    PERSON,
    Clause,
    ClauseTree,
    Complement,
    Embedded,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
)

_DENIED: Final = {"must": "need not", "may": "may not"}
_EVERYONE: Final = Quantified("each", PERSON)


def with_modal(clause: Clause) -> ClauseTree:
    said, is_denied = clause.predicate, False
    while isinstance(said, Not) or (isinstance(said, Marked) and said.marker == "preferred"):
        said, is_denied = said.body, is_denied != isinstance(said, Not)
    if not isinstance(said, Relation) or said.word not in MODALS:
        return clause
    modal = _DENIED.get(MODALS[said.word]) if is_denied else MODALS[said.word]
    if modal is None:
        return clause
    match clause.subject, said.kind, said.complements:
        case subject, "verb", (Complement("", doer), Complement("to" | "from", Embedded(_, deed))) if is_issuer(
            subject
        ):
            return _laid_on(doer, modal, deed) or clause
        case Pronoun("it"), "adjective" | "passive", (Complement("for", doer), Complement("to", Embedded(_, deed))):
            return _laid_on(doer, modal, deed) or clause
        case Pronoun("it"), "adjective" | "passive", (Complement("to", Embedded(_, deed)),) if modal == "may not":
            if not is_denied:  # "it is not allowed to leave" may be said of a dog
                return _laid_on(_EVERYONE, modal, deed) or clause
        case Quantified("", Nominal(head, "sg", (), (), ())), "adjective" | "passive", places if modal == "may not":
            verbs = [one.lexeme.lemma for one in analyses(head) if one.form == "ing"]
            if verbs and all(one.role in ("in", "on", "at", "inside", "near") for one in places):
                banned = Clause(_EVERYONE, Marked(modal, Relation("verb", verbs[0], places)))
                return Junction("and", (clause, banned), "both")
    return clause


def _laid_on(doer: object, modal: str, deed: object) -> Clause | None:
    is_someone = isinstance(doer, Name | Pronoun) or (bool(names_in(doer)) and all(map(is_for_people, names_in(doer))))
    if not is_someone or not isinstance(deed, Relation | Junction):
        return None
    subject: NounPhrase = Pronoun("i") if doer == Pronoun("me") else doer  # type: ignore[assignment]
    said: PredicateTree = Marked(modal, deed)
    if isinstance(subject, Quantified) and modal in ("may not", "need not") and subject.determiner == "all":
        return None  # "does not allow all guests to" allows some
    return Clause(subject, said)


def with_each_denied(clause: Clause) -> ClauseTree:
    """ "Neither interns nor guests may sign" as "no interns may sign, and no guests may"."""
    match clause.subject:
        case Junction("nor", items) if all(isinstance(one, Quantified) and not one.determiner for one in items):
            if all(map(is_general, items)):
                clauses = tuple(Clause(one._replace(determiner="no"), clause.predicate) for one in items)
                return Junction("and", clauses, "both")
    return clause
