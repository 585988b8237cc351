// Argument checks. Each names the field, the value and what was expected.

/**
 * A value as text for an error message.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = value.constructor?.name ?? 'Object';
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(name, expected, value) {
  return new TypeError(`${name} must be ${expected}, got ${describe(value)}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} [min]
 * @param {number} [max]
 * @returns {number}
 */
export function requireNumber(name, value, min = -Infinity, max = Infinity) {
  if (typeof value === 'number' && value >= min && value <= max && Number.isFinite(value)) {
    return value;
  }
  throw badNumber(name, value, min, max);
}

/**
 * Apart from `requireNumber` so that the check itself stays small enough to inline.
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
function badNumber(name, value, min, max) {
  if (typeof value !== 'number') return wrongType(name, 'a number', value);
  let expected = `from ${min} to ${max}`;
  if (max === Infinity) expected = min === -Infinity ? 'finite' : `finite and at least ${min}`;
  return new RangeError(`${name} must be ${expected}, got ${value}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export function requireBoolean(name, value) {
  if (typeof value === 'boolean') return value;
  throw wrongType(name, 'true or false', value);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function requireFunction(name, value) {
  if (typeof value !== 'function') throw wrongType(name, 'a function', value);
}

/**
 * Accepts an object that has no names but the known ones.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} knownNames
 */
export function requireOptions(name, value, knownNames) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw wrongType(name, 'an object', value);
  }
  for (const key in value) {
    if (!knownNames.includes(key)) throw unknownName(name, key, knownNames);
  }
}

/**
 * @param {string} name
 * @param {string} key
 * @param {readonly string[]} knownNames
 */
export function unknownName(name, key, knownNames) {
  return new TypeError(`${name} has no ${describe(key)}; expected one of ${knownNames.join(', ')}`);
}
