"""Words that a user declares, one on each line: `wug is a noun, plural wuggen` or `sofa means the same as couch`."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.typography import joined_up, straighten

_WORD: Final = r"[\w-]+"
_PART_OF_SPEECH: Final = regex(
    rf'"?(?P<word>{_WORD})"? is an? (?P<pos>noun|verb|adjective|adverb)(?:,? plural "?(?P<plural>{_WORD})"?)?', re.I
)
_SYNONYM: Final = regex(r'"?(\w[\w -]*?)"? means the same as "?(\w[\w -]*?)"?', re.I)


class Declared(NamedTuple):
    word: str
    pos: str
    plural: str = ""


class Vocabulary(NamedTuple):
    words: tuple[Declared, ...] = ()
    synonyms: tuple[tuple[str, str], ...] = ()


def parse_vocabulary(text: str) -> Vocabulary:
    words, synonyms = [], []
    for line in re.finditer(r"^[^#\n]+", straighten(text), re.MULTILINE):
        entry = " ".join(joined_up(line[0]).split()).removesuffix(".")
        span = Span(text, *line.span(), "vocabulary").stripped()
        if match := _SYNONYM.fullmatch(entry):
            synonyms.append((match[1].lower(), match[2].lower()))
            declared = synonyms[-1]
        elif (match := _PART_OF_SPEECH.fullmatch(entry)) and (match["pos"].lower() == "noun" or not match["plural"]):
            words.append(Declared(*(part.lower() for part in match.groups(""))))
            declared = (words[-1].word, words[-1].plural)
        elif entry:
            advice = 'Write "wug is a noun, plural wuggen", "glorp is a verb" or "sofa means the same as couch".'
            raise Refusal(Reason.MALFORMED, f"Line {span.line} of the vocabulary is not a declaration.", span, advice)
        else:
            continue
        if reserved := NEVER_CONTENT.intersection(declared):
            message = f'Line {span.line} of the vocabulary declares "{min(reserved)}", which is part of the grammar.'
            raise Refusal(Reason.MALFORMED, message, span, "Declare only nouns, verbs, adjectives and adverbs.")
    return Vocabulary(tuple(words), tuple(synonyms))
