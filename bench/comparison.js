import { ENGINE_TITLES } from './engines/index.js';
import { figure, target, times } from './report.js';
import { medianTime } from './statistics.js';

/**
 * What `takeTurns` gave, by engine. `lead(peers)` is how many times faster surefoot is than the
 * fastest of those, or undefined if either side was not run.
 */
export function compare(label, turns) {
  const time = Object.fromEntries(turns.map(([name, rounds]) => [name, medianTime(rounds)]));
  function lead(peers) {
    const [peer] = peers.filter((name) => name in time).sort((a, b) => time[a] - time[b]);
    if (!peer || !time.surefoot) return undefined;
    const ratio = time[peer] / time.surefoot;
    return { label, peer, ratio, text: times(ratio), ours: time.surefoot, theirs: time[peer] };
  }
  return { label, time, lead, rounds: Object.fromEntries(turns) };
}

/** A list of the target's row, for the comparison with the least lead; empty if there is none. */
export function worstTarget(name, comparisons, peers, atLeast) {
  const leads = comparisons.flatMap(({ lead }) => lead(peers) ?? []);
  if (leads.length === 0) return [];
  const { label, peer, ratio, ours, theirs } = leads.toSorted((a, b) => a.ratio - b.ratio)[0];
  const metCount = leads.filter((lead) => lead.ratio >= atLeast).length;
  return [
    target(`${name}, at worst (${label}); ${metCount} of ${leads.length} met`, {
      ours: `${figure(ours)} µs`,
      against: `${ENGINE_TITLES[peer]}: ${figure(theirs)} µs`,
      value: ratio,
      atLeast,
    }),
  ];
}
