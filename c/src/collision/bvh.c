/* Top-down build by the surface area heuristic, over bins along the longest axis. */
#include "collision/bvh.h"

static constexpr unsigned LEAF_SIZE = 4u;
static constexpr int BIN_COUNT = 16;

/* Runs this short are sorted and cut at a multiple of the leaf size, which fills the leaves. */
static constexpr unsigned SHORT_RUN = 16u;

/* A longer run is judged by about this many of its boxes, evenly spaced. */
static constexpr unsigned SAMPLE_SIZE = 64u;

/* Below this depth runs are only halved, so that no input can outgrow SF_BVH_STACK_SIZE. */
static constexpr int MAX_HEURISTIC_DEPTH = 36;

typedef struct {
    sf_float_box *boxes;

    sf_bvh *bvh;
} builder;

typedef struct {
    uint32_t start, end;
    sf_float_box bounds;
    sf_float_box centres; /* of low + high, that is of twice each centre */
} run;

static float centre_along(const sf_float_box *box, int axis)
{
    return sf_lane(&box->low, axis) + sf_lane(&box->high, axis);
}

static run measure(const builder *b, uint32_t start, uint32_t end)
{
    run r = {start, end, sf_no_box(), sf_no_box()};
    for (uint32_t i = start; i < end; i++) {
        const sf_float4 centre = b->boxes[i].low + b->boxes[i].high;
        r.bounds = sf_unite(r.bounds, b->boxes[i]);
        r.centres = sf_unite(r.centres, (sf_float_box){centre, centre});
    }
    return r;
}

static uint32_t halve(const run *r)
{
    const uint32_t leaves = (r->end - r->start + LEAF_SIZE - 1) / LEAF_SIZE;
    return r->start + leaves / 2 * LEAF_SIZE;
}

/* By counting what comes before each, which takes no branch. */
static void sort(const builder *b, const run *r, int axis)
{
    sf_float_box *boxes = b->boxes + r->start;
    const uint32_t count = r->end - r->start;
    sf_float_box copies[SHORT_RUN];
    sf_float4 centres[SHORT_RUN / 4];
    for (uint32_t i = 0; i < SHORT_RUN / 4; i++) centres[i] = sf_splat4(__builtin_inff());
    for (uint32_t i = 0; i < count; i++) {
        copies[i] = boxes[i];
        ((float *)centres)[i] = centre_along(&boxes[i], axis);
    }

    uint32_t taken = 0;
    for (uint32_t i = 0; i < count; i++) {
        const sf_float4 centre = sf_splat4(((float *)centres)[i]);
        const sf_mask4 before = (centres[0] < centre) + (centres[1] < centre) +
                                (centres[2] < centre) + (centres[3] < centre);
        const uint32_t rank = (uint32_t)-(before[0] + before[1] + before[2] + before[3]);

        /* Those that are level take the places that follow. */
        const uint32_t place = rank + (uint32_t)__builtin_ctz(~taken >> rank);
        taken |= 1u << place;
        boxes[place] = copies[i];
    }
}

typedef struct {
    int axis;
    float low, bins_per_unit;
} binning;

/* From 0 to about BIN_COUNT. */
static float place_of(const binning *bins, const sf_float_box *box)
{
    return (centre_along(box, bins->axis) - bins->low) * bins->bins_per_unit;
}

/* The first bin of the right half. The whole run has boxes in both outer bins, so no half is empty.
 */
static int cheapest_cut(const builder *b, const run *r, const binning *bins)
{
    sf_float_box boxes[BIN_COUNT];
    uint32_t counts[BIN_COUNT] = {};
    for (int i = 0; i < BIN_COUNT; i++) boxes[i] = sf_no_box();
    uint32_t count = 0;
    const uint32_t stride = (r->end - r->start) / SAMPLE_SIZE | 1u;
    for (uint32_t i = r->start; i < r->end; i += stride, count++) {
        const int place = (int)place_of(bins, &b->boxes[i]);
        const int bin = place < BIN_COUNT ? place : BIN_COUNT - 1;
        boxes[bin] = sf_unite(boxes[bin], b->boxes[i]);
        counts[bin]++;
    }

    float right_areas[BIN_COUNT];
    sf_float_box side = sf_no_box();
    for (int i = BIN_COUNT - 1; i > 0; i--) {
        side = sf_unite(side, boxes[i]);
        right_areas[i] = sf_half_area(side);
    }

    int best_cut = BIN_COUNT / 2;
    float best_cost = __builtin_inff();
    uint32_t left_count = 0;
    side = sf_no_box();
    for (int cut = 1; cut < BIN_COUNT; cut++) {
        side = sf_unite(side, boxes[cut - 1]);
        left_count += counts[cut - 1];
        const float cost =
            sf_half_area(side) * (float)left_count + right_areas[cut] * (float)(count - left_count);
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

    const float cut = (float)cheapest_cut(b, r, &bins);
    sf_float_box *middle = b->boxes + r->start;
    for (sf_float_box *box = middle; box < b->boxes + r->end; box++) {
        /* Swapping every time is faster than a branch that cannot be predicted. */
        const bool is_left = place_of(&bins, box) < cut;
        const sf_float_box moved = *box;
        *box = *middle;
        *middle = moved;
        middle += is_left;
    }
    return (uint32_t)(middle - b->boxes);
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
        sf_put_in_lane(&node.bounds.low, lane, &part->bounds.low);
        sf_put_in_lane(&node.bounds.high, lane, &part->bounds.high);

        const bool is_leaf = part->end - part->start <= LEAF_SIZE;
        node.children[lane] = is_leaf ? SF_BVH_LEAF | bvh->leaf_ends.count : bvh->nodes.count;
        if (is_leaf ? !SF_PUSH(bvh->leaf_ends, part->end) : !add_node(b, part, depth + 1)) {
            return false;
        }
    }
    bvh->nodes.items[index] = node;
    return true;
}

bool sf_bvh_build(sf_float_box *boxes, uint32_t count, sf_bvh *out_bvh)
{
    const builder b = {boxes, out_bvh};
    const run all = measure(&b, 0, count);

    /* Room for any usual tree. Growing would leave holes, which the mesh would then be built into.
     */
    return SF_RESERVE(out_bvh->nodes, count / 6) && SF_RESERVE(out_bvh->leaf_ends, count / 2) &&
           add_node(&b, &all, 0);
}
