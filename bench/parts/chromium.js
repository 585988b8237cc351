// The features, in a browser.

import { join } from 'node:path';
import { launchBrowser, openPage, serveFolder } from '../../test_support/browser.js';
import { reportFeatures } from './features.js';

export async function measure({ rounds }) {
  await using closing = new AsyncDisposableStack();
  const server = await serveFolder(join(import.meta.dirname, '../..'));
  closing.defer(server.close);
  const browser = closing.use(await launchBrowser());
  const { page } = await openPage(browser, `${server.url}bench/features/page.html`);
  const results = await page.evaluate(`import('./time.js').then((m) => m.timeFeatures(${rounds}))`);
  return reportFeatures(`Chromium ${browser.version()}`, results);
}
