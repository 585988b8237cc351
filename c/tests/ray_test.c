#include <math.h>

#include "level.h"
#include "random.h"
#include "runner.h"

/* Metres. Normals are stored as floats, and are used some metres from their triangle's corner. */
static constexpr double SURFACE_ERROR = 1e-5;

/* Metres along the ray: the surface error, for a ray that grazes at a hundredth of a radian. */
static constexpr double DISTANCE_ERROR = 100 * SURFACE_ERROR;

/* Relative. A normal stored as floats. */
static constexpr double NORMAL_ERROR = 1e-6;

static constexpr int RAYS_PER_LEVEL = 30;

static level scenery;

/* Some run along an axis, where the slab test divides by zero. */
static sf_query random_ray(sf_vec3 centre)
{
    sf_query ray = {.origin = sf_add(centre, random_point(4)), .mask = SF_ALL_LAYERS};
    ray.direction = sf_sub(sf_add(centre, random_point(1)), ray.origin);
    if (one_in(4)) ray.direction.x = 0;
    if (one_in(4)) ray.direction.z = 0;
    ray.direction = sf_normalize(ray.direction);
    ray.max_distance = one_in(2) ? INFINITY : random_between(0, 6);
    return ray;
}

/* The direction is given at any length, as it may be. */
static sf_hit cast(sf_query ray)
{
    ray.direction = sf_scale(ray.direction, random_magnitude(1e-150, 1e150));
    sf_hits hits = {};
    CHECK(sf_world_cast_ray(scenery.world, &ray, &hits) == SF_OK && hits.count <= 1);
    return hits.count > 0 ? hits.items[0] : (sf_hit){};
}

/* Returns whether something was hit, as expected. */
static bool check_against_triangles(const sf_query *ray, const sf_hit *hit)
{
    double expected = INFINITY;
    for (uint32_t i = 0; i < scenery.triangle_count; i++) {
        expected =
            fmin(expected, ray_to_triangle(ray->origin, ray->direction, &scenery.triangles[i]));
    }
    const bool should_hit = expected < ray->max_distance;
    if (!CHECK((hit->solid.bits != 0) == should_hit) || !should_hit) return false;

    CHECK_NEAR(hit->distance, expected, DISTANCE_ERROR);
    CHECK_NEAR(sf_length(hit->normal), 1, NORMAL_ERROR);
    CHECK(sf_dot(hit->normal, ray->direction) < 0);
    return true;
}

static void ray_hits_the_first_triangle()
{
    const sf_vec3 centre = random_point(0.9 * SF_MAX_COORDINATE);
    level_begin(&scenery);
    const sf_solid_id id = level_add_soup(&scenery, 1 + random_below(100), centre, 3, 1.5);
    for (int i = 0; i < RAYS_PER_LEVEL; i++) {
        const sf_query ray = random_ray(centre);
        const sf_hit hit = cast(ray);
        if (!check_against_triangles(&ray, &hit)) continue;

        const triangle *t = &scenery.triangles[hit.triangle];
        CHECK(hit.solid.bits == id.bits);
        CHECK_AT_MOST(point_to_triangle(hit.point, t), SURFACE_ERROR);
        CHECK_AT_MOST(sf_length(sf_cross(hit.normal, triangle_normal(t))), NORMAL_ERROR);
    }
    sf_world_destroy(scenery.world);
}

static void ray_cannot_slip_out_through_an_edge_or_corner()
{
    sf_primitive_def shape = box_at(SF_ZERO, (sf_vec3){4, 6, 8});
    if (one_in(2)) shape.solid.rotation = random_rotation();
    triangle shell[BOX_TRIANGLES];
    box_triangles(&shape, shell);
    level_begin(&scenery);
    level_add_mesh(&scenery, shell, BOX_TRIANGLES);

    for (int i = 0; i < 3 * BOX_TRIANGLES; i++) {
        const sf_vec3 *c = shell[i / 3].corners;
        const double along = one_in(3) ? 0 : random_between(0, 1);
        const sf_vec3 target = sf_add_scaled(c[i % 3], sf_sub(c[(i + 1) % 3], c[i % 3]), along);
        const sf_vec3 origin = random_point(1);
        const sf_hit hit = cast((sf_query){.origin = origin,
                                           .direction = sf_sub(target, origin),
                                           .max_distance = INFINITY,
                                           .mask = SF_ALL_LAYERS});
        CHECK_AT_MOST(sf_length(sf_sub(hit.point, target)), SURFACE_ERROR);
    }
    sf_world_destroy(scenery.world);
}

static void ray_hits_the_first_box()
{
    level_begin(&scenery);
    for (int i = 0; i < 6; i++) level_add_box(&scenery, random_box(random_point(2), 3));
    for (int i = 0; i < RAYS_PER_LEVEL; i++) {
        const sf_query ray = random_ray(SF_ZERO);
        const sf_hit hit = cast(ray);
        if (level_distance(&scenery, ray.origin, 0, SURFACE_ERROR) == 0) {
            CHECK(hit.solid.bits != 0 && hit.distance == 0);
        } else if (check_against_triangles(&ray, &hit)) {
            const sf_vec3 outside = sf_add_scaled(hit.point, hit.normal, SURFACE_ERROR);
            CHECK_NEAR(level_distance(&scenery, outside, 0, 1), SURFACE_ERROR, SURFACE_ERROR / 100);
        }
    }
    sf_world_destroy(scenery.world);
}

static void check_against_capsule(const sf_query *ray, sf_body_id id, const sf_body_def *def)
{
    const double radius = def->tuning.radius;
    const sf_vec3 base = sf_raise(def->feet, radius);
    const sf_vec3 top = sf_raise(def->feet, def->tuning.height - radius);
    const sf_vec3 end = sf_add_scaled(ray->origin, ray->direction, fmin(ray->max_distance, 100));
    const bool should_hit = segment_to_segment(ray->origin, end, base, top) < radius;
    const sf_hit hit = cast(*ray);
    if (!CHECK(hit.body.bits == (should_hit ? id.bits : 0)) || !should_hit) return;

    const double depth = radius - point_to_segment(ray->origin, base, top);
    CHECK_NEAR(hit.depth, fmax(depth, 0), SURFACE_ERROR);
    if (depth > 0) {
        CHECK(hit.distance == 0);
        return;
    }

    CHECK_NEAR(segment_to_segment(ray->origin, hit.point, base, top), radius, SURFACE_ERROR);
    CHECK_AT_MOST(point_to_segment(sf_add_scaled(hit.point, hit.normal, -radius), base, top),
                  SURFACE_ERROR);
}

static void ray_hits_a_body_from_outside_and_inside()
{
    sf_body_def def = sf_body_def_default();
    def.feet = (sf_vec3){0, -2, 0};
    def.tuning.radius = random_between(0.1, 2);
    def.tuning.crouch_height = 2 * def.tuning.radius;
    def.tuning.height = def.tuning.crouch_height + random_below(3);
    level_begin(&scenery);
    sf_body_id id = {};
    CHECK(sf_body_create(scenery.world, &def, &id) == SF_OK);

    for (int i = 0; i < RAYS_PER_LEVEL; i++) {
        const sf_query ray = random_ray(SF_ZERO);
        check_against_capsule(&ray, id, &def);
    }
    sf_world_destroy(scenery.world);
}

/* It passes just inside or just outside the outline. */
static void ray_tells_a_graze_from_a_miss_at_long_range()
{
    sf_primitive_def ball = {.solid = sf_solid_def_default(), .primitive = SF_PRIMITIVE_CAPSULE};
    ball.radius = random_magnitude(0.01, 1);
    ball.height = 2 * ball.radius;
    level_begin(&scenery);
    CHECK(sf_primitive_create(scenery.world, &ball, &(sf_solid_id){}) == SF_OK);

    sf_query ray = sf_query_default();
    ray.direction = random_direction();
    const bool should_hit = one_in(2);
    const sf_vec3 aside = sf_normalize(sf_reject(random_direction(), ray.direction));
    const sf_vec3 passing =
        sf_scale(aside, ball.radius + (should_hit ? -SURFACE_ERROR : SURFACE_ERROR));
    ray.origin =
        sf_add_scaled(passing, ray.direction, -random_magnitude(10, 0.9 * SF_MAX_COORDINATE));
    const sf_hit hit = cast(ray);
    CHECK((hit.solid.bits != 0) == should_hit);
    if (should_hit) CHECK_NEAR(sf_length(hit.point), ball.radius, SURFACE_ERROR);
    sf_world_destroy(scenery.world);
}

void run_ray_tests()
{
    RUN_TRIALS(ray_hits_the_first_triangle, 200);
    RUN_TRIALS(ray_cannot_slip_out_through_an_edge_or_corner, 300);
    RUN_TRIALS(ray_hits_the_first_box, 100);
    RUN_TRIALS(ray_hits_a_body_from_outside_and_inside, 300);
    RUN_TRIALS(ray_tells_a_graze_from_a_miss_at_long_range, 500);
}
