"""Working out the usage of a text. What its premises show is summed up once, and only changes are added to that."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import Cue
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.rules.exempting import exempted
from tollens.readers.english.rules.setting import Setting, Shown, setting_of, shown_by
from tollens.readers.english.rules.spelling_out import past_thresholds, spelled_out
from tollens.readers.english.rules.triggers import may_be_restated
from tollens.readers.english.tree import Complement, Contents, Definite, Name, Node, Nominal, Pronoun, Words, core
from tollens.readers.english.usage import InSetting, Usage, keys_of
from tollens.readers.english.uses import Noted, Tense, Uses, uses_in
from tollens.readers.reuse import Each, Last, Total, changed_places, places_with, renewed, united

T = TypeVar("T")
U = TypeVar("U")
Parses = tuple[Uses, ...]
"""The plain ones of a sentence."""


class _Sum(NamedTuple):
    """Of some sentences."""

    noted: Noted
    ruled: set[str]
    """The words of the rules."""
    sorts: set[tuple[Cue, str]]
    """Of the rules."""
    affirmed: set[Node]
    """The individuals of which one parse states more than that they exist."""
    classed: set[str]
    """The nouns that something is said to be."""


def _sum_of(sentences: Sequence[Parses]) -> _Sum:
    parses = [one for sentence in sentences for one in sentence]
    noted, rules = Noted.in_all(parses), [one for one in parses if one.is_rule]
    said = (core(clause.predicate) for clause in noted.clauses)
    return _Sum(
        noted,
        set().union(*(one.words for one in rules)),
        set().union(*(one.sorts for one in rules)),
        set().union(*(one.stated & one.described for one in parses if one.stated)),
        {one.head for one in said if type(one) is Nominal and one.number == "sg"},
    )


def _joined(sums: Sequence[_Sum]) -> _Sum:
    noted, *others = zip(*sums, strict=True)
    return _Sum(Noted.in_all(noted), *(set().union(*sets) for sets in others))


class UsageSurvey:
    """Follows a text as it changes. After an exception, discard it."""

    def __init__(self) -> None:
        self._premises: Sequence[Parses] = ()
        self._contents: list[list[Contents]] = []
        self._setting = Setting()
        self._meant: list[Parses] = []  # as restated for that setting
        self._sentences: Sequence[Parses] = ()
        self._found: dict[int, InSetting] = {}
        self._shown, self._told = Total(_shown_by, united), Total(_sum_of, _joined)
        self._has_even = Total(_has_even, any)
        self._past_thresholds, self._exempted = Last(past_thresholds), Last(_exempted)
        self._keys = Each(keys_of)
        self._of_premises, self._tenses, self._posts = Last(_of_premises), Last(_tenses), Last(_posts)

    def update(self, sentences: Sequence[Parses], asked: int | None, with_both: Sequence[int]) -> Usage:
        """`with_both` are the sentences that have the word "both"."""
        premises, conclusion = list(sentences), sentences[asked] if asked is not None else ()
        if asked is not None:
            premises[asked] = ()
        places = changed_places(self._premises, premises)
        self._contents = renewed(self._contents, len(premises), places, lambda at: _contents(premises[at]))
        setting = self._setting_of(premises, conclusion, [one for at in with_both for one in sentences[at]])
        if len(places) < len(premises):
            places += self._places_with(self._setting.keys_that_differ(setting), len(premises))
        meant = renewed(self._meant, len(premises), places, lambda at: _as_meant(premises[at], setting, False))
        self._premises, self._sentences, self._setting, self._meant = premises, sentences, setting, meant
        claimed = _as_meant(conclusion, setting, True)
        every = meant if asked is None else [*meant[:asked], claimed, *meant[asked + 1 :]]
        self._found = found = _in_setting(sentences, every, self._exempted(self._contents, setting.instanced))
        usage = self._usage_in(meant, claimed)
        particular = usage.particular - {Pronoun("you")} if setting.you_is_anyone else usage.particular
        return usage._replace(particular=particular, setting=setting, sentences=found)

    def places_that_differ(self, before: Usage, now: Usage) -> Sequence[int]:
        """The sentences of which the two may say different things."""
        return self._places_with(now.keys_that_differ(before), len(self._sentences))

    def _places_with(self, keys: set[object] | None, length: int) -> Sequence[int]:
        if not keys:
            return range(length) if keys is None else ()
        parses = list(self._sentences)
        for at, one in enumerate(parses) if self._found else ():
            if own := self._found.get(id(one[0])):
                parses[at] += own.uses
        return places_with(keys, self._keys(parses)[:length])

    def _setting_of(self, premises: Sequence[Parses], conclusion: Parses, with_both: Sequence[Uses]) -> Setting:
        setting = setting_of(self._shown(premises), shown_by([one.signs for one in conclusion], is_conclusion=True))
        has_even = self._has_even(premises) or _has_even([conclusion])
        phrases = spelled_out(self._contents, _contents(conclusion), _contents(with_both), has_even)
        return setting._replace(spelled_out=phrases | self._past_thresholds(self._contents))

    def _usage_in(self, premises: Sequence[Parses], conclusion: Parses) -> Usage:
        told, claimed, sentences = self._told(premises), _sum_of([conclusion]), [*premises, conclusion]
        noted = Noted.in_all([told.noted, claimed.noted])
        individuals, stated = frozenset(noted.individuals), frozenset(noted.stated)
        descriptions = {one for one in individuals if type(one) is Definite}
        described = {one.nominal.head for one in descriptions}
        owned = {one.nominal.words for one in descriptions if [it.role for it in one.nominal.complements] == ["'s"]}
        names = [one.words for one in individuals if type(one) is Name and len(one.words) > 1]
        shared_out = {pair for pair in noted.shared_out if pair[0] in Mark.ONE_EACH and pair[1] in noted.determined}
        firsts = (one[0] for one in premises if one)
        introduced = [name for one in firsts for name in one.introductions] if told.noted.introduced else []
        judging = [_union(one.words for one in it) & noted.verdicts for it in sentences] if noted.verdicts else []
        return self._of_premises(told)._replace(
            discussed=_repeated([word for words in judging for word in words]),
            wholes=_wholes(sentences, noted.supposed - noted.determined),
            tenses=self._tenses(noted.tenses),
            counted=frozenset(noted.denied_objects | shared_out),
            one_each=frozenset(noted.shared_out & noted.single_objects),
            particular=stated,
            generic=frozenset(one for one in descriptions - stated if one.nominal.head in noted.ranged_over),
            past=frozenset(descriptions - noted.present),
            doubtful=individuals - noted.described,
            conditions=frozenset(noted.conditions),
            posts=self._posts(noted.roles),
            asked_modals=_grouped(claimed.noted.modals),
            asked_subjects=_grouped(claimed.noted.subjects),
            lacked=frozenset(cue for cue, _ in noted.subjects if cue in noted.lacked) if noted.lacked else frozenset(),
            supposed=individuals.difference(told.affirmed, claimed.affirmed),
            articled=frozenset(one for one in noted.bare if _has_lost_article(one, descriptions, owned, stated)),
            instanced=frozenset(name[0].lower() for name in names if name[1].isdigit())
            | told.classed
            | claimed.classed,
            portioned=frozenset(
                one.nominal.head for one in descriptions if one.determiner != "the" or one.nominal.complements
            ),
            names=_grouped((word, name) for name in names for word in name),
            consequences=_grouped(one for one in told.noted.consequences if one[0] not in described),
            places=frozenset(noted.places),
            meant=_meant(descriptions, stated),
            namesakes=_repeated(introduced),
            singles=frozenset(noted.single_objects - noted.bare_objects),
        )


def _contents(parses: Sequence[Uses]) -> list[Contents]:
    return [one.contents for one in parses]


def _shown_by(premises: Sequence[Parses]) -> Shown:
    return shown_by([one.signs for sentence in premises for one in sentence])


def _has_even(sentences: Sequence[Parses]) -> bool:
    return any("even" in one.contents.strings for sentence in sentences for one in sentence)


def _exempted(premises: Sequence[Sequence[Contents]], instanced: frozenset[str]) -> list[tuple[int, int]]:
    return list(exempted(premises, instanced))


def _as_meant(parses: Parses, setting: Setting, is_conclusion: bool) -> Parses:
    if not any(may_be_restated(one.contents, setting) for one in parses):
        return parses
    from tollens.readers.english.rules.restating import restated

    trees = (restated(one.tree, setting, is_conclusion)[0] for one in parses)
    meant = tuple([one if tree == one.tree else uses_in(tree) for one, tree in zip(parses, trees, strict=True)])
    return parses if meant == parses else meant


def _in_setting(
    sentences: Sequence[Parses], meant: Sequence[Parses], exemptions: Sequence[tuple[int, int]]
) -> dict[int, InSetting]:
    exempting: dict[int, list[int]] = {}
    exempts: dict[int, int] = {}
    for rule, other in exemptions:
        exempting.setdefault(rule, []).append(other)
        exempts[other] = exempts.get(other, 0) + (other > rule)
    found = {}
    for at in sorted({*exempting, *filter(exempts.get, exempts), *changed_places(sentences, meant)}):
        others = exempting.get(at, ())
        uses = tuple(one for other in (at, *others) for one in meant[other]) if others else meant[at]
        trees = tuple([tuple(one.tree for one in sentences[other]) for other in others])
        found[id(sentences[at][0])] = InSetting(uses, trees, exempts.get(at, 0))
    return found


def _of_premises(told: _Sum) -> Usage:
    """The fields on which the conclusion has no say."""
    noted, tenses = told.noted, told.noted.tenses
    return Usage(
        kinds=frozenset(noted.kinds),
        ruled=frozenset(told.ruled - {"thing", "person", ""}),
        alone=frozenset(noted.alone),
        modals=_grouped(noted.modals),
        subjects=_grouped(noted.subjects | told.sorts),
        perfect=frozenset(word for word, tense in tenses if tense == ("perfect",) and (word, ("past",)) not in tenses),
        suppositions=_grouped(noted.suppositions),
    )


def _tenses(uses: set[tuple[str, Tense]]) -> dict[str, Tense]:
    timed = _grouped(one for one in uses if one[1])
    return {word: min(tenses) for word, tenses in timed.items() if len(tenses) == 1 and (word, ()) not in uses}


def _posts(roles: set[tuple[Complement, str]]) -> frozenset[Complement]:
    return frozenset(phrase for phrase, nouns in _grouped(roles).items() if len(nouns) > 1)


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


def _repeated(items: Sequence[T]) -> frozenset[T]:
    return frozenset(item for item, count in Counter(items).items() if count > 1) if items else frozenset()


def _wholes(sentences: Sequence[Sequence[Uses]], supposed: set[str]) -> frozenset[str]:
    if not supposed:
        return frozenset()
    phrases = Counter(
        phrase for sentence in sentences for phrase in _union(one.bare for one in sentence) if phrase.head in supposed
    )
    wordings = Counter(phrase.head for phrase in phrases)
    return frozenset(phrase.head for phrase, count in phrases.items() if count > 1 and wordings[phrase.head] == 1)
