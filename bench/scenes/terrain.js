import { createRandom } from '../../test_support/random.js';
import { ground } from './shapes.js';

const SIZE = 500;
const WAVELENGTHS = [140, 90, 55, 34, 21, 13, 8, 5];
/** The steepest that one wave gets, as rise over run. Together they pass 45° in a few places. */
const WAVE_SLOPE = 0.2;

/** Hills of 500,000 triangles, on a 1 m grid. */
export function buildTerrain() {
  const random = createRandom('terrain');
  const waves = WAVELENGTHS.map((wavelength) => {
    const frequency = (2 * Math.PI) / wavelength;
    const heading = random(0, 2 * Math.PI);
    const phase = random(0, 2 * Math.PI);
    const [alongX, alongZ] = [frequency * Math.cos(heading), frequency * Math.sin(heading)];
    return (x, z) => (WAVE_SLOPE / frequency) * Math.sin(alongX * x + alongZ * z + phase);
  });
  const heightAt = (x, z) => waves.reduce((sum, wave) => sum + wave(x, z), 0);

  const spawns = Array.from({ length: 256 }, () => {
    const [x, z] = [SIZE * random(-0.4, 0.4), SIZE * random(-0.4, 0.4)];
    // High enough for the capsule's round end to clear a steep slope.
    return { x, y: heightAt(x, z) + 0.3, z };
  });
  return { object: ground(SIZE, SIZE, heightAt), spawns };
}
