PYTHON ?= python3
OUT ?= out/demo
BIN := .venv/bin
PEER := benchmarks/.venv
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.txt

# Recipes read these as shell variables, so that any file name stays a file name.
export VIDEO OUT

.PHONY: install demo test lint browser programs protos benchmark benchmark-gpu pins

install: .venv/.installed

demo: install $(if $(VIDEO),,out/game/broadcast.mp4)
	$(BIN)/hoopsight analyze "$${VIDEO:-out/game/broadcast.mp4}" --out "$$OUT" --overwrite

test: lint browser programs
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint protos

protos: .venv/.developer
	$(BIN)/python protos/generate.py

programs: install
	PYTHON=$(BIN)/python tests/programs.sh
	tests/kubernetes/programs.sh

# The report is tested in Chromium: the system's, or else Playwright's own.
browser: .venv/.developer
	@command -v chromium >/dev/null || \
	if [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ]; then \
		apt-get update -qq && apt-get install -qq -y chromium; \
	else \
		$(BIN)/playwright install chromium; \
	fi

benchmark: install $(PEER)/.installed
	$(BIN)/python benchmarks/speed.py "$$VIDEO" $(PEER)/bin/python

# The two builds of ONNX Runtime share a folder, so this has an environment of its own.
benchmark-gpu: .tools/gpu/.installed
	PATH="$$PWD/.tools/gpu/bin:$$PATH" PYTHONPATH=. python benchmarks/gpu.py "$$VIDEO"

.tools/gpu/.installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .tools/gpu
	.tools/gpu/bin/pip install --quiet --constraint requirements.txt \
		--editable '.[server,train,gpu]' httpx pytest
	PYTHON=$(PYTHON) docker/triton.sh .tools/gpu gpu
	touch $@

pins:
	uv pip compile pyproject.toml --extra server --extra train --extra metrics --extra dev \
		--extra cluster --universal \
		--python-version 3.11 --no-header --no-annotate --quiet --output-file requirements.txt

out/game/broadcast.mp4: | install
	$(BIN)/hoopsight simulate --out out/game

.venv/.installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(PIP) --editable '.[server,cluster]'
	touch $@

.venv/.developer: .venv/.installed
	$(PIP) --editable '.[server,cluster,train,metrics,dev]'
	@# TrackEval brings the OpenCV build that needs a desktop, into the same folder.
	$(PIP) --force-reinstall --no-deps opencv-python-headless
	touch $@

$(PEER)/.installed: benchmarks/peer-requirements.txt
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/python -m pip install --quiet --requirement $<
	touch $@
