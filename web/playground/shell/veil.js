// Darkens the picture, to hide a cut.

import { byId } from '../dom.js';

/** Milliseconds. */
const LIFT_TIME = 350;

/** @param {number} darkness From 0 to 1. */
export function lowerVeil(darkness) {
  byId('veil').style.opacity = String(darkness);
}

/** Fades in from full darkness. */
export function liftVeil() {
  lowerVeil(0);
  byId('veil').animate({ opacity: [1, 0] }, { duration: LIFT_TIME, easing: 'ease-out' });
}
