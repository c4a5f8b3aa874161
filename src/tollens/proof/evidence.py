"""The evidence for a finding that a person reads, beside its certificate."""

from tollens.finding import Finding
from tollens.logic.verdict import Refusal, Verdict
from tollens.proof.document import Json
from tollens.proof.fallacies import name_fallacy
from tollens.proof.minimal import minimal_premises
from tollens.proof.missing import missing_premise
from tollens.proof.situations import Situation
from tollens.proof.steps import readable_steps
from tollens.proof.wording import Wording


def readable_evidence(finding: Finding, certificate: Json) -> Json:
    """The result's fields for the likeliest reading. There are always `notes`."""
    problem = finding.readings[0]
    models = certificate["readings"][0]
    situations = {key: Situation(problem, models[key]) for key in ("example", "counterexample") if key in models}
    fields = _why_unknown(finding) if finding.verdict is Verdict.UNKNOWN else _why_settled(finding)
    if situations:
        fields |= {key: situation.as_data() for key, situation in situations.items()}
        fields["situations"] = {key: situation.in_words() for key, situation in situations.items()}
    return fields


def _why_unknown(finding: Finding) -> Json:
    problem = finding.readings[0]
    notes = [fallacy] if (fallacy := name_fallacy(problem)) else []
    if premise := missing_premise(finding.readings, finding.engine, finding.limits):
        notes.append(f"The conclusion would follow with one further premise: {Wording(problem).sentence(premise)}")
    return {"notes": notes}


def _why_settled(finding: Finding) -> Json:
    try:
        used = minimal_premises(finding.readings, finding.verdict, finding.engine, finding.limits)
    except Refusal as refusal:
        return {"notes": [f"The proof is machine-checked, but no minimal set of premises was found. {refusal.message}"]}
    steps = readable_steps(finding.readings[0], used, finding.verdict)
    if steps is None:
        return {"used": used, "notes": ["No proof of readable length was found. The proof is machine-checked."]}
    return {"used": used, "steps": steps, "notes": []}
