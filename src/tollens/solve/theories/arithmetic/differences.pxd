cimport cython


cdef class Differences:
    cdef public list lemmas
    cdef public long long steps
    cdef object _ladders, _denominator, _units
    cdef dict _rungs, _stated, _edges, _potentials
    cdef list _replaced

    @cython.locals(stated=dict, edges=dict, potentials=dict, leaving=dict, edge=tuple, before=tuple, place=Py_ssize_t)
    cpdef tuple follow(self, list trail, Py_ssize_t start)

    @cython.locals(replaced=list, leaving=dict)
    cpdef back_up(self, object length)

    @cython.locals(edges=dict, potentials=dict, changes=dict, came_by=dict, waiting=list, leaving=dict)
    cdef list _lower(self, object start, object change, object fixed)
