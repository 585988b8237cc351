/* Sweeping by conservative advancement. A plane that separates the capsule from a triangle bounds
 * how far it may go. The triangle's own plane settles faces at once; edges take a few rounds, each
 * lane at its own pace. */
#include "collision/capsule.h"
#include "collision/distance.h"
#include "math/planes.h"

/* Running out of rounds counts as a hit, which stops short and is safe. */
static constexpr int MAX_ROUNDS = 12;

/* Metres. This close to the slop, an advance has arrived. */
static constexpr float ARRIVAL_GAP = (float)(SF_FACE_SLOP / 2);

/* Radians. At a flatter angle a face may end before the capsule has sunk into it by the slop. */
static constexpr double GLANCING_ANGLE = 0.01;

typedef struct {
    sf_vec3x4 base, move;
    sf_float4 length, radius;
    sf_bounds4 swept; /* by the axis, up to `fraction` */
    sf_float4 noise;  /* closing in by less than this over the whole move is moving parallel */
    const sf_patch *patch;
    const sf_capsule *capsule;
    sf_vec3 displacement;
    double distance;
    float fraction; /* the earliest hit so far */
    sf_touch *hit;
    const sf_block *block;
    int lane;
} sweep;

/* How the move lies to the triangles' own planes. */
typedef struct {
    sf_facing4 facing;
    sf_float4 gap, closing;
    sf_float4 entry;    /* the share of the move at which the plane is reached */
    sf_mask4 is_fouled; /* the plane is not cleared at both ends of what is left of the move */
} approach;

SF_INLINE approach approach_planes(const sweep *s, const sf_triangles4 *t)
{
    approach a;
    a.facing = sf_face_planes(t, s->base, s->length);
    a.gap = a.facing.clearance - s->radius;
    a.closing = -sf_dot4(a.facing.normal, s->move);
    a.is_fouled = sf_min4(a.gap, a.gap - a.closing * s->fraction) < -(float)SF_FACE_SLOP;
    a.entry = sf_select4(a.is_fouled & (a.gap > 0), a.gap / a.closing, sf_splat4(0));
    return a;
}

SF_INLINE void end_at(sweep *s, float fraction)
{
    const sf_vec3x4 end = sf_add4(s->base, sf_scale4(s->move, sf_splat4(fraction)));
    s->fraction = fraction;
    s->swept.low = sf_min_each4(s->base, end);
    s->swept.high = sf_max_each4(s->base, end);
    s->swept.high.y += s->length;
}

SF_INLINE void record(sweep *s, const sf_block *block, int lane, float fraction, sf_vec3 point,
                      sf_vec3 normal, double gap, bool is_face)
{
    end_at(s, fraction);
    s->hit->point = sf_add(s->patch->origin, point);
    s->hit->normal = normal;
    s->hit->gap = gap;
    s->hit->is_face = is_face;
    s->block = block;
    s->lane = lane;
}

/* Returns the lanes that neither their boxes nor their planes can settle. */
SF_INLINE uint32_t sweep_faces(sweep *s, const sf_block *block)
{
    const sf_mask4 is_near = sf_are_near4(&block->bounds, &s->swept, s->radius);
    if (!sf_lanes(is_near)) return 0;
    approach a = approach_planes(s, &block->triangles);
    a.is_fouled &= is_near;
    if (!sf_lanes(a.is_fouled)) return 0;

    sf_vec3x4 nearest = sf_add4(s->base, sf_scale4(s->move, a.entry));
    nearest.y += a.facing.height;
    const sf_mask4 is_glancing =
        (a.closing > s->noise) & (a.closing < (float)(GLANCING_ANGLE * s->distance));
    const sf_mask4 is_over = sf_is_over_face(&block->triangles, nearest) & ~is_glancing;

    /* A triangle that the axis already passes through is left behind freely. */
    uint32_t hits = sf_lanes(a.is_fouled & is_over & (a.closing > s->noise) &
                             (a.facing.clearance > 0) & (a.entry < s->fraction));
    if (hits) {
        const sf_float4 gap = sf_min4(a.gap, sf_splat4(0));
        const sf_vec3x4 normal = a.facing.normal;
        const sf_vec3x4 point = sf_sub4(nearest, sf_scale4(normal, s->radius + gap));
        const sf_float4 entry = a.entry;
        while (hits) {
            const int lane = sf_take_lane(&hits);
            if (sf_lane(&entry, lane) >= s->fraction) continue;
            record(s, block, lane, sf_lane(&entry, lane), sf_vec3_in_lane(&point, lane),
                   sf_vec3_in_lane(&normal, lane), sf_lane(&gap, lane), true);
        }
    }
    return sf_lanes(a.is_fouled & ~is_over);
}

/* How far back along the move the surface was first met, from `depth` inside it. An edge is taken
 * as curving away like a corner does; its tangent would send a grazing move far back. */
static double distance_since_surface(double depth, double incidence, double radius, bool is_face)
{
    if (is_face || depth <= 0) return depth / incidence;
    return 2 * depth / (incidence + sf_sqrt(incidence * incidence + 2 * depth / radius));
}

static void record_edge_hits(sweep *s, const sf_block *block, uint32_t hits, sf_float4 at,
                             sf_float4 closing, const sf_distance4 *d)
{
    while (hits) {
        const int lane = sf_take_lane(&hits);
        const bool is_face = (sf_lanes(d->is_face) >> (uint32_t)lane) & 1u;
        const double depth = s->capsule->radius - sf_lane(&d->distance, lane);
        const double reached = sf_lane(&at, lane);
        const double back = distance_since_surface(
            depth, sf_lane(&closing, lane) / s->distance,
            s->capsule->radius +
                (block->is_round ? block->round.core_radius + block->round.rounding : 0),
            is_face);
        const double fraction = reached - back / s->distance;
        if ((float)sf_max(fraction, 0) >= s->fraction) continue;

        const sf_vec3 base = sf_add_scaled(sf_vec3_in_lane(&s->base, 0), s->displacement, reached);
        record(s, block, lane, (float)sf_max(fraction, 0),
               sf_add(base, sf_vec3_in_lane(&d->point, lane)), sf_vec3_in_lane(&d->normal, lane),
               sf_min(fraction, 0) * sf_lane(&closing, lane), is_face);
    }
}

SF_INLINE void sweep_edges(sweep *s, const sf_block *block)
{
    const sf_triangles4 *t = &block->triangles;
    uint32_t active =
        block->undecided & sf_lanes(sf_are_near4(&block->bounds, &s->swept, s->radius));

    /* The ground that it goes along, or the face that it has hit, hides all that lies behind it. */
    const sf_vec3x4 shield = sf_spread(s->block ? s->hit->normal : s->patch->hint);
    const sf_float4 retreat = sf_min4(sf_dot4(shield, s->move) * s->fraction, sf_splat4(0));
    active &= sf_lanes(sf_reaches_past(
        block, shield, sf_resting_offset(shield, s->base, s->length, s->radius) + retreat));
    if (!active) return;

    const approach a = approach_planes(s, t);
    active &= sf_lanes(a.is_fouled);
    sf_float4 at = a.entry;

    for (int round = 1; active; round++) {
        const sf_vec3x4 base = sf_add4(s->base, sf_scale4(s->move, at));
        sf_distance4 d;
        sf_distance_to_block(block, &base, s->length[0], &d);
        const sf_float4 closing = -sf_dot4(d.normal, s->move);
        const sf_float4 slop =
            sf_select4(d.is_face, sf_splat4((float)SF_FACE_SLOP), sf_splat4((float)SF_EDGE_SLOP));
        const sf_float4 room = d.distance - s->radius + slop;

        const sf_mask4 is_closing =
            (closing > s->noise) & (closing * (s->fraction - at) > room) & (d.distance > 0);
        active &= sf_lanes(is_closing);
        const uint32_t hits = round < MAX_ROUNDS ? active & sf_lanes(room <= ARRIVAL_GAP) : active;
        record_edge_hits(s, block, hits, at, closing, &d);
        active &= ~hits;
        at = sf_select4(is_closing, at + room / closing, at);
    }
}

double sf_capsule_sweep(sf_patch *patch, const sf_capsule *capsule, sf_vec3 move, sf_touch *out_hit)
{
    const double distance = sf_length(move);
    sweep s;
    s.base = sf_spread(sf_sub(capsule->base, patch->origin));
    s.move = sf_spread(move);
    s.length = sf_splat4((float)capsule->length);
    s.radius = sf_splat4((float)capsule->radius);
    s.noise = sf_splat4((float)(1.5 * SF_NORMAL_NOISE * distance));
    s.patch = patch;
    s.capsule = capsule;
    s.displacement = move;
    s.distance = distance;
    s.hit = out_hit;
    s.block = nullptr;
    s.lane = 0;
    end_at(&s, 1);

    /* Faces first: a hit shortens the move, and most edges are then cleared by their planes. */
    sf_block *blocks = patch->blocks.items;
    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        blocks[i].undecided = sweep_faces(&s, &blocks[i]);
    }
    for (uint32_t i = 0; i < patch->blocks.count; i++) {
        if (blocks[i].undecided) sweep_edges(&s, &blocks[i]);
    }
    if (s.fraction < 1) sf_complete_touch(s.block, s.lane, out_hit);
    return s.fraction;
}
