"""The assumptions that a text's quantities need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tollens.logic.formula import Formula
from tollens.logic.problem import Addition, certain
from tollens.readers.english.assumptions import descriptions
from tollens.readers.english.meaning.formulas import renamed
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.whole.allowances import allowance_links


def additions(
    symbols: Symbols, told: Sequence[Formula], asked: Sequence[Formula], noted: Sequence[object]
) -> Iterator[Addition]:
    yield from (Addition("modal", certain(renamed(one))) for one in allowance_links(symbols, told, asked))
    if not symbols.scales:
        return
    from tollens.readers.english.meaning.verb_scales import Tally
    from tollens.readers.english.speech.sizes import Size
    from tollens.readers.english.whole.amounts import Ties
    from tollens.readers.english.whole.times import Timeline

    told = [*told, *descriptions(symbols, [*told, *asked]).values()]
    ties = Ties(symbols, told, asked, any(type(one) is Size for one in noted))
    tallies = {one.scale: one for one in noted if type(one) is Tally}
    timeline = Timeline(symbols, ties.scales, [*told, *asked], noted)
    for kind, formula in (*ties.assumptions(list(tallies.values())), *timeline.assumptions()):
        yield Addition(kind, certain(renamed(formula)))
