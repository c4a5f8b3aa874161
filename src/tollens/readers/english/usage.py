"""How other sentences use the words of a sentence, which may choose among its readings.

Each field of `Usage` is a set of words or phrases, and a sentence is shown only those that it has itself. So one that
shares no word with it has no say.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations
from typing import TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.rules.exempting import exempted
from tollens.readers.english.rules.setting import Setting, setting_of, speaks_of_you
from tollens.readers.english.rules.spelling_out import spelled_out
from tollens.readers.english.rules.triggers import may_be_restated
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Name,
    Node,
    Nominal,
    Pronoun,
    Words,
    core,
)
from tollens.readers.english.uses import Noted, Tense, Uses, VerbAndNoun, uses_in

__all__ = ["Usage", "Uses", "usage_in", "uses_in"]

T = TypeVar("T")
U = TypeVar("U")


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
    names: Mapping[str, frozenset[Words]] = {}
    """For each word of a name, the names of several words that have it."""
    consequences: Mapping[str, frozenset[str]] = {}
    """Nouns with "a", and their verbs, that come of a condition and are never spoken of with "the"."""
    places: frozenset[Complement] = frozenset()
    """Phrases after a noun that also stand after "is"."""
    singles: frozenset[VerbAndNoun] = frozenset()
    """Objects after "no" that elsewhere have "a", and are never bare."""
    suppositions: Mapping[str, frozenset[str]] = {}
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
        parses = [*parses, *own.uses] if own else parses
        noted = Noted.in_all(parses)
        words, individuals = noted.words, noted.individuals
        cues = [cue for cue, name in noted.subjects if not name]
        modified, phrases = dict(noted.modals), set(dict(noted.roles))
        name_words = [word for one in individuals if type(one) is Name for word in one.words] if self.names else []
        dependent = self.dependent & words
        if own:
            setting = self.setting.about([one.contents for one in parses], words)
            setting = setting._replace(belongings=setting.belongings & dependent)
        else:  # so that a question which changes nothing in a premise does not have it read again
            is_anyone = self.setting.you_is_anyone and any(speaks_of_you(one.contents) for one in parses)
            setting = Setting(is_anyone, belongings=self.setting.belongings & dependent)
        return Usage(
            self.wholes & words,
            _only(self.tenses, words),
            self.counted & noted.bare_objects,
            self.one_each & noted.shared_out,
            self.particular & individuals,
            self.generic & individuals,
            self.past & individuals,
            self.doubtful & individuals,
            self.conditions & noted.clauses,
            self.posts & phrases,
            self.kinds & words,
            self.ruled & words,
            self.alone & words,
            dependent,
            _only(self.modals, modified),
            _only(self.asked_modals, modified),
            _only(self.subjects, cues),
            _only(self.asked_subjects, cues),
            self.lacked & noted.lacked,
            self.supposed & individuals,
            self.perfect & words,
            self.articled & noted.bare,
            self.instanced & words,
            self.portioned & words,
            _only(self.names, name_words),
            _only(self.consequences, words),
            self.places & phrases,
            self.singles & noted.denied_objects,
            _only(self.suppositions, words),
            _only(self.meant, individuals),
            self.namesakes & noted.introduced,
            self.discussed & noted.verdicts,
            setting,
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
    premises = [sentence if at != asked else () for at, sentence in enumerate(sentences)]
    conclusion = sentences[asked] if asked is not None else ()
    setting = setting_of([one.signs for sentence in premises for one in sentence], [one.signs for one in conclusion])
    told = [[one.contents for one in sentence] for sentence in premises]
    paired = [one.contents for at in with_both for one in sentences[at]]
    setting = setting._replace(spelled_out=spelled_out(told, [one.contents for one in conclusion], paired))
    meant = [[_as_meant(one, setting, at == asked) for one in sentence] for at, sentence in enumerate(sentences)]
    exempting: dict[int, list[int]] = {}
    exempts: dict[int, int] = {}
    for rule, other in exempted(told, setting.instanced):
        exempting.setdefault(rule, []).append(other)
        exempts[other] = exempts.get(other, 0) + (other > rule)
    found = {}
    for at, sentence in enumerate(sentences):
        if sentence and (at in exempting or exempts.get(at) or meant[at] != sentence):
            others = exempting.get(at, ())
            uses = tuple(one for other in (at, *others) for one in meant[other])
            trees = tuple(tuple(one.tree for one in premises[other]) for other in others)
            found[id(sentence[0])] = _InSetting(uses, trees, exempts.get(at, 0))
    usage = _usage_in(meant, asked)
    particular = usage.particular - {Pronoun("you")} if setting.you_is_anyone else usage.particular
    return usage._replace(particular=particular, setting=setting, sentences=found)


def _as_meant(uses: Uses, setting: Setting, is_conclusion: bool) -> Uses:
    if not may_be_restated(uses.contents, setting):
        return uses
    from tollens.readers.english.rules.restating import restated

    tree, _ = restated(uses.tree, setting, is_conclusion)
    return uses if tree == uses.tree else uses_in(tree)


def _usage_in(sentences: Sequence[Sequence[Uses]], asked: int | None) -> Usage:
    premises = [one for at, sentence in enumerate(sentences) if at != asked for one in sentence]
    conclusion = sentences[asked] if asked is not None else ()
    rules = [one for one in premises if one.is_rule]
    told, claimed = Noted.in_all(premises), Noted.in_all(conclusion)
    noted = Noted.in_all([told, claimed])
    individuals, stated = frozenset(noted.individuals), frozenset(noted.stated)
    descriptions = {one for one in individuals if type(one) is Definite}
    described = {one.nominal.head for one in descriptions}
    owned = {one.nominal.words for one in descriptions if [it.role for it in one.nominal.complements] == ["'s"]}
    names = [one.words for one in individuals if type(one) is Name and len(one.words) > 1]
    shared_out = {pair for pair in noted.shared_out if pair[0] in Mark.ONE_EACH and pair[1] in noted.determined}
    firsts = (one[0] for at, one in enumerate(sentences) if one and at != asked)
    introduced = [name for one in firsts for name in one.introductions] if told.introduced else []
    judging = [_union(one.words for one in it) & noted.verdicts for it in sentences] if noted.verdicts else []
    return Usage(
        discussed=_repeated([word for words in judging for word in words]),
        wholes=_wholes(sentences, noted.supposed - noted.determined),
        tenses={word: min(tenses) for word, tenses in _grouped(noted.tenses).items() if _is_one(tenses)},
        counted=frozenset(noted.denied_objects | shared_out),
        one_each=frozenset(noted.shared_out & noted.single_objects),
        particular=stated,
        generic=frozenset(one for one in descriptions - stated if one.nominal.head in noted.ranged_over),
        past=frozenset(descriptions - noted.present),
        doubtful=individuals - noted.described,
        conditions=frozenset(noted.conditions),
        posts=frozenset(phrase for phrase, nouns in _grouped(noted.roles).items() if len(nouns) > 1),
        kinds=frozenset(told.kinds),
        ruled=_union(one.words for one in rules) - {"thing", "person", ""},
        alone=frozenset(told.alone),
        modals=_grouped(told.modals),
        asked_modals=_grouped(claimed.modals),
        subjects=_grouped(told.subjects.union(*(one.sorts for one in rules))),
        asked_subjects=_grouped(claimed.subjects),
        lacked=frozenset(cue for cue, _ in noted.subjects if cue in noted.lacked),
        supposed=individuals.difference(*(one.stated & one.described for one in (*premises, *conclusion))),
        perfect=frozenset(
            word for word, tense in told.tenses if tense == ("perfect",) and (word, ("past",)) not in told.tenses
        ),
        articled=frozenset(one for one in noted.bare if _has_lost_article(one, descriptions, owned, stated)),
        instanced=frozenset(name[0].lower() for name in names if name[1].isdigit())
        | {
            said.head
            for clause in noted.clauses
            if type(said := core(clause.predicate)) is Nominal and said.number == "sg"
        },
        portioned=frozenset(
            one.nominal.head for one in descriptions if one.determiner != "the" or one.nominal.complements
        ),
        names=_grouped((word, name) for name in names for word in name),
        consequences=_grouped(one for one in told.consequences if one[0] not in described),
        places=frozenset(noted.places),
        suppositions=_grouped(told.suppositions),
        meant=_meant(descriptions, stated),
        namesakes=_repeated(introduced),
        singles=frozenset(noted.single_objects - noted.bare_objects),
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


def _has_lost_article(bare: Nominal, descriptions: set[Definite], owned: set[Words], stated: frozenset[Node]) -> bool:
    """Not so "water" beside a statement about "the water". `owned` has the words of each description with an owner."""
    if bare.number != "sg":
        return False
    is_countable = has_trait(bare.head, "noun", Trait.PERSON) and bare.head not in ("man", "woman")
    may_be_general = has_trait(bare.head, "noun", Trait.STUFF) and Definite("the", bare) in stated
    is_owned = bare.words in owned and not has_trait(bare.head, "noun", Trait.STUFF + Trait.ABSTRACT)
    return is_countable or is_owned or (Definite("the", bare) in descriptions and not may_be_general)


def _union(sets: Iterable[Iterable[T]]) -> frozenset[T]:
    return frozenset().union(*sets)


def _grouped(pairs: Iterable[tuple[T, U]]) -> dict[T, frozenset[U]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: frozenset(values) for key, values in groups.items()}


def _only(table: Mapping[T, U], keys: Collection[T]) -> Mapping[T, U]:
    return {key: table[key] for key in keys if key in table} if table and keys else {}


def _repeated(items: Sequence[T]) -> frozenset[T]:
    return frozenset(item for item, count in Counter(items).items() if count > 1) if items else frozenset()


def _is_one(tenses: frozenset[Tense]) -> bool:
    return len(tenses) == 1 and () not in tenses


def _wholes(sentences: Sequence[Sequence[Uses]], supposed: set[str]) -> frozenset[str]:
    if not supposed:
        return frozenset()
    phrases = Counter(
        phrase for sentence in sentences for phrase in _union(one.bare for one in sentence) if phrase.head in supposed
    )
    wordings = Counter(phrase.head for phrase in phrases)
    return frozenset(phrase.head for phrase, count in phrases.items() if count > 1 and wordings[phrase.head] == 1)
