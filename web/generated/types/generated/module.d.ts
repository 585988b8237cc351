export const byteLength: 103909;
/** @type {string} */
export const deflatedBase64: string;
