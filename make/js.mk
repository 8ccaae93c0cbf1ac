# The npm package and the web table. Building and serving need no Node; the tests and linters do.

WASM := $(or $(CARGO_TARGET_DIR),target)/wasm32-unknown-unknown/wasm/pioche.wasm
WASM_LIMIT := 400000
# Less inlining than usual saves 45 KB of the download, and does not slow the experts.
WASM_FLAGS := -Ctarget-feature=+simd128 -Cllvm-args=-inline-threshold=25 -Cllvm-args=-inlinehint-threshold=100
PORT ?= 8000
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: js site web test-js test-web test-browsers lint-js screenshot

lint: lint-js

js:
	tools/cargo-for wasm32-unknown-unknown rustc --locked --lib --crate-type cdylib --profile wasm \
		--target wasm32-unknown-unknown --no-default-features --features playouts -- $(WASM_FLAGS)
	@size=$$(gzip -c < $(WASM) | wc -c); echo "pioche.wasm is $$size bytes gzipped; the limit is $(WASM_LIMIT)"; \
		test $$size -lt $(WASM_LIMIT)
	rm -rf target/js
	mkdir -p target/js
	cp bindings/js/* $(wildcard LICENSE*) target/js/
	install -m 644 $(WASM) target/js/pioche.wasm
	printf 'export default "%s";\n' "$$(gzip -9 < $(WASM) | base64 | tr -d '\r\n')" > target/js/embedded-wasm.js

# A folder that any static host can serve.
site: js
	rm -rf target/web
	cp -R examples/web target/web
	cp -R target/js target/web/pioche
	rm target/web/pioche/embedded* target/web/types.d.ts
	tools/stamp-site target/web

web: site
	$(PYTHON) -m http.server $(PORT) --bind 127.0.0.1 --directory target/web

$(NODE_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund

test-js: js library $(NODE_TOOLS)
	node --expose-gc --test tests/js/*.test.js

test-web: site install-server $(NODE_TOOLS)
	SERVER_PYTHON=$(SERVER_PYTHON) node --test --test-concurrency=2 tests/web/*.test.js

test-browsers: site install-server
	SERVER_PYTHON=$(SERVER_PYTHON) node --test tests/web/browsers/*.test.js

lint-js: site $(NODE_TOOLS)
	npx eslint --max-warnings 0 .
	npx tsc
	npx tsc --allowJs --checkJs --strict --noEmit --lib es2023,webworker --typeRoots none examples/web/service-worker.js
	npx prettier --check $$(git ls-files '*.js' '*.ts')

screenshot: site $(NODE_TOOLS)
	node tests/web/screenshot.js docs/table.png
	node tests/web/icons.js examples/web
