"""A noun with what goes before and after it: modifiers, prepositional phrases and relative clauses."""

from __future__ import annotations

from typing import TypeAlias

from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.names import quoted_text
from tollens.readers.english.grammar.sharing import says_when
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, rule
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import PARTICLES
from tollens.readers.english.lexicon.words import analyses, forms_of, frequency, has_trait, is_known
from tollens.readers.english.nouns import bears_name, is_kind_of
from tollens.readers.english.quantities.calendar import clock_of, period_of
from tollens.readers.english.runs import TITLES_OF_RANK, Quote, is_ordinary
from tollens.readers.english.tree import (
    ONE,
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Embedded,
    Interval,
    Junction,
    Modifier,
    Name,
    Nominal,
    Nominals,
    Operator,
    Quantified,
    Relation,
    Words,
    core,
    markers,
)


class Relative(NamedTuple):
    clause: ClauseTree
    pronoun: str = ""
    """The word that is its subject, if that is "who", "which" or "that"."""


Restrictions: TypeAlias = tuple[Complement | Relative, ...]


def first_nominal(nominals: Nominals) -> Nominal:
    return nominals.items[0] if isinstance(nominals, Junction) else nominals


# Modifiers

# Every dog barks. Every Greek sings.
add("compound*", "<noun*> / <capital_noun*>")


@rule("compound*", "<modifier> <compound*>")
def _modified(modifier: Modifier, nominal: Nominals) -> Built[Nominal] | None:
    """ "The lock file exists". A noun is a costly modifier before an adjective, or before what is likelier a verb."""
    if not isinstance(nominal, Nominal) or modifier.text == "own" or nominal.head[0] == '"':
        return None
    modified = nominal._replace(modifiers=(modifier, *nominal.modifiers))
    if modifier.kind != "noun":
        joined = f"{modifier.text}-{nominal.modifiers[0].text}" if nominal.modifiers else ""
        if joined and nominal.modifiers[0].kind == "noun" and lexicon.lexeme(joined, "adjective").senses:
            # "A high risk loan" is a high-risk one.
            return Built(nominal._replace(modifiers=(Modifier("adjective", joined), *nominal.modifiers[1:])))
        is_adverb = modifier.text in ("last", "next") and has_trait(nominal.head, "noun", Trait.TIME)
        return Built(modified, UNUSUAL * is_adverb)
    inner = nominal.modifiers[0] if nominal.modifiers else None
    if inner and inner.kind == "passive" and "-" not in inner.text and modifier.text == modifier.lemma:
        # "A peer reviewed paper" is a peer-reviewed one.
        both = Modifier("passive", f"{modifier.text}-{inner.text}", f"{modifier.text}-{inner.lemma}")
        if lexicon.lexeme(both.text, "adjective").senses:
            both = Modifier("adjective", both.text)
        return Built(nominal._replace(modifiers=(both, *nominal.modifiers[1:])), UNUSUAL)
    is_before_adjective = inner is not None and inner.kind in ("adjective", "passive") and "-" not in inner.text
    # In "the plant needs water", "needs" is the verb.
    is_verb = nominal.number == "pl" and frequency(nominal.head, "verb") > frequency(nominal.head, "noun")
    # Likewise "runs" in "the job runs unit tests".
    is_verb |= modifier.text != modifier.lemma and frequency(modifier.lemma, "verb") > frequency(modifier.lemma, "noun")
    # In "a cartographer best known for maps", "best" is no noun.
    as_noun = frequency(nominal.head, "noun")
    is_other = (
        nominal.number == "sg"
        and max(frequency(nominal.head, pos) for pos in ("adjective", "adverb")) > 3 * as_noun + 3
    )
    if inner and inner.kind == "progressive" and not forms_of(inner.text, "noun"):
        return Built(modified, UNLIKELY)  # "a letter containing abuse" is no kind of abuse
    if _is_title_of(modifier, nominal) or nominal.head in Mark.TIME:  # "my jacket today"
        return Built(modified, FAR_FETCHED)
    return Built(modified, UNUSUAL * (nominal.head in PARTICLES or is_before_adjective or is_other or is_verb))


def _is_title_of(modifier: Modifier, nominal: Nominal) -> bool:
    """In "Count Ferrand" and "the film Driftwood", the name is no class of things."""
    is_name = nominal.head.istitle() and nominal.number == "sg" and all(one.kind == "name" for one in nominal.modifiers)
    is_title = modifier.text.capitalize() in TITLES_OF_RANK or (
        has_trait(modifier.lemma, "noun", Trait.PERSON) and not is_ordinary(nominal.head)
    )
    is_kind = bears_name(modifier.lemma) and not is_known(nominal.head) and modifier.text == modifier.lemma
    return is_name and (is_title or is_kind)


@rule("compound:sg", "<numeral> <compound:sg>", UNUSUAL)
def _of_figure(figure: str, nominal: Nominals) -> Built[Nominal] | None:
    """ "The 2013 final was close", "a 500 error". "A $5 fee" is a fee of $5, and "the 9am train" the train at 9am."""
    if figure.isdigit():
        return _modified(Modifier("name", figure), nominal) if len(figure) in (3, 4) else None
    is_sum, is_time = figure[0] in "$€£" or figure[-1] == "%", ":" in figure or figure.endswith(("am", "pm"))
    if not isinstance(nominal, Nominal) or nominal.complements or not (is_sum or is_time):
        return None
    return Built(nominal._replace(complements=(Complement("of" if is_sum else "at", Amount((figure,))),)))


@rule("compound*", "{children|men|women} 's <compound*>", UNUSUAL)
def _meant_for(people: str, nominal: Nominals) -> Built[Nominal] | None:
    """ "Every children's book is short"."""
    return _modified(Modifier("name", f"{people}'s"), nominal)


@rule("compound*", "<code> <compound*> / <identifier> <compound*>")
def _after_code(code: str, nominal: Nominals) -> Built[Nominal] | None:
    """ "The `main` branch is locked"."""
    named = _modified(Modifier("name", code), nominal)
    return named and Built(named.value, UNUSUAL * _starts_with_verb(named.value.modifiers[1:]))


@rule("compound*", "{type|tier|grade|class|level|size|stage|phase|category|band|number|zone} <rank> <compound*>")
def _of_rank(scale: str, rank: str, nominal: Nominals) -> Built[Nominal] | None:
    """ "Every tier 1 supplier is audited"."""
    named = _after_code(f"{scale} {rank}", nominal) if rank.isdigit() or rank.isupper() else None
    return named and Built(named.value, named.cost + UNUSUAL)


add("rank", "<numeral> / <letter>")
# The Q3 report is late.
add("compound*", "<short_code> <compound*>", _after_code, UNUSUAL)


@rule("compound*", "<quote> <compound*>")
def _after_quote(quote: Quote, nominal: Nominals) -> Built[Nominal] | None:
    """ "The 'Save as' button is grey"."""
    return _after_code(quoted_text(quote), nominal)


# The 3 May meeting was long.
add("compound*", "<date> <compound*>", lambda date, nominal: _after_code(" ".join(date), nominal), UNUSUAL)
# The paper was peer reviewed.
add("passive", "<first_half> <second_half>", lambda _, half: half.word if half.category == "passive" else None)
add("adjective", "<first_half> <second_half>", lambda _, half: half.word if half.category == "adjective" else None)


@rule("compound*", "<modifier> , <compound*>")
def _after_comma(modifier: Modifier, nominal: Nominals) -> Built[Nominal] | None:
    """ "All big, red things are round"."""
    return _modified(modifier, nominal) if _are_adjectives(modifier, nominal) else None


@rule("compound*", "<modifier> {and|or} <compound*>")
def _joined_modifiers(modifier: Modifier, op: Operator, nominal: Nominals) -> list[Nominals]:
    """ "Red and round things" may be both at once, and "red and blue balls" may be of either colour."""
    if not isinstance(nominal, Nominal) or not _are_adjectives(modifier, nominal):
        return []
    apart = Junction(op, (nominal._replace(modifiers=(modifier, *nominal.modifiers[1:])), nominal))
    if op == "or":
        return [apart]
    together = nominal._replace(modifiers=(modifier, *nominal.modifiers))
    return [together, apart] if nominal.number == "pl" else [together]


@rule("compound*", "<noun:sg> and <noun:sg> <compound*>")
def _two_fields(first: Nominal, second: Nominal, nominal: Nominals) -> Built[Nominal] | None:
    """ "The health and safety officer" is one officer, though "the lamp and coffee table" are two things."""
    is_field = all(
        has_trait(one.head, "noun", Trait.ABSTRACT) and not has_trait(one.head, "noun", Trait.PERSON)
        for one in (first, second)
    )
    both = f"{first.head} and {second.head}"
    return _modified(Modifier("noun", both, both), nominal) if is_field else None


def _are_adjectives(modifier: Modifier, nominal: Nominals) -> bool:
    following = nominal.modifiers[:1] if isinstance(nominal, Nominal) else ()
    return bool(following) and all(one.kind not in ("noun", "name") for one in (modifier, *following))


@rule("compound*", "<degree> <modifier> <compound*>")
@rule("compound*", "{most|more|least|less|especially|particularly} <modifier> <compound*>")
def _graded(degree: str, modifier: Modifier, nominal: Nominals) -> Built[Nominal] | None:
    """ "Every very old tree is tall". In "friendly young people", "friendly" is likelier an adjective."""
    graded = _modified(Modifier("adjective", f"{degree} {modifier.text}"), nominal)
    if graded is None or modifier.kind == "noun":
        return None
    return Built(graded.value, UNUSUAL * bool(lexicon.lexeme(degree, "adjective").senses))


@rule("compound*", "<=name_words> <compound*>")
def _named_kind(name: Phrase[Words], nominal: Nominals) -> Built[Nominal] | None:
    """ "Every Acme product is cheap". Two names in a row are one name."""
    if not isinstance(nominal, Nominal) or (nominal.modifiers and nominal.modifiers[0].kind == "name"):
        return None
    named = nominal._replace(modifiers=(Modifier("name", " ".join(name.tree)), *nominal.modifiers))
    first, *later = name.words
    is_common_word = not later and (first.islower() or any(one.lexeme.pos == "adjective" for one in analyses(first)))
    is_verb = nominal.number == "pl" and frequency(nominal.head, "verb") > frequency(nominal.head, "noun")  # "Ada runs"
    is_verb = is_verb and not nominal.modifiers
    return Built(named, FAR_FETCHED * (is_common_word or _starts_with_verb(nominal.modifiers)) or UNUSUAL * is_verb)


def _starts_with_verb(modifiers: tuple[Modifier, ...]) -> bool:
    """Whether the first is likelier the verb of a name before it, as in "Ravi works night shifts"."""
    return bool(modifiers) and any(one.form == "third" and one.lexeme.frequency for one in analyses(modifiers[0].text))


# Lists of nouns under one determiner


@rule("noun_list*", "<compound*> and <compound*>")
def _both_nouns(first: Nominals, second: Nominals) -> list[Built[Junction[Nominal]]]:
    """ "All old men and women vote"."""
    return _noun_list("and", first, second)


@rule("noun_list*", "<compound*> or <compound*>")
def _either_noun(first: Nominals, second: Nominals) -> list[Built[Junction[Nominal]]]:
    """ "Every cat or dog is a pet"."""
    return _noun_list("or", first, second)


@rule("noun_list*", "<compound*> , <noun_list*>")
def _longer_list(first: Nominals, rest: Junction[Nominal]) -> list[Built[Junction[Nominal]]]:
    """ "All cats, dogs and hens are pets"."""
    return _noun_list(rest.op, first, *rest.items)


@rule("noun_list*", "<compound*> , <compound*> , {and|or} <compound*>")
def _with_last_comma(
    first: Nominals, second: Nominals, op: Operator, third: Nominals
) -> list[Built[Junction[Nominal]]]:
    """ "All cats, dogs, and hens are pets"."""
    return _noun_list(op, first, second, third)


def _noun_list(op: Operator, *listed: Nominals) -> list[Built[Junction[Nominal]]]:
    """In "old men and women", "old" may or may not cover the women."""
    items = tuple(item for item in listed if isinstance(item, Nominal))
    if len(items) < len(listed):
        return []
    first, *later = items
    has_name = len({item.head.islower() for item in items}) > 1 and not all(is_known(item.head) for item in items)
    has_adjective = first.number == "sg" and any(_is_likelier_an_adjective(item, first) for item in later)
    cost = FAR_FETCHED if has_name else UNLIKELY * has_adjective
    found = [Built(Junction(op, items), cost)]
    if first.modifiers and not any(item.modifiers for item in later):
        found.append(Built(Junction(op, tuple(item._replace(modifiers=first.modifiers) for item in items)), cost))
    return found


def _is_likelier_an_adjective(item: Nominal, first: Nominal) -> bool:
    """As "mean" is in "is a wug and mean"."""
    is_commoner = frequency(item.head, "adjective") >= frequency(item.head, "noun") or not is_known(first.head)
    return bool(lexicon.lexeme(item.head, "adjective").senses) and not item.modifiers and is_commoner


# What follows the noun

# Every town in Peru that has a port is old.
add("restrictions*", "<prepositional> <restrictions*>?", lambda phrase, rest: (phrase, *(rest or ())))
add("restrictions*", "<relatives*>")


@rule("restrictions", "{either}? <prepositional> or <prepositional>", UNUSUAL)
def _either_phrase(either: str | None, first: Complement, second: Complement) -> Restrictions | None:
    """ "The work either of Ann or of Bo"."""
    if first.role != second.role or not isinstance(first.value, Name | Definite):
        return None
    if not isinstance(second.value, Name | Definite):
        return None
    return (Complement(first.role, Junction("or", (first.value, second.value), "either" if either else "")),)


add("nominal*", "<=restricted*>", lambda phrase: with_words(phrase.tree, phrase.words))


@rule("restricted*", "<compound*> <restrictions*>? / <noun_list*> <restrictions*>?")
def _restricted(nominal: Nominals, restrictions: Restrictions | None) -> list[Built[Nominals]] | Nominals:
    """In "all cats and dogs that bite", the relative clause may be about both or about the dogs."""
    if not restrictions:
        return nominal
    if isinstance(nominal, Nominal):
        whole = restrict(nominal, restrictions)
        return [whole] if whole else []
    each = [built for item in nominal.items if (built := restrict(item, restrictions))]
    if len(each) < len(nominal.items):
        return []
    return [
        Built(nominal._replace(items=tuple(one.value for one in each)), max(one.cost for one in each)),
        Built(nominal._replace(items=(*nominal.items[:-1], each[-1].value)), each[-1].cost),
    ]


def restrict(nominal: Nominal, restrictions: Restrictions) -> Built[Nominal] | None:
    """Add prepositional phrases and relative clauses. Only the first phrase can start with "of"."""
    is_unusual = False
    for one in restrictions:
        if isinstance(one, Relative):
            is_unusual |= one.pronoun == "who" and not _may_be_someone(nominal.head)
            is_unusual |= _is_likelier_compound(nominal, one.clause)
            nominal = nominal._replace(relatives=(*nominal.relatives, one.clause))
        elif nominal.head == ONE.head and isinstance(one.value, Embedded):
            return None  # "an easy one to start with" points at no earlier noun
        elif one.role == "of" and (nominal.complements or _is_quantifier(nominal, one)):
            return None
        else:
            is_unusual |= (nominal.head, one.role) == ("subject", "to") and bool(nominal.modifiers)
            is_unusual |= _is_uneven(nominal, one) or _is_date_or_duration(nominal, one) or _is_manner(one)
            nominal = nominal._replace(complements=(*nominal.complements, one))
    return Built(nominal, UNUSUAL * is_unusual)


def _is_likelier_compound(nominal: Nominal, clause: ClauseTree) -> bool:
    """ "A data processing agreement" is no data that is processing agreement."""
    if not isinstance(clause, Clause) or not {"reduced", "progressive"} <= set(markers(clause.predicate)):
        return False
    match core(clause.predicate):
        case Relation(_, "use") if not _may_be_someone(nominal.head):
            return has_trait(nominal.head, "noun", Trait.ABSTRACT)  # in "claim a refund using the app", no refund does
        case Relation(_, verb, (Complement("", Quantified("", Nominal(head, "sg"))), *_)):
            is_doer = _may_be_someone(nominal.head) and not has_trait(nominal.head, "noun", Trait.GROUP)
            is_activity = bool(forms_of(lexicon.lexeme(verb, "verb").spellings("ing")[0], "noun"))
            return is_activity and nominal.number == "sg" and not is_doer and not has_trait(head, "noun", Trait.STUFF)
    return False


def _is_date_or_duration(nominal: Nominal, phrase: Complement) -> bool:
    """ "In 1993" and "in two hours" go with a verb if there is one. So does "on Monday", unless after an event."""
    if says_when(phrase) and phrase.role in ("on", "at", "in") and not is_kind_of(nominal.head, "event"):
        return True
    value = phrase.value
    if _bounds_a_time(phrase) and not is_kind_of(nominal.head, "event"):
        return True
    is_time = isinstance(value, Amount) and (value.nominal is None or has_trait(value.nominal.head, "noun", Trait.TIME))
    return is_time and phrase.role in ("in", "at", "within")


def _bounds_a_time(phrase: Complement) -> bool:
    """ "After 3 June", "by noon", "between 9 am and 5 pm"."""
    match phrase:
        case Complement("before" | "after" | "by" | "on or before" | "on or after", Name(words) | Amount(words)):
            return bool(period_of(words) or clock_of(words))
    return isinstance(phrase.value, Amount) and isinstance(phrase.value.measure, Interval)


def _is_manner(phrase: Complement) -> bool:
    """ "In person" and "by hand" go with a verb if there is one."""
    match phrase.value:
        case Quantified("", Nominal(head, "sg", (), (), ())):
            return f"{phrase.role} {head}" in Mark.MANNER
    return False


def _may_be_someone(head: str) -> bool:
    animate = Trait.PERSON + Trait.SOMETIMES_PERSON + Trait.ANIMAL + Trait.GROUP
    return head == "person" or head in Mark.HUMAN or not is_known(head) or has_trait(head, "noun", animate)


def _is_quantifier(nominal: Nominal, phrase: Complement) -> bool:
    """In "a lot of dogs" and "a kind of dog", the first noun is no head: neither is about lots or kinds."""
    if nominal.head not in Mark.CONTAINER or nominal.modifiers:
        return False
    match phrase.value:
        case Quantified("", Nominal(number="sg")):
            return nominal.head not in Mark.PORTION
        case Quantified("") | Definite(nominal=Nominal(number="pl")):
            return True
    return False


def _is_uneven(outer: Nominal, phrase: Complement) -> bool:
    """Whether an item in the phrase's list is more like the outer noun: "a friend of Ann or a cousin of Bo"."""
    if not isinstance(phrase.value, Junction) or phrase.value.marker not in ("", "or both"):
        return False
    first, *later = phrase.value.items
    for item in later:
        if isinstance(item, Quantified) and isinstance(item.nominal, Nominal):
            if not isinstance(first, Quantified):
                return True
            is_like_outer = bool(item.nominal.complements) or (_is_person(item.nominal) and _is_person(outer))
            is_like_first = _is_alike(first.nominal, item.nominal) and (first.determiner or item.determiner != "a")
            if is_like_outer and not is_like_first:
                return True
    return False


def _is_person(nominal: Nominal) -> bool:
    return has_trait(nominal.head, "noun", Trait.PERSON)


def _is_alike(first: Nominals, second: Nominal) -> bool:
    if not isinstance(first, Nominal):
        return False
    return bool(first.complements) == bool(second.complements) and _is_person(first) == _is_person(second)


def with_words(nominal: Nominals, words: Words) -> Nominals:
    if isinstance(nominal, Junction):
        return nominal._replace(items=tuple(item._replace(words=_own_words(item)) for item in nominal.items))
    return nominal._replace(words=words)


def _own_words(nominal: Nominal) -> Words:
    """Empty where they are not at hand, and then the phrase cannot be left unanalysed."""
    if nominal.complements or nominal.relatives:
        return ()
    head = lexicon.lexeme(nominal.head, "noun").spellings("plural")[0] if nominal.number == "pl" else nominal.head
    return (*(modifier.text for modifier in nominal.modifiers), head)
