PYTHON ?= python3
BASE ?= HEAD
BIN := .venv/bin

.PHONY: run test test-quick lint bench bench-quick bench-depth bench-foes bench-isolation bench-postgres reference

run: .venv/.run
	$(BIN)/diceless

test: .venv/.dev
	$(BIN)/pytest -q -n 2

test-quick: .venv/.dev
	$(BIN)/pytest -q -n 2 -m "not slow"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks

bench-quick: .venv/.dev
	$(BIN)/python -m benchmarks.quick "$(BASE)"

bench-depth: .venv/.dev
	$(BIN)/python -m benchmarks.depth

bench-foes: .venv/.dev
	$(BIN)/python -m benchmarks.tournament

bench-isolation: .venv/.dev
	$(BIN)/python -m benchmarks.isolation

bench-postgres: .venv/.dev
	$(BIN)/python -m benchmarks.postgres

reference: .venv/.dev
	$(BIN)/python -m tools.reference

.venv/.run: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e ".[demo]"
	touch $@

.venv/.dev: .venv/.run
	$(BIN)/pip install --quiet -r requirements.txt -e ".[demo,dev]"
	touch $@
