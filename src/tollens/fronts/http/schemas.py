"""What the OpenAPI document says of the routes. Their bodies are parsed in the workers, not by FastAPI."""

from typing import Any

from tollens.fronts.cases import describe_switches
from tollens.fronts.schemas import (
    CERTIFICATE,
    CHAIN,
    FINAL_QUESTION,
    GIVEN,
    PROVED,
    QUESTION,
    REASONING,
    REPLY,
    RESULT,
    STRING,
    STRINGS,
    SYMBOLS,
    VERDICT,
    Schema,
    record,
)
from tollens.readers.options import SWITCHES

_ASSUME: Schema = {"type": "array", "items": {"enum": list(SWITCHES)}, "description": describe_switches()}
_CASE_FIELDS: Schema = {
    "text": {**STRING, "description": "A whole argument. Give this, or `premises` with `conclusion`."},
    "premises": {"anyOf": [STRINGS, STRING]},
    "conclusion": STRING,
    "query": {**STRING, "description": "A synonym of `conclusion`."},
    "assume": _ASSUME,
}
_CASE: Schema = {
    "type": "object",
    "properties": _CASE_FIELDS,
    "oneOf": [{"required": names} for names in (["text"], ["premises", "conclusion"], ["premises", "query"])],
    "examples": [{"text": "Every swan is a bird. Odile is a swan. So Odile is a bird."}],
}
_CERTIFICATE_WITH_CASE: Schema = {
    "type": "object",
    "required": ["certificate"],
    "properties": {"certificate": CERTIFICATE, **_CASE_FIELDS},
}
_SCENARIO: Schema = {
    "type": "object",
    "required": ["question"],
    "properties": {
        "question": {**STRING, "description": QUESTION},
        "given": {"anyOf": [STRINGS, STRING], "description": GIVEN},
        "assume": {**_ASSUME, "description": "Further switches. Only with `full`."},
    },
    "additionalProperties": False,
}
_REASONING: Schema = {
    "type": "object",
    "required": ["reasoning"],
    "properties": {
        "premises": {"anyOf": [STRINGS, STRING], "description": "All that is trusted. Leave out to use the base."},
        "given": {"anyOf": [STRINGS, STRING], "description": "Facts to add to the base."},
        "reasoning": {**STRING, "description": REASONING},
        "question": {"type": ["string", "null"], "description": FINAL_QUESTION},
        "assume": _ASSUME,
    },
    "additionalProperties": False,
    "examples": [{"premises": ["Every owl hoots.", "Olly is an owl."], "reasoning": "Olly is an owl, so Olly hoots."}],
}
_TO_PROVE: Schema = {
    **record({"text": STRING, "assume": _ASSUME}, "text"),
    "additionalProperties": False,
    "examples": [{"text": "p -> q -||- ~q -> ~p"}],
}
_BASE: Schema = record({"file": STRING, "digest": STRING, "text": STRING}, "file", "digest", "text")
_SETTINGS: Schema = record({"assume": _ASSUME, "base": {"anyOf": [_BASE, {"type": "null"}]}}, "assume", "base")
_VERIFIED: Schema = {
    "type": "object",
    "properties": {"valid": {"const": True}, "verdict": VERDICT, "message": STRING},
}
_ERROR: Schema = {"type": "object", "required": ["detail"], "properties": {"detail": {"description": "The cause."}}}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _route(name: str, request: Schema, answer: Schema, invalid: str) -> dict[str, Any]:
    errors = {
        408: "The upload stalled.",
        413: "The request is too large.",
        422: invalid,
        503: "The queue is full, or the server is stopping.",
    }
    return {
        "operation_id": name,
        "openapi_extra": {"requestBody": {"required": True, **_json(request)}},
        "responses": {200: _json(answer)}
        | {code: {"description": why, **_json(_ERROR)} for code, why in errors.items()},
    }


CHECK = _route("check", _CASE, RESULT, "The body is not a case.")
CHECK_REASONING = _route("reasoning", _REASONING, CHAIN, "The body is not reasoning with its premises.")
PROVE = _route("prove", _TO_PROVE, PROVED, "The body is not a text to prove.")
VERIFY = _route("verify", {"anyOf": [CERTIFICATE, _CERTIFICATE_WITH_CASE]}, _VERIFIED, "The certificate is not valid.")
ASK = _route("ask", _SCENARIO, {"anyOf": [REPLY, RESULT]}, "The body is not a question with a scenario.")
GET_SETTINGS: dict[str, Any] = {"operation_id": "settings", "responses": {200: _json(_SETTINGS)}}
LIST_SYMBOLS: dict[str, Any] = {"operation_id": "symbols", "responses": {200: _json(SYMBOLS)}}
