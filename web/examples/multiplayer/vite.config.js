import { defineConfig } from 'vite';

export default defineConfig({
  root: 'page',
  // surefoot is linked from the repository here, and would otherwise look for three.js there.
  resolve: { dedupe: ['three'] },
  build: { outDir: '../build', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
