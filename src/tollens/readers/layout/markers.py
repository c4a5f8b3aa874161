"""Words that say what part a sentence plays in an argument, and add nothing to what it states."""

import re
from functools import cache
from typing import Final

from tollens.logic.span import Span

_PREMISES: Final = (
    r"(?:all )?(?:of )?(?:this|that|these|the above|the foregoing"
    r"|(?:these|those|the)(?: above| given| two| three)? (?:premises|facts|statements|rules|information|context))"
)
_SURELY: Final = r"(?:(?:therefore|thus|hence|then|now|also|safely|logically|validly|necessarily|clearly) )*"
_CONCLUDE: Final = r"(?:conclude|infer|deduce)"
_CONNECTIVE: Final = re.compile(
    r"[-=]>|!=|[=<>&|∧∨→↔⊕≤≥≠+×∈∉↑↓]|[-*/] [\w.]+ [-+*/<>=!≤≥≠]|in\s*\{"
    r"|(?!(?:And|Or|Xor|Implies)\()(?i:and|or|xor|iff|implies)\b"
)
_END: Final = r"(?:\s*[,:])?(?:\s+|$)"

_CONCLUDING: Final = rf"""
    (?:and )?(?:therefore|thus(?! far)|hence|consequently|accordingly|ergo|then
      |so(?! (?:long|far|that|many|much|few)\b| (?:does|did|do|is|are|was|were|can|will) \w+(?: \w+)?\.))
      (?: then(?=,))?
    |(?:clearly|obviously|surely|evidently),? then|(?:either way|in either case|in both cases)(?=,)
    |as a (?:result|consequence)(?! of)|in (?:conclusion|consequence)(?! of)|for (?:this|that|these) reasons?
    |(?:that is|that's|this is) why
    |(?:from {_PREMISES},? (?:it )?|it )(?:must )?{_SURELY}follows?(?: logically)?(?: from {_PREMISES})?(?: that|(?=:))
    |(?:from {_PREMISES},? )?(?:we|one|i|you) (?:(?:can|may|must) )?{_SURELY}{_CONCLUDE}s?
      (?: from {_PREMISES})?(?: that)?
    |it (?:can|may|must) {_SURELY}be (?:concluded|inferred|deduced) that
    |{_PREMISES} {_SURELY}(?:(?:mean|show|prove|entail)s?|impl(?:y|ies))(?: that|(?=:))
    |(?:this|that) (?:means|implies)
    |{_PREMISES} leads? (?:us )?to (?:the conclusion|conclude) that|the (?:only |logical )*conclusion must be that
    |the conclusion is(?: that)?|(?:prove|show) that|(?:determine|decide|check) whether
    |(?:conclusion|question|query|hypothesis|claim|goal|c|q|(?:to )?prove|show)\s*:
    |(?:(?:final|logical|the) )?conclusion(?:\s*:| [-–—])
    |does (?:it|this) {_SURELY}follow(?: from {_PREMISES})? that
    |(?:does|do) {_PREMISES} {_SURELY}(?:mean|imply|entail|show|prove)(?: that)?
    |(?:can|may) (?:we|one|i|you) {_SURELY}{_CONCLUDE}(?: from {_PREMISES})? that
    |can we (?:infer|conclude|deduce) the following(?: from (?:them|{_PREMISES}))?\?|answer yes or no\s*:
    |can it be (?:concluded|inferred|deduced) that|is it true or false that|true or false\s*[:?]
    |is the following(?: statement| claim)? true(?:,? or false|, false,? or (?:unknown|uncertain))?\s*[:?]
"""
_LEADING: Final = rf"""
    (?:first|second|third|fourth|fifth|last)(?:ly|(?=,))|first of all|to (?:begin|start) with|finally
    |(?:ok|okay|hey),?(?: so)?|look(?=,)|here(?: is|'s) what (?:we|i) know(?=:)
    |(?:next|now|plus|again|besides|still|well|also|further)(?=,)|moreover|furthermore|additionally|however
    |in addition(?! to)|what is more|on the other hand
    |(?:meanwhile|likewise|similarly|equally|(?:un)?fortunately|(?:un)?luckily|sadly|happily|alas|importantly|notably
      |interestingly|remember|at the same time|as it (?:turned|turns) out|as it happens|by contrast|in reality)(?=,)
    |it (?:turns|turned) out(?: that)?|and|but(?! for)|yet|as (?:we|you) know
    |(?:now )?(?:let us |let's )?(?:also |further |now )?(?:suppose|assume)(?: also| further)?(?: that)?
    |(?:we|i) (?:also |further )?(?:know|assume|are told|are given)(?: that)?|note that|recall that
    |it is (?:also )?(?:given|known) that
    |(?:based on|given|according to|assuming) {_PREMISES}(?: information| facts| rules| premises)?(?=,)
"""
_GIVING_REASON: Final = (
    r"after all(?=,)|(?:this|that)(?: is|'s| follows| holds) (?:because|since)|because|the reason is that"
)
_ASKING_IF_VALID: Final = r"""
    (?:is (?:this|that|the|it)(?: above)?(?: argument| reasoning| inference| conclusion)? (?:logically |deductively )?
      (?:valid(?: or invalid)?|(?<=conclusion\s)(?:true|correct))
    |does (?:this|that|it|the conclusion) follow|valid(?: or invalid)?)\?|q\.?e\.?d\.?
"""
_WALKING_THROUGH: Final = r"""
    let(?:'s| us| me) (?:think|reason|(?:think|work|walk|go|reason) (?:through|about) (?:this|it|the (?:logic|argument))
      |(?:break|work|think|figure|lay) (?:this|it|that) (?:down|out|through)|break down the (?:logic|argument)
      |analy[sz]e (?:this|it|the argument)|see|take a look)
    (?: carefully| logically| together)?(?:,? step[-\s]by[-\s]step| one step at a time)?
"""
_REMARKING: Final = rf"""
    (?:(?:sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|hi|hello|hey)(?: there| all| everyone| team)?
      |(?:(?:that's|that is|what) an? )?(?:great|good|excellent|interesting) question
      |(?:(?:sure|okay|ok|alright|now|first),? )?{_WALKING_THROUGH.strip()}
      |(?:many )?(?:thanks|thank you)(?: (?:so|very) much| a lot)?(?: in advance| for (?:asking|your help|reading))?
      |(?:i )?hope (?:this|that|it) helps|(?:i'm |i am |i'd be )?(?:happy|glad) to help
      |(?:please )?(?:let me know|feel free to ask) if you(?:'d| would)? (?:have|need|want|like)
        (?: any| a)?(?: more| other| further)? (?:questions?|details?|help|examples?|explanation|anything else)
      |(?:best|kind) regards|cheers)
    [.!,:]*
"""


@cache
def _pattern(wordings: str, end: str = _END) -> re.Pattern[str]:
    """Compiled on first use. A line break in the wordings is layout, and a space is any white space."""
    source = re.sub(r"\n *", "", wordings).replace(" ", r"\s+").replace("'", "['’]")
    return re.compile(f"(?:{source}){end}", re.IGNORECASE)


def _after(pattern: re.Pattern[str], span: Span) -> Span | None:
    match = pattern.match(span.source, span.start, span.end)
    # In "so -> p", "so" is an atom.
    if match is None or _CONNECTIVE.match(span.source, match.end(), span.end):
        return None
    return span.at(match.end(), span.end).stripped()


def without_lead_in(span: Span) -> Span:
    """A sentence without its "Moreover," or "Suppose that"."""
    while " " in span.text and (rest := _after(_pattern(_LEADING), span)) and rest.text:
        span = rest
    return span


def after_conclusion_marker(span: Span) -> Span | None:
    """What follows "Therefore," and the like, which may be nothing. None if the sentence starts with no such marker."""
    found = None
    while True:
        if span.text.startswith("∴"):
            rest: Span | None = span.at(span.start + 1, span.end).stripped()
        else:
            rest = _after(_pattern(_CONCLUDING), span) or _after(_pattern(_CONCLUDING), without_lead_in(span))
        if rest is None or (not rest.text and span.text.isalpha()):
            return found
        found = span = rest


def after_reason_marker(span: Span) -> Span | None:
    """What follows "After all," or "This is because", which make the sentence before them a conclusion."""
    return _after(_pattern(_GIVING_REASON), span)


def asks_if_valid(span: Span) -> bool:
    """Whether a sentence only asks what Tollens is about to answer."""
    return bool(_pattern(_ASKING_IF_VALID, "").fullmatch(span.text))


def is_remark(span: Span) -> bool:
    """Whether a sentence is only a greeting, thanks, or a remark about the conversation."""
    return bool(_pattern(_REMARKING, "").fullmatch(span.text))


def announces_conclusion(heading: str) -> bool:
    """Whether a heading is a marker and no more, as "Conclusion" and "Question:" are."""
    rest = after_conclusion_marker(Span.whole(heading.strip("# ").rstrip(".:") + ":"))
    return rest is not None and not rest.text


def is_question(text: str) -> bool:
    return text.rstrip("\"'”’) \t\r\n!").endswith("?")


def starts_with_conclusion_marker(text: str) -> bool:
    return after_conclusion_marker(Span.whole(text).stripped()) is not None
