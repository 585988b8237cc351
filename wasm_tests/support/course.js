// Scenes whose solids and volumes have traits, and the same play at every step rate.
import { presets } from '../../web/core/index.js';
import { RATES, combinations, createScene, distance } from './scene.js';
import { block, floor } from './shapes.js';
import { about, turn, vec } from './stage.js';

export const HEADINGS = [0, 0.7, -2.4];

/** Every preset, free of any plane. */
export const PRESETS = Object.entries(presets).map(([name, tuning]) => ({
  name,
  tuning: { ...tuning, planeLock: false },
}));

/** Two sizes of body, each at two headings. */
export const BUILDS = combinations({ heading: [0, 0.7], radius: [0.2, 0.4] });

/** Parts of a course. An extent is what `block` takes: [near, far, bottom, top, x0, x1]. */
export const box = (extent, traits, move) => ({ extent, traits, move });
export const volume = (extent, traits, move) => ({ extent, traits, move, isVolume: true });
export const mesh = (positions, traits, move) => ({ positions, traits, move });

/** The middle and the size of a part. A mesh is measured from the origin. */
function measure({ extent }) {
  if (!extent) return { centre: vec() };
  const [near, far, bottom, top, x0 = -30, x1 = 30] = extent;
  return {
    centre: vec((x0 + x1) / 2, (bottom + top) / 2, -(near + far) / 2),
    size: vec(x1 - x0, top - bottom, far - near),
  };
}

/**
 * A scene with `parts`, whose solids are in `solids`. A part's `move(time)` gives how far it has
 * turned about the origin, as `yaw`, and then gone. The oracle knows what is still and two-way.
 */
export async function createCourse({ shapes = [floor()], parts = [], ...options }) {
  const { heading = 0 } = options;
  const known = parts
    .filter(({ isVolume, move, traits }) => !isVolume && !move && !traits?.oneWay)
    .map(({ positions, extent }) => positions ?? block(...extent));
  const scene = await createScene({
    ...options,
    shapes: [...shapes, ...known, floor(-1000)],
    beforeStep: (time) => {
      parts.forEach((part, i) => part.move && solids[i].moveTo(...poseOf(part, time)));
    },
  });

  function poseOf(part, time) {
    const { x = 0, y = 0, z = 0, yaw = 0 } = part.move?.(time) ?? {};
    const turned = turn(measure(part).centre, yaw);
    const position = scene.toWorld(vec(turned.x + x, turned.y + y, turned.z + z));
    return [position, about('y', heading + yaw)];
  }

  function add(part) {
    const { positions, traits, isVolume } = part;
    const [position, rotation] = poseOf(part, 0);
    const common = { position, rotation, traits };
    if (positions) return scene.world.addMesh({ ...common, positions });
    return scene.world[isVolume ? 'addVolume' : 'addBox']({ ...common, size: measure(part).size });
  }

  // That mesh was for the oracle.
  scene.solid.remove();
  const solids = [...parts, ...shapes.map((shape) => mesh(shape))].map(add);
  return { ...scene, solids };
}

/** The states gone through, in order. */
export const statesOf = (steps) =>
  steps.flatMap(({ events }) => events.filter((e) => e.type === 'stateChange').map((e) => e.to));

/**
 * Plays `timeline` at every rate, and expects places within 1 cm at every
 * sixth of a second. Each entry is [sixths, input, something to do before each of its steps?].
 */
export async function expectSameAtAllRates(options, timeline) {
  const runs = [];
  for (const hz of RATES) {
    const course = await createCourse({ heading: 0.7, ...options, hz });
    const steps = timeline.flatMap(([sixths, input = {}, act]) => {
      course.hold(input);
      return Array.from({ length: (sixths * hz) / 6 }, (_, i) => {
        act?.(course, i);
        return course.step();
      });
    });
    runs.push(steps.filter((_, i) => (i + 1) % (hz / 6) === 0));
  }
  const gaps = runs.flatMap((a) => runs.flatMap((b) => a.map((at, i) => distance(at, b[i]))));
  expect(Math.max(...gaps)).toBeLessThan(0.01);
  return runs[0];
}

/** The states that were seen at those sixths, each run of them once. */
export const seen = (steps) =>
  steps.map(({ state }) => state).filter((state, i, all) => state !== all[i - 1]);
