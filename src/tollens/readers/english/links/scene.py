"""The part of an argument that could bear on its conclusion, by the words that it shares or that the lexicon links."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Final, Literal

from tollens.logic.formula import AND, NOT, Atom, Formula, Quantifier
from tollens.logic.problem import Cases
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in, words_of
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, PREPOSITIONS
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.links.likeness import KIN_PREFIX, NEGATIVE, lemma_of, meaning_of, parts_of, stem
from tollens.readers.english.meaning.licences import GENERAL_NOUNS
from tollens.readers.english.phrases import phrases_in
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import family
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import Amount

_MOST_IN_A_SHORT_TEXT: Final = 7
_NO_LIKENESS: Final = (Pairing.IDIOM, Pairing.SCALE)


class Use(NamedTuple):
    """A content word inside a symbol."""

    lemma: str
    part_of_speech: str
    place: Literal["head", "modifier", "filler"]
    filler: str = ""
    """The unanalysed phrase that it stands in."""


def uses_of(predicate: Predicate, symbols: Symbols) -> Iterator[Use]:
    if predicate.word and predicate.word not in GENERAL_NOUNS:
        kind = "verb" if predicate.kind == "passive" else predicate.kind
        yield from (Use(word.lower(), kind, "head") for word in predicate.word.split()[-1:])
    for modifier in predicate.modifiers:
        kind = "verb" if modifier.kind in ("passive", "progressive") else modifier.kind
        yield from (Use(word.lower(), kind, "modifier") for word in (modifier.lemma or modifier.text).split()[-1:])
    for filler in filter(None, (predicate.subject, *(slot.filler for slot in predicate.slots))):
        if filler in symbols.fillers:
            phrases = (
                one
                for one in sorted(phrases_in(symbols.fillers[filler]))
                if one.part_of_speech not in ("embedded", "unmarked plural")
            )
            yield from (
                Use(word, kind.replace("passive", "verb"), "filler", filler)
                for kind, words in phrases
                for word in words.split()
            )
            if isinstance(amount := symbols.fillers[filler], Amount):
                yield from _uses_in_amount(amount, filler)
        elif filler != "it":
            yield Use(filler.split()[-1].lower(), "adverb", "modifier")


def _uses_in_amount(amount: Amount, filler: str) -> Iterator[Use]:
    """Its words are not parsed. These are the "longer" and the "pole" of "2 metres longer than the pole"."""
    words = [word.lower() for word in amount.words]
    ends = (at for at, word in enumerate(words) if at > 1 and (word == "than" or word in PREPOSITIONS))
    end = next(ends, len(words))
    if lexicon.lexeme(lemma_of(words[end - 1]), "adjective").senses:
        yield Use(words[end - 1], "adjective", "filler", filler)
    rest = (word for word in words[end:] if word.isalpha() and word not in GRAMMAR_WORDS)
    yield from (Use(word, "noun", "filler", filler) for word in rest)


class Scene:
    """Some statements on all their readings. It has its own copy of the discourse, to which links add symbols."""

    def __init__(
        self, discourse: Discourse, premises: Sequence[Cases], conclusion: Cases, additions: Sequence[Cases]
    ) -> None:
        self.discourse = discourse.continued()
        self.symbols, self.known = self.discourse.symbols, self.discourse.known
        self.statements = [_formulas([cases]) for cases in (*premises, conclusion)]
        self.premises, self.asked = _formulas(premises), _formulas([conclusion])
        self.written = [*self.premises, *self.asked]
        self.stated = [*self.premises, *_formulas(additions), *self.asked]

    @cached_property
    def described(self) -> list[Formula]:
        """What the descriptions say, where that is not stated already."""
        return [one for one in descriptions(self.symbols, self.stated).values() if one not in self.stated]

    @property
    def is_short(self) -> bool:
        """In a longer text, two loose ends are seldom meant to meet."""
        return len(self.statements) <= _MOST_IN_A_SHORT_TEXT

    def predicates(self, formulas: Iterable[Formula]) -> list[str]:
        """Only those that stand for words."""
        return [name for name in predicates_in(formulas) if name in self.symbols.predicates]


def _formulas(statements: Iterable[Cases]) -> list[Formula]:
    return list(dict.fromkeys(formula for cases in statements for _, formula in cases))


def is_a_fact(formula: Formula) -> bool:
    """Whether it has no condition, no alternative and no "every"."""
    return all(
        isinstance(one, Atom | str) or one in (AND, NOT) or (isinstance(one, Quantifier) and not one.universal)
        for one in formula
    ) and (formula[-1] != NOT or bool(constants_in([formula])) or len(formula) == 2)


def within_reach(symbols: Symbols, statements: Sequence[Cases], start: Iterable[Hashable]) -> list[int]:
    """The statements that a chain of shared or linked words joins to the keys `start`, and those with no words."""
    keys = [keys_of(symbols, cases) for cases in statements]
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for at, own in enumerate(keys):
        for key in own.offered:
            holders[key].append(at)
    found = {at for at, own in enumerate(keys) if not own.offered}
    pending = list(start)
    while pending:
        for at in holders.pop(pending.pop(), ()):
            if at not in found:
                found.add(at)
                pending += keys[at].sought
    return sorted(found)


class Keys(NamedTuple):
    """Two things are joined if one seeks a key that the other offers, which goes both ways."""

    offered: frozenset[Hashable]
    sought: frozenset[Hashable]


def keys_of(symbols: Symbols, statement: Cases) -> Keys:
    formulas = _formulas([statement])
    formulas += descriptions(symbols, formulas).values()
    names = [*predicates_in(formulas)]
    words = {
        (use.lemma, use.part_of_speech)
        for name in names
        if name in symbols.predicates
        for use in uses_of(symbols.predicates[name], symbols)
    }
    constants = [symbols.individuals[name] for name in constants_in(formulas) if name in symbols.individuals]
    words |= {(word, "name") for individual in constants for word in words_of(individual.text)}
    words |= {(name, "name") for name in names if name not in symbols.predicates and name != "="}
    scales = [symbols.scales[name] for name in names if name in symbols.scales]
    words |= {word for scale in scales for word in scale.words}
    words |= {("time", "name") for scale in scales if family(scale.dimension) == "time"}
    keys = [keys_for(*word) for word in words if word[0] not in GENERAL_NOUNS]
    return joined([*keys, *(_keys_of_scale(scale) for scale in scales if scale.dimension)])


def _keys_of_scale(scale: Scale) -> Keys:
    """ "The total is $60" says of nothing whose total it is, so it may be about any sum of money."""
    owned, loose = ((kind, family(scale.dimension)) for kind in ("owned", "loose"))
    return (
        Keys(frozenset({owned, loose}), frozenset({owned}))
        if not scale.places
        else Keys(frozenset({owned}), frozenset({loose}))
    )


def is_on_the_calendar(word: str) -> bool:
    if word.lower() in ("weekday", "weekend", "workday"):
        return True
    return word.lower() in Mark.TIME or (word.lower() in Mark.EXCLUSIVE and has_trait(word.title(), "noun", Trait.TIME))


def joined(keys: Iterable[Keys]) -> Keys:
    offered, sought = zip(*keys, Keys(frozenset(), frozenset()), strict=True)
    return Keys(frozenset().union(*offered), frozenset().union(*sought))


@lru_cache(maxsize=20_000)
def keys_for(word: str, part_of_speech: str) -> Keys:
    """A word is joined to itself in any form, and to those that are near it: alike, opposed, wider or defining."""
    if part_of_speech == "name":
        # "Membership" may owe its capital to the sentence.
        own, near = {stem(word), *[word.lower()[:KIN_PREFIX]] * is_known(word.lower())}, set()
    else:
        meaning = meaning_of(word, part_of_speech)
        negative = NEGATIVE.fullmatch(word)
        related = [
            *(other for pairing in Pairing if pairing not in _NO_LIKENESS for other in pairing.partners(word)),
            *lexicon.defining_words(word, part_of_speech),
            *([negative[1] or negative[2]] if negative else []),
        ]
        own = {meaning.stem, *meaning.senses, word[:KIN_PREFIX]}
        related += parts_of(word)
        near = {*meaning.kin, *meaning.opposites, *meaning.wider, *map(stem, related)}
    if is_on_the_calendar(word):
        own.add("calendar")
    offered = {*(("is", key) for key in own), *(("near", key) for key in near)}
    return Keys(frozenset(offered), frozenset({*(("is", key) for key in own | near), *(("near", key) for key in own)}))
