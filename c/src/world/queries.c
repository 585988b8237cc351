#include "world/queries.h"

#include "base/sort.h"
#include "collision/ray.h"

/* Metres. A cast goes in stretches about this long, each with its own small patch. Through empty
 * space they double. */
static constexpr double STRETCH = 1.0;

/* Metres. The search for a closest point starts this far out, and doubles. */
static constexpr double FIRST_SEARCH_RADIUS = 0.25;

/* Tries one solid. `hit->distance` comes in as the limit. */
typedef bool (*trial)(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                      sf_inquiry *inquiry, sf_hit *hit);

/* The least distance at which anything could be hit in a box, measured from the question. */
typedef float (*estimate)(sf_float4 low, sf_float4 high, sf_float4 inverse);

static bool comes_before(const sf_hit *a, const sf_hit *b)
{
    if (a->distance != b->distance) return a->distance < b->distance;
    return a->body.bits != b->body.bits ? a->body.bits < b->body.bits
                                        : a->solid.bits < b->solid.bits;
}

SF_DEFINE_SORT(sort_hits, sf_hit, comes_before)

static void ask(sf_scene *scene, sf_question *question, sf_inquiry *inquiry,
                estimate least_distance, trial try_solid)
{
    double limit = question->max_distance;
    inquiry->hits.count = 0;

    const sf_float4 origin = sf_narrow(question->frame.position);
    const sf_float4 direction = sf_narrow(question->direction);
    const sf_float4 inverse = sf_narrow(sf_invert_each(question->direction));
    const sf_float4 reach = (float)(question->half_length + question->radius + 2 * SF_RAY_SEAM) +
                            SF_FLOAT_ROUNDING * sf_abs4(origin);

    for (int group = 0; group <= SF_GROUP_BODY; group++) {
        if (!sf_scene_may_have(scene, (sf_group)group, question->filter.mask)) continue;
        sf_tree_walk walk;
        sf_tree_walk_begin(&walk, sf_scene_tree(scene, (sf_group)group));
        for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
            const sf_float_box box = node->bounds;
            const sf_float4 pad =
                reach + 2 * SF_FLOAT_ROUNDING * (sf_abs4(box.low) + sf_abs4(box.high));
            const float least =
                least_distance(box.low - origin - pad, box.high - origin + pad, inverse);
            if (least * (1 - 2 * SF_FLOAT_ROUNDING) > limit) continue;
            if (sf_tree_walk_open_along(&walk, node, direction)) continue;
            const sf_solid *solid = sf_scene_solid(scene, node->value);
            if (!(solid->layer & question->filter.mask) || solid->id == question->filter.ignored ||
                (question->skips_one_way && solid->traits.one_way))
                continue;

            sf_hit hit = {.distance = limit};
            if (!try_solid(scene, solid, question, inquiry, &hit)) continue;
            sf_identify(solid, &hit.solid, &hit.body);
            if (!question->wants_all) {
                if (inquiry->hits.count > 0 && comes_before(inquiry->hits.items, &hit)) continue;
                inquiry->hits.count = 0;
                limit = hit.distance;
            }
            if (!SF_PUSH(inquiry->hits, hit)) scene->is_out_of_memory = true;
        }
    }
    sort_hits(inquiry->hits.items, inquiry->hits.count);
}

static float largest_of(sf_float4 v)
{
    const sf_float4 y = {v[1], v[1], v[1], v[1]};
    const sf_float4 z = {v[2], v[2], v[2], v[2]};
    return sf_max4(sf_max4(v, y), z)[0];
}

static float distance_along(sf_float4 low, sf_float4 high, sf_float4 inverse)
{
    const float entry = largest_of(sf_max4(sf_min4(low * inverse, high * inverse), sf_splat4(0)));
    const float exit = -largest_of(-sf_max4(low * inverse, high * inverse));
    return entry <= exit ? entry : __builtin_inff();
}

static float distance_from(sf_float4 low, sf_float4 high, sf_float4)
{
    const sf_float4 apart = sf_max4(sf_max4(low, -high), sf_splat4(0));
    return __builtin_sqrtf(apart[0] * apart[0] + apart[1] * apart[1] + apart[2] * apart[2]);
}

static bool try_ray(sf_scene *, const sf_solid *solid, const sf_question *question, sf_inquiry *,
                    sf_hit *hit)
{
    const sf_vec3 origin = question->frame.position;
    if (!sf_shape_cast_ray(&solid->shape, &solid->pose, origin, question->direction, hit))
        return false;
    hit->point = sf_add_scaled(sf_add_scaled(origin, question->direction, hit->distance),
                               hit->normal, hit->depth);
    hit->face_normal = hit->normal;
    return true;
}

/* One solid, as seen from the frame in which the question's capsule is upright. */
typedef struct {
    sf_scene *scene;
    const sf_solid *solid;
    sf_pose pose;
    sf_capsule capsule;
    sf_patch *patch;
} subject;

static subject look_at(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                       sf_inquiry *inquiry)
{
    const sf_pose pose = sf_solid_pose_at(solid, question->filter.time);
    const sf_capsule capsule = {
        {0, -question->half_length, 0}, 2 * question->half_length, question->radius};
    return (subject){scene, solid, sf_pose_within(&question->frame, &pose), capsule,
                     &inquiry->patch};
}

static void gather(const subject *s, sf_vec3 move, double margin)
{
    sf_patch_begin(s->patch, sf_capsule_core(&s->capsule, move, move),
                   s->capsule.radius + margin + SF_TOUCH_GAP);
    sf_shape_add_to_patch(&s->solid->shape, &s->pose, s->patch, sf_owner_of(s->solid));
    if (s->patch->is_incomplete) s->scene->is_out_of_memory = true;
}

static bool find_within(const subject *s, double max_gap, sf_touch *out_touch)
{
    gather(s, SF_ZERO, max_gap);
    return sf_shape_find_way_out(&s->solid->shape, &s->pose, &s->capsule, out_touch) ||
           sf_capsule_nearest(s->patch, &s->capsule, max_gap, out_touch);
}

static void report(const subject *s, const sf_question *question, const sf_touch *touch,
                   sf_hit *hit)
{
    /* A triangle that is met exactly edge on faces neither way, and its own normal stands. */
    const bool is_edge = !touch->is_face && touch->bend == 0;
    sf_vec3 face = is_edge && !sf_is_zero(touch->face) ? touch->face : touch->normal;
    if (is_edge) sf_find_face(s->patch, touch, 0, &face);
    if (!touch->is_face && touch->bend == 0 && s->solid->shape.kind == SF_SHAPE_ROUND) {
        /* A cylinder's rim is between its end and its side. */
        const sf_vec3 side = sf_normalize(sf_reject(touch->normal, touch->face));
        if (sf_dot(side, touch->normal) > sf_dot(face, touch->normal)) face = side;
    }
    hit->point = sf_point_to_world(&question->frame, touch->point);
    hit->normal = sf_to_world(&question->frame.basis, touch->normal);
    hit->face_normal = sf_to_world(&question->frame.basis, face);
    hit->triangle = touch->triangle;
}

static bool try_cast(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                     sf_inquiry *inquiry, sf_hit *hit)
{
    subject s = look_at(scene, solid, question, inquiry);
    sf_touch touch;
    if (find_within(&s, 0, &touch)) {
        hit->distance = 0;
        hit->depth = -touch.gap;
        report(&s, question, &touch, hit);
        return true;
    }

    /* Stretches fall in the same places whatever the limit, or rounding would depend on it. */
    const sf_vec3 direction = sf_to_local(&question->frame.basis, question->direction);
    const sf_bounds reach = sf_bounds_pad(sf_shape_bounds(&solid->shape, &s.pose),
                                          sf_splat(question->half_length + question->radius));
    const double end =
        sf_min(question->max_distance,
               sf_length(sf_max_each(sf_abs_each(reach.low), sf_abs_each(reach.high))));
    int axis;
    double gone = sf_max(sf_bounds_entry(reach, SF_ZERO, direction, &axis), 0);
    const double shortest = STRETCH + question->radius;

    for (double stretch = shortest; gone < end && gone <= hit->distance;) {
        stretch = sf_min(stretch, end - gone);
        s.capsule.base = sf_raise(sf_scale(direction, gone), -question->half_length);
        gather(&s, sf_scale(direction, stretch), 0);
        if (s.patch->blocks.count > 0 && stretch > shortest) {
            stretch = sf_max(stretch / 4, shortest);
            continue;
        }
        const double fraction =
            sf_capsule_sweep(s.patch, &s.capsule, sf_scale(direction, stretch), &touch);
        if (fraction < 1) {
            if (gone + fraction * stretch > hit->distance) return false;
            hit->distance = gone + fraction * stretch;
            report(&s, question, &touch, hit);
            return true;
        }
        gone = stretch < end - gone ? gone + stretch : end;
        if (s.patch->blocks.count == 0) stretch *= 2;
    }
    return false;
}

static bool try_closest(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                        sf_inquiry *inquiry, sf_hit *hit)
{
    const subject s = look_at(scene, solid, question, inquiry);
    const sf_float_box box =
        sf_narrow_bounds(sf_bounds_relative(solid->bounds, question->frame.position));
    const double start = distance_from(box.low, box.high, box.low);
    sf_touch touch;
    double beyond = FIRST_SEARCH_RADIUS;
    while (!find_within(&s, start + beyond, &touch)) {
        if (start + beyond > hit->distance) return false;
        beyond *= 2;
    }
    if (touch.gap > hit->distance) return false;
    hit->distance = sf_max(touch.gap, 0);
    hit->depth = sf_max(-touch.gap, 0);
    report(&s, question, &touch, hit);
    return true;
}

void sf_ask_ray(sf_scene *scene, sf_question *question, sf_inquiry *inquiry)
{
    ask(scene, question, inquiry, distance_along, try_ray);
}

void sf_ask_cast(sf_scene *scene, sf_question *question, sf_inquiry *inquiry)
{
    ask(scene, question, inquiry, distance_along, try_cast);
}

void sf_ask_closest(sf_scene *scene, sf_question *question, sf_inquiry *inquiry)
{
    ask(scene, question, inquiry, distance_from, try_closest);
}

bool sf_cast_at_solid(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                      sf_inquiry *inquiry, sf_hit *out_hit)
{
    *out_hit = (sf_hit){.distance = question->max_distance};
    return try_cast(scene, solid, question, inquiry, out_hit);
}
