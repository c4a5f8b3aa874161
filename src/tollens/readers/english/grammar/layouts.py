"""How a group is set out: "in a row of five seats", "with no ties"."""

from __future__ import annotations

from tollens.readers.english.grammar.members import MOST_PLACES
from tollens.readers.english.grammar.table import add, any_of, rule, words
from tollens.readers.english.ranks.places import ORDINALS, SEATS, number_of
from tollens.readers.english.ranks.tree import SHAPES, Layout, Shape, merged
from tollens.readers.english.tree import (
    Complement,
    Modifier,
    Nominal,
    Nominals,
    Quantified,
    Words,
)

Piece = tuple[Layout, Complement | None]
"""What some words say of the layout, and a place to say of each member."""


@rule("some_places", "exactly? <numeral> <evenly>? <short_nominal:pl>")
def _places(numeral: str, _: bool | None, noun: Nominals) -> Layout | None:
    size = number_of(numeral) or 0
    if not isinstance(noun, Nominal) or not 1 < size <= MOST_PLACES:
        return None
    if any(
        one.text not in ("adjacent", "consecutive", "numbered", "neighbouring", "neighboring") for one in noun.modifiers
    ):
        return None
    shape: Shape = "floors" if noun.head in ("floor", "storey") else "line" if noun.modifiers else ""
    return Layout(shape, size, noun.head)


words("evenly", "evenly|equally spaced / evenly-spaced|equally-spaced")


@rule("layout_piece", "{in|on|along} a|one|the single|straight|same? <shape_noun> <of_places>?")
def _in_a_row(preposition: str, noun: str, places: Layout | None) -> Piece | None:
    """ "In a row of three seats"."""
    layout = merged(Layout(SHAPES[noun]), places or Layout())
    return (layout, Complement(preposition, Quantified("a", Nominal(noun, words=(noun,))))) if layout else None


add("shape_noun", any_of(SHAPES))
add("of_places", "of|with <some_places>")
add("of_places", "of <numeral>", lambda size: Layout(size=number_of(size) or 0) if number_of(size) else None)


@rule("layout_piece", "{at|around|round} a|the {round|circular}? table <of_places>?")
def _at_a_table(preposition: str, shape: str | None, places: Layout | None) -> Piece | None:
    """ "At a round table with four seats"."""
    layout = merged(Layout("ring"), places or Layout()) if shape else None
    return (layout, Complement(preposition, Quantified("a", Nominal("table", words=("table",))))) if layout else None


@rule("layout_piece", "at|around a square table ,? with? one <noun:sg>? on|at|per|to each? side")
def _at_a_square_table(_: Nominal | None) -> Piece:
    return Layout("ring", 4), None


@rule("layout_piece", "in|on|at the? <some_places>")
def _in_places(places: Layout) -> Piece | None:
    """ "In three houses"."""
    return (places, None) if places.noun in SEATS | {"house", "room", "office", "desk"} else None


@rule("number_range", "from? <numeral> to|through|-|– <numeral>")
def _range(first: str, last: str) -> Layout | None:
    low, high = number_of(first), number_of(last)
    is_range = low is not None and high is not None and low < high <= low + MOST_PLACES
    return Layout(size=high - low + 1, first=low) if is_range and low is not None and high else None


add("number_range", "<numeral>", lambda both: _range(*both.split("-")) if both.count("-") == 1 else None)


@rule("layout_piece", "in|on|at <noun:pl> numbered? <number_range> <of_a_row>?")
def _in_numbered(noun: Nominal, numbers: Layout, _: bool | None) -> Piece | None:
    """ "In seats 1 to 4". Floors may be shared, so they are an allotment."""
    is_for_one = noun.head not in ("floor", "storey", "level", "day")
    return (numbers._replace(shape="line", noun=noun.head), None) if is_for_one else None


@rule("layout_piece", "on different|separate floors of|in a <modifier> building|house|block")
def _in_a_building(height: Modifier) -> Piece | None:
    """ "On different floors of a three-storey building"."""
    number, _, unit = height.text.partition("-")
    size = number_of(number)
    return (
        (Layout("floors", size, "floor", has_no_ties=True), None)
        if size and unit in ("storey", "story", "floor")
        else None
    )


@rule("layout_piece", "in|on|at <noun:pl> <labels> <of_a_row>? ,? <direction>")
def _in_listed(noun: Nominal, labels: tuple[str, Words], _: bool | None, direction: Piece) -> Piece | None:
    """ "In seats 1, 2 and 3 from left to right"."""
    op, listed = labels
    numbers = _range(listed[0], listed[-1])
    if op != "and" or not numbers or list(listed) != [str((numbers.first or 0) + at) for at in range(numbers.size)]:
        return None
    places = _in_numbered(noun, numbers, None)
    return places and joined(places, direction)


add("layout_piece", "<direction>")
words("of_a_row", "of a|one|the single|straight|same? row")
add("layout_piece", "numbered <number_range>", lambda numbers: (numbers, None))
for _first, _last in (("left", "right"), ("right", "left"), ("front", "back"), ("top", "bottom"), ("bottom", "top")):
    _shape: Shape = "row" if "left" in (_first, _last) else "queue" if _first == "front" else ""
    words(
        "direction",
        f"numbered|counted|ordered? from? the? {_first} to the? {_last} / numbered|counted? from the {_first}",
        (Layout(_shape, start=_first), None),
    )


@rule("layout_piece", "from? first|1st to|through <ordinal_word> place? / from? first to {last} place?")
def _first_to(last: str) -> Piece:
    return Layout("ranking", ORDINALS.get(last, 0)), None


add("ordinal_word", any_of(ORDINALS))
words("no_ties", "no ties|draws / no dead heats")
words("no_tie_phrase", "with <no_ties> / without any? ties / there were|are|was|is <no_ties> / <no_ties>")
words("no_tie_phrase", "nobody|none tied / no one tied / no two <of_them>? tied / there was|is no tie")
words(
    "no_tie_phrase", "no two <of_them>? finished|arrived at the same time / no two <of_them>? finished|arrived together"
)
words("of_them", "of them / <noun:pl> / of the <noun:pl>")
words("layout_piece", "<no_tie_phrase>", (Layout(has_no_ties=True), None))
words(
    "layout_piece",
    "one after another / one after the other / one at a time / in sequence|succession|turn / in a|some fixed? order",
    (Layout("sequence"), None),
)
words("layout_piece", "side by side", (Layout("row"), None))
words("layout_piece", "in single file / in line / one behind another / one behind the other", (Layout("queue"), None))
words("layout_piece", "one on top of another / one on top of the other", (Layout("stack"), None))
words("seat_noun", "|".join(SEATS | {"house", "room", "office", "desk"}))
words("as_usual", "one <noun:sg>? per|to a? <seat_noun> / one <noun:sg>? in|on|at|to each <seat_noun>? / <evenly>")
words(
    "as_usual", "one <seat_noun> each / each in|on|at a different|separate <seat_noun> / all? facing the centre|center"
)
words("as_usual", "all? facing inward|inwards|forward|forwards|north|south / all? facing the same way|direction")
words("as_usual", "<nobody_else> is|was in it / <nobody_else> is|was in the queue|line|row|race / with <nobody_else>")
words("as_usual", "there is|was <nobody_else> / <nobody_else> raced|ran|competed / <nobody_else> took part")
words("as_usual", "each? exactly once")
words("nobody_else", "nobody|no-one else / no one else")
words("layout_piece", "<as_usual>", (Layout(), None))
add("layout_pieces", "<layout_piece>")


@rule("layout_pieces", "<layout_piece> ,? and? <layout_pieces> / <layout_piece> ( <layout_pieces> )")
def joined(first: Piece, rest: Piece) -> Piece | None:
    layout = merged(first[0], rest[0])
    return (layout, first[1] or rest[1]) if layout else None
