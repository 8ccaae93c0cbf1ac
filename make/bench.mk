# Every published figure. docs/performance.md has the method. `make bench` needs Linux, for /proc and GNU ld.

.PHONY: bench bench-tools strength rematch thinking ladder calibration

BENCH := target/bench
BENCH_CC = $(CC) -O2 -Iinclude

# An earlier commit's library, built from git.
BASELINE ?= a447fdd
BASELINE_LIBRARY = target/baseline-$(BASELINE)/$(RELEASE)/libpioche.$(SHARED_SUFFIX)
$(BASELINE_LIBRARY):
	mkdir -p target/baseline-$(BASELINE)
	git archive $(BASELINE) | tar -x -C target/baseline-$(BASELINE)
	$(MAKE) -C target/baseline-$(BASELINE) library

# The floor needs an x86-64 CPU with BMI2. Elsewhere its rows are left out.
bench-tools: library
	mkdir -p $(BENCH)
	$(BENCH_CC) benches/host.c $(abspath $(RELEASE))/libpioche.so -o $(BENCH)/host
	$(BENCH_CC) -s benches/host.c $(RELEASE)/libpioche.a -Wl,--gc-sections -pthread -ldl -lm -o $(BENCH)/host-static
	$(BENCH_CC) -march=native benches/floor.c -o $(BENCH)/floor 2>/dev/null || rm -f $(BENCH)/floor
	$(BENCH_CC) benches/frames.c -ldl -o $(BENCH)/frames
	strip -o $(BENCH)/stripped.so $(RELEASE)/libpioche.so

bench: bench-tools $(BASELINE_LIBRARY)
	$(MAKE) $(VENV)/bin/python
	$(PIP) install '.[openspiel,plot]'
	OPENBLAS_NUM_THREADS=1 $(VENV)/bin/python benches/bench.py $(BENCH) $(RELEASE)/libpioche.so $(BASELINE_LIBRARY)

# About half an hour. Budgets are in wall time, so leave the machine idle.
DEALS ?= 100
THREADS ?= 2
strength:
	$(CARGO) build --release --locked --target-dir target --example arena
	for game in tausendeins quelle-heure dog-cards; do for opponent in random medium ismcts@20ms; do \
	    $(RELEASE)/examples/arena $$game expert@20ms $$opponent $(DEALS) $(THREADS) || exit 1; \
	done; done

# Today's expert against that commit's. BUDGET is iterations, or a time such as 20ms.
SPEC ?= dog-cards
BUDGET ?= 150
SEED ?= 1
rematch: library $(BASELINE_LIBRARY)
	mkdir -p $(BENCH)
	$(BENCH_CC) benches/rematch.c -ldl -lm -o $(BENCH)/rematch
	$(BENCH)/rematch $(RELEASE)/libpioche.$(SHARED_SUFFIX) $(BASELINE_LIBRARY) '$(SPEC)' expert $(BUDGET) $(DEALS) $(SEED)

# How fast today's experts think beside that commit's, and in WebAssembly.
thinking: library js $(BASELINE_LIBRARY)
	mkdir -p $(BENCH)
	$(BENCH_CC) benches/thinking.c -ldl -o $(BENCH)/thinking
	$(BENCH)/thinking $(RELEASE)/libpioche.$(SHARED_SUFFIX) $(BASELINE_LIBRARY)
	node benches/thinking.js

# The tables of docs/skills.md, and its chart in target/bench.
ladder:
	$(MAKE) $(VENV)/bin/python
	mkdir -p $(BENCH)
	$(PIP) install '.[plot]'
	$(VENV)/bin/python benches/ladder.py $(BENCH)

# How far the values of hints are from the results. BUDGET is iterations.
calibration:
	$(MAKE) $(VENV)/bin/python
	$(PIP) install .
	$(VENV)/bin/python benches/calibration.py '$(SPEC)' $(BUDGET) $(DEALS)
