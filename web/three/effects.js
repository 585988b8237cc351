// How strongly a view shows each of the body's camera effects.

import { requireNumber, requireOptions } from '../core/checks.js';

/**
 * Each multiplies the body's output of the same name: 0 is off, and 1 is as tuned.
 * @typedef {object} Effects
 * @property {number} headBob
 * @property {number} landingCameraDip
 * @property {number} slideCameraDip
 * @property {number} fovKick
 */

const MAX_SCALE = 10;

/** @returns {Effects} */
export function defaultEffects() {
  const sway = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? 0 : 1;
  return { headBob: sway, landingCameraDip: 1, slideCameraDip: 1, fovKick: sway };
}

/**
 * @param {Effects} base
 * @param {Partial<Effects>} changes
 * @returns {Readonly<Effects>}
 */
export function changeEffects(base, changes) {
  requireOptions('effects', changes, Object.keys(base));
  const effects = { ...base, ...changes };
  for (const [name, scale] of Object.entries(effects)) {
    requireNumber(`effects.${name}`, scale, 0, MAX_SCALE);
  }
  return Object.freeze(effects);
}
