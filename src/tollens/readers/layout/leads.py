"""Lead-ins of any wording, before a colon or a comma: "Root cause, then:", "Your turn:", "rest assured,".

None has a word that may deny, hedge, suppose, date or attribute, and none has a word of the argument. Before a premise
its head must also be a word for talk, since "Miss a payment: you lose the car" asserts no loss.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.layout.clauses import content_stems, has_verb, is_auxiliary, is_mostly, looks_like_clause
from tollens.readers.layout.remarks import ADDRESS, is_name, may_take_back
from tollens.readers.layout.staging import sets_a_stage
from tollens.readers.layout.wording import pattern

_FIRM: Final = r"""
    \b(?:(?:no|small|little) (?:wonder|surprises?|doubt|question|worries|contest|offen[cs]e|brainer|way a?round it)
    |(?:make )?no mistake|(?:don't|do not|never|no need to|not to) (?:worry|fear|panic|fret|forget)|fear not|worry not
    |(?:you |it |one )?(?:do not|don't|doesn't|does not) (?:need|take|have to be) an? \w+(?: \w+)? to
    |(?:like|believe) it or not|no (?:two ways about|getting a?round|escaping) it|not? (?:\w+ )?surprisingly
    |not to put too fine a point on it|needless to say|(?:can't|cannot) be (?:helped|avoided|denied)|sorry
    |(?:last|next|final|one more|follow-up) (?:one|question|step|thing|point)|at last|in (?:that|this) case
    |(?:your|the) case(?: at hand)?$
    |guess(?:ed)? (?:the rest|it)|and i did(?:n't| not) like it
    |that (?:said|basis|way|settles|leaves|gives|brings|means|left|tells|is|was|makes)|working theory|rule of thumb)\b
"""
"""Words that would deny or hedge elsewhere."""
_QUALIFYING: Final = word_set(
    """if unless when whenever whether until till while once provided except without or either neither nor none nobody
    nothing hardly scarcely barely rarely seldom usually often sometimes mostly generally typically normally might may
    could would should otherwise else against contrary reverse converse inverse negation negate disprove out fallacy
    trap flaw illusion delusion fantasy misconception misreading superstition slander propaganda rubbish baloney absurd
    ridiculous tempting naive hasty wish hope fear risk danger chance odds bet hunch hypothesis possibility option
    seem appear sound pretend picture fancy want need goal aim target ideal best worst he she they his her their him
    them some many most everyone everybody someone somebody quote according allegation accusation excuse gossip slogan
    before after formerly originally initially previously eventually soon later tomorrow yesterday tonight"""
)
_TALK: Final = word_set(
    """thing point deal catch kicker twist rub snag problem issue trouble news fact truth reality rule premise clue
    evidence reason reasoning logic argument chain setup situation background context detail information info summary
    recap rundown reminder note observation finding puzzle riddle teaser exercise question example lesson principle
    basic step part piece bit key tip warning refresher breakdown list data datum given know explanation why exhibit
    quiz homework help application plot thinking serious genuine honest general additional starting hand"""
)
_CONCLUDING: Final = word_set(
    """conclusion conclude upshot consequence corollary inference infer deduce deduction implication takeaway verdict
    therefore thus hence ergo consequently accordingly follow"""
)
_CLOSING: Final = word_set(
    "answer result outcome cause diagnosis moral punchline translation net sum ruling decision finding leave mean"
)
_HEEDING: Final = word_set(
    "think look consider remember recall note notice listen hear see check read get keep bear face trust mark take"
)
_SETTING_OUT: Final = word_set(
    """lay set list give tell provide describe description share send mention base gather collect restate summarise
    summarize organise organize write spell put start begin identify review go walk run take check test claim statement
    message understand have know find learn observe round practice drill condition constraint assumption warm"""
)
_SETTING_OUT_WITH: Final = word_set("out up from by against through over as each them been will can")
_TO_CHECK: Final = word_set("claim test")
_OF_ARGUING: Final = (
    _TALK
    | _CONCLUDING
    | _CLOSING
    | _HEEDING
    | word_set("turn ask advise confirm clarify tell effect challenge test say")
)
_PLAIN: Final = word_set(
    """here there now so then well ok okay just the a an this these those that it its i me we us you my our your is are
    be am have has do let lets of to at about in on for with like and what how all one two three four five few couple
    first second third another other more way mind carefully closely again please quick simple key main basic big small
    little hard plain real whole important crucial interesting funny fun good bad great sad short brief final relevant
    practice word far go work stand got start together very really down break"""
)
_OURSELVES: Final = word_set("i me my we us our you your let's")
_CONCEDING: Final = r"""
    (?:whatever|no matter (?:what|how)|however|(?:as )?much as|\w+ (?:as|though)|any way|which(?:ever)? way
      |(?:contrary to|despite|in spite of|regardless of) what)(?: [\w’-]+){1,5}?
      (?: (?:say|said|think|thought|believe|claim|sound|seem|hate|pain|regret|tell|told|look|slice|cut|feel)s?)\b[^,:]*
    |say what you (?:will|like)
"""
_COMMENTING: Final = r"""
    (?:odd|strange|funni|sad|awkward|curious|interesting|(?:un)?surprising|ironical|(?:un)?happi|(?:un)?fortunate
      |(?:un)?lucki|amusing|annoying|natural|remarkab|bizarre|weird|embarrassing|(?:in)?convenient|paradoxical
      |predictab|regrettab|tragical)ly(?: enough| for \w+(?: \w+)?)
    |to be (?:quite |perfectly )?(?:blunt|frank|honest|clear|fair|brief|precise|exact)|to (?:my|our) (?:\w+ )?
      (?:surprise|regret|relief|dismay|delight|shame|horror)
    |to (?:put it (?:\w+ly|another way)|cut (?:a long story short|to the chase)|state the obvious)
    |with (?:all )?(?:due |the greatest |great |deep )?(?:respect|regret|apologies)
    |as (?:you|we|i)(?:'ve|'ll| can| will| may| have| no doubt)* (?:see|know|said|say|suspected|feared|guessed|expected
      |predicted|thought|noted|told \w+)
    |(?:i|we)(?:'m|'re| am| are| must| can| have to| hate to| regret to|'m sorry to)*
      (?: afraid| tell you| say| admit| promise(?: you)?| assure you)
    |let(?:'s| us) (?:face it|be (?:honest|clear|frank))|you (?:see|know)|there you go
"""
_HANDING_OVER: Final = r"""\w+(?: \w+)? (?:asks|wants to know)|(?:over to you|your turn)(?:, \w+)?
    |(?:question|query) (?:from|for)(?: the| an?)? (?!\w+s$)\w+"""
_STILL_OPEN: Final = r"\bcheck\b(?!.* out)|\bquestions|\bto (?:do|take|get|see)\b|\bother\b|\b(?:keep|get|take) it$"
_FORESEEN: Final = r"""
    (?:(?:you|readers?|the reader)(?:'ll|'ve| will| can| may| have| already)* )?
      (?:guess(?:ed)? (?:the rest|it)|do the maths?|(?:know|see) where this is (?:going|headed)
        |(?:join|connect) the dots)
    |you see the problem|the conclusion (?:writes|draws) itself
    |(?:you|it) (?:do|did|does)(?:n't| not) (?:need|take|have to be) an? \w+(?: \w+)? to (?:see|work|figure) (?:it
      |that|this)(?: out)?
"""
_LAST_HEADING: Final = r"""
    (?:(?:the|my|our|final|end|net|in) )*(?:result|outcome|summary|diagnosis|finding|holding|ruling|decision|tl;?dr
      |short)
    |final thoughts?|putting it (?:all )?together
"""
_DEED: Final = regex(r"([A-Za-z]+) ([\w '’]{1,60}?)(?:[:,] | [-–—] |—)")
_NEAR: Final = 2000
_LONGEST: Final = 90


@lru_cache(maxsize=256)
def _words(lead: str) -> tuple[str, ...] | None:
    """None if one of them may qualify what follows."""
    text = pattern(_FIRM).sub(" ", lead.replace("’", "'"))
    if (
        len(lead) > _LONGEST
        or not re.fullmatch(r"[\w\s,'!#-]*", text)
        or re.search(r"(?<!here)(?<!let)(?<!that)(?<!it)(?<!what)'s|s' ", text.lower())
    ):
        return None
    if may_take_back(text, frozenset({"following", "assured", "means", "follows"})):
        return None
    words = tuple(re.findall(r"[^\W_]+", re.sub(r"'\w+", "", text.lower())))
    return None if any(not _QUALIFYING.isdisjoint(lemmas_of(word)) for word in words) else words


def _has(words: tuple[str, ...], kind: frozenset[str]) -> bool:
    return any(not kind.isdisjoint(lemmas_of(word)) for word in words)


def _is_apart(lead: Span, words: tuple[str, ...]) -> bool:
    """Whether the text around it has none of its own words."""
    own = content_stems(" ".join(word for word in words if word not in _PLAIN and not _has((word,), _CONCLUDING)))
    around = f"{lead.source[max(0, lead.start - _NEAR) : lead.start]} {lead.source[lead.end : lead.end + _NEAR]}"
    return not own or own.isdisjoint(content_stems(around))


def _has_trait(word: str, *traits: Trait) -> bool:
    entries = [one.lexeme for one in (*analyses(word), *analyses(word.title())) if one.lexeme.pos == "noun"]
    return word not in _PLAIN and any(trait in entry.traits for entry in entries for trait in traits)


def leads_to_premise(lead: Span) -> bool:
    """As "Think of it this way" and "Here is the chain" do."""
    words = _words(lead.text)
    if not words:
        return words is not None and lead.text.lower().startswith(("your case", "the case"))
    own = [word for word in words if word not in _PLAIN and not word.isdigit()]
    # "Things to check" and "Questions" head what is still open.
    is_talk = all(word in _HEEDING or _has((word,), _TALK) for word in own) and not pattern(_STILL_OPEN).search(
        lead.text
    )
    is_alternative = not {"other", "another", "for"}.isdisjoint((words[0], words[-1]))
    return is_talk and (bool(own) or len(words) > 2) and not is_alternative


def opens_the_text(lead: Span) -> bool:
    """Whether a first lead-in only speaks of setting the argument out: "Let me lay out the facts you gave me"."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’](?:s|ve|re|ll|m|d)\b", "", lead.text.lower()))
    if not re.fullmatch(r"[\w ,'’-]{3,90}", lead.text) or sets_a_stage(lead.text):
        return False
    if may_take_back(lead.text, frozenset({"following", "claim", "lay"})):
        return False
    own = [word for word in words if word not in _PLAIN and word not in _SETTING_OUT_WITH and not word.isdigit()]
    is_talk = all(_has((word,), _TALK | _SETTING_OUT) for word in own)
    is_addressed = not _OURSELVES.isdisjoint(words) or words[0] in ("let", "here")
    # Claims are asserted only where they are what the rest is to check.
    is_open = "against" not in words and (_has(tuple(words), _TO_CHECK) or pattern(_STILL_OPEN).search(lead.text))
    return (
        bool(own)
        and is_talk
        and not is_open
        and (is_addressed or _has(tuple(words[-1:]), _TALK) or words[-2:] == ["warm", "up"])
    )


def leads_to_claim(lead: Span) -> bool:
    """Of words before a colon, where what follows is known to be the conclusion or the question."""
    words = _words(lead.text)
    if pattern(_HANDING_OVER).fullmatch(lead.text):
        return True
    if words is None or not _is_apart(lead, words):
        return False
    licensed = [_has((word,), _OF_ARGUING) for word in words if word not in _PLAIN and not word.isdigit()]
    is_phrase = bool(words) and words[0] in PREPOSITIONS
    if not (all(licensed) or (any(licensed) and not is_phrase)):
        return False  # "In Paris:", "Blindfolded:"
    is_dated = any(_has_trait(word, Trait.TIME) for word in words if word != "time") and not _has(words, _TALK)
    is_someone = any(_has_trait(word, Trait.PERSON) and not _has((word,), _TALK | _CLOSING) for word in words)
    is_named = any(is_name(word) for word in lead.text.split())
    return not is_dated and (not (is_someone or is_named) or not _OURSELVES.isdisjoint(words))


def concludes(lead: Span) -> bool:
    """Whether words before a colon have a word of inference anywhere in them."""
    words = _words(lead.text) or ()
    is_inferring = _has(words, _CONCLUDING) or re.search(r"(?i), then\b|^then\b", lead.text)
    points_ahead = "following" in words or re.search(r"(?i)\bas follows|\bfrom\b(?! th)|\bfollow\b", lead.text)
    return (
        bool(is_inferring)
        and not points_ahead
        and not _has(words, frozenset({"premise", "because"}))
        and "consequences" not in words
        and leads_to_claim(lead)
    )


def closes(lead: Span) -> bool:
    """Whether words before a colon mark a last sentence as the conclusion: "Net effect", "Plain answer"."""
    if foresees(lead.text):
        return True
    return _has(_words(lead.text) or (), _CLOSING) and leads_to_claim(lead)


def foresees(text: str) -> bool:
    """As "You can guess the rest" does."""
    return bool(pattern(_FORESEEN).fullmatch(text.rstrip(".!")))


def heads_conclusion(heading: str) -> bool:
    """Whether a last sentence that stands alone under it is the conclusion."""
    return bool(pattern(_LAST_HEADING).fullmatch(heading.strip("#*: ")))


def opens_with_deed(sentence: Span) -> bool:
    """As "Miss a payment: you lose the car" does, which is a condition. "Take my word: ..." asks only to be heard."""
    deed = _DEED.match(sentence.source, sentence.start, sentence.end)
    if deed is None or (verb := deed[1].lower()) in NEVER_CONTENT or is_auxiliary(verb):
        return False
    from tollens.readers.english.speech.themes import ASSERTING

    if any(one.form in ("third", "past") and one.lexeme.lemma in ASSERTING for one in analyses(deed[2].split()[0])):
        return False  # "Rob says, ..."
    is_order = (
        not deed[2][0].isupper()
        and is_mostly(verb, "verb")
        and any(one.lexeme.pos == "verb" and not one.form for one in analyses(verb))
    )
    is_said = deed[2].endswith(("ly", "what")) or verb in (
        "like",
        "suppose",
        "assume",
        "let",
        "given",
        "thank",
        "excuse",
        "forgive",
        "pardon",
    )
    lead = sentence.at(sentence.start, deed.end(2))
    is_heeded = leads_to_premise(lead) or is_comment(lead) or _has(tuple(deed[2].split()), _TALK | {"me", "word"})
    return is_order and not (is_said or is_heeded) and looks_like_clause(sentence.at(deed.end(), sentence.end))


def is_set_comment(words: str) -> bool:
    """As "Oddly enough" and "With respect" are, before a premise too."""
    return bool(pattern(_COMMENTING).fullmatch(words)) and not re.match(r"(?i)(?:i|we)\b", words)


def is_comment(words_set_off: Span) -> bool:
    """Whether words between commas only comment on a claim: "awkwardly enough", "rest assured", "Lieutenant"."""
    text = words_set_off.text
    if pattern(ADDRESS).fullmatch(text) or pattern(_FIRM).fullmatch(text) or pattern(_COMMENTING).fullmatch(text):
        return True
    if len(text) <= _LONGEST and pattern(_CONCEDING).fullmatch(text):
        return _is_apart(words_set_off, tuple(text.lower().split())) and not re.search(r"(?i)\b(?:if|unless)\b", text)
    words = _words(text)
    if not words or not _is_apart(words_set_off, words):
        return False
    first, last = words[0], words[-1]
    if first in _HEEDING or first == "rest":
        return len(words) < 5 and all(word in _PLAIN or word in ("assured", "words", "heart") for word in words[1:])
    is_called = (
        first not in PREPOSITIONS and len(words) < 4 and _has_trait(last, Trait.PERSON) and not has_verb(words_set_off)
    )
    is_bare = all(word in ("my", "dear") or word not in NEVER_CONTENT for word in words) and (
        first != "my" or "dear" in words
    )
    is_singular = all(one.form != "plural" for one in analyses(last))
    return (is_called and is_bare and is_singular and not is_name(text)) or _is_cheer(words)


def _is_cheer(words: tuple[str, ...]) -> bool:
    cheers = r"""congrat\w+|hoo?rr?a[yh]|hurrah|yay|(?:well|nicely) done|(?:good|great|nice) \w+|(?:bad|tough) luck
        |ta da|voil\w|bingo|boom|surprise|alas|relax|gg"""
    return bool(pattern(cheers).fullmatch(" ".join(words)))
