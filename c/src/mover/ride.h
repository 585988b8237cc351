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

/* Where the slice that starts at `from` should end, 0 to 1 through the step. It is the whole step,
 * unless the body is within `reach` of something that moves differently from it. */
double sf_mover_slice_end(sf_mover *m, double from, double reach);

/* Carries and pushes the body through a slice, and leaves the probes looking at its end. */
void sf_mover_ride(sf_mover *m, double from, double to, sf_vec3 *velocity, sf_ride *out_ride);

sf_vec3 sf_mover_ground_velocity(const sf_mover *m);

/* For a body that has just come to stand. Returns its speed into the ground. */
double sf_mover_touch_down(sf_mover *m, sf_vec3 *velocity);

/* After a leg: a body that has walked onto ground that moves differently keeps its momentum. */
static inline void sf_mover_change_ground(sf_mover *m, sf_vec3 *velocity)
{
    const sf_placement *place = m->place;
    if (place->is_grounded && place->ground.touch.owner.id != place->ridden)
        sf_mover_touch_down(m, velocity);
}
