# The C examples and the C tests. To use a library that is already built, name its folder as C_LIBRARY.

.PHONY: run-c keyboard test-c test-c-header test-c-panic

C_LIBRARY ?= $(RELEASE)
C_OUT ?= target/c
C_BUILT := $(if $(filter $(RELEASE),$(C_LIBRARY)),library)
C_WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Werror
C_COMPILE = mkdir -p $(C_OUT) && $(CC) -std=c99 -g -O1 $(C_WARNINGS) $(CFLAGS) -Iinclude -o $@ $(filter %.c,$^)
C_SYSTEM := -pthread -ldl -lm
C_STATIC = $(C_LIBRARY)/libpioche.a $(C_SYSTEM)
C_SHARED = $(C_LIBRARY)/libpioche.$(SHARED_SUFFIX)

# Counting or refusing allocations takes a linker with --wrap, and the memory cap a kernel that enforces it.
C_PROGRAMS := static shared threads $(if $(filter Linux,$(shell uname)),allocations scarcity limits)

run: run-c
test: test-c test-c-header test-c-panic

run-c: $(C_OUT)/play
	$<

# make keyboard GAME='dog-cards(players=3)'
keyboard: $(C_OUT)/keyboard
	$< "$${GAME:-tausendeins}"

test-c: $(addprefix $(C_OUT)/,$(C_PROGRAMS) play keyboard)
	for program in $(C_PROGRAMS); do printf 'C, %s: ' $$program; $(C_OUT)/$$program || exit; done
	tests/c/surface.sh $(C_SHARED) $(C_OUT)/shared
	tests/c/examples.sh $(C_OUT)

test-c-header:
	$(CC) -std=c99 $(C_WARNINGS) -fsyntax-only -x c include/pioche.h
	if command -v $(firstword $(CXX)) >/dev/null; then $(CXX) -std=c++17 $(C_WARNINGS) -fsyntax-only -x c++ include/pioche.h; \
	else echo "There is no C++ compiler, so the header was not tried as C++."; fi

# Rust's own hook reports each panic on stderr, which here would only alarm.
test-c-panic: $(C_OUT)/panic
	$< 2>$<.log || { cat $<.log; false; }

# Only cargo knows whether a library is fresh, so programs are always linked again.
.PHONY: $(addprefix $(C_OUT)/,static shared threads allocations scarcity limits misuse panic play keyboard)

$(C_OUT)/play $(C_OUT)/keyboard: $(C_OUT)/%: examples/c/%.c $(C_BUILT)
	$(C_COMPILE) $(C_STATIC)

$(C_OUT)/static: $(wildcard tests/c/*.c) $(C_BUILT)
	$(C_COMPILE) $(C_STATIC)

$(C_OUT)/shared: $(wildcard tests/c/*.c) $(C_BUILT)
	$(C_COMPILE) $(abspath $(C_SHARED)) -Wl,-rpath,$(abspath $(C_LIBRARY))

$(C_OUT)/threads $(C_OUT)/limits $(C_OUT)/misuse: $(C_OUT)/%: tests/c/%/main.c tests/c/check.c $(C_BUILT)
	$(C_COMPILE) $(C_STATIC)

$(C_OUT)/allocations: tests/c/allocations/main.c tests/c/check.c $(C_BUILT)
	$(C_COMPILE) $(C_STATIC) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign

$(C_OUT)/scarcity: tests/c/scarcity/main.c tests/c/check.c $(C_BUILT)
	$(C_COMPILE) $(C_STATIC) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

# This library has a folder of its own, so that it can never be taken for the real one.
$(C_OUT)/panic: tests/c/panic/main.c tests/c/check.c
	CARGO_PROFILE_DEV_OPT_LEVEL=0 \
	$(CARGO) rustc --locked --lib --crate-type staticlib --features inject-panic --target-dir target/inject-panic
	$(C_COMPILE) target/inject-panic/debug/libpioche.a $(C_SYSTEM)
