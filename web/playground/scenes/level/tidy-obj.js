// Rewrites OBJ text into the part of the format that three's loader reads correctly. Left alone,
// it fills in concave faces, turns a whole object with one loose edge into lines, reads 1,5 as 1,
// and makes NaN of whatever it does not understand.

import { Quaternion, ShapeUtils, Vector2, Vector3 } from 'three';

/** @typedef {[v: number, vt: number | '', vn: number | '']} Corner Counted from 1. */

/** The statements that need no more than their spaces tidied. */
const PASSED_ON = ['o', 'g', 's', 'usemtl', 'mtllib'];

/** How many numbers each kind of vertex data needs, in the order of a corner's "v/vt/vn". */
const NUMBERS_NEEDED = { v: 3, vt: 1, vn: 3 };

/** A "#" may be part of a name, as in 3ds Max's "Material #25", but not of a row of numbers. */
const COMMENT = /^\s*((?:v[tn]?|f)\s[^#]*)?#.*/i;

const Z_AXIS = new Vector3(0, 0, 1);

/**
 * The statements of an OBJ or MTL file, without comments.
 * @param {string} text
 * @returns {Generator<{keyword: string, words: string[], line: number}>}
 */
export function* statementsOf(text) {
  let carried = '';
  let line = 0;
  for (const written of text.split(/\r\n?|\n/)) {
    line++;
    const whole = (carried + written).replace(COMMENT, '$1').trim();
    carried = whole.endsWith('\\') ? `${whole.slice(0, -1)} ` : '';
    if (carried || !whole) continue;
    const words = whole.split(/\s+/);
    yield { keyword: words[0].toLowerCase(), words: words.slice(1), line };
  }
}

/**
 * Throws, naming the line, at what cannot be read.
 * @param {string} text
 */
export function tidyObj(text) {
  // UTF-16 and binary files are full of NULs. Some exporters end a good file with one.
  if (/\0[^\0\s]/.test(text)) throw new Error('it is not OBJ text in UTF-8');
  /** @type {number[]} */
  const positions = [];
  const counts = { v: 0, vt: 0, vn: 0 };
  const lines = [];

  for (const { keyword, words, line } of statementsOf(text.replaceAll('\0', ''))) {
    try {
      if (keyword === 'v' || keyword === 'vt' || keyword === 'vn') {
        const numbers = readNumbers(words, keyword);
        if (keyword === 'v') positions.push(numbers[0], numbers[1], numbers[2]);
        counts[keyword]++;
        lines.push(`${keyword} ${numbers.join(' ')}${numbers.length === 1 ? ' 0' : ''}`);
      } else if (keyword === 'f') {
        for (const face of splitIfConcave(readCorners(words, counts), positions)) {
          lines.push(`f ${face.map(([v, vt, vn]) => `${v}/${vt}/${vn}`).join(' ')}`);
        }
      } else if (PASSED_ON.includes(keyword)) {
        lines.push(`${keyword} ${words.join(' ')}`);
      }
    } catch (error) {
      throw new Error(`line ${line} ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  }
  if (counts.v === 0) throw new Error('it has no vertices, so it is not an OBJ model');
  return lines.join('\n');
}

/**
 * @param {string[]} words
 * @param {keyof typeof NUMBERS_NEEDED} keyword
 */
function readNumbers(words, keyword) {
  const needed = NUMBERS_NEEDED[keyword];
  if (words.length < needed) {
    throw new Error(`is cut short: it has ${words.length} of ${needed} numbers`);
  }
  return words.map((word) => {
    // Exporters that follow the system's language write decimal commas.
    const number = Number(word.replace(',', '.'));
    if (Number.isFinite(number)) return number;
    // They also write "nan" for the normal of a face with no area, which harms no shape.
    if (keyword !== 'v') return 0;
    throw new Error(`has “${word}” where a number should be`);
  });
}

/**
 * @param {string[]} words
 * @param {typeof NUMBERS_NEEDED} counts
 * @returns {Corner[]}
 */
function readCorners(words, counts) {
  if (words.length < 3) throw new Error(`is cut short: its face has ${words.length} of 3 corners`);
  return words.map((word) => {
    const [v, vt, vn] = word.split('/');
    const vertex = resolveIndex(v, counts.v);
    if (!vertex) throw new Error(`uses vertex “${v}”, and only ${counts.v} come before it`);
    return [vertex, resolveIndex(vt, counts.vt), resolveIndex(vn, counts.vn)];
  });
}

/**
 * @param {string | undefined} word Counts back from the latest if it is negative.
 * @param {number} count
 */
function resolveIndex(word, count) {
  const written = Number(word);
  const index = written < 0 ? count + 1 + written : written;
  return Number.isInteger(index) && index >= 1 && index <= count ? index : '';
}

/**
 * The face itself, or triangles wound as it is if it is concave.
 * @param {Corner[]} corners
 * @param {number[]} positions
 */
function splitIfConcave(corners, positions) {
  if (corners.length === 3) return [corners];
  const spokes = corners.map(([vertex]) => new Vector3().fromArray(positions, 3 * (vertex - 1)));
  // Last to first, so that the hub itself goes to zero at the end.
  for (let i = spokes.length - 1; i >= 0; i--) spokes[i].sub(spokes[0]);
  const fan = spokes.slice(2).map((spoke, i) => new Vector3().crossVectors(spokes[i + 1], spoke));
  const normal = fan.reduce((sum, part) => sum.add(part), new Vector3()).normalize();
  // The loader makes this same fan.
  if (fan.every((part) => part.dot(normal) >= 0)) return [corners];

  const flatten = new Quaternion().setFromUnitVectors(normal, Z_AXIS);
  const outline = spokes.map((spoke) => new Vector2().copy(spoke.applyQuaternion(flatten)));
  return ShapeUtils.triangulateShape(outline, []).map((face) => face.map((i) => corners[i]));
}
