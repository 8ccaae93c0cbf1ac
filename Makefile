# `make run` and `make test` need only Rust, a C compiler and Python. Each topic's targets are in make/.

CARGO ?= cargo
PYTHON ?= python3
RELEASE := target/release

.PHONY: all library run test lint bench clean

all: library

library:
	$(CARGO) build --release --locked

clean:
	rm -rf target

include make/*.mk
