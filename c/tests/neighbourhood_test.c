/* Twin bodies play the same turns, one with its cache flushed before every step. */
#include "body.h"
#include "level.h"
#include "player.h"
#include "random.h"
#include "runner.h"

#define TURNS 120
#define HALF_SIZE 4.0

/* Metres. A heap that the twins start on: small enough to overflow the cache, and to walk off. */
#define HEAP_SPREAD 1.0
#define HEAP_DEPTH 0.5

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
    mix(&hash, contacts, count * sizeof *contacts);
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

static sf_vec3 build_sparse_room(void)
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

static void cache_changes_no_bit_in_sparse_geometry(void)
{
    CHECK(check_twins_agree(build_sparse_room()) == 0);
}

static void cache_changes_no_bit_in_crowded_geometry(void)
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

void run_neighbourhood_tests(void)
{
    RUN_TRIALS(cache_changes_no_bit_in_sparse_geometry, 50);
    RUN_TRIALS(cache_changes_no_bit_in_crowded_geometry, 20);
}
