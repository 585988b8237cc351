/* A heightfield is a mesh, so that one set of kernels serves both. */
#include <stdlib.h>

#include "collision/mesh.h"

/* Metres below its lowest point. Walls this deep keep a body from walking in underneath. */
static constexpr double WALL_DEPTH = 100.0;

typedef struct {
    const sf_heightfield_def *def;
    double *positions;
    uint32_t *indices;
    uint32_t vertex_count, index_count;
} grid;

static uint32_t add_vertex(grid *g, uint32_t sample, double y)
{
    const sf_heightfield_def *def = g->def;
    const uint32_t row = sample / def->columns;
    double *p = &g->positions[3 * (size_t)g->vertex_count];
    p[0] = def->size_x * ((double)(sample % def->columns) / (def->columns - 1) - 0.5);
    p[1] = y;
    p[2] = def->size_z * ((double)row / (def->rows - 1) - 0.5);
    return g->vertex_count++;
}

static void add_quad(grid *g, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t corners[6] = {a, b, c, a, c, d};
    for (int i = 0; i < 6; i++) g->indices[g->index_count++] = corners[i];
}

static void add_wall(grid *g, uint32_t first, uint32_t stride, uint32_t count, double bottom)
{
    uint32_t below = add_vertex(g, first, bottom);
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t sample = first + i * stride;
        const uint32_t next = add_vertex(g, sample, bottom);
        add_quad(g, sample - stride, sample, next, below);
        below = next;
    }
}

static void fill(grid *g)
{
    const uint32_t columns = g->def->columns;
    const uint32_t rows = g->def->rows;
    double lowest = SF_INFINITY;
    for (uint32_t i = 0; i < columns * rows; i++) {
        add_vertex(g, i, g->def->heights[i]);
        lowest = sf_min(lowest, g->def->heights[i]);
        if (i >= columns && i % columns > 0) add_quad(g, i - columns - 1, i - 1, i, i - columns);
    }

    const double bottom = sf_max(lowest - WALL_DEPTH, -SF_MAX_COORDINATE);
    add_wall(g, 0, 1, columns, bottom);
    add_wall(g, (rows - 1) * columns, 1, columns, bottom);
    add_wall(g, 0, columns, rows, bottom);
    add_wall(g, columns - 1, columns, rows, bottom);
}

sf_result sf_heightfield_build(const sf_heightfield_def *def, sf_mesh **out_mesh)
{
    if (!def->heights || def->columns < 2 || def->rows < 2 ||
        !(def->size_x > 0 && def->size_z > 0)) {
        return SF_ERROR_ARGUMENT;
    }
    if ((double)def->columns * def->rows > SF_MAX_TRIANGLES / 2.0) return SF_ERROR_CAPACITY;

    /* No more quads than vertices. */
    const uint32_t count = def->columns * def->rows + 2 * (def->columns + def->rows);
    grid g = {def, sf_allocate(count, 3 * sizeof(double)), sf_allocate(count, 6 * sizeof(uint32_t)),
              0, 0};
    sf_result result = SF_ERROR_MEMORY;
    if (g.positions && g.indices) {
        fill(&g);
        const sf_mesh_def mesh = {.positions = g.positions,
                                  .vertex_count = g.vertex_count,
                                  .indices = g.indices,
                                  .triangle_count = g.index_count / 3};
        result = sf_mesh_build(&mesh, out_mesh);
    }
    free(g.positions);
    free(g.indices);
    return result;
}
