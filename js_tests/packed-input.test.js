import { createRandom } from '../test_support/random.js';
import { createWorld, packInput, unpackInput } from '../web/core/index.js';

const BUTTONS = ['jump', 'crouch', 'sprint', 'dash', 'dive', 'strafe'];
const REST = { forward: 0, right: 0, yaw: 0, pitch: 0 };
for (const name of BUTTONS) REST[name] = false;

test('rest, full axes and each button come back exactly, from seven bytes', () => {
  const changes = [{}, { forward: 1, right: -1 }, ...BUTTONS.map((name) => ({ [name]: true }))];
  for (const change of changes) {
    const bytes = packInput({ ...REST, ...change });
    expect(bytes).toHaveLength(7);
    expect(unpackInput(bytes)).toEqual({ ...REST, ...change });
  }
});

test('axes are within half of 1/127, and angles within half of a 65,536th of a turn', () => {
  const random = createRandom('inputs');
  for (let i = 0; i < 500; i++) {
    const input = { ...REST, forward: random(-1, 1), yaw: random(-99, 99), pitch: random(-2, 2) };
    const bytes = packInput(input);
    const { forward, yaw, pitch } = unpackInput(bytes);
    expect(Math.abs(forward - input.forward)).toBeLessThanOrEqual(0.5 / 127);
    for (const error of [yaw - input.yaw, pitch - input.pitch]) {
      expect(Math.abs(Math.atan2(Math.sin(error), Math.cos(error)))).toBeLessThan(Math.PI / 65535);
    }
    expect(packInput(unpackInput(bytes))).toEqual(bytes);
  }
});

test('any seven bytes give an input that a body takes, and never a speed scale', async () => {
  const body = (await createWorld()).addBody();
  for (let byte = 0; byte < 256; byte++) unpackInput(new Uint8Array(7).fill(byte), body.input);
  expect({ ...body.input }).toMatchObject({ forward: -1 / 127, jump: true, speedScale: 1 });
});

test('it says what is wrong', () => {
  expect(() => unpackInput(new Uint8Array(6))).toThrow(/bytes.length .* got 6/);
  expect(() => unpackInput('1234567')).toThrow(/bytes must be a Uint8Array/);
  expect(() => packInput({ ...REST, forward: 2 })).toThrow(/input.forward .* got 2/);
  expect(() => packInput({ ...REST, yaw: NaN })).toThrow(/input.yaw .* got NaN/);
  expect(() => packInput(REST, new Uint8Array(3))).toThrow(/at least 7, got 3/);
});
