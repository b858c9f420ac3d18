# Each target does its own set-up, in .venv. Python 3.11 or later and make are all that is needed.
PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint benchmark

demo: .venv/installed
	mkdir -p demo
	$(BIN)/itvenses analyze examples/reviews.csv -o demo/labels.csv --opinions demo/opinions.csv
	$(BIN)/itvenses report examples/reviews.csv -o demo/report.html
	$(BIN)/itvenses explain "Stanza minuscola ma pulitissima, il wifi non funzionava."

test: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist loadfile

# mypy checks the figurative extra too, so this installs it.
lint: .venv/installed-figurative
	$(BIN)/ruff check itvenses tests benchmarks
	$(BIN)/ruff format --check itvenses tests benchmarks
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed-dev
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/itvenses model
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

.venv/installed-figurative: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --editable ".[figurative]"
	touch $@
