"""Options that come in an order of their own: floors 1 to 3, Monday to Friday, 9 am to 11 am."""

from itertools import pairwise

from tollens.logic.formula import Numeral, atoms, is_comparison
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.quantities.units import POINTS_IN_TIME
from tollens.readers.english.quantities.wording import DAYS
from tollens.readers.english.ranks.notes import Category
from tollens.readers.english.ranks.places import FLOORS, spot_in
from tollens.readers.english.ranks.tree import Layout
from tollens.readers.english.symbols import Symbols


def time_scale_of(category: Category, symbols: Symbols) -> Scale | None:
    """Of options that are times, each later than the last."""
    cells = [[one for one in atoms(cell) if is_comparison(one)] for cell in category.cells[0]]
    values = [last.value for one in cells if len(one) == 1 and isinstance(last := one[0].terms[1], Numeral)]
    scales = [symbols.scales[name] for name in set(functions_in(category.cells[0]))]
    is_rising = len(values) == len(cells) and values == sorted(values) and len(scales) == 1
    return scales[0] if is_rising and scales[0].dimension in POINTS_IN_TIME else None


def layout_of(category: Category, symbols: Symbols) -> Layout | None:
    options = category.options
    if all(one in DAYS for one in options):
        days = [DAYS.index(one) for one in options]
        is_unbroken = days[-1] - days[0] == len(days) - 1
        return Layout("sequence", len(days), "day" if is_unbroken else "") if days == sorted(days) else None
    if time_scale_of(category, symbols):
        return Layout("sequence", len(options))
    spots = [spot for one in options if (spot := spot_in(one)) and spot.kind == "numbered"]
    if len(spots) < len(options) or any(second.number - first.number != 1 for first, second in pairwise(spots)):
        return None
    return Layout("floors" if spots[0].noun in FLOORS else "line", len(spots), spots[0].noun, spots[0].number)
