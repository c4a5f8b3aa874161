"""Ways to say that someone tells the truth or lies, and to set out the kinds of people that a place has.

The categories `telling`, `inhabited`, `meeting`, `of_people`, `of_person` and `everyone_there` come from
`speech/themes.py`, so most of these rules read only a text about who tells the truth.
"""

from __future__ import annotations

from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.nominals import with_words
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.speech.extents import EVERY
from tollens.readers.english.speech.themes import STATEMENTS
from tollens.readers.english.speech.tree import Alike, Bound, Extent, OfEitherKind, Tally
from tollens.readers.english.tree import (
    PERSON,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    There,
    core,
    determiner_of,
    head_word,
    markers,
    subtrees,
)

_TELLS_THE_TRUTH: Final = Relation(
    "verb", "tell", (Complement("", Definite("the", Nominal("truth", words=("truth",)))),)
)
_LIES: Final = Relation("verb", "lie")
LYING: Final = Marked("progressive", _LIES)
_INHABITANT: Final = Nominal("inhabitant", words=("inhabitant",))


def preferred(whole: ClauseTree) -> ClauseTree:
    return Closed(Marked("preferred", whole))


def is_about_candour(predicate: PredicateTree) -> bool:
    return core(predicate) in (_TELLS_THE_TRUTH, _LIES)


def _candour(is_true: bool, is_habit: bool = False) -> PredicateTree:
    said = _TELLS_THE_TRUTH if is_true else _LIES
    return Marked("always", said) if is_habit else said


# Telling the truth, and lying

for _value, _adjective, _objects in ((True, "true", "truths"), (False, "false", "lies|falsehoods|untruths")):
    words("truths", f"{_adjective} statements|things|claims|sentences|ones / {_objects}", _value)
    words("a_truth", f"a {_adjective} statement", _value)
words("truths", "the truth", True)
words("a_truth", "a lie|falsehood", False)
add("uttering*", "<verb*>", lambda lemma: lemma in ("make", "tell", "say", "speak", "utter") or None)


def _set_wording(is_true: bool, is_habit: bool) -> PredicateTree:
    return Marked("preferred", _candour(is_true, is_habit))


# A knight only makes true statements. A knave tells nothing but lies. Ann is telling a lie.
add("verb_part*", "only|always <uttering*:sg|pl> <truths>", lambda _, value: _set_wording(value, True))
add("verb_part*", "always? <uttering*:sg|pl> only <truths>", lambda _, value: _set_wording(value, True))
add("verb_part*", "<uttering*:sg|pl> nothing but <truths>", lambda _, value: _set_wording(value, True))
add("action*", "<uttering*> <a_truth>", lambda _, value: _set_wording(value, False))
add("action*", "<uttering*> {truthfully|falsely}", lambda _, how: _set_wording(how == "truthfully", False))
add("action*", "<uttering*> lies", lambda _: _set_wording(False, False))

words("all_said", "everything|anything|whatever that? / all that? / every|each|any statement that?")
words("is_saying", "says|say|makes|make|states|state / ever says|say")
words("has_value", "is|are always? true", True)
words("has_value", "is|are always? false|untrue / is always? a lie / are always? lies", False)


@rule("unit", "<all_said> <subject> <is_saying> <has_value>")
def _always(_: bool, speaker: NounPhrase, __: bool, is_true: bool) -> ClauseTree:
    """ "Everything a liar says is false"."""
    if isinstance(speaker, Quantified) and speaker.determiner in ("a", "", "any"):
        speaker = speaker._replace(determiner="each")
    return preferred(Clause(speaker, _candour(is_true, is_habit=True)))


# Every statement made by a knight is true. Nothing a knave says is true. A knight's statements are always true.
add(
    "unit",
    "a|every|each|any|all? statement|statements made? by|of <subject> <has_value>",
    lambda speaker, is_true: _always(True, speaker, True, is_true),
)
add(
    "unit", "nothing that? <subject> <is_saying> <has_value>", lambda who, _, value: _always(True, who, True, not value)
)
add("unit", "<possessor> statements <has_value>", lambda who, value: _of_owner(who, value))


add(
    "unit",
    "<short_nominal:pl> ' statements <has_value>",
    lambda kind, is_true: _always(True, Quantified("each", kind), True, is_true),
)
# Spies can do either.
words("either_way", "do either|both / either? lie or tell the truth / either? tell the truth or lie / say anything")
_FREE: Final = Junction("and", (Marked("can", _TELLS_THE_TRUTH), Marked("can", _LIES)), "both")
add("verb_part:sg|pl", "<free_to> <either_way>", lambda *_: Marked("preferred", _FREE))


def _of_owner(owner: NounPhrase, is_true: bool) -> ClauseTree | None:
    return _always(True, owner, True, is_true) if isinstance(owner, Quantified) else None


add("own_statement", "what <individual> <telling:sg|past>", lambda speaker, _: speaker)
add("own_statement", f"<name> 's|' {'|'.join(sorted(STATEMENTS))}")


@rule("unit", "<own_statement> <be:sg> {not}? <truth_value>")
@rule("inverted", "<be:sg> <own_statement> {not}? <truth_value>")
def _judged(first: NounPhrase | str, second: NounPhrase | str, negation: str | None, value: str) -> ClauseTree:
    """ "Ann's statement is false" is that Ann lies."""
    speaker = second if isinstance(first, str) else first
    assert not isinstance(speaker, str)
    said = _candour(value in ("true", "correct"))
    return preferred(Clause(speaker, Not(said) if negation else said))


@rule("unit", "a|an <=compound:sg> <whole_verb_phrase:sg>")
def _any_such(noun: Phrase[Nominals], habit: PredicateTree) -> ClauseTree | None:
    """ "A knave always lies" is about any knave."""
    signs = [sign for sign in markers(habit) if sign != "preferred"]
    is_habit = is_about_candour(habit) and not isinstance(habit, Junction) and signs in (["always"], ["not", "ever"])
    return preferred(Clause(Quantified("each", with_words(noun.tree, noun.words)), habit)) if is_habit else None


def _speakers(extent: Extent, total: int | None = None) -> Tally:
    return Tally(extent, "them", ("them",), True, total)


def _of_speakers(speakers: Tally, said: PredicateTree) -> ClauseTree | None:
    is_plain = is_about_candour(said) and not isinstance(said, Junction)
    return preferred(preferred(Clause(speakers, said))) if is_plain else None


# They are both lying. All three lie. Exactly one of the three tells the truth.
words("all_speakers", "both / both of them / they both / the two of them", _speakers(EVERY, 2))
words("all_speakers", "they all?", _speakers(EVERY))
add("all_speakers", "all <count> of? them?", lambda total: _speakers(EVERY, total))
add("all_speakers", "<tally_count> of the <count>", _speakers)
add("judged_speakers", "<all_speakers> <whole_verb_phrase>", _of_speakers)
add(
    "judged_speakers",
    "they <be:pl> {both|all} <predicate>",
    lambda tense, word, said: _of_speakers(_speakers(EVERY, 2 if word == "both" else None), marked(tense, said)),
)
add("sentence", "<judged_speakers>")
add("question", "<judged_speakers>")


@rule("judged_speakers", "one of? them? <whole_verb_phrase:sg> ,? and|but|while the other <whole_verb_phrase:sg>")
def _one_and_the_other(first: PredicateTree, second: PredicateTree) -> ClauseTree | None:
    """ "One of them lies and the other tells the truth"."""
    each = [_of_speakers(_speakers(Extent((Bound("=", 1),)), 2), said) for said in (first, second)]
    are_opposed = core(first) != core(second) and "not" not in (*markers(first), *markers(second))
    return Junction("and", (each[0], each[1]), "both") if each[0] and each[1] and are_opposed else None


# The kinds of people


class _Kind(NamedTuple):
    nominal: Nominal
    habit: PredicateTree | None = None


_Kinds = tuple[_Kind, ...]


def _kind(noun: Phrase[Nominals], habit: PredicateTree | None = None) -> _Kind | None:
    nominal = with_words(noun.tree, noun.words)
    is_habit = habit is None or is_about_candour(habit) or "only" not in markers(habit)
    return _Kind(nominal, habit) if isinstance(nominal, Nominal) and is_habit else None


for _category, _noun, _form, _joiner in (
    ("a_tribe", "a|an <=compound:sg>", "sg", "or"),
    ("tribe", "<=compound:pl>", "pl", "and|or"),
):
    add(_category, _noun, _kind)
    add(_category, f"{_noun} , who <whole_verb_phrase:{_form}> / {_noun} ( who <whole_verb_phrase:{_form}> )", _kind)
    add(f"{_category}s", f"<{_category}> ,|;? {_joiner} <{_category}>", lambda first, second: (first, second))
    add(f"{_category}s", f"<{_category}> ,|; <{_category}s>", lambda first, rest: (first, *rest))


def _divided(everyone: NounPhrase, kinds: _Kinds, *more: ClauseTree) -> ClauseTree:
    """Each is of one of the kinds, and each kind has its habit."""
    nouns = tuple(kind.nominal._replace(number="sg") for kind in kinds)
    habits = (Clause(Quantified("each", kind.nominal), kind.habit) for kind in kinds if kind.habit)
    parts = (*more, Clause(everyone, Junction("or", nouns)), *habits)
    return preferred(Junction("and", parts, "both") if parts[1:] else parts[0])


@rule("unit", "<subject:sg> is either? <a_tribes> / <subject:pl> are each|all? either? <a_tribes>")
@rule("unit", "<subject:pl> are all? either? <tribes>")
def _of_some_kind(everyone: NounPhrase, kinds: _Kinds) -> ClauseTree | None:
    """ "Every guest is a knight, who always tells the truth, or a knave, who always lies"."""
    is_general = isinstance(everyone, Quantified) and everyone.determiner in ("every", "each", "all")
    is_listed = isinstance(everyone, Junction) and everyone.op == "and"
    if not all(kind.habit and is_about_candour(kind.habit) for kind in kinds[:2]) or not (is_general or is_listed):
        return None
    return _divided(everyone._replace(marker="both") if isinstance(everyone, Junction) else everyone, kinds)


def _inhabited(place: NounPhrase, kinds: _Kinds) -> ClauseTree | None:
    if isinstance(place, Quantified) and place.determiner in ("a", "some"):
        return _divided(Quantified("each", _INHABITANT), kinds, There(place))
    dweller = _INHABITANT._replace(complements=(Complement("of", place),))
    return _divided(Quantified("each", dweller), kinds) if isinstance(place, Name | Definite) else None


words("by_none_but", "only|solely|exclusively|entirely")
add(
    "so_many_kinds",
    "only|exactly|just? <count> <of_people> of people|inhabitants|residents|natives|islanders",
    lambda n, _: n,
)
add("listed_kinds", "<so_many_kinds> :|,|— <tribes>", lambda count, kinds: kinds if len(kinds) == count else None)
add("listed_kinds", "<by_none_but> <tribes>", lambda _, kinds: kinds)

# An island is inhabited only by knights and knaves. The island has two kinds of people: knights and knaves.
add(
    "unit",
    "<subject:sg> is <inhabited> <by_none_but> by <tribes> / <subject:sg> is <inhabited> by <by_none_but> <tribes>",
    lambda place, _, __, kinds: _inhabited(place, kinds),
)
add("unit", "<subject:sg> is only <inhabited> by <tribes>", lambda place, _, kinds: _inhabited(place, kinds))
add("unit", "<subject:sg> is <inhabited> by <listed_kinds>", lambda place, _, kinds: _inhabited(place, kinds))
add(
    "unit",
    "<subject:sg> has <so_many_kinds> :|,|— <tribes>",
    lambda it, n, all: _inhabited(it, all) if len(all) == n else None,
)
add(
    "unit",
    "on|in <noun_part> ,? <everyone_there> are|live <listed_kinds>",
    lambda it, word, kinds: _inhabited(it, kinds) if word == "there" else None,
)


@rule("unit", "there are <so_many_kinds> on|in <noun_part> :|,|— <tribes>")
def _kinds_there(count: int, place: NounPhrase, kinds: _Kinds) -> ClauseTree | None:
    """ "There are two kinds of people on the island: knights and knaves"."""
    return _inhabited(place, kinds) if len(kinds) == count else None


@rule("sentence", "{on|in} <noun_part> ,? <everyone_there> <=compound>? <whole_verb_phrase>")
def _everyone_there(
    role: str, place: NounPhrase, word: str, noun: Phrase[Nominals] | None, said: PredicateTree
) -> ClauseTree | None:
    """ "On this island everyone is a knight or a knave"."""
    found = _those_there(role, place, word, noun)
    return found and preferred(Junction("and", (*found[1:], Clause(found[0], said)), "both"))


def _those_there(
    role: str, place: NounPhrase, word: str, noun: Phrase[Nominals] | None
) -> tuple[Quantified, *tuple[ClauseTree, ...]] | None:
    """With a clause that brings in the place, where that is "an island"."""
    nominal = with_words(noun.tree, noun.words) if noun else PERSON
    if not isinstance(nominal, Nominal) or word == "there" or (noun is None) != (word in ("everyone", "everybody")):
        return None
    if isinstance(place, Quantified) and place.determiner in ("a", "some"):
        return Quantified("each", _INHABITANT if nominal.head == "person" else nominal), There(place)
    if nominal.head != "person":
        return (Quantified("each", nominal),) if nominal.head in ("inhabitant", "native", "islander") else None
    return (Quantified("each", nominal._replace(complements=(Complement(role, place),))),)


@rule("sentence", "{on|in} <noun_part> ,? <everyone_there> <=compound>? is either? <a_tribes>")
def _kinds_of_everyone_there(
    role: str, place: NounPhrase, word: str, noun: Phrase[Nominals] | None, kinds: _Kinds
) -> ClauseTree | None:
    """ "On this island everyone is a knight, who always tells the truth, or a knave, who always lies"."""
    found = _those_there(role, place, word, noun) if any(kind.habit for kind in kinds) else None
    return found and _divided(found[0], kinds, *found[1:])


@rule("sentence", "on|in <noun_part> ,? <clause>")
def _habits_there(place: NounPhrase, habits: ClauseTree) -> ClauseTree | None:
    """ "On an island, knights always tell the truth and knaves always lie"."""
    is_a_place = isinstance(place, Quantified) and place.determiner in ("a", "some")
    if not _are_habits(habits) or not (is_a_place or isinstance(place, Definite | Name)):
        return None
    return preferred(Junction("and", (There(place), habits), "both") if isinstance(place, Quantified) else habits)


def _are_habits(habits: ClauseTree) -> bool:
    """Whether it says of two kinds or more how they speak."""
    clauses = [node for node in subtrees(habits) if type(node) is Clause]
    are_general = all(determiner_of(one.subject) in ("", "each", "every", "all") for one in clauses)
    return len(clauses) > 1 and are_general and all(is_about_candour(one.predicate) for one in clauses)


@rule("sentence", "<simple_clause> ,? where <clause>")
def _habits_where(setting: Clause, habits: ClauseTree) -> ClauseTree | None:
    """ "Ann lives on an island where knights always tell the truth and knaves always lie"."""
    is_there = head_word(setting.predicate) in ("live", "", "visit", "arrive") and "not" not in markers(
        setting.predicate
    )
    return preferred(Junction("and", (setting, habits), "both")) if is_there and _are_habits(habits) else None


add("names_met", "<name>", lambda name: (name,))
add("names_met", "<name> ,? and <name>", lambda first, second: (first, second))
add("names_met", "<name> , <names_met>", lambda first, rest: (first, *rest) if rest[1:] else None)


@rule("sentence", "<subject> <=meeting> <count> of? the? <=nominal> :|,|—|named|called <names_met>")
def _meeting(
    visitor: NounPhrase, verb: Phrase[str], count: int, noun: Phrase[Nominals], names: tuple[Name, ...]
) -> ClauseTree | None:
    """ "You meet two inhabitants: Ann and Bo"."""
    if len(names) != count or not isinstance(noun.tree, Nominal) or not isinstance(visitor, Pronoun | Name | Definite):
        return None
    each: NounPhrase = Junction("and", names, "both") if count > 1 else names[0]
    lemma, is_past = ("meet", verb.tree == "met") if verb.tree[0] == "m" else ("encounter", verb.tree.endswith("ed"))
    meets = marked("past" * is_past, Relation("verb", lemma, (Complement("", each),)))
    return preferred(Junction("and", (Clause(visitor, meets), Clause(each, noun.tree._replace(number="sg"))), "both"))


# Everyone is one or the other.
add("predicate_part", "either? one or the <other_kind>", lambda _: Marked("preferred", OfEitherKind()))
# Ann and Bo are of the same kind. Ann and Bo are different types.
words("same_tribe", "of? the same <of_person>", True)
words("same_tribe", "of? different|opposite <of_people>", False)
add("same_tribe", "the? <alike>", lambda word: word != "different")


@rule("unit", "<subject:pl> are both? {not}? <same_tribe>")
def _alike(pair: NounPhrase, negation: str | None, is_alike: bool) -> ClauseTree:
    return preferred(Alike(pair) if is_alike != bool(negation) else Not(Alike(pair)))


@rule("unit", "<subject:sg> is|am {not}? of? the same <of_person> as <object>")
def _like(first: NounPhrase, negation: str | None, _: str, second: NounPhrase) -> ClauseTree:
    """ "Ann is the same kind as Bo"."""
    return _alike(Junction("and", (first, second)), negation, True)


@rule("simple_clause", "<subject:pl> <be:pl> either? {both|all} <predicate_part> ,? or {both|all} <predicate_part>")
def _all_alike(
    listed: NounPhrase, tense: str, word: str, first: PredicateTree, again: str, second: PredicateTree
) -> ClauseTree | None:
    """ "Ann and Bo are both knights or both knaves"."""
    if word != again or not (listed == Pronoun("we") or (isinstance(listed, Junction) and listed.op == "and")):
        return None
    each = listed._replace(marker="both") if isinstance(listed, Junction) else listed
    return Closed(Junction("or", tuple(Clause(each, marked(tense, said)) for said in (first, second)), "either"))
