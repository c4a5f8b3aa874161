"""Tollens as tools for a language model, over the Model Context Protocol."""

import contextlib
import signal
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Tool, ToolAnnotations
from pydantic import Field

from tollens.fronts import schemas, service
from tollens.fronts.cases import (
    Arguments,
    BadCase,
    describe_switches,
    internal_error,
    parse_json,
    problem_of,
    refuse_unknown,
    to_json,
    with_options,
    with_unique_keys,
)
from tollens.fronts.policy import Policy
from tollens.fronts.pool import Pool
from tollens.fronts.shortening import clipped
from tollens.fronts.workers import DeadlinePassed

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

ASK_BASE = """\
Put the facts of the case in `given`, one a sentence, in the base's own words (see list_symbols). Nothing else is \
known, and what is not stated is not false: say "Ann is not a member." if that is so. Each call stands alone. Always \
compare `reading` with what you meant.

`verdict` is one of:
- entailed: yes. refuted: no. `lines` has the statements that decide it, to cite. Pass on any `assumptions`: the \
verdict holds only if each "guess:" there is right.
- unknown: the base does not settle it, which is neither yes nor no. Ask the user the questions in `missing`, add the \
answers to `given`, and call again. Never make them up.
- declined: no answer. `message` says why, `at` has the words at fault, and `suggestion` or `alternatives` says how to \
reword them. If they are in the base, only its owner can mend them. For `inconsistent_premises`, `lines` and the facts \
marked `used` contradict each other. A `provisional` answer is no verdict: never report it as checked.

Where English is declined, write that fact or question as a formula over the names from list_symbols, with numbers in \
the symbol's unit: `member(Ann)`, `~member(Ann)`, `age(Ann) = 17`, `p & q`, `p | q`, `p -> q`."""

CHECK_REASONING = """\
`status` is one of:
- sound: every claim follows from the premises. Pass on any `assumptions`.
- faulty: the claim at `failed_step`, counted from 1, does not follow. That step's `result` shows why. Mend the \
reasoning, and never add a premise only to make it pass.
- unchecked: no answer, so never report it as sound or as faulty. `message` says why. Reword each step whose `verdict` \
is `declined` as a short plain sentence in the premises' own words, and call again.

Restated premises and the reasons in "since ..." are claims too. "Suppose ..." holds only within its scope, and "We \
cannot conclude that ..." claims that something does not follow. `used` counts `premises` from 0."""

Text = Annotated[
    str | None, Field(description='A whole argument: premises, then "Therefore ..." or a yes/no question.')
]
Premises = Annotated[list[str] | str | None, Field(description="The premises, in English or as formulas.")]
Conclusion = Annotated[str | None, Field(description="The statement to test against `premises`.")]
Assume = Annotated[list[str] | None, Field(description=f"Switches, all off by default. {describe_switches()}")]
Evidence = Annotated[
    bool, Field(description="Include the proof or counterexample and a certificate, or a decline's `provisional`.")
]


_OUTPUTS = {
    "ask_base": schemas.REPLY,
    "list_symbols": schemas.SYMBOLS,
    "check_argument": schemas.RESULT,
    "ask_premises": schemas.ANSWERS,
    "check_reasoning": schemas.CHAIN,
    "verify_certificate": schemas.VALIDITY,
}


class _StrictServer(MCPServer[Any]):
    """Left alone, the SDK drops arguments that a tool does not have, and describes each result as any object."""

    reply_size: int
    has_base: bool

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = {**tool.input_schema, "additionalProperties": False}
            if tool.name == "check_reasoning" and not self.has_base:
                inputs = {name: one for name, one in tool.input_schema["properties"].items() if name != "given"}
                tool.input_schema |= {"properties": inputs, "required": ["reasoning", "premises"]}
            output = _OUTPUTS[tool.name]
            tool.output_schema = {**output, "properties": schemas.SHORTENED | output["properties"]}
        return tools

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        try:
            for tool in await self.list_tools():
                if tool.name == name:
                    refuse_unknown(arguments, tool.input_schema["properties"], "argument")
            if isinstance(certificate := arguments.get("certificate"), str):
                parse_json(certificate, with_unique_keys)  # the SDK would keep the last of two equal keys
            return await super().call_tool(name, arguments, context)
        except BadCase as error:
            raise ToolError(f"Error executing tool {name}: {error}") from None
        except ToolError as error:
            error.args = (clipped(str(error), self.reply_size),)
            raise


def _instructions(policy: Policy | None) -> str:
    general = "Tollens decides whether a conclusion follows from premises, or declines. It hides no guess."
    if policy is None:
        return general
    return (
        f"{general} This server holds the rules in {policy.name}. Before you act on them or say what they allow, call "
        f"ask_base with the facts of the case. check_reasoning without `premises` tests your reasoning against them. "
        f"The other tools do not know those rules.{_warning(policy)}"
    )


def _warning(policy: Policy) -> str:
    """A client may never show what the server wrote on standard error, so the model is told too."""
    overview = policy.overview()
    if overview.clash:
        return " The base contradicts itself, so every question is declined until its owner mends it."
    if not overview.unread:
        return ""
    count = f" Of its statements, {len(overview.unread):,} cannot be read"
    if policy.skips_unread:
        return f"{count} and are left out."
    return f"{count}, so every question is declined until its owner mends them."


def serve(options: Arguments, workers: int, deadline: float, reply_size: int, policy: Policy | None) -> None:
    """Answer on standard input and output until the client leaves."""
    server = _StrictServer(
        "tollens", instructions=_instructions(policy), version=version("tollens"), log_level="WARNING"
    )
    server.reply_size, server.has_base = reply_size, policy is not None
    pool = Pool(workers, deadline, policy)

    def tool(description: str) -> Callable[[Callable[..., Any]], object]:
        hints = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
        return server.tool(description=description, annotations=hints)

    async def call(
        function: Callable[..., dict[str, Any]],
        *arguments: object,
        if_late: Callable[[float], dict[str, Any]] | None = None,
    ) -> dict[str, Any]:
        try:
            return await pool.call(service.within, reply_size, function, *arguments)
        except DeadlinePassed:
            if if_late:
                return if_late(deadline)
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

    if policy:

        @tool(f"Ask what the rules in {policy.name} say of one case.\n\n{ASK_BASE}")
        async def ask_base(
            question: Annotated[str, Field(description=schemas.QUESTION)],
            given: Annotated[list[str] | str | None, Field(description=schemas.GIVEN)] = None,
            evidence: Annotated[
                bool, Field(description="Add the proof and its `certificate`, and whole lists. This is much longer.")
            ] = False,
        ) -> dict[str, Any]:
            return await call(policy.ask, question, given or [], evidence, if_late=policy.past_deadline)

        @tool(
            f"List what the rules in {policy.name} speak of. Each symbol has the `phrase` to use in English, the "
            "`name` to use in formulas, its `sort`, any `unit` or `values`, and the `lines` where it stands."
        )
        async def list_symbols(
            search: Annotated[str, Field(description="Keep only the symbols that have one of these words.")] = "",
            start: Annotated[int, Field(ge=0, description="The `next` of the call before, for the next page.")] = 0,
        ) -> dict[str, Any]:
            return await call(policy.symbols, search, start)

    @tool(f"Decide whether a conclusion follows. Give either `text`, or `premises` with `conclusion`.\n\n{VERDICTS}")
    async def check_argument(
        text: Text = None,
        premises: Premises = None,
        conclusion: Conclusion = None,
        assume: Assume = None,
        evidence: Evidence = True,
    ) -> dict[str, Any]:
        problem = arguments(text=text, premises=premises, conclusion=conclusion, assume=assume)
        return await call(service.check, problem, evidence, if_late=service.past_deadline)

    @tool(f"Ask several questions of one set of premises. `answers` has one result for each, in order.\n\n{VERDICTS}")
    async def ask_premises(
        premises: Annotated[list[str] | str, Field(description="Facts and rules, in English or as formulas.")],
        questions: Annotated[list[str], Field(description="Yes/no questions, or statements to test.")],
        assume: Assume = None,
        evidence: Evidence = False,
    ) -> dict[str, Any]:
        switches = arguments(text="", assume=assume)["assume"]
        return await call(service.ask, premises, questions, {**options, "assume": switches}, evidence)

    trusted = f"`premises`, or without them against the rules in {policy.name} and `given`" if policy else "`premises`"

    @tool(f"Check each claim in a piece of reasoning against {trusted}.\n\n{CHECK_REASONING}")
    async def check_reasoning(
        reasoning: Annotated[str, Field(description=schemas.REASONING)],
        premises: Premises = None,
        question: Annotated[str | None, Field(description=schemas.FINAL_QUESTION)] = None,
        given: Annotated[list[str] | str | None, Field(description=schemas.GIVEN)] = None,
        assume: Assume = None,
        evidence: Annotated[bool, Field(description="Include the counterexample to a faulty claim.")] = True,
    ) -> dict[str, Any]:
        if policy and premises is None and assume:
            raise ToolError("'assume' goes only with 'premises'. Whoever starts the server sets the base's switches.")
        case = {"reasoning": reasoning, "premises": premises, "question": question, "given": given, "assume": assume}
        return await call(service.reasoning, case, options, policy, evidence, if_late=service.reasoning_past_deadline)

    @tool(
        "Check the `certificate` of an earlier result with a small independent checker. Give the argument too, as for "
        "check_argument, to confirm that the certificate is about it. Returns `valid` and the proven `verdict`."
    )
    async def verify_certificate(
        certificate: Annotated[dict[str, Any], Field(description="The `certificate` field of a result, unchanged.")],
        text: Text = None,
        premises: Premises = None,
        conclusion: Conclusion = None,
        assume: Assume = None,
    ) -> dict[str, Any]:
        case = {"text": text, "premises": premises, "conclusion": conclusion, "assume": assume}
        # As text, because pickle gives up on deep nesting sooner than JSON does.
        return await call(service.verify, to_json(certificate), case, options)

    # Python's own handler would wait for the thread that reads standard input. The workers end with this process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with contextlib.closing(pool):
        pool.start(1)
        try:
            server.run()
        except* BrokenPipeError:
            pass  # the client left before its answer
