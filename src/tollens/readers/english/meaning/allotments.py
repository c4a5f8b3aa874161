"""Sharing out options among a group: each has just one, and perhaps no two have the same."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula, conjoin
from tollens.readers.english.attachment import attach, change_cores
from tollens.readers.english.meaning.context import Context, Unreadable, for_clause, truth
from tollens.readers.english.meaning.formulas import between, both
from tollens.readers.english.meaning.repetition import singular
from tollens.readers.english.meaning.rosters import (
    NAME_THEM,
    ONLY_A_PREMISE,
    are_such,
    as_a_whole,
    earlier,
    group_of,
    listed,
    mention,
    note_idle,
    term_of,
)
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of
from tollens.readers.english.quantities.scales import attribute, named_scales
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.ranks.notes import Arranged, Category, Group, Unequal
from tollens.readers.english.ranks.places import ORDINALS, SEATS, SORTS
from tollens.readers.english.ranks.tree import Allotment, Differing, Doing, Filling, Layout, Option, Who, as_state
from tollens.readers.english.tree import (
    PERSON,
    Amount,
    Clause,
    Complement,
    Counting,
    Definite,
    Extent,
    Identity,
    Junction,
    Modifier,
    Name,
    Nominal,
    NounPhrase,
    PredicateTree,
    Quantified,
    Relation,
    Resolved,
)

_HAVING: Final = Doing(Relation("verb", "have"))
_BE: Final = Relation("place", "")
_BEING: Final = Doing(_BE)
_RESULTS: Final = ("score", "mark", "grade", "result", "time", "total")
_NUMBERED: Final = SEATS | {"room", "house", "office", "desk", "locker", "table", "gate", "platform"}
_JOBS: Final = ("job", "profession", "occupation", "role", "career", "post")
_THEY: Final = Who(is_new=False)
_SAY_WHICH: Final = 'Say first what each has, as in "Ann and Bo each own one pet: a cat or a dog".'


def _is_being(doing: Doing) -> bool:
    return not doing.word and not doing.role


def _words(option: Option) -> str:
    match option:
        case Relation(_, word):
            return word
        case Definite(_, Nominal(words=words)) | Quantified(_, Nominal(words=words)) | Name(words) | Amount(words):
            return " ".join(words)
    return ""


def _thing(option: Option, noun: Nominal | None) -> NounPhrase:
    """ "Black", of hats, is the black hat."""
    if isinstance(option, Amount) and isinstance(extent := option.measure, Extent):  # "12" is not "12 or more"
        limits = tuple(one._replace(sign=one.sign or "=") for one in extent.limits)
        return option._replace(measure=extent._replace(limits=limits))
    if not isinstance(option, Relation):
        return option
    if noun is None:
        return Quantified("", Nominal(option.word, words=(option.word,)))
    one = singular(noun)
    modifiers = (Modifier("adjective", option.word), *one.modifiers)
    return Definite("the", one._replace(modifiers=modifiers, words=(option.word, *one.words)))


def _having(doing: Doing, option: Option, noun: Nominal | None, context: Context) -> tuple[PredicateTree, str]:
    """What is said of whoever has an option, and that option as an individual if it is one."""
    if _is_being(doing) and not isinstance(option, Amount):
        state = as_state(option) or Identity(_thing(option, noun))
        said, value = change_cores(doing.verb, lambda _: state), ""  # type: ignore[arg-type, return-value]
    else:
        value = "" if isinstance(option, Amount) else term_of(_thing(option, noun), context)
        said = attach(doing.verb, Complement(doing.role, Resolved(value) if value else _thing(option, noun)))
    assert said
    return said, value


def _as_labels(options: tuple[Option, ...], noun: Nominal | None) -> tuple[Option, ...]:
    """Of floors, "1 or 2" and "the first or the second" are floor 1 and floor 2."""
    written = [_words(one).split() for one in options]
    head = noun.head if noun else written[-1][-1]
    numbers = [str(ORDINALS.get(words[0], words[0])) for words in written if words[1:] in ([], [head], [f"{head}s"])]
    is_numbered = (
        head.removesuffix("s") in _NUMBERED and len(numbers) == len(options) and all(map(str.isdigit, numbers))
    )
    return tuple(Name((head.removesuffix("s"), number)) for number in numbers) if is_numbered else ()


def _shared_out(category: Category, options: tuple[Option, ...], context: Context) -> Formula:
    attempt, group = context.attempt, category.group
    options = _as_labels(options, category.noun) or options
    words = tuple(map(_words, options))
    if len(set(words)) < len(words):
        raise Unreadable(words[0], "The list has an item twice. Give each a name of its own.")
    if category.is_distinct and len(options) < group.size:
        raise Unreadable(words[0], f"There are {group.size} of them, and only {len(options)} to choose from.")
    if not group.members:
        raise Unreadable("", NAME_THEM)
    doing, nouns = category.doing, [getattr(one, "nominal", None) for one in options]
    if not category.noun and len(heads := {one and one.modifiers and one.head for one in nouns}) == 1 and all(heads):
        category = category._replace(noun=Nominal(head := str(heads.pop()), words=(head,)))  # all are shirts
    if all(map(_is_someone, options)) and (doing.role == "as" or (category.noun and category.noun.head in _JOBS)):
        category = category._replace(doing=(doing := _BEING))
    subjects = _owned(doing.via, group) if doing.via else tuple(map(Resolved, group.members))
    if doing.via and doing.word:
        doing = Doing(change_cores(doing.verb, lambda _: _BE) or _BE, doing.role)
    each = [_having(doing, option, category.noun, context) for option in options]
    predications, inner = len(attempt.predications), context.embedded(downward=True)

    def cell(subject: NounPhrase, said: PredicateTree) -> Formula:
        return attempt.aside(lambda: truth(Clause(subject, said), inner))

    cells = tuple(tuple(cell(subject, said) for said, _ in each) for subject in subjects)
    del attempt.predications[predications:]
    values = tuple(value for _, value in each if value)
    attempt.noted.append(category := category._replace(options=words, values=values, cells=cells))
    return both(*(between(1, 1, row) for row in cells), _apart(category) if category.is_distinct else both())


def _owned(noun: Nominal, group: Group) -> tuple[NounPhrase, ...]:
    return tuple(Definite("the", singular(noun)._replace(complements=(Complement("'s", it),))) for it in group.phrases)


def _apart(category: Category) -> Formula:
    """With as many options as members, each is taken. To say so shortens proofs."""
    columns = list(zip(*category.cells, strict=True))
    is_full = len(columns) == category.group.size
    return conjoin(between(int(is_full), 1, column) for column in columns)


def _told(who: Who, context: Context) -> Group:
    if context.attempt.is_conclusion:
        raise Unreadable("", ONLY_A_PREMISE)
    group = group_of(who, context)
    if group is None:
        raise Unreadable("", NAME_THEM)
    if who.is_new:
        context.attempt.noted.append(group)
    return group


@for_clause(Allotment)
def _allotment(allotment: Allotment, context: Context) -> Formula:
    attempt, who, noun, plain = context.attempt, allotment.who, allotment.noun, allotment.plain
    if isinstance(plain, Clause) and who.members and attempt.is_conclusion:
        return truth(plain, context)
    if not who.members and who.noun and _pending(who.noun, context):  # "each house is a different colour: ..."
        return _filling(Filling(who.noun, allotment.doing, allotment.options), context)
    group = _told(who, context)
    kinds = note_idle(are_such(group, who.noun, context), context) if who.members else both()
    category = Category(group, allotment.doing, noun, allotment.is_distinct)
    if isinstance(plain, Clause) and group.members:
        attempt.noted.append(category)
        return both(
            kinds, note_idle(truth(plain._replace(subject=Junction("and", group.phrases, "both")), context), context)
        )
    if not group.members and allotment.options and allotment.is_distinct:
        return _named_by(group, allotment.options, context)
    mention(group, context)
    if allotment.options:
        return both(kinds, _shared_out(category, allotment.options, context))
    assert noun
    if things := next((one for one in earlier(Group, context) if one.noun == noun.head and one.members), None):
        return both(kinds, _shared_out(category, things.phrases, context))
    if not allotment.is_distinct or not group.members:
        raise Unreadable(noun.head, NAME_THEM)
    known = _category(allotment.doing, noun, context)
    if known and known.group.members == group.members:
        return _differing(Differing(("each", "has", "a", "different", noun.head), allotment.doing, noun), context)
    attempt.noted += [category, *([Unequal(attribute(noun.head).name)] if _is_scale(noun) else [])]
    return both(kinds, as_a_whole(("each", "has", "a", "different", noun.head), context))


def _is_scale(noun: Nominal) -> bool:
    return attribute(noun.head).name in named_scales()


def _pending(noun: Nominal | None, context: Context) -> Category | None:
    """The latest category with this noun, if its options are still to come."""
    named = (
        one for one in earlier(Category, context) if one.noun and (noun is None or noun.head in (one.noun.head, *SORTS))
    )
    latest = next(named, None)
    return latest if latest and not latest.cells else None


def _category(doing: Doing, noun: Nominal | None, context: Context) -> Category | None:
    """The one that "the same pet" or "play the same instrument" is about."""
    categories, head, verb = list(earlier(Category, context)), noun.head if noun else "", doing.word
    if named := [one for one in categories if one.noun and one.noun.head == head]:
        return named[0]
    if of_kind := [one for one in categories if head and not one.noun and _are_such(one, head)]:
        return of_kind[0]
    alike = [one for one in categories if one.doing.word == verb and not (one.noun and head)]
    labelled = [one for one in categories if one.options and all(it.split()[0] == head for it in one.options)]
    return next(iter(labelled), None) or (
        alike[0] if len({one.options for one in alike} - {()}) <= 1 and alike else None
    )


def _are_such(category: Category, noun: str) -> bool:
    """What they drink is a drink, and so is tea."""
    heads = (words.split()[-1].lower() for words in category.options)
    return category.doing.word == noun or (bool(category.options) and all(is_kind_of(one, noun, True) for one in heads))


def _named_by(group: Group, options: tuple[Option, ...], context: Context) -> Formula:
    """After "three houses", "one is red, ..." gives the red house."""
    noun = Nominal(group.noun, words=(group.noun,))
    if len(options) != group.size or not all(isinstance(one, Relation | Definite | Quantified) for one in options):
        raise Unreadable("", NAME_THEM)
    colours = (Relation("adjective", _words(one)) if isinstance(one, Quantified) else one for one in options)
    named = listed(tuple(_thing(one, noun) for one in colours), group.noun, context)._replace(verb=group.verb)
    context.attempt.noted.append(named)
    mention(named, context)
    return note_idle(are_such(named, noun, context), context)


@for_clause(Filling)
def _filling(filling: Filling, context: Context) -> Formula:
    attempt, noun, doing, options = context.attempt, filling.noun, filling.doing, filling.options
    pending = None if attempt.is_conclusion else _pending(noun, context)
    is_measured = isinstance(options[0], Amount) if options else False
    is_about_things = _is_being(doing) and not is_measured
    if not options or (attempt.is_conclusion and not filling.plain):
        raise Unreadable("", ONLY_A_PREMISE if options else _SAY_WHICH)
    if pending and is_about_things and (noun or not any(map(_is_someone, options))):
        return _filled(pending, options, context)
    if pending and filling.subject == "one" and not noun:
        is_same = (pending.doing.word, pending.doing.role) == (doing.word, doing.role)
        has_rival = pending.noun and (is_for_people(pending.noun.head) or (doing.word and is_animal(pending.noun.head)))
        if has_rival and not is_same:  # after "each has a son", "one is a vet" may be about the sons
            raise Unreadable("one", "Name the thing or repeat the words that this stands for.")
        return _filled(pending if is_same else Category(pending.group, doing, None), options, context)
    if filling.subject == "their" or pending:
        assert noun
        group = pending.group if pending else _told(_THEY, context)
        if is_about_things:
            return _filled(Category(group, _HAVING, noun), options, context)
        return _filled(Category(group, doing._replace(via=noun), None), options, context)
    found = None if attempt.is_conclusion else group_of(Who(noun=noun, is_new=False), context)
    if found and not found.members and is_about_things and not isinstance(options[0], Name):
        return _named_by(found, options, context)
    if filling.plain:
        return truth(filling.plain, context)
    if found is None:
        raise Unreadable("", NAME_THEM)
    return _filled(Category(found, doing, None), options, context)


def _is_someone(option: Option) -> bool:
    noun = getattr(option, "nominal", None)
    return isinstance(noun, Nominal) and is_for_people(noun.head)


def _filled(category: Category, options: tuple[Option, ...], context: Context) -> Formula:
    """These are the ones that they have, so each is taken."""
    if len(options) != category.group.size:
        raise Unreadable(_words(options[0]), f"There are {category.group.size} of them, so list one for each.")
    return _shared_out(category._replace(is_distinct=True), options, context)


def _taken_by_one(noun: Nominal, doing: Doing) -> Clause:
    """ "Each key is held by exactly one person", with no list for it to be about."""
    passive = Relation("passive", doing.word, (Complement("by", Counting(1, 1, nominal=PERSON)),))
    return Clause(Quantified("each", noun), change_cores(doing.verb, lambda _: passive) or passive)


@for_clause(Differing)
def _differing(differing: Differing, context: Context) -> Formula:
    attempt, noun = context.attempt, differing.noun
    category = None if attempt.is_conclusion else _category(differing.doing, noun, context)
    if differing.is_each_taken and not (category and len(category.options) == category.group.size):
        if differing.words[-3:] != ("exactly", "one", "person") or not noun:
            raise Unreadable("", _SAY_WHICH)
        return truth(_taken_by_one(noun, differing.doing), context)
    if attempt.is_conclusion:
        raise Unreadable("", ONLY_A_PREMISE)
    if category:
        attempt.noted.append(category._replace(is_distinct=True))
        return _apart(category) if category.cells else as_a_whole(differing.words, context)
    if noun and (_is_scale(noun) or noun.head in Class.SUM_OF_MONEY or noun.head in _RESULTS):
        attempt.noted.append(Unequal(attribute(noun.head).name))
    elif noun and noun.head in ("place", "position", "rank", "seat", "chair") and any(earlier(Group, context)):
        attempt.noted.append(Arranged(None, Layout(has_no_ties=True)))
    else:
        raise Unreadable("", _SAY_WHICH)
    return as_a_whole(differing.words, context)
