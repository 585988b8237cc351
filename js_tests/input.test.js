// One file, so that Chromium starts once.

/* global input, log, start, step, createInput, game, other, second */

import { escapePointerLock, lockPointer } from '../test_support/browser.js';
import { useInputPage } from './fixtures/input-page.js';

let page, errors;
useInputPage((...opened) => ([page, errors] = opened));

const AT_REST = { forward: 0, right: 0, jump: false, crouch: false, sprint: false };

const held = new Set();
async function down(...keys) {
  for (const key of keys) await page.keyboard.down(key).then(() => held.add(key));
}
async function up(...keys) {
  for (const key of keys) await page.keyboard.up(key).then(() => held.delete(key));
}
afterEach(() => up(...held));

const tap = (key) => page.keyboard.press(key);
const nextStep = () => page.evaluate(() => step());
const nextSteps = (name, count) =>
  page.evaluate(([key, length]) => Array.from({ length }, () => step()[key]), [name, count]);
const readLog = () => page.evaluate(() => log);
const untilState = (state) => page.waitForFunction((last) => log.states.at(-1) === last, state);

/** Gives the test the page's `performance.now()`, so that a slow machine cannot age a tap. */
const stopClock = () =>
  page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });

async function expectLook(yaw, pitch) {
  const look = await page.evaluate(() => [input.yaw, input.pitch]);
  expect(look).toEqual([expect.closeTo(yaw, 9), expect.closeTo(pitch, 9)]);
}

async function devtools(method, ...calls) {
  const session = await page.context().newCDPSession(page);
  await Promise.all(calls.map((parameters) => session.send(method, parameters)));
}

/** Sideways reports from where `lockPointer` clicks, stamped 1 ms apart however late they run. */
function reportMoves(moves) {
  let x = 100;
  let timestamp = Date.now() / 1000;
  const events = moves.map((move) => {
    return { type: 'mouseMoved', x: (x += move), y: 100, timestamp: (timestamp += 0.001) };
  });
  return devtools('Input.dispatchMouseEvent', ...events);
}

async function drag(right, down) {
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(100 + right, 100 + down, { steps: 2 });
  await page.mouse.up();
}

describe('keys', () => {
  beforeEach(stopClock);

  test('each default key does its one thing', async () => {
    for (const [keys, effect] of [
      [['KeyW', 'ArrowUp'], { forward: 1 }],
      [['KeyS', 'ArrowDown'], { forward: -1 }],
      [['KeyD', 'ArrowRight'], { right: 1 }],
      [['KeyA', 'ArrowLeft'], { right: -1 }],
      [['Space'], { jump: true }],
      [['KeyC'], { crouch: true }],
      [['ShiftLeft', 'ShiftRight'], { sprint: true }],
    ]) {
      for (const key of keys) {
        await down(key);
        expect(await nextStep()).toEqual({ ...AT_REST, yaw: 0, pitch: 0, ...effect });
        await up(key);
        expect(await nextStep()).toMatchObject(AT_REST);
      }
    }
  });

  test('go by place, so an AZERTY keyboard walks with Z', async () => {
    await devtools('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
    expect(await nextSteps('forward', 2)).toEqual([1, 1]);
  });

  test('two for one action hold it until both are up, and opposites cancel', async () => {
    await down('KeyW', 'ArrowUp');
    expect(await nextSteps('forward', 1)).toEqual([1]);
    await up('KeyW');
    expect(await nextSteps('forward', 2)).toEqual([1, 1]);
    await down('KeyS');
    expect(await nextSteps('forward', 1)).toEqual([0]);
  });

  test('bindings replace only the actions they name, and may use Control', async () => {
    await page.evaluate(() => start({ bindings: { crouch: ['ControlLeft'], jump: [] } }));
    await down('KeyC', 'Space');
    expect(await nextStep()).toMatchObject(AT_REST);
    await down('ControlLeft', 'ArrowUp');
    expect(await nextStep()).toMatchObject({ crouch: true, forward: 1 });
  });

  test('a tap between two steps lasts one step', async () => {
    await tap('Space');
    expect(await nextSteps('jump', 3)).toEqual([true, false, false]);
    await tap('KeyA');
    expect(await nextSteps('right', 2)).toEqual([-1, 0]);
  });

  test('a release and a new press between two steps both arrive', async () => {
    await down('Space');
    await nextStep();
    await up('Space');
    await down('Space');
    expect(await nextSteps('jump', 3)).toEqual([false, true, true]);
    await up('Space');
    await tap('Space');
    expect(await nextSteps('jump', 3)).toEqual([false, true, false]);
  });

  test('taps neither pile up nor outlast a pause, but a held key does', async () => {
    for (let i = 0; i < 3; i++) await tap('Space');
    await page.evaluate(() => (window.now += 500));
    expect(await nextSteps('jump', 4)).toEqual([true, false, false, false]);
    await tap('Space');
    await down('KeyW');
    await page.evaluate(() => (window.now += 5000));
    expect(await nextStep()).toMatchObject({ jump: false, forward: 1 });
  });

  test('key repeat is no new press', async () => {
    await down('Space');
    await nextStep();
    await down('Space');
    expect(await nextSteps('jump', 2)).toEqual([true, true]);
  });

  test.each([
    ['the window loses focus', () => page.evaluate(() => frames[0].focus())],
    ['Command is released', () => tap('Meta')],
    ['a context menu opens', () => page.dispatchEvent('#game', 'contextmenu')],
    [
      'the tab is hidden',
      () =>
        page.evaluate(() => {
          // A headless tab never hides.
          Object.defineProperty(document, 'hidden', { value: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }),
    ],
  ])('are let go when %s, and a repeat does not bring them back', async (_, interrupt) => {
    await down('KeyW', 'Space');
    expect(await nextStep()).toMatchObject({ forward: 1, jump: true });
    await interrupt();
    await page.evaluate(() => window.focus());
    await down('Space');
    expect(await nextStep()).toMatchObject(AT_REST);
  });

  test('a Shift whose release was never reported ends at the next key', async () => {
    const shift = { type: 'rawKeyDown', key: 'Shift', code: 'ShiftRight', modifiers: 8 };
    await devtools('Input.dispatchKeyEvent', shift);
    await tap('ShiftLeft');
    expect(await nextSteps('sprint', 2)).toEqual([true, true]);
    await down('KeyW');
    expect(await nextStep()).toMatchObject({ sprint: false, forward: 1 });
  });
});

describe('the page around the game', () => {
  beforeEach(stopClock);

  test('typing in any kind of field moves no one', async () => {
    for (const field of ['text', 'textarea', 'select', 'editable', 'openField', 'closedField']) {
      await page.evaluate((name) => window[name].focus(), field);
      await page.keyboard.type('wdc');
      expect({ field, ...(await nextStep()) }).toMatchObject({ field, ...AT_REST });
    }
    expect(await page.inputValue('#text')).toBe('wdc');
  });

  test('a key released in a panel that stops events is released', async () => {
    await down('KeyW');
    await page.focus('#text');
    expect(await nextSteps('forward', 2)).toEqual([1, 1]);
    await up('KeyW');
    expect(await nextSteps('forward', 1)).toEqual([0]);
  });

  test('a focused control keeps its own keys and leaves the rest', async () => {
    for (const [control, key] of [
      ['#button', 'Space'],
      ['#checkbox', 'Space'],
      ['#slider', 'ArrowRight'],
    ]) {
      await page.focus(control);
      await tap(key);
      await tap('KeyW');
      expect(await nextStep()).toMatchObject({ ...AT_REST, forward: 1 });
      await nextStep();
    }
    expect((await readLog()).clicks).toBe(1);
    expect(await page.isChecked('#checkbox')).toBe(true);
    expect(await page.inputValue('#slider')).toBe('51');
  });

  test('scrolling keys and Tab are held back only while playing', async () => {
    await lockPointer(page);
    await down('Space', 'Space', 'ArrowDown', 'Tab', 'KeyQ');
    await up(...held);
    await page.evaluate(() => input.unlock());
    await untilState('unlocked');
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await tap('Space');
    await page.waitForFunction(() => scrollY > 0);
    expect((await readLog()).prevented).toEqual(['Space', 'Space', 'ArrowDown', 'Tab']);
  });

  test('browser shortcuts are neither taken nor played', async () => {
    await lockPointer(page);
    for (const shortcut of ['Control+KeyC', 'Alt+KeyD', 'Meta+KeyA']) {
      await down(...shortcut.split('+'));
      expect(await nextStep()).toMatchObject(AT_REST);
      await up(...held);
    }
    expect((await readLog()).prevented).toEqual([]);
  });

  test('a button that starts the game gives up Space', async () => {
    await page.evaluate(() => (window.button.onclick = () => input.lock()));
    await page.click('#button');
    await untilState('locked');
    await tap('Space');
    expect((await nextStep()).jump).toBe(true);
    expect((await readLog()).clicks).toBe(1);
  });

  test('a control inside the element can be clicked without locking', async () => {
    await page.evaluate(() => {
      window.requests = 0;
      document.body.requestPointerLock = () => void window.requests++;
      start({ element: document.body });
    });
    await page.click('#button');
    expect(await page.evaluate(() => window.requests)).toBe(0);
    await page.mouse.click(100, 100);
    expect(await page.evaluate(() => window.requests)).toBe(1);
  });
});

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

  test('a finger drags the view without scrolling, and its tap does not lock', async () => {
    await page.evaluate(() => (game.requestPointerLock = () => void (window.wasAsked = true)));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });

    await page.evaluate(() => (game.onclick = () => log.clicks++));
    await touch('touchStart', { x: 100, y: 180 });
    await touch('touchEnd');
    await page.waitForFunction(() => log.clicks === 1);
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();

    await touch('touchStart', { x: 100, y: 180 });
    for (const y of [140, 100, 60]) await touch('touchMove', { x: 100, y });
    await touch('touchEnd');
    await expectLook(0, 0.12);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

describe('two inputs', () => {
  const forwards = () => page.evaluate(() => [step().forward, step(second).forward]);

  test('the mouse and shared keys go to the one being played', async () => {
    await page.evaluate(() => {
      window.second = createInput({ element: other, bindings: { forward: ['KeyW', 'KeyI'] } });
    });
    const mouse = await lockPointer(page);
    await mouse.moveBy(10, 0);
    await expectLook(-0.01, 0);
    expect(await page.evaluate(() => [second.yaw, second.isLocked])).toEqual([0, false]);
    await down('KeyW');
    expect(await forwards()).toEqual([1, 0]);
    await down('KeyI');
    expect(await forwards()).toEqual([1, 1]);

    await page.evaluate(() => second.dispose());
    await mouse.moveBy(10, 0);
    await expectLook(-0.02, 0);
  });

  test('on one element share the lock, and each gets every tap', async () => {
    await stopClock();
    await page.evaluate(() => {
      window.second = createInput({ element: game });
      second.onLockChange((state) => log.states.push(state));
    });
    await lockPointer(page);
    await untilState('locked');
    await tap('KeyW');
    expect(await forwards()).toEqual([1, 1]);
    expect((await readLog()).states).toEqual(['locked', 'locked']);
  });
});
