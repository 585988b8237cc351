/**
 * A value as text for an error message.
 * @param {unknown} value
 */
export declare function describe(value: unknown): string;
/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export declare function wrongType(name: string, expected: string, value: unknown): TypeError;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} [min]
 * @param {number} [max]
 * @returns {number}
 */
export declare function requireNumber(name: string, value: unknown, min?: number, max?: number): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export declare function requireBoolean(name: string, value: unknown): boolean;
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function requireFunction(name: string, value: unknown): void;
/**
 * Accepts an object that has no names but the known ones.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} knownNames
 */
export declare function requireOptions(name: string, value: unknown, knownNames: readonly string[]): void;
/**
 * @param {string} name
 * @param {string} key
 * @param {readonly string[]} knownNames
 */
export declare function unknownName(name: string, key: string, knownNames: readonly string[]): TypeError;
