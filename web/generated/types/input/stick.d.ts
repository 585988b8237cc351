/** @typedef {{ x: number, y: number }} Tilt Right and down, with a length of at most 1. */
export type Tilt = {
    x: number;
    y: number;
};
/** @type {Readonly<Tilt>} */
export declare const CENTRED: Readonly<Tilt>;
/**
 * Cuts out a round dead zone and stretches the rest, so that the direction is kept and the length
 * rises from 0 at the zone's edge.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 * @returns {Readonly<Tilt>} `CENTRED` itself inside the zone.
 */
export declare function tiltOf(x: number, y: number, deadZone: number): Readonly<Tilt>;
/**
 * @param {Readonly<Tilt>} a
 * @param {Readonly<Tilt>} b
 * @returns {Readonly<Tilt>}
 */
export declare function addTilts(a: Readonly<Tilt>, b: Readonly<Tilt>): Readonly<Tilt>;
