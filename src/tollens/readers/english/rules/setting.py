"""What a text shows of the parties to its rules, and of the case that they are applied to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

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

    def about(self, trees: Iterable[ClauseTree], words: frozenset[str]) -> "Setting":
        """Only what concerns a sentence with these parses and words."""
        nodes = [node for tree in trees for node in subtrees(tree)]
        has_you = any(type(node) is Pronoun and node.word.split(" ")[0] in YOU for node in nodes)
        names = {" ".join(node.words) for node in nodes if type(node) is Name}
        named = {" ".join(node.other.words) for node in nodes if type(node) is Identity and type(node.other) is Name}
        return Setting(
            self.you_is_anyone and has_you,
            self.issuers_verbs & words if has_you else frozenset(),
            self.is_put_to_issuer and has_you,
            self.instanced & (words | {name.lower() for name in names}),
            self.owned & words,
            self.belongings & words,
            self.handled & words,
            self.roles.intersection(node for node in nodes if isinstance(node, Name | Definite | Quantified)),
            self.labels & named,
            frozenset(one for one in self.spelled_out if one.phrase in nodes),
            self.has_issuer and has_you,
        )


def setting_of(premises: Sequence[ClauseTree], asked: Sequence[ClauseTree]) -> Setting:
    rules = [tree for tree in premises if _is_issued(tree)]
    facts = [tree for tree in premises if not _is_issued(tree)]
    told = [node for tree in (*facts, *asked) for node in subtrees(tree)]
    ruled = [node for tree in rules for node in subtrees(tree)]
    owned = {node.nominal.head for node in told if type(node) is Definite and owner_of(node.nominal)}
    labels = {one.text for node in (*ruled, *told) if type(node) is Nominal for one in node.modifiers[-1:]}
    labels.update(_listed_labels(rules))
    is_stated = any(clause.subject == _YOU for tree in facts for clause in main_clauses(tree))
    has_reader = any(pronouns_in(tree) & YOU and _is_plainly_a_rule(tree) for tree in rules)
    setting = Setting(
        issuers_verbs=_said_of("we", premises) - _said_of("you", rules),
        is_put_to_issuer=not is_stated and (any(pronouns_in(tree) & ASKER for tree in asked) or has_reader),
        has_issuer=any({"we", "us", "our"} & pronouns_in(tree) and YOU & pronouns_in(tree) for tree in rules),
        instanced=frozenset({*owned, *_instanced(told)}),
        owned=frozenset(owned),
        belongings=frozenset(_belongings(told, ruled)),
        handled=frozenset(_handled(told)),
        roles=frozenset(filter(noun_of_role, ruled)) - set(filter(noun_of_role, told)),
        labels=frozenset(one[0].upper() + one[1:] for one in labels if not gender_of([one.title()])),
    )
    addressing = [tree for tree in facts if pronouns_in(tree) & YOU and not is_to_issuer(tree, setting, False)]
    is_addressed = any(pronouns_in(tree) & YOU and not is_to_issuer(tree, setting, True) for tree in asked)
    has_asker = any(pronouns_in(tree) & ASKER for tree in (*facts, *asked))
    is_firm = has_asker or any(_is_plainly_a_rule(tree) for tree in rules if pronouns_in(tree) & YOU)
    is_stated = any(clause.subject == _YOU for tree in addressing for clause in main_clauses(tree))
    has_conditional = any(is_conditional(tree) for tree in rules if pronouns_in(tree) & YOU)
    is_open = is_addressed or (is_stated and not (has_asker and has_conditional))
    return setting._replace(you_is_anyone=is_firm and not is_open)


def is_to_issuer(tree: ClauseTree, setting: Setting, is_conclusion: bool) -> bool:
    """Whether its "you" is whoever made the rules, as in "will you accept my bag?" and "you lost my bag"."""
    verbs = _said_of("you", [tree])
    if is_conditional(tree):
        return False
    if not verbs:  # "do I have to call you?"
        is_by_asker = all(pronouns_in(one.subject) & ASKER for one in main_clauses(tree))
        return setting.has_issuer and is_by_asker and bool(pronouns_in(tree) & ASKER and pronouns_in(tree) & YOU)
    has_asker = bool(pronouns_in(tree) & ASKER)
    if verbs <= setting.issuers_verbs:
        return has_asker or (is_conclusion and "we" not in pronouns_in(tree) and setting.is_put_to_issuer)
    return False


def noun_of_role(phrase: Node) -> Nominal | None:
    """The noun of "the applicant", or of a contract's "Tenant"."""
    match phrase:
        case Definite("the", Nominal(_, "sg", _, (), ()) as nominal):
            return nominal
        case Quantified("", Nominal(head, "sg", (), (), ()) as nominal) if is_for_people(head) and head != "man":
            return nominal
        case Name((word,)) if word.istitle() and is_known(word.lower()) and is_for_people(word.lower()):
            is_given_name = word in Mark.MALE or word in Mark.FEMALE
            return None if is_given_name else Nominal(word.lower(), words=(word.lower(),))
    return None


def _is_issued(tree: ClauseTree) -> bool:
    """As against told: "I can swim" and "Ann must leave" are part of the case."""
    if is_conditional(tree):
        return True
    subjects = [clause.subject for clause in main_clauses(tree)]
    is_named = any(isinstance(one, Name) and not noun_of_role(one) for one in subjects)
    is_told = is_named or bool(pronouns_in(tree) & ASKER) or any(map(_is_told_of, subjects))
    return not is_told and (is_rule(tree) or Pronoun("we") in subjects)


def _is_told_of(subject: object) -> bool:
    owner = owner_of(subject.nominal) if isinstance(subject, Definite) else subject
    return isinstance(owner, Name | Pronoun) and owner != subject and owner != Pronoun("your")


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


def _instanced(told: Iterable[Node]) -> Iterator[str]:
    for node in told:
        match node:
            case Clause(subject, predicate) if is_particular(subject):
                yield from (said.head for said in cores(predicate) if isinstance(said, Nominal))
            case Definite(_, Nominal(head, "sg")):
                yield head
            case Name((first, second)) if second[:1].isdigit():
                yield first.lower()


def _listed_labels(rules: Iterable[ClauseTree]) -> Iterator[str]:
    """Those of "each room is Standard or Deluxe", unlike the names of "each suspect is Ann or Bo"."""
    for clause in (one for tree in rules for one in main_clauses(tree) if is_general(one.subject)):
        named = (node.other for node in subtrees(clause.predicate) if type(node) is Identity)
        words = [one.words[0] for one in named if type(one) is Name and len(one.words) == 1 and not one.article]
        is_list = isinstance(clause.predicate, Junction) and not any(map(is_for_people, names_in(clause.subject)))
        yield from (word for word in words if is_list and is_known(word.lower()) and not is_known(word))


def _belongings(told: Iterable[Node], ruled: Sequence[Node]) -> set[str]:
    """Not so "bag", beside "my red bag" and "my blue bag"."""
    owned = {node.nominal for node in told if type(node) is Definite and owner_of(node.nominal) not in (None, GAP)}
    wordings = Counter((head, owner) for head, owner, _ in {(one.head, owner_of(one), one.modifiers) for one in owned})
    several = {noun.head for noun in owned if wordings[noun.head, owner_of(noun)] > 1 or noun.number != "sg"}
    described = (node.nominal for node in ruled if type(node) is Definite)
    yours = {noun.head for noun in described if owner_of(noun) not in (Pronoun("his"), Pronoun("her"))}
    kept = (noun.head for noun in owned if noun.head in yours or owner_of(noun) in (Pronoun("my"), Pronoun("our")))
    return {noun for noun in kept if not is_for_people(noun)} - several


def _handled(told: Iterable[Node]) -> Iterator[str]:
    for node in told:
        match node:
            case Relation(_, word, complements) if any(is_particular(one.value) for one in complements):
                yield word
            case Clause(subject, predicate) if is_particular(subject):
                yield from (said.word for said in cores(predicate) if getattr(said, "kind", "") == "passive")  # type: ignore[union-attr]
