/* Snapshots with any tuning, and with bytes that pass the checksum but that no step wrote. */
#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "body.h"
#include "level.h"
#include "player.h"
#include "random.h"
#include "runner.h"

static constexpr int TURNS = 30;
static constexpr size_t BUILD_AT = 4;

typedef struct {
    size_t size;
    uint8_t bytes[8192];
} snapshot;

static level room;
static sf_body_id body;
static sf_solid_id deck;

static snapshot take()
{
    snapshot s = {};
    s.size = sf_world_snapshot(room.world, s.bytes, sizeof s.bytes);
    CHECK(s.size <= sizeof s.bytes);
    return s;
}

static bool is_still(const snapshot *s)
{
    const snapshot now = take();
    return now.size == s->size && memcmp(now.bytes, s->bytes, now.size) == 0;
}

static void seal(snapshot *s)
{
    const uint32_t checksum = sf_hash(0, s->bytes + BUILD_AT, s->size - BUILD_AT);
    memcpy(s->bytes, &checksum, sizeof checksum);
}

static void play(uint32_t seed)
{
    random_seed(seed);
    turn t = {.input = sf_input_default()};
    for (int i = 0; i < TURNS; i++) {
        t = random_turn(&t);
        CHECK(sf_solid_move_to(room.world, deck, &(sf_vec3){0.05 * i, -3, 0}, nullptr) == SF_OK);
        play_turn(room.world, body, &t);
    }
}

/* Returns a seed for more play. */
static uint32_t set_up()
{
    level_begin(&room);
    level_add_room(&room, SF_ZERO, 4);
    level_add_soup(&room, 10, (sf_vec3){0, -3, 0}, 3, 1);
    deck = level_add_box(&room, box_at((sf_vec3){0, -3, 0}, (sf_vec3){4, 0.5, 4}));
    const sf_traits traits = random_traits();
    CHECK(sf_solid_set_traits(room.world, deck, &traits) == SF_OK);

    const sf_tuning tuning = random_tuning(6);
    body = add_body(room.world, random_point(2), &tuning);
    const sf_camera_def camera = {0, 0, SF_ALL_LAYERS, SF_ALL_LAYERS};
    CHECK(sf_camera_create(room.world, body, &camera) == SF_OK);
    play(random_below(UINT32_MAX));
    return random_below(UINT32_MAX);
}

static void a_restored_world_has_the_same_future()
{
    const uint32_t seed = set_up();
    const snapshot start = take();
    play(seed);
    const snapshot end = take();
    CHECK(sf_world_restore(room.world, start.bytes, start.size) == SF_OK);
    CHECK(is_still(&start));
    play(seed);
    CHECK(is_still(&end));
    sf_world_destroy(room.world);
}

static void a_forgery_is_refused_or_is_safe_to_step()
{
    const uint32_t seed = set_up();
    const snapshot sound = take();
    snapshot forged = sound;
    for (int i = 0; i < 3; i++)
        forged.bytes[random_below((uint32_t)forged.size)] = (uint8_t)random_below(256);
    seal(&forged);

    if (sf_world_restore(room.world, forged.bytes, forged.size) == SF_OK) {
        play(seed);
        const sf_body_output *out = sf_body_get_output(room.world, body);
        CHECK(isfinite(sf_length(out->feet) + sf_length(out->eye) + sf_length(out->velocity)));
    } else {
        CHECK(is_still(&sound));
    }
    sf_world_destroy(room.world);
}

static void ground_with_no_owner_or_no_unit_normal_is_refused()
{
    set_up();
    sf_placement *place = &sf_find_body(room.world, body)->place;
    place->is_grounded = true;
    place->ground.tread = SF_UP;
    const double lengths[] = {1, 0, 1.0003, 1};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        place->ground.touch.normal = sf_scale(SF_UP, lengths[i]);
        place->ground.touch.owner.id = i < 3 ? deck.bits : 0;
        const snapshot s = take();
        CHECK(sf_world_restore(room.world, s.bytes, s.size) == (i == 0 ? SF_OK : SF_ERROR_DAMAGED));
    }
    sf_world_destroy(room.world);
}

static void another_build_and_bad_arguments_are_refused()
{
    set_up();
    const snapshot sound = take();
    snapshot foreign = sound;
    foreign.bytes[BUILD_AT]++;
    seal(&foreign);
    CHECK(sf_world_restore(room.world, foreign.bytes, foreign.size) == SF_ERROR_OTHER_BUILD);
    CHECK(sf_world_restore(room.world, nullptr, sound.size) == SF_ERROR_ARGUMENT);
    CHECK(sf_world_restore(nullptr, sound.bytes, sound.size) == SF_ERROR_ARGUMENT);
    CHECK(sf_body_restore(room.world, (sf_body_id){}, sound.bytes, sound.size) == SF_ERROR_ID);
    CHECK(is_still(&sound));

    CHECK(sf_world_snapshot(nullptr, nullptr, 0) == 0);
    CHECK(sf_body_snapshot(room.world, (sf_body_id){}, nullptr, 0) == 0);
    CHECK(sf_world_snapshot(room.world, nullptr, 0) == sound.size);

    /* The sanitizer catches a write past the end. */
    uint8_t small[100];
    CHECK(sf_world_snapshot(room.world, small, sizeof small) == sound.size);
    sf_world_destroy(room.world);
}

void run_snapshot_tests()
{
    RUN_TRIALS(a_restored_world_has_the_same_future, 200);
    RUN_TRIALS(a_forgery_is_refused_or_is_safe_to_step, 400);
    RUN(ground_with_no_owner_or_no_unit_normal_is_refused);
    RUN(another_build_and_bad_arguments_are_refused);
}
