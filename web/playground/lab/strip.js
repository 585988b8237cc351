// The last few seconds of play: speed as a curve, and state as a band under it.

import { states } from 'surefoot';
import { make } from '../dom.js';
import { groundSpeed } from '../shell/ground-speed.js';

/** @import { State } from 'surefoot' */
/** @import { Game } from '../shell/game.js' */

/** Seconds of game time. */
const SPAN = 5;

/** CSS pixels. */
const BAND_HEIGHT = 8;
const FONT_SIZE = 11;
const GAP = 4;

/** Degrees. The golden angle keeps neighbours apart, however many states there are. */
const HUE_STEP = 137.5;

/** @param {State} state */
const colourOf = (state) =>
  state === 'idle' ? '#93a4b2' : `hsl(${260 + states.indexOf(state) * HUE_STEP} 62% 70%)`;

/** @param {Game} game */
export function createStrip(game) {
  const canvas = make('canvas', { role: 'img', ariaLabel: 'Recent speed and state' });
  const element = make(
    'section',
    { className: 'lab-card', ariaLabel: 'Live' },
    make('header', {}, make('h3', {}, 'Live'), make('span', {}, `last ${SPAN} s`)),
    make('div', { className: 'lab-strip' }, canvas),
  );
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const { color, fontFamily } = getComputedStyle(document.body);

  let now = 0;
  /** @type {{time: number, speed: number}[]} */
  const samples = [];
  /** @type {{from: number, to: number, state: State}[]} */
  const spells = [];

  // Kept from the observer, because asking each frame would force a layout.
  let [width, height] = [0, 0];
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    draw();
  }).observe(canvas);

  const xOf = (/** @type {number} */ time) => width * (1 - (now - time) / SPAN);

  /** @param {number} dt Of the step that was just made. */
  function record(dt) {
    const { body } = game.player;
    if (spells.at(-1)?.state !== body.state) spells.push({ from: now, to: now, state: body.state });
    spells[spells.length - 1].to = now += dt;
    samples.push({ time: now, speed: groundSpeed(body) });
    while (samples[0].time < now - SPAN) samples.shift();
    while (spells[0].to < now - SPAN) spells.shift();
  }

  function drawSpeed() {
    const { walkSpeed, sprintSpeed } = game.tuning;
    const top = samples.reduce((most, { speed }) => Math.max(most, speed), 1);
    const floor = height - BAND_HEIGHT - GAP;
    const scale = (floor - FONT_SIZE - GAP) / Math.max(top, walkSpeed, sprintSpeed);

    pen.fillStyle = pen.strokeStyle = color;
    for (const [gait, speed] of Object.entries({ walk: walkSpeed, sprint: sprintSpeed })) {
      pen.globalAlpha = 0.15;
      pen.fillRect(0, floor - speed * scale, width, 1);
      pen.globalAlpha = 0.7;
      // Side by side, because the two speeds may be the same.
      pen.fillText(gait, gait === 'walk' ? 0 : 3 * FONT_SIZE, floor - speed * scale - GAP);
    }

    pen.beginPath();
    for (const { time, speed } of samples) pen.lineTo(xOf(time), floor - speed * scale);
    pen.globalAlpha = 1;
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.lineTo(width, floor);
    pen.lineTo(xOf(samples[0]?.time ?? now), floor);
    pen.globalAlpha = 0.1;
    pen.fill();
    pen.fillRect(0, height - BAND_HEIGHT, width, BAND_HEIGHT);
    pen.globalAlpha = 1;
  }

  function drawStates() {
    for (const { from, to, state } of spells) {
      const left = Math.max(xOf(from), 0);
      const length = xOf(to) - left;
      pen.fillStyle = colourOf(state);
      pen.fillRect(left, height - BAND_HEIGHT, length, BAND_HEIGHT);
      if (length < FONT_SIZE) continue;

      // Upright, so that a spell as short as a jump has room for its name.
      pen.save();
      pen.translate(left + FONT_SIZE - 1, height - BAND_HEIGHT - 2 * GAP);
      pen.rotate(-Math.PI / 2);
      pen.fillText(state, 0, 0);
      pen.restore();
    }
  }

  function draw() {
    pen.clearRect(0, 0, width, height);
    pen.font = `${FONT_SIZE}px ${fontFamily}`;
    drawSpeed();
    drawStates();
  }

  return { element, record, draw };
}
