import { defineConfig } from 'vite';

export default defineConfig({
  // surefoot is linked from the repository here, and would otherwise look for three.js there.
  resolve: { dedupe: ['three'] },
});
