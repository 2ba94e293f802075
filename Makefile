PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench bench-foes bench-isolation bench-postgres reference

run: .venv/.run
	$(BIN)/diceless

test: .venv/.dev
	$(BIN)/pytest -q -n 2

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks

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
