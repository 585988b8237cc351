/* The state machine. The first row that fits is taken, until none does:
 *
 *   X(from these states, to, condition, action, what the diagram in the docs says)
 *
 * The optional rows come first, and are skipped whole while nothing turns any of them on. A
 * condition with a `try` in its name makes a small move, and holds if there was room to. */
#pragma once

#include "moves/states.h"

/* clang-format off */
#define SF_OPTIONAL_TRANSITIONS(X) \
    X(IN_ANY & ~IN(DRIVEN), DRIVEN, sf_drive_is_on, sf_nothing, "drive()") \
    X(IN(DRIVEN), AT_EASE, sf_drive_is_off, sf_nothing, "a step with no drive()") \
    X(IN_ANY & ~IN(DRIVEN) & ~IN(FLY), FLY, sf_flying_is_on, sf_free_begin, "flying is on") \
    X(IN(FLY), AT_EASE, sf_flying_is_off, sf_nothing, "flying is off") \
    X(IN_HOLD | IN(DASH) | IN(GROUND_POUND), AT_EASE, sf_is_thrown, sf_let_go, "thrown") \
    \
    X(IN_GAIT | IN_AIR | IN_SLIDE | IN(SKID) | IN(DASH) | IN(DIVE) | IN(GROUND_POUND), SWIM, sf_swim_is_due, sf_swim_begin, "deep water") \
    X(IN(SWIM), AT_EASE, sf_swim_is_over, sf_swim_end, "shallows") \
    X(IN(SWIM), JUMP, sf_swim_can_jump, sf_jump_begin, "jump at the surface") \
    \
    X(IN_AIR | IN(CLIMB) | IN(SWIM), MANTLE, sf_mantle_is_due, sf_mantle_begin, "push at a low ledge") \
    X(IN(MANTLE), AT_EASE, sf_mantle_is_over, sf_mantle_end, "on top") \
    X(IN(CLIMB), WALL_JUMP, sf_jump_is_pressed, sf_climb_jump, "jump") \
    X(IN(CLIMB), AT_EASE, sf_climb_is_over, sf_climb_end, "its end, or crouch") \
    X(IN_GAIT | IN_AIR | IN(SWIM), CLIMB, sf_climb_is_due, sf_free_take_hold, "push at a ladder") \
    X(IN_AIR, HANG, sf_hang_is_due, sf_hang_begin, "fall past a high ledge") \
    X(IN(HANG), AT_EASE, sf_hang_is_over, sf_let_go, "crouch or pull back") \
    X(IN(HANG), MANTLE, sf_hang_can_pull_up, sf_mantle_begin, "jump or push") \
    X(IN_AIR | IN(DASH) | IN(DIVE), SAME, sf_nudge_try_corner, sf_nothing, "") \
    X(IN_AIR | IN(DASH) | IN(DIVE), SAME, sf_nudge_try_ledge, sf_nothing, "") \
    \
    X(IN(GROUND_POUND), AT_EASE, sf_pound_is_over, sf_pound_end, "lands") \
    X(IN_GAIT | IN_AIR | IN_SLIDE | IN(SKID) | IN(DASH), JUMP, sf_bounce_is_due, sf_bounce_begin, "trampoline") \
    X(IN_GAIT | IN_SLIDE | IN(SKID), FALL, sf_wind_lifts_off, sf_wind_lift_off, "geyser") \
    \
    X(IN_GAIT | IN_AIR | IN(SKID), DASH, sf_dash_is_due, sf_dash_begin, "dash") \
    X(IN(DASH), AT_EASE, sf_dash_is_over, sf_nothing, "time, or jump") \
    X(IN_GAIT | IN_AIR | IN(SKID), DIVE, sf_dive_is_due, sf_dive_begin, "dive") \
    X(IN(DIVE), BELLY_SLIDE, sf_dive_has_landed, sf_slide_begin, "lands") \
    X(IN(DIVE), FALL, sf_dive_is_lifted, sf_nothing, "rising wind") \
    \
    X(IN_GAIT | IN_AIR | IN_SLIDE, LONG_JUMP, sf_long_jump_is_due, sf_long_jump_begin, "crouch and jump at speed") \
    X(IN_GAIT | IN(SLIDE), FALL, sf_drop_try_through, sf_drop_begin, "crouch and jump on one-way ground") \
    X(IN(BELLY_SLIDE), AT_EASE, sf_belly_slide_is_over, sf_nothing, "slows") \
    X(IN_GAIT | IN_AIR, BACKFLIP, sf_backflip_is_due, sf_backflip_begin, "crouch and jump, still") \
    X(IN_AIR & ~IN(LONG_JUMP), GROUND_POUND, sf_pound_is_due, sf_nothing, "crouch") \
    X(IN_GAIT | IN(SKID), SIDE_FLIP, sf_side_flip_is_due, sf_side_flip_begin, "jump out of a skid") \
    X(IN(SKID), AT_EASE, sf_skid_is_over, sf_skid_end, "stops") \
    X(IN(WALK) | IN(SPRINT), SKID, sf_skid_is_due, sf_nothing, "turn about at speed") \
    X(IN_GAIT | IN_AIR, TRIPLE_JUMP, sf_triple_jump_is_due, sf_triple_jump_begin, "third jump in a row") \
    X(IN_GAIT | IN_AIR, DOUBLE_JUMP, sf_double_jump_is_due, sf_double_jump_begin, "second jump in a row") \
    X(IN_AIR, WALL_KICK, sf_wall_kick_is_due, sf_wall_kick_begin, "jump on hitting a wall") \
    X(IN_AIR, WALL_JUMP, sf_wall_jump_is_due, sf_wall_jump_begin, "jump at a wall") \
    X(IN_AIR, AIR_JUMP, sf_air_jump_is_due, sf_air_jump_begin, "jump") \
    \
    X(IN_AIR & ~IN(WALL_SLIDE), WALL_SLIDE, sf_wall_slide_is_on, sf_air_take_over, "fall, pushing at a wall") \
    X(IN(WALL_SLIDE), AT_EASE, sf_wall_slide_is_off, sf_nothing, "leaves it") \
    X(IN_AIR & ~IN(WALL_SLIDE) & ~IN(GLIDE), GLIDE, sf_glide_is_due, sf_air_take_over, "hold a spare jump") \
    X(IN(GLIDE), AT_EASE, sf_glide_is_over, sf_nothing, "lets go")

#define SF_BASIC_TRANSITIONS(X) \
    X(IN(SLIDE), AT_EASE, sf_slide_is_over, sf_nothing, "slows, or stands") \
    X(IN_GAIT | IN_AIR, JUMP, sf_jump_is_due, sf_jump_begin, "jump") \
    X(IN_GAIT, FALL, sf_is_airborne, sf_nothing, "no ground") \
    X(IN_RISE, FALL, sf_is_past_apex, sf_nothing, "top") \
    X(IN(WALK) | IN(SPRINT), SLIDE, sf_slide_is_due, sf_slide_begin, "crouch at speed") \
    X(IN_GAIT | IN_AIR, AT_EASE, sf_gait_changes, sf_nothing, "lands, or changes gait")
/* clang-format on */
