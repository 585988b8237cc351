import { FirstPersonView } from './first-person-view.js';
import { ThirdPersonView } from './third-person-view.js';
import type { Vec3, World } from '../core/index.js';
import type { Input } from '../input/index.js';
import type { PlayerInput, PlayerOptions, ViewName } from './player-options.js';
/** @import { Vec3, World } from '../core/index.js' */
/** @import { Input } from '../input/index.js' */
/** @import { Effects } from './effects.js' */
/** @import { PlayerInput, PlayerOptions, ViewName } from './player-options.js' */
/** @template {PlayerInput | null} [I=PlayerInput | null] */
export declare class Player<I extends PlayerInput | null = PlayerInput | null> {
    #private;
    /** @readonly */
    readonly input: I;
    /** @readonly */
    readonly body: import("../core/body.js").Body;
    /**
     * @param {World} world
     * @param {PlayerOptions} options
     */
    constructor(world: World, options: PlayerOptions);
    /** The one in use. `setView` makes another, with the same effects. */
    get view(): FirstPersonView | ThirdPersonView;
    /** @returns {ViewName} */
    get viewName(): ViewName;
    /** For the body's figure: 0 in first person, and as a third-person camera comes close. */
    get opacity(): number;
    /** The solid, volume or body that it is locked on to, or null. */
    get target(): import("../core/body.js").Body | import("../core/solid.js").Solid | null;
    /** Where to draw a reticle, or null. */
    get targetPoint(): import("../core/values.js").Vec3 | null;
    /**
     * Switches at once, looking the same way. A body that the player made, and whose turning the game
     * has not chosen, takes that of `presets.thirdPerson`.
     * @param {ViewName} name
     */
    setView(name: ViewName): void;
    /** What the input's `lockOn` does; see the third-person view's. In first person, nothing. */
    toggleLock(): void;
    /**
     * Puts the body there afresh, and the camera with it at once.
     * @param {Vec3} feet
     * @param {number} [yaw] If given, the player faces that way and looks level, or in third person
     *   a little down.
     */
    teleport(feet: Vec3, yaw?: number): void;
    /** Lets go of the camera, and ends the body and the input unless they were given to it. */
    dispose(): void;
}
export type InputFor<O extends PlayerOptions> = O extends {
    input: infer I extends PlayerInput;
} ? I : O extends {
    element: HTMLElement;
} ? Input : PlayerInput | null;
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
export declare function createPlayer<O extends PlayerOptions>(world: World, options: O & Record<Exclude<keyof O, keyof PlayerOptions>, never>): Player<InputFor<O>>;
