#include "draw.h"

#include <float.h>
#include <math.h>

/* Bytes from here up choose something unusual. */
static constexpr unsigned RARE = 240u;

static const uint8_t *next;
static size_t left;

void draw_from(const uint8_t *data, size_t size)
{
    next = data;
    left = size;
}

bool has_bytes_left()
{
    return left > 0;
}

static uint32_t draw_byte()
{
    if (left == 0) return 0;
    left--;
    return *next++;
}

uint32_t draw_below(uint32_t count)
{
    return draw_byte() % count;
}

bool draw_rarely()
{
    return draw_byte() >= RARE;
}

static double draw_unusual()
{
    static const double values[] = {NAN,
                                    INFINITY,
                                    DBL_MAX,
                                    DBL_TRUE_MIN,
                                    1e-160,
                                    1e-30,
                                    1e-9,
                                    1e-6,
                                    2e-4,
                                    SF_MIN_QUERY_RADIUS,
                                    100,
                                    SF_MAX_QUERY_SIZE / 2,
                                    SF_MAX_QUERY_SIZE,
                                    SF_MAX_SPEED,
                                    SF_MAX_COORDINATE / 2,
                                    SF_MAX_COORDINATE};
    const uint32_t choice = draw_byte();
    return values[choice % (sizeof values / sizeof *values)] * (choice < 128 ? 1 : -1);
}

double draw_size(double extent)
{
    const uint32_t choice = draw_byte();
    if (choice >= RARE) return draw_unusual();
    const double fraction = choice < 128 ? 0 : draw_byte() / 257.0;
    return extent * (choice % 32 + fraction) / 32;
}

double draw_number(double extent)
{
    const double size = draw_size(2 * extent);
    return size > extent && size < 2 * extent ? size - 2 * extent : size;
}

sf_vec3 draw_vector(double extent)
{
    const double x = draw_number(extent);
    const double y = draw_number(extent);
    return (sf_vec3){x, y, draw_number(extent)};
}

sf_quat draw_rotation()
{
    if (draw_below(2) == 0) return (sf_quat){0, 0, 0, 1};
    const sf_vec3 axis = draw_vector(1);
    return (sf_quat){axis.x, axis.y, axis.z, 1 - draw_size(2)};
}

uint32_t draw_layers()
{
    return draw_rarely() ? draw_below(8) : SF_ALL_LAYERS;
}

static double draw_in_range(double min, double max)
{
    switch (draw_below(4)) {
    case 0:
        return min;
    case 1:
        return max;
    case 2:
        return min + (max - min) * pow(draw_size(1), 4);
    default:
        return draw_size(2);
    }
}

sf_tuning draw_tuning()
{
    sf_tuning (*const presets[])() = {sf_tuning_default, sf_tuning_third_person, sf_tuning_acrobat,
                                      sf_tuning_side_scroller};
    sf_tuning tuning = presets[draw_below(4)]();
#define NUMBER(name, group, unit, value, min, max, ...) {&tuning.name, min, max},
#define SKIP(...)
    const struct {
        double *value;
        double min, max;
    } fields[] = {SF_TUNING_TABLE(NUMBER, SKIP)};

    for (uint32_t changes = draw_below(8); changes > 0; changes--) {
        const uint32_t i = draw_below(sizeof fields / sizeof *fields);
        *fields[i].value = draw_in_range(fields[i].min, fields[i].max);
    }
    const uint32_t flags = draw_byte();
    tuning.sprint_latch = flags & 1u;
    tuning.plane_lock = flags & 2u;
    tuning.fly_through_solids = flags & 4u;
    tuning.flying = draw_rarely();
    if (!draw_rarely()) {
        tuning.height = fmax(tuning.height, 2 * tuning.radius);
        tuning.crouch_height = fmin(fmax(tuning.crouch_height, 2 * tuning.radius), tuning.height);
    }
    return tuning;
}

sf_traits draw_traits()
{
    sf_traits traits = sf_traits_default();
    const uint32_t flags = draw_byte();
    traits.one_way = flags & 1u;
    traits.climbable = flags & 2u;
    traits.water = flags & 4u;
    if (flags & 8u) traits.friction = draw_in_range(SF_MIN_FRICTION, SF_MAX_TRAIT);
    if (flags & 16u) traits.bounce_height = draw_in_range(0, SF_MAX_TRAIT);
    if (flags & 32u) traits.conveyor = draw_vector(8);
    if (flags & 64u) traits.wind = draw_vector(16);
    if (flags & 128u) traits.wind_strength = draw_in_range(0, SF_MAX_TRAIT);
    return traits;
}

sf_input draw_input()
{
    sf_input input = sf_input_default();
    const uint32_t buttons = draw_byte();
    input.jump = buttons & 1u;
    input.crouch = buttons & 2u;
    input.sprint = buttons & 4u;
    input.dash = buttons & 8u;
    input.dive = buttons & 16u;
    input.strafe = buttons & 32u;
    input.forward = draw_number(1);
    input.right = draw_number(1);
    input.yaw = draw_number(4);
    if (draw_rarely()) input.pitch = draw_in_range(-SF_MAX_ANGLE, SF_MAX_ANGLE);
    if (draw_rarely()) input.speed_scale = draw_in_range(0, SF_MAX_SPEED_SCALE);
    return input;
}
