// An island to climb in third person: by a path through its ruins, or by the acrobat's short cut.

import { Box3 } from 'three';
import { addMist, createBackdrop, MIST_TOP } from '../../kit/backdrop.js';
import { addDaylight } from '../../kit/daylight.js';
import { createLettering } from '../../kit/lettering.js';
import { nextPaint } from '../../kit/next-paint.js';
import { applyRetune } from '../../kit/pad.js';
import { mergePieces } from '../../kit/piece.js';
import { createBeacon } from '../../kit/run/beacon.js';
import { createHud } from '../../kit/run/hud.js';
import { createRecords } from '../../kit/run/records.js';
import { createCrates } from './crates.js';
import { createPlay } from './play.js';
import { createPrize } from './prize.js';
import { isPastPads } from './short-cut.js';

/** @import { Scene, SceneContext } from '../index.js' */

const OVERVIEW = { position: { x: -12, y: 17, z: 63 }, target: { x: -15, y: 0, z: 0 } };
const NEEDS_ACROBAT = 'This way is for the acrobat. The pad is at the station “Ledge grab”.';

/** @type {ReturnType<typeof loadRapier> | undefined} Each `init` would decode its module again. */
let loading;

/**
 * @param {SceneContext} context
 * @returns {Promise<Scene>}
 */
export async function createScene(context) {
  const { root, signal, showProgress } = context;
  showProgress('Loading physics…');
  const rapier = await (loading ??= loadRapier());
  showProgress('Building the island…');
  await nextPaint();
  signal.throwIfAborted();

  /** @type {import('surefoot').Body} */
  let body;
  /** As the step began: the clock has stopped by the time that its finish is heard. */
  let isTimed = false;

  /** @param {import('../index.js').Cue} cue */
  function onCue(cue) {
    context.playCue(cue);
    if (cue === 'start' || isTimed) hud.onCue(cue, body);
    if (cue !== 'finish') return;
    prize.celebrate();
    if (!isTimed) context.notify('You reached the summit!');
  }

  const { level, cubes, run, scene } = createPlay(rapier, context.world, onCue, (retune) =>
    applyRetune(context, retune),
  );
  signal.addEventListener('abort', cubes.dispose);
  const records = createRecords(() => localStorage, 'summit-best.1');
  const hud = createHud(context.hud, run, records);
  const [beacon, prize, crates] = [createBeacon(run), createPrize(), createCrates(cubes.all)];

  const meshes = [mergePieces(level.still), level.ground];
  for (const { material } of meshes) addMist(material);
  root.add(...meshes, createLettering(level.still), createBackdrop());
  root.add(beacon.mesh, prize.object, crates.object);
  const bounds = new Box3().setFromObject(level.still);
  bounds.min.y = MIST_TOP;
  addDaylight(context, { bounds });

  return {
    ...scene,
    overview: OVERVIEW,
    start(player) {
      body = player.body;
      scene.start(player);
    },
    teleported() {
      scene.teleported();
      if (isPastPads(body.feet) && body.tuning.tripleJumpHeight === 0)
        context.notify(NEEDS_ACROBAT);
    },
    tick: () => void (isTimed = run.isRunning),
    draw(dt) {
      for (const part of [beacon, prize, crates]) part.draw(dt);
      hud.draw(dt, body);
    },
  };
}

/** It is several times the size of all the rest of the page, so only this scene asks for it. */
async function loadRapier() {
  const { default: rapier } = await import('@dimforge/rapier3d-compat').catch((cause) => {
    const advice = 'Check the connection, then reload the page.';
    throw new Error(`The summit’s physics could not be loaded. ${advice}`, { cause });
  });
  await rapier.init();
  return rapier;
}
