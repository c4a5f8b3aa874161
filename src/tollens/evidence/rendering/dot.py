"""The proof graph or the ROBDD, in Graphviz's DOT language."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import Any, Final

from tollens.evidence.rendering.terminal import plain
from tollens.evidence.rendering.truth_table import truth_functional
from tollens.evidence.report import Report
from tollens.logic.formula import IMPLIES, TRUE, conjoin, connect
from tollens.logic.graph import ITE, Graph
from tollens.logic.verdict import Reason, Refusal
from tollens.solve.engines import Budget
from tollens.solve.engines.bdd.canonical import diagram

MOST_NODES: Final = 2_000
LABEL_COLUMNS: Final = 40


def render_dot(report: Report, graph: str = "auto") -> str:
    """`graph` is "proof", "bdd", or "auto" for the proof if there is one. Raises Refusal if there is no such graph."""
    steps = None if graph == "bdd" else report.fields().get("steps")
    if graph == "proof" and not steps:
        raise Refusal(Reason.OUT_OF_REGIME, "There is no proof graph, as this result has no readable proof.")
    body = _proof(steps) if steps else _bdd(report)
    return "\n".join([f"digraph {'proof' if steps else 'robdd'} {{", *("  " + line for line in body), "}"])


def _proof(steps: list[dict[str, Any]]) -> Iterator[str]:
    yield "node [shape=box];"
    for step in steps:
        style = "bold" if step is steps[-1] else "dashed" if step["depth"] else "solid" if step["from"] else "filled"
        label = _label(f"{step['number']}. {step['text']}", step["because"])
        yield f"s{step['number']} [label={label}, style={style}];"
        yield from (f"s{cited} -> s{step['number']};" for cited in step["from"])


def _bdd(report: Report) -> Iterator[str]:
    problem = truth_functional(report, "ROBDD")
    terms = Graph()
    argument = terms.add(connect(IMPLIES, conjoin(problem.givens), problem.conclusion.formula))
    reached = [diagram(terms, argument, Budget(report.finding.limits))]
    numbers = {reached[0]: 0}
    yield f"label={_label('If the premises, then the conclusion.', 'Each path to 0 is a counterexample.')};"
    for node in reached:
        symbol, operands = terms.nodes[node]
        if symbol != ITE:
            yield f'n{numbers[node]} [label="{int(symbol == TRUE)}", shape=box];'
            continue
        yield f"n{numbers[node]} [label={_label(problem.say(terms.formula(operands[0])))}];"
        for branch, style in zip(operands[1:], ("solid", "dashed"), strict=True):
            if branch not in numbers:
                numbers[branch] = len(reached)
                reached.append(branch)
            yield f"n{numbers[node]} -> n{numbers[branch]} [style={style}];"
        if len(reached) > MOST_NODES:
            raise Refusal(Reason.TOO_LARGE, f"The ROBDD has more than {MOST_NODES:,} nodes, too many to draw.")


def _label(*paragraphs: str) -> str:
    """A quoted string. Graphviz gives a meaning to backslashes and to HTML entities, even inside quotes."""
    lines = [line for text in paragraphs for line in textwrap.wrap(plain(text), LABEL_COLUMNS)]
    escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'
