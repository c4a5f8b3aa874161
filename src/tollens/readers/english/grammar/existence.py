"""Clauses with "there is ...", and letters as variables: "for all x", "there is an x such that"."""

from functools import partial

from tollens.readers.english.grammar.nominals import reduced
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.grammar.verb_phrases import after_auxiliary
from tollens.readers.english.tree import (
    THING,
    Amount,
    Binding,
    Counting,
    Junction,
    Marked,
    Nominal,
    Not,
    Quantified,
    There,
    Tree,
)


def there(marker: str, negation: str | None, subject: Tree) -> Tree:
    if isinstance(subject, Junction):
        items = tuple(there("", None, item) for item in subject.items)
        return (
            None if None in items else after_auxiliary(marker, negation, subject._replace(items=items, marker="both"))
        )
    is_weak = isinstance(subject, Quantified) and subject.determiner in ("", "a", "one", "some", "several", "any", "no")
    if not is_weak and not (isinstance(subject, Counting) and subject.nominal) and not isinstance(subject, Amount):
        return None
    return after_auxiliary(marker, negation, There(subject))


words("there_is", "there is|are|exists|exist also? / there do|does exist / there must be|exist", "")
words("there_is", "there was|were|existed", "past")
words("there_is", "there will be", "will")
add("unit", "<there_is> {not}? <noun_phrase>", there)
add("unit", "there do|does not exist <noun_phrase>", partial(there, "", "not"))
add("unit", "there will not be <noun_phrase>", partial(there, "will", "not"))


@rule("unit", "<there_is> <noun_part> <action_ing>", cost=1)
def _there_doing(marker: str, subject: Tree, action: Tree) -> Tree:
    if not isinstance(subject, Quantified) or not isinstance(subject.nominal, Nominal):
        return None
    relatives = (*subject.nominal.relatives, reduced(Marked("progressive", action)))
    return there(marker, None, subject._replace(nominal=subject.nominal._replace(relatives=relatives)))


# Variables

add("variables", "<letter>", lambda letter: ((letter, THING),))
add("variables", "<short_nominal> <letter>", lambda nominal, letter: ((letter, nominal),))
add("variable_list", "<variables>")
add(
    "variable_list",
    "<variables> ,? and for? all|every|each|any? <variables> / <variables> , <variable_list>",
    lambda a, b: _same_sort(a, b),
)


def _same_sort(first: tuple[Tree, ...], rest: tuple[Tree, ...]) -> tuple[Tree, ...]:
    """In "all people x and y", both are people."""
    sort = first[0][1]
    shared = isinstance(sort, Nominal) and sort.number == "pl"
    return first + tuple((letter, sort if shared and nominal == THING else nominal) for letter, nominal in rest)


def _bound(universal: bool, variables: tuple[tuple[str, Nominal], ...], body: Tree) -> Tree:
    for letter, nominal in reversed(variables):
        body = Binding(universal, letter, nominal, body)
    return body


words("such_that", "such that / for which|whom / ,? where")
add("unit", "for all|every|each|any <variable_list> ,|:? <clause>", partial(_bound, True))
add(
    "unit",
    "for some <variable_list> ,|:? <clause> / for at least one <variable_list> ,? <clause>",
    partial(_bound, False),
)
words("some_variable", "a|an|some / at least one", True)
words("some_variable", "no", False)


@rule("unit", "<there_is> <some_variable> <variable_list> <such_that> <clause>")
def _there_is_variable(marker: str, is_some: bool, variables: Tree, _: bool, body: Tree) -> Tree:
    bound = _bound(False, variables, body)
    return None if marker else bound if is_some else Not(bound)


@rule("unit", "for all|every|each|any <nominal> , <clause>")
def _for_each(nominal: Tree, body: Tree) -> Tree:
    """ "For every dog, it barks": the pronoun does the work of a variable."""
    return Binding(True, "", nominal, body) if isinstance(nominal, Nominal) else None
