#include "random.h"

#include <math.h>

#include "math/vec3.h"

static uint64_t state;

void random_seed(uint32_t seed)
{
    state = seed;
}

/* SplitMix64, whose streams are unrelated even for seeds next to each other. */
static double random_share()
{
    state += 0x9e3779b97f4a7c15u;
    uint64_t bits = (state ^ (state >> 30u)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27u)) * 0x94d049bb133111ebu;
    return (double)((bits ^ (bits >> 31u)) >> 11u) * 0x1p-53;
}

uint32_t random_below(uint32_t count)
{
    return (uint32_t)(random_share() * count);
}

bool one_in(uint32_t count)
{
    return random_below(count) == 0;
}

double random_between(double low, double high)
{
    return low + (high - low) * random_share();
}

double random_magnitude(double low, double high)
{
    return low * pow(high / low, random_share());
}

sf_vec3 random_point(double extent)
{
    const double x = random_between(-extent, extent);
    const double y = random_between(-extent, extent);
    return (sf_vec3){x, y, random_between(-extent, extent)};
}

sf_vec3 random_direction()
{
    return sf_normalize(random_point(1));
}

sf_quat random_rotation()
{
    const sf_vec3 axis = random_point(1);
    return (sf_quat){axis.x, axis.y, axis.z, random_between(-1, 1)};
}

sf_quat random_orientation()
{
    static const sf_quat square[] = {{0, 0, 0, 1}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 0, 1, 1}};
    return one_in(2) ? square[random_below(4)] : random_rotation();
}
