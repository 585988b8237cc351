/* Walks a body across a floor for a second. With the library installed:
 *
 *   cc walk.c $(pkg-config --cflags --libs surefoot) */
#include <stdio.h>

#include "surefoot.h"

int main()
{
    sf_world *world = sf_world_create();

    sf_primitive_def floor = {.solid = sf_solid_def_default(), .size = {100, 1, 100}};
    floor.solid.position.y = -0.5;
    sf_body_def walker = sf_body_def_default();
    walker.tuning.walk_speed = 4;

    sf_solid_id solid;
    sf_body_id body;
    if (sf_primitive_create(world, &floor, &solid) != SF_OK ||
        sf_body_create(world, &walker, &body) != SF_OK) {
        sf_world_destroy(world);
        return 1;
    }

    sf_input input = sf_input_default();
    input.forward = 1; /* held until it is set again */
    sf_body_set_input(world, body, &input);
    for (int i = 0; i < 60; i++) sf_world_step(world, 1.0 / 60);

    printf("%.2f m\n", -sf_body_get_output(world, body)->feet.z);
    sf_world_destroy(world);
    return 0;
}
