# The engine: its tests, its linters, and the header that is made from it.

.PHONY: test-rust lint-rust header

test: test-rust
lint: lint-rust

test-rust:
	$(CARGO) test --locked

# cargo fmt does not find the modules that the catalogue's macro declares.
lint-rust:
	rustfmt --edition 2024 --check $$(git ls-files '*.rs')
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) run --locked -q --example header | diff -u include/pioche.h -

header:
	$(CARGO) run --locked -q --example header > target/pioche.h
	cp target/pioche.h include/pioche.h
