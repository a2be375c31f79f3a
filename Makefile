PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test models

demo: .venv/.core
	@$(BIN)/python examples/demo.py

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: setup.cfg pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: setup.cfg pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet torch==2.13.0
	$(BIN)/python -m pip install --quiet --editable ".[neural,serve,eval,dev]"
	touch $@ .venv/.core

# The shipped symbolic models; the neural one's card has its command. SGD is the folder of the Schema-Guided Dialogue corpus, with train/ in it.
models: .venv/.core
	$(BIN)/python -m nlgpipe.tools.corpus.common_words $(SGD)/train nlgpipe/models/common-words.json
	$(BIN)/nlgpipe rank train $(SGD)/train corpora/travel corpora/venues --from-scratch --rounds 3000 \
		-o nlgpipe/models/ranker.json \
		--note "SGD is by Rastogi et al. 2020, under CC BY-SA 4.0. The other ratings are model-labelled."
