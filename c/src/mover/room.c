/* Making room for the capsule: pushing it out of overlaps and changing its height. */
#include "mover/probe.h"

/* Metres. A shallower overlap is the ordinary slop of a sweep. */
#define ALLOWED_DEPTH (SF_FACE_SLOP / 2)

/* The search for a free place looks in this many shells, each half a radius further out. */
#define SEARCH_SHELLS 24

static bool find_way_out_of_boxes(sf_mover *m, const sf_capsule *capsule, sf_plane *out_move)
{
    const sf_vec3 centre = sf_raise(capsule->base, capsule->length / 2);
    sf_scene *scene = m->scene;
    if (!sf_scene_find(scene, sf_bounds_at(centre), m->config->mask)) {
        m->workspace->is_out_of_memory = true;
    }
    for (uint32_t i = 0; i < scene->found.count; i++) {
        const sf_solid *solid = sf_scene_solid(scene, scene->found.items[i]);
        if (solid->shape == SF_SHAPE_BOX &&
            sf_box_find_way_out(&solid->box, centre, capsule->length / 2, capsule->radius,
                                out_move)) {
            return true;
        }
    }
    return false;
}

/* The move that undoes the deepest overlap. Taking only that one keeps faces hidden inside the
 * level, which are never deeper, from pushing sideways. */
static bool find_deepest_overlap(sf_mover *m, sf_vec3 feet, sf_plane *out_move)
{
    const sf_capsule capsule = sf_mover_capsule(m, feet);
    if (find_way_out_of_boxes(m, &capsule, out_move)) return true;

    sf_touches touches;
    sf_probe_touch(m, feet, SF_ZERO, &touches);
    out_move->offset = ALLOWED_DEPTH;
    for (int i = 0; i < touches.count; i++) {
        const sf_touch *touch = &touches.items[i];
        if (-touch->gap > out_move->offset) *out_move = (sf_plane){touch->normal, -touch->gap};
    }
    return out_move->offset > ALLOWED_DEPTH;
}

bool sf_mover_push_out(sf_mover *m)
{

    sf_planes planes;
    planes.count = 0;
    sf_vec3 shift = SF_ZERO;
    double limit = m->place->height;

    sf_plane move;
    while (find_deepest_overlap(m, sf_add(m->place->feet, shift), &move)) {
        if (planes.count == SF_MAX_PLANES) return false;
        if (planes.count == 0) limit += move.offset;
        sf_planes_add(&planes, move.normal, move.offset + sf_dot(move.normal, shift));

        /* Planes that nearly face each other leave room only a long way off. */
        shift = SF_ZERO;
        if (!sf_planes_project(&planes, &shift) || sf_length(shift) > limit) return false;
    }
    m->place->feet = sf_add(m->place->feet, shift);
    return true;
}

bool sf_mover_escape(sf_mover *m)
{
    static const sf_vec3 directions[] = {
        {0, 1, 0},  {1, 0, 0},   {-1, 0, 0}, {0, 0, 1},  {0, 0, -1}, {1, 0, 1},  {-1, 0, 1},
        {1, 0, -1}, {-1, 0, -1}, {1, 1, 0},  {-1, 1, 0}, {0, 1, 1},  {0, 1, -1},
    };
    for (int shell = 1; shell <= SEARCH_SHELLS; shell++) {
        for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
            const sf_vec3 feet =
                sf_add_scaled(sf_raise(m->place->feet, SF_SKIN), sf_normalize(directions[i]),
                              shell * m->config->radius / 2);
            sf_plane move;
            if (find_deepest_overlap(m, feet, &move)) continue;
            m->place->feet = feet;
            return true;
        }
    }
    return false;
}

static double free_distance(sf_mover *m, double rise)
{
    sf_vec3 feet = m->place->feet;
    sf_touch hit;
    const bool is_blocked = sf_probe_sweep(m, &feet, (sf_vec3){0, rise, 0}, &hit);
    return sf_abs(is_blocked ? feet.y - m->place->feet.y : rise);
}

double sf_mover_head_room(sf_mover *m, double wanted)
{
    return free_distance(m, wanted);
}

bool sf_mover_resize(sf_mover *m, double height)
{
    sf_placement *place = m->place;
    const double growth = height - place->height;
    double downward = place->is_grounded ? 0 : growth;
    if (growth > 0) {
        if (downward > 0) downward = free_distance(m, -growth);
        const double upward = growth - downward;
        if (upward > 0 && free_distance(m, upward) < upward) return false;
    }
    place->feet.y -= downward;
    place->height = height;
    m->blocker_count = 0;
    return true;
}
