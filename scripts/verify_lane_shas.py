"""Run each pinned lane and compare the SHA-256 of its report with the pin. Exits 1 if one differs."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = {
    "deduction_serve_v1": (
        "evals.deduction_serve.runner",
        "ecc3da9d63e24c688a31d1b234dfdad32362a5949957e4853c513ea056fb68b5",
    ),
}
"""For each lane: its runner, and the digest of its report. A change of corpus needs a new digest here."""


def report_digest(runner: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        subprocess.run([sys.executable, "-m", runner, "--report", report], cwd=ROOT, stdout=subprocess.DEVNULL)
        return hashlib.sha256(report.read_bytes()).hexdigest() if report.exists() else "no report"


def main() -> int:
    status = 0
    for lane, (runner, pinned) in PINS.items():
        digest = report_digest(runner)
        print(f"{lane}: {digest} " + ("matches its pin" if digest == pinned else f"DIFFERS from its pin {pinned}"))
        status |= digest != pinned
    return status


if __name__ == "__main__":
    sys.exit(main())
