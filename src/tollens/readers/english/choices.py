"""Running a reading once for each way of making its choices, which gives a decision tree of the results."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from tollens.logic.problem import Choice, Guard
from tollens.logic.records import NamedTuple

T = TypeVar("T")
U = TypeVar("U")


class Fork(NamedTuple, Generic[T]):
    choice: Choice
    no: T | Fork[T]
    yes: T | Fork[T]


Forked: TypeAlias = T | Fork[T]


def mapped(tree: Forked[T], change: Callable[[T], U]) -> Forked[U]:
    """With each leaf changed, and without the choices that then make no difference."""
    if not isinstance(tree, Fork):
        return change(tree)
    fork: Fork[T] = tree
    no, yes = mapped(fork.no, change), mapped(fork.yes, change)
    return no if no == yes else Fork(tree.choice, no, yes)


def branches(tree: Forked[T], guard: Guard = ()) -> Iterator[tuple[Guard, T]]:
    """Each leaf with its path, the likeliest first."""
    if isinstance(tree, Fork):
        fork: Fork[T] = tree
        yield from branches(fork.no, (*guard, (tree.choice, False)))
        yield from branches(fork.yes, (*guard, (tree.choice, True)))
    else:
        yield guard, tree


def outcomes(tree: Forked[T]) -> list[T]:
    return [leaf for _, leaf in branches(tree)] if isinstance(tree, Fork) else [tree]


class Question(NamedTuple):
    """Something that a text leaves open. Its n options are told apart by n - 1 choices, numbered on from `first`."""

    first: Choice
    options: tuple[Any, ...]
    """In the order that they had where the question first came up."""


class Questions:
    """The questions that a text has raised so far. One that comes up again gets the same choices."""

    def __init__(self, earlier: Questions | None = None) -> None:
        self._raised: dict[Hashable, Question] = dict(earlier._raised) if earlier else {}
        self._count: int = earlier._count if earlier else 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Questions) and self._raised == other._raised

    def __contains__(self, key: Hashable) -> bool:
        return key in self._raised

    def raised(self, key: Hashable, options: Sequence[object]) -> Question:
        if key not in self._raised:
            self._raised[key] = Question(self._count, tuple(options))
            self._count += len(options) - 1
        return self._raised[key]

    def also_call(self, key: Hashable, other: Hashable) -> None:
        self._raised[other] = self._raised[key]


class Chooser:
    """One way of choosing: the `fixed` answers, and no to every other choice."""

    def __init__(self, questions: Questions, sentence: int, fixed: Mapping[Choice, bool]) -> None:
        self.questions = questions
        self.met: dict[Choice, None] = {}
        """The choices that came up and were not fixed, in order."""
        self.answers: dict[Choice, bool] = {}
        """Those given since this was last cleared, in order."""
        self._sentence, self._fixed = sentence, fixed
        self.picks = 0

    def pick(self, options: Sequence[T]) -> T:
        """Any one of the options, whatever is picked elsewhere."""
        if len(options) == 1:
            return options[0]
        self.picks += 1
        at: int = self._answered(self.questions.raised((self._sentence, self.picks, len(options)), range(len(options))))
        return options[at]

    def agree(self, key: Hashable, options: Sequence[T]) -> T:
        """The same option wherever the key comes up. It must always come with the same options, in any order."""
        option: T = self._answered(self.questions.raised(key, options))
        return option

    def either(self, *key: Hashable) -> bool:
        """False in the likelier reading, and the same wherever the key comes up."""
        return self.agree(key, (False, True))

    def follow(self, tree: Forked[T]) -> T:
        """The leaf that these choices lead to."""
        while isinstance(tree, Fork):
            tree = tree.yes if self.answer(tree.choice) else tree.no
        return tree

    def _answered(self, question: Question) -> Any:
        low, high = 0, len(question.options)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.answer(question.first + middle - 1) else (low, middle)
        return question.options[low]

    def answer(self, choice: Choice) -> bool:
        if choice not in self._fixed:
            self.met[choice] = None
        return self.answers.setdefault(choice, self._fixed.get(choice, False))


def explore(
    run: Callable[[Chooser], T | None], questions: Questions, sentence: int, fixed: Mapping[Choice, bool] = {}
) -> Forked[T] | None:
    """Where `run` gives None there is no reading, and the answer that leads there counts as the other one."""
    chooser = Chooser(questions, sentence, fixed)
    tree: Forked[T] | None = run(chooser)
    met = list(chooser.met)
    while met:
        choice = met.pop()
        other = explore(run, questions, sentence, {**fixed, **dict.fromkeys(met, False), choice: True})
        tree = other if tree is None else tree if other is None else Fork(choice, tree, other)
    return tree
