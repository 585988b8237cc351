import { parseArgs } from 'node:util';
import { ENGINE_TITLES } from './engines/index.js';

/** The command line as `{ scenes, engines, bodyCounts, rounds }`. Prints help or errors and exits. */
export function readOptions(allScenes) {
  const sceneNames = allScenes.map((scene) => scene.name);
  const engineNames = Object.keys(ENGINE_TITLES);
  const defaults = {
    scenes: sceneNames.join(),
    engines: engineNames.join(),
    bodies: '1,200',
    rounds: '9',
  };

  const options = { help: { type: 'boolean', short: 'h' } };
  let usage = 'Usage: node bench/run.js [options]\n\nThe options, with their defaults:';
  for (const [name, value] of Object.entries(defaults)) {
    options[name] = { type: 'string', default: value };
    usage += `\n  --${name} ${value}`;
  }

  try {
    const { values } = parseArgs({ options });
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    const chosenScenes = readNames('scenes', values.scenes, sceneNames);
    return {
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
