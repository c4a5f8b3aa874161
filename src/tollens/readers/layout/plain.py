"""Texts of plain sentences, in which the layout has nothing to find but the stops and a last "So".

A plain clause has only words. No marker, frame or remark can stand in it, since each of those has a word that is listed
here: one of `_SIGNS` anywhere, one of `_OPENERS` first, or one of `_AFTER` its first word. A test goes through every
wording to show that. Frames end in "that", a comma or one of `_SIGNS`, so the first two may stand only where none does.
"""

from collections.abc import Iterable
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.tokens import SUFFIXES, TITLES
from tollens.readers.layout.argument import Argument
from tollens.readers.layout.clauses import is_auxiliary, is_mostly
from tollens.readers.layout.formal import is_only_words
from tollens.readers.layout.staging import speaks_of_make_believe

_SIGNS: Final = word_set(
    """'cause accordingly amirite ask asking assume bc because believing btw conclude consequently coz cuz deduce doubt
    duh eh ergo exists follows forall frfr fwiw fyi guess hence how huh imho imo implies include infer innit jk lmao
    lmaoo lol meaning means meant ngl obv obvs ofc oof proves qed question reason rofl sadly say seeing since smh so
    surprise tbh tells that therefore thinking this tho thus thx ugh ughh unfortunately whether which wonder xd yay
    yeah"""
)
_OPENERS: Final = word_set(
    """aand absolutely actually additionally after afternoon ah aha alas alright also altogether always am amen and
    annoying answer anyway anyways apologies apologise apologize aren't argh arghh article as assumption assumptions
    awesome axiom axioms back basically be bear been begin best bingo boom brb brilliant bro bruh buddy but by bye can't
    case certainly change chat checked checking checkmate cheers children circling class classic clause clear clearly
    congrats congratulations consider context contexts cool correct could curious darling dear didn't discuss doesn't
    don't done double dude dug easy elementary end enough envision evening evidently examine excellent exercise explain
    fact facts fair faithfully fam feel fifth fifthly figured finally find first firstly folks following for fortunately
    fourth fourthly from full fun further furthermore gentlemen get getting given givens glad go got gotta granted great
    greetings guv guys had hang happy hasn't haven't hear hello help here here's hey hi hiya hmm hold honestly hope
    however i're iff imagine in inasmuch indeed interesting isn't just justify kids kudos ladies lads last lastly let
    let's lgtm like listen lmk logically look looked looking lovely luckily m'lud ma'am madam major make makes many mate
    may me mind minor more moreover morning must nah narrowed naturally neat need nevertheless next nonetheless nope now
    observation observations obviously odd of oh ok okay omg on oops or other ouch overall pal pay perfect phew picture
    ping plain plainly please pleased plus premise premises premiss pretend pretty problem prove published put puzzle
    quick reach reaching read really regards remember reply respectfully respond review revised revision right rule
    rules sanity sarge second secondly section see should shout sigh simple sincerely sir solved soo sorry sorted sound
    sounds speak spot start statement statements step steps still strange suppose sure surely sweetie ta tada take taken
    talk technically tell terribly thank thankfully thanks that's then thereby think third thirdly this's til to
    together took tricky true truly try ttyl turns ty typical uh uhh um umm understood updated use valid version very
    voila wait walk want wanted warm warmest warmly wasn't we'm weird welcome well welp weren't what what's whatever
    whence whereas wherefore whichever why with won't wonderful would wouldn't wow writing xor y'all yep yes yet yikes
    yours yup"""
)
_AFTER_EACH: Final = (
    (
        "i we you one i'm we're you're i'll we'll i've we've you've i'd we'd",
        """afraid again already apologies apologise apologize appreciate argu argue arguing asked assisting believe
        case check checked checking cheers circling clarify close concludes confirm context deduces digging dug earlier
        figured following getting given glad going happy help helping here hope infers investigated just kept know
        kudos let look looked looking mean narrowed news now outside paraphrase paraphrasing play playing pleased quick
        quote quoting reaching reckon report reviewed role roleplay roleplaying see soon sorry speak speake speaking
        sure take taken thank thanks think told took understand update welcome writing yep yes you're""",
    ),
    (
        "the a an",
        """argument bit bottom conclusion confirm confirms context end evidence here inescapable inevitable little
        logic logical news obvious point policy queries questions reasoning result results rule setup show shows
        situation takeaway test tests upshot verdict""",
    ),
    (
        "my our your",
        """apologies argument assisting bottom boy chap colleague colleagues conclusion confirm confirms customer
        evidence fellow friend friends helping here honor honour inescapable inevitable lady logic logical lord madam
        man obvious old only point policy reader readers reasoning result results rule setup show shows sir situation
        takeaway test tests upshot verdict""",
    ),
    (
        "it it's there there's at",
        """application basic clear escape fair help instance logic modus ok okay sense sound sounds straightforward
        syllogism time turned turns very you""",
    ),
    (
        "this these those",
        """are article chapter clear completes concludes email ends essay fair help is lesson letter mail memo
        memorandum message note ok okay paper post section sense settles sound sounds talk""",
    ),
    (
        "all no some every everyone everybody nobody nothing anything any both if either only not",
        """above add anything assistance background best comments concerns context correct else exceptions further help
        ideas joking kidding mistaken news objections problem queries questions right sure thoughts true way worries""",
    ),
    (
        "are can did do does has have is was were will",
        """above absolutely advise anyone apologies apologise apologize argument assert assured certain certainty check
        claim clarify clear completely confidence confident confirm context correct deductively determine digging else
        entail facts fair feel follow following good great help hesitate imply inference information invalid kept know
        let logic logically look lovely mean miss missed my next nice ok okay out please positive prove queries
        questions quite reasoning report rest rules sense show somebody soon sorry sound sounds state statement
        statements sure tell true update valid verify wonderful you""",
    ),
    (
        "nice kind good bad old members",
        """afternoon boy bro bruh buddy catch chap class colleague colleagues customer darling dude evening fam fellow
        folks friend friends gentlemen guv guys honor honour job jury lads lady lord luck m'lud ma'am madam man mate
        morning news observation one pal point puzzle reader readers regards sarge sir sweetie thanks wishes work y'all
        you""",
    ),
)
"""Common first words, each with the words that could make talk of a clause that it opens."""
_AFTER: Final = {
    first: after for firsts, words in _AFTER_EACH for after in [word_set(words)] for first in firsts.split()
}
_CONDITIONS: Final = word_set("if when whenever unless either")
_ASKING: Final = word_set("is are was were does do did can will has have")
_OTHER_SO: Final = regex(r"(?i)(?:long|far|much|few|is|are|was|were|does|do|did|can|will)\b")
"""As in "So far" and "So is Bo"."""
_ABBREVIATIONS: Final = TITLES | SUFFIXES | {"vs"}
_NEAR: Final = 1000
_SENTENCE: Final = regex(
    r"([A-ZÀ-Þ](?:[^.?\n]++|(?:(?<=\b[MD]r)|(?<=\bMs)|(?<=\bMrs)|(?<=\bProf))\. (?=[A-Z][a-z]))++)"
    r"([.?])(?:[ \n]+|\Z)"
)
_MARKER: Final = regex(r"(?:So|Therefore|Thus|Hence),? |(?:Consequently,?|It follows that) (?!.* that )")
_DRAWN_OUT: Final = regex(r"([a-z])\1\1|haha|hehe|lolol")
_NO_FRAME: Final = regex(
    r"^(?:(?:all|every|each|no|some|any) [a-z]+|(?:every|any|some|no)(?:thing|one)"
    r"|it is (?:not the case|not true|false)) that "
)


def plain_argument(text: Span) -> Argument | None:
    """Plain premises, and then a marked conclusion or a yes/no question."""
    *premises, last = sentences = _sentences(text) or [text]
    if not (premises and all(map(_is_stated, premises))) or _may_be_staged(sentences):
        return None
    if last.text.endswith("?"):
        return Argument.of(premises, last) if _is_asked(last) else None
    marker = _MARKER.match(last.text)
    claim = marker and last.at(last.start + marker.end(), last.end)
    return Argument.of(premises, claim) if claim and _is_claimed(claim) else None


def plain_premises(texts: Iterable[Span]) -> list[Span] | None:
    premises = []
    for text in texts:
        sentences = _sentences(text)
        if not (sentences and all(map(_is_stated, sentences))) or _may_be_staged(sentences):
            return None
        premises += sentences
    return premises


def plain_conclusion(text: Span) -> Span | None:
    """One that was given apart, with no marker."""
    sentences = _sentences(text)
    return sentences[0] if len(sentences) == 1 and _is_stated(sentences[0]) else None


def is_plain_sentence(text: str) -> bool:
    """Whether it can only be a premise, wherever it stands after the first."""
    head, comma, _ = text.partition(", ")
    is_whole = text[:1].isupper() and text.endswith(".") and is_only_words(text[:-1])
    return is_whole and (not comma or head.startswith("If ")) and _is_stated(Span.whole(text))


def _sentences(text: Span) -> list[Span]:
    """None at all unless each is one line of words, and ends in a word that is no initial or abbreviation."""
    sentences, at = [], text.start
    while at < text.end:
        match = _SENTENCE.match(text.source, at, text.end)
        if not (match and is_only_words(match[1].replace(". ", " "))) or match[1].rpartition(" ")[2] in _ABBREVIATIONS:
            return []
        sentences.append(text.at(at, match.end(2)))
        at = match.end()
    return sentences


def _may_be_staged(sentences: list[Span]) -> bool:
    return len(sentences) > 2 and speaks_of_make_believe(sentences[0].text)


def _is_stated(sentence: Span) -> bool:
    words = sentence.text
    head, comma, tail = words[:-1].partition(", ")
    if not comma:
        return words[-1] == "." and _is_clause(head)
    first, _, others = head.lower().partition(" ")
    if words[-1] != "." or not _is_tail(tail):
        return False
    if first in _CONDITIONS:
        return _is_clause(head) and not (first == "when" and _has_frame(sentence))
    # In "Red, cold things are round", a first word that the text has again is no remark, and nobody is called by it.
    if not others:
        return (
            first not in NEVER_CONTENT and not first.endswith("ly") and _recurs(first, sentence) and _has_no_sign(first)
        )
    is_quality = others.isalpha() and head.endswith(others) and not (is_auxiliary(others) or is_mostly(others, "verb"))
    return first == "all" and is_quality and _is_clause(head)


def _is_claimed(claim: Span) -> bool:
    head, comma, tail = claim.text[:-1].partition(", ")
    return not _OTHER_SO.match(head) and _is_clause(head) and (not comma or (head.startswith("if ") and _is_tail(tail)))


def _is_asked(question: Span) -> bool:
    """A last word that is new may be talk."""
    words = question.text[:-1].lower()
    first, last = words.partition(" ")[0], words.rpartition(" ")[2]
    return first in _ASKING and "," not in words and last != "not" and _recurs(last, question) and _is_clause(words)


def _is_tail(words: str) -> bool:
    """Of what follows a comma, where a name alone would be someone who is spoken to."""
    clause = words.removeprefix("then ")
    has_small_word = not all(word[0].isupper() for word in clause.split())
    return "," not in clause and has_small_word and _is_clause(clause)


def _is_clause(words: str) -> bool:
    return " " in words and words[0].isalpha() and _has_no_sign(words.lower())


def _has_no_sign(clause: str) -> bool:
    clause = clause.replace("’", "'")
    if " that " in clause:
        if not (opening := _NO_FRAME.match(clause)):
            return False
        clause = opening[0].removesuffix("that ") + clause[opening.end() :]
    first, *others = clause.replace("-", " ").split()
    may_open = _AFTER[first].isdisjoint(others) if first in _AFTER else first not in _OPENERS and first not in _SIGNS
    return may_open and _SIGNS.isdisjoint(others) and not _DRAWN_OUT.search(clause)


def _recurs(word: str, sentence: Span) -> bool:
    """Whether a sentence nearby has it too."""
    source, start, end = sentence[:3]
    around = f"{source[max(0, start - _NEAR) : start]} {source[end : end + _NEAR]}".lower()
    return word.isalpha() and any(f" {word}{mark}" in around for mark in " .,")


def _has_frame(sentence: Span) -> bool:
    from tollens.readers.layout.frames import frame_at

    return frame_at(sentence) is not None
