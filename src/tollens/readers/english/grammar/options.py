"""Lists of options: "a cat, a dog or a hen", "floors 1 to 3", "10, 11 and 12 years old"."""

from __future__ import annotations

from tollens.readers.english.grammar.members import MOST_MEMBERS, is_even, is_quality
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.ranks.places import ORDINALS
from tollens.readers.english.ranks.tree import (
    Layout,
    Option,
)
from tollens.readers.english.tree import (
    Amount,
    Definite,
    Extent,
    Modifier,
    Name,
    Nominal,
    Relation,
)

Options = tuple[Option, ...]

add("option", "<one_member> / <amount> / <sized>")
add("option", "<adjective>", lambda word: Relation("adjective", word) if is_quality(word) else None)
add("option_list", "<option> ,? {and|or} <option>", lambda first, op, last: (op, (first, last)))
add("option_list", "<option> , <option_list>", lambda first, rest: (rest[0], (first, *rest[1])))


@rule("options", "<option_list>")
def _options(listed: tuple[str, Options]) -> tuple[str, Options] | None:
    """The items are of one sort, so "orange" is a colour beside "red" and a fruit beside "plum"."""
    options = listed[1]
    ranks = [getattr(one, "nominal", one) for one in options]
    if all(isinstance(one, Nominal) and one.head in ORDINALS and not one.modifiers for one in ranks):  # "the third"
        return listed[0], tuple(Relation("adjective", one.head) for one in ranks if isinstance(one, Nominal))
    things = tuple(one for one in options if not isinstance(one, Relation))
    is_mixed = len({isinstance(one, Amount) for one in options}) > 1 or (len(things) > 1 and not is_even(things))
    return None if is_mixed or len(options) > MOST_MEMBERS else (listed[0], _with_one_noun(_in_one_unit(options)))


def _with_one_noun(options: Options) -> Options:
    """In "a red, a green and a blue shirt" and "the morning, noon and night shifts", the last has the noun for all."""
    *others, last = (getattr(one, "nominal", one) for one in options)
    if (
        not isinstance(last, Nominal)
        or len(last.modifiers) != 1
        or any(getattr(one, "modifiers", ()) for one in others)
    ):
        return options
    firsts = [one.head if isinstance(one, Nominal) else getattr(one, "word", "") for one in others]
    is_under_one_article = (
        isinstance(options[0], Definite) and not isinstance(options[1], Definite) and last.number == "pl"
    )
    if not all(firsts) or not (is_under_one_article or all(map(is_quality, firsts))):
        return options
    kind = last.modifiers[0].kind
    modifiers = [*(Modifier(kind, word, word if kind == "noun" else "") for word in firsts), last.modifiers[0]]
    return tuple(Definite("the", Nominal(last.head, modifiers=(it,), words=(it.text, last.head))) for it in modifiers)


def _in_one_unit(options: Options) -> Options:
    """In "10, 11 and 12 years old" and "aged 10, 11 and 12", one item has the words for all."""
    amounts = [one for one in options if isinstance(one, Amount) and isinstance(one.measure, Extent)]
    full = [one for one in amounts if len(one.words) > 1]
    if len(amounts) < len(options) or len(full) != 1 or not isinstance(model := full[0].measure, Extent):
        return options

    def like_it(bare: Amount) -> Amount:
        assert isinstance(bare.measure, Extent)
        limit = model.limits[0]._replace(value=bare.measure.limits[0].value)
        written = tuple(bare.words[0] if word[0].isdigit() else word for word in full[0].words)
        return full[0]._replace(words=written, measure=model._replace(limits=(limit,)))

    return (
        tuple(map(like_it, amounts))
        if all(one.words[0].isdigit() for one in amounts if one is not full[0])
        else options
    )


# floors 1, 2 and 3; floors 1 to 4
add("options", "<noun> <labels>", lambda noun, it: (it[0], tuple(Name((noun.head, label)) for label in it[1])))


@rule("options", "<noun:pl> numbered? <number_range>")
def _numbered(noun: Nominal, numbers: Layout) -> tuple[str, Options] | None:
    first = numbers.first or 0
    labels = tuple(Name((noun.head, str(first + at))) for at in range(numbers.size))
    return ("and", labels) if numbers.size <= MOST_MEMBERS else None


add("listed_options", ":|—|-|, either|namely? <options> <same_week>?", lambda listed, _: listed[1])
add("listed_options", "from|among <options> / out of <options>", lambda listed: listed[1])
add("listed_options", "( <options> )", lambda listed: listed[1])
words("same_week", "of|in the|one|a same? week|building|street|row")
