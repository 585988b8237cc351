// Real levels for tests and benchmarks. They belong to other people, so they live outside the
// repository, in the folder that SUREFOOT_LEVELS names.

import { existsSync, readFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import draco3d from 'draco3d';
import { BufferAttribute, BufferGeometry, MeshBasicMaterial } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { collectTriangles } from '../web/three/collect-triangles.js';

/** The folder's absolute path, or null when SUREFOOT_LEVELS is not set. */
export function levelsFolder() {
  if (!process.env.SUREFOOT_LEVELS) return null;
  const folder = resolve(process.env.SUREFOOT_LEVELS);
  if (!existsSync(join(folder, 'README.md'))) {
    throw new Error(`SUREFOOT_LEVELS must name a folder with a README.md in it, got ${folder}`);
  }
  return folder;
}

/**
 * The levels in the folder's README.md: every table row with a File, a Scale and a Spawn.
 * Each is `{ name, path, scale, spawn }`, where `spawn` is the feet, in metres after scaling.
 */
export function listLevels() {
  const folder = levelsFolder();
  if (!folder) return [];

  const readme = join(folder, 'README.md');
  const rows = tableRows(readFileSync(readme, 'utf8')).filter((row) => 'Spawn' in row);
  if (rows.length === 0) throw new Error(`${readme} must have a table of File, Scale and Spawn`);

  return rows.map((row) => {
    const file = row.File.replaceAll('`', '');
    const scale = Number(row.Scale);
    const [x, y, z] = row.Spawn.split(',').map(Number);
    if (!(scale > 0 && Number.isFinite(x + y + z))) {
      throw new Error(`${readme} must give ${file} a Scale above 0 and a Spawn of x, y, z`);
    }
    const name = file.replace(/\.\w+$/, '');
    return { name, path: join(folder, file), scale, spawn: { x, y, z } };
  });
}

/** A level's world-space `{ positions, indices }`, in metres. */
export async function loadLevel({ path, scale }) {
  const scene = await loadScene(path);
  scene.scale.multiplyScalar(scale);
  return collectTriangles(scene);
}

/** An .obj, .gltf or .glb file as a three.js object, with plain materials. */
export async function loadScene(path) {
  if (extname(path) === '.obj') return new OBJLoader().parse(readFileSync(path, 'utf8'));

  const gltf = await new GLTFLoader()
    .setMeshoptDecoder(MeshoptDecoder)
    .setDRACOLoader(dracoLoader)
    .register((parser) => nodePlugin(parser, pathToFileURL(path)))
    .parseAsync(ownBuffer(readFileSync(path)), '');
  return gltf.scene;
}

/** The rows of every Markdown table, as objects keyed by heading. */
function tableRows(markdown) {
  const cellsOf = (line) => line.split('|').map((cell) => cell.trim());
  return (markdown.match(/(^\|.*\r?\n?)+/gm) ?? []).flatMap((table) => {
    const [headings, , ...rows] = table.trim().split('\n').map(cellsOf);
    return rows.map((cells) => Object.fromEntries(headings.map((name, i) => [name, cells[i]])));
  });
}

/** A copy, because under Jest the buffers that Node makes fail `instanceof ArrayBuffer`. */
function ownBuffer(bytes) {
  return new Uint8Array(bytes).buffer;
}

/** Keeps GLTFLoader from what only a browser can do: decoding images and fetching files. */
function nodePlugin(parser, fileUrl) {
  parser.fileLoader.load = (uri, onLoad) => {
    const isInline = uri.startsWith('data:');
    const bytes = isInline
      ? Buffer.from(uri.split(',')[1], 'base64')
      : readFileSync(new URL(uri, fileUrl));
    onLoad(ownBuffer(bytes));
  };
  return { name: 'node', loadMaterial: async () => new MeshBasicMaterial() };
}

let dracoModule;

/** Stands in for three's DRACOLoader, which needs web workers. Decodes positions and faces only. */
const dracoLoader = {
  preload() {
    dracoModule ??= draco3d.createDecoderModule();
  },
  decodeDracoFile(buffer, onLoad, attributeIds, attributeTypes, colorSpace, onError) {
    dracoModule
      .then((draco) => decodeDraco(draco, new Int8Array(buffer), attributeIds.position))
      .then(onLoad, onError);
  },
};

function decodeDraco(draco, bytes, positionId) {
  const decoder = new draco.Decoder();
  const mesh = new draco.Mesh();

  const readArray = (ArrayType, length, write) => {
    const byteLength = length * ArrayType.BYTES_PER_ELEMENT;
    const pointer = draco._malloc(byteLength);
    write(byteLength, pointer);
    const array = new ArrayType(draco.HEAPU8.buffer, pointer, length).slice();
    draco._free(pointer);
    return array;
  };

  try {
    const status = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh);
    if (!status.ok()) throw new Error(`Draco could not decode a mesh: ${status.error_msg()}`);

    const attribute = decoder.GetAttributeByUniqueId(mesh, positionId);
    const positions = readArray(Float32Array, 3 * mesh.num_points(), (size, pointer) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, size, pointer),
    );
    const indices = readArray(Uint32Array, 3 * mesh.num_faces(), (size, pointer) =>
      decoder.GetTrianglesUInt32Array(mesh, size, pointer),
    );
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setIndex(new BufferAttribute(indices, 1));
  } finally {
    draco.destroy(mesh);
    draco.destroy(decoder);
  }
}
