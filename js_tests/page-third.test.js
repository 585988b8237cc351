// Third person, on the built site.

/* global playground */

import { encodeTuning, presets } from 'surefoot';
import {
  advance,
  launchSite,
  readPlayer,
  readToasts,
  standOnBareFloor,
  startPlaying,
} from '../test_support/playground.js';

let site, page, errors;

beforeAll(async () => (site = await launchSite()));
afterAll(() => site?.close());
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

function readView() {
  return page.evaluate(() => {
    const { camera, player, root } = playground;
    let hasFigure = false;
    root.traverseVisible((object) => (hasFigure ||= object.isSkinnedMesh === true));
    return {
      isBehind: camera.position.distanceTo(player.body.eye) > 1,
      hasFigure,
      hasCrosshair: !document.getElementById('crosshair').hidden,
    };
  });
}

const FIRST = { isBehind: false, hasFigure: false, hasCrosshair: true };
const THIRD = { isBehind: true, hasFigure: true, hasCrosshair: false };

async function press(key, seconds = 0.1) {
  await page.keyboard.press(key);
  await advance(page, seconds);
}

test('a link opens in third person, where the mouse orbits, F recentres and V switches', async () => {
  ({ page, errors } = await site.open(`?scene=gym#${encodeTuning(presets.acrobat)}`));
  const mouse = await startPlaying(page);
  await standOnBareFloor(page);
  expect(await readView()).toEqual(THIRD);
  expect(await page.textContent('#legend')).toMatch(/FCamera behind.*VSwitch view/);

  await mouse.moveBy(200, 0);
  await page.waitForFunction(() => playground.input.yaw < -0.399);
  await advance(page, 0.1);
  const { cameraDistance } = presets.acrobat;
  const x = await page.evaluate(() => (playground.draw(), playground.camera.position.x));
  expect(x).toBeCloseTo(-cameraDistance * Math.cos(0.3) * Math.sin(0.4), 3);

  await press('KeyV');
  expect(await readView()).toEqual(FIRST);
  expect((await readPlayer(page)).yaw).toBeCloseTo(-0.4, 5);
  await press('KeyV');
  await page.evaluate(() => (playground.input.yaw = 2));
  await advance(page, 0.1);
  await press('KeyF', 2);
  const facing = await page.evaluate(() => playground.player.body.facing);
  expect((await readPlayer(page)).yaw).toBeCloseTo(facing, 5);
});

test('a scene names its view and its targets, and one that fails to start changes nothing', async () => {
  const scene = `export const createScene = ({ world, options }) => {
    world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 9, y: 1, z: 9 } });
    world.addSphere({ position: { x: 0, y: 1, z: -8 }, radius: 0.5, layer: 4 });
    const spawn = { feet: { x: options.x ?? 0, y: 0, z: 0 }, yaw: options.yaw ?? 0 };
    const start = () => { if (options.problem) throw new Error(options.problem); };
    return { spawn, respawnBelow: -9, view: 'thirdPerson', targets: 4, start };
  };`;
  const prepare = (page) =>
    page.route('**/crowd-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: scene }),
    );
  ({ page, errors } = await site.open('?scene=crowd', { prepare }));
  await startPlaying(page);
  await press('KeyF', 1);
  expect(await readView()).toEqual(THIRD);
  const { x, y, width, height } = await page
    .locator('#reticle')
    .evaluate((reticle) => reticle.getBoundingClientRect().toJSON());
  const sphere = await page.evaluate(() => {
    const { camera } = playground;
    return { ...camera.position.clone().set(0, 1, -8).project(camera) };
  });
  expect(x + width / 2).toBeCloseTo((page.viewportSize().width * (1 + sphere.x)) / 2, 0);
  expect(y + height / 2).toBeCloseTo((page.viewportSize().height * (1 - sphere.y)) / 2, 0);
  await press('KeyF', 2);
  expect(await page.isVisible('#reticle')).toBe(false);

  const before = await readPlayer(page);
  for (const options of [{ x: NaN }, { x: 2, yaw: 1, problem: 'No way in' }]) {
    expect(await page.evaluate((given) => playground.openScene('crowd', given), options)).toBe(
      false,
    );
    expect(await readToasts(page)).toMatch(options.problem ?? 'feet.x must be');
    await advance(page, 0.1);
    const [yaw, pitch] = [before.yaw, before.pitch].map((angle) => expect.closeTo(angle, 4));
    expect(await readPlayer(page)).toEqual({ ...before, yaw, pitch });
  }
});
