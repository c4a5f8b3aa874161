"""A review as one HTML page, with nothing to fetch and no script."""

from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from tollens.api.knowledge.audit import Issue
from tollens.api.knowledge.review import Review
from tollens.evidence.rendering.terminal import printable
from tollens.fronts.review.text import HOW_TO_MEND, kind_of


def review_page(review: Review, name: str, text: str, issues: list[Issue], caveats: list[str]) -> str:
    """`text` is the document, whose digest ties a signature to it."""
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value.replace("\r\n", "\n")) if isinstance(value, str) else value,
    )
    template = environment.from_string(files(__package__).joinpath("page.html").read_text(encoding="utf-8"))
    digest = sha256(text.encode("utf-8", "replace")).hexdigest()
    return template.render(
        review=review, name=name, digest=digest, issues=issues, caveats=caveats, kind_of=kind_of, mend=HOW_TO_MEND
    )
