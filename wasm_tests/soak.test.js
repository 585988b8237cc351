import { listLevels, loadLevel } from '../test_support/levels.js';
import { states } from '../web/core/index.js';
import { ALL_MOVES, createSoup, soak } from './support/soak.js';
import { INSTANT } from './support/scene.js';

const STEPS = 20_000;
const levels = listLevels();

async function expectCleanSoak(mesh, seed) {
  for (const tuning of [{}, INSTANT, ALL_MOVES]) {
    const report = await soak(mesh, { seed, steps: STEPS, tuning });
    expect(report.faults).toEqual([]);
    // A body that never moves would pass all the rest. The slowest gait is 2.5 m/s.
    expect(report.groundedDistance / report.groundedTime).toBeGreaterThan(1.25);
  }
}

test.each([1, 2, 3])('random play in triangle soup %i never sinks, crosses or sticks', (seed) =>
  expectCleanSoak(createSoup(seed), seed),
);

test('random buttons with every move on reach every state, and none holds the body', async () => {
  const report = await soak(createSoup(4), { seed: 4, steps: 10 * STEPS, tuning: ALL_MOVES });
  expect(report.faults).toEqual([]);
  expect(states.filter((state) => !report.states.has(state))).toEqual(['driven']);
});

if (levels.length === 0) test.skip('random play in the levels of SUREFOOT_LEVELS', () => {});
for (const level of levels) {
  test(`random play in ${level.name} never sinks, crosses or sticks`, async () =>
    expectCleanSoak(await loadLevel(level), level.name));
}
