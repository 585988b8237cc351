// A short platformer seen from the side, whose route needs each of the platformer's moves.

import { addMist } from '../../kit/backdrop.js';
import { createCharacter } from '../../kit/character.js';
import { addDaylight } from '../../kit/daylight.js';
import { createLettering } from '../../kit/lettering.js';
import { mergePieces } from '../../kit/piece.js';
import { createHud } from '../../kit/run/hud.js';
import { createRecords } from '../../kit/run/records.js';
import { createBackdrop } from './backdrop.js';
import { SideCamera } from './camera.js';
import { createFlags } from './flags.js';
import { createFlows } from './flows.js';
import { createPlay } from './play.js';
import { createPrompt } from './prompt.js';
import { createScenery } from './scenery.js';

/** @import { Scene, SceneContext } from '../index.js' */

/** @type {Scene['scheme']} */
const SCHEME = {
  directions: ['left', 'right'],
  looks: false,
  buttons: {
    jump: 'Jump; again in the air; hold a third to glide',
    dash: 'Dash',
    crouch: 'Crouch; with jump, drop through planks',
  },
  touchButtons: ['jump', 'dash', 'crouch'],
};

/**
 * @param {SceneContext} context
 * @returns {Scene}
 */
export function createScene(context) {
  const { world, root } = context;
  /** @type {import('surefoot').Body} */
  let body;
  /** @type {SideCamera} */
  let view;
  /** @type {ReturnType<typeof createCharacter>} */
  let character;
  let time = 0;

  const { movers, run, scene } = createPlay(world, (cue) => {
    context.playCue(cue);
    hud.onCue(cue, body);
  });
  const records = createRecords(() => localStorage, 'side-scroller-best.1');
  const hud = createHud(context.hud, run, records);
  const drawPrompt = createPrompt(context);
  const [flags, flows] = [createFlags(run), createFlows()];

  const scenery = createScenery();
  const still = mergePieces(scenery);
  addMist(still.material);
  root.add(still, createLettering(scenery), createBackdrop(), flags.object, flows.object);
  root.add(...movers.map(({ mesh }) => mesh));
  addDaylight(context, { visibility: 260 });

  return {
    ...scene,
    scheme: SCHEME,
    get respawnBelow() {
      return scene.respawnBelow;
    },
    get camera() {
      return view.camera;
    },
    start(player) {
      body = player.body;
      view = new SideCamera(world, body);
      character = createCharacter(world, body);
      root.add(character.object);
      context.signal.addEventListener('abort', () => character.dispose());
      scene.start(player);
    },
    teleported() {
      scene.teleported();
      view.cut();
    },
    draw(dt) {
      view.update(dt, context.camera.aspect);
      character.update(dt);
      flags.draw(dt);
      flows.draw((time += dt));
      hud.draw(dt, body);
      drawPrompt(body.feet);
    },
  };
}
