"""From what the user wrote to statements and their roles: Markdown, lists, headings, sentences, markers."""

from tollens.readers.layout.statements import governs, is_heading

__all__ = ["governs", "is_heading"]
