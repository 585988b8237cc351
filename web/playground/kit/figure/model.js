// A small courier in a cap, a scarf and big boots: blocks on bones, as one mesh.

import {
  BoxGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { palette } from '../palette.js';
import { SIDES, createBones } from './skeleton.js';

/** @import { Bone } from 'three' */
/** @import { Point } from './skeleton.js' */

/** @typedef {[bone: string, color: string, size: Point, centre: Point, roll?: number]} Block */

const { paper, ink, beacon, jump: amber, zenith: blue, wood, horizon } = palette;

/** Metres. A block thinner than a few bevels is left sharp. */
const BEVEL = 0.035;

/** @type {Block[]} */
const TRUNK = [
  ['hips', ink, [0.42, 0.2, 0.28], [0, 0.02, 0]],
  ['chest', blue, [0.46, 0.44, 0.32], [0, 0.21, 0]],
  ['chest', amber, [0.1, 0.08, 0.02], [0, 0.07, 0.16]],
  ['chest', wood, [0.32, 0.26, 0.14], [0, 0.16, -0.2]],
  ['chest', beacon, [0.42, 0.11, 0.4], [0, 0.44, 0]],
  ['scarf', beacon, [0.17, 0.28, 0.05], [0, -0.13, 0]],
  ['scarfTip', beacon, [0.2, 0.24, 0.05], [0, -0.11, 0]],
  ['scarfTip', amber, [0.21, 0.04, 0.06], [0, -0.17, 0]],
  ['head', paper, [0.5, 0.42, 0.44], [0, 0.23, 0]],
  // Wider than the head, so that the face shows from the side too.
  ['head', ink, [0.515, 0.2, 0.2], [0, 0.23, 0.135]],
  ['head', ink, [0.1, 0.022, 0.02], [0, 0.085, 0.22]],
  ['head', beacon, [0.54, 0.16, 0.48], [0, 0.44, 0]],
  ['head', beacon, [0.44, 0.045, 0.18], [0, 0.385, 0.3]],
  ['head', paper, [0.09, 0.03, 0.09], [0, 0.525, 0]],
  ['canopy', beacon, [0.5, 0.06, 0.9], [0, 1.02, 0]],
];

/**
 * @param {(typeof SIDES)[number]} side
 * @returns {Block[]}
 */
const blocksOfSide = ([side, out]) => [
  ['eyes', horizon, [0.085, 0.115, 0.05], [out * 0.115, 0, 0.035]],
  ['head', amber, [0.05, 0.13, 0.13], [out * 0.26, 0.22, -0.06]],
  [`arm${side}`, blue, [0.14, 0.33, 0.15], [0, -0.11, 0]],
  [`forearm${side}`, paper, [0.11, 0.22, 0.12], [0, -0.09, 0]],
  [`forearm${side}`, amber, [0.16, 0.16, 0.17], [0, -0.24, 0]],
  [`thigh${side}`, ink, [0.17, 0.36, 0.19], [0, -0.15, 0]],
  [`shin${side}`, paper, [0.13, 0.28, 0.14], [0, -0.12, 0]],
  [`foot${side}`, amber, [0.2, 0.17, 0.33], [0, -0.015, 0.055]],
  [`foot${side}`, ink, [0.2, 0.035, 0.33], [0, -0.1025, 0.055]],
  ['canopy', paper, [0.46, 0.06, 0.84], [out * 0.46, 0.95, 0], -out * 0.3],
  ['canopy', beacon, [0.42, 0.06, 0.7], [out * 0.83, 0.75, 0], -out * 0.7],
  ['canopy', ink, [0.02, 0.74, 0.02], [out * 0.62, 0.45, 0], -out * 0.62],
];

/**
 * @param {Record<string, Bone>} bones
 * @param {Block} block
 */
function createBlock(bones, [bone, color, size, [right, up, forward], roll = 0]) {
  const isThin = Math.min(...size) < 3 * BEVEL;
  const box = isThin
    ? new BoxGeometry(...size).toNonIndexed()
    : new RoundedBoxGeometry(...size, 1, BEVEL);
  box.rotateZ(roll).translate(right, up, -forward).applyMatrix4(bones[bone].matrixWorld);

  const each = (/** @type {number[]} */ values) =>
    new Array(box.attributes.position.count).fill(values).flat();
  const index = Object.keys(bones).indexOf(bone);
  return box
    .setAttribute('color', new Float32BufferAttribute(each(new Color(color).toArray()), 3))
    .setAttribute('skinIndex', new Uint16BufferAttribute(each([index, 0, 0, 0]), 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(each([1, 0, 0, 0]), 4));
}

export function createModel() {
  const bones = createBones();
  const blocks = [...TRUNK, ...SIDES.flatMap(blocksOfSide)];
  const geometry = mergeGeometries(blocks.map((block) => createBlock(bones, block)));
  const skeleton = new Skeleton(Object.values(bones));

  // Always transparent, or the first fade would wait for a shader.
  const material = new MeshLambertMaterial({ vertexColors: true, transparent: true });
  const skin = new SkinnedMesh(geometry, material);
  // Drawn just before a faded skin, this leaves only the nearest surface to be seen.
  const depth = new SkinnedMesh(
    geometry,
    new MeshBasicMaterial({ colorWrite: false, transparent: true }),
  );
  for (const mesh of [skin, depth]) {
    mesh.bind(skeleton, mesh.matrixWorld);
    mesh.frustumCulled = false;
  }
  skin.castShadow = true;

  /** @param {number} opacity */
  function setOpacity(opacity) {
    const isFaded = opacity < 1;
    material.opacity = opacity;
    depth.visible = isFaded && opacity > 0;
    material.depthWrite = !isFaded;
    // Solid, it goes before water and the like, which tint it. Faded, it must not hide them.
    skin.renderOrder = isFaded ? 11 : -1;
  }
  depth.renderOrder = 10;
  setOpacity(1);

  return { object: new Group().add(bones.hips, skin, depth), setOpacity };
}
