export const byteLength: 107505;
/** @type {string} */
export const deflatedBase64: string;
