// The running game: the scene, the player in it, and the one stepper that moves them.

import { createStepper, presets } from 'surefoot';
import { createPlayer } from 'surefoot/three';
import { Emitter } from './emitter.js';
import { buildScene } from './scene-host.js';
import { viewFor } from './views.js';

/** @import { Stepper, Tuning } from 'surefoot' */
/** @import { ViewName } from 'surefoot/three' */
/** @import { Cue, Place, Player, SceneContext } from '../scenes/index.js' */
/** @import { BuiltScene } from './scene-host.js' */

/** @typedef {BuiltScene & {player: Player, stepper: Stepper, leaving: AbortController}} Visit */
/** @typedef {{text: string, fraction?: number}} Progress */

/** Seconds. The world drops the rest of a longer frame, so the scene's clock does too. */
const MAX_FRAME = 0.25;

/** Each `on…` takes a listener and returns a function that stops it. */
export class Game {
  /** Multiplies time: 0.25 is slow motion. */
  timeScale = 1;

  /** @type {Visit | undefined} */
  #visit;
  /** @type {AbortController | undefined} Of the scene that is being built. */
  #opening;
  /** @type {Readonly<Tuning>} */
  #tuning = presets.firstPerson;
  /** @type {Partial<Tuning>} */
  #personalTuning = {};
  /** @type {Map<Readonly<Tuning>, Readonly<Tuning>>} As last left, by the preset of its scene. */
  #leftTunings = new Map();
  /** @type {number | null} */
  #rate = null;
  #needsDraw = true;
  /** The camera's `far` as each scene finds it. */
  #far;

  #news = {
    scene: new Emitter(),
    tuning: new Emitter(),
    view: new Emitter(),
    pause: new Emitter(),
    teleport: new Emitter(),
    tick: /** @type {Emitter<[dt: number]>} */ (new Emitter()),
    frame: /** @type {Emitter<[dt: number]>} */ (new Emitter()),
    pausedFrame: /** @type {Emitter<[elapsed: number]>} */ (new Emitter()),
    message: /** @type {Emitter<[text: string]>} */ (new Emitter()),
    progress: /** @type {Emitter<[progress: Progress | null]>} */ (new Emitter()),
    cue: /** @type {Emitter<[cue: Cue]>} */ (new Emitter()),
  };

  /** `world`, `root`, `player`, `scene` and `sceneSignal` are new ones. */
  onSceneChange = this.#news.scene.on;
  onTuningChange = this.#news.tuning.on;
  /** Also when the scene changes. */
  onViewChange = this.#news.view.on;
  onPauseChange = this.#news.pause.on;
  onTeleport = this.#news.teleport.on;
  /** After each step, while its events can be read. */
  onTick = this.#news.tick.on;
  /** Once a frame, before it is drawn, with the game time that passed. See `requestDraw`. */
  onFrame = this.#news.frame.on;
  /** Once a frame while paused, drawn or not, with the real time that passed. */
  onPausedFrame = this.#news.pausedFrame.on;
  onMessage = this.#news.message.on;
  onProgress = this.#news.progress.on;
  onCue = this.#news.cue.on;

  /** @param {Pick<SceneContext, 'renderer' | 'camera' | 'input'>} parts */
  constructor({ renderer, camera, input }) {
    this.renderer = renderer;
    this.camera = camera;
    this.input = input;
    this.#far = camera.far;
    input.isPaused = true;
  }

  get #current() {
    if (!this.#visit) throw new Error('No scene is open yet');
    return this.#visit;
  }

  get sceneName() {
    return this.#current.name;
  }

  /** What the scene's `createScene` returned. */
  get scene() {
    return this.#current.scene;
  }

  /** What it was given. */
  get context() {
    return this.#current.context;
  }

  /** Aborted when this scene is left, just before its world is disposed. */
  get sceneSignal() {
    return this.context.signal;
  }

  get world() {
    return this.context.world;
  }

  get root() {
    return this.context.root;
  }

  get player() {
    return this.#current.player;
  }

  /** Whole and frozen. This is the one to share: the body's own has personal settings on top. */
  get tuning() {
    return this.#tuning;
  }

  /**
   * Changes the names given and keeps the rest. A bad value throws, and changes nothing.
   * @param {Partial<Tuning>} changes
   */
  setTuning(changes) {
    const { body } = this.player;
    body.tune({ ...this.#tuning, ...changes });
    this.#tuning = body.tuning;
    body.tune(this.#personalTuning);
    this.requestDraw();
    this.#news.tuning.emit();
  }

  /**
   * Values that the body takes whatever the tuning says, and that `tuning` never shows.
   * @param {Partial<Tuning>} values
   */
  setPersonalTuning(values) {
    this.#personalTuning = values;
    this.player.body.tune({ ...this.#tuning, ...values });
  }

  /** @returns {ViewName | null} Null in a scene with a camera of its own. */
  get view() {
    return this.scene.camera ? null : this.player.viewName;
  }

  /** @param {ViewName} view A scene with a camera of its own ignores it. */
  setView(view) {
    if (this.view === null || this.view === view) return;
    this.player.setView(view);
    this.requestDraw();
    this.#news.view.emit();
  }

  /** Steps a second, or null for one a frame. */
  get rate() {
    return this.#rate;
  }

  set rate(rate) {
    this.#rate = this.#current.stepper.rate = rate;
  }

  get isPaused() {
    return this.input.isPaused;
  }

  set isPaused(isPaused) {
    if (isPaused === this.isPaused) return;
    this.input.isPaused = isPaused;
    this.requestDraw();
    this.#news.pause.emit();
  }

  /** @param {string} text Shown for a few seconds, as text. */
  notify = (text) => this.#news.message.emit(text);

  /** A paused game is drawn only after this. Using any control on the page calls it. */
  requestDraw = () => void (this.#needsDraw = true);

  /** @param {Place} place */
  teleport({ feet, yaw }) {
    this.player.teleport(feet, yaw);
    this.scene.teleported?.();
    this.requestDraw();
    this.#news.teleport.emit();
  }

  /**
   * Builds a scene, then swaps it for the one being played. The tuning and the view are each
   * kept, unless the two scenes ask for different ones. A tuning that is left waits for a return.
   * @param {string} name
   * @param {SceneContext['options']} [options]
   * @returns {Promise<boolean>} False if a later call overtook it, or if it failed and said why.
   */
  async openScene(name, options = {}) {
    this.#opening?.abort();
    const leaving = (this.#opening = new AbortController());
    const { signal } = leaving;
    /** @type {SceneContext['showProgress']} */
    const showProgress = (text, fraction) => {
      if (this.#opening === leaving) this.#news.progress.emit({ text, fraction });
    };
    const { renderer, camera, input, notify, requestDraw } = this;
    const playCue = (/** @type {Cue} */ cue) => this.#news.cue.emit(cue);
    const services = {
      renderer,
      camera,
      input,
      notify,
      requestDraw,
      playCue,
      setTuning: this.setTuning.bind(this),
      showProgress,
      signal,
      options,
    };

    showProgress('Loading…');
    let visit;
    try {
      visit = this.#begin(await buildScene(name, services), leaving);
    } catch (error) {
      if (!signal.aborted) notify(error instanceof Error ? error.message : String(error));
      leaving.abort();
      return false;
    } finally {
      if (this.#opening === leaving) {
        this.#opening = undefined;
        this.#news.progress.emit(null);
      }
    }
    this.#enter(visit);
    return true;
  }

  /**
   * Puts a player in a scene and starts it. If that throws, the scene being played is as it was.
   * @param {BuiltScene} built
   * @param {AbortController} leaving
   * @returns {Visit}
   */
  #begin(built, leaving) {
    const { scene, context } = built;
    const { camera, input } = this;
    const [look, { far }] = [{ yaw: input.yaw, pitch: input.pitch }, camera];
    let player;
    try {
      const {
        spawn: { feet, yaw },
        targets,
      } = scene;
      const tuning = this.#tuningFor(built);
      player = createPlayer(context.world, { camera, input, tuning, feet, yaw, pitch: 0, targets });
      // After the player's own listener, which writes the devices' input.
      const { body } = player;
      context.world.listen({ beforeStep: () => scene.steer?.(body.input) });
      setFar(camera, this.#far);
      scene.start?.(player);
    } catch (error) {
      player?.dispose();
      Object.assign(input, look);
      setFar(camera, far);
      // A scene's own clearing up needs its world.
      leaving.signal.addEventListener('abort', built.free);
      throw error;
    }

    let time = 0;
    const stepper = createStepper(context.world, {
      rate: this.#rate,
      onTick: (dt) => scene.tick?.(dt, (time += dt)),
      afterTick: (dt) => {
        scene.afterTick?.(dt);
        this.#news.tick.emit(dt);
      },
    });
    return { ...built, player, stepper, leaving };
  }

  /** @param {Visit} visit */
  #enter(visit) {
    const { scene, player } = visit;
    const previous = this.#visit;
    const tuning = this.#tuningFor(visit);
    const isKept =
      previous && presetOf(previous) === presetOf(visit) && previous.scene.view === scene.view;
    const view = isKept ? previous.player.viewName : (scene.view ?? viewFor(tuning));
    if (previous) this.#leftTunings.set(presetOf(previous), this.#tuning);
    previous?.leaving.abort();
    previous?.player.dispose();
    previous?.free();

    this.#visit = visit;
    if (view === 'thirdPerson' && !scene.camera) {
      player.setView(view);
      // Which puts the camera at rest, above and behind.
      player.teleport(player.body.feet, this.input.yaw);
    }
    this.setTuning(tuning);
    this.#news.scene.emit();
    this.#news.view.emit();
  }

  /** @param {BuiltScene} built */
  #tuningFor(built) {
    const preset = presetOf(built);
    if (this.#visit && presetOf(this.#visit) === preset) return this.#tuning;
    return this.#leftTunings.get(preset) ?? preset;
  }

  /**
   * One frame, all but the picture.
   * @param {number} elapsed Seconds of real time.
   * @returns {boolean} Whether there is anything new to draw.
   */
  update(elapsed) {
    if (this.isPaused) this.#news.pausedFrame.emit(elapsed);
    if (this.isPaused && !this.#needsDraw) return false;
    this.#needsDraw = false;
    let dt = this.isPaused ? 0 : Math.min(elapsed, MAX_FRAME) * this.timeScale;
    if (this.#rate !== null) dt = this.scene.limitFrame?.(dt, this.#rate) ?? dt;
    this.#current.stepper.update(dt);
    this.scene.draw?.(dt);
    this.#news.frame.emit(dt);
    return true;
  }

  draw() {
    this.renderer.render(this.root, this.scene.camera ?? this.camera);
  }
}

/** @param {BuiltScene} built */
const presetOf = ({ scene }) => presets[scene.preset ?? 'firstPerson'];

/**
 * @param {SceneContext['camera']} camera
 * @param {number} far
 */
const setFar = (camera, far) => Object.assign(camera, { far }).updateProjectionMatrix();
