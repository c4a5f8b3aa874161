"""Yes/no questions, and other clauses that put their auxiliary first."""

from functools import partial

from tollens.readers.english.grammar.clauses import clause
from tollens.readers.english.grammar.connectives import conditional_of, fronted
from tollens.readers.english.grammar.existence import there
from tollens.readers.english.grammar.table import NUMBERS, add
from tollens.readers.english.grammar.verb_phrases import after_auxiliary, copula, perfect
from tollens.readers.english.tree import (
    Closed,
    Marked,
    Not,
)

for _number in NUMBERS:
    add(
        "inverted",
        f"<be_{_number}> <subject> <predicate>",
        lambda marker, it, body, number=_number: clause(number, it, copula(number, marker, body)),
    )
    add(
        "inverted",
        f"<do_{_number}> <subject> {{not}}? <verb_phrase_base> / <modal> <subject> {{not}}? <verb_phrase_base>",
        lambda marker, it, no, body, number=_number: clause(number, it, after_auxiliary(marker, no, body)),
    )
    add(
        "inverted",
        f"<have_{_number}> <subject> {{not}}? <verb_phrase_participle>",
        lambda marker, it, no, body, number=_number: clause(number, it, perfect(marker, no, body)),
    )
    add(
        "inverted",
        f"<be_{_number}> there {{not}}? <noun_phrase> / <do_{_number}> there {{not}}? exist <noun_phrase>",
        there,
    )
add("inverted", "will there be <noun_phrase>", partial(there, "will", None))

add(
    "unit",
    "in no case|instance <inverted> / under no circumstances <inverted>",
    lambda it: Closed(Not(Marked("in any case", it))),
)
add("question", "<inverted> / <clause>")
add(
    "question", "<inverted> <subordinator> <chain>", lambda main, kind, condition: conditional_of(kind, main, condition)
)
add("question", "<subordinator> <clause> <then> <inverted>", fronted)
