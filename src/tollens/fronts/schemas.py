"""JSON Schemas of the answers, for the OpenAPI document and the MCP tools.

They allow further fields, since a client that validates must go on working when a later release adds one.
"""

from typing import Any

from tollens.logic.verdict import Reason, Verdict

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
STRINGS: Schema = {"type": "array", "items": STRING}
_INDICES: Schema = {"type": "array", "items": {"type": "integer"}}
_INTEGER: Schema = {"type": "integer"}
VERDICT: Schema = {"enum": list(Verdict)}

QUESTION = "A yes/no question, or a statement to test: in English, or as a formula over the base's symbols."
GIVEN = "The scenario: the facts of this case, one a sentence, in English or as formulas. It holds for this call only."
REASONING = "The reasoning as it was written. Every claim in it is checked, and none is taken as a premise."
FINAL_QUESTION = 'The yes/no question that a bare final answer, such as "Answer: Yes", is checked against.'


def record(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "required": list(required), "properties": properties}


CERTIFICATE: Schema = {"type": "object", "required": ["format", "version", "verdict"]}
_STATEMENT: Schema = {
    "type": "object",
    "required": ["role", "text", "span", "part", "formula", "paraphrase"],
    "properties": {
        "role": {
            "enum": ["premise", "conclusion", "unread", "statement"],
            "description": "`unread` is a premise that was left out. `statement` was read before a decline.",
        },
        "text": STRING,
        "span": _INDICES,
        "part": STRING,
        "formula": STRING,
        "paraphrase": STRING,
        "means": {**STRING, "description": "The annotation that was read in the statement's place."},
    },
}
_UNREAD: Schema = {
    "type": "object",
    "required": ["text", "span", "part", "line", "reason", "message", "suggestion"],
    "properties": {
        "text": STRING,
        "span": _INDICES,
        "part": STRING,
        "line": {"type": "integer"},
        "reason": {"enum": list(Reason)},
        "message": STRING,
        "suggestion": {"type": ["string", "null"]},
    },
}
_MISSING: Schema = {
    "type": "array",
    "description": "On an `unknown`: the unstated facts that the answer turns on.",
    "items": record(
        {"text": {**STRING, "description": "A question to put to the user."}, "symbol": STRING, "formula": STRING},
        "text",
    ),
}
_PROVISIONAL: Schema = {
    "type": "object",
    "description": "On a decline, with evidence: the answer if every guess in `provided` is right. It is no verdict.",
    "required": ["verdict", "provided"],
    "properties": {
        "verdict": {"enum": [one for one in Verdict if one != Verdict.DECLINED]},
        "provided": STRINGS,
        "missing": _MISSING,
    },
}
_MODEL: Schema = {
    "type": "object",
    "description": "The value of each atom and number, or else `individuals`, `facts` and the functions' `values`. "
    'A number is exact: an integer, or a string such as "49.99", "1/3" or "2026-03-01".',
}
_ALTERNATIVES: Schema = {
    "type": "array",
    "description": "For `ambiguous`: wordings that have one reading each, and the verdict that each gets.",
    "items": record({"english": STRING, "verdict": VERDICT}, "english", "verdict"),
}
_STEPS: Schema = {
    "type": "array",
    "items": record(
        {
            "number": _INTEGER,
            "depth": _INTEGER,
            "text": STRING,
            "formula": STRING,
            "rule": STRING,
            "from": _INDICES,
            "because": STRING,
            "premise": _INTEGER,
        },
        "number",
        "text",
        "because",
    ),
}
RESULT: Schema = {
    "type": "object",
    "required": ["schema", "verdict", "reason", "message", "reading"],
    "properties": {
        "schema": {"const": 1},
        "verdict": VERDICT,
        "reason": {"enum": [*Reason, None]},
        "message": STRING,
        "reading": {"type": "array", "items": _STATEMENT},
        "span": {**_INDICES, "description": "Start and end, in code points, of the words that a decline is about."},
        "part": {**STRING, "description": "The string that `span` is in."},
        "suggestion": STRING,
        "alternatives": _ALTERNATIVES,
        "unread": {"type": "array", "items": _UNREAD, "description": "Every statement that cannot be read."},
        "provisional": _PROVISIONAL,
        "assumptions": {**STRINGS, "description": 'Those that start with "guess:" come from the lenient switches.'},
        "notes": STRINGS,
        "used": {**_INDICES, "description": "Places in `reading`, from 0, which count the premises left out too."},
        "steps": _STEPS,
        "example": _MODEL,
        "counterexample": _MODEL,
        "situations": {"type": "object"},
        "missing": _MISSING,
        "certificate": CERTIFICATE,
    },
}
ANSWERS: Schema = record({"answers": {"type": "array", "items": RESULT}}, "answers")
PROVED: Schema = record(
    {
        "schema": {"const": 1},
        "answer": {**STRING, "description": "Such as `valid`, `tautology` or `declined`; or an SZS or SMT-LIB status."},
        "reason": {"enum": [*Reason, None]},
        "message": STRING,
        "parts": {"type": "array", "description": "Each proof or model that the answer rests on, with its reading."},
        "sides": {
            **record({"left": _INTEGER, "right": _INTEGER}, "left", "right"),
            "description": "Where each side of an equivalence starts in the text. Its spans count from there.",
        },
        "certificate": CERTIFICATE,
    },
    "schema",
    "answer",
    "reason",
)
VALIDITY: Schema = record(
    {"valid": {"type": "boolean"}, "verdict": {**VERDICT, "description": "What it proves."}, "message": STRING},
    "valid",
    "message",
)

_SOURCE: Schema = {"enum": ["base", "given", "question"]}
_AS_READ: Schema = {"text": STRING, "read_as": {**STRING, "description": "How it was read, if not word for word."}}
_UNREAD_LINE: Schema = {"line": _INTEGER, "text": STRING, "message": STRING, "suggestion": STRING}
_DIGEST: Schema = {**STRING, "description": "Names the version of the base: the start of its text's SHA-256."}
REPLY: Schema = record(
    {
        "verdict": VERDICT,
        "reason": {"enum": [*Reason, None]},
        "message": STRING,
        "at": {
            **record({"in": _SOURCE, "line": _INTEGER, "text": STRING}, "in", "text"),
            "description": "The words that a decline is about.",
        },
        "suggestion": {**STRING, "description": "How to reword after a decline."},
        "alternatives": _ALTERNATIVES,
        "lines": {
            "type": "array",
            "description": "The statements of the base that decide it, or that clash.",
            "items": record({"line": _INTEGER, **_AS_READ}, "line", "text"),
        },
        "missing": _MISSING,
        "reading": {
            "type": "array",
            "description": "The scenario and the question as they were read. `used` marks the facts that decide.",
            "items": record({"in": _SOURCE, **_AS_READ, "used": {"const": True}}, "in", "text"),
        },
        "unread": {
            "type": "array",
            "description": "Further statements of the caller's that cannot be read; with evidence, every unread one.",
            "items": record({"in": _SOURCE, **_UNREAD_LINE}, "in", "text", "message"),
        },
        "unread_lines": {**_INDICES, "description": "The lines of the base with a statement that cannot be read."},
        "provisional": _PROVISIONAL,
        "assumptions": RESULT["properties"]["assumptions"],
        "notes": STRINGS,
        "omitted": {
            "type": "object",
            "description": "For each list that was cut, how many more items it has with evidence.",
            "additionalProperties": _INTEGER,
        },
        "steps": _STEPS,
        "example": _MODEL,
        "counterexample": _MODEL,
        "certificate": CERTIFICATE,
        "base": _DIGEST,
    },
    "verdict",
    "reason",
    "message",
    "base",
)
_SYMBOL: Schema = record(
    {
        "name": {**STRING, "description": "What a formula calls it."},
        "sort": STRING,
        "unit": STRING,
        "values": {"type": "array"},
        "phrase": {**STRING, "description": "What English calls it."},
        "lines": _INDICES,
        "usage": {**STRING, "description": "The name with its arguments."},
    },
    "name",
    "sort",
)
_PLACED: Schema = {"text": STRING, "span": _INDICES}
_CLAIM: Schema = record(
    {
        **_PLACED,
        "verdict": {**VERDICT, "description": "`entailed`: it holds. `declined`: not checked. Otherwise it is faulty."},
        "used": {**_INDICES, "description": "Places in `premises`, from 0."},
        "kind": {**STRING, "description": "statement, not_following, undetermined, contradiction or answer."},
        "supposing": {"type": "array", "items": record(_PLACED, "text", "span")},
        "message": STRING,
        "paraphrase": {"type": ["string", "null"], "description": "The claim as it was read."},
        "counterexample": _MODEL,
        "result": {**RESULT, "description": "On a step that does not hold: of the question that decided it."},
    },
    "text",
    "span",
    "verdict",
    "used",
)
CHAIN: Schema = record(
    {
        "schema": {"const": 1},
        "status": {"enum": ["sound", "faulty", "unchecked"]},
        "failed_step": {"type": ["integer", "null"], "description": "The first faulty claim, counted from 1."},
        "reason": {"enum": [*Reason, None]},
        "message": STRING,
        "premises": {"type": "array", "items": record({**_PLACED, "part": STRING}, "text")},
        "steps": {"type": "array", "items": _CLAIM},
        "assumptions": RESULT["properties"]["assumptions"],
        "unread": RESULT["properties"]["unread"],
        "base": _DIGEST,
    },
    "status",
    "schema",
    "failed_step",
    "reason",
    "message",
    "steps",
)
SYMBOLS: Schema = record(
    {
        "file": STRING,
        "base": _DIGEST,
        "symbols": {"type": "array", "items": _SYMBOL},
        "next": {**_INTEGER, "description": "If there are more symbols, the `start` that gives them."},
        "unread_lines": REPLY["properties"]["unread_lines"],
    },
    "file",
    "base",
    "symbols",
)
SHORTENED: Schema = {
    "shortened": {**STRING, "description": "Only on a reply that was cut to size: how to get the rest."},
    "omitted": {**REPLY["properties"]["omitted"], "description": "For each field, how much of it was left out."},
    "excerpt": {
        "type": "array",
        "description": "If `reading` or `premises` is too long: the conclusion and what is `used`, by `index`.",
    },
    "verdicts": {"type": "array", "items": VERDICT, "description": "Of all `answers` or `steps`, if some were cut."},
    "failed": {"type": "object", "description": "The step at `failed_step`, if `steps` was cut."},
}
