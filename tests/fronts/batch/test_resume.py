"""`--resume` never keeps the answer to a row that has changed."""

from pathlib import Path

import pytest

from tests.fronts.batch.samples import CASES, GOOD, jsonl, records
from tests.fronts.texts import PASTED


def test_resume_refuses_the_output_of_other_rows(batch):
    batch("-", "-o", "out.jsonl", stdin='{"text": "p ∴ p"}')
    assert batch("-", "-o", "out.jsonl", "--resume", stdin='{"text": "q ∴ r"}').returncode == 2


def test_resume_refuses_the_decline_of_another_row(batch):
    batch("-", "-o", "out.jsonl", stdin='{"text": "Of the and. So p."}')
    assert batch("-", "-o", "out.jsonl", "--resume", stdin='{"text": "p. So p."}').returncode == 2


def resumed(batch, before, after):
    """The run that takes up `before` with the rows `after`, and the output as it was and as it is."""
    output = Path("out.jsonl")
    batch("-", "-o", output, stdin=jsonl(before))
    old = output.read_text("utf-8")
    return batch("-", "-o", output, "--resume", stdin=jsonl(after)), old, output.read_text("utf-8")


ARGUMENT = {"premises": "If M then N. M.", "conclusion": "N."}
CHAIN = {"premises": ["p", "p -> q"], "reasoning": "So q."}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ARGUMENT, ARGUMENT | {"conclusion": "Not N."}),
        (ARGUMENT, {"premises": "If M then N. N.", "conclusion": "M."}),
        (ARGUMENT, ARGUMENT | {"premises": "If M then N."}),
        (ARGUMENT, ARGUMENT | {"gold": "valid"}),
        ({"premises": ["p", "q"], "conclusion": "p"}, {"premises": ["q"], "conclusion": "p"}),
        ({"text": "p ^ q ∴ p"}, {"text": "p & q ∴ p"}),
        (ARGUMENT | {"assume": "nonempty"}, ARGUMENT),
        (CHAIN, CHAIN | {"reasoning": "So q. So r."}),
        (CHAIN, CHAIN | {"premises": ["p", "p -> q", "~q"]}),
        (CHAIN, CHAIN | {"question": "r"}),
        (CHAIN, ARGUMENT),
        (ARGUMENT, CHAIN),
    ],
)
def test_a_line_that_speaks_of_another_row_stops_the_run(batch, before, after):
    done, old, new = resumed(batch, [{"text": 1}, before], [{"text": "p ∴ p"}, after])
    assert (done.returncode, new) == (2, old)
    assert "line 2 of the output is not the answer to row 2" in done.stderr


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ({"premises": "If M then N.", "conclusion": "N."}, ARGUMENT, "entailed"),
        ({"premises": ["p"], "conclusion": "q"}, {"premises": ["p", "~q"], "conclusion": "q"}, "refuted"),
        ({"text": "p ∴ p"}, {"text": "p ∴ p & q"}, "unknown"),
        ({"text": "p. q."}, {"text": "p. q. So q."}, "entailed"),
        ({"text": PASTED}, {"text": PASTED, "assume": "skip-unread"}, "entailed"),
        ({"text": "p ∴ p", "gold": "vaild"}, {"text": "p ∴ p", "gold": "valid"}, "entailed"),
        ([], {"id": "mended", "text": "p ∴ q"}, "unknown"),
    ],
)
def test_a_row_that_was_added_to_or_mended_is_decided_again(batch, before, after, verdict):
    done, _, new = resumed(batch, [ARGUMENT, before, CHAIN], rows := [ARGUMENT, after, CHAIN, ARGUMENT])
    assert (done.returncode, records(new)[1]["verdict"]) == (0, verdict)
    assert new == batch("-", stdin=jsonl(rows)).stdout


def test_rows_that_have_not_changed_are_not_decided_again(batch, workers, monkeypatch):
    rows = jsonl([*CASES, CHAIN, {"text": PASTED, "assume": "skip-unread"}, {"text": "**Rules**\n\n- p\n- q\n\nSo p."}])
    first = batch("-", "-o", "out.jsonl", stdin=rows)
    monkeypatch.delattr(workers, "call")
    assert batch("-", "-o", "out.jsonl", "--resume", stdin=rows).stderr == first.stderr


def test_the_output_of_the_first_release_is_kept_and_finished(batch, tmp_path):
    samples = Path(__file__).parents[2] / "formats"
    old = (samples / "batch-output.jsonl").read_bytes()
    (tmp_path / "out.jsonl").write_bytes(old)
    rows = (samples / "batch-input.jsonl").read_text("utf-8") + GOOD
    assert (
        "Rows: 8 (4 entailed, 1 refuted, 1 unknown, 1 declined, 1 broken)"
        in batch("-", "-o", "out.jsonl", "--resume", stdin=rows).stderr
    )
    assert (tmp_path / "out.jsonl").read_bytes().startswith(old)
