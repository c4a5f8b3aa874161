"""The truth table of a small argument."""

from itertools import product
from typing import Final

from tollens.engines.truth_table import rows_where
from tollens.logic.formula import Formula, Symbol
from tollens.logic.problem import Problem
from tollens.logic.verdict import Reason, Refusal
from tollens.proof.situations import is_truth_functional
from tollens.rendering.terminal import plain, width
from tollens.result import Result, finding_of
from tollens.syntax import show

MOST_ATOMS: Final = 8
WIDEST_HEADING: Final = 16


def truth_functional(result: Result, drawing: str) -> Problem:
    """The likeliest reading, if the truth values of its atoms settle it. Raises Refusal otherwise."""
    readings = finding_of(result).readings
    if not readings or result.reason not in (None, Reason.INCONSISTENT_PREMISES):
        raise Refusal(result.reason or Reason.OUT_OF_REGIME, f"There is no {drawing}, as the argument was declined.")
    if not is_truth_functional(readings[0]):
        raise Refusal(Reason.OUT_OF_REGIME, f"An argument with quantifiers or identity has no {drawing}.")
    return readings[0]


def render_truth_table(result: Result) -> str:
    """One row for each way the atoms can be, with the counterexamples marked. Raises Refusal if it is not small."""
    problem = truth_functional(result, "truth table")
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
