"""Remarks that close a notice: "it is a pleasure to host your team", "more details are online"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import has_object
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.complements import embedded
from tollens.readers.english.grammar.table import UNUSUAL, any_of, rule, words
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Marked,
    Nominal,
    Nominals,
    PredicateTree,
    Quantified,
    Relation,
    Resolved,
    core,
)

_TO_READ: Final = word_set("information detail guidance advice help")
_WORTH: Final = word_set("important advisable best good great nice wonderful lovely helpful wise sensible easy polite")
_JOYS: Final = word_set("pleasure privilege honour honor joy delight aim goal mission priority")
"""Neither states a duty, as "necessary" does, nor can have a subject of its own before an infinitive with an object."""


words("pleasant", f"always|very? {any_of(_WORTH)} / always? a|an|our {any_of(_JOYS)}")


@rule("unit", "it is <=pleasant> to <=verb_phrase:base>")
def _to_do_so(how: Phrase[bool], action: Phrase[PredicateTree]) -> ClauseTree | None:
    """ "It is important to read the label". In "it is easy to read", "it" is what is read."""
    said = core(action.tree)
    if not isinstance(said, Relation) or not has_object(said):
        return None
    quality = " ".join(how.words)
    return Marked("preferred", Clause(Resolved(AMBIENT), Relation("adjective", quality, (embedded("to", action),))))


@rule("subject*", "more <=compound*>", UNUSUAL)
def _more_to_read(kind: Phrase[Nominals]) -> Quantified | None:
    """ "More information is on the intranet" compares nothing, unlike "more people came"."""
    if not isinstance(kind.tree, Nominal) or kind.tree.head not in _TO_READ:
        return None
    return Quantified("some", kind.tree._replace(words=kind.words))
