/* A second and a third jump in a row, each soon after the last has landed. */
#include "moves/moves.h"

static bool goes_on(sf_actor *a, int jumps_so_far, double height)
{
    return height > 0 && a->motion->chain == jumps_so_far && sf_jump_is_due(a) &&
           sf_is_recent(a, SF_SINCE_LANDING, a->tuning->chain_jump_duration);
}

bool sf_double_jump_is_due(sf_actor *a)
{
    return goes_on(a, 1, a->tuning->double_jump_height);
}

void sf_double_jump_begin(sf_actor *a)
{
    sf_jump_to(a, a->tuning->double_jump_height, true);
    a->motion->chain = 2;
}

bool sf_triple_jump_is_due(sf_actor *a)
{
    return goes_on(a, 2, a->tuning->triple_jump_height) &&
           sf_horizontal_speed(a) >= a->tuning->triple_jump_min_speed;
}

void sf_triple_jump_begin(sf_actor *a)
{
    sf_jump_to(a, a->tuning->triple_jump_height, false);
}
