// A body's input. Each value is checked as it is set, and lives in the module's memory.
import { INPUT_FIELDS } from '../generated/abi.js';
import { requireBoolean, requireNumber, unknownName } from './checks.js';

/** @import { Claim } from './registry.js' */

/**
 * Held until it is changed. The body finds presses itself.
 * @typedef {object} BodyInput
 * @property {number} forward From -1 to 1. With `right`, capped at a length of 1.
 * @property {number} right From -1 to 1.
 * @property {number} yaw Radians. 0 faces -Z; more turns left.
 * @property {number} pitch Radians. More looks up.
 * @property {number} speedScale Multiplies the speed of every gait.
 * @property {boolean} jump
 * @property {boolean} crouch
 * @property {boolean} sprint
 * @property {boolean} dash
 * @property {boolean} dive
 * @property {boolean} strafe A body that turns faces `yaw`, and not the way it goes.
 */

const NAMES = INPUT_FIELDS.map(({ name }) => name);

class Input {
  #claim;
  #at;

  /** @param {Claim} claim */
  constructor(claim) {
    this.#claim = claim;
    this.#at = claim.inputAt;
    // On the object itself, so that spreading and JSON see them.
    Object.defineProperties(this, Input.#properties);
  }

  /** @type {PropertyDescriptorMap} */
  static #properties = Object.fromEntries(
    INPUT_FIELDS.map(({ name, offset, min, max }) => {
      const label = `input.${name}`;
      /** @type {PropertyDescriptor & ThisType<Input>} */
      const button = {
        enumerable: true,
        get() {
          return this.#claim.view.getUint8(this.#at + offset) !== 0;
        },
        set(value) {
          this.#claim.view.setUint8(this.#at + offset, requireBoolean(label, value) ? 1 : 0);
        },
      };
      /** @type {PropertyDescriptor & ThisType<Input>} */
      const number = {
        enumerable: true,
        get() {
          return this.#claim.view.getFloat64(this.#at + offset, true);
        },
        set(value) {
          this.#claim.view.setFloat64(
            this.#at + offset,
            requireNumber(label, value, min, max),
            true,
          );
        },
      };
      return [name, min === undefined ? button : number];
    }),
  );
}

// Only a name that the object lacks gets this far up its prototypes, so known ones pay nothing.
Object.setPrototypeOf(
  Input.prototype,
  new Proxy(
    {},
    {
      set(_, name) {
        throw unknownName('input', String(name), NAMES);
      },
    },
  ),
);

/**
 * @param {Claim} claim
 * @returns {BodyInput}
 */
export function createBodyInput(claim) {
  return /** @type {any} */ (new Input(claim));
}
