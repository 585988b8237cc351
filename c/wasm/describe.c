/* A program run by the build. It prints the header's tables, limits and struct layouts as JSON,
 * from which the JavaScript side of each is generated. */
#include <stddef.h>
#include <stdio.h>

#include "body.h"
#include "moves/transitions.h"

#define TUNING_NUMBER(name, group, unit, value, min, max, slider_min, slider_max, meaning)         \
    printf("{\"table\":\"tuning\",\"name\":\"%s\",\"offset\":%zu,\"group\":\"%s\","                \
           "\"unit\":\"%s\",\"default\":%.17g,\"min\":%.17g,\"max\":%.17g,"                        \
           "\"sliderMin\":%.17g,\"sliderMax\":%.17g,\"meaning\":\"%s\"}\n",                        \
           #name, offsetof(sf_tuning, name), group, unit, (double)(value), (double)(min),          \
           (double)(max), (double)(slider_min), (double)(slider_max), meaning);

#define TUNING_FLAG(name, group, value, meaning)                                                   \
    printf("{\"table\":\"tuning\",\"name\":\"%s\",\"offset\":%zu,\"group\":\"%s\","                \
           "\"default\":%s,\"meaning\":\"%s\"}\n",                                                 \
           #name, offsetof(sf_tuning, name), group, (value) ? "true" : "false", meaning);

#define INPUT_NUMBER(name, value, min, max)                                                        \
    printf("{\"table\":\"input\",\"name\":\"%s\",\"offset\":%zu,\"min\":%.17g,\"max\":%.17g}\n",   \
           #name, offsetof(sf_input, name), (double)(min), (double)(max));

#define INPUT_BUTTON(name)                                                                         \
    printf("{\"table\":\"input\",\"name\":\"%s\",\"offset\":%zu}\n", #name,                        \
           offsetof(sf_input, name));

#define STATE(constant, name) printf("{\"table\":\"state\",\"name\":\"%s\"}\n", name);

#define CAMERA_STATE(constant, name) printf("{\"table\":\"cameraState\",\"name\":\"%s\"}\n", name);

#define EVENT(constant, name, members)                                                             \
    printf("{\"table\":\"event\",\"name\":\"%s\",\"members\":\"%s\"}\n", name, members);

#define PRESET_CHANGE(name, value) ",[\"" #name "\"," #value "]"
#define PRESET(name, CHANGES)                                                                      \
    printf("{\"table\":\"preset\",\"name\":\"%s\",\"changes\":[%s]}\n", #name,                     \
           &(CHANGES(PRESET_CHANGE))[1]);

#define TRANSITION(from, to, condition, action, label)                                             \
    printf("{\"table\":\"transition\",\"name\":\"%s\",\"from\":%u,\"to\":%d}\n", label, from,      \
           SF_STATE_##to);

#define STATE_SET(set, name)                                                                       \
    printf("{\"table\":\"stateSet\",\"name\":\"%s\",\"states\":%u}\n", name, set);

#define CONSTANT(name) print_constant(#name, SF_##name);
#define SIZE(type) print_constant(#type "_size", sizeof(sf_##type));
#define MEMBER(type, name) print_constant(#type "_at_" #name, offsetof(sf_##type, name));

static void print_constant(const char *name, double value)
{
    printf("{\"table\":\"constant\",\"name\":\"%s\",\"value\":%.17g}\n", name, value);
}

/* clang-format off */
static void print_layouts()
{
    MEMBER(solid_def, position) MEMBER(solid_def, rotation) MEMBER(solid_def, layer)

    MEMBER(mesh_def, positions) MEMBER(mesh_def, vertex_count) MEMBER(mesh_def, indices)
    MEMBER(mesh_def, triangle_count) MEMBER(mesh_def, source)

    MEMBER(heightfield_def, heights) MEMBER(heightfield_def, columns) MEMBER(heightfield_def, rows)
    MEMBER(heightfield_def, size_x) MEMBER(heightfield_def, size_z)

    MEMBER(primitive_def, primitive) MEMBER(primitive_def, size) MEMBER(primitive_def, radius)
    MEMBER(primitive_def, height) MEMBER(primitive_def, is_volume)

    MEMBER(traits, friction) MEMBER(traits, bounce_height) MEMBER(traits, conveyor)
    MEMBER(traits, one_way) MEMBER(traits, climbable) MEMBER(traits, water) MEMBER(traits, wind)
    MEMBER(traits, wind_strength)

    SIZE(body_def) MEMBER(body_def, feet) MEMBER(body_def, tuning) MEMBER(body_def, layer)
    MEMBER(body_def, collides_with)

    MEMBER(body_output, feet) MEMBER(body_output, eye) MEMBER(body_output, velocity)
    MEMBER(body_output, ground_normal) MEMBER(body_output, height) MEMBER(body_output, head_bob)
    MEMBER(body_output, landing_camera_dip) MEMBER(body_output, slide_camera_dip)
    MEMBER(body_output, fov_kick) MEMBER(body_output, state) MEMBER(body_output, ground_solid)
    MEMBER(body_output, ground_velocity) MEMBER(body_output, air_velocity)
    MEMBER(body_output, lean_forward) MEMBER(body_output, lean_right)
    MEMBER(body_output, facing) MEMBER(body_output, turned) MEMBER(body_output, pinned_by)
    MEMBER(body_output, is_grounded) MEMBER(body_output, is_crouch_forced)

    MEMBER(camera_def, yaw) MEMBER(camera_def, pitch) MEMBER(camera_def, collides_with)
    MEMBER(camera_def, targets)

    MEMBER(camera_output, position) MEMBER(camera_output, target_point) MEMBER(camera_output, yaw)
    MEMBER(camera_output, pitch) MEMBER(camera_output, heading) MEMBER(camera_output, opacity)
    MEMBER(camera_output, state) MEMBER(camera_output, target_solid)
    MEMBER(camera_output, target_body)

    /* What a restore may change, and the wrapper reads in place. */
    MEMBER(body, tuning) MEMBER(body, proxy) MEMBER(body, config) MEMBER(mover_config, volume_mask)
    MEMBER(solid, layer) MEMBER(solid, traits)

    SIZE(event) MEMBER(event, type) MEMBER(event, from) MEMBER(event, to) MEMBER(event, solid)
    MEMBER(event, triangle) MEMBER(event, impact_speed)

    SIZE(contact) MEMBER(contact, point) MEMBER(contact, normal) MEMBER(contact, solid)
    MEMBER(contact, body) MEMBER(contact, triangle)

    MEMBER(query, origin) MEMBER(query, rotation) MEMBER(query, radius) MEMBER(query, height)
    MEMBER(query, direction) MEMBER(query, max_distance) MEMBER(query, mask) MEMBER(query, ignore)
    MEMBER(query, wants_all)

    MEMBER(corners, items) MEMBER(corners, count)

    SIZE(input) SIZE(hits) MEMBER(hits, items) MEMBER(hits, count)

    SIZE(hit) MEMBER(hit, distance) MEMBER(hit, depth) MEMBER(hit, point) MEMBER(hit, normal)
    MEMBER(hit, face_normal) MEMBER(hit, solid) MEMBER(hit, body) MEMBER(hit, triangle)
}

static void print_constants()
{
    CONSTANT(MAX_COORDINATE) CONSTANT(MAX_SPEED) CONSTANT(MAX_STEP_DURATION) CONSTANT(MAX_TRIANGLES)
    CONSTANT(DEFAULT_SOLID_LAYER) CONSTANT(DEFAULT_BODY_LAYER) CONSTANT(ALL_LAYERS)
    CONSTANT(MIN_FRICTION) CONSTANT(MAX_TRAIT) 
    CONSTANT(MIN_QUERY_RADIUS) CONSTANT(MAX_QUERY_SIZE)
    CONSTANT(PRIMITIVE_BOX) CONSTANT(PRIMITIVE_CAPSULE) CONSTANT(PRIMITIVE_CYLINDER)
    CONSTANT(LOCK_BEST) CONSTANT(LOCK_LEFT) CONSTANT(LOCK_RIGHT) CONSTANT(LOCK_RELEASE)
    CONSTANT(MAX_ANGLE) CONSTANT(BUILD_ID) CONSTANT(BODY_SNAPSHOT_SIZE) CONSTANT(ERROR_DAMAGED) CONSTANT(ERROR_OTHER_BUILD)
    CONSTANT(ERROR_OTHER_WORLD) CONSTANT(OK) CONSTANT(ERROR_CAPACITY) CONSTANT(ERROR_MEMORY)
}
/* clang-format on */

int main()
{
    SF_TUNING_TABLE(TUNING_NUMBER, TUNING_FLAG)
    SF_INPUT_TABLE(INPUT_NUMBER, INPUT_BUTTON)
    SF_STATE_TABLE(STATE)
    SF_CAMERA_STATE_TABLE(CAMERA_STATE)
    SF_EVENT_TABLE(EVENT)
    SF_PRESET_TABLE(PRESET)
    SF_BASIC_TRANSITIONS(TRANSITION)
    SF_OPTIONAL_TRANSITIONS(TRANSITION)
    STATE_SET(IN_GAIT, "On foot")
    STATE_SET(IN_AIR, "In the air")
    print_constants();
    print_layouts();
    return 0;
}
