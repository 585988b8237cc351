// The installed package, as each bundler and a bare browser deliver it, walks a body in Chromium.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, openPage } from '../test_support/browser.js';
import { ROOT, addPeers, createHome } from './consumers/install.js';
import { ways } from './consumers/ways.js';

const TUNING = { walkSpeed: 4, groundAcceleration: 8 };

/** Half a second to reach 4 m/s covers 1 m, and the other half 2 m. Feet rest 2 mm up. */
const WALKED = { x: expect.closeTo(0, 3), y: expect.closeTo(0.002, 3), z: expect.closeTo(-3, 3) };

let home, installed, browser;
beforeAll(async () => {
  home = createHome();
  installed = home.install(home.pack());
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  home.remove();
});

/** Plays a game of consumers/games in a project of its own, and expects no complaint. */
async function withGame(way, { name, entries, peers = [] }, play) {
  const project = fs.mkdtempSync(join(home.folder, `${name}-`));
  fs.cpSync(installed, project, { recursive: true });
  fs.cpSync(join(ROOT, 'js_tests/consumers/games', name), project, { recursive: true });
  fs.writeFileSync(join(project, 'wasm-url.js'), way.wasmUrl);
  addPeers(project, peers);

  const site = await way.start({ project, entries, peers, run: home.run });
  try {
    const { page, errors } = await openPage(browser, site.url);
    expect(errors).toEqual([]);
    await play(page);
    await page.close();
    expect(errors).toEqual([]);
    expect(site.warnings()).toBe('');
  } finally {
    await site.close();
  }
}

describe.each(Object.entries(ways))('under %s', (_, way) => {
  test('with no three.js, a body walks in the page, in a worker and precompiled', () =>
    withGame(way, { name: 'plain', entries: ['main.js', 'worker.js'] }, async (page) => {
      for (const walk of ['walkInPage', 'walkInWorker', 'walkPrecompiled']) {
        const feet = await page.evaluate(`game.${walk}(${JSON.stringify(TUNING)})`);
        expect({ walk, feet }).toEqual({ walk, feet: WALKED });
      }
      expect(await page.evaluate('game.exported')).toEqual(
        expect.arrayContaining(['createInput', 'createProps', 'tuningTable']),
      );
    }));

  test('with three.js, W walks a player and the camera', () =>
    withGame(way, { name: 'three', entries: ['main.js'], peers: ['three'] }, async (page) => {
      await page.evaluate((tuning) => window.game.start(tuning), TUNING);
      await page.keyboard.down('KeyW');
      const { feet, camera } = await page.evaluate('game.playOneSecond()');
      expect(feet).toEqual(WALKED);
      expect(camera.z).toEqual(WALKED.z);
    }));
});
