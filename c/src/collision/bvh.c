/* Top-down build by the surface area heuristic, over bins along the longest axis. */
#include "collision/bvh.h"

static constexpr unsigned LEAF_SIZE = 4u;
static constexpr int BIN_COUNT = 16;

/* Runs this short are sorted and cut at a multiple of the leaf size, which fills the leaves. */
static constexpr unsigned SHORT_RUN = 16u;

/* Below this depth runs are only halved, so that no input can outgrow SF_BVH_STACK_SIZE. */
static constexpr int MAX_HEURISTIC_DEPTH = 36;

typedef struct {
    sf_bvh_box *boxes;
    uint32_t *ids;
    sf_bvh *bvh;
} builder;

typedef struct {
    uint32_t start, end;
    sf_bvh_box bounds;
    sf_bvh_box centres; /* of low + high, that is of twice each centre */
} run;

static sf_bvh_box no_box()
{
    return (sf_bvh_box){sf_splat4(__builtin_inff()), sf_splat4(-__builtin_inff())};
}

static sf_bvh_box unite(sf_bvh_box a, sf_bvh_box b)
{
    return (sf_bvh_box){sf_min4(a.low, b.low), sf_max4(a.high, b.high)};
}

static float half_area(sf_bvh_box box)
{
    const sf_float4 size = box.high - box.low;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static float centre_along(const sf_bvh_box *box, int axis)
{
    return sf_lane(&box->low, axis) + sf_lane(&box->high, axis);
}

static run measure(const builder *b, uint32_t start, uint32_t end)
{
    run r = {start, end, no_box(), no_box()};
    for (uint32_t i = start; i < end; i++) {
        const sf_float4 centre = b->boxes[i].low + b->boxes[i].high;
        r.bounds = unite(r.bounds, b->boxes[i]);
        r.centres = unite(r.centres, (sf_bvh_box){centre, centre});
    }
    return r;
}

static void swap(const builder *b, uint32_t i, uint32_t j)
{
    const sf_bvh_box box = b->boxes[i];
    const uint32_t id = b->ids[i];
    b->boxes[i] = b->boxes[j];
    b->ids[i] = b->ids[j];
    b->boxes[j] = box;
    b->ids[j] = id;
}

static uint32_t halve(const run *r)
{
    const uint32_t leaves = (r->end - r->start + LEAF_SIZE - 1) / LEAF_SIZE;
    return r->start + leaves / 2 * LEAF_SIZE;
}

static void sort(const builder *b, const run *r, int axis)
{
    for (uint32_t i = r->start + 1; i < r->end; i++) {
        const float centre = centre_along(&b->boxes[i], axis);
        for (uint32_t j = i; j > r->start && centre < centre_along(&b->boxes[j - 1], axis); j--) {
            swap(b, j, j - 1);
        }
    }
}

typedef struct {
    int axis;
    float low, bins_per_unit;
} binning;

static int bin_of(const binning *bins, const sf_bvh_box *box)
{
    const int bin = (int)((centre_along(box, bins->axis) - bins->low) * bins->bins_per_unit);
    return bin < BIN_COUNT ? bin : BIN_COUNT - 1;
}

/* The first bin of the right half. The outer bins are never empty, so neither is a half. */
static int cheapest_cut(const builder *b, const run *r, const binning *bins)
{
    sf_bvh_box boxes[BIN_COUNT];
    uint32_t counts[BIN_COUNT] = {};
    for (int i = 0; i < BIN_COUNT; i++) boxes[i] = no_box();
    for (uint32_t i = r->start; i < r->end; i++) {
        const int bin = bin_of(bins, &b->boxes[i]);
        boxes[bin] = unite(boxes[bin], b->boxes[i]);
        counts[bin]++;
    }

    float right_areas[BIN_COUNT];
    sf_bvh_box side = no_box();
    for (int i = BIN_COUNT - 1; i > 0; i--) {
        side = unite(side, boxes[i]);
        right_areas[i] = half_area(side);
    }

    int best_cut = 1;
    float best_cost = __builtin_inff();
    uint32_t left_count = 0;
    side = no_box();
    for (int cut = 1; cut < BIN_COUNT; cut++) {
        side = unite(side, boxes[cut - 1]);
        left_count += counts[cut - 1];
        const float cost = half_area(side) * (float)left_count +
                           right_areas[cut] * (float)(r->end - r->start - left_count);
        if (cost < best_cost) {
            best_cost = cost;
            best_cut = cut;
        }
    }
    return best_cut;
}

/* Reorders the run into two and returns where the second starts. */
static uint32_t split(const builder *b, const run *r, int depth)
{
    const sf_float4 spread = r->centres.high - r->centres.low;
    int axis = spread[1] > spread[0] ? 1 : 0;
    if (spread[2] > sf_lane(&spread, axis)) axis = 2;

    if (r->end - r->start <= SHORT_RUN) {
        sort(b, r, axis);
        return halve(r);
    }

    const binning bins = {axis, sf_lane(&r->centres.low, axis), BIN_COUNT / sf_lane(&spread, axis)};
    const bool is_all_in_one_place = bins.bins_per_unit == __builtin_inff();
    if (is_all_in_one_place || depth > MAX_HEURISTIC_DEPTH) return halve(r);

    const int cut = cheapest_cut(b, r, &bins);
    uint32_t middle = r->start;
    for (uint32_t i = r->start; i < r->end; i++) {
        /* Swapping every time is faster than a branch that cannot be predicted. */
        const bool is_left = bin_of(&bins, &b->boxes[i]) < cut;
        swap(b, i, middle);
        middle += is_left;
    }
    return middle;
}

/* Splits `parts[0]` into as many as four runs, in order, and returns how many. */
static int split_in_four(const builder *b, run parts[4], int depth)
{
    int count = 1;
    for (; count < 4; count++) {
        int fullest = 0;
        for (int i = 1; i < count; i++) {
            if (parts[i].end - parts[i].start > parts[fullest].end - parts[fullest].start) {
                fullest = i;
            }
        }
        const run whole = parts[fullest];
        if (whole.end - whole.start <= LEAF_SIZE) break;

        const uint32_t middle = split(b, &whole, depth);
        for (int i = count; i > fullest + 1; i--) parts[i] = parts[i - 1];
        parts[fullest] = measure(b, whole.start, middle);
        parts[fullest + 1] = measure(b, middle, whole.end);
    }
    return count;
}

static bool add_node(const builder *b, const run *r, int depth)
{
    sf_bvh *bvh = b->bvh;
    sf_bvh_node node = {.bounds = sf_spread_bounds(SF_NO_BOUNDS)};
    const uint32_t index = bvh->nodes.count;
    if (!SF_PUSH(bvh->nodes, node)) return false;

    run parts[4];
    parts[0] = *r;
    const int count = r->end > r->start ? split_in_four(b, parts, depth) : 0;
    for (int lane = 0; lane < count; lane++) {
        const run *part = &parts[lane];
        const sf_bvh_box box = part->bounds;
        sf_set_vec3_in_lane(&node.bounds.low, lane, (sf_vec3){box.low[0], box.low[1], box.low[2]});
        sf_set_vec3_in_lane(&node.bounds.high, lane,
                            (sf_vec3){box.high[0], box.high[1], box.high[2]});

        const bool is_leaf = part->end - part->start <= LEAF_SIZE;
        node.children[lane] = is_leaf ? SF_BVH_LEAF | bvh->leaf_ends.count : bvh->nodes.count;
        if (is_leaf ? !SF_PUSH(bvh->leaf_ends, part->end) : !add_node(b, part, depth + 1)) {
            return false;
        }
    }
    bvh->nodes.items[index] = node;
    return true;
}

bool sf_bvh_build(sf_bvh_box *boxes, uint32_t *ids, uint32_t count, sf_bvh *out_bvh)
{
    const builder b = {boxes, ids, out_bvh};
    const run all = measure(&b, 0, count);
    return add_node(&b, &all, 0);
}
