/* Extra jumps in the air. */
#include "moves/moves.h"

bool sf_air_jump_is_due(sf_actor *a)
{
    /* A press as a trampoline throws it must not trade that for a lower jump. */
    if (sf_is_in(a, IN(JUMP)) && a->motion->chain == 0) return false;
    return a->motion->air_jumps + 1 <= a->tuning->air_jump_count && sf_jump_is_pressed_aloft(a);
}

void sf_air_jump_begin(sf_actor *a)
{
    a->motion->air_jumps++;
    a->motion->since[SF_SINCE_LETTING_GO] = SF_INFINITY;
    sf_air_take_over(a);
    sf_jump_to(a, a->tuning->air_jump_height, true);
}
