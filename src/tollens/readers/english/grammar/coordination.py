"""Lists joined by "and", "or" and "nor", which work alike for clauses, predicates and noun phrases."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from typing import Final, NamedTuple

from tollens.readers.english.chart import TooComplex
from tollens.readers.english.grammar.table import add, words
from tollens.readers.english.tree import Junction, Nominal, Not, Tree

MAX_MIXED: Final = 7
"""More joiners than this, of mixed kinds and with nothing to group them, have too many groupings to list."""


class Joiner(NamedTuple):
    op: str
    """Empty for a bare comma."""
    comma: bool = False
    marker: str = ""


words(
    "aside_word",
    """also / therefore / thus / hence / consequently / however / moreover / furthermore / indeed / actually / really
    / truly / in fact|turn|addition / of course / by definition / without exception / at|in the same time
    / without a? doubt|question / beyond doubt|question / invariably / as a matter of fact
    / additionally / simultaneously / nevertheless / nonetheless""",
)
words("aside", "<aside_word> / , <aside_word> , / , then|too ,")

for _pattern, _joiner in {
    "and / &": Joiner("and"),
    "or else?": Joiner("or"),
    "nor": Joiner("nor"),
    "and/or": Joiner("or", marker="or both"),
    "as well as": Joiner("and"),
    "but|yet / and yet": Joiner("and", True, "but"),
}.items():
    for _alternative in _pattern.split(" / "):
        words("joiner", f"{_alternative} <aside>?", _joiner)
        words("joiner", f", {_alternative} <aside>?", _joiner._replace(comma=True))
words("joiner", ",", Joiner(""))

words("exclusion", ",? but|and not both / ( but? not both ) / ,? but never both", "xor")
words("exclusion", ",? or possibly? both / ( or both )", "or both")


def coordinate(category: str, part: str, accept: Callable[[Junction], Tree] = lambda junction: junction) -> None:
    """Make `category` one `part` or a list of them, and let "either", "both" and "neither" make a list a part."""

    def join(first: Tree, rest: tuple[tuple[Joiner, Tree], ...], exclusion: str | None) -> list[Tree]:
        joiners = _fill_commas([joiner for joiner, _ in rest])
        items = [first, *(item for _, item in rest)]
        if joiners is None or any(map(_extends_marked_list, items, joiners)):
            return []
        junctions = (exclude(junction, exclusion) for junction in _groupings(items, joiners))
        return [accept(junction) for junction in junctions if junction]

    rest = f"{category}_rest"
    add(category, f"<{part}>")
    add(category, f"<{part}> <{rest}> <exclusion>?", join)
    add(rest, f"<joiner> <{part}> <{rest}>?", lambda joiner, item, more: ((joiner, item), *(more or ())))
    add(part, f"{{either|both|neither}} <{category}>", mark)


def mark(marker: str, junction: Tree) -> Junction | None:
    ops = {"either": ("or", "xor"), "both": ("and",), "neither": ("nor", "or")}[marker]
    if not isinstance(junction, Junction) or junction.op not in ops or junction.marker not in ("", "or both"):
        return None
    return junction._replace(op="nor" if marker == "neither" else junction.op, marker=junction.marker or marker)


def exclude(junction: Tree, exclusion: str | None) -> Tree:
    """Apply "but not both" or "or both"."""
    if exclusion is None:
        return junction
    if not isinstance(junction, Junction) or junction.op != "or" or len(junction.items) != 2:
        return None
    return junction._replace(op="xor") if exclusion == "xor" else junction._replace(marker=exclusion)


def negate(body: Tree) -> Not | None:
    """A "not" that reaches over all of `body`, unless it plainly stops at the first item of a list."""
    if isinstance(body, Junction) and body.marker in ("", "but") and body.op != "xor":
        first, *later = body.items
        is_broken = body.marker == "but" or (body.comma and len(later) == 1)
        is_uneven = body.op == "and" and len({isinstance(item, Nominal) for item in body.items}) > 1
        if is_broken or is_uneven or (not isinstance(first, Not) and any(isinstance(item, Not) for item in later)):
            return None
    return Not(body)


def _extends_marked_list(item: Tree, joiner: Joiner) -> bool:
    """In "either A or B or C", the "either" covers all three."""
    is_marked = isinstance(item, Junction) and item.marker in ("either", "neither", "both")
    return is_marked and item.op == joiner.op and (item.comma or not joiner.comma) and joiner.marker != "but"


def _fill_commas(joiners: list[Joiner]) -> list[Joiner] | None:
    """Give each bare comma the joiner that ends its list. None where that is missing or unclear."""
    filled: list[Joiner] = []
    for joiner in reversed(joiners):
        if not joiner.op:
            if not filled or filled[-1].marker == "but":
                return None
            joiner = filled[-1]
            if not joiner.comma and any(later.op != joiner.op and later.marker != "but" for later in filled):
                return None
        filled.append(joiner)
    return filled[::-1]


def _groupings(items: Sequence[Tree], joiners: Sequence[Joiner]) -> list[Tree]:
    """Commas group first. Where "and" and "or" meet with nothing to rank them, every grouping is kept."""
    if not joiners:
        return [items[0]]
    top = [at for at, joiner in enumerate(joiners) if joiner.comma] or list(range(len(joiners)))
    is_mixed = len({joiners[at].op for at in top}) > 1
    if is_mixed and len(top) > MAX_MIXED:
        raise TooComplex("readings")
    found = []
    for cuts in [[at] for at in top] if is_mixed else [top]:
        bounds = pairwise([0, *(at + 1 for at in cuts), len(items)])
        op, comma, _ = joiners[cuts[0]]
        marker = max(joiners[at].marker for at in cuts)
        for parts in product(*(_groupings(items[start:end], joiners[start : end - 1]) for start, end in bounds)):
            found.append(Junction(op, parts, marker, comma))
    return found
