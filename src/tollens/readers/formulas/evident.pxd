cimport cython


cdef class Evident:
    cdef readonly object formulas
    cdef readonly set _letters, _numbers, _individuals, _integers, _enums
    cdef public bint _has_short_term, _has_capital

    @cython.locals(terms=set, equated=list, declared=set)
    cpdef tuple _collect(self, object drafts)

    @cython.locals(changes=dict, formulas=list, symbols=list, at=Py_ssize_t)
    cpdef list _sorted(self, object drafts, set terms, object under)
