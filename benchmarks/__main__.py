"""`python -m benchmarks [NAME ...] [OPTION ...]`: exit status 1 if verdicts disagree or a target is missed."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks import bases, english
from benchmarks.comparison import WORKLOADS, Row, compare, uncompiled
from benchmarks.scaling import GROWING, growth
from benchmarks.startup import startup
from tollens.fronts.build import describe_build

Report = tuple[str, bool]
"""The figures as text, and whether they meet the target."""

_PLAIN: dict[str, Callable[[], Iterable[Report]]] = {
    "uncompiled": lambda: [uncompiled()],
    "startup": startup,
    "scaling": lambda: map(growth, GROWING),
    "handbook": lambda: (run(words) for run in (bases.questions, bases.growth) for words in bases.WORDS),
}
_WITH_DATA: dict[str, tuple[str, Callable[[Path], Report]]] = {
    "proofwriter": ("cases", english.beside_release),
    "slowest": ("cases", english.slowest),
    "lint": ("dimacs", bases.lint),
}
"""Each with the option that gives its input."""


def main() -> int:
    names = [*WORKLOADS, *_PLAIN, *_WITH_DATA]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time Tollens beside other solvers.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--plot", type=Path, help="draw the comparison into this file")
    parser.add_argument("--cases", type=Path, help="a folder of .jsonl sets of cases, with proofwriter.jsonl")
    parser.add_argument("--dimacs", type=Path, help="a feature model to lint")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark {min(unknown)!r}")

    print(f"This build is {describe_build()}")
    print("CPU time. In brackets, how many times as fast as that peer Tollens is. '>' marks a peer that was stopped.")
    rows: list[Row] = []
    met: list[bool] = []
    for name in arguments.names or names:
        if name in WORKLOADS:
            rows.append(compare(WORKLOADS[name]))
            met.append(_print(rows[-1].summary()))
        elif name in _PLAIN:
            met += map(_print, _PLAIN[name]())
        else:
            option, run = _WITH_DATA[name]
            if data := getattr(arguments, option):
                met.append(_print(run(data)))
            else:
                print(f"\n{name}: not run, as it needs --{option}")
    if arguments.plot:
        from benchmarks.plot import draw

        draw(rows, arguments.plot)
    return 0 if all(met) else 1


def _print(report: Report) -> bool:
    text, met = report
    print(f"\n{text}: {'ok' if met else 'MISSED'}", flush=True)
    return met


sys.exit(main())
