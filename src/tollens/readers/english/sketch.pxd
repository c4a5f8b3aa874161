cimport cython
from libc.stdint cimport int64_t, uint64_t

cdef uint64_t _KNOWN
cdef int _ITSELF, _MAX_DEPTH


@cython.final
cdef class State:
    cdef public object fill
    cdef public int least_cost, cost_to_end
    cdef readonly bint is_last
    cdef public dict literals
    cdef public tuple edges, endings


@cython.final
cdef class Edge:
    cdef readonly object category
    cdef readonly Py_ssize_t number
    cdef readonly bint agrees
    cdef readonly int forms
    cdef readonly State start, following

    cpdef bint is_tag(self, bytes openings) except -1


@cython.final
cdef class Ending:
    cdef readonly object build
    cdef readonly tuple arguments
    cdef readonly int cost, forms
    cdef readonly bint agrees


@cython.final
cdef class Sketch:
    cdef list _literals, _openings
    cdef Py_ssize_t _length
    cdef int64_t _max_cost, _work
    cdef uint64_t[::1] _ends, _wanted

    @cython.locals(end=uint64_t)
    cpdef bint draw(self, Edge whole) except -1

    cpdef uint64_t wanted(self, Edge edge, Py_ssize_t at) except? 1

    @cython.locals(ends=uint64_t)
    cdef uint64_t _find(self, Edge edge, Py_ssize_t at, int depth) except 0

    @cython.locals(place=Py_ssize_t)
    cdef _want(self, Edge edge, Py_ssize_t at, uint64_t ends, int depth)

    @cython.locals(
        ends=uint64_t, following=State, openings=bytes, edge=Edge, stops=uint64_t, stop=Py_ssize_t, useful=uint64_t,
        further=uint64_t,
    )
    cdef uint64_t _walk(self, State state, Py_ssize_t at, uint64_t wanted, int depth) except? 1
