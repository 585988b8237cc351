/* Pulling up onto a ledge: straight up, and then in over its edge. */
#include "moves/moves.h"

bool sf_mantle_is_due(sf_actor *a)
{
    return a->setting.ledge == SF_LEDGE_MANTLE &&
           !sf_is_running(a, SF_SINCE_LETTING_GO, a->tuning->wall_control_duration);
}

void sf_mantle_begin(sf_actor *a)
{
    sf_free_take_hold(a);
    a->motion->lift_time = a->setting.ledge_rise / a->tuning->mantle_speed;
}

bool sf_mantle_is_over(sf_actor *a)
{
    const double reach_time = sf_ledge_depth(&a->mover) / a->tuning->mantle_speed;
    return !sf_is_running(a, SF_SINCE_ENTERING, a->motion->lift_time + reach_time);
}

void sf_mantle_end(sf_actor *a)
{
    /* It runs on if it is told to, and otherwise stops where there is known to be room. */
    const double speed =
        a->input->speed_scale * sf_min(a->tuning->mantle_speed, a->tuning->walk_speed);
    a->motion->velocity = sf_scale(a->wish, speed);
    sf_mover_settle(&a->mover, a->tuning->snap_distance);
}

void sf_mantle_advance(sf_actor *a)
{
    const bool is_rising = sf_is_running(a, SF_SINCE_ENTERING, a->motion->lift_time);
    const sf_vec3 wished =
        sf_scale(is_rising ? SF_UP : a->motion->heading, a->tuning->mantle_speed);
    sf_free_advance(a, &wished, SF_INFINITY);
}
