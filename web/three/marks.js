// Reads the custom properties that a level's author puts on an object.

import { describe, requireNumber } from '../core/checks.js';
import { MAX_TRAIT, MIN_FRICTION } from '../generated/abi.js';
import { nameOf } from './checks.js';

/** @import { Object3D } from 'three' */

const MARKS = /** @type {const} */ ([
  'ignore',
  'moving',
  'trigger',
  'ice',
  'conveyor',
  'trampoline',
  'oneWay',
  'climbable',
  'water',
  'geyser',
  'wind',
]);

/** @typedef {(typeof MARKS)[number]} Mark */
/** @typedef {{[M in Mark]?: M extends keyof typeof AMOUNTS ? number : true}} Marks */

/** The property that may hold a mark's number, the default and the least. */
const AMOUNTS = /** @type {const} */ ({
  ice: ['friction', 0.1, MIN_FRICTION],
  conveyor: ['conveyorSpeed', 3, -MAX_TRAIT],
  trampoline: ['bounceHeight', 4, 0],
  geyser: ['geyserSpeed', 10, 0],
  wind: ['windSpeed', 4, -MAX_TRAIT],
});

/** With a decimal point or a decimal comma, and perhaps a unit. */
const NUMBER = String.raw`([-+]?\d*[.,]?\d+)\.?(?:\s*m(?:/s[²2]?)?(?![a-z]))?`;
const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`, 'i');
/** A name and perhaps its number; or else a character that belongs to neither. */
const TOKEN = new RegExp(String.raw`(one[\s_-]*way|[a-z]+)(?:[\s:=]*${NUMBER})?|[^\s,;+]`, 'gi');

/** @param {string} typed */
const tidy = (typed) => typed.replace(/[\s_-]/g, '').toLowerCase();

/** @param {string} digits */
const toNumber = (digits) => Number(digits.replace(',', '.'));

/**
 * The object's own marks, each with its number, or with true if it takes none.
 * @param {Object3D} object
 * @returns {Marks}
 */
export function marksOf(object) {
  const text = propertyOf(object, 'surefoot');
  if (text === undefined) return {};
  const tokens = typeof text === 'string' ? [...text.matchAll(TOKEN)] : [];
  if (tokens.length === 0) throw badMarks(object, text);

  const entries = tokens.map(([, word = '', digits]) => {
    const name = tidy(word).replace('ladder', 'climbable');
    const mark = MARKS.find((known) => tidy(known) === name);
    const amount = mark && AMOUNTS[/** @type {keyof typeof AMOUNTS} */ (mark)];
    if (!mark || (digits && !amount)) throw badMarks(object, text);
    if (!amount) return [mark, true];

    const [property, usual, min] = amount;
    if (!digits) return [mark, numberOf(object, property, min) ?? usual];
    return [mark, requireNumber(`${mark} of ${nameOf(object)}`, toNumber(digits), min, MAX_TRAIT)];
  });
  return Object.fromEntries(entries);
}

/**
 * A property that was typed as a number or as text.
 * @param {Object3D} object
 * @param {string} name
 * @param {number} min
 */
export function numberOf(object, name, min) {
  const value = propertyOf(object, name);
  if (value === undefined) return undefined;
  const digits = typeof value === 'string' && WHOLE_NUMBER.exec(value.trim())?.[1];
  const label = `userData.${name} of ${nameOf(object)}`;
  return requireNumber(label, digits ? toNumber(digits) : value, min, MAX_TRAIT);
}

/**
 * @param {Object3D} object
 * @param {string} name
 * @returns {unknown}
 */
function propertyOf({ userData }, name) {
  for (const key in userData) if (tidy(key) === tidy(name)) return userData[key];
  return undefined;
}

/**
 * @param {Object3D} object
 * @param {unknown} text
 */
function badMarks(object, text) {
  const forms = MARKS.map((mark) => (mark in AMOUNTS ? `${mark} [number]` : mark));
  return new (typeof text === 'string' ? RangeError : TypeError)(
    `userData.surefoot of ${nameOf(object)} must list some of ${forms.join(', ')}, ` +
      `got ${describe(text)}`,
  );
}
