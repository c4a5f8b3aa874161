"""Lists of noun phrases, and where such a list is likelier something else."""

from __future__ import annotations

from itertools import pairwise

from tollens.readers.english import lexicon
from tollens.readers.english.constituents import Built, Forms, Phrase
from tollens.readers.english.cues import name_given
from tollens.readers.english.grammar.coordination import coordinate
from tollens.readers.english.grammar.exceptions import splits_exception
from tollens.readers.english.grammar.nominals import first_nominal
from tollens.readers.english.grammar.sharing import with_restrictions_shared
from tollens.readers.english.grammar.table import FAR_FETCHED, UNUSUAL, add, rule
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.inflection import guess_without_s
from tollens.readers.english.lexicon.words import frequency, has_trait, is_known
from tollens.readers.english.tree import (
    Clause,
    Complement,
    Definite,
    Junction,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    Operator,
    Quantified,
    Relation,
    Words,
    core,
    head_word,
    subtrees,
)


def _readings(junction: Junction[NounPhrase], _: Forms) -> list[Built[NounPhrase]]:
    """ "Ann and the vet sing"."""
    if splits_exception(junction) or _splits_letters(junction) or _splits_a_name(junction):
        return []
    if labelled := _with_one_noun(junction):
        return [Built(labelled)]
    # A comma before "and" seldom parts two noun phrases alone.
    cost = _cost(junction) or UNUSUAL * (
        junction.comma and len(junction.items) == 2 and junction.op == "and" and not junction.marker
    )
    return [Built(junction, cost), *(Built(one.value, one.cost + cost) for one in with_restrictions_shared(junction))]


coordinate("noun_phrase", "noun_part", _readings)


def _splits_letters(junction: Junction[NounPhrase]) -> bool:
    """In "all things that are A and B", both letters are said of the things."""
    first, *later = junction.items
    match first:
        case Quantified(nominal=Nominal(relatives=(*_, Clause(_, predicate)))):
            said = core(predicate)
            is_letter = isinstance(said, Relation | Nominal) and len(head_word(said)) == 1
            return is_letter and all(map(_is_letter, later))
    return False


def _splits_a_name(junction: Junction[NounPhrase]) -> bool:
    """In "a firm named Marlow and Finch" both words may be its name, unlike in "a dog named Rex and Ann"."""
    first, second = junction.items[:2]
    words = [word for node in subtrees(first) if type(node) is Nominal for word in node.words]
    is_called = any(word in ("named", "called") and after[0].isupper() for word, after in pairwise(words))
    return is_called and isinstance(second, Name) and not junction.marker and not name_given(first)


def _is_letter(phrase: NounPhrase) -> bool:
    match phrase:
        case Name((word,)) | Quantified("", Nominal(word, modifiers=(), complements=(), relatives=())):
            return len(word) == 1
    return False


def _with_one_noun(junction: Junction[NounPhrase]) -> Junction[NounPhrase] | None:
    """ "Room A or B" is room A or room B."""
    names = [item.words for item in junction.items if isinstance(item, Name)]
    if len(names) < len(junction.items) or len(names[0]) == 1:
        return None
    if not all(len(name[-1]) == 1 and (len(name) == 1 or name[0].islower()) for name in names):
        return None
    return junction._replace(items=tuple(Name((*names[0][:-1], name[-1])) for name in names))


add(
    "label",
    "<numeral> / <letter> / <identifier>",
    lambda label: label if label[0].isupper() or not label.isalpha() else None,
)
add("labels", "<label> ,? {and|or} <label>", lambda first, op, last: (op, (first, last)))
add("labels", "<label> , <labels>", lambda first, rest: (rest[0], (first, *rest[1])))


@rule("noun_part", "<noun:pl> <labels>")
def _labelled_each(kind: Nominal, listed: tuple[Operator, Words]) -> Junction[NounPhrase]:
    """ "Rooms 4 and 5" are room 4 and room 5."""
    op, labels = listed
    return Junction(op, tuple(Name((kind.head, label)) for label in labels))


def _cost(junction: Junction[NounPhrase]) -> int:
    first, *later = junction.items
    if _is_name_with_verb(first):
        return FAR_FETCHED
    if any(map(_may_be_gapped, later)):
        return UNUSUAL * (not any(type(node) is Modifier and node.kind == "name" for node in subtrees(first)))
    bare = [item.nominal for item in later if isinstance(item, Quantified) and not item.determiner]
    if isinstance(first, Name):
        # In "Wugs and zibs", the first is a plural like the rest.
        is_plural = len(first.words) == 1 and guess_without_s(first.words[0]) and not is_known(first.words[0])
        return UNUSUAL * bool(is_plural and len(bare) == len(later))
    if not isinstance(first, Definite | Quantified):
        return 0
    is_inside = _may_go_on(first) and all(isinstance(item, Quantified) and item.determiner == "a" for item in later)
    is_inside |= _may_go_on(first) and all(isinstance(item, Name) and len(item.words[0]) == 1 for item in later)
    is_inside |= len(bare) == len(later) and _ends_in_bare_noun(first)
    # In "the cats and dogs", "the" covers the dogs.
    is_covered = bool(first.determiner) and _is_plural(first.nominal) and any(map(_is_plural, bare))
    return UNUSUAL * (is_inside or is_covered or _may_end_in_verb(first.nominal))


def _is_plural(nominal: Nominals) -> bool:
    return first_nominal(nominal).number == "pl"


def _is_name_with_verb(phrase: NounPhrase) -> bool:
    """Whether it is likelier a clause, as in "Ada limps or Zoë limps"."""
    match phrase:
        case Quantified("", Nominal(head, "pl", (Modifier("name" | "adjective", name),), (), ())):
            is_verb = frequency(head, "verb") > frequency(head, "noun")
            return is_verb and name.isalpha() and not name.isupper() and not is_known(name)
    return False


def _may_be_gapped(phrase: NounPhrase) -> bool:
    """Whether it may be a subject and an object with the verb left out, as in "Tom ordered soup and Zed salad"."""
    match phrase:
        case Quantified("", Nominal(modifiers=(Modifier("name", name), *_))):
            return name.istitle() and not has_trait(name, "noun", Trait.PLACE) and " " not in name
    return False


def _may_go_on(phrase: Definite | Quantified) -> bool:
    """Whether a list after it is likelier inside its relative clause: "everything that is a cat or a dog"."""
    match phrase:
        case Quantified(determiner, Nominal(relatives=(*_, Clause(_, predicate)))):
            said = core(predicate)
            return isinstance(said, Nominal) or (isinstance(said, Relation) and determiner not in ("a", "some"))
        case Quantified(determiner, Nominal(complements=(*_, Complement(value=Quantified("a"))))):
            return determiner not in ("a", "some")
    return False


def _ends_in_bare_noun(phrase: Definite | Quantified) -> bool:
    """As "customers who are students" does, before "or teachers"."""
    match phrase.nominal:
        case Nominal(relatives=(*_, Clause(_, predicate))):
            said = core(predicate)
            last = said.complements[-1].value if isinstance(said, Relation) and said.complements else None
            return isinstance(said, Nominal) or (isinstance(last, Quantified) and not last.determiner)
    return False


def _may_end_in_verb(nominal: Nominals) -> bool:
    """As in "the roof leaks or the pipe drips"."""
    match nominal:
        case Nominal(head, "pl", (*_, Modifier("noun"))):
            return bool(lexicon.lexeme(head, "verb").senses)
    return False


add("names_in_a_row", "<name> , <name>", lambda first, second: (first, second))
add("names_in_a_row", "<name> , <names_in_a_row>", lambda first, rest: (first, *rest))


@rule("subject:pl", "<names_in_a_row>", UNUSUAL)
def _without_and(names: tuple[Name, ...]) -> Junction[Name] | None:
    """ "Ann, Bo, Cy sing"."""
    return Junction("and", names, comma=True) if len(names) > 2 else None


@rule("subject:sg", "<=noun:sg> and <=noun>", UNUSUAL)
def _one_thing(first: Phrase[Nominal], second: Phrase[Nominal]) -> Quantified | None:
    """ "Bread and butter is cheap": with a singular verb, the two are one thing."""
    words = (*first.words, "and", *second.words)
    return Quantified("", Nominal(" ".join(words), words=words)) if second.words[0].islower() else None
