/* A pause in the air, and then straight down. */
#include "moves/moves.h"

/* Of the radius. It slips round an edge in straight legs, which overshoot if they are longer. */
static constexpr double MAX_LEG_SHARE = 0.125;

bool sf_pound_is_due(sf_actor *a)
{
    return a->tuning->pound_speed > 0 && !sf_jump_has_footing(a) &&
           sf_is_recent(a, SF_SINCE_CROUCH_PRESS, 0);
}

/* It slips off whatever is too steep to land on, and goes on down. */
bool sf_pound_is_over(sf_actor *a)
{
    return sf_is_grounded(a) || a->tuning->pound_speed == 0;
}

void sf_pound_end(sf_actor *a)
{
    if (!sf_is_grounded(a)) return;
    a->motion->velocity = SF_ZERO;
    sf_emit(a, SF_EVENT_POUND, &a->mover.place->ground.touch, 0);
}

void sf_pound_advance(sf_actor *a)
{
    const sf_tuning *t = a->tuning;
    const double speed =
        sf_is_running(a, SF_SINCE_ENTERING, t->pound_hover_duration) ? 0 : t->pound_speed;
    a->horizon = sf_min(a->horizon, MAX_LEG_SHARE * t->radius / speed);
    sf_force_advance(a, &(sf_vec3){0, -speed, 0});
}
