/* A rebound off a wall, for a jump that is pressed just as the body hits it. */
#include "moves/moves.h"

/* Metres per second. A slower body is leaning on the wall, and has not hit it. */
static constexpr double MIN_HIT_SPEED = 1.0;

bool sf_wall_kick_is_due(sf_actor *a)
{
    return a->tuning->wall_kick_height > 0 && sf_jump_is_pressed_aloft(a) &&
           a->motion->wall_hit_speed >= MIN_HIT_SPEED &&
           sf_is_recent(a, SF_SINCE_WALL_HIT, a->tuning->wall_kick_duration);
}

void sf_wall_kick_begin(sf_actor *a)
{
    const double speed = sf_max(a->motion->wall_hit_speed, a->tuning->wall_jump_speed);
    sf_wall_push_off(a, speed, a->tuning->wall_kick_height);
}
