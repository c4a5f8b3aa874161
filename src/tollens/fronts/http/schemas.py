"""What the OpenAPI document says of the routes. Their bodies are parsed in the workers, not by FastAPI."""

from typing import Any

from tollens.fronts.cases import describe_switches
from tollens.fronts.schemas import (
    CERTIFICATE,
    GIVEN,
    QUESTION,
    REPLY,
    RESULT,
    STRING,
    STRINGS,
    SYMBOLS,
    VERDICT,
    Schema,
)
from tollens.readers.options import SWITCHES

_CASE_FIELDS: Schema = {
    "text": {**STRING, "description": "A whole argument. Give this, or `premises` with `conclusion`."},
    "premises": {"anyOf": [STRINGS, STRING]},
    "conclusion": STRING,
    "query": {**STRING, "description": "A synonym of `conclusion`."},
    "assume": {"type": "array", "items": {"enum": list(SWITCHES)}, "description": describe_switches()},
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
    },
    "additionalProperties": False,
}
_VERIFIED: Schema = {
    "type": "object",
    "properties": {"valid": {"const": True}, "verdict": VERDICT, "message": STRING},
}
_ERROR: Schema = {"type": "object", "required": ["detail"], "properties": {"detail": {"description": "The cause."}}}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _route(name: str, request: Schema, answer: Schema, invalid: str) -> dict[str, Any]:
    errors = {413: "The request is too large.", 422: invalid, 503: "Every worker is busy and the queue is full."}
    return {
        "operation_id": name,
        "openapi_extra": {"requestBody": {"required": True, **_json(request)}},
        "responses": {200: _json(answer)}
        | {code: {"description": why, **_json(_ERROR)} for code, why in errors.items()},
    }


CHECK = _route("check", _CASE, RESULT, "The body is not a case.")
VERIFY = _route("verify", {"anyOf": [CERTIFICATE, _CERTIFICATE_WITH_CASE]}, _VERIFIED, "The certificate is not valid.")
ASK = _route("ask", _SCENARIO, REPLY, "The body is not a question with a scenario.")
LIST_SYMBOLS: dict[str, Any] = {"operation_id": "symbols", "responses": {200: _json(SYMBOLS)}}
