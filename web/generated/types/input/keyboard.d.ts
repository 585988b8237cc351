export class Keyboard {
    /**
     * @param {Stage} stage
     * @param {Bindings} bindings
     */
    constructor(stage: Stage, bindings: Bindings);
    /** @param {Intent} intent */
    addTo(intent: Intent): void;
    #private;
}
import type { Intent } from './input.js';
import type { Stage } from './input.js';
import type { Bindings } from './bindings.js';
