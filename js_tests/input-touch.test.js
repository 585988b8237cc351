/* global input, log, start, game, other */

import {
  AT_REST,
  expectLook,
  nextStep,
  nextSteps,
  page,
  readLog,
  stopClock,
  tap,
  useInputPage,
} from './fixtures/input-page.js';

useInputPage({ hasTouch: true, viewport: { width: 800, height: 400 } });

/** Pixels: 3.25 em of 16. */
const STICK_RADIUS = 52;
const LEFT = { x: 200, y: 200 };
const RIGHT = { x: 450, y: 100 };

const fingers = new Map();
let session;

beforeAll(async () => (session = await page.context().newCDPSession(page)));

beforeEach(async () => {
  await stopClock();
  await page.evaluate(() => {
    game.style.cssText += 'position: fixed; inset: 0; width: 100%; height: 100%';
    window.panel.hidden = other.hidden = true;
    game.onclick = () => log.clicks++;
    start({ actions: { use: ['KeyE'] } });
  });
});

afterEach(() => fingers.size > 0 && cancel());

async function send(type, touchPoints) {
  await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // Moves wait for the next frame.
  if (type === 'touchMove') await page.evaluate(() => new Promise(requestAnimationFrame));
}

const press = (id, { x, y }) => send('touchStart', [...fingers.set(id, { id, x, y }).values()]);

function slide(id, right, down) {
  const { x, y } = fingers.get(id);
  return send('touchMove', [...fingers.set(id, { id, x: x + right, y: y + down }).values()]);
}

async function lift(id) {
  await send('touchEnd', [fingers.get(id)]);
  fingers.delete(id);
}

async function cancel() {
  await send('touchCancel', []);
  fingers.clear();
}

const boxOf = (action) => page.locator(`[data-action=${action}]`).boundingBox();

async function centreOf(action) {
  const { x, y, width, height } = await boxOf(action);
  return { x: x + width / 2, y: y + height / 2 };
}

const isShown = () => page.isVisible('.surefoot-touch');

describe('fingers', () => {
  test('the stick starts under the thumb, sprints past its ring, and trails the thumb', async () => {
    await press(1, LEFT);
    expect(await nextStep()).toMatchObject(AT_REST);
    // Half way from the dead zone, 0.12, to full tilt, 0.95.
    await slide(1, 0.535 * STICK_RADIUS, 0);
    expect(await nextStep()).toMatchObject({ ...AT_REST, right: expect.closeTo(0.5, 3), yaw: 0 });
    await slide(1, -0.535 * STICK_RADIUS, -1.4 * STICK_RADIUS);
    expect(await nextStep()).toMatchObject({ forward: expect.closeTo(1, 3), sprint: false });
    await slide(1, 0, -1.6 * STICK_RADIUS);
    expect(await nextSteps('sprint', 1)).toEqual([true]);
    await slide(1, 0, 0.4 * STICK_RADIUS);
    expect(await nextSteps('sprint', 1)).toEqual([true]);
    await slide(1, 0, 1.4 * STICK_RADIUS);
    expect(await nextStep()).toMatchObject(AT_REST);
  });

  test('three at once move, look and jump, and each ends by itself', async () => {
    await press(1, LEFT);
    await press(2, await centreOf('jump'));
    await press(3, RIGHT);
    await slide(1, 0, -60);
    await slide(3, 50, -20);
    expect(await nextStep()).toMatchObject({ forward: 1, jump: true });
    await expectLook(-0.15, 0.06);
    await lift(1);
    expect(await nextStep()).toMatchObject({ forward: 0, jump: true });
    await lift(2);
    await slide(3, -50, 20);
    expect(await nextStep()).toMatchObject(AT_REST);
    await expectLook(0, 0);
  });

  test('one that holds a button looks too, once it has done more than roll', async () => {
    await press(1, await centreOf('crouch'));
    await slide(1, -8, 0);
    await expectLook(0, 0);
    await slide(1, -20, 0);
    await slide(1, -100, 0);
    await expectLook(0.3, 0);
    expect(await nextSteps('crouch', 2)).toEqual([true, true]);
  });

  test('a tap on a button, or just beside it, lasts one step and is no click', async () => {
    const { x, y, width } = await boxOf('jump');
    await press(1, { x: x + width + 6, y: y + width / 2 });
    await lift(1);
    expect(await nextSteps('jump', 2)).toEqual([true, false]);
    expect((await readLog()).clicks).toBe(0);
  });

  test.each([
    ['the browser cancels them', cancel],
    ['the window loses focus', () => page.evaluate(() => dispatchEvent(new Event('blur')))],
    ['the controls are hidden', () => page.evaluate(() => input.setTouch(false))],
  ])('let go when %s', async (_, interrupt) => {
    await press(1, LEFT);
    await press(2, await centreOf('jump'));
    await slide(1, 0, -100);
    expect(await nextStep()).toMatchObject({ forward: 1, sprint: true, jump: true });
    await interrupt();
    if (fingers.size > 0) await slide(1, 0, -10);
    expect(await nextStep()).toMatchObject(AT_REST);
  });

  test('without controls only look, and neither scroll, open a menu nor lock', async () => {
    await page.evaluate(() => {
      game.requestPointerLock = () => void (window.wasAsked = true);
      start({ touch: false });
    });
    await press(1, LEFT);
    await lift(1);
    await page.waitForFunction(() => log.clicks === 1);

    await press(1, LEFT);
    const opensMenu = await page.evaluate(() =>
      game.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    for (let i = 0; i < 3; i++) await slide(1, 0, -40);
    await expectLook(0, 0.36);
    expect([opensMenu, await isShown()]).toEqual([false, false]);
    expect(await page.evaluate(() => [scrollY, window.wasAsked])).toEqual([0, undefined]);
  });
});

describe('the controls', () => {
  test('follow the device and the pause, unless told otherwise, and leave no trace', async () => {
    await tap('KeyW');
    expect(await isShown()).toBe(false);
    await press(1, RIGHT);
    expect([await isShown(), await page.evaluate(() => input.device)]).toEqual([true, 'touch']);
    await page.evaluate(() => (input.isPaused = true));
    expect(await isShown()).toBe(false);
    await page.evaluate(() => {
      input.isPaused = false;
      input.setTouch({ show: 'always' });
    });
    await tap('KeyW');
    expect(await isShown()).toBe(true);
    await page.evaluate(() => input.dispose());
    expect([await isShown(), await page.evaluate(() => game.style.touchAction)]).toEqual([
      false,
      '',
    ]);
  });

  test("take the game's buttons, with labels as text, and let go only of those that went", async () => {
    await press(1, await centreOf('jump'));
    await page.evaluate(() => input.setTouch({ buttons: ['jump', 'use'] }));
    expect(await nextSteps('jump', 2)).toEqual([true, true]);
    await page.evaluate(() =>
      input.setTouch({ buttons: ['sprint', { action: 'use', label: '<b>' }] }),
    );
    expect(await page.textContent('[data-action=use]')).toBe('<b>');
    await press(2, await centreOf('use'));
    await press(3, LEFT);
    await slide(3, 0, -100);
    expect(await page.evaluate(() => input.isHeld('use'))).toBe(true);
    expect(await nextStep()).toMatchObject({ ...AT_REST, forward: 1 });
  });

  test('keep clear of a notch, and lie on the element in a scaled page', async () => {
    const plain = await centreOf('jump');
    await session.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { right: 44, bottom: 20 },
    });
    expect(await centreOf('jump')).toEqual({ x: plain.x - 44, y: plain.y - 20 });

    await page.evaluate(() => {
      game.parentNode.style.cssText = 'width: 100%; height: 100%; scale: 0.5';
      start();
    });
    const overlay = await page.locator('.surefoot-touch').boundingBox();
    expect(overlay).toEqual({ x: 200, y: 100, width: 400, height: 200 });
    expect(await centreOf('jump')).toEqual({ x: plain.x - 200, y: plain.y - 100 });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
  });

  test('are styled and themed under a strict content security policy', async () => {
    await page.evaluate(() => {
      const content = "default-src 'none'; require-trusted-types-for 'script'";
      const policy = { httpEquiv: 'Content-Security-Policy', content };
      document.head.append(Object.assign(document.createElement('meta'), policy));
      document.body.style.setProperty('--surefoot-touch-scale', '1.5');
      document.body.style.setProperty('--surefoot-touch-color', 'rgb(1, 2, 3)');
      start();
    });
    expect((await boxOf('jump')).width).toBe(1.5 * 80);
    const icon = page.locator('[data-action=jump] path');
    expect(await icon.evaluate((path) => getComputedStyle(path).stroke)).toBe('rgb(1, 2, 3)');
  });
});
