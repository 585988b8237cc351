// The player's own settings, remembered between visits. docs/playground.md gives the stored format.

import { Emitter } from './emitter.js';

/**
 * @typedef {object} Values
 * @property {number} sensitivity Times the input's own.
 * @property {boolean} invertY
 * @property {number} fieldOfView Degrees, across the shorter side of the screen.
 * @property {number} headBob Times the tuning's.
 * @property {number} volume
 * @property {'tuning' | 'hold' | 'latch'} sprint
 * @property {Record<string, Partial<import('surefoot/input').Binding>>} bindings Only those changed.
 */

const STORAGE_KEY = 'surefoot.settings';
/** Goes up, with a migration in `#read`, when a stored name changes its meaning. */
const VERSION = 1;

export const RANGES = {
  sensitivity: { min: 0.1, max: 4, step: 0.05 },
  fieldOfView: { min: 50, max: 110, step: 1 },
  headBob: { min: 0, max: 2, step: 0.1 },
  volume: { min: 0, max: 1, step: 0.05 },
};

/** @type {(range: {min: number, max: number}) => (value: unknown) => boolean} */
const isWithin =
  ({ min, max }) =>
  (value) =>
    typeof value === 'number' && value >= min && value <= max;

/** @param {unknown} value */
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {Record<keyof Values, (value: any) => boolean>} */
const CHECKS = {
  sensitivity: isWithin(RANGES.sensitivity),
  invertY: (value) => typeof value === 'boolean',
  fieldOfView: isWithin(RANGES.fieldOfView),
  headBob: isWithin(RANGES.headBob),
  volume: isWithin(RANGES.volume),
  sprint: (value) => ['tuning', 'hold', 'latch'].includes(value),
  // The input checks the names of the controls.
  bindings: (value) => isRecord(value) && Object.values(value).every(isRecord),
};

const PROBLEMS = {
  blocked: 'This browser is not letting the page save, so settings last for this visit only.',
  newer: 'Your settings were saved by a newer version. They are kept, but not used or changed.',
  damaged: 'Some saved settings could not be read, and are back to their defaults.',
};

export class Settings {
  /** @type {Values} */
  #defaults;
  /** @type {Partial<Values>} Only these are stored, so the rest follow the defaults. */
  #chosen = {};
  #changes = new Emitter();
  #getStorage;
  /** @type {keyof typeof PROBLEMS | undefined} */
  #problem;

  onChange = this.#changes.on;

  /**
   * @param {() => Pick<Storage, 'getItem' | 'setItem'>} getStorage Even naming it can throw.
   * @param {{reducesMotion: boolean}} preferences
   */
  constructor(getStorage, { reducesMotion }) {
    this.#getStorage = getStorage;
    this.#defaults = {
      sensitivity: 1,
      invertY: false,
      fieldOfView: 70,
      headBob: reducesMotion ? 0 : 1,
      volume: 0.8,
      sprint: 'tuning',
      bindings: {},
    };

    const stored = this.#read() ?? {};
    for (const [name, isValid] of Object.entries(CHECKS)) {
      if (isValid(stored[name])) Object.assign(this.#chosen, { [name]: stored[name] });
      else if (name in stored) this.#problem = 'damaged';
    }
  }

  /** @returns {Readonly<Values>} */
  get values() {
    return { ...this.#defaults, ...this.#chosen };
  }

  /** Why settings were not all read, or are not being saved. */
  get problem() {
    return this.#problem && PROBLEMS[this.#problem];
  }

  /** @param {Partial<Values>} changes */
  change(changes) {
    Object.assign(this.#chosen, changes);
    this.#write(changes);
    this.#changes.emit();
  }

  /** @param {readonly (keyof Values)[]} names These go back to their defaults. */
  reset(names) {
    for (const name of names) delete this.#chosen[name];
    this.#write(Object.fromEntries(names.map((name) => [name, undefined])));
    this.#changes.emit();
  }

  /** @returns {Record<string, unknown> | null} Null if nothing may be written. */
  #read() {
    let stored;
    try {
      stored = JSON.parse(this.#getStorage().getItem(STORAGE_KEY) ?? `{"version":${VERSION}}`);
    } catch (error) {
      if (!(error instanceof SyntaxError)) return this.#refuse('blocked');
    }
    if (stored?.version > VERSION) return this.#refuse('newer');
    if (stored?.version === VERSION) return stored;
    this.#problem = 'damaged';
    return { version: VERSION };
  }

  /**
   * Reads first, to keep what another tab has saved since and any name that a later release added.
   * @param {object} changes
   */
  #write(changes) {
    const stored = this.#read();
    if (!stored) return;
    try {
      this.#getStorage().setItem(STORAGE_KEY, JSON.stringify({ ...stored, ...changes }));
      this.#problem = undefined;
    } catch {
      this.#refuse('blocked');
    }
  }

  /** @param {keyof typeof PROBLEMS} problem */
  #refuse(problem) {
    this.#problem = problem;
    return null;
  }
}
