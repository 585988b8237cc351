/* What a capsule at rest touches. */
#include "collision/capsule.h"
#include "collision/distance.h"

/* Metres. A point this close to a plane lies in it, given float rounding over a long triangle. */
static constexpr double IN_PLANE_GAP = 5e-5;

/* Metres. Faces this close to a touched point meet there, also across a T-junction's crack. */
static constexpr float MEETING_GAP = 1e-3f;

/* The cosine above which two float normals are the same. */
static constexpr float SAME_NORMAL = 0.9999995f;

/* A seam, or something flush behind a wall, is touched along with the wall but adds nothing. */
static bool hides(const sf_touch *front, const sf_touch *back)
{
    return sf_dot(front->normal, sf_sub(back->point, front->point)) <= IN_PLANE_GAP;
}

static bool outranks(const sf_touch *a, const sf_touch *b)
{
    return a->is_face != b->is_face ? a->is_face : a->gap < b->gap;
}

static void keep(sf_touches *touches, const sf_touch *touch)
{
    for (int i = 0; i < touches->count; i++) {
        const sf_touch *kept = &touches->items[i];
        if (hides(kept, touch) && !(hides(touch, kept) && outranks(touch, kept))) return;
    }

    int count = 0;
    int shallowest = 0;
    for (int i = 0; i < touches->count; i++) {
        if (hides(touch, &touches->items[i])) continue;
        touches->items[count] = touches->items[i];
        if (touches->items[count].gap > touches->items[shallowest].gap) shallowest = count;
        count++;
    }

    if (count < SF_MAX_TOUCHES) {
        touches->items[count++] = *touch;
    } else if (touch->gap < touches->items[shallowest].gap) {
        touches->items[shallowest] = *touch;
    }
    touches->count = count;
}

static sf_touch touch_in_lane(const sf_capsule *capsule, const sf_block *block, int lane,
                              const sf_distance4 *d)
{
    sf_touch touch;
    touch.point = sf_add(capsule->base, sf_vec3_in_lane(&d->point, lane));
    touch.normal = sf_vec3_in_lane(&d->normal, lane);
    touch.gap = sf_lane(&d->distance, lane) - capsule->radius;
    touch.is_face = (sf_lanes(d->is_face) >> (uint32_t)lane) & 1u;

    /* A triangle with no area that meets the axis itself leaves no side to prefer. */
    if (sf_is_zero(touch.normal)) touch.normal = SF_UP;
    sf_complete_touch(block, lane, &touch);
    return touch;
}

bool sf_capsule_nearest(const sf_patch *patch, const sf_capsule *capsule, double max_gap,
                        sf_touch *out_touch)
{
    const sf_vec3x4 base = sf_spread(sf_sub(capsule->base, patch->origin));
    const sf_bounds4 axis = {base, {base.x, base.y + (float)capsule->length, base.z}};
    float least = (float)(capsule->radius + max_gap);
    bool is_found = false;

    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        const sf_block *block = &patch->blocks.items[i];
        uint32_t lanes =
            sf_lanes(sf_are_near4(&block->bounds, &axis, sf_splat4(least > 0 ? least : 0)));
        if (!lanes) continue;

        sf_distance4 d;
        sf_distance_to_block(block, &base, (float)capsule->length, &d);
        while (lanes) {
            const int lane = sf_take_lane(&lanes);
            if (sf_lane(&d.distance, lane) >= least) continue;
            least = sf_lane(&d.distance, lane);
            *out_touch = touch_in_lane(capsule, block, lane, &d);
            is_found = true;
        }
    }
    return is_found;
}

void sf_capsule_touch(const sf_patch *patch, const sf_capsule *capsule, sf_vec3 ignored,
                      sf_touches *out_touches)
{
    const sf_vec3x4 base = sf_spread(sf_sub(capsule->base, patch->origin));
    const sf_float4 length = sf_splat4((float)capsule->length);
    const float reach = (float)(capsule->radius + SF_TOUCH_GAP);
    const sf_vec3x4 floor = sf_spread(ignored);
    const sf_float4 level =
        sf_resting_offset(floor, base, length, sf_splat4((float)capsule->radius));
    const sf_bounds4 axis = {base, {base.x, base.y + length, base.z}};

    out_touches->count = 0;
    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        const sf_block *block = &patch->blocks.items[i];
        sf_mask4 is_near = sf_are_near4(&block->bounds, &axis, sf_splat4(reach));
        if (!sf_lanes(is_near)) continue;

        is_near &= sf_reaches_past(block, floor, level);
        if (!sf_lanes(is_near)) continue;
        is_near &= sf_face_planes(&block->triangles, base, length).clearance <= reach;
        if (!sf_lanes(is_near)) continue;

        sf_distance4 d;
        sf_distance_to_block(block, &base, length[0], &d);
        for (uint32_t lanes = sf_lanes(is_near & (d.distance <= reach)); lanes;) {
            const sf_touch touch = touch_in_lane(capsule, block, sf_take_lane(&lanes), &d);
            keep(out_touches, &touch);
        }
    }
}

double sf_distance_past_face(const sf_patch *patch, const sf_capsule *capsule, const sf_touch *face)
{
    const sf_vec3x4 base = sf_spread(sf_sub(capsule->base, patch->origin));
    const sf_float4 length = sf_splat4((float)capsule->length);
    double least_squared = SF_INFINITY;

    for (uint32_t i = 0; i < patch->blocks.count && least_squared > 0; i++) {
        const sf_triangles4 *t = &patch->blocks.items[i].triangles;
        const sf_facing4 facing = sf_face_planes(t, base, length);
        const sf_mask4 is_in_plane =
            (sf_dot4(facing.normal, sf_spread(face->normal)) > SAME_NORMAL) &
            (sf_abs4(facing.clearance - (float)capsule->radius) < MEETING_GAP);
        if (!sf_lanes(is_in_plane)) continue;
        if (sf_lanes(is_in_plane & sf_is_over_face(t, base))) return 0;

        sf_distance4 d;
        sf_distance_to_triangles(t, &base, length[0], &d);
        const sf_float4 squared = d.distance * d.distance - facing.clearance * facing.clearance;
        for (uint32_t lanes = sf_lanes(is_in_plane); lanes;) {
            least_squared = sf_min(least_squared, sf_lane(&squared, sf_take_lane(&lanes)));
        }
    }
    return sf_sqrt(sf_max(least_squared, 0));
}

typedef struct {
    sf_vec3 normal;
    double alignment;
} best_face;

static void consider_face(best_face *best, const sf_touch *touch, sf_vec3 face, double min_y)
{
    const double side = min_y > 0 ? face.y : sf_dot(face, touch->normal);
    const sf_vec3 normal = sf_scale(face, side < 0 ? -1 : 1);
    const double alignment = sf_dot(normal, touch->normal);
    if (sf_abs(face.y) >= min_y && side != 0 && alignment > best->alignment)
        *best = (best_face){normal, alignment};
}

bool sf_find_face(const sf_patch *patch, const sf_touch *touch, double min_y, sf_vec3 *out_normal)
{
    if (touch->bend > 0) return false;
    best_face best = {*out_normal, -SF_INFINITY};
    consider_face(&best, touch, touch->face, min_y);

    const sf_vec3x4 point = sf_spread(sf_sub(touch->point, patch->origin));
    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        const sf_mask4 is_near = sf_are_near4(&patch->blocks.items[i].bounds,
                                              &(sf_bounds4){point, point}, sf_splat4(MEETING_GAP));
        if (!sf_lanes(is_near)) continue;

        const sf_triangles4 *t = &patch->blocks.items[i].triangles;
        const sf_mask4 may_meet = is_near & (sf_abs4(t->normal.y) >= (float)min_y) &
                                  (sf_abs4(sf_dot4(t->normal, sf_sub4(point, t->a))) < MEETING_GAP);
        if (!sf_lanes(may_meet)) continue;

        sf_distance4 d;
        sf_distance_to_triangles(t, &point, 0, &d);
        for (uint32_t lanes = sf_lanes(may_meet & (d.distance < MEETING_GAP)); lanes;) {
            consider_face(&best, touch, sf_vec3_in_lane(&t->normal, sf_take_lane(&lanes)), min_y);
        }
    }
    *out_normal = best.normal;
    return best.alignment > -SF_INFINITY;
}

SF_SHARED sf_bounds sf_capsule_bounds(const sf_capsule *capsule)
{
    const sf_bounds axis = {capsule->base, sf_raise(capsule->base, capsule->length)};
    return sf_bounds_pad(axis, sf_splat(capsule->radius));
}

SF_SHARED sf_bounds sf_capsule_core(const sf_capsule *capsule, sf_vec3 move, sf_vec3 other)
{
    const sf_vec3 top = sf_raise(capsule->base, capsule->length);
    return (sf_bounds){sf_add(capsule->base, sf_min_each(sf_min_each(move, other), SF_ZERO)),
                       sf_add(top, sf_max_each(sf_max_each(move, other), SF_ZERO))};
}
