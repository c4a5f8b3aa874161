"""What is assumed once the whole text is read."""

from collections.abc import Iterator

from tollens.logic.problem import Addition
from tollens.readers.english.text import Text
from tollens.readers.english.whole import speech


def additions(text: Text) -> Iterator[Addition]:
    return speech.additions(text.discourse)
