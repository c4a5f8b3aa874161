"""Auxiliaries, whose value is their tense or modal, and how "not" goes with them."""

from __future__ import annotations

from typing import TypeVar

from tollens.readers.english import lexicon
from tollens.readers.english.constituents import FORM, Built, Forms
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.table import FAR_FETCHED, UNUSUAL, add, any_of, words
from tollens.readers.english.lexicon.function_words import MODALS
from tollens.readers.english.phrasing import PLAIN_NEGATION
from tollens.readers.english.tree import (
    ClauseTree,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    PredicateTree,
    core,
    is_unrestricted,
)

Said = TypeVar("Said", ClauseTree, PredicateTree)

words("be:sg", "is", "")
words("be:pl", "are|am", "")
words("be:sg", "was", "past")
words("be:pl", "were", "past")
add("be:sg", "'s", lambda: "", UNUSUAL)
words("do:sg", "does", "")
words("do:pl", "do", "")
words("do:sg|pl", "did", "past")
words("have:sg", "has", "")
words("have:pl|base", "have", "")
words("have:sg|pl", "had", "past")
add("modal:sg|pl", any_of(MODALS | {"will"}))
add("do_or_modal*", "<do*> / <modal*>")


def marked(marker: str, body: Said) -> Said:
    return Marked(marker, body) if marker else body


def after_auxiliary(marker: str, negation: str | None, body: Said) -> Said | None:
    """ "Did not go" denies "went", but "must not go" does not deny "must go"."""
    if not negation:
        return marked(marker, body)
    if marker not in PLAIN_NEGATION:
        return Marked(f"{marker} not", body)
    return Not(marked(marker, body)) if can_negate(body) else None


def perfect(marker: str, negation: str | None, body: PredicateTree) -> PredicateTree | None:
    done: PredicateTree = Marked("perfect", body)
    return after_auxiliary(marker, negation, done)


def copula(marker: str, predicate: PredicateTree, forms: Forms) -> Built[PredicateTree]:
    """A predicate after "be", which is costly if its number differs: "are James", "is cats"."""
    whole = marked(marker, predicate)
    if not forms & FORM["sg"]:
        first = core(predicate)
        return Built(whole, UNUSUAL * (isinstance(first, Identity) and isinstance(first.other, Name)))
    match predicate:
        case Junction(items=(*_, Nominal(head, "pl") as last)) if is_unrestricted(last):
            if lexicon.lexeme(head, "verb").senses:
                return Built(whole, FAR_FETCHED)  # in "is purple and limps", "limps" is a verb
    listed = predicate.body if isinstance(predicate, Not) else predicate
    parts = map(core, listed.items if isinstance(listed, Junction) else (listed,))
    return Built(whole, UNUSUAL * any(isinstance(part, Nominal) and part.number == "pl" for part in parts))
