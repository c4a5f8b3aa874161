"""Openings that talk about the reasoning and leave their clause asserted: "From this one is led to infer that".

Every word of a frame must belong to one of the classes below. None of them denies or hedges, so "it does not follow
that" and "this suggests that" are no frames. A frame is judged by its shape, which is the string of its words' classes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.layout.clauses import looks_like_clause, reads
from tollens.readers.layout.leads import is_comment


class Force(IntEnum):
    AVOWS = 1
    """Vouches for its clause, which is the conclusion only if nothing else is: "We find that"."""
    INFERS = 2
    """Draws its clause from what went before: "This shows that"."""


class Frame(NamedTuple):
    force: Force
    rest: Span


_INFLECTED: Final = {
    # What is reasoned from.
    "S": """premise premiss fact consideration assertion observation proposition reasoning argument logic reason chain
        information evidence analysis reflection step clue piece thread dot rule thing given condition assumption
        inspection examination scrutiny syllogism line train sense data detail constraint elimination contraposition
        contrapositive transitivity ponens tollens necessity thought proof circumstance""",
    # What is reasoned to, and what may be.
    "C": "conclusion upshot consequence corollary inference implication takeaway verdict deduction lesson",
    "R": """result outcome view position judgment judgement realization realisation recognition claim statement truth
        answer assessment finding thesis point matter question opinion moral picture insight conviction contention
        effect determination understanding knowledge explanation possibility option""",
    # Verbs: a person infers, premises imply or show, a person accepts, and the reasoning moves.
    "V": "conclude infer deduce derive follow ensue",
    "E": "mean imply entail necessitate",
    "W": """show prove establish demonstrate reveal confirm dictate guarantee ensure tell settle teach verify clinch
        indicate signify""",
    "A": "say affirm accept admit concede acknowledge agree grant recognise recognize see",
    "K": """state assert declare maintain find discover observe realise realize obtain get learn hold argue contend
        submit know determine judge gather notice pronounce""",
    "L": """lead bring drive force compel oblige constrain commit entitle allow permit enable license warrant justify
        arrive reach come draw emerge fall flow go give leave remain suffice serve amount boil add pave culminate stand
        become make take put combine link join connect weigh work consider look sum round wrap end close finish yield
        deliver produce carry land push apply use read trace piece tie pull assemble turn bear keep base
        summarise summarize terminate transpire complete provide""",
}
_FIXED: Final = {
    "P": "we i one us me ourselves reader anyone we're i'm we've i've we'll i'll",
    "Y": "you you'll",
    "D": "this that these those such which above foregoing preceding aforementioned them they everything that's",
    "I": "it it's there there's what",
    "T": "therefore thus hence consequently accordingly thereby ergo whence wherefore",
    "B": "is are am was were be been being has have had does do having",
    "M": "must should will shall",
    "m": "can may could would we'd i'd",
    "W": "shown proven told taught",
    "A": "said seen",
    "K": "found got held known",
    "L": "led brought drove driven came drawn drew fell went gave left stood became made took taken bound borne laid",
    "J": """clear evident obvious plain certain sure safe reasonable fair logical rational sound valid correct right
        proper legitimate inescapable unavoidable inevitable undeniable indisputable incontrovertible unmistakable
        manifest natural straightforward simple easy true confident conclusive decisive definite irrefutable
        unquestionable indubitable sensible justifiable apparent accurate""",
    "j": """final only direct immediate necessary ultimate overall net main key sheer pure strict short brief careful
        attentive moment's further available sole very whole entire same single last first second third two three
        four both all each enough sufficient good ample every full firm deductive basic central own due
        following resulting plainest simplest inexorable able remaining""",
    "a": """then now so here also indeed quite just once again finally ultimately necessarily readily directly
        immediately strictly purely simply together jointly collectively backwards backward forward altogether
        alone already well perfectly abundantly entirely fully duly rightly really truly basically essentially
        effectively unambiguously firmly inexorably squarely straight carefully""",
    "f": """the a an our my its and of to from in on upon by with as at for into out up down off through when
        after under side way light basis strength ground grounds
        mind account hand virtue confidence certainty means modus
        process us case place bottom story""",
}
_IDIOMS: Final = {
    # Two denials make a firm yes.
    r"(?:cannot|can't|can not) (?:help )?but": "must",
    r"(?:cannot|can't|can not) (?:avoid|escape|resist)": "must reach",
    r"(?:cannot|can't|can not) be (?:denied|doubted|disputed)": "must be accepted",
    r"(?:cannot|can't|can not) (?:deny|doubt|dispute)": "must accept",
    r"no (?:other )?(?:choice|option|alternative) (?:but|except|other than)": "good grounds",
    r"no (?:avoiding|escaping|getting (?:a?round|away from))": "reaching",
    r"(?:no|little) (?:room for )?(?:doubt|question|denying|disputing)": "clear",
    r"(?:hard|difficult|impossible) to (?:avoid|escape|resist)": "right to reach",
    r"(?:beyond|without) (?:a |any |all )?(?:shadow of (?:a )?)?(?:doubt|question|fail|hesitation|dispute)": "indeed",
    r"(?:not (?:hard|difficult)|(?:doesn't|does not) take (?:a genius|much)) to see": "is clear",
    # Set phrases, and the ways to name the premises.
    r"can (?:only mean|mean only) one thing": "entails",
    r"can only|has to(?= be )": "must",
    r"(?:premises|steps|lines|facts|statements) \d(?:, \d)*,? (?:and|&) \d|(?:premise|step|line) \d|2 and 2"
    r"|\(?p?\d\)?(?:, \(?p?\d\)?)*,? (?:and|&) \(?p?\d\)?|\(p?\d\)|what (?:has been|was|we have) (?:said|shown)"
    r"|what you(?:'ve| have)? (?:told me|said|described)|what we know|the (?:information|facts) (?:provided|given)": (
        "these premises"
    ),
    r"(?:only|just|but) one (?:possibility|option|conclusion|explanation)": "the conclusion",
    r"the (?:court|tribunal|committee|panel|board|team|inquiry|review|authors?|auditors?|investigators?)"
    r"(?= (?:therefore|thus|accordingly|concludes)\b)": "we",
    r"(?:this \w+|the undersigned)(?= (?:therefore|thus|accordingly) (?:conclude|find|hold|argue)s| concludes)": "we",
    r"this \w+'s(?= (?:\w+ )?(?:conclusion|opinion|finding|view))": "our",
    r"(?<=opinion )of this \w+|(?<=conclusion )of this \w+|respectfully|, if true,": "indeed",
    r"the statements above|the above statements": "these premises",
    r"(?:safely|reasonably) assume|(?:warranted|justified) in (?:believing|thinking)": "conclude",
    r"of course|of necessity|in the end(?=, at)|in fact|it must be said|a little": "indeed",
    r"unfortunately|sadly|for you(?= is)": "indeed",
    r"if i(?:'m| am) not mistaken,": "indeed",
    r"if (?:all )?(?:of )?(?:this|that|these premises) (?:is|are) (?:true|so|right)(?=, then)": "thus",
    r"(?:i'm|i am|we're|we are) afraid|as follows|(?:strange|odd|surprising|absurd)\w* (?:as|though) (?:it|this) "
    r"(?:may )?(?:sounds?|seems?|is|be)|like it or not": "indeed",
    r"(?:stands?|standing) to reason": "follows",
    r"(?:it is |it's )?(?:small|little|no) (?:wonder|surprise)(?=,? then| that|, therefore)": "it is clear",
    r"(?:working|current|leading) (?:theory|hypothesis|assumption)(?= is,? (?:therefore|thus|then))": "view",
    r"(?:(?<=basis )|(?<=basis, )|(?<=grounds )|(?<=evidence ))the \w+(?= (?:conclude|infer|deduce))": "we",
    r"(?:that's|that is|this is) (?:clear |conclusive )?proof(?= that)": "this proves",
    r"bottom line|long and (?:the )?short": "upshot",
    r"by means of|because of|owing to|thanks to|in view of|due to": "from",
    r"(?:whichever|whatever|any|either) way (?:\w+ ){1,2}(?:at )?it|however (?:\w+ ){2}(?:at )?it|all in all|all told"
    r"|all things considered|in (?:short|sum|summary|brief|a nutshell|the end|other words)|long story short"
    r"|at the end of the day|when all is said and done|to (?:sum up|summari[sz]e|conclude)(?=,)|summing up"
    r"|(?:that|this|such) being (?:so|the case)|in (?:any|either) (?:case|event)(?=, then)": "thus",
}
_RECORDS: Final = word_set(
    """record log file system test your please afraid everyone everybody policy term contract lease handbook company
    someone you've dispute partie side don't wouldn't feel rest"""
)
_TAKING: Final = word_set("assume believe think suppose")
"""These hedge a statement, but not "Is it safe to assume that ...?"."""
_NEAR: Final = 1000
_MOST_WORDS: Final = 28
_WORD: Final = regex(r"\s*([a-z]+(?:'[a-z]+)?(?![\w(-])|,|:(?!\S)|[-–—](?=\s)|—)")
_SET_OFF: Final = regex(r"(?:,| [-–—]) ([^,–—]{3,60})(?:,| [-–—])(?= that )")
_TWO_WORDS: Final = regex(r"[a-z']+,?\s+[\w(]")
_ENDINGS: Final = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("d", ""), ("ied", "y"), ("ing", ""), ("ing", "e"))
_TAKE_BARE_CLAUSE: Final = regex(
    r"(?:means|implies|conclude|infer|deduce|follows|(?<=that )proves|tells (?:us|me|you)|to say)$"
)
_OWN_SOURCES: Final = regex(r"\b(?:premis|logic\b|reason(?:ing)? (?!that)|argument|syllogism|together|elimination)")
_CLAUSE_LAST: Final = regex(
    r"""[VEWAKJ]P?$                     # it follows that; this tells us that; it is clear that
    |[VEWAKJL][^,]*f[jD]*[SD]$          # we conclude from these facts that
    |[BLAK][^,]*[CR]$                   # we reach the conclusion that
    |(?:[CR]|I[^,]*[VEWAKL]).*B$        # the upshot is that; what emerges is that
    |[CR].*L$                           # the conclusion emerges that
    |[CR].*BD$                          # the conclusion is this:
    |^IL$                               # it emerges that
    |IMB$                               # it must be that""",
    re.VERBOSE,
)
_NOT_ASSERTING: Final = regex(
    r"""(?:^|,)[^PY]*m(?!B[VWAKL]|BJ.*[VAK])     # this may mean that; it can be that
    |mB$                                # one conclusion could be that
    |^[BMm](?!.*,)                      # had we concluded that
    |[PY][^SDIRC]*E                     # I mean that
    |(?:^|,)[^,]*Y(?!.*V|[Mm]A)             # you agree that
    |^[^PYI]*[SRD][AK]$                 # this statement says that
    |(?:^|,)[PYI][^SDRC]*MB?[WK]$       # we must ensure that""",
    re.VERBOSE,
)
_ASKS_WHAT_FOLLOWS: Final = regex(
    r"""[BMm][fj]*[PYIDS][^m]*[VEW][PY]?(?:f[jD]*[SD])?   # does the evidence establish that
    |[BMm][PI]B?[JL](?:fP)?f[AK]                         # would I be right to say that
    |BIj*Sf[AK]                                          # is there reason to believe that
    |B[ID]?f[Jj]*C                                       # is it a valid conclusion that""",
    re.VERBOSE,
)
_HEARSAY_OR_TASK: Final = regex(
    r"\b(?:is|was|been|it's|are|were|am)(?: \w+ly| also| then)? (?:said|argued|held|maintained|asserted|contended"
    r"|submitted|reported|announced|declared|stated|judged|told|taught|required|demanded|allowed|permitted) that$"
    r"|(?<!suffices )(?<!suffice )(?<!goes )(?<!go )(?<!serves )(?<!serve )(?<!enough )(?<!sufficient )(?<!combine )"
    r"\bto (?:be )?(?:show|prove|establish|demonstrate|confirm|ensure|verify|guarantee|determine)\w* that$"
    r"|\bto be seen|\bmake (?:sure|certain)|\bsee to it|\b(?:a|one) (?:possibility|option|view|opinion|explanation)"
    r"|(?<!only )(?<!remaining )\b(?:possibility|option)|\b(?:i|we) said"
    r"|\bshould be that|\bagree to|^when [^,]*$"
    r"|\b(?:fair|right|natural|reasonable|proper|sensible|legitimate|justifiable) that$|\beasy to (?!see)"
    r"|\bthey (?:\w+ )?(?:conclu|infer|dedu|sa[yi]|argu|agree|accept|h[eo]ld|state|f[io])"
    r"|\bpremise (?:\w+ )?(?:state|say|assert|declare|tell)s"
    r"|question is|\bit (?:goes|works)"
)
_GIVES_REASON: Final = regex(
    r"\b(?:from|by|on|(?<!are )(?<!am )(?<!therefore )of|(?<!up )(?<!left )with|(?<!ates )(?<!results )in)"
    r" (?:the|a|an|our|my) (?:\w+ )?"
    r"(?:fact|premise|observation|assumption|claim|statement|rule|view|result|finding|truth|grounds?|basis) that$"
    r"|^(?:this|that|which|the \w+) (?:\w+ ){0,2}(?:follows|by)\b.*\b(?:from|by)\b.*:$"
)
_ON_THESE: Final = regex(
    r"(?:for|on|in|under) (?:all )?(?:of )?(?:these|those) (?:two |three )?"
    r"(?:reasons|facts|grounds|premises|assumptions) ,"
)
_DRAWING: Final = regex(r"\b(?:from|given|light|basis|strength|grounds|mind|account|virtue|when|taken|based|\w+ing)\b")


@cache
def _classes() -> tuple[dict[str, str], dict[str, str]]:
    """Of words as they stand, and of those that inflect. The first class that lists a word has it."""
    inflected = {word: name for name, words in reversed(_INFLECTED.items()) for word in words.split()}
    fixed = {word: name for name, words in reversed(_FIXED.items()) for word in words.split()}
    adverbs = {re.sub(r"(?<=b)le$", "", word) + "ly": "a" for word in _FIXED["J"].split() if word != "apparent"}
    return adverbs | fixed | {
        "means": "E",
        "given": "L",
        "points": "L",
        "viewed": "L",
        "overall": "a",
        ",": ",",
    }, inflected


@lru_cache(maxsize=4096)
def _class_of(word: str) -> str | None:
    fixed, inflected = _classes()
    if found := fixed.get(word) or inflected.get(word):
        return found
    for ending, restored in _ENDINGS:
        stem = word.removesuffix(ending)
        name = inflected.get(stem + restored) or (inflected.get(stem[:-1]) if stem[-1:] == stem[-2:-1] else None)
        if name and stem != word:
            return name if name not in "SCR" or ending.endswith("s") else "L"
    return None


@cache
def _idioms() -> re.Pattern[str]:
    return re.compile(r"\s*(?:" + "|".join(f"({one})" for one in _IDIOMS).replace(" ", r"\s") + r")(?!\w)")


def _past_comment(text: str, at: int) -> int:
    """As in "It follows, awkwardly enough, that"."""
    comment = _SET_OFF.match(text, at)
    if comment is None or all(map(_class_of, comment[1].split())):
        return at
    return comment.end() if is_comment(Span.whole(comment[1])) else at


def _words(text: str, is_asked: bool = False) -> Iterator[tuple[str, str, int]]:
    """The opening words that could be a frame's, each with its class and its end."""
    at, plainer = 0, list(_IDIOMS.values())
    for _ in range(_MOST_WORDS):
        at = _past_comment(text, at) if at else at
        match = _WORD.match(text, at)
        if not (match or at):
            return
        if idiom := _idioms().match(text, at):
            words, at = plainer[(idiom.lastindex or 1) - 1].split(), idiom.end()
        elif match:
            words, at = [match[1]], match.end()
        else:
            return
        for word in words:
            if word in ":-–—":
                yield ":", ":", at
                return
            if (name := "A" if is_asked and word in _TAKING else _class_of(word)) is None:
                return
            yield word, name, at


def frame_at(span: Span) -> Frame | None:
    """The frame that a sentence opens with."""
    text = span.source[span.start : min(span.end, span.start + 300)].replace("İ", "I").lower().replace("’", "'")
    if not _TWO_WORDS.match(text):
        return None
    words = list(_words(text))
    if len(words) < 2:
        return None
    clauses, openers = [], []
    for at, (word, _, end) in enumerate(words):
        said, shape = " ".join(one[0] for one in words[: at + 1]), "".join(one[1] for one in words[: at + 1])
        rest = span.at(span.start + end, span.end).stripped()
        if word in ("that", ":") and at:
            force = _force_of_clause(said, shape[:-1])
            if word == ":" and re.search(r"together|summing|^thus", said):
                force = force or _force_of_opener(f"{said[:-1]},", shape[:-1])
            if force and (word == ":" or _may_be_clause(rest, force)):
                clauses.append((force, rest, said))
                break
        elif word == "," and (force := _force_of_opener(said, shape[:-1])):
            openers.append((force, rest, ""))
        elif _takes_bare_clause(said, shape) and _starts_with_subject(rest):
            clauses.append((Force.AVOWS if word == "say" else Force.INFERS, rest, said))
            break
    for force, rest, said in (*clauses, *openers[:1]):
        if force is Force.INFERS or not is_repeated(said, span):
            return Frame(force, rest)
    return None


def asked_in_frame(question: Span) -> Span | None:
    """The clause of "Would I be right to say that Bo sings?" and "Is that enough to show that Bo sings?"."""
    text = question.source[question.start : min(question.end, question.start + 300)]
    words = list(_words(text.replace("İ", "I").lower().replace("’", "'"), True))
    for at, (word, _, end) in enumerate(words[3:], 3):
        shape = re.sub("[aT,]", "", "".join(one[1] for one in words[:at]))
        if word != "that" or not _ASKS_WHAT_FOLLOWS.fullmatch(shape):
            continue
        said, rest = " ".join(one[0] for one in words[:at]), question.at(question.start + end, question.end).stripped()
        is_history = re.match(r"(?:was|were|had|has|have) (?:i|we|you)\b", said)
        is_clause = _may_be_clause(rest, Force.INFERS) and not re.search(r"\b(?:and|or) that\b", rest.text)
        return rest if is_clause and not (is_history or is_topic_of_text(said, question)) else None
    return None


def _force_of_clause(said: str, shape: str) -> Force | None:
    """Of words that end in "that" or a colon."""
    core = re.sub(r",[aT]+,|,[aT]+$|[aT]|(?<=[CR])j+|f[fj]*$", "", shape).rstrip(",j")
    is_to_the_fact = said.endswith(" to the fact that")
    if not (is_to_the_fact or _CLAUSE_LAST.search(core) or re.search(r"\bbe the case (?:that|:)$", said)):
        return None
    if _NOT_ASSERTING.search(core) or _HEARSAY_OR_TASK.search(said) or _GIVES_REASON.search(said):
        return None
    if len(core) < 2 or not re.search("[PYIDSCR]", core) or re.match(r"(?:what |when )?(?:is|are|does|do|can) ", said):
        return None
    if re.search("[TCVE]", shape):
        return Force.INFERS
    if said.endswith(":"):
        # "These facts are known:" points ahead.
        is_drawn = re.match(r"f*j*DS?[WL]|f*j*RL.*D", core)
        return Force.INFERS if is_drawn else Force.AVOWS if re.fullmatch("P[Mm]?[AK]", core) else None
    if re.fullmatch(r"it(?:'s| \w+)(?: \w+){0,3} (?:true|the case) that", said) and "M" not in core:
        return None  # the grammar reads these, wherever they stand
    return Force.INFERS if "D" in core or _OWN_SOURCES.search(said) else Force.AVOWS


def _takes_bare_clause(said: str, shape: str) -> bool:
    return bool(_TAKE_BARE_CLAUSE.search(said)) and bool(_force_of_clause(f"{said} that", shape))


def _force_of_opener(said: str, shape: str) -> Force | None:
    """Of words that end in a comma: "In light of the foregoing,", "Putting it together,"."""
    if not re.match("[faTLAWB]", shape) or re.search("[,mMY]", shape) or said.startswith(("the ", "a ", "an ", "our ")):
        return None
    if re.fullmatch("[fa]+", shape):
        return (
            Force.AVOWS
            if re.fullmatch(r"(?:and |quite )?(?:\w+ly|indeed|overall)(?: then| speaking)? ,", said)
            else None
        )
    if _ON_THESE.match(said):
        return Force.INFERS
    if re.search("[PB]", shape) and not re.match(r"(?:when|taking|given|from|having) ", said):
        return None
    if re.search("T", shape) or re.search(
        r"^(?:as|in|by|for) .*(?:conclusion|consequence|corollary|result|elimination|deduction|implication|position) ,",
        said,
    ):
        return Force.INFERS if not re.search(r"\b(?:first|second|third|one|each|condition|addition)\b", said) else None
    if re.search(
        r"^(?:by|applying|using) .*\b(?:logic|reasoning|necessity|modus|transitivity|contrapositive)"
        r"|together|side by side",
        said,
    ):
        return Force.INFERS
    if "D" in shape and _DRAWING.search(said):
        return Force.INFERS
    is_working = re.match(r"\w+ing\b", said) and re.search(r"backward|through|\bup\b|chain|dots|premises|logic", said)
    return Force.AVOWS if is_working or re.fullmatch(r"in (?:my|our) (?:view|opinion|judge?ment) ,", said) else None


def _starts_with_subject(rest: Span) -> bool:
    subjects = r"(?:the|an?|it|he|she|they|we|you|i|there|my|our|your|his|her|their|no|some|all|every|not|if)\b|[A-Z`]"
    return bool(re.compile(subjects).match(rest.source, rest.start, rest.end))


def _may_be_clause(rest: Span, force: Force) -> bool:
    """In "we accept that card", no clause follows."""
    first, space, _ = rest.text[:80].partition(" ")
    if not first or first.startswith(","):
        return force is Force.INFERS and bool(first)
    if _starts_with_subject(rest) or not first.rstrip(".").isalpha() or len(first.rstrip(".")) == 1:
        return True
    if not space or force is Force.INFERS:
        return bool(space)
    return first in NEVER_CONTENT or (looks_like_clause(rest) and reads(rest, Limits()))


def is_repeated(frame: str, sentence: Span) -> bool:
    """Whether a frame's verb comes again. In "We agree that P. So we agree that P", it must be read both times."""
    words = [word for word in re.findall(r"[a-z]{3,}", frame.lower()) if (_class_of(word) or "K") in "WAKJ"]
    if not words:
        return False
    around = sentence.source[max(0, sentence.start - 2 * _NEAR) : sentence.end].lower()
    return len(re.findall(rf"\b{_stem(words[-1])}", around)) > 1


def _stem(word: str) -> str:
    return re.sub(r"(?:e?s|e?d|n|e)$", "", word) if len(word) > 4 else word


def is_topic_of_text(frame: str, sentence: Span) -> bool:
    """Whether the text reasons about a frame's last word, as in "I do not know that I dream", so that it is content."""
    words = [word for word in re.findall(r"[a-z]+", frame.lower()) if (_class_of(word) or "K") in "WAKJ"]
    if not words:
        return False
    # Sentences near each other share a stretch, so that a long text is searched only a few times over.
    start = sentence.start // _NEAR * _NEAR
    return _is_reported(_stem(words[-1]), sentence.source[max(0, start - _NEAR) : start + 2 * _NEAR])


@lru_cache(maxsize=8)
def _is_reported(stem: str, text: str) -> bool:
    around = text.lower().replace("’", "'")
    for use in re.finditer(rf"\b{stem}\w{{0,3}}(?: \w+)? (?:that|whether)\b", around):
        before = re.split(r"[.!?:;,\n]|\b(?:and|but)\b", around[max(0, use.start() - 80) : use.start()])[-1]
        others = [word for word in re.findall(r"[a-z']+", before) if not (_class_of(word) or word.endswith("ly"))]
        if not _RECORDS.issuperset(word.removesuffix("s") for word in others):
            return True
    return False
