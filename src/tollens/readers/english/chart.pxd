cimport cython
from libc.stdint cimport int64_t, uint64_t

from tollens.readers.english.sketch cimport Edge, Ending, Sketch, State

cdef int _MAX_DEPTH


@cython.final
cdef class _Entry:
    cdef readonly object text, literal
    cdef dict tags, phrases
    cdef readonly bytes openings


@cython.final
cdef class _Item:
    cdef Py_ssize_t length
    cdef object value
    cdef int cost, forms


@cython.final
cdef class _Match:
    cdef _Match before
    cdef object value
    cdef State state
    cdef Py_ssize_t at, elements
    cdef int cost, agreed

    @cython.locals(match=_Match)
    cdef _Match up_to(self, Py_ssize_t elements)


@cython.final
cdef class _Builder:
    cdef readonly Py_ssize_t reached
    cdef Sketch _sketch
    cdef int64_t _max_cost, _work, _readings
    cdef list _entries, _phrases

    @cython.locals(item=_Item)
    cpdef list parses(self, Edge whole)

    @cython.locals(
        found=list, wanted=uint64_t, pending=list, match=_Match, state=State, at=Py_ssize_t, ending=Ending,
        entry=_Entry, following=State, edge=Edge, ends=uint64_t, is_one_word=bint, known=dict, items=list,
    )
    cdef list _parse(self, Edge over, Py_ssize_t start, int depth, bint is_alone)

    @cython.locals(ends=uint64_t)
    cdef uint64_t _wanted(self, Edge edge, Py_ssize_t at, bint is_alone) except? 3

    @cython.locals(entry=_Entry, found=list, cost=int, forms=int)
    cdef list _tagged(self, Edge edge, Py_ssize_t at)

    cdef int _arrive(self, _Match match, bint is_free) except -1

    @cython.locals(spare=int64_t, allowed=int, item=_Item, cost=int, forms=int)
    cdef int _extend(self, _Match match, Edge edge, list items, list pending) except -1

    @cython.locals(cost=int, forms=int, more=int, own=int)
    cdef _finish(self, Ending ending, _Match match, Py_ssize_t length, list found)

    @cython.locals(element=Py_ssize_t, with_words=bint, entries=list, entry=_Entry)
    cdef _argument(self, _Match match, tuple argument)

    @cython.locals(by_length=dict, merged=list, item=_Item, rivals=list, taken=list, at=Py_ssize_t, forms=int)
    cdef list _merged(self, list items, bint is_alone)


@cython.locals(item=_Item)
cdef _Item _item(Py_ssize_t length, value, int cost, int forms)

@cython.locals(match=_Match)
cdef _Match _match(_Match before, value, State state, Py_ssize_t at, int cost, int agreed)

cpdef int _cost_of(_Item item)
