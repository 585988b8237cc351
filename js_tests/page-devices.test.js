// The built site, played with a gamepad and on a phone.

/* global playground */

import { presets } from 'surefoot';
import { advance, launchSite, readPlayer, standOnBareFloor } from '../test_support/playground.js';

const SIDE_SPEED = expect.closeTo(presets.sideScroller.walkSpeed, 3);

let site, page, errors;

beforeAll(async () => (site = await launchSite()));
afterAll(() => site?.close());
afterEach(() => expect(errors).toEqual([]));

const isPaused = () => page.evaluate(() => playground.isPaused);

describe('with a gamepad', () => {
  /** Places in the standard mapping. */
  const BUTTONS = { A: 0, B: 1, Y: 3, RB: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

  beforeAll(async () => {
    ({ page, errors } = await site.open());
    await page.evaluate(() => {
      window.pad = {
        index: 0,
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: [],
      };
      navigator.getGamepads = () => [null, window.pad];
    });
  });
  afterAll(() => page.close());

  /** Changes the pad, lets the input poll it, and runs one frame. */
  const setPad = (changes) =>
    page.evaluate(async (changes) => {
      Object.assign(window.pad, changes);
      await new Promise(requestAnimationFrame);
      playground.update(1 / 60);
    }, changes);

  async function tap(...names) {
    for (const name of names) {
      const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === BUTTONS[name] }));
      await setPad({ buttons });
      await setPad({ buttons: [] });
    }
  }

  const focused = () =>
    page.evaluate(() => {
      const { name, ariaLabel, textContent } = document.activeElement;
      return name || ariaLabel || textContent;
    });

  test('A starts the game with no pointer lock and no jump', async () => {
    await standOnBareFloor(page);
    await tap('A');
    await advance(page, 0.1);
    expect([await isPaused(), (await readPlayer(page)).state]).toEqual([false, 'idle']);
    expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
    expect(await page.textContent('#legend')).toMatch(/Left stickMove.*AJump.*StartPause/);
  });

  test('the sticks move and look, and A jumps', async () => {
    await setPad({ axes: [0, -1, 0, 0] });
    await advance(page, 1);
    expect((await readPlayer(page)).speed).toBeCloseTo(presets.firstPerson.walkSpeed, 6);
    await setPad({ axes: [0, 0, 1, 0] });
    await page.waitForFunction(() => playground.input.yaw < -0.1);
    await setPad({ axes: [0, 0, 0, 0] });
    await tap('A');
    expect((await readPlayer(page)).state).toBe('jump');
  });

  test('Start pauses, and a stick that was held does not run on through the menu', async () => {
    await setPad({ axes: [0, 1, 0, 0] });
    await tap('Start');
    await advance(page, 1);
    expect([await isPaused(), await focused()]).toEqual([true, 'Resume']);
    await setPad({ axes: [0, 0, 0, 0] });
  });

  test('the D-pad reaches a slider and moves it, and a held stick repeats', async () => {
    await tap('Right', 'Up', 'Up', 'Down', 'Down', 'Right');
    expect(await focused()).toBe('fieldOfView');
    expect(await page.evaluate(() => playground.camera.fov)).toBeCloseTo(71, 6);
    await setPad({ axes: [-1, 0, 0, 0] });
    await advance(page, 4);
    await setPad({ axes: [0, 0, 0, 0] });
    expect(await page.inputValue('[name=fieldOfView]')).toBe('50');
  });

  test('a button is rebound without also working the menu, and B backs out to the game', async () => {
    await tap('B', 'Down', 'A');
    await page.getByRole('button', { name: 'Jump, keyboard' }).focus();
    await tap('Right', 'A', 'Start');
    expect([await isPaused(), await focused()]).toEqual([true, 'Jump, gamepad: A']);
    await tap('A', 'B');
    expect(await focused()).toBe('Jump, gamepad: B');

    await tap('B', 'B');
    await standOnBareFloor(page);
    await tap('B');
    expect((await readPlayer(page)).state).toBe('jump');
  });

  test('in the side-scroller a diagonal is full speed, straight down crouches, and RB dashes', async () => {
    await page.evaluate(() => playground.openScene('sideScroller'));
    await standOnBareFloor(page);
    await setPad({ axes: [Math.SQRT1_2, Math.SQRT1_2, 1, 0] });
    await advance(page, 0.5);
    expect(await readPlayer(page)).toMatchObject({ state: 'walk', z: 0, speed: SIDE_SPEED });
    await setPad({ axes: [0, 1, 0, 0] });
    await advance(page, 1);
    expect((await readPlayer(page)).state).toBe('crouch');
    await setPad({ axes: [0, 0, 0, 0] });
    await advance(page, 0.5);
    await tap('RB');
    expect((await readPlayer(page)).state).toBe('dash');
  });
});

describe('on a phone', () => {
  const SIDEWAYS = { width: 667, height: 375 };
  const UPRIGHT = { width: 320, height: 568 };
  let devtools;

  beforeAll(async () => {
    ({ page, errors } = await site.open('', {
      viewport: SIDEWAYS,
      hasTouch: true,
      isMobile: true,
    }));
    devtools = await page.context().newCDPSession(page);
  });
  afterAll(() => page.close());

  async function touch(type, ...touchPoints) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async function middleOf(selector) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  test('three fingers move, look and jump at once, and a fourth pauses', async () => {
    expect(await page.textContent('#legend')).toMatch('Left thumb');
    await page.tap('#play');
    await standOnBareFloor(page);

    const stick = { id: 0, x: 120, y: 280 };
    const look = { id: 1, x: 420, y: 150 };
    const jump = { id: 2, ...(await middleOf('[data-action=jump]')) };
    await touch('touchStart', stick, look);
    stick.y -= 55;
    look.x += 60;
    await touch('touchMove', stick, look);
    await advance(page, 0.5);
    await touch('touchStart', stick, look, jump);
    await advance(page, 0.1);
    const { state, speed, yaw } = await readPlayer(page);
    expect([state, speed]).toEqual(['jump', expect.closeTo(presets.firstPerson.walkSpeed, 1)]);
    expect(yaw).toBeLessThan(-0.1);

    const pause = { id: 3, ...(await middleOf('#pause')) };
    await touch('touchStart', stick, look, jump, pause);
    await touch('touchEnd', pause);
    expect(await isPaused()).toBe(true);
    await touch('touchEnd');
    expect(await page.isVisible('[data-action=jump]')).toBe(false);
  });

  test('pinching the menu does not zoom', async () => {
    const fingers = (gap) => [-gap, gap].map((dx, id) => ({ id, x: 400 + dx, y: 30 }));
    await touch('touchStart', ...fingers(20));
    for (const gap of [50, 100, 150]) await touch('touchMove', ...fingers(gap));
    await touch('touchEnd');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test.each([
    ['on its side', SIDEWAYS, { left: 44, right: 44, top: 0, bottom: 21 }],
    ['upright', UPRIGHT, { left: 0, right: 0, top: 47, bottom: 34 }],
  ])('%s, every panel and button is inside the safe area', async (_, viewport, insets) => {
    await page.setViewportSize(viewport);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });

    const strays = await page.evaluate((insets) => {
      const found = [];
      for (const tab of document.querySelectorAll('#menu [aria-controls]')) {
        if (tab.ariaExpanded === 'false') tab.click();
        for (const animation of document.getAnimations()) animation.cancel();
        for (const part of document.querySelectorAll('#menu :is(nav button, section, h1)')) {
          const { left, right, top, bottom, width } = part.getBoundingClientRect();
          const gaps = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
          const isOut = Object.keys(gaps).some((side) => gaps[side] < insets[side]);
          if (width > 0 && (isOut || part.scrollWidth > part.clientWidth))
            found.push(part.id || part.textContent);
        }
      }
      return found;
    }, insets);
    expect(strays).toEqual([]);
  });

  test('in the side-scroller one thumb runs and the other dashes', async () => {
    await page.setViewportSize(UPRIGHT);
    await page.evaluate(() => playground.openScene('sideScroller'));
    await page.tap('#play');
    const stick = { id: 0, x: 60, y: 440 };
    await touch('touchStart', stick);
    stick.x += 55;
    await touch('touchMove', stick);
    await advance(page, 1);
    expect(await readPlayer(page)).toMatchObject({ z: 0, speed: SIDE_SPEED });
    await touch('touchStart', stick, { id: 1, ...(await middleOf('[data-action=dash]')) });
    await advance(page, 2 / 60);
    expect((await readPlayer(page)).state).toBe('dash');
    await touch('touchEnd');
  });

  test.each([
    ['upright', UPRIGHT],
    ['on its side', SIDEWAYS],
  ])('%s, a message covers neither the run’s clock nor a button', async (_, viewport) => {
    await page.setViewportSize(viewport);
    const coveredOf = (selector) =>
      page.$$eval(selector, (parts) => {
        playground.notify('A message that is long enough to take all the width that it is given.');
        for (const animation of document.getAnimations()) animation.cancel();
        const toast = document.querySelector('#toasts .toast').getBoundingClientRect();
        return parts
          .map((part) => part.getBoundingClientRect())
          .filter(({ width }) => width > 0)
          .map(
            ({ left, right, top, bottom }) =>
              left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top,
          );
      });
    expect(await coveredOf('.run-clock, #hud-corner')).toEqual([false, false]);
    await page.tap('#pause');
    expect(await coveredOf('#menu-nav')).toEqual([false]);
    await page.tap('#play');
  });
});
