export declare function builtInModule(): Promise<Uint8Array<ArrayBuffer>>;
