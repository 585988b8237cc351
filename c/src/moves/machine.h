/* The state machine: which move a body is in, and when it changes. */
#pragma once

#include "mover/ride.h"
#include "moves/actor.h"

/* A body at rest, to which the buttons held in `input` are no new presses. */
sf_motion sf_motion_fresh(const sf_input *input);

/* Whether a tuning turns on any optional move, other than those that solids ask for. */
bool sf_tuning_has_options(const sf_tuning *tuning);

/* The most speed that an optional move may give the body at once, within a step. */
double sf_options_burst_speed(const sf_actor *a);

/* For an actor that has options, after anything that moves it: fills in `a->setting`. */
void sf_survey(sf_actor *a);

/* Once a step, first: finds the wish and the presses. */
void sf_machine_read_input(sf_actor *a);

/* After a spawn or a change to the scene or the capsule: fits the body in and finds its ground.
 * False if it is still coming out of another body. */
bool sf_machine_settle(sf_actor *a, double dt);

/* See sf_mover_ride. */
void sf_machine_ride(sf_actor *a, double from, double to, sf_ride *out_ride);

/* Takes every transition that is due at this instant. */
void sf_machine_decide(sf_actor *a);

/* Runs one leg of the present state, of at most `duration` seconds, and fills in `a->leg`. */
void sf_machine_advance(sf_actor *a, double duration);

/* Throws the body. It leaves the ground if the velocity points up and away from it. */
void sf_motion_set_velocity(sf_motion *motion, sf_placement *place, sf_vec3 velocity);

/* Its own, with the rise or fall of the slope it walks on. */
sf_vec3 sf_motion_velocity(const sf_motion *motion, const sf_placement *place);
