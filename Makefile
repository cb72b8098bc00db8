PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
LOCK := uv pip compile pyproject.toml --universal --python-version 3.11 --generate-hashes --no-header --quiet

.PHONY: demo test test-services lint bench lock

demo: .venv/runs
	@$(BIN)/exdate run examples/demo.csv --store demo.db --to demo-dividends.csv
	@echo
	@$(BIN)/exdate entitlements examples/holdings.csv --store demo.db

test: .venv/installed
	$(BIN)/pytest -q -n auto --nbmake

# The same tests, with every database that they can use installed and started on loopback.
test-services: .venv/installed
	devtools/services/with-services $(MAKE) test

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

bench: .venv/installed
	EXDATE_SERVICES=postgres devtools/services/with-services $(BIN)/python -m devtools.benchmarks $(ONLY)

lock:
	$(LOCK) -o requirements.lock
	$(LOCK) --extra dev -o requirements-dev.lock

.venv/runs: pyproject.toml requirements.lock
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(PIP) --require-hashes -r requirements.lock
	@$(PIP) --no-deps -e .
	@touch $@

.venv/installed: .venv/runs requirements-dev.lock
	@echo "Installing the extras and the test tools into .venv ..."
	@$(PIP) --no-compile --require-hashes -r requirements-dev.lock
	@$(PIP) --no-deps -e examples/fund_holdings
	@touch $@
