// The built site, under a sub-path, played in Chromium with a keyboard and a mouse.

/* global playground */

import { presets } from 'surefoot';
import { escapePointerLock, lockPointer } from '../test_support/browser.js';
import {
  advance,
  FLOOR_HEIGHT,
  launchSite,
  readPlayer,
  standOnBareFloor,
  startPlaying,
  stopClock,
} from '../test_support/playground.js';

const { walkSpeed, sprintSpeed, jumpHeight } = presets.firstPerson;

let site, page, errors, mouse;

beforeAll(async () => {
  site = await launchSite();
  ({ page, errors } = await site.open());
});
afterAll(() => site?.close());
afterEach(() => expect(errors).toEqual([]));

const player = () => readPlayer(page);
const button = (name) => page.getByRole('button', { name, exact: true });
const focused = () =>
  page.evaluate(() => document.activeElement.name || document.activeElement.textContent);

/** Unlike Esc, this leaves no wait before the next lock. */
async function pause() {
  await page.evaluate(() => document.exitPointerLock());
  await page.locator('#menu').waitFor();
}

async function hold(keys, seconds) {
  for (const key of keys) await page.keyboard.down(key);
  await advance(page, seconds);
  const reached = await player();
  for (const key of keys) await page.keyboard.up(key);
  return reached;
}

async function openPanel(id) {
  if (await page.isHidden(`#${id}`)) await page.click(`[aria-controls=${id}]`);
}

describe('the start screen', () => {
  test('lists the keys, and shows the scene from its overview', async () => {
    expect(await page.textContent('#legend')).toMatch(/WASDMove.*SpaceJump.*EscPause/);
    await advance(page, 0.1);
    const [camera, overview] = await page.evaluate(() => [
      { ...playground.camera.position },
      playground.scene.overview,
    ]);
    expect(camera).toMatchObject(overview.position);
  });

  test('is drawn again only after something has changed', async () => {
    const countDraws = () =>
      page.evaluate(() => [1, 2, 3].filter(() => playground.update(1 / 60)).length);
    expect(await countDraws()).toBe(0);
    await page.evaluate(() => playground.setTuning({}));
    expect(await countDraws()).toBe(1);
  });

  test('is worked by the arrow keys, Enter and Esc', async () => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return focused();
    };
    expect(await focused()).toBe('Play');
    expect(await press(...Array(4).fill('ArrowDown'))).toBe('Settings');
    await press('Enter', 'ArrowRight', ...Array(7).fill('ArrowUp'));
    expect(await press('ArrowRight', 'ArrowRight')).toBe('sensitivity');
    expect(await page.inputValue('[name=sensitivity]')).toBe('1.1');
    expect(await press('ArrowLeft', 'ArrowLeft', 'Escape')).toBe('Settings');
    expect(await page.isVisible('#settings')).toBe(false);
  });

  test('keeps its buttons in place when a panel taller than the window opens', async () => {
    const viewport = page.viewportSize();
    await page.setViewportSize({ width: 900, height: 600 });
    const before = await page.locator('#play').boundingBox();
    await openPanel('controls');
    expect(await page.locator('#play').boundingBox()).toEqual(before);
    await openPanel('settings');
    await page.setViewportSize(viewport);
  });
});

describe('playing', () => {
  beforeAll(async () => (mouse = await startPlaying(page)));
  beforeEach(() => standOnBareFloor(page));

  test('W walks, Shift sprints, and the corner shows state and speed', async () => {
    expect(await page.isVisible('#menu')).toBe(false);
    const walking = await hold(['KeyW'], 1);
    expect([walking.x, walking.speed]).toEqual([0, expect.closeTo(walkSpeed, 6)]);
    expect(walking.z).toBeLessThan(-0.9 * walkSpeed);
    await hold(['KeyW', 'ShiftLeft'], 1);
    expect(await page.textContent('#readout')).toBe(`sprint ${sprintSpeed.toFixed(1)} m/s`);
  });

  test('C crouches, and Space jumps to the tuned height with the camera', async () => {
    expect((await hold(['KeyC'], 0.5)).state).toBe('crouch');
    await advance(page, 1);
    await page.keyboard.down('Space');
    const rise = await page.evaluate(() => {
      const heights = Array.from(
        { length: 120 },
        () => (playground.update(1 / 240), playground.camera.position.y),
      );
      return Math.max(...heights) - heights[0];
    });
    await page.keyboard.up('Space');
    expect(rise).toBeCloseTo(jumpHeight, 1);
  });

  test('the mouse turns the camera by 0.002 radians a pixel', async () => {
    await mouse.moveBy(200, -100);
    await page.waitForFunction(() => playground.input.yaw < -0.399);
    await advance(page, 1 / 60);
    expect(await player()).toMatchObject({
      pitch: expect.closeTo(0.2, 3),
      yaw: expect.closeTo(-0.4, 3),
    });
  });

  test('a step, a jump and a landing each reach the speakers', async () => {
    const countSounds = () => page.evaluate(() => window.sounds);
    await page.evaluate(() => {
      const { stop } = AudioScheduledSourceNode.prototype;
      window.sounds = 0;
      AudioScheduledSourceNode.prototype.stop = function (when) {
        window.sounds++;
        stop.call(this, when);
      };
    });
    await advance(page, 1);
    expect(await countSounds()).toBe(0);
    for (const [keys, seconds] of [
      [['Space'], 0.1],
      [[], 1],
      [['KeyW'], 1],
    ]) {
      const before = await countSounds();
      await hold(keys, seconds);
      expect(await countSounds()).toBeGreaterThan(before);
    }
  });

  test('the picture follows the size of the window', async () => {
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width: 300, height: 300 });
    await page.waitForFunction(() => playground.camera.aspect === 1);
    expect(await page.evaluate(() => playground.renderer.domElement.width)).toBe(300);
    await page.setViewportSize({ width, height });
  });

  test('Esc stops time, and one click resumes however soon it comes', async () => {
    const inAir = await hold(['Space'], 0.1);
    await escapePointerLock(page);
    await page.locator('#settings').waitFor();
    expect(await hold(['KeyW'], 1)).toEqual(inAir);

    await startPlaying(page);
    await advance(page, 1);
    expect((await player()).y).toBeCloseTo(FLOOR_HEIGHT, 2);
  });
});

describe('the lab', () => {
  const isLocked = () => page.evaluate(() => playground.input.isLocked);

  test('L frees the pointer and plays on; so does losing the lock, until L closes it', async () => {
    await standOnBareFloor(page);
    await page.keyboard.press('KeyL');
    await page.getByText('Keys still play').waitFor();
    expect([await isLocked(), (await hold(['KeyW'], 1)).state]).toEqual([false, 'walk']);

    await lockPointer(page);
    await page.evaluate(() => document.exitPointerLock());
    await page.getByText('Keys still play').waitFor();
    await page.keyboard.press('KeyL');
    await page.waitForFunction(() => playground.input.isLocked);
    expect(await page.isVisible('#lab')).toBe(false);
  });
});

describe('stations', () => {
  let stations;
  beforeAll(async () => (stations = await page.evaluate(() => playground.scene.stations)));

  async function expectAt({ feet, yaw }) {
    const at = await player();
    expect(Math.hypot(at.x - feet.x, at.y - feet.y, at.z - feet.z)).toBeLessThan(0.1);
    expect(Math.cos(at.yaw - yaw)).toBeCloseTo(1, 6);
  }

  const fallOff = () =>
    page.evaluate(() =>
      playground.player.teleport({ x: 900, y: playground.scene.respawnBelow - 1, z: 0 }, 1),
    );

  test('the menu teleports to one and resumes, and a fall fades out and leads back there', async () => {
    await pause();
    await openPanel('scene');
    await button(stations[2].name).click();
    await page.waitForFunction(() => !playground.isPaused);
    await advance(page, 0.1);
    await expectAt(stations[2]);

    await fallOff();
    await advance(page, 0.1);
    expect(
      await page.evaluate(() => Number(document.getElementById('veil').style.opacity)),
    ).toBeCloseTo(0.5, 6);
    await advance(page, 0.2);
    await expectAt(stations[2]);
  });

  test('one that was reached on foot counts as the last, for R too', async () => {
    await page.evaluate(({ feet }) => playground.player.teleport(feet), stations[4]);
    await advance(page, 0.1);
    await standOnBareFloor(page);
    await page.keyboard.press('KeyR');
    await expectAt(stations[4]);
  });
});

describe('settings', () => {
  test('apply at once, and again on the next visit', async () => {
    await pause();
    await openPanel('settings');
    const sliders = { sensitivity: '2', fieldOfView: '90', headBob: '0', volume: '0.25' };
    for (const [name, value] of Object.entries(sliders)) await page.fill(`[name=${name}]`, value);
    await page.check('[name=invertY]');
    await button('Latch').click();

    await openPanel('controls');
    await button('Jump, keyboard: Space').click();
    await page.keyboard.press('Escape');
    await button('Jump, keyboard: Space').click();
    await page.keyboard.press('KeyC');
    await button('Crouch, keyboard: Space').waitFor();

    for (const isNextVisit of [false, true]) {
      if (isNextVisit) await page.reload().then(() => stopClock(page));
      const applied = await page.evaluate(() => {
        const { input, camera, player } = playground;
        return [input.sensitivity, input.invertY, camera.fov, player.view.effects.headBob];
      });
      expect(applied).toEqual([0.004, true, expect.closeTo(90, 6), 0]);
      expect(await page.inputValue('[name=volume]')).toBe('0.25');
      expect(await page.textContent('#legend')).toMatch(/CJump.*SpaceCrouch/);
    }
    await startPlaying(page);
    await standOnBareFloor(page);
    expect((await hold(['KeyC'], 0.1)).state).toBe('jump');
  });

  test.each([
    ['Latch', false, 'sprint'],
    ['Hold', true, 'walk'],
    ['As tuned', true, 'sprint'],
    ['As tuned', false, 'walk'],
  ])(
    'sprint "%s" over a sprintLatch of %s is felt, and stays out of the link',
    async (choice, sprintLatch, state) => {
      await page.evaluate(
        (choice) =>
          [...document.querySelectorAll('.choice button')]
            .find((b) => b.textContent === choice)
            .click(),
        choice,
      );
      await page.evaluate((tuning) => playground.setTuning(tuning), { sprintLatch });
      await page.evaluate(() => playground.setTuning({ walkSpeed: 4 }));
      await standOnBareFloor(page);
      await page.keyboard.press('ShiftLeft');
      expect((await hold(['KeyW'], 1)).state).toBe(state);

      expect(await page.evaluate(() => playground.tuning.sprintLatch)).toBe(sprintLatch);
      await page.waitForFunction(
        (isOn) => /walkSpeed=4/.test(location.hash) && /sprintLatch/.test(location.hash) === isOn,
        sprintLatch,
      );
    },
  );

  test('each reset button leaves the other’s choices', async () => {
    const saved = () =>
      page.evaluate(() => Object.keys(JSON.parse(localStorage['surefoot.settings'])));
    await pause();
    await button('Reset settings').click();
    expect(await saved()).toEqual(['version', 'bindings']);
    await openPanel('controls');
    await button('Reset controls').click();
    expect(await saved()).toEqual(['version']);
    expect(await page.textContent('#legend')).toMatch(/SpaceJump/);
  });
});

test('left to itself, the page draws the scene and runs on the display’s clock', async () => {
  await page.close();
  ({ page, errors } = await site.open('', {
    starts: false,
    viewport: { width: 160, height: 200 },
  }));
  await page.waitForFunction(() => window.playground?.renderer.info.render.triangles > 0);
  await page.keyboard.press('Enter');
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => playground.player.body.state === 'walk');
});
