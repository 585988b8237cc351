import { execFileSync } from 'node:child_process';

test("'surefoot' is at most 60 kB, bundled and gzipped", () => {
  // In a process of its own: the bundler's native code does not work inside Jest's sandbox.
  const script = "import('./test_support/size.js').then((m) => m.gzippedBytes()).then(console.log)";
  const bytes = Number.parseInt(
    execFileSync(process.execPath, ['-e', script], { env: { NO_COLOR: '1' } }),
  );
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(60_000);
});
