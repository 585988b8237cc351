import type { Tuning } from '../generated/abi.js';
/**
 * A tuning as text to put after a URL's `#`: the nearest preset, the differences and the version.
 * @param {Partial<Tuning>} tuning Missing names come from `presets.firstPerson`.
 * @returns {string} Such as `preset=firstPerson&walkSpeed=5.5&v=1`.
 */
export declare function encodeTuning(tuning: Partial<Tuning>): string;
/**
 * The whole tuning in a link, or an error that names what is wrong with it.
 * @param {string} link What `encodeTuning` gave, or a URL with that after `#`, as it was delivered.
 * @returns {Readonly<Tuning>}
 */
export declare function decodeTuning(link: string): Readonly<Tuning>;
