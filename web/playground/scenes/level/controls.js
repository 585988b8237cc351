// The level scene's part of the menu.

import { Vector3 } from 'three';
import { make, makeButton } from '../../dom.js';
import { pickFiles } from './accept.js';
import './controls.css';

/** @import { Fit } from './guess-fit.js' */

const MIN_SCALE = 0.0001;
const MAX_SCALE = 1000;

/** Metres in each. */
const UNITS = { m: 1, cm: 0.01, mm: 0.001, ft: 0.3048, in: 0.0254 };

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @param {...HTMLElement} others Buttons to go before them. */
export function makePickers(...others) {
  const file = makeButton(() => pickFiles(), 'Open a file…');
  const folder = makeButton(() => pickFiles({ folder: true }), 'Open a folder…');
  return make('div', { className: 'level-actions' }, ...others, file, folder);
}

/**
 * @param {HTMLElement} panel
 * @param {import('./level.js').Level} level
 * @param {{name: string, notes: string[], refit(part: Partial<Fit>): Promise<void>, nextSpawn(): void}} options
 */
export function fillControls(panel, level, { name, notes, refit, nextSpawn }) {
  const facts = make('p', { className: 'note', role: 'status' });
  const slider = make('input', {
    type: 'range',
    ariaLabel: 'Scale, in powers of ten',
    min: String(Math.log10(MIN_SCALE)),
    max: String(Math.log10(MAX_SCALE)),
    step: '0.02',
    // Each change rebuilds the level, so dragging only shows the number.
    oninput: () => (typed.value = String(rounded(10 ** slider.valueAsNumber))),
    onchange: () => change({ scale: rounded(10 ** slider.valueAsNumber) }),
  });
  // Not of type "number", which some browsers make read 0,5 as 5.
  const typed = make('input', {
    type: 'text',
    inputMode: 'decimal',
    ariaLabel: 'Scale',
    onchange() {
      const scale = Number(typed.value.replace(',', '.'));
      if (scale >= MIN_SCALE && scale <= MAX_SCALE) change({ scale });
      else
        show(`The scale must be a number from ${MIN_SCALE} to ${MAX_SCALE}, not “${typed.value}”.`);
    },
  });
  const choices = {
    Unit: Object.entries(UNITS).map(([label, scale]) => makeChoice(label, { scale })),
    'Up is': [makeChoice('Y', { up: 'y' }), makeChoice('Z', { up: 'z' })],
  };
  const problem = make('p', { className: 'note warning', role: 'alert' });

  /**
   * @param {string} label
   * @param {Partial<Fit>} part
   */
  function makeChoice(label, part) {
    const isChosen = () => part.scale === level.fit.scale || part.up === level.fit.up;
    return { button: makeButton(() => isChosen() || change(part), label), isChosen };
  }

  /** @param {Partial<Fit>} part */
  async function change(part) {
    facts.textContent = 'Building…';
    await refit(part).then(
      () => show(),
      (error) => show(`The scale stays at ${level.fit.scale}: ${error.message}.`),
    );
  }

  function show(refusal = '') {
    const { fit, layout, triangleCount } = level;
    const [x, y, z] = [...layout.bounds.getSize(new Vector3())].map(rounded);
    facts.textContent = `${triangleCount.toLocaleString('en')} triangles, ${x} × ${z} m and ${y} m high.`;
    if (layout.ground) facts.append(' It has no floor with room to walk, so it stands on one.');
    problem.textContent = refusal;
    slider.valueAsNumber = Math.log10(fit.scale);
    typed.value = String(fit.scale);
    for (const { button, isChosen } of Object.values(choices).flat()) {
      button.ariaPressed = String(isChosen());
    }
  }

  /** @param {string} label @param {...HTMLElement} parts */
  const field = (label, ...parts) =>
    make('div', { className: 'field' }, make('span', {}, label), ...parts);

  panel.classList.add('level-controls');
  panel.append(
    make('b', {}, name),
    facts,
    ...notes.map((note) => make('p', { className: 'note warning' }, note)),
    field('Scale', slider, typed),
    problem,
    ...Object.entries(choices).map(([label, row]) =>
      field(label, make('div', { className: 'choice' }, ...row.map(({ button }) => button))),
    ),
    makePickers(makeButton(nextSpawn, 'Try another spawn')),
  );
  show();
}
