"""The size of a whole class, and one class against another: "there are ten hens", "more hens than ducks"."""

from __future__ import annotations

from tollens.logic.formula import Rational
from tollens.logic.rationals import quotient
from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.grammar.tallies import divided_up, is_small, outranking
from tollens.readers.english.grammar.tally_extents import bounded
from tollens.readers.english.speech.tree import Extent, Members, Numbering, OfTheTwo, Outnumbering, Sign, Tally
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Junction,
    Modifier,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Relation,
    core,
    replaced,
)

# There are so many


def _numbering(tense: str, extent: Phrase[Extent], nominal: Nominal) -> Numbering | None:
    has_own_rule = is_small(extent.tree) and len(extent.tree.bounds) == 1 and not tense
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
    return outranking(_numbering(tense, extent, nominal))


add("numbered", "<=tally_count> <countable>", lambda *pair: pair)
add("all_numbered", "<numbered> ,? and <numbered>", lambda *pairs: pairs)
add("all_numbered", "<numbered> , <all_numbered>", lambda first, rest: (first, *rest))


@rule("unit", "<there_is> <all_numbered>")
def _there_are_each(tense: str, listed: tuple[tuple[Phrase[Extent], Nominal], ...]) -> ClauseTree | None:
    """ "There are five red beads and seven blue beads in the jar"."""
    last = listed[-1][1]
    parts = [Numbering(it.tree, _placed_like(one, last), it.words + one.words, tense) for it, one in listed]
    return outranking(Junction("and", tuple(parts), "both")) if tense in ("", "past") else None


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
        rest = divided_up(rest) or rest
        whole = first._replace(subject=first.subject._replace(counted=nominal, is_partitive=True))
        return outranking(replaced(rest, {first: whole}))
    size = Numbering(bounded("=", False, total), nominal, (str(total), *nominal.words))
    return outranking(Junction("and", (size, divided_up(rest) or rest), "both"))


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
add("times_over", "half", lambda: quotient(1, 2))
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
    return outranking(Outnumbering(sides[0], sides[1], *against, tense)) if tense in ("", "past") else None


@rule("unit", "<two_counted> <whole_verb_phrase:pl>")
def _more_do(classes: tuple[_Against, Nominal, Nominal], said: PredicateTree | None) -> ClauseTree | None:
    """ "More boys than girls passed"."""
    against, first, second = classes
    sides = (Members(one, said) for one in (_placed_like(first, second), _same_noun(second, first)))
    return outranking(Outnumbering(next(sides), next(sides), *against)) if said and not lacks_object(said) else None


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
    return outranking(Outnumbering(Members(nominal, first), Members(nominal, second), *against))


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
    lambda a, sign, b: outranking(Outnumbering(Members(a), Members(b), sign)),
)
add("unit", "the? <countable> outnumber the? <countable>", lambda a, b: _there_are_more("", ((">", 1, 0), a, b)))


def _is_numbered(nominal: Nominal, extent: Phrase[Extent]) -> ClauseTree | None:
    exactly = extent.tree._replace(is_bare=False)
    return None if exactly.is_rest else outranking(Numbering(exactly, nominal, extent.words + nominal.words))


# Both and neither

words("of_the_two", "both / both of them|these", "and")
words("of_the_two", "neither / neither of them|these", "nor")
words("of_the_two", "exactly|only|just one of the two", "xor")
# Three play both. Two do neither. None is both.
add("action*", "<verb*> <of_the_two>", lambda verb, op: OfTheTwo(op, verb))
add("action*", "<do*> <of_the_two>", lambda tense, op: marked(tense, OfTheTwo(op, "do")))
add("predicate_part", "<of_the_two>", lambda op: OfTheTwo(op, "be"), UNUSUAL)
