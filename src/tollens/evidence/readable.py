"""The evidence for a finding that a person reads, beside its certificate."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from tollens.evidence.certificate import SITUATIONS, certify_each
from tollens.evidence.document import Json, first_models, read_model
from tollens.evidence.finding import Finding
from tollens.evidence.minimal import minimal_premises
from tollens.evidence.situations import Situation
from tollens.evidence.steps import readable_steps
from tollens.evidence.wording import Wording
from tollens.logic.problem import Problem
from tollens.logic.verdict import Refusal, Verdict

_CONDENSED: Final = (
    "To keep the situations short, many names stand for one individual in them. "
    "They could as well be different individuals who are alike."
)


def likeliest_models(finding: Finding, certificate: Json) -> Json:
    """The likeliest reading's example, its counterexample or both, passed by the checker."""
    problem, limits = finding.problem, finding.limits
    assert problem
    if SITUATIONS[finding.verdict] and certificate["version"] > 1 and not problem.few_readings(limits.readings):
        # Such a model also serves other readings, so it has facts that this one gives no reason for.
        with suppress(Refusal):
            certificate = certify_each([problem.reading()], finding.verdict, finding.engine, limits)
    return first_models(certificate)


def readable_evidence(finding: Finding, models: Json) -> Json:
    """The result's fields, from the likeliest reading's models. There are always `notes`."""
    problem = finding.problem
    assert problem
    is_unknown = finding.verdict is Verdict.UNKNOWN
    fields = _why_unknown(problem, finding, models) if is_unknown else _why_settled(problem, finding)
    if is_unknown:
        from tollens.evidence.unstated import missing_facts

        fields["missing"] = missing_facts(problem.reading(), models["example"], finding.engine, finding.limits)
    if models:
        likeliest = problem.reading()
        situations = {key: Situation(likeliest, model) for key, model in models.items()}
        fields |= {key: situation.as_data() for key, situation in situations.items()}
        fields["situations"] = {key: situation.in_words() for key, situation in situations.items()}
        if is_unknown and any(situation.is_condensed for situation in situations.values()):
            fields["notes"].append(_CONDENSED)
    return fields


def _why_unknown(problem: Problem, finding: Finding, models: Json) -> Json:
    likeliest = problem.reading()
    if any("functions" in model for model in models.values()):
        from tollens.evidence.whole_numbers import note_on_whole_numbers

        # Where `int` is all that is missing, the argument is no fallacy and needs no other premise.
        if note := note_on_whole_numbers(problem, map(read_model, models.values()), finding.engine, finding.limits):
            return {"notes": [note]}
    from tollens.evidence.fallacies import name_fallacy
    from tollens.evidence.missing import missing_premise

    notes = [fallacy] if (fallacy := name_fallacy(likeliest)) else []
    if premise := missing_premise(problem, finding.engine, finding.limits):
        notes.append(f"The conclusion would follow with one further premise: {Wording(likeliest).sentence(premise)}")
    return {"notes": notes}


def _why_settled(problem: Problem, finding: Finding) -> Json:
    try:
        used = minimal_premises(problem, finding.verdict, finding.engine, finding.limits)
    except Refusal as refusal:
        return {"notes": [f"The proof is machine-checked, but no minimal set of premises was found. {refusal.message}"]}
    steps = readable_steps(problem, used, finding.verdict)
    if steps is None:
        return {"used": used, "notes": ["No proof of readable length was found. The proof is machine-checked."]}
    return {"used": used, "steps": steps, "notes": []}
