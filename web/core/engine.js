// One instance of the WebAssembly module, and its memory.
import * as abi from '../generated/abi.js';
import { base64 } from '../generated/module.js';
import { wrongType } from './checks.js';

/** @typedef {WebAssembly.Module | BufferSource} ModuleSource */

export class Engine {
  #memory;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    /** The C functions. */
    this.c = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
    if (!this.c.sf_world_step) throw new TypeError('module is WebAssembly, but not surefoot');
    this.c._initialize?.();

    /** Where a call's argument is laid out. A body's definition is the largest. */
    this.argument = this.c.malloc(abi.BODY_DEF_SIZE);
    /** Where a call leaves its result. A ray's hit is the largest. */
    this.result = this.c.malloc(abi.RAY_HIT_SIZE);
    this.view = new DataView(this.#memory.buffer);
    this.bytes = new Uint8Array(this.#memory.buffer);
  }

  /** To be called after anything that may allocate: growing the memory detaches its views. */
  refresh() {
    if (this.bytes.length > 0) return;
    this.view = new DataView(this.#memory.buffer);
    this.bytes = new Uint8Array(this.#memory.buffer);
  }

  /**
   * Turns a C result into an exception. Arguments were checked on this side, with better messages.
   * @param {string} action
   * @param {number} result
   */
  check(action, result) {
    this.refresh();
    if (result !== abi.OK) throw failure(action, result);
  }

  /**
   * Lends `use` a block of memory.
   * @template T
   * @param {string} action
   * @param {number} byteLength
   * @param {(pointer: number) => T} use
   */
  borrow(action, byteLength, use) {
    const pointer = byteLength < 2 ** 31 ? this.c.malloc(byteLength || 1) : 0;
    this.check(action, pointer ? abi.OK : abi.ERROR_MEMORY);
    try {
      return use(pointer);
    } finally {
      this.c.free(pointer);
    }
  }
}

/**
 * @param {string} action
 * @param {number} result
 */
function failure(action, result) {
  if (result === abi.ERROR_MEMORY) return new RangeError(`${action} ran out of memory`);
  if (result !== abi.ERROR_CAPACITY) return new RangeError(`${action} refused its arguments`);
  return new RangeError(
    `${action} is past a limit: a mesh holds ${abi.MAX_TRIANGLES} triangles once its longest ` +
      'are split, and a world a million solids and a million bodies',
  );
}

function builtInModule() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {ModuleSource} source */
async function instantiate(source) {
  const module =
    source instanceof WebAssembly.Module
      ? source
      : await WebAssembly.compile(/** @type {BufferSource} */ (source));
  return new Engine(await WebAssembly.instantiate(module));
}

// Worlds share an instance, because a page can hold only about a hundred wasm memories.
/** @type {Promise<Engine> | undefined} */
let builtIn;
/** @type {WeakMap<ModuleSource, Promise<Engine>>} */
const given = new WeakMap();

/** @param {ModuleSource} [source] */
export function loadEngine(source) {
  if (source === undefined) return (builtIn ??= instantiate(builtInModule()));
  if (typeof source !== 'object' || source === null) {
    throw wrongType('module', 'a WebAssembly.Module or its bytes', source);
  }
  const engine = given.get(source) ?? instantiate(source);
  given.set(source, engine);
  return engine;
}
