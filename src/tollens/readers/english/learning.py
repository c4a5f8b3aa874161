"""Words that a text teaches by using them more than once."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tollens.readers.english.lexicon.inflection import guess_without_s, regular
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.tagging import OPENERS, concerns
from tollens.readers.english.tree import Words


class Glossary:
    """The declared words, and those that the sentences teach."""

    def __init__(self, declared: Iterable[Declared], sentences: list[Words]) -> None:
        self._words = {word for words in sentences for word in words}
        self._by_start: dict[str, list[Declared]] = {}
        for entry in sorted({*declared, *_learned(sentences)}):
            for start in {entry.word[:1].lower(), entry.plural[:1]}:
                self._by_start.setdefault(start, []).append(entry)
        self._entries = {word: found for word in self._words if (found := list(self._about(word)))}

    def entries_for(self, words: Words) -> tuple[Declared, ...]:
        return tuple(sorted({entry for word in words for entry in self._entries.get(word, ())}))

    def has_twin(self, word: str) -> bool:
        """ "Lay" and "lied" are both the past of "lie", and in one text would be taken for one predicate."""
        return word.endswith("ed") and not self._words.isdisjoint(Pairing.TWIN.partners(word))

    def _about(self, word: str) -> Iterator[Declared]:
        return (entry for entry in self._by_start.get(word[0].lower(), ()) if concerns(entry, word))


def _learned(sentences: list[Words]) -> set[Declared]:
    """Names, from their capital inside a sentence, and made-up nouns, from their singular and plural."""
    first = {words[0] for words in sentences}
    pairs = {pair for words in sentences for pair in pairwise(words)}
    inner = {word for before, word in pairs if before not in OPENERS}
    names = {Declared(word, "name") for word in first & inner if word.istitle() and word.lower() not in inner}
    unknown = {word for word in (*map(str.lower, first), *inner) if word.islower() and not is_known(word)}
    after_article = {word for before, word in pairs if before.lower() in ("a", "an", "every", "each")}
    nouns = {Declared(word, "noun") for word in unknown & after_article if regular(word, "plural") in unknown}
    singulars = {word: guess_without_s(word) for word in unknown if word.title() in first}
    nouns |= {Declared(one, "noun") for word, one in singulars.items() if one and (word in inner or one in inner)}
    return {name for name in names if is_known(name.word.lower()) and not is_known(name.word)} | nouns
