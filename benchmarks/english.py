"""English cases from a folder of .jsonl sets, verdict only. One set must be proofwriter.jsonl."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

import tollens
from benchmarks import builds
from benchmarks.measure import measure

_PROOFWRITER = "proofwriter.jsonl"
_SHARE_OF_RELEASE = 1 / 2
_MOST_TIMES_MEDIAN = 100
_DEADLINE = 120.0
_WARM_UP = "All cats purr. Bo purrs. So Bo is a cat."

Case = dict[str, Any]


def _cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def _decide(case: Case) -> str:
    options = {key: case[key] for key in ("text", "premises", "conclusion", "assume") if key in case}
    if "reasoning" in case:
        return tollens.check_reasoning(reasoning=case["reasoning"], **options).status
    return tollens.check(**options).verdict


def _all_of(path: Path) -> Callable[[], list[str]]:
    cases = _cases(path)
    tollens.check(_WARM_UP)
    return lambda: list(map(_decide, cases))


def beside_release(folder: Path) -> tuple[str, bool]:
    """Each run has a new interpreter, so that nothing is remembered from the one before."""
    prepare = partial(_all_of, folder / _PROOFWRITER)
    runs = [[measure(prepare, _DEADLINE, True, build) for build in (None, builds.release())] for _ in range(3)]
    ours, theirs = (min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True))
    gold = [case["gold"] for case in _cases(folder / _PROOFWRITER)]
    share, each = ours.seconds / theirs.seconds, 1000 / len(gold)
    text = (
        f"a ProofWriter problem, mean of {len(gold)}\n"
        f"  {ours.seconds * each:.1f} ms, which is {share:.2f} of the {theirs.seconds * each:.1f} ms of "
        f"{builds.RELEASE}; verdicts {'right' if ours.verdicts == gold else 'WRONG'}; target {_SHARE_OF_RELEASE}"
    )
    return text, ours.verdicts == gold and share <= _SHARE_OF_RELEASE


def slowest(folder: Path) -> tuple[str, bool]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        seconds = pool.submit(_time_each, folder).result()
    usual = median(taken for (name, _), taken in seconds.items() if name == _PROOFWRITER)
    ranked = sorted(seconds, key=seconds.__getitem__, reverse=True)
    over = sum(taken > _MOST_TIMES_MEDIAN * usual for taken in seconds.values())
    lines = [f"the slowest of {len(seconds):,} cases, beside the median ProofWriter case ({usual * 1000:.1f} ms)"]
    lines += [f"  {' '.join(case)}: {seconds[case]:.2f} s ({seconds[case] / usual:.0f}×)" for case in ranked[:5]]
    return "\n".join([*lines, f"  {over} are past the target of {_MOST_TIMES_MEDIAN}×"]), not over


def _time_each(folder: Path) -> dict[tuple[str, str], float]:
    tollens.check(_WARM_UP)
    seconds = {}
    for path in sorted(folder.glob("*.jsonl")):
        for case in _cases(path):
            start = time.process_time()
            _decide(case)
            seconds[path.name, case["id"]] = time.process_time() - start
    return seconds
