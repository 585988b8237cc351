/* global input, log, start, step, createInput, game, other, second */

import { lockPointer } from '../test_support/browser.js';
import {
  AT_REST,
  devtools,
  down,
  expectLook,
  held,
  nextStep,
  nextSteps,
  page,
  readLog,
  stopClock,
  tap,
  untilState,
  up,
  useInputPage,
} from './fixtures/input-page.js';

useInputPage();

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
    await down('Space', 'Space', 'ArrowDown', 'Tab', 'KeyZ');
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
