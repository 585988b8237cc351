// The C library as its users get it. "make test" builds it first.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { states } from 'surefoot';
import { playScript } from '../trace/play.js';
import { writeScript } from '../trace/script.js';

const prefix = mkdtempSync(`${tmpdir()}/surefoot-`);
const env = { ...process.env, PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig` };
const run = (command, input) => execSync(command, { env, input, encoding: 'utf8' });
const FLAGS = `$(pkg-config --cflags --libs surefoot) -Wall -Werror -o ${prefix}/program`;

beforeAll(() => run(`make install PREFIX=${prefix}`));
afterAll(() => rmSync(prefix, { recursive: true }));

test('the example builds against the installed library, and walks', () => {
  // 4 m/s for a second, less 4² / (2 × 50) to get up to speed.
  expect(run(`cc c/examples/walk.c ${FLAGS} && ${prefix}/program`)).toBe('3.84 m\n');
});

test('the header compiles and links as C++', () => {
  const source = '#include <surefoot.h>\nint main() { return sf_tuning_default().height != 1.8; }';
  expect(run(`c++ -x c++ -std=c++11 -pedantic - ${FLAGS} && ${prefix}/program`, source)).toBe('');
});

test('the library defines no name without its prefix', () => {
  const names = run(`nm -g --defined-only -P ${prefix}/lib/libsurefoot.a`).match(
    /^\S+(?= [A-Z] )/gm,
  );
  expect(names).toContain('sf_world_step');
  expect(names.filter((name) => !name.startsWith('sf_'))).toEqual([]);
});

test('the golden trace uses every move, and Node plays it to the same bits', async () => {
  const { printed, seen } = await playScript(writeScript());
  const others = ['bounce', 'pound', 'nudge', 'splash', 'dropThrough', 'automatic', 'targeting'];
  expect([...states, ...others].filter((name) => !seen.has(name))).toEqual([]);
  expect(printed).toBe(readFileSync('trace/golden.txt', 'utf8'));
});
