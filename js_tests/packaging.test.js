// Installs the package as a user would, offline and with no compiler, and walks a body there.

import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, addPeers, createHome } from './consumers/install.js';

const NOT_SOURCE = ['.git', 'node_modules', 'build'];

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

const RESOLUTIONS = [
  { moduleResolution: 'nodenext', module: 'nodenext' },
  { moduleResolution: 'bundler', module: 'preserve' },
];

let home, tarball, peerless;
beforeAll(() => {
  home = createHome();
  tarball = home.pack();
  peerless = home.install(tarball);
});
afterAll(() => home.remove());

const evaluate = (project, script) =>
  home.run(project, 'node', '--input-type=module', '--eval', script).stdout;

/** With no `skipLibCheck`, so the package's declarations are checked too. */
function typeErrors(project, file, options) {
  fs.copyFileSync(join(ROOT, 'js_tests', file), join(project, 'game.ts'));
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    noEmit: true,
    target: 'es2022',
    ...options,
  };
  const config = JSON.stringify({ compilerOptions, files: ['game.ts'] });
  fs.writeFileSync(join(project, 'tsconfig.json'), config);
  return home.run(project, 'node', join(ROOT, 'node_modules/typescript/bin/tsc')).stdout;
}

/** The working tree, and not its last commit, is what is under test. */
function commitWorkingTree() {
  const repository = join(home.folder, 'repository');
  const filter = (path) => path === ROOT || !NOT_SOURCE.includes(basename(path));
  fs.cpSync(ROOT, repository, { recursive: true, filter });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  home.run(repository, 'git', 'init');
  home.run(repository, 'git', 'add', '.');
  home.run(repository, 'git', ...author, 'commit', '-m', 'Copy the working tree');
  return `git+${pathToFileURL(repository)}`;
}

test.each([
  ['a tarball', () => peerless],
  ['a git URL', () => home.install(commitWorkingTree())],
])('%s installs alone, and walks a body', (_, install) => {
  const project = install();
  const installed = fs.readdirSync(join(project, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['surefoot']);

  // Half a second to reach 4 m/s covers 1 m, and the other half 2 m.
  const feet = JSON.parse(evaluate(project, WALK));
  expect(feet.z).toBeCloseTo(-3, 3);
  expect(feet.y).toBeCloseTo(0, 1);
});

describe('with its peers beside it', () => {
  let project;
  beforeAll(() => {
    project = home.install(tarball);
    addPeers(project, ['three', '@types/three', '@dimforge/rapier3d-compat']);
  });

  test('surefoot/three loads', () => {
    const script = `console.log(Object.keys(await import('surefoot/three')).join())`;
    expect(evaluate(project, script)).toContain('createPlayer');
  });

  test.each(RESOLUTIONS)(
    'every entry point satisfies strict TypeScript under $moduleResolution',
    (modules) => {
      // Rapier's own declarations need Symbol.dispose.
      const options = { ...modules, target: 'esnext' };
      expect(typeErrors(project, 'fixtures/consumer.ts', options)).toBe('');
    },
  );
});

test.each(RESOLUTIONS)('the types need no peer under $moduleResolution', (modules) => {
  expect(typeErrors(peerless, 'consumers/peerless.ts', modules)).toBe('');
});

test("a server's types need no DOM", () => {
  const options = { module: 'nodenext', lib: ['es2022'] };
  expect(typeErrors(peerless, 'consumers/server.ts', options)).toBe('');
});
