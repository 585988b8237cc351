import { fork } from 'node:child_process';

/** An engine that has taken this long over one workload sits out the remaining rounds. */
const PATIENCE_MILLISECONDS = 3000;

/** Starts engine-worker.js. `ask` runs one of its commands. */
function startWorker(name) {
  const child = fork(new URL('engine-worker.js', import.meta.url), {
    execArgv: ['--expose-gc'],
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

  return { name, ask, [Symbol.dispose]: () => child.connected && child.disconnect() };
}

/** A list of processes, one for each name, that `using` stops. */
export async function startEngines(names) {
  const engines = names.map(startWorker);
  for (const engine of engines) await engine.ask('loadEngine', engine.name);
  const stop = () => engines.forEach((engine) => engine[Symbol.dispose]());
  return Object.assign(engines, { [Symbol.dispose]: stop });
}

/** Calls a function that the module at `url` exports, with a fresh heap and JIT. */
export async function inOwnProcess(url, { name }, ...args) {
  using worker = startWorker(name);
  return await worker.ask('call', url, name, ...args);
}

/** Yields each scene with those of the engines that can hold it, while they have it open. */
export async function* openScenes(engines, scenes) {
  for (const { name, load } of scenes) {
    console.error(`  ${name}`);
    const scene = await load();
    const able = [];
    for (const engine of engines) if (await engine.ask('openScene', scene)) able.push(engine);
    yield { name, scene, able };
    for (const engine of able) await engine.ask('closeScene');
  }
}

/**
 * Runs a workload, and returns `[name, rounds]` for each engine. One runs at a time, and they take
 * turns, so that a busy moment does not fall on one alone.
 */
export async function takeTurns(engines, workload, roundCount, patience = PATIENCE_MILLISECONDS) {
  const turns = engines.map((engine) => ({ engine, rounds: [], spent: 0 }));
  for (const [i, engine] of engines.entries()) await engine.ask('startWorkload', ...workload(i));
  for (let round = 0; round < roundCount; round++) {
    for (const turn of turns.filter(({ spent }) => spent < patience)) {
      const start = performance.now();
      turn.rounds.push(await turn.engine.ask('runRound'));
      turn.spent += performance.now() - start;
    }
  }
  for (const engine of engines) await engine.ask('endWorkload');
  return turns.map(({ engine, rounds }) => [engine.name, rounds]);
}
