"""`python -m benchmarks [NAME ...] [--plot FILE]`: exit status 1 if verdicts disagree or a target is missed."""

import argparse
import sys
from pathlib import Path

from benchmarks.comparison import WORKLOADS, Row, compare, startup
from benchmarks.scaling import GROWING, growth


def main() -> int:
    names = [*WORKLOADS, "startup", "scaling"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time Tollens beside other solvers.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--plot", type=Path, help="draw the comparison into this file")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark {min(unknown)!r}")
    chosen = arguments.names or names

    print("CPU time. In brackets, how many times as fast as that peer Tollens is. '>' marks a peer that was stopped.")
    rows: list[Row] = []
    met = []
    for name in (name for name in WORKLOADS if name in chosen):
        rows.append(compare(WORKLOADS[name]))
        met.append(_report(*rows[-1].summary()))
    if "startup" in chosen:
        met.append(_report(*startup()))
    if "scaling" in chosen:
        met += [_report(*growth(name)) for name in GROWING]
    if arguments.plot:
        from benchmarks.plot import draw

        draw(rows, arguments.plot)
    return 0 if all(met) else 1


def _report(text: str, met: bool) -> bool:
    print(f"\n{text}: {'ok' if met else 'MISSED'}", flush=True)
    return met


sys.exit(main())
