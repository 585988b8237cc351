// Whether the game is being played, and how that follows the pointer lock.

import { Emitter } from './emitter.js';
import { schemeOf } from './scheme.js';

export class Flow {
  /** @type {'start' | 'playing' | 'paused'} */
  screen = 'start';
  /** While true, a freed pointer is wanted for a panel, and the game goes on. */
  playsUnlocked = false;

  #game;
  #isHeld = false;
  #awaitsLock = false;
  #changes = new Emitter();

  /** Also when the lock or the device changes. */
  onChange = this.#changes.on;

  /** @param {import('./game.js').Game} game */
  constructor(game) {
    this.#game = game;
    const { input } = game;

    let wasLocked = false;
    input.onLockChange((state) => {
      if (this.#awaitsLock && (state === 'locked' || state === 'refused')) this.#show('playing');
      else if (wasLocked && !this.playsUnlocked) this.pause();
      wasLocked = state === 'locked';
      this.#changes.emit();
    });
    input.onDeviceChange(() => this.#changes.emit());
    input.onPress('pause', () => (this.screen === 'playing' ? this.pause() : this.play()));
    // Under the lock the browser keeps Esc for itself. Without it, the page has to notice the key.
    addEventListener('keydown', ({ code, repeat }) => code === 'Escape' && !repeat && this.pause());
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    game.onSceneChange(() => this.screen === 'paused' && this.#show('start'));
  }

  /** Whether the mouse has to drag to look, because the pointer cannot be locked. */
  get mustDrag() {
    return ['refused', 'unavailable'].includes(this.#game.input.lockState);
  }

  /** @param {boolean} isHeld While true, the game stays paused. */
  hold(isHeld) {
    this.#isHeld = isHeld;
    if (isHeld) this.pause();
  }

  /** Call it from a click or a press. With a mouse, play starts once the pointer is locked. */
  play() {
    const { input } = this.#game;
    const usesMouse = input.device === 'keyboard' && schemeOf(this.#game).looks;
    if (usesMouse && !this.mustDrag && !input.isLocked) this.#awaitsLock = true;
    else this.#show('playing');
    if (usesMouse) input.lock();
  }

  /** Plays with the pointer free. */
  playUnlocked() {
    this.playsUnlocked = true;
    this.#game.input.unlock();
    this.#show('playing');
  }

  pause() {
    this.#game.input.unlock();
    if (this.screen === 'playing') this.#show('paused');
  }

  /** @param {Flow['screen']} screen */
  #show(screen) {
    if (this.#isHeld && screen === 'playing') return this.pause();
    this.#awaitsLock = false;
    this.screen = screen;
    this.#game.isPaused = screen !== 'playing';
    this.#game.requestDraw();
    this.#changes.emit();
  }
}
