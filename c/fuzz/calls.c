/* A libFuzzer target: each input is a sequence of public calls on one world. Whatever they are,
 * nothing may crash, leak or hang, and all that comes out must be finite. */
#include <assert.h>
#include <math.h>

#include "draw.h"
#include "math/vec3.h"
#include "snapshots.h"

/* Bounds on the work that one input asks for. */
static constexpr int MAX_CALLS = 96;
static constexpr int MAX_TRIANGLES = 16;
static constexpr int MAX_GRID_SIDE = 5;
static constexpr int MAX_STEPS_IN_A_ROW = 8;

/* Metres each way. Long triangles are split, so the work grows with the extent. */
static constexpr double MAX_MESH_EXTENT = 500.0;

/* Metres. Most things are this near the site, so that they meet. */
static constexpr double ARENA = 4.0;

/* Relative. Normals come from float kernels. */
static constexpr double UNIT_ERROR = 1e-4;

/* Ids are kept after what they name is destroyed, and so go stale. */
static constexpr int KEPT_IDS = 4;

static struct game {
    sf_world *world;
    sf_vec3 site;
    sf_solid_id solids[KEPT_IDS];
    sf_body_id bodies[KEPT_IDS];
} game;

#define OR_NULL(pointer) (draw_below(256) == 255 ? nullptr : (pointer))

static sf_solid_id *draw_solid()
{
    return &game.solids[draw_below(KEPT_IDS)];
}

static sf_body_id *draw_body()
{
    return &game.bodies[draw_below(KEPT_IDS)];
}

static sf_vec3 draw_place()
{
    return sf_add(game.site, draw_vector(ARENA));
}

static sf_solid_def draw_solid_def()
{
    sf_solid_def def = sf_solid_def_default();
    def.position = draw_place();
    def.rotation = draw_rotation();
    def.layer &= draw_layers();
    return def;
}

/* What is out of range stays so. */
static double within_mesh_extent(double value)
{
    return fabs(value) <= 2 * SF_MAX_COORDINATE ? sf_clamp(value, -MAX_MESH_EXTENT, MAX_MESH_EXTENT)
                                                : value;
}

static void create_mesh()
{
    double positions[9 * MAX_TRIANGLES];
    uint32_t indices[3 * MAX_TRIANGLES];
    sf_mesh_def def = {.solid = draw_solid_def(), .positions = positions};
    def.triangle_count = draw_below(MAX_TRIANGLES + 1);
    def.vertex_count = 3 * def.triangle_count;
    if (draw_below(2)) {
        def.vertex_count = 1 + draw_below(MAX_TRIANGLES);
        def.indices = indices;
        const uint32_t limit = def.vertex_count + draw_rarely();
        for (uint32_t i = 0; i < 3 * def.triangle_count; i++) indices[i] = draw_below(limit);
    }
    for (uint32_t i = 0; i < 3 * def.vertex_count; i++)
        positions[i] = within_mesh_extent(draw_number(ARENA));
    sf_solid_id *id = draw_solid();
    sf_mesh_create(game.world, OR_NULL(&def), id);
}

static void share_mesh()
{
    sf_mesh_def def = {.solid = draw_solid_def()};
    def.source = *draw_solid();
    sf_mesh_create(game.world, &def, draw_solid());
}

static void create_heightfield()
{
    double heights[MAX_GRID_SIDE * MAX_GRID_SIDE];
    sf_heightfield_def def = {.solid = draw_solid_def(), .heights = heights};
    def.columns = 1 + draw_below(MAX_GRID_SIDE);
    def.rows = 1 + draw_below(MAX_GRID_SIDE);
    def.size_x = within_mesh_extent(draw_size(4 * ARENA));
    def.size_z = within_mesh_extent(draw_size(4 * ARENA));
    for (uint32_t i = 0; i < def.columns * def.rows; i++)
        heights[i] = within_mesh_extent(draw_number(2));
    sf_solid_id *id = draw_solid();
    sf_heightfield_create(game.world, OR_NULL(&def), id);
}

static void create_primitive()
{
    sf_primitive_def def = {.solid = draw_solid_def()};
    def.primitive = (sf_primitive)draw_below(SF_PRIMITIVE_COUNT + 1);
    def.size.x = draw_size(4 * ARENA);
    def.size.y = draw_size(ARENA);
    def.size.z = draw_size(4 * ARENA);
    def.radius = draw_size(ARENA);
    def.height = draw_size(ARENA) + (def.primitive == SF_PRIMITIVE_CAPSULE ? 2 * def.radius : 0);
    def.is_volume = draw_below(4) == 3;
    sf_solid_id *id = draw_solid();
    sf_primitive_create(game.world, OR_NULL(&def), id);
}

static void place_solid()
{
    const sf_solid_id id = *draw_solid();
    const sf_solid_def def = draw_solid_def();
    const sf_vec3 *position = OR_NULL(&def.position);
    const sf_quat *rotation = draw_below(2) ? &def.rotation : nullptr;
    (draw_below(4) == 3 ? sf_solid_teleport : sf_solid_move_to)(game.world, id, position, rotation);
}

static void alter_solid()
{
    const sf_solid_id id = *draw_solid();
    if (draw_below(2)) {
        sf_solid_set_layer(game.world, id, draw_layers());
    } else {
        sf_solid_destroy(game.world, id);
        assert(sf_solid_destroy(game.world, id) == SF_ERROR_ID);
    }
}

static void give_traits()
{
    const sf_solid_id id = *draw_solid();
    const sf_traits traits = draw_traits();
    sf_solid_set_traits(game.world, id, OR_NULL(&traits));
}

static void create_body()
{
    sf_body_def def = sf_body_def_default();
    def.feet = draw_place();
    def.tuning = draw_tuning();
    def.collides_with = draw_layers();
    sf_body_id *id = draw_body();
    sf_body_create(game.world, OR_NULL(&def), id);
}

static void steer_body()
{
    const sf_body_id id = *draw_body();
    const sf_input input = draw_input();
    sf_body_set_input(game.world, id, OR_NULL(&input));
}

static void push_body()
{
    const sf_body_id id = *draw_body();
    const sf_vec3 velocity = draw_vector(32);
    const sf_vec3 *given = OR_NULL(&velocity);
    (draw_below(2) ? sf_body_set_velocity : sf_body_add_velocity)(game.world, id, given);
}

static void drive_body()
{
    const sf_body_id id = *draw_body();
    const sf_vec3 velocity = draw_vector(32);
    const bool keeps_gravity = draw_below(2);
    sf_body_drive(game.world, id, OR_NULL(&velocity), keeps_gravity);
}

static void alter_body()
{
    const sf_body_id id = *draw_body();
    const uint32_t choice = draw_below(4);
    if (choice == 0) {
        const sf_vec3 feet = draw_place();
        sf_body_teleport(game.world, id, OR_NULL(&feet));
    } else if (choice == 1) {
        const sf_tuning tuning = draw_tuning();
        sf_body_set_tuning(game.world, id, OR_NULL(&tuning));
    } else if (choice == 2) {
        const uint32_t layer = draw_layers();
        sf_body_set_layers(game.world, id, layer, draw_layers());
    } else {
        sf_body_destroy(game.world, id);
        assert(!sf_body_get_output(game.world, id));
    }
}

static void use_camera()
{
    const sf_body_id id = *draw_body();
    const uint32_t choice = draw_below(8);
    const sf_vec3 angles = draw_vector(4);
    if (choice < 3) {
        const sf_camera_def def = {angles.x, angles.y, draw_layers(), SF_ALL_LAYERS};
        sf_camera_create(game.world, id, OR_NULL(&def));
    } else if (choice < 6) {
        sf_camera_lock(game.world, id, (sf_lock)((int)draw_below(4) + SF_LOCK_RIGHT));
    } else if (choice == 6) {
        sf_camera_turn(game.world, id, angles.x, angles.y);
    } else {
        sf_camera_destroy(game.world, id);
    }
}

static bool is_finite(sf_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static bool is_unit(sf_vec3 v)
{
    return fabs(sf_length(v) - 1) < UNIT_ERROR;
}

static void check_body(sf_body_id id)
{
    const sf_body_output *out = sf_body_get_output(game.world, id);
    if (out) {
        assert(is_finite(out->feet) && is_finite(out->eye) && is_finite(out->velocity));
        assert(is_finite(out->ground_velocity) && is_finite(out->air_velocity));
        assert(is_unit(out->ground_normal));
        assert(isfinite(out->height + out->turned + out->head_bob + out->landing_camera_dip +
                        out->slide_camera_dip + out->fov_kick));
        assert(isfinite(out->facing + out->lean_forward + out->lean_right));
        assert(out->state < SF_STATE_COUNT);
    }
    const sf_camera_output *camera = sf_camera_get_output(game.world, id);
    if (camera) {
        assert(is_finite(camera->position));
        assert(isfinite(camera->yaw + camera->pitch + camera->heading + camera->opacity));
    }

    uint32_t count = 0;
    const sf_contact *contacts = sf_body_get_contacts(game.world, id, &count);
    for (uint32_t i = 0; i < count; i++) {
        assert(is_finite(contacts[i].point) && is_unit(contacts[i].normal));
        assert(!contacts[i].solid.bits != !contacts[i].body.bits);
    }
    const sf_event *events = sf_body_get_events(game.world, id, &count);
    for (uint32_t i = 0; i < count; i++)
        assert(events[i].type < SF_EVENT_COUNT && isfinite(events[i].impact_speed));
}

static void check_bodies()
{
    for (int i = 0; i < KEPT_IDS; i++) check_body(game.bodies[i]);
}

static double draw_duration()
{
    return draw_below(2) ? draw_size(2 * SF_MAX_STEP_DURATION) : 1.0 / 60;
}

static void step_all()
{
    const double dt = draw_duration();
    for (uint32_t steps = 1 + draw_below(MAX_STEPS_IN_A_ROW); steps > 0; steps--) {
        const sf_result result = sf_world_step(game.world, dt);
        assert(result == (isfinite(dt) && dt >= 0 ? SF_OK : SF_ERROR_ARGUMENT));
        check_bodies();
    }
}

static void step_some()
{
    sf_body_id list[KEPT_IDS];
    const double dt = draw_duration();
    const uint32_t count = draw_below(KEPT_IDS);
    for (uint32_t i = 0; i < count; i++) list[i] = *draw_body();
    sf_world_step_bodies(game.world, dt, OR_NULL(list), count);
}

static void use_snapshot()
{
    const sf_body_id id = draw_below(2) ? *draw_body() : (sf_body_id){};
    (draw_below(4) ? restore_a_forgery : rewind_a_step)(game.world, id);
    step_all();
}

static void ask()
{
    static sf_result (*const askers[])(sf_world *, const sf_query *, sf_hits *) = {
        sf_world_cast_ray, sf_world_cast_capsule, sf_world_overlap_capsule, sf_world_closest_point};
    const uint32_t kind = draw_below(4);
    sf_query query = sf_query_default();
    query.origin = draw_place();
    query.rotation = draw_rotation();
    query.radius = draw_size(2);
    query.height = 2 * query.radius + draw_size(ARENA);
    query.direction = draw_vector(1);
    if (draw_below(2)) query.max_distance = draw_size(4 * ARENA);
    query.mask = draw_layers();
    if (draw_below(2)) query.ignore = *draw_body();
    query.wants_all = draw_below(2);

    sf_hits hits;
    if (askers[kind](game.world, OR_NULL(&query), &hits) != SF_OK) return;
    for (uint32_t i = 0; i < hits.count; i++) {
        const sf_hit *hit = &hits.items[i];
        assert(isfinite(hit->distance) && hit->distance >= (i > 0 ? hit[-1].distance : 0));
        assert(isfinite(hit->depth) && hit->depth >= 0);
        assert(is_finite(hit->point));
        assert(is_unit(hit->normal) && is_unit(hit->face_normal));
        assert(!hit->solid.bits != !hit->body.bits);
        assert(!hit->body.bits || hit->body.bits != query.ignore.bits);
    }
}

/* NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const calls[])() = {
        create_mesh, share_mesh,  create_heightfield, create_primitive, create_primitive,
        place_solid, place_solid, alter_solid,        create_body,      steer_body,
        push_body,   alter_body,  step_all,           step_all,         step_some,
        ask,         give_traits, drive_body,         use_camera,       use_snapshot,
        use_snapshot};

    draw_from(data, size);
    game = (struct game){.world = sf_world_create()};
    if (draw_rarely()) game.site = draw_vector(SF_MAX_COORDINATE);
    for (int i = 0; i < MAX_CALLS && has_bytes_left(); i++) {
        calls[draw_below(sizeof calls / sizeof *calls)]();
        check_bodies();
    }
    sf_world_destroy(game.world);
    game.world = nullptr;
    return 0;
}
