# The Python package. Its tests run against what pip installs, in an environment under target/.

.PHONY: run-python install-python test-python lint-python python-api python-version

VENV ?= target/python/venv
PIP = $(VENV)/bin/python -m pip --quiet --disable-pip-version-check

run: run-python
lint: lint-python

# A Mac's own python3 is older, and would fail with a traceback.
python-version:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' || \
		{ echo "Pioche needs Python 3.10 or later. Name one, as in: make PYTHON=python3.13" >&2; false; }

# The package needs nothing but the library, so this takes no environment and no download.
run-python: python-version library
	PIOCHE_LIBRARY=$(RELEASE)/libpioche.$(SHARED_SUFFIX) \
	PYTHONPATH=bindings/python PYTHONDONTWRITEBYTECODE=1 $(PYTHON) examples/python/play.py

$(VENV)/bin/python: | python-version
	$(PYTHON) -m venv $(VENV)

# pip builds and installs a local folder afresh each time, and leaves the rest if it is there.
install-python: $(VENV)/bin/python library
	$(PIP) install --no-compile '.[all]' pytest hatchling editables cloudpickle dill supersuit

test-python: install-python
	$(VENV)/bin/python -m pytest -q tests/python

# The linters are pinned, since a new release may judge the same code differently.
lint-python: install-python
	$(PIP) install ruff==0.17.8 mypy==2.5.0 -r examples/server/requirements.txt
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy $$(git ls-files '*.py' ':!tests')

# Adds new public names to the baseline. It never removes a line, since each is a promise.
python-api: install-python
	$(VENV)/bin/python tests/python/public_api.py
