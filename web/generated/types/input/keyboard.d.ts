export class Keyboard {
    /** @param {Stage} stage */
    constructor(stage: Stage);
    #private;
}
import type { Stage } from './input.js';
