"""`<!-- means: ... -->` and `<!-- skip -->`, with which a document says how a statement is to be read."""

from tollens.readers.annotations.comments import has_skip, is_annotated, is_meant, original

__all__ = ["has_skip", "is_annotated", "is_meant", "original"]
