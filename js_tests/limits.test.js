// The stated limits work, and past them a call is refused and the world carries on.

import { readFileSync } from 'node:fs';
import { launchBrowser, openPage, serveFolder } from '../test_support/browser.js';
import { loadEngine } from '../web/core/engine.js';
import { createWorld } from '../web/core/index.js';
import * as fn from '../web/generated/exports.js';

const SLOW = 60_000;
const WALK_SPEED = 5;
const at = (x, y, z) => ({ x, y, z });
const near = (x, y, z) => at(...[x, y, z].map((value) => expect.closeTo(value, 2)));
const FLOOR = { position: at(0, -0.5, 0), size: at(100, 1, 100) };

let world, engine;
// An instance for each test, so that each has a memory of its own, and gives it back.
let module;
beforeEach(async () => {
  module = readFileSync('web/generated/surefoot.wasm');
  [world, engine] = [await createWorld({ module }), await loadEngine(module)];
});

function addWalker(feet) {
  return world.addBody({ feet, tuning: { walkSpeed: WALK_SPEED, groundAcceleration: 1e6 } });
}

/** Walks along +x, and expects the ground under it at every step. */
function walk(body, seconds) {
  body.input.right = 1;
  for (let i = 0; i < 60 * seconds; i++) {
    world.step(1 / 60);
    expect(body.isGrounded).toBe(true);
  }
  return body.feet;
}

const castDown = (x, z) => world.castRay({ origin: at(x, 5, z), direction: at(0, -1, 0), mask: 1 });

describe('within the limits', () => {
  test(
    'one mesh of 5 million triangles',
    () => {
      const [columns, rows] = [2000, 1250];
      const positions = new Float32Array(3 * (columns + 1) * (rows + 1));
      const indices = new Uint32Array(6 * columns * rows);
      for (let z = 0, vertex = 0, i = 0; z <= rows; z++) {
        for (let x = 0; x <= columns; x++, vertex++) {
          positions[3 * vertex] = x;
          positions[3 * vertex + 2] = z;
          if (x === columns || z === rows) continue;
          indices[i++] = vertex;
          indices[i++] = vertex + 1;
          indices[i++] = vertex + columns + 1;
          indices[i++] = vertex + 1;
          indices[i++] = vertex + columns + 1;
          indices[i++] = vertex + columns + 2;
        }
      }
      world.addMesh({ positions, indices });
      expect(castDown(1999.9, 1249.9).triangle).toBe(4_999_999);
      expect(walk(addWalker(at(1000, 0, 600)), 2)).toEqual(near(1010, 0, 600));
    },
    SLOW,
  );

  test(
    '100,000 solids',
    () => {
      const size = at(1, 1, 1);
      for (let i = 0; i < 100_000; i++) {
        world.addBox({ position: at(i % 400, -0.5, Math.floor(i / 400)), size, userData: i });
      }
      expect(castDown(399, 249).solid.userData).toBe(99_999);
      const body = addWalker(at(100, 0, 200));
      expect(walk(body, 2)).toEqual(near(110, 0, 200));
      expect(body.groundSolid.userData).toBe(200 * 400 + 110);
    },
    SLOW,
  );

  test(
    '50,000 bodies',
    () => {
      world.addBox({ ...FLOOR, size: at(1100, 1, 1100) });
      const startOf = (i) => at(2 * (i % 250), 0, 2 * Math.floor(i / 250));
      const bodies = Array.from({ length: 50_000 }, (_, i) => addWalker(startOf(i)));
      for (const body of bodies) body.input.right = 1;
      for (let i = 0; i < 6; i++) world.step(1 / 60);
      const strays = bodies.filter(({ feet, isGrounded }, i) => {
        const { x, z } = startOf(i);
        return !(
          isGrounded && Math.hypot(feet.x - x - WALK_SPEED / 10, feet.y, feet.z - z) < 0.005
        );
      });
      expect(strays.length).toBe(0);
    },
    SLOW,
  );

  test('a walk 100 km out, up a step and into a wall', () => {
    const far = 100_000;
    const corners = [
      [-50, -50],
      [50, -50],
      [0, 50],
    ];
    world.addMesh({ positions: corners.flatMap(([x, z]) => [far + x, 0, z - far]) });
    world.addBox({ position: at(far + 10, 0.1, -far), size: at(6, 0.2, 6) });
    world.addBox({ position: at(far + 12.5, 2, -far), size: at(1, 4, 6) });
    const body = addWalker(at(far, 0, -far));
    expect(walk(body, 1)).toEqual(near(far + 5, 0, -far));
    expect(walk(body, 2)).toEqual(near(far + 12 - body.tuning.radius, 0.2, -far));
  });
});

describe('a call is refused, and the world still works,', () => {
  let body;
  beforeEach(() => {
    world.addBox(FLOOR);
    body = addWalker(at(0, 0, 0));
  });
  afterEach(() => expect(walk(body, 1)).toEqual(near(5, 0, 0)));

  test('past 16 million triangles, before any is read or given memory', () => {
    const before = engine.bytes.length;
    const mesh = { positions: new Float32Array(9), indices: new Uint8Array(3 * 16_000_001) };
    expect(() => world.addMesh(mesh)).toThrow(/triangles must be from 0 to 16000000, got 16000001/);
    expect(engine.bytes.length).toBe(before);
  });

  test('past 1,000 km', () => {
    const beyond = at(1_000_001, 0, 0);
    const message = /\.x must be from -1000000 to 1000000, got 1000001/;
    expect(() => world.addBox({ ...FLOOR, position: beyond })).toThrow(message);
    expect(() => body.teleport(beyond)).toThrow(message);
  });

  test(
    'past a million solids',
    () => {
      let count = 0;
      const addBall = () =>
        world.addSphere({ position: at(count % 1000, -9, count / 1000), radius: 0.1 });
      let last;
      expect(() => {
        for (; count < 1_100_000; count++) last = addBall();
      }).toThrow(/addSphere is past a limit.*a million solids/);
      expect(count + 2).toBeGreaterThanOrEqual(1_000_000);
      expect(world.addBody({ feet: at(0, 50, 0) }).state).toBe('idle');
      last.remove();
      expect(addBall().kind).toBe('sphere');
    },
    SLOW,
  );

  test(
    'out of memory',
    async () => {
      // Blocks that are never written use up the module's memory but not the machine's.
      const blocks = [];
      for (let size = 2 ** 28; size >= 8; size /= 2) {
        for (let block; (block = engine.c[fn.malloc](size));) blocks.push(block);
      }
      engine.refresh();
      const triangle = { positions: [0, 9, 0, 1, 9, 0, 0, 9, 1] };
      expect(() => world.addMesh(triangle)).toThrow('addMesh ran out of memory');
      expect(() => world.addBox(FLOOR)).toThrow('addBox ran out of memory');
      expect(() => world.addBody()).toThrow('addBody ran out of memory');
      await expect(createWorld({ module })).rejects.toThrow('createWorld ran out of memory');

      for (const block of blocks) engine.c[fn.free](block);
      expect(world.addMesh(triangle).kind).toBe('mesh');
    },
    SLOW,
  );
});

describe('a pathological mesh loses no contact:', () => {
  const COUNT = 10_000;
  /** At x = 2, and last in the mesh, where a list that overflowed would drop it. */
  const WALL = [2, -1, -9, 2, -1, 9, 2, 9, 0];
  const rim = (i) => [
    9 * Math.cos((2 * Math.PI * i) / COUNT),
    0,
    9 * Math.sin((2 * Math.PI * i) / COUNT),
  ];

  test.each([
    ['all triangles in one place', () => [-9, 0, -9, -9, 0, 9, 9, 0, 0]],
    ['a fan under one foot', (i) => [1.7, 0, 0, ...rim(i), ...rim(i + 1)]],
  ])(
    '%s',
    (_, triangleOf) => {
      const floor = Array.from({ length: COUNT }, (_, i) => triangleOf(i));
      world.addMesh({ positions: [...floor, WALL].flat() });
      const body = addWalker(at(1, 2, 0));
      for (let i = 0; i < 60; i++) world.step(1 / 60);
      expect(body.feet).toEqual(near(1, 0, 0));
      expect(walk(body, 0.5)).toEqual(near(1.7, 0, 0));
      const touched = body.contacts.map(({ triangle }) => (triangle === COUNT ? 'wall' : 'floor'));
      expect(new Set(touched)).toEqual(new Set(['floor', 'wall']));
    },
    SLOW,
  );
});

test(
  '10,000 worlds, made and disposed, do not grow the memory',
  async () => {
    async function live() {
      const brief = await createWorld({ module });
      const source = brief.addMesh({ positions: [-9, 0, -9, -9, 0, 9, 9, 0, 0] });
      brief.addMesh({ source }).moveTo(at(0, 0.1, 0));
      brief.addHeightfield({ size: { x: 9, z: 9 }, columns: 2, rows: 2, heights: [0, 0, 0, 0] });
      brief.addVolume({ position: at(0, 0, 0), radius: 2 });
      brief.addBody();
      brief.step(1 / 60);
      brief.overlapSphere({ position: at(0, 0, 0), radius: 1 });
      brief.dispose();
    }
    await live();
    // Spare room would hide a small leak, so all but 128 KiB of it is taken first.
    const spare = engine.c[fn.malloc](2 ** 17);
    engine.refresh();
    const size = engine.bytes.length;
    while (engine.c[fn.malloc](1024) < size);
    engine.refresh();
    const before = engine.bytes.length;
    while (engine.c[fn.malloc](1024) < before - 4096);
    engine.c[fn.free](spare);
    for (let i = 0; i < 10_000; i++) await live();
    expect(engine.bytes.length).toBe(before);
  },
  SLOW,
);

test(
  '1,000 worlds are alive at once in Chromium',
  async () => {
    const [browser, server] = await Promise.all([launchBrowser(), serveFolder('web')]);
    try {
      const { page, errors } = await openPage(browser, `${server.url}generated/abi.js`);
      const heights = await page.evaluate(`(async () => {
      const { createWorld } = await import('/core/index.js');
      const worlds = await Promise.all(Array.from({ length: 1000 }, () => createWorld()));
      const bodies = worlds.map((world, i) => {
        world.addBox({ position: { x: 0, y: i - 0.5, z: 0 }, size: { x: 9, y: 1, z: 9 } });
        return world.addBody({ feet: { x: 0, y: i + 0.1, z: 0 } });
      });
      for (const world of worlds) world.step(0.25);
      return bodies.map((body) => body.feet.y);
    })()`);
      expect(heights).toEqual(Array.from({ length: 1000 }, (_, i) => expect.closeTo(i, 2)));
      expect(errors).toEqual([]);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  },
  SLOW,
);
