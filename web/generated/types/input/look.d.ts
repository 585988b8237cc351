/** Where the player looks. Every device turns the same one. */
export class Look {
    yaw: number;
    /** Radians per pixel. */
    sensitivity: number;
    invertY: boolean;
    set pitch(radians: number);
    get pitch(): number;
    /**
     * @param {number} right
     * @param {number} down
     */
    turnByPixels(right: number, down: number): void;
    #private;
}
