# How the C sources become the WebAssembly module. Part of the hash in web/generated/.

C_SOURCES := $(sort $(wildcard c/src/*.c c/src/*/*.c))
C_HEADERS := $(sort $(wildcard c/include/*.h c/src/*.h c/src/*/*.h))

# A snapshot is good only for a library that was built from the same sources.
BUILD_ID := $(shell cat $(C_SOURCES) $(C_HEADERS) | tr -d '\r' | cksum | cut -d ' ' -f 1)

# Fused multiply-adds would round differently from one processor to the next.
C_FLAGS := -std=c23 -ffp-contract=off -fno-math-errno -Ic/include -Ic/src -DSF_BUILD_ID=$(BUILD_ID)u \
	-Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -Werror

# The SIMD is written by hand. Unrolling and vectorising the rest adds size and no speed.
# Vectors are passed and returned as their parts, not through memory: 3 kB smaller, and faster. No
# struct crosses to JavaScript or to libc by value, so the choice of ABI shows nowhere.
WASM_FLAGS := -flto -msimd128 -fno-unroll-loops -fno-vectorize \
	-fno-slp-vectorize -mmultivalue -Xclang -target-abi -Xclang experimental-mv

# Emscripten's own optimiser stays off (-O1), and the one that package-lock.json pins runs after it.
# What is turned off in either copies code, for no speed that can be measured.
LINK_FLAGS := -O1 -Wl,--lto-O2,-mllvm,-enable-pre=false,-mllvm,-enable-load-pre=false --no-entry -sSTANDALONE_WASM \
	-sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=6291456 -sSTACK_SIZE=1048576 \
	-sGLOBAL_BASE=1024
OPTIMISER_FLAGS := '--remove-exports=__*' '--remove-exports=*emscripten*' \
	-O3 --converge --flexible-inline-max-function-size=0 --low-memory-unused --zero-filled-memory \
	--traps-never-happen --strip-debug --strip-producers --strip-target-features --enable-simd \
	--enable-bulk-memory --enable-multivalue --enable-sign-ext --enable-nontrapping-float-to-int

# What an ordinary step or ray spends its time in is compiled with some regard to speed, and the
# rest for size alone. -O3 there would be 1 kB larger, and no faster.
FAST := $(addprefix c/src/,spend.c math/scalar.c world/neighbourhood.c view/view.c \
	$(addprefix collision/,bvh.c distance.c leaf_walk.c patch.c ray.c sweep.c touch.c) \
	$(addprefix mover/,ground.c leg.c probe.c walk.c walls.c) \
	$(addprefix moves/,air.c crouch.c gait.c jump.c machine.c steer.c))
OBJECTS := $(patsubst c/%.c,build/wasm/%.o,$(C_SOURCES) c/wasm/bindings.c)

EXPORTS := malloc free \
	sf_world_create sf_world_destroy sf_world_step sf_world_step_bodies \
	sf_world_cast_ray sf_world_cast_capsule sf_world_overlap_capsule sf_world_closest_point \
	sf_mesh_create sf_heightfield_create sf_primitive_create \
	sf_solid_move_to sf_solid_teleport sf_solid_destroy sf_solid_set_layer sf_solid_set_traits \
	sf_body_create sf_body_destroy sf_body_set_tuning sf_body_set_layers sf_body_teleport \
	sf_body_set_velocity sf_body_add_velocity sf_body_drive \
	sf_body_get_output sf_body_get_events sf_body_get_contacts sf_body_list_triangles \
	sf_camera_create sf_camera_destroy sf_camera_turn sf_camera_lock sf_camera_get_output \
	sf_world_snapshot sf_world_restore sf_body_snapshot sf_body_restore sf_world_set_replaying \
	sf_solid_get_traits sf_wasm_body_input sf_wasm_build

comma := ,
space := $() $()

build/wasm/%.o: c/%.c $(C_HEADERS) c/module.mk | need-emcc
	@mkdir -p $(@D)
	@emcc $(C_FLAGS) $(if $(filter $<,$(FAST)),-Os,-Oz) $(WASM_FLAGS) -c $< -o $@

build/wasm/src/snapshot.o build/wasm/wasm/bindings.o build/describe.wasm build/native/snapshot.o: $(C_SOURCES)

build/linked.wasm: $(OBJECTS)
	@echo emcc -o $@
	@emcc -flto $(LINK_FLAGS) $(OBJECTS) -o $@ \
		-sEXPORTED_FUNCTIONS=$(subst $(space),$(comma),$(addprefix _,$(EXPORTS)))

build/surefoot.wasm: build/linked.wasm $(INSTALLED)
	@echo wasm-opt -o $@
	@npx wasm-opt $(OPTIMISER_FLAGS) $< -o $@

# The wrapper calls each export by its number, so its own copy can do without their names.
build/embedded.wasm: build/linked.wasm $(INSTALLED)
	@npx wasm-opt $(OPTIMISER_FLAGS) --minify-imports-and-exports $< -o $@ >/dev/null

# Compiled for wasm too, so that the layouts it prints are the module's.
build/describe.wasm: c/wasm/describe.c $(C_HEADERS) | need-emcc
	@mkdir -p build
	emcc $(C_FLAGS) -msimd128 -O1 -sSTANDALONE_WASM $< -o $@
