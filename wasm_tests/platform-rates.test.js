// Play among solids that move and turn steadily must end alike, however its time is cut up.
import { createRandom } from '../test_support/random.js';
import { RATES, combinations, distance } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { KINDS, about, createRide, createStage, vec } from './support/stage.js';

/** Metres, as promised. */
const MAX_SPREAD = 0.01;

/** Seconds. Every rate has a step that ends on each multiple of this. */
const BEAT = 1 / 6;

/** Unlike the instant test body, this one takes time to change speed, as a player's does. */
const tuning = { groundAcceleration: 40, groundBraking: 40, airAcceleration: 10, airBraking: 0 };

const MOTIONS = {
  cruises: (t) => [vec(3 * t, 0, -t)],
  rises: (t) => [vec(0, 3 * t)],
  sinks: (t) => [vec(t, -5 * t)],
  turns: (t) => [vec(), about('y', t)],
  'turns and travels': (t) => [vec(2 * t, t), about('y', -0.7 * t)],
  tilts: (t) => [vec(), about('x', 0.1 * t)],
};

const PLAYS = {
  standing: [[18, {}]],
  walking: [
    [6, { forward: 1 }],
    [6, { yaw: 2 }],
    [3, { forward: 0 }],
  ],
  jumping: [
    [2, {}],
    [6, { jump: true }],
    [2, { jump: false, forward: 1 }],
    [6, { jump: true }],
    [2, { forward: 0 }],
  ],
};

/** The furthest that any two rates' feet are apart after any beat, and one rate's beats. */
async function playAtAllRates(options, script, timeline) {
  const random = createRandom(1);
  const cutters = [...RATES.map((hz) => () => 1 / hz), () => random(1 / 240, 1 / 30)];
  const runs = [];
  for (const cut of cutters) {
    const { world, body, step } = await createRide({ tuning, ...options }, script);
    const playBeat = () => {
      for (let left = BEAT; left > 1e-9;) {
        const dt = Math.min(cut(), left);
        step(dt);
        left -= dt;
      }
      return { ...body.feet, ground: body.groundSolid?.kind };
    };
    runs.push(
      timeline.flatMap(([count, input]) => {
        Object.assign(body.input, input);
        return Array.from({ length: count }, playBeat);
      }),
    );
    world.dispose();
  }
  const spread = Math.max(
    ...runs.flatMap((a) => runs.flatMap((b) => a.map((at, i) => distance(at, b[i])))),
  );
  if (process.env.SHOW_SPREAD)
    process.stderr.write(
      `${expect.getState().currentTestName}: ${(spread * 1000).toFixed(2)} mm\n`,
    );
  return { spread, beats: runs[0] };
}

test.each(combinations({ kind: KINDS, motion: Object.keys(MOTIONS), play: Object.keys(PLAYS) }))(
  '$play on a $kind that $motion agrees within 1 cm',
  async ({ kind, motion, play }) => {
    const { spread, beats } = await playAtAllRates(
      { kind, width: 30, feet: vec(2) },
      MOTIONS[motion],
      PLAYS[play],
    );
    expect(beats.at(-1).ground).toBe(kind);
    expect(spread).toBeLessThan(MAX_SPREAD);
  },
);

test.each(
  combinations({
    kind: ['box', 'cylinder'],
    motion: ['slides', 'slides fast', 'turns'],
    rise: [0, 0.2],
    jump: [false, true],
  }),
)(
  'crossing a $kind that $motion, $rise m up, with jump $jump, agrees within 1 cm',
  async ({ kind, motion, rise, jump }) => {
    const script = {
      slides: (t) => [vec(t - 1)],
      'slides fast': (t) => [vec(3 * t - 1)],
      turns: (t) => [vec(), about('y', 0.5 * t)],
    }[motion];
    const shapes = rise ? [floor(-rise)] : [block(-9, -1.5, -1, 0), block(1.5, 30, -1, 0)];
    const { spread, beats } = await playAtAllRates(
      { kind, width: 4, shapes, feet: vec(0, -rise, 3.1) },
      script,
      [
        [6, { forward: 1 }],
        [10, { jump }],
      ],
    );
    expect([beats[0].ground, beats[4].ground, beats.at(-1).ground]).toEqual(['mesh', kind, 'mesh']);
    expect(spread).toBeLessThan(MAX_SPREAD);
  },
);

test('setting off ahead of a pushing wall ends alike at every rate', async () => {
  const ends = [];
  for (const hz of RATES) {
    const { addBody, addMover, run } = await createStage({ shapes: [floor()], hz });
    addBody(vec(), { groundAcceleration: 4 });
    addMover('box', vec(4, 4, 1), (time) => [vec(0, 2.1, 1 - 3 * time)]);
    run(2 * BEAT);
    ends.push(run(1, { forward: 1 }).at(-1));
  }
  expect(Math.max(...ends.map((end) => distance(end, ends[0])))).toBeLessThan(MAX_SPREAD);
});
