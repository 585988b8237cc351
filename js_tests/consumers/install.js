// Installs the package into empty projects as a user would, offline and with no compiler.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Parts of git are shell scripts. */
const PROGRAMS = ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname'];

/** Makes a folder for PATH that holds these programs and no others. */
function makeBin(bin, programs) {
  fs.mkdirSync(bin);
  for (const program of programs) {
    const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
    fs.symlinkSync(places.find(fs.existsSync), join(bin, program));
  }
  return bin;
}

/** A user's home folder, out of reach of this repository's node_modules. Remove it afterwards. */
export function createHome() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'surefoot-package-')));
  const env = {
    PATH: makeBin(join(folder, 'bin'), PROGRAMS),
    // An empty home has an empty npm cache, so anything that needs the registry fails.
    HOME: folder,
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    npm_config_allow_git: 'all',
  };

  /** Returns `stdout` and `stderr`, and throws if the program fails. */
  function run(cwd, program, ...args) {
    const options = { cwd, env, encoding: 'utf8' };
    const { status, error, stdout, stderr } = spawnSync(program, args, options);
    if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${error ?? stdout + stderr}`);
    return { stdout, stderr };
  }

  return {
    folder,
    run,
    /** Returns the tarball's path. */
    pack() {
      run(ROOT, 'npm', 'pack', '--pack-destination', folder);
      return join(folder, fs.globSync('*.tgz', { cwd: folder })[0]);
    },
    /** Returns the folder of a new project that depends on `source` alone. */
    install(source) {
      const project = fs.mkdtempSync(join(folder, 'project-'));
      fs.writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      run(project, 'npm', 'install', source);
      return project;
    },
    remove: () => fs.rmSync(folder, { recursive: true }),
  };
}

/** Gives a project this repository's copies of other packages. */
export function addPeers(project, names) {
  for (const name of names) {
    const link = join(project, 'node_modules', name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(join(ROOT, 'node_modules', name), link);
  }
}
