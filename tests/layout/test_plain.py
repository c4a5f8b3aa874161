"""The shortcut for plain sentences finds what the whole layout does."""

import inspect
import random
import re
import string
from re import _constants as ops
from re import _parser

import pytest

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.layout import (
    bare_rules,
    frames,
    leads,
    lines,
    markers,
    notices,
    parts,
    plain,
    plain_words,
    reasons,
    remarks,
    roles,
    staging,
    talk,
)
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options

ENDS = "[,.?]"
OPENINGS = [
    *(
        pattern(wordings, markers._END)
        for wordings in (
            *(markers._CONCLUDING, markers._LEADING, markers._FILLING),
            *(markers._VOUCHING, markers._AFTER_MARKER, markers._OPINING, markers._GIVING_REASON),
        )
    ),
    *(pattern(one, "$") for one in (markers._ASKING_IF_VALID, markers._ASKING_WHAT_FOLLOWS, notices._NOTICES)),
    pattern(talk._NUMBERED),
    pattern(remarks.ADDRESS, ENDS),
    pattern(rf"(?:{remarks._GREETING}|{remarks._CLOSED})(?:,? (?:{remarks.ADDRESS}))?", "$"),
    pattern(
        rf"(?:{remarks._INTERJECTION}|{remarks._GREETING}|{remarks.SIGNING_OFF}|yeah|yep|sure|nah|nope|oops)", ",? "
    ),
    pattern(remarks._OPEN, ENDS),
    pattern(remarks._ASKING, r"\?"),
    pattern(staging._STAGING),
    pattern(leads._COMMENTING, ","),
    pattern(talk._STARTING, r",?\s"),
    pattern("in those days|back then|at th(?:e|at) time|and|or|xor|iff|implies|indeed|overall|(?:al)?together", ",? "),
    *(pattern(idiom, ",? ") for idiom in frames._IDIOMS if idiom.startswith("if ")),
    pattern("|".join(frames._FIXED["T"].split()), ","),
    pattern("(?:whichever|whatever|any|either) way", " "),
    *(pattern(parts._WHY.pattern.removeprefix("(?i)"), "$"), lines._MARK, markers._PER, reasons._FRONTED_REASON),
]
ANYWHERE = [
    pattern(remarks._TRAILING),
    reasons._THEREFORE,
    reasons._INFERRING_ASIDE,
    reasons._TRAILING_REASON,
    reasons._BARE_SO,
    parts._TAG,
    talk._JOKING,
]

ANY, END = "*", "."


def characters(op, argument):
    """Those of plain text that one step of a pattern matches. `ANY` stands for any letter, and "0" for a digit."""
    if op is ops.LITERAL:
        one = chr(argument).lower()
        return {END} if one in ".?" else {one} & {*string.ascii_lowercase, *string.digits, *"'-, "}
    if op is ops.RANGE:
        return {"0" if chr(argument[0]).isdigit() else ANY} if argument[0] < 128 else set()
    if op is ops.CATEGORY:
        known = {ops.CATEGORY_SPACE: " ", ops.CATEGORY_DIGIT: "0", ops.CATEGORY_WORD: ANY, ops.CATEGORY_NOT_WORD: " ,."}
        return set(known.get(argument, "*,"))
    if op is ops.IN and argument[0][0] is not ops.NEGATE:
        return set().union(*(characters(*one) for one in argument))
    return {ANY, " ", ","}


def after(place, character):
    """A place is a clause's first word, how many words it has, and the word being read. None if it is not plain."""
    first, count, word = place
    if word == END or (not word and character in (" ", ",", "-", END)):
        return place if word == END and character in (END, " ") else None
    if word == ",":
        return ("", 0, "") if character == " " else None
    if character not in (" ", ",", "-", END):
        return first, count, ANY if ANY in (character, word) else word + character
    if not count and word == "then" and first == "" and character == " ":
        return None, 0, ""
    if count:
        is_sign = word in plain_words._SIGNS or word in plain_words._AFTER.get(first, ())
        is_sign |= count == 1 and f"{first} {word} " in plain_words._SHOWING
    else:
        is_sign = word not in plain_words._AFTER and (word in plain_words._SIGNS or word in plain_words._OPENERS)
    if is_sign or plain_words._DRAWN_OUT.search(word) or (not count and (word[0] == "0" or character == END)):
        return None
    first = first if count else word
    if character != ",":
        return first, min(count + 1, 2), END if character == END else ""
    may_pause = (
        (first in plain._CONDITIONS or first in (ANY, "all"))
        if count
        else word not in NEVER_CONTENT and not word.endswith("ly")
    )
    return (first, 2, ",") if may_pause else None


def walk(steps, places):
    """From places, each with words that lead to it, to those that the steps can reach. Only lookahead is heeded."""
    for op, argument in steps:
        if not places:
            break
        if op is ops.BRANCH:
            places = {place: way for branch in argument[1] for place, way in walk(branch, places).items()}
        elif op is ops.SUBPATTERN:
            places = walk(argument[3], places)
        elif op in (ops.MAX_REPEAT, ops.MIN_REPEAT, ops.POSSESSIVE_REPEAT):
            least, most, body = argument
            for _ in range(least):
                places = walk(body, places)
            new = places
            for _ in range(min(most - least, 4)):
                new = {place: way for place, way in walk(body, new).items() if place not in places}
                places = places | new
        elif op is ops.ASSERT and argument[0] == 1:
            places = {place: way for place, way in places.items() if walk(argument[1], {place: way})}
        elif op is ops.AT and argument is ops.AT_END:
            places = {ended: way for place, way in places.items() if (ended := after(place, END))}
        elif op is ops.AT and argument is ops.AT_BOUNDARY:
            places = {place: way for place, way in places.items() if place[2] in ("", ",", END) or after(place, " ")}
        elif op in (ops.LITERAL, ops.NOT_LITERAL, ops.ANY, ops.IN):
            moves = (
                (after(place, one), way + one) for one in characters(op, argument) for place, way in places.items()
            )
            places = {place: way for place, way in moves if place}
    return places


def plain_matches(regex, place):
    return sorted(walk(_parser.parse(regex.pattern, regex.flags), {place: ""}).values())


@pytest.mark.parametrize("at", range(len(OPENINGS)))
def test_no_plain_clause_opens_with_a_wording(at):
    # "Nice" alone is a remark, but not in a text that has the word again.
    assert set(plain_matches(OPENINGS[at], (None, 0, ""))) <= {"nice,"}


@pytest.mark.parametrize("at", range(len(ANYWHERE)))
def test_no_plain_clause_holds_a_joint_or_ends_in_talk(at):
    assert not plain_matches(ANYWHERE[at], (ANY, 2, ANY))


PLAIN = [
    "If the tide is out, the path is dry. The path is not dry. So the tide is not out.",
    "All men are mortal. Socrates is a man. Therefore, Socrates is mortal.",
    "Every dog that barks is loud.\nRex isn't loud.\n\nIs Rex loud?\n",
    "When it rains, I stay home. It is not true that I stay home. Hence if Bo is 18, then it snows.",
    "Bob is red. Red, cold things are round. All nice, red things are big. Nice people are kind. So Bob is big.",
    "Dr. Brontë’s cat isn’t very ill. Émile has a cat and it is tall. It follows that Émile has seen Mrs. Lee.",
    "Only members vote. Either Ann's cat is well-fed or it is ill. Some birds cannot fly. Thus no cat flies.",
]


@pytest.fixture(autouse=True)
def without_the_shortcut(monkeypatch):
    """The whole layout has it too, for the plain sentences of other texts."""
    monkeypatch.setattr(bare_rules, "is_plain_sentence", lambda _: False)
    monkeypatch.setattr(bare_rules, "_is_plain", bare_rules._is_plain.__wrapped__)


def assert_agreement(source):
    text = Span.whole(source)
    if argument := plain.plain_argument(text):
        assert argument == roles.argument_in(text, Options()), source
    if premises := plain.plain_premises([text]):
        assert premises == roles.premises_in([text], Options()), source
    if conclusion := plain.plain_conclusion(text):
        assert conclusion == roles.conclusion_in(text, Options(), ()), source
    return bool(argument or premises)


@pytest.mark.parametrize("text", PLAIN)
def test_everyday_arguments_are_plain(text):
    assert plain.plain_argument(Span.whole(text))
    assert_agreement(text)


def test_plain_texts_with_words_of_the_layout_are_cut_alike():
    sources = (inspect.getsource(module) for module in (frames, leads, markers, reasons, remarks, talk))
    words = sorted(set(re.findall(r"\b[a-z]{2,}\b", " ".join(sources))))
    chance, agreed = random.Random(0), 0
    for _ in range(600):
        pieces = re.split(r"(\w+)", chance.choice(PLAIN))
        for at in chance.sample(range(1, len(pieces), 2), 2):
            pieces[at] = chance.choice(words).title() if pieces[at].istitle() else chance.choice(words)
        agreed += assert_agreement("".join(pieces))
    assert agreed > 200


def test_a_short_answer_after_the_conclusion_is_no_plain_sentence():
    assert plain.is_plain_sentence("He does sing.")
    assert not plain.is_plain_sentence("He does.")
