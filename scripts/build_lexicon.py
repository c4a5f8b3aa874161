"""Rebuild lexicon.tsv, whose format tollens.readers.english.lexicon.table describes.

Needs Debian's wordnet-base and the `lexicon` extra: python scripts/build_lexicon.py [WORDNET_DIRECTORY]
"""

import gzip
import re
import string
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.inflection import FORMS, possible_lemmas, regular
from tollens.readers.english.lexicon.table import PARTS_OF_SPEECH, Phrase, Trait

DATA = Path(__file__).parent.parent / "src" / "tollens" / "readers" / "english" / "lexicon" / "data"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES_KEPT = {"n": 7, "v": 4, "a": 3, "r": 1}
DEFINING_WORDS_KEPT = 4
IDLE_IN_DEFINITIONS = word_set(
    """person people thing things having has have being used make makes made making cause causing become act state
    quality characterized marked relating especially usually various kind type part form small large give get take put
    does showing consisting involving capable able certain particular"""
)
SINGLE_WORD = re.compile(r"[A-Za-z]{2,}(-[a-z]+)?")
# The keys are the numbers of WordNet's lexicographer files.
NOUN_TRAITS = {5: Trait.ANIMAL, 13: Trait.STUFF, 14: Trait.GROUP, 15: Trait.PLACE, 18: Trait.PERSON}
NOUN_TRAITS |= {20: Trait.PLANT, 23: Trait.UNIT, 27: Trait.STUFF, 28: Trait.TIME}
NOUN_TRAITS |= dict.fromkeys((4, 7, 9, 12, 19, 22, 26), Trait.ABSTRACT)
TRANSITIVE_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
INTRANSITIVE_FRAMES = {1, 2, 3, 4, 12, 13, 22, 23, 27}

Key = tuple[str, str]


class Synset(NamedTuple):
    file: int
    satellite: bool
    words: list[str]
    pointers: list[tuple[str, Key]]
    frames: set[int]

    def targets(self, *symbols: str) -> list[Key]:
        return [target for symbol, target in self.pointers if symbol in symbols]

    @property
    def parents(self) -> list[Key]:
        return self.targets("@", "&" if self.satellite else "*")


def rows(path: Path) -> Iterator[list[str]]:
    return (line.split("|")[0].split() for line in path.read_text().splitlines() if line[0] != " ")


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        self.senses: dict[Key, list[Key]] = defaultdict(list)
        self.irregular: dict[Key, list[str]] = defaultdict(list)
        for pos, name in FILES.items():
            for row in rows(folder / f"data.{name}"):
                self.synsets[pos, row[0]] = self._synset(row)
            for row in rows(folder / f"index.{name}"):
                for offset in row[-int(row[2]) :]:
                    for word in self.synsets[pos, offset].words:
                        if word.lower() == row[0]:
                            self.senses[word, pos].append((pos, offset))
            for form, *lemmas in rows(folder / f"{name}.exc"):
                for lemma in lemmas:
                    self.irregular[lemma, pos].append(form)
        self.glosses = {
            (pos, line[:8]): re.sub(r"\(.*?\)", "", line.partition("| ")[2]).split(";")[0]
            for pos, name in FILES.items()
            for line in (folder / f"data.{name}").read_text().splitlines()
        }
        self.frequency: Counter[Key] = Counter()
        for key, _, count in rows(folder / "cntlist.rev"):
            lemma, rest = key.split("%")
            self.frequency[lemma, "nvara"[int(rest[0]) - 1]] += int(count)

    @staticmethod
    def _synset(row: list[str]) -> Synset:
        at = 4 + 2 * int(row[3], 16)
        end = at + 1 + 4 * int(row[at])
        words = [word.split("(")[0] for word in row[4:at:2]]
        pointers = [(row[i], (row[i + 2].replace("s", "a"), row[i + 1])) for i in range(at + 1, end, 4)]
        return Synset(int(row[1]), row[2] == "s", words, pointers, set(map(int, row[end + 2 :: 3])))

    def ancestors(self, key: Key) -> set[Key]:
        found, pending = {key}, [key]
        while pending:
            fresh = set(self.synsets[pending.pop()].parents) - found
            found |= fresh
            pending += fresh
        return found

    def traits(self, word: str, pos: str) -> str:
        senses = [self.synsets[key] for key in self.senses.get((word, pos), ())]
        if pos == "v":
            frames = set().union(*(sense.frames for sense in senses))
            return Trait.TRANSITIVE * bool(frames & TRANSITIVE_FRAMES) + Trait.INTRANSITIVE * bool(
                frames & INTRANSITIVE_FRAMES
            )
        if pos != "n" or not senses:
            return ""
        first = senses[0]
        traits = NOUN_TRAITS.get(first.file, "") + Trait.PROPER * bool(first.targets("@i"))
        if Trait.PERSON not in traits:
            return traits + Trait.SOMETIMES_PERSON * any(sense.file == 18 for sense in senses)
        adjective = self.senses.get((word, "a"), [])[:1]
        return traits + Trait.ADJECTIVE_TOO * any(key in first.targets("+") for key in adjective)

    def keeps(self, word: str, pos: str) -> bool:
        """Lower-case words, and capitalised ones for peoples, places and times."""
        if not SINGLE_WORD.fullmatch(word):
            return False
        traits = set(self.traits(word, pos))
        is_people = Trait.PERSON in traits and Trait.PROPER not in traits
        return word.islower() or pos == "a" or is_people or bool(traits & {Trait.PLACE, Trait.TIME})

    def defining_words(self, word: str, pos: str) -> list[str]:
        """The telling words in the definition of a common word, or of a noun for people."""
        senses = self.senses.get((word, pos), [])[:1]
        is_wanted = self.frequency[word, pos] or Trait.PERSON in self.traits(word, pos)
        found = re.findall(r"[a-z]{3,}", self.glosses[senses[0]]) if senses and is_wanted and pos != "r" else []
        telling = [one for one in found if one not in NEVER_CONTENT and one not in IDLE_IN_DEFINITIONS]
        return [one for one in dict.fromkeys(telling) if one[:4] != word[:4]][:DEFINING_WORDS_KEPT]

    def phrase(self, words: list[str], pos: str) -> Phrase | None:
        if "and" in words[1:-1] or (pos == "v" and len(words) == 3 and words[1] in ("a", "an", "the")):
            return Phrase.FIXED
        if pos != "n" or len(words) != 2 or not all(word.isalpha() and word.islower() for word in words):
            return None
        kinds = self.ancestors(self.senses["_".join(words), pos][0])
        gives_head = not kinds.isdisjoint(self.senses.get((words[1], pos), ()))
        # Each list holds the exceptions: an adjective is taken to keep its noun, and a noun is not.
        if (words[0], "a") in self.senses:
            return None if gives_head else Phrase.FIXED
        return Phrase.KIND_OF_HEAD if gives_head else None


def read_inflections() -> dict[Key, list[str]]:
    path = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    inflections = {}
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        lemma, pos, *forms = line.split(",")
        if pos == "verb" and len(forms) == 4:
            past, participle, ing, third = forms
            forms = [third, past, participle or past, ing]
        if lemma.islower() and SINGLE_WORD.fullmatch(lemma):
            inflections[lemma, "r" if pos == "adv" else pos[0]] = forms
    # lemminflect has "ran" for the participle.
    return inflections | {("run", "v"): ["runs", "ran", "run", "running"]}


def irregular_forms(word: str, pos: str, listed: list[str], wordnet: WordNet) -> list[str]:
    names = FORMS.get(PARTS_OF_SPEECH[pos], ())
    if pos == "n":
        plurals = [*filter(None, "/".join(listed).split("/")), *wordnet.irregular.get((word, pos), ())]
        # lemminflect lists a noun as its own plural wherever it has a mass use.
        is_invariant = plurals[:1] == [word] or Trait.ANIMAL in wordnet.traits(word, pos)
        plurals = [plural for plural in plurals if plural != word or is_invariant]
        if word.endswith("man") and not plurals:
            plurals = [word[:-3] + "men"]
        listed = ["/".join(dict.fromkeys([*plurals, regular(word, "plural")]))]
    forms = [form * (form != regular(word, name)) for name, form in zip(names, listed, strict=False)]
    return forms if any(forms) and len(forms) == len(names) else []


def short_name(number: int) -> str:
    digits = string.digits + string.ascii_letters
    return (short_name(number // 62) if number >= 62 else "") + digits[number % 62]


def build(wordnet: WordNet) -> str:
    inflections = read_inflections()
    words = sorted({key for key in wordnet.senses if wordnet.keeps(*key)} | set(inflections))
    commonest = {key for word in words for key in wordnet.senses.get(word, [])[:1]}
    kept = commonest.union(*map(wordnet.ancestors, commonest))
    names = {key: short_name(number) for number, key in enumerate(sorted(kept))}

    def named(keys: list[Key]) -> str:
        return " ".join(names[key] for key in dict.fromkeys(keys) if key in kept)

    table: dict[str, list[str]] = defaultdict(list)
    for word, pos in words:
        forms = irregular_forms(word, pos, inflections.get((word, pos), []), wordnet)
        senses = named(wordnet.senses.get((word, pos), [])[: SENSES_KEPT[pos]])
        frequency = str(wordnet.frequency[word.lower(), pos] or "")
        table[word].append(",".join([pos, frequency, wordnet.traits(word, pos), senses, *forms]))
        if defining := wordnet.defining_words(word, pos):
            table[word].append(f"={pos}{' '.join(defining)}")
        for form in filter(None, "/".join(forms).split("/")):
            if form != word and word not in possible_lemmas(form) and f">{word}" not in table[form]:
                table[form].append(f">{word}")
    for word, pos in list(wordnet.senses):
        if phrase := wordnet.phrase(word.split("_"), pos):
            table[word.replace("_", " ").lower()] = [phrase]
    for key, name in names.items():
        synset = wordnet.synsets[key]
        starts = {word[:5].lower() for word in synset.words}
        # Kin that start alike are found by their stems, and need no row.
        kin = [
            other
            for other in synset.targets("+", "\\", "=")
            if other in commonest and not starts & {word[:5].lower() for word in wordnet.synsets[other].words}
        ]
        if record := ",".join(map(named, (synset.parents, synset.targets("!"), kin))).rstrip(","):
            table["#" + name] = [record]
    return "".join(sorted(f"{key}\t{';'.join(records)}\n" for key, records in table.items() if key.isascii()))


def notices(folder: Path) -> str:
    header = [line for line in (folder / "data.noun").read_text().splitlines()[:40] if line[0] == " "]
    wordnet = "\n".join(re.sub(r"^ +\d+ ?", "", line).rstrip() for line in header)
    package = distribution("lemminflect")
    lemminflect = package.read_text("LICENSE") or package.read_text("licenses/LICENSE")
    return (
        "lexicon.tsv is generated by scripts/build_lexicon.py from two sources.\n\n"
        f"== WordNet 3.0 ==\n\n{wordnet}\n\n"
        f"== lemminflect, whose forms derive from the NIH SPECIALIST Lexicon ==\n\n{lemminflect}"
    )


if __name__ == "__main__":
    source = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet")
    (DATA / "lexicon.tsv").write_bytes(build(WordNet(source)).encode())
    (DATA / "NOTICE").write_text(notices(source))
