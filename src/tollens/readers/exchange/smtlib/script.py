"""The commands of a script, carried out up to its one check."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.exchange.smtlib.expressions import Expression, commands_in
from tollens.readers.exchange.smtlib.flattening import flatten
from tollens.readers.exchange.smtlib.scope import Function, Scope, names_in
from tollens.readers.exchange.smtlib.terms import BOOL, Terms
from tollens.readers.exchange.task import Assertion, Task, cited, malformed, unsupported

_CHECKS: Final = ("check-sat", "check-sat-assuming", "check-sat-using")
_HARMLESS: Final = ("set-info", "set-logic", "echo", "simplify", "get-")
"""How the commands start that change no answer."""
_GLOBAL_DECLARATIONS: Final = (":global-declarations", ":global-decls")


class _Asserted(NamedTuple):
    name: str | None
    span: Span
    node: int


class _Level(NamedTuple):
    """How much there was at a `push`."""

    depth: int
    assertions: int
    functions: int
    sorts: int


def read_smtlib(text: str, limits: Limits) -> Task:
    """Raises Refusal."""
    script, task = _Script(limits), None
    for command in commands_in(text, limits):
        if not command.items:
            raise command.unexpected("a command")
        name = command.items[0].symbol()
        if name == "exit":
            break
        if name in _CHECKS and task is not None:
            raise unsupported(f"a second `{name}`", command.span, "Give each check a script of its own.")
        if task is None:
            task = script.run(name, command)
    if task is None:
        raise Refusal(Reason.MALFORMED, "The script has no `check-sat`.", None, "End it with `(check-sat)`.")
    return task


class _Script:
    def __init__(self, limits: Limits) -> None:
        self._terms = Terms(limits)
        self._reset()

    def run(self, name: str, command: Expression) -> Task | None:
        """A check gives its task."""
        if name.startswith(_HARMLESS):
            return None
        if name not in _COMMANDS:
            raise unsupported(f"the command {cited(name)}", command.items[0].span)
        carry_out, counts, form = _COMMANDS[name]
        if len(command.items) - 1 not in counts:
            raise malformed(f"This command has the form `({f'{name} {form}'.strip()})`.", command.span)
        self._terms.here = command.span
        return carry_out(self, *command.items[1:])

    def _reset(self) -> None:
        self._scope = Scope(self._terms)
        self._asserted: list[_Asserted] = []
        self._depth = 0
        self._levels = [self._level()]
        self._keeps_declarations = False

    def _level(self) -> _Level:
        return _Level(self._depth, len(self._asserted), len(self._scope.functions), len(self._scope.sorts))

    def _set_option(self, option: Expression, *values: Expression) -> None:
        """Other options say how to solve or what to print. The answer is the one that the standard defines."""
        if option.text in _GLOBAL_DECLARATIONS:
            self._keeps_declarations = [value.text for value in values] == ["true"]

    def _declare_sort(self, name: Expression, places: Expression | None = None) -> None:
        self._scope.declare_sort(name, places.whole_number() if places else 0)

    def _define_sort(self, name: Expression, parameters: Expression, body: Expression) -> None:
        self._scope.define_sort(name, parameters.list("a list of parameters"), body)

    def _declare_const(self, name: Expression, sort: Expression) -> None:
        self._scope.declare(name, Function((), self._scope.sort(sort)))

    def _declare_fun(self, name: Expression, arguments: Expression, result: Expression) -> None:
        sorts = tuple(map(self._scope.sort, arguments.list("a list of sorts")))
        self._scope.declare(name, Function(sorts, self._scope.sort(result)))

    def _define_const(self, name: Expression, sort: Expression, body: Expression) -> None:
        self._scope.define(name, (), sort, body)

    def _define_fun(self, name: Expression, parameters: Expression, result: Expression, body: Expression) -> None:
        self._scope.define(name, parameters.list("a list of parameters"), result, body)

    def _assert(self, written: Expression) -> None:
        node = self._scope.term(written, BOOL, "assert")
        names = names_in(written.items[2:]) if written.items and written.items[0].word == "!" else []
        self._asserted.append(_Asserted(names[0].text if names else None, written.span, node))
        if len(self._asserted) > self._terms.limits.premises:
            raise self._terms.limits.exceeded("premises", written.span)

    def _push(self, count: Expression | None = None) -> None:
        if levels := count.whole_number() if count else 1:
            self._levels.append(self._level())
            self._depth += levels

    def _pop(self, count: Expression | None = None) -> None:
        if not (levels := count.whole_number() if count else 1):
            return
        if levels > self._depth:
            raise malformed("This pops more levels than were pushed.", self._terms.here)
        self._depth -= levels
        while self._levels[-1].depth > self._depth:
            self._levels.pop()
        self._go_back(self._levels[-1])
        if self._levels[-1].depth == self._depth:
            self._levels.pop()

    def _reset_assertions(self) -> None:
        self._depth = 0
        del self._levels[1:]
        self._go_back(self._levels[0])

    def _go_back(self, level: _Level) -> None:
        del self._asserted[level.assertions :]
        for names, kept in (self._scope.functions, level.functions), (self._scope.sorts, level.sorts):
            while len(names) > kept and not self._keeps_declarations:
                names.popitem()

    def _check(self, assumptions: Expression | None = None) -> Task:
        for assumption in assumptions.list("a list of assumptions") if assumptions else ():
            self._assert(assumption)
        formulas, definitions = flatten(self._terms, [one.node for one in self._asserted])
        pairs = zip(self._asserted, formulas, strict=True)
        return Task(tuple(Assertion(one.name, one.span, formula) for one, formula in pairs), tuple(definitions))


_COMMANDS: Final[dict[str, tuple[Callable[..., Task | None], Sequence[int], str]]] = {
    "set-option": (_Script._set_option, (1, 2), ":option value"),
    "declare-sort": (_Script._declare_sort, (1, 2), "name number"),
    "define-sort": (_Script._define_sort, (3,), "name (name ...) sort"),
    "declare-const": (_Script._declare_const, (2,), "name sort"),
    "declare-fun": (_Script._declare_fun, (3,), "name (sort ...) sort"),
    "define-const": (_Script._define_const, (3,), "name sort term"),
    "define-fun": (_Script._define_fun, (4,), "name ((name sort) ...) sort term"),
    "assert": (_Script._assert, (1,), "term"),
    "push": (_Script._push, (0, 1), "number"),
    "pop": (_Script._pop, (0, 1), "number"),
    "reset": (_Script._reset, (0,), ""),
    "reset-assertions": (_Script._reset_assertions, (0,), ""),
    "check-sat": (_Script._check, (0,), ""),
    "check-sat-assuming": (_Script._check, (1,), "(term ...)"),
}
"""For each: what it does, how many arguments it may have, and their form."""
