cimport cython

@cython.locals(symbols=list, waiting=list, token=str)
cpdef to_postfix(list tokens, dict formulas=*)
