"""What `tollens chat` does with each turn."""

import os
import re

import tollens
from tollens.api.inquiry import Inquiry
from tollens.api.knowledge.files import from_text
from tollens.api.options import as_options
from tollens.api.result import Result, report_of
from tollens.evidence.rendering import printable, render_entailment, with_proviso
from tollens.evidence.rendering.terminal import plain
from tollens.fronts.cases import Arguments, declined, formula_notes
from tollens.fronts.roles import after, only_announces
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import is_question, starts_with_conclusion_marker
from tollens.readers.layout.outline import looks_like_deductive_argument, outline
from tollens.readers.layout.statements import split_statements
from tollens.readers.textfile import read_text

HELP = """\
Every swan is a bird.    a statement is remembered
Is Odile a bird?         a question, or "So ...", is answered from what is remembered
P or Q. Not P. So Q.     a whole argument is decided, and is not remembered
why                      the proof or the counterexample of the last answer
list                     what is remembered
forget 2                 by number, by its words, or `forget all`
load FILE, save FILE     add the statements of a file, or write them all as plain text
quit"""
HINT = 'State a fact or a rule, ask a yes/no question, or give an argument: "If P then Q. P. So Q." See also: help'

# A command may also start with "/" or ":". Without that, it must not pass for the start of a statement.
_COMMAND = regex(
    r"[/:]?(?P<bare>why|list|help|quit|exit|forget|load|save)[?.!]?"
    r"""|(?P<file>load|save)\s+(?P<path>[^\s"']+|"[^"]+"|'[^']+')"""
    r"|(?P<name>forget|[/:]\w+)\s*(?P<rest>(?<=\s).*|)",
    re.IGNORECASE | re.DOTALL,
)
_HEADING = regex(r"(?P<marks>#{1,6})[ \t].+")
# Each would otherwise be remembered as a formula of one atom.
_SMALL_TALK = regex(r"(hello|hi|hey|thanks|ok|okay|yes|no|bye|what|hmm)\W*", re.IGNORECASE)


class Reply(NamedTuple):
    text: str
    result: Result | None = None
    """Set if the turn was an argument or a question."""
    last: bool = False


class Conversation:
    def __init__(self, options: Arguments, colour: bool = False) -> None:
        self._options = options
        self._colour = colour
        self._base = tollens.KnowledgeBase(**options)
        self._answered: Result | None = None
        self._is_announced = False
        self._headings: dict[int, str] = {}
        """By level, those that the next statement stands under. Markdown may come a line at a time."""

    def respond(self, turn: str) -> Reply:
        turn = turn.strip()
        if not turn:
            return Reply("")
        if _SMALL_TALK.fullmatch(turn):
            return Reply(HINT)
        is_announced, self._is_announced = self._is_announced, False
        try:
            if command := _COMMAND.fullmatch(turn):
                name, *rest = filter(None, command.groups())
                return self._obey(name.lower().lstrip("/:"), "".join(rest))
            return self._hear(turn, is_announced)
        except Refusal as refusal:
            return Reply(printable(f"Not remembered. {refusal.message}\n{refusal.suggestion or HINT}"))
        except OSError as error:
            return Reply(printable(f"Cannot use that file: {error}"))

    def _hear(self, turn: str, is_announced: bool) -> Reply:
        statements = split_statements(Span.whole(turn))
        alone = statements[0].plain if len(statements) == 1 else ""
        if alone and only_announces(statements[0]) and not is_rule(alone):
            self._is_announced = True
            return Reply("The next line is taken as the conclusion.")
        if is_announced or is_question(alone) or starts_with_conclusion_marker(alone):
            return self._ask(turn)
        if heading := _HEADING.fullmatch(turn):
            level = len(heading["marks"])
            self._headings = {outer: text for outer, text in self._headings.items() if outer < level} | {level: turn}
            return Reply(f'What you state next stands under this heading. "{heading["marks"]} Facts" would end it.')
        text = "\n".join([*self._headings.values(), turn])
        return self._decide(text) if looks_like_deductive_argument(turn) else self._tell(text)

    def _tell(self, text: str) -> Reply:
        before = len(self._base.statements)
        self._base.tell(text)
        return Reply(self._listed("Remembered", before) or HINT)

    def _ask(self, question: str) -> Reply:
        result = self._answered = self._base.ask(question)
        if result.verdict == Verdict.DECLINED:
            return Reply(render_entailment(report_of(result), self._colour), result)
        verdict = with_proviso(f"{result.verdict}: {result.message}", report_of(result).finding.guesses)
        paraphrase = result.to_dict(evidence=False)["reading"][-1]["paraphrase"]
        lines = [verdict, f"Read as: {paraphrase}", *map(plain, formula_notes(result))]
        return Reply(printable("\n".join(lines)), result)

    def _decide(self, argument: str) -> Reply:
        """On its own premises, as `tollens check` would. Only if they leave it open is memory brought in."""
        result, preface = tollens.check(argument, **self._options), ""
        left_open = result.verdict == Verdict.UNKNOWN or result.reason in (Reason.WORD_MEANING, Reason.AMBIGUOUS)
        if left_open and self._base.statements:
            result = self._decide_with_memory(argument)
            preface = "Its own premises leave it open. Together with what is remembered:\n"
        self._answered = result
        return Reply(preface + render_entailment(report_of(result), self._colour), result)

    def _decide_with_memory(self, argument: str) -> Result:
        """The base's answer to an empty question holds its statements in their places, with any doubt about them."""
        remembered, options = report_of(self._base.ask("⊤")).finding, as_options(**self._options)
        if remembered.problem is None:
            assert remembered.refusal
            return declined(remembered.refusal)
        known = tuple(premise.span for premise in remembered.problem.premises)
        return Result(Inquiry(options).find(after(known, outline(argument, None, None, options))))

    def _load(self, path: str) -> str:
        """A text is told whole, since a statement alone would be freed from the heading above it."""
        options, before = as_options(**self._options), len(self._base.statements)
        found, _ = from_text(read_text(path, options.limits), options)
        are_formulas = all(formula for _, formula in found)
        self._base.tell([span.plain for span, _ in found] if are_formulas else found[0][0].source)
        loaded, unread = self._base.statements[before:], self._unread()
        left_out = [f"Not read: {plain(text)}" for text in loaded if text in unread]
        return "\n".join([f"Loaded {_count(len(loaded))}.", *left_out])

    def _obey(self, name: str, rest: str) -> Reply:
        match name, bool(rest):
            case "why", False:
                answered = self._answered
                return Reply(
                    "Nothing has been asked yet."
                    if answered is None
                    else render_entailment(report_of(answered), self._colour)
                )
            case "list", False:
                return Reply(self._listed("", 0) or "Nothing is remembered.")
            case "forget", True:
                return Reply(self._forget(rest))
            case "load", True:
                return Reply(self._load(_path(rest)))
            case "save", True:
                self._base.save(_path(rest))
                return Reply(f"Saved {_count(len(self._base.statements))}.")
            case "quit" | "exit", False:
                return Reply("", last=True)
        return Reply(HELP)

    def _forget(self, which: str) -> str:
        statements = self._base.statements
        if which.lower().rstrip(".") in ("all", "everything"):
            self._base, self._headings = tollens.KnowledgeBase(**self._options), {}
            return f"Forgot {_count(len(statements))}."
        if re.fullmatch("[0-9]{1,9}", which) and 1 <= int(which) <= len(statements):
            which = statements[int(which) - 1]
        try:
            self._base.retract(which)
        except (ValueError, Refusal):
            return "That is not remembered. `list` shows what is, with numbers."
        if len(self._base.statements) == len(statements):
            return "Nothing was forgotten. A heading goes only with `forget all`."
        return printable(f"Forgot: {which}")

    def _listed(self, label: str, first: int) -> str:
        lines, unread = [], self._unread()
        for number, text in enumerate(self._base.statements[first:], first + 1):
            note = "(not read)" if text in unread else ""
            lines.append(f"{label} {number}. {' '.join(text.split())} {note}".strip())
        return printable("\n".join(lines))

    def _unread(self) -> set[str]:
        """Without the switch, what cannot be read is never remembered."""
        if "skip-unread" not in self._options.get("assume", ()):
            return set()
        return {one["text"] for one in self._base.unread}


def _count(statements: int) -> str:
    return f"{statements:,} statement{'s' * (statements != 1)}"


def _path(typed: str) -> str:
    # Absolute, so that "-" is a file and not the standard input that the conversation is on.
    return os.path.abspath(os.path.expanduser(typed.strip("\"'")))
