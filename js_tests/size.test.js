import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { builtInModule } from '../web/core/built-in-module.js';

test("'surefoot' is at most 60 kB, bundled and gzipped", () => {
  // In a process of its own: the bundler's native code does not work inside Jest's sandbox.
  const script = "import('./test_support/size.js').then((m) => m.gzippedBytes()).then(console.log)";
  const bytes = Number.parseInt(
    execFileSync(process.execPath, ['-e', script], { env: { NO_COLOR: '1' } }),
  );
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test('the embedded module unpacks to the very bytes that were built', async () => {
  const unpacked = await builtInModule();
  expect(readFileSync('web/generated/surefoot.wasm').equals(unpacked)).toBe(true);
});
