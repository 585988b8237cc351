/* What every move reads and changes. */
#pragma once

#include "mover/reach.h"
#include "moves/states.h"
#include "moves/timers.h"

/* All that the moves keep from one step to the next. Each member has a row in snapshot_layout.c. */
typedef struct {
    sf_state state;
    sf_state gait;    /* the one it is in, or left the ground in */
    sf_vec3 velocity; /* horizontal while on the ground */
    double facing;    /* a yaw, never wrapped */
    double turn_target, turn_rate;
    double pace;         /* the speed that its gait is making for, as far as walls allow */
    double stride_phase; /* 0 to 1, from one footstep to the next */
    double slope_time;   /* seconds for which `downhill` still counts, once out of touch */
    double since[SF_TIMER_COUNT];

    /* These three are horizontal. */
    sf_vec3 downhill;    /* of the steep slope that it is sliding down */
    sf_vec3 heading;     /* of a dash, or into the ledge that it holds */
    sf_vec3 wall_normal; /* of the last wall that it was beside */
    double lift_time;    /* seconds for which a mantle rises, or a hang sinks */
    double wall_hit_speed;

    uint16_t air_jumps, air_dashes; /* used since it had a footing */
    int8_t chain;                   /* jumps in a row so far, or SF_CHAIN_SKID */

    bool was_held[SF_PRESS_COUNT];
    bool is_crouched, is_crouch_forced;
    bool is_crouch_spent; /* as "down" or "let go": it tucks no legs until pressed again */
    bool is_sprint_latched;
    bool is_fresh;   /* until its first step */
    bool has_jumped; /* and has not landed since */
    bool can_cut_jump, was_at_wall, wants_glide, is_facing_left;
    bool was_submerged; /* as its last leg of swimming began */
    bool is_thrown;     /* by the game, since the last step */
} sf_motion;

/* A velocity that the game has given for the next step. */
typedef struct {
    sf_vec3 velocity;
    bool is_on, keeps_gravity;
} sf_drive;

typedef enum {
    SF_LEDGE_NONE,
    SF_LEDGE_NUDGE,
    SF_LEDGE_MANTLE,
    SF_LEDGE_GRAB
} sf_ledge;

/* What the optional moves know of the body's place. See survey.c. */
typedef struct {
    double friction; /* these two are set for every body */
    sf_medium medium;

    double bounce_height;
    bool is_on_one_way;
    bool is_wet, is_submerged; /* at the surface it is only wet */
    bool has_wall, has_hold, has_corner;
    bool is_at_top; /* of its hold, which a bare wall keeps it from following any further */
    sf_touch wall;  /* the climbable surface, if it has hold of one */
    sf_vec3 inward; /* horizontal, into `wall` */
    sf_vec3 aside;  /* horizontal, away from a corner over its head */
    double overlap; /* how far that way it must go to pass it */
    sf_ledge ledge;
    double ledge_rise;
    uint32_t key; /* changes whenever anything here does that a move would act on */
} sf_setting;

/* What the body did in one leg of a step, for the view to follow. */
typedef struct {
    double time;
    sf_vec3 start_velocity;
    sf_rise stepped;
    double landing_speed;
} sf_leg;

typedef SF_ARRAY(sf_event) sf_event_list;

/* Lives for one body's step. */
typedef struct {
    sf_motion *motion;
    const sf_tuning *tuning;
    const sf_input *input;
    const sf_drive *drive;
    bool has_options; /* some optional move is on, under way, or asked for by a solid */
    sf_vec3 wish;     /* the input's direction in the world, horizontal and at most 1 long */
    bool has_wish;    /* that is not zero, and has a speed */
    sf_event_list *events;
    double horizon; /* seconds that the next leg may take at most */
    sf_leg leg;
    int short_legs; /* in a row against a surface, not counting those that took no time */
    sf_setting setting;
    sf_mover mover;
} sf_actor;

static inline bool sf_is_in(const sf_actor *a, unsigned states)
{
    return states >> (unsigned)a->motion->state & 1u;
}

static inline bool sf_is_grounded(const sf_actor *a)
{
    return a->mover.place->is_grounded;
}

static inline bool sf_has_wish(const sf_actor *a)
{
    return a->has_wish;
}

static inline bool sf_is_turning(const sf_actor *a)
{
    return a->tuning->turn_speed > 0 && !a->tuning->plane_lock;
}

/* For a window in which a press counts, its end included. */
static inline bool sf_is_recent(const sf_actor *a, sf_timer timer, double duration)
{
    return a->motion->since[timer] <= duration + SF_TIME_ROUNDING;
}

static inline bool sf_is_pressed(const sf_actor *a, sf_timer press)
{
    return sf_is_recent(a, press, a->tuning->jump_buffer_duration);
}

/* For a time at whose end something changes. If it is running, the next leg ends with it. */
bool sf_is_running(sf_actor *a, sf_timer timer, double duration);

/* The cosine between the input and the horizontal unit `direction`; 0 with no input. */
double sf_wish_along(const sf_actor *a, const sf_vec3 *direction);

/* Unit: the input's direction, or else the way that the body faces. */
sf_vec3 sf_heading(const sf_actor *a);

double sf_horizontal_speed(const sf_actor *a);

/* Adds to `*v` what it needs to have at least `least` along the unit `way`. */
void sf_top_up(sf_vec3 *v, const sf_vec3 *way, double least);

/* `touch` may be NULL. */
void sf_emit(sf_actor *a, sf_event_type type, const sf_touch *touch, double impact_speed);
void sf_emit_state_change(sf_actor *a, sf_state from);
