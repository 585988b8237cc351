export const byteLength: 103928;
/** @type {string} */
export const deflatedBase64: string;
