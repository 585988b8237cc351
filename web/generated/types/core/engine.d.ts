export type ModuleSource = object;
export declare class Engine {
    #private;
    /** The C functions, by their numbers in generated/exports.js. */
    c: ((...args: number[]) => number)[];
    /** Where a call's argument is laid out. A body's definition is the largest. */
    argument: number;
    /** Where a call leaves its result. A list of hits is the largest. */
    result: number;
    view: DataView<ArrayBuffer>;
    bytes: Uint8Array<ArrayBuffer>;
    /** @param {{exports: object}} instance */
    constructor({ exports }: {
        exports: object;
    });
    /** To be called after anything that may allocate: growing the memory detaches its views. */
    refresh(): void;
    /**
     * Turns a C result into an exception. Arguments were checked on this side, with better messages.
     * @param {string} action
     * @param {number} result
     */
    check(action: string, result: number): void;
    /**
     * Lends `use` a block of memory.
     * @template T
     * @param {string} action
     * @param {number} size In bytes.
     * @param {(pointer: number) => T} use
     */
    borrow<T>(action: string, size: number, use: (pointer: number) => T): T;
}
/** @param {ModuleSource} [source] */
export declare function loadEngine(source?: ModuleSource): Promise<Engine>;
