"""What is assumed once the whole text is read."""

from tollens.readers.english.whole.ranks import additions

__all__ = ["additions"]
