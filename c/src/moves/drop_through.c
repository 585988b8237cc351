/* Dropping through a one-way platform. */
#include "moves/moves.h"

bool sf_drop_try_through(sf_actor *a)
{
    return a->setting.is_on_one_way && a->input->crouch && sf_jump_is_pressed(a) &&
           sf_mover_drop_through(&a->mover);
}

void sf_drop_begin(sf_actor *a)
{
    a->motion->since[SF_SINCE_JUMP_PRESS] = a->motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    sf_emit(a, SF_EVENT_DROP_THROUGH, &a->mover.place->ground.touch, 0);
}
