// All that stands still: the course's blocks, and the signs and plants around its plane.

import { Group, MathUtils } from 'three';
import { bunting, shrub, tree } from '../../kit/ornaments.js';
import { palette } from '../../kit/palette.js';
import { around, block, pillar, placed } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';
import { chevron, GROUND_Z, LOOKS } from './blocks.js';
import { BLOCKS, DRAUGHTS, GLIDE_PATH, LESSONS, RIDES, ROUTE } from './course.js';

/** @import { Block } from './course.js' */

/** Metres. */
const SIGN_Z = -2.4;
const SIGN_POST = 2.3;
const LINE_HEIGHT = 0.9;
const PLANT_PITCH = 3.5;
const MARK_PITCH = 4;

export function createScenery() {
  return new Group().add(
    ...BLOCKS.flatMap((one) => LOOKS[one.kind](one)),
    ...BLOCKS.flatMap(plants),
    ...LESSONS.map(lesson),
    gate(ROUTE[0]),
    gate(ROUTE[ROUTE.length - 1]),
    ...backWalls(),
    ...geyserRim(),
    ...rails(),
    ...glideMarks(),
  );
}

/** @param {(typeof LESSONS)[number]} lesson */
function lesson({ x, y, lines }) {
  const width = Math.max(...lines.map(({ length }) => length));
  const boards = lines.toReversed().map((line, i) => {
    // Padded to one length, the lines make one board.
    const text = line.padStart((width + line.length) / 2).padEnd(width);
    return sign(text, { y: SIGN_POST + LINE_HEIGHT * (i + 0.5), height: LINE_HEIGHT });
  });
  const post = block(palette.ink, { x: around(0, 0.16), y: [0, SIGN_POST], z: [0, 0.08] });
  return placed({ x, y, z: SIGN_Z }, post, ...boards);
}

/** @param {(typeof ROUTE)[number]} checkpoint */
function gate({ name, feet }) {
  const posts = around(0, 4.4).map((x) =>
    pillar(palette.paper, { x, radius: 0.14, height: 5.4, sides: 8 }),
  );
  const beam = block(palette.paper, { x: around(0, 5), y: around(5, 0.25), z: around(0, 0.2) });
  const cloth = placed({ y: 4.2 }, bunting(4.4));
  return placed(
    { ...feet, z: SIGN_Z },
    ...posts,
    beam,
    cloth,
    sign(name, { y: 5, z: 0.15, height: 1.3 }),
  );
}

/**
 * Trees along the back, and tufts along the front that are too low to hide the player.
 * @param {Block} ground
 */
function plants({ kind, x: [from, to], y: [, y] }) {
  const isCovered = BLOCKS.some((other) => other.kind === 'ice' && other.x[0] === from);
  if (isCovered || (kind !== 'tower' && kind !== 'island')) return [];
  return Array.from({ length: Math.floor((to - from - 1) / PLANT_PITCH) }, (_, i) => {
    const luck = MathUtils.seededRandom(7 * from + i);
    const x = from + 1 + PLANT_PITCH * (i + 0.6 * luck);
    const place = { x, y, z: GROUND_Z[0] + 1 };
    const back =
      luck > 0.45
        ? tree({ ...place, height: 3 + 3.5 * luck })
        : shrub({ ...place, height: 0.8 + luck });
    const tuft = shrub({ x: x + 1.3, y, z: GROUND_Z[1] - 0.35, height: 0.3 + 0.25 * luck });
    return i % 2 === 0 ? [back, tuft] : [back];
  }).flat();
}

/** One shows the gale's pale streaks, and one holds up the chimney's hanging side. */
function backWalls() {
  const { x, y } = DRAUGHTS.gale;
  /** @type {[number, number]} */
  const z = [-2.6, -1.8];
  return [
    block(palette.walk, { x: [x[0] - 1, x[1] + 1], y, z }),
    block(palette.plaster, { x: [x[0] - 1.3, x[1] + 1.3], y: [y[1], y[1] + 0.5], z: [-2.8, -1.5] }),
    block(palette.paving, { x: [99, 105], y: [2, 13.5], z }),
  ];
}

function geyserRim() {
  const { x, y } = DRAUGHTS.geyser;
  const [place, radius] = [{ x: (x[0] + x[1]) / 2, y: y[0], z: -0.5 }, (x[1] - x[0]) / 2];
  return [
    pillar(palette.structure, { ...place, radius: radius + 0.25, topRadius: radius, height: 0.12 }),
    pillar(palette.zenith, { ...place, radius: radius - 0.2, height: 0.14 }),
  ];
}

/** Each shows where its ride goes. */
function rails() {
  return RIDES.map(({ from, to }) =>
    block(palette.ink, {
      x: [from.x - 0.08, to.x + 0.08],
      y: [from.y - 0.33, to.y - 0.17],
      z: [-1.66, -1.5],
    }),
  );
}

function glideMarks() {
  const { from, to } = GLIDE_PATH;
  const count = Math.round(from.distanceTo(to) / MARK_PITCH);
  const angle = to.clone().sub(from).angle();
  return Array.from({ length: count + 1 }, (_, i) =>
    chevron(palette.jump, from.clone().lerp(to, i / count), angle),
  );
}
