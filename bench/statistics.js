export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** The value that `share` of them do not exceed, between two where need be. */
export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (at % 1) * (above - below);
}

export const median = (values) => quantile(values, 0.5);
export const medianTime = (rounds) => median(rounds.map((round) => round.microseconds));

export function microsecondsOf(work) {
  const start = performance.now();
  work();
  return 1000 * (performance.now() - start);
}
