// Reads the `surefoot` custom property that a level's author puts on an object.

import { describe } from '../core/checks.js';
import { nameOf } from './checks.js';

/** @import { Object3D } from 'three' */

const MARKS = /** @type {const} */ (['ignore', 'moving', 'trigger']);

/** @param {string} typed */
const tidy = (typed) => typed.trim().toLowerCase();

/**
 * The object's own mark, or null.
 * @param {Object3D} object
 */
export function markOf(object) {
  for (const key in object.userData) {
    const value = object.userData[key];
    if (tidy(key) !== 'surefoot' || value === undefined) continue;
    const isText = typeof value === 'string';
    const mark = isText && MARKS.find((known) => known === tidy(value));
    if (mark) return mark;
    throw new (isText ? RangeError : TypeError)(
      `userData.surefoot of ${nameOf(object)} must be one of ${MARKS.map(describe).join(', ')}, ` +
        `got ${describe(value)}`,
    );
  }
  return null;
}
