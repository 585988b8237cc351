/**
 * The same direction, from -π to π.
 * @param {number} angle
 */
export declare function wrap(angle: number): number;
