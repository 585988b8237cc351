export function builtInModule(): Promise<Uint8Array<ArrayBuffer>>;
