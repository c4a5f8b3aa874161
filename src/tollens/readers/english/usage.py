"""How other sentences use the words of a sentence, which may choose among its readings.

Each field of `Usage` is a set of words or phrases, and a sentence is shown only those that it has itself. So one that
shares no word with it has no say.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue
from tollens.readers.english.rules.setting import Setting, speaks_of_you
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Name,
    Node,
    Nominal,
    Quantified,
    Words,
)
from tollens.readers.english.uses import Noted, Tense, Uses, VerbAndNoun, uses_in

__all__ = ["InSetting", "Usage", "Uses", "keys_of", "uses_in"]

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
    sentences: Mapping[int, InSetting] = {}
    """By the `id` of a sentence's first parse. Only the usage of the whole text has them."""
    compares_times: bool = False
    """Whether the sentence may give a time, and the text has several."""
    counts_days: bool = False
    lacks_figures: bool = False
    """Whether the sentence may speak of a limit, and the text has no number to set against it."""

    def about(self, parses: Sequence[Uses]) -> Usage:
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

    def keys_that_differ(self, other: Usage) -> set[object] | None:
        """Both say the same `about` a sentence whose `keys_of` have none of these. None if any sentence may differ."""
        keys = self.setting.keys_that_differ(other.setting)
        pairs: Iterable[tuple[Any, Any]] = zip(self, other, strict=True)
        for ours, theirs in pairs:
            if keys is None or ours is theirs or ours == theirs or isinstance(ours, Setting):
                continue
            if isinstance(ours, frozenset):
                keys |= ours ^ theirs
            elif isinstance(ours, dict):
                keys.update(key for key in ours.keys() | theirs.keys() if ours.get(key) != theirs.get(key))
            else:
                return None
        return keys


def keys_of(parses: Sequence[Uses]) -> set[object]:
    """All that a usage or a setting is asked about a sentence with these parses."""
    noted = Noted.in_all(parses)
    keys = set[object]().union([id(parses[0])], *(one for one in vars(noted).values() if type(one) is set))
    keys.update(first for first, _ in (*noted.subjects, *noted.modals, *noted.roles))
    for node in (node for one in parses for node in one.contents.nodes if type(node) in (Name, Definite, Quantified)):
        keys.add(node)
        if type(node) is Name:
            keys.update((*node.words, name := " ".join(node.words), name.lower()))
    return keys


class InSetting(NamedTuple):
    """What other sentences make of one."""

    uses: tuple[Uses, ...]
    """Of its parses as restated, and of the sentences that take cases out of it."""
    exemptions: tuple[tuple[ClauseTree, ...], ...]
    exempts: int


def _only(table: Mapping[T, U], keys: Collection[T]) -> Mapping[T, U]:
    return {key: table[key] for key in keys if key in table} if table and keys else {}
