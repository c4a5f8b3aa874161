"""That two names are two individuals, unless the text equates them or one may be short for the other."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import combinations

from tollens.logic.distinct import MOST_IN_PAIRS, all_differ
from tollens.logic.formula import EQUALS, Formula, Term, atom, atoms, negate


def names_apart(
    words: Mapping[str, set[str]], formulas: Iterable[Formula], unsure: Container[str]
) -> Iterator[Formula]:
    """`words` has the words of each name. Some readings lack the `unsure` ones, so no formula holds two in a list."""
    names = [name for name in words if words[name]]  # one with no words may be short for any
    alike = _alike(words, formulas)
    clear = {name for name in names if not alike[name] and name not in unsure}
    clear = clear if len(clear) > MOST_IN_PAIRS else set()
    others = [name for name in names if name not in clear]
    place: dict[str, int] = {}
    if clear:
        # Each of the others goes in one list with all that are clear.
        for name in (name for name in others if name not in unsure):
            taken = {place.get(other) for other in alike[name]}
            place[name] = min(set(range(len(taken) + 1)) - taken)
        lists = max(place.values(), default=0) + 1
        for name in (name for name in others if name in unsure):
            place[name], lists = lists, lists + 1
        for at in range(lists):
            yield from all_differ([name for name in names if place.get(name, at) == at])
    for first, second in combinations(others, 2):
        if second not in alike[first] and not (clear and place[first] == place[second]):
            yield negate(atom(EQUALS, first, second))


def _alike(words: Mapping[str, set[str]], formulas: Iterable[Formula]) -> dict[str, set[str]]:
    """For each name, the others that may stand for the same individual."""
    group: dict[Term, set[str]] = {name: {name} for name in words}
    for one in (one for formula in formulas for one in atoms(formula) if one.predicate == EQUALS):
        if len(one.terms) == 2 and all(term in group for term in one.terms):
            joined = group[one.terms[0]] | group[one.terms[1]]
            group.update(dict.fromkeys(joined, joined))
    alike = {name: group[name] - {name} for name in words}
    bearers: dict[str, list[str]] = {}
    for name in words:
        for word in words[name]:
            bearers.setdefault(word, []).append(name)
    for name in words:
        for longer in min(map(bearers.__getitem__, words[name]), key=len, default=()):
            if longer != name and words[name] <= words[longer]:
                alike[name].add(longer)
                alike[longer].add(name)
    return alike
