// One instance of the WebAssembly module, and its memory.
import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { builtInModule } from './built-in-module.js';
import { wrongType } from './checks.js';

/** @typedef {object} ModuleSource A `WebAssembly.Module` or its bytes, whose types a server may lack. */

/** @type {Record<number, string>} */
const FAILURES = {
  [abi.ERROR_CAPACITY]:
    `is past a limit: a mesh holds ${abi.MAX_TRIANGLES} triangles once its longest are split, ` +
    'and a world a million solids and volumes, and as many bodies',
  [abi.ERROR_MEMORY]: 'ran out of memory',
  [abi.ERROR_DAMAGED]: 'got bytes that are cut short, damaged or no snapshot',
  [abi.ERROR_OTHER_BUILD]: 'got a snapshot from another build of surefoot',
  [abi.ERROR_OTHER_WORLD]:
    'got a snapshot of a world with other solids, bodies or cameras, or of a body and not a world or the reverse',
};

export class Engine {
  #memory;

  /** @param {{exports: object}} instance */
  constructor({ exports }) {
    /** The C functions, by their numbers in generated/exports.js. */
    this.c = /** @type {((...args: number[]) => number)[]} */ (Object.values(exports));
    this.#memory = /** @type {{buffer: ArrayBuffer}} */ (Object.values(exports)[fn.memory]);
    this.c[fn._initialize]();

    /** Where a call's argument is laid out. A body's definition is the largest. */
    this.argument = this.c[fn.malloc](abi.BODY_DEF_SIZE);
    /** Where a call leaves its result. A list of hits is the largest. */
    this.result = this.c[fn.malloc](abi.HITS_SIZE);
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
   * @param {number} size In bytes.
   * @param {(pointer: number) => T} use
   */
  borrow(action, size, use) {
    const pointer = size < 2 ** 31 ? this.c[fn.malloc](size || 1) : 0;
    this.check(action, pointer ? abi.OK : abi.ERROR_MEMORY);
    try {
      return use(pointer);
    } finally {
      this.c[fn.free](pointer);
    }
  }
}

/**
 * @param {string} action
 * @param {number} result
 */
function failure(action, result) {
  return new RangeError(`${action} ${FAILURES[result] ?? 'refused its arguments'}`);
}

/** @param {ModuleSource} source */
async function instantiate(source) {
  const module =
    source instanceof WebAssembly.Module
      ? source
      : await WebAssembly.compile(/** @type {BufferSource} */ (source));
  return WebAssembly.instantiate(module);
}

/** @param {ModuleSource} source */
async function loadGiven(source) {
  try {
    const instance = await instantiate(source);
    const build = /** @type {any} */ (instance.exports).sf_wasm_build?.();
    if (build >>> 0 !== abi.BUILD_ID) throw new TypeError('it is not this version of surefoot');
    return new Engine(instance);
  } catch (cause) {
    const { message } = wrongType('module', "surefoot's WebAssembly.Module or its bytes", source);
    throw new TypeError(`${message}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

const loadBuiltIn = async () => new Engine(await instantiate(await builtInModule()));

// Worlds share an instance, because a page can hold only about a hundred wasm memories.
/** @type {Promise<Engine> | undefined} */
let builtIn;
/** @type {WeakMap<ModuleSource, Promise<Engine>>} */
const given = new WeakMap();

/** @param {ModuleSource} [source] */
export function loadEngine(source) {
  if (source === undefined) return (builtIn ??= loadBuiltIn());
  if (typeof source !== 'object' || source === null) {
    throw wrongType('module', 'a WebAssembly.Module or its bytes', source);
  }
  const engine = given.get(source) ?? loadGiven(source);
  given.set(source, engine);
  return engine;
}
