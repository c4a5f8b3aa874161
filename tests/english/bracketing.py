"""Parses written on one line, as the fixtures of the grammar show them."""

from tollens import Limits
from tollens.logic.span import Span
from tollens.readers.english import tree as t
from tollens.readers.english.chart import Chart
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.tagging import tag_sentence
from tollens.readers.english.tokens import tokenize

HIGHEST_COST = 5


def chart_of(sentence, max_cost=HIGHEST_COST):
    words = tuple(token.text for token in tokenize(Span.whole(sentence.rstrip(".?"))))
    limits = Limits()
    return Chart(GRAMMAR, tag_sentence(words, ()), max_cost, limits.parser_work, limits.readings)


def parses(sentence):
    """Each parse with its cost, the cheapest first."""
    found = chart_of(sentence).parses("question" if sentence.endswith("?") else "clause")
    return [(cost, show(tree)) for cost, tree in found]


def show(node):
    match node:
        case None:
            return ""
        case str():
            return node
        case t.Clause(subject, predicate):
            return f"[{show(subject)} | {show(predicate)}]"
        case t.Junction(op, items):
            return "{" + f" {op} ".join(map(show, items)) + "}"
        case t.Name(words, article):
            return "@" + "_".join(("the", *words) if article else words)
        case t.Nominal(head, number, modifiers, complements, relatives):
            noun = "+".join([*(one.text for one in modifiers), head]) + ("*" if number == "pl" else "")
            return noun + _listed([*complements, *relatives])
        case t.Relation(kind, word, complements):
            return {"verb": "v:", "passive": "p:", "adjective": "a:", "place": "be"}[kind] + word + _listed(complements)
        case t.Complement(role, value):
            return f"{'' if role == 'adverb' else role} {show(value)}".strip()
        case t.Quantified(determiner, nominal) | t.Definite(determiner, nominal):
            return f"{determiner} {show(nominal)}".strip()
        case t.Marked("preferred" | "reduced", body) | t.Closed(body):
            return show(body)
        case t.Marked(marker, body):
            return f"{marker} {show(body)}"
        case t.Conditional(kind, main, condition):
            return f"<{show(main)} {kind} {show(condition)}>"
        case t.Embedded(words) | t.Amount(words):
            return '"' + " ".join(words) + '"'
        case t.Pronoun(word) | t.Letter(word):
            return word
        case t.Elided(auxiliary):
            return f"elided({auxiliary})"
        case t.Recalled(is_denied):
            return "otherwise" if is_denied else "so"
        case t.Unanalysed(words):
            return f"<<{' '.join(words)}>>"
        case t.Gap():
            return "_"
        case t.Counting(least, most, items, nominal):
            return f"{least}..{most}" + _listed(items or [nominal])
        case t.Binding(universal, variable, nominal, body):
            return f"{'all' if universal else 'some'} {variable}" + _listed([nominal, body])
    *fields, tag = node
    return tag + _listed(fields)


def _listed(nodes):
    return f"({', '.join(map(show, nodes))})" if nodes else ""
