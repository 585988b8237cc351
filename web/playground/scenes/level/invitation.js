// The level scene with no file yet: a small island that asks for one.

import { addObject } from 'surefoot/three';
import { Group } from 'three';
import { make } from '../../dom.js';
import { deck } from '../../kit/architecture.js';
import { addMist, createBackdrop } from '../../kit/backdrop.js';
import { addDaylight } from '../../kit/daylight.js';
import { addGrounding } from '../../kit/grounding.js';
import { createLettering } from '../../kit/lettering.js';
import { palette } from '../../kit/palette.js';
import { mergePieces } from '../../kit/piece.js';
import { block, pillar, ramp, stairs } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';
import { makePickers } from './controls.js';

const STAGE = { height: 0.9, topZ: -3 };
const BOARD_Z = -7;
const OVERVIEW = {
  position: { x: 0, y: 6, z: 27 },
  target: { x: -20, y: 8, z: 0 },
  uprightTarget: { x: 0, y: -5, z: 0 },
};

/**
 * @param {import('../index.js').SceneContext} context
 * @returns {import('../index.js').Scene}
 */
export function createInvitation({ world, root, controls }) {
  const island = new Group().add(
    deck({ x: [-9, 9], z: [-9, 9], top: 0 }),
    block(palette.structure, { x: [-5, 5], y: [0, STAGE.height], z: [BOARD_Z, STAGE.topZ] }),
    block(palette.structure, { x: [-5, 5], y: [0, 5], z: [BOARD_Z - 0.5, BOARD_Z] }),
    stairs(palette.walk, { ...STAGE, x: [-2, 2], rise: 0.15, tread: 0.4 }),
    ramp(palette.jump, { ...STAGE, x: [-5, -3], degrees: 15 }),
    ramp(palette.jump, { ...STAGE, x: [3, 5], degrees: 15 }),
    ...[-7, 7].flatMap((x) =>
      [1, 2, 3].map((i) => pillar(palette.ride, { x, z: 6 - 3 * i, radius: 0.8, height: 0.8 * i })),
    ),
    sign('Your level goes here', { x: 0, y: 3.7, z: BOARD_Z, height: 1.1 }),
    sign('Drop a .glb, .gltf or .obj on the page', { x: 0, y: 2.5, z: BOARD_Z, height: 0.6 }),
  );
  addObject(world, island);
  const mesh = mergePieces(island);
  addGrounding(mesh.material, island);
  addMist(mesh.material);
  root.add(mesh, createLettering(island), createBackdrop());
  addDaylight({ root });

  const help =
    'Drop a .glb, .gltf or .obj anywhere on the page, with its .bin, .mtl and textures if it has ' +
    'any, or their whole folder. Nothing is uploaded, so a reload or a link asks for it again.';
  controls.append(
    make('b', {}, 'Walk your own level'),
    make('p', { className: 'note' }, help),
    makePickers(),
  );

  return {
    spawn: { feet: { x: 0, y: 0, z: 6 }, yaw: 0 },
    respawnBelow: -15,
    overview: OVERVIEW,
  };
}
