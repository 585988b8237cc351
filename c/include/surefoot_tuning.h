/* The numbers that shape a body's movement. Include surefoot.h, which includes this. */
#ifndef SUREFOOT_TUNING_H
#define SUREFOOT_TUNING_H

/* Validation, the JavaScript names and types and the reference page all come from this
 * table. `2 * radius <= crouch_height <= height` must hold as well.
 *
 *   NUMBER(name, group, unit, default, min, max, slider min, slider max, meaning)
 *   FLAG(name, group, default, meaning) */
/* clang-format off */
#define SF_TUNING_TABLE(NUMBER, FLAG) \
    NUMBER(radius, "Shape", "m", 0.3, 0.01, 10, 0.1, 0.6, "Radius of the capsule.") \
    NUMBER(height, "Shape", "m", 1.8, 0.02, 50, 1, 2.5, "Height when standing, tip to tip.") \
    NUMBER(crouch_height, "Shape", "m", 1, 0.02, 50, 0.6, 1.8, "Height when crouching or sliding.") \
    NUMBER(step_height, "Ground", "m", 0.35, 0, 10, 0, 0.8, "Highest step that is walked up.") \
    NUMBER(snap_distance, "Ground", "m", 0.35, 0, 10, 0, 0.8, "Deepest drop that is walked down without falling.") \
    NUMBER(max_slope_angle, "Ground", "rad", 0.8028514559173916, 0, 1.56, 0, 1.4, "Steepest ground that can be stood on (46 degrees).") \
    NUMBER(walk_speed, "Gait", "m/s", 5, 0, 1000, 0, 12, "Horizontal speed when walking.") \
    NUMBER(sprint_speed, "Gait", "m/s", 8, 0, 1000, 0, 20, "Horizontal speed when sprinting.") \
    NUMBER(crouch_speed, "Gait", "m/s", 2.5, 0, 1000, 0, 8, "Horizontal speed when crouching.") \
    NUMBER(ground_acceleration, "Gait", "m/s²", 50, 0, 1e6, 5, 150, "How fast velocity follows the input on the ground.") \
    NUMBER(ground_braking, "Gait", "m/s²", 40, 0, 1e6, 0, 150, "How fast the body stops on the ground with no input.") \
    FLAG(sprint_latch, "Gait", false, "A tap keeps the sprint on until forward is released or the speed drops.") \
    NUMBER(sprint_latch_min_speed, "Gait", "m/s", 2, 0, 1000, 0, 8, "A latched sprint ends when the body is held below this speed.") \
    NUMBER(stride_length, "Gait", "m", 2, 0.05, 100, 0.5, 4, "Distance from one footstep to the next.") \
    NUMBER(turn_speed, "Turning", "rad/s", 0, 0, 1000, 0, 25, "Top speed of turning toward the input, which a run follows; at 0 the body faces its yaw.") \
    NUMBER(turn_acceleration, "Turning", "rad/s²", 100, 0.01, 1e6, 10, 400, "How fast that turning starts and stops.") \
    NUMBER(lean_angle, "Turning", "rad", 0, 0, 1.5, 0, 0.6, "Lean at full ground acceleration, or in a turn as hard; 0 is off.") \
    NUMBER(gravity, "Air", "m/s²", 20, 0, 1000, 1, 60, "Downward acceleration.") \
    NUMBER(max_fall_speed, "Air", "m/s", 55, 0, 1000, 5, 100, "Gravity adds no speed beyond this.") \
    NUMBER(fall_gravity_scale, "Air", "", 1.25, 0.01, 100, 0.5, 3, "Multiplies gravity on the way down.") \
    NUMBER(air_acceleration, "Air", "m/s²", 12, 0, 1e6, 0, 100, "How fast velocity follows the input in the air.") \
    NUMBER(air_braking, "Air", "m/s²", 0, 0, 1e6, 0, 60, "How fast the body stops in the air with no input; 0 keeps all momentum.") \
    NUMBER(jump_height, "Jump", "m", 1.2, 0, 1000, 0, 4, "Apex of a held jump.") \
    NUMBER(jump_release_scale, "Jump", "", 0.55, 0, 1, 0, 1, "Multiplies the upward speed when the button is let go.") \
    NUMBER(apex_gravity_scale, "Jump", "", 0.8, 0.01, 100, 0.2, 2, "Multiplies gravity around the top of a jump.") \
    NUMBER(apex_speed, "Jump", "m/s", 1.5, 0, 1000, 0, 5, "Vertical speed below which a jump is around its top.") \
    NUMBER(apex_speed_scale, "Jump", "", 1, 1, 100, 1, 2, "Multiplies the horizontal speed that input asks for around the top of a jump.") \
    NUMBER(apex_control_scale, "Jump", "", 1, 1, 100, 1, 4, "Multiplies air acceleration around the top of a jump.") \
    NUMBER(coyote_duration, "Jump", "s", 0.12, 0, 10, 0, 0.4, "How long after walking off a ledge a jump still works.") \
    NUMBER(jump_buffer_duration, "Jump", "s", 0.12, 0, 10, 0, 0.4, "How long before landing a press is remembered.") \
    NUMBER(air_jump_count, "Air jump", "times", 0, 0, 1000, 0, 5, "Jumps in the air between two footings; 0 is off.") \
    NUMBER(air_jump_height, "Air jump", "m", 1, 0, 1000, 0, 4, "Apex of a held jump in the air.") \
    NUMBER(corner_nudge_distance, "Nudge", "m", 0, 0, 10, 0, 0.3, "A rising head that clips a corner by up to this is moved round it; 0 is off.") \
    NUMBER(ledge_nudge_height, "Nudge", "m", 0, 0, 10, 0, 0.5, "A ledge that is missed by up to this is reached all the same; 0 is off.") \
    FLAG(slide_from_walk, "Slide", false, "Crouching starts a slide from a fast enough walk, as well as from a sprint.") \
    NUMBER(slide_min_speed, "Slide", "m/s", 3, 0.01, 1000, 0.5, 10, "A slide starts only above this speed, and ends at it.") \
    NUMBER(slide_max_speed, "Slide", "m/s", 20, 0, 1000, 5, 40, "A slope adds no speed beyond this.") \
    NUMBER(slide_braking, "Slide", "m/s²", 5, 0, 1e6, 0, 20, "How fast a slide slows on level ground.") \
    NUMBER(slide_gravity_scale, "Slide", "", 1, 0, 100, 0, 2, "Multiplies the gravity that speeds a slide downhill and slows it uphill.") \
    NUMBER(slide_turn_speed, "Slide", "rad/s", 0.6, 0, 20, 0, 3, "How fast a slide turns toward the input.") \
    NUMBER(wall_slide_speed, "Wall", "m/s", 0, 0, 1000, 0, 10, "Speed of a fall while pushing against a wall; 0 is off.") \
    NUMBER(wall_slide_braking, "Wall", "m/s²", 60, 0, 1e6, 10, 150, "How fast a faster fall slows to that speed.") \
    NUMBER(wall_jump_height, "Wall", "m", 0, 0, 1000, 0, 4, "Apex of a jump off a wall; 0 is off.") \
    NUMBER(wall_jump_speed, "Wall", "m/s", 6, 0, 1000, 0, 15, "Speed away from the wall of a wall jump, and the least of a wall kick.") \
    NUMBER(wall_control_duration, "Wall", "s", 0.35, 0, 10, 0, 1, "Time over which control comes back after leaving a wall, a ledge or a ladder.") \
    NUMBER(wall_kick_height, "Wall", "m", 0, 0, 1000, 0, 4, "Apex of a well-timed rebound off a wall; 0 is off.") \
    NUMBER(wall_kick_duration, "Wall", "s", 0.2, 0, 10, 0.05, 0.5, "How long after hitting a wall a kick works.") \
    NUMBER(glide_sink_speed, "Glide", "m/s", 0, 0, 1000, 0, 6, "Downward speed of a glide; 0 is off.") \
    NUMBER(glide_speed, "Glide", "m/s", 6, 0, 1000, 0, 15, "Horizontal speed of a glide.") \
    NUMBER(glide_braking, "Glide", "m/s²", 40, 0, 1e6, 5, 100, "How fast a fall eases to the sink speed, or into a rising wind.") \
    NUMBER(dash_speed, "Dash", "m/s", 0, 0, 1000, 0, 40, "Speed of a dash; 0 is off.") \
    NUMBER(dash_duration, "Dash", "s", 0.18, 0.001, 10, 0.05, 0.5, "How long a dash lasts.") \
    NUMBER(dash_cooldown_duration, "Dash", "s", 0.3, 0, 100, 0, 2, "Time from the end of one dash to the earliest start of the next.") \
    NUMBER(air_dash_count, "Dash", "times", 1, 0, 1000, 0, 5, "Dashes in the air between two footings.") \
    NUMBER(double_jump_height, "Jump chain", "m", 0, 0, 1000, 0, 5, "Apex of a second jump in a row; 0 is off.") \
    NUMBER(triple_jump_height, "Jump chain", "m", 0, 0, 1000, 0, 6, "Apex of a third jump in a row; 0 is off.") \
    NUMBER(triple_jump_min_speed, "Jump chain", "m/s", 3, 0, 1000, 0, 10, "Least horizontal speed for a triple jump.") \
    NUMBER(chain_jump_duration, "Jump chain", "s", 0.2, 0, 10, 0.05, 0.5, "How long after a landing a jump goes on with the chain, and after a skid is a side flip.") \
    NUMBER(long_jump_height, "Long jump", "m", 0, 0, 1000, 0, 3, "Apex of a jump out of a slide; 0 is off.") \
    NUMBER(long_jump_speed, "Long jump", "m/s", 12, 0, 1000, 5, 25, "Least horizontal speed of a long jump.") \
    NUMBER(backflip_height, "Flip", "m", 0, 0, 1000, 0, 6, "Apex of a jump from a still crouch; 0 is off.") \
    NUMBER(backflip_speed, "Flip", "m/s", 2, 0, 1000, 0, 8, "Backward speed of a backflip.") \
    NUMBER(skid_braking, "Flip", "m/s²", 0, 0, 1e6, 0, 80, "How fast a skid stops, when the input turns about at speed; 0 is off.") \
    NUMBER(skid_min_speed, "Flip", "m/s", 4, 0.01, 1000, 1, 10, "A skid starts only above this speed.") \
    NUMBER(side_flip_height, "Flip", "m", 0, 0, 1000, 0, 6, "Apex of a jump out of a skid; 0 is off.") \
    NUMBER(side_flip_speed, "Flip", "m/s", 3, 0, 1000, 0, 8, "Speed of a side flip, toward the input.") \
    NUMBER(dive_speed, "Dive", "m/s", 0, 0, 1000, 0, 25, "Least forward speed of a dive; 0 is off.") \
    NUMBER(dive_height, "Dive", "m", 0.4, 0.01, 1000, 0.1, 1.5, "Apex of the hop that a dive starts with.") \
    NUMBER(belly_slide_braking, "Dive", "m/s²", 16, 0, 1e6, 2, 40, "How fast the slide after a dive slows on level ground.") \
    NUMBER(pound_speed, "Ground pound", "m/s", 0, 0, 1000, 0, 50, "Downward speed of a ground pound; 0 is off.") \
    NUMBER(pound_hover_duration, "Ground pound", "s", 0.22, 0, 10, 0, 0.6, "How long a ground pound hangs in the air first.") \
    NUMBER(mantle_height, "Ledge", "m", 0, 0, 50, 0, 2, "Highest ledge above the feet that is mantled onto from the air; 0 is off.") \
    NUMBER(mantle_speed, "Ledge", "m/s", 4, 0.1, 1000, 1, 10, "Speed of a mantle or a pull-up.") \
    NUMBER(ledge_grab_height, "Ledge", "m", 0, 0, 50, 0, 2.5, "How far below a ledge the feet hang from it; 0 is off.") \
    NUMBER(ledge_hang_duration, "Ledge", "s", 0.25, 0, 10, 0, 1, "Least time in a hang before pushing toward the wall pulls up.") \
    NUMBER(climb_speed, "Climb", "m/s", 3, 0, 1000, 0, 8, "Speed on a climbable surface; 0 is off.") \
    NUMBER(climb_jump_speed, "Climb", "m/s", 4, 0, 1000, 0, 10, "Speed away from a climbable surface of a jump off it.") \
    NUMBER(swim_speed, "Swim", "m/s", 3, 0, 1000, 0, 10, "Speed of swimming; 0 is off.") \
    NUMBER(swim_acceleration, "Swim", "m/s²", 12, 0.01, 1e6, 2, 40, "How fast velocity follows the input in water.") \
    NUMBER(float_speed, "Swim", "m/s", 1, 0, 1000, 0, 3, "Upward speed that water adds until the body is at the surface.") \
    NUMBER(swim_depth_scale, "Swim", "", 0.7, 0.1, 1, 0.3, 1, "How much of its height a floating body has under water. In less it wades.") \
    NUMBER(swim_exit_height, "Swim", "m", 0.7, 0, 50, 0, 1.5, "Highest bank above the water that a swimmer climbs out onto.") \
    NUMBER(splash_speed_scale, "Swim", "", 0.5, 0, 1, 0, 1, "Multiplies the downward speed on entering water.") \
    FLAG(flying, "Fly", false, "The body flies where it looks, with no gravity.") \
    FLAG(fly_through_solids, "Fly", false, "While it flies, nothing blocks it.") \
    NUMBER(fly_speed, "Fly", "m/s", 10, 0, 1000, 1, 50, "Speed of flying.") \
    NUMBER(fly_acceleration, "Fly", "m/s²", 40, 0.01, 1e6, 5, 150, "How fast velocity follows the input in flight.") \
    FLAG(plane_lock, "Plane", false, "The body never leaves the upright plane that it is in.") \
    NUMBER(plane_lock_yaw, "Plane", "rad", 0, -7, 7, -3.141592653589793, 3.141592653589793, "The yaw that looks square at that plane; at 0 the body moves along x.") \
    NUMBER(camera_distance, "Camera", "m", 4.5, 0.01, 1000, 1, 12, "Length of the arm, where nothing is in its way.") \
    NUMBER(camera_radius, "Camera", "m", 0.2, 0.01, 10, 0.05, 0.5, "Room kept around the camera; at most the body's radius is used.") \
    NUMBER(camera_follow_duration, "Camera", "s", 0.12, 0, 10, 0, 0.6, "Time constant of catching up with a run.") \
    NUMBER(camera_rise_duration, "Camera", "s", 0.22, 0, 10, 0, 0.8, "Time constant of catching up with a rise or a fall.") \
    NUMBER(camera_return_duration, "Camera", "s", 0.35, 0, 10, 0, 1.5, "Time constant of the arm growing back.") \
    NUMBER(camera_frame_angle, "Camera", "rad", 0.45, 0.05, 1.2, 0.2, 0.7, "How far from the middle of the view the body and a target may get.") \
    NUMBER(camera_fade_distance, "Camera", "m", 1.4, 0, 1000, 0, 3, "The figure starts to fade this close, and is gone at half of it.") \
    NUMBER(camera_manual_duration, "Camera", "s", 0.4, 0, 1000, 0, 3, "How long the camera counts as held after it was last turned.") \
    NUMBER(camera_strafe_duration, "Camera", "s", 0.6, 0, 1000, 0, 3, "How long a sideways run lasts before the camera pans.") \
    NUMBER(camera_pan_duration, "Camera", "s", 1.6, 0.01, 1000, 0.3, 5, "Time constant of panning toward the run.") \
    NUMBER(camera_lock_distance, "Lock-on", "m", 16, 0, 1000, 2, 40, "Furthest target that can be locked on to.") \
    NUMBER(camera_release_scale, "Lock-on", "", 1.25, 1, 100, 1, 2, "Multiplies that distance to give where a lock is lost.") \
    NUMBER(camera_lock_duration, "Lock-on", "s", 0.15, 0, 10, 0, 0.6, "Time constant of swinging toward a target.") \
    NUMBER(eye_depth, "View", "m", 0.15, 0, 10, 0.05, 0.5, "How far the eye is below the top of the capsule; at most half its height is used.") \
    NUMBER(step_ease_duration, "View", "s", 0.07, 0, 10, 0, 0.3, "Time constant of the eye catching up on stairs.") \
    NUMBER(crouch_ease_duration, "View", "s", 0.08, 0, 10, 0, 0.3, "Time constant of the eye catching up in a crouch.") \
    NUMBER(effect_ease_duration, "View", "s", 0.12, 0, 10, 0, 0.5, "Time constant of the bob, the slide dip and the kick fading in and out.") \
    NUMBER(head_bob_height, "View", "m", 0.018, 0, 1, 0, 0.1, "How far the bob goes above and below the eye.") \
    NUMBER(landing_dip_depth, "View", "m", 0.12, 0, 2, 0, 0.4, "Depth of the dip after a hard landing.") \
    NUMBER(landing_dip_speed, "View", "m/s", 14, 0.01, 1000, 2, 30, "Impact speed that gives the full dip; softer landings dip in proportion.") \
    NUMBER(landing_dip_duration, "View", "s", 0.07, 0.001, 10, 0.02, 0.3, "Time from a landing to the bottom of its dip.") \
    NUMBER(slide_dip_depth, "View", "m", 0.2, 0, 2, 0, 0.5, "Depth of the dip during a slide.") \
    NUMBER(fov_kick_angle, "View", "rad", 0.1, 0, 1, 0, 0.4, "Field of view added in a sprint or a slide.")
/* clang-format on */

#define SF_TUNING_NUMBER_FIELD(name, ...) double name;
#define SF_TUNING_FLAG_FIELD(name, ...) alignas(8) bool name; /* a slot each */
typedef struct {
    SF_TUNING_TABLE(SF_TUNING_NUMBER_FIELD, SF_TUNING_FLAG_FIELD)
} sf_tuning;

/* The other presets, by how they differ from the defaults: X(name, value). Tuning links depend on
 * every value of a preset. */
/* clang-format off */
#define SF_THIRD_PERSON_PRESET(X) \
    X(turn_speed, 9) X(turn_acceleration, 80) X(lean_angle, 0.22) X(sprint_speed, 7.5) \
    X(ground_acceleration, 24) X(ground_braking, 26) X(stride_length, 1.6) X(gravity, 24) \
    X(air_acceleration, 9) X(jump_height, 1.3) X(ledge_nudge_height, 0.15) X(mantle_height, 1.3) \
    X(ledge_grab_height, 1.8) X(mantle_speed, 3.5)

#define SF_ACROBAT_PRESET(X) \
    X(turn_speed, 15) X(turn_acceleration, 220) X(lean_angle, 0.28) X(camera_distance, 6) \
    X(camera_rise_duration, 0.35) \
    X(walk_speed, 7) X(sprint_speed, 9) X(ground_acceleration, 36) X(ground_braking, 36) \
    X(stride_length, 2.4) X(gravity, 32) X(fall_gravity_scale, 1.3) X(air_acceleration, 18) \
    X(air_braking, 3) X(jump_height, 1.6) X(jump_release_scale, 0.5) X(apex_speed, 2) \
    X(corner_nudge_distance, 0.12) X(ledge_nudge_height, 0.15) X(slide_from_walk, true) \
    X(slide_braking, 8) X(slide_turn_speed, 1.5) X(wall_kick_height, 2.1) \
    X(double_jump_height, 2.3) X(triple_jump_height, 4) X(long_jump_height, 1.4) \
    X(long_jump_speed, 15) X(backflip_height, 3.2) X(skid_braking, 32) X(skid_min_speed, 2.5) \
    X(side_flip_height, 3) X(dive_speed, 12) X(belly_slide_braking, 20) X(pound_speed, 26) \
    X(ledge_grab_height, 1.7) X(mantle_height, 0.9) X(mantle_speed, 6) X(swim_speed, 4)

#define SF_SIDE_SCROLLER_PRESET(X) \
    X(plane_lock, true) X(walk_speed, 8) X(sprint_speed, 8) X(ground_acceleration, 90) \
    X(ground_braking, 110) X(stride_length, 2.4) X(gravity, 42) X(max_fall_speed, 22) \
    X(fall_gravity_scale, 1.4) X(air_acceleration, 65) X(air_braking, 50) X(jump_height, 2.6) \
    X(jump_release_scale, 0.45) X(apex_gravity_scale, 0.55) X(apex_speed, 2.5) \
    X(apex_speed_scale, 1.1) X(apex_control_scale, 1.5) X(coyote_duration, 0.1) \
    X(air_jump_count, 1) X(air_jump_height, 1.8) X(corner_nudge_distance, 0.2) \
    X(ledge_nudge_height, 0.3) X(slide_min_speed, 9) X(wall_slide_speed, 3.5) \
    X(wall_slide_braking, 120) X(wall_jump_height, 2.1) X(wall_jump_speed, 9) \
    X(wall_control_duration, 0.45) X(glide_sink_speed, 2) X(glide_speed, 8) X(glide_braking, 70) \
    X(dash_speed, 22) X(climb_speed, 5) X(swim_speed, 5) \
    X(swim_acceleration, 25) X(mantle_speed, 7)
/* clang-format on */

#define SF_PRESET_TABLE(X)                                                                         \
    X(third_person, SF_THIRD_PERSON_PRESET)                                                        \
    X(acrobat, SF_ACROBAT_PRESET) X(side_scroller, SF_SIDE_SCROLLER_PRESET)

#endif
