// Random play with every move, moving solids, a crowd and cameras, rewound at random moments.
import { createRandom } from '../test_support/random.js';
import { createScriptPlayer } from '../trace/play.js';
import { writeScript } from '../trace/script.js';

const STEPS = 400;
const SEEDS = Array.from({ length: Number(process.env.SNAPSHOT_SEEDS ?? 4) }, (_, i) => i);
const BUILDING = /^(heightfield|mesh|box|volume|cylinder|capsule|body|camera) /;

function linesOf(seed) {
  const lines = writeScript(`snapshots ${seed}`, STEPS).trim().split('\n');
  // Past the first step, in which bodies enter the volumes that they were put in.
  const start = lines.findIndex((line) => line.startsWith('step')) + 1;
  return { building: lines.slice(0, start), playing: lines.slice(start) };
}

async function playerAfter(lines) {
  const player = await createScriptPlayer();
  lines.forEach(player.play);
  return player;
}

const MOTION = 'feet eye velocity groundVelocity airVelocity groundNormal facing lean height state';
const EFFECTS = 'isGrounded isCrouchForced headBob landingCameraDip slideCameraDip fovKick';
const SHOT = 'position yaw pitch heading opacity state targetPoint';
const read = (thing, names) => names.split(' ').map((name) => thing[name]);

/** As text, in which a double keeps all its bits and a solid is its number. */
function describeAs({ solids, bodies }, values) {
  return JSON.stringify(values, (_, value) => {
    const index = value?.remove ? [...solids, ...bodies].indexOf(value) : -1;
    return index < 0 ? value : `#${index}`;
  });
}

const poseOf = (body) => read(body, `${MOTION} ${EFFECTS} groundSolid pinnedBy`);
const reportsOf = (body) => read(body, 'events contacts turned');

const stateOf = (player, ...more) =>
  player.bodies.map((body, i) =>
    describeAs(player, [
      poseOf(body),
      player.cameras[i] && read(player.cameras[i], `${SHOT} target`),
      more.map((readMore) => readMore(body)),
    ]),
  );

/** What there is to see after each step among the lines. */
function futureOf(player, lines, look = () => stateOf(player, reportsOf)) {
  return lines.flatMap((line) => (player.play(line), line.startsWith('step') ? look() : []));
}

function expectSame(actual, expected) {
  const first = expected.findIndex((text, i) => text !== actual[i]);
  expect([first, actual[first]]).toEqual([first, expected[first]]);
  expect(actual).toHaveLength(expected.length);
}

/** Runs of a few hundred calls, cut anywhere: also between a `moveTo` or a `drive` and its step. */
function* cutAtRandom(lines, seed) {
  const random = createRandom(`cuts ${seed}`);
  for (let at = 0; at < lines.length;) yield lines.slice(at, (at += Math.ceil(random(0, 400))));
}

describe.each(SEEDS)('in random play %i', (seed) => {
  test('a restored world has the same future, and so has another that was built alike', async () => {
    const { building, playing } = linesOf(seed);
    const player = await playerAfter(building);
    const other = await playerAfter(building.filter((line) => BUILDING.test(line)));
    const everything = (one) => stateOf(one, (body) => [body.tuning, { ...body.input }]);

    for (const run of cutAtRandom(playing, seed)) {
      const [snapshot, present] = [player.world.snapshot(), everything(player)];
      const future = futureOf(player, run);
      const end = player.world.snapshot();
      for (const one of [player, other]) {
        one.world.restore(snapshot);
        expectSame(everything(one), present);
        expectSame(futureOf(one, run), future);
        expect(Buffer.compare(one.world.snapshot(), end)).toBe(0);
      }
      // It comes to the next snapshot from a state of its own.
      other.world.step(0.2);
    }
  });

  test('a body restored into a world with other bodies has the same future', async () => {
    const { building, playing } = linesOf(seed);
    const [player, other] = [await playerAfter(building), await playerAfter([])];
    other.world.addBody({ collidesWith: 1 });
    building.forEach(other.play);
    for (const body of [...player.bodies, ...other.bodies]) body.collidesWith = 1;
    const look = (one) => () => one.bodies.map((b) => describeAs(one, [poseOf(b), reportsOf(b)]));

    // A body's snapshot leaves out a pending drive, and the solids' poses: so these end with a step.
    let run = [];
    for (const more of cutAtRandom(playing, seed)) {
      run = [...run, ...more];
      const whole = run.splice(0, run.findLastIndex((line) => line.startsWith('step')) + 1);
      player.bodies.forEach((body, i) => {
        const snapshot = body.snapshot();
        expect(snapshot.length).toBeLessThanOrEqual(512);
        other.bodies[i].teleport({ x: i, y: 30, z: 0 });
        other.bodies[i].restore(snapshot);
      });
      expectSame(futureOf(other, whole, look(other)), futureOf(player, whole, look(player)));
    }
  });
});
