"""What a text shows of the parties to its rules, and of the case that they are applied to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import Any, Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.english.rules.shapes import (
    ASKER,
    YOU,
    has_duty,
    is_conditional,
    is_general,
    is_particular,
    is_rule,
    main_clauses,
    owner_of,
    pronouns_in,
)
from tollens.readers.english.tree import (
    GAP,
    Clause,
    ClauseTree,
    Contents,
    Definite,
    Identity,
    Junction,
    Name,
    Node,
    Nominal,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    head_word,
    subtrees,
)

_YOU: Final = Pronoun("you")
_WE: Final = Pronoun("we")
_ISSUER: Final = frozenset({"we", "us", "our"})
_PARTY: Final = YOU | ASKER | _ISSUER


class Meant(NamedTuple):
    """What a phrase such as "both sections" stands for in one text."""

    phrase: Quantified
    meant: Node
    convention: str


class Setting(NamedTuple):
    you_is_anyone: bool = False
    """Whether "you" in a rule is plainly no one person: nothing is stated of "you", or the case is told by "I"."""
    issuers_verbs: frozenset[str] = frozenset()
    """What the rules say of "we", and not of "you"."""
    is_put_to_issuer: bool = False
    """Whether nothing is stated of "you", and either "I" asks or the rules are addressed to their reader."""
    instanced: frozenset[str] = frozenset()
    """Nouns of which the case has one: "my bag", "Ann is a tenant"."""
    owned: frozenset[str] = frozenset()
    """Those of them that come with an owner."""
    belongings: frozenset[str] = frozenset()
    """Those of them that are no people, where the text has just one for each owner."""
    handled: frozenset[str] = frozenset()
    """Verbs and adjectives that the case has with a particular object, or in the passive of a particular thing."""
    roles: frozenset[Node] = frozenset()
    """Phrases such as "the applicant" and "Tenant" that stand only in rules."""
    labels: frozenset[str] = frozenset()
    """Words that stand before a noun, with a capital, as "Basic" does in "Basic plans"."""
    spelled_out: frozenset[Meant] = frozenset()
    has_issuer: bool = False
    """Whether rules for "you" also have "we", "us" or "our"."""

    def about(self, parses: Sequence[Contents], words: Set[str]) -> Setting:
        """Only what concerns a sentence with these parses and words."""
        nodes = [node for one in parses for node in one.nodes]
        has_you = any(map(speaks_of_you, parses))
        names = {" ".join(node.words) for node in nodes if type(node) is Name}
        named = {" ".join(node.other.words) for node in nodes if type(node) is Identity and type(node.other) is Name}
        return Setting(
            self.you_is_anyone and has_you,
            self.issuers_verbs & words if has_you else frozenset(),
            self.is_put_to_issuer and has_you,
            self.instanced & {*words, *(name.lower() for name in names)},
            self.owned & words,
            self.belongings & words,
            self.handled & words,
            self.roles.intersection(node for node in nodes if isinstance(node, (Name, Definite, Quantified))),
            self.labels & named,
            frozenset(one for one in self.spelled_out if one.phrase in nodes),
            self.has_issuer and has_you,
        )

    def keys_that_differ(self, other: Setting) -> set[object] | None:
        """The words and phrases of which the two say different things. None if they differ on any sentence."""
        if any(self) != any(other) or any(type(one) is bool and one != it for one, it in zip(self, other, strict=True)):
            return None
        pairs: Iterable[tuple[Any, Any]] = zip(self, other, strict=True)
        keys = set[object]().union(*(ours ^ theirs for ours, theirs in pairs if isinstance(ours, frozenset)))
        return keys | {one.phrase for one in self.spelled_out ^ other.spelled_out}


class Signs(NamedTuple):
    """What one parse shows of the setting. Most of it counts only in a rule, or only in the case."""

    tree: ClauseTree
    is_issued: bool
    has_party: bool
    """Whether it has a word for "you", "we" or "I"."""
    described: list[Nominal]
    """The noun of each description."""
    instanced: list[str]
    handled: list[str]
    roles: list[Node]
    modifiers: list[str]
    """The last before each noun."""
    listed_labels: list[str]


def signs_in(contents: Contents) -> Signs:
    described: list[Nominal] = []
    instanced: list[str] = []
    handled: list[str] = []
    roles: list[Node] = []
    modifiers: list[str] = []
    has_party = False
    for node in contents.nodes:
        if type(node) is Nominal:
            if node.modifiers:
                modifiers.append(node.modifiers[-1].text)
        elif type(node) is Relation:
            if node.complements and any(is_particular(one.value) for one in node.complements):
                handled.append(node.word)
        elif type(node) is Clause:
            for said in cores(node.predicate) if is_particular(node.subject) else ():
                if type(said) is Nominal:
                    instanced.append(said.head)
                elif getattr(said, "kind", "") == "passive":
                    handled.append(said.word)  # type: ignore[union-attr]
        elif type(node) is Pronoun:
            has_party |= node.word.removesuffix(" own") in _PARTY
        elif isinstance(node, (Definite, Name, Quantified)):
            if noun_of_role(node):
                roles.append(node)
            if type(node) is Definite:
                described.append(node.nominal)
                if node.nominal.number == "sg":
                    instanced.append(node.nominal.head)
            elif type(node) is Name and len(node.words) == 2 and node.words[1][:1].isdigit():
                instanced.append(node.words[0].lower())
    tree = contents.tree
    listed = list(_listed_labels(tree)) if Identity in contents.kinds else []
    return Signs(tree, _is_issued(tree, has_party), has_party, described, instanced, handled, roles, modifiers, listed)


def speaks_of_you(parse: Contents) -> bool:
    pronouns = (node for node in parse.nodes if type(node) is Pronoun)
    return Pronoun in parse.kinds and any(one.word.split(" ")[0] in YOU for one in pronouns)


class Shown(NamedTuple):
    """What some parses show of the setting together. Each field is a union over them."""

    owned: set[Nominal]
    """The descriptions of the case that have an owner."""
    instanced: set[str]
    handled: set[str]
    filled: set[Node]
    """The roles that the case has."""
    roles: set[Node]
    labels: set[str]
    yours: set[str]
    """The nouns of the rules' descriptions, but for "his" and "her"."""
    facts: set[ClauseTree]
    """Those with "you", "we" or "I"."""
    said_of_us: set[str]
    said_of_you: set[str]
    """By rules."""
    has_reader: bool
    has_issuer: bool
    has_conditional: bool
    """For "you"."""


def shown_by(parses: Sequence[Signs], is_conclusion: bool = False) -> Shown:
    rules = [one for one in parses if one.is_issued and not is_conclusion]
    case = [one for one in parses if is_conclusion or not one.is_issued]
    labels = {word for one in parses for word in one.modifiers}
    labels.update(word for one in rules for word in one.listed_labels)
    described = (noun for one in rules for noun in one.described)
    to_you = [one.tree for one in rules if one.has_party and pronouns_in(one.tree) & YOU]
    return Shown(
        owned={noun for one in case for noun in one.described if noun.complements and owner_of(noun)},
        instanced={noun for one in case for noun in one.instanced},
        handled={word for one in case for word in one.handled},
        filled={role for one in case for role in one.roles},
        roles={role for one in rules for role in one.roles},
        labels={one[0].upper() + one[1:] for one in labels if not gender_of([one.title()])},
        yours={noun.head for noun in described if owner_of(noun) not in (Pronoun("his"), Pronoun("her"))},
        facts={one.tree for one in case if one.has_party},
        said_of_us=set(_said_of("we", [one.tree for one in parses if one.has_party])),
        said_of_you=set(_said_of("you", to_you)),
        has_reader=any(map(_is_plainly_a_rule, to_you)),
        has_issuer=any(_ISSUER & pronouns_in(tree) for tree in to_you),
        has_conditional=any(map(is_conditional, to_you)),
    )


def setting_of(told: Shown, asked: Shown) -> Setting:
    owned = told.owned | asked.owned
    heads = frozenset(noun.head for noun in owned)
    return _of_parties(told, asked.facts)._replace(
        instanced=heads.union(told.instanced, asked.instanced),
        owned=heads,
        belongings=frozenset(_belongings(owned, told.yours) if owned else ()),
        handled=frozenset(told.handled | asked.handled),
        roles=frozenset(told.roles.difference(told.filled, asked.filled)),
        labels=frozenset(told.labels | asked.labels),
    )


def _of_parties(told: Shown, asked: Set[ClauseTree]) -> Setting:
    """Who "you" and "we" are. Only the sentences that have "you", "we" or "I" bear on that."""
    facts = told.facts
    is_stated = any(clause.subject == _YOU for tree in facts for clause in main_clauses(tree))
    setting = Setting(
        issuers_verbs=frozenset(told.said_of_us - told.said_of_you),
        is_put_to_issuer=not is_stated and (any(pronouns_in(tree) & ASKER for tree in asked) or told.has_reader),
        has_issuer=told.has_issuer,
    )
    addressing = [tree for tree in facts if pronouns_in(tree) & YOU and not is_to_issuer(tree, setting, False)]
    is_addressed = any(pronouns_in(tree) & YOU and not is_to_issuer(tree, setting, True) for tree in asked)
    has_asker = any(pronouns_in(tree) & ASKER for tree in (*facts, *asked))
    is_stated = any(clause.subject == _YOU for tree in addressing for clause in main_clauses(tree))
    is_open = is_addressed or (is_stated and not (has_asker and told.has_conditional))
    return setting._replace(you_is_anyone=(has_asker or told.has_reader) and not is_open)


def is_to_issuer(tree: ClauseTree, setting: Setting, is_conclusion: bool) -> bool:
    """Whether its "you" is whoever made the rules, as in "will you accept my bag?" and "you lost my bag"."""
    if is_conditional(tree):
        return False
    verbs = _said_of("you", [tree])
    if not verbs:  # "do I have to call you?"
        is_by_asker = all(pronouns_in(one.subject) & ASKER for one in main_clauses(tree))
        return setting.has_issuer and is_by_asker and bool(pronouns_in(tree) & ASKER and pronouns_in(tree) & YOU)
    has_asker = bool(pronouns_in(tree) & ASKER)
    if verbs <= setting.issuers_verbs:
        return has_asker or (is_conclusion and "we" not in pronouns_in(tree) and setting.is_put_to_issuer)
    return False


def noun_of_role(phrase: Node) -> Nominal | None:
    """The noun of "the applicant", or of a contract's "Tenant"."""
    if type(phrase) is Name:
        return _named_role(phrase.words[0]) if len(phrase.words) == 1 else None
    if not isinstance(phrase, (Definite, Quantified)) or type(noun := phrase.nominal) is not Nominal:
        return None
    if noun.number != "sg" or noun.complements or noun.relatives:
        return None
    is_bare = type(phrase) is Quantified and not phrase.determiner and not noun.modifiers
    return noun if phrase.determiner == "the" or (is_bare and is_for_people(noun.head) and noun.head != "man") else None


@lru_cache(maxsize=5_000)
def _named_role(word: str) -> Nominal | None:
    noun = word.lower()
    is_role = word.istitle() and is_known(noun) and is_for_people(noun)
    return Nominal(noun, words=(noun,)) if is_role and word not in Mark.MALE and word not in Mark.FEMALE else None


def _is_issued(tree: ClauseTree, has_party: bool) -> bool:
    """As against told: "I can swim" and "Ann must leave" are part of the case."""
    if is_conditional(tree):
        return True
    subjects = [clause.subject for clause in main_clauses(tree)]
    for subject in subjects:
        if not noun_of_role(subject) if type(subject) is Name else _is_told_of(subject):
            return False
    return not (has_party and pronouns_in(tree) & ASKER) and (is_rule(tree) or _WE in subjects)


def _is_told_of(subject: object) -> bool:
    owner = owner_of(subject.nominal) if isinstance(subject, Definite) else None
    return isinstance(owner, (Name, Pronoun)) and owner != Pronoun("your")


def _is_plainly_a_rule(tree: ClauseTree) -> bool:
    """ "You must sign" is, and "you must be tired" may be a guess about one person."""
    duties = (one for one in main_clauses(tree) if has_duty(one) and not _is_a_relative(one.subject))
    deeds = (core(clause.predicate) for clause in duties)
    return is_conditional(tree) or any(isinstance(one, Relation) and one.kind == "verb" for one in deeds)


def _is_a_relative(subject: object) -> bool:
    """ "Your sister can drive" is about one person."""
    return isinstance(subject, Definite) and is_for_people(subject.nominal.head)


def _said_of(pronoun: str, trees: Iterable[ClauseTree]) -> frozenset[str]:
    clauses = (node for tree in trees for node in subtrees(tree) if type(node) is Clause)
    return frozenset(
        head_word(said) for one in clauses if one.subject == Pronoun(pronoun) for said in cores(one.predicate)
    )


def _listed_labels(rule: ClauseTree) -> Iterator[str]:
    """Those of "each room is Standard or Deluxe", unlike the names of "each suspect is Ann or Bo"."""
    for clause in (one for one in main_clauses(rule) if is_general(one.subject)):
        named = (node.other for node in subtrees(clause.predicate) if type(node) is Identity)
        words = [one.words[0] for one in named if type(one) is Name and len(one.words) == 1 and not one.article]
        is_list = isinstance(clause.predicate, Junction) and not any(map(is_for_people, names_in(clause.subject)))
        yield from (word for word in words if is_list and is_known(word.lower()) and not is_known(word))


def _belongings(nouns: Iterable[Nominal], yours: Set[str]) -> set[str]:
    """Of the nouns that the case has with an owner. Not so "bag", beside "my red bag" and "my blue bag"."""
    owned = [noun for noun in nouns if owner_of(noun) != GAP]
    wordings = Counter((head, owner) for head, owner, _ in {(one.head, owner_of(one), one.modifiers) for one in owned})
    several = {noun.head for noun in owned if wordings[noun.head, owner_of(noun)] > 1 or noun.number != "sg"}
    kept = (noun.head for noun in owned if noun.head in yours or owner_of(noun) in (Pronoun("my"), Pronoun("our")))
    return {noun for noun in kept if not is_for_people(noun)} - several
