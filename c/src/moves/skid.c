/* Braking hard when the input turns about at speed, and the side flip out of that. */
#include "moves/moves.h"

/* The cosine between the input and the velocity below which it has turned about: 135 degrees. */
static constexpr double MAX_SKID_ALIGNMENT = -0.707;

static bool is_skidding_above(sf_actor *a, double least)
{
    const double speed = sf_horizontal_speed(a);
    return a->tuning->skid_braking > 0 && sf_is_grounded(a) && !a->input->crouch && speed > least &&
           sf_wish_along(a, &a->motion->velocity) < MAX_SKID_ALIGNMENT * speed;
}

/* With no side flip, a jump is a plain one from the gait. */
static bool gives_way_to_jump(sf_actor *a)
{
    return a->tuning->side_flip_height == 0 && sf_jump_is_due(a);
}

bool sf_skid_is_due(sf_actor *a)
{
    return is_skidding_above(a, a->tuning->skid_min_speed) && !gives_way_to_jump(a);
}

bool sf_skid_is_over(sf_actor *a)
{
    return !is_skidding_above(a, 0) || sf_jump_is_due(a);
}

/* A skid is over sooner than a player can react to it, so a side flip may follow its stop. */
void sf_skid_end(sf_actor *a)
{
    if (sf_horizontal_speed(a) > 0) return;
    a->motion->chain = SF_CHAIN_SKID;
    a->motion->since[SF_SINCE_LINK] = 0;
}

void sf_skid_advance(sf_actor *a)
{
    sf_gait_run(a, &SF_ZERO, a->tuning->skid_braking);
}

bool sf_side_flip_is_due(sf_actor *a)
{
    return a->tuning->side_flip_height > 0 && sf_has_wish(a) &&
           (sf_is_in(a, IN(SKID)) ? sf_jump_is_due(a) : sf_chain_goes_on(a, SF_CHAIN_SKID));
}

void sf_side_flip_begin(sf_actor *a)
{
    const sf_vec3 ahead = sf_heading(a);
    sf_leap_to(a, a->tuning->side_flip_height, a->tuning->side_flip_speed, &ahead);
}
