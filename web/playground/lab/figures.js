// What the two plots show of some measurements: curves, handles and a table.

import { MAX_DURATION } from './measure.js';

/** @import { Tuning } from 'surefoot' */
/** @import { Curve, Handle } from './chart.js' */
/** @import { Measurements, Point } from './measure.js' */

/** @typedef {{value: number, unit: string, isCut?: boolean}} Reading */

/**
 * A handle, with the value that its name needs for it to be at some position.
 * @typedef {Omit<Handle, 'moveTo' | 'title'> & {name: keyof Tuning, valueAt(to: number): number}} Lever
 */

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {[x: string, y: string]} units
 * @property {string[]} columns
 * @property {(measured: Measurements) => [string, Reading[]][]} readings
 * @property {(measured: Measurements, other: Measurements) => Curve[]} curves `other` is drawn with it.
 * @property {(measured: Measurements, other: Measurements, tuning: Readonly<Tuning>) => Lever[]} levers
 */

/** @type {Plot} */
export const jumpPlot = {
  title: 'Jump',
  units: ['m', 'm'],
  columns: ['Height', 'Distance', 'Air time'],
  readings: ({ jumps }) =>
    Object.entries(jumps).map(([name, { apex, distance, airTime, isCut, path }]) => [
      name,
      [
        { value: apex[1], unit: 'm', isCut: isCut && apex === path.at(-1) },
        { value: distance, unit: 'm', isCut },
        { value: airTime, unit: 's', isCut },
      ],
    ]),
  curves: ({ jumps }) =>
    Object.entries(jumps)
      .map(([className, { path }]) => ({ path, className }))
      .reverse(),
  levers: ({ jumps: { held } }, _, { gravity }) => [
    { name: 'jumpHeight', className: 'held', at: held.apex, axis: 1, valueAt: (height) => height },
    {
      name: 'gravity',
      className: 'held',
      at: held.path[held.path.length - 1],
      axis: 0,
      valueAt: (distance) => gravity * (held.distance / distance) ** 2,
    },
  ],
};

/** Seconds for which the slowest run to start is shown at its top speed, at least. */
const MIN_CRUISE = 0.25;

/**
 * When the stick is let go. It is the same for all the runs of a plot, so that they can be compared.
 * @param {Measurements[]} all
 */
function releaseTime(...all) {
  const starts = all.flatMap(({ runs }) => Object.values(runs).map(({ start }) => start.duration));
  const slowest = Math.max(...starts);
  return Math.min(slowest + Math.max(slowest / 2, MIN_CRUISE), MAX_DURATION);
}

/** @type {Plot} */
export const speedPlot = {
  title: 'Speed',
  units: ['s', 'm/s'],
  columns: ['Top', 'Reached in', 'Stops in'],
  readings: ({ runs }) =>
    Object.entries(runs).map(([name, { start, stop }]) => [
      name,
      [
        { value: start.speed, unit: 'm/s', isCut: start.isCut },
        { value: start.duration, unit: 's', isCut: start.isCut },
        { value: stop.distance, unit: 'm', isCut: stop.isCut },
      ],
    ]),
  curves(measured, other) {
    const release = releaseTime(measured, other);
    /** @type {(point: Point) => Point} */
    const delay = ([time, speed]) => [release + time, speed];
    return Object.entries(measured.runs)
      .map(([className, { start, stop }]) => ({
        className,
        path: [...start.path, ...stop.path.map(delay)],
      }))
      .reverse();
  },
  levers(measured, other) {
    const release = releaseTime(measured, other);
    const { walk, sprint } = measured.runs;
    const { speed, duration } = walk.start;
    /** @type {(gait: 'walk' | 'sprint', at: Point) => Lever} */
    const top = (gait, at) => ({
      name: `${gait}Speed`,
      className: gait,
      at,
      axis: 1,
      valueAt: (to) => to,
    });
    return [
      top('sprint', [release, sprint.start.speed]),
      top('walk', [(duration + release) / 2, speed]),
      {
        name: 'groundAcceleration',
        className: 'walk',
        at: [duration, speed],
        axis: 0,
        valueAt: (time) => speed / time,
      },
      {
        name: 'groundBraking',
        className: 'walk',
        at: [release + walk.stop.duration, walk.stop.speed],
        axis: 0,
        valueAt: (time) => speed / Math.max(time - release, 0),
      },
    ];
  },
};
