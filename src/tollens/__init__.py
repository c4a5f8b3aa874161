"""Tollens: does this conclusion follow from these premises?

The names in `__all__` are the public interface. Everything else in the package is private.
"""

# Not `typing.TYPE_CHECKING`, which would slow every start of the command line.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tollens.api.knowledge import KnowledgeBase
    from tollens.api.operator import canonical_key, evaluate_entailment, evaluate_entailment_with_trace
    from tollens.api.pipeline import check
    from tollens.api.reasoning import Chain, check_reasoning
    from tollens.api.result import InternalError, Result
    from tollens.api.verification import InvalidCertificate, verify
    from tollens.logic.limits import Limits
    from tollens.logic.verdict import Outcome, Reason, Refusal, Verdict

__all__ = [
    "Chain",
    "InternalError",
    "InvalidCertificate",
    "KnowledgeBase",
    "Limits",
    "Outcome",
    "Reason",
    "Refusal",
    "Result",
    "Verdict",
    "canonical_key",
    "check",
    "check_reasoning",
    "evaluate_entailment",
    "evaluate_entailment_with_trace",
    "verify",
]

_HOMES = {
    "api.knowledge": ("KnowledgeBase",),
    "logic.limits": ("Limits",),
    "logic.verdict": ("Outcome", "Reason", "Refusal", "Verdict"),
    "api.operator": ("canonical_key", "evaluate_entailment", "evaluate_entailment_with_trace"),
    "api.pipeline": ("check",),
    "api.reasoning": ("Chain", "check_reasoning"),
    "api.result": ("InternalError", "Result"),
    "api.verification": ("InvalidCertificate", "verify"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = value = getattr(import_module(f"tollens.{module}"), name)
                return value
        raise AttributeError(f"module 'tollens' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
