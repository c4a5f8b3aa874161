"""How many of a class: "seven of the ten students", "most owls", "35% of them", "more cats than dogs".

The categories `majority`, `remainder` and `all_but_few` come from `speech/themes.py`.
"""

import re
from fractions import Fraction
from functools import partial
from typing import Final, Literal

from tollens.logic.formula import Rational
from tollens.logic.rationals import exact
from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.chart import FORM, Built, Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.counting import MAX_COUNTED, is_unit
from tollens.readers.english.grammar.noun_phrases import members_of
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS
from tollens.readers.english.lexicon.words import commonest_use
from tollens.readers.english.quantities.wording import figures
from tollens.readers.english.speech.extents import EVERY, EXTENTS, MOST, counts_allowed
from tollens.readers.english.speech.tree import Bound, Extent, Members, Numbering, OfTheTwo, Outnumbering, Sign, Tally
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Counting,
    Definite,
    Determiner,
    Junction,
    Limit,
    Marked,
    Modifier,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Relation,
    core,
    replaced,
)

_RANK: Final = Marked("preferred", OfTheTwo("and", ""))
_PARTS: Final = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_SHARE: Final = re.compile(r"(\d{1,3}(?:\.\d{1,6})?)%|(\d{1,3})/([1-9]\d{0,2})")
_NO_COUNT: Final = ("percent", "cent", "half", "way", "time", *_PARTS)


def _preferred(whole: ClauseTree | None) -> ClauseTree | None:
    return whole and Closed(Marked("preferred", whole))


# Numbers and shares


@rule("tally_number", "<figure>")
def _number(figure: Limit) -> int | None:
    return figure.value if isinstance(figure.value, int) and not figure.unit else None


@rule("tally_share", "<numeral>")
def _share(word: str) -> Rational | None:
    """ "35%", "3/4"."""
    written = _SHARE.fullmatch(word)
    share = written and (Fraction(written[1]) / 100 if written[1] else Fraction(int(written[2]), int(written[3])))
    return exact(share) if isinstance(share, Fraction) and share <= 1 else None


add(
    "tally_share",
    "<figure> percent / <figure> per cent / <figure> %",
    lambda it: None if it.unit else _share(f"{figures(it.value)}%"),
)
words("tally_share", "half", Fraction(1, 2))
for _part, _size in _PARTS.items():
    words("tally_share", f"a|an|one {_part} / one-{_part}", Fraction(1, _size))
    for _word, _count in NUMBER_WORDS.items():
        if 1 < _count < _size:
            words("tally_share", f"{_word} {_part}s / {_word}-{_part}s", Fraction(_count, _size))


def _extent(sign: Sign, is_share: bool, value: Rational) -> Extent:
    return Extent((Bound(sign, value),), is_share)


def _between(is_share: bool, least: Rational, most: Rational) -> Extent | None:
    return Extent((Bound(">=", least), Bound("<=", most)), is_share) if least < most else None


_BOUNDS: Final[dict[Sign, str]] = {
    "=": "exactly|precisely|only N / a total of N",
    ">=": "at least N / N or more / no|not fewer|less than N / a minimum of N",
    ">": "more than N / over N",
    "<=": "at most N / no|not more than N / N or fewer|less / up to N / a maximum of N",
    "<": "fewer|less than N / under N",
}
for _category, _value, _is_share in (("tally_count", "<tally_number>", False), ("tally_part", "<tally_share>", True)):
    for _sign, _patterns in _BOUNDS.items():
        add(_category, _patterns.replace("N", _value), partial(_extent, _sign, _is_share))
    add(_category, f"between {_value} and {_value}", partial(_between, _is_share))
    add(_category, _value, lambda value, is_share=_is_share: _extent("=", is_share, value)._replace(is_bare=True))
add("tally_count", "just <tally_number>", partial(_extent, "=", False))
add("tally_count", "at least <tally_number> and|but at most <tally_number>", partial(_between, False))
add("tally_count", "all but|except <tally_number>", lambda count: _extent("=", False, count)._replace(is_rest=True))

add("the_most", "the|a? <majority>", lambda _: MOST)
words("the_most", "the|a minority", Extent((Bound(">", 0), Bound("<", Fraction(1, 2))), is_share=True))
add("the_most", "the|a vast|great|large|overwhelming|clear <majority>", lambda _: MOST._replace(is_vague=True))
add("the_most", "almost|nearly <all_but_few>", lambda _: MOST._replace(is_vague=True))
add("tally_extent", "<tally_count> / <tally_part> / <the_most>")


# What is counted


def _countable(nominal: Nominals | None) -> Nominal | None:
    """A plural that names no unit."""
    if not isinstance(nominal, Nominal) or nominal.number != "pl" or is_unit(nominal) or nominal.head in _NO_COUNT:
        return None
    return None if any(one.text in ("more", "fewer", "other") for one in nominal.modifiers) else nominal


add("countable", "<nominal:pl>", _countable)


@rule("the_counted", "<definite>")
def _described(group: Definite | Junction[Definite]) -> tuple[Nominal, None] | None:
    """ "The guests", "Ann's cats"."""
    nominal = _countable(members_of(group)) if isinstance(group, Definite) else None
    return (nominal, None) if nominal else None


add("the_counted", "the|these|those <tally_number> <countable>", lambda total, nominal: (nominal, total))
add(
    "the_counted",
    "<possessor> <tally_number> <countable>",
    lambda owner, total, it: (it._replace(complements=(Complement("'s", owner), *it.complements)), total),
)


def _is_small(extent: Extent) -> bool:
    """Such counts have their own rules."""
    counts = (one.value + (one.sign == ">") - (one.sign == "<") for one in extent.bounds)
    return not extent.is_share and not extent.is_bare and max(counts) <= MAX_COUNTED


def _is_one(extent: Extent) -> bool:
    return not extent.is_share and extent.bounds[-1].value == 1


@rule(
    "part_of_class", "<tally_extent> of <the_counted> / <tally_count> out of <the_counted> / <tally_half> <the_counted>"
)
def _partitive(extent: Extent, counted: tuple[Nominal, int | None]) -> Tally | None:
    """ "Seven of the ten students", "half the guests"."""
    nominal, total = counted
    has_own_rule = _is_one(extent) and (extent.is_bare or extent.bounds[0].sign == ">=")
    has_own_rule |= _is_small(extent) and len(extent.bounds) == 1 and not nominal.complements and not extent.is_rest
    return None if total is None and has_own_rule else Tally(extent, nominal, (), True, total)


add("tally_half", "<tally_part>", lambda extent: extent if extent.bounds[0].value == Fraction(1, 2) else None)
add("tally_half", "<the_most>", lambda extent: extent if extent.is_vague else None)


@rule("part_of_class", "<partitive> <the_counted>")
def _each_of_so_many(determiner: Determiner, counted: tuple[Nominal, int | None]) -> Tally | None:
    """ "None of the ten students"."""
    nominal, total = counted
    return Tally(EXTENTS[determiner], nominal, (), True, total) if total and determiner in EXTENTS else None


# All ten students. 7 out of 10 students. Three of five judges. Most of us. 35% of pupils.
add("part_of_class", "all <tally_number> <countable>", lambda total, it: Tally(EVERY, it, (), True, total))
add(
    "part_of_class",
    "<tally_count> out? of <tally_number> <countable>",
    lambda extent, total, it: Tally(extent, it, (), False, total),
)
add("part_of_class", "<tally_part> of all? <countable> / <the_most> of all? <countable>", Tally)


@rule("tally_ratio", "<tally_count> out? of|in every <tally_number> / <tally_count> in <tally_number>")
def _ratio(extent: Extent, total: int) -> Extent | None:
    """ "Three in every four"."""
    if total <= extent.bounds[-1].value or extent.is_rest:
        return None
    bounds = tuple(one._replace(value=exact(Fraction(one.value) / total)) for one in extent.bounds)
    return extent._replace(bounds=bounds, is_share=True)


add("part_of_class", "<tally_ratio> <countable>", Tally)
add("tally_part", "<tally_ratio>")


add("counted_pronoun", "{us|them}", lambda word: (word, None))
add("counted_pronoun", "these|those", lambda: ("these", None))
add(
    "counted_pronoun",
    "{us} <tally_number> / the <tally_number> of {us}",
    lambda *it: ("us", next(n for n in it if n != "us")),
)
add("counted_pronoun", "the|these|those <tally_number> / the <tally_number> of them", lambda total: ("them", total))


@rule("part_of_class", "<tally_extent> of <counted_pronoun>")
def _of_them(extent: Extent, counted: tuple[Literal["us", "them", "these"], int | None]) -> Tally | None:
    """ "Seven of them", "exactly one of us"."""
    word, total = counted
    is_some = total is None and _is_one(extent) and (extent.is_bare or extent.bounds[0].sign == ">=")
    return None if is_some and word != "us" else Tally(extent, word, (), True, total)


@rule("part_of_class", "<partitive> them")
def _each_of_them(determiner: Determiner) -> Tally | None:
    """ "None of them"."""
    return Tally(EXTENTS[determiner], "them", (), True) if determiner in EXTENTS else None


add("part_of_class", "both of {us|them}", lambda word: Tally(EVERY, word, (), True, 2) if word == "us" else None)
add("part_of_class", "neither of us", lambda: Tally(EXTENTS["no"], "us", (), True, 2))
add("part_of_class", "neither of them", lambda: Tally(EXTENTS["no"], "them", (), True, 2))
add("part_of_class", "all <tally_number> of {us|them}", lambda total, word: Tally(EVERY, word, (), True, total))

add("tally", "<part_of_class>")
add("tally", "<majority> <countable>", lambda word, it: Tally(MOST, it) if word == "most" else None)
add("tally", "almost|nearly <all_but_few> <countable>", lambda _, it: Tally(MOST._replace(is_vague=True), it))


@rule("tally", "<tally_count> <countable>")
def _so_many(extent: Extent, nominal: Nominal) -> Tally | None:
    """ "At least seven students"."""
    return None if _is_small(extent) and len(extent.bounds) == 1 else Tally(extent, nominal)


def _ranked(tally: Phrase[Tally]) -> Tally:
    """ "More than half of the guests" also outranks "more than" before a count of half of them."""
    is_bounded = not tally.tree.extent.is_bare and tally.words[0].lower() in ("more", "less", "fewer", "no", "not")
    return tally.tree._replace(words=tally.words, rank=Marked("preferred", _RANK) if is_bounded else _RANK)


add("subject:sg|pl", "<=part_of_class>", _ranked)
add("subject:pl", "<=tally>", _ranked)


@rule("object", "<=part_of_class>")
def _as_object(tally: Phrase[Tally]) -> Tally | None:
    """ "Ann answered most of the questions"."""
    is_plain = tally.tree.counted != "them" or tally.tree.extent not in EXTENTS.values()
    return (
        _ranked(tally)
        if is_plain and (tally.tree.is_partitive or tally.tree.total or tally.tree.extent.is_share)
        else None
    )


@rule("subject", "<=tally_count> / <=tally_part>")
def _without_noun(extent: Phrase[Extent]) -> Built[Tally] | None:
    """ "Seven play chess", after a class has been counted."""
    is_one = _is_one(extent.tree)
    if is_one and extent.tree.is_bare:
        return None
    return Built(Tally(extent.tree, "", extent.words), 0, FORM["pl"] | FORM["sg"] * is_one)


# Twelve of the pupils are boys, and the rest are girls.
add("the_rest", "the <remainder> / the <remainder> of them", lambda _: Tally(EVERY, "rest"))
add("subject:pl", "<=the_rest>", _ranked)
# Every bead is red or blue, and none is both.
add("subject:sg|pl", "none", lambda: Tally(EXTENTS["no"], "", ("none",)), UNUSUAL)


@rule("divided_up", "<clause>")
def _divided_up(listed: ClauseTree) -> ClauseTree | None:
    """ "18 play chess and 15 play tennis" has no "15 play tennis" that is played."""
    items = listed.items if isinstance(listed, Junction) else (listed,)
    return _preferred(listed) if all(map(_is_count, items)) and (len(items) > 1 or _lacks_noun(listed)) else None


def _is_count(clause: ClauseTree) -> bool:
    return isinstance(clause, Clause) and isinstance(clause.subject, Tally)


def _lacks_noun(clause: ClauseTree) -> bool:
    """ "Exactly five are men" does, and "five fish swim" does not."""
    if not isinstance(clause, Clause) or not isinstance(clause.subject, Tally) or clause.subject.counted:
        return False
    said = core(clause.predicate)
    if not isinstance(said, Relation):
        return True
    return (
        commonest_use(said.word) == "verb" if said.kind == "verb" else all(it.role != "of" for it in said.complements)
    )


add("sentence", "<divided_up>")
add("question", "<divided_up>")
add("question", "<inverted>", lambda asked: _preferred(asked) if _lacks_noun(asked) else None)


def _so_many_listed(extent: Extent, listed: NounPhrase) -> Counting[NounPhrase] | None:
    is_list = isinstance(listed, Junction) and listed.op == "and" and not listed.marker and not extent.is_vague
    items = listed.items if isinstance(listed, Junction) and is_list else ()
    allowed = counts_allowed(extent, len(items)) if all(isinstance(one, Name | Definite) for one in items) else None
    return Counting(*allowed, items) if items and allowed else None


# All but one of Ann, Bo and Cy sing.
add(
    "subject",
    "<tally_count> of <noun_phrase>",
    lambda extent, it: _so_many_listed(extent, it) if extent.is_rest else None,
)
# Most of Ann, Bo and Cy sing.
add("subject", "most of <noun_phrase> / the|a majority of <noun_phrase>", partial(_so_many_listed, MOST))
add(
    "subject",
    "<tally_part> of <noun_phrase>",
    lambda extent, it: None if extent.is_bare else _so_many_listed(extent, it),
)


@rule("unit", "of|among <noun_phrase> , <tally_count> <whole_verb_phrase>")
def _of_listed(listed: NounPhrase, extent: Extent, said: PredicateTree) -> Closed | None:
    """ "Of Ann and Bo, exactly one sings"."""
    named = listed.items if isinstance(listed, Junction) else ()
    if extent.is_bare or not named or not all(isinstance(one, Name | Definite | Pronoun) for one in named):
        return None
    allowed = counts_allowed(extent, len(named))
    return Closed(Clause(Counting(*allowed, named), said)) if allowed else None


# There are so many


def _numbering(tense: str, extent: Phrase[Extent], nominal: Nominal) -> Numbering | None:
    has_own_rule = _is_small(extent.tree) and len(extent.tree.bounds) == 1 and not tense
    if has_own_rule or extent.tree.is_rest or tense not in ("", "past"):
        return None
    if "," in nominal.words and not nominal.relatives:
        return None  # "two schemes under the Act, the first and the second" goes on to list them
    return Numbering(extent.tree, nominal, extent.words + nominal.words, tense)


words("in_all", "in total|all / altogether")


@rule("unit", "<there_is> <=tally_count> <countable> <in_all>?")
@rule("inverted", "<be:pl> there <=tally_count> <countable> <in_all>?")
def _there_are(tense: str, extent: Phrase[Extent], nominal: Nominal, _: bool | None = None) -> ClauseTree | None:
    """ "There are ten students in the class"."""
    return _preferred(_numbering(tense, extent, nominal))


add("numbered", "<=tally_count> <countable>", lambda *pair: pair)
add("all_numbered", "<numbered> ,? and <numbered>", lambda *pairs: pairs)
add("all_numbered", "<numbered> , <all_numbered>", lambda first, rest: (first, *rest))


@rule("unit", "<there_is> <all_numbered>")
def _there_are_each(tense: str, listed: tuple[tuple[Phrase[Extent], Nominal], ...]) -> ClauseTree | None:
    """ "There are five red beads and seven blue beads in the jar"."""
    last = listed[-1][1]
    parts = [Numbering(it.tree, _placed_like(one, last), it.words + one.words, tense) for it, one in listed]
    return _preferred(Junction("and", tuple(parts), "both")) if tense in ("", "past") else None


def _placed_like(nominal: Nominal, last: Nominal) -> Nominal:
    is_bare = not nominal.complements and not nominal.relatives
    return nominal._replace(complements=last.complements) if is_bare else nominal


add("counted_first", "of|among <the_counted> / out of <the_counted>")
add("counted_first", "of|among <tally_number> <countable> / out of <tally_number> <countable>", lambda n, it: (it, n))


@rule("counted_first", "in a|the <=compound:sg> of <tally_number> <countable>")
def _in_a_group(group: Phrase[Nominals], total: int, nominal: Nominal) -> tuple[Nominal, int] | None:
    """ "In a class of 30 students"."""
    if not isinstance(group.tree, Nominal):
        return None
    place = Complement("in", Definite("the", group.tree._replace(words=group.words)))
    return nominal._replace(complements=(*nominal.complements, place)), total


@rule("sentence", "<counted_first> , <clause>")
def _of_so_many(counted: tuple[Nominal, int | None], rest: ClauseTree) -> ClauseTree | None:
    """ "Of the 30 students, 18 play chess and 15 play tennis"."""
    nominal, total = counted
    first = rest.items[0] if isinstance(rest, Junction) else rest
    if (
        not isinstance(first, Clause)
        or not isinstance(first.subject, Tally)
        or first.subject.counted not in ("", "them")
    ):
        return None
    if total is None:
        rest = _divided_up(rest) or rest
        whole = first._replace(subject=first.subject._replace(counted=nominal, is_partitive=True))
        return _preferred(replaced(rest, {first: whole}))
    size = Numbering(_extent("=", False, total), nominal, (str(total), *nominal.words))
    return _preferred(Junction("and", (size, _divided_up(rest) or rest), "both"))


# One class against another

_Against = tuple[Sign, Rational, int]
"""The fields of an `Outnumbering`."""
words("so_many_more", "more", (">", 1, 0))
words("so_many_more", "fewer|less", ("<", 1, 0))
words("so_many_more", "no more", ("<=", 1, 0))
words("so_many_more", "no fewer|less", (">=", 1, 0))
add(
    "so_many_more",
    "exactly? <tally_number> {more|fewer}",
    lambda count, word: ("=", 1, count if word == "more" else -count),
)
add("so_many_more", "at least <tally_number> more", lambda count: (">=", 1, count))
words("times_over", "twice", 2)
words("times_over", "half", Fraction(1, 2))
add("times_over", "<tally_number> times")
for _words, _sign in (("exactly|just?", "="), ("at least", ">="), ("at most", "<=")):
    add("just_as_many", f"{_words} <times_over>? as many", lambda factor, sign=_sign: (sign, factor or 1, 0))
add("just_as_many", "more than <times_over> as many", lambda factor: (">", factor, 0))

add(
    "two_counted",
    "<so_many_more> <countable> than <countable> / <just_as_many> <countable> as <countable>",
    lambda *it: it,
)
add("two_counted", "<so_many_more> <countable> than there are|were <countable>", lambda *it: it)
add("two_counted", "<just_as_many> <countable> as there are|were <countable>", lambda *it: it)
add("two_counted", "the same number of <countable> as|and <countable>", lambda *it: (("=", 1, 0), *it))


@rule("two_counted", "<so_many_more> <adjective> than <countable> / <just_as_many> <adjective> as <countable>")
def _with_one_noun(against: _Against, adjective: str, second: Nominal) -> tuple[_Against, Nominal, Nominal] | None:
    """ "More red than blue beads"."""
    first = second._replace(modifiers=(Modifier("adjective", adjective), *second.modifiers[1:]))
    return (against, first, second) if second.modifiers and second.modifiers[0].kind == "adjective" else None


def _same_noun(second: Nominal, first: Nominal) -> Nominal:
    """ "More red beads than blue ones"."""
    return second._replace(head=first.head, implicit=False) if second.implicit and second.head == "one" else second


@rule("unit", "<there_is> <two_counted>")
@rule("inverted", "<be:pl> there <two_counted>")
def _there_are_more(tense: str, classes: tuple[_Against, Nominal, Nominal]) -> ClauseTree | None:
    """ "There are more red beads than blue beads in the jar"."""
    against, first, second = classes
    sides = Members(_placed_like(first, second)), Members(_placed_like(_same_noun(second, first), first))
    return _preferred(Outnumbering(sides[0], sides[1], *against, tense)) if tense in ("", "past") else None


@rule("unit", "<two_counted> <whole_verb_phrase:pl>")
def _more_do(classes: tuple[_Against, Nominal, Nominal], said: PredicateTree | None) -> ClauseTree | None:
    """ "More boys than girls passed"."""
    against, first, second = classes
    sides = (Members(one, said) for one in (_placed_like(first, second), _same_noun(second, first)))
    return _preferred(Outnumbering(next(sides), next(sides), *against)) if said and not lacks_object(said) else None


add("inverted", "<do:pl> <two_counted> <verb_phrase:base>", lambda tense, it, said: _more_do(it, marked(tense, said)))
add("inverted", "<be:pl> <two_counted> <predicate>", lambda tense, it, said: _more_do(it, marked(tense, said)))
add("compared_class", "<countable>")
add("compared_class", "of <the_counted>", lambda counted: counted[0] if counted[1] is None else None)
words("than_or_as", "than|as")
add("one_class", "<so_many_more> <compared_class> / <just_as_many> <compared_class>", lambda *pair: pair)


@rule("unit", "<one_class> <whole_verb_phrase:pl> <than_or_as> <whole_verb_phrase:pl>")
def _more_do_this(
    counted: tuple[_Against, Nominal], first: PredicateTree, _: bool, second: PredicateTree
) -> ClauseTree | None:
    """ "More guests sing than dance"."""
    against, nominal = counted
    return _preferred(Outnumbering(Members(nominal, first), Members(nominal, second), *against))


# More guests sing than do not.
add(
    "unit",
    "<one_class> <whole_verb_phrase:pl> <than_or_as> do|did|are|were not",
    lambda counted, said, _: (
        None if isinstance(said, Not | Junction) else _more_do_this(counted, said, True, Not(said))
    ),
)


@rule("unit", "<one_class> <whole_verb_phrase:pl> <than_or_as> <object>")
def _more_do_it_to(
    counted: tuple[_Against, Nominal], first: PredicateTree, _: bool, other: NounPhrase
) -> Built[ClauseTree | None] | None:
    """ "More pupils play chess than tennis". With a plural, it may be "than adults do"."""
    said = core(first)
    is_plural = getattr(getattr(other, "nominal", None), "number", "") == "pl"
    if not isinstance(said, Relation) or len(said.complements) != 1 or is_plural:
        return None
    second = replaced(first, {said: said._replace(complements=(said.complements[0]._replace(value=other),))})
    return Built(_more_do_this(counted, first, True, second))


add(
    "inverted",
    "<do:pl> <one_class> <verb_phrase:base> <than_or_as> <object>",
    lambda tense, it, said, _, other: _more_do_it_to(it, marked(tense, said), True, other),
)
add(
    "inverted",
    "do <one_class> <verb_phrase:base> <than_or_as> <whole_verb_phrase:pl>",
    lambda it, said, _, other: None if lacks_object(said) else _more_do_this(it, said, True, other),
)

add("number_of", "the total? number of <countable>")
words("numerically", "is greater|larger|higher|more|bigger than / exceeds", ">")
words("numerically", "is smaller|lower|less|fewer than", "<")
words("numerically", "equals / is equal to / is the same as", "=")
# The number of guests is 12. The number of cats exceeds the number of dogs. Cats outnumber dogs.
add("unit", "<number_of> is <=tally_count>", lambda it, extent: _is_numbered(it, extent))
add("inverted", "is <number_of> <=tally_count>", lambda it, extent: _is_numbered(it, extent))
add(
    "unit",
    "<number_of> <numerically> <number_of>",
    lambda a, sign, b: _preferred(Outnumbering(Members(a), Members(b), sign)),
)
add("unit", "the? <countable> outnumber the? <countable>", lambda a, b: _there_are_more("", ((">", 1, 0), a, b)))


def _is_numbered(nominal: Nominal, extent: Phrase[Extent]) -> ClauseTree | None:
    exactly = extent.tree._replace(is_bare=False)
    return None if exactly.is_rest else _preferred(Numbering(exactly, nominal, extent.words + nominal.words))


# Both and neither

words("of_the_two", "both / both of them|these", "and")
words("of_the_two", "neither / neither of them|these", "nor")
words("of_the_two", "exactly|only|just one of the two", "xor")
# Three play both. Two do neither. None is both.
add("action*", "<verb*> <of_the_two>", lambda verb, op: OfTheTwo(op, verb))
add("action*", "<do*> <of_the_two>", lambda tense, op: marked(tense, OfTheTwo(op, "do")))
add("predicate_part", "<of_the_two>", lambda op: OfTheTwo(op, "be"), UNUSUAL)
