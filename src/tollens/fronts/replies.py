"""The short answer to a question about a base: what decides it, and none of the rest of the document."""

from collections.abc import Mapping
from typing import Any, Final

from tollens.api.result import Result, report_of
from tollens.evidence.finding import Finding
from tollens.evidence.wording import is_english
from tollens.logic.problem import GUESS
from tollens.logic.regexes import regex
from tollens.logic.span import Span, lines_of
from tollens.logic.verdict import Reason, Verdict
from tollens.readers.annotations import original
from tollens.readers.english.advice import quoted
from tollens.readers.formulas import show

Json = dict[str, Any]

_MESSAGES: Final = {
    Verdict.ENTAILED: "Yes: this follows from the base and the scenario.",
    Verdict.REFUTED: "No: the base and the scenario rule this out.",
    Verdict.UNKNOWN: "The base and the scenario do not settle this.",
}
_WITHOUT_THE_BASE: Final = {
    Verdict.ENTAILED: "Yes, but the base plays no part: this follows from the scenario alone.",
    Verdict.REFUTED: "No, but the base plays no part: the scenario alone rules this out.",
}
"""Whoever writes the scenario can put the answer in it, and must not then cite the policy."""
_FURTHER_PREMISE: Final = "The conclusion would follow with one further premise"
"""Beside `missing`, this note only invites an agent to make a fact up."""
_MOST: Final = {"lines": 12, "missing": 5, "unread": 3, "assumptions": 6, "notes": 2}
"""The longest that each list is without evidence."""
_WORD: Final = regex(r"[^\W_]+")
_QUOTATION: Final = regex(r'"([^"]+)"')
_EVIDENCE: Final = ("steps", "example", "counterexample", "certificate")


def reply_to(result: Result, evidence: bool = False) -> Json:
    """With `evidence`, it has the proof and the certificate too, and no list is cut."""
    result = result if evidence else _without_extras(result)
    fields, finding = result.to_dict(), report_of(result).finding
    refusal, is_decided = finding.refusal, report_of(result).is_decided
    unread = list(zip(fields.get("unread", ()), finding.unread, strict=True))
    skipped = [(one["line"], span) for one, (span, _) in unread if _source(span.part) == "base"]
    needed = _needed(fields, finding, [span for _, span in skipped]) if is_decided else None
    lines = deciding_lines(result)
    notes = [one for one in fields.get("notes", ()) if not (fields.get("missing") and one.startswith(_FURTHER_PREMISE))]
    where_they_apply = {
        "at": (blamed := _blamed(finding)) and _place(blamed),
        "suggestion": fields.get("suggestion"),
        "alternatives": fields.get("alternatives"),
        "lines": lines,
        "missing": fields.get("missing"),
        "reading": _reading(fields),
        "unread": [
            {"in": _source(span.part), **unread_line(one)}
            for one, (span, cause) in unread
            if evidence or (_source(span.part) != "base" and not (refusal and cause.span == refusal.span))
        ],
        "unread_lines": sorted({line for line, _ in skipped}),
        "provisional": _provisional(fields, [span for _, span in skipped]),
        "assumptions": fields.get("assumptions") if evidence else needed,
        "notes": notes if is_decided or evidence else None,
    }
    reply = {
        "verdict": fields["verdict"],
        "reason": fields["reason"],
        "message": _message(fields),
        **{name: value for name, value in where_they_apply.items() if value},
    }
    return reply | {name: fields[name] for name in _EVIDENCE if name in fields} if evidence else _cut(reply)


def full_reply_to(result: Result) -> Json:
    """The whole result, with the place of every statement, under the message of the short reply."""
    fields = result.to_dict()
    return fields | {"message": _message(fields)}


def deciding_lines(result: Result) -> list[Json]:
    """The statements of the base that the proof needs."""
    fields, problem = result.to_dict(), report_of(result).finding.problem
    used = [at for at in fields.get("used", ()) if _source(fields["reading"][at]["part"]) == "base"]
    lines = lines_of(original(problem.premises[at].span) for at in used) if problem else ()
    return [{"line": line, **_as_read(fields["reading"][at])} for at, line in zip(used, lines, strict=True)]


def unread_line(unread: Mapping[str, Any]) -> Json:
    return {name: unread[name] for name in ("line", "text", "message", "suggestion") if unread.get(name)}


def _message(fields: Json) -> str:
    if fields["verdict"] == Verdict.DECLINED:
        return str(fields["message"])
    sources = {_source(fields["reading"][at]["part"]) for at in fields.get("used", ())}
    return (_WITHOUT_THE_BASE if "used" in fields and "base" not in sources else _MESSAGES)[fields["verdict"]]


def _without_extras(result: Result) -> Result:
    """The notes on English and a provisional answer each have the whole base read again, under other switches."""
    finding = report_of(result).finding
    if finding.problem and is_english(finding.problem.say):
        finding = finding._replace(notes=tuple)
    if finding.reason is not Reason.WORD_MEANING:  # there it is worth it, for it says what to ask the user
        finding = finding._replace(provisional=lambda: None)
    return Result(finding)


def _source(part: str) -> str:
    return "question" if part == "conclusion" else "given" if part.startswith("given") else "base"


def _blamed(finding: Finding) -> Span | None:
    """A doubt about words has no place of its own. In a long base, it helps to name the statement that has them."""
    refusal, problem = finding.refusal, finding.problem
    if not (refusal and problem and refusal.reason is Reason.WORD_MEANING) or refusal.span:
        return refusal.span if refusal else None
    spans = [statement.span for statement in (*problem.premises, problem.conclusion)]
    holders = [
        [span for span in spans if _words(words) in _words(span.plain)] for words in _QUOTATION.findall(refusal.message)
    ]
    # The caller can reword only its own statements, so those come first.
    return min(
        (found[0] for found in holders if len(found) == 1), key=lambda span: _source(span.part) == "base", default=None
    )


def _place(span: Span) -> Json:
    source = _source(span.part)
    return {"in": source, **({"line": span.line} if source == "base" else {}), "text": span.text}


def _as_read(statement: Mapping[str, Any]) -> Json:
    """The paraphrase is left out where it only repeats the text."""
    text, paraphrase = statement["text"], statement["paraphrase"]
    is_same = " ".join(text.rstrip(".").split()).casefold() == paraphrase.casefold()
    return {"text": text} if is_same else {"text": text, "read_as": paraphrase}


def _reading(fields: Json) -> list[Json]:
    """The caller's own statements."""
    used = set(fields.get("used", ()))
    return [
        {"in": _source(statement["part"]), **_as_read(statement), **({"used": True} if at in used else {})}
        for at, statement in enumerate(fields["reading"])
        if _source(statement["part"]) != "base" and statement["role"] != "unread"
    ]


def _without_skips(guesses: list[str], skipped: list[Span]) -> list[str]:
    """A real document has dozens of guesses that an unread statement makes no difference, which one can stand for."""
    skips = tuple(f"{quoted(span)} makes no difference" for span in skipped)
    return [guess for guess in guesses if not guess.removesuffix(".").endswith(skips)]


def _provisional(fields: Json, skipped: list[Span]) -> Json | None:
    if not (found := fields.get("provisional")):
        return None
    provided = _without_skips(found["provided"], skipped)
    skips = ["The statements at `unread_lines` make no difference."] * (provided != found["provided"])
    return {**found, "provided": skips + provided}


def _needed(fields: Json, finding: Finding, skipped: list[Span]) -> list[str]:
    """Guesses first, then what the proof assumes, then how words were read."""
    listed = fields.get("assumptions", [])
    kept = _without_skips(listed, skipped)
    skips = [f"{GUESS}: the statements at `unread_lines` make no difference"] * (kept != listed)
    added: dict[str, bool] = {}
    if finding.problem:
        reading = finding.problem.reading()
        cited = {step["formula"] for step in fields.get("steps", ()) if step["rule"] == "assumption"}
        # A further premise never makes a question open, so an `unknown` needs none of them.
        has_no_steps = "used" in fields and "steps" not in fields
        for kind, formula in reading.assumptions:
            added[f"{kind}: {reading.say(formula)}"] = has_no_steps or show(formula) in cited
    in_play = [
        statement
        for at, statement in enumerate(fields["reading"])
        if at in fields.get("used", ()) or _source(statement["part"]) != "base"
    ]
    words = _words(" ".join(f"{one['text']} {one.get('means', '')}" for one in in_play))
    needed = [one for one in kept if one.startswith(f"{GUESS}:") or added.get(one, _is_about(one, words))]
    return skips + sorted(needed, key=lambda one: (not one.startswith(f"{GUESS}:"), one not in added))


def _words(text: str) -> str:
    """Without markup or punctuation, and with a space on both sides of each."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def _is_about(convention: str, words: str) -> bool:
    """Whether a note on how words were read quotes some of these. One that quotes nothing may be about any."""
    quotation = _QUOTATION.search(convention)
    # A long quotation is cut short, perhaps within a word.
    return not quotation or _words(quotation[1])[: -1 if quotation[1].endswith("...") else None] in words


def _cut(reply: Json) -> Json:
    omitted = {name: len(reply[name]) - most for name, most in _MOST.items() if len(reply.get(name, ())) > most}
    return reply | {name: reply[name][: _MOST[name]] for name in omitted} | ({"omitted": omitted} if omitted else {})
