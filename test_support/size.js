// The size of 'surefoot' as a game ships it: bundled, minified and gzipped, module included.

import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

export async function gzippedBytes() {
  const input = fileURLToPath(new URL('../web/core/index.js', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { write: false, rollupOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  return gzipSync(output[0].code, { level: 9 }).length;
}
