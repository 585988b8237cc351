// The scenes, by their name in the address (`?scene=gym`), and what a scene's module must do.

/** @import { PerspectiveCamera, Scene as ThreeScene, WebGLRenderer } from 'three' */
/** @import { BodyEvent, BodyInput, presets, Tuning, Vec3, World } from 'surefoot' */
/** @import { Input } from 'surefoot/input' */

/** @typedef {import('surefoot/three').Player & {input: Input}} Player */
/** @typedef {{feet: Vec3, yaw: number}} Place */
/** @typedef {Place & {name: string}} Station */
/** @typedef {'stone' | 'wood' | 'metal' | 'grass' | 'rubber' | 'ice' | 'water'} Surface */
/** @typedef {'start' | 'checkpoint' | 'finish'} Cue */

/**
 * What a scene is built with. The previous scene plays on until `createScene` has returned.
 * @typedef {object} SceneContext
 * @property {World} world Empty, and disposed when the scene is left.
 * @property {ThreeScene} root Empty: no light, sky or fog. Every geometry, material, texture and
 *   shadow map under it is disposed when the scene is left.
 * @property {PerspectiveCamera} camera Shared by all scenes, as are the next two.
 * @property {WebGLRenderer} renderer
 * @property {Input} input
 * @property {HTMLElement} controls In the menu, for the scene's own controls.
 * @property {HTMLElement} hud Covers the game while it is played, and lets the pointer through.
 *   A child of class `scene-corner` goes at the top right, and messages keep clear of it.
 * @property {(text: string) => void} notify Shows a short message.
 * @property {(text: string, fraction?: number) => void} showProgress Shown until the scene is built.
 * @property {() => void} requestDraw For a change made while paused, later than the click that asked.
 * @property {(cue: Cue) => void} playCue
 * @property {(changes: Partial<Tuning>) => void} setTuning As the lab does, once the scene is open.
 * @property {AbortSignal} signal Aborted when the scene is left, fails, or is overtaken by another.
 * @property {Record<string, any>} options What `openScene` was given.
 */

/**
 * What `createScene` returns.
 * @typedef {object} Scene
 * @property {Place} spawn
 * @property {number} respawnBelow Metres. A lower player goes back to the last station.
 * @property {Station[]} [stations] The menu teleports to these.
 * @property {{position: Vec3, target: Vec3, uprightTarget?: Vec3}} [overview] The camera behind the
 *   start screen. The menu covers the left of it, or the bottom of an upright screen.
 * @property {keyof typeof presets} [preset] `firstPerson` by default.
 * @property {import('surefoot/three').ViewName} [view] The one it starts in; by default, the
 *   tuning's. The page draws the figure and the reticle.
 * @property {number} [targets] Bits: the layers that third person can lock on to.
 * @property {PerspectiveCamera} [camera] Shown in place of the player's own. Read after
 *   `start`. Place it in `draw`, with the `aspect` of the context's.
 * @property {import('../shell/scheme.js').Scheme} [scheme] For the legend and the touch buttons.
 * @property {(input: BodyInput) => void} [steer] Before each step: change what the devices wrote.
 * @property {(player: Player) => void} [start] Called once, when the player is in the scene, and
 *   before the previous scene is left.
 * @property {(dt: number, rate: number) => number} [limitFrame] Under a fixed rate, how much of a
 *   frame's time to step. A scene with costly steps slows down rather than fall ever further behind.
 * @property {(dt: number, time: number) => void} [tick] Before each step: pose solids for `time`,
 *   the scene's age at the end of that step.
 * @property {(dt: number) => void} [afterTick] After each step: read events.
 * @property {(dt: number) => void} [draw] Once a frame, after the camera is placed. While paused,
 *   `dt` is 0 and it is called only when something has changed.
 * @property {() => void} [teleported] After a respawn or a choice in the station menu.
 * @property {() => boolean} [isUnderwater] Whether the camera is, which muffles all sound.
 * @property {(event: BodyEvent) => Surface | undefined} [surfaceOf] For sound; stone by default.
 *   An event with no solid of its own, such as a jump, is given that of the last ground.
 */

/** @typedef {{createScene(context: SceneContext): Scene | Promise<Scene>}} SceneModule */

/** @type {Record<string, {title: string, summary: string, load(): Promise<SceneModule>}>} */
export const scenes = {
  gym: {
    title: 'Gym',
    summary: 'A station for every move',
    load: () => import('./gym/index.js'),
  },
  sideScroller: {
    title: 'Side-scroller',
    summary: 'Wall jumps, a dash and a glide, against the clock',
    load: () => import('./side-scroller/index.js'),
  },
  summit: {
    title: 'Summit',
    summary: 'Third person: ruins, acrobatics and cubes to kick',
    load: () => import('./summit/index.js'),
  },
  crowd: {
    title: 'Crowd',
    summary: 'Thousands of bodies, and what each one costs',
    load: () => import('./crowd/index.js'),
  },
  level: {
    title: 'Your level',
    summary: 'Walk a .glb, .gltf or .obj of your own',
    load: () => import('./level/index.js'),
  },
};

export const DEFAULT_SCENE = 'gym';
