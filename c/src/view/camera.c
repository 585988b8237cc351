#include "view/camera.h"

/* Radians. It looks no further down or up than this. */
static constexpr double MIN_PITCH = -1.35;
static constexpr double MAX_PITCH = 1.0;

/* Radians from straight ahead. A run is forward within the first, and beyond the second it is at
 * the camera, which would not know which way to pan. */
static constexpr double FORWARD_ANGLE = 0.2;
static constexpr double BACKWARD_ANGLE = 2.6;

/* Seconds. The time constant of a pan gathering speed. */
static constexpr double PAN_START_DURATION = 0.3;

/* Of the frame's angle: how far the body may lead the camera. The rest is for a target. */
static constexpr double LEAD_SHARE = 0.5;

void sf_camera_enter(sf_camera *camera, sf_camera_state state)
{
    camera->output.state = state;
    camera->state_time = 0;
    if (state == SF_CAMERA_TARGETING) return;
    camera->target = camera->output.target_solid.bits = camera->output.target_body.bits = 0;
    camera->output.heading = camera->yaw;
}

void sf_camera_add_turn(sf_camera *camera, double yaw, double pitch)
{
    camera->pitch = sf_clamp(camera->pitch + pitch, MIN_PITCH, MAX_PITCH);
    if (camera->target || (yaw == 0 && pitch == 0)) return;
    camera->yaw += yaw;
    sf_camera_enter(camera, SF_CAMERA_MANUAL);
}

void sf_camera_trail(double *lag, double move, double dt, double duration)
{
    if (dt > 0) sf_ease(lag, -move * duration / dt, dt, duration);
}

/* The time that a pan at full speed would take to go as far as one that began `time` ago. */
static double panned_time(double time)
{
    return time - PAN_START_DURATION * (1 - sf_decay(time / PAN_START_DURATION));
}

/* Enters `next` if the present state has lasted `duration`, with the rest of the step spent there.
 */
static void expire(sf_camera *camera, double duration, sf_camera_state next)
{
    const double rest = camera->state_time - duration;
    if (rest < -SF_TIME_ROUNDING) return;
    sf_camera_enter(camera, next);
    camera->state_time = sf_max(rest, 0);
}

/* The state machine, for all but targeting. It reads the input and not the velocity, since that
 * changes only between steps, and a wall should not swing the camera. */
static void pan(sf_camera *camera, double dt)
{
    const sf_vec3 *wish = &camera->wish;
    const sf_tuning *tuning = camera->subject.tuning;
    const sf_camera_state *state = &camera->output.state;

    /* A pan would turn the input out of a locked body's plane, and so slow it to a stop. */
    const double effort = tuning->plane_lock ? 0 : sf_length(*wish);
    const double angle = sf_wrap_angle(sf_yaw_of(wish) - camera->yaw);
    const bool is_forward = effort > 0 && sf_abs(angle) <= FORWARD_ANGLE + SF_TIME_ROUNDING;
    const bool is_sideways = effort > 0 && !is_forward && sf_abs(angle) < BACKWARD_ANGLE;

    camera->state_time += dt;
    if (*state == SF_CAMERA_MANUAL) expire(camera, tuning->camera_manual_duration, SF_CAMERA_IDLE);
    if (*state == SF_CAMERA_IDLE && is_sideways)
        expire(camera, sf_max(camera->state_time - dt, 0), SF_CAMERA_STRAFING);
    if (*state == SF_CAMERA_STRAFING) {
        expire(camera, is_sideways ? tuning->camera_strafe_duration : 0,
               is_sideways ? SF_CAMERA_AUTOMATIC : SF_CAMERA_IDLE);
    }
    if (*state != SF_CAMERA_AUTOMATIC) return;
    if (!is_sideways) {
        sf_camera_enter(camera, is_forward ? SF_CAMERA_IDLE : SF_CAMERA_AUTOMATIC);
        return;
    }
    const double time =
        panned_time(camera->state_time) - panned_time(sf_max(camera->state_time - dt, 0));
    const double left = sf_decay(sf_max(time, 0) * effort / tuning->camera_pan_duration);
    camera->yaw += angle * (1 - sf_max(left, FORWARD_ANGLE / sf_abs(angle)));
}

const sf_hit *sf_camera_probe(const sf_camera *camera, const sf_vec3 *offset, double radius)
{
    const sf_subject *s = &camera->subject;
    sf_question question = {
        .frame = sf_pose_from(sf_camera_anchor(camera), SF_NO_ROTATION),
        .radius = radius,
        .direction = sf_normalize(*offset),
        .max_distance = sf_length(*offset),
        .filter = {.mask = camera->collides_with & s->config->mask, .ignored = s->config->self},
        .skips_one_way = true};
    (radius > 0 ? sf_ask_cast : sf_ask_ray)(s->scene, &question, s->inquiry);
    return s->inquiry->hits.count > 0 ? s->inquiry->hits.items : nullptr;
}

void sf_camera_place(sf_camera *camera, double dt)
{
    const sf_tuning *tuning = camera->subject.tuning;
    const sf_vec3 eye = camera->subject.body->eye;
    sf_vec3 *lag = &camera->lag;
    sf_camera_trail(&lag->x, eye.x - camera->eye.x, dt, tuning->camera_follow_duration);
    sf_camera_trail(&lag->y, eye.y - camera->eye.y, dt, tuning->camera_rise_duration);
    sf_camera_trail(&lag->z, eye.z - camera->eye.z, dt, tuning->camera_follow_duration);
    camera->eye = eye;

    /* The lag itself has no bound, so that it is exact at any step rate. What shows of it has. */
    const double length = tuning->camera_distance;
    const double most = LEAD_SHARE * tuning->camera_frame_angle * length;
    const sf_vec3 anchor = sf_camera_anchor(camera);
    const sf_vec3 behind = sf_add(sf_sub(eye, anchor), *lag);
    const double shown = most / sf_sqrt(most * most + sf_length_squared(*lag));
    const sf_sincos pitch = sf_sin_cos(camera->pitch);
    const sf_vec3 arm = sf_add_scaled(
        sf_turn((sf_vec3){0, -length * pitch.sin, length * pitch.cos}, camera->yaw), behind, shown);

    const sf_hit *hit =
        sf_camera_probe(camera, &arm, sf_min(tuning->camera_radius, tuning->radius));
    if (dt > 0) sf_ease(&camera->extension, 1, dt, tuning->camera_return_duration);
    if (hit && hit->distance < camera->extension * sf_length(arm))
        camera->extension = hit->distance / sf_length(arm);

    sf_camera_output *output = &camera->output;
    const double distance = camera->extension * sf_length(arm);
    output->position = sf_add_scaled(anchor, arm, camera->extension);
    output->opacity = sf_clamp(2 * distance / tuning->camera_fade_distance - 1, 0, 1);
    sf_camera_aim(camera, &arm);
}

void sf_camera_follow(sf_camera *camera, double dt)
{
    sf_camera_relax(camera, dt);
    if (camera->target) sf_camera_track(camera, dt);
    if (!camera->target) {
        pan(camera, dt);
        camera->output.heading = camera->yaw;
    }
    sf_camera_place(camera, dt);
}

void sf_camera_restart(sf_camera *camera)
{
    camera->eye = camera->subject.body->eye;
    camera->lag = SF_ZERO;
    camera->extension = 1;
    camera->aim_yaw = camera->aim_pitch = camera->stray_yaw = camera->stray_pitch = 0;
    sf_camera_enter(camera, SF_CAMERA_IDLE);
    sf_camera_place(camera, 0);
}
