#include "moves/moves.h"

/* Of the launch speed. A jump leaves a rising slope at least this much faster than the slope
 * rises, or running uphill would swallow it. */
static constexpr double MIN_LIFTOFF_SHARE = 0.25;

void sf_jump_cut_if_released(sf_actor *a)
{
    sf_motion *motion = a->motion;
    if (!motion->can_cut_jump || a->input->jump) return;
    motion->can_cut_jump = false;
    if (motion->velocity.y > 0) motion->velocity.y *= a->tuning->jump_release_scale;
}

SF_SHARED bool sf_jump_is_pressed(sf_actor *a)
{
    return sf_is_pressed(a, SF_SINCE_JUMP_PRESS) && a->tuning->gravity > 0;
}

SF_SHARED bool sf_jump_has_footing(const sf_actor *a)
{
    return sf_is_grounded(a) || sf_is_recent(a, SF_SINCE_FOOTING, a->tuning->coyote_duration);
}

SF_SHARED bool sf_jump_is_pressed_aloft(sf_actor *a)
{
    return sf_jump_is_pressed(a) && !sf_jump_has_footing(a);
}

bool sf_jump_is_due(sf_actor *a)
{
    return sf_jump_is_pressed(a) && sf_jump_has_footing(a) && a->tuning->jump_height > 0;
}

bool sf_is_past_apex(sf_actor *a)
{
    return !sf_is_grounded(a) && a->motion->velocity.y <= 0;
}

/* The speed that reaches a height, given the other gravity around the apex. */
static double launch_speed(const sf_tuning *tuning, double height)
{
    const double energy = 2 * tuning->gravity * height;
    const double apex_squared = tuning->apex_speed * tuning->apex_speed;
    const double apex_energy = apex_squared / tuning->apex_gravity_scale;
    return sf_sqrt(energy > apex_energy ? energy - apex_energy + apex_squared
                                        : energy * tuning->apex_gravity_scale);
}

void sf_jump_launch(sf_actor *a, double height, bool can_cut)
{
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;

    /* A leap stands up first: in the air the legs would come down, and take from its height. */
    if (sf_is_in(a, IN_LEAP | IN(DIVE))) sf_crouch_update(a);

    const double speed = launch_speed(a->tuning, height);
    const double climb = place->is_grounded ? sf_climb(place->ground.tread, motion->velocity) : 0;
    place->is_grounded = motion->wants_glide = false;
    motion->velocity.y = speed;
    motion->has_jumped = true;
    motion->can_cut_jump = can_cut;
    motion->chain = 0;
    motion->since[SF_SINCE_LINK] = 0;
    motion->since[SF_SINCE_JUMP_PRESS] = motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    sf_jump_cut_if_released(a);
    motion->velocity.y =
        sf_max(motion->velocity.y, climb > 0 ? climb + MIN_LIFTOFF_SHARE * speed : 0);
}

SF_SHARED void sf_jump_to(sf_actor *a, double height, bool can_cut)
{
    sf_jump_launch(a, height, can_cut);
    sf_emit(a, SF_EVENT_JUMP, nullptr, 0);
}

void sf_jump_begin(sf_actor *a)
{
    sf_jump_to(a, a->tuning->jump_height, true);
    a->motion->chain = 1;
}
