// What the gym's stations ask of the page: a change of tuning, buttons to match, and murky water.

/* global playground */

import { advance, launchSite, readToasts } from '../test_support/playground.js';

let site, page, errors;
beforeAll(async () => {
  site = await launchSite();
  ({ page, errors } = await site.open());
}, 60_000);
afterAll(() => site.close());

test('the legend and the touch buttons have dash and dive just when the tuning does', async () => {
  for (const [dashSpeed, diveSpeed, optional] of [
    [20, 0, ['dash']],
    [0, 12, ['dive']],
    [20, 12, ['dash', 'dive']],
    [0, 0, []],
  ]) {
    const buttons = await page.evaluate(
      (changes) => {
        playground.setTuning(changes);
        return playground.input.touch.buttons.map(({ action }) => action);
      },
      { dashSpeed, diveSpeed },
    );
    expect(buttons).toEqual(['jump', 'crouch', ...optional]);
    const legend = (await page.textContent('#legend')).toLowerCase();
    expect(legend.match(/dash|dive/g) ?? []).toEqual(optional);
  }
});

test('under the pool’s surface, and only there, the view is tinted blue', async () => {
  /** Looks at the pool's white rim or wall from a height, and gives the middle pixel's blue less red. */
  const blueness = (y) =>
    page.evaluate((y) => {
      const { camera, renderer, scene } = playground;
      camera.position.set(56, y, -27.5);
      camera.lookAt(56, 2.93, -28);
      playground.draw();
      const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
      const middle = [gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2];
      gl.readPixels(...middle, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return { isUnderwater: scene.isUnderwater(), isBlue: pixel[2] - pixel[0] > 40 };
    }, y);
  expect(await blueness(2.5)).toEqual({ isUnderwater: true, isBlue: true });
  expect(await blueness(3)).toEqual({ isUnderwater: false, isBlue: false });
  expect(errors).toEqual([]);
}, 60_000);

test('the sky is whole from directions that are exactly diagonal', async () => {
  const darkest = await page.evaluate(() => {
    const { camera, renderer, root } = playground;
    const sky = root.children.find(({ material }) => material?.uniforms?.zenith);
    const gl = renderer.getContext();
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    return [
      [0, Math.PI / 4],
      [Math.PI / 4, 0],
    ].map(([pitch, yaw]) => {
      camera.rotation.set(pitch, yaw, 0);
      renderer.render(sky, camera);
      gl.readPixels(
        0,
        0,
        gl.drawingBufferWidth,
        gl.drawingBufferHeight,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels,
      );
      return pixels.reduce(
        (least, value, i) => (i % 4 === 2 ? Math.min(least, value) : least),
        255,
      );
    });
  });
  // Every colour of the sky is over three quarters blue.
  expect(Math.min(...darkest)).toBeGreaterThan(192);
});

test('walking ahead from the Mantle station turns mantling on, and says so', async () => {
  await page.evaluate(() => {
    playground.teleport(playground.scene.stations.find(({ name }) => name === 'Mantle'));
  });
  await page.click('#play');
  await page.waitForFunction(() => !playground.isPaused);
  await page.keyboard.down('KeyW');
  await advance(page, 1.5);
  expect(await page.evaluate(() => playground.tuning.mantleHeight)).toBeGreaterThan(0);
  expect(await readToasts(page)).toMatch('Mantling');
  expect(errors).toEqual([]);
}, 60_000);
