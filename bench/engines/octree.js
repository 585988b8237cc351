import { Triangle, Vector3 } from 'three';
import { Octree } from 'three/addons/math/Octree.js';
import { PushedBody } from './push-out.js';

/** It is all JavaScript objects, and the terrain's 500,000 take over ten seconds to build. */
const MAX_TRIANGLES = 100_000;
/** Metres. The quickest to query of those from 0.5 to 4; by default it splits 16 times over. */
const CELL_SIZE = 0.5;

export function createWorld({ positions, indices, boxes }) {
  if (boxes.length > 0 || indices.length / 3 > MAX_TRIANGLES) return null;

  const octree = new Octree();
  const corner = (i) => new Vector3().fromArray(positions, 3 * indices[i]);
  for (let i = 0; i < indices.length; i += 3) {
    octree.addTriangle(new Triangle(corner(i), corner(i + 1), corner(i + 2)));
  }
  const size = Math.max(...octree.bounds.getSize(new Vector3()));
  octree.maxLevel = Math.round(Math.log2(size / CELL_SIZE)) - 1;
  octree.build();

  function findPush(capsule) {
    const hit = octree.capsuleIntersect(capsule);
    return hit && hit.normal.multiplyScalar(hit.depth);
  }
  return { addBody: (feet) => new PushedBody(findPush, feet), step() {}, dispose() {} };
}
