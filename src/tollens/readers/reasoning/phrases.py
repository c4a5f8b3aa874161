"""The set phrases that open a supposition, give a reason, or find a contradiction."""

from __future__ import annotations

from typing import Final

_FOR_NOW: Final = r"""(?:,? (?:instead|also|further|now|first|next|additionally|alternatively|temporarily|hypothetically
      |on the other hand|in addition|towards? (?:a )?contradiction|(?:to|on) the contrary|by way of contradiction
      |(?:just )?for (?:a moment|a second|the moment|now|this part|argument's sake|reductio
        |(?:the sake of |a )?(?:argument|contradiction))))*,?"""
SUPPOSING: Final = rf"""
    (?:for (?:the sake of )?(?:contradiction|argument),? )?(?:let(?:'s| us| me) |(?:we|i)(?:'ll| will)? )?
      (?:(?:now|first|also|instead|temporarily|just|try|start by|begin by) )*
      (?:suppose|supposing|assume|assuming|imagine|pretend|hypothesi[sz]e|(?<=let's\s)say|what if
        ){_FOR_NOW}(?: that)?|say(?= (?-i:[A-Z]|the |that ))(?: that)?
    |(?:consider|take|in) the (?:case|scenario|possibility) (?:where|that|in which|when)
    |let(?= (?:[x-z]|(?-i:[A-Z])) be an?(?:y)? )|hypothetically(?=,)|for the sake of argument(?=, (?!suppose|assume
      |let))
    |under the (?:assumption|supposition|hypothesis) that
"""
ASSUMED: Final = r"[(\[](?:assum(?:e|ed|ption)|suppos(?:e|ition)|hypothesis)(?:,? for [^()]*)?[)\]]"
ASIDE: Final = r"""
    \b(?:because|since|although|though|but(?! not)|so|therefore)\b|, (?:who|which|whose|an?|and (?:s?he|it
      |they) \w+$)\b|\w \(_*\)|\s[-–—]\s|—
"""
"""What is asserted even inside a supposition or a doubt."""
CASE: Final = r"""
    (?:sub-?)?(?:(?:case|scenario|possibility|branch) [a-d]
      |(?:case|option|scenario|possibility|branch|alternative) (?:\d+[a-z]?|i+|one|two|three))\b
    |(?:the )?(?:first|second|third|other) (?:case|possibility|option|scenario)(?=:|$)
"""
SOME_CASE: Final = r"in (?:one|another|the (?:first|second|third|other|former|latter)) (?:case|scenario)(?=,? \w)"
"""It does not say what it supposes."""
GIVING_REASON: Final = r"""
    (?:(?:this|that)(?: is|'s| follows| holds) )?(?:since|because(?! of))|given(?: the fact)? that|now that|seeing that
    |as(?! (?:for|an?|to|long|soon|well|such|per)\b)|(?:from|using|starting (?:from|with)|with|due to) the fact that
    |although|even though|knowing that|given(?= (?:the|all|every|no|he|she|it|they|(?-i:[A-Z]\w+)) )
"""
LINKING: Final = r"while|whereas|though|(?:which(?: \w+)? (?:says|states|tells us|shows|gives us)|giving us)(?: that)?"
"""Between two clauses that are both asserted."""
_THAN: Final = r"(?:(?:well|just) )?(?:(?:more|fewer|less) than|over|under|above|below) [^,]*\d"
COMPARING: Final = rf"(?:which|that|this)(?=(?:'s| is| are| exceeds| does| falls) [^,]*\d)|(?={_THAN})"
MAKING: Final = r"(?:(?:which|that|this) makes|making) (?P<who>him|her|it|(?-i:[A-Z]\w+)) (?P<what>.+)"
CHOOSING: Final = r"""
    (?:let(?:'s| us) )?(?:take|consider|pick|choose)(?: (?:an arbitrary|any(?! one)|some arbitrary|an?(?= \w+ (?:who
      |that) ))
      (?! such)(?P<kind> .+)| (?:(?:any )?one|such|any such)\b.*)
    |(?:take|set) \w+ (?:to be |to |as )?(?:true|false)|call (?:it|him|her|them|(?:this|that) \w+) \w
"""
ARROW: Final = r"(?:→|⇒|⟹|[-=]>)"
JOINT: Final = rf"""
    (?:,| [-–—]+|—)? (?:and )?(?=(?:so|therefore|thus|hence|consequently|which (?:in turn )?means|meaning)\b|i\.e\.)
    |(?<!just)(?<!only)(?<!not)(?<!merely)(?<!simply),? (?=(?:because|since)\b)
    |, (?=(?:and|but|yet|while|whereas|as|although|though|even though|which|contradicting|contrary to|violating
      |a contradiction|contradiction|giving|nor|in which case|satisfying|meeting|making|given that)\b|{_THAN}|that is,)
      | (?=but\b)
    |\s[-–—]+\s(?![\d($€£])|(?<![\d)])\s[-–—]+\s|—|\s*;\s*|\s*{ARROW}\s*
"""
CONTRADICTING: Final = r"""
    (?:(?:this|that|which|it)(?: result| conclusion| directly| would| clearly| also)* )?
      (?:directly )?(?:contradict(?:s|ing)?|conflict(?:s|ing)? with|violat(?:es?|ing)|clashes with
        |(?:is |be )?(?:contrary to|inconsistent with|in contradiction with))(?P<what> .+)?
    |(?:(?:this|that|which|it)(?: case| assumption| option| scenario| branch)?
        (?: is|'s| would be| gives(?: us)?| leads to| creates| yields| produces)
      |we(?: have|'ve| now have| now)?(?: reached| reach| get| arrived? at| have| derived?| hit)?|giving)?
      \s*(?:(?:an? )?(?:direct |clear )?contradiction(?: with(?P<with> .+))?|impossible|absurd|⊥)
    |(?:the|our|this|that)(?: initial| original)? (?:assumption|supposition|case|option|scenario|branch)
      (?: (?:is|was|must be|must have been) (?:false|wrong|incorrect|impossible|ruled out|eliminated|untenable|out
      |rejected)
        | fails| (?:cannot|can't) (?:hold|be true|be right)| leads to a contradiction)
    |(?:this|that|both|these) (?:cannot|can't)(?: both)? (?:be(?: true| right)?|hold|happen)
"""
GLOSSING: Final = r"""
    (?P<said>"[^"]+"|“[^”]+”) (?:just |simply )?(?:means|says|is equivalent to|is the same as|translates to|amounts to
      |can be (?:read|rewritten|restated|written) as)(?: saying)?(?: that)?
"""
