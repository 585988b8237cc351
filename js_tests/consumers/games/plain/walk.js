/** Where a body is after walking forward for one second. */
export function walk(world, tuning) {
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 20, y: 1, z: 20 } });
  const body = world.addBody({ tuning });
  body.input.forward = 1;
  for (let i = 0; i < 60; i++) world.step(1 / 60);
  return body.feet;
}
