// The crowd scene: its bodies and its meter in Node, and the whole of it in Chromium.

/* global playground */

import { createWorld } from 'surefoot';
import { addObject } from 'surefoot/three';
import { advance, launchSite } from '../test_support/playground.js';
import { createArena, HALF_WIDTH } from '../web/playground/scenes/crowd/arena.js';
import { Crowd, FIGURE } from '../web/playground/scenes/crowd/crowd.js';
import { StepMeter } from '../web/playground/scenes/crowd/step-meter.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

test('a crowd keeps wandering, up and down the hill, and never through itself', async () => {
  const world = await createWorld();
  addObject(world, createArena());
  const crowd = new Crowd(world, { capacity: 500, halfWidth: HALF_WIDTH });
  crowd.resize(500);
  const starts = crowd.bodies.map(({ feet }) => feet);
  for (let i = 0; i < 20 * 30; i++) {
    crowd.steer(1 / 30);
    world.step(1 / 30);
    crowd.read();
  }

  const ends = crowd.bodies.map(({ feet }) => feet);
  const count = (isSo) => ends.filter((end, i) => isSo(end, starts[i])).length;
  expect(count((end, start) => apart(end, start) > 3)).toBeGreaterThan(350);
  expect(count((end, start) => end.y > start.y + 1)).toBeGreaterThan(10);
  expect(count((end) => end.y < 0)).toBe(0);
  const overlaps = (a, b) =>
    a !== b && Math.abs(a.y - b.y) < 1 && apart(a, b) < 2 * FIGURE.radius - 0.01;
  expect(count((end) => ends.some((other) => overlaps(end, other)))).toBe(0);

  const [kept, dropped] = [crowd.bodies[99], crowd.bodies[100]];
  crowd.resize(100);
  expect([crowd.bodies.length, kept.isRemoved, dropped.isRemoved]).toEqual([100, false, true]);
  world.dispose();
});

describe('the meter, with a clock that ticks once a millisecond', () => {
  function measure(stepTime) {
    let time = 0;
    const meter = new StepMeter(() => Math.floor(time));
    for (let frame = 0; frame < 600; frame++) {
      time += 16 + Math.SQRT1_2;
      meter.start();
      time += stepTime;
      meter.stop();
    }
    return meter;
  }

  test.each([0.15, 2.5, 30])('finds steps of %f ms, and nothing between them', (stepTime) => {
    expect(Math.abs(measure(stepTime).stepTime / stepTime - 1)).toBeLessThan(0.1);
  });

  test('allows a frame only the steps that fit in it, and at least one', () => {
    expect(measure(0.15).stepsPerFrame).toBeGreaterThanOrEqual(240 / 15);
    expect(measure(5).stepsPerFrame).toBe(2);
    expect(measure(30).stepsPerFrame).toBe(1);
  });
});

test('in Chromium, it follows its slider, shows its cost, and slows rather than spirals', async () => {
  const site = await launchSite();
  try {
    const requests = [];
    const prepare = (fresh) => fresh.on('request', (request) => requests.push(request.url()));
    const { page, errors } = await site.open('?scene=crowd', { prepare });
    const countDrawn = () =>
      page.evaluate(() => {
        playground.update(0);
        return playground.root.getObjectByProperty('isInstancedMesh', true).count;
      });
    expect(await countDrawn()).toBe(2000);

    // From here on, each reading of the clock is 100 ms after the last, and so is each step.
    await page.evaluate(() => {
      let time = performance.now();
      performance.now = () => (time += 100);
    });
    const slider = page.getByLabel('Bodies');
    if (await slider.isHidden()) await page.locator('#scene-tab').click();
    await slider.press('End');
    expect(await countDrawn()).toBe(10_000);

    await page.evaluate(() => {
      Object.assign(playground, { rate: 240, isPaused: false });
      globalThis.ticks = 0;
      playground.onTick(() => globalThis.ticks++);
    });
    await advance(page, 1, 4);
    expect(await page.evaluate(() => globalThis.ticks)).toBe(4);
    expect(await page.locator('.crowd-figures').textContent()).toMatch(
      /^10\.00 µs per body-step10,000 bodies.*slowed/,
    );

    await slider.press('Home');
    expect(await countDrawn()).toBe(100);
    await page.evaluate(() => playground.draw());
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect(errors).toEqual([]);
  } finally {
    await site.close();
  }
});
