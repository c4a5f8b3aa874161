"""Proofs from CaDiCaL. Its FRAT trace numbers every clause and gives each lemma its hints, so none is searched for."""

from __future__ import annotations

import ctypes
import functools
import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.solve.engines.prooflog import ProofLog
from tollens.solve.engines.sat.solver import Solver


class TracedSolver(Solver):
    def __init__(self, graph: Graph, clauses: Iterable[tuple[Clause, int]]) -> None:
        """Takes each clause with its index in the log."""
        super().__init__(graph)
        self._trace = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the solver)
        self._descriptor = os.dup(self._trace.fileno())
        self._api.cadical195_set(self._handle, "frat", 1)
        self._api.cadical195_set(self._handle, "binary", 0)
        self._stream = self._api.cadical195_tracepr(self._handle, self._descriptor)
        self._origins: list[int] = []  # for each clause handed over: its index in the log, or minus its gate
        for clause, self._source in clauses:
            self.add(clause)

    def __del__(self, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not hasattr(self, "_stream"):
            return super().__del__(is_exiting)
        self._api.cadical195_del(self._handle, self._descriptor)
        with self._trace:
            _close_stream(self._stream, self._descriptor, self._trace.fileno())
        return None

    def _add(self, clause: Sequence[int], gate: int) -> None:
        self._origins.append(-gate if gate else self._source)
        super()._add(clause, gate)

    def prove(self, log: ProofLog) -> int:
        """After `run` gave False: log the lemmas that the empty clause rests on, and give its index."""
        self._api.flushpr(self._stream)
        self._trace.seek(0)
        originals = iter(self._origins)
        meaning: dict[bytes, int] = {}  # by CaDiCaL's id, as in `_origins`
        derived: list[tuple[bytes, bytes]] = []
        for line in self._trace:
            if line.startswith((b"o", b"a")):
                kind, name, rest = line.split(None, 2)
                if kind == b"o":
                    meaning[name] = next(originals)
                else:
                    derived.append((name, rest))
                if rest.startswith(b"0"):
                    break
        else:
            raise AssertionError("CaDiCaL's trace has no empty clause")
        if kind == b"o":
            return log.add((), (meaning[name],))

        needed = {name}
        kept = []
        for name, rest in reversed(derived):
            if name in needed:
                kept.append((name, rest))
                needed.update(rest.partition(b"l")[2].split())
        for name, rest in reversed(kept):
            literals, _, hints = rest.partition(b"l")
            cited = [meaning[hint] for hint in hints.split()[:-1]]
            meaning[name] = log.add(
                self._variables.as_nodes(map(int, literals.split()[:-1])),
                [index for index in cited if index >= 0],
                dict.fromkeys([-index for index in cited if index < 0]),
            )
        return meaning[name]


def _close_stream(stream: object, descriptor: int, twin: int) -> None:
    """python-sat opens a C stream on the descriptor and never closes it, which would leak 4.5 KB a proof.

    Closing the descriptor is not enough: Windows has 512 streams in all, and an open one flushes at exit.
    """
    try:
        if not os.path.sameopenfile(descriptor, twin):
            return
    except OSError:  # a release that closes the stream itself
        return
    pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    _fclose()(pointer_of(("PyCapsule_GetPointer", ctypes.pythonapi))(stream, None))


@functools.cache
def _fclose() -> Callable[[int], int]:
    """From the C library that opened the stream. On Windows, Python and python-sat share the Universal CRT."""
    library = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)
    return ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(("fclose", library))
