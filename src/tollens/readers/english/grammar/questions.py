"""Yes/no questions, and other clauses that put their auxiliary first."""

from functools import partial

from tollens.readers.english.chart import Built, Forms
from tollens.readers.english.grammar.attachment import lacks_object
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, copula, perfect
from tollens.readers.english.grammar.clauses import clause
from tollens.readers.english.grammar.connectives import fronted, trailing
from tollens.readers.english.grammar.existence import there
from tollens.readers.english.grammar.table import add, rule
from tollens.readers.english.tree import Clause, ClauseTree, Closed, Marked, Not, NounPhrase, PredicateTree, Quantified


@rule("inverted", "<be*> <subject*> <predicate> *")
def _with_be(tense: str, subject: NounPhrase, predicate: PredicateTree, forms: Forms) -> Built[Clause] | None:
    """ "Is Ann tall?"."""
    said = copula(tense, predicate, forms)
    whole = clause(subject, said.value)
    return whole and Built(whole.value, whole.cost + said.cost)


@rule("inverted", "<do_or_modal*> <subject*> {not}? <verb_phrase:base>")
def _with_do(marker: str, subject: NounPhrase, negation: str | None, action: PredicateTree) -> Built[Clause] | None:
    """ "Does Ann sing?", "can Ann not sing?"."""
    return None if lacks_object(action) else clause(subject, after_auxiliary(marker, negation, action))


@rule("inverted", "<have*> <subject*> {not}? <verb_phrase:participle>")
def _with_have(tense: str, subject: NounPhrase, negation: str | None, action: PredicateTree) -> Built[Clause] | None:
    """ "Has Ann sung?"."""
    return None if lacks_object(action) else clause(subject, perfect(tense, negation, action))


# Is there a key? Does there exist a key? Will there be a storm?
add("inverted", "<be> there {not}? <noun_phrase> / <do> there {not}? exist <noun_phrase>", there)
add("inverted", "<be> there a|one single <nominal:sg>", lambda tense, it: there(tense, None, Quantified("a", it)))
add("inverted", "will there be <noun_phrase>", partial(there, "will", None))


@rule("unit", "in no case|instance <inverted> / under no circumstances <inverted>")
def _in_no_case(denied: ClauseTree) -> Closed:
    """ "In no case is a fish a bird"."""
    return Closed(Not(Marked("in any case", denied)))


# Does Ann sing? Does Ann sing if Bo hums? If Bo hums, does Ann sing?
add("question", "<inverted> / <clause>")
add("question", "<inverted> {,}? <subordinator> <chain>", trailing)
add("question", "<subordinator> <clause> <then> <inverted>", fronted)
