export const LEVEL_LAYER = 0;

/** A physics system with one layer and no worker threads, in any build of Jolt. */
export function createInterface(Jolt) {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  broadPhase.MapObjectToBroadPhaseLayer(LEVEL_LAYER, new Jolt.BroadPhaseLayer(0));
  const settings = Object.assign(new Jolt.JoltSettings(), {
    mMaxWorkerThreads: 0,
    mObjectLayerPairFilter: pairs,
    mBroadPhaseLayerInterface: broadPhase,
    mObjectVsBroadPhaseLayerFilter: new Jolt.ObjectVsBroadPhaseLayerFilterTable(
      broadPhase,
      1,
      pairs,
      1,
    ),
  });
  return new Jolt.JoltInterface(settings);
}
