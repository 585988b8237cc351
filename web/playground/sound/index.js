// Plays the game's sounds.

import { groundSpeed } from '../shell/ground-speed.js';
import { holdState, playCue, playEvent } from './sounds.js';
import { Speaker } from './speaker.js';

/** @import { Surface } from '../scenes/index.js' */

/** A browser starts audio only after one of these. `touchstart` is too early. */
const GESTURES = ['keydown', 'mousedown', 'touchend'];

/**
 * @param {import('../shell/game.js').Game} game
 * @param {import('../shell/settings.js').Settings} settings
 */
export function addSound(game, settings) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Speaker | undefined} Only while it runs: a stopped one would save its sounds up. */
  let speaker;
  /** @type {Surface} */
  let ground = 'stone';

  function wake() {
    context ??= createContext();
    if (context.state !== 'running') context.resume();
  }

  function createContext() {
    const created = new AudioContext();
    const output = new Speaker(created);
    let { volume } = settings.values;
    output.setVolume(volume);
    settings.onChange(() => {
      if (volume === settings.values.volume) return;
      output.setVolume((volume = settings.values.volume));
      // Something to judge the new volume by.
      if (speaker) playEvent(speaker, { type: 'jump' }, { surface: ground, speed: 0 });
    });
    created.onstatechange = () => (speaker = created.state === 'running' ? output : undefined);
    return created;
  }

  for (const type of GESTURES) addEventListener(type, wake, { capture: true });
  // A gamepad sends no such event, though some browsers count its buttons as a gesture.
  game.onPauseChange(() => document.hidden || wake());
  // A hidden page has no frame in which to end a slide's hiss.
  document.addEventListener('visibilitychange', () => document.hidden && context?.suspend());

  game.onTick(() => {
    const { body } = game.player;
    for (const event of body.events) {
      const surface = 'solid' in event ? (game.scene.surfaceOf?.(event) ?? 'stone') : ground;
      if (event.type === 'footstep' || event.type === 'land') ground = surface;
      if (event.type === 'splash') ground = 'water';
      if (speaker)
        playEvent(speaker, event, { surface, speed: groundSpeed(body), state: body.state });
    }
  });

  game.onFrame(() => {
    if (!speaker) return;
    const { body } = game.player;
    // A wall slide and a swim go up and down too.
    const climbSpeed = body.velocity.y - body.groundVelocity.y;
    const speed = game.isPaused ? 0 : Math.hypot(groundSpeed(body), climbSpeed);
    holdState(speaker, body.state, { surface: ground, speed });
    speaker.setMuffled(game.scene.isUnderwater?.() ?? false);
  });

  game.onCue((cue) => speaker && playCue(speaker, cue));
}
