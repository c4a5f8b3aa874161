cimport cython
from libc.stdint cimport uint64_t

cdef int _TRUE, _NOT, _AND, _OR, _XOR, _IMPLIES, _PREMISE_ENDS, _FIRST_ATOM, _MOST_CODES, _ATOMS_A_WORD
cdef uint64_t _ALL_ROWS
cdef uint64_t[6] _PATTERNS

@cython.locals(codes=cython.short[256], stack=cython.ulonglong[128], atoms=dict, premise=tuple)
@cython.locals(length=int, word=int, at=int, code=int, depth=int)
@cython.locals(examples=uint64_t, counterexamples=uint64_t, models=uint64_t, top=uint64_t)
cpdef possible_values(object premises, tuple query, int most_atoms)

cdef int _code(object symbol, dict atoms) except -1

@cython.locals(atom=int, is_true=bint)
cdef uint64_t _column(int code, int word) noexcept

cdef uint64_t _connected(int connective, uint64_t left, uint64_t right) noexcept
