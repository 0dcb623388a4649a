PYTHON ?= python3
FOLDER ?= my-puzzles
BIN := .venv/bin
NEED := PYTHON=$(BIN)/python sh scripts/need
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo studio test lint format schemas

demo: .venv/has-gridpress
	@$(NEED) pango
	$(BIN)/gridpress site samples --force -o build/site
	$(BIN)/gridpress convert samples --force --to pdf --solution page -o build/pdf/
	$(BIN)/gridpress book samples --force --title "A Dozen for the Road" -o build/pdf/book.pdf
	@echo
	@echo "The PDFs are in  build/pdf/"
	@echo "The site is at   build/site/index.html"
	@echo "To play it as an offline app:  $(BIN)/gridpress serve build/site"

studio: .venv/has-gridpress
	@$(NEED) pango
	$(BIN)/gridpress studio "$(FOLDER)"

test: .venv/has-test node_modules/.installed
	@$(NEED) pango chromium
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4

lint: .venv/has-lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

format: .venv/has-lint node_modules/.installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

schemas: .venv/has-lint
	$(BIN)/python scripts/write_schemas.py
	$(BIN)/python scripts/write_keywords.py
	$(BIN)/python scripts/write_tables.py

.venv/has-gridpress: pyproject.toml
	@PYTHON=$(PYTHON) sh scripts/need python
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/has-test .venv/has-lint: .venv/has-%: .venv/has-gridpress
	$(INSTALL) --editable ".[$*]"
	@touch $@

node_modules/.installed: package.json | .venv/has-gridpress
	@$(NEED) node
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts --silent
	@touch $@
