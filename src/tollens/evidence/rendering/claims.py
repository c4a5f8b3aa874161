"""A checked piece of reasoning as text: its status, and each claim with its mark."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from tollens.evidence.rendering.terminal import plain
from tollens.evidence.rendering.text import bullets, styled

_STYLE_OF: Final = {"sound": "entailed", "faulty": "refuted", "unchecked": "declined"}
_MARKS: Final = {"entailed": "holds", "refuted": "false", "unknown": "does not follow", "declined": "not checked"}


def render_claims(chain: dict[str, Any], colour: bool) -> str:
    """From the fields of a chain."""
    shown = partial(styled, colour=colour)
    label = chain["status"] + (f" ({chain['reason']})" if chain["reason"] else "")
    sections = [f"{shown(_STYLE_OF[chain['status']], label)}: {plain(chain['message'])}"]
    claims = [
        f"{number}. {shown(step['verdict'], _MARKS[step['verdict']])}: {plain(step['text'])}{''.join(_grounds(step))}"
        for number, step in enumerate(chain["steps"], 1)
    ]
    assumed = list(bullets(chain["assumptions"])) if chain["status"] == "sound" else []
    for heading, lines in (("Claims", claims), ("Assumed", assumed)):
        sections += ["\n  ".join([shown("heading", heading), *lines])] if lines else []
    return "\n\n".join(sections)


def _grounds(step: dict[str, Any]) -> Iterator[str]:
    if used := [str(at + 1) for at in step["used"]]:
        yield f" (premise{'s' * (len(used) > 1)} {', '.join(used)})"
    for supposed in step["supposing"]:
        yield f" (supposing {plain(supposed['text'])})"
