/* A slowed fall, while pushing against a wall. */
#include "moves/moves.h"

/* Seconds. A wall that is uneven, or draws back, is out of reach for moments at a time. */
static constexpr double WALL_MEMORY = 0.05;

bool sf_wall_slide_is_on(sf_actor *a)
{
    const bool has_wall = sf_is_in(a, IN(WALL_SLIDE))
                              ? !sf_is_grounded(a) && sf_is_running(a, SF_SINCE_WALL, WALL_MEMORY)
                              : a->setting.has_wall;
    return has_wall && a->tuning->wall_slide_speed > 0 && a->motion->velocity.y <= 0 &&
           sf_wish_along(a, &a->motion->wall_normal) < -SF_MIN_PUSH;
}

bool sf_wall_slide_is_off(sf_actor *a)
{
    return !sf_wall_slide_is_on(a);
}

void sf_wall_slide_shape_flight(const sf_actor *a, sf_flight *flight)
{
    const sf_tuning *tuning = a->tuning;

    /* It drops off the foot of a wall, and does not curl in under it. */
    const sf_setting *s = &a->setting;
    if (s->overlap > 0 || (!s->wall.is_face && s->wall.normal.y < -SF_NORMAL_NOISE))
        flight->acceleration = 0;
    sf_air_approach(a, -tuning->wall_slide_speed, tuning->gravity, tuning->wall_slide_braking,
                    flight);
}

/* Braking straight up would lift the body off a wall that leans back. */
void sf_wall_slide_cling(const sf_actor *a, sf_vec3 *acceleration)
{
    const sf_vec3 into = sf_scale(a->setting.wall.normal, -1);
    sf_top_up(acceleration, &into, 0);
}
