cimport cython

cdef tuple _rule(str text)

@cython.locals(pieces=list, piece=str, comparisons=dict)
cdef tuple _symbols(str text)

@cython.locals(pieces=list, letter=Py_UCS4, start=Py_ssize_t, before=Py_ssize_t, at=Py_ssize_t, end=Py_ssize_t)
cdef list _pieces(str text)

@cython.locals(sides=list)
cdef tuple _comparison(str text)

cdef tuple _compared(str first, str sign, str second)
