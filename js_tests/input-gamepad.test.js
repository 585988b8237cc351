/* global input, start, step, pad, plug, runFrames */

import {
  AT_REST,
  down,
  expectLook,
  nextStep,
  nextSteps,
  page,
  stopClock,
  tap,
  up,
  useInputPage,
} from './fixtures/input-page.js';
import { mockPads } from './fixtures/input-pads.js';

useInputPage();

beforeEach(async () => {
  await stopClock();
  await page.evaluate(mockPads, {
    actions: { pause: ['GamepadStart'], aim: ['GamepadLeftTrigger'] },
  });
});

const close = (...values) => values.map((value) => expect.closeTo(value, 9));

describe('sticks', () => {
  test('move from rest at the edge of a round dead zone to full speed short of the rim', async () => {
    const moves = await page.evaluate(() =>
      [0.14, 0.158, 0.55, 0.95, 1.3].map((length) => {
        // Each axis alone is inside the zone at first, and the direction must survive that.
        pad.axes = [0.6 * length, -0.8 * length, 0, 0];
        const { right, forward } = step();
        return [right, forward];
      }),
    );
    expect(moves).toEqual([0, 0.01, 0.5, 1, 1].map((tilt) => close(0.6 * tilt, 0.8 * tilt)));
  });

  test('take the dead zone that the game sets', async () => {
    await page.evaluate(() => {
      input.deadZone = 0.45;
      pad.axes = [0.7, 0, 0.4, 0];
      return runFrames(10);
    });
    expect(await nextStep()).toMatchObject({ right: expect.closeTo(0.5, 9), yaw: 0 });
  });

  test.each([
    [30, 0],
    [60, 1],
    [144, 4],
  ])('look at one speed at %i frames a second, with %i steps in each', async (hz, steps) => {
    const turns = await page.evaluate(
      async ([hz, steps]) => {
        input.lookSpeed = 2;
        pad.axes = [0, 0, 1, 0];
        const turns = [];
        for (let frame = 0; frame < hz; frame++) {
          const before = input.yaw;
          await runFrames(1, hz);
          for (let i = 0; i < steps; i++) step();
          turns.push(input.yaw - before);
        }
        return turns;
      },
      [hz, steps],
    );
    expect(turns).toEqual(close(...Array(hz).fill(-2 / hz)));
  });

  test('look at a quarter speed at half tilt, can be inverted, and drop a stall', async () => {
    await page.evaluate(() => {
      input.lookSpeed = 2;
      pad.axes = [0, 0, 0, -0.55];
      return runFrames(60);
    });
    await expectLook(0, 0.25 * 2 * 0.7);
    await page.evaluate(() => {
      input.invertY = true;
      return runFrames(1, 1 / 10);
    });
    await expectLook(0, 0.25 * 2 * 0.7 * (1 - 0.25));
  });

  test('add to the keys, up to full speed', async () => {
    await page.evaluate(() => (pad.axes = [0, -0.55, 0, 0]));
    await down('KeyW');
    expect(await nextSteps('forward', 1)).toEqual([1]);
    await up('KeyW');
    await down('KeyS');
    expect(await nextSteps('forward', 1)).toEqual(close(-0.5));
  });
});

describe('buttons', () => {
  test('each default does its one thing, and a tap between two steps lasts one', async () => {
    for (const [name, effect] of [
      ['A', { jump: true }],
      ['B', { crouch: true }],
      ['L3', { sprint: true }],
      ['Up', { forward: 1 }],
      ['Down', { forward: -1 }],
      ['Left', { right: -1 }],
      ['Right', { right: 1 }],
    ]) {
      const steps = await page.evaluate((name) => pad.tap(name).then(() => [step(), step()]), name);
      expect(steps).toMatchObject([{ ...AT_REST, ...effect }, AT_REST]);
    }
  });

  test('a trigger that wavers about its threshold is pressed once', async () => {
    const states = await page.evaluate(() =>
      [0.25, 0.35, 0.25, 0.35, 0.15, 0.25].map((value) => {
        pad.set('LT', value);
        step();
        return input.isHeld('aim');
      }),
    );
    expect(states).toEqual([false, true, true, true, false, false]);
  });

  test("a stick's click sprints until the stick is let go, or clicked again", async () => {
    const tilt = (y) => page.evaluate((y) => (pad.axes = [0, y, 0, 0]), y);
    const click = () => page.evaluate(() => pad.tap('L3'));
    await tilt(-1);
    await click();
    expect(await nextSteps('sprint', 3)).toEqual([true, true, true]);
    await click();
    expect(await nextSteps('sprint', 1)).toEqual([false]);
    await click();
    expect(await nextSteps('sprint', 1)).toEqual([true]);
    await tilt(0);
    expect(await nextSteps('sprint', 1)).toEqual([false]);
    await tilt(-1);
    expect(await nextSteps('sprint', 1)).toEqual([false]);

    await page.evaluate(() => input.rebind({ sprint: ['GamepadLeftBumper'] }));
    await page.evaluate(() => pad.tap('LB'));
    expect(await nextSteps('sprint', 2)).toEqual([true, false]);
  });

  test('are heard while nothing is written, once a press, and never inside a step', async () => {
    const counts = await page.evaluate(async () => {
      let count = 0;
      input.onPress('pause', () => count++);
      await pad.tap('Start');
      const counts = [count];
      pad.set('Start', 1);
      step();
      counts.push(count);
      await runFrames(5);
      return [...counts, count];
    });
    expect(counts).toEqual([1, 1, 2]);
  });

  test('one that is down as the input starts is no press', async () => {
    await page.evaluate(() => {
      pad.set('A', 1);
      start();
    });
    expect(await nextSteps('jump', 1)).toEqual([false]);
  });

  test('can be picked for a binding, and then do nothing until pressed again', async () => {
    const control = await page.evaluate(async () => {
      const next = input.nextControl();
      pad.set('B', 1);
      await runFrames(1);
      input.rebind({ jump: [await next] });
      return next;
    });
    expect(control).toBe('GamepadB');
    expect(await nextStep()).toMatchObject(AT_REST);
    await page.evaluate(() => pad.tap('B').then(() => pad.tap('B')));
    expect(await nextSteps('jump', 1)).toEqual([true]);
  });

  test('in a pause the sticks do nothing, and the press that ends it does not jump', async () => {
    await page.evaluate(() => {
      input.isPaused = true;
      input.onPress('jump', () => (input.isPaused = false));
      pad.axes = [0, -1, 1, 1];
      return runFrames(10);
    });
    expect(await nextStep()).toMatchObject({ ...AT_REST, yaw: 0, pitch: 0 });
    expect(await page.evaluate(() => input.stick)).toEqual({ x: 0, y: -1 });
    await page.evaluate(() => (pad.set('A', 1), runFrames(1)));
    expect(await nextStep()).toMatchObject({ forward: 1, jump: false });
  });
});

describe('pads', () => {
  test('one unplugged while held lets go, and one plugged in later plays', async () => {
    await page.evaluate(() => {
      pad.axes = [0, -1, 1, 0];
      pad.set('A', 1);
      pad.set('L3', 1);
    });
    expect(await nextStep()).toMatchObject({ forward: 1, jump: true, sprint: true });
    await page.evaluate(() => (pad.unplug(), runFrames(5)));
    expect(await nextStep()).toMatchObject({ ...AT_REST, yaw: 0 });
    await page.evaluate(() => plug(2).tap('A'));
    expect(await nextSteps('jump', 1)).toEqual([true]);
  });

  test('several add up, unless the input is given one or none; other mappings are ignored', async () => {
    const steps = await page.evaluate(() => {
      pad.axes = [0.35, 0, 0, 0];
      plug(1).axes = [0.55, 0, 0, 0];
      plug(2, '').axes = [-1, -1, -1, -1];
      return [true, 0, 1, 2, false].map((gamepad) => (start({ gamepad }), step().right));
    });
    expect(steps).toEqual(close(0.75, 0.25, 0.5, 0, 0));
  });

  test('a hidden tab lets go', async () => {
    await page.evaluate(() => {
      pad.axes = [0, -1, 0, 0];
      Object.defineProperty(document, 'hidden', { value: true });
    });
    expect(await nextStep()).toMatchObject(AT_REST);
  });

  test('a page that may not read them asks once, and plays with the keys', async () => {
    await page.evaluate(() => {
      window.asked = 0;
      navigator.getGamepads = () => {
        window.asked++;
        throw new DOMException('Forbidden', 'SecurityError');
      };
      start();
      return runFrames(3);
    });
    await down('KeyW');
    expect(await nextSteps('forward', 1)).toEqual([1]);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });

  test('a disposed input stops reading them', async () => {
    await page.evaluate(() => {
      input.dispose();
      pad.axes = [0, 0, 1, 0];
      return runFrames(3);
    });
    await expectLook(0, 0);
  });

  test('become the device when used, and a stick left tilted does not keep it', async () => {
    await page.evaluate(() => {
      window.devices = [input.device];
      input.onDeviceChange((device) => window.devices.push(device));
      pad.axes = [0.3, 0, 0, 0];
      return runFrames(2);
    });
    await tap('KeyQ');
    await page.evaluate(() => runFrames(2));
    expect(await page.evaluate(() => input.device)).toBe('keyboard');
    await page.evaluate(() => pad.tap('Y'));
    expect(await page.evaluate(() => window.devices.join())).toBe(
      'keyboard,gamepad,keyboard,gamepad',
    );
  });
});
