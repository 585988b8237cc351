#include "moves/moves.h"

/* Of the launch speed. A jump leaves a rising slope at least this much faster than the slope
 * rises, or running uphill would swallow it. */
#define MIN_LIFTOFF_SHARE 0.25

static void cut_if_released(sf_actor *a)
{
    sf_motion *motion = a->motion;
    if (!motion->can_cut_jump || a->input->jump) return;
    motion->can_cut_jump = false;
    if (motion->velocity.y > 0) motion->velocity.y *= a->tuning->jump_release_scale;
}

void sf_jump_read_input(sf_actor *a)
{
    sf_motion *motion = a->motion;
    if (a->input->jump && !motion->was_jump_held) motion->since_jump_press = 0;
    motion->was_jump_held = a->input->jump;
    cut_if_released(a);
}

bool sf_jump_is_due(const sf_actor *a)
{
    const sf_motion *motion = a->motion;
    if (motion->since_jump_press > a->tuning->jump_buffer_duration + SF_TIME_ROUNDING) return false;
    const bool has_footing =
        sf_is_grounded(a) || motion->since_footing < a->tuning->coyote_duration + SF_TIME_ROUNDING;
    return has_footing && a->tuning->jump_height > 0 && a->tuning->gravity > 0;
}

/* The speed that reaches the jump's height, given the other gravity around the apex. */
static double launch_speed(const sf_tuning *tuning)
{
    const double energy = 2 * tuning->gravity * tuning->jump_height;
    const double apex_squared = tuning->apex_speed * tuning->apex_speed;
    const double apex_energy = apex_squared / tuning->apex_gravity_scale;
    return sf_sqrt(energy > apex_energy ? energy - apex_energy + apex_squared
                                        : energy * tuning->apex_gravity_scale);
}

void sf_jump_begin(sf_actor *a)
{
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;
    const double speed = launch_speed(a->tuning);
    const double climb = place->is_grounded ? sf_climb(place->ground.tread, motion->velocity) : 0;

    place->is_grounded = false;
    motion->velocity.y = speed;
    motion->has_jumped = motion->can_cut_jump = true;
    motion->since_jump_press = motion->since_footing = SF_INFINITY;
    cut_if_released(a);
    motion->velocity.y =
        sf_max(motion->velocity.y, climb > 0 ? climb + MIN_LIFTOFF_SHARE * speed : 0);
    sf_emit(a, (sf_event){.type = SF_EVENT_JUMP});
}

void sf_jump_pass_time(sf_actor *a, double time)
{
    sf_motion *motion = a->motion;
    if (motion->state == SF_STATE_SLIDE) {
        /* There is no jump out of a slide, not even a late or an early one. */
        motion->since_jump_press = motion->since_footing = SF_INFINITY;
        return;
    }
    const bool was_airborne = motion->state == SF_STATE_JUMP || motion->state == SF_STATE_FALL;
    motion->since_jump_press += time;
    motion->since_footing = was_airborne ? motion->since_footing + time : 0;
}
