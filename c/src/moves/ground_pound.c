/* A pause in the air, and then straight down. */
#include "moves/moves.h"

bool sf_pound_is_due(sf_actor *a)
{
    return a->tuning->pound_speed > 0 && !sf_is_grounded(a) &&
           sf_is_recent(a, SF_SINCE_CROUCH_PRESS, 0);
}

void sf_pound_begin(sf_actor *a)
{
    sf_motion *motion = a->motion;
    motion->since[SF_SINCE_CROUCH_PRESS] = motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    motion->has_jumped = motion->can_cut_jump = false;
    motion->velocity = SF_ZERO;
}

/* Whatever is too steep to land on turns it aside, and that ends it too. */
bool sf_pound_is_over(sf_actor *a)
{
    return sf_is_grounded(a) || sf_horizontal_speed(a) > SF_NORMAL_NOISE * a->tuning->pound_speed ||
           a->tuning->pound_speed == 0;
}

void sf_pound_end(sf_actor *a)
{
    if (!sf_is_grounded(a)) return;
    a->motion->velocity = SF_ZERO;
    sf_emit(a, SF_EVENT_POUND, &a->mover.place->ground.touch, 0);
}

void sf_pound_advance(sf_actor *a)
{
    const bool is_hovering = sf_is_running(a, SF_SINCE_ENTERING, a->tuning->pound_hover_duration);
    sf_force_advance(a, &(sf_vec3){0, is_hovering ? 0 : -a->tuning->pound_speed, 0});
}
