#include "collision/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* Metres. Longer edges are halved: a float this far from a body is good to 0.02 mm, which is
 * well inside the slop of a sweep. */
static constexpr double MAX_EDGE_LENGTH = 256.0;

/* Width over length. A thinner triangle is within float rounding of a line, and has no normal. */
static constexpr double MIN_THINNESS = 1e-7;

static_assert(SF_MAX_TRIANGLES < 1 << 24, "a box holds the index of its piece in a float");

typedef struct {
    sf_vec3 corners[3];
} triangle;

/* A triangle as given, or a part of a very long one. */
typedef struct {
    float corners[3][3];
    uint32_t id;
} piece;

typedef struct {
    piece *items; /* NULL while only measuring */
    sf_float_box *boxes;
    uint32_t count;
    sf_vec3 centre;
    sf_bounds bounds;
} piece_list;

static void put(piece_list *list, const triangle *t, uint32_t id)
{
    piece *p = &list->items[list->count];
    sf_float_box box = sf_no_box();
    for (int i = 0; i < 3; i++) {
        const sf_vec3 corner = sf_sub(t->corners[i], list->centre);
        const sf_float4 c = {(float)corner.x, (float)corner.y, (float)corner.z, (float)list->count};
        memcpy(p->corners[i], &c, sizeof p->corners[i]);
        box = sf_unite(box, (sf_float_box){c, c});
    }
    p->id = id;
    list->boxes[list->count] = box;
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

    if (list->items) put(list, t, id);
    list->count++;
}

/* False for an index that is out of range. */
static bool list_pieces(const sf_mesh_def *def, piece_list *list)
{
    sf_bounds bounds = SF_NO_BOUNDS;
    list->count = 0;
    for (uint32_t id = 0; id < def->triangle_count; id++) {
        triangle t;
        for (uint32_t i = 0; i < 3; i++) {
            const uint32_t index = def->indices ? def->indices[3 * id + i] : 3 * id + i;
            if (index >= def->vertex_count) return false;
            const double *p = &def->positions[3 * (size_t)index];
            t.corners[i] = (sf_vec3){p[0], p[1], p[2]};
            bounds = sf_bounds_union(bounds, sf_bounds_at(t.corners[i]));
        }
        add_pieces(list, &t, id);
    }
    list->bounds = def->triangle_count > 0 ? bounds : sf_bounds_at(SF_ZERO);
    return true;
}

SF_INLINE sf_vec3 corner_of(const piece *p, int i)
{
    return (sf_vec3){p->corners[i][0], p->corners[i][1], p->corners[i][2]};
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

    sf_put_in_lane(&leaf->a, lane, p->corners[0]);
    sf_put_in_lane(&leaf->b, lane, p->corners[1]);
    sf_put_in_lane(&leaf->c, lane, p->corners[2]);
    sf_set_vec3_in_lane(&leaf->normal, lane,
                        twice_area > MIN_THINNESS * size ? sf_scale(normal, 1 / twice_area)
                                                         : SF_ZERO);
    leaf->ids.lanes[lane] = p->id;
}

/* Gives the mesh its own copy of the nodes, with no spare capacity, and its leaves. */
static bool pack(sf_mesh *mesh, const sf_bvh *bvh, const piece_list *list)
{
    mesh->nodes = sf_allocate(bvh->nodes.count, sizeof *mesh->nodes);
    mesh->leaves = sf_allocate(bvh->leaf_ends.count, sizeof *mesh->leaves);
    if (!mesh->nodes || !mesh->leaves) return false;

    memcpy(mesh->nodes, bvh->nodes.items, bvh->nodes.count * sizeof *mesh->nodes);
    uint32_t next = 0;
    for (uint32_t i = 0; i < bvh->leaf_ends.count; i++) {
        sf_triangles_clear(&mesh->leaves[i]);
        for (int lane = 0; next < bvh->leaf_ends.items[i]; lane++) {
            store(&mesh->leaves[i], lane, &list->items[(int32_t)list->boxes[next++].low[3]]);
        }
    }
    return true;
}

static bool build_tree(sf_mesh *mesh, const sf_mesh_def *def, piece_list *list)
{
    sf_bvh bvh = {};
    list->items = sf_allocate(list->count, sizeof *list->items);
    list->boxes = sf_allocate(list->count, sizeof *list->boxes);
    const bool is_built = list->items && list->boxes && list_pieces(def, list) &&
                          sf_bvh_build(list->boxes, list->count, &bvh) && pack(mesh, &bvh, list);
    free(list->items);
    free(list->boxes);
    free(bvh.nodes.items);
    free(bvh.leaf_ends.items);
    return is_built;
}

sf_result sf_mesh_build(const sf_mesh_def *def, sf_mesh **out_mesh)
{
    if (def->triangle_count > SF_MAX_TRIANGLES) return SF_ERROR_CAPACITY;
    if (!def->positions && def->vertex_count > 0) return SF_ERROR_ARGUMENT;
    for (size_t i = 0; i < 3 * (size_t)def->vertex_count; i++) {
        if (!(sf_abs(def->positions[i]) <= SF_MAX_COORDINATE)) return SF_ERROR_ARGUMENT;
    }
    piece_list list = {};
    if (!list_pieces(def, &list)) return SF_ERROR_ARGUMENT;
    if (list.count > SF_MAX_TRIANGLES) return SF_ERROR_CAPACITY;

    /* Whole metres, so that vertices that came as floats stay exact. */
    const sf_vec3 middle = sf_bounds_centre(list.bounds);
    list.centre = (sf_vec3){(int32_t)middle.x, (int32_t)middle.y, (int32_t)middle.z};

    sf_mesh *mesh = sf_allocate(1, sizeof *mesh);
    if (!mesh) return SF_ERROR_MEMORY;
    const double rounding =
        1e-7 * sf_largest_part(sf_sub(list.bounds.high, list.bounds.low)) + 1e-6;
    *mesh = (sf_mesh){.centre = list.centre,
                      .bounds = sf_bounds_pad(list.bounds, sf_splat(rounding)),
                      .users = 1};
    mesh->hash = sf_hash(0, def->positions, sizeof(sf_vec3) * def->vertex_count);
    if (def->indices)
        mesh->hash = sf_hash(mesh->hash, def->indices, sizeof(uint32_t[3]) * def->triangle_count);

    if (!build_tree(mesh, def, &list)) {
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
