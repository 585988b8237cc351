import { readFileSync, readdirSync } from 'node:fs';

const LAYERS = ['base', 'math', 'collision', 'world', 'mover', 'moves', 'view'];

test.each(LAYERS)(
  'c/src/%s includes only the public header and the layers up to its own',
  (layer) => {
    const allowed = ['surefoot.h', ...LAYERS.slice(0, LAYERS.indexOf(layer) + 1)];
    const included = readdirSync(`c/src/${layer}`).flatMap((file) =>
      [...readFileSync(`c/src/${layer}/${file}`, 'utf8').matchAll(/#include "([^/"]+)/g)].map(
        ([, name]) => name,
      ),
    );
    expect(included).toContain(layer);
    expect(included.filter((name) => !allowed.includes(name))).toEqual([]);
  },
);
