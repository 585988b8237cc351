#include "math/planes.h"

/* The sine of the angle below which planes have no line or point in common worth trusting. */
static constexpr double MIN_INDEPENDENCE = 1e-6;

/* Relative. What double rounding leaves of a vector that is projected away whole. */
static constexpr double ROUNDING = 1e-9;

typedef struct {
    const sf_planes *planes;
    sf_vec3 start, best;
    double best_distance_squared;
} search;

static double shortfall(const sf_plane *plane, sf_vec3 point)
{
    return plane->offset - sf_dot(plane->normal, point);
}

static void consider(search *s, sf_vec3 point)
{
    const double distance_squared = sf_length_squared(sf_sub(point, s->start));
    if (distance_squared >= s->best_distance_squared) return;

    const double size = sf_length(point);
    const double rounding = ROUNDING * sf_largest_part(s->start);
    for (int i = 0; i < s->planes->count; i++) {
        if (shortfall(&s->planes->items[i], point) > SF_NORMAL_NOISE * size + rounding) return;
    }
    s->best = size > rounding ? point : SF_ZERO;
    s->best_distance_squared = distance_squared;
}

static bool is_found(const search *s)
{
    return s->best_distance_squared < SF_INFINITY;
}

/* The nearest point of the line where planes i and j meet, and the corners along that line. */
static void consider_crease(search *s, int i, int j)
{
    const sf_plane *a = &s->planes->items[i];
    const sf_plane *b = &s->planes->items[j];
    const sf_vec3 line = sf_cross(a->normal, b->normal);
    const double sine_squared = sf_length_squared(line);
    if (sine_squared < MIN_INDEPENDENCE * MIN_INDEPENDENCE) return;

    const sf_vec3 shift = sf_add(sf_scale(sf_cross(b->normal, line), shortfall(a, s->start)),
                                 sf_scale(sf_cross(line, a->normal), shortfall(b, s->start)));
    const sf_vec3 on_line = sf_add_scaled(s->start, shift, 1 / sine_squared);
    consider(s, on_line);

    for (int k = j + 1; k < s->planes->count; k++) {
        const sf_plane *c = &s->planes->items[k];
        const double pace = sf_dot(c->normal, line);
        if (sf_abs(pace) < MIN_INDEPENDENCE) continue;
        consider(s, sf_add_scaled(on_line, line, shortfall(c, on_line) / pace));
    }
}

bool sf_planes_project(const sf_planes *planes, sf_vec3 *point)
{
    search s = {.planes = planes, .start = *point, .best_distance_squared = SF_INFINITY};

    bool is_allowed = true;
    for (int i = 0; i < planes->count && !is_found(&s); i++) {
        const sf_plane *plane = &planes->items[i];
        const double depth = shortfall(plane, *point);
        if (depth <= 0) continue;
        is_allowed = false;
        consider(&s, sf_add_scaled(*point, plane->normal, depth));
    }
    if (is_allowed) return true;

    if (!is_found(&s)) {
        for (int i = 0; i < planes->count; i++) {
            for (int j = i + 1; j < planes->count; j++) consider_crease(&s, i, j);
        }
    }
    if (is_found(&s)) *point = s.best;
    return is_found(&s);
}

SF_SHARED void sf_planes_add(sf_planes *planes, sf_vec3 normal, double offset)
{
    if (planes->count < SF_MAX_PLANES) planes->items[planes->count++] = (sf_plane){normal, offset};
}

SF_SHARED sf_vec3 sf_planes_clip(const sf_planes *planes, sf_vec3 v)
{
    return planes->count == 0 || sf_planes_project(planes, &v) ? v : SF_ZERO;
}
