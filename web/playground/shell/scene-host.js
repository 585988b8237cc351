// One visit to a scene: its world, its objects and its part of the page, made and freed together.

import { createWorld } from 'surefoot';
import { Scene } from 'three';
import { scenes } from '../scenes/index.js';
import { disposeTree } from './dispose-tree.js';

/** @import { SceneContext } from '../scenes/index.js' */

/** @typedef {Omit<SceneContext, 'world' | 'root' | 'controls' | 'hud'>} Services */
/** @typedef {Awaited<ReturnType<typeof buildScene>>} BuiltScene */

/**
 * Frees what it made if the scene throws, or if `services.signal` is aborted meanwhile.
 * @param {string} name
 * @param {Services} services
 */
export async function buildScene(name, services) {
  const { createScene } = await loadScene(name);
  const { signal } = services;
  const context = {
    ...services,
    world: await createWorld(),
    root: new Scene(),
    controls: document.createElement('div'),
    hud: document.createElement('div'),
  };

  function free() {
    context.controls.remove();
    context.hud.remove();
    disposeTree(context.root);
    context.world.dispose();
  }

  try {
    signal.throwIfAborted();
    const scene = await createScene(context);
    signal.throwIfAborted();
    return { name, scene, context, free };
  } catch (error) {
    free();
    throw error;
  }
}

/** @param {string} name */
async function loadScene(name) {
  if (!Object.hasOwn(scenes, name)) {
    throw new Error(`There is no scene named “${name}”. Try ${Object.keys(scenes).join(', ')}.`);
  }
  const { title, load } = scenes[name];
  return load().catch((cause) => {
    const advice = 'Check the connection, then reload the page.';
    throw new Error(`The scene “${title}” could not be loaded. ${advice}`, { cause });
  });
}
