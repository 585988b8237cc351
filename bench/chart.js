// Body-steps as an SVG: a row for each scene, and a mark for each engine on a logarithmic axis.

import { CONTROLLERS, ENGINE_TITLES } from './engines/index.js';

const [WIDTH, LEFT, RIGHT, TOP, ROW_HEIGHT] = [760, 140, 670, 92, 28];
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/** Shapes as well as colours, for those who cannot tell the colours apart. */
const MARKS = {
  surefoot: ['#1a9e6e', 'm-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0'],
  physx: ['#d9822b', 'm-4.5-4.5h9v9h-9z'],
  jolt: ['#3d8bdb', 'm0-6l6 6l-6 6l-6-6z'],
  rapier: ['#b565c9', 'm0-6l6 11h-12z'],
};

// It brings its own background, since a page's theme need not be the system's.
const STYLE = `svg { --paper: #fff; --ink: #1f2328; --rule: #dde2e7; font: 13px system-ui, sans-serif }
@media (prefers-color-scheme: dark) { svg { --paper: #0d1117; --ink: #e6edf3; --rule: #30363d } }
rect { fill: var(--paper) } line { stroke: var(--rule) } text { fill: var(--ink) }`;

const escape = (words) => String(words).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = (x, y, words, anchor = 'start', weight = 400) =>
  `<text x="${x}" y="${y + 4}" text-anchor="${anchor}" font-weight="${weight}">${escape(words)}</text>`;
const line = (x1, y1, x2, y2) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
const mark = (name, x, y) => `<path fill="${MARKS[name][0]}" d="M${x} ${y}${MARKS[name][1]}"/>`;

/** `results` are comparisons of one body count. */
export function drawChart(results) {
  const names = Object.keys(MARKS).filter((name) => name in results[0].time);
  const times = results.flatMap(({ time }) => names.map((name) => time[name]));
  const least = TICKS.findLast((tick) => tick <= Math.min(...times)) ?? Math.min(...times);
  const most = TICKS.find((tick) => tick >= Math.max(...times)) ?? Math.max(...times);
  const xOf = (time) =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(time / least)) / Math.log(most / least));
  const bottom = TOP + ROW_HEIGHT * (results.length - 0.5);
  const title = `Microseconds per body-step with ${results[0].bodyCount} bodies (logarithmic; less is better)`;

  const legend = names.flatMap((name, i) => [
    mark(name, LEFT + 100 * i, 56),
    text(LEFT + 100 * i + 12, 56, ENGINE_TITLES[name]),
  ]);
  const axis = TICKS.filter((tick) => tick >= least && tick <= most).flatMap((tick) => [
    line(xOf(tick), TOP - ROW_HEIGHT / 2, xOf(tick), bottom),
    text(xOf(tick), bottom + 14, tick, 'middle'),
  ]);
  const rows = results.flatMap(({ scene, time, lead }, i) => {
    const y = TOP + ROW_HEIGHT * i;
    return [
      text(LEFT - 14, y, scene, 'end'),
      line(LEFT, y, RIGHT, y),
      ...names.map((name) => mark(name, xOf(time[name]), y)),
      text(WIDTH - 20, y, lead(CONTROLLERS)?.text ?? '', 'end', 600),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 36}" width="${WIDTH}" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    '<rect width="100%" height="100%" rx="6"/>',
    text(20, 24, title, 'start', 600),
    text(WIDTH - 20, 56, 'Lead over the best peer', 'end'),
    ...legend,
    ...axis,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
