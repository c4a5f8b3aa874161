cimport cython

cdef int _NOT, _AND, _OR, _IMPLIES, _LOOSEST, _BRACKET, _DEEPEST
cdef dict _RESERVED, _CONNECTIVES

@cython.locals(room=cython.longlong, longest=cython.longlong, formulas=list, symbols=list)
cpdef list scan(list texts, object limits)

@cython.locals(symbols=list, waiting=cython.uchar[128], rank=int, name=str, letter=Py_UCS4, is_spaced=bint)
@cython.locals(depth=Py_ssize_t, at=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
cdef list _postfix(str text)

cdef Py_UCS4 _letter(str text, Py_ssize_t at) noexcept
cdef bint _fits_a_name(Py_UCS4 letter, bint is_first) noexcept
cdef int _rank(str text, Py_ssize_t start, Py_ssize_t end) except -1
