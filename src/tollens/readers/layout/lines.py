"""The layout of a text: list marks, labels, headings, and which line breaks end a statement."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.markers import starts_with_conclusion_marker

_LABEL: Final = (
    r"(?i:(?:(?:first|second|third|fourth|fifth|major|minor) )?"
    r"(?:premise|premiss|rule|fact|assumption|statement|step|given|axiom|context|observation)s?"
    r"(?: ?#?\d+| [a-z](?=:)| one| two| three)?)"
)
_SPACED_LABEL: Final = _LABEL.replace(" ", "[ ]").replace("#", "[#]")
_MARK: Final = re.compile(
    rf"""\s*(?:[-*+>–—](?=\s)|[•‣◦·▪●]|\d{{1,4}}(?:\.\d+)*[.):](?=\s)|\((?:\d{{1,4}}|[PRFA]\d+)\)|\[\d{{1,4}}\]
    |\(?(?:[a-h]|[ivx]{{1,4}})\)(?=\s+\w\w)|\*{{0,2}}(?:{_SPACED_LABEL}|[PRFAS]\d+):\*{{0,2}}
    |{_SPACED_LABEL}(?<=\d)(?:[.)]|[ ][-–—])(?=\s))\s*""",
    re.VERBOSE,
)
_INLINE_MARK: Final = re.compile(
    rf"(?<=[.?!;:])\s+(?=(?:\d{{1,3}}[.)]|\(\d{{1,3}}\)|[-*•]|{_LABEL}:|[PRFAS]\d+:)\s+[^\W\d_])"
)
_LETTERED: Final = re.compile(r"\s*([A-Za-z]|P\d+)\.[ \t]+(?=\S)")
_RULE: Final = re.compile(r"[-_─—=*]{3,}")
_HEADS: Final = word_set(
    """premise premises fact facts rule rules policy policies assumption assumptions argument context given givens
    statements background problem information base clues constraints notes findings summary setup situation
    evidence eligibility check requirements guidelines regulations
    terms handbook axioms knowledge puzzle exercise example syllogism theory following scenario"""
)
_SAFE_IN_HEADING: Final = word_set("the and for of our a an this these is are here some")
_DOUBTFUL_IN_HEADING: Final = word_set("wrong incorrect untrue old obsolete outdated optional bad unverified ignore")
_DANGLING: Final = PREPOSITIONS - word_set("on off up down in over") | word_set(
    "a an the every each all no is are was were not and or nor but if then that who which unless either neither than"
)


class _Line(NamedTuple):
    body: Span
    """Without its list mark."""
    is_item: bool
    after_gap: bool


def passages(span: Span) -> Iterator[Span]:
    """The stretches of a text that hold whole sentences."""
    lines = list(_lines(span))
    is_prose = len(lines) > 1 and any(re.search(r"\w\w[.?!] +\w", line.body.text) for line in lines)
    passage: Span | None = None
    in_list = False  # the items after "... the following:" complete that sentence
    for number, line in enumerate(lines):
        text = line.body.text
        if passage and (line.is_item if in_list else _continues(passage, line, is_prose)):
            passage = passage.at(passage.start, line.body.end)
            in_list = in_list or _opens_list(text)
            continue
        if passage:
            yield passage
        is_last_rule = number == len(lines) - 2 and number > 0
        is_layout = not is_last_rule if _RULE.fullmatch(text) else _is_heading(text, number == 0, len(lines) > 1)
        passage = None if is_layout else _without_heading(line.body)
        in_list = passage is not None and _opens_list(text)
    if passage:
        yield passage


def is_rule(text: str) -> bool:
    """Whether it is the line that textbooks draw above a conclusion."""
    return bool(_RULE.fullmatch(text))


def _opens_list(text: str) -> bool:
    return text.endswith(":") and "of the following" in text


def _lines(span: Span) -> Iterator[_Line]:
    source = span.source
    raw = [
        span.at(*match.span()) for match in re.compile(r"[^\r\n\u2028\u2029]+").finditer(source, span.start, span.end)
    ]
    letters = [match[1].lower() for line in raw if (match := _LETTERED.match(source, line.start, line.end))]
    is_lettered = letters[:2] in (["a", "b"], ["p1", "p2"])
    last_end = span.start
    for line in raw:
        cuts = [match.end() for match in _INLINE_MARK.finditer(source, line.start, line.end)]
        if "of the following" in line.text:
            cuts = []
        for start, end in zip([line.start, *cuts], [*cuts, line.end], strict=True):
            body = whole = span.at(start + source.startswith("\ufeff", start), end).stripped()
            while mark := _MARK.match(source, body.start, end) or (
                is_lettered
                and body is whole
                and not (letters[0] == "p1" and whole.text.startswith("C."))
                and _LETTERED.match(source, body.start, end)
            ):
                body = span.at(mark.end(), end).stripped()
            if body.text:
                yield _Line(body, body is not whole, source.count("\n", last_end, whole.start) > 1)
                last_end = body.end


def _continues(passage: Span, line: _Line, is_prose: bool) -> bool:
    """Whether a line carries on the sentence before it, as in hard-wrapped text."""
    before, text = passage.source[max(passage.start, passage.end - 300) : passage.end], line.body.text
    if line.is_item or line.after_gap or before.endswith(":") or is_rule(before) or is_rule(text):
        return False
    if re.search(r"(?:[-=]>|[&|∧∨→↔⊕(])$", before) or re.match(r"<?[-=]>|[&∧∨→↔⊕)]|\|(?![-=])", text):
        return True
    if before.endswith((".", "?", "!")):
        return bool(re.search(r"\b[A-Z][a-z]{0,3}\.$|[∀∃].{1,12}\.$|(?:forall|exists) .{1,12}\.$", before))
    sentence = re.split(r"[.?!]\s+", before)[-1]
    if (
        not is_prose
        and " " not in sentence
        and not sentence.endswith(",")
        and not starts_with_conclusion_marker(before)
    ):
        return False
    if starts_with_conclusion_marker(text) and not text.startswith(("then", "so ")):
        return before.endswith(",")
    if " " in sentence and not before.endswith(",") and looks_like_formula(sentence):
        return False
    if before.endswith(",") or before.split()[-1] in _DANGLING:
        return True
    if text[0].islower():
        return is_prose or not sentence[0].islower()
    if sentence.istitle():
        return False
    return (is_prose or (len(before) > 50 and text.endswith("."))) and text.split()[0].lower() not in NEVER_CONTENT


def _without_heading(line: Span) -> Span:
    heading, colon, rest = line.text.partition(": ")
    if rest and _is_heading(heading + ":", False, True):
        return line.at(line.start + len(heading + colon), line.end).stripped()
    return line


def _is_heading(text: str, is_first: bool, has_more: bool) -> bool:
    """Only a heading that cannot qualify what stands under it: "Refund policy", but not "On weekends:"."""
    if re.fullmatch(r"(?i)(?:here(?: is|['’]s) )?what (?:we|i) know:", text):
        return True
    if len(text) > 80 or not has_more or not re.fullmatch(r"[#* ]*[^\W\d_][\w '’&/-]*\**:?\**", text):
        return False
    words = re.findall(r"[\w'’-]+", text.lower())
    is_marked = text.startswith(("#", "**")) or text.rstrip("*").endswith(":")
    named = [word for word in words if not word.isdigit()] or words
    if len(named) > 1 and named[-1] in ("premise", "rule", "fact") and len(named) < len(words):
        return False  # a stray word before a label
    is_title = is_first and text.startswith("#")
    if named[-1] not in _HEADS and not is_title and not (named[0] in _HEADS and named[1:2] in (["for"], ["of"])):
        return False
    if not is_marked and (not is_first or not text[0].isupper() or len(words) > 4 or {"is", "are"} & set(words)):
        return False
    from tollens.readers.english.lexicon import Mark

    doubtful = (NEVER_CONTENT | Mark.PRIVATIVE.words | _DOUBTFUL_IN_HEADING) - _SAFE_IN_HEADING - {"student"}
    return doubtful.isdisjoint(words) and (is_first or not {"for", "of"} & set(words))
