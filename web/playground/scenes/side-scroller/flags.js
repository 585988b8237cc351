// A flag at each checkpoint, which is run up its pole when the player passes.

import { Group, MathUtils } from 'three';
import { palette } from '../../kit/palette.js';
import { pillar, placed, prism } from '../../kit/shapes.js';
import { ROUTE } from './course.js';

/** Metres. */
const POLE_HEIGHT = 3.2;
const [LOWERED, RAISED] = [0.7, POLE_HEIGHT - 0.55];
/** A second. */
const HOIST_RATE = 6;

const PENNANT = [
  [0, -0.5],
  [0, 0.5],
  [1.4, 0],
];

/** @param {import('../../kit/run/rules.js').Run} run */
export function createFlags(run) {
  const flags = ROUTE.slice(1, -1).map(({ feet }) => {
    const pole = pillar(palette.paper, { radius: 0.07, height: POLE_HEIGHT, sides: 6 });
    const cloth = placed(
      { y: LOWERED, yaw: Math.PI / 2 },
      prism(palette.jump, { x: [0, 0.03], outline: PENNANT }),
    );
    return { cloth, object: placed({ ...feet, z: -1.6 }, pole, cloth) };
  });

  /** @param {number} dt */
  function draw(dt) {
    flags.forEach(({ cloth: { position } }, i) => {
      position.y = MathUtils.damp(
        position.y,
        run.passed > i + 1 ? RAISED : LOWERED,
        HOIST_RATE,
        dt,
      );
    });
  }
  return { object: new Group().add(...flags.map(({ object }) => object)), draw };
}
