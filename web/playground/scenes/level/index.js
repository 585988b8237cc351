// Walks a level that the player has dropped on the page.

import { createWorld, presets } from 'surefoot';
import { nextPaint } from '../../kit/next-paint.js';
import { fillControls } from './controls.js';
import { baseName, extensionOf, listFiles } from './files.js';
import { createInvitation } from './invitation.js';
import { Level } from './level.js';
import { chooseLevel, readLevel } from './read-level.js';
import { Visit } from './visit.js';
import { whenAborted } from './when-aborted.js';

/** @import { SceneContext } from '../index.js' */

const STAGES = ['Reading', 'Decoding', 'Building'];

/**
 * Its options are `files`, and the `shape` of the body that a spawn must have room for.
 * @param {SceneContext} context
 */
export async function createScene(context) {
  if (!context.options.files) return createInvitation(context);

  const files = await listFiles(context.options.files);
  const file = chooseLevel(files);
  try {
    return await visitLevel(context, file, files);
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message.replace(/\.$/, '');
    throw new Error(`Cannot open ${baseName(file.name)}: ${reason}.`, { cause });
  }
}

/**
 * @param {SceneContext} context
 * @param {File} file
 * @param {File[]} files
 */
async function visitLevel(context, file, files) {
  const { world, root, signal, options, notify } = context;
  const name = baseName(file.name);

  /** @param {string} stage */
  async function announce(stage) {
    context.showProgress(`${stage} ${name}…`, (STAGES.indexOf(stage) + 0.5) / STAGES.length);
    await nextPaint();
    signal.throwIfAborted();
  }

  const { notes, ...contents } = await readLevel(file, files, { signal, announce });
  const scratch = await createWorld();
  whenAborted(signal, () => scratch.dispose());
  await announce('Building');
  const shape = options.shape ?? presets.firstPerson;
  // glTF is Y-up by definition.
  const level = new Level(contents, {
    world,
    scratch,
    shape,
    mayBeZUp: extensionOf(file) === 'obj',
  });
  root.add(level.object);

  const visit = new Visit(context, level);
  fillControls(context.controls, level, {
    name,
    notes,
    nextSpawn: () => visit.nextSpawn(),
    async refit(part) {
      await nextPaint();
      signal.throwIfAborted();
      visit.refit({ ...level.fit, ...part });
      context.requestDraw();
    },
  });
  for (const note of [...describeGuess(level.fit), ...notes]) notify(note);
  return visit;
}

/** @param {import('./guess-fit.js').Fit} fit */
function describeGuess({ scale, up }) {
  const traits = [];
  if (scale !== 1) traits.push(`in ${scale === 0.01 ? 'centimetres' : 'millimetres'}`);
  if (up === 'z') traits.push('Z-up');
  if (traits.length === 0) return [];
  return [
    `This level seems to be ${traits.join(' and ')}, and is shown so. The menu can change that.`,
  ];
}
