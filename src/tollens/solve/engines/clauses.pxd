cimport cython

@cython.locals(letters=dict, nodes=list, signs=list, literals=list, sign=int)
cpdef tuple as_clause(object graph, tuple formula)

@cython.locals(clauses=list)
cpdef list leading_clauses(object graph, object formulas)

@cython.locals(found=set, pending=list, nodes=list)
cpdef list below(object graph, object literals, object known=*)
