// Tunings as links. A link is stored data: read docs/links.md before changing what one means.
import { describe, wrongType } from './checks.js';
import { checkTuning, presets } from './tuning.js';

/** @import { Tuning } from '../generated/abi.js' */

const VERSION = 1;

/** @type {Readonly<Record<string, Readonly<Tuning>>>} */
const PRESETS = presets;

/** The entries, the version and what follows it. Words and brackets in front are passed over. */
const LINK = /^(?:[^=]*[^\w&=])?(.*?)&v=([a-z\d-]+(?:\.\d+)?)(.*)/is;

/** `Number` alone would also take hexadecimal, "Infinity" and blanks. */
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * A tuning as text to put after a URL's `#`: the nearest preset, the differences and the version.
 * @param {Partial<Tuning>} tuning Missing names come from `presets.firstPerson`.
 * @returns {string} Such as `preset=firstPerson&walkSpeed=5.5&v=1`.
 */
export function encodeTuning(tuning) {
  const values = Object.entries(checkTuning(presets.firstPerson, tuning));
  const [nearest] = Object.entries(PRESETS)
    .map(([presetName, preset]) => [
      `preset=${presetName}`,
      ...values
        .filter(([name, value]) => !Object.is(value, preset[/** @type {keyof Tuning} */ (name)]))
        .map(([name, value]) => `${name}=${Object.is(value, -0) ? '-0' : value}`),
    ])
    .sort((a, b) => a.length - b.length);
  return `${nearest.join('&')}&v=${VERSION}`;
}

/**
 * The whole tuning in a link, or an error that names what is wrong with it.
 * @param {string} link What `encodeTuning` gave, or a URL with that after `#`, as it was delivered.
 * @returns {Readonly<Tuning>}
 */
export function decodeTuning(link) {
  if (typeof link !== 'string') throw wrongType('link', 'a string', link);
  const [, body, version, tail] = findLink(undoDelivery(link));
  if (version !== `${VERSION}`) {
    const age = Number(version) > VERSION ? 'a newer' : 'an unknown';
    throw badLink(`is from ${age} version, ${version}; this release reads version ${VERSION}`);
  }

  const entries = readEntries(body);
  // Trackers add their own entries after the version. One of ours there would be lost.
  for (const [, name] of tail.matchAll(/[&?](\w+)=/g)) {
    if (name === 'v' || entries.has(name)) throw badLink(`repeats ${describe(name)}`);
    if (name === 'preset' || isTuningName(name)) throw badLink(`has ${name} after v, its end`);
  }

  const presetName = entries.get('preset');
  if (!presetName) throw badLink('has no preset; its start may be cut short');
  if (!Object.hasOwn(PRESETS, presetName)) {
    const known = Object.keys(PRESETS).join(', ');
    throw badLink(`has an unknown preset, ${describe(presetName)}; expected one of ${known}`);
  }
  entries.delete('preset');
  const changes = [...entries].map(([name, text]) => [name, readValue(text)]);
  return checkTuning(PRESETS[presetName], Object.fromEntries(changes));
}

/**
 * Takes out what chat, mail and redirects put in.
 * @param {string} text
 */
function undoDelivery(text) {
  return (
    text
      // Not decodeURIComponent: a stray % in the words around a link is no error.
      .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
      // Invisible marks, and Markdown's escapes.
      .replace(/[\p{Cf}\\]/gu, '')
      .replace(/&(amp;|#0*38;|#x26;)+/gi, '&')
      // Mail wraps a long line, and quotes each piece. A break at either end of the link stays.
      .replace(/(?<!&v=\d+\r?)\r?\n[ >]*(?!preset=)/g, '')
      .replace(/\s*([&=])\s*/g, '$1')
  );
}

/** @param {string} text */
function findLink(text) {
  // An address has a query of its own. Markdown may give a link twice, or shortened and then whole.
  const fragments = text.split('#').slice(/#|:\/\//.test(text) ? 1 : 0);
  const links = fragments.map((fragment) => LINK.exec(fragment)).filter((link) => link !== null);
  if (!links[0]) throw badLink(`is cut short or missing; expected #preset=...&v=${VERSION}`);
  if (links.some(([, body]) => body !== links[0][1])) throw badLink('is given twice, and differs');
  return links[0];
}

/** @param {string} body */
function readEntries(body) {
  /** @type {Map<string, string>} */
  const entries = new Map();
  for (const entry of body.split('&')) {
    const [name, text] = entry.split(/=(.*)/s);
    if (!name || !text) throw badLink(`has an empty entry, ${describe(entry)}`);
    if (entries.has(name)) throw badLink(`repeats ${describe(name)}`);
    if (name !== 'preset' && !isTuningName(name)) {
      throw badLink(`has an unknown entry, ${describe(name)}: misspelt, or from a newer release`);
    }
    entries.set(name, text);
  }
  return entries;
}

/**
 * Anything else stays text, for `checkTuning` to refuse by name.
 * @param {string} text
 */
function readValue(text) {
  if (text === 'true' || text === 'false') return text === 'true';
  return DECIMAL.test(text) ? Number(text) : text;
}

/** @param {string} name */
function isTuningName(name) {
  return Object.hasOwn(presets.firstPerson, name);
}

/** @param {string} problem */
function badLink(problem) {
  return new RangeError(`tuning link ${problem}`);
}
