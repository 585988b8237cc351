#include "reference.h"

#include <math.h>

double point_to_segment(sf_vec3 point, sf_vec3 from, sf_vec3 to)
{
    const sf_vec3 edge = sf_sub(to, from);
    const sf_vec3 offset = sf_sub(point, from);
    const double along = sf_is_zero(edge) ? 0 : sf_dot(offset, edge) / sf_dot(edge, edge);
    return sf_length(sf_add_scaled(offset, edge, -sf_clamp(along, 0, 1)));
}

sf_vec3 triangle_normal(const triangle *t)
{
    const sf_vec3 *c = t->corners;
    return sf_normalize(sf_cross(sf_sub(c[1], c[0]), sf_sub(c[2], c[0])));
}

static bool is_over(sf_vec3 point, const triangle *t, sf_vec3 normal)
{
    for (int i = 0; i < 3; i++) {
        const sf_vec3 inward = sf_cross(normal, sf_sub(t->corners[(i + 1) % 3], t->corners[i]));
        if (sf_dot(inward, sf_sub(point, t->corners[i])) <= 0) return false;
    }
    return true;
}

double point_to_triangle(sf_vec3 point, const triangle *t)
{
    const sf_vec3 *c = t->corners;
    const sf_vec3 normal = triangle_normal(t);
    if (is_over(point, t, normal)) return fabs(sf_dot(normal, sf_sub(point, c[0])));
    return fmin(point_to_segment(point, c[0], c[1]),
                fmin(point_to_segment(point, c[1], c[2]), point_to_segment(point, c[2], c[0])));
}

double segment_to_segment(sf_vec3 a, sf_vec3 b, sf_vec3 c, sf_vec3 d)
{
    const double ends = fmin(fmin(point_to_segment(a, c, d), point_to_segment(b, c, d)),
                             fmin(point_to_segment(c, a, b), point_to_segment(d, a, b)));

    /* The nearest points of two lines lie in the plane through one that holds their normal. */
    const sf_vec3 first = sf_sub(b, a);
    const sf_vec3 across = sf_cross(sf_cross(first, sf_sub(d, c)), sf_sub(d, c));
    const double along = sf_dot(across, sf_sub(c, a)) / sf_dot(across, first);
    if (!(along > 0 && along < 1)) return ends;
    return fmin(ends, point_to_segment(sf_add_scaled(a, first, along), c, d));
}

double ray_to_triangle(sf_vec3 origin, sf_vec3 direction, const triangle *t)
{
    const sf_vec3 normal = triangle_normal(t);
    const double along = sf_dot(normal, sf_sub(t->corners[0], origin)) / sf_dot(normal, direction);
    if (!isfinite(along) || along < 0) return INFINITY;
    return is_over(sf_add_scaled(origin, direction, along), t, normal) ? along : INFINITY;
}

double segment_to_triangle(sf_vec3 from, sf_vec3 to, const triangle *t)
{
    if (ray_to_triangle(from, sf_sub(to, from), t) <= 1) return 0;
    double least = fmin(point_to_triangle(from, t), point_to_triangle(to, t));
    for (int i = 0; i < 3; i++) {
        least = fmin(least, segment_to_segment(from, to, t->corners[i], t->corners[(i + 1) % 3]));
    }
    return least;
}

static double triangle_to_triangle(const triangle *a, const triangle *b)
{
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        least = fmin(least, segment_to_triangle(a->corners[i], a->corners[(i + 1) % 3], b));
        least = fmin(least, segment_to_triangle(b->corners[i], b->corners[(i + 1) % 3], a));
    }
    return least;
}

double swept_segment_to_triangle(sf_vec3 from, sf_vec3 to, sf_vec3 move, const triangle *t)
{
    if (sf_is_zero(move)) return segment_to_triangle(from, to, t);
    const triangle lower = {{from, sf_add(from, move), sf_add(to, move)}};
    const triangle upper = {{from, to, sf_add(to, move)}};
    return fmin(triangle_to_triangle(&lower, t), triangle_to_triangle(&upper, t));
}

sf_vec3 rotate(sf_quat q, sf_vec3 v)
{
    const sf_vec3 axis = {q.x, q.y, q.z};
    const sf_vec3 turn = sf_cross(axis, sf_add_scaled(sf_cross(axis, v), v, q.w));
    return sf_add_scaled(v, turn, 2 / (sf_dot(axis, axis) + q.w * q.w));
}

static sf_vec3 seen_from(const sf_solid_def *solid, sf_vec3 point)
{
    sf_quat back = solid->rotation;
    back.w = -back.w;
    return rotate(back, sf_sub(point, solid->position));
}

static double point_to_upright_round(sf_vec3 p, const sf_primitive_def *round)
{
    const double spread = hypot(p.x, p.z);
    const double beyond = fabs(p.y) - round->height / 2;
    if (round->primitive == SF_PRIMITIVE_CAPSULE)
        return hypot(spread, fmax(beyond + round->radius, 0)) - round->radius;
    const double beside = spread - round->radius;
    return beside > 0 && beyond > 0 ? hypot(beside, beyond) : fmax(beside, beyond);
}

double point_to_round(sf_vec3 point, const sf_primitive_def *round)
{
    return point_to_upright_round(seen_from(&round->solid, point), round);
}

/* These narrow a search to 4e-9 of its length. */
static constexpr int GOLDEN_SECTIONS = 40;
static constexpr double GOLDEN_SHARE = 0.6180339887498949;

/* Over `start` plus any share of each of the `spans`. The distance to a convex shape is convex, and
 * so is its least over one span, which lets a golden-section search be nested. */
static double least_over(sf_vec3 start, const sf_vec3 *spans, int count,
                         const sf_primitive_def *round)
{
    if (count == 0) return point_to_upright_round(start, round);
    if (sf_is_zero(*spans)) return least_over(start, spans + 1, count - 1, round);

    double near_end = 0;
    double far_end = 1;
    double least =
        least_over(sf_add_scaled(start, *spans, 1 - GOLDEN_SHARE), spans + 1, count - 1, round);
    for (int i = 0; i < GOLDEN_SECTIONS; i++) {
        const double share = near_end + GOLDEN_SHARE * (far_end - near_end);
        const double value =
            least_over(sf_add_scaled(start, *spans, share), spans + 1, count - 1, round);
        if (value < least) {
            least = value;
            near_end = far_end + GOLDEN_SHARE * (near_end - far_end);
        } else {
            far_end = near_end;
            near_end = share;
        }
    }
    return least;
}

double swept_segment_to_round(sf_vec3 from, sf_vec3 to, sf_vec3 move, const sf_primitive_def *round)
{
    const sf_vec3 start = seen_from(&round->solid, from);
    const sf_vec3 spans[] = {sf_sub(seen_from(&round->solid, to), start),
                             sf_sub(seen_from(&round->solid, sf_add(from, move)), start)};
    return least_over(start, spans, 2, round);
}

bool box_contains(const sf_primitive_def *box, sf_vec3 point)
{
    const sf_vec3 span = sf_scale(sf_abs_each(seen_from(&box->solid, point)), 2);
    return span.x < box->size.x && span.y < box->size.y && span.z < box->size.z;
}

/* Bits 0 to 2 of `corner` choose the high side in x, y and z. */
static sf_vec3 box_corner(const sf_primitive_def *box, uint32_t corner)
{
    const sf_vec3 local = {box->size.x * (corner & 1u ? 0.5 : -0.5),
                           box->size.y * (corner & 2u ? 0.5 : -0.5),
                           box->size.z * (corner & 4u ? 0.5 : -0.5)};
    return sf_add(box->solid.position, rotate(box->solid.rotation, local));
}

void box_triangles(const sf_primitive_def *box, triangle out_triangles[BOX_TRIANGLES])
{
    static const uint32_t sides[6][4] = {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}};
    for (int i = 0; i < BOX_TRIANGLES; i++) {
        const uint32_t *side = sides[i / 2];
        out_triangles[i] = (triangle){{box_corner(box, side[0]), box_corner(box, side[1 + i % 2]),
                                       box_corner(box, side[2 + i % 2])}};
    }
}

sf_bounds triangle_bounds(const triangle *t)
{
    const sf_vec3 *c = t->corners;
    return (sf_bounds){sf_min_each(sf_min_each(c[0], c[1]), c[2]),
                       sf_max_each(sf_max_each(c[0], c[1]), c[2])};
}
