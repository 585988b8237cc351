/* Hanging from a ledge. */
#include "moves/moves.h"

/* A leap takes no notice of the crouch that it began with. */
bool sf_hang_is_due(sf_actor *a)
{
    return a->setting.ledge == SF_LEDGE_GRAB && a->motion->velocity.y <= 0 &&
           !a->motion->is_crouched && (!a->input->crouch || sf_is_in(a, IN_LEAP)) &&
           !sf_is_running(a, SF_SINCE_LETTING_GO, a->tuning->wall_control_duration);
}

void sf_hang_begin(sf_actor *a)
{
    sf_free_take_hold(a);
    a->motion->lift_time =
        (a->tuning->ledge_grab_height - a->setting.ledge_rise) / a->tuning->mantle_speed;
}

bool sf_hang_is_over(sf_actor *a)
{
    return a->setting.ledge != SF_LEDGE_GRAB || sf_is_recent(a, SF_SINCE_CROUCH_PRESS, 0) ||
           sf_wish_along(a, &a->motion->heading) < -SF_MIN_PUSH;
}

bool sf_hang_can_pull_up(sf_actor *a)
{
    return sf_jump_is_pressed(a) ||
           (sf_wish_along(a, &a->motion->heading) > SF_MIN_PUSH &&
            !sf_is_running(a, SF_SINCE_ENTERING, a->tuning->ledge_hang_duration));
}

/* It sinks from where it caught the ledge to the full length of its arms. */
void sf_hang_advance(sf_actor *a)
{
    const bool is_sinking = sf_is_running(a, SF_SINCE_ENTERING, a->motion->lift_time);
    const sf_vec3 wished = {0, is_sinking ? -a->tuning->mantle_speed : 0, 0};
    sf_free_advance(a, &wished, SF_INFINITY);
}
