# The baseline of the Rust API: a program for each release, which `make test` compiles with the other Rust tests.

.PHONY: check-rust-api rust-api test-rust-api-recorder

# The baseline alone, with no code generated.
check-rust-api:
	$(CARGO) check --locked --test rust_api

# The next two need Rust 1.85, as in `rustup run 1.85.0 make rust-api`. A release's baseline is written once.
RUST_API = v$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | tr .- __)
rust-api:
	@test ! -e tests/rust_api/$(RUST_API).rs || { echo "$(RUST_API) has a baseline. Raise the version first." >&2; false; }
	mkdir -p target
	$(PYTHON) -B tests/rust_api/record.py . > target/$(RUST_API).rs
	mv target/$(RUST_API).rs tests/rust_api/
	echo 'mod $(RUST_API);' >> tests/rust_api/main.rs

test-rust-api-recorder:
	$(PYTHON) -B -m unittest discover -s tests/rust_api
