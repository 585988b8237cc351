import { Box3, BufferAttribute, BufferGeometry, DoubleSide, Line3, Ray, Vector3 } from 'three';
import { CENTER, MeshBVH, SAH } from 'three-mesh-bvh';
import { RADIUS } from '../body.js';
import { PushedBody } from './push-out.js';

const [axis, bounds, ray] = [new Line3(), new Box3(), new Ray()];
const [onTriangle, onAxis, push] = [new Vector3(), new Vector3(), new Vector3()];

const pushAxisOut = {
  intersectsBounds: (box) => box.intersectsBox(bounds),
  intersectsTriangle(triangle) {
    const distance = triangle.closestPointToSegment(axis, onTriangle, onAxis);
    if (distance >= RADIUS) return;
    onAxis.sub(onTriangle).setLength(RADIUS - distance);
    axis.start.add(onAxis);
    axis.end.add(onAxis);
  },
};

/** The tree reads its triangles from the geometry for as long as it lives, and sorts the indices. */
function buildTree({ positions, indices }, options) {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(new BufferAttribute(indices.slice(), 1));
  return new MeshBVH(geometry, options);
}

/** Its default strategy, and the quickest to build. */
export const build = (scene) => buildTree(scene, { strategy: CENTER });

export function createWorld(scene) {
  if (scene.boxes.length > 0) return null;
  // The slowest to build and the quickest to query.
  const tree = buildTree(scene, { strategy: SAH, targetLeafSize: 1 });

  function findPush({ start, end }) {
    axis.set(start, end);
    bounds.set(start, end).expandByScalar(RADIUS);
    tree.shapecast(pushAxisOut);
    return push.subVectors(axis.start, start);
  }
  return {
    addBody: (feet) => new PushedBody(findPush, feet),
    step() {},
    castRay: (origin, direction, maxDistance) =>
      tree.raycastFirst(ray.set(origin, direction), DoubleSide, 0, maxDistance)?.distance ?? -1,
    dispose() {},
  };
}
