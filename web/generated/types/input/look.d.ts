/** Where the player looks. Every device turns the same one. */
export declare class Look {
    #private;
    yaw: number;
    /** Radians per pixel. */
    sensitivity: number;
    /** Radians a second, with a stick pushed all the way sideways. */
    speed: number;
    invertY: boolean;
    isFrozen: boolean;
    get pitch(): number;
    set pitch(radians: number);
    /**
     * @param {number} right
     * @param {number} down
     */
    turnByPixels(right: number, down: number): void;
    /**
     * @param {number} right Radians.
     * @param {number} down Radians.
     */
    turn(right: number, down: number): void;
}
