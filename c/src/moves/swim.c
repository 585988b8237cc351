/* Swimming, and floating at the surface. */
#include "moves/moves.h"
#include "moves/steer.h"

static bool is_at_surface(const sf_actor *a)
{
    return !a->setting.is_submerged;
}

bool sf_swim_is_due(sf_actor *a)
{
    return a->setting.is_submerged && !(a->motion->has_jumped && a->motion->velocity.y > 0);
}

bool sf_swim_is_over(sf_actor *a)
{
    return !a->setting.is_wet;
}

/* On a beach it is already touching the ground. */
void sf_swim_end(sf_actor *a)
{
    sf_mover_settle(&a->mover, 0);
}

bool sf_swim_can_jump(sf_actor *a)
{
    return is_at_surface(a) && sf_jump_is_pressed(a) && a->tuning->jump_height > 0;
}

void sf_swim_begin(sf_actor *a)
{
    sf_free_begin(a);
    double *fall = &a->motion->velocity.y;
    sf_emit(a, SF_EVENT_SPLASH, nullptr, sf_max(-*fall, 0));
    if (*fall < 0) *fall *= a->tuning->splash_speed_scale;
}

void sf_swim_advance(sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const double tide = a->setting.medium.tide;
    sf_vec3 *velocity = &a->motion->velocity;
    sf_vec3 wished = sf_add(sf_free_wish(a, tuning->swim_speed), a->setting.medium.wind);
    wished.y += tuning->float_speed;
    if (is_at_surface(a)) {
        /* Only what is faster than a swimmer, such as a blast, leaves the water. */
        const double fastest = tuning->swim_speed * a->input->speed_scale + tuning->float_speed +
                               sf_abs(a->setting.medium.wind.y);
        if (a->motion->was_submerged && velocity->y - tide < fastest + SF_ARRIVAL_SPEED)
            velocity->y = tide;
        wished.y = sf_min(wished.y, 0);
    }
    wished.y += tide;
    a->motion->was_submerged = a->setting.is_submerged;
    sf_free_advance(a, &wished, tuning->swim_acceleration);
}
