// Reads a .glb or .gltf with three's loader, feeding it buffers and images from the drop.

import { Group, Texture } from 'three';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { labelOf } from './resources.js';

/** @import { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js' */
/** @import { Resources } from './resources.js' */

/** Bytes: the magic word, the version and the length. */
const GLB_HEADER_SIZE = 12;

/** @type {any} All that the loader asks of the decoder, which is fetched at its first use. */
const meshopt = {
  supported: true,
  /** @param {[number, number, Uint8Array, string, string]} view */
  async decodeGltfBufferAsync(...view) {
    const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
    return MeshoptDecoder.decodeGltfBufferAsync(...view);
  },
};

/** @type {import('./read-level.js').Reader} */
export async function read(bytes, file, resources) {
  requireWholeGltf(bytes);
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG);
  try {
    const { scene = new Group(), animations } = await new GLTFLoader()
      .setDRACOLoader(draco)
      .setMeshoptDecoder(meshopt)
      // Takes the place of three's own, which gives up on the file without a KTX2 decoder.
      .register(() => ({ name: 'KHR_texture_basisu' }))
      .register((parser) => supplyBuffers(parser, file, resources))
      .register((parser) => supplyImages(parser, file, resources))
      .parseAsync(bytes, '');
    return { model: scene, animations };
  } catch (error) {
    throw new Error(explain(error), { cause: error });
  } finally {
    // After a failure, meshes still on their way must not start new workers.
    await Promise.allSettled([Reflect.get(draco.setWorkerLimit(0), 'decoderPending')]);
    draco.dispose();
  }
}

/** @param {ArrayBuffer} bytes */
function requireWholeGltf(bytes) {
  const start = new TextDecoder().decode(bytes.slice(0, 256)).trimStart();
  if (start.startsWith('{')) return;
  if (!start.startsWith('glTF')) {
    // Enough to know a web page, an archive or a Git LFS pointer by.
    const [words] = /^[ -~]{0,40}/.exec(start) ?? [];
    throw new Error(`it is not glTF${words ? `: it begins “${words}”` : ' in UTF-8 or binary'}`);
  }
  if (bytes.byteLength < GLB_HEADER_SIZE) throw new Error('it is cut short');
  const header = new DataView(bytes);
  requireLength('it', bytes, header.getUint32(8, true));
}

/**
 * @param {string} subject
 * @param {ArrayBuffer} bytes
 * @param {number} length
 */
function requireLength(subject, { byteLength }, length) {
  if (byteLength >= length) return;
  throw new Error(`${subject} is cut short, at ${byteLength} of ${length} bytes`);
}

/** @param {any} error */
function explain(error) {
  // Draco's worker reports with a plain object.
  const message = String(error.message ?? error.error).replace(/^THREE\.\w+: /, '');
  if (error.name === 'SyntaxError') return `its JSON is broken or cut short (${message})`;
  return error.name === 'Error' ? message : `its data is damaged (${message})`;
}

/**
 * @param {GLTFParser} parser
 * @param {File} file
 * @param {Resources} resources
 * @returns {GLTFLoaderPlugin}
 */
function supplyBuffers(parser, file, resources) {
  const loadPacked = parser.loadBuffer.bind(parser);
  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = parser.json.buffers[index];
    const name = labelOf(uri, `buffer ${index}`);
    if (uri === undefined && index === 0) return loadPacked(index);

    const blob = uri && (await resources.find(uri, file));
    if (!blob) {
      const isRemote = /^(https?:)?\/\//i.test(uri);
      const need = isRemote ? `${uri}, and this page downloads nothing` : name;
      throw new Error(`it needs ${need}. Drop ${name} together with it, or their whole folder`);
    }
    const bytes = await blob.arrayBuffer();
    requireLength(name, bytes, byteLength);
    return bytes;
  };
  return { name: 'dropped buffers' };
}

/**
 * @param {GLTFParser} parser
 * @param {File} file
 * @param {Resources} resources
 * @returns {GLTFLoaderPlugin}
 */
function supplyImages(parser, file, resources) {
  /** @type {Promise<Texture | null>[]} */
  const textures = [];

  /** @param {number} index */
  function nameOf(index) {
    const { uri, name } = parser.json.images?.[index] ?? {};
    return labelOf(uri, name || `image ${index}`);
  }

  /** @param {number} index */
  async function decode(index) {
    const { uri, bufferView } = parser.json.images[index];
    const source = uri
      ? resources.find(uri, file)
      : parser.getDependency('bufferView', bufferView).then((bytes) => new Blob([bytes]));
    const image = await resources.decodeImage(source, nameOf(index));
    return image && new Texture(image);
  }

  parser.loadImageSource = async (index) => {
    const texture = await (textures[index] ??= decode(index));
    // The loader answers this by leaving the texture out.
    if (!texture) throw new Error(`${nameOf(index)} is not available`);
    return texture.clone();
  };

  return {
    name: 'dropped images',
    // Asked last, so a texture with no plain source here is only in a format such as KTX2 or DDS.
    loadTexture(index) {
      const { source, extensions = {} } = parser.json.textures[index];
      if (source !== undefined) return null;
      for (const other of Object.values(extensions))
        resources.undecodable.add(nameOf(other.source));
      return /** @type {Promise<any>} */ (Promise.resolve(null));
    },
  };
}
