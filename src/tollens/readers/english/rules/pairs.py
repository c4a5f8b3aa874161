""" "Both sections", where the premises speak of just two, are those two."""

from collections.abc import Iterable, Iterator, Sequence

from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Definite,
    Junction,
    Name,
    Node,
    Nominal,
    Quantified,
    cores,
    subtrees,
)


def pairs_meant(
    premises: Sequence[Sequence[ClauseTree]], with_both: Iterable[ClauseTree]
) -> Iterator[tuple[Quantified, Node]]:
    """Each "both" with a plain noun in the sentences `with_both`, and the list that it stands for."""
    for phrase in {node for tree in with_both for node in subtrees(tree) if type(node) is Quantified}:
        match phrase:
            case Quantified("each", Nominal(head, "pl", (), (), ()), True):
                nodes = [node for parses in premises for tree in parses[:1] for node in subtrees(tree)]
                said = (one for node in nodes if type(node) is Clause for one in cores(node.predicate))
                has_more = any(isinstance(one, Nominal) and one.head == head for one in said)
                found = {words: node for node in nodes if (words := _one_of(head, node))}
                if len(found) == 2 and not has_more:
                    yield phrase, Junction("and", tuple(found.values()), "both")


def _one_of(noun: str, phrase: Node) -> tuple[str, ...]:
    """The words that tell "the open section" or "section B" from other sections."""
    match phrase:
        case Definite("the", Nominal(head, "sg", modifiers, _, ())) if head == noun:
            return tuple(one.text.lower() for one in modifiers)
        case Name((first, label)) if first.lower() == noun:
            return (label.lower(),)
    return ()
