"""What else a reader of an `unknown` should know."""

from collections.abc import Callable, Iterator

from tollens.logic.formula import atoms
from tollens.logic.verdict import Verdict
from tollens.readers.options import SWITCHES, Options
from tollens.readers.projector import Projection


def notes_on_unknown(
    projection: Projection, options: Options, verdict_with: Callable[[Options], Verdict]
) -> Iterator[str]:
    text, problem = projection.text, projection.problems[0]
    if text is None:
        return
    for switch, meaning in SWITCHES.items():
        if switch not in (*options.assume, "skip-unread", "likeliest"):
            verdict = verdict_with(options._replace(assume=options.assume | {switch}))
            if verdict in (Verdict.ENTAILED, Verdict.REFUTED):
                yield f"If you assume {switch} ({meaning}), the verdict is {verdict}."
    mentioned = {term for premise in problem.premises for one in atoms(premise.formula) for term in one.terms}
    asked = dict.fromkeys(term for one in atoms(problem.conclusion.formula) for term in one.terms)
    for term in asked:
        if isinstance(term, str) and term not in mentioned and term in text.symbols.individuals:
            name = text.symbols.individuals[term].text
            yield f"No premise mentions {name}. The premises are all that is known, so state any fact that is needed."
