"""Sentences that share out options among a group: "Ann, Bo and Cy each own one pet: a cat, a dog or a hen"."""

from __future__ import annotations

from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.options import Options
from tollens.readers.english.grammar.rosters import preferred
from tollens.readers.english.grammar.table import UNUSUAL, add, any_of, rule, words
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.ranks.places import FINISHES, ORDINALS, SORTS, number_of
from tollens.readers.english.ranks.tree import (
    Allotment,
    Differing,
    Doing,
    Filling,
    Layout,
    Option,
    Roster,
    Who,
    as_state,
    verb_of,
)
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Definite,
    Junction,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Relation,
    core,
    markers,
    subtrees,
)

_ROLES: Final = any_of(("in", "on", "at", "to", "from", "for", "with", "by", "as"))
_BE: Final = Relation("place", "")

# Verbs

add("awaiting", f"<bare_verb> each? {_ROLES}?", lambda verb, role: Doing(verb, role or ""))
add(
    "awaiting",
    "<bare_verb> each? a|an|one|their|his|her <one_noun> {on|at|in}",
    lambda verb, noun, role: Doing(verb, role, noun) if verb_of(verb) else None,
)
add("one_noun", "<short_nominal>", lambda noun: noun._replace(number="sg") if isinstance(noun, Nominal) else None)
add("sort_noun", "<one_noun>", lambda noun: None if any(it.text.startswith("colo") for it in noun.modifiers) else noun)
add("sort_noun", f"{'|'.join(SORTS)}|kinds|types|sorts|colours|colors of <one_noun>")
words("just_one", "exactly|just|only? one")


class _Choice(NamedTuple):
    noun: Nominal | None = None
    options: Options = ()
    is_distinct: bool = False


# one pet: a cat or a dog; a different pet; exactly one of the flute and the harp; a different one of the houses
add("choice", "<just_one> <sort_noun> each? <listed_options>", lambda _, noun, options: _Choice(noun, options))
add("choice", "a different <sort_noun> each? <listed_options>?", lambda noun, it: _Choice(noun, it or (), True))
add("choice", "different <sort_noun> <listed_options>", lambda noun, options: _Choice(noun, options, True))
add("choice", "<of_another_sort> <listed_options>?", lambda noun, options: _Choice(noun, options or (), True))
add("of_another_sort", f"a|an|one <one_noun> of|in a different {'|'.join(SORTS)}")
add("of_another_sort", "a different|differently colour|color|coloured|colored <one_noun>")
add("of_another_sort", "a different-coloured|different-colored <one_noun>")
add("choice", "<just_one> of <among_options>", lambda _, choice: choice)
add("choice", "a different one of <among_options>", lambda choice: choice._replace(is_distinct=True))
add("among_options", "<options> <same_week>?", lambda listed, _: _Choice(None, listed[1]))


@rule("among_options", "the|these? <numeral> <short_nominal:pl> <listed_options>")
@rule("among_options", "the|these|those <numeral>? <short_nominal:pl>")
def _of_a_sort(size: str | None, noun: Nominals, options: Options = ()) -> _Choice | None:
    """ "Three towns: Ayr, Bath and Cork", "the houses"."""
    is_counted = not (size and options) or number_of(size or "") == len(options)
    return _Choice(noun._replace(number="sg"), options) if isinstance(noun, Nominal) and is_counted else None


# What says that no two have the same. Its value is the noun, if it has one.

words(
    "any_order",
    "in some|any order / but|though? not necessarily in that|this order / but? not necessarily respectively",
)
words(
    "any_order",
    "in no particular order / in an unknown order / one each / one apiece / all different / no two the same",
)
add("one_each", "<any_order>", lambda _: _Choice())
add("one_each", f"each {_ROLES}? a different one / each <bare_verb> {_ROLES}? a different one", lambda *_: _Choice())
add("one_each", f"each {_ROLES}? a different <sort_noun>", lambda _, noun: _Choice(noun))
add("one_each", "one <noun:sg>? per <one_noun> / one <noun:sg>? at|on|in|to each <one_noun>", lambda _, it: _Choice(it))
add("one_each", "one <one_noun> each / one of each <one_noun>", _Choice)
add("one_each", "each <bare_verb>? something different / one of each", lambda *_: _Choice())
add("one_each", "<differing>", lambda it: _Choice(it.noun))
add("each_apart", ",|—|-? and|but|with? <one_each> / ( <one_each> )")

add("the_same", "the same <sort_noun>", _Choice)
words("the_same", "the same one", _Choice())


@rule("differing", "no two <of_them>? <awaiting> <the_same>")
def _no_two(_: bool | None, doing: Doing, same: _Choice) -> Differing:
    """ "No two of them own the same kind of pet"."""
    return Differing((), doing, same.noun)


@rule("differing", "no two <of_them>? share a|an|the same? <sort_noun>")
def _none_shared(_: bool | None, noun: Nominal) -> Differing:
    """ "No two share a floor"."""
    return Differing((), Doing(_BE), noun)


@rule("differing", "<old_group> all? <awaiting> of? different <sort_noun> / all <all_do> of? different <sort_noun>")
def _all_different(*parts: object) -> Differing | None:
    """ "They all have different ages"."""
    doing, noun = parts[-2:]
    assert isinstance(doing, Doing) and isinstance(noun, Nominal)
    return Differing((), doing, noun)


@rule("staging", "<=group_subject> all? <awaiting> of? different <sort_noun>", UNUSUAL)
def _listed_differ(who: Phrase[Who], doing: Doing, noun: Nominal) -> ClauseTree:
    """ "Ann, Bo and Cy have different heights"."""
    return preferred(Allotment(who.tree, doing, noun, (), True), 2)


add("all_do", "<awaiting>")
add("differing", "their|the <one_noun> are|were all? different|distinct", lambda noun: Differing((), Doing(_BE), noun))
add("said_to_differ", "<=differing>", lambda said: preferred(said.tree._replace(words=said.words), 2))
add("staging", "<said_to_differ>")


@rule("staging", "no two of <all_members> <awaiting> <=the_same>")
def _no_two_of(members: tuple[NounPhrase, ...], doing: Doing, same: Phrase[_Choice]) -> ClauseTree:
    """ "No two of Ann, Bo and Cy are the same height"."""
    apart = Differing(("no", "two", "have", *same.words), doing, same.tree.noun)
    return preferred(Junction("and", (Roster(Who(members), is_in_passing=True), apart), "both"), 2)


@rule("differing", "each|every <one_noun> <be:sg> <passive> by exactly one <one_of_them>")
def _each_taken(noun: Nominal, tense: str, verb: str, _: bool) -> Differing:
    """ "Each shift is taken by exactly one of them"."""
    return Differing((), Doing(marked(tense, Relation("verb", verb))), noun, is_each_taken=True)


@rule("differing", "each|every <one_noun> belongs to exactly one of them")
def _each_owned(noun: Nominal) -> Differing:
    return Differing((), Doing(Relation("verb", "have")), noun, is_each_taken=True)


words("one_of_them", "of them / person")

# Who has them

add("each_of", "<group_subject> each?")
add("each_of", "each one? of <group_subject> / <old_group> each? / each one? of <old_group>")
words("each_of", "each one? of them / each / everyone|everybody / each person", Who(is_new=False))
add("each_of", "each <one_noun>", lambda noun: Who(noun=noun, is_new=False) if noun.head != "person" else None)
add("each_of", "<so_many> each? / each of <so_many>")


@rule("staging", "<=each_of> <=awaiting> <=choice> <each_apart>?")
def _each_has(
    who: Phrase[Who], doing: Phrase[Doing], chosen: Phrase[_Choice], apart: _Choice | None
) -> ClauseTree | None:
    """ "Ann and Bo each own one pet: a cat or a dog". With no "each" or "different", they may own it together."""
    choice = chosen.tree
    is_distinct = choice.is_distinct or apart is not None
    is_each = is_distinct or not {"each", "everyone", "everybody"}.isdisjoint(who.words + doing.words + chosen.words)
    is_ordinary = not who.tree.members and not is_distinct and not (choice.noun and choice.options)
    if not is_each or is_ordinary:
        return None
    noun = choice.noun or (apart.noun if apart else None)
    return preferred(Allotment(who.tree, doing.tree, noun, choice.options, is_distinct), 3)


@rule("staging", "<each_of> <awaiting> <just_one> <one_noun> :|—|, {at|on} <options> <each_apart>?")
def _one_at(
    who: Who, doing: Doing, _: bool, noun: Nominal, role: str, listed: tuple[str, Options], apart: _Choice | None
) -> ClauseTree | None:
    """ "Ann and Bo each have one appointment: at 1 pm or 2 pm"."""
    at = Doing(marked("past" * ("past" in markers(doing.verb)), _BE), role, noun)
    is_each = len(who.members) > 1 and not doing.role
    return preferred(Allotment(who, at, None, listed[1], apart is not None), 3) if is_each else None


@rule("staging", "<each_of> <awaiting> <just_one> <sort_noun> <each_apart>")
def _one_different(who: Who, doing: Doing, _: bool, noun: Nominal, __: _Choice) -> ClauseTree:
    """ "Ann and Bo each ordered one drink, and each ordered a different one"."""
    return preferred(Allotment(who, doing, noun, (), True), 3)


@rule("staging", "<each_of> <awaiting> <so_many> <each_apart>")
def _one_in_each(who: Who, doing: Doing, things: Who, _: _Choice) -> ClauseTree | None:
    """ "A ring and a coin are in two boxes, one in each box"."""
    noun = things.noun._replace(number="sg") if things.noun and things.size == len(who.members) else None
    return preferred(Allotment(who, doing, noun, (), True), 3) if noun else None


@rule("staging", "<each_of> <awaiting> <options> <same_week>? <each_apart>")
def _in_some_order(who: Who, doing: Doing, listed: tuple[str, Options], _: bool, apart: _Choice) -> ClauseTree | None:
    """ "Ann and Bo are a vet and a cook, in some order"."""
    if (not who.members and who.noun and not who.is_new) or any(
        getattr(one, "word", "") in ORDINALS for one in listed[1]
    ):
        return None
    return preferred(Allotment(who, doing, apart.noun, listed[1], True), 3)


@rule("staging", "<=each_of> <=verb_phrase:sg|pl>")
def _one_apiece(who: Phrase[Who], said: Phrase[PredicateTree]) -> ClauseTree | None:
    """ "Ann and Bo each wear one hat", which the next sentence may say more about."""
    it, group = core(said.tree), who.tree
    is_new = who.words in (("each",), ("each", "of", "them")) and "one" in said.words
    if "each" not in who.words or not (len(group.members) > 1 or is_new) or isinstance(said.tree, Junction):
        return None
    if not isinstance(it, Relation) or it.kind != "verb" or len(it.complements) != 1:
        return None
    nouns = [node for node in subtrees(it) if type(node) is Nominal]
    if len(nouns) != 1 or nouns[0].number != "sg" or not set(markers(said.tree)) <= {"past"}:
        return None
    if said.words[-len(nouns[0].words) - 1] not in ("one", "a", "an") or {"least", "most", "than"} & {*said.words}:
        return None
    doing = Doing(marked("".join(markers(said.tree)), Relation("verb", it.word)), it.complements[0].role)
    plain = Clause(Junction("and", group.members, "both") if group.members else Pronoun("they"), said.tree)
    return preferred(Allotment(group, doing, nouns[0], plain=plain), 3)


add("in_places", "<ordinal_word> ,? and <ordinal_word>", lambda *two: tuple(ORDINALS[one] for one in two))
words("in_a_race", "in a|the race|contest|competition|tournament")
add("in_places", "<ordinal_word> , <in_places>", lambda first, rest: (ORDINALS[first], *rest))


@rule("staging", "<group_subject> <bare_verb> in? the? <in_places> place|places? <in_a_race>? <each_apart>")
def _first_three(who: Who, verb: PredicateTree, places: tuple[int, ...], *_: object) -> ClauseTree | None:
    """ "Ann, Bo and Cy came first, second and third, in some order"."""
    is_all = places == tuple(range(1, len(who.members) + 1))
    layout = Layout("ranking", len(places), has_no_ties=True, is_partial=True)
    return (
        preferred(Roster(who, None, layout), 4) if is_all and verb_of(verb) in {"", "take", "win", *FINISHES} else None
    )


# The options, in a later sentence


@rule("staging", "{the|their} <numeral>? <short_nominal:pl> <awaiting> :? <options> <same_week>? <each_apart>")
def _they_are(
    subject: str, _: str | None, noun: Nominals, doing: Doing, listed: tuple[str, Options], *__: object
) -> ClauseTree | None:
    """ "Their ages are 10, 11 and 12, in some order"."""
    if not isinstance(noun, Nominal) or listed[0] != "and":
        return None
    return preferred(Filling(noun._replace(number="sg"), doing, listed[1], "the" if subject == "the" else "their"), 3)


@rule("staging", "<definite> <be:pl> <all_members>")
def _hers_are(them: NounPhrase, tense: str, members: tuple[NounPhrase, ...]) -> ClauseTree | None:
    """ "Ann's parents are Bo and Cy" says that each is a parent of hers."""
    noun = them.nominal if isinstance(them, Definite) else None
    if not noun or noun.number != "pl" or not noun.complements or not is_for_people(noun.head):
        return None
    is_named = all(isinstance(one, Name) and not as_state(one) for one in members)
    return preferred(Clause(Junction("and", members, "both"), marked(tense, noun))) if is_named else None


@rule("staging", "{the|their} <short_nominal:pl> <be:pl> :? <options>")
def _things_are(subject: str, noun: Nominals, tense: str, listed: tuple[str, Options]) -> ClauseTree | None:
    """ "The drinks were tea, milk and juice". With no earlier word of drinks, all may be said of each."""
    op, options = listed
    states = tuple(map(as_state, options))
    is_listed = all(
        isinstance(one, Name) or (isinstance(one, Definite) and one.nominal.number == "sg") for one in options
    )
    is_listed = is_listed and not any(isinstance(one, Relation) for one in states)
    if not isinstance(noun, Nominal) or op != "and" or (len(options) < 3 and not is_listed):
        return None
    plain: ClauseTree | None = None
    if subject == "the" and is_listed:
        things = tuple(one for one in options if not isinstance(one, Relation))
        plain = Roster(Who(things, len(things), noun), is_complete=True)
    elif subject == "the" and not any(isinstance(one, Amount) for one in options):
        plain = Clause(Definite("the", noun), marked(tense, Junction("and", tuple(one for one in states if one))))
    doing = Doing(marked(tense, _BE))
    return preferred(
        Filling(noun._replace(number="sg"), doing, options, "the" if subject == "the" else "their", plain), 1
    )


class _One(NamedTuple):
    noun: Nominal | None
    doing: Doing | None
    option: Option


words("another_one", "one / another one? / the other|second|third|fourth|fifth|last one? / a second|third")
add("one_has", "one <noun:sg>? <awaiting> <option>", _One)
add("one_has", "one of them <awaiting> <option>", lambda doing, option: _One(None, doing, option))
add("another_has", "<another_one> <awaiting>? <option>", lambda _, doing, option: _One(None, doing, option))
add("another_has", "one <noun:sg> <awaiting> <option>", _One)
add("one_has", "one <option>", lambda it: _One(None, Doing(_BE), it) if isinstance(it, Relation) else None)
add("others_have", ",? and <another_has>", lambda last: (last,))
add("others_have", ", <another_has> <others_have>?", lambda first, rest: (first, *(rest or ())))


@rule("staging", "<one_has> <others_have>")
def _one_each(first: _One, rest: tuple[_One, ...]) -> ClauseTree | None:
    """ "One is red, one is green and one is blue"."""
    is_parallel = all(one.noun in (None, first.noun) and one.doing in (None, first.doing) for one in rest)
    if not is_parallel or first.doing is None or (first.noun and len(rest) < 2):
        return None
    return preferred(Filling(first.noun, first.doing, (first.option, *(one.option for one in rest)), "one"), 3)
