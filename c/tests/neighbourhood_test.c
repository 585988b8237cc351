/* Twin bodies play the same turns, one with its cache flushed before every step. */
#include "body.h"
#include "level.h"
#include "player.h"
#include "random.h"
#include "runner.h"

static constexpr int TURNS = 120;
static constexpr double HALF_SIZE = 4.0;

/* Metres. A heap that the twins start on: small enough to overflow the cache, and to walk off. */
static constexpr double HEAP_SPREAD = 1.0;
static constexpr double HEAP_DEPTH = 0.5;

static level room;

/* FNV-1a. */
static void mix(uint64_t *hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    for (size_t i = 0; i < size; i++) *hash = (*hash ^ bytes[i]) * 0x100000001b3u;
}

/* Hashes what the step gave, leaving out padding. */
static uint64_t play_and_hash(sf_body_id id, const turn *t)
{
    play_turn(room.world, id, t);
    uint64_t hash = 0xcbf29ce484222325u;
    mix(&hash, sf_body_get_output(room.world, id), offsetof(sf_body_output, is_grounded));

    uint32_t count = 0;
    const sf_contact *contacts = sf_body_get_contacts(room.world, id, &count);
    for (uint32_t i = 0; i < count; i++) {
        mix(&hash, &contacts[i], offsetof(sf_contact, triangle) + sizeof contacts[i].triangle);
    }
    const sf_event *events = sf_body_get_events(room.world, id, &count);
    for (uint32_t i = 0; i < count; i++) {
        mix(&hash, &events[i], offsetof(sf_event, triangle) + sizeof events[i].triangle);
        mix(&hash, &events[i].impact_speed, sizeof events[i].impact_speed);
    }
    return hash;
}

/* Solids come and go meanwhile. Returns in how many steps the kept cache had overflowed. */
static int check_twins_agree(sf_vec3 centre)
{
    const sf_tuning tuning = sf_tuning_default();
    const sf_body_id kept = add_body(room.world, centre, &tuning);
    const sf_body_id flushed = add_body(room.world, centre, &tuning);
    CHECK(sf_body_set_layers(room.world, kept, 0, SF_ALL_LAYERS) == SF_OK);
    CHECK(sf_body_set_layers(room.world, flushed, 0, SF_ALL_LAYERS) == SF_OK);
    sf_solid_id visitor = level_add_soup(&room, 8, centre, HALF_SIZE, 2);

    int crowded_steps = 0;
    turn t = {.input = sf_input_default()};
    for (int i = 0; i < TURNS; i++) {
        if (i % 40 == 39) {
            CHECK(sf_solid_destroy(room.world, visitor) == SF_OK);
            visitor = level_add_soup(&room, 8, centre, HALF_SIZE, 2);
        }
        t = random_turn(&t);
        sf_find_body(room.world, flushed)->neighbourhood.is_filled = false;
        if (!CHECK(play_and_hash(kept, &t) == play_and_hash(flushed, &t))) break;
        crowded_steps += sf_find_body(room.world, kept)->neighbourhood.is_crowded;
    }
    sf_world_destroy(room.world);
    return crowded_steps;
}

static sf_vec3 build_sparse_room()
{
    const sf_vec3 centre = one_in(2) ? random_point(0.9 * SF_MAX_COORDINATE) : SF_ZERO;
    const sf_vec3 floor_centre = sf_raise(centre, -HALF_SIZE);
    level_begin(&room);
    level_add_room(&room, centre, HALF_SIZE);
    level_add_soup(&room, 40, floor_centre, HALF_SIZE, 1.5);
    for (int i = 0; i < 8; i++) {
        const sf_vec3 place = sf_add(floor_centre, sf_flatten(random_point(HALF_SIZE)));
        level_add_box(&room, random_box(place, 2));
    }
    return centre;
}

static void cache_changes_no_bit_in_sparse_geometry()
{
    CHECK(check_twins_agree(build_sparse_room()) == 0);
}

static void cache_changes_no_bit_in_crowded_geometry()
{
    static triangle litter[1800];
    const sf_vec3 centre = build_sparse_room();
    for (size_t i = 0; i < COUNT_OF(litter); i++) {
        const sf_vec3 place = sf_raise(sf_flatten(random_point(HEAP_SPREAD)), -HEAP_DEPTH);
        litter[i] = random_triangle(sf_add(centre, place), HEAP_DEPTH);
    }
    level_add_mesh(&room, litter, COUNT_OF(litter));
    CHECK(check_twins_agree(centre) > 0);
}

static constexpr int MOVERS = 3;

/* Plays a whole game from the seed, and notes the hash of each turn. Solids move in every step, so
 * here the twins take a world each. */
static void play_among_all_shapes(uint32_t seed, bool is_flushed, uint64_t out_hashes[TURNS])
{
    random_seed(seed);
    const sf_vec3 centre = build_sparse_room();
    const sf_vec3 floor_centre = sf_raise(centre, -HALF_SIZE);
    const sf_solid_id source = level_add_soup(&room, 12, SF_ZERO, 1, 1);
    sf_solid_id solids[4 * MOVERS];
    sf_solid_def poses[COUNT_OF(solids)];
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        const sf_vec3 place = sf_add(floor_centre, sf_flatten(random_point(HALF_SIZE)));
        const sf_primitive_def def = i % 3 == 0 ? random_box(place, 3) : random_round(place, 1);
        const sf_mesh_def copy = {.solid = def.solid, .source = source};
        poses[i] = def.solid;
        CHECK((i % 3 == 1 ? sf_mesh_create(room.world, &copy, &solids[i])
                          : sf_primitive_create(room.world, &def, &solids[i])) == SF_OK);
    }

    const sf_tuning tuning = sf_tuning_default();
    const sf_body_id id = add_body(room.world, sf_raise(floor_centre, 2), &tuning);
    turn t = {.input = sf_input_default()};
    for (uint32_t i = 0; i < TURNS; i++) {
        t = random_turn(&t);

        /* They set off one after another, each leaving the still solids that the cache holds. */
        for (uint32_t j = 0; j < MOVERS && j * TURNS / (MOVERS + 1) < i; j++) {
            poses[j].position = sf_add(poses[j].position, random_point(3 * t.dt));
            poses[j].rotation.y += t.dt;
            CHECK(sf_solid_move_to(room.world, solids[j], &poses[j].position, &poses[j].rotation) ==
                  SF_OK);
        }
        if (one_in(30)) {
            const sf_solid_id moved = solids[random_below(COUNT_OF(solids))];
            CHECK(sf_solid_teleport(room.world, moved, &poses[random_below(MOVERS)].position,
                                    nullptr) == SF_OK);
        }
        if (is_flushed) sf_find_body(room.world, id)->neighbourhood.is_filled = false;
        out_hashes[i] = play_and_hash(id, &t);
    }
    sf_world_destroy(room.world);
}

static void cache_changes_no_bit_among_rotated_round_and_moving_solids()
{
    const uint32_t seed = random_below(UINT32_MAX);
    uint64_t kept[TURNS];
    uint64_t flushed[TURNS];
    play_among_all_shapes(seed, false, kept);
    play_among_all_shapes(seed, true, flushed);
    for (int i = 0; i < TURNS; i++) CHECK(kept[i] == flushed[i]);
}

void run_neighbourhood_tests()
{
    RUN_TRIALS(cache_changes_no_bit_in_sparse_geometry, 50);
    RUN_TRIALS(cache_changes_no_bit_in_crowded_geometry, 20);
    RUN_TRIALS(cache_changes_no_bit_among_rotated_round_and_moving_solids, 50);
}
