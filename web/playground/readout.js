// The body's state and speed, in a corner.

import { byId } from './dom.js';

/** @param {import('surefoot').Body} body */
export function showReadout({ state, velocity }) {
  setText('state', state);
  setText('speed', `${Math.hypot(velocity.x, velocity.z).toFixed(1)} m/s`);
}

/**
 * Writing the same text again would still cost a layout every frame.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}
