"""The truth table of a small argument."""

from __future__ import annotations

from itertools import product
from typing import Final

from tollens.evidence.integers import declared_by
from tollens.evidence.rendering.terminal import plain, width
from tollens.evidence.report import Report
from tollens.evidence.situations import is_about_individuals
from tollens.evidence.terms import atoms_in
from tollens.logic.formula import Formula, Symbol, sort_of
from tollens.logic.reading import Reading
from tollens.logic.sorts import INDIVIDUAL
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import show
from tollens.solve.engines.truth_table import rows_where

MOST_ATOMS: Final = 8
WIDEST_HEADING: Final = 16


def truth_functional(report: Report, drawing: str) -> Reading:
    """The likeliest reading, if the truth values of its atoms settle it. Raises Refusal otherwise."""
    problem = report.finding.problem
    if problem is None or not report.is_decided:
        raise Refusal(
            report.finding.reason or Reason.OUT_OF_REGIME, f"There is no {drawing}, as the argument was declined."
        )
    reading = problem.reading()
    if is_about_individuals(reading):
        raise Refusal(Reason.OUT_OF_REGIME, f"An argument with quantifiers or identity has no {drawing}.")
    found = atoms_in([*reading.givens, reading.conclusion.formula])
    if any(sort_of(term) != INDIVIDUAL for one in found for term in one.terms) or any(map(declared_by, reading.givens)):
        message = f"An argument with numbers has no {drawing}, as its comparisons cannot be true or false at will."
        raise Refusal(Reason.OUT_OF_REGIME, message)
    return reading


def render_truth_table(report: Report) -> str:
    """One row for each way the atoms can be, with the counterexamples marked. Raises Refusal if it is not small."""
    problem = truth_functional(report, "truth table")
    givens, conclusion = problem.givens, problem.conclusion.formula
    leaves = list(dict.fromkeys(s for formula in (*givens, conclusion) for s in formula if not isinstance(s, int)))
    if len(leaves) > MOST_ATOMS:
        message = f"A truth table is printed for up to {MOST_ATOMS} atoms, and this argument has {len(leaves):,}."
        raise Refusal(Reason.TOO_LARGE, message)
    legend: list[str] = []

    def heading(formula: Formula, label: str) -> str:
        text = plain(show(formula))
        if width(text) <= WIDEST_HEADING:
            return text
        legend.append(f"{label}: {plain(problem.say(formula))}")
        return label

    groups = [
        [heading(Formula((leaf,)), f"[{number}]") for number, leaf in enumerate(leaves, 1)],
        [heading(formula, f"[P{number}]") for number, formula in enumerate(givens, 1)],
        ["∴ " + heading(conclusion, "[C]")],
    ]
    lines = [" │ ".join("  ".join(group) for group in groups if group)]
    lines.append("─┼─".join("─" * width("  ".join(group)) for group in groups if group))
    for row in product((1, 0), repeat=len(leaves)):
        values: dict[Symbol, int] = dict(zip(leaves, row, strict=True))
        premised = [rows_where([formula], values, 1) for formula in givens]
        concluded = rows_where([conclusion], values, 1)
        cells = [
            "  ".join("FT"[value].center(width(title)) for title, value in zip(group, held, strict=True))
            for group, held in zip(groups, (row, premised, [concluded]), strict=True)
            if group
        ]
        mark = "" if not all(premised) else "  ✓ premises true" if concluded else "  ✗ counterexample"
        lines.append((" │ ".join(cells) + mark).rstrip())
    return "\n".join([*lines, *([""] if legend else []), *legend])
