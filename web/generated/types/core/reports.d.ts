export function readEvents(claim: Claim): BodyEvent[];
export function readContacts(claim: Claim): Contact[];
/**
 * Which surface. `triangle` is its index in a mesh as given, and 0 for other shapes. `solid` is
 * null for another body, or if it has been removed since.
 */
export type Surface = {
    solid: Solid | null;
    triangle: number;
};
export type BodyEvent = {
    type: "jump" | "slideStart" | "slideEnd" | "nudge";
} | ({
    type: "footstep" | "bounce" | "pound" | "dropThrough";
} & Surface) | {
    type: "splash";
    impactSpeed: number;
} | ({
    type: "land" | "headBump";
    impactSpeed: number;
} & Surface) | {
    type: "enter" | "exit";
    volume: Solid | null;
} | {
    type: "stateChange";
    from: abi.State;
    to: abi.State;
};
export type Contact = {
    point: Vec3;
    normal: Vec3;
    body: Body | null;
} & Surface;
import type { Claim } from './registry.js';
import type { Solid } from './solid.js';
import * as abi from '../generated/abi.js';
import type { Vec3 } from './values.js';
import type { Body } from './body.js';
