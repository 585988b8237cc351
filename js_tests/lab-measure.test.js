// The lab's plots against the closed forms of motion under constant acceleration.
import { presets } from 'surefoot';
import { tuningTable } from 'surefoot/tuning';
import { createMeter, MAX_DURATION, TAP_DURATION } from '../web/playground/lab/measure.js';
import { jumpPlot, speedPlot } from '../web/playground/lab/figures.js';
import { fitSizes } from '../web/playground/lab/edits.js';

const PLAIN = { ...presets.firstPerson, fallGravityScale: 1, apexGravityScale: 1 };

let meter;
beforeAll(async () => (meter = await createMeter()));
afterAll(() => meter.dispose());

function expectJump(jump, { height, airTime, speed }) {
  expect(jump.isCut).toBe(false);
  expect(jump.apex[1]).toBeCloseTo(height, 3);
  expect(jump.airTime).toBeCloseTo(airTime, 3);
  expect(jump.distance).toBeCloseTo(speed * airTime, 2);
  expect(jump.path.at(-1)).toEqual([jump.distance, 0]);
}

test.each([
  { jumpHeight: 1.2, gravity: 20, fallGravityScale: 1, walkSpeed: 5, sprintSpeed: 8 },
  { jumpHeight: 3, gravity: 9.81, fallGravityScale: 2, walkSpeed: 2, sprintSpeed: 19 },
  { jumpHeight: 6, gravity: 1.62, fallGravityScale: 1, walkSpeed: 0, sprintSpeed: 1 },
])('a held jump is two half parabolas, for %j', (changes) => {
  const { jumpHeight: height, gravity, fallGravityScale, walkSpeed, sprintSpeed } = changes;
  const riseTime = Math.sqrt((2 * height) / gravity);
  const airTime = riseTime + riseTime / Math.sqrt(fallGravityScale);

  const { held, sprinting } = meter.measure({ ...PLAIN, ...changes }).jumps;
  expectJump(held, { height, airTime, speed: walkSpeed });
  expectJump(sprinting, { height, airTime, speed: sprintSpeed });
  expect(held.apex[0]).toBeCloseTo(walkSpeed * riseTime, 1);
});

test('a tapped jump loses speed when the button is let go', () => {
  const { jumpHeight, gravity, jumpReleaseScale, walkSpeed } = PLAIN;
  const launch = Math.sqrt(2 * gravity * jumpHeight);
  const atRelease = launch - gravity * TAP_DURATION;
  const kept = atRelease * jumpReleaseScale;
  const height = (launch ** 2 - atRelease ** 2 + kept ** 2) / (2 * gravity);
  const airTime = TAP_DURATION + kept / gravity + Math.sqrt((2 * height) / gravity);

  expectJump(meter.measure(PLAIN).jumps.tapped, { height, airTime, speed: walkSpeed });
});

test.each([
  { walkSpeed: 5, sprintSpeed: 8, groundAcceleration: 50, groundBraking: 40 },
  { walkSpeed: 7, sprintSpeed: 3, groundAcceleration: 3, groundBraking: 1.5 },
  { walkSpeed: 1000, sprintSpeed: 1000, groundAcceleration: 130, groundBraking: 130 },
])('a run speeds up and stops steadily, for %j', (changes) => {
  const { runs } = meter.measure({ ...PLAIN, ...changes });
  for (const [gait, { start, stop }] of Object.entries(runs)) {
    const speed = changes[`${gait}Speed`];
    expect(start.speed).toBeCloseTo(speed, 3);
    expect(start.duration).toBeCloseTo(speed / changes.groundAcceleration, 2);
    expect(stop.speed).toBeCloseTo(0, 5);
    expect(stop.duration).toBeCloseTo(speed / changes.groundBraking, 2);
    expect(stop.distance / (speed ** 2 / (2 * changes.groundBraking))).toBeCloseTo(1, 3);
  }
});

describe.each(Object.entries(presets))('%s', (_, preset) => {
  test('starts and stops at its own rates', () => {
    for (const [gait, { start, stop }] of Object.entries(meter.measure(preset).runs)) {
      const speed = preset[`${gait}Speed`];
      expect(start.speed).toBeCloseTo(speed, 3);
      expect(start.duration).toBeCloseTo(speed / preset.groundAcceleration, 4);
      expect(stop.duration).toBeCloseTo(speed / preset.groundBraking, 4);
      expect(stop.distance).toBeCloseTo(speed ** 2 / (2 * preset.groundBraking), 3);
    }
  });

  test('jumps to its own height, with no other move joining in', () => {
    const { jumpHeight, gravity, fallGravityScale, apexGravityScale, apexSpeed } = preset;
    /** Between the ground and the apex, with lighter gravity within `apexSpeed` of it. */
    function timeUnder(full) {
      const floatTime = apexSpeed / (full * apexGravityScale);
      const atGround = Math.sqrt(apexSpeed ** 2 + full * (2 * jumpHeight - apexSpeed * floatTime));
      return floatTime + (atGround - apexSpeed) / full;
    }
    const airTime = timeUnder(gravity) + timeUnder(gravity * fallGravityScale);

    const { tapped, held, sprinting } = meter.measure(preset).jumps;
    for (const [jump, speed] of [
      [held, preset.walkSpeed],
      [sprinting, preset.sprintSpeed],
    ]) {
      expect(jump.apex[1]).toBeCloseTo(jumpHeight, 3);
      expect(jump.airTime).toBeCloseTo(airTime, 2);
      expect(jump.distance / (speed * airTime)).toBeGreaterThan(0.999);
      expect(jump.distance / (speed * airTime)).toBeLessThan(preset.apexSpeedScale + 0.001);
    }
    expect(tapped.apex[1]).toBeLessThan(jumpHeight);
    expect(tapped.airTime).toBeLessThan(airTime);
  });

  test('has each handle where its own value puts it', () => {
    const measured = meter.measure(preset);
    const levers = [jumpPlot, speedPlot].flatMap((plot) => plot.levers(measured, measured, preset));
    for (const { name, at, axis, valueAt } of levers) {
      expect([name, valueAt(at[axis])]).toEqual([name, expect.closeTo(preset[name], 2)]);
    }
  });

  test('lies within every slider', () => {
    const beyond = tuningTable.filter(
      ({ name, sliderMin, sliderMax }) => preset[name] < sliderMin || preset[name] > sliderMax,
    );
    expect(beyond.map(({ name }) => name)).toEqual([]);
  });
});

test('what never ends is cut off, and marked so', () => {
  const { jumps, runs } = meter.measure({ ...PLAIN, maxFallSpeed: 0, groundBraking: 0 });
  expect(jumps.held).toMatchObject({ isCut: true, airTime: MAX_DURATION });
  expect(jumps.held.apex[1]).toBeCloseTo(PLAIN.jumpHeight, 3);
  expect(runs.walk.stop.isCut).toBe(true);
  expect(runs.walk.stop.distance).toBeCloseTo(PLAIN.walkSpeed * MAX_DURATION, 2);
});

test('each number at each end of its range gives finite figures', () => {
  const numbersIn = (value) =>
    typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [Number(value)];
  const broken = tuningTable.flatMap(({ name, min, max }) =>
    (min === undefined ? [false, true] : [min, max])
      .map((value) => ({ ...PLAIN, [name]: value }))
      .filter((tuning) => {
        const measured = meter.measure({ ...tuning, ...fitSizes(tuning, name) });
        return !numbersIn(measured).every(Number.isFinite);
      })
      .map((tuning) => `${name} ${tuning[name]}`),
  );
  expect(broken).toEqual([]);
});
