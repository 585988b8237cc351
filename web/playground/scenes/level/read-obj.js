// Reads an .obj with three's loaders, with the colours and textures of its .mtl if that came too.

import { Texture } from 'three';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { baseName } from './files.js';
import { labelOf } from './resources.js';
import { statementsOf, tidyObj } from './tidy-obj.js';

/** @import { MeshPhongMaterial } from 'three' */
/** @import { Resources } from './resources.js' */

/** @param {string} text */
const unquote = (text) => text.replaceAll('"', '');
/** @param {string} text */
const withPoints = (text) => text.replaceAll(',', '.');

/** Options that three's loader would take for part of the texture's name. */
const UNKNOWN_OPTIONS = /(?<=^| )-(blend[uv]|boost|cc|clamp|imfchan|texres|type) \S+ /g;

/**
 * How to tidy each statement that is kept. The rest are highlights and bumps, which exporters
 * disagree on.
 * @type {Record<string, (text: string) => string>}
 */
const MATERIAL_VALUES = {
  newmtl: (name) => name,
  kd: withPoints,
  ke: withPoints,
  d: withPoints,
  map_kd: (text) => unquote(text).replace(UNKNOWN_OPTIONS, ''),
};

/** @type {import('./read-level.js').Reader} */
export async function read(bytes, file, resources) {
  const text = tidyObj(new TextDecoder().decode(bytes));
  const libraries = await findLibraries(text, file, resources);
  const loader = new OBJLoader();
  if (libraries.length === 0) return { model: loader.parse(text), animations: [] };

  /** @type {Promise<unknown>[]} */
  const pending = [];
  const materials = new MTLLoader().parse(await joinLibraries(libraries), '');
  materials.loadTexture = (reference) => {
    const texture = new Texture();
    const source = resources.find(reference, libraries[0]);
    const decoding = resources.decodeImage(source, labelOf(reference, 'a texture'), 'flipY');
    pending.push(decoding.then((image) => Object.assign(texture, { image, needsUpdate: true })));
    return texture;
  };
  const model = loader.setMaterials(materials).parse(text);
  await Promise.all(pending);

  for (const material of /** @type {MeshPhongMaterial[]} */ (Object.values(materials.materials))) {
    if (!material.map?.image) material.map = null;
    // Exporters leave a grey or black colour beside a texture that is meant to replace it.
    else material.color.set('white');
  }
  return { model, animations: [] };
}

/**
 * @param {string} text
 * @param {File} file
 * @param {Resources} resources
 */
async function findLibraries(text, file, resources) {
  // One line may name several, and a name may have spaces in it.
  const lines = text.match(/(?<=^mtllib ).+/gm) ?? [];
  const libraries = [];
  for (const name of new Set(lines.flatMap((line) => line.split(/(?<=\.mtl) /i)))) {
    // People rename the pair, and the name inside stays as it was.
    const twin = baseName(file.name).replace(/obj$/i, 'mtl');
    const library =
      (await resources.find(unquote(name), file)) ?? (await resources.find(twin, file));
    if (library instanceof File) libraries.push(library);
    else resources.missing.add(labelOf(name, 'its materials'));
  }
  return libraries;
}

/** @param {File[]} libraries */
async function joinLibraries(libraries) {
  const texts = await Promise.all(libraries.map((library) => library.text()));
  return [...statementsOf(texts.join('\n'))]
    .filter(({ keyword }) => Object.hasOwn(MATERIAL_VALUES, keyword))
    .map(({ keyword, words }) => `${keyword} ${MATERIAL_VALUES[keyword](words.join(' '))}`)
    .join('\n');
}
