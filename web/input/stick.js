/** @typedef {{ x: number, y: number }} Tilt Right and down, with a length of at most 1. */

/** Of a stick's travel. A worn stick falls short of 1, and must still reach full speed. */
const FULL_TILT = 0.95;

/** @type {Readonly<Tilt>} */
export const CENTRED = Object.freeze({ x: 0, y: 0 });

/**
 * Cuts out a round dead zone and stretches the rest, so that the direction is kept and the length
 * rises from 0 at the zone's edge.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 * @returns {Readonly<Tilt>} `CENTRED` itself inside the zone.
 */
export function tiltOf(x, y, deadZone) {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return CENTRED;
  const scale = Math.min((length - deadZone) / (FULL_TILT - deadZone), 1) / length;
  return { x: x * scale, y: y * scale };
}

/**
 * @param {Readonly<Tilt>} a
 * @param {Readonly<Tilt>} b
 * @returns {Readonly<Tilt>}
 */
export function addTilts(a, b) {
  if (b === CENTRED) return a;
  const x = a.x + b.x;
  const y = a.y + b.y;
  const excess = Math.max(Math.hypot(x, y), 1);
  return { x: x / excess, y: y / excess };
}
