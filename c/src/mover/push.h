/* Moving solids that come at a body: they push it aside, or pin it. */
#pragma once

#include "mover/probe.h"

/* The centre of the lower sphere, which is the point that a solid carries. */
static inline sf_vec3 sf_base_of(const sf_mover *m)
{
    return sf_raise(m->place->feet, m->config->radius);
}

sf_vec3 sf_velocity_of(const sf_mover *m, const sf_solid *solid, sf_vec3 point);

/* As sf_probe_slide, for a body that is carried or pushed: only still solids can stop it. */
bool sf_shift(sf_mover *m, sf_vec3 move, sf_planes *planes, double time);

typedef struct {
    sf_vec3 gain;    /* in velocity, over the body's drift */
    bool is_lifting; /* one of the pushes is from below, by something it could stand on */
} sf_push;

/* Moves the body, which was at `start`, out of the way of the listed solids through a slice. */
sf_push sf_push_aside(sf_mover *m, sf_vec3 start, double from, double to, sf_vec3 *velocity);
