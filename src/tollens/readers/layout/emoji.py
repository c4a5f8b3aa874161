"""Pictures that only decorate. Those that may wink, doubt or deny are none of them."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.clauses import is_mostly

_VARIANT: Final = r"[\ufe0f\U0001f3fb-\U0001f3ff]*(?:\u200d[♀♂]\ufe0f?)?"
_CODES: Final = (
    r"tada|smile|smiley|slightly_smiling_face|grin|joy|sob|cry|sweat_smile|thumbsup|\+1|pray|clap|wave|muscle|fire|rocket"
    r"|heart|eyes|shrug|facepalm|ok_hand|raised_hands|white_check_mark|sparkles|100|grimacing|sweat|weary|scream|disappointed|confused|blush"
)
"""As chat programs write them."""
EMOJI: Final = (
    r"(?:[😀-😆😕🙁☹😟😣😖😰😥😓🥺😊🙂😌😍😎😢😭😩😫😤😔😞😬😱😡😠💀👀😅😳😮😴🥰🤩🤗🤓😂🤣🥳🥲☺👍👋🙏🙌👏💪🎉🎊✨❤💕💖💙💚💯🔥🚀✅✔👌🤷🤦∎□]"
    rf"{_VARIANT}|(?<!\S)(?::-?[()D]|<3|:(?:{_CODES}):)(?!\S))"
)
"""Those that show a feeling, and so stand for no word."""
_THINGS: Final = (
    r"(?:[\U0001f300-\U0001f3ac\U0001f3ae-\U0001f3f0\U0001f400-\U0001f43f\U0001f4b0-\U0001f4fc\U0001f680-\U0001f6a4"
    rf"\U0001f950-\U0001f96f\U0001f980-\U0001f9ae🤖☀☔☕⚽⭐✈❄👉💡🔍🔑🔹🔸🧠]{_VARIANT})+"
)
"""Weather, plants, food, games, buildings, animals, stationery and vehicles."""
_BEFORE_SENTENCE: Final = regex(rf"{_THINGS}\s*(?=[A-Z]|$)")
_FACES: Final = regex(
    r"(?:\s*[\U0001f600-\U0001f644\U0001f910-\U0001f917\U0001f920-\U0001f92f🧐]|\s:\w+_face:|\s:thinking:)+$"
)
_AFTER_NOUN: Final = regex(rf"\b(?:an?|the|my|your|our|his|her|their) ([a-z]+)(\s*{_THINGS}[.!]*)$")


def without_pictures(statement: Span) -> Span | None:
    """A picture of a thing may stand for a word, as in "Bo eats 🍕", unless the words are whole without it."""
    if statement.text.isascii():
        return None
    if opening := _BEFORE_SENTENCE.match(statement.source, statement.start, statement.end):
        return statement.at(opening.end(), statement.end)
    closing = _AFTER_NOUN.search(statement.source, max(statement.start, statement.end - 60), statement.end)
    return statement.at(statement.start, closing.start(2)) if closing and is_mostly(closing[1], "noun") else None


def before_any_face(conclusion: Span) -> Span | None:
    """Doubt about a conclusion changes nothing, since it is there to be checked."""
    faces = _FACES.search(conclusion.source, max(conclusion.start, conclusion.end - 40), conclusion.end)
    return conclusion.at(conclusion.start, faces.start()) if faces and faces.start() > conclusion.start else None


def is_only_pictures(text: str) -> bool:
    return bool(_BEFORE_SENTENCE.fullmatch(text))
