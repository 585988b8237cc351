/* A high jump backward, from a crouch with no input. */
#include "moves/moves.h"

bool sf_backflip_is_due(sf_actor *a)
{
    return a->tuning->backflip_height > 0 && a->input->crouch && !sf_has_wish(a) &&
           sf_jump_is_due(a);
}

void sf_backflip_begin(sf_actor *a)
{
    a->motion->velocity = sf_scale(sf_heading(a), -a->tuning->backflip_speed);
    sf_jump_to(a, a->tuning->backflip_height, false);
}
