cimport cython
from libc.stdint cimport int64_t, uint64_t

from tollens.readers.english.sketch cimport Edge, Ending, Sketch, State


@cython.final
cdef class _Item:
    cdef Py_ssize_t end
    cdef object value
    cdef int cost, forms


@cython.final
cdef class _Match:
    cdef _Match before
    cdef object value
    cdef State state
    cdef Py_ssize_t at, length
    cdef int cost, agreed

    @cython.locals(match=_Match)
    cdef _Match up_to(self, Py_ssize_t length)


@cython.final
cdef class _Builder:
    cdef readonly Py_ssize_t reached
    cdef Sketch _sketch
    cdef int64_t _max_cost, _work, _readings
    cdef list _words, _openings, _phrases

    @cython.locals(item=_Item)
    cpdef list parses(self, Edge whole)

    @cython.locals(
        sketch=Sketch, max_cost=int64_t, wanted=uint64_t, openings=bytes, found=list, tags=dict, cost=int, forms=int, state=State, pending=list, match=_Match,
        at=Py_ssize_t, ending=Ending, following=State, edge=Edge, spare=int64_t, known=dict, items=list,
        allowed=int, item=_Item,
    )
    cdef list _parse(self, Edge over, Py_ssize_t start, int depth)

    @cython.locals(cost=int, forms=int, more=int, own=int)
    cdef _finish(self, Ending ending, _Match match, list found)

    @cython.locals(element=Py_ssize_t, with_words=bint)
    cdef _argument(self, _Match match, tuple argument)

    @cython.locals(by_end=dict, merged=list, item=_Item, rivals=list, taken=list, at=Py_ssize_t, forms=int)
    cdef list _merged(self, list items)


cpdef int _cost_of(_Item item)

@cython.locals(item=_Item)
cdef _Item _item(Py_ssize_t end, value, int cost, int forms)

@cython.locals(match=_Match)
cdef _Match _match(_Match before, value, State state, Py_ssize_t at, int cost, int agreed)
