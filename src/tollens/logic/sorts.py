"""What kind of value a term has, and the signature, which holds each name to one kind."""

from typing import Final, NamedTuple, NewType

from tollens.logic.formula import EQUALS
from tollens.logic.verdict import Reason, Refusal

Sort = NewType("Sort", str)
"""Named as a message would name it."""

BOOL: Final = Sort("a truth value")
INDIVIDUAL: Final = Sort("an individual")


class Function(NamedTuple):
    """A predicate is a function to BOOL, and a constant is a function of nothing."""

    name: str
    arguments: tuple[Sort, ...]
    result: Sort


EQUALITY: Final = Function(EQUALS, (INDIVIDUAL, INDIVIDUAL), BOOL)


class Signature:
    """The functions in use. The same name with another number of arguments is another function."""

    def __init__(self) -> None:
        self._functions: dict[tuple[str, int], Function] = {}

    def __contains__(self, function: Function) -> bool:
        return self._functions.get((function.name, len(function.arguments))) == function

    def declare(self, function: Function) -> Function:
        """Gives the one shared copy. Raises Refusal if the name is in use with other sorts."""
        known = self._functions.setdefault((function.name, len(function.arguments)), function)
        if known == function:
            return known
        if known.result != function.result:
            clash = f"stands for {known.result} in one place and for {function.result} in another"
        else:
            here, there = next(
                (here, there) for here, there in zip(known.arguments, function.arguments, strict=True) if here != there
            )
            clash = f"is applied to {here} in one place and to {there} in another"
        raise Refusal(Reason.MALFORMED, f"'{function.name}' {clash}.", None, "Use another name in one of them.")
