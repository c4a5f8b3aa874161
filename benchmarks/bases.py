"""What questions to a base cost beside one fresh check, how that grows, and what linting costs beside the release."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

import tollens
from benchmarks import builds
from benchmarks.handbook import Handbook, handbook
from benchmarks.measure import Measurement, measure

_RULES = 2_000
_QUESTIONS = 100
_MOST_CHECKS = 3
_MOST_TIME = 15
_MOST_MEMORY = 12
_LEAST_LINT_GAIN = 5
_DEADLINE = 600.0
_IN_TURN = ("entailed", "refuted", "unknown")

Verdicts = list[str]
WORDS = {"real words": False, "made-up words": True}
"""Whether the handbook's words are coined."""


def _fresh(book: Handbook, at: int) -> Verdicts:
    return [tollens.check(premises=book.statements, conclusion=book.questions[at]).verdict]


def _asked(book: Handbook) -> Verdicts:
    base = tollens.KnowledgeBase(book.statements)
    return [base.ask(question).verdict for question in book.questions]


def _given(book: Handbook) -> Verdicts:
    base = tollens.KnowledgeBase(book.statements)
    return [base.ask(question, given=fact).verdict for fact, question in book.cases]


def _told(book: Handbook) -> Verdicts:
    base, verdicts = tollens.KnowledgeBase(book.statements), []
    for fact, question in book.cases:
        base.tell(fact)
        verdicts.append(base.ask(question).verdict)
    return verdicts


def _with_evidence(book: Handbook) -> Verdicts:
    base = tollens.KnowledgeBase(book.statements)
    return [base.ask(question).to_dict()["verdict"] for question in book.questions[: len(_IN_TURN)]]


def _prepare(work: Callable[[Handbook], Verdicts], rules: int, is_coined: bool) -> Callable[[], Verdicts]:
    tollens.check("All cats purr. Bo is a cat. So Bo is shy.").to_dict()  # loading the modules would flatter a ratio
    return partial(work, handbook(rules, _QUESTIONS, is_coined))


def _measured(work: Callable[[Handbook], Verdicts], rules: int, words: str) -> Measurement:
    return measure(partial(_prepare, work, rules, WORDS[words]), _DEADLINE, cold=True)


def _is_right(run: Measurement) -> bool:
    """Tollens may decline to say that a question is open."""
    pairs = ((verdict, _IN_TURN[at % len(_IN_TURN)]) for at, verdict in enumerate(run.verdicts or ["stopped"]))
    return all(verdict == wanted or (verdict, wanted) == ("declined", "unknown") for verdict, wanted in pairs)


def questions(words: str) -> tuple[str, bool]:
    """Loading is included. A fresh check is the mean of one for each verdict, as the questions are of each in turn."""
    checks = [_measured(partial(_fresh, at=at), _RULES, words).seconds for at in range(len(_IN_TURN))]
    each = ", ".join(f"{verdict} {seconds:.1f} s" for verdict, seconds in zip(_IN_TURN, checks, strict=True))
    lines = [f"{_RULES:,} English rules in {words}, {_QUESTIONS} questions", f"  one fresh check: {each}"]
    met = True
    for name, work in {"ask": _asked, "ask with given": _given, "tell and ask": _told}.items():
        run = _measured(work, _RULES, words)
        ratio, declined = run.seconds / mean(checks), (run.verdicts or []).count("declined")
        others = "right" if _is_right(run) else "NOT right"
        figures = f"{run.seconds:.1f} s ({ratio:.1f}×), {declined} declined, the others {others}"
        lines.append(f"  {name}: {figures}; target {_MOST_CHECKS}×")
        met &= _is_right(run) and ratio <= _MOST_CHECKS
    return "\n".join(lines), met


def growth(words: str) -> tuple[str, bool]:
    small, large = (_measured(_with_evidence, rules, words) for rules in (_RULES // 10, _RULES))
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    text = (
        f"{_RULES // 10:,} and {_RULES:,} English rules in {words}, a question of each verdict with evidence\n"
        f"  {small.seconds:.2f} s and {large.seconds:.2f} s ({time:.1f}×), "
        f"{small.megabytes:.0f} MB and {large.megabytes:.0f} MB ({memory:.1f}×); "
        f"target {_MOST_TIME}× and {_MOST_MEMORY}×"
    )
    return text, _is_right(small) and _is_right(large) and time <= _MOST_TIME and memory <= _MOST_MEMORY


def _linting(path: Path) -> Callable[[], Verdicts]:
    """Through the command, which is what the release has in common with today's build."""
    from click.testing import CliRunner

    from tollens.fronts.cli.ask import ask

    def run() -> Verdicts:
        lines = CliRunner().invoke(ask, [str(path), "--lint", "--json"]).stdout.splitlines()
        return [f"{found['line']} {found['kind']}" for found in map(json.loads, lines)]

    return run


def lint(path: Path) -> tuple[str, bool]:
    """Of a DIMACS file. A finding is a line and a kind: the lines that it cites may be another minimal set."""
    now, before = (
        measure(partial(_linting, path), _DEADLINE, cold=True, build=one) for one in (None, builds.release())
    )
    gain, is_same = before.seconds / now.seconds, now.verdicts is not None and now.verdicts == before.verdicts
    text = (
        f"--lint on {path.name}\n"
        f"  {now.seconds:.1f} s, and {before.seconds:.1f} s in the release ({gain:.1f}×); target {_LEAST_LINT_GAIN}×; "
        f"{len(now.verdicts or ()):,} findings, {'the same' if is_same else 'NOT the same'} in both"
    )
    return text, is_same and gain >= _LEAST_LINT_GAIN
