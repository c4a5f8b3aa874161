"""A noun phrase as a subject or an object, with what may stand beside it between commas."""

from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon.function_words import (
    OBJECT_PRONOUNS,
    REFLEXIVES,
    SUBJECT_PRONOUNS,
)
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Apposed,
    Clause,
    Identity,
    Junction,
    Modifier,
    Name,
    Nominal,
    Pronoun,
    Quantified,
    Tree,
    core,
    markers,
)


@rule("apposition", ", <relative>")
def _relative_apposition(relative: tuple[str, Tree]) -> Tree:
    agreement, clause = relative
    return clause if agreement.endswith(("who", "which")) else None


add(
    "apposition",
    ", a|an <nominal>",
    lambda nominal: Clause(GAP, nominal) if isinstance(core(nominal), Nominal) else None,
)


add("subject", "<definite> , <name> ,", lambda it, name: Apposed(name, Clause(GAP, Identity(it))), cost=1)


@rule("subject", "<name> <apposition> , / <definite> <apposition> ,")
def _apposed(subject: Tree, relative: Tree) -> Apposed:
    return Apposed(subject, relative)


@rule("subject", "<noun_phrase>")
def _subject(phrase: Tree) -> Tree:
    match phrase:
        case Amount((numeral,), None):
            return Name((numeral,))  # "7 is odd"
        case Junction(_, (Quantified("a"), *_, Name() | Pronoun())):
            return Unusual(phrase)  # "Rex is a cat or a dog or Rex is a bird"
    return (
        None
        if isinstance(phrase, Pronoun) and phrase.word in (OBJECT_PRONOUNS | REFLEXIVES) - SUBJECT_PRONOUNS
        else phrase
    )


words(
    "vague_amount",
    "many|much|enough|more|less|fewer|few / too|so|very many|much|few|little / lots|plenty of / a lot of",
)


@rule("object", "<=vague_amount> <=nominal>")
def _vague_amount(amount: Phrase, counted: Phrase) -> Amount | None:
    """Only as an object, where it stays unanalysed."""
    if not isinstance(counted.tree, Nominal) or (amount.words[0] == "a" and counted.tree.number == "sg"):
        return None
    is_graded = amount.words[0] in ("more", "less") and bool(counted.tree.modifiers)
    return None if is_graded else Amount(amount.words + counted.words, counted.tree)


add(
    "object",
    "<name> <apposition> / <definite> , <relative>",
    lambda it, relative: _apposed_object(it, relative),
    cost=1,
)


def _apposed_object(phrase: Tree, relative: Tree) -> Tree:
    clause = relative if isinstance(relative, Clause) else _relative_apposition(relative)
    # After an object, "which" may also take up the whole clause: "Tom met Ann, which was a surprise".
    is_about_it = (
        isinstance(clause, Clause) and not markers(clause.predicate) and isinstance(core(clause.predicate), Nominal)
    )
    return Apposed(phrase, clause) if is_about_it else None


words("other_ones", "others", Quantified("", Nominal("other", "pl", words=("others",))))


add("object", "<other_ones>")
add("object", "<noun_part> {and|or} <other_ones>", lambda first, op, others: Junction(op, (first, others)))


@rule("other_ones", "other <=compound>")
def _other_ones(kind: Phrase) -> Quantified | None:
    """Other than the subject, so it means the same whoever it is said of."""
    if not isinstance(kind.tree, Nominal) or kind.tree.number != "pl":
        return None
    modifiers = (Modifier("adjective", "other"), *kind.tree.modifiers)
    return Quantified("", kind.tree._replace(modifiers=modifiers, words=("other", *kind.words)))


@rule("object", "<noun_phrase>")
def _object(phrase: Tree) -> Tree:
    items = phrase.items if isinstance(phrase, Junction) else (phrase,)
    is_subject = any(isinstance(item, Pronoun) and item.word in SUBJECT_PRONOUNS - OBJECT_PRONOUNS for item in items)
    return None if is_subject else phrase
