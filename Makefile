PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-services lint bench lock

demo: .venv/installed
	@$(BIN)/exdate run examples/demo.csv --store demo.db --to demo-dividends.csv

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
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --generate-hashes --no-header --quiet -o requirements.lock

.venv/installed: pyproject.toml requirements.lock
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements.lock
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps -e . -e examples/fund_holdings
	@touch $@
