"""The generator's own words, each with its forms written out. They are chosen to mean unrelated things."""

from random import Random

Words = dict[str, list[str]]

WORDS = {
    "name": [
        "Ada",
        "Boris",
        "Chidi",
        "Dolores",
        "Emeka",
        "Farah",
        "Gunnar",
        "Hana",
        "Zoë",
        "Mary Ann",
        "Quill",
        "Yusuf",
    ],
    "noun": [
        "acrobat acrobats",
        "banker bankers",
        "deputy deputies",
        "elf elves",
        "fisherman fishermen",
        "hero heroes",
        "knight knights",
        "monk monks",
        "orphan orphans",
        "thief thieves",
        "witch witches",
        "glorp glorps",
        "zibbet zibbets",
        "frumpus frumpuses",
    ],
    # Each holds of a thing whatever noun follows it, as colours do.
    "adjective": ["purple", "bald", "bilingual", "barefoot", "vegan", "immortal", "nocturnal", "striped"],
    "verb": ["snores snore", "whistles whistle", "gambles gamble", "prays pray", "limps limp", "blushes blush"],
    "relation": [
        "admires admire admired",
        "pities pity pitied",
        "teaches teach taught",
        "tickles tickle tickled",
        "bribes bribe bribed",
        "chases chase chased",
    ],
    "skill": ["juggle", "skate", "yodel", "knit"],
    "deed": ["fled flee", "resigned resign", "fainted faint", "won win"],
    "role": ["creditor creditors", "biographer biographers", "guest guests", "pupil pupils"],
}
"""Nouns and roles are singular and plural; verbs are third person, plain form and, if transitive, past participle;
deeds are past and plain."""

IN_USE = {"name": 2, "noun": 3, "adjective": 2, "verb": 1, "relation": 1, "role": 1, "skill": 1, "deed": 1}
"""So few that premises often bear on each other. One more of each kind is chosen, for an unrelated premise."""


def choose_words(rng: Random) -> Words:
    """The forms of a word for each symbol: `noun0`, `noun1` and so on."""
    return {
        f"{kind}{index}": [word] if kind == "name" else word.split()
        for kind, count in IN_USE.items()
        for index, word in enumerate(rng.sample(WORDS[kind], count + 1))
    }
