"""What stops an `unknown`."""

from collections.abc import Iterator

from tollens.readers.english.links.link import Doubt, Link
from tollens.readers.english.links.scene import Scene


def links(scene: Scene) -> Iterator[Link]:
    yield from ()


def doubts(scene: Scene) -> Iterator[Doubt]:
    yield from ()
