/* Everything in a world that has a shape and a place: still and moving solids, the capsules of
 * bodies, and volumes. Each group has its own tree. */
#pragma once

#include "base/pool.h"
#include "collision/shape.h"
#include "world/tree.h"

typedef enum {
    SF_GROUP_STILL,
    SF_GROUP_MOVING, /* a solid joins these when it is first moved */
    SF_GROUP_BODY,
    SF_GROUP_VOLUME,
    SF_GROUP_COUNT
} sf_group;

#define SF_IN(group) (1u << (unsigned)SF_GROUP_##group)
#define SF_OBSTACLES (SF_IN(STILL) | SF_IN(MOVING) | SF_IN(BODY))

/* Set in the id of a body's capsule. */
static constexpr uint32_t SF_CAPSULE_ID = 0x80000000;

typedef struct {
    uint32_t id, layer;
    sf_group group;
    uint32_t tree_leaf;
    sf_body_id body;   /* that it stands for, if any */
    bool is_disturbed; /* of a body: something has appeared or gone beside it */
    bool has_target;   /* to reach in the next step, or in this one */
    bool is_altered;   /* it may be other than it was made */
    sf_bounds bounds;  /* of all that it passes through in this step */
    sf_shape shape;
    sf_pose pose; /* at the start of the step */
    sf_quat rotation;
    sf_traits traits;
    sf_solid_def origin;  /* as it was made */
    uint32_t fingerprint; /* of that, its shape and its id */

    sf_vec3 target_position;
    sf_quat target_rotation;
    sf_vec3 turn_axis;
    double turn_angle; /* over the whole step */
    sf_vec3 velocity;  /* of its position */
} sf_solid;

typedef SF_ARRAY(uint32_t) sf_ids;

typedef struct {
    /* The second holds the capsules of bodies, so that a solid has the same id in every world that
     * was given the same solids. */
    sf_pool pools[2];
    uint32_t fingerprint; /* the sum of its solids' and volumes' */
    sf_tree trees[SF_GROUP_COUNT];
    uint32_t layers[SF_GROUP_COUNT]; /* every bit that a member has ever had */
    uint32_t revision;               /* changes whenever the still solids do */
    bool are_bodies_sought;          /* until then their tree is left to go stale */
    uint32_t heightfield_count;
    bool has_traits, has_conveyors, has_climbables; /* or has ever had */
    sf_ids travelling;                              /* the solids that have a target */
    double step_duration;
    sf_ids found;          /* for a search whose result is used at once */
    bool is_out_of_memory; /* a search came up short */
} sf_scene;

/* Which solids a search sees, and when. */
typedef struct {
    uint32_t mask, groups;
    uint32_t ignored, only; /* ids, or 0 */
    double time;            /* from 0 to 1 through the step */
} sf_filter;

/* scene.c. These change nothing on an error. */

/* Checks `def`. The solid takes over one use of a mesh, also on an error. */
sf_result sf_scene_add(sf_scene *scene, const sf_solid_def *def, sf_shape shape, sf_group group,
                       uint32_t *out_id);
sf_result sf_scene_add_body(sf_scene *scene, sf_body_id body, sf_vec3 feet, uint32_t layer,
                            uint32_t *out_id);
void sf_scene_remove(sf_scene *scene, sf_solid *solid);
void sf_scene_set_layer(sf_scene *scene, sf_solid *solid, uint32_t layer);
sf_result sf_scene_set_traits(sf_scene *scene, sf_solid *solid, const sf_traits *traits);
void sf_scene_free(sf_scene *scene);

/* Has the bodies beside a solid look again at where they are. */
void sf_scene_disturb(sf_scene *scene, const sf_solid *solid);

/* Lists a group's members whose bounds overlap `box`. They are in order of id, so that no result
 * depends on the shape of a tree. */
void sf_scene_find(sf_scene *scene, sf_group group, sf_bounds box, uint32_t mask, sf_ids *out_ids);

/* NULL for an id that is not valid. */
sf_solid *sf_scene_solid(const sf_scene *scene, uint32_t id);

/* For walking over all of them: each solid and volume, then each capsule, then NULL. `*cursor`
 * starts at 0. */
sf_solid *sf_scene_next(const sf_scene *scene, uint32_t *cursor);

static inline bool sf_scene_may_have(const sf_scene *scene, sf_group group, uint32_t mask)
{
    return scene->layers[group] & mask;
}

static inline sf_owner sf_owner_of(const sf_solid *solid)
{
    return (sf_owner){solid->id, solid->group};
}

/* As the public structs name it. */
static inline void sf_identify(const sf_solid *solid, sf_solid_id *out_solid, sf_body_id *out_body)
{
    out_solid->bits = solid->group == SF_GROUP_BODY ? 0 : solid->id;
    *out_body = solid->body;
}

/* travel.c: whatever changes place. */

/* These check their input. A NULL `rotation` is left as it was. */
sf_result sf_scene_move_to(sf_scene *scene, sf_solid *solid, const sf_vec3 *position,
                           const sf_quat *rotation);
sf_result sf_scene_teleport(sf_scene *scene, sf_solid *solid, const sf_vec3 *position,
                            const sf_quat *rotation);

/* Makes a solid what a changed copy of it says, in group, layer, traits, pose and target. The
 * scene's list of those with a target must have been emptied. False when out of memory. */
bool sf_scene_restore(sf_scene *scene, sf_solid *solid, const sf_solid *copy);

void sf_scene_place_body(sf_scene *scene, sf_solid *proxy, sf_vec3 feet, double radius,
                         double height, sf_vec3 velocity);

/* A group's tree, up to date. */
const sf_tree *sf_scene_tree(sf_scene *scene, sf_group group);

/* Between these two, solids are on their way to their targets. */
void sf_scene_begin_step(sf_scene *scene, double duration);
void sf_scene_end_step(sf_scene *scene);

sf_pose sf_solid_pose_at(const sf_solid *solid, double time);

/* Where a point that is fixed to the solid goes between two times. */
sf_vec3 sf_solid_carry(const sf_solid *solid, sf_vec3 point, double from, double to);

sf_vec3 sf_solid_velocity_at(const sf_scene *scene, const sf_solid *solid, sf_vec3 point,
                             double time);
