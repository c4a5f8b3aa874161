"""Sentences that list a group, or say how it is set out: in a row, in a race, around a table."""

from __future__ import annotations

from functools import reduce
from typing import Final

from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.layouts import Piece, joined
from tollens.readers.english.grammar.members import listing
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon.function_words import PREPOSITIONS, word_set
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.ranks.places import FINISHES, POSTURES, SEATS, TURNS, number_of
from tollens.readers.english.ranks.tree import SHAPES, Layout, Remark, Roster, Shape, Who, merged, verb_of
from tollens.readers.english.tree import (
    ClauseTree,
    Complement,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    markers,
    subtrees,
)

_PLAIN: Final = word_set("past progressive perfect preferred")
_COMPETING: Final = word_set("race compete run enter take participate play swim finish rank ride sail")
_ORDERING: Final = word_set(
    """order alphabetical alphabetically alternately alternate respectively sort reverse ascending descending increasing
    decreasing by first last left right front back top bottom middle end other others among"""
)

# What is said of a group

add("bare_verb", "<verb:sg|pl>", lambda verb: Relation("verb", verb))
add("bare_verb", "<verb:past>", lambda verb: Marked("past", Relation("verb", verb)))
add("bare_verb", "<be> all|each? <passive>", lambda tense, verb: marked(tense, Relation("passive", verb)))
add(
    "bare_verb",
    "<be> all|each? <verb:ing>",
    lambda tense, verb: marked(tense, Marked("progressive", Relation("verb", verb))),
)
words("bare_verb", "take|takes place", Relation("place", ""))
words("bare_verb", "took place", Marked("past", Relation("place", "")))
add("bare_verb", "<be> all|each?", lambda tense: marked(tense, Relation("place", "")))


@rule("set_out", "<bare_verb> up? ,? <=layout_pieces>")
def _set_out(verb: PredicateTree, pieces: Phrase[Piece]) -> Roster | None:
    """ "Sit in a row", "are ranked from first to fifth with no ties"."""
    (layout, place), word = pieces.tree, verb_of(verb)
    if word and word not in POSTURES | FINISHES | TURNS | _COMPETING and layout.shape != "sequence":
        return None
    if word in ("line", "queue", "stack", "rank", "race"):
        layout = merged(layout, Layout(SHAPES.get(word, "ranking"))) or layout
    if not layout.shape and not layout.size:
        return None
    if place and layout == Layout("ranking") and pieces.words[-1] != "race":
        return None  # there may be others in a marathon
    said = attach(verb, place) if place else verb if word else None
    is_whole = len(pieces.words) == 3 and place is not None and pieces.words[1] == "a"
    if pieces.words[1:2] == ("the",) and len(pieces.words) == 3:
        return None  # an ordinary place
    return Roster(Who(), said, layout, is_whole=is_whole)


@rule("set_out", "<bare_verb> <number_range> <later_pieces>?")
def _ranked_from_one(verb: PredicateTree, numbers: Layout, later: Piece | None) -> Roster | None:
    """ "Are ranked 1 to 4"."""
    layout = merged(numbers._replace(shape="ranking"), later[0] if later else Layout())
    return Roster(Who(), verb, layout) if layout and verb_of(verb) == "rank" and numbers.first == 1 else None


@rule("set_out", "<bare_verb> in|on them ,? <as_usual>")
def _one_in_each(verb: PredicateTree, _: bool) -> Roster | None:
    """ "Live in them, one per house", after a row of houses."""
    return Roster(Who(), verb, Layout(has_no_ties=True)) if verb_of(verb) in POSTURES else None


@rule("said_of_group", "<=verb_phrase:pl> <later_pieces>?")
def _said(said: Phrase[PredicateTree], later: Piece | None) -> Roster | None:
    """ "Ran a race, with no ties"."""
    is_cut = said.words[-1] in PREPOSITIONS or "ties" in said.words  # those words are a later piece
    is_shared_out = later is not None and any(isinstance(node, Junction) for node in subtrees(said.tree))
    if is_cut or is_shared_out or isinstance(said.tree, Junction) or not _PLAIN.issuperset(markers(said.tree)):
        return None
    verb, nouns = verb_of(said.tree), [node.head for node in subtrees(said.tree) if type(node) is Nominal]
    shape: Shape = next((SHAPES[noun] for noun in nouns if noun in SHAPES), "")
    is_race = verb in ("race", "compete") or (shape == "ranking" and (not verb or verb in _COMPETING))
    is_row = shape != "ranking" and (not verb or verb in POSTURES)
    layout = merged(Layout("ranking" if is_race else shape if is_row else ""), later[0] if later else Layout())
    is_plain = len(said.words) < 8 and len(nouns) < 3 and _ORDERING.isdisjoint(said.words)
    is_plain = is_plain and not any(number_of(word) or word[0].isdigit() for word in said.words)
    if layout is None:
        return None
    return Roster(Who(), said.tree, layout if layout != Layout() else None, is_plain=is_plain, is_whole=not later)


add("later_pieces", ",? and? <layout_pieces>", lambda piece: piece if piece[1] is None else None)


def preferred(tree: ClauseTree, times: int = 1) -> ClauseTree:
    return reduce(lambda inner, _: Marked("preferred", inner), range(times), tree)


def _roster(who: Who, rest: Roster, times: int = 1) -> ClauseTree:
    return preferred(rest._replace(who=who, is_whole=rest.is_whole and not who.size), times)


# Ann, Bo and Cy sit in a row. Five people stand in a queue. They sit around a circular table.
add("staging", "<group_subject> <set_out> / <old_group> <set_out>", lambda who, rest: _roster(who, rest, 4))
add("staging", "<so_many> <set_out>", lambda who, rest: _roster(who, rest, 4) if rest.layout.shape else None)
# Five teams are ranked from first to fifth: the Owls, ...
add(
    "staging",
    "<so_many> <set_out> :|— <all_members> <later_pieces>?",
    lambda who, rest, members, later: _with(later, listing(who, members), rest, 4),
)
# Four runners raced: Ann, Bo, Cy and Di.
add(
    "staging",
    "<so_many> <said_of_group> :|— <all_members> <later_pieces>?",
    lambda who, rest, members, later: _with(later, listing(who, members), rest),
)


def _with(later: Piece | None, who: Who, rest: Roster, times: int = 1) -> ClauseTree | None:
    layout = merged(rest.layout or Layout(), later[0]) if later else rest.layout
    return _roster(who, rest._replace(layout=layout, is_complete=True), times) if layout or not later else None


@rule("staging", "<group_subject> <said_of_group>")
def _group_does(who: Who, rest: Roster) -> ClauseTree | None:
    """ "Three friends, Ann, Bo and Cy, took a test", "Ann, Bo and Cy ran a race"."""
    shape, nouns = rest.layout and rest.layout.shape, {getattr(one, "head", "") for one in subtrees(rest.said or ())}
    # Three who ran a marathon are hardly all who did.
    is_all = shape and len(who.members) > 2 and (shape != "ranking" or "race" in (*nouns, verb_of(rest.said)))
    return _roster(who, rest) if who.size or is_all else None


@rule("staging", "the? <so_many> <settings> <be:pl> <layout_pieces>")
def _numbered_in(who: Who, where: Piece, tense: str, numbering: Piece) -> ClauseTree | None:
    """ "Five chairs in a row are numbered 1 to 5"."""
    piece = joined(where, numbering)
    return piece and _there_are(None, tense, who, piece, None)


@rule("staging", "<so_many> <said_of_group>")
def _so_many_race(who: Who, rest: Roster) -> ClauseTree | None:
    """ "Five runners took part in a race"."""
    return _roster(who, rest, 3) if rest.layout and rest.layout.shape == "ranking" and rest.is_plain else None


@rule("group_setting", "{in|on|at|along|inside} a|an|the <short_nominal:sg>")
def _setting(preposition: str, noun: Nominals) -> Piece | None:
    """ "On a branch"."""
    if not isinstance(noun, Nominal):
        return None
    is_round = noun.head == "table" and any(one.text in ("round", "circular") for one in noun.modifiers)
    return Layout("ring" if is_round else SHAPES.get(noun.head, "")), Complement(preposition, Definite("the", noun))


add("settings", "<group_setting>")
add("settings", "<group_setting>? ,? <layout_pieces>", lambda first, rest: joined(first, rest) if first else rest)


def _owned_by(owner: Pronoun, noun: Nominals) -> Definite | None:
    return Definite("the", noun._replace(complements=(Complement("'s", owner),))) if isinstance(noun, Nominal) else None


def _there_are(
    before: Piece | None, tense: str, who: Who, after: Piece | None, members: tuple[NounPhrase, ...] | None
) -> ClauseTree | None:
    piece = joined(before or (Layout(), None), after or (Layout(), None))
    if piece is None or not (members or piece[0].shape):
        return None
    said = marked(tense, Relation("place", "", (piece[1],))) if piece[1] else None
    layout = piece[0] if piece[0] != Layout() else None
    is_described = bool(piece[1] and isinstance(piece[1].value, Definite))
    return preferred(Roster(listing(who, members or ()), said, layout, is_complete=True), 2 + is_described)


# On a branch, there are three birds: an owl, a hawk and a crow. There are five houses in a row.
add("staging", "<opening_setting>? there <be:pl> <so_many> <settings>? <the_list>?", _there_are)
add("list_owner", "<one_member>")
add("list_owner", "{we|i}", Pronoun)
add("list_owner", "{our|my} <short_nominal:sg>", lambda who, it: _owned_by(Pronoun(who), it))
add("opening_setting", "<group_setting> ,?")
add("the_list", "<namely> <all_members>", lambda _, members: members)
add("the_list", ":|— <such_ones>")
add("the_list", "( <all_members> )")


@rule("staging", "<opening_setting>? there <be:pl> <so_many> <the_list> ,? <settings>")
def _there_are_in(
    before: Piece | None, tense: str, who: Who, members: tuple[NounPhrase, ...], after: Piece
) -> ClauseTree | None:
    """ "There are three boxes, A, B and C, in a row"."""
    return _there_are(before, tense, who, after, members)


@rule("staging", "<opening_setting>? <list_owner> <bare_verb> <so_many> <settings>? <the_list>")
def _has_so_many(
    before: Piece | None,
    owner: NounPhrase,
    verb: PredicateTree,
    who: Who,
    after: Piece | None,
    members: tuple[NounPhrase, ...],
) -> ClauseTree | None:
    """ "A fruit stand sells three fruits: apples, pears and figs"."""
    it = core(verb)
    if not isinstance(it, Relation) or it.kind != "verb" or isinstance(owner, Quantified):
        return None
    own = Layout(SHAPES.get(owner.nominal.head, "") if isinstance(owner, Definite) else "")
    piece = joined(before or (own, None), after or (Layout(), None))
    said = piece and (attach(verb, piece[1]) if piece[1] else verb)
    layout = piece[0] if piece and piece[0] != Layout() else None
    return preferred(Roster(listing(who, members), said, layout, owner, is_complete=True), 2) if said else None


@rule("staging", "<all_members> <be:pl> the only? <so_many> <settings>?")
def _are_the(members: tuple[NounPhrase, ...], tense: str, who: Who, after: Piece | None) -> ClauseTree | None:
    """ "Ann, Bo and Cy are the three runners in a race"."""
    return _there_are(None, tense, who, after, members)


@rule("staging", "<all_members> <be:pl> the only <short_nominal:pl> <settings>?")
def _are_the_only(
    members: tuple[NounPhrase, ...], tense: str, noun: Nominals, after: Piece | None
) -> ClauseTree | None:
    """ "Ann, Bo and Cy are the only people in a queue"."""
    if not isinstance(noun, Nominal) or not (len(members) > 2 or (after and after[0].shape)):
        return None
    return _there_are(None, tense, Who((), len(members), noun), after, members)


@rule("staging", "the <so_many> <settings>? <be:pl> :? <all_members>")
def _the_three_are(who: Who, after: Piece | None, tense: str, members: tuple[NounPhrase, ...]) -> ClauseTree | None:
    """ "The three finalists are Ann, Bo and Cy"."""
    is_listed = all(
        isinstance(one, Name) or (isinstance(one, Definite) and one.nominal.number == "sg") for one in members
    )
    return _there_are(None, tense, who, after, members) if is_listed else None


@rule("staging", "<all_members> <be:pl> <short_nominal:pl>")
def _are_sisters(members: tuple[NounPhrase, ...], tense: str, noun: Nominals) -> ClauseTree | None:
    """ "Ann, Bo and Cy are sisters", of whom one may then be the oldest."""
    is_listed = len(members) > 2 and all(isinstance(one, Name) for one in members)
    if not is_listed or not isinstance(noun, Nominal) or noun.modifiers or not is_for_people(noun.head):
        return None
    return preferred(Roster(Who(members), marked(tense, noun), is_whole=True, is_in_passing=True))


@rule("staging", "<all_members> <be:pl> <numeral> different|distinct|separate? <noun:pl>")
def _are_three(members: tuple[NounPhrase, ...], tense: str, size: str, noun: Nominal) -> ClauseTree | None:
    """ "Ann, Bo and Cy are three different people"."""
    who = Who(members, len(members), noun._replace(words=(noun.head,)))
    return preferred(Roster(who, is_in_passing=True), 2) if number_of(size) == len(members) else None


@rule("sentence", "<of_listed> <named_group> , <clause>")
def _of_these(_: bool, who: Who, said: ClauseTree) -> ClauseTree | None:
    """ "Of Ann, Bo and Cy, Ann is the oldest"."""
    is_ranked = any(type(node) is Definite and " ".join(node.nominal.words).endswith("st") for node in subtrees(said))
    return preferred(Junction("and", (Roster(who), said), "both")) if is_ranked else None


def _two_parts(first: ClauseTree, second: ClauseTree) -> ClauseTree:
    return Junction("and", (first, second), "both")


@rule("sentence", "<staging> , and <clause>")
def _and_then(first: ClauseTree, second: ClauseTree) -> ClauseTree:
    """ "They sit in a row, and Ann is first". It yields to a parse in which all the words set the scene."""
    return _two_parts(first.body if isinstance(first, Marked) else first, second)


# Three houses stand in a row: one is red, one is green and one is blue.
add("sentence", "<staging> <staging_joiner> <staging>", lambda first, _, second: _two_parts(first, second))

add("sentence", "<staging>")
add("sentence", "<simple_clause> , and <said_to_differ>", _two_parts)
add("sentence", "<of_listed> <named_group> , <staging>", lambda _, who, said: _two_parts(Roster(who), said))
words("staging_joiner", ":|— / ,? and")

# Remarks

add("staging", "<=no_tie_phrase>", lambda said: preferred(Remark(said.words, Layout(has_no_ties=True)), 4))
add("staging", "<=said_as_usual>", lambda said: preferred(Remark(said.words, Layout()), 2))
words("said_as_usual", "<nobody_else> is|was in the queue|line|row|race / <nobody_else> raced|competed")
words("said_as_usual", "they all? face the centre|center / everyone|each faces the centre|center")
add(
    "numbering",
    "the <seat_noun_pl> are|were <layout_pieces>",
    lambda _, piece: piece[0] if piece[0].start or piece[0].first is not None else None,
)
words("seat_noun_pl", "|".join(f"{noun}s" for noun in SEATS | {"house", "room", "office", "desk"}))


@rule("numbering", "a|the <shape_noun> has|had <some_places> <later_pieces>")
@rule("numbering", "a|the {building|tower|block|hotel} has|had <some_places> <later_pieces>")
def _has_places(noun: str, places: Layout, later: Piece) -> Layout | None:
    """ "A row has five seats, numbered 1 to 5"."""
    layout = merged(places, later[0])
    is_of_places = places.noun in SEATS and (noun in SHAPES or places.shape == "floors")
    return merged(layout, Layout(SHAPES.get(noun, ""))) if layout and is_of_places else None


@rule("numbering", "<noun:pl> <number_range> are|were|stand|lie <layout_pieces>")
def _numbered_are(noun: Nominal, numbers: Layout, where: Piece) -> Layout | None:
    """ "Seats 1 to 5 are in a row"."""
    return merged(numbers._replace(noun=noun.head), where[0]) if where[0].shape else None


@rule("numbering", "the <seat_noun_pl> <layout_pieces> are|were <layout_pieces>")
def _in_a_row_are(_: bool, where: Piece, numbers: Piece) -> Layout | None:
    """ "The seats in a row are numbered 1 to 6"."""
    return merged(where[0], numbers[0]) if numbers[0].first is not None else None


@rule("sentence", "<=layout_pieces> , <clause>")
def _in_a_row_of(where: Phrase[Piece], said: ClauseTree) -> ClauseTree | None:
    """ "In a row of five seats, Ann sits in the middle"."""
    layout = where.tree[0]
    return _two_parts(preferred(Remark(where.words, layout), 2), said) if layout.shape and layout.size else None


add("staging", "<=numbering>", lambda said: preferred(Remark(said.words, said.tree), 5))
words(
    "preamble",
    "the following paragraph|paragraphs each? describe|describes a set of <so_many> arranged in a fixed order"
    " / the statements are logically consistent within each paragraph",
)
add("staging", "<=preamble>", lambda said: preferred(Remark(said.words), 2))
