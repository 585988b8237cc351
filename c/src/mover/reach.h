/* What is within a body's reach, and the small moves that use it. */
#pragma once

#include "mover/mover.h"

/* Metres. A wall this close counts as touched, so that a move can act on it before the contact has
 * taken any speed. */
static constexpr double SF_REACH = 0.02;

typedef struct {
    sf_touch wall;   /* too steep to stand on; its owner's id is 0 if there is none */
    sf_touch corner; /* an edge over the head; likewise */
} sf_surroundings;

/* Takes out of the patch what the traits of its solids hide from a body at `capsule`. That is its
 * own place, not one that is being tried, or it could find itself inside what is one-way. */
void sf_mover_sift(sf_mover *m, const sf_capsule *capsule);

/* What is one-way depends on where the body is, and so must be gathered again after a move. */
void sf_mover_forget_one_ways(sf_mover *m);

/* Of several walls, gives the one that most faces against `direction`. Bodies are neither. */
void sf_mover_look_around(sf_mover *m, sf_vec3 direction, sf_surroundings *out);

/* The nearest climbable surface in reach that is no floor or ceiling. In a corner, the one that
 * most faces against `direction`. */
bool sf_mover_find_hold(sf_mover *m, const sf_vec3 *direction, sf_touch *out_hold);

/* How far above the feet, up to `highest` and SF_REACH, the body could stand after going straight
 * up and then sf_ledge_depth along `inward`. 0 if there is no such ledge, or no room on it. */
double sf_mover_find_ledge(sf_mover *m, sf_vec3 inward, double highest);

static inline double sf_ledge_depth(const sf_mover *m)
{
    return m->config->radius + 2 * SF_REACH;
}

/* Moves the body at once, if the whole way is free. */
bool sf_mover_nudge(sf_mover *m, sf_vec3 move);

/* Starts the body through the one-way ground that it stands on, if nothing else holds it up. */
bool sf_mover_drop_through(sf_mover *m);

/* The air or water at some height above the feet. */
typedef struct {
    bool is_water;
    double tide; /* how fast that water rises */
    sf_vec3 wind;
    double grip;  /* per second; times a part of the wind, it is the strength of that part */
    uint32_t key; /* differs between places that are in different winds */
} sf_medium;

/* `elapsed` is in seconds from the start of the step. */
void sf_mover_sample(sf_mover *m, double height, double elapsed, sf_medium *out_medium);
