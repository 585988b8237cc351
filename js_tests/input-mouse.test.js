/* global input, start, game */

import { lockPointer } from '../test_support/browser.js';
import { devtools, expectLook, nextStep, page, useInputPage } from './fixtures/input-page.js';

useInputPage();

/** Sideways reports from where `lockPointer` clicks, stamped 1 ms apart however late they run. */
function reportMoves(moves) {
  let x = 100;
  let timestamp = Date.now() / 1000;
  const events = moves.map((move) => {
    return { type: 'mouseMoved', x: (x += move), y: 100, timestamp: (timestamp += 0.001) };
  });
  return devtools('Input.dispatchMouseEvent', ...events);
}

describe('mouse look', () => {
  test('turns only once locked: right lowers yaw and forward looks up', async () => {
    await page.mouse.move(20, 20);
    const mouse = await lockPointer(page);
    await expectLook(0, 0);
    await mouse.moveBy(40, -30);
    await expectLook(-0.04, 0.03);
    expect(await nextStep()).toMatchObject({ yaw: -0.04, pitch: 0.03 });

    await page.evaluate(() => Object.assign(input, { yaw: 1, sensitivity: 0.01, invertY: true }));
    await mouse.moveBy(-10, -10);
    await expectLook(1.1, -0.07);
  });

  test('stops short of straight up and down, and comes back at once', async () => {
    const limit = Math.PI / 2 - 0.01;
    await page.evaluate(() => start({ sensitivity: 0.1, yaw: 2, pitch: -9 }));
    await expectLook(2, -limit);
    const mouse = await lockPointer(page);
    await mouse.moveBy(0, -50);
    await expectLook(2, limit);
    await mouse.moveBy(0, 1);
    await expectLook(2, limit - 0.1);
  });

  test('ignores a large first move and a spike, and keeps a flick', async () => {
    await lockPointer(page);
    await reportMoves([300, 5, 5, -400, 5, 350, 400, 20]);
    await expectLook(-0.785, 0);
  });

  test.each([
    ['trusts raw movement', true, -0.41],
    ['still filters where the option for raw movement is unknown', false, -0.01],
  ])('%s', async (_, readsOption, yaw) => {
    await page.evaluate((reads) => {
      // Chromium on Linux has no raw movement, so a plain lock stands in for it.
      game.requestPointerLock = (options) => {
        if (reads) window.askedForRaw = options.unadjustedMovement;
        return Element.prototype.requestPointerLock.call(game);
      };
    }, readsOption);
    await lockPointer(page);
    await reportMoves([5, 400, 5]);
    await expectLook(yaw, 0);
    expect(await page.evaluate(() => window.askedForRaw === true)).toBe(readsOption);
  });

  test('a bad value is refused and changes nothing', async () => {
    await page.evaluate(() => start({ yaw: 1, pitch: 0.5 }));
    await expect(page.evaluate(() => (input.yaw = NaN))).rejects.toThrow('yaw must be finite');
    await expect(page.evaluate(() => input.write())).rejects.toThrow('target must be an object');
    await expect(page.evaluate(() => input.onLockChange(1))).rejects.toThrow('listener must be');
    await expectLook(1, 0.5);
  });
});
