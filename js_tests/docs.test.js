// Every example in the README and docs/ runs, and prints what its "// prints" comments say.
import { readFileSync, readdirSync } from 'node:fs';
import { launchBrowser, openPage, serveFolder } from '../test_support/browser.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code], i) => ({
    file,
    number: i + 1,
    code,
  })),
);

let browser, server, page, errors;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveFolder('.')]);
  ({ page, errors } = await openPage(browser, `${server.url}js_tests/fixtures/docs.html`));
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

test.each(examples)('example $number of $file runs', async ({ code }) => {
  const logged = await page.evaluate((source) => window.runExample(source), code);
  const promised = [...code.matchAll(/\/\/ prints (.*)/g)].map(([, text]) => text);
  if (promised.length > 0) expect(logged).toEqual(promised);
  expect(errors.splice(0)).toEqual([]);
});
