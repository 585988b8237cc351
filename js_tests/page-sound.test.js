// The playground's sounds, rendered by Chromium's own Web Audio and measured.

import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, serveFolder } from '../test_support/browser.js';
import { surfaces } from '../web/playground/sound/surfaces.js';

const SURFACES = Object.keys(surfaces);
/** Of full scale: -34 dB. */
const AUDIBLE = 0.02;

let browser, server, page;

beforeAll(async () => {
  server = await serveFolder(fileURLToPath(new URL('..', import.meta.url)));
  browser = await launchBrowser();
  ({ page } = await openPage(browser, `${server.url}package.json`));
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/**
 * Plays each `[function of sounds.js, ...arguments]` at once. Gives the peak, the energy, the last
 * moment above -60 dB, and the share of the energy in each octave from 63 Hz to 8 kHz.
 */
const render = (
  calls,
  { volume = 1, isMuffled = false, seed = 1, sampleRate = 48_000, seconds = 0.6 } = {},
) =>
  page.evaluate(
    async ({ calls, volume, isMuffled, seed, sampleRate, seconds }) => {
      const { Speaker } = await import('/web/playground/sound/speaker.js');
      const sounds = await import('/web/playground/sound/sounds.js');
      // Lehmer's generator.
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const context = new OfflineAudioContext(1, seconds * sampleRate, sampleRate);
      const speaker = new Speaker(context, random);
      speaker.setVolume(volume);
      speaker.setMuffled(isMuffled);
      for (const [name, ...args] of calls) sounds[name](speaker, ...args);
      const buffer = await context.startRendering();

      const bands = new OfflineAudioContext(8, buffer.length, sampleRate);
      const source = new AudioBufferSourceNode(bands, { buffer });
      const merger = new ChannelMergerNode(bands, { numberOfInputs: 8 });
      for (let i = 0; i < 8; i++) {
        const options = { type: 'bandpass', frequency: 62.5 * 2 ** i, Q: Math.SQRT2 };
        source.connect(new BiquadFilterNode(bands, options)).connect(merger, 0, i);
      }
      merger.connect(bands.destination);
      source.start();
      const split = await bands.startRendering();

      const energyOf = (values) => values.reduce((sum, x) => sum + x * x, 0);
      const octaves = Array.from({ length: 8 }, (_, i) => energyOf(split.getChannelData(i)));
      const total = octaves.reduce((a, b) => a + b);
      const samples = buffer.getChannelData(0);
      return {
        peak: samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0),
        energy: energyOf(samples) / sampleRate,
        end: samples.findLastIndex((x) => Math.abs(x) > 0.001) / sampleRate,
        octaves: octaves.map((energy) => energy / total),
      };
    },
    { calls, volume, isMuffled, seed, sampleRate, seconds },
  );

const event = (type, surface, { speed = 5, state, ...members } = {}) => [
  'playEvent',
  { type, ...members },
  { surface, speed, state },
];

/** From 0 for the same spectrum to 1 for two with no octave in common. */
const difference = (a, b) =>
  a.octaves.reduce((sum, share, i) => sum + Math.abs(share - b.octaves[i]), 0) / 2;

test.each(SURFACES)('each event on %s is audible, and over within half a second', async (on) => {
  for (const type of ['footstep', 'jump', 'land', 'headBump', 'slideStart']) {
    const { peak, end } = await render([event(type, on, { impactSpeed: 6 })]);
    expect([type, peak > AUDIBLE, end < 0.5]).toEqual([type, true, true]);
  }
});

test.each(['bounce', 'pound', 'splash'])('a %s is audible, and clips no landing', async (type) => {
  const hard = (type) => event(type, 'stone', { impactSpeed: 1000 });
  expect((await render([hard(type)])).peak).toBeGreaterThan(AUDIBLE);
  expect((await render([hard(type), hard('land')])).peak).toBeLessThan(1);
});

test.each(SURFACES)('all the loudest sounds at once on %s do not clip', async (surface) => {
  const extreme = { speed: 1000, impactSpeed: 1000 };
  const { peak } = await render([
    ...['land', 'footstep', 'slideStart'].map((type) => event(type, surface, extreme)),
    ['holdState', 'slide', { surface, speed: 1000 }],
    ['playCue', 'finish'],
  ]);
  expect(peak).toBeLessThan(1);
});

test('steps on two surfaces differ more than two steps on one, which still differ', async () => {
  const steps = [];
  for (const surface of SURFACES) {
    const [first, second] = await Promise.all(
      [1, 2].map((seed) => render([event('footstep', surface)], { seed })),
    );
    expect(first.energy).not.toBe(second.energy);
    steps.push({ surface, ...first, spread: difference(first, second) });
  }

  const alike = steps.flatMap((a, i) =>
    steps
      .slice(i + 1)
      .filter((b) => difference(a, b) < Math.max(0.2, a.spread, b.spread))
      .map((b) => `${a.surface} and ${b.surface}`),
  );
  expect(alike).toEqual([]);
});

test.each([
  ['a landing', [2, 7, 15].map((impactSpeed) => event('land', 'stone', { impactSpeed }))],
  ['a step', [1, 5, 8].map((speed) => event('footstep', 'stone', { speed }))],
  ['a slide', [1, 5, 8].map((speed) => ['holdState', 'slide', { surface: 'stone', speed }])],
])('%s is louder the faster it is', async (_, calls) => {
  const [slow, middling, fast] = await Promise.all(calls.map((call) => render([call])));
  expect(middling.energy).toBeGreaterThan(1.5 * slow.energy);
  expect(fast.energy).toBeGreaterThan(1.5 * middling.energy);
});

test('a slide lasts as long as its state', async () => {
  const hold = (state) => ['holdState', state, { surface: 'ice', speed: 8 }];
  expect((await render([hold('slide')])).end).toBeGreaterThan(0.59);
  expect((await render([hold('slide'), hold('crouch')])).peak).toBe(0);
});

test('each move begins with a short sound, unlike a step', async () => {
  const step = await render([event('footstep', 'stone')]);
  for (const to of ['dash', 'dive', 'groundPound', 'glide', 'skid', 'hang', 'mantle', 'climb']) {
    const sound = await render([event('stateChange', 'stone', { to })]);
    const checks = [sound.peak > AUDIBLE, sound.end < 0.5, difference(sound, step) > 0.2];
    expect([to, ...checks]).toEqual([to, true, true, true]);
  }
});

test.each(['wallSlide', 'glide', 'swim', 'skid', 'bellySlide'])(
  '%s is heard for as long as the body moves',
  async (state) => {
    const [moving, still] = await Promise.all(
      [3, 0].map((speed) => render([['holdState', state, { surface: 'stone', speed }]])),
    );
    expect(moving.peak).toBeGreaterThan(AUDIBLE);
    expect(moving.end).toBeGreaterThan(0.59);
    expect(still.peak).toBe(0);
  },
);

test('a step up a ladder is audible with no speed over the ground, and unlike a walk', async () => {
  const [climb, walk] = await Promise.all(
    ['climb', 'walk'].map((state) => render([event('footstep', 'wood', { speed: 0, state })])),
  );
  expect(climb.peak).toBeGreaterThan(AUDIBLE);
  expect(difference(climb, walk)).toBeGreaterThan(0.2);
});

test('under water, a hiss loses most of its energy and a low note keeps its own', async () => {
  async function kept(call) {
    const [dry, wet] = await Promise.all(
      [false, true].map((isMuffled) => render([call], { isMuffled, seconds: 1.5 })),
    );
    return wet.energy / dry.energy;
  }
  expect(await kept(['holdState', 'slide', { surface: 'ice', speed: 9 }])).toBeLessThan(0.1);
  expect(await kept(event('bounce', 'rubber'))).toBeGreaterThan(0.9);
});

test('cues are audible, and the finish is the longest', async () => {
  const cues = await Promise.all(
    ['start', 'checkpoint', 'finish'].map((cue) => render([['playCue', cue]], { seconds: 1.5 })),
  );
  for (const { peak } of cues) expect(peak).toBeGreaterThan(AUDIBLE);
  expect(cues[2].end).toBeGreaterThan(Math.max(cues[0].end, cues[1].end));
});

test('half the volume is a quarter of the amplitude, and none is silent', async () => {
  const [full, half, none] = await Promise.all(
    [1, 0.5, 0].map((volume) => render([event('jump', 'wood')], { volume })),
  );
  expect(half.peak).toBeCloseTo(full.peak / 4, 5);
  expect(none.peak).toBe(0);
});

test('an event or a state with no row is silent', async () => {
  const calls = [event('nudge', 'stone'), event('stateChange', 'stone', { to: 'walk' })];
  expect((await render(calls)).peak).toBe(0);
});
