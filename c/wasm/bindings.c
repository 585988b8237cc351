/* What the JavaScript wrapper needs beyond the public header. */
#include "body.h"

/* NOLINTBEGIN(misc-use-internal-linkage): the wrapper calls two, and the allocator the last. */
sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id);
uint32_t sf_wasm_build();
void emscripten_notify_memory_growth(int memory_index);
/* NOLINTEND(misc-use-internal-linkage) */

/* The wrapper checks each input value as it is set, and writes it straight here. */
sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id)
{
    return &sf_find_body(world, id)->input;
}

/* A wrapper knows the exports and the layouts of one build. */
uint32_t sf_wasm_build()
{
    return SF_BUILD_ID;
}

/* Defined here so that the module imports nothing. The allocator grows the memory only by what it
 * needs, and each growth can cost a garbage collection, so an eighth more is asked for. */
void emscripten_notify_memory_growth(int)
{
#ifdef __wasm__
    __builtin_wasm_memory_grow(0, __builtin_wasm_memory_size(0) / 8);
#endif
}
