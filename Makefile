PYTHON ?= python3
BASE ?= HEAD
VENV := .venv
BIN := $(VENV)/bin
# Three processes keep two cores busy, since many tests wait. One that runs out of tests takes some of another's.
PYTEST := $(BIN)/pytest -q -n 3 --dist worksteal

.PHONY: run test test-quick lint bench bench-quick bench-depth bench-foes bench-isolation bench-postgres reference

run: $(VENV)/.run
	$(BIN)/diceless

test: $(VENV)/.dev
	$(PYTEST)

test-quick: $(VENV)/.dev
	$(PYTEST) -m "not slow"

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks

bench-quick: $(VENV)/.dev
	$(BIN)/python -m benchmarks.quick "$(BASE)"

bench-depth: $(VENV)/.dev
	$(BIN)/python -m benchmarks.depth

bench-foes: $(VENV)/.dev
	$(BIN)/python -m benchmarks.tournament

bench-isolation: $(VENV)/.dev
	$(BIN)/python -m benchmarks.isolation

bench-postgres: $(VENV)/.dev
	$(BIN)/python -m benchmarks.postgres

reference: $(VENV)/.dev
	$(BIN)/python -m tools.reference

$(VENV)/.run: pyproject.toml requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements.txt -e ".[demo]"
	touch $@

$(VENV)/.dev: pyproject.toml requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements.txt -e ".[demo,dev]"
	touch $@ $(VENV)/.run
