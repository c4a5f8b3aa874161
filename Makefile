# Every target needs only python3 and make: it sets up .venv, and installs the extras that it uses.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
OLDEST := $(VENV)/lower-bounds
OLDEST_TESTS ?= tests/fronts tests/layout tests/syntax/test_textfile.py
LANES := deductive_logic deduction_serve reader_fidelity finite_entity syllogisms
TYPED := $(shell find src -name '*.pxd')
UNCOMPILED := $(VENV)/uncompiled
ENGINE_TESTS := tests/engines tests/solve tests/evals/test_lanes.py tests/limits/test_long_running.py
COMMA := ,
# Sets of cases and feature models, which are not part of the repository.
DATA ?= ../shared

.PHONY: run test test-uncompiled lanes properties arithmetic lint bench lower-bounds
.PRECIOUS: $(VENV)/.has-%

run: $(VENV)/.has-core
	@for example in examples/arguments/*; do \
		printf '\n$$ tollens check -f %s\n' "$$example"; \
		$(BIN)/tollens check -f "$$example"; \
		case $$? in 0|1|3) ;; *) exit 1;; esac; \
	done

test: $(VENV)/.has-test
	$(BIN)/python -m pytest -q -n auto --dist loadfile

# The same source as a machine with no C compiler runs it.
test-uncompiled: $(VENV)/.has-test
	rm -rf $(UNCOMPILED) && cp -Rp src $(UNCOMPILED) && find $(UNCOMPILED) -name '*.so' -delete
	PYTHONPATH=$(abspath $(UNCOMPILED)) $(BIN)/tollens --version | grep 'not compiled'
	PYTHONPATH=$(abspath $(UNCOMPILED)) $(BIN)/python -m pytest -q -n auto $(ENGINE_TESTS)

lanes: $(VENV)/.has-core
	@status=0; for lane in $(LANES); do $(BIN)/python -m evals.$$lane.runner || status=1; done; \
	$(BIN)/python scripts/verify_lane_shas.py && exit $$status

properties: $(VENV)/.has-test
	$(BIN)/python -m evals.properties.runner

arithmetic: $(VENV)/.has-test
	$(BIN)/python -m evals.arithmetic.runner

lint: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The oldest release that pyproject.toml allows of each dependency. The tools for testing have no bounds, so they
# come second, at their newest, and may not move what is there.
lower-bounds: $(VENV)/.has-bounds
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip compile --quiet --python $(OLDEST) --resolution lowest-direct --extra all --no-deps \
		--no-header --no-annotate --output-file $(OLDEST)/pins.txt pyproject.toml
	@cat $(OLDEST)/pins.txt
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(OLDEST) --constraint $(OLDEST)/pins.txt --editable ".[test]"
	$(OLDEST)/bin/python -m pytest -q $(OLDEST_TESTS)

bench: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks $(BENCH) \
		$(if $(wildcard $(DATA)),--cases $(DATA)/cases --dimacs $(DATA)/feature-models/automotive.dimacs)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Tollens needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

# A compiled module hides its source, so a change to that source builds it again. `.has-a,b` installs two extras at once.
$(VENV)/.has-%: pyproject.toml setup.py $(TYPED) $(TYPED:.pxd=.py) | $(BIN)/pip
	@find src -name '*.so' -delete
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable "$(if $(filter core,$*),.,.[$*])"
	@$(BIN)/python -m compileall -q src
	@touch $@ $(addprefix $(VENV)/.has-,core $(subst $(COMMA), ,$*))
