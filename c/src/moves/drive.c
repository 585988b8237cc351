/* Moving at a velocity that is given, and not steered. */
#include "moves/machine.h"
#include "moves/moves.h"

void sf_force_advance(sf_actor *a, const sf_vec3 *velocity)
{
    sf_motion *motion = a->motion;
    sf_vec3 confined = *velocity;
    sf_mover_confine(a->mover.config, &confined);
    sf_motion_set_velocity(motion, a->mover.place, confined);
    if (sf_is_grounded(a)) {
        confined.y = 0;
        sf_gait_run(a, &confined, SF_INFINITY);
    } else {
        sf_air_advance(a);
    }
}

bool sf_drive_is_on(sf_actor *a)
{
    return a->drive->is_on;
}

bool sf_drive_is_off(sf_actor *a)
{
    return !a->drive->is_on;
}

void sf_drive_advance(sf_actor *a)
{
    sf_vec3 velocity = a->drive->velocity;
    if (a->drive->keeps_gravity) {
        velocity.y = a->motion->velocity.y;
    } else if (!sf_is_grounded(a)) {
        a->mover.place->drift = SF_ZERO;
    }
    sf_force_advance(a, &velocity);
}
