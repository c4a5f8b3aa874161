cimport cython


cdef class Simplex:
    cdef public list lower, upper, numerators, denominators
    cdef public dict rows
    cdef list _columns
    cdef set _suspects
    cdef object _spend, _room

    @cython.locals(numerators=list, rows=dict)
    cpdef move(self, object variable, object value)

    @cython.locals(values=list, lower=list, upper=list)
    cpdef list _movable(self, dict row, bint raise_sum)

    @cython.locals(rows=dict, columns=list, numerators=list, denominators=list)
    @cython.locals(old=dict, solved=dict, row=dict, users=set)
    cpdef _pivot(self, object leaving, object entering, object target)
