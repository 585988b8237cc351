# The native library, and the golden trace that holds every platform to the same bits.

.PHONY: lib install trace trace-everywhere golden

PREFIX ?= /usr/local
CFLAGS ?= -O2

# Where tools/need.sh puts a compiler for arm64.
ARM64 := aarch64-conda-linux-gnu
export ARM64_HOME ?= $(HOME)/.cache/surefoot/arm64
export PATH := $(PATH):$(ARM64_HOME)/bin
CLANG_ARM64 = $(CLANG) --target=$(ARM64) --gcc-toolchain=$(ARM64_HOME) \
	--sysroot=$(ARM64_HOME)/$(ARM64)/sysroot

VERSION := $(shell sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json)

# The project's own flags come last, since a caller's must not turn fused multiply-adds back on.
build/native/%.o: c/src/%.c $(C_HEADERS) | need-cc
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(filter-out -Werror,$(C_FLAGS)) -fPIC -c $< -o $@

build/libsurefoot.a: $(patsubst c/src/%.c,build/native/%.o,$(C_SOURCES))
	@echo $(AR) $@
	@rm -f $@ && $(AR) qcs $@ $^

lib: build/libsurefoot.a

install: lib
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	install -m 644 c/include/*.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 build/libsurefoot.a "$(DESTDIR)$(PREFIX)/lib"
	printf '%s\n' 'prefix=$(PREFIX)' 'Name: surefoot' 'Description: A character controller' \
		'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lsurefoot -lm' \
		> "$(DESTDIR)$(PREFIX)/lib/pkgconfig/surefoot.pc"

build/bench-native: bench/native.c build/libsurefoot.a
	$(CC) $(CFLAGS) $(C_FLAGS) $^ -lm -o $@

build/trace.txt: trace/script.js web/generated/abi.js $(INSTALLED)
	@mkdir -p build
	node $< > $@

# $(1) is a compiler, and $(2) what runs its programs.
native_trace = echo '$(1)' && $(1) -O2 $(C_FLAGS) $(C_SOURCES) trace/play.c -lm -static -o build/trace-player && \
	$(2) build/trace-player < build/trace.txt | diff - trace/golden.txt

trace: build/trace.txt build/libsurefoot.a need-chromium
	$(CC) $(C_FLAGS) trace/play.c build/libsurefoot.a -lm -o build/trace-player
	build/trace-player < build/trace.txt | diff - trace/golden.txt
	node trace/print.js chromium | diff - trace/golden.txt

trace-everywhere: trace need-$(CLANG) need-firefox-esr need-qemu-aarch64 need-$(ARM64)-gcc
	node trace/print.js firefox | diff - trace/golden.txt
	@$(call native_trace,gcc -march=native)
	@$(call native_trace,$(CLANG) -march=native)
	@$(call native_trace,$(ARM64)-gcc,qemu-aarch64)
	@$(call native_trace,$(CLANG_ARM64),qemu-aarch64)

# After a change that is meant to alter what bodies do.
golden: generated build/trace.txt
	node trace/print.js node > trace/golden.txt
