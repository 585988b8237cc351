// Over the game: the run's clock with the way to the next checkpoint, and a warning when pinned.

import './hud.css';
import { make, setText } from '../../dom.js';
import { palette } from '../palette.js';

/** @import { Body } from 'surefoot' */

/** Seconds for which a result stays up. */
const RESULT_DURATION = 8;

/** @param {number} seconds */
const format = (seconds) => `${seconds.toFixed(2)} s`;

/**
 * @param {HTMLElement} parent
 * @param {import('./rules.js').Run} run
 * @param {ReturnType<typeof import('./records.js').createRecords>} records
 */
export function createHud(parent, run, records) {
  const arrow = make('span', { className: 'run-arrow' });
  arrow.style.background = palette.beacon;
  const [clock, goal, best] = [make('strong'), make('span'), make('small')];
  const panel = make(
    'div',
    { className: 'run-clock scene-corner pill' },
    clock,
    make('div', {}, arrow, goal),
    best,
  );
  const pinned = make('div', { className: 'run-pinned' }, make('span', { className: 'pill' }));
  parent.append(pinned, panel);

  let resultTimeLeft = 0;

  /** @param {Body} body */
  function judge({ tuning }) {
    if (run.isRetuned) return 'Retuned on the way: no record';
    return records.submit(tuning, run.time) ? 'New best!' : 'Finished';
  }

  /** @param {Body} body */
  function pointTheWay({ feet, input }) {
    const [x, z] = [run.next.feet.x - feet.x, run.next.feet.z - feet.z];
    arrow.style.rotate = `${Math.atan2(x, -z) + input.yaw}rad`;
    const stage = run.stageCount > 1 ? ` · ${run.passed}/${run.stageCount}` : '';
    setText(goal, run.next.name + stage);
  }

  return {
    /**
     * @param {import('../../scenes/index.js').Cue} cue
     * @param {Body} body
     */
    onCue(cue, body) {
      if (cue === 'finish') setText(goal, judge(body));
      resultTimeLeft = cue === 'finish' ? RESULT_DURATION : 0;
      const seconds = records.bestOf(body.tuning);
      setText(best, seconds < Infinity ? `Best ${format(seconds)}` : '');
    },

    /**
     * @param {number} dt
     * @param {Body} body
     * @param {string} [pinnerName]
     */
    draw(dt, body, pinnerName) {
      resultTimeLeft -= dt;
      panel.hidden = !run.isRunning && resultTimeLeft <= 0;
      arrow.hidden = !run.isRunning;
      setText(clock, format(run.time));
      if (run.isRunning) pointTheWay(body);

      pinned.classList.toggle('is-on', Boolean(pinnerName));
      if (pinnerName) setText(pinned.children[0], `Pinned by the ${pinnerName}`);
    },
  };
}
