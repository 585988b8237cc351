#include <math.h>

#include "math/planes.h"
#include "random.h"
#include "runner.h"

/* Metres. Double rounding, magnified where planes are nearly parallel. */
static constexpr double ROUNDING = 1e-8;

/* Metres. A point may dip behind a plane by the normal noise, and so lie nearer than the true
 * answer; where planes meet at a few degrees, by many times that. */
static constexpr double NOISE_SHORTCUT = 100 * SF_NORMAL_NOISE;

static constexpr int MAX_SETTLING_ROUNDS = 200000;

/* Sine. All planes face one way by at least this: in a thinner cone the reference never settles. */
static constexpr double MIN_OPENING = 0.02;

/* Dykstra's alternating projections, which close in on the nearest allowed point. */
static sf_vec3 settle(const sf_planes *planes, sf_vec3 point)
{
    double pushes[SF_MAX_PLANES] = {};
    double change = INFINITY;
    for (int pass = 0; pass < MAX_SETTLING_ROUNDS && change > ROUNDING * 1e-5; pass++) {
        change = 0;
        for (int i = 0; i < planes->count; i++) {
            const sf_plane *plane = &planes->items[i];
            const double push = fmax(plane->offset - sf_dot(plane->normal, point), -pushes[i]);
            point = sf_add_scaled(point, plane->normal, push);
            pushes[i] += push;
            change += fabs(push);
        }
    }
    return point;
}

/* Some are upright and some repeat the one before, as walls and seams do. */
static sf_planes random_planes_allowing(sf_vec3 point, double max_room)
{
    sf_planes planes = {};
    const sf_vec3 way_out = random_direction();
    sf_vec3 normal = way_out;
    for (const int count = 1 + (int)random_below(SF_MAX_PLANES); planes.count < count;) {
        if (!one_in(5)) normal = random_direction();
        if (one_in(3)) normal = sf_normalize(sf_flatten(normal));
        if (max_room == 0 && sf_dot(normal, way_out) < MIN_OPENING) continue;
        sf_planes_add(&planes, normal, sf_dot(normal, point) - random_between(0, max_room));
    }
    return planes;
}

static void check_is_nearest_allowed(const sf_planes *planes, sf_vec3 start, sf_vec3 found)
{
    for (int i = 0; i < planes->count; i++) {
        const double depth = planes->items[i].offset - sf_dot(planes->items[i].normal, found);
        CHECK_AT_MOST(depth, SF_NORMAL_NOISE * sf_length(found) + ROUNDING);
    }
    const sf_vec3 expected = settle(planes, start);
    CHECK_AT_MOST(sf_length(sf_sub(found, start)), sf_length(sf_sub(expected, start)) + ROUNDING);
    CHECK_AT_MOST(sf_length(sf_sub(found, expected)), NOISE_SHORTCUT);
}

static void projection_finds_the_nearest_allowed_point()
{
    const sf_planes planes = random_planes_allowing(random_point(1), 0.5);
    const sf_vec3 start = random_point(2);
    sf_vec3 found = start;
    if (CHECK(sf_planes_project(&planes, &found))) check_is_nearest_allowed(&planes, start, found);
}

static void clipping_finds_the_nearest_allowed_velocity()
{
    const sf_planes planes = random_planes_allowing(SF_ZERO, 0);
    const sf_vec3 start = random_point(2);
    check_is_nearest_allowed(&planes, start, sf_planes_clip(&planes, start));
}

static void projection_refuses_planes_that_leave_no_room()
{
    const sf_vec3 normal = random_direction();
    sf_planes planes = {};
    sf_planes_add(&planes, normal, 0.1);
    sf_planes_add(&planes, random_direction(), 0);
    sf_planes_add(&planes, sf_scale(normal, -1), 0.1);

    const sf_vec3 start = random_point(2);
    sf_vec3 point = start;
    CHECK(!sf_planes_project(&planes, &point));
    CHECK(sf_is_zero(sf_sub(point, start)));
}

void run_planes_tests()
{
    RUN_TRIALS(projection_finds_the_nearest_allowed_point, 2000);
    RUN_TRIALS(clipping_finds_the_nearest_allowed_velocity, 2000);
    RUN_TRIALS(projection_refuses_planes_that_leave_no_room, 500);
}
