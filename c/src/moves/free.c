/* What swimming, flying, climbing and hanging share. */
#include "mover/ride.h"
#include "moves/moves.h"
#include "moves/steer.h"

void sf_free_begin(sf_actor *a)
{
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;

    /* With no ground to have left, there is only one velocity. */
    motion->velocity = sf_add(motion->velocity, place->drift);
    place->drift = SF_ZERO;
    place->is_grounded = motion->has_jumped = motion->can_cut_jump = motion->wants_glide = false;
    motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    motion->gait = SF_STATE_WALK;
    motion->is_crouch_spent = true;
    sf_air_refresh(a);
}

/* The wall carries the body from here on. */
void sf_free_take_hold(sf_actor *a)
{
    sf_free_begin(a);
    a->motion->velocity = SF_ZERO;
    a->motion->heading = a->setting.inward;
    a->motion->since[SF_SINCE_JUMP_PRESS] = SF_INFINITY;
    sf_mover_hold(&a->mover, a->setting.wall.owner.id);
}

void sf_let_go(sf_actor *a)
{
    a->motion->is_thrown = false;
    a->motion->since[SF_SINCE_LETTING_GO] = 0;
    a->motion->since[SF_SINCE_CROUCH_PRESS] = SF_INFINITY;
}

sf_vec3 sf_free_wish(const sf_actor *a, double speed)
{
    const sf_input *input = a->input;
    const sf_sincos pitch = sf_sin_cos(input->pitch);
    sf_vec3 wish =
        sf_turn((sf_vec3){input->right, input->forward * pitch.sin + input->jump - input->crouch,
                          -input->forward * pitch.cos},
                input->yaw);
    sf_mover_confine(a->mover.config, &wish);
    return sf_scale(wish, speed * input->speed_scale / sf_max(sf_length(wish), 1));
}

void sf_free_advance(sf_actor *a, const sf_vec3 *wished, double rate)
{
    sf_motion *motion = a->motion;
    const sf_setting *s = &a->setting;
    sf_planes planes;
    planes.count = 0;

    /* A bank that is too steep to stand on must not lift a swimmer out, only to drop it back. */
    if (s->is_wet > s->is_submerged && s->wall.gap < SF_TOUCH_GAP && !a->mover.place->held)
        sf_planes_add(&planes, sf_scale(s->inward, -1), 0);
    sf_mover_meet_all(&a->mover, &motion->velocity, &planes);
    const sf_vec3 target = sf_planes_clip(&planes, *wished);
    sf_path path = sf_steer(a, motion->velocity, target, rate);
    sf_mover_limit_length(&a->mover, &path);
    a->leg.time = sf_mover_fly(&a->mover, path);
    motion->velocity = sf_arrive(sf_path_velocity(&path, a->leg.time), target);
}
