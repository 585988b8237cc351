/* Gliding, on a press of jump in the air that no jump has used. */
#include "moves/moves.h"

bool sf_glide_is_over(sf_actor *a)
{
    return !a->motion->wants_glide || a->tuning->glide_sink_speed == 0;
}

bool sf_glide_is_due(sf_actor *a)
{
    return !sf_glide_is_over(a) && (a->motion->velocity.y <= 0 || a->setting.medium.wind.y > 0);
}

/* A glider goes up with any rising wind, however weak. */
void sf_glide_shape_flight(const sf_actor *a, sf_flight *flight)
{
    const sf_tuning *tuning = a->tuning;
    const double wind = a->setting.medium.wind.y;
    flight->speed = tuning->glide_speed;
    sf_air_approach(a, wind > 0 ? wind : wind - tuning->glide_sink_speed, tuning->gravity,
                    tuning->glide_braking, flight);
}
