export const byteLength: 105987;
/** @type {string} */
export const deflatedBase64: string;
