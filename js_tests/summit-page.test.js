// The summit on the built site, and the physics engine that comes with it alone.

/* global playground */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advance, launchSite, SITE, startPlaying } from '../test_support/playground.js';

const LEFT_TRIGGER = 6;
const MAX_DRAW_CALLS = 60;

let site, page, errors;
const requests = [];

beforeAll(async () => {
  site = await launchSite();
  const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
  ({ page, errors } = await site.open('', { prepare }));
}, 60_000);
afterAll(() => site?.close());
afterEach(() => expect(errors).toEqual([]));

const openScene = (name) => page.evaluate((name) => playground.openScene(name), name);

/** Changes the pad, and lets the input poll it. */
const setPad = (changes) =>
  page.evaluate(async (changes) => {
    Object.assign(window.pad, changes);
    await new Promise(requestAnimationFrame);
  }, changes);

test('Rapier is loaded by the summit, with its progress shown, and by no other scene', async () => {
  // By a name in its bindings, whatever the bundler calls the file.
  const files = readdirSync(join(SITE, 'assets')).filter((file) =>
    readFileSync(join(SITE, 'assets', file), 'latin1').includes('rawrigidbodyset_'),
  );
  const hasLoadedRapier = () => requests.some((url) => files.some((file) => url.endsWith(file)));

  const names = await page.$$eval('#scene-list button', (cards) => cards.map(({ name }) => name));
  for (const name of names.filter((name) => name !== 'summit')) {
    expect(await openScene(name)).toBe(true);
  }
  expect(hasLoadedRapier()).toBe(false);

  await page.route(`**/${files[0]}`, async (route) => {
    await page.getByText('Loading physics…').waitFor();
    await route.continue();
  });
  expect(await openScene('summit')).toBe(true);
  expect(hasLoadedRapier()).toBe(true);
}, 60_000);

test('the left trigger locks on to a cube, and running at it kicks it', async () => {
  await page.evaluate(() => {
    window.pad = {
      index: 0,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: [],
    };
    navigator.getGamepads = () => [window.pad];
    playground.teleport(playground.scene.stations.find(({ name }) => name === 'Cubes'));
  });
  await startPlaying(page);
  await advance(page, 1);
  expect(await page.isVisible('#reticle')).toBe(false);

  const buttons = Array.from({ length: 17 }, (_, i) => ({
    pressed: i === LEFT_TRIGGER,
    value: Number(i === LEFT_TRIGGER),
  }));
  await setPad({ buttons });
  await setPad({ buttons: [] });
  await advance(page, 0.5);
  const readTarget = () =>
    page.evaluate(() => {
      const { target, targetPoint } = playground.player;
      return { mass: target?.userData.mass, ...targetPoint };
    });
  const before = await readTarget();
  expect(before.mass).toBe(2);
  expect(await page.isVisible('#reticle')).toBe(true);

  // The cube is 6 m away, so a second and a half at 5 m/s ends just after the kick.
  await setPad({ axes: [0, -1, 0, 0] });
  await advance(page, 1.5);
  await setPad({ axes: [0, 0, 0, 0] });
  await advance(page, 0.5);
  const runner = await page.evaluate(() => playground.player.body.feet);
  const after = await readTarget();
  expect(before.z - after.z).toBeGreaterThan(3);
  expect(runner.z - after.z).toBeGreaterThan(1.5);
}, 30_000);

test('a frame takes under 60 draw calls, shadows included, with nothing culled', async () => {
  const calls = await page.evaluate(() => {
    const { renderer, root } = playground;
    root.traverse((object) => Object.assign(object, { visible: true, frustumCulled: false }));
    renderer.info.autoReset = false;
    renderer.info.reset();
    playground.draw();
    return renderer.info.render.calls;
  });
  expect(calls).toBeGreaterThan(10);
  expect(calls).toBeLessThan(MAX_DRAW_CALLS);
}, 60_000);
