/**
 * Each engine has a file here, of the same name, that exports `createWorld(scene)`. It gives null
 * for a scene that the engine cannot hold.
 *
 * A world has `addBody(feet)`, `step()`, `castRay(origin, direction, maxDistance)` and `dispose()`.
 * A ray gives its distance, or -1. A body has `drive(wish)`, `report(trace, at)`, `teleport(feet)`
 * and `remove()`. One step is `drive` for every body, then `step`, then `report` for every body.
 * The peers move one body a call, so they do it in `drive`. They only put a moving box in its new
 * place, and run no simulation unless they must, while surefoot also carries and pushes with it.
 */
export const ENGINE_TITLES = {
  surefoot: 'surefoot',
  physx: 'PhysX',
  jolt: 'Jolt',
  rapier: 'Rapier',
  octree: 'Octree',
  'mesh-bvh': 'three-mesh-bvh',
};

export const CONTROLLERS = ['physx', 'jolt', 'rapier'];
/** These only push a capsule out of overlaps: they neither sweep, step nor snap. */
export const PUSH_OUTS = ['octree', 'mesh-bvh'];
