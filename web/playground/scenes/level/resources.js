// What a level refers to outside itself. It comes from the drop or from nowhere: never the network.

import { baseName, decodePercents, findFile } from './files.js';
import { whenAborted } from './when-aborted.js';

/** @type {ImageBitmapOptions} */
const AS_STORED = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

/** @param {string} reference */
const isInline = (reference) => /^data:/i.test(reference);

export class Resources {
  #files;
  #signal;
  /** Names of the materials and textures that the level can do without, and has to. */
  missing = /** @type {Set<string>} */ (new Set());
  undecodable = /** @type {Set<string>} */ (new Set());

  /**
   * @param {readonly File[]} files
   * @param {AbortSignal} signal Frees the images, which disposing of their textures does not.
   */
  constructor(files, signal) {
    this.#files = files;
    this.#signal = signal;
  }

  /**
   * @param {string} reference A path, a URL or a data URI.
   * @param {File} from The file that it is written in.
   * @returns {Promise<Blob | null>}
   */
  async find(reference, from) {
    if (isInline(reference)) return (await fetch(reference)).blob();
    return findFile(this.#files, reference, from);
  }

  /**
   * Null, with the name noted, if the image is missing or the browser cannot decode it.
   * @param {Promise<Blob | null>} source
   * @param {string} name
   * @param {ImageOrientation} [imageOrientation]
   */
  async decodeImage(source, name, imageOrientation) {
    try {
      const blob = await source;
      if (!blob) {
        this.missing.add(name);
        return null;
      }
      const image = await createImageBitmap(blob, { ...AS_STORED, imageOrientation });
      whenAborted(this.#signal, () => image.close());
      return image;
    } catch {
      this.undecodable.add(name);
      return null;
    }
  }
}

/**
 * What to call a reference in a message.
 * @param {string | undefined} reference
 * @param {string} ifEmbedded
 */
export function labelOf(reference, ifEmbedded) {
  return reference && !isInline(reference) ? baseName(decodePercents(reference)) : ifEmbedded;
}
