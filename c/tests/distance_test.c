#include <math.h>

#include "collision/distance.h"
#include "level.h"
#include "random.h"
#include "runner.h"

/* Metres. The flush gap, and float rounding of coordinates of a few metres. */
static constexpr double DISTANCE_ERROR = SF_FLUSH_GAP + 1e-5;

/* Relative. Float rounding of a square root and a division. */
static constexpr double UNIT_ERROR = 1e-6;

typedef struct {
    triangle triangle;
    sf_vec3 base, top;
    sf_vec3 normal, point; /* these and the distance are the kernel's answer */
    double distance;
} measurement;

/* The other lanes are left unused, and must stay finite too. */
static measurement measure(triangle t, sf_vec3 base, float length)
{
    const int lane = (int)random_below(4);
    sf_triangles4 four = {};
    sf_triangles_clear(&four);
    sf_set_vec3_in_lane(&four.a, lane, t.corners[0]);
    sf_set_vec3_in_lane(&four.b, lane, t.corners[1]);
    sf_set_vec3_in_lane(&four.c, lane, t.corners[2]);
    sf_set_vec3_in_lane(&four.normal, lane, triangle_normal(&t));

    const sf_vec3x4 bases = sf_spread(base);
    sf_distance4 d;
    sf_distance_to_triangles(&four, &bases, length, &d);
    for (int i = 0; i < 4; i++) {
        CHECK(isfinite(d.distance[i]));
        CHECK(isfinite(sf_length(sf_vec3_in_lane(&d.normal, i))));
        CHECK(isfinite(sf_length(sf_vec3_in_lane(&d.point, i))));
    }
    return (measurement){.triangle = t,
                         .base = base,
                         .top = sf_raise(base, length),
                         .normal = sf_vec3_in_lane(&d.normal, lane),
                         .point = sf_add(base, sf_vec3_in_lane(&d.point, lane)),
                         .distance = d.distance[lane]};
}

static float random_length()
{
    return one_in(5) ? 0 : (float)random_between(0, 2);
}

static void check_distance(const measurement *m)
{
    const double expected = segment_to_triangle(m->base, m->top, &m->triangle);
    CHECK_NEAR(fmax(m->distance, 0), expected, DISTANCE_ERROR);
    CHECK_AT_MOST(point_to_triangle(m->point, &m->triangle), DISTANCE_ERROR);
    CHECK_NEAR(point_to_segment(m->point, m->base, m->top), expected, DISTANCE_ERROR);
}

static measurement measure_at_random()
{
    const triangle t = random_triangle(SF_ZERO, 2);
    const sf_vec3 base = on_float_grid(random_point(2));
    return measure(t, base, random_length());
}

static void distance_and_nearest_point_match_brute_force()
{
    const measurement m = measure_at_random();
    check_distance(&m);
}

/* Metres. Nearer than the thinnest capsule, rounding may turn the normal any way. */
static constexpr double MIN_RADIUS = 0.01;

/* Metres. Rounding turns the normal by 1e-6 / MIN_RADIUS, over a few metres of triangle. */
static constexpr double SEPARATION_ERROR = 4e-4;

static void distance_normal_separates_segment_from_triangle()
{
    const measurement m = measure_at_random();
    if (m.distance < MIN_RADIUS) return;

    CHECK_NEAR(sf_length(m.normal), 1, UNIT_ERROR);
    const double lowest = fmin(sf_dot(m.normal, m.base), sf_dot(m.normal, m.top));
    for (int i = 0; i < 3; i++) {
        const double gap = lowest - sf_dot(m.normal, m.triangle.corners[i]);
        CHECK_AT_MOST(m.distance - gap, SEPARATION_ERROR);
    }
}

/* So few places that the segment often meets a corner or an edge exactly, or lies in the plane. */
static sf_vec3 random_lattice_point()
{
    const sf_vec3 point = random_point(1.5);
    return (sf_vec3){round(point.x), round(point.y), round(point.z)};
}

static void distance_survives_exact_coincidences()
{
    triangle t;
    for (int i = 0; i < 3; i++) t.corners[i] = random_lattice_point();
    const sf_vec3 base = sf_scale(random_lattice_point(), 0.5);
    const measurement m = measure(t, base, (float)random_below(3));
    check_distance(&m);
}

static void distance_is_negative_through_a_triangle()
{
    triangle t = {{{-1, 0, -1}, {1, 0, -1}, {0, 0, 2}}};
    for (int i = 0; i < 3; i++) t.corners[i].y = random_between(-0.5, 0.5);
    const measurement m = measure(t, (sf_vec3){0, -1, 0}, 2);
    CHECK(m.distance < 0);
    check_distance(&m);
}

void run_distance_tests()
{
    RUN_TRIALS(distance_and_nearest_point_match_brute_force, 20000);
    RUN_TRIALS(distance_normal_separates_segment_from_triangle, 20000);
    RUN_TRIALS(distance_survives_exact_coincidences, 20000);
    RUN_TRIALS(distance_is_negative_through_a_triangle, 200);
}
