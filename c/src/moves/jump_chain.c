/* Jumps that follow on from something: a second and a third in a row, each soon after the last has
 * landed, and a leap that takes over from a jump. */
#include "moves/moves.h"

/* Seconds. Two buttons that are meant together come no further apart. */
static constexpr double CHORD_DURATION = 0.05;

bool sf_chain_goes_on(sf_actor *a, int link)
{
    return a->motion->chain == link && sf_jump_is_due(a) &&
           sf_is_recent(a, SF_SINCE_LINK, a->tuning->chain_jump_duration);
}

bool sf_double_jump_is_due(sf_actor *a)
{
    return a->tuning->double_jump_height > 0 && sf_chain_goes_on(a, 1);
}

void sf_double_jump_begin(sf_actor *a)
{
    sf_jump_to(a, a->tuning->double_jump_height, true);
    a->motion->chain = 2;
}

bool sf_triple_jump_is_due(sf_actor *a)
{
    return a->tuning->triple_jump_height > 0 && sf_chain_goes_on(a, 2) &&
           sf_horizontal_speed(a) >= a->tuning->triple_jump_min_speed;
}

void sf_triple_jump_begin(sf_actor *a)
{
    sf_jump_to(a, a->tuning->triple_jump_height, false);
    a->motion->chain = 3;
}

bool sf_leap_is_asked(sf_actor *a)
{
    if (sf_jump_has_footing(a))
        return sf_jump_is_pressed(a) && (a->input->crouch || sf_is_in(a, IN_SLIDE));
    return a->motion->chain > 0 && sf_is_recent(a, SF_SINCE_CROUCH_PRESS, 0) &&
           sf_is_recent(a, SF_SINCE_LINK, CHORD_DURATION);
}

void sf_leap_to(sf_actor *a, double height, double scale, const sf_vec3 *direction)
{
    sf_motion *motion = a->motion;
    const double time = motion->since[SF_SINCE_LINK];
    const double rising = motion->velocity.y;
    motion->since[SF_SINCE_CROUCH_PRESS] = SF_INFINITY;
    motion->velocity = sf_scale(sf_flatten(*direction), scale);
    if (sf_jump_has_footing(a)) {
        sf_jump_to(a, height, false);
    } else {
        const double risen = time * (rising + a->tuning->gravity * time / 2);
        sf_jump_launch(a, sf_max(height - risen, 0), false);
    }
}
