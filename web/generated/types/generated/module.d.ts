export const byteLength: 106238;
/** @type {string} */
export const deflatedBase64: string;
