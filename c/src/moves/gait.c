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
    if (sf_has_wish(a))
        return a->input->sprint || motion->is_sprint_latched ? SF_STATE_SPRINT : SF_STATE_WALK;

    /* One that is only blown along takes no steps. */
    const bool is_still = sf_is_zero(motion->velocity) || !sf_is_zero(a->setting.medium.wind);
    return is_still ? SF_STATE_IDLE : SF_STATE_WALK;
}

bool sf_gait_changes(sf_actor *a)
{
    return sf_is_grounded(a) && sf_gait_wanted(a) != a->motion->state;
}

static double gait_speed(const sf_actor *a)
{
    const sf_state state = a->motion->state;
    if (state == SF_STATE_SPRINT) return a->tuning->sprint_speed;
    return state == SF_STATE_CROUCH ? a->tuning->crouch_speed : a->tuning->walk_speed;
}

void sf_gait_count_footsteps(sf_actor *a, double distance, const sf_touch *surface)
{
    sf_motion *motion = a->motion;
    motion->stride_phase += distance / a->tuning->stride_length;
    while (motion->stride_phase >= 1) {
        motion->stride_phase -= 1;
        sf_emit(a, SF_EVENT_FOOTSTEP, surface, 0);
    }
}

/* A body that is still gathering speed has not dropped below it. */
static bool drops_latch(const sf_actor *a, sf_vec3 target)
{
    const double least = a->tuning->sprint_latch_min_speed * a->input->speed_scale;
    return a->motion->state == SF_STATE_CROUCH ||
           sf_max(sf_length(a->motion->velocity), sf_length(target)) < least;
}

double sf_gait_run(sf_actor *a, const sf_vec3 *wished, double rate)
{
    sf_motion *motion = a->motion;
    sf_planes walls;
    sf_mover_meet_walls(&a->mover, &motion->velocity, &walls);
    const sf_vec3 target = sf_planes_clip(&walls, *wished);
    if (motion->is_sprint_latched && drops_latch(a, target)) {
        motion->is_sprint_latched = false;
        return 0;
    }

    motion->pace = sf_length(target);
    const sf_path path = sf_steer(a, motion->velocity, target, rate * a->setting.friction);
    const sf_walk_result walk = sf_mover_walk(&a->mover, path, sf_crouch_wanted_height(a));

    motion->velocity = sf_arrive(walk.velocity, target);
    a->leg.time = walk.time;
    a->leg.stepped = walk.stepped;
    return sf_path_length(&path, walk.time);
}

void sf_gait_advance(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const sf_tuning *tuning = a->tuning;
    const bool has_wish = sf_has_wish(a);
    const sf_vec3 wished = sf_add_scaled(sf_flatten(a->setting.medium.wind), a->wish,
                                         gait_speed(a) * a->input->speed_scale);
    motion->gait = motion->state;
    motion->pace = 0;
    if (!has_wish && sf_is_zero(motion->velocity) && sf_is_zero(wished)) {
        a->leg.time = a->horizon;
        return;
    }

    const double distance =
        sf_gait_run(a, &wished, has_wish ? tuning->ground_acceleration : tuning->ground_braking);
    if (!has_wish) motion->pace = 0;
    if (motion->state != SF_STATE_IDLE)
        sf_gait_count_footsteps(a, distance, &a->mover.place->ground.touch);
}
