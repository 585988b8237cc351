import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere('public'),
  publicDir: false,
  // Relative links, so that the site works under any sub-path.
  base: './',
  // index.html can name only what is under the root.
  resolve: { alias: { '/playground.js': fromHere('web/playground/main.js') } },
  server: { host: '127.0.0.1' },
  build: {
    outDir: fromHere('build/site'),
    emptyOutDir: true,
    // In kB. Rapier, which only the summit loads, is far past the default.
    chunkSizeWarningLimit: 4500,
  },
});
