"""The assumptions of a text, once the formulas that use its symbols stand among its sentences."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.formula import Atom, Formula, Integers
from tollens.logic.span import Span
from tollens.readers.english.discourse import Sense
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.statements import English
from tollens.readers.english.symbols import Individual
from tollens.readers.english.text import Meaning, Text
from tollens.readers.formulas import show
from tollens.readers.formulas.draft import with_leaves
from tollens.readers.mixing.binding import is_worded
from tollens.readers.mixing.mixture import Mixture
from tollens.readers.mixing.names import names_in


def with_formulas(
    text: Text, spans: Sequence[Span], mixture: Mixture, asked: int | None, synonyms: Sequence[tuple[str, str]]
) -> English | None:
    """So `paid(dana)` meets a rule about "pays", as "Dana paid" would. None if no formula has such a symbol."""
    discourse = text.discourse.continued()
    symbols, added = discourse.symbols, {}
    for at, cases in mixture.cases.items():
        formula = cases[0].formula
        names = list(names_in(formula))
        if not any(is_worded(name, symbols) for name in names) or isinstance(formula[0], Integers):
            continue
        added[at] = Meaning(Sense(with_leaves(formula, _as_english_has_it)), 0, (), (), False)
        for name in (one.text for one in names if one.role == "individual" and one in mixture.new):
            symbols.individuals.setdefault(name, Individual("name" if _is_name(name) else "witness", name))
    if not added:
        return None
    # The conclusion stays last, and every sentence that a later one can point at keeps its number.
    cut = len(spans) - (text.asked == len(spans) - 1)
    order = sorted(added, key=lambda at: at == asked)
    meanings = [*text.meanings[:cut], *(added[at] for at in order), *text.meanings[cut:]]
    concluding = len(meanings) - 1 if asked in added or cut < len(spans) else text.asked
    places = [*spans[:cut], *(mixture.spans[at] for at in order), *spans[cut:]]
    return English(text._replace(meanings=meanings, discourse=discourse, asked=concluding), places, synonyms)


def _as_english_has_it(leaf: str | Atom) -> tuple[str | Atom]:
    """English has no term such as `status(x)`, so what is said of one stands as a sentence letter."""
    has_function = any(name.role == "function" for name in names_in(Formula((leaf,))))
    return (show(Formula((leaf,))) if has_function else leaf,)


def _is_name(constant: str) -> bool:
    """As `Dana` and `dana` are, and `crate` and `o17` are not."""
    is_common = any(one.lexeme.lemma.islower() and one.lexeme.frequency for one in analyses(constant))
    return constant.isalpha() and (constant.istitle() or not is_common)
