"""Sentences that are only talk: greetings, thanks, apologies, offers of help, and remarks about the conversation."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ADVICE, NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.tokens import TITLES
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.clauses import looks_like_clause
from tollens.readers.layout.emoji import EMOJI, is_only_pictures
from tollens.readers.layout.staging import sets_a_stage
from tollens.readers.layout.wording import pattern

LONGEST_REMARK: Final = 160
ADDRESS: Final = r"""
    (?:my )?(?:dear|good|old) (?:fellow|friends?|sir|madam|boy|chap|man|lady|readers?|colleagues?|customer)|my friends?
    |sir|madam|ma'am|mate|dude|bro|bruh|guv|sarge|pal|fam|lads|darling|sweetie|m'lud|guys|folks|y'all|buddy
    |your hono(?:u)?r|ladies and gentlemen(?: of the jury)?|gentlemen|my lord|my lady|members of the jury
"""
SIGNING_OFF: Final = r"""
    (?:with )?(?:best|kind|warm|warmest|many) (?:regards|wishes|thanks)|regards|best|cheers|warmly|all the best
    |(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|thanks(?: again)?|thank you|take care
    |respectfully(?: submitted)?
"""
_GREETING: Final = r"""
    (?:hi|hiya|hello|hey|dear|greetings|welcome(?: back)?|(?:good )?(?:morning|afternoon|evening)
      |thanks|thank you|sorry)
    (?:,?(?: there| all| everyone| everybody| team| again| both| class| sir or madam| @[\w.-]+))?
"""
_INTERJECTION: Final = r"lol|lmao|ha(?:ha)+|ugh+|omg|hmm+|oh|aha?|wow|yay|phew|argh+|welp|anyways?|btw|tbh|smh"
_REASONING: Final = (
    r"(?:this|it|that|things|(?:the|this|your|each|these)(?: \w+)?"
    r" (?:logic|argument|reasoning|problem|puzzle|question|steps?|options|one))"
)
_CLOSED: Final = rf"""
    sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|all right|got it|understood|no (?:problem|worries)
    |(?:(?:that's|that is|this is|what) an? )?(?:(?:really|very) )?
      (?:great|good|excellent|interesting|nice|fun|classic|fair|quick|tricky)
      (?: question| puzzle| one| catch| point| observation| thinking| work| job)(?: for you)?
    |you(?:'re| are) (?:welcome|right to (?:ask|check))
    |(?:(?:ok|okay|right),? )?(?:class,? )?(?:listen up|pay attention)
    |(?:(?:some|i have|we have) )?(?:good|great|bad) news|congrat(?:ulation)?s|elementary|bingo|voil[aà]|case closed
    |(?:(?:sure|okay|ok|alright|now|first|so),? )?let(?:'s| us| me)(?: just| now| first| quickly| carefully)?
      (?: (?:think|reason|see|check|explain|begin|start|recap|clarify|proceed|take a(?: closer)? look|dive in|dig in)
        | (?:think|work|walk|go|reason|talk|run|look|step)(?: you)? (?:through|about|over|at|into) {_REASONING}
        | (?:break|work|think|figure|lay|spell|sort|reason|talk|clear) {_REASONING} (?:down|out|through|up)
        | (?:(?:break|work|figure|lay|spell|sort) (?:down|out)|analy[sz]e|examine|check|solve|unpack|evaluate|explain
          |trace|test|tackle|review|take|approach) {_REASONING})
      (?: carefully| logically| together| for you)*(?:,? step[-\s]by[-\s]step| one step at a time)?
    |(?:many )?(?:thanks|thank you|thx|ty)(?: (?:so|very) much| a lot| again| a million)?
      (?: in advance| for (?:asking|your help|reading))?
    |(?:i )?hope (?:this|that|it) (?:helps|helped|is (?:helpful|clear)
      |makes sense|clears (?:it|things|that) up
      |(?:clarifies|explains)(?: it| things| matters)?|answers your question)
    |(?:i )?hope (?:you're|you are|all is|this (?:\w+ )?finds you)(?: doing| keeping)? well
    |(?:i'm |i am |i'd be )?(?:happy|glad) to help|have a (?:good|great|nice|lovely|wonderful) \w+
    |(?:please )?(?:let me know|feel free to ask) if you(?:'d| would)? (?:have|need|want|like)
      (?: any| a| another)?(?: more| other| further)? (?:questions?|details?|help|examples?|explanation|anything else)
    |(?:(?:i'm|i am|we're|we are) )?(?:(?:so|very|really|terribly) )?sorry(?: about (?:that|this))?|(?:my|our) apologies
    |{SIGNING_OFF.strip()}|good luck|bye|(?:talk|speak|chat) (?:soon|later)|see (?:you|ya)(?: soon| later| there| then)?
    |{_INTERJECTION}|oh (?:well|dear)|sigh|fyi|lgtm
    |(?:by the way|bear with me|hear me out|i see (?:where you're going(?: with this)?|what you mean)
      |(?:gotta|got to) (?:run|go|dash)|ttyl|brb|just (?:saying|so you know))
    |what a (?:day|week|morning|night|mess|pain|relief|shame|nightmare)|(?:it's |it is )?(?:as )?simple as that
    |(?:(?:now|but|so),? )?(?:here's|here is) (?:the|my) (?:thing|deal|logic|reasoning|thinking)
    |(?:here's|here is) (?:how i see it|where we (?:are|stand))|dear diary|may it please the court|amen|the end
    |(?:spot|find) the (?:flaw|fallacy)(?:,? if (?:there is one|any|you can))|there(?: is|'s) no escape
    |(?:(?:tell|correct) me|shout|say) if (?:i'm|i am|i've|i have|anything is|anything's|that's
      |this is)(?: got)?(?: that| this| it)?
      (?: wrong| unclear| mistaken| off| missing something| missed (?:something|anything))|happy to be corrected
    |(?:and )?that's (?:all|it)(?: for (?:today|now)|, really| there is to it)?|enough said|so ordered
    |me again
    |sorry (?:to be the bearer of bad news|it's not better news)|don't (?:blame me|overthink it)
    |(?:just )?thinking (?:aloud|out loud)
    |(?:first,? )?(?:some|a (?:little|bit of)) (?:background|context)(?: first)?
    |(?:i )?hope (?:you|everyone|you all) (?:had|have|has) a \w+ \w+
    |change my mind|prove me wrong|discuss|please advise|nothing (?:more|else) to (?:say|add)|can't argue with that
    |(?:that's|that is|it's|it is) (?:just|only|simple|basic) logic|(?:this|that) (?:completes|concludes|ends) the \w+
    |(?:sorry|apologies) if (?:this|that|it)(?: is|'s| has been| was) (?:obvious|basic|long
      |(?:a )?(?:dumb|stupid|silly)(?: question)?
      |asked before)|(?:maybe a |probably a )?(?:dumb|stupid|silly|newbie|noob) question(?: maybe)?
    |(?:i'll |we'll |will )(?:update|report back|let you know)
      (?: you)?(?: if anything changes| later| soon)
    |(?:use|read) the (?:following )?(?:information|passage|statements|text)(?: below)? (?:to|and) answer the questions?
    |(?:that's|that is|those are) (?:the (?:rules?|law|policy|facts)|(?:just )?a (?:fact|given))|no exceptions
    |so far,? so good
    |(?:everyone|everybody|we all) knows? (?:that|this)|(?:nobody|no one) (?:disputes|denies|doubts) (?:that|this)
    |think about it|i rest my case|end of story|there you (?:go|have it)
    |(?:(?:pretty|very|how) )?(?:neat|cool|nice|weird|odd|strange|interesting|curious|great|perfect|excellent|lovely
      |brilliant|awesome|wonderful|annoying|typical)|done|solved|sorted|yikes|oof|ouch|huh|boom|ta-?da|checkmate
    |simple|easy(?: peasy)?|that's all(?: there is to it)?|just my two cents|correct me if i'm wrong|cc:? @\S+
    |to whom it may concern|good luck (?:with|on) (?:the|your) \w+|(?:quick )?sanity check
    |(?:my name is \w+,? and )?(?:i'll|i will) be (?:helping|assisting) you(?: today)?
    |(?:the|this|my|our) (?:logic|argument|reasoning|rule|policy|point|situation|setup)(?: here)?
      (?: is (?:(?:quite|very|pretty|fairly) )?(?:simple|straightforward|clear|short|as follows)
        | (?:goes|runs|works) (?:like this|as follows|thus))
    |(?:this|that|it)(?: is|'s)(?: just| simply)?(?: a| an)?(?: (?:classic|simple|textbook|standard|straightforward))?
      (?: (?:case|example|instance|application) of)? (?:modus (?:ponens|tollens)|(?:\w+ )?syllogism)
"""
_ASKING: Final = r"""
    (?:(?:does|did) )?(?:(?:that|this|it)(?: all)? )?(?:makes? sense|help|sounds? (?:right|good|ok|okay|fair)
      |answer your question|clear (?:it|things|that) up)(?: to you)?
    |(?:can|could|would|will) (?:you|someone|somebody|anyone)(?: please)? (?:confirm|check|double-check|verify|help
      |advise|clarify|take a look)(?: (?:this|that|me|it|my (?:logic|reasoning)))?(?: for me)?(?:,? please)?
    |(?:any )?(?:other |more |further )?(?:thoughts|questions|objections|ideas|comments)|what do you think
    |(?:is there )?anything else(?: (?:i|we) can (?:help(?: you)? with|do(?: for you)?))?(?: today)?
    |(?:would you like|do you want|want)(?: me to (?:explain|show|walk|go|elaborate|formali[sz]e|draw|break)
      | (?:an?|another|more) (?:\w+ )?(?:example|explanation|breakdown|detail|proof))[\w\s-]*
    |(?:or )?am i (?:right|wrong|missing (?:something|anything))(?: here)?
    |(?:did|have) i miss(?:ed)? (?:something|anything)
    |(?:is|isn't) (?:that|this|my (?:logic|reasoning)) (?:right|correct|clear|ok|okay|sound)
    |(?:do you |don't you )?(?:agree|see)
    |right|correct|agreed|ok|okay|got it|you know|how are (?:you|things)(?: doing)?|(?:and |but )?guess what|why
    |how so|how come
    |how do (?:i|we) know(?: this| that)?|why(?: is that| do i say (?:so|that|this))
"""
_WE: Final = r"(?:i|we)(?:'m|'re|'d|'ll|'ve| am| are| have| will| shall| would)?(?: just| now| also| first| already)?"
_PIECE: Final = r"(?:essay|paper|memo|memorandum|note|letter|post|article|section|chapter|e-?mail|message|lesson|talk)"
_TALK: Final = (
    r"(?:argument|syllogism|puzzle|riddle|question|problem|example|exercise|reasoning|logic|inference|deduction"
    r"|breakdown|explanation|summary|analysis|attempt|premise|fact|overview|rundown|recap|walkthrough"
    r"|thinking|situation)s?"
)
_OPEN: Final = rf"""
    (?:many |(?:i|we) )?(?:thanks|thank you|thx|cheers|kudos)(?: (?:so|very) much| a lot| again)?(?: to \w+)? for .+
    |{_WE}(?: really| do)? appreciate (?:it|you|your|the) ?.*
    |(?:{_WE} )?(?:(?:so|very|really|terribly|sincerely|do) )?(?:sorry|(?:my |our )?apologies|apologi[sz]e)
      (?: (?:for|about) .+| to (?:hear|bother|keep|trouble|be|have kept)\b.*)?
    |(?:{_WE} )?(?:be )?(?:always |more than )?(?:happy|glad|pleased|here) to
      (?: help| assist| pair| chat| discuss| talk| explain| clarify| answer| elaborate| walk| go)\b.*
    |(?:{_WE} )?(?:look|looking) forward to .+
    |{_WE}(?: completely| totally| do)? understand (?:your|the|how) (?:frustrat|concern|confus|disappoint|annoy|worr).*
    |(?:please |just )?(?:let (?:me|us) know|lmk|(?:feel free|don't hesitate|do not hesitate) to
      (?: ask| reach| contact| get in touch| call| reply| write| ping| let| email))\b.*
    |(?:please |just )?(?:ping me|shout|reach out|get in touch) (?:if|with) (?:you (?:have|need|want)|any)\b.*
    |(?:if|should) you (?:have|need) (?:any|more|further|anything)(?: \w+)?
      (?: questions| help| assistance| else| concerns),? .+
    |(?:please )?(?:see|find) (?:the )?attached\b.*
    |(?:{_WE} )?(?:had a(?: quick| close)? look|(?:taken|took) a(?: quick| close)? look|looked|dug|been looking)
      (?: (?:at|into|through|over) (?P<seen>.+)| outside)?
    |(?:{_WE}|just) (?:checked|reviewed|looked|investigated|double-checked)
      (?: (?P<checked>(?:the|your|this|it|into)\b.*))?
    |(?:{_WE} )?(?:narrowed (?:it|this) down|figured (?:it|this) out|did some digging|spent \w+ \w+ on this)
    |(?:{_WE} |just )?(?:writing|reaching out|following up|getting in touch|checking in|circling back)(?: to you)?
      (?: (?:about|regarding|on|in response to) (?P<matter>.+))?
    |(?:{_WE} )?(?:just )?(?:(?:double-)?checking|(?:wanted|want) to (?:check|confirm|ask|clarify)) (?:something
      |one thing)
    |\w+s? (?:often|sometimes|always|keep) ask(?:ing)?(?: me| us)? about (?P<topic>.+)
    |you(?:'ve| have)? asked (?:us|me) (?:to (?:review|advise|consider|look|check|explain)|about) (?P<asked>.+)
    |(?:in (?:this {_PIECE}|what follows),? {_WE}|this {_PIECE}(?: will)?)
      (?: (?:consider|discuss|examine|address|explore|defend|present|offer|concern|cover|review|explain|outline|sketch
        |analy[sz]e|look at|set out|deal with)(?:e?s)?) (?P<theme>.+)
    |(?:(?:now|first|ok|okay),? )?let(?:'s| us| me)(?: now| first| try to)?
      (?: look| see| get| sort| work| figure| think| talk| turn| begin| start| check| examine| review| go| walk| explain
        | analy[sz]e| restate| redo| rephrase| summari[sz]e| apply| lay| list| identify| break| find| determine| put
        | combine| untangle| trace
        | be (?:clear|precise|careful|systematic|logical|honest))\b.*
    |(?:consider|read) the following(?: statements?| sentences| information| passage)?(?: carefully)?
    |(?:here(?: is|'s| are| comes)|consider|(?:take a )?look at|try) (?:an?|the|one|my|this|some|another|these|two
      |three)(?: [\w-]+){{0,3}} {_TALK}(?: (?:to|about|for|on|of(?= (?:\w+ )?(?:{_TALK}|it|modus|how))) .+)?
"""
_TRAILING: Final = rf"""
    (?:,? (?:lol(?:ol)*|lmao+|rofl|ha(?:ha)+|he(?:he)+|btw|tbh|fyi|fwiw|ngl|smh|ugh+|obvs?|ofc|imh?o|innit|amirite
        |duh|huh|yay|oof|thx|frfr|(?-i:xD|QED))
      |\s*{EMOJI}|…
      |(?:,| [-–—]) (?:unfortunately|sadly|alas|luckily|thankfully|obviously|clearly|of course|by the way|i'm afraid
        |i am afraid|you see|you know|as you know|though|tho|however|honestly|remember|mind you|period
        |as (?:required|desired|claimed|was to be (?:shown|proved))|and that's that|end of
        |that much (?:is|was) (?:certain|clear|true|plain|known)
        |full stop|plain and simple|no doubt|no question|for sure|q\.?e\.?d|{ADDRESS.strip()})
      |(?<!\bis)(?<!\bnot) (?:tho|unfortunately|sadly)
    )[.!]*$
"""
_MAY_TAKE_BACK: Final = word_set(
    """not no never wrong wrongly above earlier previous previously last following next below instead suppose
    supposing assume assuming imagine hypothetical hypothetically bad flawed faulty fallacious silly popular common
    people story stories dream novel film opposite objection objections opponent critics devil's plan version case
    scenario alternative view theory idea world future past"""
)
_ANNOTATION: Final = (
    r"[(\[](?:premise|given|assumption|fact|yes\s*/\s*no|y/n|true\s*/\s*false)[)\]]\.?|(?:team|all|everyone),|proof\."
)
_POLITE: Final = word_set("sorry help update doubt hesitate")
_JOINT: Final = regex(r"\s*[,!]+\s*(?:and\s+)?|\s+[-–—]\s+|—")
_NOT_NAMES: Final = Trait.TIME + Trait.PLACE


def is_remark(span: Span) -> bool:
    """Whether a sentence is shaped like talk and no more."""
    return span.end - span.start <= LONGEST_REMARK and free_words(span.text) is not None


def before_filler(sentence: Span) -> Span | None:
    """What stands before a closing "lol" or ", I'm afraid"."""
    closing = pattern(_TRAILING).search(sentence.source, max(sentence.start + 1, sentence.end - 40), sentence.end)
    return sentence.at(sentence.start, closing.start()).stripped() if closing else None


def free_words(sentence: str) -> str | None:
    """None if it is no remark. Else the words that may tell of something, as "returning it" does after "Thanks for"."""
    text = pattern(rf"(?:\s*{EMOJI})+$").sub("", sentence).strip()
    if not text or is_only_pictures(text):
        return "" if sentence else None
    if pattern(_ANNOTATION).fullmatch(text):
        return ""
    if text.endswith("?"):
        return "" if pattern(rf"(?:{_ASKING})\?+").fullmatch(text) else None
    text = text.rstrip(".!,:…").strip()
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].rstrip(".!")
    if pattern(rf"(?:(?:{_INTERJECTION}) )?(?:{_GREETING}|{_CLOSED})(?:,? (?:{ADDRESS}))?").fullmatch(text):
        return ""
    if (greeting := pattern(_GREETING, " ?").match(text)) and is_name(text[greeting.end() :].lstrip(", "), True):
        return ""
    if (closing := pattern(SIGNING_OFF, ", ").match(text)) and _is_signer(text[closing.end() :]):
        return ""
    first, *others = _JOINT.split(text, maxsplit=1)
    if others and others[0] and (head := free_words(first)) is not None:
        tail = "" if is_name(others[0]) or pattern(ADDRESS).fullmatch(others[0]) else free_words(others[0])
        return None if tail is None else f"{head} {tail}".strip()
    return _free_in_open_remark(text)


def _is_signer(text: str) -> bool:
    words = text.split()
    return (
        len(words) < 4
        and all(word.istitle() and word.lower() not in NEVER_CONTENT for word in words)
        and not may_take_back(text)
    )


def _free_in_open_remark(text: str) -> str | None:
    match = pattern(_OPEN).fullmatch(text)
    if match is None or re.search(r"[:;]|\s[-–—]\s", text) or sets_a_stage(text):
        return None
    is_offer = re.match(r"(?i)(?:please |just )?(?:let (?:me|us) know|lmk|feel|don|do not|if you|should you)", text)
    if "," in text and not (is_offer or re.match(r"(?i)(?:in|now|first|ok|okay)\b[^,]*,[^,]*$", text)):
        return None
    # A second clause would go with it.
    if re.search(
        r"(?i)\b(?:but|so|because|since|therefore)\b(?! (?:much|sorry|long))|\band (?:i|we|you|it|the|your)\b", text
    ):
        return None
    if is_offer:
        asks_for_more = re.search(
            r"(?i)question|help|assist|else|clarif|detail|unclear|concern|think|thought|more", text
        )
        return "" if asks_for_more else text
    harmless = rf"(?:following|next) (?={_TALK})|following up|^\w+ \w+ (?=ask)|^(?:consider|read) the following"
    if may_take_back(pattern(harmless).sub("", text), _POLITE):
        return None
    theme = match.start(match.lastgroup) if match.lastgroup else len(text)
    return re.split(r"(?i)(?<!sorry) (?:about|regarding|concerning|whether) ", text[:theme])[0]


def may_retract(sentence: Span) -> bool:
    """Whether it is talk that cannot be passed over, and must not pass for a fact: "Yeah right", "Let's pretend"."""
    text = sentence.text.rstrip(".!")
    if len(text) > LONGEST_REMARK:
        return False
    if opening := pattern(rf"(?:{_INTERJECTION}|yeah|yep|sure|nah|nope|oops|sorry),? ").match(text):
        rest = Span.whole(text[opening.end() :])
        if len(rest.text.split()) < 3 and not (looks_like_clause(rest) or looks_like_formula(text)):
            return True
    return (
        bool(pattern(_OPEN).fullmatch(text))
        and may_take_back(text, _POLITE)
        and not re.match(r"(?i)(?:i|we|you|if)\b", text)
    )


def may_take_back(text: str, harmless: frozenset[str] = frozenset()) -> bool:
    """Whether some words may retract, hedge, date or attribute what stands near them."""
    if re.search(r"(?i)\bthat \w", text):
        return True
    for word in set(re.findall(r"\w+(?:'\w+)?", text.lower().replace("’", "'"))) - harmless:
        lemmas = {word, *(one.lexeme.lemma for one in analyses(word))} - harmless
        if word in _MAY_TAKE_BACK or word.endswith("n't") or re.fullmatch(r"\d{4}s?", word):
            return True
        if "hedged" in ADVICE.get(word, "") or any(one in Mark.LIMITING for one in lemmas):
            return True
        if (word in Mark.PRIVATIVE and word != "late") or (word.endswith(("s", "ed", "said")) and _reports(word)):
            return True
    return False


def _reports(word: str) -> bool:
    commonest = max((one.lexeme for one in analyses(word)), key=lambda entry: entry.frequency, default=None)
    return commonest is not None and commonest.pos == "verb" and commonest.lemma in Mark.ATTITUDE


def is_name(text: str, is_expected: bool = False) -> bool:
    """Of a person. Where one is expected, as after "Hi", it may be a common word, or start with a small letter."""
    words = text.split()
    if not 0 < len(words) <= 3 or not all(re.fullmatch(r"[^\W\d_]+(?:['’-][^\W\d_]+)?\.?", word) for word in words):
        return False
    if words[0].rstrip(".") in TITLES:
        return len(words) > 1 and all(word[0].isupper() for word in words)
    if any(word.lower() in NEVER_CONTENT or word.lower() in Mark.LIMITING for word in words):
        return False
    if all(word[0].isupper() for word in words):
        return (is_expected or _is_personal(words[0].lower())) and not words[0].isupper()
    return is_expected and len(words) == 1 and len(text) > 2 and _is_personal(text)


def _is_personal(word: str) -> bool:
    entries = [one.lexeme for one in analyses(word)]
    if any(trait in _NOT_NAMES for entry in entries for trait in entry.traits):
        return False
    return word in Mark.MALE or word in Mark.FEMALE or all(Trait.PROPER in entry.traits for entry in entries)
