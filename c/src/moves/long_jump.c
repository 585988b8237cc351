/* A low, fast jump out of a slide, or with crouch pressed where one would start. */
#include "moves/moves.h"

bool sf_long_jump_is_due(sf_actor *a)
{
    return a->tuning->long_jump_height > 0 && sf_leap_is_asked(a) &&
           (sf_is_in(a, IN_SLIDE) || sf_slide_can_start(a, a->motion->gait)) &&
           sf_horizontal_speed(a) > a->tuning->slide_min_speed;
}

void sf_long_jump_begin(sf_actor *a)
{
    const double scale = sf_max(a->tuning->long_jump_speed / sf_horizontal_speed(a), 1);
    sf_leap_to(a, a->tuning->long_jump_height, scale, &a->motion->velocity);
}
