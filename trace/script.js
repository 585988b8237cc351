// The golden trace's calls, as lines of a verb, perhaps a name, and numbers. Solids and bodies are
// numbered in the order that they are made. Run as a program, it prints them.
import { presets } from 'surefoot';
import { createRandom } from '../test_support/random.js';

const BODIES = 24;

const STEPS_A_HASH = 200;
const RATES = [30, 60, 60, 144];
const [SOLID, TARGET] = [1, 4];

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function writeScript(seed = 'trace', steps = 2400) {
  const random = createRandom(seed);
  const lines = [];
  const say = (...words) => lines.push(words.join(' '));
  const set = (verb, index, values) => {
    for (const [name, value] of Object.entries(values)) say(verb, snakeCase(name), index, +value);
  };
  const anywhere = (low, high) => [random(-12, 12), random(low, high), random(-12, 12)];
  const sizeUpTo = (most) => [random(1, most), random(0.2, most), random(1, most)];
  let solids = 0;
  const add = (...words) => (say(...words), solids++);

  add('heightfield', 9, 40, ...Array.from({ length: 81 }, () => random(-1, 0)));
  const soup = Array.from({ length: 40 }, () => anywhere(0, 2));
  const corners = soup.flatMap((at) => [...at, ...at, ...at].map((part) => part + random(-1, 1)));
  add('mesh', ...corners);
  for (const turn of [0, 1]) {
    for (const side of [-14, 14])
      add('box', SOLID, side * turn, 5, side * (1 - turn), 0, turn, 0, 1, 30, 14, 1);
  }

  const traits = [
    [0.1, 0, 0, 0, 0, 0, 0],
    [1, 3, 0, 0, 0, 0, 0],
    [1, 0, 2, 0, 0, 0, 0],
    [1, 0, 0, 0, 0, 1, 0],
    [1, 0, 0, 0, 0, 0, 1],
  ];
  const places = [];
  for (let i = 0; i < 30; i++) {
    places[solids] = anywhere(0, 2);
    const verb = ['box', 'box', 'box', 'cylinder', 'capsule'][i % 5];
    const solid = add(
      verb,
      SOLID | TARGET,
      ...places[solids],
      0,
      random(-1, 1),
      0,
      1,
      ...sizeUpTo(4),
    );
    if (i % 3 === 0) say('surface', solid, ...traits[(i / 3) % traits.length]);
  }
  const movers = [6, 7, 9, 18];
  say('medium', add('volume', SOLID, 9, 0, 9, 0, 0, 0, 1, 9, 4, 9), 1, 0.5, 0, 0);
  say('medium', add('volume', SOLID, -9, 2, 9, 0, 0, 0, 1, 3, 8, 3), 0, 1, 9, 0);

  const everyMove = { ...presets.sideScroller, ...presets.acrobat, dashSpeed: 18, airJumpCount: 1 };
  const tunings = [...Object.values(presets), everyMove, { flying: true }];
  for (let body = 0; body < BODIES; body++) {
    say('body', body, ...anywhere(3, 5));
    set('tune', body, tunings[body % tunings.length]);
    if (body % 4 === 1) say('camera', body, TARGET);
  }

  // Random play seldom comes to these: a crouched jump at rest, on one-way ground and on other ground.
  say('surface', add('box', SOLID, 0, 8, 0, 0, 0, 0, 1, 2, 0.2, 2), ...traits[3]);
  add('box', SOLID, 3, 8, 0, 0, 0, 0, 1, 2, 0.2, 2);
  for (const [body, x] of [
    [0, 0],
    [Object.keys(presets).indexOf('acrobat'), 3],
  ]) {
    say('teleport', body, x, 8.1, 0);
    say('step', 0.1);
    set('input', body, { crouch: true, jump: true });
  }
  say('step', 0.1);

  for (let step = 1, time = 0; step <= steps; step++) {
    const dt = 1 / RATES[Math.floor(random(0, RATES.length))];
    time += dt;
    const swing = Math.abs((time % 6) - 3);
    for (const solid of movers) {
      const [x, y, z] = places[solid];
      say('move', solid, x + swing, y + (solid % 2) * swing, z, 0, swing / 3, 0, 1);
    }
    for (let body = 0; body < BODIES; body++) {
      if (random() < 0.04) {
        const course = { forward: random() < 0.85, right: random(-0.3, 0.3), yaw: random(-4, 4) };
        set('input', body, { ...course, pitch: random(-1, 1), strafe: random() < 0.1 });
      }
      for (const [name, share] of Object.entries({
        jump: 0.5,
        crouch: 0.15,
        sprint: 0.5,
        dash: 0.1,
        dive: 0.05,
      })) {
        if (random() < 0.06) set('input', body, { [name]: random() < share });
      }
      if (random() < 0.002) say('push', body, ...anywhere(0, 8));
      if (random() < 0.002) say('drive', body, ...anywhere(-2, 2));
      if (random() < 0.001) say('teleport', body, ...anywhere(3, 5));
      if (body % 4 === 1 && random() < 0.01) say('turn', body, random(-1, 1), random(-0.3, 0.3));
      if (body % 4 === 1 && random() < 0.002) say('lock', body);
    }
    say('step', dt);
    say('cast', ...anywhere(1, 6), ...anywhere(-9, 0), random() < 0.5 ? 0 : 0.3);
    if (step % STEPS_A_HASH === 0) say('print');
  }
  return `${lines.join('\n')}\n`;
}

if (process.argv[1] === import.meta.filename) process.stdout.write(writeScript());
