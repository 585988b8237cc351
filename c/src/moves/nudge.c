/* Forgiveness for a corner that is barely clipped, and a ledge that is barely missed. */
#include "moves/moves.h"

/* Seconds. Long enough for the head to pass a corner, or else for the jump to end. */
static constexpr double PASSING_DURATION = 0.15;

/* Afterwards the body goes along the unit `way` at `least_speed` or more. */
static bool nudge(sf_actor *a, const sf_vec3 *move, const sf_vec3 *way, double least_speed)
{
    if (!sf_mover_nudge(&a->mover, *move)) return false;
    sf_top_up(&a->motion->velocity, way, least_speed);
    sf_emit(a, SF_EVENT_NUDGE, nullptr, 0);
    return true;
}

bool sf_nudge_try_corner(sf_actor *a)
{
    const sf_setting *s = &a->setting;
    const sf_vec3 move = sf_scale(s->aside, s->overlap);
    if (!s->has_corner || !nudge(a, &move, &s->aside, 0)) return false;

    /* As on a steep slope, input cannot take it straight back. */
    a->motion->downhill = s->aside;
    a->motion->slope_time = PASSING_DURATION;
    return true;
}

bool sf_nudge_try_ledge(sf_actor *a)
{
    const sf_setting *s = &a->setting;

    /* At this speed the round bottom is well over the edge before it has fallen back to it. */
    const double least_speed = sf_sqrt(a->mover.config->gravity * a->tuning->radius);
    const sf_vec3 move = {0, s->ledge_rise, 0};
    if (s->ledge != SF_LEDGE_NUDGE || !nudge(a, &move, &s->inward, least_speed)) return false;

    /* A jump from here is one from the ledge, and not back off its wall. */
    a->motion->velocity.y = a->motion->since[SF_SINCE_FOOTING] = 0;
    return true;
}
