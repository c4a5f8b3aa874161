"""Orders. "Wipe your feet" is "you must wipe your feet", and says nothing of what happens.

These rules start from a category of their own, which is tried only where a sentence has no plain parse as a statement.
"""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import attach, lacks_object
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.complements import embedded
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.orders import is_duty
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    ConditionKind,
    Junction,
    Marked,
    Not,
    PredicateTree,
    Pronoun,
    Recalled,
    Relation,
    cores,
    head_word,
    markers,
)

_YOU: Final = Pronoun("you")

words("politely", "please|kindly ,? / please? also|then|now|first|next|finally ,? please? / <aside_word> , please?")
words("politely", "please? be|make sure to / please? remember to / please? do not forget to / please do")


@rule("bidden", "<politely>? <verb_phrase:base>")
def _bidden(_: bool | None, action: PredicateTree) -> PredicateTree | None:
    """ "Please wipe your feet"."""
    has_you = any(Complement("", _YOU) in getattr(said, "complements", ()) for said in cores(action))
    is_greeting = has_you or head_word(action) == "welcome"
    return None if lacks_object(action) or is_greeting or "perfect" in markers(action) else Marked("must", action)


@rule("bidden", "<politely>? do not <verb_phrase:base>")
def _forbidden(_: bool | None, action: PredicateTree) -> PredicateTree | None:
    """ "Do not enter the lab"."""
    is_one = not isinstance(action, Junction) or (action.marker != "but" and (not action.comma or action.op == "or"))
    return Marked("must not", action) if is_one and not lacks_object(action) else None


add("biddings", "<bidden>")
# No running in the hall.
add("biddings", "no <action:ing>", lambda action: Marked("must not", action))
# Drive as if you owned the car.
add("biddings", "<bidden> as if|though <=simple_clause>", lambda action, so: attach(action, embedded("as if", so)))


@rule("biddings", "<bidden> ,? and|but <biddings> / <bidden> , then <biddings> / <bidden> and then <biddings>")
def _each_bidden(first: Marked[PredicateTree], rest: PredicateTree) -> Built[PredicateTree] | None:
    """ "Wear gloves and do not run". In "do not eat and drink", the "not" may cover both."""
    signs = [markers(one)[0] for one in (first, rest)]
    return Built(Junction("and", (first, rest), "both"), UNUSUAL * (signs[1] == "must"))


def _duty(action: PredicateTree | None, has_occasion: bool, comes_first: bool = False) -> Clause | None:
    if action is None:
        return None
    parts = action.items if isinstance(action, Junction) else (action,)
    plain = (Not(one.body) if isinstance(one, Marked) and one.marker == "must not" else one for one in parts)
    is_rule = all(is_duty(one, has_occasion, at > 0 or not comes_first) for at, one in enumerate(plain))
    return Clause(_YOU, action) if is_rule else None


add("order", "<biddings> / <biddings> ,? please", lambda action: _duty(action, has_occasion=False, comes_first=True))


def _on_condition(
    kind: ConditionKind, condition: ClauseTree, action: PredicateTree, fronted: bool
) -> ClauseTree | None:
    """ "Enter only if you have a pass" forbids the rest, and orders nobody in."""
    main = _duty(action, has_occasion=True, comes_first=not fronted)
    if main is not None and kind == "only if":
        is_bidden = isinstance(action, Marked) and action.marker == "must"
        return Conditional("unless", Clause(_YOU, action._replace(marker="must not")), condition) if is_bidden else None
    return None if main is None or kind == "iff" else Conditional(kind, main, condition, fronted)


# If the seal is broken, contact your supplier.
add("order", "<subordinator> <clause> <then> <biddings>", lambda kind, it, _, act: _on_condition(kind, it, act, True))
add("order", "<subordinator> <chain> <biddings>", lambda kind, it, act: _on_condition(kind, it, act, True), UNUSUAL)
add("order", "otherwise ,? <biddings>", lambda action: _on_condition("if", Recalled(True), action, True))
# Should the seal break, contact us.
add(
    "order",
    "should <subject> <verb_phrase:base> <then> <biddings>",
    lambda subject, said, _, action: _on_condition("if", Clause(subject, said), action, True),
)


@rule("order", "<=biddings> ,? <subordinator> <chain>")
def _before_condition(bidden: Phrase[PredicateTree], kind: ConditionKind, condition: ClauseTree) -> ClauseTree | None:
    """ "Contact your supplier if the seal is broken". In "only call us if", the "only" goes with the condition."""
    said, action = bidden
    if kind == "if" and said[-2:-1] == ("to",) and said[-1] in Mark.ASKING:
        return None  # in "call us to check if it is open", "if" is "whether"
    return None if "only" in markers(action) else _on_condition(kind, condition, action, fronted=False)


@rule("order", "<chain> , so <biddings>")
def _with_reason(reason: ClauseTree, action: PredicateTree) -> ClauseTree | None:
    """ "Space is limited, so book early"."""
    duty = _duty(action, has_occasion=True)
    return None if duty is None else Junction("and", (reason, duty), "both")


add("occasion", "<prepositional>")
add("occasion", "to <=verb_phrase:base> / in order to <=verb_phrase:base>", lambda aim: embedded("to", aim))
add("occasion", "{before|after|while} <=simple_clause> / {before|after|while|when|if} <=participial>", embedded)
add("occasion", "<=if_need_be>", lambda hedge: Complement("adverb", " ".join(hedge.words).lower()))


@rule("order", "<occasion> , <biddings>")
def _on_occasion(occasion: Complement, action: PredicateTree) -> Clause | None:
    """ "In an emergency, use the stairs", "to cancel, call us". Calling need not be the only way to cancel."""
    return _duty(attach(action, occasion), has_occasion=True)


@rule("order", "{see|thank} you <adjuncts>?")
def _from_us(verb: str, rest: tuple[Complement, ...] | None) -> Clause:
    """ "See you at the start" and "thank you for coming" leave out "we", and order nothing."""
    said = Relation("verb", verb, (Complement("", _YOU), *(rest or ())))
    return Clause(Pronoun("we"), Marked("will", said) if verb == "see" else said)


# Welcome to the library.
add("order", "welcome <adjuncts>", lambda rest: _from_us("welcome", rest))

# Please note that the pool is closed.
words("vouching", "please? note|remember ,? that / please? be aware|advised that / please? keep|bear in mind that")
words("vouching", "please note|remember ,|:?")
