// Results as Markdown.

import { cpus } from 'node:os';

export const whole = (value) => Math.round(value).toLocaleString('en-US');
export const percent = (share) => `${whole(100 * share)}%`;
/** Three significant digits, or all of a whole part that has more. */
export const figure = (value) => (value >= 99.95 ? whole(value) : value.toPrecision(3));
export const times = (ratio) => `${figure(ratio)}x`;

/** A cell that is undefined shows a dash. */
export function table(title, headings, rows) {
  const alignments = headings.map((_, i) => (i === 0 ? '---' : '---:'));
  const line = (cells) => `| ${cells.map((cell) => cell ?? '–').join(' | ')} |`;
  return `## ${title}\n\n${[headings, alignments, ...rows].map(line).join('\n')}`;
}

/** A row of the targets' table. `ours` and `against` are text, and `value` is judged. */
export function target(name, { ours, against, value, atLeast, atMost, unit = 'x' }) {
  const isMet = atMost === undefined ? value >= atLeast : value <= atMost;
  const required = atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`;
  const ratio = unit === 'x' ? times(value) : undefined;
  ours ??= `${figure(value)}${unit}`;
  return [name, ours, against, ratio, `${required}${unit}`, isMet ? 'met' : '**short**'];
}

export const reportTargets = (rows) =>
  table('Targets', ['Measure', 'surefoot', 'Against', 'Ratio', 'Required', 'Result'], rows);

export function describeMachine() {
  return `${cpus()[0]?.model.trim() ?? 'Unknown CPU'}, ${cpus().length} cores, Node ${process.version}.`;
}
