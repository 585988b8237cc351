/* Flying where the body looks. */
#include "moves/moves.h"

bool sf_flying_is_on(sf_actor *a)
{
    return a->tuning->flying;
}

bool sf_flying_is_off(sf_actor *a)
{
    return !a->tuning->flying;
}

void sf_flying_advance(sf_actor *a)
{
    const sf_vec3 wished = sf_free_wish(a, a->tuning->fly_speed);
    sf_free_advance(a, &wished, a->tuning->fly_acceleration);
}
