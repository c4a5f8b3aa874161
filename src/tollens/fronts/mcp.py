"""Tollens as tools for a language model, over the Model Context Protocol."""

import contextlib
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from tollens.fronts import service
from tollens.fronts.cases import Arguments, BadCase, describe_switches, internal_error, problem_of, with_options
from tollens.fronts.workers import DeadlinePassed, Workers

VERDICTS = """\
`verdict` is `entailed` (it must be true), `refuted` (it must be false), `unknown` (the premises do not settle it; see \
`counterexample`) or `declined` (no answer: never treat it as true, false or unknown). The premises are all that is \
known, so state every fact that you rely on. Always compare `reading` with what you meant.

A decline lists each statement that cannot be read in `unread`. With `evidence` it may have `provisional`: the \
answer that it would get if every guess in `provided` were right. A provisional answer is no verdict and has no \
proof: never report it as checked. Rewrite so that no guess is needed, and call again. Under the switches skip-unread \
and likeliest, a verdict holds only if each "guess:" in `assumptions` is right, so pass those on with it.

After a decline, look at `reason`, `span` (the words at fault) and `suggestion`, then rewrite and call again:
- unreadable: use short present-tense sentences, one claim each: "Every A is a B.", "No A is a B.", "Some A is a B.", \
"If P, then Q.", "Ann is a B.". Drop a hedge such as "probably" only if the claim is certain.
- ambiguous: replace the words at `span` by the one in `alternatives` that you meant; if none fits, reword them.
- word_meaning: use the very same words and tense for the same thing each time, or add the link as a premise.
- not_an_argument: start the conclusion with "Therefore", or pass `premises` and `conclusion`.
- inconsistent_premises: the premises listed in `used` contradict each other; correct one of them.
- malformed: mend the formula at `span`.
- over_budget, too_large, out_of_regime: keep only the premises that matter, and multiply only by plain numbers.
Where English keeps failing, write every statement as a formula: `~p`, `p & q`, `p | q`, `p -> q`, `p <-> q`, \
`forall x. Cat(x) -> Mammal(x)`, `exists x. Owns(ann, x)`, `a = b`.
Write anything about numbers or dates as formulas too: `age >= 18 -> adult`, `price + 2 * tax <= 49.99`, \
`due < 2026-03-01`, `age(father(ann)) > 40`, `count {p, q, r} >= 2`, `enum status {pending, shipped}`. Arithmetic is \
exact and linear, and a number may be a fraction unless a premise says `int age`. Do not mix formulas with English."""

Text = Annotated[
    str | None, Field(description='A whole argument: premises, then "Therefore ..." or a yes/no question.')
]
Premises = Annotated[list[str] | str | None, Field(description="The premises, in English or as formulas.")]
Conclusion = Annotated[str | None, Field(description="The statement to test against `premises`.")]
Assume = Annotated[list[str] | None, Field(description=f"Switches, all off by default. {describe_switches()}")]
Evidence = Annotated[
    bool, Field(description="Include the proof or counterexample and a certificate, or a decline's `provisional`.")
]


def serve(options: Arguments, deadline: float) -> None:
    """Answer on standard input and output until the client leaves."""
    server = MCPServer(
        "tollens",
        instructions="Tollens decides whether a conclusion follows from premises, or declines. It hides no guess.",
        version=version("tollens"),
        log_level="WARNING",
    )
    workers = Workers(service.CALLS_PER_WORKER)

    def tool(description: str) -> Callable[[Callable[..., Any]], object]:
        hints = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
        return server.tool(description=description, annotations=hints)

    def call(function: Callable[..., dict[str, Any]], *arguments: object) -> dict[str, Any]:
        try:
            return workers.call(function, *arguments, deadline=deadline)
        except DeadlinePassed:
            if function is service.check:
                return service.past_deadline(deadline)
            raise ToolError(f"This took longer than the deadline of {deadline:g} s. Send less at once.") from None
        except BadCase as error:
            raise ToolError(str(error)) from None
        except Exception as error:
            raise ToolError(internal_error(error)) from None

    def arguments(**case: object) -> Arguments:
        try:
            return with_options(problem_of(case), options)
        except BadCase as error:
            raise ToolError(str(error)) from None

    @tool(f"Decide whether a conclusion follows. Give either `text`, or `premises` with `conclusion`.\n\n{VERDICTS}")
    def check_argument(
        text: Text = None,
        premises: Premises = None,
        conclusion: Conclusion = None,
        assume: Assume = None,
        evidence: Evidence = True,
    ) -> dict[str, Any]:
        return call(
            service.check, arguments(text=text, premises=premises, conclusion=conclusion, assume=assume), evidence
        )

    @tool(f"Ask several questions of one set of premises. `answers` has one result for each, in order.\n\n{VERDICTS}")
    def ask_premises(
        premises: Annotated[list[str] | str, Field(description="Facts and rules, in English or as formulas.")],
        questions: Annotated[list[str], Field(description="Yes/no questions, or statements to test.")],
        assume: Assume = None,
        evidence: Evidence = False,
    ) -> dict[str, Any]:
        switches = arguments(text="", assume=assume)["assume"]
        return call(service.ask, premises, questions, {**options, "assume": switches}, evidence)

    @tool(
        "Check the `certificate` of an earlier result with a small independent checker. Give the argument too, as for "
        "check_argument, to confirm that the certificate is about it. Returns `valid` and the proven `verdict`."
    )
    def verify_certificate(
        certificate: Annotated[dict[str, Any], Field(description="The `certificate` field of a result, unchanged.")],
        text: Text = None,
        premises: Premises = None,
        conclusion: Conclusion = None,
        assume: Assume = None,
    ) -> dict[str, Any]:
        case = {"text": text, "premises": premises, "conclusion": conclusion, "assume": assume}
        return call(service.verify, certificate, case, options)

    with contextlib.closing(workers):
        server.run()
