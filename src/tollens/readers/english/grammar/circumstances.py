"""When, how and how often a rule applies, in the words of official texts. Each stays part of the predicate."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.complements import embedded
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.modality import as_modal, is_modal
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Embedded,
    Junction,
    Marked,
    Nominal,
    Not,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    markers,
    subtrees,
)

_POINTING_BACK: Final = word_set("it its they them their")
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
):
    add("preposition", _compound, partial(str, _compound), UNUSUAL)
add("preposition", "following", lambda: "after", UNLIKELY)
add("preposition", "{regarding|concerning}", cost=UNUSUAL)
# You may bring pets such as dogs. It is costly, as it also says that dogs are such pets.
add("restrictions", "such as <object>", lambda examples: (Complement("such as", examples),), FAR_FETCHED)
# You can pay using a card.
add("adjunct", "using <object>", partial(Complement, "using"))
words("adjunct", "free of charge / for free", Complement("adverb", "free"))
add("adjunct", "{clearly}", partial(Complement, "adverb"), UNUSUAL)
words("predicate_part", "free of charge", Marked("preferred", Relation("adjective", "free")))
add("adjunct", "{anywhere|elsewhere|together|instead}", partial(Complement, "adverb"), FAR_FETCHED)

add("adjunct", "once", lambda: Complement("adverb", "once"), UNLIKELY)
# Find out more about it.
add("adjunct", "more about <object>", partial(Complement, "more about"), UNUSUAL)
# Children cannot travel alone. After an object, "alone" may be "only".
add(
    "action*",
    "<verb*> alone <adjuncts>?",
    lambda verb, rest: Relation("verb", verb, (Complement("adverb", "alone"), *(rest or ()))),
)
# The fee is paid once a year.
add("adjunct", "{once|twice} a|an|per|each|every <noun:sg>", lambda times, span: _so_often(times, span), UNUSUAL)
# Ann may park inside or near the yard. Where a rule for dates reads the same words, it costs less.
add(
    "preposition",
    f"{any_of(PREPOSITIONS)} {{or|and}} {any_of(PREPOSITIONS - {'of'})}",
    lambda *both: " ".join(both),
    UNUSUAL,
)
add("preposition", "up to|until", lambda: "up to", UNUSUAL)


@rule("adjunct", "every <=numeral> <=noun:pl>", UNUSUAL)
def _at_intervals(count: Phrase[str], spans: Phrase[Nominal]) -> Complement | None:
    """ "The filter is changed every 90 days"."""
    is_time = has_trait(spans.tree.head, "noun", Trait.TIME)
    return Complement("every", Amount(count.words + spans.words, spans.tree)) if is_time else None


def _so_often(times: str, span: Nominal) -> Complement | None:
    return Complement("adverb", f"{times} a {span.head}") if has_trait(span.head, "noun", Trait.TIME) else None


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
    pronouns = {node.word for node in subtrees(whole) if type(node) is Pronoun}
    if isinstance(phrase.value, Quantified) and not pronouns.isdisjoint(_POINTING_BACK):
        return None  # in "for a late order, you can change its address", the phrase has scope over the rest
    return _in_the_predicate(whole, phrase._replace(is_set_off=True)) if is_plain else None


add("proviso", "<prepositional>")
add("proviso", "rather than <object> / instead of <object>", partial(Complement, "instead of"))
add("proviso", "subject to <object>", partial(Complement, "subject to"))
add("proviso", "subject to <=verb_part:ing>", partial(embedded, "subject to"))


@rule("unit", "<simple_clause> , <proviso>", UNLIKELY)
def _trailing(whole: ClauseTree, phrase: Complement) -> Clause | None:
    """ "Members can cancel, without a fee", "guests may stay, subject to approval"."""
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
    return None if said is None else Marked("preferred", Clause(Pronoun("you"), said))


@rule("unit", f"you {{can|will|do}} not {any_of(_USUALLY)} <verb_phrase:base>")
def _usually_not(auxiliary: str, adverb: str, action: PredicateTree) -> ClauseTree | None:
    """ "You cannot normally appeal"."""
    said = attach(action, Complement("adverb", adverb)) if can_negate(action) else None
    if said is None:
        return None
    return Marked("preferred", Clause(Pronoun("you"), Not(said if auxiliary == "do" else Marked(auxiliary, said))))


# Ann studies while in prison.
add("adjuncts", "{while|when} <=somewhere>", lambda role, place: (embedded(role, place),), UNLIKELY)
add("somewhere", "{in|on|at} <object>", lambda role, place: Relation("place", "", (Complement(role, place),)))

# Questions inside a sentence

words("asking", "how|what|when|where|who|whom|whether / how much|many|long|often / which|what <compound>")
add("asked", "<asking> to <verb_phrase:base>", lambda _, action: action)
add("asked", "<how_much> <open_clause>", lambda _, clause: clause)
words("how_much", "how|why / how much|many <compound>? / how long|often|soon|far / which|what <compound>")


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


# Your ability to pay is assessed.
add(
    "compound:sg", "<noun_before_to> to <=verb_phrase:base>", lambda noun, it: noun._replace(complements=_for_doing(it))
)


@rule("restrictions", "to <=to_be_done>", UNUSUAL)
def _to_be_done(action: Phrase[PredicateTree]) -> tuple[Complement]:
    """ "The items to be returned are listed"."""
    return _for_doing(action)


add("to_be_done", "be <passive>", lambda verb: Relation("passive", verb))
