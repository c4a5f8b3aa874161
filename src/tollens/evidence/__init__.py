"""Evidence for a verdict: certificates, minimal premise sets, readable proofs and situations."""

from __future__ import annotations


class InternalError(RuntimeError):
    """Tollens could not back its own verdict. This is a fault in Tollens, never in the input."""

    def __str__(self) -> str:
        return f"Tollens could not confirm its own answer, so it gives none ({self.args[0]}). Please report this."
