"""Score all 256 syllogistic forms, with and without `nonempty`: `python -m evals.syllogisms.runner`."""

import itertools
import sys
from collections.abc import Iterable, Iterator

from evals import finite_models
from evals.casefile import Case
from evals.deductive_logic.oracle import parse
from evals.scoring import Marked, check_with_each_engine, conclude

STATEMENTS = {
    "A": ("all {} are {}", "forall x. {}(x) -> {}(x)"),
    "E": ("no {} are {}", "forall x. {}(x) -> ~{}(x)"),
    "I": ("some {} are {}", "exists x. {}(x) & {}(x)"),
    "O": ("some {} are not {}", "exists x. {}(x) & ~{}(x)"),
}
MINOR, MIDDLE, MAJOR = "rowers", "chemists", "jugglers"
FIGURES = {
    1: [(MIDDLE, MAJOR), (MINOR, MIDDLE)],
    2: [(MAJOR, MIDDLE), (MINOR, MIDDLE)],
    3: [(MIDDLE, MAJOR), (MIDDLE, MINOR)],
    4: [(MAJOR, MIDDLE), (MIDDLE, MINOR)],
}


def forms() -> Iterator[Case]:
    for mood, figure, nonempty in itertools.product(itertools.product(STATEMENTS, repeat=3), FIGURES, (False, True)):
        terms = [*FIGURES[figure], (MINOR, MAJOR)]
        major, minor, conclusion = (STATEMENTS[kind][0].format(*pair) for kind, pair in zip(mood, terms, strict=True))
        *premises, query = (parse(STATEMENTS[kind][1].format(*pair)) for kind, pair in zip(mood, terms, strict=True))
        members = [parse(f"exists x. {subject}(x)") for subject in dict(terms) if nonempty]
        yield {
            "id": f"{''.join(mood)}-{figure}",
            "text": f"{major.capitalize()}. {minor.capitalize()}. Therefore {conclusion}.",
            "assume": ["nonempty"] if nonempty else [],
            "gold": finite_models.decide(premises + members, query),
        }


def mark(cases: Iterable[Case]) -> Iterator[Marked]:
    for case in cases:
        group = (*(case["assume"] or ["default"]), case["gold"])
        yield from check_with_each_engine(group, case, text=case["text"], assume=case["assume"])


def main(cases: Iterable[Case] | None = None) -> int:
    return conclude("syllogisms", mark(forms() if cases is None else cases))


if __name__ == "__main__":
    sys.exit(main())
