/* A body and its world, as the public functions and the step share them. */
#pragma once

#include "moves/machine.h"
#include "view/camera.h"

/* Seconds. A leg is swept along its chord, which over this long strays 5 mm from a fall. */
static constexpr double SF_MAX_LEG_DURATION = 0.04;

/* A body's part of one of the world's lists. */
typedef struct {
    uint32_t first, count;
} sf_span;

typedef struct {
    sf_input input;
    sf_drive drive;
    sf_body_output output;

    /* What a step changes. */
    sf_placement place;
    sf_motion motion;
    sf_view view;
    sf_vec3 push_velocity; /* that it was shoved along the ground at */
    bool is_settled;       /* false after anything that may have left it inside a solid */
    sf_ids volumes;        /* those it is in */

    sf_camera *camera; /* or NULL */

    sf_solid *proxy; /* stands for it in the scene */
    sf_mover_config config;
    bool has_options;
    sf_tuning tuning;

    uint64_t last_step; /* the one that `events` and `contacts` belong to */
    sf_span events, contacts;
    sf_neighbourhood neighbourhood;
} sf_body;

struct sf_world {
    sf_scene scene;
    sf_pool bodies;
    sf_workspace workspace;
    sf_event_list events;
    sf_inquiry inquiry;
    uint64_t step_count;
    bool is_replaying;
    bool has_cameras; /* or has ever had */
};

sf_body *sf_find_body(const sf_world *world, sf_body_id id);

void sf_body_free_parts(const sf_body *body);

/* Writes all of the output but the view's part, and puts the body's proxy where it is. */
void sf_body_publish(sf_world *world, sf_body *body);

/* The same with the view's part, for a body that has changed outside a step. */
void sf_body_refresh(sf_world *world, sf_body *body);

/* Works out all that follows from its tuning and layers, and has it look again at where it is. */
void sf_body_configure(sf_body *body);

/* Rounds what a snapshot holds as floats, so that the snapshot loses nothing. */
void sf_body_narrow(sf_body *body);

/* Takes the transitions that are due, and has the eye ease after any change of height. */
void sf_body_decide(sf_body *body, sf_actor *a);

/* Runs the body for `dt`: where nothing near it moves, or else among the solids that
 * sf_mover_find_movers listed. The second returns the velocity that they are pushing it at. */
void sf_body_spend(sf_world *world, sf_body *body, sf_actor *a, double dt);
sf_vec3 sf_body_spend_riding(sf_world *world, sf_body *body, sf_actor *a, double dt);

/* Reports the volumes that the body entered and left on its way here from `from`, over the part
 * of the step from `start` to `end`. */
void sf_body_sense(sf_world *world, sf_body *body, sf_vec3 from, double start, double end);
