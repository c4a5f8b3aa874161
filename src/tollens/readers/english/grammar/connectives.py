"""The connectives between clauses."""

from tollens.readers.english.grammar.coordination import coordinate
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    Closed,
    Conditional,
    Junction,
    Marked,
    Nominal,
    Not,
    Quantified,
    Tree,
    core,
    markers,
)

for _patterns, _kind in {
    """if / provided|providing|assuming|supposing that? / as|so long as / on the? condition that / in the event that
    / whenever / every|each|any time / in case|cases where""": "if",
    "when": "when",
    "only if|when / only provided that? / only on the? condition that": "only if",
    "iff / if ,? and only if ,? / when and only when / exactly|precisely if|when / just in case": "iff",
    "unless / except if|when": "unless",
}.items():
    words("subordinator", _patterns, _kind)
words("then", ", / ,? then")


def conditional_of(kind: str, main: Tree, condition: Tree, fronted: bool = False) -> Tree:
    # In "if A then B, and if C then D", the second conditional is not inside the first.
    last = main if fronted else condition
    if isinstance(last, Junction) and not last.marker and isinstance(last.items[-1], Conditional):
        return None
    return Conditional(kind, main, condition, fronted)


@rule("fronted", "<subordinator> <clause> <then> <clause>")
def fronted(kind: str, condition: Tree, _: bool, main: Tree) -> Tree:
    return conditional_of(kind, main, condition, fronted=True)


add("fronted", "<subordinator> <chain> <chain>", lambda kind, condition, main: fronted(kind, condition, True, main), 1)
add(
    "fronted",
    "only if|when <clause> ,? <inverted>",
    lambda condition, main: Conditional("only if", main, condition, True),
)
add(
    "fronted",
    "should <subject> <verb_phrase_base> <then> <clause>",
    lambda it, does, _, main: fronted("if", Clause(it, does), True, main),
)


@rule("fronted", "if <clause> <then> <chain> ,|; otherwise|else ,? <chain>")
def _otherwise(condition: Tree, _: bool, main: Tree, other: Tree) -> Closed:
    return Closed(
        Junction("and", (Conditional("if", main, condition, True), Conditional("unless", other, condition, True)))
    )


@rule("part", "<chain> {,}? <subordinator> <chain> / <chain> {,}? <subordinator> <fronted>")
def _trailing(main: Tree, comma: str | None, kind: str, condition: Tree) -> Tree:
    # A comma is a bigger break than a bare "if".
    if isinstance(main, Junction) and main.comma and not main.marker and not comma and len(main.items) == 2:
        return None
    return conditional_of(kind, main, condition)


@rule("part", "<chain> ,? even if <chain>")
def _even_if(main: Tree, condition: Tree) -> list[Tree]:
    """It says at least "if", and mostly that the main clause holds anyway."""
    conditional = Conditional("if", main, condition)
    return [Marked("preferred", one) for one in (Junction("and", (main, conditional), "both"), conditional)]


add("part", "even if <chain> , <chain>", lambda condition, main: _even_if(main, condition))


@rule("part", "<chain> ,? although|though|whereas <chain> / although|though|whereas <chain> , <chain>")
def _concession(first: Tree, second: Tree) -> Junction:
    return Junction("and", (first, second), "but", comma=True)


add("part", "<chain> ,? even though <chain> / even though <chain> , <chain>", _concession)
add("part", "<chain> ,? nor <inverted> / <chain> ,? and neither <inverted>", lambda a, b: _concession(a, Not(b)))
add("part", "neither <inverted> ,? nor <inverted>", lambda *items: Junction("nor", items, "neither"))
add("part", "<unit> / <fronted>")
add("part", "<simple_clause> ( <clause> ) / <fronted> ( <clause> )", _concession, cost=1)


def _clause_list(junction: Junction) -> Junction | None:
    """A condition runs on over a bare "and" or "or": "A if B and C" has one condition."""
    for item, following in zip(junction.items, junction.items[1:], strict=False):
        if isinstance(item, Conditional) and not junction.comma and not isinstance(following, Conditional):
            return None
    return junction


coordinate("clause", "part", _clause_list)
coordinate("chain", "unit")


@rule("part", "<fronted> ,? and vice versa / <simple_clause> ,? and vice versa")
def _vice_versa(whole: Tree) -> Tree:
    match whole:
        case Conditional("if"):
            return whole._replace(kind="iff")
        case Clause(Quantified("all" | "every" | "each" | "any", Nominal() as nominal), predicate) if isinstance(
            core(predicate), Nominal
        ) and set(markers(predicate)) <= {"not"}:
            sort = PERSON if nominal.head == "person" else THING
            converse = Clause(Quantified("each", sort._replace(relatives=(Clause(GAP, predicate),))), nominal)
            return Closed(Junction("and", (whole, converse)))
    return None
