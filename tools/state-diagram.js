// Draws the state machine's table as a Mermaid diagram, with the same rows as text below it.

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

  /** @param {string} name */
  const id = (name) => name.replaceAll(' ', '_');
  const rows = transitions
    .filter(({ to }) => to <= states.length)
    .map(({ name, from, to }) => ({ name, from: sourcesOf(from), to: states[to] ?? 'At ease' }));

  const lines = [
    'flowchart LR',
    ...['Any state', 'At ease'].map((name) => `  ${id(name)}([${name}])`),
    ...sets.flatMap(({ name, states: bits }) => [
      `  subgraph ${id(name)} [${name}]`,
      `    ${statesIn(bits).join(' & ')}`,
      '  end',
    ]),
    `  ${id('At ease')} -. "on the ground" .-> ${id(sets[0].name)}`,
    `  ${id('At ease')} -. "otherwise" .-> fall`,
    ...rows.map(({ name, from, to }) => `  ${from.map(id).join(' & ')} -- "${name}" --> ${id(to)}`),
  ];

  return `<!-- Generated from the table in c/src/moves/transitions.h by "make generated". Do not edit. -->

# States

\`body.state\` is one of these. Several transitions can be taken at one instant, and a
\`stateChange\` event then names only the first state and the last. "At ease" is no state: it is the
gait that the input asks for on the ground, and \`fall\` in the air. [Moves](moves.md) has the rules.

\`\`\`mermaid
${lines.join('\n')}
\`\`\`
`;
}
