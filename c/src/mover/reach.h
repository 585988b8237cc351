/* What is within a body's reach, and the small moves that use it. */
#pragma once

#include "mover/mover.h"

/* Metres. A wall this close counts as touched, so that a move can act on it before the contact has
 * taken any speed. */
#define SF_REACH 0.02

typedef struct {
    sf_touch wall;   /* too steep to stand on; its owner's id is 0 if there is none */
    sf_touch corner; /* an edge over the head; likewise */
} sf_surroundings;

/* What is one-way depends on where the body is, and so must be gathered again after a move. */
void sf_mover_forget_one_ways(sf_mover *m);

/* Of several walls, gives the one that most faces against `direction`. Bodies are neither. */
void sf_mover_look_around(sf_mover *m, sf_vec3 direction, sf_surroundings *out);

/* The nearest climbable surface in reach. */
bool sf_mover_find_hold(sf_mover *m, sf_touch *out_hold);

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
    sf_vec3 wind;
    double wind_strength;
    uint32_t key; /* differs between places that are in different winds */
} sf_medium;

void sf_mover_sample(sf_mover *m, double height, sf_medium *out_medium);
