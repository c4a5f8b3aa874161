"""Reading one sentence: from its parses and the discourse before it to all its senses."""

from __future__ import annotations  # or those of an inner function are built at each call

from functools import partial
from itertools import pairwise
from typing import Final

from tollens.logic.formula import TOP, Formula, Variable
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english import meaning
from tollens.readers.english.advice import locate, refuse_words
from tollens.readers.english.chart import TooComplex
from tollens.readers.english.choices import Chooser, Fork, Forked, explore, mapped, outcomes
from tollens.readers.english.contests import Contest, choose_parse
from tollens.readers.english.discourse import Discourse, Referent, Sense
from tollens.readers.english.framing import check_claimed, check_framing, check_pointing, check_taking_back
from tollens.readers.english.meaning.context import Attempt, Context, Dead, Qualifies, Unreadable, truth
from tollens.readers.english.meaning.folding import has_modal
from tollens.readers.english.meaning.formulas import both, for_all, for_some, free_variables, implies, renamed, unbind
from tollens.readers.english.nouns import is_for_people, may_be_person
from tollens.readers.english.parsing import Parse
from tollens.readers.english.pointing import may_point
from tollens.readers.english.reruns import Reruns
from tollens.readers.english.rules.exempting import exemption_in, may_have_exemption
from tollens.readers.english.rules.shapes import ASKER, has_duty, is_conditional, main_clauses
from tollens.readers.english.rules.triggers import may_be_restated
from tollens.readers.english.symbols import PERSON
from tollens.readers.english.tagging import LETTER
from tollens.readers.english.tokens import Token
from tollens.readers.english.tree import (
    Binding,
    Clause,
    ClauseTree,
    Conditional,
    Contents,
    Embedded,
    Gap,
    Junction,
    Marked,
    Name,
    Nominal,
    Pronoun,
    Quantified,
    Recalled,
    There,
    markers,
    subtrees,
)
from tollens.readers.english.usage import Usage

__all__ = ["Qualification", "Sentence", "meaning", "pass_over", "read_into"]

_TRIES_PER_READING: Final = 4


class Qualification(Refusal):
    """Of a sentence that may hedge itself or take back another."""


class Sentence(NamedTuple):
    """All that its meaning depends on, besides the discourse."""

    span: Span
    tokens: list[Token]
    plain: tuple[Parse, ...]
    costly: tuple[Parse, ...]
    """Further parses, each of which counts only if it has a meaning."""
    contests: tuple[Contest, ...]
    usage: Usage
    is_conclusion: bool
    is_question: bool


def read_into(sentence: Sentence, discourse: Discourse, limits: Limits) -> tuple[Forked[Sense], Discourse]:
    """Changes the tables of `discourse`, and leaves them half changed if it raises Refusal."""
    span, words = sentence.span, [token.text for token in sentence.tokens]
    tries = _TRIES_PER_READING * limits.readings
    is_uncased = span.text.islower() and not span.source[max(span.start - 200, 0) : span.start].lstrip()[:1].isupper()
    has_too = words[-1] in ("too", "either", "well") or "also" in words
    unusual = [
        Contents(one.tree)
        for one in sentence.costly
        if not _splits_only_if(one.tree, sentence.tokens) and not _mixes_kinds(one.tree)
    ]
    reruns = Reruns(discourse) if sentence.contests else None

    def run(chooser: Chooser) -> Sense | None:
        nonlocal tries
        tries -= 1
        if tries < 0:
            raise TooComplex("readings")
        costly = chooser.pick([None, *unusual])
        parse = costly or choose_parse(sentence.plain, sentence.contests, chooser).uses.contents
        if reruns:
            return reruns.sense(parse, chooser, partial(interpret, parse, chooser, costly is not None))
        return interpret(parse, chooser, costly is not None)

    def interpret(parse: Contents, chooser: Chooser, is_costly: bool) -> Sense | None:
        attempt = Attempt(discourse, chooser, sentence.usage, sentence.is_conclusion)
        attempt.is_question, attempt.has_too = sentence.is_question, has_too
        attempt.is_uncased = is_uncased
        try:
            return attempt.sense(
                _meaning(parse, Context(attempt, downward=sentence.is_question and type(parse.tree) is Clause))
            )
        except Dead:
            return None
        except Unreadable:
            if is_costly or ("you" in attempt.letters and Pronoun("you") in sentence.usage.particular):
                return None
            raise

    try:
        check_framing(list(map(str.lower, words)))
        for parse in sentence.plain:
            if type(parse.tree) is Clause and type(parse.tree.subject) is Pronoun:
                check_taking_back(parse.tree, sentence.usage.ruled)
            if sentence.is_conclusion:
                check_claimed(parse.tree, sentence.usage.subjects)
            elif (parse.uses.verdicts or may_point(parse.uses.contents)) and not exemption_in(parse.tree):
                check_pointing(parse.tree, sentence.usage.discussed)
        senses = explore(run, discourse.questions, discourse.length)
    except Unreadable as error:
        refusal = refuse_words(span, locate(span, sentence.tokens, error.words), error.advice)
        raise (Qualification(*refusal.args) if isinstance(error, Qualifies) else refusal) from None
    except TooComplex as error:
        raise limits.exceeded(error.args[0], span) from None
    except RecursionError:
        raise limits.exceeded("sentence_words", span) from None
    if senses is None:
        raise refuse_words(span, span, "Say it in shorter sentences.")
    if isinstance(senses, Fork):
        senses = mapped(senses, lambda sense: sense)
        if len(each := outcomes(senses)) > limits.readings < len({renamed(sense.formula) for sense in each}):
            raise limits.exceeded("readings", span)
    return senses, discourse.ending_in(senses)


def _splits_only_if(tree: ClauseTree, tokens: list[Token]) -> bool:
    """Nobody who writes "valid for a day only if stamped" means "for a day only" with no comma after it."""
    has_them = any((one.text, after.text) in (("only", "if"), ("only", "when")) for one, after in pairwise(tokens))
    return has_them and not any(
        type(node) is Conditional and node.kind in ("only if", "iff") for node in subtrees(tree)
    )


def _mixes_kinds(tree: ClauseTree) -> bool:
    """In "applicants with a job and an income qualify", the income is no second subject."""
    match tree:
        case Clause(Junction(_, (Quantified(_, Nominal(head) as first), Quantified("a", Nominal(other))))):
            return bool(first.complements or first.relatives) and is_for_people(head) and not may_be_person(other)
    return False


def pass_over(discourse: Discourse) -> Discourse:
    """After a sentence that was not read, a pronoun or "did it" may stand for something in that one."""
    discourse.known.has_deed = True
    return discourse.ending_in(Sense(TOP, (Referent(None, "none", ["person", "thing"], "any", ""),)))


def _meaning(parse: Contents, context: Context) -> Formula:
    attempt = context.attempt
    if may_have_exemption(parse):
        from tollens.readers.english.meaning.exemptions import beside_exemption

        stated = beside_exemption(parse.tree, context)
        if stated is None:
            return TOP
        parse = parse if stated is parse.tree else Contents(stated)
    if may_be_restated(parse, attempt.usage.setting):
        from tollens.readers.english.rules.restating import restated

        meant, conventions = restated(parse.tree, attempt.usage.setting, attempt.is_conclusion)
        for convention in conventions:
            attempt.assume(convention)
        parse = parse if meant == parse.tree else Contents(meant)
    _take_stock(parse, attempt)
    tree = parse.tree
    letters = _implicit_variables(parse, attempt)
    if "you" not in letters or Pronoun("you") not in attempt.usage.particular:
        return _about(letters, tree, context)
    # What holds of anyone holds of the one who is spoken to, and later sentences speak of that one.
    dependent, before = set(attempt.known.dependent), len(attempt.predications)
    try:
        general = attempt.aside(lambda: _about(letters, tree, context))
    finally:
        attempt.known.dependent = dependent
    del attempt.predications[before:]
    return both(_about([one for one in letters if one != "you"], tree, context), general)


def _take_stock(parse: Contents, attempt: Attempt) -> None:
    """Note what one part of a sentence needs to know of the others."""
    nodes, kinds, strings = parse.nodes, parse.kinds, parse.strings
    if ("only" in strings or "only if" in strings) and any(map(_is_only, nodes)):
        from tollens.readers.english.meaning.otherwise import Necessary

        attempt.noted.append(Necessary())
    if Marked in kinds:
        attempt.has_past = any(type(node) is Marked and node.marker == "past" for node in nodes)
    if Pronoun in kinds:
        attempt.pronouns = frozenset([node.word for node in nodes if type(node) is Pronoun])
    for node in nodes if Quantified in kinds else ():
        if type(node) is Quantified and (node.determiner or getattr(node.nominal, "number", "") != "sg"):
            attempt.quantified_nouns += [one.head for one in subtrees(node.nominal) if type(one) is Nominal]
    subjects = [type(node.subject) for node in nodes if type(node) is Clause]
    attempt.has_noun_as_subject = There in kinds or not {Gap, Pronoun}.issuperset(subjects)


def _is_only(node: object) -> bool:
    return getattr(node, "determiner", "") == "only" or (type(node) is Conditional and node.kind == "only if")


def _about(letters: list[str], tree: ClauseTree, context: Context) -> Formula:
    """With a variable for each of these words."""
    attempt = context.attempt
    attempt.letters = {word: attempt.variable() for word in letters} if letters else {}
    variables = list(attempt.letters.values())
    for word, variable in attempt.letters.items():
        if word == "you":
            from tollens.readers.english.meaning.otherwise import AboutAnyone

            attempt.noted.append(AboutAnyone(variable))
        else:
            attempt.referents.append(Referent(variable, "every", [word], "sg", "subject"))
    formula = truth(tree, context.embedded() if variables else context)
    if attempt.usage.exemptions:
        from tollens.readers.english.meaning.exemptions import with_exemptions

        formula = with_exemptions(formula, context)
    escaped = []
    for referent in attempt.referents:
        if isinstance(referent.term, Variable):
            escaped += [referent.term] * (referent.escaped and not referent.is_closed)
            referent.is_closed |= bool(variables) or attempt.is_conclusion
    if escaped:
        formula = for_some(escaped, unbind(formula, escaped))
    apart = []
    if "you" in attempt.letters and "all-persons" not in attempt.switches:
        from tollens.readers.english.meaning.rule_parts import conjuncts

        parts = conjuncts(formula)
        apart = [one for one in parts if not free_variables(one)] if len(parts) > 1 else []  # these need nobody to hold
        formula = both(*(one for one in parts if one not in apart)) if apart else formula
        formula = implies(attempt.symbols.atom(PERSON, attempt.letters["you"]), formula)
    return both(*attempt.projected, *apart, for_all(variables, formula))


def _implicit_variables(parse: Contents, attempt: Attempt) -> list[str]:
    """ "If x is even, ..." is about any x, and "if you smoke, ..." may be about anyone."""
    tree, nodes, pronouns, usage = parse.tree, parse.nodes, attempt.pronouns, attempt.usage
    found = []
    if isinstance(tree, Conditional) and Name in parse.kinds:
        bound = {node.variable for node in nodes if type(node) is Binding}
        names = sorted({node.words[0] for node in nodes if type(node) is Name and len(node.words) == 1} - bound)
        letters = [name for name in names if len(name) == 1 and LETTER.fullmatch(name)]
        free = [name for name in letters if Name((name,)) not in usage.particular]
        if free and (set(free) <= set("xyzXYZ") or attempt.either("letters are variables")):
            found = free
    is_recalled = Recalled in parse.kinds and _was_about_anyone(attempt)
    if is_recalled or attempt.is_conclusion or pronouns.isdisjoint(("you", "your")):
        return found
    is_advice = is_conditional(tree) or any(
        type(node) is Clause and has_modal(markers(node.predicate)) for node in nodes
    )
    is_advice |= usage.setting.you_is_anyone and any(map(_is_laid_down, main_clauses(tree)))
    quoted = [one for node in nodes if type(node) is Embedded for one in subtrees(node) if one == Pronoun("you")]
    is_advice &= is_conditional(tree) or not quoted or len(quoted) < nodes.count(Pronoun("you"))  # "we hope to see you"
    if is_advice:
        is_addressed = Pronoun("you") in usage.particular or not pronouns.isdisjoint(ASKER)  # "if you go, I will cry"
        found += ["you"] * (not is_addressed or attempt.either("you is anyone"))
    return found


def _is_laid_down(clause: Clause) -> bool:
    return has_duty(clause) or "will" in markers(clause.predicate)


def _was_about_anyone(attempt: Attempt) -> bool:
    """Whether the sentence before is a rule about "you", whose variable "otherwise" takes up."""
    from tollens.readers.english.meaning.otherwise import AboutAnyone

    return next(attempt.look_back(lambda sense: any(type(one) is AboutAnyone for one in sense.noted)), (0, False))[1]
