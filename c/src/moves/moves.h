/* The moves, a file each, as the state machine and the other moves see them.
 *
 * An `advance` function runs one leg of at most `a->horizon` seconds and fills in `a->leg`. It ends
 * the leg at the very moment anything changes, which is what makes all step rates agree. */
#pragma once

#include "moves/actor.h"
#include "moves/transitions.h"

#define SF_DECLARE(from, to, condition, action, label)                                             \
    bool condition(sf_actor *a);                                                                   \
    void action(sf_actor *a);
/* NOLINTBEGIN(readability-redundant-declaration): rows share actions. */
SF_BASIC_TRANSITIONS(SF_DECLARE)
SF_OPTIONAL_TRANSITIONS(SF_DECLARE)
/* NOLINTEND(readability-redundant-declaration) */

/* The cosine above which input is toward something. Below its negative, it is away from it. */
static constexpr double SF_MIN_PUSH = 0.5;

/* Of a normal's y. A surface that faces up less than this is a wall to slide on or jump off. */
static constexpr double SF_MAX_UPRIGHT_Y = 0.4;

/* machine.c: leaves the present state for `to`, which may be SF_STATE_AT_EASE or SF_STATE_SAME. */
void sf_change_state(sf_actor *a, int to);

/* One leg of the present state. The second, in turn.c, turns the body through it. */
void sf_run_leg(sf_actor *a);
void sf_turn_advance(sf_actor *a);

/* options.c: the machine's part for the optional moves. */
void sf_options_read_input(sf_actor *a);
bool sf_options_take_transition(sf_actor *a);
void sf_options_advance(sf_actor *a);

/* gait.c: standing, walking, sprinting and crouching along. */
void sf_gait_read_input(sf_actor *a);
sf_state sf_gait_wanted(const sf_actor *a);
void sf_gait_advance(sf_actor *a);

/* Any leg on foot: the velocity moves toward `wished` at `rate`. Returns the distance gone. */
double sf_gait_run(sf_actor *a, const sf_vec3 *wished, double rate);
void sf_gait_count_footsteps(sf_actor *a, double distance, const sf_touch *surface);

/* crouch.c: true if the body's height changed. */
bool sf_crouch_update(sf_actor *a);
void sf_crouch_make_room(sf_actor *a);
double sf_crouch_wanted_height(const sf_actor *a);

/* jump.c */
void sf_jump_cut_if_released(sf_actor *a);
bool sf_jump_has_footing(const sf_actor *a);
bool sf_jump_is_pressed_aloft(sf_actor *a);

/* Throws the body up to `height`. The second is a jump: it uses the press and tells of it. */
void sf_jump_launch(sf_actor *a, double height, bool can_cut);
void sf_jump_to(sf_actor *a, double height, bool can_cut);

/* air.c: rising and falling. */

/* A downward acceleration, which holds until the vertical speed is `until`. */
typedef struct {
    double strength, until;
} sf_pull;

/* The rules of one leg in the air. */
typedef struct {
    double speed, acceleration, braking; /* of steering */
    sf_pull pull;
} sf_flight;

void sf_air_land(sf_actor *a, double impact_speed);
void sf_air_refresh(sf_actor *a); /* gives back its air jumps and dashes */
double sf_air_speed(const sf_actor *a);
void sf_air_advance(sf_actor *a);

/* Brings the vertical speed down to `target` at one rate, or up to it at another. */
void sf_air_approach(const sf_actor *a, double target, double down, double up, sf_flight *flight);

/* How the optional moves change those rules. */
void sf_options_shape_flight(sf_actor *a, sf_flight *flight);
void sf_wall_jump_shape_flight(sf_actor *a, sf_flight *flight);
void sf_wall_slide_shape_flight(const sf_actor *a, sf_flight *flight);
void sf_wall_slide_cling(const sf_actor *a, sf_vec3 *acceleration);
void sf_glide_shape_flight(const sf_actor *a, sf_flight *flight);
void sf_wind_shape_flight(const sf_actor *a, sf_flight *flight);

/* jump_chain.c: whether a jump is due, soon after what left `motion->chain` at `link`. */
static constexpr int SF_CHAIN_SKID = -1;
bool sf_chain_goes_on(sf_actor *a, int link);

/* Whether crouch is held and jump pressed with a footing, or crouch has come a moment after a jump.
 * The leap that follows then takes that jump's place. */
bool sf_leap_is_asked(sf_actor *a);

/* Its horizontal velocity is `scale` times `direction`. */
void sf_leap_to(sf_actor *a, double height, double scale, const sf_vec3 *direction);

/* slide.c */
bool sf_slide_can_start(const sf_actor *a, sf_state gait);
bool sf_slide_can_go_on(const sf_actor *a);
void sf_slide_advance(sf_actor *a);

/* free.c: a leg with no gravity and no landing, in which the velocity moves toward `wished`. */
void sf_free_advance(sf_actor *a, const sf_vec3 *wished, double rate);

/* The input in three dimensions: along the look, up with jump and down with crouch. */
sf_vec3 sf_free_wish(const sf_actor *a, double speed);

/* drive.c: a leg on the ground or in the air at just this velocity, as far as solids allow. */
void sf_force_advance(sf_actor *a, const sf_vec3 *velocity);

/* wall_jump.c */
void sf_wall_note(sf_actor *a);
void sf_wall_push_off(sf_actor *a, double speed, double height);

/* climb.c: from -1 for all the way down to 1 for up. */
double sf_climb_effort(const sf_actor *a);

void sf_dash_end(sf_actor *a);

void sf_climb_advance(sf_actor *a);
void sf_dash_advance(sf_actor *a);
void sf_drive_advance(sf_actor *a);
void sf_flying_advance(sf_actor *a);
void sf_hang_advance(sf_actor *a);
void sf_mantle_advance(sf_actor *a);
void sf_pound_advance(sf_actor *a);
void sf_skid_advance(sf_actor *a);
void sf_swim_advance(sf_actor *a);
