# The engine: its tests and its linters.

.PHONY: prove-no-panic no-panic soak fuzz mutants test-rust lint-rust

test-tools: no-panic
lint: lint-rust

test-rust:
	$(CARGO) test --locked --features fourth-game

# Fails to link if dealing, or listing or applying moves, can reach a panic in release code. The second build, with a
# panic put into each on purpose, shows that both proofs can fail.
PROVE = $(CARGO) rustc --locked --release --lib --crate-type cdylib --target-dir target/no-panic $(SHARED_ON_MUSL) \
    --features
STRICT = -- $(if $(filter Linux,$(shell uname)),-C link-arg=-Wl$(COMMA)--no-undefined)
COMMA = ,
prove-no-panic:
	$(PROVE) prove-no-panic $(STRICT)

no-panic: prove-no-panic
	! $(PROVE) prove-no-panic,inject-panic $(STRICT) 2>target/no-panic/injected.log
	grep -q dealing_can_panic target/no-panic/injected.log
	grep -q listing_or_applying_moves_can_panic target/no-panic/injected.log

soak:
	CARGO_PROFILE_QUICK_DEBUG_ASSERTIONS=true CARGO_PROFILE_QUICK_OVERFLOW_CHECKS=true \
	$(CARGO) test --locked --profile quick --target-dir target/soak --lib --test engine soak -- --ignored --nocapture

# Needs `cargo install cargo-fuzz`.
FUZZ_SECONDS ?= 600
fuzz: library
	PIOCHE_LIBRARY=$(RELEASE)/libpioche.$(SHARED_SUFFIX) PYTHONPATH=bindings/python $(PYTHON) fuzz/seed.py
	for target in $$($(CARGO) fuzz list); do \
	    RUSTC_BOOTSTRAP=1 $(CARGO) fuzz run $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=60 || exit 1; \
	done

# Needs `cargo install cargo-mutants`. Quick tests on a quick build catch most, and the rest meet the whole suite. It ends
# in failure, since some mutants change nothing: read target/mutants.out/missed.txt. MUTANTS='--re row' picks a few.
mutants:
	mkdir -p target
	-CARGO_PROFILE_DEV_OPT_LEVEL=0 $(CARGO) mutants $(MUTANTS) -- -- cases:: golden:: positions:: refusals::
	$(CARGO) mutants --iterate --cargo-arg=--lib $(MUTANTS) -- -- --skip the_expert_beats \
	    --skip bots::tausendeins --skip bots::quelle_heure --skip bots::dog_cards

# cargo fmt alone would pass over the fuzz targets, which are a crate of their own.
lint-rust:
	rustfmt --edition 2024 --check $$(git ls-files '*.rs')
	$(CARGO) clippy --locked --all-targets --features fourth-game -- -D warnings
	$(CARGO) clippy --locked --no-default-features -- -D warnings
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml --target-dir target/fuzz-lint -- -D warnings
