cimport cython


@cython.final
cdef class _Table:
    cdef int[::1] _literals, _owners, _earlier, _starts, _open, _last, _truths
    cdef list _short

    @cython.locals(place=int, index=int, literal=int, clause=tuple)
    cdef _fill(self, list clauses)

    cpdef bint is_true(self, int literal) except -1

    @cython.locals(index=int, place=int, literal=int)
    cpdef bint propagate(self) except -1

    @cython.locals(found=list, clause=list, index=int, place=int, literal=int)
    cpdef list unmet(self)
