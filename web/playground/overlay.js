// The start screen, which is also the pause screen.

import { byId } from './dom.js';

/**
 * Shows the overlay whenever the game is not being played.
 * @param {import('./shell/game.js').Game} game
 */
export function createOverlay(game) {
  const { input } = game;
  const overlay = byId('overlay');
  const button = byId('play');
  let wantsToPlay = false;

  function show() {
    const { lockState } = input;
    const mustDrag = lockState === 'refused' || lockState === 'unavailable';
    const isPlaying = lockState === 'locked' || (mustDrag && wantsToPlay);
    overlay.hidden = isPlaying;
    game.isPaused = !isPlaying;
    byId('hud').hidden = !isPlaying;
    byId('drag-hint').hidden = !mustDrag;
    button.textContent = lockState === 'waiting' ? 'One moment…' : 'Click to play';
  }

  overlay.addEventListener('click', () => {
    wantsToPlay = true;
    input.lock();
    show();
  });
  // With no lock for Esc to end, the page has to notice the key itself.
  window.addEventListener('keydown', ({ code }) => {
    if (code !== 'Escape') return;
    wantsToPlay = false;
    show();
  });
  input.onLockChange(show);

  button.removeAttribute('disabled');
  show();
}

/**
 * Replaces the instructions with the reason that the page cannot run.
 * @param {string} message
 */
export function showProblem(message) {
  byId('instructions').hidden = true;
  Object.assign(byId('problem'), { hidden: false, textContent: message });
}
