/* Random play in closed rooms full of clutter. The runner's time limit catches endless steps. */
#include <math.h>

#include "level.h"
#include "player.h"
#include "random.h"
#include "runner.h"

static constexpr int TURNS = 150;

/* Metres. Free space around a spawn: more than the skin, so that nothing needs pushing out. */
static constexpr double SPAWN_GAP = 0.01;

/* Relative. Normals come from float kernels. */
static constexpr double UNIT_ERROR = 1e-5;

static level room;

static double half_size_for(const sf_tuning *tuning)
{
    return 2 * tuning->height + 2 * SPAWN_GAP;
}

static void maybe_give_traits(sf_solid_id id)
{
    if (!one_in(3)) return;
    const sf_traits traits = random_traits();
    CHECK(sf_solid_set_traits(room.world, id, &traits) == SF_OK);
}

static void build_room(sf_vec3 centre, double half_size)
{
    level_begin(&room);
    level_add_room(&room, centre, half_size);
    const sf_vec3 low = sf_raise(centre, -0.8 * half_size);
    maybe_give_traits(
        level_add_soup(&room, random_below(30), low, 0.8 * half_size, 0.5 * half_size));
    for (uint32_t left = random_below(6); left > 0; left--) {
        const sf_vec3 place = sf_add(low, sf_flatten(random_point(half_size)));
        maybe_give_traits(level_add_box(&room, random_box(place, 0.8 * half_size)));
    }
    for (uint32_t left = random_below(3); left > 0; left--) {
        sf_primitive_def def = random_box(low, 3 * half_size);
        def.is_volume = true;
        sf_solid_id volume;
        CHECK(sf_primitive_create(room.world, &def, &volume) == SF_OK);
        maybe_give_traits(volume);
    }
}

/* Negative when the capsule overlaps something. Only what is close is measured. */
static double gap_around(sf_vec3 feet, double height, double radius)
{
    const sf_vec3 base = sf_raise(feet, radius);
    return level_distance(&room, base, height - 2 * radius, radius + 2 * SPAWN_GAP) - radius;
}

/* The clutter leaves the top of the room nearly empty. */
static sf_vec3 find_free_spot(sf_vec3 centre, const sf_tuning *tuning)
{
    for (;;) {
        const sf_vec3 feet = sf_add(centre, random_point(half_size_for(tuning)));
        if (gap_around(feet, tuning->height, tuning->radius) > SPAWN_GAP) return feet;
    }
}

static void check_is_sound(sf_body_id id)
{
    const sf_body_output *out = sf_body_get_output(room.world, id);
    CHECK(isfinite(sf_length(out->feet) + sf_length(out->eye) + sf_length(out->velocity)));
    CHECK(
        isfinite(out->head_bob + out->landing_camera_dip + out->slide_camera_dip + out->fov_kick));
    CHECK(isfinite(out->facing + out->lean_forward + out->lean_right));
    const sf_camera_output *camera = sf_camera_get_output(room.world, id);
    if (camera)
        CHECK(
            isfinite(sf_length(camera->position) + camera->yaw + camera->pitch + camera->opacity));
    CHECK_NEAR(sf_length(out->ground_normal), 1, UNIT_ERROR);
    CHECK(out->is_grounded == (out->ground_solid.bits != 0));

    uint32_t count = 0;
    const sf_contact *contacts = sf_body_get_contacts(room.world, id, &count);
    for (uint32_t i = 0; i < count; i++) CHECK_NEAR(sf_length(contacts[i].normal), 1, UNIT_ERROR);
    const sf_event *events = sf_body_get_events(room.world, id, &count);
    for (uint32_t i = 0; i < count; i++) CHECK(isfinite(events[i].impact_speed));
}

/* A slow crossing shows as an overlap, and a fast one as leaving the room. */
static void check_play_in_the_clear(sf_tuning tuning)
{
    const double half_size = half_size_for(&tuning);
    const sf_vec3 centre = one_in(4) ? random_point(0.9 * SF_MAX_COORDINATE) : SF_ZERO;
    build_room(centre, half_size);
    const sf_body_id id = add_body(room.world, find_free_spot(centre, &tuning), &tuning);
    const sf_body_output *out = sf_body_get_output(room.world, id);

    turn t = {.input = sf_input_default()};
    for (int i = 0; i < TURNS; i++) {
        t = random_turn(&t);
        play_turn(room.world, id, &t);
        check_is_sound(id);
        const double overlap = -gap_around(out->feet, out->height, tuning.radius);
        if (!CHECK(sf_is_bounded(sf_sub(out->feet, centre), half_size))) break;
        if (!CHECK_AT_MOST(overlap, 0)) break;
    }
    sf_world_destroy(room.world);
}

static void play_never_enters_a_solid_with_the_default_tuning()
{
    check_play_in_the_clear(sf_tuning_default());
}

static void play_never_enters_a_solid_with_any_tuning()
{
    check_play_in_the_clear(random_tuning(1 + random_below(6)));
}

static void play_stays_finite_through_teleports_and_retuning()
{
    sf_tuning tuning = random_tuning(4);
    const double half_size = half_size_for(&tuning);
    build_room(SF_ZERO, half_size);
    const sf_body_id id = add_body(room.world, random_point(half_size), &tuning);
    CHECK(sf_camera_create(room.world, id, &(sf_camera_def){0, 0, SF_ALL_LAYERS, SF_ALL_LAYERS}) ==
          SF_OK);

    turn t = {.input = sf_input_default()};
    for (int i = 0; i < TURNS; i++) {
        if (one_in(20)) {
            const sf_vec3 feet = room.triangles[random_below(room.triangle_count)].corners[0];
            CHECK(sf_body_teleport(room.world, id, &feet) == SF_OK);
        }
        if (one_in(20)) CHECK(sf_camera_lock(room.world, id, SF_LOCK_BEST) == SF_OK);
        if (one_in(20)) {
            tuning = random_tuning(4);
            CHECK(sf_body_set_tuning(room.world, id, &tuning) == SF_OK);
        }
        t = random_turn(&t);
        play_turn(room.world, id, &t);
        check_is_sound(id);
    }
    sf_world_destroy(room.world);
}

/* What an eased stick or speed scale decays to. Their squares round to zero. */
static void play_stays_finite_with_vanishing_input()
{
    const sf_tuning tuning = random_tuning(10);
    build_room(SF_ZERO, half_size_for(&tuning));
    const sf_body_id id = add_body(room.world, find_free_spot(SF_ZERO, &tuning), &tuning);

    turn t = {.input = sf_input_default()};
    for (int i = 0; i < TURNS; i++) {
        t = random_turn(&t);
        turn faint = t;
        const double scale = one_in(2) ? 1 : random_magnitude(1e-300, 1);
        faint.input.forward *= scale;
        faint.input.right *= scale;
        if (one_in(10)) faint.input.speed_scale = random_magnitude(1e-300, 1);
        if (one_in(10)) faint.push = random_point(scale);
        play_turn(room.world, id, &faint);
        check_is_sound(id);
    }
    sf_world_destroy(room.world);
}

/* Metres. Half of what a second of walking covers; a body that never moves crosses nothing. */
static constexpr double MIN_PROGRESS = 2.5;

static void play_walks_on_over_low_rubble()
{
    const sf_tuning tuning = sf_tuning_default();
    level_begin(&room);
    level_add_room(&room, (sf_vec3){0, 10, 0}, 10);
    for (int i = 0; i < MAX_LEVEL_BOXES; i++) {
        sf_primitive_def box = random_box(sf_flatten(random_point(3)), 2);
        box.size.y = random_between(0, 1.8 * tuning.step_height);
        box.solid.rotation.x = box.solid.rotation.z = 0;
        level_add_box(&room, box);
    }
    const sf_body_id id = add_body(room.world, (sf_vec3){0, tuning.step_height, 0}, &tuning);

    turn t = {.input = sf_input_default(), .dt = 1.0 / 60};
    t.input.forward = 1;
    t.input.yaw = random_between(-SF_PI, SF_PI);
    for (int i = 0; i < 60; i++) play_turn(room.world, id, &t);
    CHECK_AT_MOST(MIN_PROGRESS, sf_length(sf_body_get_output(room.world, id)->feet));
    sf_world_destroy(room.world);
}

void run_play_tests()
{
    RUN_TRIALS(play_never_enters_a_solid_with_the_default_tuning, 400);
    RUN_TRIALS(play_never_enters_a_solid_with_any_tuning, 600);
    RUN_SEED(play_never_enters_a_solid_with_any_tuning, 2329);
    RUN_TRIALS(play_stays_finite_through_teleports_and_retuning, 200);
    RUN_TRIALS(play_stays_finite_with_vanishing_input, 200);
    RUN_TRIALS(play_walks_on_over_low_rubble, 100);
}
