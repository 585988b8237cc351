/* Solids and bodies that change place. */
#include <string.h>

#include "world/scene.h"

/* Metres and seconds. A leaf has this much room, and this long of its motion, before it must be
 * moved in its tree. */
static constexpr double LEAF_MARGIN = 0.2;
static constexpr double LEAF_FORESIGHT = 0.5;

static void set_bounds(sf_scene *scene, sf_solid *solid, sf_bounds bounds)
{
    sf_tree *tree = &scene->trees[solid->group];
    solid->bounds = bounds;
    if (solid->group == SF_GROUP_BODY && !scene->are_bodies_sought) return;
    if (sf_box_contains(tree->nodes.items[solid->tree_leaf].bounds, sf_narrow_bounds(bounds)))
        return;

    const sf_bounds ahead = sf_bounds_shift(bounds, sf_scale(solid->velocity, LEAF_FORESIGHT));
    sf_tree_remove(tree, solid->tree_leaf);
    solid->tree_leaf = sf_tree_insert(
        tree, sf_bounds_pad(sf_bounds_union(bounds, ahead), sf_splat(LEAF_MARGIN)), solid->id);
}

const sf_tree *sf_scene_tree(sf_scene *scene, sf_group group)
{
    if (group == SF_GROUP_BODY && !scene->are_bodies_sought && scene->trees[group].root) {
        scene->are_bodies_sought = true;
        uint32_t cursor = SF_CAPSULE_ID;
        for (sf_solid *solid; (solid = sf_scene_next(scene, &cursor));)
            set_bounds(scene, solid, solid->bounds);
    }
    return &scene->trees[group];
}

/* A body that is being carried has a target too, and is found anywhere on its way there. */
static void bound_body(sf_scene *scene, sf_solid *proxy)
{
    const double radius = proxy->shape.rounding;
    const sf_vec3 extent = {radius, proxy->shape.half_length + radius, radius};
    const sf_bounds way =
        sf_bounds_union(sf_bounds_at(proxy->pose.position), sf_bounds_at(proxy->target_position));
    set_bounds(scene, proxy, sf_bounds_pad(way, extent));
}

void sf_scene_place_body(sf_scene *scene, sf_solid *proxy, sf_vec3 feet, double radius,
                         double height, sf_vec3 velocity)
{
    const sf_vec3 carry =
        proxy->has_target ? sf_sub(proxy->target_position, proxy->pose.position) : SF_ZERO;
    proxy->target_position = sf_raise(feet, height / 2);
    proxy->pose.position = sf_sub(proxy->target_position, carry);
    proxy->shape.half_length = sf_max(height / 2 - radius, 0);
    proxy->shape.rounding = radius;
    proxy->velocity = velocity;
    bound_body(scene, proxy);
}

/* Also makes room for it among those with a target. False when out of memory. */
static bool regroup(sf_scene *scene, sf_solid *solid, sf_group group)
{
    if (!SF_RESERVE(scene->travelling, scene->travelling.count + 1)) return false;
    if (group != solid->group) {
        const uint32_t leaf = sf_tree_insert(&scene->trees[group], solid->bounds, solid->id);
        if (!leaf) return false;
        sf_scene_disturb(scene, solid);
        sf_tree_remove(&scene->trees[solid->group], solid->tree_leaf);
        solid->tree_leaf = leaf;
        solid->group = group;
    }
    scene->layers[group] |= solid->layer;
    solid->is_altered = true;
    return true;
}

/* Checks a pose, makes it the solid's target, and takes the solid out of the still ones. */
static sf_result aim(sf_scene *scene, sf_solid *solid, const sf_vec3 *position,
                     const sf_quat *rotation)
{
    sf_quat target = solid->has_target ? solid->target_rotation : solid->rotation;
    if (rotation) target = *rotation;
    if (solid->shape.is_heightfield || !position || !sf_is_bounded(*position, SF_MAX_COORDINATE) ||
        (rotation && !sf_quat_normalize(&target))) {
        return SF_ERROR_ARGUMENT;
    }
    if (!regroup(scene, solid, solid->group == SF_GROUP_STILL ? SF_GROUP_MOVING : solid->group))
        return SF_ERROR_MEMORY;
    solid->target_position = *position;
    solid->target_rotation = target;
    return SF_OK;
}

/* By bits, since the sign of a zero shows in the basis, and a restored world must have the same. */
static bool turns(const sf_solid *solid)
{
    sf_mask4 from[2];
    sf_mask4 to[2];
    memcpy(from, &solid->rotation, sizeof from);
    memcpy(to, &solid->target_rotation, sizeof to);
    return sf_lanes((from[0] != to[0]) | (from[1] != to[1]));
}

static void arrive(sf_scene *scene, sf_solid *solid)
{
    if (turns(solid)) solid->pose = sf_pose_from(solid->target_position, solid->target_rotation);
    solid->pose.position = solid->target_position;
    solid->rotation = solid->target_rotation;
    solid->turn_axis = SF_ZERO;
    if (solid->group != SF_GROUP_BODY) solid->velocity = SF_ZERO;
    solid->turn_angle = 0;
    set_bounds(scene, solid, sf_shape_bounds(&solid->shape, &solid->pose));
}

sf_result sf_scene_move_to(sf_scene *scene, sf_solid *solid, const sf_vec3 *position,
                           const sf_quat *rotation)
{
    const sf_result result = aim(scene, solid, position, rotation);
    if (result == SF_OK && !solid->has_target) {
        solid->has_target = true;
        scene->travelling.items[scene->travelling.count++] = solid->id;
        if (solid->group == SF_GROUP_BODY) bound_body(scene, solid);
    }
    return result;
}

sf_result sf_scene_teleport(sf_scene *scene, sf_solid *solid, const sf_vec3 *position,
                            const sf_quat *rotation)
{
    const sf_result result = aim(scene, solid, position, rotation ? rotation : &solid->rotation);
    if (result != SF_OK) return result;
    sf_scene_disturb(scene, solid);
    arrive(scene, solid);
    sf_scene_disturb(scene, solid);
    return SF_OK;
}

bool sf_scene_restore(sf_scene *scene, sf_solid *solid, const sf_solid *copy)
{
    solid->has_target = false;
    solid->layer = copy->layer;
    solid->traits = copy->traits;
    if (!regroup(scene, solid, copy->group)) return false;
    solid->target_position = copy->pose.position;
    solid->target_rotation = copy->rotation;
    arrive(scene, solid);
    sf_scene_disturb(scene, solid);

    solid->is_altered = copy->is_altered;
    solid->has_target = copy->has_target;
    solid->target_position = copy->target_position;
    solid->target_rotation = copy->target_rotation;
    if (solid->has_target) scene->travelling.items[scene->travelling.count++] = solid->id;
    return true;
}

static void set_out(sf_scene *scene, sf_solid *solid)
{
    const sf_vec3 move = sf_sub(solid->target_position, solid->pose.position);
    solid->velocity = sf_scale(move, 1 / scene->step_duration);
    sf_bounds end = sf_bounds_shift(solid->bounds, move);
    double bulge = 0;

    if (turns(solid)) {
        const sf_quat turn =
            sf_quat_multiply(solid->target_rotation, sf_quat_inverse(solid->rotation));
        const sf_vec3 half_sines = sf_scale((sf_vec3){turn.x, turn.y, turn.z}, turn.w < 0 ? -1 : 1);
        solid->turn_axis = sf_normalize(half_sines);
        solid->turn_angle = 2 * sf_atan2(sf_length(half_sines), sf_abs(turn.w));
        const sf_pose pose = sf_pose_from(solid->target_position, solid->target_rotation);
        end = sf_shape_bounds(&solid->shape, &pose);

        /* An arc strays from its chord by less than an eighth of its radius times its angle
         * squared. */
        const sf_bounds local = sf_bounds_relative(solid->bounds, solid->pose.position);
        const double radius =
            sf_length(sf_max_each(sf_abs_each(local.low), sf_abs_each(local.high)));
        bulge = radius * solid->turn_angle * solid->turn_angle / 8;
    }
    set_bounds(scene, solid, sf_bounds_pad(sf_bounds_union(solid->bounds, end), sf_splat(bulge)));
}

void sf_scene_begin_step(sf_scene *scene, double duration)
{
    scene->step_duration = duration;
    for (uint32_t i = 0; i < scene->travelling.count; i++) {
        sf_solid *solid = sf_scene_solid(scene, scene->travelling.items[i]);
        if (solid) set_out(scene, solid);
    }
}

void sf_scene_end_step(sf_scene *scene)
{
    for (uint32_t i = 0; i < scene->travelling.count; i++) {
        sf_solid *solid = sf_scene_solid(scene, scene->travelling.items[i]);
        if (!solid) continue;
        arrive(scene, solid);
        solid->has_target = false;
    }
    scene->travelling.count = 0;
}

static sf_vec3 position_at(const sf_solid *solid, double time)
{
    return sf_add_scaled(solid->pose.position, sf_sub(solid->target_position, solid->pose.position),
                         time);
}

sf_pose sf_solid_pose_at(const sf_solid *solid, double time)
{
    sf_pose pose = solid->pose;
    if (!solid->has_target || time == 0) return pose;

    pose.position = position_at(solid, time);
    if (solid->turn_angle == 0) return pose;
    const sf_quat turn = sf_quat_from_turn(solid->turn_axis, solid->turn_angle * time);
    return sf_pose_from(pose.position, sf_quat_multiply(turn, solid->rotation));
}

sf_vec3 sf_solid_carry(const sf_solid *solid, sf_vec3 point, double from, double to)
{
    if (!solid->has_target) return point;
    if (solid->turn_angle == 0)
        return sf_add_scaled(point, sf_sub(solid->target_position, solid->pose.position),
                             to - from);
    const sf_quat turn = sf_quat_from_turn(solid->turn_axis, solid->turn_angle * (to - from));
    const sf_pose moved = sf_pose_from(position_at(solid, to), turn);
    return sf_point_to_world(&moved, sf_sub(point, position_at(solid, from)));
}

sf_vec3 sf_solid_velocity_at(const sf_scene *scene, const sf_solid *solid, sf_vec3 point,
                             double time)
{
    sf_vec3 velocity = solid->velocity;
    if (solid->turn_angle != 0) {
        const sf_vec3 arm = sf_sub(point, position_at(solid, time));
        velocity = sf_add_scaled(velocity, sf_cross(solid->turn_axis, arm),
                                 solid->turn_angle / scene->step_duration);
    }

    /* A body keeps this speed, and the work of its every later step grows with it. */
    return sf_scale(velocity, SF_MAX_SPEED / sf_max(sf_largest_part(velocity), SF_MAX_SPEED));
}
