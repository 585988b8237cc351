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

test('the embedded module unpacks to the bytes that were built, but for the names of its exports', async () => {
  const EXPORT_SECTION = 7;
  function sectionsOf(bytes) {
    const sections = [];
    for (let at = 8; at < bytes.length;) {
      const id = bytes[at++];
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        more = bytes[at] > 127;
        size |= (bytes[at++] & 127) << shift;
      }
      const content = Buffer.from(bytes.subarray(at, (at += size)));
      if (id !== EXPORT_SECTION) sections.push(content.toString('base64'));
    }
    return sections;
  }
  // A function's name is its index in the module.
  const exportsOf = (bytes) =>
    Object.values(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports).map(
      ({ name }) => name,
    );

  const [unpacked, built] = [await builtInModule(), readFileSync('web/generated/surefoot.wasm')];
  expect(sectionsOf(unpacked)).toEqual(sectionsOf(built));
  expect(exportsOf(unpacked)).toEqual(exportsOf(built));
});
