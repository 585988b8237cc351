/* What the player sees from: the eye and the effects on it. Everything eases by exact
 * exponentials, so the step rate does not show. Nothing here changes a body. */
#pragma once

#include "moves/actor.h"

/* Zeroed, it is at rest. */
typedef struct {
    double step_lag, crouch_lag; /* how far above its place the eye still is */
    double bob_weight;           /* 0 at rest to 1 in full stride */
    double landing_dip, landing_dip_speed;
    double slide_dip;
    double fov_kick;
    double lean_forward, lean_right;
} sf_view;

/* Where the eye belongs, above the feet. */
static inline double sf_eye_height(const sf_tuning *tuning, double height)
{
    return height - sf_min(tuning->eye_depth, height / 2);
}

/* Moves `*value` toward `target` for `time`, with the time constant `duration`. */
void sf_ease(double *value, double target, double time, double duration);

/* Follows the leg that the actor has just run. */
void sf_view_follow(sf_view *view, const sf_actor *a);

/* Writes the eye and the effects. */
void sf_view_publish(const sf_view *view, sf_actor *a, sf_body_output *output);
