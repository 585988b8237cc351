#include "moves/moves.h"
#include "moves/steer.h"

void sf_gait_read_input(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const bool keeps_latch = a->tuning->sprint_latch && a->input->forward > 0;
    motion->is_sprint_latched = keeps_latch && (motion->is_sprint_latched || a->input->sprint);
}

sf_state sf_gait_wanted(const sf_actor *a)
{
    const sf_motion *motion = a->motion;
    if (motion->is_crouched) return SF_STATE_CROUCH;
    if (!sf_has_wish(a)) return sf_is_zero(motion->velocity) ? SF_STATE_IDLE : SF_STATE_WALK;
    return a->input->sprint || motion->is_sprint_latched ? SF_STATE_SPRINT : SF_STATE_WALK;
}

static double gait_speed(const sf_actor *a)
{
    const sf_state state = a->motion->state;
    if (state == SF_STATE_SPRINT) return a->tuning->sprint_speed;
    return state == SF_STATE_CROUCH ? a->tuning->crouch_speed : a->tuning->walk_speed;
}

static void count_footsteps(sf_actor *a, double distance)
{
    sf_motion *motion = a->motion;
    motion->stride_phase += distance / a->tuning->stride_length;
    while (motion->stride_phase >= 1) {
        motion->stride_phase -= 1;
        sf_emit_touch(a, SF_EVENT_FOOTSTEP, &a->mover.place->ground.touch, 0);
    }
}

/* A body that is still gathering speed has not dropped below it. */
static bool drops_latch(const sf_actor *a, sf_vec3 target)
{
    const double least = a->tuning->sprint_latch_min_speed * a->input->speed_scale;
    return a->motion->state == SF_STATE_CROUCH ||
           sf_max(sf_length(a->motion->velocity), sf_length(target)) < least;
}

void sf_gait_advance(sf_actor *a, double duration)
{
    sf_motion *motion = a->motion;
    const bool has_wish = sf_has_wish(a);
    motion->gait = motion->state;
    motion->pace = 0;
    if (!has_wish && sf_is_zero(motion->velocity)) {
        a->leg.time = duration;
        return;
    }

    sf_planes walls;
    sf_mover_meet_walls(&a->mover, &motion->velocity, &walls);
    const sf_vec3 target =
        sf_planes_clip(&walls, sf_scale(a->wish, gait_speed(a) * a->input->speed_scale));
    if (motion->is_sprint_latched && drops_latch(a, target)) {
        motion->is_sprint_latched = false;
        return;
    }

    motion->pace = sf_length(target);
    const double rate = has_wish ? a->tuning->ground_acceleration : a->tuning->ground_braking;
    const sf_path path = sf_steer(a, motion->velocity, target, rate, duration);
    const sf_walk_result walk = sf_mover_walk(&a->mover, path, sf_crouch_wanted_height(a));

    motion->velocity = sf_arrive(walk.velocity, target);
    a->leg.time = walk.time;
    a->leg.stepped = walk.stepped;
    count_footsteps(a, sf_path_length(&path, walk.time));
}
