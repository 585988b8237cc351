#include "player.h"

#include <math.h>
#include <string.h>

#include "random.h"
#include "runner.h"

#define SKIP(...)

field_list tuning_fields()
{
#define TUNING_FIELD(name, group, unit, value, min, max, ...) {offsetof(sf_tuning, name), min, max},
    static const field fields[] = {SF_TUNING_TABLE(TUNING_FIELD, SKIP)};
    return (field_list){fields, COUNT_OF(fields)};
}

field_list input_fields()
{
#define INPUT_FIELD(name, value, min, max) {offsetof(sf_input, name), min, max},
    static const field fields[] = {SF_INPUT_TABLE(INPUT_FIELD, SKIP)};
    return (field_list){fields, COUNT_OF(fields)};
}

void set_field(void *values, const field *f, double value)
{
    memcpy((char *)values + f->offset, &value, sizeof value);
}

static double random_value(const field *f)
{
    if (one_in(2)) return one_in(2) ? f->min : f->max;
    const double share = one_in(10) ? random_magnitude(1e-300, 1) : random_magnitude(1e-4, 1);
    return f->min + (f->max - f->min) * share;
}

sf_tuning random_tuning(uint32_t rarity)
{
    sf_tuning (*const presets[])() = {sf_tuning_default, sf_tuning_third_person, sf_tuning_acrobat,
                                      sf_tuning_side_scroller};
    sf_tuning tuning = presets[random_below(COUNT_OF(presets))]();
    const field_list fields = tuning_fields();
    for (size_t i = 0; i < fields.count; i++) {
        if (one_in(rarity)) set_field(&tuning, &fields.items[i], random_value(&fields.items[i]));
    }
    tuning.sprint_latch = one_in(2);
    tuning.slide_from_walk = one_in(2);
    tuning.plane_lock = one_in(5);
    tuning.flying = one_in(20);
    tuning.height = fmax(tuning.height, 2 * tuning.radius);
    tuning.crouch_height = sf_clamp(tuning.crouch_height, 2 * tuning.radius, tuning.height);
    return tuning;
}

sf_traits random_traits()
{
    sf_traits traits = sf_traits_default();
    if (one_in(3)) traits.friction = random_magnitude(SF_MIN_FRICTION, SF_MAX_TRAIT);
    if (one_in(4)) traits.bounce_height = random_magnitude(1e-6, SF_MAX_TRAIT);
    if (one_in(2)) traits.wind = random_point(random_magnitude(1e-3, SF_MAX_TRAIT));
    if (one_in(2)) traits.wind_strength = random_magnitude(1e-3, SF_MAX_TRAIT);
    traits.climbable = one_in(2);
    traits.water = one_in(2);
    return traits;
}

static void change_input(sf_input *input)
{
    if (one_in(10)) input->forward = one_in(3) ? random_between(-1, 1) : 1;
    if (one_in(10)) input->right = (double)random_below(3) - 1;
    if (one_in(10)) input->yaw = one_in(3) ? random_below(8) * SF_PI / 4 : random_between(-7, 7);
    if (one_in(40)) input->speed_scale = one_in(4) ? random_magnitude(0.01, SF_MAX_SPEED_SCALE) : 1;
    if (one_in(12)) input->jump = !input->jump;
    if (one_in(15)) input->crouch = !input->crouch;
    if (one_in(15)) input->sprint = !input->sprint;
    if (one_in(25)) input->dash = !input->dash;
    if (one_in(40)) input->strafe = !input->strafe;
    if (one_in(40)) input->dive = !input->dive;
    if (one_in(20)) input->pitch = random_between(-1.5, 1.5);
}

turn random_turn(const turn *last)
{
    turn t = {.input = last->input, .dt = 1.0 / 60};
    change_input(&t.input);
    if (one_in(40)) t.push = random_point(random_magnitude(1, SF_MAX_SPEED));
    if (one_in(30)) t.drive = random_point(random_magnitude(0.1, 100));
    if (one_in(3)) t.dt = random_magnitude(1e-4, 2 * SF_MAX_STEP_DURATION);
    return t;
}

void play_turn(sf_world *world, sf_body_id id, const turn *t)
{
    CHECK(sf_body_set_input(world, id, &t->input) == SF_OK);
    if (!sf_is_zero(t->push)) CHECK(sf_body_add_velocity(world, id, &t->push) == SF_OK);
    if (!sf_is_zero(t->drive)) CHECK(sf_body_drive(world, id, &t->drive, t->input.sprint) == SF_OK);
    CHECK(sf_world_step_bodies(world, t->dt, &id, 1) == SF_OK);
}

sf_body_id add_body(sf_world *world, sf_vec3 feet, const sf_tuning *tuning)
{
    sf_body_def def = sf_body_def_default();
    def.feet = feet;
    def.tuning = *tuning;
    sf_body_id id = {};
    CHECK(sf_body_create(world, &def, &id) == SF_OK);
    return id;
}
