// Vite's development server, in a process of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

/**
 * @param {string} vite The path of its program.
 * @param {string} cwd The project.
 * @returns {Promise<{ url: string, warnings(): string, close(): Promise<void> }>}
 */
export async function startVite(vite, cwd) {
  const server = spawn(process.execPath, [vite, '--host', '127.0.0.1', '--port', '0'], {
    cwd,
    // Jest's NODE_ENV is 'test'.
    env: { NODE_ENV: 'development' },
  });
  const closed = once(server, 'close');
  let [stdout, stderr] = ['', ''];
  server.stderr.on('data', (text) => (stderr += text));

  const url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const address = stripVTControlCharacters((stdout += text)).match(/http:\S+:\d+\//);
      if (address) resolve(address[0]);
    });
    closed.then(() => reject(new Error(`Vite did not start: ${stdout}${stderr}`)), reject);
  });

  return {
    url,
    warnings: () => stderr,
    async close() {
      server.kill();
      await closed;
    },
  };
}
