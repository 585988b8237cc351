import type { State } from '../generated/abi.js';
import type { Body } from './body.js';
import type { Claim } from './registry.js';
import type { Solid } from './solid.js';
import type { Vec3 } from './values.js';
export type Surface = {
    solid: Solid | null;
    triangle: number;
};
export type BodyEvent = {
    type: 'jump' | 'slideStart' | 'slideEnd' | 'nudge';
} | ({
    type: 'footstep' | 'bounce' | 'pound' | 'dropThrough';
} & Surface) | {
    type: 'splash';
    impactSpeed: number;
} | ({
    type: 'land' | 'headBump';
    impactSpeed: number;
} & Surface) | {
    type: 'enter' | 'exit';
    volume: Solid | null;
} | {
    type: 'stateChange';
    from: State;
    to: State;
};
export type Contact = {
    point: Vec3;
    normal: Vec3;
    body: Body | null;
} & Surface;
/** @param {Claim} claim */
export declare const readEvents: (claim: Claim) => BodyEvent[];
/** @param {Claim} claim */
export declare const readContacts: (claim: Claim) => Contact[];
