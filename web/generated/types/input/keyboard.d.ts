import type { Stage } from './input.js';
export declare class Keyboard {
    #private;
    /** @param {Stage} stage */
    constructor(stage: Stage);
}
