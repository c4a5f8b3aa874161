"""What markdown-it-py finds in a text, by place. Its tokens carry lines but no columns, so a cursor follows them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Final

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Edit

_Rule = Callable[[StateInline, bool], bool]

_LINE: Final = regex(r"([^\S\n]*)(.*)")
_QUOTE_MARKS: Final = regex(r"[^\S\n]*(?:>[^\S\n]?)+")
_INLINE: Final = regex(r"[*_~`\\\[<&]")
_FOOTNOTE: Final = regex(r"\[\^[^\]\s]{1,40}\](?::(?s:.*))?")
_ALERT: Final = regex(r"\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]")
_ADDRESS: Final = regex(r"[/#]|\w\.\w")
_PROSE_FENCES: Final = ("", "text", "txt", "plain", "plaintext", "logic", "math", "latex", "tollens")
_FOREIGN: Final = {"image": "an image", "html_inline": "HTML", "html_block": "HTML", "table_open": "a table"}


class Pair(NamedTuple):
    """Marks on both sides of some words: emphasis, a link, or a strike."""

    opener: Edit
    closer: Edit


class Foreign(NamedTuple):
    """Markdown that Tollens does not read."""

    start: int
    end: int
    kind: str
    is_open: bool = False
    """Whether it may go on to hold what follows it, as an HTML tag does."""


@dataclass
class Markup:
    edits: list[Edit] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    strikes: list[Pair] = field(default_factory=list)
    foreign: list[Foreign] = field(default_factory=list)
    headings: dict[int, int] = field(default_factory=dict)
    """The level of each, by where its line starts."""


def find_markup(text: str) -> Markup:
    """Lines end with "\\n". List marks are left in place, since plain text has lists too."""
    lines = list(_LINE.finditer(text))
    lines = [line for line in lines if line.start() == 0 or text[line.start() - 1] == "\n"]
    found = Markup()
    references: dict[str, Any] = {}
    blocks: list[Token] = []
    # Without indentation nothing is a code block. Nesting is read later, from the indentation itself.
    _parser().block.parse("\n".join(line[2] for line in lines), _parser(), references, blocks)
    quoted_until = table_until = 0
    for block in blocks:
        if not block.map or block.map[0] < table_until:
            continue
        own = lines[block.map[0] : block.map[1]]
        start, end = own[0].start(2), own[-1].end()
        if block.type == "blockquote_open" and block.map[0] >= quoted_until:
            quoted_until = block.map[1]
            found.edits += _quote_marks(text, own)
        elif block.type == "heading_open":
            found.headings[own[0].start()] = len(block.markup)
        elif block.type == "inline" and _INLINE.search(block.content):
            _add_inline(found, text, text.find(block.content.partition("\n")[0].strip(), start), end, references)
        elif block.type == "hr" and own[0][2].startswith(block.markup[0]):
            found.edits.append(Edit(start, end, "---"))
        elif block.type == "fence":
            _add_fence(found, block, own)
        elif block.type == "definition":
            is_link = _ADDRESS.search(block.meta["url"]) and not block.meta["label"].startswith("^")
            found.edits += [Edit(start, end)] if is_link else []
            found.foreign += [] if is_link else [Foreign(start, end, "a footnote")]
        elif block.type in _FOREIGN:
            table_until = block.map[1]
            found.foreign.append(Foreign(start, end, _FOREIGN[block.type], _is_tag(block)))
    return found


def _quote_marks(text: str, lines: list[re.Match[str]]) -> Iterator[Edit]:
    for line in lines:
        if marks := _QUOTE_MARKS.match(text, line.start()):
            alert = _ALERT.fullmatch(text[marks.end() : line.end()].rstrip())
            yield Edit(line.start(2), line.end() if alert else marks.end())


def _add_fence(found: Markup, fence: Token, lines: list[re.Match[str]]) -> None:
    is_closed = len(lines) > len(fence.content.removesuffix("\n").split("\n")) + bool(fence.content)
    if fence.markup[0] == "~" and not is_closed:
        return  # "~~~p" is a formula
    if fence.info.strip().lower() not in _PROSE_FENCES:
        found.foreign.append(Foreign(lines[0].start(2), lines[-1].end(), "program code"))
        return
    found.edits += [Edit(line.start(2), line.end()) for line in [lines[0], *lines[-1:] * is_closed]]


def _is_tag(token: Token) -> bool:
    return token.type.startswith("html") and not token.content.startswith(("<!--", "</", "<br", "<hr", "<img"))


def _add_inline(found: Markup, text: str, start: int, end: int, references: dict[str, Any]) -> None:
    content = text[start:end]
    found.foreign += [Foreign(start + at.start(), start + at.end(), "a footnote") for at in _FOOTNOTE.finditer(content)]
    openers: list[Edit] = []
    cursor = start
    for token in _parser().inline.parse(content, _parser(), references, []):
        ends_at = start + token.meta["end"] if token.meta else cursor + len(token.markup or token.content)
        if token.type == "link_open":
            ends_at = cursor + 1
        written = Edit(cursor, ends_at)
        if token.nesting > 0:
            openers.append(written)
        elif token.nesting < 0:
            _add_pair(found, Pair(openers.pop(), written), token, text)
        elif token.type in _FOREIGN:
            found.foreign.append(Foreign(cursor, ends_at, _FOREIGN[token.type], _is_tag(token)))
        elif token.type == "code_inline":
            _add_code(found, written, text[cursor:ends_at])
        elif token.type == "hardbreak":
            found.edits.append(Edit(cursor, cursor + 1))
        elif token.type == "text_special" and token.content != token.markup:
            found.edits.append(written._replace(shown=token.content.replace("`", "'")))
        cursor = ends_at


def _add_pair(found: Markup, pair: Pair, closing: Token, text: str) -> None:
    if closing.type == "link_close" and not re.search(r"[^\W\d]", text[pair.opener.end : pair.closer.start]):
        found.foreign.append(Foreign(pair.opener.start, pair.closer.end, "a footnote"))  # as in "[1](address)"
        return
    found.edits += pair
    found.pairs.append(pair)
    if closing.type == "s_close":
        found.strikes.append(pair)


def _add_code(found: Markup, written: Edit, with_backticks: str) -> None:
    """One backtick is left on each side."""
    inside = with_backticks.strip("`")
    code = inside.strip()
    if not code or "`" in code:
        found.foreign.append(Foreign(written.start, written.end, "program code"))
        return
    start = written.start + with_backticks.index(code)
    found.edits += [Edit(written.start + 1, start), Edit(start + len(code), written.end - 1)]


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"inline_definitions": True}).enable(["table", "strikethrough"])
    # Without "newline" and "autolink", text tokens are just what was written. An underline may announce a
    # conclusion and make no heading, which the lines around it decide.
    parser.disable(["code", "lheading", "newline", "autolink"])
    rules: dict[str, _Rule] = {
        "backticks": _code_unless_apostrophe,
        "escape": rules_inline.escape,
        "entity": rules_inline.entity,
        "link": rules_inline.link,
        "image": rules_inline.image,
        "html_inline": rules_inline.html_inline,
    }
    for name, rule in rules.items():
        parser.inline.ruler.at(name, _noting_end(rule))
    return parser


def _noting_end(rule: _Rule) -> _Rule:
    def noting(state: StateInline, silent: bool) -> bool:
        count = len(state.tokens)
        matched = rule(state, silent)
        if len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noting


def _code_unless_apostrophe(state: StateInline, silent: bool) -> bool:
    return not state.src[state.pos - 1 : state.pos].isalnum() and rules_inline.backtick(state, silent)
