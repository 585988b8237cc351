/* One script of calls is run again and again, with each of its allocations failing in turn.
 * The sanitizer reports any leak when the program ends. */

/* The test build renames it, so that the library's allocations come here. */
#undef aligned_alloc

#include <stdlib.h>

#include "level.h"
#include "runner.h"

static constexpr int CROWD = 5;

/* Metres. More than the skin that a body stands on. */
static constexpr double RESTING_ERROR = 0.01;

static uint32_t allocations, failing_allocation;
static bool has_just_failed;

/* NOLINTNEXTLINE(misc-use-internal-linkage): the library is built to call it. */
void *fallible_alloc(size_t alignment, size_t size);

void *fallible_alloc(size_t alignment, size_t size)
{
    if (!failing_allocation || ++allocations != failing_allocation)
        return aligned_alloc(alignment, size);
    has_just_failed = true;
    return nullptr;
}

/* A call must say so exactly when memory ran out in it. */
static bool was_refused(sf_result result, const char *call, int line)
{
    const bool is_refused = has_just_failed;
    has_just_failed = false;
    check(result == (is_refused ? SF_ERROR_MEMORY : SF_OK), call, __FILE__, line);
    return is_refused;
}

#define INSIST(call)                                                                               \
    while (was_refused((call), #call, __LINE__)) continue

/* Terrain at 0 under a slab at 1, with three solids beneath the slab's top, and a volume. */
static sf_solid_id add_solids(sf_world *world)
{
    static const double heights[36] = {};
    static const triangle long_triangle = {{{-200, 0.5, -200}, {200, 0.5, -200}, {0, 0.5, 200}}};
    sf_solid_id id;
    const sf_heightfield_def terrain = {sf_solid_def_default(), heights, 6, 6, 40, 40};
    INSIST(sf_heightfield_create(world, &terrain, &id));
    sf_mesh_def mesh = mesh_def_of(&long_triangle, 1);
    INSIST(sf_mesh_create(world, &mesh, &id));
    mesh.source = id;
    INSIST(sf_mesh_create(world, &mesh, &id));
    INSIST(sf_solid_teleport(world, id, &(sf_vec3){0, 0.1, 0}, nullptr));

    sf_primitive_def def = box_at(SF_ZERO, (sf_vec3){30, 2, 30});
    sf_solid_id slab;
    INSIST(sf_primitive_create(world, &def, &slab));
    def.primitive = SF_PRIMITIVE_CYLINDER;
    def.radius = 10;
    def.height = 0.5;
    INSIST(sf_primitive_create(world, &def, &id));
    def.is_volume = true;
    def.height = 10;
    INSIST(sf_primitive_create(world, &def, &id));
    return slab;
}

static void check_queries(sf_world *world)
{
    sf_query query = sf_query_default();
    query.origin = (sf_vec3){1, 10, 5};
    query.direction = SF_DOWN;
    query.radius = 0.5;
    query.height = 2;
    query.wants_all = true;
    query.mask = SF_DEFAULT_SOLID_LAYER;

    sf_hits hits = {};
    INSIST(sf_world_closest_point(world, &query, &hits));
    CHECK(hits.count == 1);
    INSIST(sf_world_cast_ray(world, &query, &hits));
    CHECK(hits.count == 5);
    INSIST(sf_world_cast_capsule(world, &query, &hits));
    CHECK(hits.count == 5);
    query.radius = 30;
    query.height = 60;
    query.mask = SF_ALL_LAYERS;
    INSIST(sf_world_overlap_capsule(world, &query, &hits));
    CHECK(hits.count == 5 + CROWD);
}

static void run_script()
{
    sf_world *world;
    INSIST((world = sf_world_create()) ? SF_OK : SF_ERROR_MEMORY);
    const sf_solid_id slab = add_solids(world);
    sf_body_id bodies[CROWD];
    for (int i = 0; i < CROWD; i++) {
        sf_body_def def = sf_body_def_default();
        def.feet = (sf_vec3){0.55 * i, 1.2, 0};
        INSIST(sf_body_create(world, &def, &bodies[i]));
    }

    /* The slab stands until they have landed, and then lifts them by a metre. */
    for (int i = 1; i <= 20; i++) {
        if (i > 10)
            INSIST(sf_solid_move_to(world, slab, &(sf_vec3){0, 0.1 * (i - 10), 0}, nullptr));
        was_refused(sf_world_step(world, 0.05), "sf_world_step", __LINE__);
    }
    for (int i = 0; i < 20; i++) INSIST(sf_world_step_bodies(world, 0.05, bodies, CROWD));

    for (int i = 0; i < CROWD; i++) {
        const sf_body_output *out = sf_body_get_output(world, bodies[i]);
        CHECK(out->ground_solid.bits == slab.bits);
        CHECK_NEAR(out->feet.y, 2, RESTING_ERROR);
    }
    check_queries(world);
    sf_world_destroy(world);
}

static void any_allocation_may_fail()
{
    uint32_t next = 1;
    do {
        allocations = 0;
        failing_allocation = next++;
        run_script();
    } while (allocations >= failing_allocation);
    CHECK(failing_allocation > 1);
    failing_allocation = 0;
}

void run_memory_tests()
{
    RUN(any_allocation_may_fail);
}
