/* What every move reads and changes. */
#pragma once

#include "mover/mover.h"

/* Seconds. Steps that add up to a duration miss it by rounding, and by no more than this. */
#define SF_TIME_ROUNDING 1e-9

/* All that the moves keep from one step to the next. */
typedef struct {
    sf_state state;
    sf_vec3 velocity; /* horizontal while on the ground */
    bool was_jump_held;
    bool is_crouched, is_crouch_forced;
    bool is_sprint_latched;
    sf_state gait;   /* the one it is in, or left the ground in */
    double pace;     /* the speed that gait is making for, as far as walls allow */
    bool has_jumped; /* and has not landed since */
    bool can_cut_jump;
    double since_jump_press; /* seconds; infinite once the press is used */
    double since_footing;    /* seconds since it could last push off; infinite once it has */
    sf_vec3 downhill;        /* of the steep slope that it is sliding down */
    double slope_time;       /* seconds for which that still counts, once out of touch */
    double stride_phase;     /* 0 to 1, from one footstep to the next */
} sf_motion;

/* What the body did in one leg of a step, for the view to follow. */
typedef struct {
    double time;
    sf_rise stepped;
    double landing_speed;
} sf_leg;

typedef SF_ARRAY(sf_event) sf_event_list;

/* Lives for one body's step. */
typedef struct {
    sf_motion *motion;
    const sf_tuning *tuning;
    const sf_input *input;
    sf_vec3 wish; /* the input's direction in the world, horizontal and at most 1 long */
    sf_event_list *events;
    sf_leg leg;
    int short_legs; /* in a row against a surface, not counting those that took no time */
    sf_mover mover;
} sf_actor;

static inline bool sf_is_grounded(const sf_actor *a)
{
    return a->mover.place->is_grounded;
}

static inline bool sf_has_wish(const sf_actor *a)
{
    return !sf_is_zero(a->wish) && a->input->speed_scale > 0;
}

static inline void sf_emit(sf_actor *a, sf_event event)
{
    if (!SF_PUSH(*a->events, event)) a->mover.scene->is_out_of_memory = true;
}

static inline void sf_emit_touch(sf_actor *a, sf_event_type type, const sf_touch *touch,
                                 double impact_speed)
{
    sf_emit(a, (sf_event){.type = type,
                          .solid = {touch->owner.group == SF_GROUP_BODY ? 0 : touch->owner.id},
                          .triangle = touch->triangle,
                          .impact_speed = impact_speed});
}
