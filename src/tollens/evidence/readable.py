"""The evidence for a finding that a person reads, beside its certificate."""

from tollens.evidence.document import Json
from tollens.evidence.fallacies import name_fallacy
from tollens.evidence.finding import Finding
from tollens.evidence.minimal import minimal_premises
from tollens.evidence.missing import missing_premise
from tollens.evidence.situations import Situation
from tollens.evidence.steps import readable_steps
from tollens.evidence.wording import Wording
from tollens.logic.reading import Reading
from tollens.logic.verdict import Refusal, Verdict


def readable_evidence(finding: Finding, certificate: Json) -> Json:
    """The result's fields for the likeliest reading. There are always `notes`."""
    problem = _readings(finding)[0]
    models = certificate["readings"][0]
    situations = {key: Situation(problem, models[key]) for key in ("example", "counterexample") if key in models}
    fields = _why_unknown(finding) if finding.verdict is Verdict.UNKNOWN else _why_settled(finding)
    if situations:
        fields |= {key: situation.as_data() for key, situation in situations.items()}
        fields["situations"] = {key: situation.in_words() for key, situation in situations.items()}
    return fields


def _readings(finding: Finding) -> list[Reading]:
    assert finding.problem
    return finding.problem.few_readings(finding.limits.readings) or []


def _why_unknown(finding: Finding) -> Json:
    problem = _readings(finding)[0]
    notes = [fallacy] if (fallacy := name_fallacy(problem)) else []
    if premise := missing_premise(_readings(finding), finding.engine, finding.limits):
        notes.append(f"The conclusion would follow with one further premise: {Wording(problem).sentence(premise)}")
    return {"notes": notes}


def _why_settled(finding: Finding) -> Json:
    try:
        used = minimal_premises(_readings(finding), finding.verdict, finding.engine, finding.limits)
    except Refusal as refusal:
        return {"notes": [f"The proof is machine-checked, but no minimal set of premises was found. {refusal.message}"]}
    steps = readable_steps(_readings(finding)[0], used, finding.verdict)
    if steps is None:
        return {"used": used, "notes": ["No proof of readable length was found. The proof is machine-checked."]}
    return {"used": used, "steps": steps, "notes": []}
