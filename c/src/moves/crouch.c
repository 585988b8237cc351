/* The body's height. Crouching is no state of its own: a body can be low on the ground, in a slide
 * or in the air, where shrinking toward the head tucks the legs. */
#include "moves/moves.h"

static bool wants_to_be_low(const sf_actor *a)
{
    if (sf_is_in(a, IN_GAIT | (IN_AIR & ~IN_LEAP) | IN(SLIDE) | IN(SKID) | IN(DASH) | IN(DRIVEN)))
        return a->input->crouch && (sf_is_grounded(a) || !a->motion->is_crouch_spent);

    /* A ledge was found for the height that the body had then. */
    return sf_is_in(a, IN_HOLD) ? a->motion->is_crouched : sf_is_in(a, IN(BELLY_SLIDE));
}

double sf_crouch_wanted_height(const sf_actor *a)
{
    return wants_to_be_low(a) ? a->tuning->crouch_height : a->tuning->height;
}

bool sf_crouch_update(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const bool wants_crouch = wants_to_be_low(a);
    const bool changes = wants_crouch != motion->is_crouched &&
                         sf_mover_resize(&a->mover, sf_crouch_wanted_height(a));
    if (changes) motion->is_crouched = wants_crouch;
    motion->is_crouch_forced = motion->is_crouched && !wants_crouch;
    return changes;
}

void sf_crouch_make_room(sf_actor *a)
{
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;
    place->height = motion->is_crouched ? a->tuning->crouch_height : a->tuning->height;
    if (sf_mover_push_out(&a->mover)) return;

    motion->is_crouched = true;
    place->height = a->tuning->crouch_height;
    if (!sf_mover_push_out(&a->mover)) sf_mover_escape(&a->mover);
}
