PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lab install

demo: install
	$(BIN)/zsl-lit demo

# Notebooks run side by side, so each gets one thread. FLAGS="cub slow" adds the flagged cells.
test: install
	PATH="$(CURDIR)/$(BIN):$$PATH" OMP_NUM_THREADS=1 nbdev_test --do_print --flags "$(FLAGS)"

lab: install
	$(BIN)/jupyter lab nbs

install: .venv/installed

.venv/installed: settings.ini setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@
