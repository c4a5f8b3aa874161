"""A noun with what goes before and after it: modifiers, prepositional phrases and relative clauses."""

from functools import partial

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.table import NUMBERS, add, rule
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import PARTICLES
from tollens.readers.english.tagging import analyses, has_trait, is_known, may_take_object
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Clause,
    Complement,
    Definite,
    Junction,
    Marked,
    Modifier,
    Name,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    Words,
    core,
)

add("compound", "<noun>")
add("compound", "<capital_noun>")


def _modified(modifier: Modifier, nominal: Tree) -> Tree:
    if not isinstance(nominal, Nominal) or modifier.text == "own":
        return None
    inner = nominal.modifiers[0] if nominal.modifiers else None
    modified = nominal._replace(modifiers=(modifier, *nominal.modifiers))
    if modifier.kind != "noun":
        return modified
    if nominal.head in PARTICLES or (inner and inner.kind in ("adjective", "passive") and "-" not in inner.text):
        return Unusual(modified)
    # In "the plant needs water", "needs" is the verb.
    as_verb, as_noun = (lexicon.lexeme(nominal.head, pos).frequency for pos in ("verb", "noun"))
    return Unusual(modified) if nominal.number == "pl" and as_verb > as_noun else modified


add("compound", "<modifier> <compound>", _modified)


@rule("compound", "<numeral> <compound>", cost=1)
def _of_year(year: str, nominal: Tree) -> Tree:
    """ "The 2013 final"."""
    is_year = len(year) == 4 and year.isdigit() and isinstance(nominal, Nominal) and nominal.number == "sg"
    return _modified(Modifier("name", year), nominal) if is_year else None


add(
    "compound",
    "{children|men|women} 's <compound>",
    lambda who, kind: _modified(Modifier("name", f"{who}'s"), kind),
    cost=1,
)


@rule("compound", "<modifier> , <compound>")
def _after_comma(modifier: Modifier, nominal: Tree) -> Tree:
    return _modified(modifier, nominal) if _are_adjectives(modifier, nominal) else None


@rule("compound", "<modifier> {and|or} <compound>")
def _joined_modifiers(modifier: Modifier, op: str, nominal: Tree) -> list[Tree]:
    """ "Red and round things" may be both at once, and "red and blue balls" may be of either colour."""
    if not _are_adjectives(modifier, nominal):
        return []
    either = Junction("or", (nominal._replace(modifiers=(modifier, *nominal.modifiers[1:])), nominal))
    if op == "or":
        return [either]
    return [_modified(modifier, nominal), *[either._replace(op="and")] * (nominal.number == "pl")]


def _are_adjectives(modifier: Modifier, nominal: Tree) -> bool:
    following = nominal.modifiers[:1] if isinstance(nominal, Nominal) else ()
    return bool(following) and all(one.kind not in ("noun", "name") for one in (modifier, *following))


@rule(
    "compound", "<degree> <modifier> <compound> / {most|more|least|less|especially|particularly} <modifier> <compound>"
)
def _graded(degree: str, modifier: Modifier, nominal: Tree) -> Tree:
    if modifier.kind == "noun":
        return None
    graded = _modified(Modifier("adjective", f"{degree} {modifier.text}"), nominal)
    # In "friendly young people", "friendly" is an adjective.
    return Unusual(graded) if graded and lexicon.lexeme(degree, "adjective").senses else graded


@rule("compound", "<=name_words> <compound>")
def _named_kind(name: Phrase, nominal: Tree) -> Tree:
    first = name.words[0]
    if len(name.words) == 1 and (first.islower() or any(one.lexeme.pos == "adjective" for one in analyses(first))):
        return None
    if isinstance(nominal, Nominal) and nominal.modifiers and nominal.modifiers[0].kind == "name":
        return None
    inner = nominal.modifiers[0].text if isinstance(nominal, Nominal) and nominal.modifiers else ""
    if any(one.form == "third" and one.lexeme.frequency for one in analyses(inner)):
        return None  # "Ravi works night"
    return _modified(Modifier("name", " ".join(name.tree)), nominal)


@rule("noun_list", "<compound> {and|or} <compound> / <compound> {,} <noun_list>")
def _noun_list(first: Tree, op: str, rest: Tree) -> list[Tree]:
    """ "Old men and women", where "old" may or may not cover the women."""
    later = rest.items if op == "," else (rest,)
    items = (first, *later)
    if not all(isinstance(item, Nominal) and item.number == first.number for item in items):
        return []
    if len({item.head.islower() for item in items}) > 1 and not all(is_known(item.head) for item in items):
        return []  # "a wren or Wren"
    if first.number == "sg" and any(_is_likelier_an_adjective(item, first) for item in later):
        return []
    junction = Junction(rest.op if op == "," else op, items)
    if not first.modifiers or any(item.modifiers for item in later):
        return [junction]
    return [junction, junction._replace(items=tuple(item._replace(modifiers=first.modifiers) for item in items))]


add("noun_list", "<compound> , <compound> , {and|or} <compound>", lambda a, b, op, c: _three(a, b, op, c))


def _is_likelier_an_adjective(item: Nominal, first: Nominal) -> bool:
    """ "Is a wug and mean"."""
    as_adjective, as_noun = (lexicon.lexeme(item.head, pos) for pos in ("adjective", "noun"))
    is_commoner = as_adjective.frequency >= as_noun.frequency or not is_known(first.head)
    return bool(as_adjective.senses) and not item.modifiers and is_commoner


def _three(first: Tree, second: Tree, op: str, third: Tree) -> list[Tree]:
    return [whole for pair in _noun_list(second, op, third) for whole in _noun_list(first, ",", pair)]


def restrict(nominal: Tree, restrictions: tuple[Tree, ...] | None) -> Tree:
    """Add prepositional phrases and relative clauses, each given with the number that it agrees with."""
    if not restrictions:
        return nominal
    if isinstance(nominal, Junction):
        items = [restrict(item, restrictions) for item in nominal.items]
        if not all(isinstance(item, Nominal) for item in items):
            return None
        return [nominal._replace(items=tuple(items)), nominal._replace(items=(*nominal.items[:-1], items[-1]))]
    is_unusual = False
    for agreement, restriction in restrictions:
        if agreement[:2] not in ("", nominal.number):
            return None
        if not isinstance(restriction, Complement):
            is_unusual |= agreement.endswith("who") and not _may_be_someone(nominal.head)
            nominal = nominal._replace(relatives=(*nominal.relatives, restriction))
        elif restriction.role == "of" and (nominal.complements or _is_measured(nominal, restriction.value)):
            return None
        else:
            is_unusual |= _is_uneven(nominal, restriction.value) or _says_when(restriction)
            nominal = nominal._replace(complements=(*nominal.complements, restriction))
    return Unusual(nominal) if is_unusual else nominal


def _says_when(phrase: Complement) -> bool:
    """ "In 1993" and "in two hours" go with a verb if there is one."""
    value = phrase.value
    is_time = isinstance(value, Amount) and (value.nominal is None or has_trait(value.nominal.head, "noun", Trait.TIME))
    return is_time and phrase.role in ("in", "at", "within")


def _may_be_someone(head: str) -> bool:
    animate = Trait.PERSON + Trait.SOMETIMES_PERSON + Trait.ANIMAL + Trait.GROUP
    return head in ("person", "being") or not is_known(head) or has_trait(head, "noun", animate)


def _is_measured(nominal: Nominal, value: Tree) -> bool:
    """ "A lot of dogs" and "a kind of dog" are not about lots and kinds."""
    is_bare = isinstance(value, Quantified) and not value.determiner
    is_plural = isinstance(value, Definite) and value.nominal.number == "pl"
    is_stuff = is_bare and getattr(value.nominal, "number", "") == "sg" and nominal.head in Mark.PORTION
    return nominal.head in Mark.CONTAINER and not nominal.modifiers and (is_bare or is_plural) and not is_stuff


def _is_uneven(nominal: Nominal, value: Tree) -> bool:
    """In "a friend of Ann or a cousin of Bo", the "or" joins the friend and the cousin."""
    if not isinstance(value, Junction) or value.marker not in ("", "or both"):
        return False
    first, *later = value.items
    for item in later:
        other = item.nominal if isinstance(item, Quantified) else None
        if isinstance(other, Nominal):
            is_like_outer = bool(other.complements) or (
                has_trait(other.head, "noun", Trait.PERSON) and has_trait(nominal.head, "noun", Trait.PERSON)
            )
            is_bare_first = isinstance(first, Quantified) and not first.determiner and item.determiner == "a"
            if (
                not isinstance(first, Quantified)
                or (is_bare_first and is_like_outer)
                or (is_like_outer and not _is_alike(first.nominal, other))
            ):
                return True
    return False


def _is_alike(first: Tree, second: Nominal) -> bool:
    def shape(nominal: Nominal) -> tuple[bool, bool]:
        return bool(nominal.complements), has_trait(nominal.head, "noun", Trait.PERSON)

    return isinstance(first, Nominal) and shape(first) == shape(second)


def with_words(tree: Tree, words: Words) -> Tree:
    if isinstance(tree, Junction):
        return tree._replace(items=tuple(with_words(item, _own_words(item)) for item in tree.items))
    return tree._replace(words=words)


def _own_words(nominal: Tree) -> Words:
    """Empty where they are not at hand, and then the phrase cannot be left unanalysed."""
    if not isinstance(nominal, Nominal) or nominal.complements or nominal.relatives:
        return ()
    entry = lexicon.lexeme(nominal.head, "noun")
    head = entry.spellings("plural")[0] if nominal.number == "pl" else nominal.head
    return (*(modifier.text for modifier in nominal.modifiers), head)


add("restricted", "<compound> <restrictions>? / <noun_list> <restrictions>?", restrict)
add("nominal", "<=restricted>", lambda phrase: with_words(phrase.tree, phrase.words))

add("restrictions", "<prepositional> <restrictions>?", lambda phrase, rest: (("", phrase), *(rest or ())))
add("restrictions", "<relatives>")
add("relatives", "<relative>", lambda relative: (relative,))
add("relatives", "<reduced> <relatives>?", lambda reduced, rest: (("", reduced), *(rest or ())))
add("relatives", "<relative> ,? and|but <relatives>", lambda first, rest: (first, *rest) if rest[0][0] else None)


add("or_relatives", "or <relative> <or_relatives>?", lambda one, rest: (one[1], *(rest or ())) if one[0] else None)
add("relatives", "<relative> <or_relatives>", lambda first, rest: ((first[0], Junction("or", (first[1], *rest))),))


def reduced(predicate: Tree) -> Clause:
    """A relative clause without its "that is"."""
    return Clause(GAP, Marked("reduced", predicate))


@rule("reduced", "<predicate_part>")
def _reduced(predicate: Tree) -> Tree:
    relation = core(predicate)
    if not isinstance(relation, Relation) or relation.kind == "place" or isinstance(predicate, Junction):
        return None
    if not relation.complements:
        return Unusual(reduced(predicate)) if relation.kind == "passive" else None
    return reduced(predicate) if any(complement.value for complement in relation.complements) else None


@rule("reduced", "{commonly|frequently|often} <passive> <adjuncts>")
def _often_done(adverb: str, lemma: str, complements: tuple[Complement, ...]) -> Clause:
    """Only here, where the adverb cannot be about how many there are."""
    return reduced(Relation("passive", lemma, (*complements, Complement("adverb", adverb))))


def with_gap(predicate: Tree) -> Tree:
    """Put the missing object into "Mina recommends" or "Tom depends on". None if there is no room for it."""
    if isinstance(predicate, Junction):
        items = tuple(map(with_gap, predicate.items))
        return None if None in items else predicate._replace(items=items)
    if isinstance(predicate, Not | Marked):
        body = with_gap(predicate.body)
        return body and predicate._replace(body=body)
    if not isinstance(predicate, Relation | Nominal):
        return None
    complements = predicate.complements
    has_object = any(not complement.role for complement in complements)
    takes_object = isinstance(predicate, Relation) and predicate.kind == "verb" and not has_object
    for at, (role, value, _) in enumerate(complements):
        if value is None and (role not in PARTICLES or not takes_object or at == len(complements) - 1):
            return predicate._replace(complements=(*complements[:at], Complement(role, GAP), *complements[at + 1 :]))
    if isinstance(predicate, Relation) and takes_object and may_take_object(predicate.word):
        return predicate._replace(complements=(Complement("", GAP), *complements))
    return None


def _subject_relative(number: str, pronoun: str, _: bool | None, predicate: Tree) -> tuple[str, Tree]:
    return f"{number} {pronoun}", Clause(GAP, predicate)


def _whose(owned: Phrase, predicate: Tree, number: str) -> Tree:
    if not isinstance(owned.tree, Nominal) or owned.tree.number != number:
        return None
    nominal = owned.tree._replace(complements=(Complement("'s", GAP),), words=owned.words)
    return "", Clause(Definite("the", nominal), predicate)


for _number in NUMBERS:
    add("relative", f"{{who|that|which}} <aside>? <verb_phrase_{_number}>", partial(_subject_relative, _number))
    add("relative", f"whose <=compound> <verb_phrase_{_number}>", partial(_whose, number=_number))


@rule("relative", "{who|whom|that|which}? <simple_clause>")
def _object_relative(pronoun: str | None, clause: Tree) -> Tree:
    if not isinstance(clause, Clause) or (predicate := with_gap(clause.predicate)) is None:
        return None
    subject = clause.subject
    is_marked = isinstance(subject, Name | Pronoun | Definite) or (isinstance(subject, Quantified) and subject[0])
    relative = ("", Clause(subject, predicate))
    if is_marked or not pronoun:
        return relative if is_marked else None
    # "People who work night shifts" are not people whom a work night shifts.
    first = subject.nominal if isinstance(subject, Quantified) else None
    words = first.words if isinstance(first, Nominal) else ()
    is_verb = bool(words) and any(one.lexeme.pos == "verb" and one.lexeme.frequency for one in analyses(words[0]))
    return None if is_verb and (pronoun == "who" or len(words) > 1) else relative


add("reduced", "not <prepositional>", lambda place: reduced(Not(Relation("place", "", (place,)))))


@rule("relative", "<preposition> whom|which <simple_clause>")
def _fronted_preposition(preposition: str, clause: Tree) -> Tree:
    predicate = isinstance(clause, Clause) and attach(Complement(preposition, GAP), clause.predicate)
    return ("", Clause(clause.subject, predicate)) if predicate else None


add("relative", "where <simple_clause>", partial(_fronted_preposition, "in"))


def attach(complement: Complement, predicate: Tree) -> Tree:
    """Add a complement to the one verb or adjective of a predicate. None if there is no such word."""
    if isinstance(predicate, Not | Marked):
        body = attach(complement, predicate.body)
        return body and predicate._replace(body=body)
    if isinstance(predicate, Relation):
        return predicate._replace(complements=(*predicate.complements, complement))
    return None
