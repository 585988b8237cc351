/**
 * Metres a second, level, over what the body stands on: 0 for one that only rides.
 * @param {import('surefoot').Body} body
 */
export function groundSpeed({ velocity, groundVelocity }) {
  return Math.hypot(velocity.x - groundVelocity.x, velocity.z - groundVelocity.z);
}
