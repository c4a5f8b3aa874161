"""Words that say what part a sentence plays in an argument, and add nothing to what it states."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout import leads, topics
from tollens.readers.layout.clauses import has_verb, looks_like_clause, may_stand_alone
from tollens.readers.layout.frames import Force, asked_in_frame, frame_at, is_repeated, is_topic_of_text
from tollens.readers.layout.questions import ASKING, WONDERING
from tollens.readers.layout.remarks import ADDRESS, is_name
from tollens.readers.layout.wording import pattern

_PREMISES: Final = (
    r"(?:all )?(?:of )?(?:this|that|these|the above|the foregoing"
    r"|(?:these|those|the)(?: above| given| two| three)? (?:premises|facts|statements|rules|information|context))"
)
_SURELY: Final = r"(?:(?:therefore|thus|hence|then|now|also|safely|logically|validly|necessarily|clearly) )*"
_CONCLUDE: Final = r"(?:conclude|infer|deduce)"
_CONNECTIVE: Final = regex(
    r"[-=]>|!=|[=<>&|∧∨→↔⊕≤≥≠+×∈∉↑↓]|[-*/] [\w.]+ [-+*/<>=!≤≥≠]|in\s*\{"
    r"|(?!(?:And|Or|Xor|Implies)\()(?i:and|or|xor|iff|implies)\b"
)
_OPENS_WITH_WORDS: Final = regex(r"[^\W\d_]{2}[\w'’-]*+[,:]?\s++(?![-=<]+>|[&|∧∨→↔])|(?i:i[\s'’])")
_OPENS_FORMULA: Final = regex(r"\w*+(?:\(| ?[-=<]+>| ?[&|∧∨→↔])")
_ARROW: Final = regex(
    r"(?:={1,2}>|-{1,2}>|[⇒⟹→➡]\ufe0f?)\s*(?!not )(?=[A-Za-z][\w'’]+(?: [\w'’,-]+)+[.!]?$)(?!.* (?:and|or|v) )"
)
_LEAD_IN: Final = regex(r"([A-Za-z][A-Za-z'’]++[\w ,'’#-]{0,90}+|I [\w ,'’-]{0,90}+|A [a-z][\w ,'’-]{0,90}+):(?:\s+|$)")
_PER: Final = regex(r"(?i)(?:as )?per (?:the|our|my|your) (\w+)['’]s (?:findings|report|records|notes), ")
_ATTITUDE: Final = regex(r"\b(?:agree|know|sure|certain|say|concede|confirm)\b")
_SET_OFF: Final = regex(r"([A-Za-z][\w '’-]{2,90}?)(?:,|!| [-–—]+)\s+")
_END: Final = r"(?:\s*[,:–—…]|\.{2,4})?(?:\s+|$)"

_SUBJECT: Final = r"""(?= (?:(?-i:[A-Z])
    |(?:the|it|he|she|they|we|you|i|there|my|our|your|his|her|their|no|all|every|some|if|this|that)\b))"""
_CONCLUDING: Final = rf"""
    (?!\w+\s*[-–—(]\s*and (?:this|here|that)(?: is|'s))(?:and )?(?:therefore|thus(?! far)|hence|consequently
      |accordingly|ergo|then
      |so(?! (?:long|far|that|many|much|few)\b| (?:does|did|do|is|are|was|were|can|will) \w+(?: \w+)?\.))
      (?: then(?=,))?
    |(?:clearly|obviously|surely|evidently|plainly),? then
    |(?:either way|in either case|in both cases)(?:(?=,)|{_SUBJECT})
    |(?:meaning|means)(?: that|,|{_SUBJECT})
    |(?:(?:my|our|the|final|overall|short|key) )*(?:verdict|upshot|takeaway|bottom line|assessment)(?:\s*:| [-–—])
    |(?:your conclusion|the (?:claim|statement|conclusion) to (?:check|test|prove|evaluate)) is(?: that|(?=:))
    |i put it to you, (?:then|therefore), that|(?:i )?guess (?:that|this) means(?: that)?
    |(?:therefore|so|thus|hence)\s*[-–—(]\s*and (?:this|here|that)(?: is
      |'s) the(?: (?!wrong|false|bad|weak|\w*n't|not)\w+){{0,3}}
      (?: (?:step|point|part|crux|conclusion|thing|rub|kicker))(?: to (?:test|check|watch))?\s*[-–—)]
    |(?:i (?:suppose|assume|think)|i'm (?:assuming|guessing)|(?:i'm )?pretty sure) (?:that|this) means(?: that)?
    |so that's settled(?=[,:])|theorem[.:]|resolved:|issue: whether(?! or)|by \(?\d\)? and \(?\d\)?(?=,)
    |bottom line(?=,)
    |on (?:that|this) basis{_SUBJECT}|(?:that|this|which) meant(?: that|{_SUBJECT})
    |what (?:this|that|it) means(?: for (?:you|us))?\s*:(?=$)
    |(?:(?:my|our|the|final|short) )*answer(?:\s*:| is:?) (?:yes|no)(?:[,:]| [-–—]|—)(?= ?\w+ \w)
    |(?:(?:my|our|the|final|short) )*answer\s*:(?=$| (?!(?:yes|no|true|false)\W*$)\S+ \S)
    |(?:in this \w+,? )?(?:i|we)(?: will| shall|'ll)? (?:argue|contend|submit) that
    |as a (?:result|consequence)(?! of)|in (?:conclusion|consequence)(?! of)|for (?:this|that|these) reasons?(?: alone)?
    |as such(?:(?=,)|{_SUBJECT})|whence|wherefore|well,? then(?=,)
    |(?:that is|that's|this is|which is) why
    |(?:from {_PREMISES},? (?:it )?|it )(?:must )?{_SURELY}follows?(?: logically)?(?: from {_PREMISES})?(?: that|(?=:))
    |(?:from {_PREMISES},? )?(?:we|one|i|you) (?:(?:can|may|must) )?{_SURELY}{_CONCLUDE}s?
      (?: from {_PREMISES})?(?: that)?
    |it (?:can|may|must) {_SURELY}be (?:concluded|inferred|deduced) that
    |{_PREMISES} {_SURELY}(?:(?:mean|show|prove|entail)s?|impl(?:y|ies))(?: that|(?=:))
    |(?:this|that|which) (?:means|implies)(?: that)?|which (?:shows|proves)(?: that)?
    |{_PREMISES} leads? (?:us )?to (?:the conclusion|conclude) that|the (?:only |logical )*conclusion must be that
    |the conclusion is(?: that)?|(?:prove|show) that|(?:determine|decide|check) whether
    |(?:conclusion|question|query|hypothesis|claim|goal|c|q|(?:to )?prove|show)\s*:
    |(?:(?:final|logical|the) )?conclusion(?:\s*:| [-–—])
    |does (?:it|this) {_SURELY}follow(?: from {_PREMISES})? that
    |(?:does|do) {_PREMISES} {_SURELY}(?:mean|imply|entail|show|prove)(?: that)?
    |(?:can|may) (?:we|one|i|you) {_SURELY}{_CONCLUDE}(?: from {_PREMISES})? that
    |can we (?:infer|conclude|deduce) the following(?: from (?:them|{_PREMISES}))?\?|answer yes or no\s*:
    |(?:is|would) it (?:be )?{_SURELY}(?:safe|fair|right|correct|valid|reasonable|logical)
      (?: to (?:say|assume|{_CONCLUDE}))(?: that|{_SUBJECT})
    |(?:would|must) (?:it|this|that) {_SURELY}(?:follow|mean) that
    |(?:am i|are we) (?:right|correct)(?: in (?:thinking|saying|concluding)| to (?:think|say|conclude))? that
    |(?:doesn't|wouldn't) (?:this|that|it) (?:mean|imply|follow)(?: that)?
    |(?:can|could|may|should|must) (?:i|we|one|you) {_SURELY}
      (?:(?:be|feel|rest)(?: quite| absolutely| completely)? (?:sure|certain|confident|assured|positive)
        |(?:say|tell|know|state|assert) (?:for (?:sure|certain)|with (?:certainty|confidence)))(?: that|{_SUBJECT})
    |{ASKING.strip()}
    |can (?:i|we) (?:safely )?assume(?: that|{_SUBJECT})
    |(?:please )?(?:tell me|(?:can|could) you (?:tell me|confirm)) whether(?! or)|(?:my|the) question(?: is)?\s*:
    |(?:(?:it )?stands to reason|(?:that's|that is|this is|which is) how (?:i|we|you) (?:know|can tell))
      (?: that|{_SUBJECT})
    |soo+|because of (?:this|that){_SUBJECT}
    |put (?:those|these|the two|it all|that|them) together,? and(?: (?:you|we) get(?: that)?)?|held\s*:
    |(?:that|this) settles it[.!]|you know what (?:that|this) means[.!:]
    |(?:i|we) (?:therefore|thus|accordingly) (?:believe|think|consider|regret to (?:inform|tell) you) that
    |(?:evaluate|assess|check|test|judge) (?:the following|this) (?:conclusion|claim|statement)\s*:
    |true, false,? or (?:cannot (?:say|tell)|unknown|uncertain)\s*[:?]
    |(?:you|(?:your |the )?readers?) (?:will|may|can) (?:{_CONCLUDE}|(?:perceive|see), (?:then|therefore),)
    (?: for (?:your|them)sel(?:f|ves))? that|(?:wait|hang on),? so|the question, (?:then|therefore), is whether(?! or)
    |can it be (?:concluded|inferred|deduced) that|is it true or false that|true or false\s*[:?]
    |is the following(?: statement| claim)? true(?:,? or false|, false,? or (?:unknown|uncertain))?\s*[:?]
"""
_FILLING: Final = rf"""
    (?:btw|fyi|fwiw|tbh|ngl|lol|lmao|haha+|ugh+|omg|oh|ah|hmm+|um+|yeah|yep|yup|welp|anyways?|basically|obv|of course
      |by the way|imo|imho|(?-i:TIL)|to be honest(?= (?:i|the|it|all)\b)
      |(?:i'm|i am) afraid(?: that)?)(?! (?:of|is|are|was|were|means)\b)
    |(?:obviously|honestly|unfortunately|sadly|luckily|fortunately|thankfully)(?:(?=,)|{_SUBJECT})
    |(?:frankly|to be (?:honest|clear|fair|frank)|for (?:the record|what it's worth|context|reference)|naturally|well
      |regrettably|alas|needless to say|you see|mind you|indeed|in (?:actual |point of )?fact
      |as a matter of fact|in truth|as expected|as usual)(?=,)
    |(?:the )?(?:good|great|bad) news(?: is(?: that)?|(?: (?:girls|boys|all|team|{ADDRESS.strip()}))?(?=[,:])| [-–—])
    |(?:hi|hello|hiya)(?= (?:i|my|we|our|if|the)\b)
    |(?:(?:lads|guys|folks)(?! (?:i|we|the|my|it|every\w*)\b)|dude|bro|bruh|mate)
      (?= (?:if|i|we|the|my|so|it|every\w*|n?either|only)\b
      (?!.*\b(?:lads|guys|folks)\b))
"""
_AFTER_MARKER: Final = rf"""
    (?:yes|no|nope|sorry|right|ok|okay|again|like|finally|now|then|really|logically(?: speaking)?|kids|children|class
      |by definition|there you have it|{ADDRESS.strip()})(?:(?=[,:])| [-–—])
    |(?:in short|in that case|in the end|naturally|technically|at the very least|by your own (?:logic|admission|rules?)
      |as (?:claimed|promised|required))(?:(?=,)|{_SUBJECT})|that(?<=,\sthat){_SUBJECT}
    |(?:yes|nope|sorry|clearly|surely|evidently|plainly|logically|(?:i )?guess){_SUBJECT}
    |(?:i )?guess(?: that)?(?! (?:who|what|which|how|is|was)\b)|it (?:turns|turned) out(?: that)?
"""
_OPINING: Final = rf"""
    i(?: think| believe| reckon| take it|'d say| would say|(?:'m| am)(?: pretty| quite)? sure)(?: that|{_SUBJECT})
"""
_CLOSING: Final = rf"""
    (?:clearly|evidently|plainly|surely|obviously)(?:(?=,)|{_SUBJECT})
    |(?:(?:i )?guess(?: that)?|(?:ok|okay|right|alright),? so)
      (?! (?:who|what|which|how|is|was|\w+ed)\b)
    |(?:(?:the|final|end|net) )*(?:statement|result|finding|outcome|impression|diagnosis|summary|ruling|decision|tl;?dr
      |moral(?: of the story)?)\s*:(?= \S+ \S)|(?:my|the) point is,|in the circumstances,|boom,
    |there you (?:go|have it|are)(?=[,:]| [-–—])|basically|(?:no|small|little) wonder(?: that)?
    |(?:simply put|put (?:simply|plainly|another way)|net[-\s]net|by the same token)(?=,)|tl;?dr|ipso facto
    |(?:which|that) is to say|i\.e\.|safe to say(?: that)?|well,? then!|i (?:put it|submit) to you that
    |{WONDERING.strip()}
"""
_ANSWERING: Final = r"(?:yes|no)(?:(?=[,—])| [-–—])|tl;?dr|in short(?=[,:])|i (?:claim|maintain) that"
_RECORDS: Final = r"(?:our|the|my|your)(?: own)? (?:records?|logs?|files?|system|data|evidence|tests?|results)"
_RULE_BOOK: Final = (
    r"(?:(?:our|the|this|company|store)(?: company| store| house| current| refund| returns?)? )?"
    r"(?:policy|rules|terms(?: and conditions| of service)?|contract|agreement|lease|handbook|regulations|bylaws)"
)
_VOUCHING: Final = rf"""
    (?:we|i) (?:also |further |already |all |do |now )?know(?: for (?:a fact|sure|certain))?
      (?: that|(?! (?:little|much|more|less|nothing|of|about|how|who|what|why|whether|if)\b))
    |(?:we|i)(?: can|'ve| have)? (?:also )?(?:confirm(?:ed)?|verified|established|see|note) that
    |it(?: is|'s| has(?: \w+)? been) (?:(?:also|further|equally|already|well|firmly|quite|now)[-\s])*
      (?:established|known|clear|evident|obvious|plain|certain|undisputed|undeniable|confirmed|shown|proven|agreed
        |stipulated|given|common ground|common knowledge|worth (?:noting|mentioning|remembering)
        |important to (?:note|remember)) that
    |it (?:can|may|should|must) (?:also |further )?be (?:noted|stated|said|observed|added|remembered) that
    |there(?: is|'s| can be) no (?:doubt|question|denying) that|it (?:just )?(?:so )?happens that
    |it is (?:not (?:in dispute|disputed)|accepted|admitted) that
    |(?:both|the|all) (?:parties|sides) (?:agree|accept) that
    |you(?:'ve| have) confirmed that|we all agree that|you (?:said|admitted) (?:it )?yourself that
    |it goes without saying that|(?:the (?:fact|truth|thing|problem|catch|trouble|snag)|thing) is(?: that|(?=[,:]))
    |(?:everyone|everybody) knows that|it's a fact that|you (?:mentioned|told (?:us|me)) that|i can confirm{_SUBJECT}
    |(?:{_RULE_BOOK}|the rule) (?:(?:clearly )?(?:states?|says?|provides?|specif(?:y|ies)) that|is that|is clear(?=:))
    |{_RECORDS} (?:also |clearly )?(?:shows?|confirms?)(?: that|(?= (?:you|it|he|she|they|we|there)\b(?!\.)))
"""
_LEADING: Final = rf"""
    (?:please )?(?:also )?(?:note|be aware|be advised|(?:keep|bear) in mind|remember|recall|(?:take )?notice|observe
      |rest assured) that
    |(?:(?:i'm|i am|we're|we are) )?(?:sorry|glad|happy|pleased)
      (?: to (?:hear|say|report|confirm|(?:tell|inform) you|let you know))? that
    |(?:don't|do not|never|let(?:'s| us) not) forget(?: that|(?=[,:]))|believe it or not(?=,)
    |(?:just )?(?:a )?(?:quick |friendly |gentle )?(?:reminder|heads[-\s]up) that
    |(?:as|like) (?:i|we) (?:said|saw|showed|noted|learned)(?: before| above| earlier)?(?=,)
    |(?:as )?per (?:the|our|my|your) (?:findings|report|records|notes|logs?)(?=,)
    |(?:if|assuming|supposing)(?: that)?(?: all(?: of)?)? (?:these(?: \w+)?
      |the(?: above)? (?:statements|premises)(?: above)?
      |the above) (?:are|is)(?: all)? (?:true|correct)(?=,.*\?$)
    |(?:i |we )?(?:just )?(?:checked|looked(?: it up)?)(?: this morning| again| just now| earlier)?,? and
      (?: (?:yep|yes|yeah|sure enough),?)?{_SUBJECT}
    |(?:(?:one )?(?:quick|last|final|simple) |one more )question(?=,)
    |(?:the (?:first|second|third|major|minor|next) premise|premise (?:one|two|three|\d))
      (?: (?:states|says|asserts|declares|tells us|is)) that
    |(?:my|our|the) (?:first|second|third|next) (?:point|fact|claim|observation) is that|whereas(?<=(?-i:WHEREAS))
    |(?:start|begin) with the fact that|add to (?:this|that)(?: the fact)? that
    |consider(?: the fact)? that(?=\s\w+\s\w+\s\w)
    |we're (?:told|given)(?: that)?|(?:i mean|you know|like|um+|uh+)(?=,)|proof(?=:)
    |(?:nobody|no one) (?:disputes|denies|doubts) that(?=.*\.$)
    |let(?:'s| us)(?: also| further)? (?:grant|agree|accept)(?: also| further| too)? that
    |(?:your|my)(?: first| second| other)? (?:premise is|premises are)(?: that|(?=:))
    |to (?:summari[sz]e|restate|recap) (?:your|my|the) (?:position|argument|facts|setup|reasoning|question)(?=[,:])
    |by way of (?:summary|background|context|introduction)(?=,)|aa+nd
    |(?:guess what|sure enough|lo and behold|as luck would have it|as i understand it|knowing (?:this|that)
      |what do you think(?=,.*\?$))(?=,)|my understanding is that|(?:for the record|in plain \w+|confirmed|spoiler)(?=:)
    |\w+s? (?:is|are) (?:respectfully |kindly )?(?:reminded|advised) that|grant(?: also| further| too)? that
    |for the avoidance of doubt(?=,)|in your case(?=,? (?:the|your?)\b)
    |(?:just )?to (?:clear (?:this|that|it|things) up|double-check|make sure|set the record straight
      |state the obvious)(?=[,:])
    |in the (?:present|instant) case|(?:i|we) regret to (?:say|(?:tell|inform) you) that
    |(?:one|two|three|admittedly|granted|on (?:the )?one hand|on the other|by (?:assumption|hypothesis)
      |looking at (?:{_RECORDS}|your \w+)|consider this)(?=[,:])|(?:also|plus|turns out){_SUBJECT}
    |now(?= (?:all|every|no|some|if)\b)
    |(?:please note|(?:keep|bear) in mind|(?:just )?(?:so you know|to (?:confirm|clarify|recap|be clear))|as a reminder
      |heads[-\s]up|for (?:one thing|another|starters|a start)|on top of that|what's more|nevertheless|nonetheless
      |as things stand|as it stands|on the one hand|crucially|specifically|in particular|of note|in contrast)(?=[,:])
    |as (?:you|we)(?: may| all| already| probably| will)* (?:know|recall|remember|(?:are|be) aware|can see)(?=,)
    |as (?:(?:i|we) )?(?:previously |already )?(?:discussed|mentioned|noted|agreed|stated)(?: above| earlier)?(?=,)
    |(?:(?:as )?per|under|according to) {_RULE_BOOK}(?=,)|(?:(?:as )?per|according to) our records(?=,)
    |(?:(?:as )?per|under|pursuant to) (?:section|clause|article|paragraph|§) ?\d[\w.()]*(?=,)
    |
    (?:first|second|third|fourth|fifth|last)(?:ly|(?=,))|first of all|to (?:begin|start) with|finally
    |(?:ok|okay|hey|alright),?(?: so)?|right,? so|(?:look|listen|see)(?=,)|here(?: is|'s) what (?:we|i) know(?=:)
    |(?:next|now|plus|again|besides|still|well|also|further)(?=,)|moreover|furthermore|additionally|however
    |in addition(?! to)|what is more|on the other hand
    |(?:meanwhile|likewise|similarly|equally|(?:un)?fortunately|(?:un)?luckily|sadly|happily|alas|importantly|notably
      |interestingly|remember|at the same time|as it (?:turned|turns) out|as it happens|by contrast|in reality)(?=,)
    |it (?:turns|turned) out(?: that)?|and|but(?! for)|yet|as (?:we|you) know
    |(?:now )?(?:let us |let's )?(?:also |further |now )?(?:suppose|assume)(?: also| further)?(?: that)?
    |(?:we|i) (?:also |further )?(?:assume|are told|are given)(?: that)?|note that|recall that
    |(?:based on|given|according to|assuming) {_PREMISES}(?: information| facts| rules| premises)?(?=,)
"""
_GIVING_REASON: Final = (
    r"after all(?=,| (?:the|it|he|she|they|we|you|i)\b)"
    r"|(?:this|that)(?: is(?: so| true)?|'s| follows| holds) (?:because|since)"
    r"|because(?! of)|(?:the|my|our) reason(?: for this)? is(?: simple:| that)|(?:the )?reason(?: being(?: that)?|:)"
    r"|why:|(?:this|that) follows from the fact that|cuz|coz|for(?=,? (?:it|he|she|they|we|there) )"
)
_ADDING: Final = (
    r"\b(?:also|further|moreover|addition|(?<!to\s)known?(?! where)|second|third|finally|lastly|already)"
    r"|^(?:but|however)"
)
_MOST_OPENERS: Final = 12
_ASKING_WHAT_FOLLOWS: Final = r"""
    (?:(?:so|now|and|well),? )?(?:what (?:follows|then)(?: from (?:this|that))?|where does (?:that|this) leave us
      |what (?:can|do|should|must) (?:we|i|you) (?:conclude|infer|deduce)(?: from (?:this|that))?
      |(?:do )?you (?:see|know|realise|realize) what (?:this|that) means
      |what does (?:this|that|it)(?: all)? (?:mean|imply|show|tell us)(?: for you)?
      |(?:what(?: is|'s) )?(?:the |my |our )(?:(?:only|obvious|logical|inescapable|inevitable) )*
      (?:conclusion|upshot|verdict|result|takeaway|bottom line))
    (?:, (?:(?-i:[A-Z])\w+|sir|my dear \w+)|)\?
"""
_ASKING_IF_VALID: Final = r"""
    (?:is (?:this|that|the|it|my)(?: above| following| next)?(?: argument| reasoning| inference| conclusion)?
      (?: logically| deductively)?
      (?: valid(?: or invalid)?|(?<=conclusion) (?:true|correct))
    |does (?:this|that|the|my)(?: following| next| above)? (?:argument|reasoning|inference|logic) (?:hold(?: up)?|work)
    |does (?:this|that|it|the conclusion) follow|valid(?: or (?:invalid|not))?|yes or no|why or why not)\?
    |(?:answer:? )?true(?:,| /) false,? (?:or|/) cannot (?:say|tell)[.?]?
    |(?:please )?(?:answer|reply|respond)(?: with| only)* (?:yes or no|true or false)\.
    |(?:please )?(?:explain|justify) (?:your (?:answer|reasoning)|why(?: or why not)?)\.?|q\.?e\.?d\.?
"""


def _after(wordings: str, span: Span) -> Span | None:
    match = pattern(wordings, _END).match(span.source, span.start, span.end)
    # In "so -> p", "so" is an atom.
    if match is None or _CONNECTIVE.match(span.source, match.end(), span.end):
        return None
    return span.at(match.end(), span.end).stripped()


def without_lead_in(span: Span) -> Span:
    """A sentence without its "Moreover," or "Suppose that"."""
    for _ in range(_MOST_OPENERS):
        if not _OPENS_WITH_WORDS.match(span.source, span.start, span.end):
            break
        rest = _after(_LEADING, span) or _after_vouching(span) or _after_filler(span) or _after_talk(span)
        rest = rest or _after_source(span) or _after_comment(span)
        if not (rest and rest.text):
            break
        span = rest
    return span


def _after_talk(span: Span) -> Span | None:
    """What follows "Here is the catch:", or any lead-in to a question."""
    led = _at_colon(span)
    if led is None or _after(_CONCLUDING, span) or _after(_GIVING_REASON, span):
        return None
    is_idle = leads.leads_to_premise(led[0]) or (is_question(led[1].text) and leads.leads_to_claim(led[0]))
    return led[1] if is_idle else None


def _after_comment(span: Span) -> Span | None:
    comma = _SET_OFF.match(span.source, span.start, span.end) if "," in span.text[:60] else None
    return span.at(comma.end(), span.end) if comma and leads.is_set_comment(comma[1]) else None


def _after_source(span: Span) -> Span | None:
    """ "Per the engineer's findings," relies on them, as "According to the engineer," need not."""
    source = _PER.match(span.source, span.start, span.end)
    return span.at(source.end(), span.end) if source and topics.names_a_speaker(source[1]) else None


def _after_filler(span: Span) -> Span | None:
    rest = _after(_FILLING, span)
    return rest if rest and may_stand_alone(rest) else None


def _after_vouching(span: Span) -> Span | None:
    """What follows "We know that", unless the text is about what is known."""
    rest = _after(_VOUCHING, span)
    return None if rest is None or is_topic_of_text(span.source[span.start : rest.start], span) else rest


def after_conclusion_marker(span: Span) -> Span | None:
    """What follows "Therefore," and the like, which may be nothing. None if the sentence starts with no such marker."""
    rest = _after_one_marker(span)
    if rest is None and (led := without_lead_in(span)) != span:
        rest = _after_one_marker(led)
    return rest and without_frames(rest)


def _after_one_marker(span: Span) -> Span | None:
    if span.text.startswith("∴"):
        return span.at(span.start + 1, span.end).stripped()
    if claim := after_arrow(span):
        return claim
    if _OPENS_FORMULA.match(span.source, span.start, span.end):
        return None
    rest, frame = _after(_CONCLUDING, span), None
    if rest and _asks_of_attitude(span, rest):
        return None
    if rest is None or rest.start - span.start > len("therefore, "):
        frame = frame_at(span)
    if rest is None and frame and frame.force is Force.AVOWS and _after(_CONCLUDING, frame.rest):
        return frame.rest  # "In our opinion, therefore, ..."
    is_longer = frame and (rest is None or frame.rest.start > rest.start)
    if frame and is_longer and frame.force is Force.INFERS and not _CONNECTIVE.match(frame.rest.text):
        return frame.rest
    if rest is None and span.text.endswith("?") and (asked := asked_in_frame(span)):
        return asked
    if rest is None and (led := _at_colon(span)) and leads.concludes(led[0]):
        return led[1]
    return None if rest is None or (not rest.text and span.text.isalpha()) else rest


def _asks_of_attitude(span: Span, rest: Span) -> bool:
    """As "Do you agree that" does, in a text about who agrees."""
    verb = _ATTITUDE.search(span.source, span.start, rest.start) if span.text.endswith("?") else None
    return verb is not None and is_topic_of_text(verb[0], span)


def _at_colon(span: Span) -> tuple[Span, Span] | None:
    """A lead-in of words, and the clause or the question after it, which may be on the next line."""
    colon = _LEAD_IN.match(span.source, span.start, span.end)
    if colon is None:
        return None
    rest = span.at(colon.end(), span.end)
    is_whole = not rest.text or looks_like_clause(rest) or (is_question(rest.text) and " " in rest.text)
    return (span.at(span.start, colon.end(1)), rest) if is_whole else None


def _after_any_lead_in(claim: Span) -> Span | None:
    """What follows "the plain truth:" or "rest assured," in a conclusion."""
    if (led := _at_colon(claim)) and leads.leads_to_claim(led[0]):
        return led[1]
    comma = _SET_OFF.match(claim.source, claim.start, claim.end)
    if comma is None:
        return None
    rest = claim.at(comma.end(), claim.end)
    is_listed = (
        re.match(r"(?:\S+ ){0,2}\S+(?:,| and | or )", rest.text) and claim.text[0].isupper() and " " not in comma[1]
    )
    is_whole = looks_like_clause(rest) or is_question(rest.text)
    return rest if is_whole and not is_listed and leads.is_comment(claim.at(claim.start, comma.end(1))) else None


def without_frames(claim: Span) -> Span:
    """What is known to be a conclusion, without its "yes," or its "it is safe to say that"."""
    for _ in range(_MOST_OPENERS):
        rest = _after_one_marker(claim)
        if rest is None and " " in claim.text:
            rest = _after_filler(claim) or _after(_AFTER_MARKER, claim) or _after_avowal(claim)
            rest = rest or _after_vocative(claim) or _after_any_lead_in(claim)
            is_of_others = claim.text.lower().startswith("every")  # that all know it is a claim of its own
            vouched = None if is_of_others else _after_vouching(claim)
            rest = rest if rest and rest.text else vouched or _after_one_marker(without_lead_in(claim))
        if rest is None:
            break
        claim = rest
    return claim


def _after_vocative(claim: Span) -> Span | None:
    """As in "So, Watson, the door was locked"."""
    name, _, rest = claim.text[:200].partition(", ")
    is_set_off = claim.source[max(0, claim.start - 2) : claim.start] == ", "
    if not (is_set_off and rest and is_name(name.removeprefix("my dear "))) or re.search(r",|\b(?:and|or)\b", rest):
        return None
    return claim.at(claim.start + len(name) + 2, claim.end)


def _after_avowal(span: Span) -> Span | None:
    if (rest := _after(_OPINING, span)) and not is_repeated(span.source[span.start : rest.start], span):
        return rest
    frame = frame_at(span)
    return frame.rest if frame and not re.search(r"\b(?:and|or|but) that\b", frame.rest.text) else None


def after_opening_answer(span: Span) -> Span | None:
    """What follows "Yes," or "TL;DR:", which mark a first sentence as the conclusion if nothing else is."""
    rest = _after(_ANSWERING, span)
    return without_frames(rest) if rest and looks_like_clause(rest) else None


def after_arrow(span: Span) -> Span | None:
    """The clause in "=> Bo sings"."""
    arrow = _ARROW.match(span.source, span.start, span.end)
    return claim if arrow and has_verb(claim := span.at(arrow.end(), span.end)) else None


def after_closing_marker(span: Span) -> Span | None:
    """What follows "Clearly," or "We find that", which mark a last sentence as the conclusion if nothing else is."""
    for start in (span, without_lead_in(span)):
        rest = _after(_CLOSING, start) or _after_avowal(start)
        if rest is None and (led := _at_colon(start)) and leads.closes(led[0]):
            rest = led[1]
        opening = span.source[span.start : rest.start] if rest else ""
        if rest and rest.text and not pattern(_ADDING).search(opening):
            return without_frames(rest)
    return None


def after_reason_marker(span: Span) -> Span | None:
    """What follows "After all," or "This is because", which make the sentence before them a conclusion."""
    closing = pattern(r", after all[.!]*$").search(span.source, max(span.start, span.end - 20), span.end)
    return span.at(span.start, closing.start()) if closing else _after(_GIVING_REASON, span)


def asks_what_follows(span: Span) -> bool:
    """Whether it is a question like "So what does this tell us?", which the next sentence answers."""
    return span.text.endswith("?") and bool(pattern(_ASKING_WHAT_FOLLOWS).fullmatch(span.text))


def asks_if_valid(span: Span) -> bool:
    """Whether a sentence only asks what Tollens is about to answer."""
    return span.end - span.start < 80 and bool(pattern(_ASKING_IF_VALID).fullmatch(span.text))


def announces_conclusion(heading: str) -> bool:
    """Whether a heading is a marker and no more, as "Conclusion" and "Question:" are."""
    rest = after_conclusion_marker(Span.whole(heading.strip("# ").rstrip(".:") + ":"))
    return rest is not None and not rest.text


def is_question(text: str) -> bool:
    return text.rstrip("\"'”’) \t\r\n!").endswith("?")


def starts_with_conclusion_marker(text: str) -> bool:
    return after_conclusion_marker(Span.whole(text).stripped()) is not None
