"""What is assumed once the whole text is read."""

from collections.abc import Iterator

from tollens.logic.problem import Addition
from tollens.readers.english.text import Text


def additions(text: Text) -> Iterator[Addition]:
    """`text.discourse` is a copy, to which symbols may be added."""
    yield from ()
