// The stations for climbing, swimming and surfaces that push back, played through ordinary input.

import { presets } from 'surefoot';
import { Box3, Vector3 } from 'three';
import { EAST, NORTH, SOUTH, WEST } from '../web/playground/kit/architecture.js';
import { water } from '../web/playground/scenes/gym/stations/pool.js';
import { TERRACE } from '../web/playground/scenes/gym/storeys.js';
import { DOWN, DT, openGym } from './fixtures/gym-player.js';

const tuning = presets.firstPerson;

let gym, body, measures;
beforeAll(async () => ({ body, measures } = gym = await openGym()));
afterEach(() => body.tune(tuning));
afterAll(() => gym.world.dispose());

const has = (type) => body.events.some((event) => event.type === type);

function goTo(name) {
  const { feet, yaw } = gym.station(name);
  gym.teleport(feet, yaw);
}

/** Holds some input until `isDone`, which must come. Gives the states that the body was in. */
function playTo(held, isDone) {
  const states = new Set();
  gym.hold(held);
  const isInTime = gym.playUntil(() => states.add(body.state) && isDone());
  expect({ isInTime, ...body.feet, state: body.state }).toMatchObject({ isInTime: true });
  return [...states];
}

test('on the ice, a stop takes as much longer as its sign says', () => {
  const [{ value: friction }] = measures(/^Ice/);
  gym.teleport({ x: 13, y: TERRACE, z: -18.5 }, EAST);
  playTo({ forward: 1 }, () => body.feet.x > 18);
  const [from, speed] = [body.feet.x, body.velocity.x];
  expect(speed).toBeCloseTo(tuning.walkSpeed, 2);
  playTo({}, () => body.velocity.x === 0);
  expect(body.feet.x - from).toBeCloseTo(speed ** 2 / (2 * friction * tuning.groundBraking), 2);
});

test('each conveyor carries the player at the speed on its sign, and its chevrons keep up', () => {
  const belts = measures(/^Conveyor/);
  expect(belts).toHaveLength(2);
  const velocities = belts.map(({ value }, i) => {
    const { mesh, draw } = gym.level.decorations[i];
    draw(0);
    const start = mesh.position.clone();
    draw(DT);
    const drawn = mesh.position.clone().sub(start).divideScalar(DT);

    gym.teleport({ ...start, y: TERRACE + 0.15 });
    gym.play(0.2);
    const from = body.feet;
    gym.play(0.1);
    const carried = new Vector3().subVectors(body.feet, from).divideScalar(0.1);
    expect(carried.length()).toBeCloseTo(value, 3);
    expect(carried.distanceTo(drawn)).toBeCloseTo(0, 3);
    return carried;
  });
  expect(velocities[0].dot(velocities[1])).toBeLessThan(0);
});

describe('the trampolines', () => {
  test('throw a player who walks on, and as high as their signs say', () => {
    const trampolines = measures(/^Trampoline/);
    expect(trampolines).toHaveLength(2);
    for (const { x, value } of trampolines) {
      gym.teleport({ x, y: TERRACE, z: -29.5 }, NORTH);
      playTo({ forward: 1 }, () => has('bounce'));
      const middle = { x, y: TERRACE + 1, z: -32.8 };
      gym.teleport(middle);
      playTo({}, () => has('bounce'));
      playTo({}, () => body.velocity.y <= 0);
      const { y: bed } = gym.ray(middle, DOWN).point;
      expect(body.feet.y - bed).toBeCloseTo(value, 2);
    }
  });

  test('lead to the top of the climbing wall', () => {
    gym.teleport({ x: 45, y: TERRACE, z: -33.5 }, EAST);
    playTo({ forward: 1 }, () => body.isGrounded && body.feet.x > 51.5);
    expect(body.feet.y).toBeCloseTo(TERRACE + measures(/^Climbing wall/)[0].value, 2);
  });
});

describe('the mantle ledges', () => {
  const ledges = () => measures(/^[\d.]+ m$/, ({ z }) => z < -30 && z > -40);

  /** The move by which a jump from the floor gets on each, or null if it does not. */
  const tryEach = () =>
    ledges().map(({ x, value }) => {
      gym.teleport({ x, y: TERRACE, z: -32.5 }, NORTH);
      gym.play(DT);
      const states = new Set();
      gym.hold({ forward: 1, jump: true });
      const isUp = gym.playUntil(
        () => states.add(body.state) && body.isGrounded && body.feet.z < -33.5,
        3,
      );
      if (!isUp) return null;
      expect(body.feet.y - TERRACE).toBeCloseTo(value, 2);
      return ['hang', 'mantle'].find((state) => states.has(state));
    });

  test('are as high as their signs say, and too high for a jump', () => {
    for (const { x, value } of ledges()) {
      expect(gym.ray({ x, y: 8, z: -34 }, DOWN).point.y - TERRACE).toBeCloseTo(value, 3);
    }
    expect(tryEach()).toEqual([null, null, null, null]);
  });

  test('are climbed after walking straight ahead over one pad, until the other is trodden on', () => {
    goTo('Mantle');
    playTo({ forward: 1 }, () => body.feet.z < -32);
    expect(tryEach()).toEqual(['mantle', 'mantle', 'hang', null]);

    const { x, z } = gym.signs.find(({ text }) => text === 'Off').at;
    gym.teleport({ x, y: TERRACE, z }, SOUTH);
    playTo({ forward: 1 }, () => body.feet.z > z + 3);
    expect(body.tuning).toEqual(tuning);
  });
});

describe('the pool', () => {
  const surface = water.box.max.y;
  const floating = surface - tuning.swimDepthScale * tuning.height;

  test('is as deep as its signs say', () => {
    const ends = measures(/^Pool/);
    expect(ends).toHaveLength(2);
    for (const { x, value } of ends) {
      expect(surface - gym.ray({ x, y: TERRACE, z: -24 }, DOWN).point.y).toBeCloseTo(value, 3);
    }
  });

  test('is waded into, swum across with the eyes above water, and left by its bank', () => {
    goTo('Pool');
    expect(playTo({ forward: 1 }, () => body.feet.x > 47.5)).not.toContain('swim');
    playTo({ forward: 1 }, () => body.feet.x > 57);
    expect(body.state).toBe('swim');
    expect(body.feet.y).toBeCloseTo(floating, 1);
    expect(water.box.containsPoint(body.eye)).toBe(false);

    expect(playTo({ forward: 1 }, () => body.isGrounded)).toContain('mantle');
    expect(body.feet.y).toBeCloseTo(TERRACE, 2);
  });

  test('is dived to the bottom, and left by its steps without a jump', () => {
    gym.teleport({ x: 56, y: floating, z: -24 }, WEST);
    playTo({ crouch: true }, () => body.feet.y < water.box.min.y + 0.05);
    expect(water.box.containsPoint(body.eye)).toBe(true);
    playTo({ forward: 1 }, () => body.feet.x < 42);
    expect(body.feet.y).toBeCloseTo(TERRACE, 2);
  });

  test('holds the water in', () => {
    const middle = { x: 56, y: surface - 0.01, z: -24 };
    const walls = [1, -1].flatMap((sign) =>
      [new Vector3(sign, 0, 0), new Vector3(0, 0, sign)].map((way) => gym.ray(middle, way).point),
    );
    const { min, max } = new Box3().setFromPoints(walls);
    expect([min.x, min.z, max.x, max.z]).toEqual(
      [water.box.min, water.box.max].flatMap(({ x, z }) => [expect.closeTo(x), expect.closeTo(z)]),
    );
  });
});

describe('the way to the diving board', () => {
  /** Goes ahead and up, at the climbing speed, to stand as high as the sign says. */
  function climb(pattern) {
    const [{ value }] = measures(pattern);
    playTo({ forward: 1 }, () => body.state === 'climb');
    const from = body.feet.y;
    gym.play(1);
    expect(body.feet.y - from).toBeCloseTo(tuning.climbSpeed, 2);
    playTo({ forward: 1 }, () => body.isGrounded && body.state === 'walk');
    expect(body.feet.y - TERRACE).toBeCloseTo(value, 2);
  }

  test('is up the ladder, and the dive ends afloat without touching the bottom', () => {
    goTo('Ladder');
    climb(/^Ladder/);
    gym.runTo(63, -24, { sprint: false });
    gym.runTo(60, -24, { sprint: false });
    playTo({ forward: 1 }, () => has('splash'));
    playTo({}, () => body.velocity.y >= 0);
    expect(body.feet.y).toBeGreaterThan(water.box.min.y + 0.1);
    playTo({}, () => !water.box.containsPoint(body.eye));
  });

  test('is down the ladder again, by walking over its top', () => {
    const { feet } = gym.station('Ladder');
    gym.teleport({ ...feet, y: TERRACE + measures(/^Ladder/)[0].value, z: -23.5 }, SOUTH);
    const states = playTo({ forward: 1 }, () => body.feet.y < TERRACE + 0.01);
    expect(states).toContain('climb');
    expect(states).not.toContain('fall');
  });

  test('is up the climbing wall and over the bridge', () => {
    goTo('Climbing wall');
    climb(/^Climbing wall/);
    const top = body.feet.y;
    gym.runTo(59, -34.5, { sprint: false });
    gym.runTo(63, -34.5, { sprint: false });
    gym.runTo(63, -24, { sprint: false });
    expect(body.feet.y).toBeCloseTo(top, 2);
  });
});
