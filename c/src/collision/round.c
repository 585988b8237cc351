#include "collision/round.h"

#include "math/planes.h"

/* Metres. The search along a segment ends when the distance can be no further off than this. */
static constexpr double DISTANCE_ERROR = 1e-8;
static constexpr int MAX_HALVINGS = 40;

/* The sine below which a normal is along the axis, or square to it, but for float rounding. */
static constexpr double AXIS_ROUNDING = 1e-6;

static sf_round_point nearest_to_point(const sf_round *round, sf_vec3 point)
{
    const sf_vec3 offset = sf_sub(point, round->centre);
    const double height = sf_dot(offset, round->axis);
    const sf_vec3 up = sf_scale(round->axis, height < 0 ? -1 : 1);

    sf_vec3 out = sf_add_scaled(offset, round->axis, -height);
    const double spread = sf_length(out);
    if (spread > DISTANCE_ERROR) {
        out = sf_scale(out, 1 / spread);
    } else {
        const sf_vec3 aside = sf_abs(up.y) < 0.5 ? SF_UP : (sf_vec3){1, 0, 0};
        out = sf_normalize(sf_reject(aside, up));
    }

    const double beside = spread - round->core_radius;
    const double beyond = sf_abs(height) - round->half_length;
    double distance = sf_max(beside, beyond);
    sf_vec3 normal = beside > beyond ? out : up;
    if (beside > 0 && beyond > 0) {
        distance = sf_sqrt(beside * beside + beyond * beyond);
        normal = sf_add(sf_scale(out, beside / distance), sf_scale(up, beyond / distance));
    }
    distance -= round->rounding;
    return (sf_round_point){sf_add_scaled(point, normal, -distance), normal, distance};
}

sf_round_point sf_round_nearest(const sf_round *round, sf_vec3 base, double length)
{
    /* Distance is convex along the segment, and a normal's y is its slope. So the base, then the
     * point level with the centre, settle all that is upright; the rest is found by halving. */
    double low = 0;
    double high = length;
    double height = 0;
    for (int i = 0;; i++) {
        const sf_round_point nearest = nearest_to_point(round, sf_raise(base, height));
        *(nearest.normal.y < 0 ? &low : &high) = height;
        const bool is_square = sf_abs(nearest.normal.y) < SF_NORMAL_NOISE / 4;
        if (is_square || high - low < DISTANCE_ERROR || i == MAX_HALVINGS) return nearest;
        height = i == 0 ? sf_clamp(round->centre.y - base.y, 0, length) : (low + high) / 2;
    }
}

bool sf_round_is_cap(const sf_round *round, sf_vec3 normal)
{
    return round->rounding == 0 && sf_length(sf_cross(normal, round->axis)) < AXIS_ROUNDING;
}

double sf_round_bend(const sf_round *round, sf_vec3 normal, sf_vec3 *out_face)
{
    const bool is_side =
        sf_abs(sf_dot(normal, round->axis)) < AXIS_ROUNDING && round->half_length > 0;
    if (is_side) {
        *out_face = sf_cross(round->axis, normal);
        return round->core_radius + round->rounding;
    }
    *out_face = round->rounding > 0 ? SF_ZERO : round->axis;
    return round->rounding;
}

SF_SHARED sf_bounds sf_round_bounds(const sf_round *round)
{
    sf_vec3 extent =
        sf_add_scaled(sf_splat(round->rounding), sf_abs_each(round->axis), round->half_length);
    if (round->core_radius > 0) {
        const sf_vec3 a = round->axis;
        const sf_vec3 disc = {sf_sqrt(a.y * a.y + a.z * a.z), sf_sqrt(a.x * a.x + a.z * a.z),
                              sf_sqrt(a.x * a.x + a.y * a.y)};
        extent = sf_add_scaled(extent, disc, round->core_radius);
    }
    return sf_bounds_pad(sf_bounds_at(round->centre), extent);
}
