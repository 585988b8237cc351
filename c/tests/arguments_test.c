/* Every public function refuses bad arguments and stale ids, and then has changed nothing. */
#include <math.h>
#include <string.h>

#include "body.h"
#include "level.h"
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
    sf_hits hits;
} out;

typedef struct {
    uint8_t world[sizeof(sf_world)], body[sizeof(sf_body)], ground[sizeof(sf_solid)];
    uint8_t out[sizeof out];
} image;

static image before;

static image take_image()
{
    image now;
    memcpy(now.world, world, sizeof now.world);
    memcpy(now.body, sf_find_body(world, body), sizeof now.body);
    memcpy(now.ground, sf_scene_solid(&world->scene, ground.bits), sizeof now.ground);
    memcpy(now.out, &out, sizeof now.out);
    return now;
}

static bool is_unchanged()
{
    const image now = take_image();
    return memcmp(&now, &before, sizeof now) == 0;
}

static void set_up()
{
    const sf_tuning tuning = sf_tuning_default();
    const sf_primitive_def slab = box_at((sf_vec3){0, -0.5, 0}, (sf_vec3){20, 1, 20});
    world = sf_world_create();
    CHECK(sf_primitive_create(world, &slab, &stale_solid) == SF_OK);
    CHECK(sf_solid_destroy(world, stale_solid) == SF_OK);
    CHECK(sf_primitive_create(world, &slab, &ground) == SF_OK);
    stale_body = add_body(world, SF_ZERO, &tuning);
    CHECK(sf_body_destroy(world, stale_body) == SF_OK);
    body = add_body(world, SF_ZERO, &tuning);
    play_turn(world, body, &(turn){.input = {.forward = 1, .speed_scale = 1}, .dt = 0.1});
    before = take_image();
}

static const double level_heights[4] = {};

static sf_heightfield_def small_heightfield()
{
    return (sf_heightfield_def){sf_solid_def_default(), level_heights, 2, 2, 1, 1};
}

static sf_result share(sf_solid_id source)
{
    return sf_mesh_create(world, &(sf_mesh_def){.solid = sf_solid_def_default(), .source = source},
                          &out.solid);
}

static sf_result (*const askers[])(sf_world *, const sf_query *, sf_hits *) = {
    sf_world_cast_ray, sf_world_cast_capsule, sf_world_overlap_capsule, sf_world_closest_point};

static const sf_query good_query = {
    .rotation.w = 1, .radius = 1, .height = 2, .direction.y = -1, .mask = SF_ALL_LAYERS};

static constexpr int BAD_VECTORS = 12;

/* One part is not a number, is infinite, or is just past `limit`. */
static sf_vec3 bad_vector(int index, double limit)
{
    const double values[] = {NAN, INFINITY, nextafter(limit, INFINITY),
                             -nextafter(limit, INFINITY)};
    double parts[3] = {1, 1, 1};
    parts[index % 3] = values[index / 3];
    return (sf_vec3){parts[0], parts[1], parts[2]};
}

static constexpr int BAD_VALUES = 3;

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
    CHECK_BAD_ID(sf_camera_create(owner, id, &(sf_camera_def){}));
    CHECK_BAD_ID(sf_camera_turn(owner, id, 0, 0));
    CHECK_BAD_ID(sf_camera_lock(owner, id, SF_LOCK_BEST));
    CHECK_BAD_ID(sf_camera_destroy(owner, id));
    CHECK_BAD_ID(sf_body_drive(owner, id, &SF_UP, false));
    CHECK_BAD_ID(sf_body_list_triangles(owner, id, &(sf_corners){}));
    const sf_body_id list[] = {body, id};
    CHECK_REFUSED(sf_world_step_bodies(owner, 0.1, list, 2),
                  owner ? SF_ERROR_ID : SF_ERROR_ARGUMENT);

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
    CHECK_BAD_ID(sf_solid_set_traits(owner, id, &(sf_traits){.friction = 1}));
    CHECK_BAD_ID(sf_solid_move_to(owner, id, &SF_UP, nullptr));
    CHECK_BAD_ID(sf_solid_teleport(owner, id, &SF_UP, nullptr));
}

static void refuses_stale_and_unknown_ids()
{
    set_up();
    check_body_id_is_refused(world, stale_body);
    check_body_id_is_refused(world, (sf_body_id){});
    check_body_id_is_refused(world, (sf_body_id){UINT32_MAX});
    check_body_id_is_refused(nullptr, body);
    check_solid_id_is_refused(world, stale_solid);
    check_solid_id_is_refused(world, (sf_solid_id){});
    check_solid_id_is_refused(world, (sf_solid_id){UINT32_MAX});
    check_solid_id_is_refused(nullptr, ground);
    check_solid_id_is_refused(world, (sf_solid_id){sf_find_body(world, body)->proxy->id});
    CHECK_BAD_ID(share(stale_solid));
    sf_world_destroy(world);
}

static void refuses_null_pointers()
{
    set_up();
    const sf_mesh_def mesh = mesh_def_of(nullptr, 0);
    const sf_primitive_def box = box_at(SF_ZERO, SF_UP);
    const sf_heightfield_def terrain = small_heightfield();
    const sf_body_def def = sf_body_def_default();
    CHECK_BAD_ARGUMENT(sf_mesh_create(nullptr, &mesh, &out.solid));
    CHECK_BAD_ARGUMENT(sf_mesh_create(world, nullptr, &out.solid));
    CHECK_BAD_ARGUMENT(sf_mesh_create(world, &mesh, nullptr));
    CHECK_BAD_ARGUMENT(sf_primitive_create(nullptr, &box, &out.solid));
    CHECK_BAD_ARGUMENT(sf_primitive_create(world, nullptr, &out.solid));
    CHECK_BAD_ARGUMENT(sf_primitive_create(world, &box, nullptr));
    CHECK_BAD_ARGUMENT(sf_body_create(nullptr, &def, &out.body));
    CHECK_BAD_ARGUMENT(sf_body_create(world, nullptr, &out.body));
    CHECK_BAD_ARGUMENT(sf_body_create(world, &def, nullptr));
    CHECK_BAD_ARGUMENT(sf_heightfield_create(nullptr, &terrain, &out.solid));
    CHECK_BAD_ARGUMENT(sf_heightfield_create(world, nullptr, &out.solid));
    CHECK_BAD_ARGUMENT(sf_heightfield_create(world, &terrain, nullptr));
    for (size_t i = 0; i < COUNT_OF(askers); i++) {
        CHECK_BAD_ARGUMENT(askers[i](nullptr, &good_query, &out.hits));
        CHECK_BAD_ARGUMENT(askers[i](world, nullptr, &out.hits));
        CHECK_BAD_ARGUMENT(askers[i](world, &good_query, nullptr));
    }
    CHECK_BAD_ARGUMENT(sf_solid_move_to(world, ground, nullptr, nullptr));
    CHECK_BAD_ARGUMENT(sf_solid_teleport(world, ground, nullptr, nullptr));
    CHECK_BAD_ARGUMENT(sf_world_step(nullptr, 0.1));
    CHECK_BAD_ARGUMENT(sf_world_step_bodies(nullptr, 0.1, nullptr, 0));
    CHECK_BAD_ARGUMENT(sf_world_step_bodies(world, 0.1, nullptr, 1));
    CHECK_BAD_ARGUMENT(sf_body_set_input(world, body, nullptr));
    CHECK_BAD_ARGUMENT(sf_body_set_tuning(world, body, nullptr));
    CHECK_BAD_ARGUMENT(sf_body_teleport(world, body, nullptr));
    CHECK_BAD_ARGUMENT(sf_body_set_velocity(world, body, nullptr));
    CHECK_BAD_ARGUMENT(sf_body_add_velocity(world, body, nullptr));
    CHECK(!sf_body_get_events(world, body, nullptr) && !sf_body_get_contacts(world, body, nullptr));
    sf_world_destroy(nullptr);
    sf_world_destroy(world);
}

static void refuses_bad_durations()
{
    set_up();
    const double durations[] = {NAN, INFINITY, -1e-300};
    for (size_t i = 0; i < COUNT_OF(durations); i++) {
        CHECK_BAD_ARGUMENT(sf_world_step(world, durations[i]));
        CHECK_BAD_ARGUMENT(sf_world_step_bodies(world, durations[i], &body, 1));
    }
    sf_world_destroy(world);
}

static void refuses_bad_places_and_velocities()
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

static void refuses_bad_tunings_and_inputs()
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

static const sf_quat bad_rotations[] = {
    {0, 0, 0, 0}, {NAN, 0, 0, 1}, {0, 0, 0, INFINITY}, {0, 1e-200, 0, 0}, {0, 0, 1e200, 0}};

static void check_pose_is_refused(sf_vec3 position, sf_quat rotation)
{
    const triangle t = {{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}};
    sf_mesh_def mesh = mesh_def_of(&t, 1);
    sf_primitive_def box = box_at(SF_ZERO, SF_UP);
    sf_heightfield_def terrain = small_heightfield();
    mesh.solid = box.solid = terrain.solid = (sf_solid_def){position, rotation, 1};
    CHECK_BAD_ARGUMENT(sf_mesh_create(world, &mesh, &out.solid));
    CHECK_BAD_ARGUMENT(sf_primitive_create(world, &box, &out.solid));
    CHECK_BAD_ARGUMENT(sf_heightfield_create(world, &terrain, &out.solid));
    CHECK_BAD_ARGUMENT(sf_solid_move_to(world, ground, &position, &rotation));
    CHECK_BAD_ARGUMENT(sf_solid_teleport(world, ground, &position, &rotation));
}

static void refuses_bad_poses()
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++)
        check_pose_is_refused(bad_vector(i, SF_MAX_COORDINATE), SF_NO_ROTATION);
    for (size_t i = 0; i < COUNT_OF(bad_rotations); i++)
        check_pose_is_refused(SF_UP, bad_rotations[i]);
    sf_world_destroy(world);
}

static sf_result create_primitive(sf_primitive kind, sf_vec3 size, double radius, double height)
{
    const sf_primitive_def def = {sf_solid_def_default(), kind, size, radius, height, false};
    return sf_primitive_create(world, &def, &out.solid);
}

static void refuses_bad_primitives()
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        CHECK_BAD_ARGUMENT(
            create_primitive(SF_PRIMITIVE_BOX, bad_vector(i, SF_MAX_COORDINATE), 1, 2));
    }
    const double sizes[] = {NAN, INFINITY, -1e-300, 2 * SF_MAX_COORDINATE};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const sf_primitive kind = i % 2 ? SF_PRIMITIVE_CAPSULE : SF_PRIMITIVE_CYLINDER;
        CHECK_BAD_ARGUMENT(create_primitive(kind, SF_UP, sizes[i / 2], 2));
        CHECK_BAD_ARGUMENT(create_primitive(kind, SF_UP, 1, sizes[i / 2]));
    }
    CHECK_BAD_ARGUMENT(create_primitive(SF_PRIMITIVE_BOX, SF_DOWN, 1, 2));
    CHECK_BAD_ARGUMENT(create_primitive(SF_PRIMITIVE_CYLINDER, SF_UP, 0, 2));
    CHECK_BAD_ARGUMENT(create_primitive(SF_PRIMITIVE_CAPSULE, SF_UP, 1, nextafter(2, 0)));
    CHECK_BAD_ARGUMENT(create_primitive(SF_PRIMITIVE_COUNT, SF_UP, 1, 2));
    sf_world_destroy(world);
}

static sf_result create_heightfield(double height, uint32_t columns, uint32_t rows, double size_x,
                                    double size_z)
{
    const double heights[4] = {0, 0, 0, height};
    const sf_heightfield_def def = {sf_solid_def_default(), heights, columns, rows, size_x, size_z};
    return sf_heightfield_create(world, &def, &out.solid);
}

static void refuses_bad_heightfields()
{
    set_up();
    const double numbers[] = {NAN, INFINITY, -2 * SF_MAX_COORDINATE, 4 * SF_MAX_COORDINATE};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        CHECK_BAD_ARGUMENT(create_heightfield(numbers[i], 2, 2, 1, 1));
        CHECK_BAD_ARGUMENT(create_heightfield(0, 2, 2, numbers[i], 1));
        CHECK_BAD_ARGUMENT(create_heightfield(0, 2, 2, 1, numbers[i]));
    }
    CHECK_BAD_ARGUMENT(create_heightfield(0, 1, 4, 1, 1));
    CHECK_BAD_ARGUMENT(create_heightfield(0, 4, 1, 1, 1));
    CHECK_BAD_ARGUMENT(create_heightfield(0, 2, 2, 0, 1));
    CHECK_REFUSED(create_heightfield(0, 65536, 65536, 1, 1), SF_ERROR_CAPACITY);

    sf_heightfield_def def = small_heightfield();
    def.heights = nullptr;
    CHECK_BAD_ARGUMENT(sf_heightfield_create(world, &def, &out.solid));
    def = small_heightfield();
    def.solid.rotation.y = 1;
    CHECK_BAD_ARGUMENT(sf_heightfield_create(world, &def, &out.solid));
    sf_world_destroy(world);
}

static void refuses_to_move_or_share_the_wrong_kind_of_solid()
{
    set_up();
    const sf_heightfield_def def = small_heightfield();
    sf_solid_id terrain = {};
    CHECK(sf_heightfield_create(world, &def, &terrain) == SF_OK);
    before = take_image();
    CHECK_BAD_ARGUMENT(sf_solid_move_to(world, terrain, &SF_UP, nullptr));
    CHECK_BAD_ARGUMENT(sf_solid_teleport(world, terrain, &SF_UP, &(sf_quat){0, 1, 0, 1}));
    CHECK_BAD_ARGUMENT(share(terrain));
    CHECK_BAD_ARGUMENT(share(ground));
    sf_world_destroy(world);
}

static sf_result create_mesh(const double *positions, const uint32_t *indices, uint32_t triangles)
{
    return sf_mesh_create(
        world, &(sf_mesh_def){sf_solid_def_default(), positions, 3, indices, triangles, {0}},
        &out.solid);
}

static void refuses_bad_meshes()
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        const sf_vec3 bad = bad_vector(i, SF_MAX_COORDINATE);
        const double positions[] = {0, 0, 0, 1, 0, 0, bad.x, bad.y, bad.z};
        CHECK_BAD_ARGUMENT(create_mesh(positions, nullptr, 1));
    }
    const double positions[] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
    const uint32_t one_past_the_end[] = {0, 1, 3};
    CHECK_BAD_ARGUMENT(create_mesh(nullptr, nullptr, 1));
    CHECK_BAD_ARGUMENT(create_mesh(positions, nullptr, 2));
    CHECK_BAD_ARGUMENT(create_mesh(positions, one_past_the_end, 1));
    CHECK_REFUSED(create_mesh(positions, nullptr, SF_MAX_TRIANGLES + 1), SF_ERROR_CAPACITY);
    sf_world_destroy(world);
}

/* Bits that follow the order of `askers`. */
enum {
    RAY = 1,
    CAST = 2,
    OVERLAP = 4,
    CLOSEST = 8,
    EVERY_QUERY = 15
};

/* Those that do not read the bad member must answer. */
static void check_query_is_refused(sf_query query, uint32_t refusers, sf_result error)
{
    for (uint32_t i = 0; i < COUNT_OF(askers); i++) {
        before = take_image();
        if ((refusers >> i) & 1u) {
            CHECK_REFUSED(askers[i](world, &query, &out.hits), error);
        } else {
            CHECK(askers[i](world, &query, &out.hits) == SF_OK);
        }
    }
}

#define CHECK_BAD_MEMBER(member, value, refusers)                                                  \
    do {                                                                                           \
        sf_query query = good_query;                                                               \
        query.member = (value);                                                                    \
        check_query_is_refused(query, refusers, SF_ERROR_ARGUMENT);                                \
    } while (0)

static void refuses_bad_queries()
{
    set_up();
    for (int i = 0; i < BAD_VECTORS; i++) {
        CHECK_BAD_MEMBER(origin, bad_vector(i, SF_MAX_COORDINATE), EVERY_QUERY);
        CHECK_BAD_MEMBER(direction, bad_vector(i, INFINITY), RAY | CAST);
    }
    for (size_t i = 0; i < COUNT_OF(bad_rotations); i++)
        CHECK_BAD_MEMBER(rotation, bad_rotations[i], CAST | OVERLAP);
    CHECK_BAD_MEMBER(direction, SF_ZERO, RAY | CAST);
    CHECK_BAD_MEMBER(max_distance, -1e-300, RAY | CAST | CLOSEST);
    CHECK_BAD_MEMBER(max_distance, NAN, RAY | CAST | CLOSEST);
    CHECK_BAD_MEMBER(radius, NAN, CAST | OVERLAP);
    CHECK_BAD_MEMBER(radius, nextafter(SF_MIN_QUERY_RADIUS, 0), CAST | OVERLAP);
    CHECK_BAD_MEMBER(height, NAN, CAST | OVERLAP);
    CHECK_BAD_MEMBER(height, nextafter(2 * good_query.radius, 0), CAST | OVERLAP);
    CHECK_BAD_MEMBER(height, nextafter(SF_MAX_QUERY_SIZE, INFINITY), CAST | OVERLAP);

    sf_query stale = good_query;
    stale.ignore = stale_body;
    check_query_is_refused(stale, EVERY_QUERY, SF_ERROR_ID);
    sf_world_destroy(world);
}

void run_argument_tests()
{
    RUN(refuses_stale_and_unknown_ids);
    RUN(refuses_null_pointers);
    RUN(refuses_bad_durations);
    RUN(refuses_bad_places_and_velocities);
    RUN(refuses_bad_tunings_and_inputs);
    RUN(refuses_bad_poses);
    RUN(refuses_bad_primitives);
    RUN(refuses_bad_heightfields);
    RUN(refuses_to_move_or_share_the_wrong_kind_of_solid);
    RUN(refuses_bad_meshes);
    RUN(refuses_bad_queries);
}
