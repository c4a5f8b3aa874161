import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from tollens.logic.graph import Graph
from tollens.solve.engines.sat import traced


@pytest.mark.skipif(os.name != "posix", reason="writes through this system's C library")
@pytest.mark.parametrize(("platform", "name", "library"), [("linux", "posix", None), ("win32", "nt", "ucrtbase")])
def test_the_stream_is_closed_and_not_just_its_descriptor(platform, name, library, monkeypatch, request):
    """Only closing the stream flushes what waits in it. This system's C library stands in for that of Windows."""
    libc = ctypes.CDLL(None)
    monkeypatch.setattr(traced, "sys", SimpleNamespace(**{**vars(sys), "platform": platform}))
    monkeypatch.setattr(traced, "os", SimpleNamespace(**{**vars(os), "name": name}))
    monkeypatch.setattr(ctypes, "CDLL", {library: libc}.__getitem__)
    traced._fclose.cache_clear()
    request.addfinalizer(traced._fclose.cache_clear)

    solver = traced.TracedSolver(Graph(), [])
    pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    stream = pointer_of(("PyCapsule_GetPointer", ctypes.pythonapi))(solver._stream, None)
    libc.fputs(b"waiting", ctypes.c_void_p(stream))
    descriptor = solver._descriptor
    with open(os.dup(descriptor), "rb") as trace:
        assert os.fstat(descriptor).st_size == 0
        del solver
        trace.seek(0)
        assert trace.read() == b"waiting"
        with pytest.raises(OSError, match="Bad file descriptor"):
            os.fstat(descriptor)
