export const byteLength: 107506;
/** @type {string} */
export const deflatedBase64: string;
