// The crowd's slider in the menu, and its figures both there and over the game.

import { make } from '../../dom.js';
import './panel.css';

export const SIZES = [100, 200, 500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000];

/**
 * @param {import('../index.js').SceneContext} context
 * @param {{size: number, resize(size: number): void}} options
 */
export function createPanel({ controls, hud }, { size, resize }) {
  const slider = make('input', {
    type: 'range',
    max: String(SIZES.length - 1),
    value: String(SIZES.indexOf(size)),
    oninput: () => resize(SIZES[slider.valueAsNumber]),
  });
  const count = make('output');
  const note = make('p', { className: 'note' });
  const cost = make('b');
  const detail = make('small');
  const about =
    'Each is a full body, as you are, and they all block each other. Only the step is timed.';
  controls.append(
    make('label', { className: 'field' }, make('span', {}, 'Bodies'), slider, count),
    note,
    make('p', { className: 'note' }, about),
  );
  hud.append(make('p', { className: 'crowd-figures scene-corner pill' }, cost, detail));

  /**
   * @param {number} bodies In the crowd.
   * @param {number | null} stepTime Milliseconds.
   * @param {boolean} isSlowed
   */
  return function show(bodies, stepTime, isSlowed) {
    slider.ariaValueText = count.value = bodies.toLocaleString('en');
    const lines = [`${count.value} bodies`];
    // The player is stepped too.
    cost.textContent =
      stepTime === null
        ? 'Measuring…'
        : `${((1000 * stepTime) / (bodies + 1)).toFixed(2)} µs per body-step`;
    if (stepTime !== null) lines.push(`${stepTime.toFixed(1)} ms a step`);
    if (isSlowed) lines.push('slowed to keep up');
    detail.textContent = lines.join(', ');
    note.textContent =
      stepTime === null ? 'Play to measure the cost.' : `${cost.textContent}, ${lines[1]}.`;
  };
}
