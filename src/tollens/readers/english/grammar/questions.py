"""Yes/no questions, and other clauses that put their auxiliary first."""

from __future__ import annotations

from functools import partial

from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.constituents import Built, Forms
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, copula, perfect
from tollens.readers.english.grammar.clauses import clause
from tollens.readers.english.grammar.connectives import fronted, trailing
from tollens.readers.english.grammar.existence import there
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.grammar.verb_phrases import how_often
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Definite,
    Identity,
    Marked,
    Name,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    markers,
)


@rule("inverted", "<be*> <subject*> <predicate> *")
def _with_be(tense: str, subject: NounPhrase, predicate: PredicateTree, forms: Forms) -> Built[Clause] | None:
    """ "Is Ann tall?"."""
    said = copula(tense, predicate, forms)
    whole = clause(subject, said.value)
    return whole and Built(whole.value, whole.cost + said.cost + UNUSUAL * _swallows_predicate(subject, predicate))


def _swallows_predicate(subject: NounPhrase, predicate: PredicateTree) -> bool:
    """Whether "is the car parked in the yard" is taken to ask if the parked car is in the yard."""
    relatives = getattr(getattr(subject, "nominal", None), "relatives", ())
    is_reduced = any(isinstance(one, Clause) and "reduced" in markers(one.predicate) for one in relatives[-1:])
    said = core(predicate)
    return is_reduced and (isinstance(said, Identity) or (isinstance(said, Relation) and said.kind == "place"))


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


@rule("unit", "never <inverted> / at no time|point <inverted>")
def _never(denied: ClauseTree) -> Clause | None:
    """ "Never has Ann lied"."""
    if not isinstance(denied, Clause) or not isinstance(denied.subject, Name | Definite | Pronoun):
        return None
    said, signs = denied.predicate, markers(denied.predicate)
    if isinstance(said, Marked) and signs in (["past"], ["perfect"]):
        never = how_often("never", said.body)
        return None if never is None else Clause(denied.subject, Marked(said.marker, never))
    never = None if signs else how_often("never", said)
    return None if never is None else Clause(denied.subject, never)


# Does Ann sing? Does Ann sing if Bo hums? If Bo hums, does Ann sing?
add("question", "<inverted> / <inverted> ,? or not / <clause>")
add("question", "<inverted> {,}? <subordinator> <chain>", trailing)
add("question", "<subordinator> <clause> <then> <inverted>", fronted)


words(
    "put_forward",
    """show|prove|demonstrate|establish|confirm|verify|tell|say|state|claim|assert|affirm|maintain|argue|contend|hold
    / assume|presume|suppose|think|believe|reckon|agree|accept|gather|infer|conclude|deduce|know|see|guarantee|expect
    / take it / work|figure out / be sure|certain|confident / tell me|us / take for granted / rely on it""",
)
words("in_earnest", "then|now|really|actually|safely|fairly|rightly|honestly|validly|please|just|still / <aside>")
# Can we then maintain that Ann sings? Do you think Ann sings? Am I right that Ann sings?
words("asked_if", "can|could|may|must|should|shall|do|would i|we|you|one not? <in_earnest>? <put_forward> <aside>?")
words("asked_if", "am|are i|we <in_earnest>? right|correct|safe / are|am i|we|you <in_earnest>? sure|certain")
words("asked_if", "am|are i|we right|correct|safe in thinking|assuming|saying|concluding|supposing|believing")
words("asked_if", "am|are i|we right|correct|safe|entitled to think|assume|say|conclude|suppose|infer")
words("asked_if", "is it <in_earnest>? safe|fair|right|correct|reasonable to <put_forward>")
words("asked_if", "can|could|may|must it <in_earnest>? be <asserted>")
words("asked_if", "can|could|may|should i|we <in_earnest>? tell|assure <individual>")
words("asked_if", "can|could|may <subject> <in_earnest>? assume|conclude|infer|deduce / does it not? <aside>? follow")
add("inverted", "<asked_if> <clause>", lambda _, body: Marked("preferred", Closed(body)))
