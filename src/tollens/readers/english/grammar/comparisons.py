"""Amounts that are given by others: differences, multiples, shares and sums."""

from __future__ import annotations

from functools import partial

from tollens.logic.formula import Rational
from tollens.logic.rationals import quotient
from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.measures import being
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.tagging import is_numeral
from tollens.readers.english.tree import (
    IN_TOTAL,
    ONE,
    Amount,
    Clause,
    Comparison,
    Complement,
    Definite,
    Extent,
    Junction,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Sum,
    core,
    leaves,
)

# Ann is older than Bo is. Ann earns more than she does.
add("standard", "<object>", lambda it: None if isinstance(it, Quantified) and it.determiner == "no" else it)
add(
    "standard",
    "<subject> is|are|am|was|were|does|do|did|has|have",
    lambda it: None if isinstance(it, Amount) or (isinstance(it, Name) and is_numeral(it.words[0])) else it,
)
add("standard", "<name> 's", lambda owner: Definite("the", ONE._replace(complements=(Complement("'s", owner),))))
add("standard", "{he|she|i|we|they}", Pronoun)

words("multiple", "twice|double", 2)
words("multiple", "triple", 3)
add("multiple", "<signed> times", lambda figure: None if figure.unit else figure.value)
add("multiple", "<fraction>")
add("fraction", "<figure>", lambda figure: quotient(figure.value, 100) if figure.unit == "%" else None)
add("fraction", "<figure> percent / <figure> per cent", lambda it: None if it.unit else quotient(it.value, 100))
for _parts, _name in enumerate(("half", "third", "quarter", "fifth"), 2):
    add("fraction", f"a|one {_name} / one-{_name}" + " / half" * (_parts == 2), partial(quotient, 1, _parts))
add("fraction", "two thirds / two-thirds", partial(quotient, 2, 3))
add("fraction", "three quarters / three-quarters", partial(quotient, 3, 4))

add("degree_word", "<comparison> / {more|less|fewer}")
add("as_word", "<adjective> / {much|many|far|long}")


def _noun_of(word: str, counted: Nominals | None) -> tuple[bool, Nominal | None]:
    """Whether a noun, or the lack of one, fits the word before it."""
    if counted is None:
        return word not in ("many", "fewer"), None
    is_fit = isinstance(counted, Nominal) and word in ("more", "less", "fewer", "much", "many")
    return is_fit, counted if isinstance(counted, Nominal) else None


@rule("compared", "<extent>? <degree_word> <compound>? than <standard>")
def _more_than(margin: Extent | None, word: str, counted: Nominals | None, other: NounPhrase) -> Comparison | None:
    """ "5 more marbles than Nuala", "6 years younger than she is", "10% higher than the rent"."""
    is_fit, noun = _noun_of(word, counted)
    is_number = isinstance(leaves(other)[0], Amount) and not margin and word in ("more", "less", "fewer", "greater")
    return Comparison(">", word, other, margin, counted=noun) if is_fit and not is_number else None


@rule("compared", "<extent> <compound> <degree_word> than <standard>")
def _so_many_more(margin: Extent, counted: Nominals, word: str, other: NounPhrase) -> Comparison | None:
    """ "5 points more than Nuala"."""
    is_count = isinstance(counted, Nominal) and counted.head not in ("time", "percent") and not margin.unit
    return _more_than(margin, word, counted, other) if is_count and word in ("more", "less", "fewer") else None


@rule("compared", "no <degree_word> <compound>? than <standard>")
def _no_more_than(word: str, counted: Nominals | None, other: NounPhrase) -> Comparison | None:
    """ "No more than Boaz", "no taller than the elm"."""
    more = _more_than(None, word, counted, other)
    return more and more._replace(sign="<=")


@rule("compared", "<bound>? <multiple>? as <as_word> <compound>? as <standard>")
def _as_much_as(
    sign: str | None, factor: Rational | None, word: str, counted: Nominals | None, other: NounPhrase
) -> Comparison | None:
    """ "Twice as much as a pen", "at least as tall as the elm". "As long as" and "as far as" are mostly joiners."""
    is_fit, noun = _noun_of(word, counted)
    if not is_fit or word == "well" or (word in ("long", "far") and not (sign or factor or isinstance(other, Name))):
        return None
    return Comparison(sign or ("=" if factor else ""), word, other, None, factor or 1, noun)


add("compared", "the same amount as <standard>", lambda other: Comparison("=", "much", other))
add("object", "<=as_much>", lambda it: Amount(it.words, None, Comparison("=", "much", it.tree)), UNUSUAL)
add("as_much", "the same as <standard>")


@rule("compared", "the same <noun:sg> as <standard> / the same number of <compound:pl> as <standard>")
def _the_same(noun: Nominals, other: NounPhrase) -> Comparison | None:
    """ "The same age as Bo", "the same number of coins as Bo"."""
    if not isinstance(noun, Nominal):
        return None
    if noun.number == "pl":
        return Comparison("=", "many", other, counted=noun)
    adjective = {"age": "old", "height": "tall", "weight": "heavy", "length": "long", "price": "expensive"}.get(
        noun.head
    )
    return Comparison("=", adjective, other) if adjective else None


@rule("unit", "<subject:pl> are the same <=noun:sg>")
def _alike(pair: NounPhrase, noun: Phrase[Nominals]) -> Clause | None:
    """ "Ann and Bo are the same age"."""
    match pair:
        case Junction("and", (first, second)) if same := _the_same(noun.tree, second):
            return Clause(first, being(Amount(("the", "same", *noun.words), None, same)))
    return None


@rule("compared", "<bound>? <fraction> of <definite> / <bound>? <multiple> <definite>")
def _share_of(sign: str | None, factor: Rational, whole: NounPhrase) -> Comparison | None:
    """ "15% of the bill", "twice her salary"."""
    is_one = isinstance(whole, Definite) and whole.nominal.number == "sg"
    return Comparison(sign or "=", "", whole, None, factor) if is_one else None


# The balance is at least the price.
add("compared", "at {least|most} <definite>", lambda word, it: _share_of(">=" if word == "least" else "<=", 1, it))
add("compared", "equal to <definite>", partial(_share_of, "=", 1))
add("addend", "<definite> / <name>")
add("addend", "<=measure>", lambda it: Amount(it.words, None, Extent((it.tree,))))
add("addends", "{plus|minus} <addend> <addends>?", lambda word, it, rest: ((word, it), *(rest or ())))


@rule("compared", "<bound>? <addend> <addends>")
def _sum(sign: str | None, first: NounPhrase, rest: tuple[tuple[str, NounPhrase], ...]) -> Comparison:
    """ "The fare plus the tip"."""
    added, taken = (tuple(it for word, it in (("plus", first), *rest) if word == one) for one in ("plus", "minus"))
    return Comparison(sign or "=", "", Sum(added, taken))


@rule("compared", "<bound>? the sum of <noun_phrase>")
def _sum_of(sign: str | None, listed: NounPhrase) -> Comparison | None:
    """ "The sum of the fare and the tip"."""
    if not isinstance(listed, Junction) or listed.op != "and":
        return None
    return Comparison(sign or "=", "", Sum(listed.items, ()))


add("compared_amount", "<=compared>", lambda it: Amount(it.words, it.tree.counted, it.tree))


def _is_plain(comparison: Comparison) -> bool:
    """Whether it is "taller than Bo" or "as tall as Bo", for which the adjective's own rules stand."""
    is_bare = comparison.sign in (">", "") and not comparison.margin and not comparison.counted
    is_graded = comparison.word not in ("more", "less", "much", "")
    return is_bare and is_graded and not (isinstance(comparison.other, Pronoun) and comparison.other.word != "it")


def _is_new(amount: Amount) -> bool:
    return isinstance(amount.measure, Comparison) and not (_is_plain(amount.measure) and not _ends_in_verb(amount))


def _ends_in_verb(amount: Amount) -> bool:
    return amount.words[-1] in ("is", "are", "am", "was", "were", "does", "do", "did", "has", "have", "'s")


add("object", "<compared_amount>", lambda it: it if _is_new(it) and not isinstance(it.measure.other, Sum) else None)
add("predicate_part", "<compared_amount>", lambda it: being(it) if _is_new(it) else None)


@rule("adjunct", "<compared_amount>")
def _how_long(amount: Amount) -> Complement | None:
    """ "Ann has lived here exactly as long as Bo"."""
    is_adverb = isinstance(amount.measure, Comparison) and amount.measure.word in ("long", "longer", "earlier", "later")
    return Complement("", amount) if is_adverb and _is_new(amount) else None


# The coat is worth more than the hat.
add(
    "predicate_part",
    "worth <compared_amount>",
    lambda it: being(it)._replace(kind="adjective", word="worth"),
)

# Ann and Bo have 20 stamps between them. Together, the flour and the sugar weigh 1 kg.
words("in_total", "together|altogether|combined / in total|all / between them")


@rule("action*", "<verb*> <object> <in_total> / <verb*> a total of <object>")
def _summed(verb: str, amount: NounPhrase, _: bool = True) -> Relation | None:
    is_measured = isinstance(amount, Amount) and amount.measure
    return Relation("verb", verb, (Complement("", amount), IN_TOTAL)) if is_measured else None


@rule("unit", "<in_total> ,? <subject:pl> <whole_verb_phrase:pl>")
def _summed_first(_: bool, subject: NounPhrase, predicate: PredicateTree) -> Clause | None:
    is_measured = any(isinstance(one.value, Amount) for one in getattr(core(predicate), "complements", ()))
    summed = attach(predicate, IN_TOTAL) if is_measured else None
    return None if summed is None else Clause(subject, summed)


add(
    "unit",
    "<subject:pl> together|combined <whole_verb_phrase:pl>",
    lambda subject, predicate: _summed_first(True, subject, predicate),
)
