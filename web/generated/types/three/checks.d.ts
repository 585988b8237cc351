/** @param {unknown} body */
export function requireBody(body: unknown): void;
/** @param {any} camera */
export function requireCamera(camera: any): void;
/**
 * @param {string} name
 * @param {any} look
 */
export function requireLook(name: string, look: any): void;
