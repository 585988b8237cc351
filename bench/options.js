import { parseArgs } from 'node:util';
import { ENGINE_TITLES } from './engines/index.js';

/** Each has a file in parts/, whose `measure(options)` gives `{ tables, targets }`. */
const USUAL_PARTS = [
  'body-steps',
  'rays',
  'build',
  'start',
  'crowd',
  'replay',
  'hitches',
  'features',
];
const OTHER_PARTS = ['chromium', 'native', 'props'];

/** The command line, checked. Prints help or errors and exits. */
export function readOptions(allScenes) {
  const sceneNames = allScenes.map((scene) => scene.name);
  const engineNames = Object.keys(ENGINE_TITLES);
  const defaults = {
    parts: USUAL_PARTS.join(),
    scenes: sceneNames.join(),
    engines: engineNames.join(),
    bodies: '1,200',
    rounds: '9',
  };

  const options = { help: { type: 'boolean', short: 'h' }, chart: { type: 'string' } };
  let usage = 'Usage: node bench/run.js [options]\n\nThe options, with their defaults:';
  for (const [name, value] of Object.entries(defaults)) {
    options[name] = { type: 'string', default: value };
    usage += `\n  --${name} ${value}`;
  }
  usage += '\n  --chart <file>, to draw the body-steps as SVG';
  usage += `\n\nParts that run only when named: ${OTHER_PARTS.join()}`;

  try {
    const { values } = parseArgs({ options });
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    const chosenScenes = readNames('scenes', values.scenes, sceneNames);
    return {
      parts: readNames('parts', values.parts, [...USUAL_PARTS, ...OTHER_PARTS]),
      chart: values.chart,
      scenes: allScenes.filter((scene) => chosenScenes.includes(scene.name)),
      engines: readNames('engines', values.engines, engineNames),
      bodyCounts: values.bodies.split(',').map((text) => readCount('bodies', text)),
      rounds: readCount('rounds', values.rounds),
    };
  } catch (error) {
    console.error(`${error.message}\n\n${usage}`);
    process.exit(2);
  }
}

function readNames(option, text, knownNames) {
  const names = text.split(',');
  const unknown = names.find((name) => !knownNames.includes(name));
  if (unknown !== undefined) {
    throw new RangeError(`--${option} must be among ${knownNames.join(', ')}, got "${unknown}"`);
  }
  return knownNames.filter((name) => names.includes(name));
}

function readCount(option, text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new RangeError(`--${option} must be a whole number above 0, got "${text}"`);
}
