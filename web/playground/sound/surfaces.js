// What each surface sounds like.

/** @import { Surface } from '../scenes/index.js' */
/** @import { Layer } from './speaker.js' */

/**
 * `strike` is a foot coming down on it: the heel, then the toe. `rub` is a body sliding over it.
 * @type {Record<Surface, {strike: Layer[], rub: {hz: number, band: number}}>}
 */
export const surfaces = {
  stone: {
    strike: [
      { hz: 150, glide: 0.55, gain: 0.12, decay: 0.08 },
      { hz: 950, band: 0.9, gain: 0.13, decay: 0.07 },
      { hz: 1900, band: 0.8, gain: 0.04, delay: 0.035, decay: 0.06 },
    ],
    rub: { hz: 900, band: 1.1 },
  },
  wood: {
    strike: [
      { hz: 210, glide: 0.9, gain: 0.13, decay: 0.17 },
      { hz: 470, glide: 0.95, gain: 0.08, decay: 0.11 },
      { hz: 700, band: 0.4, gain: 0.06, delay: 0.03, decay: 0.06 },
    ],
    rub: { hz: 520, band: 0.6 },
  },
  metal: {
    // A plate rings at pitches that are not multiples of each other.
    strike: [
      { hz: 130, glide: 0.7, gain: 0.08, decay: 0.08 },
      { hz: 392, gain: 0.045, decay: 0.36 },
      { hz: 921, gain: 0.04, decay: 0.3 },
      { hz: 1583, gain: 0.02, decay: 0.2 },
      { hz: 2600, band: 0.5, gain: 0.04, decay: 0.03 },
    ],
    rub: { hz: 1600, band: 0.25 },
  },
  grass: {
    strike: [
      { hz: 95, glide: 0.7, gain: 0.06, attack: 0.01, decay: 0.09 },
      { hz: 2000, band: 1, gain: 0.08, attack: 0.02, decay: 0.16 },
      { hz: 3200, band: 0.7, gain: 0.04, delay: 0.06, attack: 0.015, decay: 0.13 },
    ],
    rub: { hz: 2400, band: 1.2 },
  },
  rubber: {
    strike: [
      { hz: 115, glide: 1.5, gain: 0.17, attack: 0.008, decay: 0.14 },
      { hz: 330, band: 0.6, gain: 0.07, attack: 0.006, decay: 0.07 },
    ],
    rub: { hz: 320, band: 0.5 },
  },
  ice: {
    strike: [
      { hz: 190, glide: 0.6, gain: 0.04, decay: 0.05 },
      { hz: 2350, glide: 0.96, gain: 0.045, decay: 0.11 },
      { hz: 4600, band: 0.4, gain: 0.09, decay: 0.07 },
    ],
    rub: { hz: 4200, band: 0.5 },
  },
  water: {
    // A bubble's pitch rises as it nears the surface.
    strike: [
      { hz: 1400, band: 0.9, glide: 0.4, gain: 0.09, attack: 0.025, decay: 0.3 },
      { hz: 380, glide: 2.6, gain: 0.06, delay: 0.04, decay: 0.1 },
      { hz: 620, glide: 2.2, gain: 0.035, delay: 0.11, decay: 0.09 },
    ],
    rub: { hz: 1150, band: 0.7 },
  },
};
