/* Moving solids. A step is cut into slices. In each, the body is first carried by its ground and
 * pushed by whatever comes at it, and then makes its own way among solids that hold still.
 *
 * A body's own velocity is measured from `drift`: from its ground, or in the air from the ground
 * that it left. So every move works on a lift as it does on the floor. */
#pragma once

#include "mover/mover.h"

typedef struct {
    double turned;         /* about y */
    sf_vec3 push_velocity; /* that it was shoved along the ground at */
    bool has_landed;       /* a rising solid caught it */
    double impact_speed;
} sf_ride;

/* Whether anything that moves concerns the body in this step. If so, lists it for the rest. */
bool sf_mover_find_movers(sf_mover *m, double reach);

/* Shares of the step. A slice is as long as may be, unless the body meets or leaves something in
 * it: the two halves of a slice agree on when that was only if it is short. */
typedef struct {
    double longest, shortest;
} sf_slicing;

sf_slicing sf_mover_slicing(sf_mover *m);

/* Whether the body stands on, or is in the way of, something else than it was. */
bool sf_has_met_or_left(const sf_placement *before, const sf_placement *after);

/* Carries and pushes the body through a slice, and leaves the probes looking at its end. One that
 * swims or flies `may_land` on nothing, and takes no speed from a push. */
void sf_mover_ride(sf_mover *m, double from, double to, bool may_land, sf_vec3 *velocity,
                   sf_ride *out_ride);

sf_vec3 sf_mover_ground_velocity(const sf_mover *m);

/* Has a solid carry the body as its ground would, until `place->held` is cleared. */
void sf_mover_hold(sf_mover *m, uint32_t solid);

/* For a body that has just come to stand. Returns its speed into the ground. */
double sf_mover_touch_down(sf_mover *m, sf_vec3 *velocity);

/* After a leg: a body that has walked onto ground that moves differently keeps its momentum. */
static inline void sf_mover_change_ground(sf_mover *m, sf_vec3 *velocity)
{
    const sf_placement *place = m->place;
    if (place->is_grounded && place->ground.touch.owner.id != place->ridden)
        sf_mover_touch_down(m, velocity);
}
