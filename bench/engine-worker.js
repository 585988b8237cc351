// The process that holds one engine, so that no two share a heap or a JIT.

import { BodySteps } from './workloads/body-steps.js';
import { Rays } from './workloads/rays.js';

const workloads = { bodySteps: BodySteps, rays: Rays };

let engine;
let scene;
let world;
let workload;

const commands = {
  async loadEngine(name) {
    engine = await import(`./engines/${name}.js`);
  },
  async openScene(newScene) {
    scene = newScene;
    world = await engine.createWorld(scene);
    return world !== null;
  },
  startWorkload: (name, size) => void (workload = new workloads[name](world, scene, size)),
  runRound: () => workload.runRound(),
  endWorkload: () => workload.dispose?.(),
  closeScene: () => world.dispose(),
  async timeBuild(arrays) {
    globalThis.gc();
    const start = performance.now();
    const built = await engine.build(arrays);
    const milliseconds = performance.now() - start;
    built.dispose?.();
    return milliseconds;
  },
  call: async (url, name, ...args) => (await import(url))[name](...args),
};

// A command that throws ends the process, with its stack on stderr.
process.on('message', async ({ command, args }) => {
  process.send({ result: await commands[command](...args) });
});
// Jolt's idle threads would otherwise keep the process alive.
process.on('disconnect', () => process.exit());
