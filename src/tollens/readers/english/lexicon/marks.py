"""What may be inferred from a word. An inference needs a mark, so a word that has none keeps its phrase whole.

Each file in data/marks has a row for every word that was judged: the word, a tab, and its marks with spaces between.
The rows are sorted.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from functools import cached_property, lru_cache
from itertools import dropwhile
from typing import Final

from tollens.readers.english.lexicon.sorted_file import path_of, sorted_file

_JUDGED: Final = ("adjectives", "verbs", "nouns", "others")
FILES: Final = (*_JUDGED, "derived", "aspects", "modifiers", "talk")


class Mark(Enum):
    """Ask with `"red" in Mark.INTERSECTIVE`."""

    # Adjectives

    SUBSECTIVE = "subsective"
    """A skilful surgeon is a surgeon."""
    INTERSECTIVE = "intersective"
    """A red ball is a ball and is red, and a ball that is red is a red ball. It needs no standard of comparison."""
    PERSONAL = "personal"
    """Intersective even before an agent noun: a bald singer is bald, though a cold caller need not be cold."""
    PRIVATIVE = "privative"
    """A former judge or a toy gun need not be one. Also for participles, and for nouns that stand before a noun."""
    LIKENESS = "likeness"
    """A wooden duck is no duck, though a wooden spoon is a spoon."""
    OF_EACH = "of-each"
    """If tigers are fierce, or Ann and Bo are tired, each one is."""
    REAL_COMPLEMENT = "real-complement"
    """Who is married to a vet is married to some vet, unlike who is eligible for a refund. Also for nouns."""
    QUALITY = "quality"
    """A word in -ing that names a quality after "be", and nothing going on: "boring"."""
    PASSING = "passing"
    """ "Seats are available" says that some are."""
    EPITHET = "epithet"
    """Stands before a name and is no part of it: "poor Tom"."""
    DESCRIBING = "describing"
    """A word in -ing that describes the noun after it, and seldom takes it as an object: "living things"."""
    TAKES_OF = "takes-of"
    """Can have a phrase with "of": "afraid"."""
    NOUN_TOO = "noun-too"
    """To be mortal is to be a mortal."""

    # Verbs

    ALONE = "alone"
    """If beavers build dams, each does. One member can do it, as no one student surrounds a hall."""
    SEPARATELY = "separately"
    """If Ann and Bo saw the piano, each did. Not so if they lifted it."""
    COLLECTIVE = "collective"
    """Even "all the students gathered" holds of no single one."""
    STRIKING = "striking"
    """ "Mosquitoes carry malaria" is true though few of them do."""
    REAL_OBJECT = "real-object"
    """Who feeds a goat feeds some goat, unlike who needs one."""
    REAL_OBLIQUE = "real-oblique"
    """Likewise after at, in, on, to, with, from and other prepositions of place: "looks at a goat"."""
    REAL_TOPIC = "real-topic"
    """Likewise after for, of, about, after, against and toward: "works for a bank", but not "looks for a goat"."""
    EACH_OBJECT = "each-object"
    """Who saw Ann and Bo saw each, unlike who mixed flour and water."""
    ONE_EACH = "one-each"
    """If all logicians wear hats, each wears one or more."""
    CREATING = "creating"
    """Its object is there only once it is done: who is building a house has none yet."""
    BY_MEANS = "by-means"
    """After its passive, "by" and an abstract noun may give a means or a measure: "sorted by the date"."""
    YIELDING = "yielding"
    """Brings its object about, which things may do only together: tin and copper make bronze."""
    CAUSER = "causer"
    """After its passive, "by" gives the agent whatever the noun: "caused by the fountain", unlike "seen by"."""
    RESULT = "result"
    """A signed form is a form that is signed, and the other way round. Not so a planned trip or a skilled cook."""
    LASTING = "lasting"
    """What was once written is "written" for good, unlike what was once employed."""
    MEASURING = "measuring"
    """What follows is one amount, however it is put: "costs an arm and a leg"."""
    TITLED = "titled"
    """Its object is often a title or a firm, whose name may have an "and" in it."""
    OF_WORKS = "of-works"
    """Its object is a work even where the name is that of two people: "read Romeo and Juliet"."""
    TWO_OBJECTS = "two-objects"
    """ "Gives Ann the key" is "gives the key to Ann"."""
    LINKING = "linking"
    """Takes an adjective: "stays calm"."""
    NAMING = "naming"
    """In the passive it takes a predicate: "is considered safe"."""
    ATTITUDE = "attitude"
    """Takes a clause, and leaves open whether that is true: "believes that", "says that"."""
    BARE_INFINITIVE = "bare-infinitive"
    """ "Saw Ann sign it"."""
    OBJECTLESS = "objectless"
    """Mostly used with no object, so that in "sings and plays the guitar" the guitar is not its own."""
    OPTIONAL_TO = "optional-to"
    """ "Helps cut costs" is "helps to cut costs"."""
    IMPLYING = "implying"
    """Relates one statement to another: "entails"."""
    GERUND = "gerund"
    """ "Enjoys reading books"."""
    PHASE = "phase"
    """After it, a word in -ing is something that the subject does, and no noun: "stopped smoking"."""
    EVENT = "event"
    """In the past it tells of something that happened, and of no state, job or habit: "failed", unlike "worked"."""
    DONE = "done"
    """ "Was cancelled" tells of something that was done, and of no state that may have ended, as "was locked" can."""
    STATE = "state"
    """Names a state and no deed, so that "must" before it is no order: "own", "belong"."""
    ACTIVITY = "activity"
    """Who is running runs, unlike who is dying."""
    ONGOING = "ongoing"
    """Likewise with an object: who is pushing the cart pushes it, unlike who is crossing the road."""
    DEED = "deed"
    """With an object or in the passive, a phrase of manner, place or means only adds detail: "sign", unlike "treat"."""
    BARE_DEED = "bare-deed"
    """Likewise with no object: "sleep", unlike "behave" and "believe"."""
    WITH_SOURCE = "with-source"
    """Who bought it from Ann bought it, unlike who kept it from her."""
    WITH_GOAL = "with-goal"
    """Who sent it to Ann sent it, unlike who left it to her."""
    SPARE_OBJECT = "spare-object"
    """Who ate the pear ate, unlike who ran the shop."""
    OF_STANDING = "of-standing"
    """What is approved in Canada is approved only there."""
    OF_MACHINES = "of-machines"
    """A nurse who works in Peru works, and a phone that works in Peru may not."""
    POSTURE = "posture"
    """With it, "still" may say that nothing moves."""
    SELF_STANDING = "self-standing"
    """Who is married to Bo is married, unlike who is related to him."""
    ACHIEVING = "achieving"
    """To manage to go is to go, and not to manage to is not to go."""
    CARRYING_OUT = "carrying-out"
    """Who remembered to go went, and who remains calm is calm."""
    FAILING = "failing"
    """To fail to go is just not to go."""
    NOT_DOING = "not-doing"
    """Who forgot to go did not go, though one can stay away for other reasons."""
    REFUSING = "refusing"
    """Who refused to go did not go, unless the text says that they did after all."""
    PREVENTING = "preventing"
    """Who was stopped from going did not go, unlike who was banned from going."""
    CAUSING = "causing"
    """Who was forced to go, or seen to, went."""

    # Nouns

    AGENT = "agent"
    """Names someone by what they do, so an adjective before it may describe the doing: "heavy sleeper"."""
    OF_LANGUAGE = "of-language"
    """A French teacher need not be French."""
    CLASSIFIER = "classifier"
    """Before another noun it only says which sort: an office chair is a chair, unlike a paper tiger."""
    SETTING = "setting"
    """A real place, container, body or occasion: a doctor in the town is a doctor, unlike one in the sitcom."""
    ACTOR = "actor"
    """No person or animal, yet after a passive and "by" it acts, and says neither where, when nor how: "script"."""
    MACHINE = "machine"
    """Mostly a machine or a program, though a dictionary may have it as a person first: "printer"."""
    HUMAN = "human"
    """For people, though WordNet files its first sense elsewhere."""
    PERSON_OR_THING = "person-or-thing"
    """For people, yet "it" can stand for one: "client"."""
    MALE = "male"
    FEMALE = "female"
    """Also for titles and given names. These only narrow down what "he" and "she" stand for."""
    MUTUAL = "mutual"
    """ "Ann and Bo are cousins" says that each is a cousin of the other."""
    ONE_OF_SEVERAL = "one-of-several"
    """ "The son of Ann" is often said of one of several."""
    CONTAINER = "container"
    """ "A lot of dogs" is about dogs, and about no lot."""
    PORTION = "portion"
    """ "A piece of furniture" is read as one noun."""
    FIGURATIVE = "figurative"
    """A phrase that is mostly a figure of speech: "piece of cake"."""
    FRAMING = "framing"
    """A participle that works as a preposition, and limits its sentence: "according to", "pending"."""
    STATEMENT = "statement"
    """Can point at a part of the argument itself: "the conclusion", "premise 2"."""
    ZERO_PLURAL = "zero-plural"
    """Its usual plural is the same word."""
    MEANS = "means"
    """With no article after "by", it says how: "by card"."""
    TAKING_PART = "taking-part"
    """A participant in the trial is in the trial, unlike an investor in the fund."""
    ENTERED = "entered"
    """Of those, one that also goes the other way: a participant who is in the trial is a participant in it."""
    TAKES_TO = "takes-to"
    """An infinitive after it is its own, and no purpose of the verb: "a way to pay", unlike "a permit to park"."""
    NAME_FIRST = "name-first"
    """At the start of a name it says what is named: "Lake Orrin"."""
    NAME_LAST = "name-last"
    """Likewise at the end, and it is seldom a surname: "Orrin Hospital"."""

    # Any part of speech

    OF_KIND = "of-kind"
    """Said of a kind as a whole: "extinct", "evolve", "species"."""
    OF_STATEMENTS = "of-statements"
    """Says whether a statement stands: "true", "holds"."""
    OF_RULES = "of-rules"
    """Of those, one that can also state a plain fact about a rule: "applies"."""
    SYMMETRIC = "symmetric"
    """Goes both ways, and with no object holds between its subjects: "marry", "parallel", "sibling"."""
    TRANSITIVE = "transitive"
    """Carries over from one to the next: "above", "ancestor", "contain"."""
    ASKING = "asking"
    """Takes a question, so that "if" after it may be "whether": "wonder", "unsure"."""
    LACKING = "lacking"
    """Says that its object is not had: "lack", "devoid"."""
    RANK = "rank"
    """A place in an order: "third", "last"."""
    EXCLUSIVE = "exclusive"
    """One value on a scale or among a set of states, which rules out the others: "first", "pending", "Monday"."""
    FACTIVE = "factive"
    """Takes a clause that it holds to be true: "knows that", "glad that"."""
    VERIDICAL = "veridical"
    """Of those, one that cannot be said where the clause is false: "knows that", unlike "confirms that"."""
    PERMITTING = "permitting"
    """After it, the object of an infinitive is the individual itself, by whatever name: "is allowed to open it"."""
    WISH = "wish"
    """ "There is tea if you want it" says that there is tea."""
    WEATHER = "weather"
    """With it, "it" is the weather or the time."""
    AMBIENT = "ambient"
    """With it, "it" may be."""

    LIMITING = "limiting"
    """May withdraw or narrow what another sentence says: "exempt", "repeal", "joke"."""

    QUALIFYING = "qualifying"
    """In a label or an aside, it may keep the statement beside it from being asserted: "myth", "draft", "hope"."""
    TALK = "talk"
    """As a label, it only names a piece of writing or a part of an argument: "note", "recap"."""

    # Adverbs

    TIME = "time"
    """Names a time: "today"."""
    PLACE = "place"
    """Names a place: "upstairs"."""
    PLAIN = "plain"
    """An adverb that does not end in -ly."""
    REPEATING = "repeating"
    """Who eats an apple daily does not eat the same apple."""
    MANNER = "manner"
    """Says how a deed is done, and leaves it done: "loudly", "in cash", unlike "partly" and "falsely"."""
    AFFIRMING = "affirming"
    """Can be dropped from anything: "successfully", "very"."""
    IDLE = "idle"
    """Makes no difference to what is true: "already"."""

    def __contains__(self, word: str | None) -> bool:
        return word is not None and self._value_ in _marks_of(word)

    def is_on(self, word: str, part_of_speech: str) -> bool:
        """For a mark that several parts of speech have: the noun "kind" is said of kinds, but the adjective is not."""
        return self.value in (_marks_in(f"{part_of_speech}s", word) or ())

    @cached_property
    def words(self) -> frozenset[str]:
        mark, names = self.value, ("others",) if self in OF_ADVERBS_ALONE else FILES
        found = [row.partition("\t") for name in names for row in sorted_file(f"marks/{name}").rows_with(mark)]
        return frozenset(word for word, _, marks in found if mark in marks.split())


OF_ADVERBS_ALONE: Final = (Mark.TIME, Mark.PLACE)
"""The grammar lists their words when it is loaded. They stand in one small file, so the others need no search."""


@lru_cache(maxsize=20_000)
def is_judged(word: str) -> bool:
    """Whether the word has a row, so that the lack of a mark says something about it."""
    return any(_marks_in(name, word) is not None for name in _JUDGED)


def rows(name: str) -> Iterator[list[str]]:
    """The fields of each row of a data file, after the comments at its top."""
    with open(path_of(name), encoding="utf-8") as file:
        lines = file.read().splitlines()
    return (line.split("\t") for line in dropwhile(lambda line: line.startswith("#"), lines))


def _marks_in(name: str, word: str) -> list[str] | None:
    return listed_in(f"marks/{name}", word)


def listed_in(name: str, word: str) -> list[str] | None:
    """None if the file has no row for the word."""
    listed = sorted_file(name).get(word)
    return None if listed is None else listed.split()


@lru_cache(maxsize=20_000)
def _marks_of(word: str) -> frozenset[str]:
    return frozenset(mark for name in FILES for mark in _marks_in(name, word) or ())
