"""A case file is refused as a whole, or each row gives the arguments of `check` or a message about that row."""

import io
from contextlib import suppress

from tollens.fronts.batch.deciding import case_of
from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.rows import read_rows
from tollens.fronts.cases import BadCase, problem_of, reasoning_of, to_json
from tollens.readers.textfile import decode

NAMES = ("cases.jsonl", "cases.json", "cases.csv", "cases.tsv", "-")
WORDS = [
    "id",
    "text",
    "premises",
    "conclusion",
    "query",
    "reasoning",
    "assume",
    "gold",
    "nonempty",
    "null",
    "NaN",
    "1e999",
    '""',
    "\\u",
]
SEEDS = [
    b'\0{"id": 1, "text": "p |- p", "gold": "valid"}\n{"premises": ["p"], "query": "q", "assume": ["nonempty"]}\n',
    b'\1[{"id": "a", "premises": "p", "conclusion": "q", "gold": true},\n {"text": "p"}]',
    b'\2Title\nID;Premises;Conclusion;Gold\n1;"[""p"", ""q""]";p;entailed\n',
    b"\3id\ttext\tassume\n1\tp |- q\tnonempty\n",
]


def run(data: bytes) -> None:
    name = NAMES[data[0] % len(NAMES)] if data else "-"
    mappings = Mappings({}, {})
    try:
        rows = read_rows(io.StringIO(decode(data[1:])), name, mappings, 2_000)
    except BadCase:
        return
    for row in rows:
        with suppress(BadCase):
            case = case_of(row, mappings)
            to_json((reasoning_of if "reasoning" in case else problem_of)(case)).encode()
            mappings.gold(case)
