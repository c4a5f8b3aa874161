"""Cutting a reply down to a size. What is left fits the same schema, keeps every verdict, and says what is missing."""

from collections.abc import Iterable
from typing import Any, Final

from tollens.fronts.cases import to_json
from tollens.logic.problem import GUESS

Json = dict[str, Any]

_LEAST_FOR_A_FIELD: Final = 400
_GAP: Final = " ... "
_ADVICE: Final = (
    "This reply was cut to {most:,} characters, which changes no verdict. Each `omitted` counts the items or "
    "characters left out beside it. For the rest, send less at once, or use the `tollens` command with --json, or "
    "have the server started with a larger --reply-size."
)


def shortened(reply: Json, most: int) -> Json:
    """Certificates go first. Then all fields are held to one size, which falls until the reply fits."""
    if _size(reply) <= most:
        return reply
    reply = {**reply, "shortened": _ADVICE.format(most=most)}
    allowance = most
    while _size(short := _held_to(reply, allowance)) > most:
        if allowance <= _LEAST_FOR_A_FIELD:
            return _with_fewer_parts(short, most)
        allowance = max(_LEAST_FOR_A_FIELD, allowance * 2 // 3)
    return short


def clipped(text: str, most: int) -> str:
    """Without its middle, since a message may end with what matters most."""
    short, half = text, min(most, len(text)) // 2
    while _size(short) > most:
        half = half * 9 // 10
        short = f"{text[:half]}{_GAP}{text[len(text) - half :]}"
    return short


def _size(value: object) -> int:
    return len(to_json(value))


def _parts(reply: Json) -> str | None:
    """The list whose items are like replies themselves. The `steps` of a result are not: they are one proof."""
    return "steps" if "status" in reply else next((name for name in ("answers", "symbols") if name in reply), None)


def _held_to(reply: Json, allowance: int) -> Json:
    short: Json = {}
    omitted = dict(reply.get("omitted", {}))
    for name, value in reply.items():
        if name == _parts(reply):
            short[name] = [_held_to(part, allowance) for part in value]
        elif name == "result":
            short[name] = _held_to(value, allowance)
        elif name == "certificate" or (isinstance(value, dict) and _size(value) > allowance):
            omitted[name] = 1  # a part of a model, or of the guesses behind a provisional answer, would mislead
        elif isinstance(value, str) and _size(value) > allowance:
            short[name] = clipped(value, allowance)
            omitted[name] = len(value) - len(short[name]) + len(_GAP)
        elif isinstance(value, list) and len(_leading(value, allowance)) < len(value):
            kept = _most_telling(reply, name, allowance)
            # `used` counts places in these, so a selection must not stand under their name.
            short |= {name: [], "excerpt": kept} if _is_pointed_into(reply, name) else {name: kept}
            omitted[name] = omitted.get(name, 0) + len(value) - len(kept)
        else:
            short[name] = value
    return short | ({"omitted": omitted} if omitted else {})


def _is_pointed_into(reply: Json, name: str) -> bool:
    return "schema" in reply and name in ("reading", "premises")


def _most_telling(reply: Json, name: str, allowance: int) -> list[Any]:
    items = reply[name]
    if name == "assumptions":
        return _leading(sorted(items, key=lambda one: not one.startswith(f"{GUESS}:")), allowance)
    if not _is_pointed_into(reply, name):
        return _leading(items, allowance)
    conclusion = [at for at, one in enumerate(items) if one.get("role") == "conclusion"]
    used = [at for one in (reply["steps"] if name == "premises" else [reply]) for at in one.get("used", ())]
    return _leading(({"index": at, **items[at]} for at in dict.fromkeys(conclusion + used)), allowance)


def _leading(items: Iterable[Any], allowance: int) -> list[Any]:
    kept = []
    for item in items:
        allowance -= _size(item) + len(", ")
        if allowance < 0:
            break
        kept.append(item)
    return kept


def _with_fewer_parts(reply: Json, most: int) -> Json:
    """The last answers or steps go, all but their verdicts and the faulty claim."""
    if (name := _parts(reply)) is None:
        return reply
    parts = reply[name]
    if reply.get("failed_step"):
        reply = {**reply, "failed": parts[reply["failed_step"] - 1]}
    verdicts = _leading((part["verdict"] for part in parts), (most - _size({**reply, name: []})) * 3 // 4)

    def keeping(kept: list[Json]) -> Json:
        omitted = {**reply.get("omitted", {}), name: len(parts) - len(kept)}
        lost = {"verdicts": len(parts) - len(verdicts)} if len(verdicts) < len(parts) else {}
        return {**reply, name: kept, "verdicts": verdicts, "omitted": omitted | lost}

    return keeping(_leading(parts, most - _size(keeping([]))))
