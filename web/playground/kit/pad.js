// Pads that change the tuning of whoever steps on them.

import { disc } from './ornaments.js';
import { palette } from './palette.js';
import { ghost, pillar, placed } from './shapes.js';
import { sign } from './sign.js';

/** @import { Body, Contact, Tuning } from 'surefoot' */

/** @typedef {{tuning: Partial<Tuning>, message: string}} Retune */

/**
 * About the origin, with its label to the north.
 * @param {Retune & {label: string, color: string}} options
 */
export function pad({ label, color, tuning, message }) {
  const button = pillar(color, { radius: 0.9, height: 0.08, sides: 24 });
  button.userData.retune = { tuning, message };
  return [
    button,
    disc(palette.ink, { radius: 1.1 }),
    ghost(placed({ y: 0.2, z: -1.3, tilt: -0.8 }, sign(label, { height: 0.55 }))),
  ];
}

/**
 * Does what a pad asks, and tells the player.
 * @param {import('../scenes/index.js').SceneContext} context
 * @param {Retune} retune
 */
export function applyRetune({ setTuning, notify, playCue }, { tuning, message }) {
  setTuning(tuning);
  notify(message);
  playCue('start');
}

/**
 * @param {(contact: Contact) => import('three').Object3D | null | undefined} pieceOf
 * @param {(retune: Retune) => void} onRetune Called as a body steps on a pad.
 * @returns {(body: Body) => void} Call after each step.
 */
export function watchPads(pieceOf, onRetune) {
  /** @type {Retune | undefined} */
  let last;
  return ({ contacts }) => {
    const retune = contacts.map((at) => pieceOf(at)?.userData.retune).find(Boolean);
    if (retune && retune !== last) onRetune(retune);
    last = retune;
  };
}
