/* What a leg on the ground and one in the air share: how each begins, and how each reports
 * whether it got anywhere. */
#pragma once

#include "mover/probe.h"

/* Fills `m->touches` with what the body touches and with what has blocked it here. */
void sf_leg_feel(sf_mover *m, sf_vec3 ignored);

/* Moves the body out of `m->touches` by what the slop of sweeps has let it sink into them. */
void sf_leg_give_back_slop(sf_mover *m);

/* An edge curves away, so a body that goes round it may accelerate toward it this much, in m/s²,
 * and not enter it. */
double sf_leg_allowed_turn(const sf_mover *m, const sf_touch *touch, sf_vec3 velocity);

/* Shortens a path that slides along one of `m->touches` to where that surface ends or has turned,
 * so that the moment it lets go does not wait for the end of a step. */
void sf_leg_limit(sf_mover *m, sf_path *path);

/* Whether a leg that was blocked after going from `start` to `end` got nowhere. */
bool sf_leg_is_stalled(sf_vec3 start, sf_vec3 end);

/* Remembers what stalled a leg. If it does so again it becomes a wall with the normal `wall`. */
void sf_leg_stall(sf_mover *m, const sf_touch *hit, sf_vec3 wall);

/* Moves the body to the end of a leg. */
void sf_leg_advance(sf_mover *m, sf_vec3 feet, bool was_blocked);
