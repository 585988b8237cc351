/** The stream of each kind. A module starts with kind 0. */
export declare const STREAM_OF: Uint8Array<ArrayBuffer>;
/** The kind of the next byte, at `256 * kind + byte`. */
export declare const NEXT_KIND: Uint8Array<ArrayBuffer>;
