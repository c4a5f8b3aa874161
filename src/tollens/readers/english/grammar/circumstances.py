"""When, how and how often a rule applies, in the words of official texts. Each stays part of the predicate."""

from functools import partial
from typing import Final

from tollens.readers.english.chart import Phrase
from tollens.readers.english.grammar.attachment import attach
from tollens.readers.english.grammar.complements import embedded
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.modality import as_modal, is_modal
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Embedded,
    Junction,
    Marked,
    PredicateTree,
    Pronoun,
    Relation,
    markers,
)

_USUALLY: Final = word_set("usually normally generally typically ordinarily often")

# Ann pays on top of her rent. Ann writes regarding the lease.
for _compound in (
    "as part of",
    "in exchange for",
    "in return for",
    "in connection with",
    "in relation to",
    "with respect to",
    "with regard to",
    "by means of",
    "together with",
    "along with",
    "with or without",
    "to and from",
    "to or from",
    "inside or outside",
    "in or near",
):
    add("preposition", _compound, partial(str, _compound), UNUSUAL)
add("preposition", "{regarding|concerning}", cost=UNUSUAL)
# You may bring pets such as dogs.
add("restrictions", "such as <object>", lambda examples: (Complement("such as", examples),))
# You can pay using a card.
add("adjunct", "using <object>", partial(Complement, "using"), UNUSUAL)
words("adjunct", "free of charge", Complement("adverb", "free of charge"))
words("predicate_part", "free of charge", Marked("preferred", Relation("adjective", "free")))
add("adjunct", "at the same time", lambda: Complement("adverb", "at the same time"), UNLIKELY)
add("adjunct", "{anywhere|elsewhere|together|instead}", partial(Complement, "adverb"), FAR_FETCHED)

# What the subject leaves to the reader to judge

words("if_need_be", "if|where|when|as necessary|needed|required|applicable|appropriate|possible|requested|asked")
add("adjunct", "<=if_need_be>", lambda hedge: Complement("adverb", " ".join(hedge.words).lower()), UNUSUAL)


def _in_the_predicate(whole: ClauseTree, phrase: Complement) -> Clause | None:
    """Under a modal, nothing follows from a predicate without the phrases in it."""
    if not isinstance(whole, Clause) or not all(map(_is_ruled, _parts(whole.predicate))):
        return None
    predicate = attach(_spelled_as_modal(whole.predicate), phrase)
    return None if predicate is None else Clause(whole.subject, predicate)


def _parts(predicate: PredicateTree) -> tuple[PredicateTree, ...]:
    return predicate.items if isinstance(predicate, Junction) else (predicate,)


def _spelled_as_modal(predicate: PredicateTree) -> PredicateTree:
    """A phrase that was added to "have to list it" would stand outside the infinitive."""
    return as_modal(predicate) or predicate


def _is_ruled(predicate: PredicateTree) -> bool:
    signs = markers(_spelled_as_modal(predicate))
    return any(
        sign == "will" or (sign not in ("not", "would", "could", "heightened") and is_modal(sign)) for sign in signs
    )


add("circumstance", "<prepositional>")
add(
    "circumstance", "{before|after|while} <=simple_clause> / {before|after|while|when|by|on} <=verb_part:ing>", embedded
)


@rule("unit", "<circumstance> , <simple_clause>", UNUSUAL)
def _fronted(phrase: Complement, whole: ClauseTree) -> Clause | None:
    """ "Before sailing, the crew must test the radio", "for a late order, we may charge a fee"."""
    is_plain = phrase.role not in ("as", "of", "like", "to", "despite", "because of", "per", "without")
    return _in_the_predicate(whole, phrase._replace(is_set_off=True)) if is_plain else None


@rule("unit", "<simple_clause> , <prepositional>", UNLIKELY)
def _trailing(whole: ClauseTree, phrase: Complement) -> Clause | None:
    """ "Members can cancel, without a fee"."""
    is_one = isinstance(whole, Clause) and not isinstance(whole.predicate, Junction) and phrase.role != "of"
    return _in_the_predicate(whole, phrase._replace(is_set_off=True)) if is_one else None


@rule("verb_part*", "<modal*> {then} <verb_phrase:base>")
def _then(modal: str, word: str, action: PredicateTree) -> PredicateTree | None:
    """ "You must then sign" holds only after what the text said before, so "then" stays with its verb."""
    later = attach(action, Complement("adverb", word))
    return later and Marked(modal, later)


@rule("unit", f"you <modal> {any_of(_USUALLY)} <verb_phrase:base>")
def _usually_can(modal: str, adverb: str, action: PredicateTree) -> ClauseTree | None:
    """ "You can usually appeal" is said of the one reader, unlike "birds usually fly"."""
    return _usually(adverb, Marked(modal, action))


@rule("unit", f"{any_of(_USUALLY)} ,? you <whole_verb_phrase:pl> / you {any_of(_USUALLY)} <whole_verb_phrase:pl>")
def _usually(adverb: str, predicate: PredicateTree) -> ClauseTree | None:
    """ "Usually, you are paid on Friday"."""
    said = None if "not" in markers(predicate) else attach(_spelled_as_modal(predicate), Complement("adverb", adverb))
    return said and Marked("preferred", Clause(Pronoun("you"), said))


# Questions inside a sentence

words("asking", "how|what|when|where|who|whom|whether / how much|many|long|often / which|what <compound>")
add("asked", "<asking> to <verb_phrase:base>", lambda _, action: action)
add("asked", "<how_much> <open_clause>", lambda _, clause: clause)
words("how_much", "how|why|whether / how much|many <compound>? / how long|often|soon|far / which|what <compound>")


@rule("adjuncts", "<preposition>? <=asked>", UNUSUAL)
def _question(role: str | None, asked: Phrase[ClauseTree | PredicateTree]) -> tuple[Complement]:
    """ "We explain how to apply", "the fee depends on how long the stay is"."""
    first, *rest = asked.words
    return (Complement(f"{role} {first}" if role else first, Embedded(tuple(rest), asked.tree)),)


# Ann saves in order to retire.
add(
    "adjuncts",
    "in order to <=verb_phrase:base> / so as to <=verb_phrase:base>",
    lambda aim: (embedded("to", aim),),
    UNUSUAL,
)


@rule("restrictions", "to <=verb_phrase:base>", UNLIKELY)
def _for_doing(action: Phrase[PredicateTree]) -> tuple[Complement]:
    """ "The quickest way to pay is online"."""
    return (embedded("to", action),)
