// Each feature is `[name, what one timed unit is, what grows, its small size, setUp]`.
// `setUp(world, size)` returns a job, which does some units of work and returns how many.

import { Group, Mesh } from 'three';
import { presets } from '../../web/core/index.js';
import { addObject } from '../../web/three/add-object.js';
import { DT } from '../body.js';
import { box, place } from '../scenes/shapes.js';
import {
  addCrate,
  addPlayers,
  addYard,
  anywhere,
  at,
  buildHills,
  hillHeight,
  random,
  repeat,
  scatter,
} from './yard.js';

const PLAYERS = 100;

const forEach = (items, act) => () => {
  for (let i = 0; i < items.length; i++) act(items[i], i);
  return items.length;
};
const counted = (count, act) => () => (act(), count);

const playing = (name, tuning, { hasTraits, hasCamera } = {}) => [
  name,
  'body-step',
  'bodies',
  PLAYERS,
  (world, count) => {
    const { bodies, step } = addPlayers(world, count, addYard(world, hasTraits), tuning);
    if (hasCamera) bodies.forEach((body) => world.addCamera({ body }));
    return step;
  },
];

/** `build` makes the ground, and returns its size. */
const walking = (name, grows, small, build) => [
  name,
  'body-step',
  grows,
  small,
  (world, count) => addPlayers(world, PLAYERS, build(world, count)).step,
];

function addHills(world, triangles) {
  const { size, mesh } = buildHills(triangles);
  return { size, solid: world.addMesh(mesh) };
}

function addHeightfield(world, triangles) {
  const size = Math.round(Math.sqrt(triangles / 2));
  const grid = { columns: size + 1, rows: size + 1, heights: hillHeight };
  return { size, solid: world.addHeightfield({ size: { x: size, z: size }, ...grid }) };
}

/** Sways and turns each solid about its position, before every step. */
function keepMoving(world, solids, positions) {
  let time = 0;
  const beforeStep = () => {
    const sway = Math.sin((time += DT));
    const rotation = { x: 0, y: Math.sin(0.01 * sway), z: 0, w: Math.cos(0.01 * sway) };
    solids.forEach((solid, i) =>
      solid.moveTo(at(positions[i].x + sway, 0, positions[i].z), rotation),
    );
  };
  world.listen({ beforeStep });
}

const aim = (origin) => ({
  origin,
  direction: at(random(-1, 1), random(-1, 0), random(-1, 1)),
  maxDistance: 20,
});
const near = ({ x, z }) => ({ position: at(x, hillHeight(x, z) + 0.2, z) });
const [sphere, capsule] = [{ radius: 0.3 }, { radius: 0.3, height: 1.8 }];

const HILLS = ['triangles', 20_000, addHills];
const FIELD = ['heightfield triangles', 20_000, addHeightfield];
const CRATES = ['boxes', 1000, (world, count) => scatter(world, count, (p) => addCrate(world, p))];
const BODIES = [
  'bodies',
  1000,
  (world, count) => scatter(world, count, (feet) => world.addBody({ feet })),
];

const query = (method, [grows, small, build], placeAt, shape) => [
  `\`${method}\``,
  'call',
  grows,
  small,
  (world, count) => {
    const { size } = build(world, count);
    world.step(DT);
    const queries = repeat(1000, () => Object.assign(placeAt(anywhere(size, 2.5)), shape));
    return forEach(queries, (options) => world[method](options));
  },
];

/** `prepare(world, bodies)` returns the job. */
const onBodies = (name, prepare) => [
  name,
  'body',
  'bodies',
  PLAYERS,
  (world, count) =>
    prepare(world, addPlayers(world, count, addYard(world), presets.acrobat).bodies),
];

/** One thing comes and goes, with a ray between so that no work is left put off. */
const churning = (name, [grows, small, build], add) => [
  name,
  'time',
  grows,
  small,
  (world, count) => {
    const { size } = build(world, count);
    const ray = aim(anywhere(size, 2.5));
    return forEach(
      repeat(20, () => anywhere(size, 0)),
      (position) => {
        const thing = add(world, position);
        world.castRay(ray);
        thing.remove();
      },
    );
  },
];

const building = (name, prepare) => [
  name,
  '1,000 triangles',
  'triangles',
  10_000,
  (world, count) => {
    const hills = buildHills(count);
    return counted(count / 1000, () => prepare(world, hills, count).remove());
  },
];

export const FEATURES = [
  ...Object.entries(presets).map(([name, tuning]) => playing(`\`${name}\`, at random`, tuning)),
  playing('`acrobat`, with ladders, water and wind', presets.acrobat, { hasTraits: true }),
  playing('`thirdPerson`, each with a camera', presets.thirdPerson, { hasCamera: true }),

  walking('On a mesh', 'triangles', 20_000, (world, count) => addHills(world, count).size),
  walking(
    'On a heightfield',
    'triangles',
    20_000,
    (world, count) => addHeightfield(world, count).size,
  ),
  walking('On a moving mesh', 'triangles', 20_000, (world, count) => {
    const { size, solid } = addHills(world, count);
    keepMoving(world, [solid], [at(0, 0, 0)]);
    return size;
  }),
  walking(
    'Among triggers',
    'triggers',
    1000,
    (world, count) =>
      scatter(world, count, (position) => world.addVolume({ position, size: at(2, 4, 2) })).size,
  ),
  [
    '`moveTo`, and its share of the step',
    'solid',
    'moving boxes',
    200,
    (world, count) => {
      const { things: positions } = scatter(world, count, (position) => position);
      keepMoving(
        world,
        positions.map((position) => addCrate(world, position)),
        positions,
      );
      return counted(count, () => world.step(DT));
    },
  ],

  ...[HILLS, FIELD, CRATES, BODIES].map((scene) => query('castRay', scene, aim)),
  query('castSphere', HILLS, aim, sphere),
  query('castCapsule', HILLS, aim, capsule),
  query('overlapSphere', HILLS, near, sphere),
  query('overlapCapsule', HILLS, near, capsule),
  query('closestPoint', HILLS, (position) => ({ position })),

  onBodies('`world.snapshot`', (world, bodies) => {
    const into = world.snapshot();
    return counted(bodies.length, () => world.snapshot(into));
  }),
  onBodies('`world.restore`', (world, bodies) => {
    const bytes = world.snapshot();
    return counted(bodies.length, () => world.restore(bytes));
  }),
  onBodies('`body.snapshot`', (_, bodies) => {
    const into = bodies[0].snapshot();
    return forEach(bodies, (body) => body.snapshot(into));
  }),
  onBodies('`body.restore`', (_, bodies) => {
    const states = bodies.map((body) => body.snapshot());
    return forEach(bodies, (body, i) => body.restore(states[i]));
  }),
  onBodies('`tune`', (_, bodies) =>
    forEach(bodies, (body) => body.tune({ walkSpeed: random(4, 5) })),
  ),
  onBodies('`step` of one body at a time', (world, bodies) =>
    forEach(bodies, (body) => world.step(DT, { bodies: [body] })),
  ),
  onBodies('Three inputs, one at a time', (_, bodies) =>
    forEach(bodies, ({ input }, i) => {
      input.forward = 1;
      input.yaw = i / 1000;
      input.jump = false;
    }),
  ),
  onBodies('Three inputs, by `setInputs`', (world, bodies) => {
    const [forward, yaw] = repeat(2, () => Float32Array.from(bodies, () => random(0, 1)));
    const inputs = { forward, yaw, jump: new Uint8Array(bodies.length) };
    return counted(bodies.length, () => world.setInputs(bodies, inputs));
  }),
  onBodies('`feet` and `isGrounded`, one at a time', (_, bodies) => {
    const read = new Float32Array(bodies.length);
    return forEach(
      bodies,
      ({ feet, isGrounded }, i) => (read[i] = feet.x + feet.y + feet.z + isGrounded),
    );
  }),
  onBodies('`feet` and `isGrounded`, by `readBodies`', (world, bodies) => {
    const { length } = bodies;
    const outputs = { feet: new Float32Array(3 * length), isGrounded: new Uint8Array(length) };
    return counted(length, () => world.readBodies(bodies, outputs));
  }),

  churning('Add a box, cast a ray, remove it', CRATES, addCrate),
  churning('Add a body, cast a ray, remove it', BODIES, (world, feet) => world.addBody({ feet })),
  building('`addMesh` and `remove`', (world, { mesh }) => world.addMesh(mesh)),
  building(
    '`addHeightfield` and `remove`',
    (world, _, count) => addHeightfield(world, count).solid,
  ),
  building('`addObject` of one mesh, and `remove`', (world, { object }) =>
    addObject(world, object),
  ),
  [
    '`addObject` of a group, and `remove`',
    'mesh',
    'meshes',
    200,
    (world, count) => {
      const { geometry } = box(1, 1, 1);
      const meshes = repeat(count, () => place(new Mesh(geometry), random(0, 99), random(0, 99)));
      const group = new Group().add(...meshes);
      return counted(count, () => addObject(world, group).remove());
    },
  ],
];
