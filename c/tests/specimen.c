#include "specimen.h"

#include <math.h>

#include "level.h"
#include "player.h"
#include "random.h"
#include "runner.h"

static constexpr int GRID_SIDE = 3;

/* Metres below a heightfield's lowest point that its walls reach. */
static constexpr double WALL_DEPTH = 100.0;

static void add_mesh(sf_world *world, sf_solid_def solid, specimen *s)
{
    s->is_mesh = true;
    s->numbered_count = s->triangle_count = 1 + random_below(10);
    for (uint32_t i = 0; i < s->triangle_count; i++)
        s->triangles[i] = random_triangle(random_point(1), 1.5);

    /* It gets to its pose by being made there, by sharing a mesh that then goes, or by moving. */
    sf_mesh_def def = mesh_def_of(s->triangles, s->triangle_count);
    const uint32_t route = random_below(3);
    if (route == 0) def.solid = solid;
    CHECK(sf_mesh_create(world, &def, &s->solid) == SF_OK);
    if (route == 1) {
        const sf_mesh_def copy = {.solid = solid, .source = s->solid};
        CHECK(sf_mesh_create(world, &copy, &s->solid) == SF_OK);
        CHECK(sf_solid_destroy(world, copy.source) == SF_OK);
    } else if (route == 2) {
        CHECK(sf_solid_move_to(world, s->solid, &solid.position, &solid.rotation) == SF_OK);
        CHECK(sf_solid_set_layer(world, s->solid, solid.layer) == SF_OK);
        CHECK(sf_world_step_bodies(world, 0.1, &s->body, 0) == SF_OK);
    }

    for (uint32_t i = 0; i < 3 * s->triangle_count; i++) {
        sf_vec3 *corner = &s->triangles[i / 3].corners[i % 3];
        *corner = sf_add(solid.position, rotate(solid.rotation, *corner));
    }
}

static void add_quad(specimen *s, sf_vec3 a, sf_vec3 b, sf_vec3 c, sf_vec3 d)
{
    s->triangles[s->triangle_count++] = (triangle){{a, b, c}};
    s->triangles[s->triangle_count++] = (triangle){{a, c, d}};
}

static void add_heightfield(sf_world *world, sf_solid_def solid, specimen *s)
{
    double heights[GRID_SIDE * GRID_SIDE];
    sf_vec3 points[GRID_SIDE * GRID_SIDE];
    sf_heightfield_def def = {solid, heights, GRID_SIDE, GRID_SIDE, 4, random_between(1, 6)};
    def.solid.rotation = sf_solid_def_default().rotation;
    double bottom = INFINITY;
    for (int row = 0, i = 0; row < GRID_SIDE; row++) {
        for (int column = 0; column < GRID_SIDE; column++, i++) {
            heights[i] = one_in(3) ? 0 : random_between(-1, 1);
            const sf_vec3 local = {(column - 1) * def.size_x / 2, heights[i],
                                   (row - 1) * def.size_z / 2};
            points[i] = sf_add(solid.position, local);
            bottom = fmin(bottom, points[i].y - WALL_DEPTH);
            if (row > 0 && column > 0)
                add_quad(s, points[i - GRID_SIDE - 1], points[i - 1], points[i],
                         points[i - GRID_SIDE]);
        }
    }
    s->is_mesh = true;
    s->numbered_count = s->triangle_count;

    static const int border[] = {0, 1, 2, 5, 8, 7, 6, 3, 0};
    for (size_t i = 1; i < COUNT_OF(border); i++) {
        const sf_vec3 a = points[border[i - 1]];
        const sf_vec3 b = points[border[i]];
        add_quad(s, a, b, (sf_vec3){b.x, bottom, b.z}, (sf_vec3){a.x, bottom, a.z});
    }
    CHECK(sf_heightfield_create(world, &def, &s->solid) == SF_OK);
}

static void add_standing_body(sf_world *world, sf_vec3 centre, specimen *s)
{
    sf_tuning tuning = sf_tuning_default();
    tuning.radius = random_magnitude(0.05, 1);
    tuning.crouch_height = tuning.height = 2 * tuning.radius + random_below(3);
    s->body = add_body(world, sf_raise(centre, -tuning.height / 2), &tuning);
    CHECK(sf_body_set_layers(world, s->body, s->layer, 0) == SF_OK);
    s->primitive = (sf_primitive_def){.solid = {centre, {0, 0, 0, 1}, s->layer},
                                      .primitive = SF_PRIMITIVE_CAPSULE,
                                      .radius = tuning.radius,
                                      .height = tuning.height};
}

void add_specimen(sf_world *world, sf_vec3 centre, specimen *out)
{
    *out = (specimen){.layer = 1u << random_below(3)};
    const sf_solid_def solid = {centre, random_orientation(), out->layer};
    const uint32_t kind = random_below(7);
    if (kind < 2) {
        add_mesh(world, solid, out);
    } else if (kind == 2) {
        add_heightfield(world, solid, out);
    } else if (kind == 3) {
        add_standing_body(world, centre, out);
    } else {
        out->primitive = kind == 4 ? random_box(centre, 3) : random_round(centre, 1.5);
        out->primitive.solid = solid;
        CHECK(sf_primitive_create(world, &out->primitive, &out->solid) == SF_OK);
        if (kind == 4) {
            box_triangles(&out->primitive, out->triangles);
            out->triangle_count = BOX_TRIANGLES;
        }
    }
}

static bool contains(const specimen *s, sf_vec3 point)
{
    return !s->is_mesh && box_contains(&s->primitive, point);
}

double specimen_distance(const specimen *s, sf_vec3 from, sf_vec3 to, sf_vec3 move)
{
    if (s->triangle_count == 0) return swept_segment_to_round(from, to, move, &s->primitive);
    double least = contains(s, from) ? 0 : INFINITY;
    for (uint32_t i = 0; i < s->triangle_count && least > 0; i++)
        least = fmin(least, swept_segment_to_triangle(from, to, move, &s->triangles[i]));
    return least;
}

double specimen_signed_distance(const specimen *s, sf_vec3 point)
{
    if (s->triangle_count == 0) return point_to_round(point, &s->primitive);
    double least = INFINITY;
    for (uint32_t i = 0; i < s->triangle_count; i++)
        least = fmin(least, point_to_triangle(point, &s->triangles[i]));
    return contains(s, point) ? -least : least;
}
