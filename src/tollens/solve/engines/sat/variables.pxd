cimport cython


@cython.final
cdef class Variables:
    cdef readonly list nodes
    cdef readonly dict leaves
    cdef object _graph
    cdef list _all_nodes
    cdef int[::1] _literals

    @cython.locals(translated=list, literal=int)
    cpdef list translate(self, object clause, object define)

    @cython.locals(literal=int)
    cpdef list as_variables(self, object met)

    @cython.locals(truths=bytearray, literal=int)
    cpdef bytes by_node(self, list model)

    @cython.locals(literals=list, leaf=int, place=int)
    cpdef list flipped(self, bytes truths, bytes chosen)

    cdef bint _is_met(self, int node) except -1

    @cython.locals(variable=int, node=int)
    cdef _make_room(self)

    @cython.locals(root=int)
    cdef int _meet(self, int literal, object define) except 0

    @cython.locals(variable=int)
    cdef _number(self, int node, bint is_leaf)
