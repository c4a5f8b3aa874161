"""Places in an order: "second from the left", "immediately behind Bo", "the third-newest of the cars".

These build ordinary predicates and descriptions. `ranks/places.py` says what their words mean.
"""

from __future__ import annotations

from typing import Final

from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar import allotments, rosters  # noqa: F401
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, marked
from tollens.readers.english.grammar.complements import Complements
from tollens.readers.english.grammar.table import add, any_of, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.ranks.places import (
    AT_ONCE,
    ENDS,
    FINISHES,
    LINES,
    ORDINALS,
    POSTURES,
    SEATS,
    TURNS,
    number_of,
    side_of,
    spot_in,
)
from tollens.readers.english.ranks.tree import Among, Who
from tollens.readers.english.tree import (
    PERSON,
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Identity,
    Junction,
    Marked,
    Modifier,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    RelationKind,
    Words,
    replaced,
    subtrees,
)

_ENDS: Final = "|".join(ENDS)
_PLACING: Final = POSTURES | FINISHES | TURNS
_MEASURED: Final = word_set(
    "run swim drive walk cycle ride jump throw travel climb score earn weigh cost pay spend wait"
)
_EACH_OTHER: Final = Pronoun("each other")
_TWO: Final = "<one_member> and <one_member>"

# Ranks

words("rank_alone", "<ordinal_word> / last|penultimate / <ordinal_word> to|from? last / next to last")
words("rank_alone", "|".join(f"{nth}-{to}last" for nth in (*ORDINALS, "next") for to in ("", "to-", "from-")))
words("rank_alone", f"<ordinal_word> from|to|on the? {_ENDS} / farthest|furthest <toward_the>? {_ENDS}")
words("rank_alone", "<ordinal_word>? " + "|".join(f"{end}{dash}most" for end in ENDS for dash in ("", "-")))
words("toward_the", "to|on the")
words(
    "rank_graded",
    "<ordinal_word>? <superlative> / <ordinal_word>? best|worst|eldest / <ordinal_word>? most|least <adjective>",
)
words("rank_graded", "|".join(f"{nth}-{degree}" for nth in ORDINALS for degree in ("most", "least")) + " <adjective>")
add("rank_graded", "<adjective>", lambda word: (word.partition("-")[0] in ORDINALS and "-" in word) or None)
words("in_the_line", f"of|in|on the {'|'.join(LINES)} / in line")
words("among_them", "of|among them all? / of all <numeral>? / of|among the <numeral> <compound:pl>?")
words(
    "among_them",
    "of|among the <compound:pl> / of <numeral> <compound:pl>? / of|in the group|bunch|lot / of the <numeral> of them",
)
words("ranked", "<rank_alone> / <rank_graded> / middle")
words("ranked_one", "<ranked> one? <in_the_line>? / <ranked> one? <among_them>")


def _description(written: Words) -> Definite | None:
    text = " ".join(word for word in written if word != "one")
    return Definite("the", Nominal(text, words=(text,))) if spot_in(text) else None


# Ann is the second-oldest. The leftmost is red. Bo is the tallest of the three.
add("definite", "the <=ranked_one>", lambda it: _description(it.words) if it.words != ("middle",) else None)


@rule("predicate_part", "<=definite_rank>")
def _is_ranked(phrase: Phrase[bool]) -> PredicateTree | None:
    """ "Ann is the second from the left" is about no left, and "is the second book from the left" neither."""
    written = phrase.words[phrase.words[0] == "the" :]
    it = _description(written)
    return Marked("preferred", Identity(it)) if it and (len(written) > 1 or written == phrase.words) else None


words(
    "definite_rank", f"the <ranked_one> / the <ordinal_word> <noun:sg> from the {_ENDS} / <rank_graded> <among_them>?"
)
words("of_listed", "of|among / out of")


@rule("predicate_part", "the? <=ranked> <noun:sg>? <of_listed> <=named_group>")
def _among_listed(rank: Phrase[bool], _: Nominal | None, __: bool, group: Phrase[Who]) -> PredicateTree | None:
    """ "Ann is the oldest of the three cousins Ann, Bo and Cy"."""
    it = _description((*rank.words, "of", *group.words))
    return Marked("preferred", Marked("preferred", Among(group.tree, Identity(it)))) if it else None


@rule("predicate_part", "another one? of the <short_nominal:pl>")
def _another_of(noun: Nominals) -> Nominal | None:
    """ "Bo is another of the cousins"."""
    return noun._replace(number="sg") if isinstance(noun, Nominal) else None


@rule("definite", "the one <=relatives:sg>")
def _the_one_who(relatives: Phrase[tuple[tuple[ClauseTree, str], ...]]) -> Definite | None:
    """ "The one who plays the flute is tall"."""
    if relatives.words[0] != "who":
        return None
    clauses = tuple(clause for clause, _ in relatives.tree)
    return Definite("the", PERSON._replace(relatives=clauses, words=("one", *relatives.words), implicit=False))


# A place, after a verb

words("spot_words", "<rank_alone> / in|on|at the very? middle|centre|center / at|on one|either|an end")
words("spot_words", f"on|at|to the far|very|extreme? {_ENDS} / on|at the far? left|right end / at one of the ends")
words(
    "spot_words", f"at|on top|bottom / in the? <rank_alone> place|position|spot / the <ordinal_word> from the {_ENDS}"
)
words("spot_words", f"in|on|at the <ordinal_word> <noun:sg> from the {_ENDS} / in|on an end seat")
words(
    "spot_words", "in|on|at the <noun:sg> on the far? left|right / the? <ordinal_word> highest|lowest / highest|lowest"
)


@rule("placed", "<=spot_words> <=in_the_line>?")
def _at_spot(spot: Phrase[bool], line: Phrase[bool] | None) -> Complements | None:
    """ "Ann sits at one end of the row"."""
    text = " ".join((*spot.words, *(line.words if line else ()))).removeprefix("the ")
    if not spot_in(text):
        return None
    return (Complement(text) if " " in text else Complement("adverb", text),)


@rule("placed", "{in|on|at} the <=ranked> <=seat_noun>")
def _in_ranked(preposition: str, rank: Phrase[bool], noun: Phrase[bool]) -> Complements:
    """ "Ann lives in the middle house"."""
    modifiers = (Modifier("adjective", " ".join(rank.words)),)
    seat = Nominal(noun.words[0], modifiers=modifiers, words=rank.words + noun.words)
    return (Complement(preposition, Definite("the", seat)),)


words("how_far", f"somewhere|anywhere / {'|'.join(AT_ONCE)} / the day")
add("how_far", "exactly? <numeral> <noun>", lambda count, _: number_of(count) or None)
for _side in ("left", "right"):
    words("side_word", f"to the? {_side} of / {_side} of", (f"to the {_side} of", ""))
    words("side_word", f"further|farther <toward_the>? {_side} than", (f"to the {_side} of", ""))
    words("side_word", f"on the {_side} of / on|to the {_side} side of", (f"on the {_side} of", ""))
    words("side_word", f"to|on the immediate {_side} of", (f"to the {_side} of", "immediately"))
for _role in ("ahead of", "in front of", "behind", "above", "below", "beneath", "before", "after", "away from"):
    words("known_side", _role, (_role, ""))
words("known_side", "next to", ("next to", ""))
words("known_side", "beside", ("beside", ""))
words("side_word", "opposite to? / diametrically opposite to?", ("opposite", ""))
words("side_word", "across from / across the table from", ("across from", ""))
words("side_word", "adjacent to", ("adjacent to", ""))
words("side_word", "next door to", ("next door to", ""))
for _degree in ("higher", "lower"):
    words("side_word", f"on a {_degree} floor|level|storey|shelf than", (f"on a {_degree} floor than", ""))
    for _wording in (f"in|on|at a {_degree}-numbered <seat_noun>", f"in|on|at a {_degree} numbered <seat_noun>"):
        words("side_word", f"{_wording} than", (f"with a {_degree} number than", ""))
words("side_word", "higher up than", ("higher up than", ""))
words("side_word", "lower down than", ("lower down than", ""))
for _degree, _article in (("earlier", "an"), ("later", "a")):
    for _role in (f"{_degree} in the week than", f"on {_article} {_degree} day than"):
        words("side_word", _role, (_role, ""))
words("side_word", "nearer|closer to? the front than", ("ahead of", ""))
words("side_word", "further|farther back than / nearer|closer to? the back than", ("behind", ""))


def _is_someone(phrase: NounPhrase) -> bool:
    """ "Ann" or "the talk", and not "Monday" or "noon"."""
    nodes = list(subtrees(phrase))
    nouns = [node.head for node in nodes if isinstance(node, Nominal)]
    nouns += [node.words[0] for node in nodes if isinstance(node, Name)]
    return not any(type(node) is Amount for node in nodes) and not any(
        has_trait(word, "noun", Trait.TIME) or word[0].isdigit() for word in nouns
    )


def _beside(far: Phrase[bool] | None, side: tuple[str, str], other: NounPhrase, _: object = None) -> Complements | None:
    role, degree = side
    written = " ".join(far.words) if far else ""
    degree = degree or ("" if written in ("somewhere", "anywhere") else written)
    found = side_of(role, degree)
    if not found or (found.unit and found.unit not in SEATS | {"house", "door", "room"}):
        return None
    if found.unit == "day" and not (written == "the day" and any(type(node) is Name for node in subtrees(other))):
        return None  # that is a matter of dates
    if found.axis == "time" and not _is_someone(other):
        return None
    if found.unit or (degree and found.axis == "time"):  # these are no times, but places
        return (Complement(f"{degree} {role}", other),)
    return (Complement(role, other), *([Complement("adverb", degree)] if degree else []))


# Ann sits to the left of Bo. Ann finished immediately behind Bo. Ann is ahead of Bo in the queue.
add("placed", "<=how_far>? <side_word> <object> <in_the_line>? / <=how_far> <known_side> <object>", _beside)
add("placed", "<=how_far>? <known_side> <object> <in_the_queue>", _beside)


@rule("placed", "<two_word_side> <object>")
def _plainly_beside(role: str, other: NounPhrase) -> Complements | None:
    """ "Ann is in front of Bo" is about no front."""
    is_one = isinstance(other, Name) or (isinstance(other, Definite) and len(other.nominal.words) < 3)
    return (Complement(role, other),) if is_one and _is_someone(other) else None


words("two_word_side", "in front of", "in front of")
words("two_word_side", "ahead of", "ahead of")
words("in_the_queue", "in the queue|line|row|ranking|standings / in line")


@rule("placed", "{immediately|directly}? {to|on} <possessor> {immediate}? {left|right}")
def _on_their_left(
    degree: str | None, preposition: str, owner: NounPhrase, immediate: str | None, side: str
) -> Complements:
    """ "Ann sits on Bo's left"."""
    if degree or immediate:
        return Complement(f"to the {side} of", owner), Complement("adverb", "immediately")
    return (Complement(f"{preposition} the {side} of", owner),)


@rule("placed", "{somewhere|directly|immediately|right}? in? between <=two_ends>")
def _between(degree: str | None, ends: Phrase[bool]) -> Complements:
    """ "Ann sits somewhere between Bo and Cy"."""
    both = Complement("between", Quantified("", Nominal(" ".join(ends.words), words=ends.words)))
    return (both, Complement("adverb", degree)) if degree else (both,)


words("two_ends", _TWO)


def _placed(kind: RelationKind, verb: str, complements: Complements) -> PredicateTree | None:
    is_clear = complements[0].role.endswith(("than", " before", " after"))
    said: PredicateTree = Marked("preferred", Relation(kind, verb, complements))
    # After a verb, the same words may also parse as a predicate of their own: "is held [ahead of yoga]".
    return None if verb and not is_clear and verb not in _PLACING else Marked("preferred", said) if verb else said


add("action*", "<verb*> <placed>", lambda verb, place: _placed("verb", verb, place))
add("predicate_part", "<passive> <placed>", lambda verb, place: _placed("passive", verb, place))


@rule("predicate_part", "<passive> {higher|lower} than <object>")
def _ranked_higher(verb: str, degree: str, other: NounPhrase) -> PredicateTree | None:
    """ "Ajax is ranked higher than Bolton"."""
    return _placed("passive", verb, (Complement(f"{degree} than", other),)) if verb in FINISHES else None


add("any_side", "<placed>")
add("any_side", "<known_side> <object>", lambda side, other: (Complement(side[0], other),))


@rule("action*", "<verb*> <any_side> ,? {and|but|or} {not}? <any_side>")
def _two_places(verb: str, first: Complements, op: str, no: str | None, second: Complements) -> PredicateTree | None:
    """ "Ann finished before Bo but after Cy"."""
    one, other = (_placed("verb", verb, place) for place in (first, second))
    is_ordinary = (
        op != "but" and not no and all(place[0].role.count(" ") < 2 and place[0].value for place in (first, second))
    )
    if not one or not other or (is_ordinary and first[0].role != "adverb" and not first[1:] + second[1:]):
        return None
    return (
        Junction("or", (one, Not(other) if no else other))
        if op == "or"
        else Junction("and", (one, Not(other) if no else other), "both")
    )


@rule("action*", "<verb*> in|up <any_side>")
def _came_in(verb: str, place: Complements) -> PredicateTree | None:
    """ "Ann came in second", "Ann ended up last"."""
    return _placed("verb", verb, place) if verb in ("come", "end") else None


@rule("action*", f"<verb*> the? <=rank_alone> {any_of(('place', 'position'))}")
def _took_place(verb: str, rank: Phrase[bool], noun: str) -> PredicateTree | None:
    """ "Ann took first place"."""
    is_won = verb in ("take", "get", "win", "earn", "claim", "secure", "finish", "come")
    place = Complement(" ".join((*rank.words, noun)))
    return Marked("preferred", Relation("verb", verb, (place,))) if is_won else None


words("utmost", "<ordinal_word>? most|least <noun:pl>? / <ordinal_word>? fewest <noun:pl>")
words("utmost", "<ordinal_word>? fastest|slowest|quickest|highest|lowest|farthest|furthest|longest")


@rule("action*", "<verb*> {the}? <=utmost>")
def _does_most(verb: str, article: str | None, rank: Phrase[bool]) -> PredicateTree | None:
    """ "Ann earns the most", "Ann ran fastest"."""
    is_counted = rank.words[-2:-1] in (("most",), ("least",), ("fewest",))
    is_fit = bool(article) if is_counted else verb in _MEASURED
    written = ("the", *rank.words)
    said = Relation("verb", verb, (Complement("", Amount(written)) if is_counted else Complement(" ".join(written)),))
    return Marked("preferred", Marked("preferred", said)) if is_fit else None


@rule("predicate_part", "<placed>")
def _is_placed(place: Complements) -> PredicateTree | None:
    """ "Ann is at the far left". One word, as in "is last", is an adjective already."""
    return None if place[0].role == "adverb" else _placed("place", "", place)


@rule("inverted", "<be:sg> <one_member> number <numeral>")
def _is_number(tense: str, subject: NounPhrase, number: str) -> ClauseTree | None:
    """ "Is the blue house number 2?" asks about no house number."""
    said = marked(tense, Identity(Name(("number", number))))
    is_clear = number.isdigit() and (isinstance(subject, Name) or bool(getattr(subject, "nominal", PERSON).modifiers))
    return Marked("preferred", Clause(subject, said)) if is_clear else None


# Ann and Bo sit next to each other

words("one_another", "each other / one another")
words("placed_mutually", "side by side / in adjacent seats|chairs|houses", (Complement("next to", _EACH_OTHER),))
words("placed_mutually", "at opposite ends <in_the_line>? / at the two? ends <in_the_line>?", ())


@rule("placed_mutually", "<=how_far>? <side_word> <one_another> / <=how_far>? <known_side> <one_another>")
def _mutual(far: Phrase[bool] | None, side: tuple[str, str], _: bool = True) -> Complements | None:
    place = _beside(far, side, _EACH_OTHER)
    found = side_of(side[0], " ".join(far.words) if far else "")
    return place if found and found.kind != "toward" else None


add("placed_mutually", "<=how_far> apart", lambda far: _mutual(far, ("away from", "")))


@rule("mutually", "<verb:pl> <placed_mutually> / <verb:base> <placed_mutually>")
def _sit_together(verb: str, place: Complements) -> Relation | None:
    return Relation("verb", verb, place) if verb in POSTURES else None


add("were_mutually", "<placed_mutually>", lambda place: Relation("place", "", place))
add("were_mutually", "<passive> <placed_mutually>", lambda verb, place: Relation("passive", verb, place))
add("were_mutually", "<verb:ing> <placed_mutually>", _sit_together)
words("were_mutually", "adjacent", Relation("place", "", (Complement("next to", _EACH_OTHER),)))
add("past_mutually", "<verb:past> <placed_mutually>", _sit_together)


@rule("unit", f"{_TWO} <do:pl> {{not}} <mutually> / {_TWO} <be:pl> {{not}}? <were_mutually>")
def _of_two(first: NounPhrase, second: NounPhrase, tense: str, no: str | None, said: Relation) -> ClauseTree | None:
    """ "Ann and Bo do not sit next to each other". With no complement, they are at opposite ends."""
    if not all(isinstance(one, Name | Definite) for one in (first, second)) or said.word not in {"", *POSTURES}:
        return None
    if not said.complements:
        at_an_end = marked(tense, said._replace(complements=(Complement("at one end"),)))
        ends: ClauseTree = Junction("and", (Clause(first, at_an_end), Clause(second, at_an_end)), "both")
        return Marked("preferred", Not(ends) if no else ends)
    whole = after_auxiliary(tense, no, replaced(said, {_EACH_OTHER: second}))
    return whole and Marked("preferred", Clause(first, whole))


add("unit", f"{_TWO} <mutually>", lambda first, second, said: _of_two(first, second, "", None, said))
add("unit", f"{_TWO} <past_mutually>", lambda first, second, said: _of_two(first, second, "past", None, said))
add(
    "inverted",
    f"<do:pl> {_TWO} <mutually> / <be:pl> {_TWO} <were_mutually>",
    lambda tense, first, second, said: _of_two(first, second, tense, None, said),
)
