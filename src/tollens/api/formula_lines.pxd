cimport cython

@cython.locals(texts=list, spans=list, formulas=list, in_doubt=list, rest=list)
cpdef formula_a_line(object premises, object options, object part)
