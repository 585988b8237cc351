// The lab and the address bar, used in Chromium as a designer would.

/* global playground */

import { execFileSync } from 'node:child_process';
import { presets } from 'surefoot';
import { tuningTable } from 'surefoot/tuning';
import { lockPointer } from '../test_support/browser.js';
import { advance, launchSite, waitForToast } from '../test_support/playground.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const PLAIN = '#preset=firstPerson&v=1';

let site, page, errors;
beforeAll(async () => (site = await launchSite()));
afterAll(() => site?.close());
afterEach(() => expect(errors.splice(0)).toEqual([]));

async function open(address, options) {
  await page?.close();
  ({ page, errors } = await site.open(address, { ...CLIPBOARD, ...options }));
}

const button = (name) => page.locator('#lab').getByRole('button', { name, exact: true });
const row = (name) => page.locator(`#lab [data-name=${name}]:visible`).first();
const status = () => page.locator('.lab-status').textContent();
const tuning = () => page.evaluate(() => playground.tuning);
const expectChanges = async (changes) =>
  expect(await tuning()).toEqual({ ...presets.firstPerson, ...changes });
const readClipboard = () => page.evaluate(() => navigator.clipboard.readText());
const waitForAddress = (end) => page.waitForFunction((end) => location.href.endsWith(end), end);
const reset = () => page.evaluate((preset) => playground.setTuning(preset), presets.firstPerson);

async function type(name, text) {
  await row(name).locator('input').click();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function paste(text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function drag(locator, right, down) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
  await page.mouse.up();
}

async function openLab() {
  await page.click('#menu-lab');
  await page.locator('#lab').waitFor();
  await advance(page, 0.1);
}

/** Holds Space for a whole jump, and returns how high it went. */
async function jump() {
  await advance(page, 0.1);
  await page.keyboard.down('Space');
  const height = await page.evaluate(() => {
    const { body } = playground.player;
    const floor = body.feet.y;
    let top = floor;
    for (let i = 0; i < 480; i++) {
      playground.update(1 / 240);
      top = Math.max(top, body.feet.y);
    }
    return top - floor;
  });
  await page.keyboard.up('Space');
  return height;
}

describe('the lab', () => {
  beforeAll(async () => {
    await open('', { viewport: { width: 640, height: 600 } });
    await openLab();
  });
  beforeEach(reset);

  test('has every row, and finds one by its meaning', async () => {
    const names = await page.$$eval('[data-name]', (rows) => rows.map((row) => row.dataset.name));
    expect(new Set(names)).toEqual(new Set(tuningTable.map(({ name }) => name)));

    await page.getByRole('searchbox').pressSequentially('steepest stood');
    expect(await page.locator('[data-name]:visible').count()).toBe(1);
    expect(await row('maxSlopeAngle').locator('input').inputValue()).toBe('46');
    await type('maxSlopeAngle', '30');
    expect((await tuning()).maxSlopeAngle).toBeCloseTo(Math.PI / 6, 12);
    await type('maxSlopeAngle', '46');
    await expectChanges({});
    await page.getByRole('searchbox').fill('');
  });

  test('takes a typed value beyond the slider, marks it, and resets it', async () => {
    await type('walkSpeed', '250.125');
    await expectChanges({ walkSpeed: 250.125 });
    await type('walkSpeed', '2500');
    expect(await status()).toMatch(/from 0 to 1000 m\/s, not “2500”/);
    await expectChanges({ walkSpeed: 250.125 });

    await button('Reset walk speed').click();
    await expectChanges({});
    expect(await button('Reset walk speed').count()).toBe(0);
  });

  test('its search field takes a pasted link, and keeps other text', async () => {
    const search = page.getByRole('searchbox');
    await search.focus();
    await paste('preset=firstPerson&gravity=9&v=1');
    await paste('coyote');
    await expectChanges({ gravity: 9 });
    expect(await search.inputValue()).toBe('coyote');
    await search.fill('');
  });

  test('a preset is one click, and can be undone', async () => {
    await type('gravity', '9');
    await button('Acrobat').click();
    expect(await tuning()).toEqual(presets.acrobat);
    await button('First person').click();
    await expectChanges({});
    await button('Undo').click();
    await expectChanges({ gravity: 9 });
  });

  test('the plots follow the tuning, and their handles set it', async () => {
    const heldHeight = page.locator('tr:has(.held) td').first();
    await type('jumpHeight', '2.5');
    await advance(page, 1 / 60);
    expect(await heldHeight.textContent()).toBe('2.50 m');
    expect(await heldHeight.getAttribute('title')).toBe('1.20 m in the preset');

    // Half way down to the floor, where the other handle is.
    const [apex, landing] = [page.locator('.grip.held.up'), page.locator('.grip.held.across')];
    await apex.scrollIntoViewIfNeeded();
    await drag(apex, 0, ((await landing.boundingBox()).y - (await apex.boundingBox()).y) / 2);
    expect((await tuning()).jumpHeight).toBeCloseTo(1.25, 1);
  });

  test('no control keeps the movement keys', async () => {
    await button('120').click();
    expect(await jump()).toBeCloseTo(1.2, 2);
    await button('Frame').click();

    await page.getByRole('searchbox').fill('sprintLatch');
    await row('sprintLatch').locator('.lil-name').click();
    expect(await jump()).toBeCloseTo(1.2, 2);
    await expectChanges({ sprintLatch: true });
    await page.getByRole('searchbox').fill('');
    await reset();

    await drag(row('jumpHeight').locator('.lil-slider'), -200, 0);
    await expectChanges({ jumpHeight: 0 });
    // With no Enter: the key that is no part of a number applies it, and plays.
    await row('jumpHeight').locator('input').fill('2');
    expect(await jump()).toBeCloseTo(2, 2);
  });

  test('sets the step rate and slow motion', async () => {
    await button('30').click();
    await button('¼').click();
    const steps = await page.evaluate(() => {
      const steps = [];
      const stop = playground.onTick((dt) => steps.push(dt));
      for (let i = 0; i < 120; i++) playground.update(1 / 60);
      stop();
      return steps;
    });
    expect(steps).toEqual(Array(15).fill(1 / 30));
    await button('Frame').click();
    await button('Full').click();
  });

  test('the debug view follows the player into another scene', async () => {
    await button('Trail').click();
    const shown = await page.evaluate(async () => {
      await playground.openScene('gym');
      const { children } = playground.root.getObjectByName('surefoot debug view');
      return children.filter(({ visible }) => visible).map(({ name }) => name);
    });
    expect(shown).toEqual(['trail']);
    await button('Trail').click();
  });

  test('changes, and the choice of camera, come back after a scene that has its own', async () => {
    await type('gravity', '9');
    await page.evaluate(() => playground.openScene('sideScroller'));
    expect([await tuning(), await button('Following').count()]).toEqual([presets.sideScroller, 0]);
    await page.evaluate(() => playground.openScene('gym'));
    await expectChanges({ gravity: 9 });
    expect(await button('Following').count()).toBe(1);
  });

  test('L frees a locked pointer for the lab, then closes it, and the game goes on', async () => {
    await lockPointer(page, { x: 150, y: 300 });
    await page.keyboard.press('KeyL');
    await page.waitForFunction(() => !playground.input.isLocked);
    expect(await page.locator('#lab').isVisible()).toBe(true);
    await page.keyboard.press('KeyL');
    await page.locator('#lab').waitFor({ state: 'hidden' });
    await page.waitForFunction(() => playground.input.isLocked);
    await page.keyboard.press('KeyL');
    await page.waitForFunction(() => !playground.input.isLocked);
    expect(await page.locator('#lab').isVisible()).toBe(true);
    expect(await page.evaluate(() => playground.isPaused)).toBe(false);
  });

  test('copied code runs as pasted', async () => {
    await type('gravity', '9,81');
    await button('Copy as code').click();
    const code = `${await readClipboard()}console.log(JSON.stringify(tuning));`;
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code]);
    expect(JSON.parse(printed)).toEqual({ ...presets.firstPerson, gravity: 9.81 });
  });

  test('a changed tuning, copied and opened in a fresh page, jumps as high', async () => {
    await type('jumpHeight', '2.345');
    const height = await jump();
    expect(height).toBeCloseTo(2.345, 2);
    await button('Copy link').click();
    const link = await readClipboard();
    expect(link).toBe(`${site.url}?scene=gym#preset=firstPerson&jumpHeight=2.345&v=1`);
    await waitForAddress(link);
    expect(errors).toEqual([]);

    await open(link);
    await openLab();
    expect(await jump()).toBeCloseTo(height, 4);
  });

  test('without a clipboard, the link is selected for copying by hand', async () => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await button('Copy link').click();
    await page.locator('#lab textarea:focus').waitFor();
    expect(await page.evaluate(() => `${getSelection()}`)).toBe(`${site.url}?scene=gym${PLAIN}`);
  });
});

describe('the address', () => {
  beforeAll(() => open('?utm_source=chat#preset=firstPerson&gravity=9&jumpHei'));

  test('a link cut short gets a message on load, and none of it is applied', async () => {
    await waitForToast(page, 'cut short');
    await expectChanges({});
    await waitForAddress(`/?scene=gym${PLAIN}`);
  });

  test('holds the last of many changes, and adds nothing to the history', async () => {
    const lengthBefore = await page.evaluate(() => {
      for (let gravity = 1; gravity <= 500; gravity++) playground.setTuning({ gravity });
      return history.length;
    });
    await waitForAddress('#preset=firstPerson&gravity=500&v=1');
    expect(await page.evaluate(() => history.length)).toBe(lengthBefore);
  });

  test('a link put in the address bar replaces the tuning, and Back restores it', async () => {
    await page.goto(`${site.url}?scene=gym#preset=firstPerson&amp;walkSpeed=7&amp;v=1.`);
    await waitForAddress('#preset=firstPerson&walkSpeed=7&v=1');
    await expectChanges({ walkSpeed: 7 });
    await page.goBack();
    await page.waitForFunction(() => playground.tuning.gravity === 500);
    await expectChanges({ gravity: 500 });
  });

  test.each([
    ['?scene=crowd#preset=firstPerson&gravity=9&walkSpeed=-1&v=1', 'walkSpeed must be from 0'],
    ['?scene=crowd#preset=firstPerson&gravity=9&v=2', 'newer version'],
    ['?scene=moon#preset=firstPerson&gravity=9&v=1', 'no scene named “moon”'],
    ['#preset=<b>bold</b>&v=1', 'unknown preset, "<b>bold</b>"'],
    ['', 'not a link to a scene or a tuning'],
  ])('pasting %j changes nothing, and says why as text', async (link, message) => {
    await reset();
    await paste(site.url + link);
    await waitForToast(page, message);
    await expectChanges({});
    expect(await page.evaluate(() => playground.sceneName)).toBe('gym');
  });

  test('a pasted link brings its scene and its tuning', async () => {
    const link = `${site.url}?scene=crowd#preset=firstPerson&jumpHeight=3&v=1`;
    await paste(`Try <${link}&utm_source=chat>.\n`);
    await waitForAddress(link);
    await expectChanges({ jumpHeight: 3 });
  });
});

test('on a phone, the lab leaves the game in view and takes a finger', async () => {
  await open('', { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });
  await page.tap('#menu-lab');
  await row('jumpHeight').waitFor();
  const [stage, lab] = await Promise.all(
    ['#stage', '#lab'].map((id) => page.locator(id).boundingBox()),
  );
  expect(stage.height).toBeGreaterThan(250);
  expect(stage.y + stage.height).toBeCloseTo(lab.y, 0);

  await row('jumpHeight').locator('.lil-slider').tap();
  expect((await tuning()).jumpHeight).toBeCloseTo(2, 0);

  for (const [width, height] of [
    [568, 320],
    [320, 568],
    [390, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const close = await button('Close the lab').boundingBox();
    expect(close.x + close.width).toBeLessThanOrEqual(width);
  }
  await button('Close the lab').tap();
  expect((await page.locator('#stage').boundingBox()).height).toBe(700);
});
