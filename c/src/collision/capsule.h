/* What an upright capsule touches in a patch, at rest and along a straight move. */
#pragma once

#include "collision/patch.h"

/* Metres. A move that would sink less than this into a face is let through, so that rounding
 * cannot block a move along a surface. A move that is blocked stops at the surface itself. */
static constexpr double SF_FACE_SLOP = 2e-4;

/* Metres. Edges allow more, so that a capsule that has sunk into a wall by the face slop still
 * passes the edges of whatever lies flush behind it. */
static constexpr double SF_EDGE_SLOP = 2 * SF_FACE_SLOP;

/* Metres. A smaller gap counts as touching, so that a resting contact does not come and go. */
static constexpr double SF_TOUCH_GAP = 2e-4;

static constexpr int SF_MAX_TOUCHES = 8;

typedef struct {
    sf_vec3 base;  /* centre of the lower sphere, in the world */
    double length; /* from there to the centre of the upper one */
    double radius;
} sf_capsule;

typedef struct {
    sf_vec3 point;  /* on the triangle, in the world */
    sf_vec3 normal; /* toward the capsule */
    sf_vec3 face;   /* square to any edge touched; a triangle's own normal, either way round */
    double gap;     /* negative for an overlap */
    double bend;    /* the radius that a round surface curves at; 0 for a sharp edge */
    sf_owner owner;
    uint32_t triangle;
    bool is_face; /* as opposed to an edge or a corner */
} sf_touch;

typedef struct {
    int count;
    sf_touch items[SF_MAX_TOUCHES];
} sf_touches;

sf_bounds sf_capsule_bounds(const sf_capsule *capsule);

/* Of its axis, all along either of two moves. */
sf_bounds sf_capsule_core(const sf_capsule *capsule, sf_vec3 move, sf_vec3 other);

/* The share of `move` that is free. If it is below 1, `*out_hit` is what ends it. */
double sf_capsule_sweep(sf_patch *patch, const sf_capsule *capsule, sf_vec3 move,
                        sf_touch *out_hit);

/* The distinct surfaces that it touches or overlaps; past SF_MAX_TOUCHES, the deepest. What lies
 * behind the plane that it rests on with the normal `ignored` is left out; zero leaves out none. */
void sf_capsule_touch(const sf_patch *patch, const sf_capsule *capsule, sf_vec3 ignored,
                      sf_touches *out_touches);

/* The surface that it is deepest in or nearest to, of those within `max_gap`. */
bool sf_capsule_nearest(const sf_patch *patch, const sf_capsule *capsule, double max_gap,
                        sf_touch *out_touch);

/* Empties the lanes of a block that the capsule is not above and clear of, or that do not face up.
 * It may be `slack` into a face and still be clear. Deeper in one, it sets `*is_passing`, and with
 * that set it must clear a face's whole plane. False if no lane is left. */
bool sf_keep_underfoot(const sf_patch *patch, const sf_capsule *capsule, float slack,
                       sf_block *block, bool *is_passing);

/* How far the capsule has slid, in the plane of a face that it touched, past the last triangle of
 * that plane. Infinite if the patch has none. */
double sf_distance_past_face(const sf_patch *patch, const sf_capsule *capsule,
                             const sf_touch *face);

/* Of the faces that meet at a touched edge or corner, gives the normal that is nearest to the
 * touch's own. With a `min_y` above 0, only faces that are that level count, facing up.
 * False, with `*out_normal` as it was, if there is none. */
bool sf_find_face(const sf_patch *patch, const sf_touch *touch, double min_y, sf_vec3 *out_normal);
