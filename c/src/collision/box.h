/* A solid box at any rotation. */
#pragma once

#include "collision/patch.h"
#include "math/basis.h"
#include "math/planes.h"

typedef struct {
    sf_vec3 centre;
    sf_vec3 half_size;
    sf_basis basis;
} sf_box;

sf_bounds sf_box_bounds(const sf_box *box);

/* Adds the box's sides to a patch, cut down to its reach, so that size costs no precision. */
void sf_box_add_to_patch(const sf_box *box, sf_patch *patch, uint32_t solid);

/* If `centre` is inside the box, gives the shortest move that takes an upright capsule around it
 * out through one side. The capsule's axis runs `half_length` up and down. */
bool sf_box_find_way_out(const sf_box *box, sf_vec3 centre, double half_length, double radius,
                         sf_plane *out_move);
