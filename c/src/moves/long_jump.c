/* A low, fast jump out of a slide, or with crouch pressed where one would start. */
#include "moves/moves.h"

bool sf_long_jump_is_due(sf_actor *a)
{
    const bool is_sliding =
        sf_is_in(a, IN_SLIDE) || (a->input->crouch && sf_slide_can_start(a, a->motion->gait));
    return a->tuning->long_jump_height > 0 && is_sliding && sf_jump_is_pressed(a) &&
           sf_jump_has_footing(a) && sf_horizontal_speed(a) > a->tuning->slide_min_speed;
}

void sf_long_jump_begin(sf_actor *a)
{
    const double scale = sf_max(a->tuning->long_jump_speed / sf_horizontal_speed(a), 1);
    a->motion->velocity = sf_scale(a->motion->velocity, scale);
    sf_jump_to(a, a->tuning->long_jump_height, false);
}
