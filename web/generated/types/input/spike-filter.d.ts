/** Filters the movement of one lock, from its start. */
export class SpikeFilter {
    /** @param {(move: Move) => void} onMove Gets the real moves. */
    constructor(onMove: (move: Move) => void);
    /**
     * @param {Move} move
     * @param {number} time Milliseconds.
     */
    add(move: Move, time: number): void;
    #private;
}
/**
 * Pixels.
 */
export type Move = {
    x: number;
    y: number;
};
