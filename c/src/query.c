/* The public queries. */
#include "body.h"

/* Metres. No two things in a world are this far apart. */
static constexpr double MAX_DISTANCE = 100 * SF_MAX_COORDINATE;

enum {
    HAS_CAPSULE = 1,
    HAS_DIRECTION = 2,
    HAS_DISTANCE = 4
};

sf_query sf_query_default()
{
    return (sf_query){
        .rotation = SF_NO_ROTATION, .max_distance = SF_INFINITY, .mask = SF_ALL_LAYERS};
}

static bool read_direction(sf_vec3 direction, sf_question *question)
{
    if (!sf_is_bounded(direction, __DBL_MAX__) || sf_is_zero(direction)) return false;

    /* Scaled down first, so that no length is too great or too small to square. */
    const double size = sf_largest_part(direction);
    question->direction =
        sf_normalize((sf_vec3){direction.x / size, direction.y / size, direction.z / size});
    return true;
}

static bool read_query(const sf_query *query, unsigned parts, sf_question *question)
{
    sf_quat rotation = SF_NO_ROTATION;
    if (parts & HAS_CAPSULE) {
        rotation = query->rotation;
        question->radius = query->radius;
        question->half_length = query->height / 2 - query->radius;
        if (!sf_is_within(query->radius, SF_MIN_QUERY_RADIUS, SF_MAX_QUERY_SIZE / 2) ||
            !sf_is_within(query->height, 2 * query->radius, SF_MAX_QUERY_SIZE) ||
            !sf_quat_normalize(&rotation)) {
            return false;
        }
    }
    if (parts & HAS_DISTANCE) {
        if (!(query->max_distance >= 0)) return false;
        question->max_distance = sf_min(query->max_distance, MAX_DISTANCE);
    }
    question->frame = sf_pose_from(query->origin, rotation);
    question->filter.mask = query->mask;
    question->wants_all = parts & HAS_DIRECTION ? query->wants_all : parts == HAS_CAPSULE;
    return sf_is_bounded(query->origin, SF_MAX_COORDINATE) &&
           (!(parts & HAS_DIRECTION) || read_direction(query->direction, question));
}

static sf_result answer(sf_world *world, const sf_query *query, unsigned parts,
                        void (*ask)(sf_scene *, sf_question *, sf_inquiry *), sf_hits *out_hits)
{
    sf_question question = {};
    if (!world || !query || !out_hits || !read_query(query, parts, &question))
        return SF_ERROR_ARGUMENT;
    if (query->ignore.bits) {
        const sf_body *body = sf_find_body(world, query->ignore);
        if (!body) return SF_ERROR_ID;
        question.filter.ignored = body->config.self;
    }

    world->scene.is_out_of_memory = false;
    ask(&world->scene, &question, &world->inquiry);
    if (world->scene.is_out_of_memory) return SF_ERROR_MEMORY;
    *out_hits = (sf_hits){world->inquiry.hits.items, world->inquiry.hits.count};
    return SF_OK;
}

sf_result sf_world_cast_ray(sf_world *world, const sf_query *query, sf_hits *out_hits)
{
    return answer(world, query, HAS_DIRECTION | HAS_DISTANCE, sf_ask_ray, out_hits);
}

sf_result sf_world_cast_capsule(sf_world *world, const sf_query *query, sf_hits *out_hits)
{
    return answer(world, query, HAS_CAPSULE | HAS_DIRECTION | HAS_DISTANCE, sf_ask_cast, out_hits);
}

sf_result sf_world_overlap_capsule(sf_world *world, const sf_query *query, sf_hits *out_hits)
{
    return answer(world, query, HAS_CAPSULE, sf_ask_cast, out_hits);
}

sf_result sf_world_closest_point(sf_world *world, const sf_query *query, sf_hits *out_hits)
{
    return answer(world, query, HAS_DISTANCE, sf_ask_closest, out_hits);
}

sf_result sf_body_list_triangles(sf_world *world, sf_body_id id, sf_corners *out_corners)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!out_corners) return SF_ERROR_ARGUMENT;

    sf_inquiry *inquiry = &world->inquiry;
    const sf_patch *patch = &inquiry->patch;
    const sf_filter filter = {.mask = body->config.mask, .groups = SF_IN(STILL) | SF_IN(MOVING)};
    world->scene.is_out_of_memory = false;
    sf_patch_begin(&inquiry->patch, body->proxy->bounds, SF_NEARBY_DISTANCE);
    sf_gather(&world->scene, &body->neighbourhood, &filter, &inquiry->patch);
    if (patch->is_incomplete || !SF_RESERVE(inquiry->corners, 12 * patch->blocks.count))
        return SF_ERROR_MEMORY;

    uint32_t count = 0;
    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        const sf_block *block = &patch->blocks.items[i];
        const sf_vec3x4 *corners[] = {&block->triangles.a, &block->triangles.b,
                                      &block->triangles.c};
        uint32_t lanes =
            block->is_round ? 0
                            : sf_lanes(sf_abs4(block->bounds.low.x) + sf_abs4(block->bounds.low.y) +
                                           sf_abs4(block->bounds.low.z) <
                                       (float)(SF_UNUSED_LANE_DEPTH / 2));
        while (lanes) {
            const int lane = sf_take_lane(&lanes);
            for (int j = 0; j < 3; j++) {
                inquiry->corners.items[count++] =
                    sf_add(patch->origin, sf_vec3_in_lane(corners[j], lane));
            }
        }
    }
    *out_corners = (sf_corners){inquiry->corners.items, count};
    return SF_OK;
}
