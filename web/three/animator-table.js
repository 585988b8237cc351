// What an animator plays in each state, and what it looks for among a model's clips.

/** @import { Body } from '../core/index.js' */

/** @typedef {Body['state']} State */

/**
 * A part that a clip can play. Each state is one, and there are a few more.
 * @typedef {object} Role
 * @property {string} names What people call it, best first.
 * @property {string[]} [like] Roles that stand in for it, best first. The last resort is `idle`.
 * @property {number} [speed] Metres a second that such a clip usually shows, at `USUAL_HEIGHT`.
 * @property {boolean} [isGait] It has a role for each of `SIDES` too, such as `walkBack`.
 * @property {'hold' | 'finish' | 'stretch'} [once] It is no loop, and holds its last frame. One that
 *   is to `finish` plays on into a fall, and one that is to `stretch` lasts as long as its move.
 */

/** Metres. */
export const USUAL_HEIGHT = 1.8;

export const SIDES = /** @type {const} */ (['Back', 'Left', 'Right']);

const JUMP = ['jump', 'fall'];

/** @type {Record<string, Role>} Of two that fit a name equally well, the earlier has it. */
export const ROLES = {
  idle: { names: 'idle, stand, rest, survey' },
  walk: { names: 'walk', like: ['run', 'sprint'], speed: 1.5, isGait: true },
  run: { names: 'run, jog, strafe', like: ['sprint', 'walk'], speed: 4.5, isGait: true },
  sprint: { names: 'sprint, fast run, gallop', like: ['run', 'walk'], speed: 7, isGait: true },
  crouch: { names: 'crouch idle, crouch, duck, sneak idle' },
  crouchWalk: {
    names: 'crouch walk, crouch forward, sneak walk, sneak, crawl, crouch',
    like: ['crouch', 'walk', 'run'],
    speed: 1.2,
    isGait: true,
  },
  slide: { names: 'slide, slide loop, run slide', like: ['crouch'] },
  jump: { names: 'jump, jump up, jump start, run jump, hop', like: ['fall'], once: 'hold' },
  fall: { names: 'fall idle, fall loop, jump idle, jump loop, fall, air', like: ['jump'] },
  doubleJump: { names: 'double jump', like: JUMP, once: 'hold' },
  tripleJump: {
    names: 'triple jump, front flip, somersault, flip',
    like: ['doubleJump', ...JUMP],
    once: 'stretch',
  },
  airJump: { names: 'air jump', like: ['doubleJump', ...JUMP], once: 'finish' },
  wallJump: { names: 'wall jump', like: ['wallKick', ...JUMP], once: 'hold' },
  wallKick: { names: 'wall kick', like: ['wallJump', ...JUMP], once: 'hold' },
  longJump: { names: 'long jump, leap', like: JUMP, once: 'stretch' },
  backflip: { names: 'back flip', like: JUMP, once: 'stretch' },
  sideFlip: { names: 'side flip, cartwheel', like: JUMP, once: 'stretch' },
  wallSlide: { names: 'wall slide', like: ['hang', 'fall', 'jump'] },
  glide: { names: 'glide, parachute', like: ['fall', 'jump'] },
  dash: { names: 'dash, dodge', like: ['sprint', 'run', 'walk'], once: 'hold' },
  skid: { names: 'skid, brake', like: ['slide'], once: 'hold' },
  dive: { names: 'dive', like: ['longJump', ...JUMP], once: 'hold' },
  bellySlide: { names: 'belly slide, prone', like: ['dive', 'slide', 'crouch'] },
  groundPound: { names: 'ground pound, stomp, slam', like: ['crouch', 'fall'], once: 'hold' },
  hang: { names: 'hang idle, ledge idle, ledge grab, hang, climb idle', like: ['climb', 'fall'] },
  mantle: {
    names: 'mantle, pull up, climb ledge, hang to crouch, vault',
    like: ['climb', ...JUMP],
    once: 'stretch',
  },
  climb: { names: 'climb ladder, climb, ladder', like: ['hang', 'walk', 'run'], speed: 1 },
  tread: { names: 'tread, swim idle, float' },
  swim: { names: 'swim', like: ['tread', 'walk', 'run'], speed: 2 },
  hover: { names: 'hover, fly idle', like: ['fall'] },
  fly: { names: 'fly', like: ['glide', 'hover', 'fall'], speed: 8 },
  driven: { names: 'driven' },
};

/**
 * `blend` is the seconds that it takes to come in. A state plays the role of its own name, or
 * else mixes its `roles` by speed.
 * @type {Record<State, {blend: number, roles?: string[]}>}
 */
export const STATE_ROWS = {
  idle: { blend: 0.18 },
  walk: { blend: 0.12, roles: ['idle', 'walk', 'run'] },
  sprint: { blend: 0.15, roles: ['idle', 'walk', 'run', 'sprint'] },
  crouch: { blend: 0.12, roles: ['crouch', 'crouchWalk'] },
  slide: { blend: 0.1 },
  jump: { blend: 0.06 },
  fall: { blend: 0.22 },
  doubleJump: { blend: 0.06 },
  tripleJump: { blend: 0.06 },
  airJump: { blend: 0.05 },
  wallJump: { blend: 0.06 },
  wallKick: { blend: 0.06 },
  longJump: { blend: 0.08 },
  backflip: { blend: 0.06 },
  sideFlip: { blend: 0.06 },
  wallSlide: { blend: 0.1 },
  glide: { blend: 0.15 },
  dash: { blend: 0.05 },
  skid: { blend: 0.08 },
  dive: { blend: 0.08 },
  bellySlide: { blend: 0.08 },
  groundPound: { blend: 0.05 },
  hang: { blend: 0.08 },
  mantle: { blend: 0.08 },
  climb: { blend: 0.12 },
  swim: { blend: 0.3, roles: ['tread', 'swim'] },
  fly: { blend: 0.25, roles: ['hover', 'fly'] },
  driven: { blend: 0.15 },
};

/**
 * Every role's name, each with its row. A gait's sides have the gait's.
 * @returns {[string, Role][]}
 */
export function listRoles() {
  return Object.entries(ROLES).flatMap(([name, role]) =>
    ['', ...(role.isGait ? SIDES : [])].map(
      (side) => /** @type {[string, Role]} */ ([name + side, role]),
    ),
  );
}
