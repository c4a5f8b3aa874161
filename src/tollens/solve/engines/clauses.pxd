cimport cython

cdef int _NOT, _AND, _OR, _IMPLIES

@cython.locals(letters=dict, nodes=list, waiting=list, literals=list)
@cython.locals(sign=int, connective=int, at=Py_ssize_t, node=Py_ssize_t)
cpdef tuple as_clause(object graph, tuple formula)

@cython.locals(clauses=list)
cpdef list leading_clauses(object graph, object formulas)

@cython.locals(found=set, pending=list, nodes=list)
cpdef list below(object graph, object literals, object known=*)
