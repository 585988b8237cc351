// Installs the package as a user would, offline and with no compiler, and walks a body there.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NOT_SOURCE = ['.git', 'node_modules', 'build'];
/** Parts of git are shell scripts. */
const GIT_NEEDS = ['sh', 'basename', 'sed', 'uname'];

const WALK = `
  import { createWorld } from 'surefoot';
  import 'surefoot/input';
  import 'surefoot/tuning';
  const world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 20, y: 1, z: 20 } });
  const body = world.addBody({ tuning: { walkSpeed: 4, groundAcceleration: 8 } });
  body.input.forward = 1;
  for (let i = 0; i < 60; i++) world.step(1 / 60);
  console.log(JSON.stringify(body.feet));
`;

let temp, env;

function run(cwd, program, ...args) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${error ?? stdout + stderr}`);
  return stdout;
}

/** A folder for PATH that holds these programs and no others. */
function binWith(programs) {
  const bin = join(temp, 'bin');
  fs.mkdirSync(bin);
  for (const program of programs) {
    const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
    fs.symlinkSync(places.find(fs.existsSync), join(bin, program));
  }
  return bin;
}

function packTarball() {
  run(ROOT, 'npm', 'pack', '--pack-destination', temp);
  return join(
    temp,
    fs.readdirSync(temp).find((name) => name.endsWith('.tgz')),
  );
}

/** The working tree, and not its last commit, is what is under test. */
function commitWorkingTree() {
  const repository = join(temp, 'repository');
  const filter = (path) => path === ROOT || !NOT_SOURCE.includes(basename(path));
  fs.cpSync(ROOT, repository, { recursive: true, filter });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...author, 'commit', '-m', 'Copy the working tree');
  return `git+${pathToFileURL(repository)}`;
}

function installIntoEmptyProject(source) {
  const project = fs.mkdtempSync(join(temp, 'project-'));
  fs.writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', source);
  return project;
}

beforeAll(() => {
  temp = fs.mkdtempSync(join(tmpdir(), 'surefoot-package-'));
  env = {
    PATH: binWith(['node', 'npm', 'git', ...GIT_NEEDS]),
    // An empty home has an empty npm cache, so anything that needs the registry fails.
    HOME: temp,
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    npm_config_allow_git: 'all',
  };
});
afterAll(() => fs.rmSync(temp, { recursive: true }));

test.each([
  ['a tarball', packTarball],
  ['a git URL', commitWorkingTree],
])('%s installs alone, and walks a body', (_, makeSource) => {
  const project = installIntoEmptyProject(makeSource());
  const installed = fs.readdirSync(join(project, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['surefoot']);

  // Half a second to reach 4 m/s covers 1 m, and the other half 2 m.
  const feet = JSON.parse(run(project, 'node', '--input-type=module', '--eval', WALK));
  expect(feet.z).toBeCloseTo(-3, 3);
  expect(feet.y).toBeCloseTo(0, 1);
});

describe('with three.js beside it', () => {
  let project;
  beforeAll(() => {
    project = installIntoEmptyProject(packTarball());
    fs.mkdirSync(join(project, 'node_modules/@types'));
    for (const name of ['node_modules/three', 'node_modules/@types/three']) {
      fs.symlinkSync(join(ROOT, name), join(project, name));
    }
  });

  test('surefoot/three loads', () => {
    const script = `console.log(Object.keys(await import('surefoot/three')).join())`;
    expect(run(project, 'node', '--input-type=module', '--eval', script)).toContain('createPlayer');
  });

  test('the types of every entry point satisfy strict TypeScript', () => {
    fs.copyFileSync(join(ROOT, 'js_tests/fixtures/consumer.ts'), join(project, 'consumer.ts'));
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
    expect(run(project, 'node', tsc, ...options, 'consumer.ts')).toBe('');
  });
});
