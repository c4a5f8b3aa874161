"""What a data set's labels mean, and which answers agree with them."""

from typing import Final

VERDICT_LABELS: Final = {
    "entailed": ("entailed",),
    "refuted": ("refuted",),
    "unknown": ("unknown",),
    "valid": ("entailed",),
    "invalid": ("refuted", "unknown"),
    "declined": ("declined",),
}
STATUSES: Final = ("sound", "faulty", "unchecked")
"""Of a piece of reasoning. Each is a label too."""
AGREEING: Final = VERDICT_LABELS | {status: (status,) for status in STATUSES}
"""For each gold label, the answers that agree with it."""

ARGUMENT_SYNONYMS: Final = {
    "true": "entailed",
    "false": "refuted",
    "uncertain": "unknown",
    "entailment": "entailed",
    "contradiction": "refuted",
    "neutral": "unknown",
}
SCENARIO_SYNONYMS: Final = ARGUMENT_SYNONYMS | {"yes": "entailed", "no": "refuted"}
"""In a data set of arguments, "no" as often means "does not follow"."""
REASONING_SYNONYMS: Final = {"valid": "sound", "invalid": "faulty", "unsound": "faulty"}
"""Not "true" or "correct", which as often speak of the final answer alone."""
