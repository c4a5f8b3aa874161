"""Rows, and ways to write and read them."""

import csv
import io
import json

CASES = [
    {"id": "a", "premises": "p -> q\np", "conclusion": "q", "gold": "entailed"},
    {"id": "b", "premises": "If Zoë naps, then Zoë snores. Zoë snores.", "conclusion": "Zoë naps.", "gold": "invalid"},
    {"id": "c", "premises": '"x;y" & z', "conclusion": "~z", "gold": "refuted"},
]


def jsonl(cases):
    return "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases)


def table(delimiter=",", header=tuple(CASES[0])):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *(case.values() for case in CASES)])
    return text.getvalue()


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def outcomes(done):
    return [(record["id"], record.get("verdict", "error")) for record in records(done.stdout)]


GOOD = '{"id": "ok", "text": "p ∴ p"}'
