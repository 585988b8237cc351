/** @type {string} */
export const base64: string;
