/* Random tunings and a player who mashes buttons, all through the public API. */
#pragma once

#include <stddef.h>

#include "math/vec3.h"

/* A number in a struct, and its valid range. */
typedef struct {
    size_t offset;
    double min, max;
} field;

typedef struct {
    const field *items;
    size_t count;
} field_list;

field_list tuning_fields();
field_list input_fields();
void set_field(void *values, const field *f, double value);

/* Valid, with about one number in `rarity` changed from a preset's, often to an extreme. */
sf_tuning random_tuning(uint32_t rarity);

/* Neither one-way nor a conveyor, either of which may rightly end with a body inside it. */
sf_traits random_traits();

/* What a game does to a body for one step. */
typedef struct {
    sf_input input;
    sf_vec3 push, drive;
    double dt;
} turn;

/* Mostly holds what `last` held. */
turn random_turn(const turn *last);
void play_turn(sf_world *world, sf_body_id id, const turn *t);

sf_body_id add_body(sf_world *world, sf_vec3 feet, const sf_tuning *tuning);
