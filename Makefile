.PHONY: help play site test test-c test-js fuzz soak lint format bench generated module types clean

help:
	@echo 'make play     serve the page'
	@echo 'make site     write the page to build/site'
	@echo 'make test     build and run every test'
	@echo 'make lib      build the C library; make install puts it under PREFIX'
	@echo 'make fuzz     fuzz the C API for FUZZ_SECONDS (600)'
	@echo 'make lint     check format, lint and types'
	@echo 'make format   format all code'
	@echo 'make soak     play 100M random steps, judged by brute force'
	@echo 'make bench    compare with PhysX, Jolt and Rapier'

INSTALLED := node_modules/.package-lock.json
CONSUMERS := js_tests/consumers/$(INSTALLED)
EXAMPLES := web/examples/react/$(INSTALLED) web/examples/multiplayer/$(INSTALLED)

# Where tools/need.sh puts Emscripten if there is none. Last, so that its Node hides no other.
export EMSCRIPTEN_HOME ?= $(HOME)/.cache/surefoot/emscripten
export PATH := $(PATH):$(EMSCRIPTEN_HOME)/bin

CLANG ?= clang-22
CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22

include c/module.mk

C_TESTS := $(sort $(wildcard c/tests/*.c))
C_FUZZ := $(sort $(wildcard c/fuzz/*.c))
C_FILES := $(C_SOURCES) $(C_HEADERS) $(C_TESTS) $(C_FUZZ) $(wildcard c/tests/*.h c/fuzz/*.h c/wasm/*.c c/examples/*.c trace/*.c bench/*.c)
CHECKED_FLAGS := -O1 -g -DSF_CHECK_INVARIANTS -fsanitize=address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all
FUZZ_SECONDS ?= 600

include c/library.mk

play: generated
	npx vite

site: generated
	npx vite build

test: test-c trace test-js

test-c: build/c_tests
	build/c_tests

test-js: build/surefoot.wasm site lib $(CONSUMERS) $(EXAMPLES) need-chromium need-git need-pkg-config need-g++
	NODE_OPTIONS=--experimental-vm-modules npx jest

# To replay a finding: build/fuzzer build/fuzz/findings/FILE
fuzz: build/fuzzer
	@mkdir -p build/fuzz/corpus build/fuzz/findings
	build/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=1024 -len_control=0 \
		-artifact_prefix=build/fuzz/findings/ build/fuzz/corpus

lint: $(INSTALLED) $(EXAMPLES) need-$(CLANG_FORMAT) need-$(CLANG_TIDY)
	@echo clang-format
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@echo clang-tidy
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P 4 -I {} $(CLANG_TIDY) --quiet {} -- $(C_FLAGS) -fno-caret-diagnostics
	npx prettier --check .
	npx eslint .
	npx tsc -p .
	npx tsc -p web/examples/react
	npx tsc -p web/examples/multiplayer

format: $(INSTALLED) need-$(CLANG_FORMAT)
	@$(CLANG_FORMAT) -i $(C_FILES)
	npx prettier --log-level warn --write .

bench: generated bench/$(INSTALLED)
	node bench/run.js $(BENCH_OPTIONS)

soak: generated
	node wasm_tests/long-soak.js $(SOAK_STEPS)

# web/generated/ is committed, and rebuilt only when the hash of its sources has changed.
generated: $(INSTALLED)
	@node tools/stamp.js check module || $(MAKE) --no-print-directory module
	@node tools/stamp.js check types || $(MAKE) --no-print-directory types

module: build/surefoot.wasm build/embedded.wasm build/describe.wasm need-zopfli
	node --no-warnings tools/generate.js
	node tools/stamp.js write module

types: $(INSTALLED)
	rm -rf web/generated/types
	npx tsc -p tools/tsconfig.types.json
	node tools/stamp.js write types

build/c_tests: $(C_SOURCES) $(C_HEADERS) $(C_TESTS) $(wildcard c/tests/*.h) | need-cc
	@mkdir -p build
	@echo $(CC) -o $@
	@$(CC) $(C_FLAGS) $(CHECKED_FLAGS) -Daligned_alloc=fallible_alloc \
		$(C_SOURCES) $(C_TESTS) -lm -o $@

# Tracing comparisons is slow, and the input has no magic numbers for it to find.
build/fuzzer: $(C_SOURCES) $(C_HEADERS) $(C_FUZZ) $(wildcard c/fuzz/*.h) | need-libfuzzer
	@mkdir -p build
	@echo $(CLANG) -o $@
	@$(CLANG) $(C_FLAGS) $(CHECKED_FLAGS) -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp \
		$(C_SOURCES) $(C_FUZZ) -lm -o $@

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund

# A folder that keeps its dependencies to itself.
%/$(INSTALLED): %/package-lock.json
	cd $* && npm ci --no-audit --no-fund --ignore-scripts

need-%:
	@CLANG=$(CLANG) sh tools/need.sh $*

clean:
	rm -rf build
