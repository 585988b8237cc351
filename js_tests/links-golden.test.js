// A link gives the same numbers in every release. See "Versions" in docs/links.md.
import { readFileSync } from 'node:fs';
import { decodeTuning, presets } from 'surefoot';

const golden = JSON.parse(readFileSync('js_tests/fixtures/golden-links.json', 'utf8'));

const MIGRATE = 'a new link version must migrate it (docs/links.md)';

/** Each way in which `link` no longer gives `pinned`. A name added since must be off. */
function findChanges(link, pinned) {
  const tuning = decodeTuning(link);
  return Object.entries({ ...presets.firstPerson, ...pinned })
    .filter(([name, value]) => !Object.is(tuning[name], value))
    .map(([name, value]) => `${name} was ${value} and is ${tuning[name]}: ${MIGRATE}`);
}

test('every preset is pinned', () => {
  const advice = Object.keys(presets)
    .filter((name) => !golden.presets[name])
    .map(
      (name) =>
        `Pin ${name} with "node js_tests/fixtures/golden-links-pin.js". ` +
        `If it changes after that, ${MIGRATE}`,
    );
  expect(advice).toEqual([]);
});

test.each(Object.keys(golden.presets))('a version 1 link to %s gives its pinned values', (name) => {
  expect(findChanges(`preset=${name}&v=1`, golden.presets[name])).toEqual([]);
});

test.each(golden.links)('$link gives its pinned values', ({ link, preset, changes }) => {
  expect(findChanges(link, { ...golden.presets[preset], ...changes })).toEqual([]);
});
