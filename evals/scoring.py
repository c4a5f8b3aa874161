"""What the lanes share: marking an answer, checking its certificate and printing the counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import tollens
from evals.casefile import Case

ENGINES = ("auto", "bdd", "sat")
NO_COMMITMENT = ("declined", "refused")


class Answer(NamedTuple):
    verdict: str
    reason: str | None = None
    certified: bool = True
    """False where a certificate was due, and was missing, invalid or proved another verdict."""


class Marked(NamedTuple):
    group: tuple[str, ...]
    case: Case
    answer: Answer

    @property
    def mark(self) -> str:
        """`correct`, `wrong`, `refused` (no commitment where one was due, or for the wrong reason) or `uncertified`."""
        verdict, reason, certified = self.answer
        if verdict in NO_COMMITMENT:
            return (
                "correct" if verdict == self.case["gold"] and reason == self.case.get("reason", reason) else "refused"
            )
        if verdict != self.case["gold"]:
            return "wrong"
        return "correct" if certified else "uncertified"


def certified_answer(result: "tollens.Result", **problem: Any) -> Answer:
    """A result's verdict, with its certificate checked against the problem that was put."""
    if result.verdict == "declined":
        return Answer("declined", str(result.reason))
    try:
        proven = tollens.verify(result.certificate, **problem)
    except tollens.InvalidCertificate:
        proven = None
    return Answer(str(result.verdict), certified=proven == result.verdict)


def check_with_each_engine(group: tuple[str, ...], case: Case, **problem: Any) -> Iterator[Marked]:
    for engine in ENGINES:
        yield Marked((engine, *group), case, certified_answer(tollens.check(**problem, engine=engine), **problem))


def conclude(lane: str, marked: Iterable[Marked], refused: str = "declined") -> int:
    """Print the counts of each group and every case that is not correct. Returns the exit status."""
    counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    failures = []
    for item in marked:
        counts[item.group][item.mark] += 1
        if item.mark != "correct":
            failures.append(item)
    width = max(map(len, [lane, *map(" ".join, counts)]))
    print(f"{lane:{width}}  correct  wrong  {refused}  uncertified")
    for group, count in sorted(counts.items()):
        figures = f"{count['correct']:7}  {count['wrong']:5}  {count['refused']:{len(refused)}}"
        print(f"{' '.join(group):{width}}  {figures}  {count['uncertified']:11}")
    for item in failures:
        got = " ".join(filter(None, item.answer[:2]))
        print(f"{item.mark} ({' '.join(item.group)}): got {got} for {item.case}")
    total = sum(count.total() for count in counts.values())
    passed = total > 0 and not failures
    wrong = sum(count["wrong"] for count in counts.values())
    print(f"{lane}: {total - len(failures)} of {total} correct, {wrong} wrong: {'PASS' if passed else 'FAIL'}\n")
    return 0 if passed else 1
