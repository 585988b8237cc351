// The summit as a game: the island, the cubes and the timed climb, with nothing drawn.

import { Vector3 } from 'three';
import { watchPads } from '../../kit/pad.js';
import { palette } from '../../kit/palette.js';
import { CHECKPOINT_RADIUS, Run } from '../../kit/run/rules.js';
import { addCubes, CUBE_LAYER } from './cubes.js';
import { nearestPath, PATH_HALF_WIDTH } from './land.js';
import { buildLevel } from './level.js';
import { FALL_LIMIT, FINISH, SPAWN, START } from './map.js';

/** @import { Cue, Scene } from '../index.js' */

/**
 * @param {import('./cubes.js').Rapier} rapier
 * @param {import('surefoot').World} world
 * @param {(cue: Cue) => void} onCue It hears `finish` on reaching the star, timed or not.
 * @param {(retune: import('../../kit/pad.js').Retune) => void} onRetune
 */
export function createPlay(rapier, world, onCue, onRetune) {
  const level = buildLevel(world);
  const cubes = addCubes(rapier, world, [level.ground, level.still]);
  const run = new Run(world, [START, FINISH]);
  const checkPads = watchPads((contact) => level.added.objectOf(contact), onRetune);
  const star = new Vector3().copy(FINISH.feet);
  /** @type {import('surefoot').Body} */
  let body;
  let [hasFallen, hasStar] = [false, false];

  /** @satisfies {Scene} */
  const scene = {
    preset: 'thirdPerson',
    view: 'thirdPerson',
    targets: CUBE_LAYER,
    spawn: SPAWN,
    respawnBelow: FALL_LIMIT,
    stations: level.stations,

    start(player) {
      body = player.body;
      cubes.addCharacter(body);
    },

    afterTick(dt) {
      cubes.bringBackFallen();
      checkPads(body);
      hasFallen ||= body.feet.y < FALL_LIMIT;
      const isAtStar = star.distanceTo(body.feet) < CHECKPOINT_RADIUS;
      const cue = run.afterTick(dt, body) ?? (isAtStar && !hasStar ? 'finish' : undefined);
      if (!cue) return;
      hasStar = cue === 'finish';
      onCue(cue);
    },

    // A fall costs a climber only time. Any other way of being moved could be a short cut.
    teleported() {
      if (!hasFallen) run.cancel();
      hasFallen = hasStar = false;
    },

    surfaceOf(event) {
      const solid = 'solid' in event ? event.solid : null;
      if (solid === level.groundSolid) {
        return nearestPath(body.feet.x, body.feet.z).distance < PATH_HALF_WIDTH ? 'stone' : 'grass';
      }
      const { color } = level.added.objectOf(event)?.userData ?? {};
      return color === palette.wood ? 'wood' : solid?.userData?.surface;
    },
  };
  return { level, cubes, run, scene };
}
