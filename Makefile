PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test gpu models

demo: .venv/.core
	@$(BIN)/python examples/demo.py

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2

# The CUDA tests, then the benchmark, with both reports in the folder REPORTS.
# Without a network, GPT2 is a folder with that model, and WHEELS one with any packages that PYTHON lacks.
REPORTS ?= gpu-reports
GPU_PYTHON := .venv-gpu/bin/python
GPU_PIP := $(GPU_PYTHON) -m pip install --quiet --disable-pip-version-check $(if $(WHEELS),--no-index --find-links "$(WHEELS)")
HAS_CUDA := -c "import sys, torch; sys.exit(not torch.cuda.is_available())" 2>/dev/null
NO_CUDA := { echo "make gpu needs an NVIDIA GPU and a build of torch with CUDA, and $(PYTHON) finds none" >&2; exit 1; }

gpu: SHELL := bash
gpu: export PYTHONUNBUFFERED := 1
gpu: export NLGPIPE_GPT2 := $(if $(GPT2),$(abspath $(GPT2)),$(NLGPIPE_GPT2))
gpu:
	@$(PYTHON) $(HAS_CUDA) || nvidia-smi --list-gpus 2>/dev/null || $(NO_CUDA)
	$(PYTHON) -m venv --clear --without-pip .venv-gpu
	@# The new environment sees PYTHON's packages, even if that is in an environment itself, so pip adds only the missing ones.
	$(PYTHON) -c "import sys; print(*filter(None, sys.path), sep='\n')" > "$$(echo .venv-gpu/lib/*/site-packages)/outer.pth"
	$(GPU_PIP) "setuptools>=70.1" pytest
	$(GPU_PIP) --no-build-isolation --editable ".[neural]"
	@$(GPU_PYTHON) $(HAS_CUDA) || $(NO_CUDA)
	mkdir -p "$(REPORTS)"
	set -o pipefail; \
	$(GPU_PYTHON) -m pytest -vv --durations 5 tests/realizers/neural/test_cuda.py 2>&1 | tee "$(REPORTS)/tests.txt"; tests=$$?; \
	$(GPU_PYTHON) benchmarks/neural_speed.py $(CORPUS) --device cuda --turns 64 2>&1 | tee "$(REPORTS)/speed.txt" && exit $$tests

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: setup.cfg pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: setup.cfg pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet torch==2.13.0
	$(BIN)/python -m pip install --quiet --editable ".[neural,serve,llm,speech,eval,dev]"
	touch $@ .venv/.core

# The shipped symbolic models; the neural one's card has its command. SGD is the folder of the Schema-Guided Dialogue corpus, with train/ in it.
models: .venv/.core
	$(BIN)/python -m nlgpipe.tools.corpus.common_words $(SGD)/train nlgpipe/models/common-words.json
	$(BIN)/python -m nlgpipe.tools.corpus.guesser_training corpora/services/train nlgpipe/models/guesser.json
	$(BIN)/nlgpipe rank train $(SGD)/train corpora/travel corpora/venues corpora/discourse --from-scratch --rounds 3000 \
		-o nlgpipe/models/ranker.json \
		--note "SGD is by Rastogi et al. 2020, under CC BY-SA 4.0. The other ratings are model-labelled."
