"""Names as text, so that none passes for another name, for a number or for a part of a formula."""

from collections import Counter
from collections.abc import Iterable
from unicodedata import bidirectional, category, east_asian_width, name, normalize

WORDS = {"true", "false", "not", "and", "or", "xor", "implies", "iff", "forall", "exists", "if", "then", "else"}
FAINT = ("FILLER", "VARIATION", "INHERENT", "SEONG")
"""In the Unicode names of the letters and marks that show nothing, and of the strokes of a Hangul syllable."""


def legible(labels: Iterable[str]) -> dict[str, str]:
    """No table says which letters look alike, so a name beyond Latin is numbered if another has its outline."""
    outlines = {one: tuple(east_asian_width(c) == "W" for c in one if category(c)[0] != "M") for one in labels}
    sharing = Counter([(False,), *outlines.values()])  # the first is that of ⊤ and ⊥
    shown, tagged = {}, 0
    for label, outline in outlines.items():
        text = label if label.isidentifier() and label not in WORDS else repr(label)
        if not label.isascii() and not _is_ordinary(label):
            text = ascii(label)
        elif any(normalize("NFD", letter)[0] > "\xff" for letter in label):
            if any(bidirectional(letter) in ("R", "AL") for letter in label):
                text += "\N{LEFT-TO-RIGHT MARK}"  # or a terminal would turn round what follows
            if sharing[outline] > 1:
                text += f"#{(tagged := tagged + 1)}"
        shown[label] = text
    return shown


def _is_ordinary(label: str) -> bool:
    """Visible letters of one script, in their normal form. Chinese, Japanese and Korean may be mixed in."""
    letters = [letter for letter in label.replace("\N{THAI CHARACTER SARA AM}", "") if letter.isalpha() or letter > "~"]
    scripts = {name(letter, "").partition(" ")[0] for letter in letters if east_asian_width(letter) != "W"}
    odd = any(category(one)[0] not in "LM" or any(word in name(one, "") for word in FAINT) for one in letters)
    normal = normalize("NFC", label) == label and all(normalize("NFKC", letter) == letter for letter in letters)
    return normal and not odd and len(scripts) < 2
