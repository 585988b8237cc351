// Brings a player who falls off back to the last station, behind a quick fade.

import { liftVeil, lowerVeil } from './veil.js';

/** Metres. To stand this near a station is to have been there. */
const STATION_REACH = 4;
/** Seconds. */
const FADE_TIME = 0.2;

/** @param {import('./game.js').Game} game */
export function keepRespawning(game) {
  /** @type {import('../scenes/index.js').Place | undefined} */
  let lastPlace;
  let timeBelow = 0;

  /** Asked for each time, since a scene may change them as it is played. */
  const listPlaces = () => [game.scene.spawn, ...(game.scene.stations ?? [])];

  function respawn() {
    game.teleport(listPlaces().find((place) => place === lastPlace) ?? game.scene.spawn);
  }

  function notePlace() {
    const { x, y, z } = game.player.body.feet;
    let nearest = STATION_REACH;
    for (const place of listPlaces()) {
      const distance = Math.hypot(place.feet.x - x, place.feet.y - y, place.feet.z - z);
      if (distance < nearest) [lastPlace, nearest] = [place, distance];
    }
  }

  function arrive() {
    timeBelow = 0;
    notePlace();
    liftVeil();
  }

  game.onSceneChange(arrive);
  game.onTeleport(arrive);
  game.input.onPress('respawn', () => game.isPaused || respawn());
  game.onFrame((dt) => {
    const { feet, isGrounded } = game.player.body;
    if (isGrounded) notePlace();
    if (timeBelow === 0 && feet.y >= game.scene.respawnBelow) return;
    timeBelow += dt;
    if (timeBelow < FADE_TIME) lowerVeil(timeBelow / FADE_TIME);
    else respawn();
  });
}
