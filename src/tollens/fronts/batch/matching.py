"""Whether a stored line answers a row as it stands now, which is told without deciding the row."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from tollens.api.options import as_options
from tollens.fronts.batch.deciding import Job, Numbered, case_of, digest_of, id_of
from tollens.fronts.cases import Arguments, problem_of, scenario_of, switches_of, with_options
from tollens.logic.verdict import Refusal
from tollens.readers.annotations import is_annotated
from tollens.readers.layout.outline import outline


class Match(Enum):
    YES = auto()
    NO = auto()
    DOUBTFUL = auto()
    """The line does not say enough of its row. That of a broken row says nothing, and a decline may stop early."""


def match(record: Mapping[str, Any], numbered: Numbered, job: Job) -> Match:
    """Raises BadCase for a row that is broken, and what a lookup raises for a record that is none of ours."""
    number, row = numbered
    is_same_id = record["id"] == id_of(numbered, job.mappings)
    if "error" in record:  # a row that could not be parsed had only its number for an id
        return Match.DOUBTFUL if is_same_id or record["id"] == number else Match.NO
    case = case_of(row, job.mappings)
    switches = switches_of(case.get("assume"))
    if not is_same_id or record.get("gold") != job.mappings.gold(case) or record.get("assume", switches) != switches:
        return Match.NO
    if "reasoning" in case:
        found = Match.YES if record["digest"] == digest_of(case) else Match.NO
    elif job.policy:
        found = Match.YES if (record["question"], record["given"]) == scenario_of(case) else Match.NO
    else:
        found = _match_argument(record, with_options(problem_of(case), job.options))
    return Match.DOUBTFUL if found is Match.YES and switches and "assume" not in record else found


def _match_argument(record: Mapping[str, Any], arguments: Arguments) -> Match:
    text, premises, conclusion = map(arguments.get, ("text", "premises", "conclusion"))
    sources: dict[str, Any] = {"text": text, "conclusion": conclusion, "premises": premises}
    if isinstance(premises, list):
        sources |= {f"premises[{at}]": premise for at, premise in enumerate(premises)}
    statements = [*record["reading"], *record.get("unread", ())]
    if any(sources[one["part"]][slice(*one["span"])] != one["text"] for one in statements):
        return Match.NO
    # Every statement is still in its place, but the row may have more now, or may give them other roles.
    if any(map(is_annotated, sources.values())):
        return Match.DOUBTFUL
    try:
        options = as_options(arguments["assume"], arguments["syntax"], arguments["vocabulary"], arguments["limits"])
        argument = outline(text, premises, conclusion, options)
    except Refusal:
        return Match.DOUBTFUL
    now = [(span.part, span.start, span.end) for span in (*argument.premises, argument.conclusion) if span]
    then = {(one["part"], *one["span"]): one.get("role") for one in reversed(statements)}
    is_same = then.keys() == set(now) and then[now[-1]] in ("conclusion", "statement", None)
    return Match.YES if is_same else Match.DOUBTFUL
