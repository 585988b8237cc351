/* Geometry by brute force in doubles, to judge the kernels by. It shares only vector arithmetic
 * with them. */
#pragma once

#include "math/bounds.h"

typedef struct {
    sf_vec3 corners[3];
} triangle;

static constexpr int BOX_TRIANGLES = 12;

double point_to_segment(sf_vec3 point, sf_vec3 from, sf_vec3 to);
double point_to_triangle(sf_vec3 point, const triangle *t);
double segment_to_segment(sf_vec3 a, sf_vec3 b, sf_vec3 c, sf_vec3 d);
double segment_to_triangle(sf_vec3 from, sf_vec3 to, const triangle *t);

/* The least distance all the way, as a segment makes `move`. */
double swept_segment_to_triangle(sf_vec3 from, sf_vec3 to, sf_vec3 move, const triangle *t);

/* In lengths of `direction`. Infinite for a miss. */
double ray_to_triangle(sf_vec3 origin, sf_vec3 direction, const triangle *t);

/* Zero for a triangle with no area. */
sf_vec3 triangle_normal(const triangle *t);

sf_bounds triangle_bounds(const triangle *t);

/* `q` may have any length. */
sf_vec3 rotate(sf_quat q, sf_vec3 v);

/* To a capsule or a cylinder. Negative inside. */
double point_to_round(sf_vec3 point, const sf_primitive_def *round);
double swept_segment_to_round(sf_vec3 from, sf_vec3 to, sf_vec3 move,
                              const sf_primitive_def *round);

bool box_contains(const sf_primitive_def *box, sf_vec3 point);
void box_triangles(const sf_primitive_def *box, triangle out_triangles[BOX_TRIANGLES]);
