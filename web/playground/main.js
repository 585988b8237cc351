// The page: checks the browser, opens the scene that the address names, and runs the loop.

import { createInput } from 'surefoot/input';
import { keepAddress } from './lab/address.js';
import { offerLab } from './lab/launcher.js';
import { acceptFiles } from './scenes/level/accept.js';
import { learnKeyboardLayout, PAGE_ACTIONS } from './shell/actions.js';
import { applySettings } from './shell/apply-settings.js';
import { showFigure } from './shell/figure.js';
import { Flow } from './shell/flow.js';
import { Game } from './shell/game.js';
import { showHud } from './shell/hud.js';
import { createMenu } from './shell/menu/index.js';
import { showMessages, takeMessages } from './shell/messages.js';
import { showOverview } from './shell/overview.js';
import { findEngineProblem, NO_WEBGL, showProblem, surviveLostContext } from './shell/problems.js';
import { keepRespawning } from './shell/respawn.js';
import { showReticle } from './shell/reticle.js';
import { followScheme } from './shell/scheme.js';
import { Settings } from './shell/settings.js';
import { createStage } from './shell/stage.js';
import { offerViews } from './shell/views.js';
import { addSound } from './sound/index.js';

async function start() {
  const [engineProblem] = await Promise.all([findEngineProblem(), learnKeyboardLayout()]);
  if (engineProblem) return showProblem(engineProblem);

  const reducesMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const settings = new Settings(() => localStorage, { reducesMotion });
  const stage = createStage(settings);
  if (!stage) return showProblem(NO_WEBGL);

  const input = createInput({ element: stage.renderer.domElement, actions: PAGE_ACTIONS });
  const game = new Game({ ...stage, input });
  showMessages(game);
  if (!(await keepAddress(game))) return showProblem(takeMessages());

  const flow = new Flow(game);
  applySettings(game, settings);
  followScheme(game);
  createMenu(game, flow, settings);
  showHud(game, flow);
  offerViews(game);
  showFigure(game);
  showReticle(game);
  offerLab(game, flow);
  showOverview(game, flow);
  keepRespawning(game);
  acceptFiles(game);
  addSound(game, settings);
  surviveLostContext(game, flow);
  run(game);

  // For the browser's console: try playground.setTuning({ jumpHeight: 5 }).
  Object.assign(window, { playground: game });
}

/** @param {Game} game */
function run(game) {
  for (const type of ['resize', 'input', 'change', 'click'])
    addEventListener(type, game.requestDraw, true);

  let lastTime = Infinity;
  game.renderer.setAnimationLoop((time) => {
    const elapsed = Math.max(time - lastTime, 0) / 1000;
    lastTime = time;
    if (game.update(elapsed)) game.draw();
  });
}

start();
