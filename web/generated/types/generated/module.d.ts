export const byteLength: 105585;
/** @type {string} */
export const deflatedBase64: string;
