/** A box that lies over the visible part of the element, and lets every event through to it. */
export declare class Overlay {
    #private;
    /** The part of the box that no notch or home bar covers. */
    safeArea: HTMLDivElement;
    /** @param {import('../input.js').Stage} stage */
    constructor({ element, view }: import('../input.js').Stage);
    /** Call it when the element may have moved. */
    place(): void;
    remove(): void;
}
