cimport cython

@cython.locals(pieces=list, letter=Py_UCS4, start=Py_ssize_t, at=Py_ssize_t, end=Py_ssize_t)
cpdef list _pieces(str text)

@cython.locals(sides=list)
cpdef _comparison(str text)

cpdef _compared(str first, str sign, str second)
