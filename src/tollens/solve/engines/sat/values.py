"""A model of the SAT solver as a mapping that is read only where it is asked. Arithmetic asks for few of its values."""

from __future__ import annotations

from collections.abc import ItemsView, Iterator, Mapping


class LeafValues(Mapping[int, bool]):
    """Good until the solver meets another node."""

    def __init__(self, model: list[int], leaves: dict[int, int]) -> None:
        """`model` has a signed variable for each variable. `leaves` are the nodes, each with its place in `model`."""
        self._model, self._leaves = model, leaves

    def __getitem__(self, leaf: int) -> bool:
        return self._model[self._leaves[leaf]] > 0

    def __contains__(self, leaf: object) -> bool:
        return leaf in self._leaves

    def __iter__(self) -> Iterator[int]:
        return iter(self._leaves)

    def __len__(self) -> int:
        return len(self._leaves)

    def items(self) -> ItemsView[int, bool]:
        return self.as_dict().items()

    def as_dict(self) -> dict[int, bool]:
        model = self._model
        return {leaf: model[place] > 0 for leaf, place in self._leaves.items()}
