/* global playground */

import { advance, launchSite, readPlayer, readToasts } from '../test_support/playground.js';

let site;
beforeAll(async () => (site = await launchSite()), 30_000);
afterAll(() => site.close());

test('the side-scroller is played with its own controls, and hands the page back', async () => {
  const { page, errors } = await site.open('?scene=sideScroller');
  const touchButtons = () =>
    page.evaluate(() => playground.input.touch.buttons.map(({ action }) => action));
  expect(await page.textContent('#legend')).toMatch(/^ADMoveSpaceJump.*EDash/);
  expect(await touchButtons()).toEqual(['jump', 'dash', 'crouch']);

  await page.click('#play');
  const start = await readPlayer(page);
  await page.evaluate(() => (playground.input.yaw = 2));
  await page.keyboard.down('KeyD');
  await advance(page, 1);
  await page.keyboard.up('KeyD');
  // A second at 8 m/s, less the time to reach that speed.
  expect(await readPlayer(page)).toMatchObject({ x: expect.closeTo(start.x + 7.6, 0), z: 0 });
  expect(await page.evaluate(() => playground.input.isLocked)).toBe(false);
  expect(await page.isVisible('#crosshair')).toBe(false);
  await page.evaluate(() => playground.draw());

  const tuning = await page.evaluate(() => playground.tuning);
  expect(await readToasts(page)).not.toMatch('plane lock');
  await page.evaluate(() => playground.openScene('gym'));
  expect(await page.textContent('#legend')).toMatch(/^WASDMoveMouseLook/);
  expect(await touchButtons()).toEqual(['jump', 'crouch']);
  await page.evaluate((tuning) => playground.setTuning(tuning), tuning);
  expect(await readToasts(page)).toMatch('plane lock');
  expect(errors).toEqual([]);
}, 60_000);
