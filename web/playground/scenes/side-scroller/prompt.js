// Beside a sign, names the control that it speaks of, as it is bound on the device in use.

import './prompt.css';
import { make, setText } from '../../dom.js';
import { nameOfAction, nameOfControl } from '../../shell/actions.js';
import { LESSONS } from './course.js';

/** Metres from a sign. */
const REACH = 7;

/** @param {import('../index.js').SceneContext} context */
export function createPrompt({ hud, input }) {
  const [key, meaning] = [make('kbd'), make('span')];
  const pill = hud.appendChild(make('p', { className: 'side-prompt pill' }, key, meaning));

  /** @param {import('surefoot').Vec3} feet */
  return (feet) => {
    const { action } = LESSONS.find(({ x, y }) => Math.hypot(x - feet.x, y - feet.y) < REACH) ?? {};
    const { device, bindings } = input;
    // A finger's buttons are on the screen already.
    const control = action && device !== 'touch' && bindings[action][device][0];
    pill.hidden = !control;
    if (!control) return;
    setText(key, nameOfControl(control));
    setText(meaning, nameOfAction(action));
  };
}
