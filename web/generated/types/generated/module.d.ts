export const byteLength: 106196;
/** @type {string} */
export const deflatedBase64: string;
