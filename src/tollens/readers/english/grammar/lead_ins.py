"""What an item of a list can be. `lists/` joins the items and fits them into their lead-in."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.constituents import ANY_FORM
from tollens.readers.english.grammar.table import add

ITEM_KINDS: Final = {
    "listed_clause": ("unit",),
    "listed_action": ("verb_part",),
    "listed_predicate": ("predicate_part",),
    "listed_noun": ("noun_part", "subject"),
}
"""Each gives a tree with its forms. A list of such items can stand for any of the categories beside it."""

# You qualify if: you own your home.
add("listed_clause", "that|if|when? <clause>", lambda clause: (clause, ANY_FORM))
# You qualify if you: own your home.
add("listed_action", "<verb_phrase*> *", lambda action, forms: None if lacks_object(action) else (action, forms))
# You qualify if you are: a tenant.
add("listed_predicate", "<predicate>", lambda predicate: (predicate, ANY_FORM))
# You qualify if you own: a flat.
add("listed_noun", "<noun_phrase>", lambda phrase: (phrase, ANY_FORM))
