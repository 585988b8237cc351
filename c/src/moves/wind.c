/* Wind and geysers. Steering adds the wind to what the input asks for; the rest is here. */
#include "moves/moves.h"

/* Metres per second. Enough for the ground to count as left. */
static constexpr double LIFTOFF_SPEED = 0.01;

static double lift_of(const sf_actor *a)
{
    return a->setting.medium.grip * a->setting.medium.wind.y;
}

bool sf_wind_lifts_off(sf_actor *a)
{
    return sf_is_grounded(a) && lift_of(a) > a->tuning->gravity;
}

void sf_wind_lift_off(sf_actor *a)
{
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;
    motion->velocity.y = sf_max(sf_climb(place->ground.tread, motion->velocity), 0) + LIFTOFF_SPEED;
    motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    place->is_grounded = false;
}

void sf_wind_shape_flight(const sf_actor *a, sf_flight *flight)
{
    const sf_vec3 wind = a->setting.medium.wind;
    const double push = a->setting.medium.grip * sf_length(sf_flatten(wind));
    flight->acceleration = sf_max(flight->acceleration, push);
    flight->braking = sf_max(flight->braking, push);

    const double gravity = a->tuning->gravity;
    const double lift = lift_of(a);
    if (lift > gravity) {
        a->motion->can_cut_jump = false;
        sf_air_approach(a, wind.y, gravity, lift - gravity, flight);
    } else if (lift != 0 && gravity > 0 && !sf_is_in(a, IN(GLIDE) | IN(WALL_SLIDE))) {
        flight->pull.strength *= 1 - lift / gravity;
    }
}
