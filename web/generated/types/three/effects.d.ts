/** @returns {Effects} */
export function defaultEffects(): Effects;
/**
 * @param {Effects} base
 * @param {Partial<Effects>} changes
 * @returns {Readonly<Effects>}
 */
export function changeEffects(base: Effects, changes: Partial<Effects>): Readonly<Effects>;
/**
 * Each multiplies the body's output of the same name: 0 is off, and 1 is as tuned.
 */
export type Effects = {
    headBob: number;
    landingCameraDip: number;
    slideCameraDip: number;
    fovKick: number;
};
