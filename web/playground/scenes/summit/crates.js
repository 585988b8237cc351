// How the cubes look: crates with their mass on each face, in one draw for each kind.

import {
  BoxGeometry,
  CanvasTexture,
  Group,
  InstancedMesh,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three';
import { make } from '../../dom.js';
import { palette } from '../../kit/palette.js';
import { KINDS } from './cubes.js';

/** Pixels. */
const [FACE, FRAME] = [256, 26];

/** @param {import('./cubes.js').Kind} kind */
function paintFace({ mass, color }) {
  const canvas = make('canvas', { width: FACE, height: FACE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = color;
  pen.fillRect(0, 0, FACE, FACE);
  Object.assign(pen, { strokeStyle: `${palette.ink}50`, lineWidth: 2 * FRAME });
  pen.strokeRect(0, 0, FACE, FACE);
  Object.assign(pen, { textAlign: 'center', fillStyle: palette.ink });
  pen.font = '800 104px system-ui, sans-serif';
  pen.fillText(String(mass), FACE / 2, 0.56 * FACE, FACE - 3 * FRAME);
  pen.font = '700 52px system-ui, sans-serif';
  pen.fillText('kg', FACE / 2, 0.77 * FACE);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** @param {ReturnType<typeof import('./cubes.js').addCubes>['all']} cubes */
export function createCrates(cubes) {
  const batches = KINDS.map((kind) => {
    const objects = cubes.filter((cube) => cube.kind === kind).map(({ object }) => object);
    const mesh = new InstancedMesh(
      new BoxGeometry(kind.side, kind.side, kind.side),
      new MeshLambertMaterial({ map: paintFace(kind) }),
      objects.length,
    );
    // Its bounds would be those of the first frame.
    mesh.frustumCulled = false;
    mesh.castShadow = mesh.receiveShadow = true;
    return { mesh, objects };
  });

  function draw() {
    for (const { mesh, objects } of batches) {
      objects.forEach((object, i) => {
        object.updateMatrix();
        mesh.setMatrixAt(i, object.matrix);
      });
      mesh.instanceMatrix.needsUpdate = true;
    }
  }
  return { object: new Group().add(...batches.map(({ mesh }) => mesh)), draw };
}
