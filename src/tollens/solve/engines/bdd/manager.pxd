cimport cython

cdef long long _STEPS_BETWEEN_PAUSES, _NODES_A_RESULT


@cython.final
cdef class Manager:
    cdef object _budget, _on_pause
    cdef long long _most_nodes, _steps, _last, _mask
    cdef int[::1] _nodes, _frames, _first_with_hash, _results

    cpdef charge(self, long long steps)
    cpdef tuple parts(self, long long node)
    cpdef long long level(self, long long edge)

    @cython.locals(at=cython.longlong, high=cython.longlong, low=cython.longlong)
    cpdef (long long, long long) branches(self, long long edge, long long level)

    @cython.locals(sign=cython.longlong, slot=cython.longlong, node=cython.longlong, at=cython.longlong)
    cpdef long long node(self, long long level, long long high, long long low) except? 0

    cdef inline long long _slot(self, long long first, long long second) noexcept
    cdef inline long long _place_of_result(self, long long left, long long right)

    @cython.locals(node=cython.longlong, at=cython.longlong, slot=cython.longlong)
    cdef _grow(self, long long capacity)

    @cython.locals(at=cython.longlong)
    cdef inline long long _known(self, long long left, long long right)

    @cython.locals(top=cython.longlong, at=cython.longlong, steps=cython.longlong)
    @cython.locals(sign=cython.longlong, result=cython.longlong, level=cython.longlong)
    cdef long long _apply(self, long long left, long long right, bint exclusive) except 0
