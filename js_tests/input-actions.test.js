/* global input, log, start, game */

import { lockPointer } from '../test_support/browser.js';
import {
  AT_REST,
  down,
  drag,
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

beforeEach(async () => {
  await stopClock();
  await page.evaluate(() => {
    start({ actions: { use: ['KeyU', 'KeyI'], fire: ['MouseLeft'], aim: ['MouseRight'] } });
    log.presses = [];
    for (const action in input.bindings) input.onPress(action, () => log.presses.push(action));
  });
});

const presses = async () => (await readLog()).presses;
const isHeld = (action) => page.evaluate((name) => input.isHeld(name), action);
const rebind = (changes) =>
  page.evaluate((given) => (input.rebind(given), input.bindings), changes);

describe("the game's own actions", () => {
  test('are held by any of their keys, pressed once, and never written to the body', async () => {
    await down('KeyU', 'KeyU', 'KeyI');
    await up('KeyU');
    expect(await isHeld('use')).toBe(true);
    expect(await nextStep()).not.toHaveProperty('use');
    await up('KeyI');
    expect(await isHeld('use')).toBe(false);
    await tap('Space');
    expect(await presses()).toEqual(['use', 'jump']);
    await expect(isHeld('toString')).rejects.toThrow(/action must be one of .*use.*got "toString"/);
  });

  test('a pause keeps taps from the body, and a direction held through it counts', async () => {
    await tap('KeyC');
    await page.evaluate(() => (input.isPaused = true));
    await tap('KeyD');
    await down('KeyW', 'Space');
    await drag(30, 0);
    expect(await nextStep()).toMatchObject(AT_REST);
    await page.evaluate(() => (input.isPaused = false));
    expect(await nextStep()).toMatchObject({ ...AT_REST, forward: 1, yaw: 0 });
    expect(await presses()).toEqual(['crouch', 'right', 'forward', 'jump']);
  });
});

describe('rebinding', () => {
  test('changes only the devices it names, and survives being saved', async () => {
    const saved = await rebind({
      jump: ['KeyJ', 'MouseMiddle', 'KeyJ'],
      crouch: ['GamepadY'],
      sprint: { gamepad: [] },
      left: [],
    });
    expect(saved).toMatchObject({
      jump: { keyboard: ['KeyJ', 'MouseMiddle'], gamepad: ['GamepadA'] },
      crouch: { keyboard: ['KeyC'], gamepad: ['GamepadY'] },
      sprint: { keyboard: ['ShiftLeft', 'ShiftRight'], gamepad: [] },
      left: { keyboard: [], gamepad: [] },
    });
    await page.evaluate(() => start({ actions: { use: [], fire: [], aim: [] } }));
    expect(await rebind(JSON.parse(JSON.stringify(saved)))).toEqual(saved);
    await tap('Space');
    expect(await nextSteps('jump', 1)).toEqual([false]);
    await tap('KeyJ');
    expect(await nextSteps('jump', 1)).toEqual([true]);
  });

  test('leaves no held key stuck, and applies nothing of a bad change', async () => {
    await down('KeyW');
    await nextStep();
    await rebind({ forward: ['KeyI'] });
    await up('KeyW');
    expect(await nextStep()).toMatchObject(AT_REST);
    await expect(rebind({ forward: ['KeyU'], back: ['s'] })).rejects.toThrow('bindings.back[0]');
    expect((await rebind({})).forward.keyboard).toEqual(['KeyI']);
  });

  test('the key that is picked does nothing else, not even press the focused button', async () => {
    await page.evaluate(() => (window.button.onclick = () => (window.next = input.nextControl())));
    for (const key of ['Space', 'Enter', 'Control']) {
      await page.click('#button');
      await down(key, key);
      await up(key);
      expect(await page.evaluate(() => window.next)).toMatch(key);
    }
    expect(await readLog()).toMatchObject({ clicks: 3, presses: [] });
  });

  test('a mouse button is picked without locking, but not from a Cancel button', async () => {
    await page.evaluate(() => {
      game.requestPointerLock = () => void (window.wasAsked = true);
      const cancel = new AbortController();
      window.button.onclick = () => cancel.abort();
      window.next = input.nextControl(cancel.signal).catch((error) => error.name);
    });
    await page.click('#button');
    expect(await page.evaluate(() => window.next)).toBe('AbortError');

    await page.evaluate(() => void (window.next = input.nextControl()));
    await page.mouse.click(100, 100);
    expect(await page.evaluate(() => window.next)).toBe('MouseLeft');
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  });

  test('a pick that is called off, or outlives the input, is rejected and takes no key', async () => {
    const reason = await page.evaluate(() =>
      input.nextControl(AbortSignal.abort('late')).catch(String),
    );
    expect(reason).toBe('late');
    await tap('KeyU');
    expect(await presses()).toEqual(['use']);
    const name = await page.evaluate(() => {
      const next = input.nextControl(new AbortController().signal);
      input.dispose();
      return next.catch((error) => error.name);
    });
    expect(name).toBe('AbortError');
  });
});

describe('mouse buttons', () => {
  test('the click that locks does not fire, two can be held, and unlocking lets go', async () => {
    await lockPointer(page);
    expect(await presses()).toEqual([]);
    await page.mouse.down({ button: 'right' });
    await page.mouse.down();
    await page.mouse.up();
    expect([await isHeld('aim'), await isHeld('fire')]).toEqual([true, false]);
    await page.mouse.up({ button: 'right' });
    expect(await isHeld('aim')).toBe(false);
    expect(await presses()).toEqual(['aim', 'fire']);

    await page.mouse.down();
    await page.evaluate(() => input.unlock());
    await untilState('unlocked');
    expect(await isHeld('fire')).toBe(false);
    await page.mouse.up();
  });

  test('a bound right button opens no menu, and its tap reaches the body', async () => {
    await rebind({ jump: ['MouseRight'] });
    await page.evaluate(
      () => (oncontextmenu = (event) => void (log.menu = !event.defaultPrevented)),
    );
    await page.mouse.click(100, 100, { button: 'right' });
    expect((await readLog()).menu).toBe(false);
    expect(await nextSteps('jump', 2)).toEqual([true, false]);
  });
});
