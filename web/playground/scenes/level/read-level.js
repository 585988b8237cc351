// From the files of a drop to a three.js model. Each format's loader is fetched when first needed.

import { baseName, extensionOf, levelsAmong } from './files.js';
import { Resources } from './resources.js';

/** @import { AnimationClip, Object3D } from 'three' */

/** @typedef {{model: Object3D, animations: AnimationClip[]}} Contents */
/** @typedef {(bytes: ArrayBuffer, file: File, resources: Resources) => Promise<Contents>} Reader */

/** How many names a message spells out. */
const MAX_NAMES = 3;

/**
 * Throws if there is none.
 * @param {readonly File[]} files
 */
export function chooseLevel(files) {
  const [file] = levelsAmong(files);
  if (file) return file;
  if (files.length === 0) throw new Error('That folder is empty.');
  const names = listNames(files.map(({ name }) => baseName(name)));
  const advice = files.some((one) => extensionOf(one) === 'zip') ? 'Unzip it, then drop' : 'Drop';
  throw new Error(`Cannot open ${names}: not a level. ${advice} a .glb, .gltf or .obj file.`);
}

/**
 * `notes` say what the level has to do without. Its images last until `signal` is aborted.
 * @param {File} file
 * @param {readonly File[]} files All that came with it.
 * @param {{signal: AbortSignal, announce(stage: 'Reading' | 'Decoding'): Promise<void>}} options
 */
export async function readLevel(file, files, { signal, announce }) {
  if (file.size === 0) throw new Error('it is empty');
  await announce('Reading');
  const [bytes, { read }] = await Promise.all([
    file.arrayBuffer(),
    extensionOf(file) === 'obj' ? import('./read-obj.js') : import('./read-gltf.js'),
  ]);

  await announce('Decoding');
  const resources = new Resources(files, signal);
  const contents = await read(bytes, file, resources);

  const { missing, undecodable } = resources;
  const others = levelsAmong(files).filter((other) => other !== file);
  const notes = [
    missing.size > 0 && `Drawn without ${listNames([...missing])}, which did not come with it.`,
    undecodable.size > 0 && `Drawn without ${listNames([...undecodable])}: cannot be decoded here.`,
    others.length > 0 && `Not opened: ${listNames(others.map(({ name }) => baseName(name)))}.`,
  ];
  return { ...contents, notes: notes.filter((note) => note !== false) };
}

/** @param {string[]} names */
function listNames(names) {
  const rest = names.length - MAX_NAMES;
  const shown = rest > 0 ? [...names.slice(0, MAX_NAMES), `${rest} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}
