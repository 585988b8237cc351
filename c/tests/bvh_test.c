#include <math.h>

#include "collision/mesh.h"
#include "level.h"
#include "random.h"
#include "runner.h"

static constexpr int MAX_TRIANGLES = 3000;

/* Relative. Cutting a long triangle rounds its new corners to floats. */
static constexpr double AREA_ERROR = 1e-5;

static triangle triangles[MAX_TRIANGLES];

static bool is_lane_used(const sf_triangles4 *leaf, int lane)
{
    return leaf->a.y[lane] > -SF_UNUSED_LANE_DEPTH / 2;
}

/* Every triangle that overlaps must come, once, and no leaf that does not. */
static void check_walk(const sf_mesh *mesh, uint32_t count, sf_bounds box)
{
    bool is_found[MAX_TRIANGLES] = {};
    sf_leaf_walk walk;
    sf_leaf_walk_begin(&walk, mesh, box, 0);
    for (const sf_triangles4 *leaf; (leaf = sf_leaf_walk_next(&walk));) {
        const sf_bounds bounds = sf_bounds_in_lane(&walk.node->bounds, walk.lane);
        CHECK(sf_bounds_overlap(sf_bounds_shift(bounds, mesh->centre), box));
        for (int lane = 0; lane < 4 && is_lane_used(leaf, lane); lane++) {
            const uint32_t id = leaf->ids.lanes[lane];
            if (CHECK(id < count && !is_found[id])) is_found[id] = true;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (sf_bounds_overlap(triangle_bounds(&triangles[i]), box)) CHECK(is_found[i]);
    }
}

/* Children follow their parents. A walk leaves at most three siblings waiting on each level. */
static void check_depth_fits_the_stack(const sf_bvh_node *nodes)
{
    int depths[MAX_TRIANGLES] = {1};
    for (uint32_t i = 0, last = 0; i <= last; i++) {
        CHECK_AT_MOST(3 * depths[i] + 1, SF_BVH_STACK_SIZE);
        for (int lane = 0; lane < 4; lane++) {
            const uint32_t child = nodes[i].children[lane];
            if (child == 0 || (child & SF_BVH_LEAF)) continue;
            depths[child] = depths[i] + 1;
            if (child > last) last = child;
        }
    }
}

static void check_mesh(uint32_t count)
{
    const sf_mesh_def def = mesh_def_of(triangles, count);
    sf_mesh *mesh = nullptr;
    if (!CHECK(sf_mesh_build(&def, &mesh) == SF_OK)) return;

    check_depth_fits_the_stack(mesh->nodes);
    check_walk(mesh, count, (sf_bounds){sf_splat(-SF_MAX_COORDINATE), sf_splat(SF_MAX_COORDINATE)});
    for (int i = 0; i < 10 && count > 0; i++) {
        const sf_bounds corner = sf_bounds_at(triangles[random_below(count)].corners[0]);
        check_walk(mesh, count, sf_bounds_pad(corner, on_float_grid(sf_abs_each(random_point(i)))));
    }
    sf_mesh_release(mesh);
}

static void bvh_finds_every_triangle_of_a_soup()
{
    const uint32_t count = (uint32_t)random_magnitude(1, MAX_TRIANGLES);
    const sf_vec3 centre = random_point(0.9 * SF_MAX_COORDINATE);
    for (uint32_t i = 0; i < count; i++) {
        triangles[i] = random_triangle(sf_add(centre, random_point(50)), 3);
    }
    check_mesh(count);
}

static void bvh_holds_triangles_all_in_one_place()
{
    const triangle t = random_triangle(SF_ZERO, 1);
    for (uint32_t i = 0; i < MAX_TRIANGLES; i++) triangles[i] = t;
    check_mesh(MAX_TRIANGLES);
}

/* Each cut peels off only the outermost few, down to the smallest floats. */
static void bvh_holds_exponentially_spaced_triangles()
{
    const double ratio = random_between(0.5, 0.97);
    for (uint32_t i = 0; i < MAX_TRIANGLES; i++) {
        const double size = (float)(pow(ratio, i % 1000) * (i % 2 ? 64 : -64));
        triangles[i] = (triangle){{{size, 0, 0}, {size, size, 0}, {size, 0, size}}};
    }
    triangles[0] = (triangle){{{-64, -64, -64}, {64, 64, 64}, {0, 0, 0}}};
    check_mesh(MAX_TRIANGLES);
}

static void bvh_of_an_empty_mesh_finds_nothing()
{
    check_mesh(0);
}

static double area_between(sf_vec3 a, sf_vec3 b, sf_vec3 c)
{
    return sf_length(sf_cross(sf_sub(b, a), sf_sub(c, a))) / 2;
}

static void bvh_keeps_all_of_a_very_long_triangle()
{
    triangle t;
    for (int i = 0; i < 3; i++) t.corners[i] = random_point(2000);
    const sf_mesh_def def = mesh_def_of(&t, 1);
    sf_mesh *mesh = nullptr;
    if (!CHECK(sf_mesh_build(&def, &mesh) == SF_OK)) return;

    double area = 0;
    sf_leaf_walk walk;
    sf_leaf_walk_begin(&walk, mesh, mesh->bounds, 0);
    for (const sf_triangles4 *leaf; (leaf = sf_leaf_walk_next(&walk));) {
        for (int lane = 0; lane < 4 && is_lane_used(leaf, lane); lane++) {
            CHECK(leaf->ids.lanes[lane] == 0);
            area += area_between(sf_vec3_in_lane(&leaf->a, lane), sf_vec3_in_lane(&leaf->b, lane),
                                 sf_vec3_in_lane(&leaf->c, lane));
        }
    }
    CHECK_NEAR(area / area_between(t.corners[0], t.corners[1], t.corners[2]), 1, AREA_ERROR);
    sf_mesh_release(mesh);
}

void run_bvh_tests()
{
    RUN_TRIALS(bvh_finds_every_triangle_of_a_soup, 60);
    RUN_TRIALS(bvh_holds_triangles_all_in_one_place, 6);
    RUN_TRIALS(bvh_holds_exponentially_spaced_triangles, 6);
    RUN(bvh_of_an_empty_mesh_finds_nothing);
    RUN_TRIALS(bvh_keeps_all_of_a_very_long_triangle, 20);
}
