import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** DRACOLoader names two builds of its decoder, and the page asks only for the one in gltf/. */
const dropSpareDraco = {
  name: 'drop-spare-draco',
  generateBundle(_, bundle) {
    for (const [name, { originalFileNames = [] }] of Object.entries(bundle)) {
      if (originalFileNames.some((file) => file.includes('/libs/draco/draco_')))
        delete bundle[name];
    }
  },
};

export default defineConfig({
  plugins: [dropSpareDraco],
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
