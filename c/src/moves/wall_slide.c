/* A slowed fall, while pushing against a wall. */
#include "moves/moves.h"

bool sf_wall_slide_is_on(sf_actor *a)
{
    return a->setting.has_wall && a->tuning->wall_slide_speed > 0 && a->motion->velocity.y <= 0 &&
           sf_wish_along(a, &a->setting.inward) > SF_MIN_PUSH;
}

bool sf_wall_slide_is_off(sf_actor *a)
{
    return !sf_wall_slide_is_on(a);
}

void sf_wall_slide_shape_flight(const sf_actor *a, sf_flight *flight)
{
    const sf_tuning *tuning = a->tuning;
    flight->speed = sf_air_speed(a);
    flight->acceleration = tuning->air_acceleration;
    sf_air_approach(a, -tuning->wall_slide_speed, tuning->gravity, tuning->wall_slide_braking,
                    flight);
}
