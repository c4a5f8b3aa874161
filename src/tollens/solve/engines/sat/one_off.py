"""CaDiCaL on clauses of plain integers, with no graph, for a problem so small that setting up is most of the work."""

from collections.abc import Iterable, Sequence


def each_possible(clauses: Iterable[Sequence[int]], literals: Sequence[int], conflicts: int) -> list[bool] | None:
    """Whether each literal is true in some model. None if one of them takes more conflicts than that."""
    import pysolvers

    handle, add = pysolvers.cadical195_new(), pysolvers.cadical195_add_cl
    try:
        for clause in clauses:
            add(handle, clause)
        answers = []
        for literal in literals:
            pysolvers.cadical195_cbudget(handle, conflicts)
            status = pysolvers.cadical195_solve_lim(handle, (literal,), 0)
            if not status:
                return None
            answers.append(status > 0)
        return answers
    finally:
        pysolvers.cadical195_del(handle, None)
