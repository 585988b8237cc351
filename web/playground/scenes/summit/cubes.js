// Loose cubes. Rapier moves them, over the triangles that the island is drawn with.

import { createProps } from 'surefoot/rapier';
import { collectTriangles } from 'surefoot/three';
import { Object3D } from 'three';
import { palette } from '../../kit/palette.js';
import { COLONNADE, COURT, FALL_LIMIT, TOWER } from './map.js';

/** @import { Surface } from '../index.js' */

/** @typedef {typeof import('@dimforge/rapier3d-compat').default} Rapier */
/** @typedef {{mass: number, side: number, color: string, surface: Surface}} Kind */

/** That of bodies: it blocks them, and not the camera. */
export const CUBE_LAYER = 2;

/** Metres a second squared. Beside the player's own, a true 9.8 would seem to float. */
const GRAVITY = { x: 0, y: -14, z: 0 };
/** Metres above its place, from where a lost cube is dropped: over the head of anyone there. */
const RETURN_HEIGHT = 4;
/** Metres: no paving is higher. */
const CLEARANCE = 0.16;

/** @type {Kind[]} Kilograms and metres. Two are kicked, one is pushed, and one will not budge. */
export const KINDS = [
  { mass: 2, side: 0.55, color: palette.jump, surface: 'wood' },
  { mass: 8, side: 0.75, color: palette.blocked, surface: 'wood' },
  { mass: 40, side: 1, color: palette.walk, surface: 'wood' },
  { mass: 400, side: 1.4, color: palette.ride, surface: 'metal' },
];
const [LIGHT, MIDDLING, HEAVY, MASSIVE] = KINDS;

/** @type {[kind: Kind, floor: import('surefoot').Vec3, x: number, z: number, storey?: number][]} */
const PLACES = [
  [LIGHT, COURT, 0, 0],
  [MIDDLING, COURT, 2.6, 0.8],
  [MIDDLING, COURT, -4.6, 2],
  [HEAVY, COURT, 4.6, -1.6],
  [MASSIVE, COURT, 3.6, -4.6],
  [LIGHT, COURT, -4.2, -3],
  [LIGHT, COURT, -3.6, -3],
  [LIGHT, COURT, -3, -3],
  [LIGHT, COURT, -3.9, -3, 1],
  [LIGHT, COURT, -3.3, -3, 1],
  [LIGHT, COURT, -3.6, -3, 2],
  [MIDDLING, COLONNADE, 0.9, 2],
  [LIGHT, COLONNADE, -0.8, -3],
  [HEAVY, TOWER, -3, 6],
  [LIGHT, TOWER, -1, 6],
];

/**
 * @param {Rapier} rapier Already initialised.
 * @param {import('surefoot').World} world
 * @param {Object3D[]} scenery What they roll on.
 */
export function addCubes(rapier, world, scenery) {
  const { ColliderDesc, RigidBodyDesc, TriMeshFlags } = rapier;
  const physics = new rapier.World(GRAVITY);
  for (const { positions, indices } of scenery.map(collectTriangles)) {
    const [corners, faces] = [Float32Array.from(positions), Uint32Array.from(indices)];
    physics.createCollider(ColliderDesc.trimesh(corners, faces, TriMeshFlags.FIX_INTERNAL_EDGES));
  }
  const props = createProps(world, physics);

  const all = PLACES.map(([kind, floor, x, z, storey = 0]) => {
    const { mass, side } = kind;
    const home = { x: floor.x + x, y: floor.y + CLEARANCE + side * (storey + 0.5), z: floor.z + z };
    const rigidBody = physics.createRigidBody(
      RigidBodyDesc.dynamic().setTranslation(home.x, home.y, home.z).setCcdEnabled(true),
    );
    const shape = ColliderDesc.cuboid(side / 2, side / 2, side / 2);
    physics.createCollider(shape.setMass(mass).setFriction(0.4).setRestitution(0.25), rigidBody);
    const object = new Object3D();
    const prop = props.add(rigidBody, { layer: CUBE_LAYER, userData: kind, object });
    return { kind, home, object, prop };
  });

  return {
    all,
    addCharacter: props.addCharacter.bind(props),

    bringBackFallen() {
      for (const { prop, home } of all) {
        if (prop.rigidBody.translation().y > FALL_LIMIT) continue;
        prop.teleport({ ...home, y: home.y + RETURN_HEIGHT });
      }
    },

    dispose() {
      props.dispose();
      physics.free();
    },
  };
}
