// Copies of what the last step reported about a body.
import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { readVec3 } from './values.js';

/** @import { State } from '../generated/abi.js' */
/** @import { Body } from './body.js' */
/** @import { Claim, Registry } from './registry.js' */
/** @import { Solid } from './solid.js' */
/** @import { Vec3 } from './values.js' */

/**
 * Which surface. `triangle` is its index in a mesh as given, and 0 for other shapes. `solid` is
 * null for another body, or if it has been removed since.
 * @typedef {{solid: Solid | null, triangle: number}} Surface
 */

/**
 * @typedef {{type: 'jump' | 'slideStart' | 'slideEnd' | 'nudge'}
 *   | {type: 'footstep' | 'bounce' | 'pound' | 'dropThrough'} & Surface
 *   | {type: 'splash', impactSpeed: number}
 *   | {type: 'land' | 'headBump', impactSpeed: number} & Surface
 *   | {type: 'enter' | 'exit', volume: Solid | null}
 *   | {type: 'stateChange', from: State, to: State}} BodyEvent
 */

/** @typedef {{point: Vec3, normal: Vec3, body: Body | null} & Surface} Contact */

/** @type {Record<string, (view: DataView, at: number, registry: Registry) => unknown>} */
const EVENT_MEMBERS = {
  solid: (_, at, registry) => registry.solidAt(at + abi.EVENT_AT_SOLID),
  volume: (_, at, registry) => registry.volumeAt(at + abi.EVENT_AT_SOLID),
  triangle: (view, at) => view.getUint32(at + abi.EVENT_AT_TRIANGLE, true),
  impactSpeed: (view, at) => view.getFloat64(at + abi.EVENT_AT_IMPACT_SPEED, true),
  from: (view, at) => abi.STATES[view.getUint32(at + abi.EVENT_AT_FROM, true)],
  to: (view, at) => abi.STATES[view.getUint32(at + abi.EVENT_AT_TO, true)],
};

/**
 * @template T
 * @param {Claim} claim
 * @param {(...args: number[]) => number} getList
 * @param {number} itemSize
 * @param {(view: DataView, at: number, registry: Registry) => T} readItem
 */
function readList({ world, id, engine, registry }, getList, itemSize, readItem) {
  const first = getList(world, id, engine.result);
  const count = engine.view.getUint32(engine.result, true);
  const items = [];
  for (let i = 0; i < count; i++) items.push(readItem(engine.view, first + i * itemSize, registry));
  return items;
}

/**
 * @param {DataView} view
 * @param {number} at
 * @param {Registry} registry
 */
function readEvent(view, at, registry) {
  const { type, members } = abi.EVENTS[view.getUint32(at + abi.EVENT_AT_TYPE, true)];
  /** @type {Record<string, unknown>} */
  const event = { type };
  for (const name of members) event[name] = EVENT_MEMBERS[name](view, at, registry);
  return /** @type {BodyEvent} */ (event);
}

/**
 * @param {DataView} view
 * @param {number} at
 * @param {Registry} registry
 * @returns {Contact}
 */
function readContact(view, at, registry) {
  return {
    point: readVec3(view, at + abi.CONTACT_AT_POINT),
    normal: readVec3(view, at + abi.CONTACT_AT_NORMAL),
    solid: registry.solidAt(at + abi.CONTACT_AT_SOLID),
    body: registry.bodyAt(at + abi.CONTACT_AT_BODY),
    triangle: view.getUint32(at + abi.CONTACT_AT_TRIANGLE, true),
  };
}

/** @param {Claim} claim */
export const readEvents = (claim) =>
  readList(claim, claim.engine.c[fn.sf_body_get_events], abi.EVENT_SIZE, readEvent);

/** @param {Claim} claim */
export const readContacts = (claim) =>
  readList(claim, claim.engine.c[fn.sf_body_get_contacts], abi.CONTACT_SIZE, readContact);
