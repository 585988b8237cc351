/* Random geometry, kept twice: in a world, and as plain triangles for the reference. */
#pragma once

#include "reference.h"

static constexpr int MAX_LEVEL_TRIANGLES = 2048;
static constexpr int MAX_LEVEL_BOXES = 16;

typedef struct {
    sf_world *world;
    uint32_t triangle_count, box_count;
    triangle triangles[MAX_LEVEL_TRIANGLES]; /* the boxes' too */
    sf_primitive_def boxes[MAX_LEVEL_BOXES];
} level;

/* Rounds to a grid that floats hold exactly up to 256 m out, so that storing a mesh moves nothing.
 */
sf_vec3 on_float_grid(sf_vec3 point);

/* Half are awkward: level, upright, with an upright edge, or a sliver, a line or a point. */
triangle random_triangle(sf_vec3 centre, double extent);

sf_primitive_def box_at(sf_vec3 centre, sf_vec3 size);

/* Some are not rotated, and some are sheets. */
sf_primitive_def random_box(sf_vec3 centre, double max_size);

/* A sphere, a capsule or a cylinder. Some are upright, some lie level, and some are discs. */
sf_primitive_def random_round(sf_vec3 centre, double max_radius);

/* Points at `triangles`. */
sf_mesh_def mesh_def_of(const triangle *triangles, uint32_t count);

void level_begin(level *l);
sf_solid_id level_add_mesh(level *l, const triangle *triangles, uint32_t count);
sf_solid_id level_add_box(level *l, sf_primitive_def box);

/* One mesh of triangles that reach `extent` from centres within `spread` of `centre`. */
sf_solid_id level_add_soup(level *l, uint32_t count, sf_vec3 centre, double spread, double extent);

/* A closed cube of triangles. */
void level_add_room(level *l, sf_vec3 centre, double half_size);

/* From an upright segment to the nearest solid, or `limit` if that is less. 0 inside a box. */
double level_distance(const level *l, sf_vec3 base, double length, double limit);
