"""The words without which a clause has no marker, frame or remark.

Each wording of the layout has one of `_SIGNS` anywhere, one of `_OPENERS` first, or one of `_AFTER` its first word.
tests/layout/test_plain.py walks every wording to show that, and prints any words that get through.
"""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import word_set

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
        """argument article chapter clear completes concludes email ends essay fact facts fair given help here law
        lesson letter logic mail memo memorandum message note ok okay paper point policy post reasoning rule rules
        section sense settles setup situation sound sounds talk""",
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
_SHOWING: Final = ("this is ", "these are ")
_DRAWN_OUT: Final = regex(r"([a-z])\1\1|haha|hehe|lolol")
"""As "hmmm" is, in more ways than a list could hold."""
_NO_FRAME: Final = regex(
    r"^(?:(?:all|every|each|no|some|any) [a-z]+|(?:every|any|some|no)(?:thing|one)"
    r"|it is (?:not the case|not true|false)) that "
)
"""Openings after which "that" ends no frame."""


def is_free_of_talk(clause: str) -> bool:
    """Of words in small letters, with no comma."""
    clause = clause.replace("’", "'").replace("-", " ")
    if clause.startswith(_SHOWING) or _DRAWN_OUT.search(clause):
        return False
    if " that " in clause and (opening := _NO_FRAME.match(clause)):
        clause = opening[0].removesuffix("that ") + clause[opening.end() :]
    # A wording may end at an apostrophe.
    return _are_unlisted(clause) and ("'" not in clause or _are_unlisted(clause.replace("'", " ")))


def _are_unlisted(words: str) -> bool:
    first, *others = words.split()
    may_open = _AFTER[first].isdisjoint(others) if first in _AFTER else first not in _OPENERS and first not in _SIGNS
    return may_open and _SIGNS.isdisjoint(others)
