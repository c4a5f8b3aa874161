"""The file behind `--base`. It is read once, so every worker process answers from the same text."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Any, Final

from tollens.api.knowledge.base import KnowledgeBase, from_source
from tollens.fronts.cases import Arguments, declined, overdue, to_json
from tollens.fronts.replies import deciding_lines, full_reply_to, reply_to, unread_line
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Reason

_DIGEST_LENGTH: Final = 12
_PAGE_CHARACTERS: Final = 2_200

_loaded = lru_cache(4)(from_source)
"""A row of a batch may have switches of its own, and each set of switches needs its own base."""


class Overview(NamedTuple):
    """What a front needs to know of its base before the first question."""

    unread: list[dict[str, Any]]
    clash: list[dict[str, Any]]
    """Statements that contradict each other, whatever the scenario."""


class Policy(NamedTuple):
    """Small enough to send with every call. Each process builds the base from it once."""

    name: str
    text: str
    digest: str
    """Names this version of the text."""
    options: Arguments

    @classmethod
    def of(cls, name: str, text: str, options: Arguments) -> "Policy":
        return cls(name, text, hashlib.sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH], options)

    @property
    def skips_unread(self) -> bool:
        return "skip-unread" in self.options.get("assume", ())

    def base(self, assume: Iterable[str] = ()) -> KnowledgeBase:
        """With the switches in `assume` on top of its own. Raises Refusal."""
        options = {**self.options, "assume": frozenset([*self.options.get("assume", ()), *assume])}
        return _loaded(self.text, **options)

    def prepare(self) -> None:
        """Have this process read the base, so that no question pays for that."""
        self.base().ask("⊤")

    def overview(self) -> Overview:
        """Raises Refusal if the text is no base."""
        return _overview(self.base())

    def ask(
        self, question: str, given: Sequence[str] | str, evidence: bool, assume: Iterable[str] = ()
    ) -> dict[str, Any]:
        return {**reply_to(self.base(assume).ask(question, given), evidence), "base": self.digest}

    def ask_in_full(self, question: str, given: Sequence[str] | str, assume: Iterable[str]) -> dict[str, Any]:
        return {**full_reply_to(self.base(assume).ask(question, given)), "base": self.digest}

    def check_reasoning(
        self,
        reasoning: str,
        question: str | None,
        given: Sequence[str] | str,
        evidence: bool,
        assume: Iterable[str] = (),
    ) -> dict[str, Any]:
        from tollens.api.reasoning import check_against

        return {**check_against(self.base(assume), reasoning, question, given).to_dict(evidence), "base": self.digest}

    def symbols(self, search: str = "", start: int = 0) -> dict[str, Any]:
        """One page of the symbols whose name or phrase has any word of `search`."""
        symbols, unread_lines = _glossary(self.base())
        words = search.casefold().split() or [""]
        found = [one for one in symbols if any(w in f"{one['name']} {one.get('phrase')}".casefold() for w in words)]
        sizes = accumulate(len(to_json(one)) for one in found[start:])
        end = start + max(1, sum(1 for _ in takewhile(lambda size: size <= _PAGE_CHARACTERS, sizes)))
        return {
            "file": self.name,
            "base": self.digest,
            "symbols": found[start:end],
            **({"next": end} if end < len(found) else {}),
            **({"unread_lines": unread_lines} if unread_lines else {}),
        }

    def past_deadline(self, seconds: float, in_full: bool = False) -> dict[str, Any]:
        refusal = overdue(seconds, "Give fewer facts, or ask with `tollens ask`, which has no deadline.")
        return {**(full_reply_to if in_full else reply_to)(declined(refusal)), "base": self.digest}


@lru_cache(1)
def _overview(base: KnowledgeBase) -> Overview:
    result = base.ask("⊤")
    clash = deciding_lines(result) if result.reason is Reason.INCONSISTENT_PREMISES else []
    return Overview(list(map(unread_line, base.unread)), clash)


@lru_cache(1)
def _glossary(base: KnowledgeBase) -> tuple[list[dict[str, Any]], list[int]]:
    symbols = [{name: value for name, value in symbol.items() if value} for symbol in base.symbols]
    return symbols, sorted({one["line"] for one in base.unread})
