"""The words at either end of a clause that only link it to the others: "so", "by premise 2", "in that case"."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from tollens.logic.span import Span
from tollens.readers.layout.clauses import is_auxiliary, looks_like_clause
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.answers import answer_in
from tollens.readers.reasoning.moves import Cue
from tollens.readers.reasoning.phrases import ARROW, ASSUMED, SOME_CASE, SUPPOSING
from tollens.readers.reasoning.spans import after, before, opening, outside_brackets, trimmed, whole, within
from tollens.readers.reasoning.topic import Topic, has_any
from tollens.readers.reasoning.vocabulary import CITABLE, LAWS, REFERENCE, STANDING, TELLING

_SUPPOSITION: Final = r"(?:assumption|supposition|hypothesis|hypothetical|case|scenario|branch|situation|world)s?"
_CASES: Final = r"(?:case|scenario|branch|option|possibilit|alternative|path|route|way|situation|one)(?:y|ies|e?s)?"
_HEDGING: Final = rf"""
    (?:still )?(?:under|in|on|with|within|given|from|by|inside) (?:that|this|the|our|these|those|such an?|which)
      (?: same)?
      \s+{_SUPPOSITION}(?! (?:that|of|where))|if so
"""
_MERGING: Final = rf"""
    either way|(?:in|under|on|for) (?:either|both|all|each|every|any)(?: of the)?(?: two| three| possible)? {_CASES}
    |(?:whichever|no matter which|regardless of which)(?: {_CASES})?(?: (?:it is|holds|is true|applies|happens))?
    |(?:both|all|either|each|every)(?: two| three)? {_CASES}
      (?: (?:leads?|points?) to| gives?| yields?| shows?| impl(?:y|ies)| agrees?| ends? (?:with|in))
      (?: the same (?:result|conclusion|outcome|place|answer|thing))?(?: that)?
    |regardless(?! of)|in any event|one way or (?:the other|another)|(?:by|combining the) cases
"""
_RETURNING: Final = rf"""
    (?:(?:(?:going|coming|getting|now) )?back|returning) (?:to|in) (?:the )?(?:actual |real |given )?(?:facts|reality
      |premises|world)
    |(?:discharg|end|dropp?|clos|leav|abandon|remov|lift|releas|withdraw|exit)(?:e|ing)? (?:the|that|this
      |our) {_SUPPOSITION}
      (?: aside| behind)?
    |(?:sett?|putt?)(?:ing)? (?:(?:that|this|the)(?: {_SUPPOSITION})? aside|aside (?:that|this|the) {_SUPPOSITION})
    |(?:without|with no|outside(?: of)?)(?: the| that| this| any)? {_SUPPOSITION}|end of (?:the )?{_SUPPOSITION}
    |unconditionally|in reality|by conditional proof
"""
_ENDING: Final = r"""
    in (?:conclusion|summary|short|sum)|to (?:conclude|summari[sz]e|sum up)|overall|all in all|bottom line|tl;?dr
"""
_INFERRING: Final = rf"""
    so(?! (?:long|far|that|much|many)\b| (?:does|do|did|is|are|was|were|can|will|has|have|must)\b(?!.*\?$))|therefore
    |thus(?! far)|hence|consequently|accordingly|ergo|∴|as a (?:result|consequence)(?! of)|for (?:this|that) reason
    |because of (?:this|that)(?! \w+,)|(?:that|this|which)(?: is|'s) why|{ARROW}
"""
_CARRYING_ON: Final = r"""
    then|in turn|(?:which|that|this)(?: in turn| also| then| would)? (?:means?|impl(?:y|ies))(?: that)?|meaning
      (?: that)?
    |(?:this|that) (?:confirms|shows|proves|tells us)(?= (?:the \w+|s?he|it|they|(?-i:[A-Z]\w+)) (?!\w+$)\w)
    |in other words|that is(?=,)|i\.e\.|equivalently|put (?:differently|another way)|(?:which|that) is to say
"""
_FILLING: Final = r"""
    and|but(?! for)|yet|however|also|moreover|furthermore|additionally|in addition(?! to)|now(?! that)|next(?! to)
      |finally
    |(?:first|second|third|fourth|fifth|last)ly|likewise|similarly|meanwhile|on the other hand|still|again|nevertheless
    |nonetheless|clearly|obviously|of course|indeed|certainly|importantly|notably|crucially|in particular|by contrast
    |in contrast|strictly speaking|more generally|in general(?=,)|separately|hmm+|okay|ok|alright|unfortunately
      |at the same time|even so
      |that said|whereas|that(?= the \w+ \w| s?he )|this time|too(?= s?he | it )|here(?! is|'s)
    |(?:well|wait|right|sure|oh|ah|good|great|plus|besides|conversely|first|second|third|remember|note|recall)(?=[,:]
      | [—–-])
    |(?:note|notice|recall|remember|observe)(?= (?:the|all|every|no|if|he|she|(?-i:[A-Z]\w+)) )
    |we(?: also| already| now)? know(?! (?:that|whether|if|nothing|only|from|about|this|of|for|how|what)\b)
    |(?:we(?:'re| are| were)(?: also)? (?:told|given)|we(?: can)?(?: also| now| then| safely)? (?:conclude|infer
      |deduce|get))
      (?= (?:the \w+|all|every|no|some|if|he|she|it|they|(?-i:[A-Z]\w+)) | [¬~]?(?-i:[A-Z])\b)
    |[✓✔✅]️?
"""
_OPENERS: Final = (
    (_MERGING, Cue.MERGES),
    (_RETURNING, Cue.RETURNS),
    (r"in (?:this|our) (?:case|situation)", Cue.CARRIES_ON),
    (_HEDGING, Cue.HEDGED),
    (_ENDING, Cue.ENDS | Cue.INFERRED),
    (_INFERRING, Cue.INFERRED),
    (_CARRYING_ON, Cue.CARRIES_ON),
    (r"in (?:actual )?fact|actually", Cue.INSISTS),
    (r"instead(?! of)|alternatively", Cue.INSTEAD),
    (r"for (?:example|instance)|e\.g\.|(?:we|i) claim(?: that)?", Cue.TENTATIVE),
    (r"(?:i|we)(?: would|'d| must) (?:say|conclude)(?: that)?(?= \w+ \w)", Cue.INFERRED),
    (_FILLING, Cue.NONE),
)
_CLOSERS: Final = (
    (rf"\s*{ASSUMED}$", Cue.ASSUMED),
    (rf",? (?:{_MERGING.strip()})$", Cue.MERGES),
    (r",? in (?:this|our) (?:case|situation)$", Cue.CARRIES_ON),
    (rf",? (?:{_HEDGING.strip()})$", Cue.HEDGED),
    (r", (?:though|however|then|after all|of course|therefore)$", Cue.NONE),
    (
        r",? and see (?:where (?:that|this|it) leads|what (?:happens|follows))$|\s*[✓✔✅∎□]️?$",
        Cue.NONE,
    ),
)
_LAW: Final = r"""
    (?:modus (?:ponens|tollens)|contraposition|(?:the )?contrapositive|transitivity|(?:process of )?elimination
      |(?:hypothetical|disjunctive) syllogism|(?:con|de)structive dilemma|universal instantiation|de morgan's laws?
      |the(?: \S+)? (?:argument|reasoning|logic)|(?:this|that|the)(?: same)? (?:rule|premise)|the (?:premises|rules))
"""
_CITING: Final = rf"""
    (?:by|from|per|using|under|via|with|according to|applying|because of) (?:{REFERENCE}|{_LAW.strip()})
      (?:(?:,| and|, and| with| on| of) (?:{REFERENCE}|{_LAW.strip()}))*
"""
_BARE_NUMBERS: Final = r"(?:(?:by|from|using|via|per|with|combining) )?\d\d?(?:(?:,|,? and| [+&]| with)\s*\d\d?)*"
_LISTED_NUMBER: Final = r"(?<![\w.])\d\d?(?=\s*(?:[,;&+–-]|and\b|$))"
_CITES_AT_END: Final = r",? (?=(?:by|from|per|using|via|according to|as|because of|under|based on|given|due to) )"
_TURNING_TO: Final = rf"""
    (?:as for|as to(?! whether)|regarding|turning to|moving (?:on )?to|looking at|starting with|considering|checking|for
      |(?:applying|apply) (?:this|that|it|the rule|{REFERENCE}) to) (?P<whom>[^,:]{{1,40}})[,:]
"""
_LIMITING: Final = r"of|among|between|(?:for|in|at|on) (?:some|one|a few|several|other)"
_JUDGING: Final = r"""
    (?:above|below|over|under|within|meeting|satisfying) the \w*\s*(?:threshold|limit|cutoff)|directions
"""
_CITING_WORDS: Final = frozenset({"above", "earlier", "before", "previously", "expect", "desire", "due", "because"})
_MOST_EDGES: Final = 12

Stripped = tuple[Span, Cue]


class Edges:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def without_opening(self, span: Span) -> Stripped:
        return _repeatedly(span, self._after_one_opener)

    def without_closing(self, span: Span, keeps_sources: bool = False) -> Stripped:
        """In "we cannot conclude it from premise 2", the source is part of the claim."""
        return _repeatedly(span, partial(self._before_one_closer, keeps_sources))

    def turns_to(self, span: Span) -> tuple[Span, Span] | None:
        """The parts of "As for Ann, ...". Before anything but a name, "for" may limit the clause."""
        found = pattern(_TURNING_TO).match(span.source, span.start, span.end)
        if found is None:
            return None
        whom, rest = span.at(*found.span("whom")), after(span, found.end())
        is_named = self._topic.is_individual(whom.text)
        is_topic = opening("as for|as to|regarding", span) and not any(map(is_auxiliary, whom.text.split()))
        return (whom, rest) if is_named or is_topic else None

    def cites(self, span: Span) -> bool:
        """Whether it only says where a claim comes from."""
        if whole(_BARE_NUMBERS, span):
            return True
        if within("answer|true", span) and not opening("as", span):
            return False
        words = self._topic.talk_in(Span.whole(pattern(_LISTED_NUMBER).sub("", span.text)), _CITING_WORDS)
        if words is None:
            return bool(opening(rf"{REFERENCE},", span) and self._is_aside(span))
        return has_any(words, CITABLE | LAWS | TELLING | _CITING_WORDS) and not (
            _asserts(span) or within(_JUDGING, span)
        )

    def _after_one_opener(self, span: Span) -> Stripped | None:
        for wordings, cue in _OPENERS:
            if (found := opening(wordings, span)) and not self._is_matter(found[0], span):
                return after(span, found.end()), cue
        for comma in outside_brackets(r",\s(?!(?:and )?\(?\d\d?\)?[,: ](?![<>=≤≥+×*]|is ))", span)[:1]:
            head = before(span, comma.start)
            is_numbered = not head.text[:1].isdigit() and whole(_BARE_NUMBERS, head)
            is_talk = (
                self._topic.talk_in(head)
                and not answer_in(head)
                and not _asserts(head)
                and not (opening(rf"{_LIMITING}|{SOME_CASE}|{SUPPOSING}", span) or within(_JUDGING, head))
            )
            if is_numbered or is_talk or self._tells_how(head):
                is_purpose = opening(r"(?:in order )?to|for .* to", head)  # "To apply it, Bo must be a member"
                return after(span, comma.stop), Cue.TENTATIVE if is_purpose else Cue.NONE
        if (found := opening(_CITING, span)) and not opening("alone|only", after(span, found.end())):
            return after(span, found.end()), Cue.NONE
        return None

    def _tells_how(self, words: Span) -> bool:
        """As "adding them up" and "by the same argument" do, with no word of the matter."""
        is_manner = opening(r"\w+ing|by|from", words) and not opening(r"being|(?:any|no|every|some)thing|during", words)
        return bool(is_manner) and self._is_aside(words) and not within("that \\w+ \\w+", words)

    def _is_aside(self, words: Span) -> bool:
        bare = Span.whole(pattern(REFERENCE).sub("", words.text))
        is_loaded = within(
            r"not|no|\w+n't|s?he|him|her|they|if|unless|alone|suppos\w+|assum\w+|imagin\w+|\d+|is|are", bare
        )
        return not (is_loaded or self._topic.shares_words_with(words))

    def _is_matter(self, opener: str, span: Span) -> bool:
        """As "Still" is in "Still wines are cheap", and "so" in "so -> p"."""
        rest = span.source[span.start + len(opener) : span.end]
        is_set_off = rest[:1] in ",:" or " " in opener
        return not is_set_off and (self._topic.has(opener) or bool(pattern(r"\s*(?:[-=]>|[&|∧∨→↔])").match(rest)))

    def _before_one_closer(self, keeps_sources: bool, span: Span) -> Stripped | None:
        for wordings, cue in _CLOSERS:
            if found := pattern(wordings).search(span.source, span.start, span.end):
                return before(span, found.start()), cue
        bracket = pattern(r"(?<![\w¬~])(?:\((?:[^()]|\([^()]*\))*\)|\[[^][]*\])$").search(
            span.source, span.start, span.end
        )
        if bracket and self.cites(trimmed(span.at(bracket.start() + 1, span.end - 1))):
            return before(span, bracket.start()), Cue.NONE
        for joint in [] if keeps_sources else outside_brackets(rf"{_CITES_AT_END}|\s[-–—]\s|—", span):
            tail = after(span, joint.stop)
            is_plain = span.source[joint.start : joint.stop].strip() or within(
                rf"{REFERENCE}|{_LAW.strip()}|as \w+", tail
            )
            if is_plain and self.cites(tail) and not within("alone|only|just", tail) and not tail.text.isdigit():
                return before(span, joint.start), Cue.NONE
        return None


def _asserts(talk: Span) -> bool:
    """Whether words about the argument say something of their own, as "the rule applies" does."""
    if opening(r"as|by|from|using|to|given|per|according|based|\w+ing", talk):
        return bool(within("alone|suppos\\w+|assum(?:e|ing)", talk))
    return (
        looks_like_clause(talk) and bool(within(r"is|are|\w+s", talk)) and has_any(talk.text.split(), STANDING | {"be"})
    )


def _repeatedly(span: Span, strip: Callable[[Span], Stripped | None]) -> Stripped:
    cues = Cue.NONE
    for _ in range(_MOST_EDGES):
        if not span.text or (found := strip(span)) is None:
            break
        span, cues = found[0], cues | found[1]
    return span, cues
