// Seats players, holds them to the clock, and tells each of the others. It trusts no client.

import { WebSocketServer } from 'ws';
import { STARTS, createLevel } from '../shared/level.js';
import { INPUT_MESSAGE_SIZE, RATE, SEND_INTERVAL, decode } from '../shared/protocol.js';
import { Player } from './player.js';

/** @import { Server } from 'node:http' */
/** @import { WebSocket } from 'ws' */
/** @import { Others, Welcome } from '../shared/protocol.js' */

/** Ticks that an input may be ahead of the clock, since a client's own clock drifts. */
const MAX_LEAD = RATE / 4;

/** Ticks that a player may fall behind, as a hidden tab does, before it is stepped without input. */
const MAX_LAG = 2 * RATE;

/** Ticks without input after which a seat is given up. A dead connection says nothing either. */
const MAX_SILENCE = 120 * RATE;

/** Bytes. `ws` refuses a longer message without reading it. */
const MAX_PAYLOAD = 1024;

/** Bytes that may wait for a client that does not read. */
const MAX_BACKLOG = 256 * 1024;

const CLOSE = { badData: 1003, policy: 1008, full: 1013 };

/**
 * @param {Server} server
 * @param {object} options
 * @param {string[]} options.origins Of the pages that may join.
 * @param {() => number} [options.clock] In ticks.
 */
export async function hostGame(
  server,
  { origins, clock = () => (performance.now() / 1000) * RATE },
) {
  const levels = await Promise.all(STARTS.map(() => createLevel()));
  /** @type {Map<number, {socket: WebSocket, player: Player, lastInput: number}>} By id. */
  const seats = new Map();

  /** @type {(id: number, socket: WebSocket) => void} A refused socket may be slow to close. */
  function unseat(id, socket) {
    const seat = seats.get(id);
    if (seat?.socket !== socket) return;
    seat.player.leave();
    seats.delete(id);
  }

  /** @type {(id: number, socket: WebSocket, code: number, reason: string) => void} */
  function refuse(id, socket, code, reason) {
    unseat(id, socket);
    socket.close(code, reason);
  }

  /** @type {(id: number, socket: WebSocket) => void} */
  function join(id, socket) {
    const tick = Math.floor(clock());
    const player = new Player(levels[id], id, tick, (state) => socket.send(state));
    const seat = { socket, player, lastInput: tick };
    seats.set(id, seat);
    socket.send(JSON.stringify(/** @satisfies {Welcome} */ ({ type: 'welcome', id, tick })));

    socket.on('close', () => unseat(id, socket));
    socket.on('message', (/** @type {Buffer} */ message, isBinary) => {
      if (seats.get(id) !== seat) return;
      if (!isBinary || message.length !== INPUT_MESSAGE_SIZE)
        return refuse(id, socket, CLOSE.badData, `an input is ${INPUT_MESSAGE_SIZE} binary bytes`);

      // Together these limit the rate: one message a tick, and no more ticks than the clock has.
      const { tick, payload } = decode(message);
      if (tick <= seat.lastInput) return refuse(id, socket, CLOSE.policy, 'ticks must rise');
      if (tick > clock() + MAX_LEAD) return refuse(id, socket, CLOSE.policy, 'ahead of the clock');
      seat.lastInput = tick;
      player.play(tick, payload);
    });
  }

  function update() {
    const now = clock();
    for (const [id, { socket, player, lastInput }] of seats) {
      if (now - lastInput > MAX_SILENCE) refuse(id, socket, CLOSE.policy, 'away for too long');
      else if (socket.bufferedAmount > MAX_BACKLOG) refuse(id, socket, CLOSE.policy, 'not reading');
      else player.idleUntil(Math.floor(now) - MAX_LAG);
    }
    const sightings = [...seats.values()].map(({ player }) => player.sighting);
    for (const [id, { socket }] of seats) {
      const others = sightings.filter((other) => other.id !== id);
      socket.send(
        JSON.stringify(/** @satisfies {Others} */ ({ type: 'others', clock: now, others })),
      );
    }
  }

  const sockets = new WebSocketServer({ server, maxPayload: MAX_PAYLOAD });
  sockets.on('connection', (socket, { headers: { origin } }) => {
    const id = levels.findIndex((_, id) => !seats.has(id));
    // `ws` has closed it, with a code for the cause. Unheard, the error would end the process.
    socket.on('error', () => unseat(id, socket));
    // Any site may open a socket to this machine, but a browser always says which is asking.
    if (origin !== undefined && !origins.includes(origin))
      socket.close(CLOSE.policy, "this page's origin is not the server's ORIGIN");
    else if (id < 0) socket.close(CLOSE.full, 'the game is full');
    else join(id, socket);
  });

  const timer = setInterval(update, (1000 * SEND_INTERVAL) / RATE);
  server.on('close', () => clearInterval(timer));
}
