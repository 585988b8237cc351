/* What the JavaScript wrapper needs beyond the public header. */
#include "body.h"

/* NOLINTBEGIN(misc-use-internal-linkage): the wrapper calls one, and the allocator the other. */
sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id);
void emscripten_notify_memory_growth(int memory_index);
/* NOLINTEND(misc-use-internal-linkage) */

/* The wrapper checks each input value as it is set, and writes it straight here. */
sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id)
{
    return &sf_find_body(world, id)->input;
}

/* Defined here so that the module imports nothing. The allocator grows the memory only by what it
 * needs, and each growth can cost a garbage collection, so a quarter more is asked for. */
void emscripten_notify_memory_growth(int)
{
#ifdef __wasm__
    __builtin_wasm_memory_grow(0, __builtin_wasm_memory_size(0) / 4);
#endif
}
