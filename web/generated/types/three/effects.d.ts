export type Effects = {
    headBob: number;
    landingCameraDip: number;
    slideCameraDip: number;
    fovKick: number;
};
/** @returns {Effects} */
export declare function defaultEffects(): Effects;
/**
 * @param {Effects} base
 * @param {Partial<Effects>} changes
 * @returns {Readonly<Effects>}
 */
export declare function changeEffects(base: Effects, changes: Partial<Effects>): Readonly<Effects>;
