// The gym: a station for each thing that the controller does, and a timed run that links them.

import { Box3 } from 'three';
import { addMist, createBackdrop, MIST_TOP } from '../../kit/backdrop.js';
import { addDaylight } from '../../kit/daylight.js';
import { addGrounding } from '../../kit/grounding.js';
import { createLettering } from '../../kit/lettering.js';
import { applyRetune } from '../../kit/pad.js';
import { mergePieces } from '../../kit/piece.js';
import { createBeacon } from '../../kit/run/beacon.js';
import { createHud } from '../../kit/run/hud.js';
import { createRecords } from '../../kit/run/records.js';
import { createPlay } from './play.js';
import { water } from './stations/pool.js';
import { addWater } from './water.js';

/** @import { Scene, SceneContext } from '../index.js' */

const OVERVIEW = {
  position: { x: 7, y: 12, z: 27 },
  target: { x: -12, y: 4, z: -22 },
  uprightTarget: { x: 0, y: 1, z: -22 },
};

/**
 * @param {SceneContext} context
 * @returns {Scene}
 */
export function createScene(context) {
  /** @type {import('surefoot').Body} */
  let body;
  let time = 0;
  const { level, run, scene } = createPlay(
    context.world,
    (cue) => {
      context.playCue(cue);
      hud.onCue(cue, body);
    },
    (retune) => applyRetune(context, retune),
  );
  const hud = createHud(
    context.hud,
    run,
    createRecords(() => localStorage, 'gym-best.1'),
  );
  const beacon = createBeacon(run);

  const still = mergePieces(level.still);
  addGrounding(still.material, level.still);
  const meshes = [still, ...[...level.movers, ...level.decorations].map(({ mesh }) => mesh)];
  for (const { material } of meshes) addMist(material);
  context.root.add(...meshes, createLettering(level.still), createBackdrop(), beacon.mesh);
  const bounds = new Box3().setFromObject(level.still);
  bounds.min.y = MIST_TOP;
  addDaylight(context, { bounds });
  const pool = addWater(context, water);

  return {
    ...scene,
    overview: OVERVIEW,
    isUnderwater: pool.isUnderwater,
    start(player) {
      body = player.body;
      scene.start(player);
    },
    draw(dt) {
      time += dt;
      for (const { draw } of [pool, ...level.decorations]) draw(time);
      beacon.draw();
      hud.draw(dt, body, level.pinnerOf(body)?.name);
    },
  };
}
