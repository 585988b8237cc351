export const byteLength: 121955;
/** @type {string} */
export const deflatedBase64: string;
