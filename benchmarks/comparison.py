"""The workloads, their targets, and the comparison with the peers."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import numeric, problems, solvers
from benchmarks.measure import Measurement, measure

PEERS = {
    "z3": [solvers.z3_with("QF_FD"), solvers.z3_with(None)],
    "CaDiCaL": [solvers.cadical],
    "CUDD": [solvers.cudd],
    "sympy": [solvers.sympy],
}
"""Each peer counts with the best of its configurations."""

_OUR_DEADLINE = 120.0
_PEER_DEADLINE = 5.0
"""A peer is stopped after this long, or later if the target needs it, or if Tollens itself took longer."""
_SHORT_ARGUMENT = "If the tide is out, the path is dry. The path is not dry. So the tide is not out."
_STARTUP_TARGET = 15


class Workload(NamedTuple):
    title: str
    problems: Callable[[], list[Any]]
    targets: Mapping[str, float]
    """How many times as fast as each of these peers Tollens must be."""
    ours: solvers.Solver = solvers.operator
    peers: Mapping[str, list[solvers.Solver]] = PEERS
    verdict: str | None = None
    """Known from how the problem is built, for those that no peer may finish."""


def _z3_for_numbers(*logics: str) -> dict[str, list[solvers.Solver]]:
    return {"z3": [numeric.z3_with(logic) for logic in (None, *logics)]}


WORKLOADS = {
    "small": Workload("2,000 small rule sets", lambda: problems.small_rule_sets(2_000, seed=1), {"z3": 8}),
    "evidence": Workload(
        "500 small rule sets, certified and checked",
        lambda: problems.small_rule_sets(500, seed=2),
        {"sympy": 1 / 2},
        solvers.certified,
        {"sympy": PEERS["sympy"]},
    ),
    "base": Workload(
        "10,000 rules, 1,000 questions",
        lambda: [problems.rule_base(10_000, 1_000, seed=1)],
        {"z3": 5},
        solvers.knowledge_base,
    ),
    "chain": Workload("chain of 100,000 implications", lambda: [problems.chain(100_000, seed=1)], {"z3": 1 / 1.25}),
    "3sat": Workload(
        "random 3-SAT, 200 atoms, 12 seeds",
        lambda: [problems.random_3sat(200, 4.2, seed) for seed in range(12)],
        {"z3": 1 / 2},
    ),
    "parity": Workload(
        "parity, 60 atoms", lambda: [problems.parity(60, seed=1)], {"z3": 100, "CaDiCaL": 100}, verdict="entailed"
    ),
    "tseitin": Workload(
        "Tseitin, 40 vertices",
        lambda: [problems.tseitin(40, seed=1)],
        {"z3": 100, "CaDiCaL": 100},
        verdict=solvers.INCONSISTENT,
    ),
    "pigeonhole": Workload("pigeonhole, 9 holes", lambda: [problems.pigeonhole(9)], {}, verdict=solvers.INCONSISTENT),
    "policies": Workload(
        "500 policies of 20 rules over 6 numbers",
        lambda: [numeric.policy(20, 1, seed) for seed in range(500)],
        {"z3": 1 / 1.5},
        numeric.checked,
        _z3_for_numbers("QF_LIRA"),
    ),
    "scenarios": Workload(
        "1,000 numeric rules, 200 scenarios",
        lambda: [numeric.policy(1_000, 200, seed=1)],
        {"z3": 1 / 0.7},
        numeric.knowledge_base,
        _z3_for_numbers("QF_LIRA"),
    ),
    "orderings": Workload(
        "100 orderings of 7",
        lambda: [numeric.ordering(7, seed) for seed in range(100)],
        {"z3": 1 / 1.5},
        numeric.checked,
        _z3_for_numbers("QF_LIA", "QF_IDL"),
    ),
    "zebra": Workload(
        "20 zebra puzzles, 5 by 5",
        lambda: [numeric.zebra(5, seed) for seed in range(20)],
        {"z3": 1 / 1.5},
        numeric.checked,
        _z3_for_numbers("QF_LIA", "QF_IDL"),
    ),
    "jobshop": Workload(
        "5 job shops, 8 by 8, at the optimum",
        lambda: [numeric.job_shop(8, seed) for seed in range(5)],
        {"z3": 1 / 10},
        numeric.checked,
        _z3_for_numbers("QF_LIA", "QF_IDL"),
    ),
}


class Row(NamedTuple):
    workload: Workload
    ours: Measurement
    peers: dict[str, Measurement]

    def speedup(self, peer: str) -> float:
        return self.peers[peer].seconds / self.ours.seconds

    def summary(self) -> tuple[str, bool]:
        """The figures as text, and whether the verdicts agree and the targets are met."""
        workload, verdicts = self.workload, self.ours.verdicts
        lines = [workload.title, f"  Tollens    {self.ours.seconds:7.3f} s"]
        for name, peer in self.peers.items():
            bound = " " if peer.verdicts else ">"
            lines.append(f"  {name:8}  {bound}{peer.seconds:7.3f} s ({bound.strip()}{self.speedup(name):,.2f}×)")
        witnesses = [peer.verdicts for peer in self.peers.values() if peer.verdicts]
        witnesses += [[workload.verdict]] if workload.verdict else []
        agree = bool(witnesses) and all(witness == verdicts for witness in witnesses)
        targets = " and ".join(f"{ratio:.3g}× {name}" for name, ratio in workload.targets.items()) or "decided"
        lines.append(f"  verdicts {'agree' if agree else 'DISAGREE'}; target {targets}")
        return "\n".join(lines), agree and all(self.speedup(name) >= ratio for name, ratio in workload.targets.items())


def compare(workload: Workload) -> Row:
    cases = workload.problems()
    ours = measure(partial(workload.ours, cases), _OUR_DEADLINE)
    peers = {}
    for name, configurations in workload.peers.items():
        best = Measurement(max(_PEER_DEADLINE, ours.seconds * max(2, 1.1 * workload.targets.get(name, 0))))
        for configuration in configurations:
            result = measure(partial(configuration, cases), best.seconds)
            if result.verdicts and result.seconds <= best.seconds:
                best = result
        peers[name] = best
    return Row(workload, ours, peers)


def startup() -> tuple[str, bool]:
    """The whole process of `tollens check`, evidence included, against an interpreter that does nothing."""
    commands = (
        [sys.executable, "-c", "pass"],
        [str(Path(sys.executable).with_name("tollens")), "check", _SHORT_ARGUMENT],
    )
    # An installed package has its bytecode, which a checkout may lack.
    with tempfile.TemporaryDirectory() as cache:
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        runs = [[_process_seconds(command, variables) for command in commands] for _ in range(15)]
    bare, ours = map(min, zip(*runs, strict=True))
    text = f"tollens check, whole process\n  {ours:.3f} s, which is {ours / bare:.1f}× python -c pass ({bare:.3f} s)"
    return f"{text}; target {_STARTUP_TARGET}×", ours <= _STARTUP_TARGET * bare


def _process_seconds(command: list[str], variables: Mapping[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, env=variables, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
