"""The workloads, their targets, and the comparison with the peers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from benchmarks import builds, numeric, problems, solvers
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
    "small": Workload("2,000 small rule sets", lambda: problems.small_rule_sets(2_000, seed=1), {"z3": 40}),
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
        {"z3": 30},
        solvers.knowledge_base,
    ),
    "chain": Workload("chain of 100,000 implications", lambda: [problems.chain(100_000, seed=1)], {"z3": 2.5}),
    "3sat": Workload(
        "random 3-SAT, 200 atoms, 12 seeds",
        lambda: [problems.random_3sat(200, 4.2, seed) for seed in range(12)],
        {"z3": 0.9},
    ),
    "parity": Workload(
        "parity, 60 atoms",
        lambda: [problems.parity(60, seed=1)],
        {"z3": 100, "CaDiCaL": 100, "CUDD": 1 / 5},
        verdict="entailed",
    ),
    "tseitin": Workload(
        "Tseitin, 40 vertices",
        lambda: [problems.tseitin(40, seed=1)],
        {"z3": 100, "CaDiCaL": 100},
        verdict=solvers.INCONSISTENT,
    ),
    "pigeonhole": Workload(
        "pigeonhole, 9 holes", lambda: [problems.pigeonhole(9)], {"z3": 5}, verdict=solvers.INCONSISTENT
    ),
    "policies": Workload(
        "500 policies of 20 rules over 6 numbers",
        lambda: [numeric.policy(20, 1, seed) for seed in range(500)],
        {"z3": 1},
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
        lines = [workload.title, f"  Tollens    {self.ours.seconds:8.4f} s"]
        for name, peer in self.peers.items():
            bound = " " if peer.verdicts else ">"
            lines.append(f"  {name:8}  {bound}{peer.seconds:8.4f} s ({bound.strip()}{self.speedup(name):,.2f}×)")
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


def uncompiled() -> tuple[str, bool]:
    """The small rule sets on a machine with no C compiler, beside the release, which had nothing compiled."""
    prepare = partial(solvers.operator, WORKLOADS["small"].problems())
    both = builds.uncompiled(), builds.release()
    runs = [[measure(prepare, _OUR_DEADLINE, build=build) for build in both] for _ in range(5)]
    ours, theirs = (min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True))
    text = (
        f"{WORKLOADS['small'].title}, uncompiled\n"
        f"  {ours.seconds:.4f} s, which is {ours.seconds / theirs.seconds:.2f} of the {theirs.seconds:.4f} s of "
        f"{builds.RELEASE}; target 1"
    )
    return text, ours.verdicts == theirs.verdicts and ours.seconds <= theirs.seconds
