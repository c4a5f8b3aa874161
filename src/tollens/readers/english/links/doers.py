"""Links between a verb and the noun for whoever does it: "teaches" and "teacher"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tollens.logic.formula import exists
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.links.ends import Ends
from tollens.readers.english.links.link import Link, X, Y, implied, same_meaning, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.predicate import Predicate, Slot

_HAVE = Predicate("verb", "have", (), (Slot(""),))


@lru_cache(maxsize=20_000)
def verbs_for(noun: str) -> frozenset[str]:
    return Pairing.DOER.partners(noun) | Pairing.MAKER.partners(noun) | Pairing.HABIT.partners(noun)


def is_doer_of(noun: Predicate, verb: Predicate) -> bool:
    """Whether the links here say all that there is between them. They do not tie "good teacher" to "teaches well"."""
    is_plain = verb.slots in ((), (Slot(""),)) and noun.slots in ((), (Slot("of"),))
    is_compound = any(one.kind in ("noun", "name") for one in noun.modifiers)
    is_pair = (noun.kind, verb.kind) == ("noun", "verb") and verb.word in verbs_for(noun.word)
    return is_pair and is_plain and not is_compound and not noun.subject and not verb.subject


def doer_links(scene: Scene, ends: Ends) -> Iterator[Link]:
    symbols = scene.symbols
    predicates = scene.mentioned.predicates.values()
    verbs: dict[str, list[Predicate]] = defaultdict(list)
    for one in scene.mentioned.phrases.values():
        verbs[one.word] += [one] * (one.kind == "verb")
    nouns = [one for one in predicates if one.kind == "noun"] if verbs else []
    pairs = ((noun, verb) for noun in nouns for word in sorted(verbs_for(noun.word)) for verb in verbs[word])
    unrelated = (pair for pair in pairs if is_doer_of(*pair) and not ends.are_related(*map(symbols.name, pair)))
    for noun_word, verb_word in dict.fromkeys((noun.word, verb.word) for noun, verb in unrelated):
        noun, verb = Predicate("noun", noun_word), Predicate("verb", verb_word, (), (Slot(""),))
        is_one, does = symbols.atom(noun, X), symbols.atom(verb, X, Y)
        doubt = same_meaning(wording(noun), wording(verb))
        yield Link(for_all([X, Y], same(symbols.atom(noun._replace(slots=(Slot("of"),)), X, Y), does)), doubt)
        yield Link(for_all([X], same(is_one, symbols.atom(verb._replace(slots=()), X))), doubt)
        yield Link(for_all([X], implies(is_one, exists(Y, does))), doubt)
        had = both(is_one, symbols.atom(_HAVE, Y, X))
        yield Link(for_all([X, Y], same(had, does)), implied(f"has {wording(noun)[3:]}", wording(verb)))
