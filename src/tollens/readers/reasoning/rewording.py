"""A claim as a plain sentence: without "therefore" inside it, and without the "would" or "must" of an inference."""

import re
from typing import Final

from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS
from tollens.readers.english.lexicon.words import analyses, forms_of
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.topic import Topic

_LINKING: Final = (
    r"(?:therefore|thus|hence|consequently|accordingly|in turn|in fact|indeed|actually|likewise|similarly)"
)
_STRESSING: Final = r"(?:definitely|certainly|clearly|necessarily|surely|logically|automatically|really|obviously)"
_ADVERBS: Final = rf"""
    , {_LINKING},(?= )| {_LINKING}\b|(?<!not)(?<!n't) {_STRESSING}\b|, then,(?= )|(?<=\band) (?:so|then)\b(?! (?:does|do|is|are|can|has)\b)
"""
_AUXILIARY_THEN: Final = r"\b(is|are|must|would|does|do|has|have|he|she|it|they) then\b"
_REPEATING: Final = ("also", "still", "again", "as well", "too", "after all")
_DUTY: Final = frozenset({"must", "shall", "should", "required", "obliged", "need", "needs", "ought"})
_LEAVE: Final = frozenset({"can", "cannot", "may", "could", "allowed", "permitted", "able"})
_MODAL: Final = r"\b(?P<modal>{})(?P<not> not|n't|(?<=can)not|(?<=can)'t)?(?: (?:have|need) to)?(?: (?P<verb>[a-z-]+))?(?: (?P<next>[a-z-]+))?"


class Rewording:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic
        has_duty = bool(topic.words & _DUTY) or topic.says("has to") or topic.says("have to")
        modals = ["would" * ("would" not in topic.words), "must|(?:has|have) to" * (not has_duty)]
        modals.append("(?:can|could)(?=not|n?'t| not)" * topic.words.isdisjoint(_LEAVE))
        self._modal = pattern(_MODAL.format("|".join(filter(None, modals)) or "(?!)"))

    def plain(self, claim: str) -> str:
        text = pattern(_ADVERBS).sub("", " ".join(claim.split()))
        text = re.sub(r"(?i)\b(s?he|it|they)['’]d\b", r"\1 would", pattern(_AUXILIARY_THEN).sub(r"\1", text))
        for word in _REPEATING:
            if not self._topic.says(word):
                text = pattern(rf",? {word}\b" if word in ("also", "still") else rf",? {word}$").sub("", text)
        text = text if pattern(r"\bor\b").search(text) else pattern(r",? either$").sub("", text)
        if self.is_counterfactual(claim) and (found := pattern(r"(?:^|\b)if ([^,]+)").search(text)):
            text = text[: found.start(1)] + self.supposed(found[1]) + text[found.end(1) :]
        return self._modal.sub(self._without_modal, text)

    def is_counterfactual(self, claim: str) -> bool:
        return "would" not in self._topic.words and bool(pattern(r"\bwould|\b(?:s?he|it|they)'d\b").search(claim))

    def supposed(self, condition: str) -> str:
        """ "Ann were a spy" and "Ann owned a cat" are about the present, unless the premises have that past tense."""
        words = condition.split()
        for at, word in enumerate(words[1:], 1):
            bare = re.sub(r"n['’]t$", "", word)
            pasts = [one.lexeme.lemma for one in analyses(bare) if one.form == "past"]
            if bare in ("is", "are", "has", "have", "does", "do") or ("third" in forms_of(bare, "verb") and not pasts):
                if self._topic.says(f"{words[at - 1]} {word}") and bare in NEVER_CONTENT:
                    break
                continue
            if bare not in ("was", "were", "did", "had") and (not pasts or words[at - 1].lower() in _BEFORE_PARTICIPLE):
                continue
            subject, verb = " ".join(words[:at]), "be" if bare in ("was", "were") else pasts[0]
            if bare != "were" and bare in self._topic.words:
                break
            finite = self._finite(subject, verb, words[at + 1 : at + 2], is_auxiliary=bare == "did")
            return " ".join([subject, finite + " not" * (bare != word), *words[at + 1 :]])
        return condition

    def with_verb(self, subject: str, rest: str) -> str:
        """From "Ann" and "be a spy", or "own a cat"."""
        verb, *others = rest.split()
        return " ".join([subject, self._finite(subject, verb, others[:1]), *others])

    def _without_modal(self, found: re.Match[str]) -> str:
        subject = re.split(r",|\b(?:then|if|and(?= (?:s?he|it|they)\b))\b", found.string[: found.start()])[-1]
        verb, following, denial = found["verb"], found["next"], " not" * bool(found["not"])
        if verb is None:
            return found[0]
        if verb == "have" and following and "participle" in forms_of(following, "verb"):
            if following == "been" and not self._topic.says("been"):
                return f"{'were' if _is_plural(subject) else 'was'}{denial}"
            if not (self._topic.says(f"has {following}") or self._topic.says(f"have {following}")):
                lemma = next(one.lexeme.lemma for one in analyses(following) if one.form == "participle")
                return f"did{denial} {lemma}"
            finite, rest = "have" if _is_plural(subject) else "has", ""
        elif verb == "be":
            finite, rest = self._finite(subject, verb, [following] if following else []), ""
        else:
            finite, rest = self._finite(subject, "do", [verb], is_auxiliary=True), f" {verb}"
        return f"{finite}{denial}{rest}" + (f" {following}" if following else "")

    def _finite(self, subject: str, verb: str, following: list[str], is_auxiliary: bool = False) -> str:
        is_plural = _is_plural(subject)
        if verb == "be":
            is_past = any(self._topic.says(f"{past} {word}") for past in ("was", "were") for word in following)
            return ("were" if is_plural else "was") if is_past else "are" if is_plural else "is"
        if verb == "have":
            return "have" if is_plural else "has"
        return ("do" if is_plural else "does") + ("" if is_auxiliary else f" {verb}")


_BEFORE_PARTICIPLE: Final = frozenset({"is", "are", "has", "have", "the", "a", "an", "not", "be", "been"})


def _is_plural(subject: str) -> bool:
    words = subject.split()
    ends = [at for at, word in enumerate(words) if at and (word in PREPOSITIONS or word in ("who", "that", "which"))]
    head = words[: ends[0]] if ends else words
    if not head or head[-1].lower() in ("they", "you", "we", "i") or "and" in head[1:-1]:
        return bool(head)
    is_name = head[-1][0].isupper() and head[0].lower() != "the"
    return not is_name and forms_of(head[-1].lower(), "noun") == {"plural"}
