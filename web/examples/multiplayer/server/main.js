// Serves the built page and the game on one port.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { hostGame } from './game.js';

/** @import { AddressInfo } from 'node:net' */

// An empty HOST would mean every interface.
const host = process.env.HOST || '127.0.0.1';

const server = createServer(sirv(join(import.meta.dirname, '../build')));
server.maxConnections = 256;
await once(server.listen(Number(process.env.PORT || 8080), host), 'listening');

const { port } = /** @type {AddressInfo} */ (server.address());
const urls = process.env.ORIGIN
  ? [process.env.ORIGIN]
  : [isIPv6(host) ? `[${host}]` : host, 'localhost'].map((name) => `http://${name}:${port}`);
const origins = urls.map((url) => new URL(url).origin);

await hostGame(server, { origins });
console.log(`Open ${origins[0]}/ in two windows.`);
