"""The words in which reasoning speaks of itself, by lemma. They are model-labelled."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.lexicon.function_words import PREPOSITIONS, word_set

SOURCES: Final = word_set(
    """premise premiss rule fact statement step line condition clause sentence point conditional implication constraint
    clue information result chain inference deduction argument reasoning logic problem question definition part
    observation given context text passage policy link antecedent consequent disjunction disjunct conjunction conjunct
    biconditional equivalence negation contrapositive requirement criterion criteria threshold limit cutoff boundary
    inequality comparison relation relationship direction side half branch evidence knowledge assumption hypothesis
    supposition case option possibility alternative scenario axiom proposition claim conclusion answer goal query
    finding piece data detail setup situation consequence basis ground reason way proof derivation solution analysis
    explanation justification summary verdict outcome thought approach strategy plan structure form process task note
    key thing idea insight evaluation application calculation computation arithmetic math number value figure
    notation symbol variable letter ordering order status eligibility candidate suspect individual person subject
    category group set class puzzle scope trap catch overview breakdown recap rest end start beginning moment time"""
)
"""What an argument is made of."""
LAWS: Final = word_set(
    """modus ponens tollens tollendo ponendo mp mt ds hs ui syllogism syllogistic hypothetical disjunctive categorical
    contraposition contrapose transposition transitivity transitive elimination introduction instantiation instantiate
    universal existential generalization generalisation simplification addition de morgan law principle double
    resolution dilemma constructive destructive exclusion exclusive inclusive exhaustion exhaustive substitution
    detachment reductio ad absurdum exclude middle barbara celarent darii ferio symmetry conversion quantifier
    classical propositional deductive logical formal material if-then either-or only-if if-and-only-if iff xor
    strict strictly"""
)
WORKING: Final = word_set(
    """apply use combine take put add look check start begin work go turn move continue proceed follow consider examine
    analyze analyse review recall restate list identify gather collect evaluate determine find figure see think trace
    test verify compare calculate compute substitute plug link connect join draw derive deduce infer conclude
    eliminate break lay write translate formalize formalise rewrite rephrase read interpret understand parse solve
    decide assess focus handle deal try run walk build summarize summarise wrap finish complete do make keep bring
    return split need want ask extract organize organise sort arrange rank feed trigger invoke address tackle explore
    investigate reconsider revisit double-check unpack simplify outline piece narrow rely base accord come help let
    amount"""
)
"""What one does with it."""
TELLING: Final = word_set(
    """say state tell give show mean imply know conclude follow get yield establish prove confirm guarantee entail infer
    deduce derive find see note notice observe recall remember learn obtain have indicate specify assert force ensure
    require lead reach arrive demonstrate determine mention provide stipulate leave produce reveal sure certain clear
    fact conclusion true case must evident"""
)
"""What vouches for the clause after "that"."""
PLAIN: Final = word_set(
    """first second third fourth fifth sixth seventh last final next previous early earlier prior above below latter
    former other remain same original initial main relevant important simple straightforward easy quick short brief
    careful carefully direct directly immediate immediately explicit explicitly logically together backward
    backwards forward forwards far overall again already finally now here just also further similarly likewise
    clearly simply safely validly indeed actually really exactly once one two three four five both each all every
    these those this that the a an our my we i us me you it its what how which there is are was were be been am can
    will shall may and or then so step-by-step separate separately single whole entire general specific particular
    new additional extra more few several useful crucial basic classic standard known available possible good fine
    right okay ok well alright great nice hmm therefore thus hence turn first-order still even only confidently
    definitely certainly necessarily slowly closely close systematically methodically fully out back some
    sum total meanwhile however lastly firstly secondly thirdly specifically interesting tricky little bit where why
    ready able enough"""
) | (PREPOSITIONS - {"without", "against"})
DENYING: Final = word_set(
    """not no nothing never neither nor none cannot impossible insufficient unclear unknown undetermined uncertain
    indeterminate unable invalid fallacy fallacious wrong mistake error incorrect unsupported unproven unjustified
    unwarranted open lack silent unspecified unstated unsettled unresolved"""
)
KNOWING: Final = (TELLING - word_set("fact true case must get have")) | word_set(
    """assume claim settle decide information evidence basis ground reason way warrant justify support license verify
    unclear unknown undetermined uncertain indeterminate open silent unspecified unstated unsettled unresolved proof
    guaranteed necessarily suggest"""
)
"""What a denial must be of, to say that something does not follow and not that it is false."""
STANDING: Final = word_set(
    """apply applicable meet satisfy fulfil fulfill trigger fire hold qualify eligible ineligible count match fit cover
    exempt fail pass clear fall belong include exclude eliminate remain rule converse inverse reverse opposite contrary
    versa true false valid invalid correct incorrect wrong consistent inconsistent compatible allow permit entitle
    require oblige forbid bar safe fine okay out subject affect relevant irrelevant matter exception sufficient
    necessary enough exceed reach short miss exist case guarantee certain uncertain unknown possible impossible"""
)
"""What says how a case stands to a rule, in other words than the rule's."""
CONCLUDING: Final = word_set("conclude infer deduce derive eliminate exclude say get see give yield assume")
REVERSING: Final = word_set("converse conversely inverse reverse opposite versa same too")
PEOPLE: Final = word_set("he she they him her them his their")
CITABLE: Final = word_set(
    """premise premiss rule fact statement step line clause sentence point given definition assumption hypothesis
    conditional implication biconditional disjunction contrapositive information clue result conclusion chain arithmetic
    logic reasoning supposition"""
)
"""What a claim may be said to come from."""
TALK: Final = SOURCES | LAWS | WORKING | TELLING | PLAIN

FALLACY: Final = r"""(?: would be| is| would commit| commits|'s| would mean)(?: just| simply| exactly)?
    (?: (?:the|an?)(?: \w+)? (?:fallacy|error|mistake)(?: of)?)?
    (?: affirming the consequent| denying the antecedent|(?<=fallacy)|(?<=error)|(?<=mistake)| the (?:converse|inverse)
      | an? undistributed middle| invalid)(?:,? (?:which is )?(?:an? (?:\w+ )?fallacy|invalid))?"""
"""What follows "Concluding that S"."""

_NUMBER: Final = r"(?:[#(]?\d{1,3}[a-z]?\)?|one|two|three|four|five|six|seven)(?![\w%]|\.\d)"
_LIST: Final = r"(?:,? (?:and|&|with|through|to|plus) |\s*[,&+–-]\s*)"
_ORDINAL: Final = r"(?:first|second|third|fourth|fifth|sixth|seventh|last|final|previous|other|same|\d(?:st|nd|rd|th))"
_NAMED: Final = (
    r"(?:premise|premiss|rule|fact|statement|step|line|condition|clue|part|sentence|point|conditional|given)s?"
)
REFERENCE: Final = (
    rf"(?:{_NAMED}\s*{_NUMBER}(?:{_LIST}{_NUMBER})*"
    rf"|(?:the |(?=\d)){_ORDINAL}(?:{_LIST}(?:the )?{_ORDINAL})*(?: two| three)? {_NAMED}"
    r"|(?-i:[PRFS])\d\d?\b|\(\d\d?\)|\[\d\d?\]|#\d\d?\b|\d\d?\))"
)
""" "premises 1 and 3", "the last rule", "(2)" """
