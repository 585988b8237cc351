/* Forgiveness for a corner that is barely clipped, and a ledge that is barely missed. */
#include "moves/moves.h"

/* Metres per second. Enough to get over the edge before falling back, with no air control. */
#define MIN_LEDGE_SPEED 1.5

static bool nudge(sf_actor *a, sf_vec3 move)
{
    if (!sf_mover_nudge(&a->mover, move)) return false;
    sf_emit(a, SF_EVENT_NUDGE, NULL, 0);
    return true;
}

bool sf_nudge_try_corner(sf_actor *a)
{
    return a->setting.has_corner && nudge(a, a->setting.corner);
}

bool sf_nudge_try_ledge(sf_actor *a)
{
    const sf_setting *s = &a->setting;
    if (s->ledge != SF_LEDGE_NUDGE || !nudge(a, (sf_vec3){0, s->ledge_rise, 0})) return false;

    const sf_vec3 velocity = sf_flatten(a->motion->velocity);
    const double shortfall = sf_max(MIN_LEDGE_SPEED - sf_dot(velocity, s->inward), 0);
    a->motion->velocity = sf_add_scaled(velocity, s->inward, shortfall);
    return true;
}
