"""Proper names, labels such as "room 101", and amounts."""

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.tagging import analyses, has_trait
from tollens.readers.english.tree import Amount, Name, Nominal, Tree, Words

add("name_rest", "<proper> <name_rest>?", lambda proper, rest: (proper[0], *(rest or ())))
add("name_rest", "<numeral> <name_rest>?", lambda numeral, rest: (numeral, *(rest or ())))
add("name_rest", "{de|van|von|der|da|di|la|bin|&} <name_rest>", lambda word, rest: (word, *rest))
add("name_rest", "<letter> <name_rest>?", lambda letter, rest: (letter, *(rest or ())) if letter.isupper() else None)


@rule("name_words", "<proper> <name_rest>?")
def _name_words(proper: tuple[str, bool], rest: Words | None) -> Words | None:
    word, may_be_common = proper
    if rest and may_be_common:
        # "Sadly Tom" and "Suppose Tom" are not names, as "Silver Fox" is.
        uses = {analysis.lexeme.pos for analysis in analyses(word.lower())}
        if word.lower() in Mark.TIME.words | {"even", "still", "poor", "dear", "old", "young"} or uses.isdisjoint(
            ("noun", "adjective")
        ):
            return None
    return (word, *(rest or ()))


add("name", "<name_words> / \" <name_words> \" / ' <name_words> '", Name)
add("name", "<letter>", lambda letter: Name((letter,)))
add("name", "the <name_words>", lambda name: Name(name, article=True))
add("name", "the <name_words> of <name_words>", lambda name, more: Name((*name, "of", *more), article=True))
add("name", "<name_words> of <name_words>", lambda name, more: Name((*name, "of", *more)), cost=1)


add("name", "the <numeral> <name_words>", lambda year, name: Name((year, *name), True) if len(year) == 4 else None)


add(
    "name",
    "<numeral> <name_words>",
    lambda day, rest: Name((day, *rest)) if has_trait(rest[0], "noun", Trait.TIME) else None,
)


@rule("name", "<name_words> , <name_words>", cost=1)
def _place_in_place(town: Words, region: Words) -> Name | None:
    """ "Portland, Oregon"."""
    return Name((*town, *region)) if has_trait(region[-1], "noun", Trait.PLACE) else None


@rule("name", "<name_words> and <name_words>")
def _name_with_and(first: Words, second: Words) -> Tree:
    name = Name((*first, "and", *second))
    return name if lexicon.phrase(" ".join(name.words).lower()) else Unusual(name)


@rule("name", "the? <=compound> <letter> / the? <=compound> <numeral>")
def _label(kind: Phrase, label: str) -> Name | None:
    nominal = kind.tree
    is_plain = isinstance(nominal, Nominal) and nominal.number == "sg" and kind.words[-1].islower()
    return Name((*kind.words, label)) if is_plain and (label[0].isupper() or label[0].isdigit()) else None


add(
    "name", "the <noun> <letter>", lambda kind, letter: Name((kind.head, letter), True) if letter.islower() else None, 1
)
words("bound", "at least|most / exactly|over|under|about|above|below|only / no? more|less|fewer than / up to")
words("number", "<numeral> <number>? / a hundred|thousand|million|billion|dozen")
words("quantity", "<bound>? <number> / <number> or more|less|fewer|over|under|older|younger|above|below")


@rule("amount", "<=quantity> <=nominal>?")
def _amount(quantity: Phrase, counted: Phrase | None) -> Amount | None:
    if counted is None:
        # "Tom has two" leaves out its noun.
        return None if quantity.words[-1].isalpha() and len(quantity.words) == 1 else Amount(quantity.words)
    if not isinstance(counted.tree, Nominal):
        return None
    return Amount(quantity.words + counted.words, counted.tree)
