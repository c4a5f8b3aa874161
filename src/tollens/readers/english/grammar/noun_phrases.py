"""Noun phrases: bare nouns, determiners, pronouns and possessives."""

from functools import partial

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.nominals import reduced, restrict, with_words
from tollens.readers.english.grammar.table import NUMBERS, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import (
    OBJECT_PRONOUNS,
    POSSESSIVE_PRONOUNS,
    REFLEXIVES,
    SUBJECT_PRONOUNS,
)
from tollens.readers.english.nouns import gender_of
from tollens.readers.english.tagging import analyses, has_trait, is_known
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Apposed,
    Clause,
    Complement,
    Definite,
    Junction,
    Modifier,
    Name,
    Nominal,
    Only,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    subtrees,
)


def number_of(nominal: Tree) -> str:
    return number_of(nominal.items[0]) if isinstance(nominal, Junction) else str(nominal.number)


def numbers(phrase: Tree) -> tuple[str, ...]:
    """The numbers that a verb may have after this subject."""
    match phrase:
        case Name(name, article):
            return NUMBERS if (article or len(name) > 1) and name[-1].endswith("s") else ("sg",)
        case Pronoun(word):
            return NUMBERS if word == "i" else ("pl",) if word in ("you", "we", "they") else ("sg",)
        case Quantified(_, nominal, presupposed):
            return NUMBERS if presupposed else (number_of(nominal),)
        case Definite(_, nominal):
            return NUMBERS if has_trait(nominal.head, "noun", Trait.GROUP) else (nominal.number,)
        case Junction("and", items):
            return NUMBERS if all(isinstance(item, Quantified) for item in items) else ("pl",)
        case Only(body) | Apposed(body):
            return numbers(body)
    return NUMBERS


add("noun_part", "<owner>")
add("noun_part", any_of(SUBJECT_PRONOUNS | OBJECT_PRONOUNS | REFLEXIVES), Pronoun)
add("noun_part", "{this|that}", Pronoun, cost=1)
words("noun_part", "he or she / she or he / he/she / s/he / him or her", Pronoun("he or she"))
words("noun_part", "himself or herself", Pronoun("themself"))
add("noun_part", any_of(Mark.TIME.words - {"now"}), lambda word: Name((word,)), cost=1)
add("owner", "<name>")


@rule("noun_part", "<nominal>")
def _bare(nominal: Tree) -> Tree:
    if not isinstance(nominal, Nominal):
        is_shared = nominal.op == "and" and nominal.items[0].modifiers and len(nominal.items[0].head) > 1
        return Quantified("", nominal) if is_shared else None
    head, bare = nominal.head, Quantified("", nominal)
    if nominal.modifiers and (
        nominal.modifiers[0].text.split()[0] in ("certain", "most") or _is_given_name(nominal.modifiers[0])
    ):
        return None
    if nominal[1:5] == ("sg", (), (), ()) and head.islower() and gender_of([head.title()]):
        return Name((head.title(),))  # "tom", typed without its capital
    if nominal.number == "pl":
        # A capitalised word that ends in "s" is a name more often than a plural.
        is_name = not head.islower() and not is_known(head) and not nominal.modifiers
        if any(type(node) is Pronoun for node in subtrees(nominal.complements)):
            return Unusual(bare)  # "keeps bees behind her house"
        is_label = len(head) == 1 and bool(nominal.modifiers)  # "chemical B"
        return Unusual(bare) if is_name or is_label or (nominal.modifiers and _may_be_clause(nominal)) else bare
    is_countable = not head.islower() or has_trait(head, "noun", Trait.PERSON + Trait.ANIMAL)
    as_verb, as_noun = (lexicon.lexeme(head, pos).frequency for pos in ("verb", "noun"))
    is_verb = as_verb > 3 * as_noun and not nominal.modifiers and not has_trait(head, "noun", Trait.STUFF)
    return Unusual(bare) if is_countable or is_verb or is_other_part_of_speech(nominal) else bare


def _is_given_name(modifier: Modifier) -> bool:
    return modifier.kind == "name" and bool(gender_of([modifier.text]))


def _may_be_clause(nominal: Nominal) -> bool:
    """ "Ada cycles"."""
    return nominal.modifiers[-1].kind == "name" and bool(lexicon.lexeme(nominal.head, "verb").senses)


def is_other_part_of_speech(nominal: Nominal) -> bool:
    """Whether a singular noun with no article is likelier an adjective, an adverb or a participle."""
    if any(modifier.kind == "noun" for modifier in nominal.modifiers):
        return False
    as_noun = lexicon.lexeme(nominal.head, "noun")
    return nominal.head in Mark.PLACE.words | Mark.TIME.words or any(
        entry.pos in ("adjective", "adverb") and entry.frequency >= as_noun.frequency and entry.senses
        for entry, _ in analyses(nominal.head)
    )


@rule("noun_part", "<=verb_part_ing>", cost=1)
def _activity(activity: Phrase) -> Tree:
    text = " ".join(activity.words)
    return Quantified("", Nominal(text, words=activity.words)) if isinstance(activity.tree, Relation) else None


# Determiners. A value is the determiner's kind and the numbers that it takes.

for _patterns, _value in {
    "absolutely? every single|last? / each and every single?": ("every", "sg"),
    "each": ("each", "sg"),
    "absolutely? all / any and all": ("all", "sg pl"),
    "any / any given|single": ("any", "sg pl"),
    "absolutely? no / no single / not a single / not even? one single?": ("no", "sg pl"),
    "some / at least some": ("some", "sg pl"),
    "certain / one or more": ("some", "pl"),
    "at least one / a certain|particular": ("some", "sg"),
    "one": ("one", "sg"),
    "a|an": ("a", "sg"),
    "several / a few / a number|portion|subset|fraction of": ("several", "pl"),
    "not all|every / not every single": ("not all", "sg pl"),
    "only / none|nothing|nobody but / no one but": ("only", "pl"),
}.items():
    words("determiner", _patterns, _value)
for _patterns, _kind in {
    "all of?": "all",
    "each one? of / each and every one of / every single|last? one of": "each",
    "any one? of": "any",
    "none of / not one of / not a single one of": "no",
    "some of / at least one|some of / one or more of / one of": "some",
    "several of / a few of / a number|portion|subset|fraction of": "several",
    "not all of? / not every one of": "not all",
}.items():
    words("partitive", _patterns, _kind)


@rule("noun_part", "<determiner> <nominal> whatsoever?")
def quantified(determiner: tuple[str, str], nominal: Tree) -> Tree:
    kind, allowed = determiner
    first = nominal.items[0] if isinstance(nominal, Junction) else nominal
    if number_of(nominal) not in allowed or (first.modifiers and first.modifiers[0].text in ("certain", "single")):
        return None
    # "All Taro's friends" is not about every Taro.
    is_name = kind in ("all", "no", "some") and first.number == "sg" and first.head.istitle() and len(first.head) > 1
    return Unusual(Quantified(kind, nominal)) if is_name and not is_known(first.head) else Quantified(kind, nominal)


def members_of(group: Definite) -> Nominal:
    """ "The files" are all that there are, and "these files" are those among these."""
    if group.determiner == "the":
        return group.nominal
    return Nominal(group.nominal.head, "pl", complements=(Complement("among", group),))


@rule("noun_part", "<partitive> <definite>")
def partitive(kind: str, group: Tree) -> Tree:
    if not isinstance(group, Definite) or group.determiner in ("this", "that"):
        return None
    if group.nominal.number == "pl" or has_trait(group.nominal.head, "noun", Trait.STUFF):
        return Quantified(kind, members_of(group), presupposed=True)
    return None


add(
    "noun_part",
    "{some|none} of <nominal>",
    lambda word, nominal: quantified(("no" if word == "none" else word, "pl"), nominal),
    1,
)
add(
    "noun_part",
    "all <reduced>",
    lambda relative: Quantified("all", THING._replace(number="pl", relatives=(relative,), words=())),
    1,
)


@rule("noun_part", "{both|neither} <compound> / {both|neither} of? the <compound>")
def _of_two(word: str, nominal: Tree) -> Tree:
    if not isinstance(nominal, Nominal) or (word == "both" and nominal.number == "sg"):
        return None
    return Unusual(Quantified("each" if word == "both" else "no", nominal, presupposed=True))


@rule("noun_part", "{no|some} <name> 's <nominal>")
def _quantified_possessions(kind: str, owner: Name, nominal: Tree) -> Tree:
    return partitive(kind, _possessed(owner, nominal))


add("noun_part", "only <name> / only <definite>", lambda phrase: _only(phrase))


def _only(phrase: Tree) -> Tree:
    if isinstance(phrase, Definite) and phrase.nominal.number == "pl":
        return Quantified("only", phrase.nominal)
    return Only(phrase)


# Definite descriptions and possessives

add("noun_part", "<definite>")


@rule("definite", "{the|this|that|these|those} <nominal>")
def _definite(determiner: str, nominal: Tree) -> Tree:
    if isinstance(nominal, Junction):
        items = tuple(_definite(determiner, item) for item in nominal.items)
        return nominal._replace(items=items) if all(isinstance(item, Definite) for item in items) else None
    if determiner != "the" and (nominal.number == "pl") != (determiner in ("these", "those")):
        return None
    # "The Frog Empire" is a name.
    is_name = determiner == "the" and nominal.number == "sg" and not nominal.head.islower()
    if determiner == "that" and not nominal.head.islower():
        return Unusual(Definite(determiner, nominal))  # "the book that Mina reads"
    return (
        None if is_name and all(one.text[0].isupper() for one in nominal.modifiers) else Definite(determiner, nominal)
    )


@rule("definite", "those <nominal>")
def _those(nominal: Tree) -> Tree:
    """ "Those birds that sing" picks out no particular birds."""
    return Definite("the", nominal) if isinstance(nominal, Nominal) and nominal.relatives else None


def _possessed(owner: Tree, nominal: Tree) -> Tree:
    if not isinstance(nominal, Nominal):
        return None
    return Definite("the", nominal._replace(complements=(Complement("'s", owner), *nominal.complements)))


def _possessions(owner: Tree, chain: tuple[Tree, ...]) -> Tree:
    for nominal in chain:
        owner = owner and _possessed(owner, nominal)
    return owner


add("short_nominal", "<=compound>", lambda phrase: with_words(phrase.tree, phrase.words))
add("possessions", "<nominal>", lambda nominal: (nominal,))
add("possessions", "<short_nominal> 's|' <possessions>", lambda nominal, rest: (nominal, *rest))
add("definite", "<possessor> <possessions>", _possessions)
add("possessor", "<owner> 's|' own?")
add("possessor", "{the|this|that} <short_nominal> 's|'", _definite)
add("possessor", "<determiner> <short_nominal> 's", quantified)
add("possessor", "<quantifier_pronoun> 's")
add("possessor", any_of(POSSESSIVE_PRONOUNS), Pronoun)
add("possessor", any_of(POSSESSIVE_PRONOUNS) + " own", lambda word: Pronoun(f"{word} own"))
words("possessor", "his or her / his/her", Pronoun("his or her"))


# Quantifiers that carry their own noun

for _stem, _kind in {"every": "every", "some": "some", "any": "any", "no": "no"}.items():
    words("quantifier_pronoun", f"{_stem}one|{_stem}body", Quantified(_kind, PERSON))
    words("quantifier_pronoun", f"{_stem}thing", Quantified(_kind, THING))
words("quantifier_pronoun", "no one / no-one", Quantified("no", PERSON))
words("quantifier_pronoun", "not everyone|everybody", Quantified("not all", PERSON))
words("quantifier_pronoun", "not everything", Quantified("not all", THING))
add("pronoun_restrictions", "<restrictions>")
add("pronoun_restrictions", "<adjective> <restrictions>?", lambda word, rest: _postposed("adjective", word, rest))
add("pronoun_restrictions", "<passive> <restrictions>?", lambda word, rest: _postposed("passive", word, rest), cost=1)


def _postposed(kind: str, word: str, rest: tuple[Tree, ...] | None) -> Tree:
    if rest and isinstance(rest[0][1], Complement):
        return None  # "someone afraid of dogs" is a reduced relative clause
    return (("", reduced(Relation(kind, word))), *(rest or ()))


@rule("noun_part", "<quantifier_pronoun> <=pronoun_restrictions>?")
def _restricted(quantified: Quantified, restrictions: Phrase | None) -> Tree:
    if restrictions is None:
        return quantified
    nominal = restrict(quantified.nominal, restrictions.tree)
    if not isinstance(nominal, Nominal):
        return None
    return quantified._replace(nominal=nominal._replace(words=nominal.words + restrictions.words))


@rule("noun_part", "{whoever|whatever|what} <aside>? <verb_phrase_sg>")
def _free_relative(word: str, _: bool | None, predicate: Tree) -> Quantified:
    nominal = PERSON if word == "whoever" else THING
    return Quantified("each", nominal._replace(relatives=(Clause(GAP, predicate),), words=()))


def _headless(kind: str, restrictions: tuple[Tree, ...], number: str) -> Tree:
    """ "Those who ..." and "all that ...": the relative pronoun says whether persons are meant."""
    agreement = restrictions[0][0]
    if not agreement or (number == "pl" and agreement == "sg who"):
        return None
    nominal = PERSON if agreement.endswith("who") else THING
    nominal = restrict(nominal._replace(number=agreement[:2], words=()), restrictions)
    return Quantified(kind, nominal) if isinstance(nominal, Nominal) else None


for _patterns, _kind in {
    "those / all of? those": "each",
    "all": "all",
    "not all": "not all",
    "some / some of those": "some",
    "none / none of those": "no",
    "only those": "only",
}.items():
    for _pattern in _patterns.split(" / "):
        add("noun_part", f"{_pattern} <relatives>", partial(_headless, _kind, number="pl"))
add("noun_part", "that <relatives>", partial(_headless, "each", number="sg"), cost=1)
add("noun_part", "one <relatives>", partial(_headless, "a", number="sg"))
