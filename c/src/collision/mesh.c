#include "collision/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* Metres. Longer edges are halved: a float this far from a body is good to 0.02 mm, which is
 * well inside the slop of a sweep. */
static constexpr double MAX_EDGE_LENGTH = 256.0;

/* Width over length. A thinner triangle is within float rounding of a line, and has no normal. */
static constexpr double MIN_THINNESS = 1e-7;

typedef struct {
    sf_vec3 corners[3];
} triangle;

/* A triangle as given, or a part of a very long one. */
typedef struct {
    float corners[3][3];
    uint32_t id;
} piece;

typedef struct {
    piece *items; /* NULL while only counting */
    uint32_t count;
} piece_list;

static sf_vec3 vertex_at(const sf_mesh_def *def, uint32_t index)
{
    const double *p = &def->positions[3 * (size_t)index];
    return (sf_vec3){p[0], p[1], p[2]};
}

static uint32_t index_at(const sf_mesh_def *def, uint32_t corner)
{
    return def->indices ? def->indices[corner] : corner;
}

static bool measure(const sf_mesh_def *def, sf_bounds *out_bounds)
{
    if (!def->positions && def->vertex_count > 0) return false;
    for (uint32_t i = 0; i < def->vertex_count; i++) {
        if (!sf_is_bounded(vertex_at(def, i), SF_MAX_COORDINATE)) return false;
    }

    sf_bounds bounds = SF_NO_BOUNDS;
    for (uint32_t corner = 0; corner < 3 * def->triangle_count; corner++) {
        const uint32_t index = index_at(def, corner);
        if (index >= def->vertex_count) return false;
        bounds = sf_bounds_union(bounds, sf_bounds_at(vertex_at(def, index)));
    }
    *out_bounds = def->triangle_count > 0 ? bounds : sf_bounds_at(SF_ZERO);
    return true;
}

/* Whether and where an edge is cut depends on that edge alone, so neighbours stay joined. */
static void add_pieces(piece_list *list, const triangle *t, uint32_t id)
{
    if (list->count > SF_MAX_TRIANGLES) return;

    int longest = -1;
    double longest_squared = MAX_EDGE_LENGTH * MAX_EDGE_LENGTH;
    for (int i = 0; i < 3; i++) {
        const double squared = sf_length_squared(sf_sub(t->corners[(i + 1) % 3], t->corners[i]));
        if (squared > longest_squared) {
            longest = i;
            longest_squared = squared;
        }
    }

    if (longest >= 0) {
        const int next = (longest + 1) % 3;
        triangle first = *t;
        triangle second = *t;
        first.corners[next] = sf_scale(sf_add(t->corners[longest], t->corners[next]), 0.5);
        second.corners[longest] = first.corners[next];
        add_pieces(list, &first, id);
        add_pieces(list, &second, id);
        return;
    }

    if (list->items) {
        piece *p = &list->items[list->count];
        p->id = id;
        for (int i = 0; i < 3; i++) {
            p->corners[i][0] = (float)t->corners[i].x;
            p->corners[i][1] = (float)t->corners[i].y;
            p->corners[i][2] = (float)t->corners[i].z;
        }
    }
    list->count++;
}

static piece_list list_pieces(const sf_mesh_def *def, sf_vec3 centre, piece *items)
{
    piece_list list = {items, 0};
    for (uint32_t id = 0; id < def->triangle_count; id++) {
        triangle t;
        for (uint32_t i = 0; i < 3; i++) {
            t.corners[i] = sf_sub(vertex_at(def, index_at(def, 3 * id + i)), centre);
        }
        add_pieces(&list, &t, id);
    }
    return list;
}

static sf_vec3 corner_of(const piece *p, int i)
{
    return (sf_vec3){p->corners[i][0], p->corners[i][1], p->corners[i][2]};
}

static sf_bvh_box box_of(const piece *p)
{
    sf_float4 c[3];
    for (int i = 0; i < 3; i++) {
        c[i] = (sf_float4){p->corners[i][0], p->corners[i][1], p->corners[i][2], 0};
    }
    return (sf_bvh_box){sf_min4(sf_min4(c[0], c[1]), c[2]), sf_max4(sf_max4(c[0], c[1]), c[2])};
}

/* The normal is worked out in doubles and stored: in floats a sliver's could point anywhere. */
static void store(sf_triangles4 *leaf, int lane, const piece *p)
{
    const sf_vec3 a = corner_of(p, 0);
    const sf_vec3 b = corner_of(p, 1);
    const sf_vec3 c = corner_of(p, 2);
    const sf_vec3 normal = sf_cross(sf_sub(b, a), sf_sub(c, a));
    const double twice_area = sf_length(normal);
    const double size = sf_max(sf_length_squared(sf_sub(b, a)), sf_length_squared(sf_sub(c, a)));

    sf_set_vec3_in_lane(&leaf->a, lane, a);
    sf_set_vec3_in_lane(&leaf->b, lane, b);
    sf_set_vec3_in_lane(&leaf->c, lane, c);
    sf_set_vec3_in_lane(&leaf->normal, lane,
                        twice_area > MIN_THINNESS * size ? sf_scale(normal, 1 / twice_area)
                                                         : SF_ZERO);
    leaf->ids.lanes[lane] = p->id;
}

/* Gives the mesh its own copy of the nodes, with no spare capacity, and its leaves. */
static bool pack(sf_mesh *mesh, const sf_bvh *bvh, const piece *pieces, const uint32_t *order)
{
    mesh->nodes = sf_allocate(bvh->nodes.count, sizeof *mesh->nodes);
    mesh->leaves = sf_allocate(bvh->leaf_ends.count, sizeof *mesh->leaves);
    if (!mesh->nodes || !mesh->leaves) return false;

    memcpy(mesh->nodes, bvh->nodes.items, bvh->nodes.count * sizeof *mesh->nodes);
    uint32_t next = 0;
    for (uint32_t i = 0; i < bvh->leaf_ends.count; i++) {
        sf_triangles_clear(&mesh->leaves[i]);
        for (int lane = 0; next < bvh->leaf_ends.items[i]; lane++) {
            store(&mesh->leaves[i], lane, &pieces[order[next++]]);
        }
    }
    return true;
}

static bool build_tree(sf_mesh *mesh, piece_list pieces)
{
    sf_bvh bvh = {};
    uint32_t *order = sf_allocate(pieces.count, sizeof *order);
    sf_bvh_box *boxes = sf_allocate(pieces.count, sizeof *boxes);

    bool is_built = order && boxes;
    for (uint32_t i = 0; is_built && i < pieces.count; i++) {
        order[i] = i;
        boxes[i] = box_of(&pieces.items[i]);
    }
    is_built = is_built && sf_bvh_build(boxes, order, pieces.count, &bvh);
    free(boxes);
    is_built = is_built && pack(mesh, &bvh, pieces.items, order);

    free(order);
    free(bvh.nodes.items);
    free(bvh.leaf_ends.items);
    return is_built;
}

sf_result sf_mesh_build(const sf_mesh_def *def, sf_mesh **out_mesh)
{
    if (def->triangle_count > SF_MAX_TRIANGLES) return SF_ERROR_CAPACITY;
    sf_bounds bounds;
    if (!measure(def, &bounds)) return SF_ERROR_ARGUMENT;

    /* Whole metres, so that vertices that came as floats stay exact. */
    const sf_vec3 middle = sf_bounds_centre(bounds);
    const sf_vec3 centre = {(int32_t)middle.x, (int32_t)middle.y, (int32_t)middle.z};
    const uint32_t count = list_pieces(def, centre, nullptr).count;
    if (count > SF_MAX_TRIANGLES) return SF_ERROR_CAPACITY;

    sf_mesh *mesh = sf_allocate(1, sizeof *mesh);
    if (!mesh) return SF_ERROR_MEMORY;
    const double rounding = 1e-7 * sf_largest_part(sf_sub(bounds.high, bounds.low)) + 1e-6;
    *mesh = (sf_mesh){
        .centre = centre, .bounds = sf_bounds_pad(bounds, sf_splat(rounding)), .users = 1};
    mesh->hash = sf_hash(0, def->positions, sizeof(sf_vec3) * def->vertex_count);
    if (def->indices)
        mesh->hash = sf_hash(mesh->hash, def->indices, sizeof(uint32_t[3]) * def->triangle_count);

    piece *pieces = sf_allocate(count, sizeof *pieces);
    const bool is_built = pieces && build_tree(mesh, list_pieces(def, centre, pieces));
    free(pieces);
    if (!is_built) {
        sf_mesh_release(mesh);
        return SF_ERROR_MEMORY;
    }
    *out_mesh = mesh;
    return SF_OK;
}

void sf_mesh_release(sf_mesh *mesh)
{
    if (--mesh->users > 0) return;
    free(mesh->nodes);
    free(mesh->leaves);
    free(mesh);
}
