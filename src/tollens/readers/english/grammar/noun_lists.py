"""Lists of noun phrases, and where such a list is likelier something else."""

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Unusual
from tollens.readers.english.grammar.coordination import coordinate
from tollens.readers.english.grammar.noun_phrases import number_of
from tollens.readers.english.grammar.table import add
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.inflection import guess_without_s
from tollens.readers.english.tagging import has_trait, is_known
from tollens.readers.english.tree import (
    Definite,
    Junction,
    Modifier,
    Name,
    Nominal,
    Quantified,
    Relation,
    Tree,
    core,
    subtrees,
)


def _parallel(junction: Junction) -> Tree:
    """In "the cats and dogs", "dogs" is not a noun phrase of its own."""
    first, *later = junction.items
    if isinstance(first, Name) and len(first.words) > 1 and all(_is_bare_label(item) for item in (first, *later)):
        # "Room A or B" is room A or room B.
        return junction._replace(items=tuple(Name((*first.words[:-1], item.words[-1])) for item in junction.items))
    if _is_name_with_verb(first):
        return None
    if any(_is_gapped(item) for item in later) and not any(
        type(node) is Modifier and node.kind == "name" for node in subtrees(first)
    ):
        return None
    if _may_go_on(first) and all(isinstance(item, Quantified) and item.determiner == "a" for item in later):
        return Unusual(junction)
    if (
        isinstance(first, Name)
        and guess_without_s(first.words[-1])
        and not is_known(first.words[-1])
        and len(first.words) == 1
        and all(isinstance(item, Quantified) and not item.determiner for item in later)
    ):
        return Unusual(junction)  # "Wugs and zibs"
    if isinstance(first, Definite | Quantified) and _may_end_in_verb(first.nominal):
        return Unusual(junction)  # "the roof leaks or the pipe drips"
    if isinstance(first, Definite) or (isinstance(first, Quantified) and first.determiner):
        for item in later:
            is_bare = isinstance(item, Quantified) and not item.determiner
            if is_bare and number_of(item.nominal) == number_of(first.nominal) == "pl":
                return Unusual(junction)
    return junction


def _is_name_with_verb(phrase: Tree) -> bool:
    """ "Ada limps or Zoë limps" has no "Ada limps" for a subject."""
    match phrase:
        case Quantified("", Nominal(head, "pl", (Modifier("name" | "adjective", name),), (), ())):
            as_verb, as_noun = (lexicon.lexeme(head, pos).frequency for pos in ("verb", "noun"))
            return as_verb > as_noun and name.isalpha() and not name.isupper() and not is_known(name)
    return False


def _is_gapped(phrase: Tree) -> bool:
    """ "Tom ordered soup and Mary salad" leaves out a verb."""
    match phrase:
        case Quantified("", Nominal(modifiers=(Modifier("name", name), *_))):
            return name.istitle() and not has_trait(name, "noun", Trait.PLACE) and " " not in name
    return False


def _may_go_on(phrase: Tree) -> bool:
    """In "everything that is a cat or a dog", the list is inside the relative clause."""
    if not isinstance(phrase, Quantified) or not isinstance(phrase.nominal, Nominal) or not phrase.nominal.relatives:
        return False
    said = core(getattr(phrase.nominal.relatives[-1], "predicate", None))
    return isinstance(said, Nominal) or (isinstance(said, Relation) and phrase.determiner not in ("a", "some"))


def _is_bare_label(phrase: Tree) -> bool:
    return (
        isinstance(phrase, Name)
        and len(phrase.words[-1]) == 1
        and (len(phrase.words) == 1 or phrase.words[0].islower())
    )


def _may_end_in_verb(nominal: Tree) -> bool:
    is_compound = isinstance(nominal, Nominal) and bool(nominal.modifiers) and nominal.modifiers[-1].kind == "noun"
    return is_compound and nominal.number == "pl" and bool(lexicon.lexeme(nominal.head, "verb").senses)


coordinate("noun_phrase", "noun_part", _parallel)
add("names_in_a_row", "<name> , <name>", lambda first, second: (first, second))
add("names_in_a_row", "<name> , <names_in_a_row>", lambda first, rest: (first, *rest))
add("subject", "<names_in_a_row>", lambda names: Junction("and", names, comma=True) if len(names) > 2 else None, cost=1)
