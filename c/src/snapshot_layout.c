/* What a snapshot holds of each struct. A row starts at a member and takes in those after it. */
#include "record.h"

#define BODY(member, count, form) {offsetof(sf_body, member), count, SF_AS_##form}
#define CAMERA(member, count, form) {offsetof(sf_camera, member), count, SF_AS_##form}
#define SOLID(member, count, form) {offsetof(sf_solid, member), count, SF_AS_##form}
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it names a member, and is no expression. */
#define HORIZONTAL(member) BODY(member.x, 1, FLOATS), BODY(member.z, 1, FLOATS)

/* Of its ground's touch, the rest is used only in the step that finds it. */
const sf_row sf_body_rows[] = {
    /* First, for sf_body_narrow. */
    BODY(place.pin_normal, 6, FLOATS),
    HORIZONTAL(push_velocity),
    HORIZONTAL(motion.downhill),
    HORIZONTAL(motion.heading),
    BODY(motion.wall_normal.x, 1, FLOATS),
    BODY(motion.wall_normal.z, 3, FLOATS),

    BODY(input.forward, 5, PLACES),
    BODY(input.jump, 6, FLAGS),
    BODY(place.feet, 3, PLACES),
    BODY(place.drift, 3, SPEEDS),
    BODY(place.is_grounded, 1, FLAGS),
    BODY(place.ground.touch.point, 3, PLACES),
    BODY(place.ground.touch.normal, 3, UNIT),
    BODY(place.ground.touch.owner, 5, BYTES),
    BODY(place.ground.touch.triangle, 4, BYTES),
    BODY(place.ground.tread, 3, UNIT),
    BODY(place.ground.sag, 1, SPEEDS),
    BODY(place.ground.is_brink, 1, FLAGS),
    BODY(place.held, 12, BYTES),
    BODY(motion.state, 1, BYTES),
    BODY(motion.gait, 1, BYTES),
    BODY(motion.velocity, 3, SPEEDS),
    BODY(motion.facing, 2, PLACES),
    BODY(motion.turn_rate, 2, SPEEDS),
    BODY(motion.stride_phase, 2, SHARES),
    BODY(motion.since, SF_SINCE_STEP, TIMES),
    BODY(motion.air_jumps, 5, BYTES),
    BODY(motion.was_held, 8, FLAGS),
    BODY(motion.is_fresh, 8, FLAGS),
    BODY(view, sizeof(sf_view) / sizeof(double), SPEEDS),
    BODY(is_settled, 1, FLAGS),
    {},
};

/* What only a world's snapshot holds of a body, besides its tuning, layer and volumes. */
const sf_row sf_body_setup_rows[] = {
    BODY(place.height, 1, SPEEDS),      BODY(output.eye.y, 1, PLACES),
    BODY(drive.velocity, 3, SPEEDS),    BODY(drive.is_on, 2, FLAGS),
    BODY(config.volume_mask, 4, BYTES), {},
};

const sf_row sf_camera_rows[] = {
    CAMERA(output.position, 10, PLACES),
    CAMERA(output.state, 1, BYTES),
    CAMERA(output.target_solid, 8, BYTES),
    CAMERA(wish, 3, SHARES),
    CAMERA(yaw, 8, PLACES),
    CAMERA(extension, 1, SHARES),
    CAMERA(state_time, 1, TIMES),
    CAMERA(target, 8, BYTES),
    CAMERA(slack, 5, SPEEDS),
    {},
};

const sf_row sf_solid_rows[] = {
    SOLID(layer, 5, BYTES),
    SOLID(has_target, 1, FLAGS),
    SOLID(pose.position, 3, PLACES),
    SOLID(rotation, 4, UNIT),
    SOLID(traits.friction, 5, SPEEDS),
    SOLID(traits.one_way, 3, FLAGS),
    SOLID(traits.wind, 4, SPEEDS),
    SOLID(target_position, 3, PLACES),
    SOLID(target_rotation, 4, UNIT),
    {},
};

const sf_row sf_scene_rows[] = {{offsetof(sf_scene, has_traits), 3, SF_AS_FLAGS}, {}};
