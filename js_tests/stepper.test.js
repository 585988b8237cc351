import { createRandom } from '../test_support/random.js';
import { createStepper, createWorld } from '../web/core/index.js';

/** A body that drifts along x at 1 m/s, so that its x is the time stepped. */
async function createClock(options) {
  const world = await createWorld();
  const body = world.addBody({ tuning: { gravity: 0 } });
  body.setVelocity({ x: 1, y: 0, z: 0 });
  return { world, body, stepper: createStepper(world, options) };
}

test('by default a frame is one step of its own time, and no time is no step', async () => {
  const ticks = [];
  const { body, stepper } = await createClock({ onTick: (dt) => ticks.push(dt) });
  expect([0.01, 0, 0.03].map((dt) => stepper.update(dt))).toEqual([1, 0, 1]);
  expect(ticks).toEqual([0.01, 0.03]);
  expect([body.feet.x, stepper.alpha]).toEqual([expect.closeTo(0.04, 9), 1]);
});

test.each([30, 60, 144, 240])(
  'ten seconds of %i Hz frames are 600 evenly spread ticks at rate 60',
  async (hz) => {
    const { body, stepper } = await createClock({ rate: 60 });
    const counts = Array.from({ length: 10 * hz }, () => stepper.update(1 / hz));
    expect(body.feet.x).toBeCloseTo(10, 6);
    expect(new Set(counts)).toEqual(new Set([Math.floor(60 / hz), Math.ceil(60 / hz)]));
  },
);

test('the time stepped and alpha add up to the time of uneven frames', async () => {
  const random = createRandom('frames');
  const { body, stepper } = await createClock({ rate: 50 });
  for (let time = 0; time < 5;) {
    const dt = random(0, 0.06);
    time += dt;
    stepper.update(dt);
    expect(body.feet.x + stepper.alpha / 50).toBeCloseTo(time, 6);
  }
});

test.each([null, 60])(
  'a long pause is a quarter of a second and leaves no debt, at rate %s',
  async (rate) => {
    const { body, stepper } = await createClock({ rate });
    stepper.update(3600);
    stepper.update(0.05);
    expect(body.feet.x).toBeCloseTo(0.3, 6);
  },
);

test('onTick comes before each step and afterTick after it', async () => {
  const seen = [];
  const note = (name) => (dt) => seen.push(`${name} ${dt} ${body.feet.x.toFixed(1)}`);
  const { body, stepper } = await createClock({
    rate: 10,
    onTick: note('on'),
    afterTick: note('after'),
  });
  stepper.update(0.25);
  expect(seen).toEqual(['on 0.1 0.0', 'after 0.1 0.1', 'on 0.1 0.1', 'after 0.1 0.2']);
});

test.each([
  [10, [0.5, 0.7]],
  [null, [1, 1]],
])('listeners draw once a frame at rate %s', async (rate, alphas) => {
  const { world, stepper } = await createClock({ rate });
  const drawn = [];
  world.listen({ draw: (alpha) => drawn.push(alpha) });
  stepper.update(0.25);
  stepper.update(0.02);
  expect(drawn).toEqual(alphas.map((alpha) => expect.closeTo(alpha, 6)));
});

test('a new rate applies from the next frame', async () => {
  const { stepper } = await createClock({ rate: 10 });
  const counts = [10, 100, null].map((rate) => {
    stepper.rate = rate;
    return stepper.update(0.2);
  });
  expect(counts).toEqual([2, 20, 1]);
});
