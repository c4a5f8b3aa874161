"""What the OpenAPI document says of the two POST routes. Their bodies are parsed in the workers, not by FastAPI."""

from typing import Any

from tollens.fronts.cases import describe_switches
from tollens.logic.verdict import Reason, Verdict
from tollens.readers.options import SWITCHES

Schema = dict[str, Any]

_STRING: Schema = {"type": "string"}
_STRINGS: Schema = {"type": "array", "items": _STRING}
_INDICES: Schema = {"type": "array", "items": {"type": "integer"}}
_OBJECTS: Schema = {"type": "array", "items": {"type": "object"}}
_VERDICT: Schema = {"enum": list(Verdict)}

_CASE_FIELDS: Schema = {
    "text": {**_STRING, "description": "A whole argument. Give this, or `premises` with `conclusion`."},
    "premises": {"anyOf": [_STRINGS, _STRING]},
    "conclusion": _STRING,
    "query": {**_STRING, "description": "A synonym of `conclusion`."},
    "assume": {"type": "array", "items": {"enum": list(SWITCHES)}, "description": describe_switches()},
}
_CASE: Schema = {
    "type": "object",
    "properties": _CASE_FIELDS,
    "oneOf": [{"required": names} for names in (["text"], ["premises", "conclusion"], ["premises", "query"])],
    "examples": [{"text": "Every swan is a bird. Odile is a swan. So Odile is a bird."}],
}
_CERTIFICATE: Schema = {"type": "object", "required": ["format", "version", "verdict"]}
_CERTIFICATE_WITH_CASE: Schema = {
    "type": "object",
    "required": ["certificate"],
    "properties": {"certificate": _CERTIFICATE, **_CASE_FIELDS},
}
_STATEMENT: Schema = {
    "type": "object",
    "required": ["role", "text", "span", "part", "formula", "paraphrase"],
    "properties": {
        "role": {
            "enum": ["premise", "conclusion", "unread", "statement"],
            "description": "`unread` is a premise that was left out. `statement` was read before a decline.",
        },
        "text": _STRING,
        "span": _INDICES,
        "part": _STRING,
        "formula": _STRING,
        "paraphrase": _STRING,
    },
}
_UNREAD: Schema = {
    "type": "object",
    "required": ["text", "span", "part", "line", "reason", "message", "suggestion"],
    "properties": {
        "text": _STRING,
        "span": _INDICES,
        "part": _STRING,
        "line": {"type": "integer"},
        "reason": {"enum": list(Reason)},
        "message": _STRING,
        "suggestion": {"type": ["string", "null"]},
    },
}
_PROVISIONAL: Schema = {
    "type": "object",
    "description": "On a decline, with evidence: the answer if every guess in `provided` is right. It is no verdict.",
    "required": ["verdict", "provided"],
    "properties": {"verdict": {"enum": [one for one in Verdict if one != Verdict.DECLINED]}, "provided": _STRINGS},
}
_MODEL: Schema = {
    "type": "object",
    "description": "The value of each atom and number, or else `individuals`, `facts` and the functions' `values`. "
    'A number is exact: an integer, or a string such as "49.99", "1/3" or "2026-03-01".',
}
_RESULT: Schema = {
    "type": "object",
    "required": ["schema", "verdict", "reason", "message", "reading"],
    "properties": {
        "schema": {"const": 1},
        "verdict": _VERDICT,
        "reason": {"enum": [*Reason, None]},
        "message": _STRING,
        "reading": {"type": "array", "items": _STATEMENT},
        "span": {**_INDICES, "description": "Start and end, in code points, of the words that a decline is about."},
        "part": {**_STRING, "description": "The string that `span` is in."},
        "suggestion": _STRING,
        "alternatives": _OBJECTS,
        "unread": {"type": "array", "items": _UNREAD, "description": "Every statement that cannot be read."},
        "provisional": _PROVISIONAL,
        "assumptions": {**_STRINGS, "description": 'Those that start with "guess:" come from the lenient switches.'},
        "notes": _STRINGS,
        "used": {**_INDICES, "description": "Places in `reading`, from 0, which count the premises left out too."},
        "steps": _OBJECTS,
        "example": _MODEL,
        "counterexample": _MODEL,
        "situations": {"type": "object"},
        "certificate": _CERTIFICATE,
    },
}
_VERIFIED: Schema = {
    "type": "object",
    "properties": {"valid": {"const": True}, "verdict": _VERDICT, "message": _STRING},
}
_ERROR: Schema = {"type": "object", "required": ["detail"], "properties": {"detail": {"description": "The cause."}}}


def _route(name: str, request: Schema, answer: Schema, invalid: str) -> dict[str, Any]:
    def json(schema: Schema) -> Schema:
        return {"content": {"application/json": {"schema": schema}}}

    errors = {413: "The request is too large.", 422: invalid, 503: "Every worker is busy and the queue is full."}
    return {
        "operation_id": name,
        "openapi_extra": {"requestBody": {"required": True, **json(request)}},
        "responses": {200: json(answer)} | {code: {"description": why, **json(_ERROR)} for code, why in errors.items()},
    }


CHECK = _route("check", _CASE, _RESULT, "The body is not a case.")
VERIFY = _route("verify", {"anyOf": [_CERTIFICATE, _CERTIFICATE_WITH_CASE]}, _VERIFIED, "The certificate is not valid.")
