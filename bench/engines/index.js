/**
 * Each engine has a file here, of the same name, that exports `createWorld({ positions, indices })`.
 *
 * A world has `addBody(feet)`, `step()` and `dispose()`. A body has `drive(wish)`,
 * `report(trace, at)`, `teleport(feet)` and `remove()`. One step is `drive` for every body, then
 * `step`, then `report` for every body. The peers move one body a call, so they do it in `drive`.
 */
export const ENGINE_TITLES = {
  surefoot: 'surefoot',
  physx: 'PhysX',
  jolt: 'Jolt',
  rapier: 'Rapier',
};
