/* A body and its world, as the public functions and the step share them. */
#pragma once

#include "moves/machine.h"
#include "view/view.h"

/* A body's part of one of the world's lists. */
typedef struct {
    uint32_t first, count;
} sf_span;

typedef struct {
    sf_input input;
    sf_body_output output;

    /* What a step changes. */
    sf_placement place;
    sf_motion motion;
    sf_view view;
    bool is_settled;           /* false after anything that may have left it inside a solid */
    uint32_t settled_revision; /* of the scene */

    uint32_t id, layer;
    sf_mover_config config;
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
    uint64_t step_count;
};

static inline sf_body *sf_find_body(const sf_world *world, sf_body_id id)
{
    return world ? sf_pool_find(&world->bodies, id.bits) : NULL;
}

/* Writes all of the output but the view's part. */
static inline void sf_body_publish(sf_body *body)
{
    const sf_placement *place = &body->place;
    sf_body_output *output = &body->output;
    output->feet = place->feet;
    output->velocity = sf_motion_velocity(&body->motion, place);
    output->ground_normal = place->is_grounded ? place->ground.tread : SF_UP;
    output->ground_solid.bits = place->is_grounded ? place->ground.touch.solid : 0;
    output->height = place->height;
    output->state = body->motion.state;
    output->is_grounded = place->is_grounded;
    output->is_crouch_forced = body->motion.is_crouch_forced;
}
