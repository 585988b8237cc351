/* Each public query against brute force, in worlds that hold a few solids and bodies of any kind.
 */
#include <math.h>

#include "collision/capsule.h"
#include "level.h"
#include "random.h"
#include "runner.h"
#include "specimen.h"

static constexpr int SPECIMENS = 4;
static constexpr int QUERIES_PER_WORLD = 4;

/* Metres. The flush gap, and float rounding at the 50 m of a heightfield's walls. */
static constexpr double ROUNDING = 3e-5;

/* Metres. A cast may miss a graze this shallow, and stop this far from the surface. */
static constexpr double CAST_ERROR = SF_EDGE_SLOP + ROUNDING;

/* Metres. Faces this close to a contact count as meeting there. */
static constexpr double MEETING_GAP = 1e-3 + ROUNDING;

/* Relative. Normals come from float kernels. */
static constexpr double UNIT_ERROR = 1e-5;

/* Radians. The float rounding of a heightfield's corners over its narrowest cell. */
static constexpr double FACE_ERROR = 1e-4;

/* Metres. No ray or cast that starts in the scene meets anything further away. */
static constexpr double HORIZON = 120.0;

static sf_world *world;
static specimen specimens[SPECIMENS];

typedef sf_result (*asker)(sf_world *, const sf_query *, sf_hits *);

/* A query's capsule. */
typedef struct {
    sf_vec3 from, to;
    double radius;
} probe;

static probe probe_after(const sf_query *query, double distance)
{
    const sf_vec3 centre = sf_add_scaled(query->origin, query->direction, distance);
    const sf_vec3 half =
        rotate(query->rotation, sf_scale(SF_UP, query->height / 2 - query->radius));
    return (probe){sf_sub(centre, half), sf_add(centre, half), query->radius};
}

/* The least gap over the stretch of a cast between two distances. */
static double gap_between(const specimen *s, const sf_query *query, double start, double end)
{
    const probe p = probe_after(query, start);
    return specimen_distance(s, p.from, p.to, sf_scale(query->direction, end - start)) - p.radius;
}

static sf_query random_query(sf_vec3 centre, bool has_capsule)
{
    sf_query query = sf_query_default();
    query.origin = sf_add(centre, random_point(one_in(2) ? 2 : 6));
    query.direction = sf_sub(sf_add(centre, random_point(2)), query.origin);
    if (one_in(4)) query.direction.y = 0;
    if (one_in(4)) query.direction.x = 0;
    query.direction = sf_normalize(query.direction);
    if (one_in(2)) query.max_distance = random_between(0, 6);
    if (one_in(3)) query.mask = random_below(8);
    if (one_in(2)) query.ignore = specimens[random_below(SPECIMENS)].body;
    if (has_capsule) {
        query.rotation = random_orientation();
        query.radius =
            one_in(4) ? random_magnitude(SF_MIN_QUERY_RADIUS, 1) : random_between(0.1, 1);
        query.height = 2 * query.radius + (one_in(4) ? 0 : random_between(0, 3));
    }
    return query;
}

static bool is_seen(const specimen *s, const sf_query *query)
{
    return (s->layer & query->mask) && !(s->body.bits && s->body.bits == query->ignore.bits);
}

static bool is_on(const sf_hit *hit, const specimen *s)
{
    return hit->solid.bits == s->solid.bits && hit->body.bits == s->body.bits;
}

static void check_face_normal(const specimen *s, const sf_hit *hit)
{
    const sf_vec3 face = hit->face_normal;
    CHECK_NEAR(sf_length(face), 1, UNIT_ERROR);
    CHECK(sf_dot(face, hit->normal) >= 0);
    if (s->triangle_count == 0) {
        const double rise = 1;
        CHECK_NEAR(specimen_signed_distance(s, sf_add_scaled(hit->point, face, rise)), rise,
                   CAST_ERROR);
        return;
    }

    double least_tilt = INFINITY;
    for (uint32_t i = 0; i < s->triangle_count; i++) {
        const triangle *t = &s->triangles[i];
        if (point_to_triangle(hit->point, t) > MEETING_GAP) continue;

        /* A triangle with no area has no normal, and any is square to it. */
        const sf_vec3 longest = sf_sub(t->corners[1], t->corners[0]);
        const sf_vec3 area = sf_cross(longest, sf_sub(t->corners[2], t->corners[0]));
        const bool is_line = sf_length(area) < ROUNDING;
        least_tilt = fmin(least_tilt, is_line ? 0 : sf_length(sf_cross(face, triangle_normal(t))));
    }
    CHECK_AT_MOST(least_tilt, FACE_ERROR);
}

static void check_surface(const specimen *s, const sf_hit *hit, double error)
{
    CHECK_NEAR(specimen_signed_distance(s, hit->point), 0, error);
    CHECK_NEAR(sf_length(hit->normal), 1, UNIT_ERROR);
    if (!s->is_mesh) CHECK(hit->triangle == 0);
    if (hit->triangle < s->numbered_count) {
        CHECK_AT_MOST(point_to_triangle(hit->point, &s->triangles[hit->triangle]), error);
    } else if (s->is_mesh) {
        CHECK(hit->triangle < s->triangle_count);
    }
    check_face_normal(s, hit);
}

static void check_start_overlap(const specimen *s, const sf_query *query, const sf_hit *hit)
{
    const double gap = gap_between(s, query, 0, 0);
    CHECK(hit->distance == 0);
    CHECK_AT_MOST(gap, ROUNDING);
    CHECK_AT_MOST(-gap, hit->depth + ROUNDING);
    if (gap + query->radius > ROUNDING) CHECK_NEAR(hit->depth, -gap, ROUNDING);
    if (query->radius == 0)
        CHECK_NEAR(hit->depth, -specimen_signed_distance(s, query->origin), ROUNDING);
    check_surface(s, hit, ROUNDING);
}

/* `hit` is NULL for a miss. */
typedef void (*judge)(const specimen *s, const sf_query *query, const sf_hit *hit);

static void judge_overlap(const specimen *s, const sf_query *query, const sf_hit *hit)
{
    if (hit) {
        check_start_overlap(s, query, hit);
    } else {
        CHECK_AT_MOST(-gap_between(s, query, 0, 0), ROUNDING);
    }
}

static void judge_cast(const specimen *s, const sf_query *query, const sf_hit *hit)
{
    if (hit && hit->depth > 0) {
        check_start_overlap(s, query, hit);
        return;
    }
    const double gone = hit ? hit->distance : fmin(query->max_distance, HORIZON);
    CHECK_AT_MOST(-gap_between(s, query, 0, 0), ROUNDING);
    CHECK_AT_MOST(-gap_between(s, query, 0, gone), CAST_ERROR);
    if (!hit) return;

    CHECK_AT_MOST(gone, query->max_distance);
    CHECK_AT_MOST(gap_between(s, query, gone, gone), CAST_ERROR);
    CHECK(sf_dot(hit->normal, query->direction) < 0);
    check_surface(s, hit, CAST_ERROR);

    /* The normal is that of a plane which the capsule rests on. It is found at the far side of the
     * slop, which a grazing cast reaches later. */
    const probe p = probe_after(query, gone);
    const double height = fmin(sf_dot(hit->normal, sf_sub(p.from, hit->point)),
                               sf_dot(hit->normal, sf_sub(p.to, hit->point)));
    CHECK_NEAR(height, p.radius, 2 * CAST_ERROR);
}

static void judge_ray(const specimen *s, const sf_query *query, const sf_hit *hit)
{
    if (specimen_signed_distance(s, query->origin) < 0) {
        if (CHECK(hit) && hit) check_start_overlap(s, query, hit);
        return;
    }

    /* A ray has no width to measure a gap with, so it must not have come through on the way. */
    const double gone = hit ? hit->distance : fmin(query->max_distance, HORIZON);
    if (s->triangle_count == 0) CHECK_AT_MOST(-gap_between(s, query, 0, gone), ROUNDING);
    for (uint32_t i = 0; i < s->triangle_count; i++) {
        const triangle *t = &s->triangles[i];
        const double early = gone - ray_to_triangle(query->origin, query->direction, t);
        if (early > 0)
            CHECK_AT_MOST(early * fabs(sf_dot(triangle_normal(t), query->direction)), ROUNDING);
    }
    if (!hit) return;

    CHECK(hit->depth == 0 && gone <= query->max_distance);
    CHECK(sf_dot(hit->normal, query->direction) < 0);
    CHECK_AT_MOST(sf_length(sf_sub(hit->point, probe_after(query, gone).from)), ROUNDING);
    check_surface(s, hit, ROUNDING);
}

static void check_first_is_first_of_all(asker ask, sf_query query, sf_hits all)
{
    const sf_hit expected = all.count > 0 ? all.items[0] : (sf_hit){};
    sf_hits first = {};
    query.wants_all = false;
    CHECK(ask(world, &query, &first) == SF_OK);
    if (!CHECK(first.count == (all.count > 0)) || first.count == 0) return;
    CHECK(first.items->solid.bits == expected.solid.bits &&
          first.items->body.bits == expected.body.bits);
    CHECK(first.items->distance == expected.distance && first.items->depth == expected.depth);
}

static void check_all_hits(asker ask, sf_query query, judge check_one)
{
    sf_hits hits = {};
    query.wants_all = true;
    CHECK(ask(world, &query, &hits) == SF_OK);
    for (uint32_t i = 1; i < hits.count; i++)
        CHECK(hits.items[i - 1].distance <= hits.items[i].distance);

    uint32_t matched = 0;
    for (const specimen *s = specimens; s < specimens + SPECIMENS; s++) {
        if (!is_seen(s, &query)) continue;
        const sf_hit *hit = nullptr;
        for (uint32_t i = 0; i < hits.count; i++) {
            if (is_on(&hits.items[i], s)) hit = &hits.items[i];
        }
        matched += hit != nullptr;
        check_one(s, &query, hit);
    }
    CHECK(matched == hits.count);
    if (ask != sf_world_overlap_capsule) check_first_is_first_of_all(ask, query, hits);
}

static void check_closest(const sf_query *query)
{
    sf_hits hits = {};
    CHECK(sf_world_closest_point(world, query, &hits) == SF_OK && hits.count <= 1);
    const sf_hit *hit = hits.count > 0 ? hits.items : nullptr;

    uint32_t matched = 0;
    for (const specimen *s = specimens; s < specimens + SPECIMENS; s++) {
        if (!is_seen(s, query)) continue;
        const double distance = specimen_signed_distance(s, query->origin);
        CHECK_AT_MOST(hit ? hit->distance : query->max_distance, fmax(distance, 0) + ROUNDING);
        if (!hit || !is_on(hit, s)) continue;

        matched++;
        CHECK_AT_MOST(hit->distance, query->max_distance);
        CHECK_NEAR(hit->distance - hit->depth, distance, ROUNDING);
        CHECK_NEAR(sf_dot(sf_sub(query->origin, hit->point), hit->normal), distance, ROUNDING);
        check_surface(s, hit, ROUNDING);
    }
    CHECK(matched == hits.count);
}

/* All of it is inside a volume, which no query may find. */
static sf_vec3 build_world()
{
    const sf_vec3 centre = one_in(2) ? SF_ZERO : random_point(0.9 * SF_MAX_COORDINATE);
    world = sf_world_create();
    for (int i = 0; i < SPECIMENS; i++)
        add_specimen(world, sf_add(centre, random_point(2)), &specimens[i]);
    sf_primitive_def volume = box_at(centre, sf_splat(8));
    volume.is_volume = true;
    CHECK(sf_primitive_create(world, &volume, &(sf_solid_id){}) == SF_OK);
    return centre;
}

static void check_world(asker ask, judge check_one)
{
    const sf_vec3 centre = build_world();
    for (int i = 0; i < QUERIES_PER_WORLD; i++)
        check_all_hits(ask, random_query(centre, ask != sf_world_cast_ray), check_one);
    sf_world_destroy(world);
}

static void query_ray_matches_brute_force()
{
    check_world(sf_world_cast_ray, judge_ray);
}

static void query_cast_matches_brute_force()
{
    check_world(sf_world_cast_capsule, judge_cast);
}

static void query_overlap_matches_brute_force()
{
    check_world(sf_world_overlap_capsule, judge_overlap);
}

static void query_closest_point_matches_brute_force()
{
    const sf_vec3 centre = build_world();
    for (int i = 0; i < QUERIES_PER_WORLD; i++) {
        const sf_query query = random_query(centre, false);
        check_closest(&query);
    }
    sf_world_destroy(world);
}

void run_query_tests()
{
    RUN_TRIALS(query_ray_matches_brute_force, 1500);
    RUN_TRIALS(query_cast_matches_brute_force, 1500);
    RUN_TRIALS(query_overlap_matches_brute_force, 1500);
    RUN_TRIALS(query_closest_point_matches_brute_force, 1500);
}
