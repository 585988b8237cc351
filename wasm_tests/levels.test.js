import { listLevels, loadLevel } from '../test_support/levels.js';
import { createWorld } from '../web/core/index.js';
import { Oracle } from './support/oracle.js';
import { distance, horizontal } from './support/scene.js';

const { abs, ceil, hypot, max, min } = Math;
const DOWN = { x: 0, y: -1, z: 0 };

/** Metres between the samples of a route. */
const PACE = 0.1;
const SAMPLES = 50;

/** Risers that a straight route must cross, and a step height for them. Other levels have slopes. */
const STAIRS = {
  fantasy_game_inn: { risers: 8 },
  ecctrl_test_map: { risers: 1, stepHeight: 0.55 },
  zdm2: { risers: 4, stepHeight: 0.55 },
};

const ahead = ({ x, y, z }, way, length, up = 0) => ({
  x: x + way.x * length,
  y: y + up,
  z: z + way.z * length,
});

/** The walkable ground within a step's height of `point`, with room above it, or null. */
function groundAt({ world, stepHeight }, point) {
  const rise = stepHeight - 0.02;
  const hit = world.castRay({
    origin: { ...point, y: point.y + 2 },
    direction: DOWN,
    maxDistance: 2 + rise,
    mask: 1,
  });
  return hit && hit.distance > 2 - rise && hit.normal.y > 0.75 ? hit : null;
}

/** The ground along a straight line, for as far as it is walkable and a body's width is open. */
function survey(site, start, way) {
  const side = { x: way.z, y: 0, z: -way.x };
  const route = [];
  for (let hit = groundAt(site, start); hit && route.length < SAMPLES;) {
    const { point } = hit;
    const isOpen = [-0.33, 0, 0.33].every((offset) => {
      const origin = ahead(point, side, offset, site.stepHeight + 0.25);
      return (
        groundAt(site, ahead(point, side, offset)) &&
        !site.world.castRay({ origin, direction: way, maxDistance: 0.35, mask: 1 })
      );
    });
    if (!isOpen) break;
    route.push({ ...point, isFlat: hit.normal.y > 0.98 });
    hit = groundAt(site, ahead(point, way, PACE));
  }
  return route;
}

/** Lines that run square through the upright and tilted triangles of a mesh, from either side. */
function* crossings({ positions, indices }) {
  const stride = 3 * ceil(indices.length / 3 / 12_000);
  for (let i = 0; i < indices.length; i += stride) {
    const [a, b, c] = [0, 1, 2].map((k) =>
      positions.subarray(3 * indices[i + k], 3 * indices[i + k] + 3),
    );
    const [u, v] = [b, c].map((p) => [p[0] - a[0], p[1] - a[1], p[2] - a[2]]);
    const [x, z] = [u[1] * v[2] - u[2] * v[1], u[0] * v[1] - u[1] * v[0]];
    const [low, high] = [min(a[1], b[1], c[1]), max(a[1], b[1], c[1])];
    if (high - low < 0.08 || hypot(x, z) < 0.02) continue;
    const middle = { x: (a[0] + b[0] + c[0]) / 3, y: low, z: (a[2] + b[2] + c[2]) / 3 };
    for (const length of [hypot(x, z), -hypot(x, z)])
      yield [middle, { x: x / length, y: 0, z: z / length }];
  }
}

/** The routes with the greatest climb, and those with the most risers. No two are close. */
function findClimbs(site, mesh, oracle) {
  const routes = [];
  for (const [middle, way] of crossings(mesh)) {
    const start = ahead(middle, way, -0.55);
    const [before, after] = [
      groundAt(site, start),
      groundAt(site, ahead(middle, way, 0.1, site.stepHeight / 2)),
    ];
    if (!before || !after || after.point.y - before.point.y < 0.08) continue;
    const route = survey(site, start, way).slice(0, -3);
    if (route.length < 12) continue;
    const risers = route.filter(
      (p, i) => p.isFlat && route[i - 1]?.isFlat && p.y - route[i - 1].y > 0.08,
    ).length;
    routes.push({ route, risers, climb: route.at(-1).y - route[0].y });
  }

  const hasRoom = (point) =>
    oracle.gap({
      feet: { ...point, y: point.y + site.stepHeight + 0.05 },
      height: 1.7,
      tuning: { radius: 0.3 },
    }) > 0.01;
  const chosen = [];
  const suits = ({ route, climb }) =>
    climb > 0.3 &&
    chosen.every((other) => distance(other.route[0], route[0]) > 3) &&
    route.every(hasRoom);
  for (const measure of ['climb', 'risers']) {
    routes.sort((a, b) => b[measure] - a[measure]);
    for (let i = 0; i < 3; i++) {
      const best = routes.find(suits);
      if (best) chosen.push(best);
    }
  }
  return chosen;
}

const levels = listLevels();
if (levels.length === 0) test.skip('real levels, which need SUREFOOT_LEVELS', () => {});

for (const level of levels) {
  describe(level.name, () => {
    const { risers = 0, stepHeight = 0.35 } = STAIRS[level.name] ?? {};
    let site, world, body, oracle, climbs;

    beforeAll(async () => {
      const mesh = await loadLevel(level);
      world = await createWorld();
      world.addMesh(mesh);
      site = { world, stepHeight };
      oracle = new Oracle(mesh);
      climbs = findClimbs(site, mesh, oracle);
      body = world.addBody({ tuning: { stepHeight, snapDistance: stepHeight } });
    });
    afterAll(() => world.dispose());

    function settleAt(feet) {
      Object.assign(body.input, { forward: 0, jump: false, sprint: false });
      body.teleport(feet);
      for (let i = 0; i < 3; i++) world.step(0.25);
      expect(body.isGrounded).toBe(true);
      return body.feet;
    }

    /** Heads for `goal`, and must get there on the ground, at nearly full speed, touching but never sunk. */
    function walkTo(goal, hz, speed) {
      const start = body.feet;
      Object.assign(body.input, {
        forward: 1,
        yaw: Math.atan2(start.x - goal.x, start.z - goal.z),
      });
      const length = horizontal(start, goal);
      for (let time = 0; horizontal(start, body.feet) < length - speed / hz; time += 1 / hz) {
        world.step(1 / hz);
        const gap = oracle.gap(body);
        const fault =
          (!body.isGrounded && 'airborne') ||
          (gap < 0 && 'sunk') ||
          (gap > 0.005 && 'hovering') ||
          (time > (1.2 * length) / speed + 0.3 && 'held up');
        if (fault) throw new Error(`${fault}: ${JSON.stringify({ start, goal, feet: body.feet })}`);
      }
      expect(horizontal(body.feet, goal)).toBeLessThan(0.1 + speed / hz);
      expect(abs(body.feet.y - goal.y)).toBeLessThan(stepHeight + 0.15);
    }

    test('stands still at the spawn', () => {
      const feet = settleAt(level.spawn);
      expect(distance(feet, level.spawn)).toBeLessThan(0.1);
      for (let i = 0; i < 120; i++) world.step(1 / 60);
      expect([body.feet, body.state, body.height]).toEqual([feet, 'idle', 1.8]);
    });

    test('jumps its height there and lands where it was', () => {
      const feet = settleAt(level.spawn);
      body.input.jump = true;
      const heights = Array.from({ length: 240 }, () => (world.step(1 / 240), body.feet.y));
      expect(max(...heights) - feet.y).toBeCloseTo(1.2, 3);
      expect(distance(body.feet, feet)).toBeLessThan(1e-3);
    });

    test('walks every open way from the spawn', () => {
      const ways = Array.from({ length: 12 }, (_, i) => ({
        x: Math.sin(i * 0.52),
        y: 0,
        z: Math.cos(i * 0.52),
      }));
      const routes = ways
        .map((way) => survey(site, level.spawn, way).slice(0, -4))
        .filter(({ length }) => length > 15);
      expect(routes.length).toBeGreaterThan(1);
      for (const route of routes) {
        settleAt(level.spawn);
        walkTo(route.at(-1), 60, 5);
      }
    });

    test.each([
      [30, 8],
      [60, 5],
      [240, 5],
    ])('takes its stairs and slopes up and down at %i Hz and %i m/s', (hz, speed) => {
      expect(max(...climbs.map(({ climb }) => climb))).toBeGreaterThan(1.5);
      expect(max(...climbs.map((route) => route.risers))).toBeGreaterThanOrEqual(risers);
      for (const { route } of climbs) {
        for (const [from, to] of [
          [route[0], route.at(-1)],
          [route.at(-1), route[0]],
        ]) {
          settleAt({ ...from, y: from.y + 0.3 });
          body.input.sprint = speed === 8;
          walkTo(to, hz, speed);
        }
      }
    });
  });
}
