cimport cython


@cython.final
cdef class Variables:
    cdef readonly list nodes
    cdef dict _leaves
    cdef Py_ssize_t _sorted
    cdef object _graph
    cdef list _all_nodes
    cdef int[::1] _literals

    @cython.locals(variable=Py_ssize_t)
    cpdef dict leaves(self)

    @cython.locals(translated=list, literal=int)
    cpdef list translate(self, object clause, object define)

    @cython.locals(literal=int)
    cpdef list as_variables(self, object met)

    @cython.locals(truths=bytearray, literal=int, node=int)
    cpdef bytes by_node(self, list model)

    @cython.locals(literals=list, leaves=dict, leaf=int, place=int)
    cpdef list flipped(self, bytes truths, bytes chosen)

    cdef bint _is_met(self, int node) except -1

    @cython.locals(variable=int, node=int)
    cdef _make_room(self)

    @cython.locals(root=int, found=tuple)
    cdef int _meet(self, int literal, object define) except 0

    @cython.locals(variable=int)
    cdef _number(self, int node)
