/* Every public function refuses bad arguments and stale ids, and then has changed nothing. */
#include <math.h>
#include <string.h>

#include "body.h"
#include "player.h"
#include "runner.h"

#define CHECK_REFUSED(call, error) CHECK((call) == (error) && is_unchanged())
#define CHECK_BAD_ARGUMENT(call) CHECK_REFUSED(call, SF_ERROR_ARGUMENT)
#define CHECK_BAD_ID(call) CHECK_REFUSED(call, SF_ERROR_ID)

/* A body walking on a floor. Each has taken the slot of one that was destroyed. */
static sf_world *world;
static sf_body_id body, stale_body;
static sf_solid_id ground, stale_solid;

/* For results, which a refusal must leave alone too. */
static struct {
    sf_body_id body;
    sf_solid_id solid;
    sf_ray_hit hit;
} out;

typedef struct {
    uint8_t world[sizeof(sf_world)], body[sizeof(sf_body)], ground[sizeof(sf_solid)];
    uint8_t out[sizeof out];
} image;

static image before;

static image take_image(void)
{
    image now;
    memcpy(now.world, world, sizeof now.world);
    memcpy(now.body, sf_find_body(world, body), sizeof now.body);
    memcpy(now.ground, sf_scene_solid(&world->scene, ground.bits), sizeof now.ground);
    memcpy(now.out, &out, sizeof now.out);
    return now;
}

static bool is_unchanged(void)
{
    const image now = take_image();
    return memcmp(&now, &before, sizeof now) == 0;
}

static void set_up(void)
{
    const sf_tuning tuning = sf_tuning_default();
    const sf_box_def slab = {{0, -0.5, 0}, {20, 1, 20}, {0, 0, 0, 1}, SF_DEFAULT_SOLID_LAYER};
    world = sf_world_create();
    CHECK(sf_box_create(world, &slab, &stale_solid) == SF_OK);
    CHECK(sf_solid_destroy(world, stale_solid) == SF_OK);
    CHECK(sf_box_create(world, &slab, &ground) == SF_OK);
    stale_body = add_body(world, SF_ZERO, &tuning);
    CHECK(sf_body_destroy(world, stale_body) == SF_OK);
    body = add_body(world, SF_ZERO, &tuning);
    play_turn(world, body, &(turn){.input = {.forward = 1, .speed_scale = 1}, .dt = 0.1});
    before = take_image();
}

#define BAD_VECTORS 12

/* One part is not a number, is infinite, or is just past `limit`. */
static sf_vec3 bad_vector(int index, double limit)
{
    const double values[] = {NAN, INFINITY, nextafter(limit, INFINITY),
                             -nextafter(limit, INFINITY)};
    double parts[3] = {1, 1, 1};
    parts[index % 3] = values[index / 3];
    return (sf_vec3){parts[0], parts[1], parts[2]};
}

#define BAD_VALUES 3

static void spoil(void *values, field_list fields, size_t index)
{
    const field *f = &fields.items[index / BAD_VALUES];
    const double bad[BAD_VALUES] = {NAN, nextafter(f->min, -INFINITY), nextafter(f->max, INFINITY)};
    set_field(values, f, bad[index % BAD_VALUES]);
}

static void check_body_id_is_refused(sf_world *owner, sf_body_id id)
{
    const sf_input input = sf_input_default();
    const sf_tuning tuning = sf_tuning_default();
    CHECK_BAD_ID(sf_body_destroy(owner, id));
    CHECK_BAD_ID(sf_body_set_input(owner, id, &input));
    CHECK_BAD_ID(sf_body_set_tuning(owner, id, &tuning));
    CHECK_BAD_ID(sf_body_set_layers(owner, id, 4, 4));
    CHECK_BAD_ID(sf_body_teleport(owner, id, &SF_UP));
    CHECK_BAD_ID(sf_body_set_velocity(owner, id, &SF_UP));
    CHECK_BAD_ID(sf_body_add_velocity(owner, id, &SF_UP));
    const sf_body_id list[] = {body, id};
    CHECK_BAD_ID(sf_world_step_bodies(owner, 0.1, list, 2));

    uint32_t event_count = 1;
    uint32_t contact_count = 1;
    CHECK(!sf_body_get_output(owner, id));
    CHECK(!sf_body_get_events(owner, id, &event_count) && event_count == 0);
    CHECK(!sf_body_get_contacts(owner, id, &contact_count) && contact_count == 0);
}

static void check_solid_id_is_refused(sf_world *owner, sf_solid_id id)
{
    CHECK_BAD_ID(sf_solid_destroy(owner, id));
    CHECK_BAD_ID(sf_solid_set_layer(owner, id, 4));
}

static void refuses_stale_and_unknown_ids(void)
{
    set_up();
    check_body_id_is_refused(world, stale_body);
    check_body_id_is_refused(world, (sf_body_id){0});
    check_body_id_is_refused(world, (sf_body_id){UINT32_MAX});
    check_body_id_is_refused(NULL, body);
    check_solid_id_is_refused(world, stale_solid);
    check_solid_id_is_refused(world, (sf_solid_id){0});
    check_solid_id_is_refused(world, (sf_solid_id){UINT32_MAX});
    check_solid_id_is_refused(NULL, ground);
    sf_world_destroy(world);
}

static void refuses_null_pointers(void)
{
    set_up();
    const sf_mesh_def mesh = sf_mesh_def_default();
    const sf_box_def box = sf_box_def_default();
    const sf_body_def def = sf_body_def_default();
    const sf_ray ray = {.direction = SF_UP};
    CHECK_BAD_ARGUMENT(sf_mesh_create(NULL, &mesh, &out.solid));
    CHECK_BAD_ARGUMENT(sf_mesh_create(world, NULL, &out.solid));
    CHECK_BAD_ARGUMENT(sf_mesh_create(world, &mesh, NULL));
    CHECK_BAD_ARGUMENT(sf_box_create(NULL, &box, &out.solid));
    CHECK_BAD_ARGUMENT(sf_box_create(world, NULL, &out.solid));
    CHECK_BAD_ARGUMENT(sf_box_create(world, &box, NULL));
    CHECK_BAD_ARGUMENT(sf_body_create(NULL, &def, &out.body));
    CHECK_BAD_ARGUMENT(sf_body_create(world, NULL, &out.body));
    CHECK_BAD_ARGUMENT(sf_body_create(world, &def, NULL));
    CHECK_BAD_ARGUMENT(sf_world_cast_ray(NULL, &ray, &out.hit));
    CHECK_BAD_ARGUMENT(sf_world_cast_ray(world, NULL, &out.hit));
    CHECK_BAD_ARGUMENT(sf_world_cast_ray(world, &ray, NULL));
    CHECK_BAD_ARGUMENT(sf_world_step(NULL, 0.1));
    CHECK_BAD_ARGUMENT(sf_world_step_bodies(NULL, 0.1, NULL, 0));
    CHECK_BAD_ARGUMENT(sf_world_step_bodies(world, 0.1, NULL, 1));
    CHECK_BAD_ARGUMENT(sf_body_set_input(world, body, NULL));
    CHECK_BAD_ARGUMENT(sf_body_set_tuning(world, body, NULL));
    CHECK_BAD_ARGUMENT(sf_body_teleport(world, body, NULL));
    CHECK_BAD_ARGUMENT(sf_body_set_velocity(world, body, NULL));
    CHECK_BAD_ARGUMENT(sf_body_add_velocity(world, body, NULL));
    CHECK(!sf_body_get_events(world, body, NULL) && !sf_body_get_contacts(world, body, NULL));
    sf_world_destroy(NULL);
    sf_world_destroy(world);
}

static void refuses_bad_durations(void)
{
    set_up();
    const double durations[] = {NAN, INFINITY, -1e-300};
    for (size_t i = 0; i < COUNT_OF(durations); i++) {
        CHECK_BAD_ARGUMENT(sf_world_step(world, durations[i]));
        CHECK_BAD_ARGUMENT(sf_world_step_bodies(world, durations[i], &body, 1));
    }
    sf_world_destroy(world);
}

static void refuses_bad_places_and_velocities(void)
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        sf_body_def def = sf_body_def_default();
        def.feet = bad_vector(i, SF_MAX_COORDINATE);
        const sf_vec3 velocity = bad_vector(i, SF_MAX_SPEED);
        CHECK_BAD_ARGUMENT(sf_body_create(world, &def, &out.body));
        CHECK_BAD_ARGUMENT(sf_body_teleport(world, body, &def.feet));
        CHECK_BAD_ARGUMENT(sf_body_set_velocity(world, body, &velocity));
        CHECK_BAD_ARGUMENT(sf_body_add_velocity(world, body, &velocity));
    }
    sf_world_destroy(world);
}

static void check_tuning_is_refused(sf_tuning tuning)
{
    CHECK_BAD_ARGUMENT(sf_body_set_tuning(world, body, &tuning));
    CHECK_BAD_ARGUMENT(sf_body_create(world, &(sf_body_def){.tuning = tuning}, &out.body));
}

static void refuses_bad_tunings_and_inputs(void)
{
    set_up();
    for (size_t i = 0; i < BAD_VALUES * tuning_fields().count; i++) {
        sf_tuning tuning = sf_tuning_default();
        spoil(&tuning, tuning_fields(), i);
        check_tuning_is_refused(tuning);
    }
    for (size_t i = 0; i < BAD_VALUES * input_fields().count; i++) {
        sf_input input = sf_input_default();
        spoil(&input, input_fields(), i);
        CHECK_BAD_ARGUMENT(sf_body_set_input(world, body, &input));
    }
    sf_tuning misshapen = sf_tuning_default();
    misshapen.crouch_height = nextafter(2 * misshapen.radius, 0);
    check_tuning_is_refused(misshapen);
    misshapen.crouch_height = nextafter(misshapen.height, INFINITY);
    check_tuning_is_refused(misshapen);
    sf_world_destroy(world);
}

static sf_result create_box(sf_vec3 position, sf_vec3 size, sf_quat rotation)
{
    return sf_box_create(world, &(sf_box_def){position, size, rotation, 1}, &out.solid);
}

static void refuses_bad_boxes(void)
{
    set_up();
    const sf_quat unturned = {0, 0, 0, 1};
    for (int i = 0; i < BAD_VECTORS; i++) {
        CHECK_BAD_ARGUMENT(create_box(bad_vector(i, SF_MAX_COORDINATE), SF_UP, unturned));
        CHECK_BAD_ARGUMENT(create_box(SF_ZERO, bad_vector(i, SF_MAX_COORDINATE), unturned));
    }
    CHECK_BAD_ARGUMENT(create_box(SF_ZERO, SF_DOWN, unturned));
    CHECK_BAD_ARGUMENT(create_box(SF_ZERO, SF_UP, (sf_quat){0}));
    CHECK_BAD_ARGUMENT(create_box(SF_ZERO, SF_UP, (sf_quat){NAN, 0, 0, 1}));
    CHECK_BAD_ARGUMENT(create_box(SF_ZERO, SF_UP, (sf_quat){0, 0, 0, INFINITY}));
    sf_world_destroy(world);
}

static sf_result create_mesh(const double *positions, const uint32_t *indices, uint32_t triangles)
{
    return sf_mesh_create(world, &(sf_mesh_def){positions, 3, indices, triangles, 1}, &out.solid);
}

static void refuses_bad_meshes(void)
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        const sf_vec3 bad = bad_vector(i, SF_MAX_COORDINATE);
        const double positions[] = {0, 0, 0, 1, 0, 0, bad.x, bad.y, bad.z};
        CHECK_BAD_ARGUMENT(create_mesh(positions, NULL, 1));
    }
    const double positions[] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
    const uint32_t one_past_the_end[] = {0, 1, 3};
    CHECK_BAD_ARGUMENT(create_mesh(NULL, NULL, 1));
    CHECK_BAD_ARGUMENT(create_mesh(positions, NULL, 2));
    CHECK_BAD_ARGUMENT(create_mesh(positions, one_past_the_end, 1));
    CHECK_REFUSED(create_mesh(positions, NULL, SF_MAX_TRIANGLES + 1), SF_ERROR_CAPACITY);
    sf_world_destroy(world);
}

static sf_result cast_ray(sf_vec3 origin, sf_vec3 direction, double max_distance)
{
    return sf_world_cast_ray(world, &(sf_ray){origin, direction, max_distance, 1}, &out.hit);
}

static void refuses_bad_rays(void)
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        CHECK_BAD_ARGUMENT(cast_ray(bad_vector(i, SF_MAX_COORDINATE), SF_DOWN, 1));
        CHECK_BAD_ARGUMENT(cast_ray(SF_UP, bad_vector(i, INFINITY), 1));
    }
    CHECK_BAD_ARGUMENT(cast_ray(SF_UP, SF_ZERO, 1));
    CHECK_BAD_ARGUMENT(cast_ray(SF_UP, SF_DOWN, -1));
    CHECK_BAD_ARGUMENT(cast_ray(SF_UP, SF_DOWN, NAN));
    sf_world_destroy(world);
}

void run_argument_tests(void)
{
    RUN(refuses_stale_and_unknown_ids);
    RUN(refuses_null_pointers);
    RUN(refuses_bad_durations);
    RUN(refuses_bad_places_and_velocities);
    RUN(refuses_bad_tunings_and_inputs);
    RUN(refuses_bad_boxes);
    RUN(refuses_bad_meshes);
    RUN(refuses_bad_rays);
}
