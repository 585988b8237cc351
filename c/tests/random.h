/* One seeded stream. C leaves the order of arguments open, so draw at most once in an expression,
 * or a seed would mean different things to different compilers. */
#pragma once

#include "surefoot.h"

void random_seed(uint32_t seed);
uint32_t random_below(uint32_t count);
bool one_in(uint32_t count);
double random_between(double low, double high);

/* Each order of magnitude is as likely. */
double random_magnitude(double low, double high);

/* In the cube that reaches `extent` each way from zero. */
sf_vec3 random_point(double extent);
sf_vec3 random_direction();

/* Not of unit length. */
sf_quat random_rotation();

/* The same, but half are no turn or a quarter turn, where edges and axes line up. */
sf_quat random_orientation();
