import { fork } from 'node:child_process';

/** Starts engine-worker.js for one engine. `ask` runs one of its commands. */
export async function startEngine(name) {
  const child = fork(new URL('engine-worker.js', import.meta.url), {
    serialization: 'advanced',
    // Whatever an engine prints goes to stderr, leaving stdout to the table.
    stdio: ['ignore', 2, 2, 'ipc'],
  });

  let pending;
  child.on('message', ({ result }) => pending.resolve(result));
  child.on('error', (error) => pending.reject(error));
  child.on('exit', (code, signal) => {
    pending.reject(new Error(`${name} ended with ${signal ?? code} in ${pending.command}`));
  });

  const ask = (command, ...args) =>
    new Promise((resolve, reject) => {
      pending = { command, resolve, reject };
      child.send({ command, args });
    });

  await ask('loadEngine', name);
  return { name, ask, stop: () => child.disconnect() };
}
