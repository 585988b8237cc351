/* Times the C library on hills of a million triangles. For each of as many rounds as its argument
 * says, it prints the milliseconds of a build, and the microseconds of a body-step and of a ray. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "surefoot.h"

static constexpr size_t CELLS = 708; /* along each side, of a metre each */
static constexpr size_t ROW = CELLS + 1;
static constexpr int BODIES = 200;
static constexpr int STEPS = 300;
static constexpr int RAYS_PER_BODY = 200;

static double positions[ROW * ROW][3];
static uint32_t indices[CELLS * CELLS][6];

static void require(sf_result result)
{
    if (result == SF_OK) return;
    (void)fprintf(stderr, "surefoot refused a call with error %d\n", (int)result);
    abort();
}

static double microseconds()
{
    struct timespec now;
    if (!timespec_get(&now, TIME_UTC)) abort();
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

/* From -1 to 1, and the same in every run. */
static double wobble()
{
    static uint32_t state = 1;
    state = 1664525 * state + 1013904223;
    return state / 0x1p31 - 1;
}

static double hill_height(double x, double z)
{
    return 0.6 * sin(0.3 * x) + 0.4 * cos(0.4 * z);
}

static void shape_hills()
{
    for (uint32_t z = 0; z < ROW; z++) {
        for (uint32_t x = 0; x < ROW; x++) {
            const uint32_t at = z * (uint32_t)ROW + x, next = at + (uint32_t)ROW;
            positions[at][0] = x;
            positions[at][1] = hill_height(x, z);
            positions[at][2] = z;
            if (x == CELLS || z == CELLS) continue;
            const uint32_t corners[6] = {at, next, at + 1, at + 1, next, next + 1};
            for (int i = 0; i < 6; i++) indices[z * CELLS + x][i] = corners[i];
        }
    }
}

static double time_build(sf_world *world)
{
    const sf_mesh_def def = {.solid = sf_solid_def_default(),
                             .positions = &positions[0][0],
                             .vertex_count = ROW * ROW,
                             .indices = &indices[0][0],
                             .triangle_count = 2 * CELLS * CELLS};
    sf_solid_id id;
    const double start = microseconds();
    require(sf_mesh_create(world, &def, &id));
    return (microseconds() - start) / 1000;
}

static sf_body_id add_body(sf_world *world)
{
    sf_body_def def = sf_body_def_default();
    def.feet.x = CELLS * (0.5 + 0.4 * wobble());
    def.feet.z = CELLS * (0.5 + 0.4 * wobble());
    def.feet.y = hill_height(def.feet.x, def.feet.z) + 0.1;
    def.tuning.walk_speed = 5;
    def.collides_with = SF_DEFAULT_SOLID_LAYER;
    sf_body_id id;
    require(sf_body_create(world, &def, &id));
    return id;
}

/* Each body turns once a second, and holds jump for a moment every five. */
static double time_body_step(sf_world *world, const sf_body_id *bodies)
{
    double yaws[BODIES] = {};
    sf_input input = sf_input_default();
    input.forward = 1;
    const double start = microseconds();
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < BODIES; i++) {
            if ((step + i) % 60 == 0) yaws[i] += 2 * wobble();
            input.yaw = yaws[i];
            input.jump = (step + 7 * i) % 300 < 20;
            require(sf_body_set_input(world, bodies[i], &input));
        }
        require(sf_world_step(world, 1.0 / 60));
    }
    return (microseconds() - start) / (STEPS * BODIES);
}

static double time_ray(sf_world *world, const sf_body_id *bodies)
{
    sf_query ray = sf_query_default();
    ray.max_distance = 100;
    ray.mask = SF_DEFAULT_SOLID_LAYER;
    sf_hits hits;
    const double start = microseconds();
    for (int i = 0; i < BODIES * RAYS_PER_BODY; i++) {
        ray.origin = sf_body_get_output(world, bodies[i / RAYS_PER_BODY])->eye;
        ray.direction.x = wobble();
        ray.direction.y = wobble();
        ray.direction.z = wobble();
        require(sf_world_cast_ray(world, &ray, &hits));
    }
    return (microseconds() - start) / (BODIES * RAYS_PER_BODY);
}

int main(int argc, char **argv)
{
    shape_hills();
    for (long rounds = argc > 1 ? strtol(argv[1], nullptr, 10) : 1; rounds > 0; rounds--) {
        sf_world *world = sf_world_create();
        const double build = time_build(world);
        sf_body_id bodies[BODIES];
        for (int i = 0; i < BODIES; i++) bodies[i] = add_body(world);
        const double body_step = time_body_step(world, bodies);
        printf("%g %g %g\n", build, body_step, time_ray(world, bodies));
        sf_world_destroy(world);
    }
    return 0;
}
