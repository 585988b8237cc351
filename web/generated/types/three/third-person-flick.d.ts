export declare class Flick {
    #private;
    /**
     * @param {import('./camera-mount.js').Look} turn Of one step.
     * @param {number} dt
     * @returns {'left' | 'right' | null} A side once for each flick, however long it lasts.
     */
    feel({ yaw, pitch }: import('./camera-mount.js').Look, dt: number): 'left' | 'right' | null;
}
