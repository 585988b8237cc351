// The multiplayer example's server, with plain clients and a clock that the tests turn.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { hostGame } from '../web/examples/multiplayer/server/game.js';
import { createLevel, ferryAt } from '../web/examples/multiplayer/shared/level.js';
import { RATE, decode, encode } from '../web/examples/multiplayer/shared/protocol.js';
import { createPredictor, packInput, unpackInput } from '../web/core/index.js';

const WebSocket = createRequire(
  new URL('../web/examples/multiplayer/package.json', import.meta.url),
)('ws');

const ORIGIN = 'http://game.test';
const START = 600;
const IDLE = new Uint8Array(7);

let server, now, sockets;
beforeEach(async () => {
  [server, now, sockets] = [createServer(), START, []];
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await hostGame(server, { origins: [ORIGIN], clock: () => now });
});
afterEach(async () => {
  for (const socket of sockets) socket.terminate();
  await once(server.close(), 'close');
});

function connect(options) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  sockets.push(socket);
  const client = {
    socket,
    states: [],
    closed: once(socket, 'close').then(([code, reason]) => [code, String(reason)]),
    async until(condition) {
      while (!condition()) await once(socket, 'message');
    },
  };
  socket.on('message', (data, isBinary) => {
    if (isBinary) client.states.push(decode(data));
    else Object.assign(client, JSON.parse(data));
  });
  return client;
}

async function join(options) {
  const client = connect(options);
  await client.until(() => client.id !== undefined);
  return client;
}

/** Joins with a predictor. `play` runs some ticks, and gives the corrections that they earn. */
async function joinAndPredict() {
  const client = await join();
  const { world, pose, enter } = await createLevel();
  const body = enter(client.id, client.tick);
  const send = (tick, input) => client.socket.send(encode(tick, input));
  const predictor = createPredictor(world, { body, tick: client.tick, pose, send });
  async function play(ticks, input) {
    Object.assign(body.input, input);
    now = Math.max(now, predictor.tick + ticks);
    for (let i = 0; i < ticks; i++) world.step(1 / RATE);
    await client.until(() => client.states.at(-1)?.tick === predictor.tick);
    const metres = client.states.splice(0).map((s) => predictor.receive(s.tick, s.payload));
    return metres.filter((distance) => distance > 0);
  }
  return Object.assign(client, { body, play });
}

test('a rider who runs and jumps needs no correction, and another sees where it is', async () => {
  const [rider, watcher] = [await joinAndPredict(), await join({ origin: ORIGIN })];
  expect(await rider.play(90, { forward: -0.7 })).toEqual([]);
  // Against the rail, whose face is at 2.7.
  expect(rider.body.feet.z).toBeCloseTo(2.7 - rider.body.tuning.radius, 2);
  expect(await rider.play(90, { forward: 0, jump: true })).toEqual([]);
  await watcher.until(() => watcher.others?.[0].tick === START + 180);
  expect(watcher.others).toMatchObject([{ id: 0, feet: rider.body.feet, isAboard: true }]);
});

test('a bumper knocks a player back, which takes one correction', async () => {
  const { body, play } = await joinAndPredict();
  let corrections = [];
  for (let i = 0; i < 10 && corrections.length === 0; i++)
    corrections = await play(12, { forward: 1 });
  expect(corrections).toHaveLength(1);
  expect(body.velocity.z).toBeGreaterThan(0);
  expect(await play(60, { forward: 0 })).toEqual([]);
});

test('a player who falls in the water is put back on the ferry', async () => {
  const { body, play } = await joinAndPredict();
  // The ferry is heading away from the island on this side.
  await play(60, { right: -1 });
  expect(await play(90, { right: 0 })).toHaveLength(1);
  expect(body.groundSolid.userData.isFerry).toBe(true);
});

test('a silent player rides on two seconds behind, loses late inputs, and can resume', async () => {
  const [hidden, watcher] = [await join(), await join()];
  now += 10 * RATE;
  await watcher.until(() => watcher.others?.[0].tick === now - 2 * RATE);
  const aboard = ({ feet, tick }) => feet.x - ferryAt(tick).x;
  const before = aboard(watcher.others[0]);
  expect(before).toBeCloseTo(-0.7, 1);

  const run = packInput({ ...unpackInput(IDLE), right: 1 });
  for (let tick = START + 1; tick < START + RATE; tick++) hidden.socket.send(encode(tick, run));
  hidden.socket.send(encode(now, IDLE));
  await watcher.until(() => watcher.others[0].tick === now);
  expect(aboard(watcher.others[0])).toBeCloseTo(before, 3);
});

test('a fifth player is refused until one leaves, and then starts afresh at the present', async () => {
  const [leaver, watcher] = [await joinAndPredict(), await join(), await join(), await join()];
  expect(await connect().closed).toEqual([1013, 'the game is full']);
  await leaver.play(30, { forward: -1 });
  leaver.socket.terminate();
  await watcher.until(() => watcher.others?.length === 2);

  now += 5 * RATE;
  const late = await joinAndPredict();
  expect([late.id, late.tick]).toEqual([0, now]);
  expect(await late.play(30, { right: 0.5 })).toEqual([]);
});

test('a page from another origin is refused', async () => {
  const client = connect({ origin: 'http://other.test' });
  expect(await client.closed).toEqual([1008, expect.stringContaining('origin')]);
  expect(client.id).toBeUndefined();
});

test('a seat is given up after two minutes of silence', async () => {
  const { closed } = await join();
  now += 121 * RATE;
  expect(await closed).toEqual([1008, 'away for too long']);
});

test('a client that plays but does not read is closed', async () => {
  const [[stream], { socket, closed }] = await Promise.all([once(server, 'connection'), join()]);
  socket.pause();
  while (stream.writableLength <= 256 * 1024) {
    socket.send(encode((now += 60 * RATE), IDLE));
    await once(stream, 'data');
  }
  // The server's own timer, in this process, is due before this one.
  await setTimeout(100);
  socket.resume();
  expect(await closed).toEqual([1008, 'not reading']);
});

const inputs = (...ticks) => ticks.map((tick) => encode(START + tick, IDLE));
const WRONG_FORM = [1003, 'an input is 11 binary bytes'];

test.each([
  ['text', ['eleven long'], WRONG_FORM],
  ['nothing', [new Uint8Array(0)], WRONG_FORM],
  ['a short input', [new Uint8Array(10)], WRONG_FORM],
  ['a long input', [new Uint8Array(12)], WRONG_FORM],
  ['a huge message', [new Uint8Array(100_000)], [1009, '']],
  ['a tick from before it joined', inputs(0), [1008, 'ticks must rise']],
  ['a tick twice', inputs(1, 1, 2), [1008, 'ticks must rise']],
  ['ticks out of order', inputs(2, 1), [1008, 'ticks must rise']],
  ['the last tick of all', [encode(2 ** 32 - 1, IDLE)], [1008, 'ahead of the clock']],
  [
    'inputs faster than the clock',
    inputs(...Array.from({ length: RATE }, (_, i) => i + 1)),
    [1008, 'ahead of the clock'],
  ],
])('a client that sends %s is closed, and the game goes on', async (_, messages, expected) => {
  const [good, bad] = [await joinAndPredict(), await join()];
  await good.until(() => good.others?.length === 1);
  for (const message of messages) bad.socket.send(message);
  expect(await bad.closed).toEqual(expected);
  expect(bad.states.filter(({ tick }) => tick > START + RATE / 4)).toEqual([]);
  await good.until(() => good.others.length === 0);
  expect(await good.play(30, { forward: -1 })).toEqual([]);
});
