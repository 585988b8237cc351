/* The state machine's part for the optional moves. A body that has none never comes here. */
#include "moves/machine.h"
#include "moves/moves.h"

/* Of the input's length. Less than this along the plane that a body is locked to is rounding. */
static constexpr double MIN_PLANE_WISH = 1e-9;

bool sf_tuning_has_options(const sf_tuning *t)
{
    return t->flying || t->plane_lock || t->apex_speed_scale + t->apex_control_scale > 2 ||
           t->air_jump_count + t->corner_nudge_distance + t->ledge_nudge_height +
                   t->wall_slide_speed + t->wall_jump_height + t->wall_kick_height +
                   t->glide_sink_speed + t->dash_speed + t->double_jump_height +
                   t->long_jump_height + t->backflip_height + t->skid_braking + t->dive_speed +
                   t->pound_speed + t->mantle_height + t->ledge_grab_height >
               0;
}

double sf_options_burst_speed(const sf_actor *a)
{
    const sf_tuning *t = a->tuning;
    return a->drive->is_on ? sf_length(a->drive->velocity)
                           : t->dash_speed + t->pound_speed + t->mantle_speed;
}

static void keep_to_plane(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const sf_vec3 plane = a->mover.config->plane;
    const double right = a->wish.x * plane.z - a->wish.z * plane.x;
    a->wish = SF_ZERO;
    a->has_wish &= sf_abs(right) > MIN_PLANE_WISH;
    if (a->has_wish) {
        a->wish = (sf_vec3){right * plane.z, 0, -right * plane.x};
        motion->is_facing_left = right < 0;
    }
    motion->facing = a->tuning->plane_lock_yaw + (motion->is_facing_left ? SF_PI : -SF_PI) / 2;
    sf_mover_confine(a->mover.config, &motion->velocity);
    sf_mover_confine(a->mover.config, &a->mover.place->drift);
}

void sf_options_read_input(sf_actor *a)
{
    sf_motion *motion = a->motion;
    motion->since[SF_SINCE_STEP] = 0;
    if (a->tuning->plane_lock) keep_to_plane(a);
    if (sf_is_in(a, IN_GAIT) || (sf_is_in(a, IN_AIR) && !a->input->crouch))
        motion->is_crouch_spent = false;
    if (!sf_is_in(a, IN_AIR | IN(HANG))) motion->since[SF_SINCE_CROUCH_PRESS] = SF_INFINITY;
    if (!a->input->jump || motion->since[SF_SINCE_JUMP_PRESS] == 0)
        motion->wants_glide = a->input->jump && !sf_is_grounded(a);
    sf_survey(a);
}

/* For a move that sets its own vertical speed, and so ends the top of a jump and a lift's rise. */
void sf_air_take_over(sf_actor *a)
{
    sf_motion *motion = a->motion;
    motion->has_jumped = motion->can_cut_jump = false;
    if (sf_is_grounded(a)) return;
    motion->velocity.y += a->mover.place->drift.y;
    a->mover.place->drift.y = 0;
}

bool sf_is_thrown(sf_actor *a)
{
    return a->motion->is_thrown;
}

bool sf_options_take_transition(sf_actor *a)
{
#define ROW(from, to, condition, action, label) {from, SF_STATE_##to, condition, action},
    static const struct {
        unsigned from;
        int to;
        bool (*is_due)(sf_actor *);
        void (*begin)(sf_actor *);
    } rows[] = {SF_OPTIONAL_TRANSITIONS(ROW)};
#undef ROW

    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (!sf_is_in(a, rows[i].from) || !rows[i].is_due(a)) continue;
        sf_change_state(a, rows[i].to);
        rows[i].begin(a);
        return true;
    }
    return false;
}

void sf_options_advance(sf_actor *a)
{
    static void (*const legs[SF_STATE_COUNT])(sf_actor *) = {
        [SF_STATE_DASH] = sf_dash_advance,          [SF_STATE_SKID] = sf_skid_advance,
        [SF_STATE_GROUND_POUND] = sf_pound_advance, [SF_STATE_HANG] = sf_hang_advance,
        [SF_STATE_MANTLE] = sf_mantle_advance,      [SF_STATE_CLIMB] = sf_climb_advance,
        [SF_STATE_SWIM] = sf_swim_advance,          [SF_STATE_FLY] = sf_flying_advance,
        [SF_STATE_DRIVEN] = sf_drive_advance,
    };
    a->motion->pace = 0;
    legs[a->motion->state](a);
}

void sf_options_shape_flight(sf_actor *a, sf_flight *flight)
{
    if (!sf_is_in(a, IN_AIR)) flight->acceleration = 0;
    if (!sf_is_in(a, IN_AIR & ~IN_LEAP)) flight->braking = 0;
    if (!sf_is_in(a, IN_AIR | IN(DIVE))) {
        if (!sf_is_in(a, IN(DRIVEN)) || !a->drive->keeps_gravity) flight->pull.strength = 0;
        return;
    }
    sf_wall_jump_shape_flight(a, flight);
    if (sf_is_in(a, IN(WALL_SLIDE))) sf_wall_slide_shape_flight(a, flight);
    if (sf_is_in(a, IN(GLIDE))) sf_glide_shape_flight(a, flight);
    sf_wind_shape_flight(a, flight);
}
