export type Move = {
    x: number;
    y: number;
};
/** Filters the movement of one lock, from its start. */
export declare class SpikeFilter {
    #private;
    /** @param {(move: Move) => void} onMove Gets the real moves. */
    constructor(onMove: (move: Move) => void);
    /**
     * @param {Move} move
     * @param {number} time Milliseconds.
     */
    add(move: Move, time: number): void;
}
