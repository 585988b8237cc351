#include "tuning.h"

#include "math/vec3.h"

/* Of a flag, it is empty. */
typedef struct {
    double min, max;
} range;

static bool are_in_range(const void *slots, const range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (ranges[i].max == 0) continue;
        if (!sf_is_within(((const double *)slots)[i], ranges[i].min, ranges[i].max)) return false;
    }
    return true;
}

#define SKIP(...)

sf_tuning sf_tuning_default()
{
#define NUMBER(name, group, unit, value, ...) .name = (value),
#define FLAG(name, group, value, meaning) .name = (value),
    return (sf_tuning){SF_TUNING_TABLE(NUMBER, FLAG)};
#undef NUMBER
#undef FLAG
}

#define CHANGE(name, value) tuning.name = (value);
#define DEFINE_PRESET(name, CHANGES)                                                               \
    sf_tuning sf_tuning_##name()                                                                   \
    {                                                                                              \
        sf_tuning tuning = sf_tuning_default();                                                    \
        CHANGES(CHANGE) return tuning;                                                             \
    }
SF_PRESET_TABLE(DEFINE_PRESET)

#define RANGE(name, group, unit, value, min, max, ...) {min, max},
#define NO_RANGE(...) {},
static const range tuning_ranges[] = {SF_TUNING_TABLE(RANGE, NO_RANGE)};
#undef RANGE

bool sf_tuning_slot_is_flag(size_t slot)
{
    return tuning_ranges[slot].max == 0;
}

bool sf_tuning_is_valid(const sf_tuning *tuning)
{
    return are_in_range(tuning, tuning_ranges, SF_TUNING_SLOTS) &&
           sf_is_within(tuning->crouch_height, 2 * tuning->radius, tuning->height);
}

sf_input sf_input_default()
{
#define NUMBER(name, value, min, max) .name = (value),
    return (sf_input){SF_INPUT_TABLE(NUMBER, SKIP)};
#undef NUMBER
}

bool sf_input_is_valid(const sf_input *input)
{
#define RANGE(name, value, min, max) {min, max},
    static const range ranges[] = {SF_INPUT_TABLE(RANGE, SKIP)};
#undef RANGE
    return are_in_range(input, ranges, sizeof ranges / sizeof *ranges);
}

bool sf_traits_are_valid(const sf_traits *traits)
{
    return sf_is_within(traits->friction, SF_MIN_FRICTION, SF_MAX_TRAIT) &&
           sf_is_within(traits->bounce_height, 0, SF_MAX_TRAIT) &&
           sf_is_within(traits->wind_strength, 0, SF_MAX_TRAIT) &&
           sf_is_bounded(traits->conveyor, SF_MAX_TRAIT) &&
           sf_is_bounded(traits->wind, SF_MAX_TRAIT);
}
