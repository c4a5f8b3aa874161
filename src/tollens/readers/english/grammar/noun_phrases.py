"""Noun phrases: bare nouns, determiners, pronouns and possessives."""

from __future__ import annotations

from functools import partial
from typing import Final, TypeAlias

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import with_object
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.nominals import (
    Relative,
    Restrictions,
    first_nominal,
    restrict,
    with_words,
)
from tollens.readers.english.grammar.relatives import Relatives, reduced
from tollens.readers.english.grammar.table import FAR_FETCHED, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import (
    OBJECT_PRONOUNS,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    QUANTIFYING_ADJECTIVES,
    REFLEXIVES,
    SUBJECT_PRONOUNS,
)
from tollens.readers.english.lexicon.words import analyses, frequency, has_trait, is_known
from tollens.readers.english.nouns import gender_of
from tollens.readers.english.tree import (
    GAP,
    ONE,
    PERSON,
    THING,
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Demonstrative,
    Determiner,
    Junction,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    Number,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    RelationKind,
    is_unrestricted,
    subtrees,
)

Descriptions: TypeAlias = Definite | Junction[Definite]

# Ann sings. The dog barks. Every dog barks. She sings.
add("noun_part", "<name> / <definite> / <quantified>")
add("noun_part", any_of(SUBJECT_PRONOUNS | OBJECT_PRONOUNS | REFLEXIVES), Pronoun)
words("noun_part", "he or she / she or he / he/she / s/he / him or her", Pronoun("he or she"))
words("noun_part", "himself or herself", Pronoun("themself"))
# That is a dog. Today is Monday.
add("noun_part", "{this|that}", Pronoun, UNUSUAL)
add("noun_part", any_of(Mark.TIME.words - {"now"}), lambda word: Name((word,)), UNUSUAL)


# Nouns with no determiner


@rule("noun_part", "<nominal>")
def _bare(nominal: Nominals) -> Built[NounPhrase] | None:
    """ "Dogs drink water". A list with no modifier to share is a list of noun phrases."""
    if isinstance(nominal, Junction):
        first = nominal.items[0]
        is_one_noun = first.number == "pl" and all(
            item.head == first.head for item in nominal.items
        )  # "old or torn maps"
        is_listed = nominal.op == "and" or is_one_noun
        return Built(Quantified("", nominal)) if is_listed and first.modifiers and first.head[1:] else None
    head, modifier = nominal.head, next(iter(nominal.modifiers), None)
    if modifier and modifier.text.split()[0] in ("certain", "most"):
        return None
    is_stuff = frequency(head, "noun") > 0 and has_trait(head, "noun", Trait.STUFF + Trait.ABSTRACT)
    is_lone = nominal.number == "sg" and is_unrestricted(nominal) and head.islower()
    if is_lone and gender_of([head.title()]) and not is_stuff:
        # "tom", typed without its capital
        return Built(Name((head.title(),)))
    if modifier and modifier.kind == "name" and gender_of([modifier.text]):
        return Built(Quantified("", nominal), FAR_FETCHED)  # "gives Mary flowers"
    if nominal.relatives and nominal.number == "sg" and (head in PREPOSITIONS or lexicon.lexeme(head, "adverb").senses):
        return Built(Quantified("", nominal), FAR_FETCHED)  # "rolled round the bend tipped"
    is_unusual = _is_unusual_plural(nominal) if nominal.number == "pl" else _is_unusual_singular(nominal)
    return Built(Quantified("", nominal), UNUSUAL * is_unusual)


def _is_unusual_plural(nominal: Nominal) -> bool:
    if any(type(node) is Pronoun for node in subtrees(nominal.complements)):
        return True  # in "keeps bees behind her house", the phrase goes with the verb
    if not nominal.modifiers:
        return not nominal.head.islower() and not is_known(nominal.head)  # "Agnes" is likelier a name
    is_label = len(nominal.head) == 1  # "chemical B"
    is_clause = nominal.modifiers[-1].kind == "name" and lexicon.lexeme(nominal.head, "verb").senses  # "Ada cycles"
    return is_label or bool(is_clause)


def _is_unusual_singular(nominal: Nominal) -> bool:
    """Whether it needs an article, or is likelier another part of speech."""
    head = nominal.head
    is_countable = not head.islower() or has_trait(head, "noun", Trait.PERSON + Trait.ANIMAL)
    is_verb = frequency(head, "verb") > 3 * frequency(head, "noun") and not has_trait(head, "noun", Trait.STUFF)
    return is_countable or (is_verb and not nominal.modifiers) or is_other_part_of_speech(nominal)


def is_other_part_of_speech(nominal: Nominal) -> bool:
    """Whether a singular noun with no article is likelier an adjective or an adverb."""
    if any(modifier.kind == "noun" for modifier in nominal.modifiers):
        return False
    as_noun = frequency(nominal.head, "noun")
    rivals = (one.lexeme for one in analyses(nominal.head) if one.lexeme.pos in ("adjective", "adverb"))
    is_adverb = nominal.head in Mark.PLACE or nominal.head in Mark.TIME
    return is_adverb or any(entry.frequency >= as_noun and entry.senses for entry in rivals)


@rule("noun_part", "<=verb_part:ing>", UNUSUAL)
def _activity(activity: Phrase[PredicateTree]) -> Quantified | None:
    """ "Reading books is fun"."""
    if "," in activity.words and not {"and", "or"}.intersection(activity.words):
        return None  # in "turning to the lease, the rent is due", the subject comes after the comma
    nominal = Nominal(" ".join(activity.words), words=activity.words)
    return Quantified("", nominal) if isinstance(activity.tree, Relation) else None


# Determiners

words("determiner:sg", "absolutely? every single|last? / each and every single?", "every")
words("determiner:sg", "each", "each")
words("determiner", "absolutely? all / any and all / the totality of", "all")
words("determiner", "any / any given|single", "any")
words("determiner", "absolutely? no / no single / not a single / not even? one single?", "no")
words("determiner", "some / at least some", "some")
words("determiner:pl", "certain / one or more", "some")
words("determiner:sg", "at least one / a certain|particular", "some")
words("determiner:sg", "one", "one")
words("determiner:sg", "a|an", "a")
words("determiner:pl", "several / a few / a number|portion|subset|fraction of", "several")
words("determiner:pl", "many / a great|good many / lots|plenty of / a lot|couple of", "many")
words("determiner:pl", "most / the|a majority of / almost|nearly all", "most")
words("determiner", "not all|every / not every single", "not all")
words("determiner:pl", "only / none|nothing|nobody but / no one but", "only")

words("partitive", "absolutely? all of? / the totality|entirety of", "all")
words("partitive", "each one? of / each and every one of / every single|last? one of", "each")
words("partitive", "any one? of", "any")
words("partitive", "absolutely? none of / not one of / not a single one of", "no")
words("partitive", "some of / at least one|some of / one or more of / one of", "some")
words("partitive", "several of / a few of / at least a few of / a number|portion|subset|fraction of", "several")
words("partitive", "many of / lots|plenty of / a lot of", "many")
words("partitive", "most of / the|a majority of / almost|nearly all of?", "most")
words("partitive", "not all of? / not every one of", "not all")


@rule("quantified", "<determiner*> <nominal*> whatsoever?")
def _quantified(determiner: Determiner, nominal: Nominals) -> Built[Quantified] | None:
    """ "Every dog barks". In "every single dog", "single" is part of the determiner."""
    first, phrase = first_nominal(nominal), Quantified(determiner, nominal)
    adjective = first.modifiers[0].text if first.modifiers else ""
    if adjective in QUANTIFYING_ADJECTIVES and not lexicon.phrase(f"{adjective} {first.head}"):
        return Built(phrase, FAR_FETCHED) if determiner in ("every", "no", "any") else None
    # "All Taro's friends" is not about every Taro.
    is_name = first.number == "sg" and first.head.istitle() and len(first.head) > 1 and not is_known(first.head)
    return Built(phrase, UNUSUAL * (is_name and determiner in ("all", "no", "some")))


@rule("noun_part", "only <quantified>")
def _only_such(phrase: Quantified) -> Quantified | None:
    """ "Only a vet can say", "only someone with a key got in"."""
    is_someone = phrase.determiner == "some" and first_nominal(phrase.nominal).implicit
    return phrase._replace(determiner="only") if phrase.determiner == "a" or is_someone else None


# Some of dogs bark. None of dogs bark.
add("quantified", "some of <nominal:pl>", partial(_quantified, "some"), UNUSUAL)
add("quantified", "none of <nominal:pl>", partial(_quantified, "no"), UNUSUAL)


def members_of(group: Definite) -> Nominal:
    """ "The files" are all that there are, and "these files" are those among these."""
    if group.determiner == "the":
        return group.nominal
    return Nominal(group.nominal.head, "pl", complements=(Complement("among", group),))


@rule("quantified", "<partitive> <definite>")
def _partitive(determiner: Determiner, group: Descriptions | None) -> Quantified | None:
    """ "None of the files is large"."""
    if not isinstance(group, Definite) or group.determiner in ("this", "that"):
        return None
    if group.nominal.number == "pl" or has_trait(group.nominal.head, "noun", Trait.STUFF):
        return Quantified(determiner, members_of(group), presupposed=True)
    return None


@rule("of_us", "{us|you}")
def _of_us(word: str) -> Nominal:
    """ "Some of us sing"."""
    return PERSON._replace(number="pl", complements=(Complement("among", Pronoun(word)),), words=())


add("quantified", "<partitive> <of_us>", lambda determiner, members: Quantified(determiner, members, True))
add("predicate_part", "one of <of_us>", lambda members: members._replace(number="sg"))


@rule("quantified", "all <reduced>", UNUSUAL)
def _all_such(relative: ClauseTree) -> Quantified:
    """ "All made of wood float"."""
    return Quantified("all", THING._replace(number="pl", relatives=(relative,), words=()))


@rule("quantified", "{both} <compound:pl> / {both} of? the <compound:pl>", UNUSUAL)
@rule("quantified", "{neither} <compound> / {neither} of? the <compound>", UNUSUAL)
def _of_two(word: str, nominal: Nominals) -> Quantified | None:
    """ "Both doors are open"."""
    return Quantified("each" if word == "both" else "no", nominal, True) if isinstance(nominal, Nominal) else None


@rule("quantified", "{both|neither} of <definite>", UNUSUAL)
def _of_two_owned(word: str, group: Descriptions) -> Quantified | None:
    """ "Neither of Ann's sons sings"."""
    is_owned = isinstance(group, Definite) and any(one.role == "'s" for one in group.nominal.complements)
    return _partitive("each" if word == "both" else "no", group) if is_owned else None


@rule("quantified", "{no|some} <name> 's <nominal>")
def _quantified_possessions(determiner: Determiner, owner: Name, nominal: Nominals) -> Quantified | None:
    """ "Some Ann's friends sing"."""
    return _partitive(determiner, _possessed(owner, nominal))


# Definite descriptions and possessives


@rule("definite", "{the} <nominal> / {this|that} <nominal:sg> / {these|those} <nominal:pl>")
def _definite(determiner: Demonstrative, nominal: Nominals) -> Built[Descriptions] | None:
    """ "The dog barks", "the cats and dogs sleep". "The Frog Empire" has its own rule, as a name."""
    listed = nominal.items if isinstance(nominal, Junction) else (nominal,)
    if determiner == "the" and (any(map(_is_name, listed)) or listed[0].words == ("former",)):
        return None
    items = tuple(Definite(determiner, item) for item in listed)
    # In "the book that Mina reads", "that" starts a relative clause.
    cost = UNUSUAL * (determiner == "that" and not listed[0].head.islower())
    return Built(Junction(nominal.op, items) if isinstance(nominal, Junction) else items[0], cost)


def _is_name(nominal: Nominal) -> bool:
    is_capitalised = not nominal.head.islower() and all(one.text[0].isupper() for one in nominal.modifiers)
    return nominal.number == "sg" and is_capitalised


@rule("definite", "the other <nominal:sg>")
def _the_other(nominal: Nominals) -> Definite | None:
    """ "The other driver braked"."""
    if not isinstance(nominal, Nominal):
        return None
    modifiers = (Modifier("name", "other"), *nominal.modifiers)
    return Definite("the", nominal._replace(modifiers=modifiers, words=("other", *nominal.words)))


@rule("definite", "those <nominal>")
def _those(nominal: Nominals) -> Definite | None:
    """ "Those birds that sing" picks out no particular birds."""
    return Definite("the", nominal) if isinstance(nominal, Nominal) and nominal.relatives else None


def _possessed(owner: NounPhrase, nominal: Nominals) -> Descriptions:
    def owned(one: Nominal) -> Definite:
        return Definite("the", one._replace(complements=(Complement("'s", owner), *one.complements)))

    return Junction(nominal.op, tuple(map(owned, nominal.items))) if isinstance(nominal, Junction) else owned(nominal)


@rule("definite", "<possessor> <possessions>")
def _possessions(owner: NounPhrase, chain: tuple[Nominals, ...]) -> NounPhrase | None:
    """ "Ann's brother's friends or relatives sing"."""
    if any(isinstance(nominal, Junction) for nominal in chain[:-1]):
        return None
    for nominal in chain:
        owner = _possessed(owner, nominal)
    return owner


add("short_nominal*", "<=compound*>", lambda phrase: with_words(phrase.tree, phrase.words))
add("possessions", "<nominal>", lambda nominal: (nominal,))
add("possessions", "<short_nominal> 's|' <possessions>", lambda nominal, rest: (nominal, *rest))
# Ann's own dog, the vet's dog, every vet's dog, someone's dog, her dog.
add("possessor", "<name> 's|' own? / <quantifier_pronoun> 's")
add("possessor", "{the} <short_nominal> 's|' / {this|that} <short_nominal:sg> 's|'", _definite)
add("possessor", "<determiner*> <short_nominal*> 's", _quantified)
add("possessor", any_of(Mark.TIME.words - {"now"}) + " 's", lambda day: Name((day,)))
add("possessor", "{last|next} <noun:sg> 's", lambda word, noun: Name((word, noun.head)))
add("possessor", any_of(POSSESSIVE_PRONOUNS), Pronoun)
add("possessor", any_of(POSSESSIVE_PRONOUNS) + " own", lambda word: Pronoun(f"{word} own"))
words("possessor", "his or her / his/her", Pronoun("his or her"))


@rule("prepositional", "of <name> 's|'")
def _of_owner(owner: NounPhrase) -> Complement:
    """ "Ian is a colleague of Ruth's"."""
    return Complement("of", owner)


@rule("prepositional", "of the <short_nominal> 's")
def _of_described_owner(nominal: Nominals) -> Complement | None:
    """ "Ian is a friend of the mayor's"."""
    owner = _definite("the", nominal)
    return owner and _of_owner(owner.value)


# Quantifiers that carry their own noun

_STEMS: Final[tuple[Determiner, ...]] = ("every", "some", "any", "no")
for _stem in _STEMS:
    words("quantifier_pronoun", f"{_stem}one|{_stem}body", Quantified(_stem, PERSON))
    words("quantifier_pronoun", f"{_stem}thing", Quantified(_stem, THING))
words("quantifier_pronoun", "no one / no-one", Quantified("no", PERSON))
words("quantifier_pronoun", "not everyone|everybody", Quantified("not all", PERSON))
words("quantifier_pronoun", "not everything", Quantified("not all", THING))


def _postposed(kind: RelationKind, word: str, rest: Restrictions | None) -> Restrictions | None:
    """ "Everything red is round". "Someone afraid of dogs" is a reduced relative clause already."""
    if rest and isinstance(rest[0], Complement):
        return None
    return (Relative(reduced(Relation(kind, word))), *(rest or ()))


add("pronoun_restrictions", "<restrictions:sg>")
add("pronoun_restrictions", "<adjective> <restrictions:sg>?", partial(_postposed, "adjective"))
add(
    "pronoun_restrictions",
    "<adjective> and <adjective>",
    lambda *pair: tuple(Relative(reduced(Relation("adjective", word))) for word in pair),
)
add("pronoun_restrictions", "<passive> <restrictions:sg>?", partial(_postposed, "passive"), UNUSUAL)


@rule("quantified", "<quantifier_pronoun> <=pronoun_restrictions>?")
def _restricted(phrase: Quantified, restrictions: Phrase[Restrictions] | None) -> Built[Quantified] | None:
    """ "Everyone who sings is happy"."""
    if restrictions is None:
        return Built(phrase)
    noun = first_nominal(phrase.nominal)
    nominal = restrict(noun._replace(words=noun.words + restrictions.words), restrictions.tree)
    return nominal and Built(phrase._replace(nominal=nominal.value), nominal.cost)


@rule("noun_part", "{whoever|whatever|what} <aside>? <whole_verb_phrase:sg>")
def _free_relative(word: str, _: bool | None, predicate: PredicateTree) -> Quantified:
    """ "Whoever sings is happy"."""
    nominal = PERSON if word == "whoever" else THING
    return Quantified("each", nominal._replace(relatives=(Clause(GAP, predicate),), words=()))


@rule("noun_part", "{whoever|whatever|what} <open_clause>", UNUSUAL)
def _free_object_relative(word: str, clause: ClauseTree) -> Quantified | None:
    """ "Whatever Ann writes is long"."""
    predicate = with_object(clause.predicate) if isinstance(clause, Clause) else None
    if not isinstance(clause, Clause) or predicate is None:
        return None
    nominal = PERSON if word == "whoever" else THING
    return Quantified("each", nominal._replace(relatives=(Clause(clause.subject, predicate),), words=()))


def _headless(number: Number, determiner: Determiner, relatives: Relatives) -> Quantified | None:
    """ "Those who sing", "all that glitters": the relative pronoun says whether persons are meant."""
    if not relatives[0].pronoun:
        return None
    noun = PERSON if relatives[0].pronoun == "who" else THING
    return Quantified(
        determiner, noun._replace(number=number, relatives=tuple(one.clause for one in relatives), words=())
    )


@rule("quantified", "<headless> <relatives:sg>")
def _headless_singular(determiner: Determiner, relatives: Relatives) -> Quantified | None:
    """ "All that glitters is gold". With "who", these words are plural."""
    return None if relatives[0].pronoun == "who" else _headless("sg", determiner, relatives)


words("headless", "those / all of? those", "each")
words("headless", "all", "all")
words("headless", "not all", "not all")
words("headless", "some / some of those", "some")
words("headless", "none / none of those", "no")
words("headless", "most of those", "most")
words("headless", "many / many of those", "many")
words("headless", "only those", "only")
# Those who sing are happy. That which burns is hot. One who sings is happy.
add("quantified", "<headless> <relatives:pl>", partial(_headless, "pl"))
add("quantified", "that <relatives:sg>", partial(_headless, "sg", "each"), UNUSUAL)
add("quantified", "he|she <relatives:sg>", partial(_headless, "sg", "each"), UNUSUAL)
add("quantified", "one <relatives:sg>", partial(_headless, "sg", "a"))


@rule("quantified", "<those> <=restrictions:pl>", UNUSUAL)
def _those_people(determiner: Determiner, rest: Phrase[Restrictions]) -> Quantified | None:
    """ "Those under 18" and "those aged 65" are people. "Those over 5 kg" repeats the noun of the sentence before."""
    is_age = "aged" in rest.words or (rest.words[0] in ("under", "over") and rest.words[-1].isdigit())
    noun = (PERSON if is_age else ONE)._replace(number="pl", words=())
    nominal = restrict(noun, rest.tree)
    is_measured = isinstance(getattr(rest.tree[0], "value", None), Amount) and rest.words[0] != "of"
    return (
        None
        if nominal is None or not (is_age or is_measured) or rest.words[0] in ("who", "that", "which")
        else Quantified(determiner, nominal.value)
    )


words("those", "those / all those", "each")
words("those", "only those", "only")
