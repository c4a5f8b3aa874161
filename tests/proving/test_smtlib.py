"""The SMT-LIB reader: against z3 on generated scripts, and case by case where z3 is no guide."""

import os
import random
from collections import Counter

import pytest
import z3

import tollens_check
from tollens.api.proving import prove
from tollens.logic.limits import Limits
from tollens.readers.options import Options

SCRIPTS = int(os.environ.get("TOLLENS_SCRIPTS", 250))
SORTS = ("Bool", "Int", "Real", "U", "V")
DECLARED = {
    "p": ((), "Bool"),
    "|q r|": ((), "Bool"),
    "i": ((), "Int"),
    "j": ((), "Int"),
    "x": ((), "Real"),
    "y": ((), "Real"),
    "a": ((), "U"),
    "|b;|": ((), "U"),
    "v": ((), "V"),
    "f": (("U",), "U"),
    "g": (("Int",), "Int"),
    "h": (("Bool", "U"), "V"),
    "w": (("V",), "Real"),
    "r": (("Real",), "U"),
    "s": (("Bool", "Int"), "Bool"),
}
FORMS = {
    "Bool": [
        *("(not Bool)", "(and Bool Bool Bool)", "(or Bool Bool)", "(xor Bool Bool Bool)", "(=> Bool Bool Bool)"),
        *(f"({sign} {sort} {sort}{more})" for sort in SORTS for sign in ("=", "distinct") for more in ("", f" {sort}")),
        *(f"({sign} {sort} {sort})" for sort in ("Int", "Real") for sign in ("<", "<=", ">", ">=")),
        *("(< Int Int Int)", "(>= Real Real Real)", "(is_int Real)", "true", "false"),
    ],
    "Int": [
        *("(+ Int Int Int)", "(- Int)", "(- Int Int Int)", "(* K Int)", "(* K Int K)", "(abs Int)", "(to_int Real)"),
        *("(div Int K)", "(mod Int K)", "(div K K)", "(mod K K)", "K", "0"),
    ],
    "Real": ["(+ Real Real)", "(- Real Real)", "(* Real D)", "(/ Real D)", "(/ Real D D)", "(to_real Int)", "D"],
}


class Generator:
    def __init__(self, seed):
        self.random, self.functions = random.Random(seed), dict(DECLARED)

    def script(self):
        lines = ["(declare-sort U 0)", "(declare-sort V 0)"]
        lines += [f"(declare-fun {name} ({' '.join(takes)}) {sort})" for name, (takes, sort) in DECLARED.items()]
        for name in ("m", "n"):
            first, second, sort = self.random.choices(SORTS, k=3)
            body = self.term(sort, 2, {"i": first, "t": second})
            lines.append(f"(define-fun {name} ((i {first}) (t {second})) {sort} {body})")
            self.functions[name] = ((first, second), sort)
        return "\n".join([*lines, *(f"(assert {self.term('Bool', 3, {})})" for _ in range(3)), "(check-sat)"])

    def term(self, sort, depth, bound):
        choose, roll = self.random.choice, self.random.random()
        visible = self.functions | {name: ((), own) for name, own in bound.items()}
        if depth and roll < 0.15:
            inner = {name: choose(SORTS) for name in self.random.sample(["j", "y", "t", "u"], 2)}
            bindings = " ".join(f"({name} {self.term(own, depth - 1, bound)})" for name, own in inner.items())
            return f"(let ({bindings}) {self.term(sort, depth, bound | inner)})"
        if depth and roll < 0.25:
            form = f"(ite Bool {sort} {sort})"
        elif depth and roll < 0.8 and sort in FORMS:
            form = choose(FORMS[sort])
        else:
            fitting = [(name, takes) for name, (takes, own) in visible.items() if own == sort and (depth or not takes)]
            name, takes = choose(fitting or [({"Int": "K", "Real": "D"}[sort], ())])
            form = f"({name} {' '.join(takes)})" if takes else name
        return " ".join(self.filled(word, depth - 1, bound) for word in form.split(" "))

    def filled(self, word, depth, bound):
        hole = word.rstrip(")")
        numbers = {"K": ["1", "2", "3", "7", "(- 2)", "(- 3)"], "D": ["0.5", "2.0", "(- 1.25)", "(/ 1.0 3.0)"]}
        if hole in numbers:
            return self.random.choice(numbers[hole]) + word[len(hole) :]
        return self.term(hole, depth, bound) + word[len(hole) :] if hole in SORTS else word


def answer(script, **limits):
    return prove(script, Options(limits=Limits(**limits)), "script.smt2")


def test_generated_scripts_get_z3s_answer_and_a_certificate():
    seen = Counter()
    for seed in range(SCRIPTS):
        script, solver = Generator(seed).script(), z3.Solver()
        solver.set("rlimit", 2_000_000)
        solver.from_string(script)
        expected, found = str(solver.check()), answer(script, ground_instances=3_000)
        seen[found.word] += 1
        if found.refusal:
            assert found.refusal.reason == "over_budget", script
            continue
        assert expected in (found.word, "unknown"), script
        proven = tollens_check.check(found.certificate).verdict
        assert proven == {"sat": "entailed", "unsat": "inconsistent_premises"}[found.word]
    assert min(seen["sat"], seen["unsat"]) > SCRIPTS / 5 and seen["unknown"] < SCRIPTS / 20


X, P = "(declare-const x Int)", "(declare-const p Bool)"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("(check-sat)", "sat"),
        ("; EXPECT: unsat\n(set-info :status unsat)(check-sat)", "sat"),
        ('(set-info :source |a ; ) "|)(echo "a "" ) ; |")(assert false)(check-sat)', "unsat"),
        ("(check-sat)(assert false)(get-value ((bvadd u v)))(get-model)(get-unsat-core)", "sat"),
        ("(check-sat)(exit)(check-sat) ((", "sat"),
        (f"{P}(assert |p|)(check-sat-assuming ((not p)))", "unsat"),
        (f"{P}(assert (! p :weight 1 :named n))(assert (not n))(check-sat)", "unsat"),
        (f"{P}(push 1)(assert false)(pop 1)(assert p)(check-sat)", "sat"),
        (f"{P}(push 3)(assert p)(pop 1)(assert (not p))(push)(pop)(check-sat)", "sat"),
        (f"{P}(push 2)(assert p)(push 1)(pop 2)(assert (not p))(push 0)(pop 0)(check-sat)", "sat"),
        (f"{P}(push 1)(assert p)(push 2)(pop 2)(assert (not p))(check-sat)", "unsat"),
        ("(push 2)(pop 1)(assert false)(pop 1)(push 99999999999)(check-sat)", "sat"),
        (f"(push){X}(assert (> x 0))(pop)(declare-const x Bool)(assert x)(check-sat)", "sat"),
        (f"(set-option :global-declarations true)(push){P}(assert p)(pop)(assert (not p))(check-sat)", "sat"),
        (f"{P}(assert false)(push)(reset-assertions){P}(check-sat)", "sat"),
        (f"{P}(assert false)(reset){P}(check-sat)", "sat"),
        (f"{X}(assert ((_ divisible 3) x))(assert (< 0 x 3))(check-sat)", "unsat"),
        (f"{X}(assert ((_ divisible 3) x))(assert (< (- 4) (as x Int) 0))(check-sat)", "sat"),
        (f"{X}(assert (= (* 2 x) 1.0))(check-sat)", "unsat"),
        (f"{X}(assert (= (/ x 2) 1/2))(assert (> x -1))(check-sat)", "sat"),
        (f"{X}(define-fun by ((k Int) (n Int)) Int (* k n))(assert (= (by 2 x) (by x 4) 2))(check-sat)", "unsat"),
        (f"{X}(define-const c Int x)(assert (let ((x (+ x 1))) (= x c)))(check-sat)", "unsat"),
        ("(define-sort Id (T) T)(define-sort N () (Id Int))(declare-const n N)(assert (< 0 n 1))(check-sat)", "unsat"),
        (
            "(declare-sort Pair 2)(define-sort Twin (T) (Pair T T))(declare-const a (Twin Int))"
            "(declare-const b (Pair Int Int))(assert (distinct a b))(check-sat)",
            "sat",
        ),
        ("(declare-sort U 0)(declare-fun < (U U) Bool)(declare-const a U)(assert (< a a))(check-sat)", "sat"),
        ("(declare-fun + (Int Int) Int)(assert (= (+ 1 1) 3))(check-sat)", "sat"),
        (f"{P}(declare-const |ite#1| Int)(assert (distinct |ite#1| (ite p 1 2)))(check-sat)", "sat"),
        ("(declare-const |1| Int)(declare-const || Int)(assert (distinct |1| || 1))(check-sat)", "sat"),
        ("(declare-const |\u200b| Bool)(declare-const |\n| Bool)(assert (xor |\u200b| |\n|))(check-sat)", "sat"),
    ],
)
def test_commands_and_names(script, expected):
    found = answer(script)
    assert (found.word, found.refusal) == (expected, None)
    assert tollens_check.check(found.certificate)


@pytest.mark.parametrize(
    ("line", "reason", "named"),
    [
        ("(assert (forall ((n Int)) (> n x)))", "out_of_regime", "`forall`"),
        ("(assert (> (* x x) 1))", "out_of_regime", "not linear"),
        ("(assert (> (mod 3 x) 1))", "out_of_regime", "not linear"),
        ("(assert (> (div x (- 1 1)) 1))", "out_of_regime", "division by zero"),
        ("(assert (= (/ 1 0) 1))", "out_of_regime", "division by zero"),
        ("(declare-const b (_ BitVec 8))", "out_of_regime", "`(_ BitVec 8)`"),
        ("(declare-const b (Array Int Int))", "out_of_regime", "`(Array Int Int)`"),
        ('(assert (= x (str.len "a")))', "out_of_regime", "`str.len`"),
        ("(assert (= #b01 #b01))", "out_of_regime", "`#b01`"),
        ("(declare-datatypes () ())", "out_of_regime", "`declare-datatypes`"),
        ("(define-fun-rec f () Int 1)", "out_of_regime", "`define-fun-rec`"),
        ("(check-sat)(check-sat)", "out_of_regime", "a second `check-sat`"),
        ("(assert (> y 0))", "out_of_regime", "`y` is not declared"),
        ("(push)(declare-const y Int)(pop)(assert (> y 0))", "out_of_regime", "`y` is not declared"),
        ("(define-fun f ((n Int)) Int (f n))", "out_of_regime", "`f` is not declared"),
        ("(assert x)", "malformed", "`Bool` here, not `Int`"),
        ("(assert (= x true))", "malformed", "`Int` and `Bool`"),
        ("(assert (= (div 1.5 2) x))", "malformed", "`Int` here, not `Real`"),
        ("(declare-sort U 0)(declare-sort V 0)(declare-const u U)(assert (= u (as u V)))", "malformed", "`V`"),
        ("(assert (not true false))", "malformed", "takes 1 argument, not 2"),
        ("(assert (let ((a 1) (a 2)) true))", "malformed", "bound twice"),
        ("(declare-const x Real)", "malformed", "already declared"),
        ("(pop 1)", "malformed", "more levels"),
        ("(assert true false)", "malformed", "`(assert term)`"),
        ("(assert (> x 0)", "malformed", "never closed"),
        ("(assert true))", "malformed", "where a command should be"),
        ('(echo "a)', "malformed", "never closed"),
    ],
)
def test_a_refusal_names_the_cause_and_the_line(line, reason, named):
    found = answer(f"{X}\n{line}\n(check-sat)")
    assert (found.word, found.refusal.reason, found.refusal.span.line) == ("unknown", reason, 2)
    assert named in found.refusal.message


def test_a_script_with_no_check_is_refused():
    assert "no `check-sat`" in answer("(assert false)(exit)(check-sat)").refusal.message


def lets(first, step, length, last):
    return f"(assert (let ((v {first})) {f'(let ((v {step})) ' * length}{last}{')' * length}))(check-sat)"


def doubled(command, first, step):
    return first + "".join(command.format(new=at + 1, body=step.format(old=at)) for at in range(100))


F, DEEP = "(declare-sort U 0)(declare-const a U)(declare-fun f (U U) U)", 10_000


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (X + lets("x", "(+ v v)", 100, f"(= v {2**100})"), "sat"),
        (X + lets("x", "(+ v v)", 100, f"(< 0 v {2**100})"), "unsat"),
        (P + lets("p", "(and v (or v v))", 100, "(xor v p)"), "unsat"),
        (F + lets("a", "(f v v)", 100, "(and (= (f a a) a) (distinct v a))"), "unsat"),
        (X + P + lets("x", "(ite p v (+ v 0))", 100, "(< v x)"), "unsat"),
        (X + lets("x", "(+ v v)", DEEP, "(> v 0)"), "digits"),
        (X + P + f"(assert (< 1 x {'(ite p 1 ' * 500}(- x 1){')' * 500}))(check-sat)", "unsat"),
        (lets("2", "(* v v)", 100, "(> v 0)"), "digits"),
        (X + lets("x", f"(+ 1 (* {10**500} v))", 100, "(> v 0)"), "digits"),
        (f"(assert (> {'9' * 5000} 0))(check-sat)", "digits"),
        (f"{X}(assert (= x {'(+ 1 ' * DEEP}x{')' * DEEP}))(check-sat)", "unsat"),
        (f"{P}(assert (xor p {'(not ' * DEEP}p{')' * DEEP}))(check-sat)", "unsat"),
        (f"{F}(assert (= a {'(f a ' * DEEP}a{')' * DEEP}))(check-sat)", "sat"),
        ("(assert " + "(" * 200_000, "nesting"),
        (
            doubled(
                "(define-fun g{new} ((u U)) U {body})", f"{F}(define-fun g0 ((u U)) U (f u u))", "(g{old} (g{old} u))"
            ),
            "expansion",
        ),
        (
            doubled("(define-sort S{new} () {body})", "(declare-sort P 2)(declare-sort S0 0)", "(P S{old} S{old})"),
            "expansion",
        ),
        (f"(assert (distinct {' '.join(map(str, range(1000)))}))", "expansion"),
    ],
    ids=lambda value: value if len(value) < 10 else "script",
)
def test_a_short_script_that_says_much_gets_an_answer_or_a_named_limit(script, expected):
    found = answer(script)
    assert found.word == expected or f"'{expected}'" in found.refusal.message
