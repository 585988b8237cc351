/* The moves, a file each, as the state machine sees them.
 *
 * An `advance` function runs one leg of at most `duration` seconds and fills in `a->leg`. It ends
 * the leg at the very moment anything changes, which is what makes all step rates agree. */
#pragma once

#include "moves/actor.h"

/* gait.c: standing, walking, sprinting and crouching along. */
void sf_gait_read_input(sf_actor *a);
sf_state sf_gait_wanted(const sf_actor *a);
void sf_gait_advance(sf_actor *a, double duration);

/* crouch.c: true if the body's height changed. */
bool sf_crouch_update(sf_actor *a);
void sf_crouch_make_room(sf_actor *a);
double sf_crouch_wanted_height(const sf_actor *a);

/* jump.c */
void sf_jump_read_input(sf_actor *a);
bool sf_jump_is_due(const sf_actor *a);
void sf_jump_begin(sf_actor *a);
void sf_jump_pass_time(sf_actor *a, double time);

/* air.c: rising and falling. */
void sf_air_land(sf_actor *a, double impact_speed);
void sf_air_advance(sf_actor *a, double duration);

/* slide.c */
bool sf_slide_can_go_on(const sf_actor *a);
void sf_slide_begin(sf_actor *a);
void sf_slide_end(sf_actor *a);
void sf_slide_advance(sf_actor *a, double duration);
