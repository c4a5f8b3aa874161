"""Ctrl-C, threads, memory and hash seeds."""

import gc
import os
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

import pytest

import tollens
from benchmarks import problems


def python(source, **environment):
    command = [sys.executable, "-c", textwrap.dedent(source)]
    root = Path(__file__).parents[2]
    return subprocess.run(command, env=os.environ | environment, cwd=root, stdout=subprocess.PIPE, check=True).stdout


def interrupt(call):
    """Raise Ctrl-C after 0.3 s of CPU time, and give how much more passed before the call was over."""
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    gc.disable()  # Python drops an exception that is raised in a collector's callback, and Hypothesis sets one
    start = time.process_time()
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
        gc.enable()
    return time.process_time() - start - 0.3


@pytest.mark.parametrize("engine", ["auto", "sat", "bdd"])
def test_ctrl_c_stops_a_solve_and_leaves_a_base_usable(engine):
    *pigeons, _ = problems.pigeonhole(12).texts()
    limits = {"bdd_nodes": 10**9, "solver_work": 10**9}  # or the compiled ROBDD would soon give up by itself
    base = tollens.KnowledgeBase([f"crowded -> {clause}" for clause in pigeons], engine=engine, limits=limits)
    assert interrupt(lambda: base.ask("crowded")) < 1
    base.tell("~crowded")
    if engine != "bdd":  # which has to build the whole diagram again
        assert base.ask("crowded").verdict == "refuted"
    assert tollens.evaluate_entailment(["p"], "p", engine=engine).outcome == "entailed"


def test_ctrl_c_stops_a_solve_that_arithmetic_is_watching():
    tasks = [f"start{index}" for index in range(14)]
    rules = [f"crowded -> {a} + 10 <= {b} | {b} + 10 <= {a}" for a, b in combinations(tasks, 2)]
    base = tollens.KnowledgeBase([*rules, *(f"0 <= {task} <= 129" for task in tasks)])
    for _ in range(3):
        assert interrupt(lambda: base.ask("crowded")) < 1
    assert base.ask("start0 < 130").verdict == "entailed"


def test_a_real_sigint_works_twice():
    output = python("""
        import os, signal, subprocess, tollens
        from benchmarks.problems import pigeonhole
        signal.signal(signal.SIGINT, signal.default_int_handler)
        *premises, query = pigeonhole(12).texts()
        tollens.evaluate_entailment(["p"], "p", engine="sat")
        for _ in range(2):
            try:
                subprocess.Popen(f"sleep 0.3; kill -INT {os.getpid()}", shell=True)
                tollens.evaluate_entailment(premises, query, engine="sat")
            except KeyboardInterrupt:
                print("stopped")
    """)
    assert output.split() == [b"stopped"] * 2


def test_threads_get_the_answers_that_one_thread_gets():
    rules = problems.rule_base(300, 60, seed=1).texts()
    small = [problem.texts() for problem in problems.small_rule_sets(60, seed=1)]

    def answers(base, index):
        *premises, query = small[index]
        engine = ("auto", "sat", "bdd")[index % 3]
        english = f"Every zorp{'a' * index}n is a cat. Bo is no cat. So Bo is a zorp{'a' * index}n."
        base.tell(f"extra{index} -> x1")
        verdict = base.ask(rules[300 + index]).verdict
        base.retract(f"extra{index} -> x1")
        checked = tollens.check(premises=premises, conclusion=query, engine=engine)
        return verdict, checked.to_dict(), tollens.check(english).to_dict()

    shared, own = tollens.KnowledgeBase(rules[:300]), tollens.KnowledgeBase(rules[:300])
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            together = list(pool.map(lambda index: answers(shared, index), range(60)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [answers(own, index) for index in range(60)]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("calls", "call"),
    [
        (100_000, 'tollens.evaluate_entailment([f"p{n} -> q", f"p{n}"], "q")'),
        (20_000, 'tollens.check(premises=[f"p{n} -> q", f"p{n}"], conclusion="q", engine="sat").verdict'),
        (30_000, 'base.ask(f"a & (fresh{n} | ~fresh{n})").verdict'),
        (3_000, "TracedSolver(Graph(), [((), 0)]).run([], 1, Budget(tollens.Limits()))"),
    ],
    ids=["operator", "check", "base", "proof-logging"],
)
def test_many_calls_leak_neither_memory_nor_files(calls, call):
    output = python(f"""
        import os, tollens
        from tollens.solve.engines import Budget
        from tollens.solve.engines.sat.traced import TracedSolver
        from tollens.logic.graph import Graph
        base = tollens.KnowledgeBase(["a"])
        for n in range({calls} + 1):
            {call}
            if n in ({calls} // 3, {calls}):
                peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
                print(peak, len(os.listdir("/proc/self/fd")))
    """)
    kilobytes, files, later_kilobytes, later_files = map(int, output.split())
    assert later_kilobytes - kilobytes < 2_000
    assert later_files == files


def test_results_do_not_depend_on_the_hash_seed():
    source = """
        import tollens
        from benchmarks import problems
        for problem in [*problems.small_rule_sets(12, 1), problems.parity(12, 1), problems.pigeonhole(4)]:
            *premises, query = problem.texts()
            for engine in ("auto", "sat", "bdd"):
                print(tollens.evaluate_entailment_with_trace(premises, query, engine=engine))
                print(tollens.check(premises=premises, conclusion=query, engine=engine).to_dict())
        for text in [
            "All otters swim. Some pets are otters. Ann owns a pet. So Ann owns an otter.",
            "Every baker who owns an oven cleans it. Ann is a baker. Ann owns an oven. So Ann cleans something.",
            "P and Q or R. So P.",
            "∀x ∃y R(x, y), a = b ∴ ∃y ∀x R(x, y)",
            "int x, int y, x + 2 * y < f(x), f(y) < 7.5, x = y | count {p, q} > x |- x > 0",
        ]:
            print(tollens.check(text).to_dict())
        rules = problems.rule_base(200, 10, 1).texts()
        base = tollens.KnowledgeBase(rules[:200])
        print([base.ask(question).to_dict() for question in rules[200:]])
    """
    assert len({python(source, PYTHONHASHSEED=seed, PYTHONUTF8="1") for seed in ("1", "2", "3")}) == 1
