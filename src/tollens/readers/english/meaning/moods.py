"""Modals that add nothing to what is claimed: "must" for "it follows that", and the "would" of a supposition."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.modality import AIMED_AT, WITH_PRONOUN, as_modal, is_bare
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Conditional,
    Counting,
    Junction,
    Marked,
    Not,
    Only,
    PredicateTree,
    Quantified,
    Relation,
    Tree,
    core,
    head_word,
    markers,
    subtrees,
)

Said = TypeVar("Said", bound=Tree)

_INFERRING: Final = ("must", "must not", "can", "could")
_NO_RIVAL: Final = frozenset({"would", WITH_PRONOUN})


def spelled_as_modal(predicate: Relation, context: Context) -> PredicateTree | None:
    """ "Has to go" as "must go", where the text words that modal in several ways or concludes with it."""
    modal = as_modal(predicate)
    if modal is None:
        return None
    word, usage = head_word(modal), context.attempt.usage
    told, asked = usage.modals.get(word, frozenset()), usage.asked_modals.get(word, frozenset())
    return modal if len(told | asked) > 1 or (not told and predicate.word == "have") else None


def without_inference(predicate: Marked[Said], context: Context) -> Said | Not[Said] | None:
    """What is left of "must be in" or "cannot have left" where the modal only says that it follows."""
    marker = predicate.marker
    body: Any = predicate.body  # a predicate, or a "there" clause
    if marker not in _INFERRING or (marker in ("can", "could") and not context.negated):
        return None
    if not (_concludes(predicate, context) if context.attempt.is_conclusion else _guesses_the_past(predicate, context)):
        return None
    if isinstance(body, Marked) and body.marker == "perfect" and head_word(body) not in context.attempt.usage.perfect:
        body = body._replace(marker="past")
    plain: Said = body
    return Not(plain) if marker == "must not" else plain


def _concludes(predicate: Marked[Any], context: Context) -> bool:
    attempt, word = context.attempt, head_word(predicate)
    rivals = attempt.usage.modals.get(word, frozenset()) - _NO_RIVAL
    if context.stance == "condition" or rivals - ({AIMED_AT} if predicate.marker.startswith("must") else set()):
        return False
    said, signs = core(predicate), markers(predicate)
    is_deed = isinstance(said, Relation) and said.kind == "verb" and word not in Mark.STATE
    is_clear = not is_deed or "perfect" in signs or "progressive" in signs
    return (is_clear and not attempt.is_question) or not attempt.either("a modal of its own", predicate)


def _guesses_the_past(predicate: Marked[Any], context: Context) -> bool:
    """ "Whoever took it must have had a key" states no duty, as "applicants must have had training" does."""
    is_perfect = markers(predicate)[:2] == ["must", "perfect"]
    return is_perfect and context.attempt.has_past and context.stance != "condition" and not context.negated


def indicative(clause: Conditional, context: Context) -> Conditional:
    """ "If it were lit, it would be warm" as "if it is lit, it is warm". That proves no conclusion with "would"."""
    if isinstance(clause.main, Clause) and is_bare(clause.main.predicate):
        return clause
    main = _retensed(clause.main, _without_would)
    if main == clause.main:
        return clause
    parts = clause.condition, getattr(clause.condition, "predicate", None)
    if context.attempt.is_conclusion and any(isinstance(one, Junction) and one.op == "and" for one in parts):
        raise Unreadable("would", "What would be so on one supposition need not be so on a wider one.")
    if isinstance(getattr(clause.condition, "subject", None), Only):
        raise Unreadable("if only", 'This is a wish. State what happened, or leave out "only".')
    if not _may_drop_would(clause.main, context):
        return clause
    return clause._replace(main=main, condition=_retensed(clause.condition, _one_step_later))


def as_rule(clause: Clause, context: Context) -> Clause:
    """ "Anyone who came would have been seen" as "anyone who came was seen"."""
    subject = clause.subject
    is_general = isinstance(subject, Quantified) and subject.determiner in ("any", "each", "every", "no")
    if not is_general or "would" not in markers(clause.predicate) or not _may_drop_would(clause, context):
        return clause
    rule: Clause = _retensed(clause, _without_would)
    return rule


def _may_drop_would(said: ClauseTree, context: Context) -> bool:
    attempt = context.attempt
    words = (head_word(node.predicate) for node in subtrees(said) if type(node) is Clause)
    is_asked = any("would" in attempt.usage.asked_modals.get(word, ()) for word in words)
    return not attempt.is_conclusion and not is_asked and context.stance != "condition" and not context.downward


def _retensed(tree: Any, change: Callable[[Marked[Any]], Any]) -> Any:
    """A clause or a predicate with the outermost auxiliary of each of its main verbs changed."""
    if isinstance(tree, Marked) and (changed := change(tree)) is not None:
        return changed
    if isinstance(tree, Marked | Not | Closed):
        return tree._replace(body=_retensed(tree.body, change))
    if isinstance(tree, Junction | Counting):
        return tree._replace(items=tuple(_retensed(item, change) for item in tree.items))
    return tree._replace(predicate=_retensed(tree.predicate, change)) if isinstance(tree, Clause) else tree


def _without_would(said: Marked[Any]) -> Any:
    if said.marker != "would":
        return None
    return _retensed(said.body, lambda inner: inner._replace(marker="past") if inner.marker == "perfect" else None)


def _one_step_later(said: Marked[Any]) -> Any:
    """ "Had gone" supposes that it went, and "went" that it goes."""
    match said:
        case Marked("past", Marked("perfect", body)):
            return Marked("past", body)
        case Marked("past", body):
            return body
        case Marked("could"):
            return said._replace(marker="can")
    return None


def as_aim(aim: PredicateTree, context: Context) -> PredicateTree:
    """ "To vote, you must register" is about who can vote, or about who does, as the other sentences are."""
    usage, word = context.attempt.usage, head_word(aim)
    modals = usage.modals.get(word, frozenset()) | usage.asked_modals.get(word, frozenset())
    modals -= {AIMED_AT}
    modal = next((modal for modal in ("can", "may") if modal in modals), "can" if modals else "")
    return Marked(modal, aim) if modal else aim


def as_outright(clause: Clause, context: Context) -> Clause:
    """Without an inferring "must", which would make "a receipt must have been sent" a rule for all receipts."""
    predicate = clause.predicate
    plain = without_inference(predicate, context._replace(negated=False)) if isinstance(predicate, Marked) else None
    if isinstance(predicate, Not) and isinstance(predicate.body, Marked):
        denied = without_inference(predicate.body, context._replace(negated=True))
        plain = denied and Not(denied)
    return clause._replace(predicate=plain) if plain else clause
