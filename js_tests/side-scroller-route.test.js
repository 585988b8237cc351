import { presets } from 'surefoot';
import {
  BLOCKS,
  DRAUGHTS,
  fallLimitAt,
  ROUTE,
} from '../web/playground/scenes/side-scroller/course.js';
import { openCourse, playCourse } from './fixtures/side-scroller-player.js';

const xOf = (name) => ROUTE.find((checkpoint) => checkpoint.name === name).feet.x;

/** Plays until the finish or a fall. `seen` holds each state, event and kind of ground. */
async function play(hz, tuning, seconds = 80) {
  const course = await openCourse({ tuning });
  const { body, stepper, scene, world, run, cues } = course;
  const seen = new Set();
  const script = playCourse(course);
  for (let i = 0; i < seconds * hz && !script.next().done; i++) {
    stepper.update(1 / hz);
    seen.add(body.state).add(body.groundSolid?.userData);
    for (const { type } of body.events) seen.add(type);
    if (body.airVelocity.y > 0) seen.add('geyser');
    if (body.feet.y < scene.respawnBelow) break;
  }
  const result = { seen, cues, feet: body.feet, time: run.time, next: run.next.name };
  world.dispose();
  return result;
}

test.each([30, 60, 144])('a script finishes at %i Hz, without a fall', async (hz) => {
  const { seen, cues, feet, time } = await play(hz);
  expect(cues).toEqual(['start', ...ROUTE.slice(2).map(() => 'checkpoint'), 'finish']);
  const moves = ['airJump', 'dash', 'crouch', 'wallJump', 'bounce', 'geyser', 'glide'];
  expect([...seen]).toEqual(expect.arrayContaining([...moves, 'ice', 'belt', 'shelf', 'ride']));
  expect(feet.z).toBe(0);
  expect(time).toBeGreaterThan(40);
  expect(time).toBeLessThan(70);
});

test.each([
  ['dashSpeed', 'Chimney'],
  ['wallJumpHeight', 'Conveyor'],
  ['glideSinkSpeed', 'Last leap'],
])('with no %s, the script never reaches %s', async (name, next) => {
  expect(await play(30, { [name]: 0 })).toMatchObject({ next });
});

describe('no input passes', () => {
  const tuning = presets.sideScroller;
  const rise = Math.max(tuning.jumpHeight, tuning.wallJumpHeight) + tuning.airJumpHeight;
  const topSpeed = Math.max(tuning.sprintSpeed * tuning.apexSpeedScale, tuning.wallJumpSpeed);

  /** The top and the far edge of the blocks that start before `x`, and the other blocks. */
  function splitAt(x) {
    const before = BLOCKS.filter((block) => block.x[0] < x);
    return {
      top: Math.max(...before.map(({ y }) => y[1])),
      edge: Math.max(...before.map(({ x }) => x[1])),
      after: BLOCKS.filter((block) => block.x[0] >= x),
    };
  }

  test('the gale without a dash', () => {
    const { x, y, wind } = DRAUGHTS.gale;
    const ground = BLOCKS.find((block) => block.x[0] < x[0] && block.x[1] > x[1]);
    expect(ground).toMatchObject({ kind: 'tower', y: [expect.any(Number), y[0]] });
    expect(splitAt(x[1]).top + rise).toBeLessThan(y[1]);
    expect(-wind.x).toBeGreaterThan(topSpeed);
    const braking = Math.min(tuning.airBraking, tuning.groundAcceleration, tuning.groundBraking);
    expect(topSpeed ** 2 / (2 * braking)).toBeLessThan(x[1] - x[0]);
  });

  test('the chimney without wall jumps', () => {
    const { top, after } = splitAt(xOf('Chimney'));
    const nextTop = Math.min(...after.map(({ y }) => y[1]));
    expect(top + rise + tuning.ledgeNudgeHeight).toBeLessThan(nextTop);
  });

  // A head that reached the side of a block could start a climb by wall jumps.
  test.each([
    ['the trampoline', 'Trampoline'],
    ['the ferry and the lift', 'Ferry'],
    ['the geyser', 'Geyser'],
  ])('the way up without %s', (_, name) => {
    const { top, edge, after } = splitAt(xOf(name));
    const pads = after.filter(({ kind }) => kind === 'trampoline');
    const floor = Math.max(top, ...pads.map(({ y }) => y[1]));
    // What comes after the glide is lower again, and is out of even a glider's reach from here.
    const isNear = ({ x }) => x[0] < xOf('Glide');
    const lowest = Math.min(
      ...after.filter((one) => !pads.includes(one) && isNear(one)).map(({ y }) => y[0]),
    );
    expect(floor + rise + tuning.height).toBeLessThan(lowest);
    const far = after.find((one) => !isNear(one));
    const dash = tuning.dashSpeed * tuning.dashDuration;
    const glideDistance = far.x[0] - edge - topSpeed - 2 * dash;
    const sink = (glideDistance / tuning.glideSpeed) * tuning.glideSinkSpeed;
    expect(floor + rise + tuning.height - sink).toBeLessThan(far.y[0]);
  });

  test('the chasm without a glide', () => {
    const { top, edge, after } = splitAt(xOf('Glide'));
    const { gravity, apexSpeed, apexGravityScale, maxFallSpeed, dashDuration } = tuning;
    const hang = (2 * apexSpeed) / (gravity * apexGravityScale);
    const arc = (height) => 2 * Math.sqrt((2 * height) / gravity) + hang;
    // Any lower, and the head would pass under the far island.
    const drop = top - (after[0].y[0] - tuning.height);
    const fall = drop / maxFallSpeed + maxFallSpeed / gravity;
    const time = tuning.coyoteDuration + arc(tuning.jumpHeight) + arc(tuning.airJumpHeight) + fall;
    const dashes = (1 + tuning.airDashCount) * tuning.dashSpeed * dashDuration;
    expect(topSpeed * time + dashes + 2 * tuning.radius).toBeLessThan(after[0].x[0] - edge);
  });
});

describe('play', () => {
  let course;
  beforeEach(async () => (course = await openCourse()));
  afterEach(() => course.world.dispose());

  function hold(keys, seconds) {
    Object.assign(course.keys, keys);
    for (let i = 0; i < 60 * seconds; i++) course.stepper.update(1 / 60);
  }
  function teleport(feet) {
    course.player.teleport(feet);
    course.scene.teleported();
  }

  test('a diagonal is full speed, and down crouches', () => {
    hold({ right: Math.SQRT1_2, forward: -Math.SQRT1_2 }, 0.5);
    expect(course.body.velocity.x).toBeCloseTo(presets.sideScroller.walkSpeed, 6);
    hold({ right: 0, forward: -1 }, 0.5);
    expect(course.body.state).toBe('crouch');
  });

  test('a fall goes back to the last flag with the clock running; a skip ahead stops it', () => {
    const { run, body, player } = course;
    hold({ right: 1 }, 1.5);
    for (const { feet } of ROUTE.slice(1, 3)) {
      player.teleport(feet);
      hold({ right: 0 }, 0.1);
    }
    player.teleport({ x: 88, y: fallLimitAt(88) - 1, z: 0 });
    hold({}, 0.1);
    teleport(course.scene.spawn.feet);
    expect([body.feet.x, run.isRunning]).toEqual([xOf('Gale'), true]);
    teleport(ROUTE[5].feet);
    expect(run.isRunning).toBe(false);
  });

  test('every station is on firm ground, above the fall limit', () => {
    for (const { feet } of course.scene.stations) {
      teleport(feet);
      hold({}, 0.5);
      expect(course.body.feet.y).toBeCloseTo(feet.y, 2);
      expect(course.scene.respawnBelow).toBeLessThan(feet.y);
    }
  });
});
