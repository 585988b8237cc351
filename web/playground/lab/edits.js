// The rules of editing a tuning, apart from any control.

import { encodeTuning, presets } from 'surefoot';

/** @import { Tuning } from 'surefoot' */

/** @typedef {keyof Tuning} Name */
/** @typedef {keyof typeof presets} PresetName */

/**
 * The preset that a tuning's link starts from, and the names that differ from it.
 * @param {Readonly<Tuning>} tuning
 */
export function compareWithPreset(tuning) {
  const entries = new URLSearchParams(encodeTuning(tuning));
  const presetName = /** @type {PresetName} */ (entries.get('preset'));
  const changed = /** @type {Name[]} */ ([...entries.keys()].slice(1, -1));
  return { presetName, preset: presets[presetName], changed };
}

/** @param {string} name Such as `firstPerson`, which gives "First person". */
export function titleOfPreset(name) {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase();
}

/**
 * The capsule's sizes, with the others moved as little as makes room for the one that was set.
 * @param {Readonly<Tuning>} tuning
 * @param {Name} kept
 */
export function fitSizes({ radius, crouchHeight, height }, kept) {
  if (kept === 'radius') crouchHeight = Math.max(crouchHeight, 2 * radius);
  if (kept === 'height') crouchHeight = Math.min(crouchHeight, height);
  return {
    radius: Math.min(radius, crouchHeight / 2),
    crouchHeight,
    height: Math.max(height, crouchHeight),
  };
}

/**
 * Sets one name at a time. Sizes that give way to it go back for as long as it is the one being
 * set, so dragging a slider to its end and back loses nothing.
 * @param {{tuning: Readonly<Tuning>, setTuning(changes: Partial<Tuning>): void}} game
 */
export function createEditor(game) {
  /** @type {{name: Name, before: Readonly<Tuning>, after: Readonly<Tuning>} | undefined} */
  let last;

  /**
   * @param {Name} name
   * @param {number | boolean} value
   * @returns {Name[]} The other names that gave way.
   */
  return (name, value) => {
    const before = last?.name === name && last.after === game.tuning ? last.before : game.tuning;
    const wanted = { ...before, [name]: value };
    const sizes = fitSizes(wanted, name);
    game.setTuning({ ...wanted, ...sizes });
    last = { name, before, after: game.tuning };
    const sizeNames = /** @type {(keyof typeof sizes)[]} */ (Object.keys(sizes));
    return sizeNames.filter((size) => sizes[size] !== wanted[size]);
  };
}

/**
 * A module that defines `tuning`.
 * @param {Readonly<Tuning>} tuning
 */
export function toCode(tuning) {
  const { presetName, changed } = compareWithPreset(tuning);
  return [
    "import { presets } from 'surefoot';",
    '',
    'const tuning = {',
    `  ...presets.${presetName},`,
    ...changed.map((name) => `  ${name}: ${tuning[name]},`),
    '};',
    '',
  ].join('\n');
}
