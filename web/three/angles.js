import { MathUtils } from 'three';

/**
 * The same direction, from -π to π.
 * @param {number} angle
 */
export function wrap(angle) {
  return MathUtils.euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI;
}
