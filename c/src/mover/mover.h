/* Moves one capsule through a scene: along the ground, through the air, and out of overlaps.
 *
 * Motion comes in legs. Each leg first asks what the body touches, so that the caller can plan a
 * path that respects it, and then follows that path until it ends or something new is met. */
#pragma once

#include "collision/capsule.h"
#include "math/path.h"
#include "math/planes.h"
#include "world/inside.h"
#include "world/neighbourhood.h"

/* Metres kept between the capsule and everything else. Ten times the slop of a sweep, so the
 * capsule itself never enters a surface. */
static constexpr double SF_SKIN = 2e-3;

typedef struct {
    sf_touch touch;
    sf_vec3 tread; /* normal of the surface walked on, which on an edge is not the touch's */
    double sag;    /* how far the round bottom hangs below that surface, over its edge */
    bool is_brink; /* an edge with nothing to step down to */
} sf_ground;

/* All that the mover keeps from one step to the next. Each member has a row in snapshot_layout.c.
 */
typedef struct {
    sf_vec3 feet;
    sf_vec3 drift; /* the velocity of what it stands on, or kept from that in the air */
    double height;
    bool is_grounded;
    sf_ground ground;
    uint32_t held;   /* the solid that it hangs or climbs on, which carries it as ground would */
    uint32_t ridden; /* the solid whose velocity `drift` is, or was */
    uint32_t pinned_by;
    sf_vec3 pin_normal;  /* the way that solid would push it */
    sf_vec3 push_normal; /* of the last push in this slice, or zero */
} sf_placement;

typedef struct {
    double radius;
    double step_height, snap_distance;
    double min_ground_y; /* of the normal of ground that can be stood on */
    double gravity;      /* decides when an edge falls away faster than the body does */
    sf_vec3 plane;       /* the normal of the upright plane that it is locked to, or zero */
    bool is_locked;
    uint32_t mask, volume_mask;
    uint32_t self; /* the solid that stands for this body among others */
} sf_mover_config;

/* Buffers that all the bodies of a world use in turn. */
typedef struct {
    sf_patch patch;
    sf_ids near; /* the moving solids around the body */
    SF_ARRAY(sf_contact) contacts;
} sf_workspace;

/* Something that stopped a leg before it began. The next leg must allow for it. */
typedef struct {
    sf_touch touch;
    sf_vec3 wall; /* zero until it has blocked twice; then it is a wall, whatever it looks like */
} sf_blocker;

/* Which solids the probes see, by their traits. */
typedef enum {
    SF_SIGHT_ALL,
    SF_SIGHT_TWO_WAY,
    SF_SIGHT_CLIMBABLE
} sf_sight;

static constexpr int SF_MAX_BLOCKERS = 4;
static constexpr int SF_MAX_FOOTHOLDS = 4;

/* Lives for one body's step. */
typedef struct {
    sf_placement *place;
    const sf_mover_config *config;
    sf_scene *scene;
    sf_neighbourhood *neighbourhood;
    sf_workspace *workspace;
    uint32_t first_contact;
    uint32_t groups;  /* those that can hold anything but the body itself */
    sf_filter filter; /* what the probes see, and at which moment of the step */

    sf_sight sight;

    sf_vec3 outlook; /* how far it expects to go, so that one patch can serve the whole step */
    bool has_patch;
    bool has_one_way; /* in its patch, which then holds only for the place it was gathered from */
    int falls;        /* times that it has lost its ground in this step */
    bool has_just_fallen; /* and not yet flown */
    bool is_overlapping;  /* it needs pushing out before the next step */
    int stalls;           /* legs in a row that got nowhere */
    int blocker_count, foothold_count;
    sf_vec3 blocked_at;
    sf_blocker blockers[SF_MAX_BLOCKERS];
    sf_ground footholds[SF_MAX_FOOTHOLDS]; /* what it may walk onto, besides its ground */
    sf_planes walls; /* on the ground: all of them, with the turn toward each that is allowed */
    bool is_rounding_corner;
    sf_touches touches; /* what this leg must keep out of */
} sf_mover;

void sf_mover_begin(sf_mover *m, sf_placement *place, const sf_mover_config *config,
                    sf_scene *scene, sf_neighbourhood *neighbourhood, sf_workspace *workspace);

/* Changes what the probes see: solids of the given groups, posed as at `time`, 0 to 1. */
void sf_mover_look(sf_mover *m, uint32_t groups, double time);

/* What is left of a velocity or a move that keeps to the body's plane. */
void sf_mover_confine(const sf_mover_config *config, sf_vec3 *v);

/* Lists a surface among the body's contacts for this step, once. */
void sf_mover_note_contact(sf_mover *m, const sf_touch *touch);

/* True when legs have stopped getting anywhere, and the body should wait out the step. */
bool sf_mover_is_jammed(const sf_mover *m);

/* Pushes the body out of whatever it overlaps. If that fails it stays put. */
bool sf_mover_push_out(sf_mover *m);

/* For when pushing fails: moves the body to the nearest free place that a search finds. */
bool sf_mover_escape(sf_mover *m);

/* Eases the body out of other bodies, never into a solid. True while it still overlaps one. */
bool sf_mover_separate(sf_mover *m, double dt);

/* Looks again for ground under the body, which has moved `distance` since it last stood. */
void sf_mover_settle(sf_mover *m, double distance);

/* How much of `rise` is free: above the head, or below the feet if it is negative. */
double sf_mover_room(sf_mover *m, double rise);

/* Changes height about the feet on the ground and about the head in the air, as far as there is
 * room to. False, with nothing changed, if the new height does not fit. */
bool sf_mover_resize(sf_mover *m, double height);

/* The rise per metre of a surface, along the horizontal part of `direction`. */
static inline double sf_climb(sf_vec3 normal, sf_vec3 direction)
{
    return -(normal.x * direction.x + normal.z * direction.z) / normal.y;
}

/* On the ground. Velocities and paths are horizontal; the ground gives the height. */

/* Height gained apart from some even slope, half way through a leg and at its end. */
typedef struct {
    double middle, end;
} sf_rise;

typedef struct {
    double time;
    sf_vec3 velocity;   /* at the end; vertical too if the body has left the ground */
    sf_rise unforeseen; /* apart from the slope that the leg began on */
    sf_rise stepped;    /* apart from all ramps: stairs and kerbs */
} sf_walk_result;

/* Takes from `*velocity` what the walls that the body touches do not allow, and gives the upright
 * planes to steer along. Corners that it is rounding are not among them: the walk itself bends a
 * path round those, just as it would one that met them a moment later. */
void sf_mover_meet_walls(sf_mover *m, sf_vec3 *velocity, sf_planes *out_walls);

/* With a `wanted_height` above the body's own, the walk also ends where that height first fits. */
sf_walk_result sf_mover_walk(sf_mover *m, sf_path path, double wanted_height);

/* In the air. */

typedef struct {
    sf_planes surfaces;  /* the walls, ceilings and steep slopes that it is against */
    double hop;          /* how far it was lifted over a step that it met while rising */
    double impact_speed; /* into the ground if it has landed, else into a ceiling, else 0 */
    sf_touch ceiling;
} sf_air_contact;

/* Lands the body, lifts it over a step, or takes from `*velocity` what the things it touches do not
 * allow. */
void sf_mover_meet_surfaces(sf_mover *m, sf_vec3 *velocity, sf_air_contact *out_contact);

/* The same for a body that lands on nothing, as in water. Adds to the planes to steer along. */
void sf_mover_meet_all(sf_mover *m, sf_vec3 *velocity, sf_planes *planes);

/* Bends and shortens a path to fit what the body touches. */
void sf_mover_limit_flight(sf_mover *m, sf_path *path);

/* Only shortens it, for a path that is already along all that it touches. */
void sf_mover_limit_length(sf_mover *m, sf_path *path);

/* Returns the time flown. */
double sf_mover_fly(sf_mover *m, sf_path path);
