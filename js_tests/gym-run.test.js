import { presets } from 'surefoot';
import { EAST, SOUTH } from '../web/playground/kit/architecture.js';
import { createRecords } from '../web/playground/kit/run/records.js';
import { FINISH, ROUTE, START } from '../web/playground/scenes/gym/route.js';
import { openGym } from './fixtures/gym-player.js';

describe('the timed run', () => {
  let gym, body, run;
  beforeAll(async () => ({ body, run } = gym = await openGym()));
  afterAll(() => gym.world.dispose());

  /** Returns the time at which the line was crossed. */
  function start() {
    gym.teleport({ ...START.feet, x: START.feet.x - 3 }, EAST);
    gym.cues.length = 0;
    gym.runTo(30, START.feet.z, {}, () => run.isRunning);
    return gym.now();
  }

  function leapTo(x, z) {
    gym.runTo(x, z, { jump: true }, () => !body.isGrounded);
    gym.runTo(x, z, { jump: true }, () => body.isGrounded);
  }

  function waitFor(isReady) {
    gym.hold({});
    expect(gym.playUntil(isReady)).toBe(true);
  }

  /** Puts the body somewhere behind the scene's back, as if it had run there. */
  function visit({ feet }) {
    gym.hold({});
    body.teleport(feet);
    gym.play(0.1);
  }

  test('can be finished with ordinary input, and is timed in simulated seconds', () => {
    const startedAt = start();
    gym.runTo(14.5, 16);
    leapTo(17, 17);
    gym.runTo(16, 12);
    gym.runTo(27, 10.5);
    leapTo(30.5, 10.5);
    gym.runTo(16, 4);
    gym.runTo(16, -7.7);
    gym.runTo(12, -8);
    gym.runTo(-20, -8);
    gym.runTo(-20, -20);
    gym.runTo(-21, -45);
    gym.runTo(-19, -68);
    for (const edge of [-14, -7, 1, 10]) {
      gym.runTo(edge - 0.1, -68);
      leapTo(40, -68);
    }
    gym.runTo(22, -60);
    gym.runTo(22, -55.5);

    const [shuttle, lift] = ['shuttle', 'lift'].map((name) => gym.mover(name).mesh.position);
    waitFor(() => shuttle.z < -53.9);
    gym.runTo(22, -52.5);
    waitFor(() => shuttle.z > -40.2);
    gym.runTo(22, -34);
    gym.runTo(12.5, -34);
    waitFor(() => lift.y < 3.1);
    gym.runTo(12.5, -37.5);
    waitFor(() => lift.y > 11.9);
    gym.runTo(12, -47);
    gym.runTo(0, -47);
    gym.runTo(0, -43);
    gym.runTo(0, 10, { crouch: true }, () => !run.isRunning);

    expect(gym.cues).toEqual(['start', ...ROUTE.slice(2).map(() => 'checkpoint'), 'finish']);
    const elapsed = gym.now() - startedAt;
    gym.play(1);
    expect(run.time).toBeCloseTo(elapsed, 6);
    expect(run.time).toBeLessThan(70);
  });

  test('counts checkpoints only in order', () => {
    start();
    [ROUTE[2], FINISH].forEach(visit);
    expect(gym.cues).toEqual(['start']);
    [ROUTE[1], ROUTE[2], ROUTE[1]].forEach(visit);
    expect(gym.cues).toEqual(['start', 'checkpoint', 'checkpoint']);
    expect(run.next).toBe(ROUTE[3]);
  });

  test('starts afresh at the start line', () => {
    start();
    visit(ROUTE[1]);
    gym.play(3);
    visit(START);
    expect(run.next).toBe(ROUTE[1]);
    expect(run.time).toBeLessThan(0.11);
  });

  test('notices a change of tuning on the way, even one that is undone', () => {
    start();
    const retune = (sprintSpeed) => {
      body.tune({ sprintSpeed });
      gym.play(0.1);
      return run.isRetuned;
    };
    const usual = presets.firstPerson.sprintSpeed;
    expect([usual, 20, usual].map(retune)).toEqual([false, true, true]);
    start();
    expect(run.isRetuned).toBe(false);
  });

  test('is cancelled by a teleport from the menu', () => {
    start();
    gym.teleport(ROUTE[1].feet);
    gym.play(1);
    expect(run.isRunning).toBe(false);
    expect(gym.cues).toEqual(['start']);
  });

  function fallOff() {
    visit({ feet: { x: 50, y: 0, z: 0 } });
    waitFor(() => body.feet.y < gym.scene.respawnBelow);
    gym.teleport(gym.scene.spawn.feet, SOUTH);
  }

  test('goes on after a fall, from safe ground at the last checkpoint', () => {
    const startedAt = start();
    for (const checkpoint of ROUTE.slice(1, -1)) {
      visit(checkpoint);
      fallOff();
      expect(body.input.yaw).toBe(checkpoint.yaw);
      gym.play(1);
      for (const axis of 'xyz') expect(body.feet[axis]).toBeCloseTo(checkpoint.feet[axis], 1);
    }
    expect(run.next).toBe(FINISH);
    expect(run.time).toBeCloseTo(gym.now() - startedAt, 6);
  });

  test('leaves a player who is not running where the page put them after a fall', () => {
    gym.teleport(gym.scene.spawn.feet);
    fallOff();
    expect(body.feet).toEqual(gym.scene.spawn.feet);
  });
});

describe('best times', () => {
  const tuning = presets.firstPerson;

  function createStorage() {
    const items = new Map();
    return { items, getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  }

  test('keep the fastest for each tuning, between visits', () => {
    const storage = createStorage();
    const records = createRecords(() => storage, 'gym-best.1');
    expect([50, 55, 48.25].map((time) => records.submit(tuning, time))).toEqual([
      true,
      false,
      true,
    ]);
    const fast = { ...tuning, sprintSpeed: 20 };
    records.submit(fast, 30);
    const later = createRecords(() => storage, 'gym-best.1');
    expect([later.bestOf(tuning), later.bestOf(fast)]).toEqual([48.25, 30]);
  });

  test('replace one that cannot be read', () => {
    const storage = createStorage();
    const records = createRecords(() => storage, 'gym-best.1');
    records.submit(tuning, 40);
    for (const key of storage.items.keys()) storage.setItem(key, 'soon');
    expect(records.submit(tuning, 60)).toBe(true);
  });

  test('last for the visit where storage is blocked', () => {
    const records = createRecords(() => {
      throw new DOMException('blocked', 'SecurityError');
    }, 'gym-best.1');
    expect([50, 55].map((time) => records.submit(tuning, time))).toEqual([true, false]);
    expect(records.bestOf(tuning)).toBe(50);
  });
});
