#include "collision/ray.h"

/* Relative. Boxes are widened by this much of the distance, so that float rounding cannot lose a
 * ray that runs along a box's side. */
static constexpr float SLAB_MARGIN = 1e-6f;

/* Metres. A ray that starts on a triangle hits it, on whichever side rounding puts it. */
static constexpr double START_GAP = 1e-6;

/* The ray as one axis sees it. Its origin is moved to either side, which widens every box. */
typedef struct {
    sf_float4 inverse, near_origin, far_origin;
    int near, far; /* which of a box's six sides it meets first and last */
} slab;

typedef struct {
    sf_origin4 origin;
    slab slabs[3];
    sf_vec3x4 across, along; /* square to the ray and to each other */
    sf_vec3 local_origin, direction;
} mesh_ray;

static void prepare(mesh_ray *ray, sf_vec3 origin, sf_vec3 d)
{
    const sf_vec3 across = sf_abs(d.y) < 0.5 ? (sf_vec3){-d.z, 0, d.x} : (sf_vec3){0, d.z, -d.y};
    ray->origin = sf_spread_origin(origin);
    ray->across = sf_spread(across);
    ray->along = sf_spread(sf_cross(d, across));
    ray->local_origin = origin;
    ray->direction = d;

    for (int axis = 0; axis < 3; axis++) {
        const double start = sf_part(origin, axis);
        const double inverse = sf_invert(sf_part(d, axis));
        const double pad =
            __builtin_copysign(START_GAP + SF_FLOAT_ROUNDING * sf_abs(start), inverse);
        const int flip = inverse < 0 ? 3 : 0;
        ray->slabs[axis] = (slab){sf_splat4((float)inverse), sf_splat4((float)(start + pad)),
                                  sf_splat4((float)(start - pad)), axis + flip, axis + 3 - flip};
    }
}

SF_INLINE void cut(const slab *s, const sf_bounds4 *b, sf_float4 *entry, sf_float4 *exit)
{
    const sf_float4 *sides = (const sf_float4 *)b;
    *entry = sf_max4((sides[s->near] - s->near_origin) * s->inverse, *entry);
    *exit = sf_min4((sides[s->far] - s->far_origin) * s->inverse, *exit);
}

/* Returns the lanes whose boxes the ray meets before `limit`. */
SF_INLINE uint32_t enter_boxes(const mesh_ray *ray, const sf_bounds4 *b, float limit,
                               sf_float4 *out_entry)
{
    sf_float4 entry = sf_splat4(0);
    sf_float4 exit = sf_splat4(limit);
    cut(&ray->slabs[0], b, &entry, &exit);
    cut(&ray->slabs[1], b, &entry, &exit);
    cut(&ray->slabs[2], b, &entry, &exit);
    *out_entry = entry * (1 - SLAB_MARGIN);
    return sf_lanes(*out_entry <= exit);
}

/* Each corner is projected along the ray on its own, so two triangles agree exactly about the
 * edge they share and no ray slips between them. */
SF_INLINE uint32_t pierce(const mesh_ray *ray, const sf_triangles4 *t)
{
    const sf_vec3x4 corners[3] = {t->a, t->b, t->c};
    sf_float4 x[3];
    sf_float4 y[3];
    for (int i = 0; i < 3; i++) {
        const sf_vec3x4 corner = sf_relative4(corners[i], &ray->origin);
        x[i] = sf_dot4(corner, ray->across);
        y[i] = sf_dot4(corner, ray->along);
    }
    const sf_float4 u = x[0] * y[1] - y[0] * x[1];
    const sf_float4 v = x[1] * y[2] - y[1] * x[2];
    const sf_float4 w = x[2] * y[0] - y[2] * x[0];
    const sf_float4 least = sf_min4(sf_min4(u, v), w);
    const sf_float4 most = sf_max4(sf_max4(u, v), w);
    return sf_lanes((least >= 0) ^ (most <= 0));
}

static bool hit_leaf(const mesh_ray *ray, const sf_triangles4 *leaf, sf_hit *hit)
{
    bool is_hit = false;
    for (uint32_t lanes = pierce(ray, leaf); lanes;) {
        const int lane = sf_take_lane(&lanes);
        const sf_vec3 normal = sf_vec3_in_lane(&leaf->normal, lane);
        const double pace = sf_dot(normal, ray->direction);
        if (pace == 0) continue;

        const sf_vec3 corner = sf_sub(sf_vec3_in_lane(&leaf->a, lane), ray->local_origin);
        const double distance = sf_dot(normal, corner) / pace;
        if (!sf_is_within(distance, -START_GAP, hit->distance)) continue;

        hit->distance = sf_max(distance, 0);
        hit->normal = sf_scale(normal, pace > 0 ? -1 : 1);
        hit->triangle = leaf->ids.lanes[lane];
        is_hit = true;
    }
    return is_hit;
}

bool sf_ray_mesh(const sf_mesh *mesh, sf_vec3 origin, sf_vec3 direction, sf_hit *hit)
{
    mesh_ray ray;
    prepare(&ray, sf_sub(origin, mesh->centre), direction);
    struct {
        uint32_t child;
        float entry;
    } stack[SF_BVH_STACK_SIZE];
    stack[0].child = 0;
    stack[0].entry = 0;

    bool is_hit = false;
    for (int depth = 1; depth > 0;) {
        const uint32_t child = stack[--depth].child;
        if (stack[depth].entry > hit->distance) continue;
        if (child & SF_BVH_LEAF) {
            is_hit |= hit_leaf(&ray, &mesh->leaves[child & ~SF_BVH_LEAF], hit);
            continue;
        }

        /* Children go on the stack furthest first. */
        const sf_bvh_node *node = &mesh->nodes[child];
        const int bottom = depth;
        sf_float4 entries;
        uint32_t lanes = enter_boxes(&ray, &node->bounds, (float)hit->distance, &entries);
        while (lanes) {
            const int lane = sf_take_lane(&lanes);
            const float entry = sf_lane(&entries, lane);
            int at = depth++;
            for (; at > bottom && stack[at - 1].entry < entry; at--) stack[at] = stack[at - 1];
            stack[at].child = node->children[lane];
            stack[at].entry = entry;
        }
    }
    return is_hit;
}

static bool offer(sf_hit *hit, double distance, sf_vec3 normal)
{
    if (!sf_is_within(distance, 0, hit->distance)) return false;
    hit->distance = distance;
    hit->normal = normal;
    hit->triangle = 0;
    return true;
}

bool sf_ray_box(sf_vec3 half_size, sf_vec3 origin, sf_vec3 direction, sf_hit *hit)
{
    int axis;
    const double entry = sf_bounds_entry(
        sf_bounds_pad(sf_bounds_at(SF_ZERO), sf_add(half_size, sf_splat(SF_RAY_SEAM))), origin,
        direction, &axis);
    const double side = sf_part(direction, axis) > 0 ? -1 : 1;
    const double distance =
        (side * sf_part(half_size, axis) - sf_part(origin, axis)) / sf_part(direction, axis);
    return entry < SF_INFINITY &&
           offer(hit, sf_max(distance, 0),
                 (sf_vec3){axis == 0 ? side : 0, axis == 1 ? side : 0, axis == 2 ? side : 0});
}

/* Where a line from `start` at `pace` first comes within `radius` of zero; infinite for never. */
static double reach_radius(sf_vec3 start, sf_vec3 pace, double radius)
{
    const double approach = -sf_dot(start, pace);
    const double excess = sf_length_squared(start) - radius * radius;

    /* From how near the line passes: the usual difference of squares cancels at long range. */
    const double discriminant =
        sf_length_squared(pace) * radius * radius - sf_length_squared(sf_cross(start, pace));
    if (approach <= 0 || excess < 0 || discriminant < 0) return SF_INFINITY;
    return excess / (approach + sf_sqrt(discriminant));
}

bool sf_ray_round(const sf_round *round, sf_vec3 origin, sf_vec3 direction, sf_hit *hit)
{
    const double radius = round->core_radius + round->rounding;
    const double half = round->half_length;
    double distance = reach_radius(sf_flatten(origin), sf_flatten(direction), radius);

    if (!sf_is_within(origin.y + direction.y * distance, -half, half)) {
        distance = SF_INFINITY;
        for (int end = -1; end <= 1; end += 2) {
            const sf_vec3 start = sf_raise(origin, -end * half);
            if (round->rounding > 0) {
                distance = sf_min(distance, reach_radius(start, direction, radius));
            } else if (end * start.y >= 0 && end * direction.y < 0) {
                const double to_cap = -start.y / direction.y;
                const sf_vec3 point = sf_flatten(sf_add_scaled(start, direction, to_cap));
                if (sf_length(point) <= radius) return offer(hit, to_cap, sf_scale(SF_UP, end));
            }
        }
    }
    if (distance > hit->distance) return false;
    const sf_vec3 point = sf_add_scaled(origin, direction, distance);
    return offer(hit, distance, sf_normalize(sf_raise(point, -sf_clamp(point.y, -half, half))));
}
