# `make run` and `make test` need only Rust, a C compiler and Python. Each topic's targets are in make/.

CARGO ?= cargo
PYTHON ?= python3
RELEASE := target/release
SHARED_SUFFIX := $(if $(filter Darwin,$(shell uname)),dylib,so)

# For musl, rustc links the C library statically by default, and then makes no shared library.
SHARED_ON_MUSL := --config 'target."cfg(target_env = \"musl\")".rustflags = ["-Ctarget-feature=-crt-static"]'

.PHONY: all library run test test-rust-and-python test-tools lint bench clean

all: library

# Every recipe looks for the library in target/, wherever cargo is set to build.
library:
	$(CARGO) build --release --locked --target-dir target $(SHARED_ON_MUSL)

clean:
	rm -rf target

# Some versions of make do not sort a wildcard.
include $(sort $(wildcard make/*.mk))

test: test-rust-and-python

# The Python tests and the proof each keep only one core busy, so they run side by side.
# Even `make -n` runs a line that calls make, so each run has a log of its own.
test-rust-and-python: library
	log=$$(mktemp) || exit; $(MAKE) prove-no-panic test-rust > "$$log" 2>&1 & \
	$(MAKE) test-python; python=$$?; wait $$!; rust=$$?; cat "$$log"; rm "$$log"; exit $$((python | rust))
