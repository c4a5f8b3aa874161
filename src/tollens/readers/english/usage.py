"""How other sentences use the words of a sentence, which may choose among its readings.

Each field of `Usage` is a set of words or phrases, and a sentence is shown only those that it has itself. So one that
shares no word with it has no say.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Final, TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue, cues_of, name_given, names_in
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ANAPHORS
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.modality import lacked_in, modals_in
from tollens.readers.english.pointing import verdict_in
from tollens.readers.english.rules.exempting import exempted
from tollens.readers.english.rules.restating import restated
from tollens.readers.english.rules.setting import Setting, setting_of
from tollens.readers.english.rules.shapes import has_duty
from tollens.readers.english.rules.spelling_out import spelled_out
from tollens.readers.english.tree import (
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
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
    head_word,
    markers,
    subtrees,
)

T = TypeVar("T")
U = TypeVar("U")
Tense = tuple[str, ...]
VerbAndNoun = tuple[str, str]

_TENSES: Final = ("past", "perfect", "progressive")
_GENERAL: Final = ("all", "every", "each", "no", "")


@dataclass(slots=True)
class Uses:
    """What one parse does with its words."""

    tree: ClauseTree
    words: set[str] = field(default_factory=set)
    """Its nouns, verbs and adjectives."""
    is_rule: bool = False
    bare: set[Nominal] = field(default_factory=set)
    determined: set[str] = field(default_factory=set)
    """Nouns that are not bare."""
    supposed: set[str] = field(default_factory=set)
    """Bare plurals that are the subject of a clause which is not asserted."""
    alone: set[str] = field(default_factory=set)
    """Adjectives that are said on their own, and nouns with no modifier."""
    ranged_over: set[str] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)
    """Plural nouns that are the subject of a general statement."""
    tenses: set[tuple[str, Tense]] = field(default_factory=set)
    bare_objects: set[VerbAndNoun] = field(default_factory=set)
    shared_out: set[VerbAndNoun] = field(default_factory=set)
    """Bare plural objects under a plural subject."""
    single_objects: set[VerbAndNoun] = field(default_factory=set)
    """After "a"."""
    denied_objects: set[VerbAndNoun] = field(default_factory=set)
    """After "no" or "any"."""
    individuals: set[Node] = field(default_factory=set)
    """Names, descriptions and pronouns."""
    stated: set[Node] = field(default_factory=set)
    """Those of them that stand outside any conditional."""
    present: set[Node] = field(default_factory=set)
    """Those in a clause that is not about the past."""
    described: set[Node] = field(default_factory=set)
    """Those of which more is said than that they exist."""
    clauses: set[Clause] = field(default_factory=set)
    conditions: set[Clause] = field(default_factory=set)
    consequences: set[tuple[str, str]] = field(default_factory=set)
    """The noun and the verb of a clause such as "a bell rings", after a condition with no pronoun for it."""
    suppositions: set[tuple[str, str]] = field(default_factory=set)
    """The same for a condition, where no pronoun takes it up."""
    places: set[Complement] = field(default_factory=set)
    """Where something is said to be."""
    roles: set[tuple[Complement, str]] = field(default_factory=set)
    """Each phrase after a noun, with that noun."""
    modals: set[tuple[str, str]] = field(default_factory=set)
    """Each word under a modal, with the wording of that."""
    lacked: set[Cue] = field(default_factory=set)
    """What follows each "without"."""
    subjects: set[tuple[Cue, str]] = field(default_factory=set)
    """What each clause says, with the name or the noun of its subject."""
    sorts: set[tuple[Cue, str]] = field(default_factory=set)
    """The same for a word before a noun: "draft orders" suggests that what "is a draft" is an order."""
    introduced: Counter[Words] = field(default_factory=Counter)
    """Names that come in as in "a dog named Rex"."""
    verdicts: set[str] = field(default_factory=set)
    """The words by which it may judge other statements of the text."""


class Usage(NamedTuple):
    wholes: frozenset[str] = frozenset()
    """Bare plurals that recur, always as one thing: "if prices rise, sales fall"."""
    tenses: Mapping[str, Tense] = {}
    """Words that are predicated in just one tense, and not the present."""
    counted: frozenset[VerbAndNoun] = frozenset()
    """Bare objects that must agree with "has no wings" or "wears a hat", and so mean one or more."""
    one_each: frozenset[VerbAndNoun] = frozenset()
    """Bare plurals under a plural subject, whose verb elsewhere has one such thing: "must wear helmets"."""
    particular: frozenset[Node] = frozenset()
    """Letters, descriptions and pronouns that are said of one individual, and so are no variables."""
    generic: frozenset[Node] = frozenset()
    """Descriptions that stand only in conditionals, while their noun is ranged over."""
    past: frozenset[Node] = frozenset()
    """Descriptions that stand only in the past."""
    doubtful: frozenset[Node] = frozenset()
    """Names and descriptions of which all that is said is that they exist, or do not."""
    conditions: frozenset[Clause] = frozenset()
    posts: frozenset[Complement] = frozenset()
    """Phrases after different nouns: a professor at a clinic who is a patient need be no patient at it."""
    kinds: frozenset[str] = frozenset()
    """Nouns of which a premise speaks in the plural and in general, so that "your bags" are such things too."""
    ruled: frozenset[str] = frozenset()
    """Words of general rules."""
    alone: frozenset[str] = frozenset()
    """Adjectives and nouns that a premise uses on their own."""
    dependent: frozenset[str] = frozenset()
    """Nouns of descriptions that vary with a variable."""
    modals: Mapping[str, frozenset[str]] = {}
    """The modals that the premises put before each word."""
    asked_modals: Mapping[str, frozenset[str]] = {}
    """Those that the conclusion does."""
    subjects: Mapping[Cue, frozenset[str]] = {}
    """The names and nouns of which the premises say each thing."""
    asked_subjects: Mapping[Cue, frozenset[str]] = {}
    lacked: frozenset[Cue] = frozenset()
    """What follows "without", and is also said of something."""
    supposed: frozenset[Node] = frozenset()
    """Names and descriptions of which nothing is stated outright, except that they exist or do not."""
    perfect: frozenset[str] = frozenset()
    """Words that the premises have in the perfect, and never in the past."""
    articled: frozenset[Nominal] = frozenset()
    """Bare singulars that have only lost their article, as in "test is invalid" beside "the test"."""
    instanced: frozenset[str] = frozenset()
    """Nouns that something is said to be, so that "the files" are each of the files."""
    portioned: frozenset[str] = frozenset()
    """Nouns of descriptions such as "her consent", so that "consent is ..." may be about each such thing."""
    names: frozenset[Words] = frozenset()
    """Those that have a word in common with a name of the sentence."""
    consequences: frozenset[tuple[str, str]] = frozenset()
    """Nouns with "a", and their verbs, that come of a condition and are never spoken of with "the"."""
    places: frozenset[Complement] = frozenset()
    """Phrases after a noun that also stand after "is"."""
    singles: frozenset[VerbAndNoun] = frozenset()
    """Objects after "no" that elsewhere have "a", and are never bare."""
    suppositions: frozenset[tuple[str, str]] = frozenset()
    meant: Mapping[Node, Definite] = {}
    """For "the app" that stands only in conditionals, the one "your app" or "this app" of the text."""
    namesakes: frozenset[Words] = frozenset()
    """Names that the premises bring in twice, and that two may so have."""
    discussed: frozenset[str] = frozenset()
    """Words such as "false" that several sentences use."""
    setting: Setting = Setting()
    exemptions: tuple[tuple[ClauseTree, ...], ...] = ()
    """Of one rule, the parses of each sentence that takes cases out of it."""
    exempts: int = 0
    """Of such a sentence, how many rules before it that is."""
    sentences: Mapping[int, "_InSetting"] = {}
    """By the `id` of a sentence's first parse. Only the usage of the whole text has them."""
    compares_times: bool = False
    """Whether the sentence may give a time, and the text has several."""
    counts_days: bool = False
    lacks_figures: bool = False
    """Whether the sentence may speak of a limit, and the text has no number to set against it."""

    def about(self, parses: Sequence[Uses]) -> "Usage":
        """Only what concerns a sentence with these parses."""
        own = self.sentences.get(id(parses[0])) if parses else None
        parses = [*parses, *(own.uses if own else ())]
        words = _union(one.words for one in parses)
        individuals = _union(one.individuals for one in parses)
        cues = {cue for one in parses for cue, name in one.subjects if not name}
        modified = {word for one in parses for word, _ in one.modals}
        name_words = {word for one in individuals if isinstance(one, Name) for word in one.words}
        setting = self.setting.about((one.tree for one in parses), words)
        if own is None:  # so that a question which changes nothing in a premise does not have it read again
            setting = Setting(setting.you_is_anyone, belongings=setting.belongings)
        return Usage(
            self.wholes & words,
            {word: self.tenses[word] for word in words if word in self.tenses},
            self.counted & _union(one.bare_objects for one in parses),
            self.one_each & _union(one.shared_out for one in parses),
            self.particular & individuals,
            self.generic & individuals,
            self.past & individuals,
            self.doubtful & individuals,
            self.conditions & _union(one.clauses for one in parses),
            self.posts & {phrase for one in parses for phrase, _ in one.roles},
            self.kinds & words,
            self.ruled & words,
            self.alone & words,
            self.dependent & words,
            {word: self.modals[word] for word in modified if word in self.modals},
            {word: self.asked_modals[word] for word in modified if word in self.asked_modals},
            {cue: self.subjects[cue] for cue in cues if cue in self.subjects},
            {cue: self.asked_subjects[cue] for cue in cues if cue in self.asked_subjects},
            self.lacked & _union(one.lacked for one in parses),
            self.supposed & individuals,
            self.perfect & words,
            self.articled & _union(one.bare for one in parses),
            self.instanced & words,
            self.portioned & words,
            frozenset(name for name in self.names if not name_words.isdisjoint(name)) if name_words else frozenset(),
            frozenset(one for one in self.consequences if one[0] in words),
            self.places & {phrase for one in parses for phrase, _ in one.roles},
            self.singles & _union(one.denied_objects for one in parses),
            frozenset(one for one in self.suppositions if one[0] in words),
            {one: self.meant[one] for one in individuals if one in self.meant},
            self.namesakes & _union(one.introduced for one in parses),
            self.discussed & _union(one.verdicts for one in parses),
            setting._replace(belongings=setting.belongings & self.dependent),
            own.exemptions if own else (),
            own.exempts if own else 0,
        )


class _InSetting(NamedTuple):
    """What other sentences make of one."""

    uses: tuple[Uses, ...]
    """Of its parses as restated, and of the sentences that take cases out of it."""
    exemptions: tuple[tuple[ClauseTree, ...], ...]
    exempts: int


def usage_in(sentences: Sequence[Sequence[Uses]], asked: int | None, with_both: Sequence[int] = ()) -> Usage:
    """From the plain parses of each sentence, given which of them have the word "both"."""
    trees = [tuple(one.tree for one in sentence) * (at != asked) for at, sentence in enumerate(sentences)]
    conclusion = [one.tree for one in sentences[asked]] if asked is not None else []
    setting = setting_of([tree for parses in trees for tree in parses], conclusion)
    paired = [one.tree for at in with_both for one in sentences[at]]
    setting = setting._replace(spelled_out=spelled_out(trees, conclusion, paired))
    meant = [[_as_meant(one, setting, at == asked) for one in sentence] for at, sentence in enumerate(sentences)]
    pairs, found = list(exempted(trees, setting.instanced)), {}
    for at, sentence in enumerate(sentences):
        exempting = [other for rule, other in pairs if rule == at]
        exempts = sum(other == at > rule for rule, other in pairs)
        if sentence and (exempting or exempts or meant[at] != sentence):
            uses = tuple(one for other in (at, *exempting) for one in meant[other])
            found[id(sentence[0])] = _InSetting(uses, tuple(trees[other] for other in exempting), exempts)
    usage = _usage_in(meant, asked)
    particular = usage.particular - {Pronoun("you")} if setting.you_is_anyone else usage.particular
    return usage._replace(particular=particular, setting=setting, sentences=found)


def _as_meant(uses: Uses, setting: Setting, is_conclusion: bool) -> Uses:
    tree, _ = restated(uses.tree, setting, is_conclusion)
    return uses if tree == uses.tree else uses_in(tree)


def _usage_in(sentences: Sequence[Sequence[Uses]], asked: int | None) -> Usage:
    parses = [one for sentence in sentences for one in sentence]
    individuals, stated = _union(one.individuals for one in parses), _union(one.stated for one in parses)
    ranged_over, determined = _union(one.ranged_over for one in parses), _union(one.determined for one in parses)
    descriptions = {one for one in individuals if isinstance(one, Definite)}
    described = {one.nominal.head for one in descriptions}
    premises = [one for at, sentence in enumerate(sentences) for one in sentence if at != asked]
    conclusion = sentences[asked] if asked is not None else ()
    shared_out = {
        (verb, noun)
        for verb, noun in _union(one.shared_out for one in parses)
        if verb in Mark.ONE_EACH and noun in determined
    }
    introduced = sum((one[0].introduced for at, one in enumerate(sentences) if one and at != asked), Counter[Words]())
    verdicts = _union(one.verdicts for one in parses)
    users = Counter(word for word in verdicts for sentence in sentences if any(word in one.words for one in sentence))
    return Usage(
        discussed=frozenset(word for word, count in users.items() if count > 1),
        wholes=_wholes(sentences, determined),
        tenses={word: min(tenses) for word, tenses in _grouped(one.tenses for one in parses) if _is_one(tenses)},
        counted=_union(one.denied_objects for one in parses) | shared_out,
        one_each=_union(one.shared_out for one in parses) & _union(one.single_objects for one in parses),
        particular=stated,
        generic=frozenset(one for one in descriptions - stated if one.nominal.head in ranged_over),
        past=frozenset(descriptions - _union(one.present for one in parses)),
        doubtful=individuals - _union(one.described for one in parses),
        conditions=_union(one.conditions for one in parses),
        posts=frozenset(phrase for phrase, nouns in _grouped(one.roles for one in parses) if len(nouns) > 1),
        kinds=_union(one.kinds for one in premises),
        ruled=_union(one.words for one in premises if one.is_rule) - {"thing", "person", ""},
        alone=_union(one.alone for one in premises),
        modals={word: frozenset(found) for word, found in _grouped(one.modals for one in premises)},
        asked_modals={word: frozenset(found) for word, found in _grouped(one.modals for one in conclusion)},
        subjects={
            cue: frozenset(found)
            for cue, found in _grouped(one.subjects | (one.sorts if one.is_rule else set()) for one in premises)
        },
        asked_subjects={cue: frozenset(found) for cue, found in _grouped(one.subjects for one in conclusion)},
        lacked=frozenset(cue for one in parses for cue, _ in one.subjects) & _union(one.lacked for one in parses),
        supposed=individuals - _union(one.stated & one.described for one in parses),
        perfect=frozenset(
            word
            for word, tenses in _grouped(one.tenses for one in premises)
            if ("perfect",) in tenses and ("past",) not in tenses
        ),
        articled=frozenset(
            one for one in _union(one.bare for one in parses) if _has_lost_article(one, descriptions, stated)
        ),
        instanced=frozenset(
            one.words[0].lower()
            for one in individuals
            if isinstance(one, Name) and one.words[1:] and one.words[1].isdigit()
        )
        | frozenset(
            said.head
            for one in parses
            for clause in one.clauses
            if isinstance(said := core(clause.predicate), Nominal) and said.number == "sg"
        ),
        portioned=frozenset(
            one.nominal.head for one in descriptions if one.determiner != "the" or one.nominal.complements
        ),
        names=frozenset(one.words for one in individuals if isinstance(one, Name) and len(one.words) > 1),
        consequences=frozenset(one for one in _union(one.consequences for one in premises) if one[0] not in described),
        places=_union(one.places for one in parses),
        suppositions=_union(one.suppositions for one in premises),
        meant=_meant(descriptions, stated),
        namesakes=frozenset(name for name, count in introduced.items() if count > 1),
        singles=_union(one.single_objects for one in parses) - _union(one.bare_objects for one in parses),
    )


def _meant(descriptions: set[Definite], stated: frozenset[Node]) -> dict[Node, Definite]:
    by_head: dict[str, list[Definite]] = defaultdict(list)
    for one in descriptions:
        by_head[one.nominal.head].append(one)
    found: dict[Node, Definite] = {}
    for plain, other in (pair for alike in by_head.values() if len(alike) == 2 for pair in permutations(alike)):
        owners = [one.value for one in other.nominal.complements]
        is_at_hand = (other.determiner == "this" and not owners) or owners in ([Pronoun("your")], [Pronoun("my")])
        is_same = plain == Definite("the", other.nominal._replace(complements=()))
        if is_at_hand and is_same and plain not in stated and other in stated:
            found[plain] = other
    return found


def _has_lost_article(bare: Nominal, descriptions: set[Definite], stated: frozenset[Node]) -> bool:
    """Not so "water" beside a statement about "the water"."""
    if bare.number != "sg":
        return False
    is_countable = has_trait(bare.head, "noun", Trait.PERSON) and bare.head not in ("man", "woman")
    may_be_general = has_trait(bare.head, "noun", Trait.STUFF) and Definite("the", bare) in stated
    owned = (one.nominal for one in descriptions if [it.role for it in one.nominal.complements] == ["'s"])
    is_owned = any(one.words == bare.words for one in owned) and not has_trait(
        bare.head, "noun", Trait.STUFF + Trait.ABSTRACT
    )
    return is_countable or is_owned or (Definite("the", bare) in descriptions and not may_be_general)


def _union(sets: Iterable[Iterable[T]]) -> frozenset[T]:
    return frozenset().union(*sets)


def _grouped(sets: Iterable[set[tuple[T, U]]]) -> Iterable[tuple[T, set[U]]]:
    groups = defaultdict(set)
    for pairs in sets:
        for key, value in pairs:
            groups[key].add(value)
    return groups.items()


def _is_one(tenses: set[Tense]) -> bool:
    return len(tenses) == 1 and () not in tenses


def _wholes(sentences: Sequence[Sequence[Uses]], determined: frozenset[str]) -> frozenset[str]:
    supposed = _union(one.supposed for sentence in sentences for one in sentence) - determined
    phrases = Counter(
        phrase for sentence in sentences for phrase in _union(one.bare for one in sentence) if phrase.head in supposed
    )
    wordings = Counter(phrase.head for phrase in phrases)
    return frozenset(phrase.head for phrase, count in phrases.items() if count > 1 and wordings[phrase.head] == 1)


def uses_in(tree: ClauseTree) -> Uses:
    uses, nodes = Uses(tree), list(subtrees(tree))
    _note_nouns(uses, nodes)
    _note_individuals(uses, nodes, isinstance(tree, Conditional))
    for node in nodes:
        match node:
            case Relation(kind, word):
                uses.words.add(word)
                uses.places.update(node.complements[:1] if kind == "place" else ())
                uses.alone.update([word] if kind == "adjective" else [])
                uses.lacked.update(cue for one in node.complements for cue in cues_of(lacked_in(one), "subject"))
                uses.bare_objects.update(_objects(node, ("",)))
                uses.single_objects.update(_objects(node, ("a",)))
                uses.denied_objects.update(_objects(node, ("no", "any")))
            case Clause(subject, predicate):
                uses.clauses.add(node)
                uses.verdicts.update(verdict_in(node))
                names = [""] if isinstance(subject, Pronoun) else names_in(subject)
                uses.subjects.update((cue, name) for name in names for cue in cues_of(predicate, "subject"))
                uses.modals.update(modals_in(predicate))
                uses.tenses.update(_tenses(predicate, ()))
                if isinstance(subject, Quantified) and getattr(subject.nominal, "number", "") == "pl":
                    is_kind = subject.determiner in ("", "all", "no", "only") and not subject.presupposed
                    uses.kinds.update(names_in(subject) if is_kind else ())
                    verbs = (one for one in subtrees(node) if isinstance(one, Relation))
                    uses.shared_out.update(pair for verb in verbs for pair in _objects(verb, ("",)))
            case Conditional(_, main, condition):
                uses.conditions.update(_clauses(condition))
                uses.consequences.update(_indefinite_subjects(main, condition))
                uses.suppositions.update(_indefinite_subjects(condition, main))
                uses.supposed.update(_bare_subjects(main, condition))
            case Junction("or" | "nor" | "xor", items):
                uses.supposed.update(_bare_subjects(*items))
            case Not(body):
                uses.supposed.update(_bare_subjects(body))
            case Nominal(complements=(*_, Complement("with" | "without", thing))):
                had = Relation("verb", "have", (Complement("", thing),))
                uses.bare_objects.update(_objects(had, ("",)))
                uses.denied_objects.update(_objects(had, ("no", "any")))
            case Quantified() if name := name_given(node):
                uses.introduced[name.words] += 1
    match tree:
        case Clause(Quantified(determiner), predicate) if determiner in _GENERAL:
            uses.is_rule = determiner != "all" or "not" not in markers(predicate)
        case Conditional():
            uses.is_rule = True
    return uses


def _note_nouns(uses: Uses, nodes: list[Node]) -> None:
    phrases = [node for node in nodes if isinstance(node, Quantified)]
    uses.ranged_over.update(one.nominal.head for one in phrases if isinstance(one.nominal, Nominal))
    bare = {id(one.nominal) for one in phrases if not one.determiner}
    for node in nodes:
        if isinstance(node, Nominal):
            uses.words.update([node.head, *(one.lemma or one.text for one in node.modifiers)])
            uses.roles.update((phrase, node.head) for phrase in node.complements)
            uses.alone.update([] if node.modifiers else [node.head])
            uses.sorts.update((Cue(one.lemma or one.text, "subject"), node.head) for one in node.modifiers[:1])
            if id(node) in bare:
                uses.bare.add(node)
            else:
                uses.determined.add(node.head)


def _note_individuals(uses: Uses, nodes: list[Node], is_conditional: bool) -> None:
    clauses = [node for node in nodes if isinstance(node, Clause)]
    bound = {Name((node.variable,)) for node in nodes if isinstance(node, Binding)}
    existing = {id(one.subject) for one in clauses if head_word(one.predicate) == "exist"}
    for node in nodes:
        if isinstance(node, Name | Definite | Pronoun):
            individual = Pronoun("you") if node == Pronoun("your") else node
            uses.individuals.add(individual)
            if not is_conditional and node not in bound and node != Pronoun("this"):
                uses.stated.add(individual)
            if id(node) not in existing:
                uses.described.add(individual)
    for clause in clauses:
        said = core(clause.predicate)
        # "This" may also take up a statement, unless it is said to be some kind of thing.
        if clause.subject == Pronoun("this") and isinstance(said, Nominal):
            uses.stated.update([] if has_trait(said.head, "noun", Trait.ABSTRACT) else [clause.subject])
        if "past" not in markers(clause.predicate) and not isinstance(clause.subject, Gap):
            uses.present.update(node for node in subtrees(clause) if isinstance(node, Definite))


def _objects(relation: Relation, determiners: tuple[str, ...]) -> Iterator[VerbAndNoun]:
    for complement in relation.complements:
        match complement.value:
            case Quantified(determiner, Nominal(head)) if determiner in determiners:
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


def _clauses(tree: Node) -> Iterator[Clause]:
    match tree:
        case Clause():
            yield tree
        case Closed(body) | Not(body):
            yield from _clauses(body)
        case Junction(_, items):
            for item in items:
                yield from _clauses(item)


def _indefinite_subjects(half: ClauseTree, other: ClauseTree) -> Iterator[tuple[str, str]]:
    """Of one half of a conditional, each with its verb, unless the other half may speak of them too."""
    has_pronoun = any(type(node) is Pronoun and node.word in ANAPHORS - {"you", "your"} for node in subtrees(other))
    for clause in () if has_pronoun else _clauses(half):
        match clause.subject:
            case Quantified("a", Nominal(head)):
                yield head, head_word(clause.predicate)


def _bare_subjects(*parts: Node) -> Iterator[str]:
    for clause in (clause for part in parts for clause in _clauses(part)):
        match clause.subject:
            case Quantified("", Nominal(head, "pl")) if head not in ("person", "thing") and not has_duty(clause):
                yield head
