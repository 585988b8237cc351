// A body, the devices that move it and the camera that follows it, tied together.

import { DEFAULT_PITCH } from '../core/camera.js';
import { requireNumber } from '../core/checks.js';
import { Listeners } from '../core/listeners.js';
import { presets } from '../core/tuning.js';
import { requireWorld } from '../core/world.js';
import { createInput } from '../input/index.js';
import { isStepped } from './body-steps.js';
import { lookOf } from './camera-mount.js';
import { FirstPersonView } from './first-person-view.js';
import { onLockPress, showLockButton } from './player-lock-on.js';
import { requirePlayerOptions, requireViewName } from './player-options.js';
import { feetUnder } from './spawn.js';
import { ThirdPersonView } from './third-person-view.js';

/** @import { Vec3, World } from '../core/index.js' */
/** @import { Input } from '../input/index.js' */
/** @import { Effects } from './effects.js' */
/** @import { PlayerInput, PlayerOptions, ViewName } from './player-options.js' */

/** @template {PlayerInput | null} [I=PlayerInput | null] */
export class Player {
  #world;
  #options;
  #look;
  /** @type {FirstPersonView | ThirdPersonView} */
  #view;
  /** The view hears through the player, so a new one keeps its turn among the world's listeners. */
  #viewListeners = new Listeners();
  #awaitsTurning = false;
  /** @type {Input | undefined} */
  #ownInput;
  /** @type {(() => void)[]} Undoes what the player made, and nothing that it was given. */
  #undo = [];

  /**
   * @param {World} world
   * @param {PlayerOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requirePlayerOptions(world, options);
    const { camera, view = 'firstPerson', feet, effects } = options;
    const facing = options.input ?? options.body?.input ?? lookOf(camera);
    const { yaw = facing.yaw, pitch = view === 'thirdPerson' ? DEFAULT_PITCH : facing.pitch } =
      options;
    this.#world = world;
    this.#options = { ...options };

    try {
      /** @readonly */
      this.input = /** @type {I} */ (options.input ?? this.#makeInput(options));
      /** @readonly */
      this.body = options.body ?? this.#makeBody(view, options);
      const { body, input } = this;
      // A teleported body faces its input's yaw.
      body.input.yaw = yaw;
      if (feet !== undefined) body.teleport(feet);
      else if (!options.body) body.teleport(feetUnder(world, body, camera));

      this.#look = Object.assign(input ?? body.input, { yaw, pitch });
      this.#undo.push(
        this.#listen(),
        onLockPress(input, () => body.isRemoved || this.toggleLock()),
      );
      this.#view = this.#makeView(view, effects);
      this.#undo.push(() => this.#endView(this.#view));
      if (this.#ownInput) showLockButton(this.#ownInput, view === 'thirdPerson');
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** The one in use. `setView` makes another, with the same effects. */
  get view() {
    return this.#view;
  }

  /** @returns {ViewName} */
  get viewName() {
    return this.#thirdPerson ? 'thirdPerson' : 'firstPerson';
  }

  /** For the body's figure: 0 in first person, and as a third-person camera comes close. */
  get opacity() {
    return this.#thirdPerson?.opacity ?? 0;
  }

  /** The solid, volume or body that it is locked on to, or null. */
  get target() {
    return this.body.isRemoved ? null : (this.#thirdPerson?.follow.target ?? null);
  }

  /** Where to draw a reticle, or null. */
  get targetPoint() {
    return this.target && (this.#thirdPerson?.targetPoint ?? null);
  }

  get #thirdPerson() {
    return this.#view instanceof ThirdPersonView ? this.#view : null;
  }

  /**
   * Switches at once, looking the same way. A body that the player made, and whose turning the game
   * has not chosen, takes that of `presets.thirdPerson`.
   * @param {ViewName} name
   */
  setView(name) {
    this.#requireLive();
    requireViewName(name);
    if (name === this.viewName) return;
    if (this.#ownInput) showLockButton(this.#ownInput, name === 'thirdPerson');
    const old = this.#view;
    this.#view = this.#makeView(name, old.effects);
    this.#endView(old);
    this.#startTurning();
    this.#view.redraw();
  }

  /** What the input's `lockOn` does; see the third-person view's. In first person, nothing. */
  toggleLock() {
    this.#requireLive();
    this.#thirdPerson?.toggleLock();
  }

  /**
   * Puts the body there afresh, and the camera with it at once.
   * @param {Vec3} feet
   * @param {number} [yaw] If given, the player faces that way and looks level, or in third person
   *   a little down.
   */
  teleport(feet, yaw) {
    this.#requireLive();
    if (yaw !== undefined) requireNumber('yaw', yaw);
    // First, so that bad feet are refused before anything turns.
    this.body.teleport(feet);
    if (yaw !== undefined) {
      this.body.input.yaw = yaw;
      if (this.#thirdPerson) this.#thirdPerson.face(yaw);
      else Object.assign(this.#look, { yaw, pitch: 0 });
      this.body.teleport(feet);
    }
    this.#view.redraw();
  }

  /** Lets go of the camera, and ends the body and the input unless they were given to it. */
  dispose() {
    for (const undo of this.#undo.splice(0)) undo();
  }

  #requireLive() {
    if (this.#undo.length === 0) throw new TypeError('this player has been disposed');
  }

  /** @param {FirstPersonView | ThirdPersonView} view */
  #endView(view) {
    view.dispose();
    if (view instanceof FirstPersonView && !this.body.isRemoved) this.body.input.strafe = false;
  }

  /** Without it, a figure would face away from the camera whichever way it ran. */
  #startTurning() {
    const { body } = this;
    if (!this.#awaitsTurning) return;
    this.#awaitsTurning = false;
    if (body.tuning.turnSpeed > 0) return;
    const { turnSpeed, turnAcceleration, leanAngle } = {
      ...presets.thirdPerson,
      ...this.#options.tuning,
    };
    body.tune({ turnSpeed, turnAcceleration, leanAngle });
  }

  #listen() {
    const { body, input } = this;
    const view = this.#viewListeners;
    return this.#world.listen({
      beforeFrame: (dt, lag) => view.tell('beforeFrame', dt, lag),
      beforeStep: (dt, bodies) => {
        if (isStepped(body, bodies)) {
          input?.write(body.input);
          if (!this.#thirdPerson) body.input.strafe = true;
        }
        view.tell('beforeStep', dt, bodies);
      },
      afterStep: (dt, bodies) => view.tell('afterStep', dt, bodies),
      draw: (alpha) => view.tell('draw', alpha),
    });
  }

  /**
   * @param {ViewName} name
   * @param {Partial<Effects>} [effects]
   */
  #makeView(name, effects) {
    const {
      camera,
      turnWithGround = true,
      targets,
      cameraCollidesWith: collidesWith,
    } = this.#options;
    const shared = { body: this.body, camera, look: this.#look, effects };
    const steps = { listen: this.#viewListeners.add.bind(this.#viewListeners) };
    return name === 'thirdPerson'
      ? new ThirdPersonView(this.#world, { ...shared, targets, collidesWith }, steps)
      : new FirstPersonView(this.#world, { ...shared, turnWithGround }, steps);
  }

  /** @param {PlayerOptions} options */
  #makeInput({ element }) {
    if (element === undefined) return null;
    const input = (this.#ownInput = createInput({ element }));
    this.#undo.push(() => input.dispose());
    return input;
  }

  /**
   * @param {ViewName} view
   * @param {PlayerOptions} options
   */
  #makeBody(view, { tuning }) {
    const body = this.#world.addBody({ tuning: presets[view] });
    this.#undo.push(() => body.isRemoved || body.remove());
    if (tuning !== undefined) body.tune(tuning);
    this.#awaitsTurning = view === 'firstPerson' && tuning?.turnSpeed === undefined;
    return body;
  }
}

/**
 * The type of `player.input`, for the options that the player was made with.
 * @template {PlayerOptions} O
 * @typedef {O extends {input: infer I extends PlayerInput} ? I
 *   : O extends {element: HTMLElement} ? Input : PlayerInput | null} InputFor
 */

/**
 * A first- or third-person player. It never steps: it writes input before a step, and draws after.
 * @template {PlayerOptions} O
 * @param {World} world
 * @param {O & Record<Exclude<keyof O, keyof PlayerOptions>, never>} options
 * @returns {Player<InputFor<O>>}
 */
export function createPlayer(world, options) {
  return new Player(world, options);
}
