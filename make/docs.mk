# The manual and the references for C, Rust and Python, as a site. It installs its own tools, from tools/docs.

.PHONY: docs rustdoc test-docs

DOCS_WORK := target/docs-work
DOCS_TOOLS := $(DOCS_WORK)/venv
DOCS_CARGO := $(DOCS_WORK)/cargo

$(DOCS_TOOLS)/installed: tools/docs/requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5))' || \
		{ echo "The site needs Python 3.11.5 or later. Name one, as in: make docs PYTHON=python3.13" >&2; false; }
	$(PYTHON) -m venv --clear $(DOCS_TOOLS)
	$(DOCS_TOOLS)/bin/python -m pip --quiet --disable-pip-version-check install -r $<
	touch $@

# Rustdoc never deletes the page of an item that has gone.
rustdoc:
	rm -rf $(DOCS_CARGO)/doc
	RUSTDOCFLAGS=-Dwarnings $(CARGO) doc --locked --package pioche --lib --no-deps --target-dir $(DOCS_CARGO)

# The tools go on the path because ruff lays out Python's signatures.
docs: $(DOCS_TOOLS)/installed rustdoc
	$(PYTHON) -B tools/docs/stage.py $(DOCS_CARGO)/doc $(DOCS_WORK)
	PATH="$(abspath $(DOCS_TOOLS))/bin:$$PATH" zensical build --clean --strict -f $(DOCS_WORK)/mkdocs.yml
	$(PYTHON) -B tools/docs/check_links.py $(DOCS_WORK)/site
	rm -rf target/docs
	mv $(DOCS_WORK)/site target/docs
	@echo "Open target/docs/index.html."

# It needs Node and Chromium.
test-docs: docs node_modules/.package-lock.json
	node --test tests/docs/*.test.js
