import { createHash } from 'node:crypto';

/** Returns `random(min, max)`, whose sequence depends only on `seed`. */
export function createRandom(seed) {
  let state = createHash('sha256').update(String(seed)).digest().readUInt32LE() || 1;
  return (min = 0, max = 1) => {
    // Marsaglia's 32-bit xorshift.
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return min + ((state >>> 0) / 2 ** 32) * (max - min);
  };
}
