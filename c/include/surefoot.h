/* surefoot: a capsule character controller.
 *
 * Metres, seconds, radians. +Y is up. Yaw 0 faces -Z and positive yaw turns left.
 * A function that returns an error has changed nothing, unless its comment says otherwise.
 * A world is for one thread at a time; worlds share nothing. */
#ifndef SUREFOOT_H
#define SUREFOOT_H

#include <stddef.h>
#include <stdint.h>

#include "surefoot_tuning.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SF_MAX_COORDINATE 1e6 /* metres from the origin, on each axis */
#define SF_MAX_SPEED 1e4      /* metres per second, on each axis */
#define SF_MAX_ANGLE 1e9      /* radians of yaw or pitch */
#define SF_MAX_SPEED_SCALE 100.0
#define SF_MAX_STEP_DURATION 0.25 /* seconds; the rest of a longer step is dropped */
#define SF_MAX_TRIANGLES 16000000 /* in one mesh, after very long ones are split */

#define SF_MIN_QUERY_RADIUS 1e-3
#define SF_MAX_QUERY_SIZE 2000.0 /* metres, tip to tip */

#define SF_MIN_FRICTION 0.01
#define SF_MAX_TRAIT 1000.0
#define SF_DEFAULT_WIND_STRENGTH 70.0 /* m/s²; above every preset's gravity, so a geyser lifts */

#define SF_NEARBY_DISTANCE 1.0 /* metres */

#define SF_BODY_SNAPSHOT_SIZE 512 /* bytes; it is at most this */

#define SF_DEFAULT_SOLID_LAYER 1u
#define SF_DEFAULT_BODY_LAYER 2u
#define SF_ALL_LAYERS 0xffffffffu

typedef enum {
    SF_OK,
    SF_ERROR_ARGUMENT, /* null, not finite, or out of range */
    SF_ERROR_ID,       /* the id is of nothing in this world, or there is no world */
    SF_ERROR_CAPACITY, /* past a stated limit */
    SF_ERROR_MEMORY,
    SF_ERROR_DAMAGED,     /* a snapshot is cut short, altered, or holds what no step could reach */
    SF_ERROR_OTHER_BUILD, /* it is from a library that was built from other sources */
    SF_ERROR_OTHER_WORLD  /* it is of a world with other solids or bodies, or of the other kind */
} sf_result;

typedef struct {
    double x, y, z;
} sf_vec3;

/* A quaternion of any length from 1e-100 to 1e100. */
typedef struct {
    double x, y, z, w;
} sf_quat;

typedef struct sf_world sf_world;

/* Zero is never a valid id. The id of a destroyed solid or body is refused. */
typedef struct {
    uint32_t bits;
} sf_solid_id;

typedef struct {
    uint32_t bits;
} sf_body_id;

/* The presets. The default is the first-person one. */
sf_tuning sf_tuning_default();
sf_tuning sf_tuning_third_person();
sf_tuning sf_tuning_acrobat();
sf_tuning sf_tuning_side_scroller();

/* What a body is doing: X(constant, name). */
#define SF_STATE_TABLE(X)                                                                          \
    X(SF_STATE_IDLE, "idle")                                                                       \
    X(SF_STATE_WALK, "walk")                                                                       \
    X(SF_STATE_SPRINT, "sprint")                                                                   \
    X(SF_STATE_CROUCH, "crouch")                                                                   \
    X(SF_STATE_SLIDE, "slide")                                                                     \
    X(SF_STATE_JUMP, "jump")                                                                       \
    X(SF_STATE_FALL, "fall")                                                                       \
    X(SF_STATE_DOUBLE_JUMP, "doubleJump")                                                          \
    X(SF_STATE_TRIPLE_JUMP, "tripleJump")                                                          \
    X(SF_STATE_AIR_JUMP, "airJump")                                                                \
    X(SF_STATE_WALL_JUMP, "wallJump")                                                              \
    X(SF_STATE_WALL_KICK, "wallKick")                                                              \
    X(SF_STATE_LONG_JUMP, "longJump")                                                              \
    X(SF_STATE_BACKFLIP, "backflip")                                                               \
    X(SF_STATE_SIDE_FLIP, "sideFlip")                                                              \
    X(SF_STATE_WALL_SLIDE, "wallSlide")                                                            \
    X(SF_STATE_GLIDE, "glide")                                                                     \
    X(SF_STATE_DASH, "dash")                                                                       \
    X(SF_STATE_SKID, "skid")                                                                       \
    X(SF_STATE_DIVE, "dive")                                                                       \
    X(SF_STATE_BELLY_SLIDE, "bellySlide")                                                          \
    X(SF_STATE_GROUND_POUND, "groundPound")                                                        \
    X(SF_STATE_HANG, "hang")                                                                       \
    X(SF_STATE_MANTLE, "mantle")                                                                   \
    X(SF_STATE_CLIMB, "climb")                                                                     \
    X(SF_STATE_SWIM, "swim")                                                                       \
    X(SF_STATE_FLY, "fly")                                                                         \
    X(SF_STATE_DRIVEN, "driven")

/* What happened to it: X(constant, name, the members of sf_event that are set). */
#define SF_EVENT_TABLE(X)                                                                          \
    X(SF_EVENT_FOOTSTEP, "footstep", "solid triangle")                                             \
    X(SF_EVENT_JUMP, "jump", "")                                                                   \
    X(SF_EVENT_LAND, "land", "solid triangle impact_speed")                                        \
    X(SF_EVENT_SLIDE_START, "slideStart", "")                                                      \
    X(SF_EVENT_SLIDE_END, "slideEnd", "")                                                          \
    X(SF_EVENT_HEAD_BUMP, "headBump", "solid triangle impact_speed")                               \
    X(SF_EVENT_STATE_CHANGE, "stateChange", "from to")                                             \
    X(SF_EVENT_ENTER, "enter", "volume")                                                           \
    X(SF_EVENT_EXIT, "exit", "volume")                                                             \
    X(SF_EVENT_BOUNCE, "bounce", "solid triangle")                                                 \
    X(SF_EVENT_POUND, "pound", "solid triangle")                                                   \
    X(SF_EVENT_DROP_THROUGH, "dropThrough", "solid triangle")                                      \
    X(SF_EVENT_NUDGE, "nudge", "")                                                                 \
    X(SF_EVENT_SPLASH, "splash", "impact_speed")

#define SF_ENUM_CONSTANT(constant, ...) constant,
typedef enum {
    SF_STATE_TABLE(SF_ENUM_CONSTANT) SF_STATE_COUNT
} sf_state;

typedef enum {
    SF_EVENT_TABLE(SF_ENUM_CONSTANT) SF_EVENT_COUNT
} sf_event_type;

typedef struct {
    sf_event_type type;
    sf_state from, to;
    sf_solid_id solid; /* or volume; zero for another body */
    uint32_t triangle;
    double impact_speed; /* into the surface */
} sf_event;

/* A surface that a body stood on or pushed against. */
typedef struct {
    sf_vec3 point;
    sf_vec3 normal;    /* unit, toward the body */
    sf_solid_id solid; /* one of these two is set */
    sf_body_id body;
    uint32_t triangle; /* its index in a mesh as given; 0 for other shapes */
} sf_contact;

/* Held until it is set again. The body finds presses itself.
 * NUMBER(name, default, min, max), BUTTON(name). */
#define SF_INPUT_TABLE(NUMBER, BUTTON)                                                             \
    NUMBER(forward, 0, -1, 1)                                                                      \
    NUMBER(right, 0, -1, 1)                                                                        \
    NUMBER(yaw, 0, -SF_MAX_ANGLE, SF_MAX_ANGLE)                                                    \
    NUMBER(pitch, 0, -SF_MAX_ANGLE, SF_MAX_ANGLE)                                                  \
    NUMBER(speed_scale, 1, 0, SF_MAX_SPEED_SCALE)                                                  \
    BUTTON(jump)                                                                                   \
    BUTTON(crouch)                                                                                 \
    BUTTON(sprint)                                                                                 \
    BUTTON(dash)                                                                                   \
    BUTTON(dive)                                                                                   \
    BUTTON(strafe)

#define SF_INPUT_BUTTON_FIELD(name) bool name;
typedef struct {
    SF_INPUT_TABLE(SF_TUNING_NUMBER_FIELD, SF_INPUT_BUTTON_FIELD)
} sf_input;

/* Standing still, at full speed scale. */
sf_input sf_input_default();

/* Returns NULL when out of memory. */
sf_world *sf_world_create();

/* Frees the world and all in it. NULL is allowed. */
void sf_world_destroy(sf_world *world);

/* Moves every body on by `dt` >= 0. On SF_ERROR_MEMORY time has passed, but bodies may have
 * stopped short and events may be missing. */
sf_result sf_world_step(sf_world *world, double dt);

/* The same for the listed bodies alone. A body listed twice moves once. Solids travel to their
 * targets as in any step. Bodies that are stepped in turn all keep their events. */
sf_result sf_world_step_bodies(sf_world *world, double dt, const sf_body_id *bodies,
                               uint32_t count);

/* What every solid is made with. */
typedef struct {
    sf_vec3 position;
    sf_quat rotation;
    uint32_t layer;
} sf_solid_def;

typedef struct {
    sf_solid_def solid;
    const double *positions; /* x, y, z of each vertex, before the rotation and the position */
    uint32_t vertex_count;
    const uint32_t *indices; /* three a triangle; NULL takes the vertices in threes */
    uint32_t triangle_count;
    sf_solid_id source; /* if not zero, a mesh whose triangles are shared in place of the arrays */
} sf_mesh_def;

/* A grid of heights, centred on the position, with columns along x and rows along z. Walls hang
 * from its border, and a body under it comes up. It cannot be rotated and cannot move. */
typedef struct {
    sf_solid_def solid;
    const double *heights;  /* row by row */
    uint32_t columns, rows; /* at least 2 each */
    double size_x, size_z;
} sf_heightfield_def;

typedef enum {
    SF_PRIMITIVE_BOX,     /* uses `size`, the whole edge lengths; 0 makes a sheet */
    SF_PRIMITIVE_CAPSULE, /* `radius`, and `height` tip to tip along y: a sphere at twice the radius
                           */
    SF_PRIMITIVE_CYLINDER, /* `radius`, and `height` along y */
    SF_PRIMITIVE_COUNT
} sf_primitive;

/* Centred on the position. */
typedef struct {
    sf_solid_def solid;
    sf_primitive primitive;
    sf_vec3 size;
    double radius, height;
    bool is_volume; /* it blocks nothing, and bodies report entering and leaving it */
} sf_primitive_def;

/* At the origin, not rotated, on SF_DEFAULT_SOLID_LAYER. */
sf_solid_def sf_solid_def_default();

/* Add a solid that the world owns. `def` and its arrays are copied. Triangles are two-sided. */
sf_result sf_mesh_create(sf_world *world, const sf_mesh_def *def, sf_solid_id *out_id);
sf_result sf_heightfield_create(sf_world *world, const sf_heightfield_def *def,
                                sf_solid_id *out_id);
sf_result sf_primitive_create(sf_world *world, const sf_primitive_def *def, sf_solid_id *out_id);

/* The pose to reach, at a steady speed and by the shorter turn, by the end of the next step. It
 * carries and pushes bodies on the way. A NULL `rotation` is left as it was. */
sf_result sf_solid_move_to(sf_world *world, sf_solid_id id, const sf_vec3 *position,
                           const sf_quat *rotation);

/* The pose to have now. No one is carried or thrown. */
sf_result sf_solid_teleport(sf_world *world, sf_solid_id id, const sf_vec3 *position,
                            const sf_quat *rotation);

/* How a solid or a volume acts on bodies, beyond its shape. Queries take no notice of it. */
typedef struct {
    /* Of a solid. A heightfield can be neither a conveyor nor one-way. */
    double friction;      /* SF_MIN_FRICTION to SF_MAX_TRAIT; multiplies grip and braking on it */
    double bounce_height; /* 0 to SF_MAX_TRAIT; it throws up what stands on it this high */
    sf_vec3 conveyor;     /* the velocity of its surface, before the solid's rotation */
    bool one_way;         /* it blocks only from above, and only with faces wound to face up */
    bool climbable;

    /* Of a volume. */
    bool water;
    sf_vec3 wind;         /* the velocity of the air or water in it, before the rotation */
    double wind_strength; /* 0 to SF_MAX_TRAIT; the acceleration toward that velocity */
} sf_traits;

/* Ordinary ground, or still air. */
sf_traits sf_traits_default();

/* `traits` is copied. Each part of its vectors is within SF_MAX_TRAIT. */
sf_result sf_solid_set_traits(sf_world *world, sf_solid_id id, const sf_traits *traits);

/* What stood on it falls, and what was in a volume reports leaving it. */
sf_result sf_solid_destroy(sf_world *world, sf_solid_id id);

/* Bits, matched against a body's `collides_with` and a query's `mask`. */
sf_result sf_solid_set_layer(sf_world *world, sf_solid_id id, uint32_t layer);

typedef struct {
    sf_vec3 feet;
    sf_tuning tuning;
    uint32_t layer;
    uint32_t collides_with; /* a solid, body or volume counts if its layer shares a bit with this */
} sf_body_def;

typedef struct {
    sf_vec3 feet;            /* the lowest point of the capsule */
    sf_vec3 eye;             /* eased, without the bob and the dips */
    sf_vec3 velocity;        /* in the world, with what it is carried or pushed at */
    sf_vec3 ground_velocity; /* of the solid under it; zero in the air */
    sf_vec3 air_velocity;    /* what it keeps of that in the air, which steering leaves alone */
    sf_vec3 ground_normal;   /* up, when not grounded */
    double height;
    double facing;                   /* the yaw that it faces */
    double lean_forward, lean_right; /* radians, for drawing only */
    double turned;                   /* about y in the last step, by the solid that it rides */
    double head_bob;                 /* to add to the eye's height */
    double landing_camera_dip;       /* to take from it */
    double slide_camera_dip;         /* to take from it */
    double fov_kick;                 /* to add to the field of view */
    sf_state state;
    sf_solid_id ground_solid; /* zero when not grounded */
    sf_solid_id pinned_by;    /* a moving solid that it cannot get out of the way of */
    bool is_grounded;
    bool is_crouch_forced;
} sf_body_output;

/* At the origin, with the default tuning, on SF_DEFAULT_BODY_LAYER, colliding with all. */
sf_body_def sf_body_def_default();

/* Adds a body that the world owns. `def` is copied. Its first step pushes it out of whatever it
 * starts in and finds its ground. */
sf_result sf_body_create(sf_world *world, const sf_body_def *def, sf_body_id *out_id);

/* Its camera goes with it. */
sf_result sf_body_destroy(sf_world *world, sf_body_id id);

/* Each copies what it is given, which holds until it is set again. Values must be within the
 * ranges of their tables. */

sf_result sf_body_set_input(sf_world *world, sf_body_id id, const sf_input *input);
sf_result sf_body_set_tuning(sf_world *world, sf_body_id id, const sf_tuning *tuning);
sf_result sf_body_set_layers(sf_world *world, sf_body_id id, uint32_t layer,
                             uint32_t collides_with);

/* Makes it a fresh body at `feet`. Tuning and input are kept; a held button is no new press. */
sf_result sf_body_teleport(sf_world *world, sf_body_id id, const sf_vec3 *feet);

/* A velocity that points up and away from the ground leaves it. */
sf_result sf_body_set_velocity(sf_world *world, sf_body_id id, const sf_vec3 *velocity);
sf_result sf_body_add_velocity(sf_world *world, sf_body_id id, const sf_vec3 *change);

/* For the next step, moves it at `velocity` in place of its input and of gravity. It still
 * collides, takes steps and rides, and keeps the velocity afterwards. With `keeps_gravity`, only
 * the horizontal part is used. */
sf_result sf_body_drive(sf_world *world, sf_body_id id, const sf_vec3 *velocity,
                        bool keeps_gravity);

/* NULL for a bad id. The pointer stays valid, and current, until the body is destroyed. */
const sf_body_output *sf_body_get_output(const sf_world *world, sf_body_id id);

/* What the last step gave, in order, valid until the next. A bad id gives a count of 0. */
const sf_event *sf_body_get_events(const sf_world *world, sf_body_id id, uint32_t *out_count);
const sf_contact *sf_body_get_contacts(const sf_world *world, sf_body_id id, uint32_t *out_count);

typedef struct {
    const sf_vec3 *items;
    uint32_t count;
} sf_corners;

/* For drawing: the triangles that a body collides with, within about SF_NEARBY_DISTANCE of it.
 * Three corners each, valid until the next call. A box is cut down to the part that is near. */
sf_result sf_body_list_triangles(sf_world *world, sf_body_id id, sf_corners *out_corners);

/* A follow camera. A body has at most one, whose numbers are in its tuning. */

#define SF_CAMERA_STATE_TABLE(X)                                                                   \
    X(SF_CAMERA_IDLE, "idle")                                                                      \
    X(SF_CAMERA_MANUAL, "manual")                                                                  \
    X(SF_CAMERA_STRAFING, "strafing")                                                              \
    X(SF_CAMERA_AUTOMATIC, "automatic")                                                            \
    X(SF_CAMERA_TARGETING, "targeting")

typedef enum {
    SF_CAMERA_STATE_TABLE(SF_ENUM_CONSTANT) SF_CAMERA_STATE_COUNT
} sf_camera_state;

typedef struct {
    double yaw, pitch;      /* of the way it looks */
    uint32_t collides_with; /* of what blocks the body, the layers that block it too */
    uint32_t targets; /* the layers of the solids, volumes and bodies that it can lock on to */
} sf_camera_def;

typedef struct {
    sf_vec3 position;
    sf_vec3 target_point; /* while targeting: the target's position, or a body's middle */
    double yaw, pitch;    /* of the way it looks; the yaw is never wrapped */
    double heading;       /* the yaw to give the body's input: the camera's, or toward the target */
    double opacity;       /* for the figure */
    sf_camera_state state;
    sf_solid_id target_solid; /* one of these two is set while targeting */
    sf_body_id target_body;
} sf_camera_output;

/* Gives a body a camera, or puts its camera afresh. It moves after each step of the body. */
sf_result sf_camera_create(sf_world *world, sf_body_id id, const sf_camera_def *def);

/* SF_ERROR_ID if the body has none, as for the next two. */
sf_result sf_camera_destroy(sf_world *world, sf_body_id id);

/* The player's hand: adds to the yaw and the pitch. While targeting, only the pitch counts. */
sf_result sf_camera_turn(sf_world *world, sf_body_id id, double yaw, double pitch);

typedef enum {
    SF_LOCK_RIGHT = -1, /* the next target on that side */
    SF_LOCK_BEST,
    SF_LOCK_LEFT,
    SF_LOCK_RELEASE
} sf_lock;

/* Where no target fits, nothing changes. */
sf_result sf_camera_lock(sf_world *world, sf_body_id id, sf_lock lock);

/* NULL if the body has no camera. Valid, and current, until either is destroyed. */
const sf_camera_output *sf_camera_get_output(const sf_world *world, sf_body_id id);

/* Snapshots, for the wire and for rewinding. They are the same bytes on every platform, and are
 * good only for a library built from the same sources. Restoring one clears the last step's events
 * and contacts. */

/* Each returns the snapshot's size, and writes it if that is no more than `capacity`. 0 for a bad
 * world or id. A world's holds all that can change, and no geometry. A body's leaves out its
 * tuning, layers, camera and volumes, and a drive that is pending. */
size_t sf_world_snapshot(const sf_world *world, void *buffer, size_t capacity);
size_t sf_body_snapshot(const sf_world *world, sf_body_id id, void *buffer, size_t capacity);

/* The world must have been given the same solids, volumes, bodies and cameras, by the same calls.
 * On SF_ERROR_MEMORY it is sound, but may be partly restored. */
sf_result sf_world_restore(sf_world *world, const void *bytes, size_t size);

/* The world must have the same solids and volumes, and may have any bodies. The body is in the
 * volumes that it finds itself in, with no event. */
sf_result sf_body_restore(sf_world *world, sf_body_id id, const void *bytes, size_t size);

/* For steps that are taken a second time, after a rewind. While this is on, cameras hold still and
 * no body enters or leaves a volume, so that the next real step reports only the net change. End
 * with a step of no time, which clears the events and takes a camera to where its body now is. */
void sf_world_set_replaying(sf_world *world, bool is_replaying);

/* What a restore may have changed. NULL for a bad id; valid, and current, as long as the id is. */
const sf_tuning *sf_body_get_tuning(const sf_world *world, sf_body_id id);
const sf_traits *sf_solid_get_traits(const sf_world *world, sf_solid_id id);

/* Each query reads the members that it needs. Volumes are never found. */
typedef struct {
    sf_vec3 origin;        /* of a ray, or the centre of a capsule */
    sf_quat rotation;      /* of a capsule, whose axis is y */
    double radius, height; /* of a capsule, tip to tip: a sphere at twice the radius */
    sf_vec3 direction;     /* of a cast: any length but zero */
    double max_distance;   /* of a cast or to a closest point; may be infinite */
    uint32_t mask;
    sf_body_id ignore; /* may be zero */
    bool wants_all;    /* a cast gives its first hit on everything in its way */
} sf_query;

typedef struct {
    double distance;     /* how far a cast went, or how far away a closest point is */
    double depth;        /* how far in an overlap is, or a cast started; otherwise 0 */
    sf_vec3 point;       /* on the surface */
    sf_vec3 normal;      /* of the contact: unit, away from what was hit */
    sf_vec3 face_normal; /* of the surface itself, which at an edge is not the contact's */
    sf_solid_id solid;   /* one of these two is set */
    sf_body_id body;
    uint32_t triangle;
} sf_hit;

/* One hit a solid or body, nearest first. Valid until the next query. */
typedef struct {
    const sf_hit *items;
    uint32_t count;
} sf_hits;

/* Not rotated, with no limit of distance, finding every layer. */
sf_query sf_query_default();

/* A cast that starts in something hits it at distance 0. */
sf_result sf_world_cast_ray(sf_world *world, const sf_query *query, sf_hits *out_hits);
sf_result sf_world_cast_capsule(sf_world *world, const sf_query *query, sf_hits *out_hits);

/* The deepest point of each thing that the capsule touches. */
sf_result sf_world_overlap_capsule(sf_world *world, const sf_query *query, sf_hits *out_hits);

/* The nearest surface to the origin, within the distance. */
sf_result sf_world_closest_point(sf_world *world, const sf_query *query, sf_hits *out_hits);

#ifdef __cplusplus
}
#endif

#endif
