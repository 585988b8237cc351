/* A high jump backward, from a crouch with no input. */
#include "moves/moves.h"

bool sf_backflip_is_due(sf_actor *a)
{
    return a->tuning->backflip_height > 0 && !sf_has_wish(a) && sf_leap_is_asked(a);
}

void sf_backflip_begin(sf_actor *a)
{
    const sf_vec3 ahead = sf_heading(a);
    sf_leap_to(a, a->tuning->backflip_height, -a->tuning->backflip_speed, &ahead);
}
