// A client and a server, joined by a line that delays, jitters and reorders.
import { createRandom } from '../test_support/random.js';
import { createPredictor, createWorld, presets, unpackInput } from '../web/core/index.js';
import { about, vec } from './support/stage.js';

const DT = 1 / 60;

/** Ticks each way: 150 ms, and up to 50 ms more. */
const [LATENCY, JITTER] = [9, 3];
const ROUND_TRIP = 2 * (LATENCY + JITTER);

async function createSide(tuning) {
  const world = await createWorld();
  world.addBox({ position: vec(0, -2.5, 0), size: vec(400, 1, 400) });
  const deck = world.addBox({ position: vec(0, -0.5, 0), size: vec(12, 1, 12) });
  world.addVolume({ position: vec(), size: vec(2, 9, 400) });
  function pose(tick) {
    const time = tick * DT;
    deck.moveTo(vec(3 * Math.sin(time), 0.5 * Math.sin(2 * time) - 0.5, 0), about('y', time / 2));
  }
  return { world, deck, pose, body: world.addBody({ tuning }) };
}

async function connect({ tuning, loss = 0, ...options } = {}) {
  const random = createRandom('line');
  const [client, server] = [await createSide(tuning), await createSide(tuning)];
  server.world.addBody({ feet: vec(50, -2, 50) });
  const corrections = [];
  const events = { client: [], server: [] };
  let now = 0;
  let letters = [];
  let lastInputAt = 0;
  const delay = () => now + LATENCY + Math.floor(random(0, JITTER + 1));

  function serve(tick, input) {
    unpackInput(input, server.body.input);
    server.pose(tick);
    server.world.step(DT);
    events.server.push(...server.body.events.map(({ type }) => type));
    const state = server.body.snapshot();
    const deliver = () => corrections.push({ at: now, metres: predictor.receive(tick, state) });
    if (random() >= loss) letters.push({ at: delay(), deliver });
  }

  const predictor = createPredictor(client.world, {
    body: client.body,
    pose: client.pose,
    // Inputs arrive in order, and states in any.
    send(tick, input) {
      lastInputAt = Math.max(lastInputAt, delay());
      letters.push({ at: lastInputAt, deliver: () => serve(tick, input) });
    },
    ...options,
  });

  function deliverDue() {
    now++;
    const due = letters.filter(({ at }) => at <= now);
    letters = letters.filter(({ at }) => at > now);
    for (const { deliver } of due) deliver();
  }

  function run(ticks, steer = () => {}) {
    for (let i = 0; i < ticks; i++) {
      steer(client.body.input, now);
      client.world.step(DT);
      deliverDue();
    }
  }
  client.world.listen({
    afterStep: () => events.client.push(...client.body.events.map(({ type }) => type)),
  });

  function drain() {
    while (letters.length > 0) deliverDue();
  }
  return { client, server, predictor, corrections, events, run, drain, now: () => now };
}

/** In circles, with values that packing has to round. */
const circle = (input, tick) =>
  Object.assign(input, { forward: 0.61, yaw: tick * 0.07, jump: tick % 70 > 50 });

const lengthOf = ({ x, y, z }) => Math.hypot(x, y, z);

test.each(['firstPerson', 'thirdPerson', 'acrobat'])(
  'riding a moving platform as %s needs no correction',
  async (name) => {
    const { client, server, corrections, run, drain } = await connect({ tuning: presets[name] });
    let ridden = 0;
    run(600, (input, tick) => {
      circle(input, tick);
      ridden += client.body.groundSolid === client.deck;
    });
    drain();
    expect(ridden).toBeGreaterThan(200);
    expect(corrections.map(({ metres }) => metres)).toEqual(Array(600).fill(0));
    expect(client.body.feet).toEqual(server.body.feet);
  },
);

test('nor with half of the states lost', async () => {
  const { corrections, run } = await connect({ loss: 0.5 });
  run(300, circle);
  expect(corrections.length).toBeGreaterThan(100);
  expect(corrections.filter(({ metres }) => metres > 0)).toEqual([]);
});

test('each event fires once, as on the server', async () => {
  const { events, run, drain } = await connect();
  run(600, circle);
  drain();
  expect(events.server).toEqual(expect.arrayContaining(['jump', 'land', 'enter', 'exit']));
  expect(events.client).toEqual(events.server);
});

test('after a knockback on the server it agrees again within a round trip', async () => {
  const { client, server, corrections, run, drain, now } = await connect();
  run(100, circle);
  server.body.addVelocity(vec(3, 4, 0));
  const struckAt = now();
  run(200, circle);
  drain();

  const made = corrections.filter(({ metres }) => metres > 0);
  expect(made).toHaveLength(1);
  expect(made[0].at - struckAt).toBeLessThanOrEqual(ROUND_TRIP);
  expect(client.body.feet).toEqual(server.body.feet);
});

describe('with no line', () => {
  async function createPair(options) {
    const [client, server] = [await createSide(), await createSide()];
    const predictor = createPredictor(client.world, { body: client.body, send() {}, ...options });
    const step = () => [client, server].forEach(({ world }) => world.step(DT));
    step();
    return { client, server, predictor, step };
  }

  test('a correction is hidden at first, and fades by its time constant', async () => {
    const { client, server, predictor, step } = await createPair({ easeDuration: 0.2 });
    server.body.teleport(vec(2, server.body.feet.y, 0));
    expect(predictor.receive(1, server.body.snapshot())).toBeCloseTo(2, 9);
    expect(client.body.feet.x + predictor.offset.x).toBeCloseTo(0, 9);
    for (let i = 0; i < 12; i++) step();
    expect(predictor.offset.x).toBeCloseTo(-2 / Math.E, 9);
  });

  test('a follow camera moves with a correction, so that the offset hides both', async () => {
    const { client, server, predictor, step } = await createPair();
    const camera = client.world.addCamera({ body: client.body });
    const { x } = camera.position;
    server.body.teleport(vec(2, server.body.feet.y, 0));
    predictor.receive(1, server.body.snapshot());
    expect(camera.position.x + predictor.offset.x).toBeCloseTo(x, 9);
    step();
    expect(camera.position.x).toBeCloseTo(x + 2, 9);

    server.body.teleport(vec(4, server.body.feet.y, 0));
    client.body.restore(server.body.snapshot());
    expect(camera.position.x).toBeCloseTo(x + 4, 9);
  });

  test('a replayed jump leaves no event behind', async () => {
    const { client, server, predictor, step } = await createPair();
    const state = server.body.snapshot();
    client.body.input.jump = true;
    step();
    expect(client.body.events).toContainEqual({ type: 'jump' });
    predictor.receive(1, state);
    expect([client.body.state, client.body.events]).toEqual(['jump', []]);
  });

  test('a teleport is not eased', async () => {
    const { client, server, predictor } = await createPair();
    server.body.teleport(vec(30, 0, 0));
    predictor.receive(1, server.body.snapshot());
    expect([client.body.feet.x, lengthOf(predictor.offset)]).toEqual([30, 0]);
  });

  test('the game keeps the input that it gave, unrounded', async () => {
    const { client, server, predictor, step } = await createPair();
    Object.assign(client.body.input, { yaw: 100.123456, forward: 0.3 });
    step();
    predictor.receive(1, server.body.snapshot());
    expect({ ...client.body.input }).toMatchObject({ yaw: 100.123456, forward: 0.3 });
  });

  test('a state from ahead of it moves its clock on', async () => {
    const { server, predictor } = await createPair();
    predictor.receive(50, server.body.snapshot());
    expect(predictor.tick).toBe(50);
  });

  test('a damaged state is refused, and the next is still taken', async () => {
    const { client, server, predictor } = await createPair();
    server.body.teleport(vec(1, 0, 0));
    const state = server.body.snapshot();
    expect(() => predictor.receive(1, state.subarray(4))).toThrow(/damaged/);
    expect(client.body.feet.x).toBe(0);
    predictor.receive(1, state);
    expect(client.body.feet.x).toBe(1);
  });

  test('a drive that is made from `pose` is replayed for its own ticks alone', async () => {
    const pose = (tick) => tick === 2 && client.body.drive(vec(6, 0, 0));
    const { client, server, predictor, step } = await createPair({ pose });
    server.body.drive(vec(6, 0, 0));
    const states = [server.body.snapshot()];
    for (let i = 0; i < 3; i++) states.push((step(), server.body.snapshot()));
    expect(client.body.feet.x).toBeGreaterThan(6 * DT);
    expect(states.map((state, i) => predictor.receive(i + 1, state))).toEqual([0, 0, 0, 0]);
  });

  test('a refused state leaves the solids posed for the present', async () => {
    const pose = (tick) => tick > 1 && client.deck.moveTo(vec(0, tick / 100 - 0.5, 0));
    const { client, predictor, step } = await createPair({ pose });
    for (let i = 0; i < 9; i++) step();
    expect(() => predictor.receive(2, new Uint8Array(512))).toThrow(RangeError);
    const down = { origin: vec(3, 1, 3), direction: vec(0, -1, 0) };
    expect(client.world.castRay(down).point.y).toBeCloseTo(0.1, 9);
  });

  test('a state is refused inside a step, and a hook that throws leaves the tick untaken', async () => {
    let answer = () => {};
    const { client, server, predictor, step } = await createPair({ send: () => answer() });
    client.body.input.yaw = 0.123456;
    answer = () => predictor.receive(1, server.body.snapshot());
    expect(step).toThrow(/during a step/);
    expect([predictor.tick, client.body.input.yaw]).toEqual([1, 0.123456]);
    answer = () => {};
    step();
    expect(predictor.tick).toBe(2);
  });

  test('it stops when disposed', async () => {
    const { predictor, step } = await createPair();
    predictor.dispose();
    step();
    expect(predictor.tick).toBe(1);
  });

  test('it says what is wrong', async () => {
    const { client, server, predictor } = await createPair();
    const { world, body } = client;
    expect(() => createPredictor(world, { body })).toThrow(/send must be a function/);
    expect(() => createPredictor(world, { body: server.body })).toThrow(/a body of this world/);
    expect(() => predictor.receive(0.5, body.snapshot())).toThrow(/tick must be a whole number/);
  });
});
