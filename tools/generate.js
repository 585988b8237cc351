// Writes web/generated/ and the tuning and state references from the built module and the header's tables.
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { WASI } from 'node:wasi';
import { packModule } from './pack-module.js';
import { stateDiagram } from './state-diagram.js';

/** @typedef {{table: string, name: string, [column: string]: any}} Row */

/** @returns {Promise<Row[]>} */
async function describeHeader() {
  const stdout = openSync('build/describe.jsonl', 'w');
  const wasi = new WASI({ version: 'preview1', stdout });
  const program = readFileSync('build/describe.wasm');
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  wasi.start((await WebAssembly.instantiate(program, imports)).instance);
  closeSync(stdout);
  const lines = readFileSync('build/describe.jsonl', 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** @param {string} name */
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {unknown[]} items */
const list = (items) => `[\n${items.map((item) => `  ${JSON.stringify(item)},\n`).join('')}]`;

/**
 * @param {string} name
 * @param {string[]} parts
 */
function writeModule(name, ...parts) {
  const notice = '// Generated from the C sources by "make generated". Do not edit.';
  writeFileSync(`web/generated/${name}`, `${[notice, ...parts].join('\n\n')}\n`);
}

const rows = await describeHeader();
/** @param {string} name */
const table = (name) => rows.filter((row) => row.table === name);
/** @type {Row[]} */
const tuning = table('tuning').map((row) => ({ ...row, name: camelCase(row.name) }));

/** How each preset but the first differs from it. */
const presetChanges = Object.fromEntries(
  table('preset').map(({ name, changes }) => [
    camelCase(name),
    Object.fromEntries(
      changes.map((/** @type {[string, unknown]} */ [key, value]) => [camelCase(key), value]),
    ),
  ]),
);

/** @param {Row} row */
const field = ({ name, offset, min, max }) => ({ name: camelCase(name), offset, min, max });

/** @param {Row} row */
const tuningProperty = ({ name, meaning, unit, default: value }) =>
  ` * @property {${typeof value}} ${name} ${meaning}${unit ? ` In ${unit}.` : ''}`;

/** @param {Row} row */
const eventMembers = ({ members }) => members.split(' ').filter(Boolean).map(camelCase);

// The wrapper works the offsets out, which is smaller than listing them.
tuning.forEach(({ name, offset }, i) => {
  if (offset !== 8 * i) throw new Error(`${name} is not in slot ${i} of sf_tuning`);
});

mkdirSync('web/generated', { recursive: true });

const wasm = readFileSync('build/surefoot.wasm');
writeFileSync('web/generated/surefoot.wasm', wasm);
writeModule(
  'module.js',
  `/** @type {{deflatedBase64: string, streamStarts: number[], byteLength: number}} */
export const packed = ${JSON.stringify(packModule(readFileSync('build/embedded.wasm')))};`,
);
writeModule(
  'exports.js',
  WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .map(({ name }, index) => `export const ${name} = ${index};`)
    .join('\n'),
);

writeModule(
  'abi.js',
  `/**\n * @typedef {object} Tuning\n${tuning.map(tuningProperty).join('\n')}\n */`,
  `/** @typedef {${table('state')
    .map(({ name }) => `'${name}'`)
    .join(' | ')}} State */`,
  '/** @typedef {{name: string, offset: number, min?: number, max?: number}} Field With no range, a boolean. */',
  `/** @type {[name: keyof Tuning, value: number | boolean, min?: number, max?: number][]} In the order of the struct. */
export const TUNING_ROWS = ${list(
    tuning.map(({ name, default: value, min, max }) =>
      min === undefined ? [name, value] : [name, value, min, max],
    ),
  )};`,
  `export const PRESET_CHANGES = ${JSON.stringify(presetChanges, null, 2)};`,
  `/** @type {Field[]} */\nexport const INPUT_FIELDS = ${list(table('input').map(field))};`,
  `/** @type {State[]} */\nexport const STATES = ${list(table('state').map(({ name }) => name))};`,
  `export const CAMERA_STATES = /** @type {const} */ (${list(table('cameraState').map(({ name }) => name))});`,
  `/** @type {{type: string, members: string[]}[]} */\nexport const EVENTS = ${list(
    table('event').map((row) => ({ type: row.name, members: eventMembers(row) })),
  )};`,
  table('constant')
    .map(({ name, value }) => `export const ${name.toUpperCase()} = ${value};`)
    .join('\n'),
);

/** @param {string} name */
const label = (name) =>
  name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

writeModule(
  'tuning-table.js',
  `/**
 * One row a tuning name, for building panels. A boolean has no unit and no ranges.
 * @type {readonly {name: keyof import('./abi.js').Tuning, label: string, group: string,
 *   meaning: string, default: number | boolean, unit?: string, min?: number, max?: number,
 *   sliderMin?: number, sliderMax?: number}[]}
 */
export const tuningTable = ${list(
    tuning.map((row) => ({ ...row, label: label(row.name), table: undefined, offset: undefined })),
  )};`,
);

/** @param {Row} row */
function referenceLine({ name, default: value, unit, min, max, meaning }) {
  /** @param {number | boolean | undefined} one */
  const show = (one) =>
    typeof one === 'number' ? `${Number(one.toPrecision(4))} ${unit}`.trim() : (one ?? '');
  const values = [value, ...Object.values(presetChanges).map((changes) => changes[name])];
  const range = min === undefined ? '' : `${min} to ${max.toLocaleString('en')}`;
  return `| \`${name}\` | ${values.map(show).join(' | ')} | ${range} | ${meaning} |`;
}

const presetNames = ['firstPerson', ...Object.keys(presetChanges)];

const sections = [...new Set(tuning.map((row) => row.group))].map((group) =>
  [
    `## ${group}\n`,
    `| Name | ${presetNames.map((name) => `\`${name}\``).join(' | ')} | Valid | Meaning |`,
    `|${' --- |'.repeat(presetNames.length + 3)}`,
    ...tuning.filter((row) => row.group === group).map(referenceLine),
  ].join('\n'),
);

writeFileSync(
  'docs/tuning.md',
  `<!-- Generated from the tables in c/include/surefoot_tuning.h by "make generated". Do not edit. -->

# Tuning

A tuning is a flat object. Give any of these names to \`addBody\` or \`body.tune\`; the rest come from
\`presets.firstPerson\`. \`2 * radius <= crouchHeight <= height\` must hold. For a panel,
\`tuningTable\` from \`surefoot/tuning\` has these rows with labels and slider ranges. Where another
preset's cell is empty, it has the value of \`firstPerson\`. A count is rounded down.

${sections.join('\n\n')}
`,
);

writeFileSync(
  'docs/states.md',
  stateDiagram(
    table('state').map(({ name }) => name),
    /** @type {any[]} */ (table('stateSet')),
    /** @type {any[]} */ (table('transition')),
  ),
);
