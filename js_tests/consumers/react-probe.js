/**
 * Runs in the page before its scripts. It holds `createWorld` back until `probe.finishLoading()`,
 * counts what the WebAssembly module makes and frees, and finds the camera that is drawn from.
 * `fn` has the number of each export.
 */
export function installProbe(fn) {
  const { promise: loading, resolve: finishLoading } = Promise.withResolvers();
  const counts = { worldsMade: 0, worldsFreed: 0, bodiesMade: 0, bodiesFreed: 0 };
  const probe = (window.probe = {
    counts,
    finishLoading,
    isLoading: false,
    camera: null,
    async frames(count) {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    },
  });

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module) => {
    probe.isLoading = true;
    await loading;
    const exports = Object.values((await instantiate(module)).exports);
    for (const [name, count] of Object.entries({
      sf_world_create: 'worldsMade',
      sf_world_destroy: 'worldsFreed',
      sf_body_create: 'bodiesMade',
      sf_body_destroy: 'bodiesFreed',
    })) {
      const call = exports[fn[name]];
      exports[fn[name]] = (...args) => {
        counts[count]++;
        return call(...args);
      };
    }
    return { exports };
  };

  // three.js announces each scene here, for its developer tools.
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene) detail.onAfterRender = (_, __, camera) => (probe.camera = camera);
  });
}
