#include "moves/machine.h"

#include "base/assert.h"
#include "moves/moves.h"

/* Metres per second away from the ground. Less is a velocity along it, read and set again. */
#define MIN_LIFTOFF_SPEED 1e-3

/* Seconds. */
#define SHORT_LEG 2e-3

#define IN(state) (1u << (unsigned)SF_STATE_##state)
#define IN_GAIT (IN(IDLE) | IN(WALK) | IN(SPRINT) | IN(CROUCH))
#define IN_AIR (IN(JUMP) | IN(FALL))

/* The first row that fits is taken: X(from, to, condition, action). */
#define TRANSITIONS(X)                                                                             \
    X(IN(SLIDE), SF_STATE_FALL, is_airborne, sf_slide_end)                                         \
    X(IN(SLIDE), sf_gait_wanted(a), is_slide_over, sf_slide_end)                                   \
    X(IN_GAIT | IN_AIR, SF_STATE_JUMP, sf_jump_is_due, sf_jump_begin)                              \
    X(IN_GAIT, SF_STATE_FALL, is_airborne, nothing)                                                \
    X(IN(JUMP), SF_STATE_FALL, is_past_apex, nothing)                                              \
    X(IN(SPRINT), SF_STATE_SLIDE, sf_slide_can_go_on, sf_slide_begin)                              \
    X(IN_GAIT | IN_AIR, sf_gait_wanted(a), wants_other_gait, nothing)

static bool is_airborne(const sf_actor *a)
{
    return !sf_is_grounded(a);
}

static bool is_slide_over(const sf_actor *a)
{
    return !sf_slide_can_go_on(a);
}

static bool is_past_apex(const sf_actor *a)
{
    return is_airborne(a) && a->motion->velocity.y <= 0;
}

static bool wants_other_gait(const sf_actor *a)
{
    return sf_is_grounded(a) && sf_gait_wanted(a) != a->motion->state;
}

static void nothing(sf_actor *a)
{
    (void)a;
}

static bool take_transition(sf_actor *a)
{
    const unsigned present = 1u << (unsigned)a->motion->state;
#define TRY(from, to, condition, action)                                                           \
    if ((present & (from)) && condition(a)) {                                                      \
        action(a);                                                                                 \
        a->motion->state = (to);                                                                   \
        return true;                                                                               \
    }
    TRANSITIONS(TRY)
#undef TRY
    return false;
}

void sf_machine_decide(sf_actor *a)
{
    /* Height comes last, so that jump and crouch pressed together tuck in the air. */
    const sf_state from = a->motion->state;
    while (take_transition(a) || sf_crouch_update(a)) {
    }

    const sf_state to = a->motion->state;
    if (to != from) sf_emit(a, (sf_event){.type = SF_EVENT_STATE_CHANGE, .from = from, .to = to});
}

void sf_machine_advance(sf_actor *a, double duration)
{
    sf_motion *motion = a->motion;
    if (sf_mover_is_jammed(&a->mover)) {
        a->leg.time = duration;
    } else if (motion->state == SF_STATE_SLIDE) {
        sf_slide_advance(a, duration);
    } else if (sf_is_grounded(a)) {
        sf_gait_advance(a, duration);
    } else {
        sf_air_advance(a, duration);
    }
    SF_ASSERT(a->leg.time >= 0 && a->leg.time <= duration);
    const bool is_hindered = a->leg.time < SHORT_LEG && a->mover.touches.count > 0;
    if (a->leg.time > 0) a->short_legs = is_hindered ? a->short_legs + 1 : 0;
    sf_mover_change_ground(&a->mover, &motion->velocity);
    sf_jump_pass_time(a, a->leg.time);
}

void sf_machine_read_input(sf_actor *a)
{
    const sf_input *input = a->input;
    a->short_legs = 0;
    a->wish = SF_ZERO;
    if (input->forward != 0 || input->right != 0) {
        const sf_sincos yaw = sf_sin_cos(input->yaw);
        const double squared = input->forward * input->forward + input->right * input->right;
        a->wish = (sf_vec3){input->right * yaw.cos - input->forward * yaw.sin, 0,
                            -input->right * yaw.sin - input->forward * yaw.cos};
        if (squared > 1) a->wish = sf_scale(a->wish, 1 / sf_sqrt(squared));
    }
    sf_gait_read_input(a);
    sf_jump_read_input(a);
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
    sf_mover_ride(&a->mover, from, to, &motion->velocity, out_ride);
    if (out_ride->has_landed) sf_air_land(a, out_ride->impact_speed);
}

sf_motion sf_motion_fresh(const sf_input *input)
{
    /* Half way through a stride, so that the first footstep comes soon after setting off. */
    return (sf_motion){.state = SF_STATE_IDLE,
                       .was_jump_held = input->jump,
                       .since_jump_press = SF_INFINITY,
                       .since_footing = SF_INFINITY,
                       .stride_phase = 0.5};
}

void sf_motion_set_velocity(sf_motion *motion, sf_placement *place, sf_vec3 velocity)
{
    const bool stays =
        place->is_grounded &&
        (velocity.y <= 0 || sf_dot(velocity, place->ground.tread) < MIN_LIFTOFF_SPEED);
    if (!stays && velocity.y != motion->velocity.y) {
        /* This flight is no longer the jump's to shape, or to start late. */
        motion->can_cut_jump = motion->has_jumped = false;
        if (velocity.y > 0) motion->since_footing = SF_INFINITY;
    }
    motion->velocity = stays ? sf_flatten(velocity) : velocity;
    place->is_grounded = stays;
}
