// The body that every engine is asked to move. Metres, seconds and radians.

export const RADIUS = 0.3;
export const HEIGHT = 1.8;
export const STEP_HEIGHT = 0.35;
export const SNAP_DISTANCE = 0.35;
export const MAX_SLOPE_ANGLE = (46 * Math.PI) / 180;
export const GRAVITY = 20;
export const JUMP_HEIGHT = 1.2;
export const SPEED = 5;

export const STEPS_PER_SECOND = 60;
export const DT = 1 / STEPS_PER_SECOND;

/** Between the centres of the capsule's two round ends. */
export const AXIS_LENGTH = HEIGHT - 2 * RADIUS;

/**
 * A peer with no ground snap presses a walking body down by enough to follow the steepest slope.
 * Pressing by the whole snap distance is slower.
 */
export const GROUND_PRESS = SPEED * DT * Math.tan(MAX_SLOPE_ANGLE);

const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);

/**
 * The peers leave jumping and falling to the game. This is the least a game could do: the upward
 * speed for this step, from that of the last.
 */
export function nextRiseSpeed(riseSpeed, isGrounded, jump) {
  if (!isGrounded) return riseSpeed - GRAVITY * DT;
  // Half a step of gravity makes this the mean speed over the step, so the apex is JUMP_HEIGHT.
  return (jump ? JUMP_SPEED : 0) - 0.5 * GRAVITY * DT;
}
