// Tells from a clip's name what it shows.

import { ROLES, SIDES } from './animator-table.js';

/** @import { AnimationClip } from 'three' */

/** @type {Record<string, string>} */
const SPELLINGS = {
  backward: 'back',
  backwards: 'back',
  bwd: 'back',
  forwards: 'forward',
  fwd: 'forward',
  crouched: 'crouch',
  running: 'run',
  jogging: 'jog',
  swimming: 'swim',
  strafing: 'strafe',
  sliding: 'slide',
  gliding: 'glide',
  diving: 'dive',
};

/** Words that say nothing of the movement. */
const FILLER = /^(loop|cycle|forward|front|in|place|anim|action|armature|a|\d+)$/;

/** Words of a clip that leads into or out of a movement, or is another thing altogether. */
const OTHER =
  /^(to|start|stop|enter|exit|end|land|turn|down|attack|hit|shoot|death|die|dead|sit|lie)$/;

/** What a word left over adds to a match's cost. A later synonym adds 1. */
const FILLER_COST = 0.1;
const WORD_COST = 10;

/** @param {string} name */
function wordsOf(name) {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word.replace(/ing$/, '')));
}

/**
 * The words that are left once a synonym's are taken out, in any order or run together.
 * @param {string[]} words
 * @param {string[]} synonym
 */
function without(words, synonym) {
  const taken = [synonym, [synonym.join('')]].find((form) => form.every((w) => words.includes(w)));
  return taken && words.filter((word) => !taken.includes(word));
}

/**
 * The role that explains most of a name: "Crouch_Idle" is no `idle`.
 * @param {string} name
 */
function readName(name) {
  const words = wordsOf(name);
  let best;
  for (const [role, { names, isGait, speed }] of Object.entries(ROLES)) {
    for (const [rank, text] of names.split(', ').entries()) {
      const synonym = text.split(' ');
      const rest = without(words, synonym);
      if (!rest || rest.some((word) => OTHER.test(word))) continue;
      if (speed && rest.includes('pose')) continue;
      const side = SIDES.find((side) => rest.includes(side.toLowerCase())) ?? '';
      if ((side && !isGait) || (best && best.length >= synonym.length)) continue;

      const cost = rest.reduce((sum, w) => sum + (FILLER.test(w) ? FILLER_COST : WORD_COST), rank);
      best = { role: role + side, length: synonym.length, cost };
    }
  }
  return best;
}

/**
 * The most plainly named clip for each role that has any.
 * @param {readonly AnimationClip[]} clips
 */
export function findClips(clips) {
  /** @type {Map<string, AnimationClip>} */
  const found = new Map();
  const matches = clips.flatMap((clip) =>
    // Exporters put the rig's name before a bar, and sometimes a layer's after another.
    clip.name.split('|').flatMap((part) => {
      const match = readName(part);
      return match ? [{ ...match, clip }] : [];
    }),
  );
  for (const { role, clip } of matches.sort((a, b) => a.cost - b.cost)) {
    if (!found.has(role)) found.set(role, clip);
  }
  return found;
}
