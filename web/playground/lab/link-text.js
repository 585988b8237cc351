// The page's links: the scene in the query, and the tuning after the #.

import { decodeTuning, encodeTuning } from 'surefoot';

/** @import { Tuning } from 'surefoot' */

/** @typedef {{sceneName?: string, tuning?: Readonly<Tuning>, problem?: string}} Link */

/** Characters. A message quotes the link, which may be of any length. */
const MAX_PROBLEM_LENGTH = 200;

/** @param {{sceneName: string, tuning: Readonly<Tuning>}} game */
export function linkTo({ sceneName, tuning }) {
  return new URL(`?scene=${sceneName}#${encodeTuning(tuning)}`, location.href).href;
}

/**
 * Whether some text is meant to hold a tuning, be it whole or not.
 * @param {string} text
 */
export function mentionsTuning(text) {
  return /#|preset=|&v=/.test(unescape(text));
}

/**
 * What a link names, as it was delivered. It may name a scene, a tuning, both or neither.
 * @param {string} text
 * @returns {Link}
 */
export function readLink(text) {
  // Unlike decodeURIComponent, unescape takes a stray % in the words around a link.
  const sceneName = /[?&;]scene=([^&#\s\]|]*\w)/.exec(unescape(text))?.[1];
  if (!mentionsTuning(text)) return { sceneName };
  try {
    return { sceneName, tuning: decodeTuning(text) };
  } catch (error) {
    const cause = /** @type {Error} */ (error).message.slice(0, MAX_PROBLEM_LENGTH);
    return { sceneName, problem: `The link was not applied: ${cause}.` };
  }
}
