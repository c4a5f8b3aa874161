"""The comparison as a picture."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from benchmarks.comparison import PEERS, Row

_COLOURS = dict(zip(PEERS, ("#0072b2", "#d55e00", "#009e73", "#cc79a7"), strict=True))


def draw(rows: Sequence[Row], path: Path) -> None:
    figure = Figure(figsize=(9, 1.4 + 0.55 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for position, row in enumerate(rows):
        for offset, (name, colour) in enumerate(_COLOURS.items()):
            if name in row.peers:
                marker = "o" if row.peers[name].verdicts else ">"
                axes.plot(row.speedup(name), position + 0.18 * (offset - 1.5), marker, color=colour)
        if position % 2:
            axes.axhspan(position - 0.5, position + 0.5, color="0.95", zorder=0)
    axes.axvline(1, color="black", linewidth=1)
    axes.set_yticks(range(len(rows)), [row.workload.title for row in rows])
    axes.set(xscale="log", ylim=(len(rows) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.set_xlabel("The peer's CPU time over that of Tollens (left of the line, Tollens loses)")
    key = [Line2D([], [], marker="o", linestyle="", color=colour, label=name) for name, colour in _COLOURS.items()]
    key.append(Line2D([], [], marker=">", linestyle="", color="0.4", label="stopped: at least this"))
    figure.legend(handles=key, loc="outside upper right", ncols=len(key), frameon=False)
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "tollens"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
