// A real level, loaded by three.js in Chromium and played with real keys under a pointer lock.

/* global start, world, level, player, camera, renderer, trail */

import { fileURLToPath } from 'node:url';
import { launchBrowser, lockPointer, openPage, serveFolder } from '../test_support/browser.js';
import { listLevels } from '../test_support/levels.js';

const levels = listLevels();

// Heights in the inn. Its staircase starts 2 m ahead of the spawn, toward -Z.
const FLOOR = 4.88;
const SIXTH_TREAD = 6.56;

(levels.length > 0 ? describe : describe.skip)('the inn (needs SUREFOOT_LEVELS)', () => {
  const inn = levels.find(({ name }) => name === 'fantasy_game_inn');
  let browser, server, page, errors, mouse;

  beforeAll(async () => {
    browser = await launchBrowser();
    server = await serveFolder(fileURLToPath(new URL('..', import.meta.url)));
    ({ page, errors } = await openPage(browser, `${server.url}js_tests/fixtures/level.html`));
    await page.route('**/inn.glb', (route) => route.fulfill({ path: inn.path }));
    await page.evaluate((feet) => start('inn.glb', feet), inn.spawn);
    await page.evaluate(() => {
      window.trail = [];
      const { body } = player;
      world.listen({ afterStep: () => trail.push({ ...body.feet, isGrounded: body.isGrounded }) });
    });
    mouse = await lockPointer(page);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  beforeEach(async () => {
    await page.evaluate((feet) => player.teleport(feet, 0), inn.spawn);
    await page.waitForFunction(() => player.body.isGrounded);
    await page.evaluate(() => (trail.length = 0));
  });
  afterEach(() => expect(errors).toEqual([]));

  /** Holds a key until one step satisfies `isThere`, and returns the steps up to that one. */
  async function holdUntil(key, isThere) {
    await page.keyboard.down(key);
    const found = await page.waitForFunction(`trail.findIndex(${isThere}) + 1`);
    await page.keyboard.up(key);
    return page.evaluate((count) => trail.slice(0, count), await found.jsonValue());
  }

  test('it is drawn, and the body stands on one of its meshes', async () => {
    expect(await page.evaluate(() => renderer.info.render.triangles)).toBeGreaterThan(1000);
    expect(await page.evaluate(() => level.objectOf(player.body.contacts[0]).isMesh)).toBe(true);
    expect(await page.evaluate(() => camera.position.y)).toBeCloseTo(FLOOR + 1.65, 1);
  });

  test('the mouse turns the body, and W walks it that way', async () => {
    // Half a turn, at 0.002 radians a pixel.
    await mouse.moveBy(1571, 0);
    await page.waitForFunction(() => Math.abs(camera.rotation.y + Math.PI) < 0.01);
    const end = (await holdUntil('KeyW', ({ z }) => z > 4)).at(-1);
    expect(end.x).toBeCloseTo(inn.spawn.x, 1);
    expect(end.y).toBeCloseTo(FLOOR, 1);
  });

  test('Space jumps 1.2 m', async () => {
    const steps = await holdUntil(
      'Space',
      (step, i, all) => step.isGrounded && all[i - 1]?.isGrounded === false,
    );
    expect(Math.max(...steps.map(({ y }) => y))).toBeCloseTo(FLOOR + 1.2, 1);
  });

  test('W climbs the staircase without leaving the ground', async () => {
    const steps = await holdUntil('KeyW', ({ z }) => z < -2.7);
    expect(steps.at(-1).y).toBeGreaterThan(SIXTH_TREAD - 0.02);
    expect(steps.filter(({ isGrounded }) => !isGrounded)).toEqual([]);
  });
});
