// Which sound goes with each of the body's events and states, and with each of a scene's cues.

import { surfaces } from './surfaces.js';

/** @import { BodyEvent, State } from 'surefoot' */
/** @import { Cue, Surface } from '../scenes/index.js' */
/** @import { Layer, Speaker } from './speaker.js' */

/**
 * @typedef {object} Footing
 * @property {Surface} surface What the body is on, or was last on.
 * @property {number} speed Metres a second over it.
 * @property {State} [state]
 */
/** @typedef {(typeof surfaces)[Surface] & {pace: number, impact: number, state?: State}} Situation */

/** Metres a second at which each is at its loudest. */
const FULL_PACE = 9;
const FULL_IMPACT = 16;
/** Of the pitch, either way. */
const SPREAD = 0.07;

/** A hand that closes on something. */
const GRIP = { hz: 1300, band: 0.6, glide: 0.7, gain: 0.06, attack: 0.012, decay: 0.08 };

/**
 * `pace` and `impact` run from 0 to 1. An event with no row is silent.
 * @type {Partial<Record<BodyEvent['type'], (situation: Situation) => Layer[]>>}
 */
const EVENTS = {
  footstep: ({ strike, pace, state }) =>
    state === 'climb' ? [GRIP, ...vary(strike, 0.4, 1.4)] : vary(strike, 0.3 + 0.7 * pace, 1),
  jump: ({ strike }) => [
    ...vary(strike, 0.6, 1.15),
    { hz: 420, band: 0.7, glide: 2.6, gain: 0.05, attack: 0.05, decay: 0.22 },
  ],
  land: ({ strike, impact }) => [
    ...vary(strike, 0.4 + 1.1 * impact, 1 - 0.2 * impact),
    { hz: 105, glide: 0.45, gain: 0.02 + 0.24 * impact ** 2, decay: 0.1 + 0.2 * impact },
  ],
  headBump: ({ strike, impact }) => [
    ...vary(strike, 0.5, 0.8),
    { hz: 280, glide: 0.5, gain: 0.1 + 0.2 * impact, decay: 0.14 },
  ],
  slideStart: ({ rub }) => [{ ...rub, glide: 0.7, gain: 0.09, attack: 0.03, decay: 0.3 }],
  bounce: () => [{ hz: 130, glide: 3.2, gain: 0.2, attack: 0.01, decay: 0.4 }],
  pound: () => [{ hz: 260, band: 1, glide: 0.4, gain: 0.14, decay: 0.4 }],
  splash: ({ impact }) => vary(surfaces.water.strike, 1 + 2 * impact, 1 - 0.3 * impact),
};

/**
 * Heard as the state begins.
 * @type {Partial<Record<State, Layer[]>>}
 */
const ENTRIES = {
  dash: [{ hz: 2400, band: 0.8, glide: 0.25, gain: 0.14, attack: 0.025, decay: 0.35 }],
  dive: [{ hz: 1100, band: 0.7, glide: 0.4, gain: 0.09, attack: 0.06, decay: 0.3 }],
  // A wind-up, for as long as it hovers.
  groundPound: [{ hz: 500, band: 0.5, glide: 3.5, gain: 0.07, attack: 0.15, decay: 0.15 }],
  // Cloth that fills with air.
  glide: [
    { hz: 700, band: 0.8, glide: 0.6, gain: 0.06, attack: 0.04, decay: 0.08 },
    { hz: 240, band: 0.9, glide: 0.6, gain: 0.13, delay: 0.06, decay: 0.2 },
  ],
  skid: [{ hz: 1500, band: 0.12, glide: 0.7, gain: 0.06, attack: 0.02, decay: 0.3 }],
  hang: [GRIP, { ...GRIP, hz: 1050, delay: 0.05 }, { hz: 330, glide: 0.7, gain: 0.08, decay: 0.1 }],
  mantle: [GRIP, { hz: 600, band: 0.9, glide: 1.8, gain: 0.05, attack: 0.12, decay: 0.25 }],
  climb: [GRIP],
};

/** @param {Pick<Situation, 'rub' | 'pace'>} situation */
const scrape = ({ rub, pace }) => ({ ...rub, hz: rub.hz * (0.6 + 0.4 * pace), gain: 0.06 * pace });

/**
 * Heard for as long as the state lasts.
 * @type {Partial<Record<State, (situation: Situation) => Parameters<Speaker['hold']>[0]>>}
 */
const STATES = {
  slide: scrape,
  bellySlide: scrape,
  skid: scrape,
  wallSlide: ({ pace }) => scrape({ rub: surfaces.stone.rub, pace }),
  glide: ({ pace }) => ({ hz: 300 + 400 * pace, band: 1.2, gain: 0.045 * pace }),
  swim: ({ pace }) => ({ ...surfaces.water.rub, hz: 450 + 900 * pace, gain: 0.09 * pace }),
};

/**
 * Semitones above the A at 440 Hz, played in turn.
 * @type {Record<Cue, number[]>}
 */
const CUES = { start: [3], checkpoint: [10, 15], finish: [3, 7, 10, 15, 19] };
/** Seconds. */
const NOTE_GAP = 0.09;

/**
 * @param {Speaker} speaker
 * @param {BodyEvent} event
 * @param {Footing} footing
 */
export function playEvent(speaker, event, footing) {
  if (event.type === 'stateChange') return speaker.play(ENTRIES[event.to] ?? [], SPREAD);
  const impactSpeed = 'impactSpeed' in event ? event.impactSpeed : 0;
  speaker.play(EVENTS[event.type]?.(situationOf(footing, impactSpeed)) ?? [], SPREAD);
}

/**
 * @param {Speaker} speaker
 * @param {State} state
 * @param {Footing} footing
 */
export function holdState(speaker, state, footing) {
  speaker.hold(STATES[state]?.(situationOf(footing)));
}

/**
 * @param {Speaker} speaker
 * @param {Cue} cue
 */
export function playCue(speaker, cue) {
  for (const [i, semitones] of CUES[cue].entries()) {
    const hz = 440 * 2 ** (semitones / 12);
    const delay = i * NOTE_GAP;
    speaker.play([
      { hz, delay, gain: 0.13, decay: 0.9 },
      { hz: 2 * hz, delay, gain: 0.03, decay: 0.35 },
    ]);
  }
}

/**
 * @param {Footing} footing
 * @returns {Situation}
 */
function situationOf({ surface, speed, state }, impactSpeed = 0) {
  return {
    ...surfaces[surface],
    state,
    pace: Math.min(speed / FULL_PACE, 1),
    impact: Math.min(impactSpeed / FULL_IMPACT, 1),
  };
}

/**
 * @param {Layer[]} layers
 * @param {number} loudness
 * @param {number} pitch
 */
function vary(layers, loudness, pitch) {
  return layers.map((layer) => ({ ...layer, gain: layer.gain * loudness, hz: layer.hz * pitch }));
}
