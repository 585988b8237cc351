/* A camera on a spring arm, which follows a body and never changes it.
 *
 * The arm is swept from the middle of the capsule's top, which is always in the open, to where the
 * camera would like to be. So however far it is pulled in, it sees the body, and at the same place
 * in the frame. */
#pragma once

#include "view/view.h"
#include "world/queries.h"

/* What it follows, and where. */
typedef struct {
    sf_scene *scene;
    sf_inquiry *inquiry;
    const sf_tuning *tuning;
    const sf_mover_config *config;
    const sf_body_output *body;
} sf_subject;

typedef struct {
    sf_camera_output output;
    sf_subject subject;
    uint32_t collides_with, targets;
    uint64_t last_step; /* the one that it has followed */
    sf_vec3 wish;       /* the body's input in that step */

    double yaw, pitch; /* of the arm */
    sf_vec3 eye, lag;  /* the body's, after its last step, and how far behind that the camera is */
    double extension;  /* the share of the arm's length that is out */
    double state_time;

    uint32_t target, aimed_at;     /* the second is the one that it was last placed for */
    double slack;                  /* radians that a new target may still be out of frame */
    double aim_yaw, aim_pitch;     /* of the look, from the arm's */
    double stray_yaw, stray_pitch; /* the part of that which is left from an earlier aim */
} sf_camera;

/* camera.c */

/* Puts it at rest behind the body, looking as it did. */
void sf_camera_restart(sf_camera *camera);

/* Follows a step of the body. */
void sf_camera_follow(sf_camera *camera, double dt);

/* The last part of that. With no time, it goes along with a body that has been put elsewhere. */
void sf_camera_place(sf_camera *camera, double dt);

void sf_camera_add_turn(sf_camera *camera, double yaw, double pitch);
void sf_camera_enter(sf_camera *camera, sf_camera_state state);

/* For something that eases after a goal which has moved steadily by `move`: brings `*lag`, which is
 * measured from that goal, up to date. */
void sf_camera_trail(double *lag, double move, double dt, double duration);

/* The nearest thing that a ball meets between the body and `offset` from it; NULL for nothing. */
const sf_hit *sf_camera_probe(const sf_camera *camera, const sf_vec3 *offset, double radius);

static inline sf_vec3 sf_camera_anchor(const sf_camera *camera)
{
    const sf_subject *s = &camera->subject;
    return sf_raise(s->body->feet, s->body->height - s->config->radius);
}

/* lock_on.c */

void sf_camera_choose_target(sf_camera *camera, sf_lock lock);

/* Eases away what is left from the last change of target. */
void sf_camera_relax(sf_camera *camera, double dt);

/* Swings the arm after the target, or lets go of it. */
void sf_camera_track(sf_camera *camera, double dt);

/* Once it is placed along `arm`: turns the look to half way between the body and any target. */
void sf_camera_aim(sf_camera *camera, const sf_vec3 *arm);
