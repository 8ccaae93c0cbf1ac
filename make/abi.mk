# The header, its description, and all that is made from them. docs/abi.md describes them.

.PHONY: abi check-abi test-abi test-abi-layouts test-abi-targets

ABIGEN = $(CARGO) run --locked -q -p abigen --
ABI_ASSERTIONS := target/abi/assertions.c
ABI_COMPILE := -std=c11 -Wall -Wextra -Werror -fsyntax-only -Iinclude $(ABI_ASSERTIONS)
ABI_TARGETS := x86_64-linux-gnu x86_64-windows-gnu aarch64-linux-android arm64-apple-ios wasm32 \
    armv7a-linux-androideabi i686-windows-gnu i686-linux-gnu

test: check-abi test-abi-layouts
test-tools: test-abi
lint: check-abi
test-sdk: test-abi-targets

abi:
	$(ABIGEN) write

check-abi:
	$(ABIGEN) check

test-abi:
	$(CARGO) test --locked -p abigen

.PHONY: $(ABI_ASSERTIONS)
$(ABI_ASSERTIONS):
	mkdir -p $(@D)
	$(ABIGEN) assertions > $@

# In each of these two, the last command lays structs out wrongly, to show that the assertions can fail.
test-abi-layouts: $(ABI_ASSERTIONS)
	$(CC) $(ABI_COMPILE)
	$(CC) $(ABI_COMPILE) -fpack-struct=2 2>&1 | grep -q '_Alignof(PiocheView)'

test-abi-targets: $(ABI_ASSERTIONS)
	for target in $(ABI_TARGETS); do clang --target=$$target -ffreestanding $(ABI_COMPILE) || exit; done
	clang --target=i686-linux-gnu -ffreestanding $(ABI_COMPILE) -malign-double 2>&1 | grep -q '_Alignof(PiocheTally)'
