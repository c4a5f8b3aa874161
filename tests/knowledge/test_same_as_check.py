"""After any run of `tell` and `retract`, a base answers as `check` does, with evidence that `verify` accepts."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import tollens
from evals.deductive_logic import oracle


def formulas(leaves):
    def grow(parts):
        joined = st.tuples(parts, st.sampled_from(["&", "|", "|", "->", "->", "<->", "xor"]), parts)
        return joined.map(lambda trio: f"({' '.join(trio)})") | parts.map("~{}".format)

    return st.recursive(st.sampled_from(leaves), grow, max_leaves=4)


PROPOSITIONAL = formulas([*"abcdef", "true", "false"])
FIRST_ORDER = formulas(["a", "P(m)", "Q(n)", "(m = n)", "∀x (P(x) -> Q(x))", "∃x P(x)"])
ENGLISH = st.sampled_from(
    [
        "Every finch is a bird.",
        "No bird is a fish.",
        "Pip is a finch.",
        "Pip is not a bird.",
        "Pip is a fish or Tam is a finch.",
        "If Tam is a bird, Pip is a fish.",
        "Some finch is yellow.",
    ]
)


def machine(statements, examples):
    class Machine(RuleBasedStateMachine):
        @initialize(premises=st.lists(statements, max_size=4), engine=st.sampled_from(["auto", "sat", "bdd"]))
        def start(self, premises, engine):
            self.premises, self.options = premises, {"engine": engine}
            self.base = tollens.KnowledgeBase(premises, **self.options)

        @rule(told=st.lists(statements, min_size=1, max_size=2))
        def tell(self, told):
            self.base.tell(told)
            self.premises += told

        @precondition(lambda self: self.premises)
        @rule(data=st.data())
        def retract(self, data):
            statement = data.draw(st.sampled_from(self.premises))
            self.base.retract(statement)
            self.premises.remove(statement)

        @rule(questions=st.lists(statements, min_size=1, max_size=3))
        def ask(self, questions):
            for question in questions:
                problem = {"premises": self.premises, "conclusion": question, **self.options}
                result, expected = self.base.ask(question), tollens.check(**problem)
                assert (result.verdict, result.reason) == (expected.verdict, expected.reason)
                assert result.reason in (None, "inconsistent_premises", "word_meaning")
                if statements is PROPOSITIONAL:
                    assert oracle.decide(self.premises, question).replace("inconsistent", "declined") == result.verdict
            fields = result.to_dict()
            if result.reason != "word_meaning":
                assert tollens.verify(fields["certificate"], **problem) == result.verdict
            assert fields.get("used") == expected.to_dict().get("used")

        @invariant()
        def holds_what_it_was_told(self):
            assert list(self.base.statements) == self.premises

    Machine.TestCase.settings = settings(
        max_examples=examples, stateful_step_count=20, deadline=None, derandomize=True, database=None
    )
    return Machine.TestCase


TestPropositional = machine(PROPOSITIONAL, 100)
TestFirstOrder = machine(FIRST_ORDER, 20)
TestEnglish = machine(ENGLISH, 15)
