#include "moves/machine.h"

#include "base/assert.h"
#include "moves/moves.h"

/* Metres per second away from the ground. Less is a velocity along it, read and set again. */
static constexpr double MIN_LIFTOFF_SPEED = 1e-3;

/* Seconds. */
static constexpr double SHORT_LEG = 2e-3;

/* Far more than any real chain of transitions at one instant. */
static constexpr int MAX_TRANSITIONS = 16;

void sf_nothing(sf_actor *)
{
}

bool sf_is_airborne(sf_actor *a)
{
    return !sf_is_grounded(a);
}

SF_SHARED void sf_change_state(sf_actor *a, int to)
{
    sf_motion *motion = a->motion;
    if (to == SF_STATE_SAME) return;
    if (sf_is_in(a, IN_SLIDE)) sf_emit(a, SF_EVENT_SLIDE_END, nullptr, 0);
    if (sf_is_in(a, IN(DASH))) sf_dash_end(a);
    a->mover.place->held = 0;
    if (sf_is_grounded(a)) motion->velocity.y = 0;

    if (to == SF_STATE_AT_EASE) to = (int)(sf_is_grounded(a) ? sf_gait_wanted(a) : SF_STATE_FALL);
    motion->state = (sf_state)to;
    motion->since[SF_SINCE_ENTERING] = 0;
}

static bool take_transition(sf_actor *a)
{
    if (a->has_options && sf_options_take_transition(a)) return true;
#define TRY(from, to, condition, action, label)                                                    \
    if (sf_is_in(a, from) && condition(a)) {                                                       \
        sf_change_state(a, SF_STATE_##to);                                                         \
        action(a);                                                                                 \
        return true;                                                                               \
    }
    SF_BASIC_TRANSITIONS(TRY)
#undef TRY
    return false;
}

void sf_machine_decide(sf_actor *a)
{
    const sf_state from = a->motion->state;
    a->horizon = SF_INFINITY;

    /* Height comes last, so that jump and crouch pressed together tuck in the air. */
    for (int i = 0; i < MAX_TRANSITIONS && (take_transition(a) || sf_crouch_update(a)); i++) {
        SF_ASSERT(i + 1 < MAX_TRANSITIONS);
        if (a->has_options) sf_survey(a);
    }
    a->motion->is_thrown = false;
    if (a->motion->state != from) sf_emit_state_change(a, from);
}

static void pass_time(sf_actor *a, bool had_footing)
{
    double *since = a->motion->since;
    for (int i = 0; i < SF_TIMER_COUNT; i++) since[i] += a->leg.time;
    if (had_footing) since[SF_SINCE_FOOTING] = 0;

    /* There is no plain jump out of a slide, not even a late or an early one. */
    if (sf_is_in(a, IN_SLIDE)) {
        since[SF_SINCE_JUMP_PRESS] = SF_INFINITY;
        if (a->tuning->long_jump_height == 0) since[SF_SINCE_FOOTING] = SF_INFINITY;
    }
}

void sf_run_leg(sf_actor *a)
{
    if (sf_mover_is_jammed(&a->mover)) {
        a->leg.time = a->horizon;
    } else if (sf_is_in(a, IN_GAIT)) {
        sf_gait_advance(a);
    } else if (sf_is_in(a, IN_AIR | IN(DIVE))) {
        sf_air_advance(a);
    } else if (sf_is_in(a, IN_SLIDE)) {
        sf_slide_advance(a);
    } else {
        sf_options_advance(a);
    }
}

void sf_machine_advance(sf_actor *a, double duration)
{
    const bool had_footing = sf_is_grounded(a);
    a->horizon = sf_min(a->horizon, duration);
    a->leg.start_velocity = a->motion->velocity;
    if (sf_is_turning(a)) {
        sf_turn_advance(a);
    } else {
        sf_run_leg(a);
    }
    SF_ASSERT(a->leg.time >= 0 && a->leg.time <= duration);
    const bool is_hindered = a->leg.time < SHORT_LEG && a->mover.touches.count > 0;
    if (a->leg.time > 0) a->short_legs = is_hindered ? a->short_legs + 1 : 0;
    sf_mover_change_ground(&a->mover, &a->motion->velocity);
    pass_time(a, had_footing);
}

static void read_button(sf_motion *motion, sf_timer press, bool is_held)
{
    if (is_held && !motion->was_held[press]) motion->since[press] = 0;
    motion->was_held[press] = is_held;
}

static void read_buttons(sf_motion *motion, const sf_input *input)
{
    read_button(motion, SF_SINCE_JUMP_PRESS, input->jump);
    read_button(motion, SF_SINCE_DASH_PRESS, input->dash);
    read_button(motion, SF_SINCE_DIVE_PRESS, input->dive);
    read_button(motion, SF_SINCE_CROUCH_PRESS, input->crouch);
}

void sf_machine_read_input(sf_actor *a)
{
    const sf_input *input = a->input;
    sf_motion *motion = a->motion;
    a->short_legs = 0;
    a->wish = SF_ZERO;
    if (input->forward != 0 || input->right != 0) {
        const sf_sincos yaw = sf_sin_cos(input->yaw);
        const double squared = input->forward * input->forward + input->right * input->right;
        a->wish = (sf_vec3){input->right * yaw.cos - input->forward * yaw.sin, 0,
                            -input->right * yaw.sin - input->forward * yaw.cos};
        if (squared > 1) a->wish = sf_scale(a->wish, 1 / sf_sqrt(squared));
    }
    a->has_wish = !sf_is_zero(a->wish) && input->speed_scale > 0;

    /* A game sets the yaw after it has put the body down, as often as before. */
    if (!sf_is_turning(a) || motion->is_fresh) motion->facing = motion->turn_target = input->yaw;
    motion->is_fresh = false;
    read_buttons(motion, input);
    sf_gait_read_input(a);
    sf_jump_cut_if_released(a);

    a->setting.friction = 1;
    a->setting.medium.wind = SF_ZERO;
    if (a->has_options) sf_options_read_input(a);
}

bool sf_machine_settle(sf_actor *a, double dt)
{
    sf_mover *m = &a->mover;
    const bool is_new = a->motion->state == SF_STATE_IDLE && a->motion->velocity.y == 0;
    const bool may_stand = sf_is_grounded(a) || is_new;

    /* Still solids outrank moving ones, which outrank bodies. */
    sf_mover_look(m, m->place->pinned_by ? SF_IN(STILL) : SF_IN(STILL) | SF_IN(MOVING), 0);
    sf_crouch_make_room(a);
    const bool is_crowded = sf_mover_separate(m, dt);

    sf_mover_look(m, SF_OBSTACLES, 0);
    if (may_stand) sf_mover_settle(m, 0);

    /* A body put down on a moving solid is moving with it from the start. */
    if (sf_is_grounded(a) && !m->place->ridden) {
        m->place->ridden = m->place->ground.touch.owner.id;
    }
    return !is_crowded;
}

void sf_machine_ride(sf_actor *a, double from, double to, sf_ride *out_ride)
{
    sf_motion *motion = a->motion;
    sf_mover_ride(&a->mover, from, to, !sf_is_in(a, IN(SWIM) | IN(FLY)), &motion->velocity,
                  out_ride);
    if (a->mover.place->held) motion->heading = sf_turn(motion->heading, out_ride->turned);
    if (sf_is_turning(a)) {
        motion->facing += out_ride->turned;
        motion->turn_target += out_ride->turned;
    }
    if (out_ride->has_landed) sf_air_land(a, out_ride->impact_speed);
    if (a->has_options) sf_survey(a);
}

sf_motion sf_motion_fresh(const sf_input *input)
{
    /* Half way through a stride, so that the first footstep comes soon after setting off. */
    sf_motion motion = {
        .state = SF_STATE_IDLE, .facing = input->yaw, .is_fresh = true, .stride_phase = 0.5};
    read_buttons(&motion, input);
    for (int i = 0; i < SF_TIMER_COUNT; i++) motion.since[i] = SF_INFINITY;
    return motion;
}

void sf_motion_set_velocity(sf_motion *motion, sf_placement *place, sf_vec3 velocity)
{
    const bool stays =
        place->is_grounded &&
        (velocity.y <= 0 || sf_dot(velocity, place->ground.tread) < MIN_LIFTOFF_SPEED);
    if (!stays && velocity.y != motion->velocity.y) {
        /* This flight is no longer the jump's to shape, or to start late. */
        motion->can_cut_jump = motion->has_jumped = false;
        if (velocity.y > 0) motion->since[SF_SINCE_FOOTING] = SF_INFINITY;
    }
    motion->velocity = stays ? sf_flatten(velocity) : velocity;
    place->is_grounded = stays;
}

SF_SHARED sf_vec3 sf_motion_velocity(const sf_motion *motion, const sf_placement *place)
{
    if (!place->is_grounded) return motion->velocity;
    return sf_raise(motion->velocity, sf_climb(place->ground.tread, motion->velocity));
}
