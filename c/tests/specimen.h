/* A random solid or body of any kind, kept twice: in a world, and as the reference sees it. */
#pragma once

#include "reference.h"

static constexpr int MAX_SPECIMEN_TRIANGLES = 32;

typedef struct {
    sf_primitive_def primitive; /* all zero for a mesh or a heightfield */
    sf_solid_id solid;
    sf_body_id body;
    uint32_t layer;
    bool is_mesh;
    uint32_t triangle_count; /* 0 for a round shape */
    uint32_t numbered_count; /* of the first triangles, which a hit names by index */
    triangle triangles[MAX_SPECIMEN_TRIANGLES];
} specimen;

/* It reaches a few metres from `centre`. */
void add_specimen(sf_world *world, sf_vec3 centre, specimen *out);

/* The least distance as a segment makes `move`. At most 0 if it gets inside. */
double specimen_distance(const specimen *s, sf_vec3 from, sf_vec3 to, sf_vec3 move);

/* To the surface; negative inside a primitive or a body. */
double specimen_signed_distance(const specimen *s, sf_vec3 point);
