// Brings a player who falls off back to the last station, behind a quick fade.

import { byId } from '../dom.js';

/** Metres. To stand this near a station is to have been there. */
const STATION_REACH = 4;
/** Seconds. */
const FADE_OUT = 0.2;
const FADE_IN = 0.35;

/**
 * @param {import('./game.js').Game} game
 */
export function keepRespawning(game) {
  const veil = byId('veil');
  let lastPlace = game.scene.spawn;
  let timeBelow = 0;

  const respawn = () => game.teleport(lastPlace);

  function noteStation() {
    const { x, y, z } = game.player.body.feet;
    let nearest = STATION_REACH;
    for (const place of [game.scene.spawn, ...(game.scene.stations ?? [])]) {
      const distance = Math.hypot(place.feet.x - x, place.feet.y - y, place.feet.z - z);
      if (distance < nearest) [lastPlace, nearest] = [place, distance];
    }
  }

  /** @param {number} seconds */
  function setTimeBelow(seconds) {
    timeBelow = seconds;
    veil.style.opacity = String(seconds / FADE_OUT);
  }

  function arrive() {
    noteStation();
    setTimeBelow(0);
    veil.animate({ opacity: [1, 0] }, { duration: 1000 * FADE_IN, easing: 'ease-out' });
  }

  game.onSceneChange(() => {
    lastPlace = game.scene.spawn;
    arrive();
  });
  game.onTeleport(arrive);
  game.onFrame((dt) => {
    const { feet, isGrounded } = game.player.body;
    if (timeBelow > 0 || feet.y < game.scene.respawnBelow) setTimeBelow(timeBelow + dt);
    else if (isGrounded) noteStation();
    if (timeBelow >= FADE_OUT) respawn();
  });
  game.input.onPress('respawn', () => game.isPaused || respawn());
}
