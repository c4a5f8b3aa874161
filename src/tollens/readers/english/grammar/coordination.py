"""Lists joined by "and", "or" and "nor", which work alike for clauses, predicates and noun phrases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from typing import Final, Literal, TypeAlias

from tollens.logic.records import NamedTuple
from tollens.readers.english.chart import TooComplex
from tollens.readers.english.constituents import Built, Forms
from tollens.readers.english.grammar.table import add, words
from tollens.readers.english.tree import Junction, Level, ListMarker, Marked, Not, Operator, Part, Tree

MAX_MIXED: Final = 7
"""More joiners than this, of mixed kinds and with nothing to group them, have too many groupings to list."""

Exclusion: TypeAlias = Literal["xor", "or both"]
_OPENED_BY: Final = {"either": ("or", "xor"), "both": ("and",), "neither": ("nor", "or")}


class Joiner(NamedTuple):
    op: Operator
    comma: bool = False
    marker: ListMarker = ""
    is_bare_comma: bool = False
    """Then it stands for the joiner that ends its list."""
    corrects: bool = False
    """Then it needs a denial before it: in "tall but rather slow", "rather" is a degree."""


# Ann, of course, sings.
words(
    "aside_word",
    """also / therefore / thus / hence / consequently / however / moreover / furthermore / indeed / actually / really
    / truly / in fact|turn|addition / of course / by definition / without exception / at|in the same time
    / without a? doubt|question / beyond doubt|question / invariably / as a matter of fact
    / accordingly / additionally / likewise / similarly / simultaneously / nevertheless / nonetheless""",
)
words("aside", "<aside_word> / , <aside_word> , / , then|too|though , / , <remark> ,")
words(
    "remark",
    """after all / for one|example|instance / by contrast / on the other hand / as|like you|we know / you see
    / i|we am|are quite|now|perfectly? <sure> / i assure|promise|tell you / mind you
    / to be sure|fair|clear|honest / it turns out / it is true|clear / as it happens|happened / as it turns|turned out
    / as usual|always|ever|expected|promised|noted|mentioned|requested|agreed / as i|we said|saw|noted
    / of all things|people / at least / i am afraid / unfortunately|fortunately|sadly|happily|naturally|meanwhile
    / alas|incidentally|clearly|obviously|surely|plainly""",
)

# Ann sings, hums, and also dances.
for _pattern, _joiner in {
    "and / & / as well as": Joiner("and"),
    "or else?": Joiner("or"),
    "nor": Joiner("nor"),
    "and/or": Joiner("or", marker="or both"),
    "but|yet / and yet": Joiner("and", True, "but"),
}.items():
    for _alternative in _pattern.split(" / "):
        words("joiner", f"{_alternative} <aside>?", _joiner)
        words("joiner", f", {_alternative} <aside>?", _joiner._replace(comma=True))
words("joiner", ",", Joiner("and", is_bare_comma=True))
# Bo is not a vet, but rather a nurse.
words("joiner", ",? but rather|instead", Joiner("and", True, "but", corrects=True))

# Ann sings or dances, but not both.
words("exclusion", ",? but|and not|never both / ( but? not|never both ) / ,|— not|never both", "xor")
words("exclusion", ",? or|and? <possibly> both / ( or|and? <possibly>? both ) / ,? or both", "or both")
words("possibly", "possibly|perhaps|maybe in|on|at?")


def coordinate(
    category: str, part: str, readings: Callable[[Junction[Level], Forms], Sequence[Built[Level]]] | None = None
) -> None:
    """Make `category` one `part` or a list of them in one form. "Either", "both" and "neither" make a list a part.

    `readings` gives what a list in those forms can mean, with the cost of each.
    """

    def join(
        first: Level, rest: tuple[tuple[Joiner, Level], ...], exclusion: Exclusion | None, forms: Forms
    ) -> list[Built[Level]]:
        joiners = _fill_commas([joiner for joiner, _ in rest])
        items: list[Level] = [first]
        items += [item for _, item in rest]
        if joiners is None or any(map(_extends_marked_list, items, joiners)):
            return []
        if any(joiner.corrects and not _is_denial(item) for item, joiner in zip(items, joiners, strict=False)):
            return []
        found: list[Built[Level]] = []
        for grouping in _groupings(items, joiners):
            if junction := exclude(grouping, exclusion):
                found += readings(junction, forms) if readings else [Built(junction)]
        return found

    rest = f"{category}_rest*"
    add(f"{category}*", f"<{part}*>")
    add(f"{category}*", f"<{part}*> <{rest}> <exclusion>? *", join)
    add(rest, f"<joiner> <{part}*> <{rest}>?", lambda joiner, item, more: ((joiner, item), *(more or ())))
    add(f"{part}*", f"{{either|both|neither}} <{category}*>", _opened)


def _opened(marker: ListMarker, listed: Tree) -> Junction[Tree] | None:
    return mark(marker, listed) if isinstance(listed, Junction) else None


def mark(marker: ListMarker, junction: Junction[Part]) -> Junction[Part] | None:
    """Put "either", "both" or "neither" before a list, if its joiner fits."""
    if junction.op not in _OPENED_BY[marker] or junction.marker not in ("", "or both"):
        return None
    return junction._replace(op="nor" if marker == "neither" else junction.op, marker=junction.marker or marker)


def exclude(junction: Junction[Part], exclusion: Exclusion | None) -> Junction[Part] | None:
    """Put "but not both" or "or both" after a list, if that is a choice of two."""
    if exclusion is None:
        return junction
    if junction.op != "or" or len(junction.items) != 2:
        return None
    return junction._replace(op="xor") if exclusion == "xor" else junction._replace(marker=exclusion)


def can_negate(body: Tree) -> bool:
    """Whether a "not" can reach over all of `body`. In a list, "but", a lone comma or another "not" ends its reach."""
    if not isinstance(body, Junction) or body.marker not in ("", "but") or body.op == "xor":
        return True
    first, *later = body.items
    is_broken = body.marker == "but" or (body.comma and len(later) == 1)
    return not is_broken and (isinstance(first, Not) or not any(isinstance(item, Not) for item in later))


def _is_denial(item: Tree) -> bool:
    return _is_denial(item.body) if isinstance(item, Marked) else isinstance(item, Not)


def _extends_marked_list(item: Tree, joiner: Joiner) -> bool:
    """In "either A or B or C", the "either" covers all three."""
    if not isinstance(item, Junction) or item.marker not in _OPENED_BY:
        return False
    return item.op == joiner.op and (item.comma or not joiner.comma) and joiner.marker != "but"


def _fill_commas(joiners: list[Joiner]) -> list[Joiner] | None:
    """Give each bare comma the joiner that ends its list. None where that is missing or unclear."""
    filled: list[Joiner] = []
    for joiner in reversed(joiners):
        if joiner.is_bare_comma:
            if not filled or filled[-1].marker == "but":
                return None
            joiner = filled[-1]
            if not joiner.comma and any(later.op != joiner.op and later.marker != "but" for later in filled):
                return None
        filled.append(joiner)
    return filled[::-1]


def _groupings(items: Sequence[Level], joiners: Sequence[Joiner]) -> list[Junction[Level]]:
    """Commas group first. Where "and" and "or" meet with nothing to rank them, every grouping is kept."""
    top = [at for at, joiner in enumerate(joiners) if joiner.comma] or list(range(len(joiners)))
    is_mixed = len({joiners[at].op for at in top}) > 1
    if is_mixed and len(top) > MAX_MIXED:
        raise TooComplex("readings")
    found: list[Junction[Level]] = []
    cuts: list[int]
    for cuts in [[at] for at in top] if is_mixed else [top]:
        starts = [0, *(at + 1 for at in cuts), len(items)]
        joiner, marker = joiners[cuts[0]], max(joiners[at].marker for at in cuts)
        groups: list[Sequence[Level]] = [
            _groupings(items[start:end], joiners[start : end - 1]) if end - start > 1 else items[start:end]
            for start, end in pairwise(starts)
        ]
        found += (Junction(joiner.op, parts, marker, joiner.comma) for parts in product(*groups))
    return found
