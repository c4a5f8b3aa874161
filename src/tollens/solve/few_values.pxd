cimport cython

cdef object _TRUE, _HOLDS, _FAILS, _GUESSING

@cython.locals(premise=tuple, values=dict)
cdef dict _stated_values(object premises)


@cython.final
cdef class _Encoding:
    cdef readonly list clauses
    cdef readonly bint guesses
    cdef object _new
    cdef list _pairs
    cdef dict _letters, _values, _rungs, _least, _most, _ranges

    @cython.locals(clauses=list, pending=list, left=list, right=list, needs_both=bint)
    cpdef add(self, tuple formula, int sign, list clause)

    @cython.locals(multiples=dict)
    cdef _compare(self, object comparison, bint wanted, list clause)

    @cython.locals(multiples=dict, weights=list)
    cpdef tuple _difference(self, object left, object right)

    cdef _bound(self, object literal, bint wanted, object unknown, object sign, object limit)

    @cython.locals(rungs=dict)
    cdef _rung(self, object unknown, object limit, bint reached)
