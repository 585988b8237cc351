#include <math.h>

#include "collision/shape.h"
#include "level.h"
#include "math/planes.h"
#include "random.h"
#include "runner.h"

/* Metres. The search may end where the slope is below the noise of a normal, up to 2 m early. */
static constexpr double SEARCH_ERROR = SF_NORMAL_NOISE;

/* Metres. Double rounding, and the snap of a point that is all but on the axis. */
static constexpr double ROUNDING = 1e-7;

static sf_round round_from(sf_primitive_def def)
{
    sf_shape shape;
    CHECK(sf_shape_from_primitive(&def, &shape));
    CHECK(sf_quat_normalize(&def.solid.rotation));
    const sf_pose pose = sf_pose_from(def.solid.position, def.solid.rotation);
    return sf_shape_round(&shape, &pose);
}

static void round_nearest_matches_brute_force()
{
    const sf_primitive_def def = random_round(SF_ZERO, 1.5);
    const sf_round round = round_from(def);
    sf_vec3 base = random_point(2);
    if (one_in(8)) base.x = base.z = 0;
    const double length = one_in(5) ? 0 : random_between(0, 2);
    const sf_vec3 top = sf_raise(base, length);

    const sf_round_point found = sf_round_nearest(&round, base, length);
    const sf_vec3 on_segment = sf_add_scaled(found.point, found.normal, found.distance);
    CHECK_NEAR(found.distance, swept_segment_to_round(base, top, SF_ZERO, &def), SEARCH_ERROR);
    CHECK_NEAR(point_to_round(found.point, &def), 0, ROUNDING);
    CHECK_NEAR(point_to_round(sf_add(found.point, found.normal), &def), 1, ROUNDING);
    CHECK_AT_MOST(point_to_segment(on_segment, base, top), ROUNDING);
}

/* Metres. From this far out, the nearest point is the furthest in that direction to within
 * FLATNESS_ERROR: the square of the shape's size over twice the distance. */
static constexpr double FAR_OUT = 1e6;
static constexpr double FLATNESS_ERROR = 1e-5;

static void round_bounds_are_tight()
{
    const sf_primitive_def def = random_round(SF_ZERO, 1.5);
    const sf_round round = round_from(def);
    const sf_bounds bounds = sf_round_bounds(&round);
    const sf_vec3 axes[] = {{FAR_OUT, 0, 0}, {0, FAR_OUT, 0}, {0, 0, FAR_OUT}};
    for (int i = 0; i < 3; i++) {
        const double extent = FAR_OUT - point_to_round(axes[i], &def);
        CHECK_NEAR(sf_part(bounds.high, i), extent, FLATNESS_ERROR);
        CHECK_NEAR(sf_part(bounds.low, i), -extent, FLATNESS_ERROR);
    }
}

void run_round_tests()
{
    RUN_TRIALS(round_nearest_matches_brute_force, 20000);
    RUN_TRIALS(round_bounds_are_tight, 1000);
}
