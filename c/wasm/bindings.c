/* What the JavaScript wrapper needs beyond the public header. */
#include "body.h"

sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id);
void emscripten_notify_memory_growth(int memory_index);

/* The wrapper checks each input value as it is set, and writes it straight here. */
sf_input *sf_wasm_body_input(sf_world *world, sf_body_id id)
{
    return &sf_find_body(world, id)->input;
}

/* Defined here so that the module imports nothing. The wrapper notices growth by itself. */
void emscripten_notify_memory_growth(int memory_index)
{
    (void)memory_index;
}
