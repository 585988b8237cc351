/* Choosing a target, and keeping it in frame with the body. */
#include "view/camera.h"

/* Radians from the way the camera looks, or from the present target. */
static constexpr double MAX_LOCK_ANGLE = 1.6;

/* Radii. Over a target, or this close beside it, its bearing would whip the camera round. */
static constexpr int MIN_BEARING_RADII = 3;

/* Of the frame's angle. The arm is this far round to the right, or the figure would hide a target.
 */
static constexpr double SHOULDER_SHARE = 0.7;

static double pitch_of(const sf_vec3 *v)
{
    return sf_atan2(v->y, sf_length(sf_flatten(*v)));
}

static sf_vec3 offset_to(const sf_camera *camera, const sf_solid *target)
{
    return sf_sub(target->pose.position, sf_camera_anchor(camera));
}

/* Lower is better, and infinite is no target. Half the range is as bad as half a radian. */
static double score(const sf_camera *camera, const sf_solid *target, sf_lock lock)
{
    const sf_vec3 offset = offset_to(camera, target);
    const double range = sf_length(offset) / camera->subject.tuning->camera_lock_distance;
    const double angle = sf_wrap_angle(sf_yaw_of(&offset) - camera->output.heading);
    const bool is_other = target->id != camera->target && angle * (int)lock > 0;
    if (!(range <= 1) || sf_abs(angle) > MAX_LOCK_ANGLE || (lock != SF_LOCK_BEST && !is_other) ||
        target->id == camera->subject.config->self) {
        return SF_INFINITY;
    }
    const sf_hit *hit = sf_camera_probe(camera, &offset, 0);
    if (hit &&
        (target->body.bits ? hit->body.bits != target->body.bits : hit->solid.bits != target->id))
        return SF_INFINITY;
    return sf_abs(angle) + (lock == SF_LOCK_BEST ? range : 0);
}

void sf_camera_choose_target(sf_camera *camera, sf_lock lock)
{
    sf_scene *scene = camera->subject.scene;
    if (lock == SF_LOCK_RELEASE) {
        if (!camera->target) return;
        sf_camera_enter(camera, SF_CAMERA_AUTOMATIC);
        sf_camera_follow(camera, 0);
        return;
    }
    const sf_solid *best = nullptr;
    double least = SF_INFINITY;
    uint32_t cursor = 0;
    for (const sf_solid *solid; (solid = sf_scene_next(scene, &cursor));) {
        const double cost = solid->layer & camera->targets ? score(camera, solid, lock) : least;
        if (cost < least) {
            least = cost;
            best = solid;
        }
    }
    if (!best) return;

    camera->target = best->id;
    camera->slack = SF_PI;
    sf_identify(best, &camera->output.target_solid, &camera->output.target_body);
    sf_camera_enter(camera, SF_CAMERA_TARGETING);
    camera->output.heading = camera->yaw;
    sf_camera_follow(camera, 0);
}

void sf_camera_track(sf_camera *camera, double dt)
{
    const sf_tuning *tuning = camera->subject.tuning;
    sf_camera_output *output = &camera->output;
    const sf_solid *target = sf_scene_solid(camera->subject.scene, camera->target);
    const sf_vec3 offset = target ? offset_to(camera, target) : SF_ZERO;
    if (!target || !(target->layer & camera->targets) ||
        sf_length(offset) > tuning->camera_lock_distance * tuning->camera_release_scale) {
        sf_camera_enter(camera, SF_CAMERA_AUTOMATIC);
        return;
    }
    output->target_point = target->pose.position;

    const bool has_bearing = sf_length(sf_flatten(offset)) > MIN_BEARING_RADII * tuning->radius;
    const double swing = has_bearing ? sf_wrap_angle(sf_yaw_of(&offset) - output->heading) : 0;
    const double shoulder = SHOULDER_SHARE * tuning->camera_frame_angle;
    double lag = camera->yaw - output->heading - shoulder - (dt > 0 ? 0 : swing);
    output->heading += swing;
    sf_camera_trail(&lag, swing, dt, tuning->camera_lock_duration);

    /* With the arm this near the line to the target, a look between the two holds both. */

    const double limit = tuning->camera_frame_angle + camera->slack;
    const double elevation = pitch_of(&offset);
    camera->yaw = output->heading + sf_clamp(lag + shoulder, -limit, limit);
    sf_camera_add_turn(
        camera, 0, sf_clamp(camera->pitch, elevation - limit, elevation + limit) - camera->pitch);
}

void sf_camera_relax(sf_camera *camera, double dt)
{
    const double left = dt > 0 ? sf_decay(dt / camera->subject.tuning->camera_lock_duration) : 1;
    camera->slack *= left;
    camera->stray_yaw *= left;
    camera->stray_pitch *= left;
}

void sf_camera_aim(sf_camera *camera, const sf_vec3 *arm)
{
    sf_camera_output *output = &camera->output;
    double yaw = 0;
    double pitch = 0;
    if (camera->target) {
        /* Half way, as the tangent of half an angle gives it; but the body comes first. */
        const sf_vec3 to_body = sf_normalize(sf_scale(*arm, -1));
        const sf_vec3 to_target = sf_normalize(sf_sub(output->target_point, output->position));
        const sf_vec3 aside = sf_reject(to_target, to_body);
        const double run =
            sf_max(1 + sf_dot(to_target, to_body),
                   sf_length(aside) / camera->subject.tuning->camera_frame_angle + SF_NORMAL_NOISE);
        const sf_vec3 between = sf_add_scaled(to_body, aside, 1 / run);
        yaw = sf_wrap_angle(sf_yaw_of(&between) - camera->yaw);
        pitch = pitch_of(&between) - camera->pitch;
    }

    /* The look holds its aim exactly, but for what a change of target has left to ease away. */
    if (camera->aimed_at != camera->target) {
        camera->aimed_at = camera->target;
        camera->stray_yaw = camera->aim_yaw - yaw;
        camera->stray_pitch = camera->aim_pitch - pitch;
    }
    camera->aim_yaw = yaw + camera->stray_yaw;
    camera->aim_pitch = pitch + camera->stray_pitch;
    output->yaw = camera->yaw + camera->aim_yaw;
    output->pitch = camera->pitch + camera->aim_pitch;
}
