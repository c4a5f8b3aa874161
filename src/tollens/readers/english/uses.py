"""What one parse does with its words. It is worked out once, and `usage` puts together those of a whole text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from operator import attrgetter
from typing import Final

from tollens.readers.english.cues import Cue, cues_of, name_given, names_in
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import ANAPHORS
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.modality import is_bare, lacked_in, modals_in
from tollens.readers.english.pointing import verdict_in
from tollens.readers.english.rules.setting import signs_in
from tollens.readers.english.rules.shapes import has_duty
from tollens.readers.english.tree import (
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    Contents,
    Definite,
    Gap,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Not,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Words,
    core,
    determiner_of,
    head_word,
    markers,
    subtrees,
)

Tense = tuple[str, ...]
VerbAndNoun = tuple[str, str]

_NOTHING: Final[frozenset[object]] = frozenset()
_TENSES: Final = ("past", "perfect", "progressive")
_GENERAL: Final = ("all", "every", "each", "no", "")
_YOU, _YOUR, _THIS = Pronoun("you"), Pronoun("your"), Pronoun("this")
_OF_OTHERS: Final = ANAPHORS - {"you", "your"}


class Noted:
    """The words and phrases of some parses, sorted by how they are used."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        """Its nouns, verbs and adjectives."""
        self.bare: set[Nominal] = set()
        self.determined: set[str] = set()
        """Nouns that are not bare."""
        self.supposed: set[str] = set()
        """Bare plurals that are the subject of a clause which is not asserted."""
        self.alone: set[str] = set()
        """Adjectives that are said on their own, and nouns with no modifier."""
        self.ranged_over: set[str] = set()
        self.kinds: set[str] = set()
        """Plural nouns that are the subject of a general statement."""
        self.tenses: set[tuple[str, Tense]] = set()
        self.bare_objects: set[VerbAndNoun] = set()
        self.shared_out: set[VerbAndNoun] = set()
        """Bare plural objects under a plural subject."""
        self.single_objects: set[VerbAndNoun] = set()
        """After "a"."""
        self.denied_objects: set[VerbAndNoun] = set()
        """After "no" or "any"."""
        self.individuals: set[Node] = set()
        """Names, descriptions and pronouns."""
        self.stated: set[Node] = set()
        """Those of them that stand outside any conditional."""
        self.present: set[Node] = set()
        """Those in a clause that is not about the past."""
        self.described: set[Node] = set()
        """Those of which more is said than that they exist."""
        self.clauses: set[Clause] = set()
        self.conditions: set[Clause] = set()
        self.consequences: set[tuple[str, str]] = set()
        """The noun and the verb of a clause such as "a bell rings", after a condition with no pronoun for it."""
        self.suppositions: set[tuple[str, str]] = set()
        """The same for a condition, where no pronoun takes it up."""
        self.places: set[Complement] = set()
        """Where something is said to be."""
        self.roles: set[tuple[Complement, str]] = set()
        """Each phrase after a noun, with that noun."""
        self.modals: set[tuple[str, str]] = set()
        """Each word under a modal, with the wording of that."""
        self.lacked: set[Cue] = set()
        """What follows each "without"."""
        self.subjects: set[tuple[Cue, str]] = set()
        """What each clause says, with the name or the noun of its subject."""
        self.sorts: set[tuple[Cue, str]] = set()
        """The same for a word before a noun: "draft orders" suggests that what "is a draft" is an order."""
        self.introduced: set[Words] = set()
        """Names that come in as in "a dog named Rex"."""
        self.verdicts: set[str] = set()
        """The words by which it may judge other statements of the text."""

    @staticmethod
    def in_all(parses: Sequence[Noted]) -> Noted:
        if len(parses) == 1:
            return parses[0]
        whole = Noted()
        for name, found in vars(whole).items():
            found.update(*filter(None, map(attrgetter(name), parses)))
        return whole


class Uses(Noted):
    def __init__(self, tree: ClauseTree) -> None:
        super().__init__()
        self.tree, self.contents = tree, Contents(tree)
        self.signs = signs_in(self.contents)
        self.is_rule = type(tree) is Conditional or _is_general(tree)
        self.introductions: list[Words] = []
        """The `introduced` names, each as often as it comes in."""


def uses_in(tree: ClauseTree) -> Uses:
    uses = Uses(tree)
    bare: set[int] = set()
    existing: set[int] = set()
    individuals: list[Node] = []
    nouns: list[Nominal] = []
    for node in uses.contents.nodes:
        if type(node) is Relation:
            _note_relation(uses, node)
        elif type(node) is Clause:
            _note_clause(uses, node)
            if head_word(node.predicate) == "exist":
                existing.add(id(node.subject))
        elif type(node) is Nominal:
            nouns.append(node)
        elif isinstance(node, (Name, Definite, Pronoun)):
            individuals.append(node)
        elif type(node) is Quantified:
            _note_quantified(uses, node)
            if not node.determiner:
                bare.add(id(node.nominal))
        elif type(node) is Conditional:
            _note_conditional(uses, node)
        elif type(node) is Junction and node.op in ("or", "nor", "xor"):
            uses.supposed.update(_bare_subjects(*node.items))
        elif type(node) is Not and not is_bare(node.body):
            uses.supposed.update(_bare_subjects(node.body))
    for noun in nouns:
        _note_noun(uses, noun, id(noun) in bare)
    _note_individuals(uses, individuals, existing)
    # Thousands of parses are remembered, and most of their sets are empty.
    for name, found in vars(uses).items():
        if type(found) is set and not found:
            setattr(uses, name, _NOTHING)
    return uses


def _is_general(tree: ClauseTree) -> bool:
    if type(tree) is not Clause or (determiner := determiner_of(tree.subject)) not in _GENERAL:
        return False
    return determiner != "all" or "not" not in markers(tree.predicate)


def _note_relation(uses: Uses, said: Relation) -> None:
    uses.words.add(said.word)
    if said.kind == "adjective":
        uses.alone.add(said.word)
    elif said.kind == "place":
        uses.places.update(said.complements[:1])
    for one in said.complements:
        if one.role == "without":
            uses.lacked.update(cues_of(lacked_in(one), "subject"))
        if type(one.value) is Quantified:
            _note_object(uses, said.word, one.value)


def _note_object(uses: Uses, verb: str, phrase: Quantified) -> None:
    if type(phrase.nominal) is Nominal:
        if not phrase.determiner:
            uses.bare_objects.add((verb, phrase.nominal.head))
        elif phrase.determiner == "a":
            uses.single_objects.add((verb, phrase.nominal.head))
        elif phrase.determiner in ("no", "any"):
            uses.denied_objects.add((verb, phrase.nominal.head))


def _note_clause(uses: Uses, clause: Clause) -> None:
    subject, predicate = clause.subject, clause.predicate
    uses.clauses.add(clause)
    uses.verdicts.update(verdict_in(clause))
    names = [""] if type(subject) is Pronoun else names_in(subject)
    uses.subjects.update(product(cues_of(predicate, "subject"), names))
    if is_bare(predicate):
        uses.tenses.add((head_word(predicate), ()))
    else:
        uses.modals.update(modals_in(predicate))
        uses.tenses.update(_tenses(predicate, ()))
    if type(subject) is Quantified and getattr(subject.nominal, "number", "") == "pl":
        if subject.determiner in ("", "all", "no", "only") and not subject.presupposed:
            uses.kinds.update(names)
        if Complement in uses.contents.kinds:
            verbs = (one for one in subtrees(clause) if type(one) is Relation)
            uses.shared_out.update(pair for verb in verbs for pair in _bare_objects(verb))
    elif subject == _THIS and type(said := core(predicate)) is Nominal:
        # "This" may also take up a statement, unless it is said to be some kind of thing.
        uses.stated.update([] if has_trait(said.head, "noun", Trait.ABSTRACT) else [subject])
    if Definite in uses.contents.kinds and type(subject) is not Gap and "past" not in markers(predicate):
        nodes = uses.contents.nodes if clause is uses.tree else subtrees(clause)
        uses.present.update([node for node in nodes if type(node) is Definite])


def _note_quantified(uses: Uses, phrase: Quantified) -> None:
    if type(phrase.nominal) is Nominal:
        uses.ranged_over.add(phrase.nominal.head)
        if phrase.nominal.relatives and (name := name_given(phrase)):
            uses.introduced.add(name.words)
            uses.introductions.append(name.words)


def _note_conditional(uses: Uses, rule: Conditional) -> None:
    main, condition = rule.main, rule.condition
    uses.conditions.update(_clauses(condition))
    if Quantified in uses.contents.kinds:
        uses.consequences.update(_indefinite_subjects(main, condition))
        uses.suppositions.update(_indefinite_subjects(condition, main))
        uses.supposed.update(_bare_subjects(main, condition))


def _note_noun(uses: Uses, noun: Nominal, is_undetermined: bool) -> None:
    head = noun.head
    uses.words.add(head)
    if is_undetermined:
        uses.bare.add(noun)
    else:
        uses.determined.add(head)
    if noun.modifiers:
        words = [one.lemma or one.text for one in noun.modifiers]
        uses.words.update(words)
        uses.sorts.add((Cue(words[0], "subject"), head))
    else:
        uses.alone.add(head)
    if noun.complements:
        uses.roles.update((phrase, head) for phrase in noun.complements)
        role, thing = noun.complements[-1].role, noun.complements[-1].value
        if role in ("with", "without") and type(thing) is Quantified and thing.determiner != "a":
            _note_object(uses, "have", thing)


def _note_individuals(uses: Uses, individuals: list[Node], existing: set[int]) -> None:
    """`existing` has the `id` of each subject of "exists"."""
    nodes = uses.contents.nodes if Binding in uses.contents.kinds else ()
    bound = [Name((node.variable,)) for node in nodes if type(node) is Binding]
    for node in individuals:
        individual = _YOU if node == _YOUR else node
        uses.individuals.add(individual)
        if type(uses.tree) is not Conditional and node != _THIS and node not in bound:
            uses.stated.add(individual)
        if id(node) not in existing:
            uses.described.add(individual)


def _bare_objects(relation: Relation) -> Iterator[VerbAndNoun]:
    for complement in relation.complements:
        match complement.value:
            case Quantified("", Nominal(head)):
                yield relation.word, head


def _tenses(predicate: PredicateTree, tense: Tense) -> Iterator[tuple[str, Tense]]:
    match predicate:
        case Not(body):
            yield from _tenses(body, tense)
        case Marked(marker, body) if marker != "reduced":
            yield from _tenses(body, (*tense, marker) if marker in _TENSES else tense)
        case Junction(_, items):
            for item in items:
                yield from _tenses(item, tense)
        case Nominal(word) | Relation(_, word):
            yield word, tense


def _clauses(tree: Node) -> list[Clause]:
    match tree:
        case Clause():
            return [tree]
        case Closed() | Not():
            return _clauses(tree.body)
        case Junction():
            return [clause for item in tree.items for clause in _clauses(item)]
    return []


def _indefinite_subjects(half: ClauseTree, other: ClauseTree) -> list[tuple[str, str]]:
    """Of one half of a conditional, each with its verb, unless the other half may speak of them too."""
    found = [(noun.head, head_word(one.predicate)) for one in _clauses(half) if (noun := _noun_after("a", one.subject))]
    has_pronoun = found and any(type(node) is Pronoun and node.word in _OF_OTHERS for node in subtrees(other))
    return [] if has_pronoun else found


def _bare_subjects(*parts: Node) -> Iterator[str]:
    for part in parts:
        for clause in _clauses(part):
            noun = _noun_after("", clause.subject)
            if noun and noun.number == "pl" and noun.head not in ("person", "thing") and not has_duty(clause):
                yield noun.head


def _noun_after(determiner: str, phrase: Node) -> Nominal | None:
    if type(phrase) is Quantified and phrase.determiner == determiner and type(phrase.nominal) is Nominal:
        return phrase.nominal
    return None
