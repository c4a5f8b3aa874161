cimport cython

@cython.locals(items=list, formulas=list)
cpdef tuple read_operands(object premises, object query, object limits)
