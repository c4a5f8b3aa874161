"""A claim as a plain sentence: without "therefore" inside it, and without the "would" or "must" of an inference."""

from __future__ import annotations

import re
from typing import Final

from tollens.readers.english.lexicon.function_words import PREPOSITIONS
from tollens.readers.english.lexicon.words import analyses, forms_of
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.topic import Topic

_LINKING: Final = r"(?:therefore|thus|hence|consequently|accordingly|in turn|in fact|indeed|actually|likewise)"
_STRESSING: Final = r"(?:definitely|certainly|clearly|necessarily|surely|logically|automatically|really|obviously)"
_ADVERBS: Final = rf"""
    , (?:{_LINKING}|then|however),(?= )| {_LINKING}\b
    |(?<=\band) (?:so|then)\b(?! (?:does|do|is|are|can|has) (?:the |(?-i:[A-Z])|s?he\b|it\b))
"""
_INNER_THEN: Final = r"\b(is|are|must|would|does|do|has|have|he|she|it|they) then\b"
_REPEATING: Final = {
    "also": r" also\b",
    "still": r" still\b",
    **{word: rf",? {word}$" for word in ("again", "as well", "too", "after all")},
}
_DUTY: Final = ("must", "shall", "should", "required", "obliged", "need", "needs", "ought", "has to", "have to")
_LEAVE: Final = ("can", "cannot", "may", "could", "allowed", "permitted", "able")
_AFTER_MODAL: Final = r"(?P<not> not|n?'t|not)?(?: (?:have|need) to)? (?P<verb>[a-z-]+)(?P<next> [a-z-]+)?"
_BEFORE_PARTICIPLE: Final = frozenset(
    {"is", "are", "was", "were", "has", "have", "had", "the", "a", "an", "not", "been"}
)


class Rewording:
    """A word that the premises use too is left as it is."""

    def __init__(self, topic: Topic) -> None:
        self._topic = topic
        self._is_in_past = any(word in ("did", "was") or forms_of(word, "verb") == {"past"} for word in topic.words)
        self.has_duties = any(map(topic.says, _DUTY))
        modals = {
            "would": ("would",),
            "must|(?:has|have) to": _DUTY,
            "(?:can|could)(?=not|n?'t| not)": _LEAVE,
        }
        idle = [modal for modal, rivals in modals.items() if not any(map(topic.says, rivals))]
        self._modal = pattern(rf"\b(?:{'|'.join(idle) or '(?!)'}){_AFTER_MODAL}")

    def plain(self, claim: str) -> str:
        text = pattern(_INNER_THEN).sub(r"\1", pattern(_ADVERBS).sub("", " ".join(claim.split())))
        text = pattern(rf"^((?:(?!\bnot?\b|n't).)*?) {_STRESSING}\b").sub(r"\1", text)  # a denial may be of that word
        text = pattern(r"\b(s?he|it|they)'d\b").sub(r"\1 would", text)
        text = pattern(r"\b(s?he|it)'s\b(?= (?:an?|not|the|in|on|at)\b| \w+$)").sub(r"\1 is", text)
        for word, place in _REPEATING.items():
            text = text if self._topic.says(word) else pattern(place).sub("", text)
        text = text if pattern(r"\bor\b").search(text) else pattern(r",? either$").sub("", text)
        if self.is_counterfactual(claim) and (found := pattern(r"\bif ([^,]+)").search(text)):
            text = text[: found.start(1)] + self.supposed(found[1]) + text[found.end(1) :]
        return self._modal.sub(self._without_modal, text)

    def is_counterfactual(self, claim: str) -> bool:
        return "would" not in self._topic.words and bool(pattern(r"\bwould|\b(?:s?he|it|they)'d\b").search(claim))

    def supposed(self, condition: str) -> str:
        """ "Ann were a spy" and "Ann owned a cat" are about the present, unless the premises have that past tense."""
        if (past := pattern(r"\bhad( not|n't)? ([a-z]+)\b").sub(self._without_perfect, condition)) != condition:
            return past
        words = condition.split()
        said, subject = words[:1], ""
        for at, word in enumerate(words[1:], 1):
            bare = pattern(r"n't$").sub("", word)
            verb = self._in_past(bare) if words[at - 1].lower() not in _BEFORE_PARTICIPLE else None
            if verb is None or (subject and words[at - 1] not in ("and", "or")):
                said.append(word)
                continue
            subject = subject or " ".join(words[:at])
            finite = self._finite(subject, verb, "".join(words[at + 1 : at + 2]))
            said.append(finite.removesuffix(" do") + " not" * (bare != word))
        return " ".join(said)

    def with_verb(self, subject: str, rest: str) -> str:
        """From "Ann" and "be a spy", or "own a cat"."""
        verb, *others = rest.split()
        return " ".join([subject, self._finite(subject, verb, "".join(others[:1])), *others])

    def _without_perfect(self, found: re.Match[str]) -> str:
        """ "Had rung" supposes that it rang."""
        participle, denial = found[2], " not" * bool(found[1])
        lemmas = _lemmas_as(participle, "participle")
        if any(self._topic.says(f"{verb} {participle}") for verb in ("has", "have", "had")):
            return found[0]
        return f"was{denial}" if participle == "been" else f"did{denial} {lemmas[0]}" if lemmas else found[0]

    def _in_past(self, word: str) -> str | None:
        """The lemma of a past tense that only marks a supposition."""
        if word == "were" or (word == "was" and "was" not in self._topic.words):
            return "be"
        pasts = _lemmas_as(word, "past")
        if word == "did":
            return None if self._is_in_past else "do"
        lemma = "have" if word == "had" else next(iter(pasts), None)
        return None if word in self._topic.words or word in ("was", lemma) else lemma

    def _without_modal(self, found: re.Match[str]) -> str:
        subject = re.split(r",|\b(?:then|if|and(?= (?:s?he|it|they)\b))\b", found.string[: found.start()])[-1]
        verb, following, denial = found["verb"], (found["next"] or "").strip(), " not" * bool(found["not"])
        is_perfect = verb == "have" and (following == "been" or "participle" in forms_of(following, "verb"))
        if is_perfect and not (self._topic.says(f"has {following}") or self._topic.says(f"have {following}")):
            if following == "been":
                return f"{'were' if _is_plural(subject) else 'was'}{denial}"
            return f"did{denial} " + _lemmas_as(following, "participle")[0]
        finite = self._finite(subject, "do" if verb == "have" and not is_perfect else verb, following).split()[0]
        return " ".join(filter(None, [finite + denial, "" if verb == "be" or is_perfect else verb, following]))

    def _finite(self, subject: str, verb: str, following: str) -> str:
        """With "does", so that no verb needs inflecting."""
        is_plural = _is_plural(subject)
        if verb == "be" and any(self._topic.says(f"{past} {following}") for past in ("was", "were")):
            return "were" if is_plural else "was"
        if verb in ("be", "have"):
            return {"be": ("is", "are"), "have": ("has", "have")}[verb][is_plural]
        return f"{'do' if is_plural else 'does'} {verb}"


def _lemmas_as(word: str, form: str) -> list[str]:
    return [one.lexeme.lemma for one in analyses(word) if one.form == form]


def _is_plural(subject: str) -> bool:
    words = subject.split()
    ends = [at for at, word in enumerate(words) if at and (word in PREPOSITIONS or word in ("who", "that", "which"))]
    head = words[: ends[0]] if ends else words
    if not head or head[-1].lower() in ("they", "you", "we", "i") or "and" in head[1:-1]:
        return bool(head)
    is_name = head[-1][0].isupper() and head[0].lower() != "the"
    return not is_name and forms_of(head[-1].lower(), "noun") == {"plural"}
