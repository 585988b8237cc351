/* global input, start, game */

import { escapePointerLock, lockPointer } from '../test_support/browser.js';
import {
  down,
  drag,
  errors,
  expectLook,
  nextStep,
  nextSteps,
  page,
  readLog,
  stopClock,
  tap,
  untilState,
  useInputPage,
} from './fixtures/input-page.js';

useInputPage();

describe('the pointer lock', () => {
  test('reports each change once, past a listener that throws, until told to stop', async () => {
    await page.evaluate(() => {
      const stop = input.onLockChange(() => {
        stop();
        throw new Error('from a listener');
      });
    });
    await lockPointer(page);
    await untilState('locked');
    expect(await page.evaluate(() => [input.isLocked, input.lockState])).toEqual([true, 'locked']);
    await page.evaluate(() => input.unlock());
    await untilState('unlocked');
    expect(await page.evaluate(() => input.isLocked)).toBe(false);
    expect((await readLog()).states).toEqual(['locked', 'unlocked']);
    expect(errors.splice(0)).toEqual(['Error: from a listener']);
  });

  test('works where the request returns no promise', async () => {
    await page.evaluate(() => {
      game.requestPointerLock = (options) => {
        Element.prototype.requestPointerLock.call(game, options).catch(() => {});
      };
    });
    const mouse = await lockPointer(page);
    await mouse.moveBy(10, 0);
    await expectLook(-0.01, 0);
    expect((await readLog()).states).toEqual(['locked']);
  });

  test('works in a shadow root', async () => {
    await page.evaluate(() => {
      const element = game;
      const host = document.createElement('game-view');
      element.replaceWith(host);
      element.tabIndex = 0;
      host.attachShadow({ mode: 'closed' }).append(element);
      start({ element });
    });
    await lockPointer(page);
    await untilState('locked');
    await down('KeyW');
    expect(await nextSteps('forward', 1)).toEqual([1]);
  });

  test('unlock withdraws a request under way', async () => {
    await page.evaluate(() => {
      document.onpointerlockchange = () => (window.wasFreed = !document.pointerLockElement);
      game.onclick = () => input.unlock();
    });
    await page.mouse.click(100, 100);
    await page.waitForFunction(() => window.wasFreed);
    expect(await page.evaluate(() => input.isLocked)).toBe(false);
  });

  test('a click just after Esc locks once the browser allows it', async () => {
    await lockPointer(page);
    await escapePointerLock(page);
    await lockPointer(page);
    await untilState('locked');
    // Whether there was a wait depends on the machine's speed; the next test forces one.
    expect((await readLog()).states).not.toContain('refused');
  });

  test('Esc during that wait calls the lock off', async () => {
    await lockPointer(page);
    await stopClock();
    await page.evaluate(() => {
      game.requestPointerLock = () => Promise.reject(new DOMException('', 'SecurityError'));
      window.timers = new Set();
      window.setTimeout = (callback) => (window.timers.add(callback), callback);
      window.clearTimeout = (callback) => window.timers.delete(callback);
      input.unlock();
    });
    await untilState('unlocked');
    await page.mouse.click(100, 100);
    await untilState('waiting');
    expect(await page.evaluate(() => window.timers.size)).toBe(1);
    await tap('Escape');
    expect(await page.evaluate(() => [input.lockState, window.timers.size])).toEqual([
      'unlocked',
      0,
    ]);
  });

  test('dispose frees the pointer and stops listening', async () => {
    await lockPointer(page);
    await untilState('locked');
    await page.evaluate(() => input.dispose());
    await page.waitForFunction(() => !document.pointerLockElement);
    await drag(30, 0);
    await tap('KeyW');
    await expectLook(0, 0);
    expect(await readLog()).toMatchObject({ states: ['locked'], prevented: [] });
    await expect(nextStep()).rejects.toThrow('write needs a live input');
  });
});

describe('without a pointer lock', () => {
  test('a browser that has none says so, and dragging looks, also beyond the edge', async () => {
    await page.evaluate(() => {
      delete Element.prototype.requestPointerLock;
      start();
    });
    expect(await page.evaluate(() => input.lockState)).toBe('unavailable');
    await drag(600, 20);
    await page.mouse.move(50, 50);
    await expectLook(-0.6, -0.02);

    await tap('Space');
    await page.mouse.click(700, 500);
    await tap('ArrowDown');
    expect((await readLog()).prevented).toEqual(['Space']);
  });

  test('a sandbox refuses it, and dragging looks', async () => {
    await page.route('**/input.html?sandboxed', async (route) => {
      const response = await route.fetch();
      const policy = 'sandbox allow-scripts allow-same-origin';
      const headers = { ...response.headers(), 'content-security-policy': policy };
      await route.fulfill({ response, headers });
    });
    await page.goto(`${page.url()}?sandboxed`);
    await page.unrouteAll();
    await page.mouse.click(100, 100);
    await untilState('refused');
    await drag(-50, 0);
    await expectLook(0.05, 0);
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('sandbox')));
  });
});
