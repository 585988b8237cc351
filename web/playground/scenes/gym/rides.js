// A station of things that move: a turntable, a lift up a tower, and a shuttle to a second tower.

import { MathUtils } from 'three';
import { palette } from '../../kit/palette.js';
import { block, pillar } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';

/** @import { Span } from '../../kit/shapes.js' */

/** @type {Span} */
const LANE = [17, 20];
const HEIGHT = 3;

/** Radians a second. */
const TURN_SPEED = 0.6;
/** Seconds, there and back. */
const ROUND_TRIP = 10;

/**
 * From 0 to 1 and back, with a wait at each end to step on and off.
 * @param {number} time
 */
function toAndFro(time) {
  return MathUtils.smoothstep(MathUtils.pingpong((2 * time) / ROUND_TRIP), 0.15, 0.85);
}

export function createRides() {
  const turntable = pillar(palette.ride, { x: 0, z: 0, radius: 2.4, height: 0.2 });
  turntable.position.set(-1, 0, 17.5);
  // A column that sinks into the ground, so that no one can be caught beneath it.
  const lift = block(palette.ride, { x: [-8, -5], y: [-HEIGHT, 0.1], z: LANE });
  const shuttle = block(palette.ride, { x: [-13.5, -11], y: [HEIGHT - 0.3, HEIGHT], z: LANE });
  const movers = [turntable, lift, shuttle];
  // Shadows are drawn once, and would be left behind.
  for (const mover of movers) mover.castShadow = false;

  const labels = { Turntable: -1, Lift: -6.5, Shuttle: -15.5 };
  return {
    movers,
    pieces: [
      block(palette.walk, { x: [-11, -8], y: [0, HEIGHT], z: LANE }),
      block(palette.walk, { x: [-23, -20], y: [0, HEIGHT], z: LANE }),
      block(palette.structure, { x: [-23, 2], y: [0, 5.5], z: [20, 20.5] }),
    ],
    signs: Object.entries(labels).map(([text, x]) =>
      sign(text, { x, y: 4.8, z: 20, yaw: Math.PI }),
    ),
    /** @param {number} time Seconds of play. */
    animate(time) {
      turntable.rotation.y = TURN_SPEED * time;
      lift.position.y = (HEIGHT - 0.1) * toAndFro(time);
      // It calls at the first tower while the lift is at the top.
      shuttle.position.x = -6.5 * (1 - toAndFro(time));
    },
  };
}
