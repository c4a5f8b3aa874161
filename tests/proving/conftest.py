import re
import subprocess

import pytest


@pytest.fixture(scope="session")
def eprover(program):
    """E's status for a problem. Its budget counts clauses, so it is the same on every machine."""
    command = [program("eprover"), "--auto", "--silent", "--processed-clauses-limit=2000"]

    def status(problem):
        done = subprocess.run(command, input=problem, capture_output=True, encoding="utf-8")
        found = re.search(r"SZS status (\w+)", done.stdout)
        assert found, f"{done.stderr}\n{problem}"
        return found[1].replace("ContradictoryAxioms", "Theorem")

    return status
