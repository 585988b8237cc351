#include <math.h>
#include <stdlib.h>

#include "body.h"
#include "level.h"
#include "random.h"
#include "runner.h"

/* Metres. Float rounding of coordinates some tens of metres from the patch's origin. */
static constexpr double ROUNDING = 2e-5;

/* Metres. A hit on an edge is backed out of the slop along an estimated curve, so it may stop
 * this far from the surface. */
static constexpr double MAX_STOPPING_GAP = SF_EDGE_SLOP;

static level scenery;

static double least_gap_along(const sf_capsule *capsule, sf_vec3 move)
{
    double least = INFINITY;
    for (uint32_t i = 0; i < scenery.triangle_count; i++) {
        least = fmin(least, swept_segment_to_triangle(capsule->base,
                                                      sf_raise(capsule->base, capsule->length),
                                                      move, &scenery.triangles[i]));
    }
    return least - capsule->radius;
}

static double gap_at(const sf_capsule *capsule, sf_vec3 base)
{
    return level_distance(&scenery, base, capsule->length, INFINITY) - capsule->radius;
}

static double sweep(const sf_capsule *capsule, sf_vec3 move, sf_touch *out_hit)
{
    sf_neighbourhood cache = {};
    sf_patch *patch = &scenery.world->workspace.patch;
    sf_patch_begin(patch, sf_capsule_core(capsule, move, move), capsule->radius + SF_TOUCH_GAP);
    sf_gather(&scenery.world->scene, &cache,
              &(sf_filter){.mask = SF_ALL_LAYERS, .groups = SF_OBSTACLES}, patch);
    free(cache.groups.items);
    return sf_capsule_sweep(patch, capsule, move, out_hit);
}

/* Makes as much of the move as is free, and returns whether that was less than all. */
static bool move_and_check(sf_capsule *capsule, sf_vec3 move, sf_touch *out_hit)
{
    const double fraction = sweep(capsule, move, out_hit);
    const sf_vec3 made = sf_scale(move, fraction);
    CHECK(fraction >= 0 && fraction <= 1);

    /* A move that closes in by less than the noise of a normal counts as parallel. */
    const double drift = 1.5 * SF_NORMAL_NOISE * sf_length(made);
    const double allowed_depth = fmax(SF_EDGE_SLOP, -gap_at(capsule, capsule->base)) + drift;
    CHECK_AT_MOST(-least_gap_along(capsule, made), allowed_depth + ROUNDING);

    if (fraction < 1) {
        CHECK_AT_MOST(gap_at(capsule, sf_add(capsule->base, made)), MAX_STOPPING_GAP);
        CHECK_AT_MOST(least_gap_along(capsule, move), ROUNDING);
        CHECK(sf_dot(out_hit->normal, move) < 0);
    }
    capsule->base = sf_add(capsule->base, made);
    return fraction < 1;
}

static sf_capsule random_free_capsule(sf_vec3 centre, double spread)
{
    sf_capsule capsule = {.radius = random_magnitude(0.01, 1)};
    capsule.length = one_in(5) ? 0 : random_between(0, 2);
    do {
        capsule.base = sf_add(centre, random_point(spread));
        spread *= 1.1;
    } while (gap_at(&capsule, capsule.base) < 0);
    return capsule;
}

/* Aims through the geometry, then slides along each hit, which makes the grazing moves. */
static void check_slide_through(sf_vec3 centre)
{
    sf_capsule capsule = random_free_capsule(centre, 3);
    sf_vec3 move = sf_sub(sf_add(centre, random_point(1)), capsule.base);
    if (one_in(4)) move.y = 0;
    move = sf_scale(move, random_magnitude(0.5, 5));

    sf_touch hit;
    for (int leg = 0; leg < 3 && move_and_check(&capsule, move, &hit); leg++) {
        move = sf_add(sf_reject(move, hit.normal), random_point(random_magnitude(1e-7, 0.1)));
    }
    sf_world_destroy(scenery.world);
}

static sf_vec3 random_site()
{
    return one_in(2) ? SF_ZERO : on_float_grid(random_point(0.9 * SF_MAX_COORDINATE));
}

static void sweep_stops_at_the_first_triangle()
{
    const sf_vec3 centre = random_site();
    level_begin(&scenery);
    level_add_soup(&scenery, 1 + random_below(8), centre, 1, 2);
    check_slide_through(centre);
}

static void sweep_stops_at_a_box()
{
    const sf_vec3 centre = random_site();
    level_begin(&scenery);
    level_add_box(&scenery, random_box(centre, 4));
    check_slide_through(centre);
}

static void sweep_glides_over_flush_seams()
{
    const sf_vec3 normal = sf_normalize(sf_raise(random_point(1), 1.5));
    triangle tiles[16];
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        for (int j = 0; j < 3; j++) tiles[i].corners[j] = sf_reject(random_point(4), normal);
    }
    level_begin(&scenery);
    level_add_mesh(&scenery, tiles, COUNT_OF(tiles));

    const double radius = random_magnitude(0.01, 1);
    const sf_capsule capsule = {sf_scale(normal, radius), 1, radius};
    sf_touch hit;
    CHECK(sweep(&capsule, sf_reject(random_point(5), normal), &hit) == 1);
    sf_world_destroy(scenery.world);
}

/* From just past a corner, where the corner and the edge are almost equally near. */
static void sweep_notices_an_edge_that_it_grazes_from_a_corner()
{
    const triangle ledge = {{{0, 0, 0}, {0, -1, -1}, {20, 0, 0}}};
    level_begin(&scenery);
    level_add_mesh(&scenery, &ledge, 1);

    const double radius = 0.3;
    const double past_corner = random_between(0, 2e-4);
    const double sinking = random_between(0, 5e-3);
    sf_capsule capsule = {{past_corner, 0, radius}, 1.2, radius};
    sf_touch hit;
    move_and_check(&capsule, (sf_vec3){10, 0, -sinking}, &hit);
    sf_world_destroy(scenery.world);
}

void run_sweep_tests()
{
    RUN_TRIALS(sweep_notices_an_edge_that_it_grazes_from_a_corner, 200);
    RUN_TRIALS(sweep_stops_at_the_first_triangle, 8000);
    RUN_TRIALS(sweep_stops_at_a_box, 2000);
    RUN_TRIALS(sweep_glides_over_flush_seams, 500);
    RUN_SEED(sweep_glides_over_flush_seams, 17324);
}
