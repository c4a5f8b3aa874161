"""What is said in passing beside a noun phrase: "Ann, a vet,", "the bridge, built in 1920,", "my neighbour Bo"."""

from __future__ import annotations

from tollens.readers.english.constituents import Built
from tollens.readers.english.grammar.nominals import Relative
from tollens.readers.english.grammar.relatives import reduced
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.sharing import says_when
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, rule
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import bears_name, is_animal, is_for_people, is_real_place, may_be_person
from tollens.readers.english.tree import (
    GAP,
    Apposed,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Identity,
    Junction,
    Marked,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    head_word,
    markers,
)


@rule("relative_apposition", "<relative>")
def _relative(relative: Relative) -> ClauseTree | None:
    return relative.clause if relative.pronoun in ("who", "which") else None


add("apposition", "<relative_apposition>")
add("apposition", "<=relative>", lambda relative: relative.tree.clause if relative.words[0] == "whose" else None)
add("apposition", "now|also|itself|himself|herself? <a_noun>", lambda nominal: Clause(GAP, nominal))
add("apposition", "later|then|formerly|once a|an|the? <nominal>", lambda it: Clause(GAP, Marked("past", it)))


@rule("apposition", "<noun_part>")
def _described(phrase: NounPhrase) -> Built[Clause] | None:
    """ "Ann, the vet,", "Ann, my aunt,", "Ann, daughter of Bo,"."""
    match phrase:
        case Definite("the", Nominal(modifiers=(Modifier(_, "dear" | "good"),), complements=(Complement("'s"),))):
            return None  # which addresses someone
        case Definite("the", Nominal(number="sg", complements=(Complement("'s"), *_)) as nominal):
            return Built(Clause(GAP, nominal))
        case Definite("that", nominal) if is_for_people(nominal.head) or nominal.modifiers:
            return Built(Clause(GAP, nominal))
        case Definite("the", Nominal(number="sg")):
            return Built(Clause(GAP, Identity(phrase)))
        case Quantified("", Nominal(number="sg") as nominal) if is_for_people(nominal.head):
            return Built(Clause(GAP, nominal), UNUSUAL * (not nominal.complements))
    return None


@rule("apposition", "<predicate>")
def _reduced(predicate: PredicateTree) -> Clause | None:
    """ "The bridge, built in 1920,"."""
    said = core(predicate)
    if not isinstance(said, Relation) or said.kind == "place" or not (said.complements or type(predicate) is Junction):
        return None
    may_limit = said.word in Mark.LIMITING or any(
        one.role in ("on", "upon") for one in said.complements[:1] if said.kind == "adjective"
    )
    return None if may_limit or said.word in ("provide", "give", "assume", "include") else reduced(predicate)


@rule("apposition", "<prepositional>")
def _situated(place: Complement) -> Clause | None:
    """ "Lake Orrin, in the north,"."""
    value = place.value
    is_real = isinstance(value, Definite) and is_real_place(value.nominal.head)
    is_real = is_real or (isinstance(value, Name) and has_trait(value.words[-1], "noun", Trait.PLACE))
    is_where = place.role in LOCATIVE_PREPOSITIONS and not says_when(place)
    return reduced(Relation("place", "", (place,))) if is_real and is_where else None


@rule("apposition", "one of <definite>")
def _one_of(group: Definite | Junction[Definite]) -> Clause | None:
    """ "Ann, one of the vets,"."""
    is_group = isinstance(group, Definite) and group.nominal.number == "pl"
    return Clause(GAP, group.nominal._replace(number="sg")) if isinstance(group, Definite) and is_group else None


add("set_off", ", <apposition> , / ( <apposition> ) / — <apposition> —")
# The report, which nobody signed, was filed. After an object, such a "which" may take up the whole clause.
add("set_off", ", <=relative> ,", lambda it: it.tree.clause if it.words[0] in ("which", "whom") else None)
add("individual", "<name> / <definite>")


@rule("subject", "<individual> <set_off>")
def _apposed(subject: NounPhrase, relative: ClauseTree) -> Built[Apposed]:
    """ "Ann, who is a vet, sings", "Ann (a vet) sings"."""
    return Built(Apposed(subject, relative), forms=verb_forms(subject))


# You, Inspector Lee, smoke.
add("subject:pl", "you , <name> ,", lambda _: Pronoun("you"), UNUSUAL)
# The vet, Ann, sings. Built in 1920, the bridge is listed.
add("subject", "<definite> , <name> ,", lambda it, name: _apposed(name, _is(it)), UNUSUAL)
add(
    "subject",
    "<passive> <adjuncts> , <individual>",
    lambda verb, rest, it: _apposed(it, reduced(Relation("passive", verb, rest))),
    UNUSUAL,
)
add("a_noun", "a|an <nominal:sg>")
add("a_noun", "a|an <nominal:sg> and <a_noun>", lambda first, rest: Junction("and", (first, rest), "both"))


@rule("subject", "as|being? <a_noun> , <individual>", UNUSUAL)
def _in_the_role(said: PredicateTree, it: NounPhrase) -> Built[Apposed] | None:
    """ "As a member, Ann can vote". In "as a rule, Ann hums", the noun is for the whole statement."""
    noun = head_word(said)
    is_for_talk = (
        (may_qualify(noun) or noun in Mark.STATEMENT or noun in Mark.TALK)
        and not may_be_person(noun)
        and not is_animal(noun)
    )
    return None if is_for_talk else _apposed(it, Clause(GAP, said))


add(
    "subject",
    "as|being a|an <nominal> , {i|you|he|she|it}",
    lambda said, word: _in_the_role(said, Pronoun(word)),
    UNUSUAL,
)


def _is(description: NounPhrase) -> Clause:
    said = _described(description)
    return said.value if said else Clause(GAP, Identity(description))


@rule("noun_part", "<definite> <name_words>", UNUSUAL)
def _close(description: NounPhrase, name: tuple[str, ...]) -> Apposed | None:
    """ "My neighbour Bo", "the poet Sappho"."""
    if not isinstance(description, Definite) or description.nominal.number != "sg":
        return None
    nominal = description.nominal
    is_plain = not nominal.relatives and all(one.role == "'s" for one in nominal.complements)
    is_someone = is_for_people(nominal.head) or is_animal(nominal.head) or bears_name(nominal.head)
    return Apposed(Name(name), Clause(GAP, nominal)) if is_plain and is_someone else None


@rule("noun_part", "<short_nominal:sg> <name_words>", UNLIKELY)
def _with_false_title(title: Nominals, name: tuple[str, ...]) -> Apposed | None:
    """ "Irish author Maeve Lee"."""
    is_title = isinstance(title, Nominal) and title.head.islower() and is_for_people(title.head)
    return Apposed(Name(name), Clause(GAP, title)) if is_title else None


@rule("object", "<individual> , <apposition> ,? / <individual> ( <apposition> )", UNUSUAL)
def _apposed_object(phrase: NounPhrase, clause: ClauseTree) -> Apposed | None:
    """ "Tom met Ann, who is a vet". In "Tom met Ann, which was odd", "which" takes up the whole clause."""
    if not isinstance(clause, Clause):
        return None
    said, signs = core(clause.predicate), markers(clause.predicate)
    is_about_it = isinstance(said, Identity) or (isinstance(said, Nominal) and (not signs or is_for_people(said.head)))
    is_had = isinstance(said, Relation) and "reduced" not in signs and (said.kind == "passive" or said.word == "have")
    return Apposed(phrase, clause) if is_about_it or is_had or clause.subject != GAP else None


# You meet Tobin, who wears a hat.
add(
    "object",
    "<individual> , who <whole_verb_phrase> ,?",
    lambda someone, said: Apposed(someone, Clause(GAP, said)),
    UNUSUAL,
)
