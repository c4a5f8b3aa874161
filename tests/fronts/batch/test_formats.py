"""The kinds of text file, and rows that are broken."""

import gzip
import io
import json

import pytest

from tests.fronts.batch.samples import CASES, GOOD, jsonl, outcomes, records, table
from tollens.fronts.batch import rows
from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.rows import read_rows

SAVED = {
    "cases.jsonl": jsonl(CASES).encode(),
    "gaps.jsonl": ("\n" + jsonl(CASES).replace("}\n", "}\r\n\r\n")).encode("utf-8-sig"),
    "lines.json": jsonl(CASES).encode("utf-16"),
    "array.json": json.dumps(CASES).encode(),
    "pretty.txt": json.dumps(CASES, indent=2).encode(),
    "cases.jsonl.gz": gzip.compress(jsonl(CASES).encode()),
    "cases.csv": table().encode(),
    "excel.csv": ("sep=;\r\n" + table(";") + ";;;\r\n").encode("cp1252"),
    "title.csv": ("Exam, week 3\n\n" + table(header=[" ID ", "Premises\xa0", "QUERY", "Gold"])).encode("utf-8-sig"),
    "cases.tsv": table("\t").encode("utf-16"),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_gives_the_same_answers(batch, tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    done = batch(name)
    assert outcomes(done) == [("a", "entailed"), ("b", "unknown"), ("c", "refuted")]
    assert done.returncode == 0
    assert "3 agree, 0 disputed" in done.stderr


def test_a_cell_may_hold_a_list(batch):
    lines = ["premises,conclusion", '"[""p"", ""p -> q""]",q', "\"['p', 'p -> q']\",q", "['p' 'p -> q'],q", ",q | ~q"]
    assert [verdict for _, verdict in outcomes(batch("-", stdin="\n".join(lines)))] == ["entailed"] * 4


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{GOOD}\n{bad}\n{GOOD}\n"
            for bad in [
                '{"text": "p',
                "[1]",
                "{}",
                '{"text": 5}',
                '{"premises": [1], "conclusion": "p"}',
                '{"text": "p ∴ p", "conclusion": "p"}',
                '{"text": "p ∴ p", "assume": ["magic"]}',
                '{"text": "p ∴ p", "gold": "maybe"}',
                '{"id": 1e999, "text": NaN}',
                "[" * 5000,
                "x" * 20_000,
            ]
        ),
        f"[{GOOD},\n{{'text': oops}},\n{GOOD}]",
        f"[{GOOD},\n7, {GOOD},]",
        'id,text\nok,p ∴ p\nbad,"never closed\nok,p ∴ p\n',
        'id,text\nok,p ∴ p\nbad,"never closed\nok,"p ∴ p"\n',
        "id,text\nok,p ∴ p\nbad,p, q ∴ p\nok,p ∴ p\n",
    ],
    ids=lambda text: ascii(text[20:70]),
)
def test_a_broken_row_costs_one_line(batch, text):
    done = batch("-", "--limit", "bytes=10000", stdin=text)
    assert [verdict for _, verdict in outcomes(done)] == ["entailed", "error", "entailed"]
    assert records(done.stdout)[1]["line"] == (3 if text.startswith("id") else 2)
    assert done.returncode == 1


def test_an_array_is_read_across_buffer_ends_and_its_truncation_is_reported(batch):
    text = json.dumps([{"id": '\\"],' * 30_000 + "x" * shift, "text": "p |- p"} for shift in range(6)])
    assert [verdict for _, verdict in outcomes(batch("-", stdin=text))] == ["entailed"] * 6
    assert [verdict for _, verdict in outcomes(batch("-", stdin=text[:-9]))] == ["entailed"] * 5 + ["error"]


@pytest.mark.parametrize("name", ["reply.json", "reply.jsonl", "reply.md"])
@pytest.mark.parametrize("indent", [None, 2])
def test_an_array_in_a_markdown_fence_is_named_as_such(batch, tmp_path, name, indent):
    (tmp_path / name).write_text(f"```json\n{json.dumps(CASES, indent=indent)}\n```\n")
    done = batch(name)
    assert (done.returncode, done.stdout) == (2, "")
    assert "The JSON on line 2 is inside a Markdown code fence" in done.stderr


def test_a_fence_is_found_under_a_greeting(batch):
    done = batch("-", stdin=f"Here they are:\n\n~~~\n[\n{GOOD},\n{GOOD}\n]\n~~~\nEnjoy!")
    assert (done.returncode, "line 4 is inside a Markdown code fence" in done.stderr) == (2, True)


@pytest.mark.parametrize("text", [f"```jsonl\n{GOOD}\n```", "```csv\nid,text\nok,p ∴ p\n```"])
def test_rows_between_fences_are_decided_and_the_fence_is_named(batch, text):
    *_, decided, fence = records(batch("-", stdin=text).stdout)
    assert (decided["verdict"], "Markdown code fence" in fence["error"]) == ("entailed", True)


@pytest.mark.parametrize("filler", ["\n", "p\n", '","\n', "p" * 999 + "\n"], ids=len)
def test_an_unclosed_quote_does_not_unpack_a_bomb(batch, tmp_path, filler):
    member = gzip.compress(filler.encode() * (1_000_000 // len(filler)))
    (tmp_path / "bomb.csv.gz").write_bytes(gzip.compress(b'text\np |- p\n"') + member * 2_000)
    decided, broken = records(batch("bomb.csv.gz").stdout)
    assert (decided["verdict"], broken["line"]) == ("entailed", 3)
    assert "never closed: nothing from here was read" in broken["error"]


def test_rows_far_below_an_unclosed_quote_are_read_without_holding_them_all():
    stream = io.StringIO('text\n"' + "p\n" * 1_000)
    found = read_rows(stream, "rows.csv", Mappings({}, {}), 100)
    assert "not closed" in str(next(found).content)
    assert stream.tell() < 200
    assert [row.content for row in found] == [{"text": "p"}] * 999


def test_rows_that_each_leave_a_quote_open_are_not_followed_again(monkeypatch):
    fed, reader = [], rows._reader
    monkeypatch.setattr(rows, "_reader", lambda lines, mark: reader((fed.append(one) or one for one in lines), mark))
    found = read_rows(io.StringIO("text\n" + 'a","b\n' * 500), "rows.csv", Mappings({}, {}), 10_000)
    assert [row.line for row in found] == list(range(2, 502))
    assert len(fed) < 1_100


def test_a_field_that_stands_twice_is_not_dropped(batch):
    rows = ['"text": "p |- q", "text": "p |- p"', '"text": "p |- p", "text": "p |- p", "note": 1, "note": 2']
    clash, harmless = records(batch("-", stdin="".join(f"{{{row}}}\n" for row in rows)).stdout)
    assert clash == {"id": 1, "line": 1, "error": "The key 'text' stands twice, with different values. Keep one."}
    assert harmless["verdict"] == "entailed"
