// One timeline of input must end in one place, however its time is cut into steps.
import { createRandom } from '../test_support/random.js';
import { RATES, createScene, distance, eventsOf } from './support/scene.js';
import { block, flight, floor, sheet, wall } from './support/shapes.js';

/** Seconds. Every rate has a step that ends on each multiple of this. */
const BEAT = 1 / 6;

const even = (hz) => () => Array(hz * BEAT).fill(1 / hz);

function uneven(seed, longest) {
  const random = createRandom(seed);
  return () => {
    const steps = [];
    for (let left = BEAT; left > 1e-9; left -= steps.at(-1))
      steps.push(Math.min(random(0.001, longest), left));
    return steps;
  };
}

/** Plays [beats, input] pairs at every rate. Returns, for each rate, the body after each beat. */
async function playAtAllRates(options, timeline) {
  const cutters = [...RATES.map(even), uneven(1, 0.02), uneven(2, 0.05), () => [BEAT]];
  const runs = [];
  for (const cut of cutters) {
    const { hold, step, world } = await createScene(options);
    const all = [];
    const beats = timeline.flatMap(([count, input]) => {
      hold(input);
      return Array.from({ length: count }, () => {
        all.push(...cut().map((dt) => step(dt)));
        return all.at(-1);
      });
    });
    runs.push({
      beats,
      states: eventsOf(all, 'stateChange').map(({ to }) => to),
      footsteps: eventsOf(all, 'footstep').length,
    });
    world.dispose();
  }
  return runs;
}

/** The furthest that any two rates' feet, or eyes, are apart after any beat. */
function spread(runs) {
  const pairs = runs.flatMap((a) =>
    runs.flatMap((b) => a.beats.map((beat, i) => [beat, b.beats[i]])),
  );
  const apart = Math.max(
    ...pairs.map(([a, b]) => Math.max(distance(a, b), distance(a.eye, b.eye))),
  );
  if (process.env.SHOW_SPREAD)
    process.stderr.write(`${expect.getState().currentTestName}: ${(apart * 1000).toFixed(4)} mm\n`);
  return apart;
}

const TOUR = [
  [4, { forward: 1 }],
  [3, { yaw: 0.4 }],
  [3, { jump: true }],
  [3, { jump: false, right: 0.5, yaw: -0.3 }],
  [4, { right: 0, sprint: true }],
  [3, { crouch: true, yaw: 0.1 }],
  [5, { yaw: -0.1 }],
  [3, { crouch: false }],
  [1, { jump: true }],
  [2, { jump: false, yaw: 0.5 }],
  [4, { sprint: false, yaw: 0 }],
  [3, { forward: 0 }],
];

function randomTimeline(seed) {
  const random = createRandom(seed);
  return Array.from({ length: 20 }, () => [
    Math.ceil(random(0, 4)),
    {
      forward: random() < 0.9 ? 1 : 0,
      yaw: random(-0.9, 0.9),
      jump: random() < 0.25,
      crouch: random() < 0.25,
      sprint: random() < 0.6,
      speedScale: random() < 0.1 ? 0.5 : 1,
    },
  ]);
}

/** Up a ramp, down stairs, up stairs and down a ramp, with landings between. */
const hills = (start) =>
  sheet(
    [
      [-50, 0],
      [start, 0],
      [start + 4, 1.8],
      ...flight(start + 7, 1.8, -0.18, 0.28, 10),
      ...flight(start + 13, 0, 0.2, 0.3, 8),
      [start + 18, 1.6],
      [start + 24, 0],
      [200, 0],
    ],
    -90,
    90,
  );

test('walking, turning, jumping, landing and sliding on level ground agree within 1 mm', async () => {
  const runs = await playAtAllRates({ shapes: [floor()] }, TOUR);
  expect(new Set(runs[0].states)).toEqual(
    new Set(['walk', 'jump', 'fall', 'sprint', 'slide', 'crouch', 'idle']),
  );
  for (const { states, footsteps } of runs)
    expect({ states, footsteps }).toEqual({ states: runs[0].states, footsteps: runs[0].footsteps });
  expect(spread(runs)).toBeLessThan(1e-3);
});

test.each([1, 2, 3, 4, 5, 6])('random play %i on level ground agrees within 1 mm', async (seed) => {
  expect(spread(await playAtAllRates({ shapes: [floor()] }, randomTimeline(seed)))).toBeLessThan(
    1e-3,
  );
});

test.each([1, 2.3, 3.6, 4.9, 6.2, 7.5, 8.8, 10.1])(
  'the same tour agrees within 1 cm with ramps and stairs from %f m on',
  async (start) => {
    const runs = await playAtAllRates({ shapes: [hills(start)], heading: 0.3 }, TOUR);
    expect(Math.max(...runs[0].beats.map(({ y }) => y))).toBeGreaterThan(1.7);
    expect(spread(runs)).toBeLessThan(0.01);
  },
);

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'random play %i over ramps and stairs agrees within 1 cm',
  async (seed) => {
    expect(
      spread(await playAtAllRates({ shapes: [hills(3)], heading: seed }, randomTimeline(seed))),
    ).toBeLessThan(0.01);
  },
);

test.each([0.2, 0.5, 1])(
  'running off a ledge at speed scale %f agrees within 1 cm',
  async (speedScale) => {
    const options = { shapes: [floor(), block(-5, 1.1, 0, 2)], feet: { y: 2 } };
    expect(
      spread(await playAtAllRates(options, [[18, { forward: 1, yaw: 0.3, speedScale }]])),
    ).toBeLessThan(0.01);
  },
);

test.each([0.2, 0.6, 1])(
  'meeting a wall at yaw %f, jumping along it and passing its end agree within 1 cm',
  async (yaw) => {
    const options = { shapes: [floor(), wall([-0.8, 1], [-0.8, -9])] };
    const timeline = [
      [6, { forward: 1, yaw }],
      [3, { jump: true }],
      [18, { jump: false }],
    ];
    expect(spread(await playAtAllRates(options, timeline))).toBeLessThan(0.01);
  },
);

test('standing up after a beam agrees within 1 cm', async () => {
  const options = { shapes: [floor(), block(1, 3, 1.2, 2)] };
  const timeline = [
    [4, { forward: 1, crouch: true }],
    [12, { crouch: false }],
  ];
  expect(spread(await playAtAllRates(options, timeline))).toBeLessThan(0.01);
});
