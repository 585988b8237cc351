// The gym as a game: the level, the timed run and a player, with nothing drawn.

import { watchPads } from '../../kit/pad.js';
import { Run } from '../../kit/run/rules.js';
import { buildLevel } from './level.js';
import { ROUTE } from './route.js';
import { spawn } from './stations/grounds.js';

/** @import { Cue, Player, Scene } from '../index.js' */
/** @import { Retune } from '../../kit/pad.js' */

/** Metres. */
const RESPAWN_BELOW = -10;

/**
 * @param {import('surefoot').World} world
 * @param {(cue: Cue) => void} onCue
 * @param {(retune: Retune) => void} onRetune Called as the player steps on a pad.
 */
export function createPlay(world, onCue, onRetune) {
  const level = buildLevel(world);
  const run = new Run(world, ROUTE);
  const checkPads = watchPads(level.pieceOf, onRetune);
  /** @type {Player} */
  let player;
  let hasFallen = false;

  /** @satisfies {Scene} */
  const scene = {
    spawn,
    respawnBelow: RESPAWN_BELOW,
    stations: level.stations,
    surfaceOf: level.surfaceOf,
    start: (newPlayer) => void (player = newPlayer),
    tick: (_, time) => level.tick(time),

    afterTick(dt) {
      const { body } = player;
      level.pinnerOf(body)?.onPin?.();
      hasFallen = body.feet.y < RESPAWN_BELOW;
      const cue = run.afterTick(dt, body);
      if (cue) onCue(cue);
      checkPads(body);
    },

    // A fall costs a runner only time. Any other way of being moved would be a short cut.
    teleported() {
      if (hasFallen && run.isRunning) player.teleport(run.last.feet, run.last.yaw);
      else run.cancel();
      hasFallen = false;
    },
  };
  return { level, run, scene };
}
