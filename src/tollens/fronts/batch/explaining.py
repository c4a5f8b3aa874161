"""Why a test of a base failed, in a few lines."""

from collections.abc import Iterator, Mapping
from typing import Any

from tollens.evidence.rendering.terminal import plain


def explain(record: Mapping[str, Any], file: str) -> str:
    """`record` is a reply, with the `given` and the `question` that it answers."""
    return "\n".join(map(plain, _lines(record, file)))


def _lines(record: Mapping[str, Any], file: str) -> Iterator[str]:
    for statement in record.get("reading", ()):
        yield f"{statement['in'].capitalize()}: {_as_read(statement)}"
    if not any(statement["in"] == "question" for statement in record.get("reading", ())):
        yield f"Question: {record['question']}"
    if record["reason"]:
        at = record.get("at", {})
        place = f" at {file}:{at['line']}" if "line" in at else ""
        yield f"Declined ({record['reason']}){place}: {record['message']} {record.get('suggestion', '')}"
    for statement in record.get("lines", ()):
        yield f"{file}:{statement['line']}: {_as_read(statement)}"
    yield from (f"Not read: {one['message']}" for one in record.get("unread", ()) if one["in"] != "base")
    yield from (f"Could mean: {one['english']} ({one['verdict']})" for one in record.get("alternatives", ()))
    yield from (f"Missing: {one['text']}" for one in record.get("missing", ()))
    yield from (f"Assumed: {one}" for one in record.get("assumptions", ()))
    yield from (f"Note: {one}" for one in record.get("notes", ()))
    if omitted := record.get("omitted"):
        yield f"With --evidence there are more: {', '.join(omitted)}."


def _as_read(statement: Mapping[str, Any]) -> str:
    return f"{statement['text']} [{statement['read_as']}]" if "read_as" in statement else str(statement["text"])
