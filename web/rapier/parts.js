// Turns a rigid body's colliders into the solids to make for them.
import { NO_ROTATION, ORIGIN } from '../core/values.js';
import { coneMesh, inflate } from './meshes.js';
import { add, compose, scale } from './vectors.js';

/** @import { Collider, RigidBody } from './rapier-types.js' */
/** @import { Pose } from './vectors.js' */

/**
 * @typedef {object} Part
 * @property {'addBox' | 'addSphere' | 'addCapsule' | 'addCylinder' | 'addMesh'} call
 * @property {any} options
 * @property {Pose} offset On the rigid body.
 */

/** Rapier's `ShapeType`, in order. */
const SHAPE_NAMES = `Ball Cuboid Capsule Segment Polyline Triangle TriMesh HeightField Compound
  ConvexPolyhedron Cylinder Cone RoundCuboid RoundTriangle RoundCylinder RoundCone
  RoundConvexPolyhedron HalfSpace Voxels`.split(/\s+/);

/**
 * @param {any} shape
 * @param {Pose} offset
 * @returns {Part[]}
 */
function partsOfShape(shape, offset) {
  const { radius, halfHeight, borderRadius: border = 0 } = shape;
  const name = SHAPE_NAMES[shape.type] ?? `shape of type ${shape.type}`;
  /** @type {(call: Part['call'], options: object) => Part[]} */
  const one = (call, options) => [{ call, options, offset }];

  switch (name.replace('Round', '')) {
    case 'Ball':
      return one('addSphere', { radius });
    case 'Cuboid':
      return one('addBox', {
        size: scale(add(shape.halfExtents, { x: 1, y: 1, z: 1 }, border), 2),
      });
    case 'Capsule':
      return one('addCapsule', { radius, height: 2 * (halfHeight + radius) });
    case 'Cylinder':
      return one('addCylinder', { radius: radius + border, height: 2 * (halfHeight + border) });
    case 'Cone':
      return one('addMesh', inflate(coneMesh(radius, halfHeight), border));
    case 'ConvexPolyhedron':
    case 'TriMesh':
      return one('addMesh', inflate({ positions: shape.vertices, indices: shape.indices }, border));
    case 'Compound':
      return shape.shapes.flatMap((/** @type {unknown} */ child, /** @type {number} */ i) =>
        partsOfShape(
          child,
          compose(offset, { position: shape.positions[i], rotation: shape.rotations[i] }),
        ),
      );
    default:
      throw new TypeError(
        'a collider must be a cuboid, ball, capsule, cylinder, cone, convex hull or trimesh, ' +
          `or a compound of them, got a ${name}`,
      );
  }
}

/** @param {Collider} collider */
function partsOfCollider(collider) {
  // The shape that Rapier keeps is the one it was given, and a hull's has no triangles.
  collider.clearShapeCache();
  return partsOfShape(collider.shape, {
    position: collider.translationWrtParent() ?? ORIGIN,
    rotation: collider.rotationWrtParent() ?? NO_ROTATION,
  });
}

/** @param {RigidBody} rigidBody */
export function partsOf(rigidBody) {
  const parts = Array.from({ length: rigidBody.numColliders() }, (_, i) => rigidBody.collider(i))
    .filter((collider) => collider.isEnabled() && !collider.isSensor())
    .flatMap(partsOfCollider);
  if (parts.length > 0) return parts;
  throw new TypeError('rigidBody must have an enabled collider that is no sensor, got none');
}
