/**
 * The type of `player.input`, for the options that the player was made with.
 * @template {PlayerOptions} O
 * @typedef {O extends {input: infer I extends PlayerInput} ? I
 *   : O extends {element: HTMLElement} ? Input : PlayerInput | null} InputFor
 */
/**
 * A first-person player. It never steps: it writes input before each step, and draws after it.
 * @template {PlayerOptions} O
 * @param {World} world
 * @param {O & Record<Exclude<keyof O, keyof PlayerOptions>, never>} options
 * @returns {Player<InputFor<O>>}
 */
export function createPlayer<O extends PlayerOptions>(world: World, options: O & Record<Exclude<keyof O, keyof PlayerOptions>, never>): Player<InputFor<O>>;
/** @template {PlayerInput | null} [I=PlayerInput | null] */
export class Player<I extends PlayerInput | null = PlayerInput | null> {
    /**
     * @param {World} world
     * @param {PlayerOptions} options
     */
    constructor(world: World, options: PlayerOptions);
    /** @readonly */
    readonly input: I;
    /** @readonly */
    readonly body: import("../core/body.js").Body;
    /** @readonly */
    readonly view: import("./first-person-view.js").FirstPersonView;
    /**
     * Puts the body there afresh, and the camera with it at once.
     * @param {Vec3} feet
     * @param {number} [yaw] If given, the player faces that way and looks level.
     */
    teleport(feet: Vec3, yaw?: number): void;
    /** Lets go of the camera, and ends the body and the input unless they were given to it. */
    dispose(): void;
    #private;
}
/**
 * The type of `player.input`, for the options that the player was made with.
 */
export type InputFor<O extends PlayerOptions> = O extends {
    input: infer I extends PlayerInput;
} ? I : O extends {
    element: HTMLElement;
} ? Input : PlayerInput | null;
/**
 * What a player needs of its input. The result of `createInput` is one.
 */
export type PlayerInput = {
    yaw: number;
    pitch: number;
    write(target: BodyInput): void;
};
export type PlayerOptions = {
    /**
     * A camera, or an object that carries one.
     */
    camera: Object3D;
    /**
     * Locks the pointer when clicked; usually the canvas.
     */
    element?: HTMLElement | undefined;
    /**
     * In place of `element`. With neither, the game sets `body.input`.
     */
    input?: PlayerInput | undefined;
    /**
     * An existing body, in place of a new one with `tuning`.
     */
    body?: import("../core/body.js").Body | undefined;
    tuning?: Partial<import("../generated/abi.js").Tuning> | undefined;
    /**
     * A new body starts on the ground under the camera by default.
     */
    feet?: import("../core/values.js").Vec3 | undefined;
    /**
     * Radians. By default a given input's or body's, or else the camera's.
     */
    yaw?: number | undefined;
    /**
     * Radians, with the same default.
     */
    pitch?: number | undefined;
    /**
     * Whether a turning solid turns the look; true by default.
     */
    turnWithGround?: boolean | undefined;
    effects?: Partial<Effects> | undefined;
};
import type { World } from '../core/index.js';
import type { Vec3 } from '../core/index.js';
import type { Input } from '../input/index.js';
import type { BodyInput } from '../core/index.js';
import type { Object3D } from 'three';
import type { Effects } from './effects.js';
