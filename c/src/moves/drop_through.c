/* Dropping through a one-way platform. */
#include "moves/moves.h"

bool sf_drop_try_through(sf_actor *a)
{
    if (!a->setting.is_on_one_way || !a->input->crouch || !sf_jump_is_pressed(a)) return false;

    /* Crouching after it has left the ground would tuck the legs back up over the platform. */
    sf_crouch_update(a);
    return sf_mover_drop_through(&a->mover);
}

void sf_drop_begin(sf_actor *a)
{
    a->motion->since[SF_SINCE_JUMP_PRESS] = a->motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    sf_emit(a, SF_EVENT_DROP_THROUGH, &a->mover.place->ground.touch, 0);
}
