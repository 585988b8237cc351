#include "level.h"

#include <assert.h>
#include <math.h>

#include "random.h"
#include "runner.h"

static constexpr double GRID_LINES_PER_METRE = 65536.0;

static double on_grid_line(double value)
{
    return round(value * GRID_LINES_PER_METRE) / GRID_LINES_PER_METRE;
}

sf_vec3 on_float_grid(sf_vec3 point)
{
    return (sf_vec3){on_grid_line(point.x), on_grid_line(point.y), on_grid_line(point.z)};
}

static void make_awkward(sf_vec3 c[3])
{
    switch (random_below(6)) {
    case 0:
        c[1].y = c[2].y = c[0].y;
        break;
    case 1:
        c[1].x = c[2].x = c[0].x;
        break;
    case 2:
        c[1] = (sf_vec3){c[0].x, c[1].y, c[0].z};
        break;
    case 3:
        c[2] =
            sf_add(sf_scale(sf_add(c[0], c[1]), 0.5), random_point(random_magnitude(1e-6, 1e-2)));
        break;
    case 4:
        c[2] = c[random_below(2)];
        break;
    default:
        c[1] = c[2] = c[0];
    }
}

triangle random_triangle(sf_vec3 centre, double extent)
{
    triangle t;
    for (int i = 0; i < 3; i++) t.corners[i] = sf_add(centre, random_point(extent));
    if (one_in(2)) make_awkward(t.corners);
    for (int i = 0; i < 3; i++) t.corners[i] = on_float_grid(t.corners[i]);
    return t;
}

sf_primitive_def box_at(sf_vec3 centre, sf_vec3 size)
{
    sf_primitive_def box = {
        .solid = sf_solid_def_default(), .primitive = SF_PRIMITIVE_BOX, .size = size};
    box.solid.position = centre;
    return box;
}

sf_primitive_def random_box(sf_vec3 centre, double max_size)
{
    sf_primitive_def box = box_at(centre, sf_abs_each(random_point(max_size)));
    if (one_in(8)) box.size.y = 0;
    if (one_in(2)) box.solid.rotation = random_rotation();
    return box;
}

sf_primitive_def random_round(sf_vec3 centre, double max_radius)
{
    sf_primitive_def round = {.solid = sf_solid_def_default()};
    round.solid.position = centre;
    round.solid.rotation = random_orientation();
    round.primitive = one_in(2) ? SF_PRIMITIVE_CAPSULE : SF_PRIMITIVE_CYLINDER;
    round.radius = random_magnitude(max_radius / 30, max_radius);
    round.height = one_in(5) ? 0 : random_between(0, 2 * max_radius);
    if (round.primitive == SF_PRIMITIVE_CAPSULE) round.height += 2 * round.radius;
    return round;
}

sf_mesh_def mesh_def_of(const triangle *triangles, uint32_t count)
{
    static_assert(sizeof(triangle) == 9 * sizeof(double), "a triangle is nine packed numbers");
    sf_mesh_def def = {.solid = sf_solid_def_default()};
    def.positions = (const double *)triangles;
    def.vertex_count = 3 * count;
    def.triangle_count = count;
    return def;
}

void level_begin(level *l)
{
    l->world = sf_world_create();
    l->triangle_count = l->box_count = 0;
}

sf_solid_id level_add_mesh(level *l, const triangle *triangles, uint32_t count)
{
    assert(l->triangle_count + count <= MAX_LEVEL_TRIANGLES);
    for (uint32_t i = 0; i < count; i++) l->triangles[l->triangle_count++] = triangles[i];

    const sf_mesh_def def = mesh_def_of(triangles, count);
    sf_solid_id id = {};
    CHECK(sf_mesh_create(l->world, &def, &id) == SF_OK);
    return id;
}

sf_solid_id level_add_box(level *l, sf_primitive_def box)
{
    assert(l->box_count < MAX_LEVEL_BOXES);
    assert(l->triangle_count + BOX_TRIANGLES <= MAX_LEVEL_TRIANGLES);
    l->boxes[l->box_count++] = box;
    box_triangles(&box, &l->triangles[l->triangle_count]);
    l->triangle_count += BOX_TRIANGLES;

    sf_solid_id id = {};
    CHECK(sf_primitive_create(l->world, &box, &id) == SF_OK);
    return id;
}

sf_solid_id level_add_soup(level *l, uint32_t count, sf_vec3 centre, double spread, double extent)
{
    static triangle soup[MAX_LEVEL_TRIANGLES];
    for (uint32_t i = 0; i < count; i++) {
        soup[i] = random_triangle(sf_add(centre, random_point(spread)), extent);
    }
    return level_add_mesh(l, soup, count);
}

void level_add_room(level *l, sf_vec3 centre, double half_size)
{
    const sf_primitive_def room = box_at(centre, sf_splat(2 * half_size));
    triangle walls[BOX_TRIANGLES];
    box_triangles(&room, walls);
    level_add_mesh(l, walls, BOX_TRIANGLES);
}

double level_distance(const level *l, sf_vec3 base, double length, double limit)
{
    for (uint32_t i = 0; i < l->box_count; i++) {
        if (box_contains(&l->boxes[i], base)) return 0;
    }

    const sf_vec3 top = sf_raise(base, length);
    const sf_bounds reach = sf_bounds_pad((sf_bounds){base, top}, sf_splat(limit));
    double least = limit;
    for (uint32_t i = 0; i < l->triangle_count; i++) {
        const triangle *t = &l->triangles[i];
        if (sf_bounds_overlap(reach, triangle_bounds(t))) {
            least = fmin(least, segment_to_triangle(base, top, t));
        }
    }
    return least;
}
