// Draws the state machine's table as a Mermaid diagram.

/** @typedef {{name: string, states: number}} StateSet States as bits. */
/** @typedef {{name: string, from: number, to: number}} Transition */

/**
 * @param {string[]} states
 * @param {StateSet[]} sets
 * @param {Transition[]} transitions
 */
export function stateDiagram(states, sets, transitions) {
  const everyState = 2 ** states.length - 1;
  /** @param {number} bits */
  const statesIn = (bits) => states.filter((_, i) => (bits >> i) & 1);

  /**
   * A set stands for its members, even if the row leaves out two that cannot apply.
   * @param {number} bits
   */
  function sourcesOf(bits) {
    if (statesIn(everyState & ~bits).length <= 2) return ['Any state'];
    const whole = sets.filter(
      (set) => statesIn(set.states & ~bits).length <= 2 && statesIn(set.states & bits).length > 2,
    );
    const rest = whole.reduce((left, set) => left & ~set.states, bits);
    return [...whole.map(({ name }) => name), ...statesIn(rest)];
  }

  const rows = transitions
    .filter(({ to }) => to <= states.length)
    .map(({ name, from, to }) => ({ name, from: sourcesOf(from), to: states[to] ?? 'At ease' }));

  // Several sources share one box, or their arrows would bury the rest.
  /** @param {string[]} names */
  const node = (names) => {
    const isState = names.length === 1 && states.includes(names[0]);
    return isState ? names[0] : `${names.join('_').replaceAll(' ', '')}(["${names.join(', ')}"])`;
  };
  const lines = rows.map(({ name, from, to }) => `  ${node(from)} -- "${name}" --> ${node([to])}`);
  const legend = [
    ...sets.map(({ name, states: bits }) => `| ${name} | \`${statesIn(bits).join('`, `')}\` |`),
    '| At ease | The gait that the input asks for on the ground, and `fall` in the air |',
  ];

  return `<!-- Generated from the table in c/src/moves/transitions.h by "make generated". Do not edit. -->

# States

\`body.state\` is one of the square boxes, or of the sets below. Several transitions can be taken at
one instant, and a \`stateChange\` event then names only the first state and the last.
[Moves](moves.md) has the rules.

| Set | States |
| --- | --- |
${legend.join('\n')}

\`\`\`mermaid
flowchart LR
${lines.join('\n')}
\`\`\`
`;
}
