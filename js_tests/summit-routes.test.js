// Both ways to the summit, played through ordinary input by scripts that look before they act.

import { presets } from 'surefoot';
import { curveThrough } from '../web/playground/scenes/summit/land.js';
import {
  beside,
  FINISH,
  FORECOURT,
  PATH,
  SIDE_PATH,
  SPAWN,
  TOWER,
} from '../web/playground/scenes/summit/map.js';
import { openSummit } from './fixtures/summit-player.js';

const [NORTH, WEST, EAST] = [0, Math.PI / 2, -Math.PI / 2];
const DOWN = { x: 0, y: -1, z: 0 };

let game, body;
beforeAll(async () => ({ body } = game = await openSummit()), 30_000);
afterAll(() => game.cubes.dispose());
afterEach(() => game.tidyCubes());

const wayOf = (yaw) => ({ x: -Math.sin(yaw), y: 0, z: -Math.cos(yaw) });
const above = (point, height) => ({ ...point, y: point.y + height });
const ahead = ({ feet, yaw }, metres) => beside(feet, metres * wayOf(yaw).x, metres * wayOf(yaw).z);
const here = () => ({ feet: body.feet, yaw: body.input.yaw });

const wallDistance = ({ feet, yaw } = here(), height = 1) =>
  game.ray(above(feet, height), wayOf(yaw))?.distance ?? Infinity;
const hasFloor = (point) => game.ray(above(point, 1), DOWN)?.distance < 1.1;
const isStanding = () => body.isGrounded && body.state !== 'mantle';

/** One jump with the button held, from the ground back to it. */
function leap(held = {}) {
  game.holdUntil({ forward: 1, jump: true, ...held }, () => !body.isGrounded);
  game.holdUntil({ forward: 1, jump: true }, () => body.velocity.y <= 0);
  game.holdUntil({ forward: 1 }, () => isStanding() || body.feet.y < game.scene.respawnBelow);
}

const runToWall = (metres, held) =>
  game.holdUntil({ forward: 1, ...held }, () => wallDistance() < metres);
const runToEdge = (metres, held) =>
  game.holdUntil({ forward: 1, ...held }, () => !hasFloor(ahead(here(), metres)));

/** By station: the state that the move shows as, and how to play it from there. */
const OBSTACLES = {
  'Ledge grab': ['hang', () => (runToWall(1.5), leap())],
  Backflip: [
    'backflip',
    () => {
      runToWall(1);
      game.holdUntil({ crouch: true }, () => Math.hypot(body.velocity.x, body.velocity.z) < 0.01);
      leap({ forward: 0, crouch: true });
    },
  ],
  'Triple jump': ['tripleJump', () => (runToWall(13.2), leap(), leap(), leap())],
  'Long jump': ['longJump', () => (runToEdge(0.3), leap({ crouch: true }))],
  'Wall kick': [
    'wallKick',
    () => {
      runToWall(2.5);
      game.holdUntil({ yaw: EAST }, () => body.velocity.z > -0.01);
      game.holdUntil({ forward: 1, jump: true }, () => wallDistance() < 0.32);
      while (!isStanding()) {
        game.holdUntil({ forward: 1 }, () => true);
        const yaw = -body.input.yaw;
        game.holdUntil(
          { forward: 1, jump: true, yaw },
          () => wallDistance() < 0.32 || isStanding(),
        );
        if (wallDistance(here(), 1.8) > 1) game.holdUntil({ forward: 1 }, isStanding);
      }
    },
  ],
};

function follow(path) {
  for (const point of curveThrough(path)
    .getSpacedPoints(6 * path.length)
    .slice(1)) {
    const isLow = wallDistance(here(), 1.7) < 2 && wallDistance() > 3;
    if (isLow)
      game.holdUntil({ crouch: true }, () => Math.hypot(body.velocity.x, body.velocity.z) < 1);
    game.runTo(point, { crouch: isLow });
  }
}

test.each(['thirdPerson', 'acrobat'])('%s walks the path to the star, with no jump', (preset) => {
  game.begin(preset, SPAWN);
  follow(PATH);
  for (const [x, z] of [
    [1, -1],
    [-1, -1],
    [-1, 1],
    [1, 1],
    [0, 0],
  ]) {
    game.runTo(beside(TOWER, 3.3 * x, 3.3 * z));
  }
  expect(game.cues).toEqual(['start', 'finish']);
  expect(body.feet.y).toBeCloseTo(FINISH.feet.y, 1);
  expect(game.states).toContain('crouch');
});

test('one step on the pad makes an acrobat, whose short cut beats the path', () => {
  game.begin('thirdPerson', SPAWN);
  follow([...PATH.slice(1, 6), ...SIDE_PATH.slice(0, -1)]);
  game.runTo(beside(FORECOURT, -1, -2.2));
  expect(body.tuning).toEqual(presets.acrobat);

  for (const [name, [, play]] of Object.entries(OBSTACLES)) {
    const { feet, yaw } = game.station(name);
    if (body.input.yaw !== yaw) game.runTo(feet);
    expect([name, body.feet.y]).toEqual([name, expect.closeTo(feet.y, 1)]);
    body.input.yaw = yaw;
    play();
  }
  game.runTo(beside(TOWER, 27, 0));
  game.runTo(TOWER);
  expect(game.cues).toEqual(['start', 'finish']);
  const pathLength = curveThrough(PATH.slice(5)).getLength();
  expect(game.run.time).toBeGreaterThan(0);
  expect(game.run.time).toBeLessThan(pathLength / presets.acrobat.walkSpeed);
});

test.each(Object.entries(OBSTACLES))('%s is cleared by its move', (name, [state, play]) => {
  const names = Object.keys(OBSTACLES);
  const next = game.station(names[names.indexOf(name) + 1]) ?? FINISH;
  game.begin('acrobat', game.station(name));
  play();
  expect(game.states).toContain(state);
  expect(body.feet.y).toBeCloseTo(next.feet.y, 1);
});

describe.each(['thirdPerson', 'acrobat'])('a plain jump of %s', (preset) => {
  const tuning = presets[preset];
  const reach = tuning.jumpHeight + tuning.ledgeGrabHeight;

  /** The height of the wall that is straight ahead. */
  function riseAhead(place) {
    const beyond = ahead(place, wallDistance(place) + 0.2);
    return game.ray(above(beyond, 30), DOWN).point.y - place.feet.y;
  }

  test('needs a grab at the ledge', () => {
    const rise = riseAhead(game.station('Ledge grab'));
    expect(rise).toBeGreaterThan(tuning.jumpHeight + tuning.mantleHeight);
  });

  test('is too low for the backflip’s wall, as a double jump is', () => {
    const double = tuning.doubleJumpHeight + tuning.ledgeGrabHeight;
    expect(riseAhead(game.station('Backflip'))).toBeGreaterThan(Math.max(reach, double));
  });

  test('is too low for the triple jump’s wall, as a backflip is', () => {
    const flip = tuning.backflipHeight + tuning.ledgeGrabHeight;
    expect(riseAhead(game.station('Triple jump'))).toBeGreaterThan(Math.max(reach, flip));
  });

  test('is too low for the chimney, as a triple jump is', () => {
    const feet = { ...game.station('Wall kick').feet, z: TOWER.z };
    const triple = tuning.tripleJumpHeight + tuning.ledgeGrabHeight;
    expect(riseAhead({ feet, yaw: WEST })).toBeGreaterThan(Math.max(reach, triple));
  });

  test('is too short for the gap, even from a sprint, late, and with a grab', () => {
    const { feet } = game.station('Long jump');
    const middle = above(beside(feet, 0, -12), -0.2);
    const gap = [NORTH, Math.PI].reduce(
      (sum, yaw) => sum + game.ray(middle, wayOf(yaw)).distance,
      0,
    );

    const { gravity, jumpHeight, fallGravityScale, apexSpeed, apexGravityScale } = tuning;
    const hang = ((2 * apexSpeed) / gravity) * (1 / apexGravityScale - 1);
    const flight =
      Math.sqrt((2 * jumpHeight) / gravity) +
      hang +
      Math.sqrt((2 * reach) / (gravity * fallGravityScale));
    const length = tuning.sprintSpeed * (tuning.coyoteDuration + flight) + 2 * tuning.radius;
    expect(gap).toBeGreaterThan(length);
  });
});

test('every station stands on a floor, with room for the body', () => {
  for (const place of [SPAWN, ...game.scene.stations]) {
    game.begin('thirdPerson', place);
    const { x, y, z } = place.feet;
    const feet = { x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), z: expect.closeTo(z, 1) };
    expect([place.name, body.isGrounded, body.feet]).toEqual([place.name, true, feet]);
  }
});
