declare const [OPCODE, READ, WRITE, OFFSET, INTEGER, ALIGN_4, ALIGN_8, CALLEE]: ArrayIterator<number>;
/** The stream of each kind. A module starts with kind 0. */
export declare const STREAM_OF: Uint8Array<ArrayBuffer>;
/** The kind of the next byte, at `256 * kind + byte`. */
export declare const NEXT_KIND: Uint8Array<ArrayBuffer>;
/**
 * A local that is read is stored as its rank here: code mostly reads what it has just used.
 * @param {Uint8Array} recent Every byte, with the latest first.
 * @param {number} rank
 */
export declare function useLocal(recent: Uint8Array, rank: number): number;
export declare const allLocals: () => Uint8Array<ArrayBuffer>;
export { READ, WRITE };
