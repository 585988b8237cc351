#include "view/view.h"

/* Metres, or radians. Closer than this an easing has arrived, and costs nothing more. */
static constexpr double SETTLED = 1e-6;

static constexpr double EULER = 2.718281828459045;

/* What is left, after `time`, of something that eases with the time constant `duration`. */
static double remainder_after(double time, double duration)
{
    return sf_decay(time / duration);
}

void sf_ease(double *value, double target, double time, double duration)
{
    if (*value == target) return;
    const double left = (*value - target) * remainder_after(time, duration);
    *value = sf_abs(left) > SETTLED ? target + left : target;
}

/* Exact for a rise that is even but for a constant bulge, which Simpson's rule sizes. */
static void follow_steps(sf_view *view, sf_rise rise, double time, double duration)
{
    if (duration == 0) {
        view->step_lag = 0;
        return;
    }
    sf_ease(&view->step_lag, 0, time, duration);
    if (sf_abs(rise.end) + sf_abs(rise.middle) <= SETTLED) return;

    const double elapsed = time / duration;
    const double caught_up = 1 - sf_decay(elapsed);
    const double even_share = elapsed > SETTLED ? caught_up / elapsed : 1;
    const double bulge = (2 * rise.middle - rise.end) / 3;
    view->step_lag += bulge * caught_up - rise.end * even_share;
}

/* A critically damped spring, struck so that it is deepest after the dip's duration. */
static void follow_landing(sf_view *view, const sf_tuning *tuning, const sf_leg *leg)
{
    const double rate = 1 / tuning->landing_dip_duration;
    if (leg->landing_speed > 0) {
        const double share = sf_min(leg->landing_speed / tuning->landing_dip_speed, 1);
        view->landing_dip_speed += share * tuning->landing_dip_depth * rate * EULER;
    }
    if (view->landing_dip == 0 && view->landing_dip_speed == 0) return;

    const double left = sf_decay(rate * leg->time);
    const double drive = view->landing_dip_speed + rate * view->landing_dip;
    view->landing_dip = (view->landing_dip + drive * leg->time) * left;
    view->landing_dip_speed = (view->landing_dip_speed - rate * drive * leg->time) * left;
    if (view->landing_dip < SETTLED && view->landing_dip_speed <= 0) {
        view->landing_dip = view->landing_dip_speed = 0;
    }
}

static void follow_effects(sf_view *view, const sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const sf_motion *motion = a->motion;
    const double time = a->leg.time;
    const double duration = tuning->effect_ease_duration;

    const bool is_sliding = sf_is_in(a, IN_SLIDE);
    const bool is_on_foot = sf_is_grounded(a) && !sf_is_in(a, IN_SLIDE | IN(DASH));
    const double speed = motion->pace;
    const double walking = tuning->walk_speed * a->input->speed_scale;
    const bool is_rushing =
        sf_is_in(a, IN_SLIDE | IN(DASH)) || (motion->gait == SF_STATE_SPRINT && speed > walking);

    const double pace = speed < tuning->walk_speed ? speed / tuning->walk_speed : 1;
    sf_ease(&view->bob_weight, is_on_foot && speed > 0 ? pace : 0, time, duration);
    sf_ease(&view->slide_dip, is_sliding ? tuning->slide_dip_depth : 0, time, duration);
    sf_ease(&view->fov_kick, is_rushing ? tuning->fov_kick_angle : 0, time, duration);
}

/* Into the acceleration that the feet give, which in a turn is toward its middle. */
static void follow_lean(sf_view *view, const sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const double time = a->leg.time;
    const sf_vec3 gain =
        sf_turn(sf_sub(a->motion->velocity, a->leg.start_velocity), -a->motion->facing);
    const double full =
        sf_max(sf_length(gain), sf_max(tuning->ground_acceleration * time, SETTLED));
    const double scale = sf_is_in(a, IN_GAIT | IN(SKID)) ? tuning->lean_angle / full : 0;
    sf_ease(&view->lean_forward, -gain.z * scale, time, tuning->effect_ease_duration);
    sf_ease(&view->lean_right, gain.x * scale, time, tuning->effect_ease_duration);
}

void sf_view_follow(sf_view *view, const sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const sf_leg *leg = &a->leg;
    follow_landing(view, tuning, leg);
    follow_steps(view, leg->stepped, leg->time, tuning->step_ease_duration);
    if (leg->time == 0) return;

    sf_ease(&view->crouch_lag, 0, leg->time, tuning->crouch_ease_duration);

    follow_effects(view, a);
    if (tuning->lean_angle > 0) {
        follow_lean(view, a);
    } else {
        view->lean_forward = view->lean_right = 0;
    }
}

void sf_view_publish(const sf_view *view, sf_actor *a, sf_body_output *output)
{
    const sf_placement *place = a->mover.place;
    const double eye_height = sf_eye_height(a->tuning, place->height);
    double lag = sf_max(view->step_lag + view->crouch_lag, -eye_height / 2);

    /* An eye that lags above the capsule could be inside a ceiling that the body has ducked. */
    const double allowance = (place->height - eye_height) / 2;
    if (lag > allowance) lag = allowance + sf_mover_room(&a->mover, lag - allowance);
    output->eye = sf_raise(place->feet, eye_height + lag);

    /* Lowest as the foot comes down. */
    const double bob = view->bob_weight * a->tuning->head_bob_height;
    output->head_bob = bob > 0 ? -bob * sf_sin_cos(2 * SF_PI * a->motion->stride_phase).cos : 0;
    output->landing_camera_dip = view->landing_dip;
    output->slide_camera_dip = view->slide_dip;
    output->fov_kick = view->fov_kick;
    output->lean_forward = view->lean_forward;
    output->lean_right = view->lean_right;
}
