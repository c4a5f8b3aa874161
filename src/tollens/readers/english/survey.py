"""What the whole text shows about its words, gathered before any sentence is given a meaning."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Final

from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.word_classes import LIGHT_NOUNS
from tollens.readers.english.tagging import has_trait
from tollens.readers.english.tree import (
    Binding,
    Clause,
    Closed,
    Conditional,
    Definite,
    Identity,
    Junction,
    Marked,
    Modifier,
    Name,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    Words,
    core,
    head_word,
    subtrees,
)

Fact = tuple[str, Hashable, Hashable]
"""A topic, what it is about, and a value."""

_FEW_RULES: Final = 3
_TENSES: Final = ("past", "perfect", "progressive", "reduced")


class Survey:
    def __init__(self, facts: Iterable[Fact], first_verb: str) -> None:
        self._values: dict[tuple[str, Hashable], set[Hashable]] = defaultdict(set)
        self._first_verb = first_verb
        for topic, about, value in facts:
            self._values[topic, about].add(value)

    def _of(self, topic: str, about: Hashable) -> set[Hashable]:
        return self._values.get((topic, about), set())

    def is_whole(self, noun: str) -> bool:
        """Whether a bare plural is only ever spoken of as one thing, as in "if prices rise, sales fall"."""
        is_repeated = bool(self._of("embedded", noun)) and len(self._of("bare in", noun)) > 1
        return is_repeated and len(self._of("bare", noun)) == 1 and not self._of("class", noun)

    def only_tense(self, word: str) -> tuple[str, ...]:
        """The tense in which a word is always predicated, if there is just one."""
        tenses = self._of("tense", word)
        tense = next(iter(tenses)) if len(tenses) == 1 else ()
        return tense if isinstance(tense, tuple) else ()

    def is_counted(self, verb: str, noun: str) -> bool:
        """Whether the text has "has no wings" or "has any wings", with which "has wings" must agree."""
        return bool(self._of("counted", (verb, noun)))

    def is_name(self, words: tuple[str, ...]) -> bool:
        return bool(self._of("name", words))

    def is_stated_of(self, letter: str) -> bool:
        """Whether a letter names something outside any conditional, and so is no variable."""
        return bool(self._of("letter", letter))

    def is_condition(self, clause: Clause) -> bool:
        return bool(self._of("condition", clause))

    def is_light(self, noun: str) -> bool:
        """Whether a noun like "object" only ever carries "that is a ..."."""
        return noun in LIGHT_NOUNS and self._of("light", noun) == {True}

    def has_rival_roles(self, complement: Tree) -> bool:
        """Whether different nouns take it: a professor at a clinic who is a patient need be no patient at it."""
        return len(self._of("role", complement)) > 1

    def only_exists(self, phrase: Tree) -> bool:
        """Whether all that is said of a name or a description is that it exists, or does not."""
        return self._of("exists", phrase) == {True}

    def is_only_deed(self) -> bool:
        """Whether "did it" can only be about a deed that the text never spells out: it comes before any other verb."""
        return self._first_verb == "do"

    def strain(self) -> int:
        """The most that any sentence cost in unusual words and shapes."""
        return max((cost for cost in self._of("cost", None) if isinstance(cost, int)), default=0)

    def points_at_a_thing(self) -> bool:
        """Whether "this" is said to be some kind of thing, and so does not take up a statement."""
        return bool(self._of("this", None))

    def is_universe(self, noun: str) -> bool:
        """Whether several sentences range over a noun that nothing is ever said to be, as if all were about those."""
        return len(self._of("bare in", noun)) > 2 and not self._of("plainly said", noun)

    def is_divided(self, noun: str, modifiers: tuple[Modifier, ...]) -> bool:
        """Whether a set of rules splits a class into cases, though nothing is ever said to be in it."""
        is_said = not modifiers and bool(self._of("plainly said", noun))
        return self.is_rule_set() and modifiers in self._of("divided", noun) and not is_said

    def is_ranged_over(self, noun: str) -> bool:
        return bool(self._of("ranged over", noun))

    def is_stated_of_one(self, description: Definite) -> bool:
        """Whether a description also stands outside any conditional."""
        return bool(self._of("outside", description))

    def is_carrier(self, noun: str) -> bool:
        """As "animal" is in "every animal that is a cat"."""
        return True in self._of("light", noun)

    def is_rule_set(self) -> bool:
        """Whether the text is a list of general rules."""
        return len(self._of("rule", None)) > _FEW_RULES

    def is_all_past(self) -> bool:
        """Whether no identity is stated in the present, so that one in the past is about the time of the story."""
        return not self._of("present", None)

    def has_plural_witnesses(self) -> bool:
        return len(self._of("several", None)) > 1


def facts_of(tree: Tree, sentence: Words) -> Iterator[Fact]:
    nodes = list(subtrees(tree))
    bare = {id(node.nominal) for node in nodes if type(node) is Quantified and not node.determiner}
    bound = {node.variable for node in nodes if type(node) is Binding}
    existing = {id(node.subject) for node in nodes if type(node) is Clause and head_word(node.predicate) == "exist"}
    match tree:
        case Conditional() | Clause(Quantified("all" | "every" | "each" | "")):
            yield "rule", None, sentence
    match tree:
        case Clause(Quantified("" | "a", Nominal(head, _, modifiers, (), ())), Junction("or", _, "either")):
            yield "divided", head, modifiers
    for node in nodes:
        if type(node) in (Name, Definite):
            yield "exists", node, id(node) in existing
            if not isinstance(tree, Conditional):
                yield "outside", node, None
        elif type(node) is Quantified and isinstance(node.nominal, Nominal):
            yield "ranged over", node.nominal.head, None
        match node:
            case Nominal(head):
                yield ("bare", head, node) if id(node) in bare else ("class", head, None)
                yield "bare in", head, sentence
                yield "light", head, _carries_a_noun(node)
                yield from (("role", complement, head) for complement in node.complements)
            case Name(words):
                yield "name", words, None
                if len(words) == 1 and words[0] not in bound and not isinstance(tree, Conditional):
                    yield "letter", words[0], None
            case Pronoun("you" | "your") if not isinstance(tree, Conditional):
                yield "letter", "you", None
            case Relation(_, word, complements):
                for complement in complements:
                    match complement.value:
                        case Quantified("no" | "any", Nominal(head)):
                            yield "counted", (word, head), None
            case Quantified("some" | "several", Nominal(_, "pl")):
                yield "several", None, sentence
            case Clause(subject, predicate):
                said = core(predicate)
                if (
                    subject == Pronoun("this")
                    and isinstance(said, Nominal)
                    and not has_trait(said.head, "noun", Trait.ABSTRACT)
                ):
                    yield "this", None, None
                yield from _tenses(predicate, ())
            case Conditional(_, main, condition):
                yield from (("condition", part, None) for part in _clauses(condition))
                yield from _embedded(main, condition)
            case Junction("or" | "nor" | "xor", items):
                yield from _embedded(*items)
            case Not(body):
                yield from _embedded(body)


def _carries_a_noun(nominal: Nominal) -> bool:
    first = nominal.relatives[0] if nominal.relatives and not nominal.modifiers else None
    return isinstance(first, Clause) and isinstance(core(first.predicate), Nominal)


def _tenses(predicate: Tree, tense: tuple[str, ...]) -> Iterator[Fact]:
    match predicate:
        case Not(body):
            yield from _tenses(body, tense)
        case Marked(marker, body) if marker != "reduced":
            yield from _tenses(body, (*tense, marker) if marker in _TENSES else tense)
        case Junction(_, items):
            for item in items:
                yield from _tenses(item, tense)
        case Nominal(word) | Relation(_, word):
            yield "tense", word, tense
            if isinstance(predicate, Nominal) and predicate[2:5] == ((), (), ()):
                yield "plainly said", word, None
        case Identity() if not tense:
            yield "present", None, None


def _clauses(tree: Tree) -> Iterator[Clause]:
    match tree:
        case Clause():
            yield tree
        case Closed(body) | Not(body):
            yield from _clauses(body)
        case Junction(_, items):
            for item in items:
                yield from _clauses(item)


def _embedded(*parts: Tree) -> Iterator[Fact]:
    for part in parts:
        for clause in _clauses(part):
            match clause.subject:
                case Quantified("", Nominal(head, "pl")) if head not in ("person", "thing"):
                    yield "embedded", head, None
