"""Take up an interrupted run from its output file."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from tollens.fronts.batch.deciding import Job, Line, Numbered, case_of, id_of
from tollens.fronts.cases import BadCase, problem_of, scenario_of


def finished_lines(output: BinaryIO, rows: Iterator[Numbered], job: Job) -> Iterator[Line]:
    """The whole lines of the output, each of which uses up its row. A last line that was cut short is then removed.

    Raises BadCase, with the file untouched, if the lines are not the answers to those rows.
    """
    output.seek(0)
    end = 0
    for number, data in enumerate(output, 1):
        if not data.endswith(b"\n") and b'{"id": '.startswith(data[:7]):
            break
        row = next(rows, None)
        try:
            record = json.loads(data)
            line = Line.of(record) if row is not None and _answers(record, row, job) else None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            record = line = None
        if line and line.verdict and job.policy and record.get("base") != job.policy.digest:
            raise BadCase(f"Cannot resume: {job.policy.name} has changed since the output was written. Run it afresh.")
        if line is None:
            raise BadCase(f"Cannot resume: line {number} of the output is not the answer to row {number} of the input.")
        end += len(data)
        yield line
    output.truncate(end)


def _answers(record: Any, numbered: Numbered, job: Job) -> bool:
    mappings = job.mappings
    if record["id"] != id_of(numbered, mappings):
        return False
    if "error" in record:
        return True
    case = case_of(numbered[1], mappings)
    same_label = record.get("gold") == (mappings.gold(case["gold"]) if "gold" in case else None)
    if job.policy:
        return same_label and (record["question"], record["given"]) == scenario_of(case)
    problem = problem_of(case)
    premises = problem.get("premises", [])
    texts = [problem.get("text") or problem["conclusion"], *([premises] if isinstance(premises, str) else premises)]
    source = "\n".join(texts)
    statements = [*record["reading"], *record.get("unread", ())]
    return same_label and all(statement["text"] in source for statement in statements)
