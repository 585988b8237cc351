import { presets } from 'surefoot';
import { Box3, MathUtils, Raycaster, Vector3 } from 'three';
import { EAST, NORTH, SOUTH, WEST } from '../web/playground/kit/architecture.js';
import { palette } from '../web/playground/kit/palette.js';
import { piecesOf } from '../web/playground/kit/piece.js';
import { DOWN, openGym } from './fixtures/gym-player.js';

const tuning = presets.firstPerson;
const TO_EAST = { x: 1, y: 0, z: 0 };
const TO_WEST = { x: -1, y: 0, z: 0 };

let gym, body, station, measures;
beforeAll(async () => ({ body, station, measures } = gym = await openGym()));
afterAll(() => gym.world.dispose());

const floorAt = (x, z, y = 4) => gym.ray({ x, y, z }, DOWN);
const slopeOf = ({ normal }) => MathUtils.radToDeg(Math.acos(normal.y));

/** Whether going ahead from a place, pressing what `act` says, ends up standing where `isPast`. */
function passes(feet, yaw, isPast, act = () => ({})) {
  gym.teleport(feet, yaw);
  return gym.playUntil(() => {
    gym.hold({ forward: 1, ...act() });
    return body.isGrounded && isPast(body.feet);
  }, 5);
}

describe('the menu', () => {
  test('has every station', () => {
    expect(gym.scene.stations.map(({ name }) => name).join()).toBe(
      'Balcony,Timed run,Ramps,Stairs,Ledges,Gaps,Beams,Tunnel,Slide hill,Pillar,Corners,' +
        'Crates and discs,Terrain,Turntable,Shuttle,Lift,Pusher,Ice,Conveyors,Mantle,' +
        'Trampolines,Pool,Ladder,Climbing wall',
    );
  });

  test('puts the player on free ground, where no ride comes', () => {
    for (const { name, feet, yaw } of gym.scene.stations) {
      gym.teleport(feet, yaw);
      const hasMoved = gym.playUntil(
        () => new Vector3().copy(body.feet).distanceTo(feet) > 0.01,
        10,
      );
      const { isGrounded, height } = body;
      expect([name, hasMoved, isGrounded]).toEqual([name, false, true]);
      expect(height).toBeCloseTo(tuning.height);
    }
  });

  test.each(['Ramps', 'Stairs'])(
    'has the player walk straight ahead from %s to the top',
    (name) => {
      const { feet, yaw } = station(name);
      expect(passes(feet, yaw, ({ y }) => y > 2.99)).toBe(true);
    },
  );

  test('faces each station’s sign, with nothing in the way', () => {
    for (const { name, feet, yaw } of gym.scene.stations.slice(1)) {
      gym.teleport(feet, yaw);
      const ahead = new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));
      const isSeen = gym.signs
        .filter(({ text }) => text.startsWith(name.replace(/s$/, '')))
        .map(({ at }) => at.clone().sub(body.eye))
        .some(
          (way) =>
            way.angleTo(ahead) < Math.PI / 4 &&
            gym.ray(body.eye, way).distance > way.length() - 0.2,
        );
      expect([name, isSeen]).toEqual([name, true]);
    }
  });
});

describe('a sign tells the truth about', () => {
  const isOnTerrace = ({ y, z }) => y > 2.99 && z < -4.5;

  test('each ramp', () => {
    const ramps = measures(/^\d+°$/, ({ z }) => z < 0);
    expect(ramps).toHaveLength(4);
    for (const { x, value } of ramps) {
      expect(slopeOf(floorAt(x, -3))).toBeCloseTo(value, 2);
      const isWalkable = MathUtils.degToRad(value) <= tuning.maxSlopeAngle;
      expect([value, passes({ x, y: 0, z: 8 }, NORTH, isOnTerrace)]).toEqual([value, isWalkable]);
    }
  });

  test('each flight of stairs', () => {
    const flights = measures(/^\d+ cm$/);
    expect(flights).toHaveLength(4);
    for (const { x, value } of flights) {
      const heights = Array.from({ length: 80 }, (_, i) => floorAt(x, 3.02 - i / 10).point.y);
      const rises = heights.slice(1).map((y, i) => Math.round(1000 * (y - heights[i])) / 10);
      expect(rises.filter(Boolean)).toEqual(Array(300 / value).fill(value));
      const isWalkable = value / 100 <= tuning.stepHeight;
      expect([value, passes({ x, y: 0, z: 4 }, NORTH, isOnTerrace)]).toEqual([value, isWalkable]);
    }
  });

  test('each ledge', () => {
    const ledges = measures(/^[\d.]+ m$/, ({ z }) => z > 0);
    expect(ledges).toHaveLength(5);
    const tuckHeight = tuning.jumpHeight + tuning.height - tuning.crouchHeight;
    const jump = () => ({ jump: body.feet.x > 27.6 });
    const tuck = () => ({ ...jump(), crouch: body.feet.y > 0.5 });
    for (const { x, z, value } of ledges) {
      expect(floorAt(x - 1, z).point.y).toBeCloseTo(value, 3);
      const climbs = (act) => passes({ x: 27, y: 0, z }, EAST, ({ x }) => x > 30, act);
      expect([value, climbs(), climbs(jump), climbs(tuck)]).toEqual([
        value,
        ...[tuning.stepHeight, tuning.jumpHeight, tuckHeight].map((reach) => value <= reach),
      ]);
    }
  });

  test('each gap', () => {
    const gaps = measures(/^\d m$/, ({ z }) => z < -60);
    expect(gaps).toHaveLength(5);
    // A plain parabola each way. The float at the apex and the body's width add less than `spare`.
    const rise = Math.sqrt((2 * tuning.jumpHeight) / tuning.gravity);
    const airTime = rise * (1 + 1 / Math.sqrt(tuning.fallGravityScale));
    const spare = 1;
    for (const { x, value } of gaps) {
      const inGap = { x: x - 1, y: 2.9, z: -68 };
      const [from, to] = [TO_WEST, TO_EAST].map((way) => gym.ray(inGap, way).point.x);
      expect(to - from).toBeCloseTo(value, 3);

      for (const sprint of [false, true]) {
        const reach = airTime * (sprint ? tuning.sprintSpeed : tuning.walkSpeed);
        if (value > reach && value < reach + spare) continue;
        const act = () => ({ sprint, jump: body.feet.x > from - 0.2 });
        const crosses = passes(
          { x: from - 4, y: 3, z: -68 },
          EAST,
          ({ x, y }) => x > to && y > 2.9,
          act,
        );
        expect([value, sprint, crosses]).toEqual([value, sprint, value <= reach]);
      }
    }
  });

  test('each beam', () => {
    const beams = measures(/^Beam/);
    expect(beams).toHaveLength(2);
    for (const { x, value } of beams) {
      const [north, south] = [-1, 1].map(
        (side) => gym.ray({ x: x + 3, y: 2.9, z: -8 + side }, { x: 0, y: 0, z: -side }).point.z,
      );
      expect(100 * (south - north)).toBeCloseTo(value, 2);
    }
    const { feet } = station('Beams');
    const isAcross = ({ x, y }) => x < -10 && y > 2.9;
    expect(passes(feet, WEST, isAcross)).toBe(true);
    expect(passes({ ...feet, z: feet.z + 0.7 }, WEST, isAcross)).toBe(false);
  });

  test('the tunnel', () => {
    const [{ value }] = measures(/^Tunnel/);
    expect(gym.ray({ x: 0, y: 0.1, z: -8 }, { x: 0, y: 1, z: 0 }).point.y).toBeCloseTo(value, 3);
    const getsThrough = (crouch) =>
      passes(
        { x: 0, y: 0, z: -3 },
        NORTH,
        ({ z }) => z < -12,
        () => ({ crouch }),
      );
    expect([getsThrough(false), getsThrough(true)]).toEqual([false, true]);
  });

  test('the hill, where one slide gains speed and lasts through the tunnel', () => {
    const [{ value }] = measures(/^Slide hill/);
    expect(slopeOf(floorAt(0, -30, 15))).toBeCloseTo(value, 2);
    const act = () => ({ sprint: true, crouch: body.feet.z > -43 });
    expect(passes(station('Slide hill').feet, SOUTH, ({ z }) => z > -4, act)).toBe(true);
    expect(body.state).toBe('slide');
    expect(body.velocity.z).toBeGreaterThan(tuning.sprintSpeed);
  });

  test('each corner, which holds the body as far in as it fits', () => {
    const corners = measures(/^\d+°$/, ({ z }) => z > 0);
    expect(corners).toHaveLength(3);
    for (const { z, value } of corners) {
      const halfAngle = MathUtils.degToRad(value / 2);
      const side = gym.ray({ x: -29, y: 1, z }, { x: 0, y: 0, z: 1 });
      expect(Math.asin(side.normal.x)).toBeCloseTo(halfAngle, 4);
      const tip = side.point.x - side.distance / Math.tan(halfAngle);
      passes({ x: -26, y: 0, z: z + 0.1 }, WEST, () => false);
      expect(body.feet.x - tip).toBeCloseTo(tuning.radius / Math.sin(halfAngle), 1);
    }
  });
});

describe('the rides', () => {
  /** Stands on a ride wherever it is now, and gives the places that it then goes through. */
  function ride(name, offset) {
    const mover = gym.mover(name);
    gym.teleport(mover.mesh.position.clone().add(offset));
    const path = [];
    const isLeft = gym.playUntil(
      () => path.push(new Vector3().copy(body.feet)) > 5 && !gym.isOn(mover),
    );
    expect(isLeft).toBe(false);
    return new Box3().setFromPoints(path.slice(5));
  }

  test('the lift rises from the court by what its sign says', () => {
    const { min, max } = ride('lift', { x: 0, y: 0, z: 0 });
    expect(min.y).toBeCloseTo(station('Lift').feet.y, 2);
    expect(max.y - min.y).toBeCloseTo(measures(/^Lift/)[0].value, 2);
  });

  test('the shuttle goes from one shore to the other', () => {
    const { min, max } = ride('shuttle', { x: 0, y: 0, z: 2 });
    for (const z of [min.z - 2.2, max.z + 2.2]) expect(floorAt(min.x, z).point.y).toBeCloseTo(3, 3);
    expect(max.z - min.z).toBeGreaterThan(10);
  });

  test('the turntable carries the player round a circle', () => {
    const size = ride('turntable', { x: 3, y: 0.2, z: 0 }).getSize(new Vector3());
    expect(size.x).toBeCloseTo(6, 0);
    expect(size.z).toBeCloseTo(size.x, 2);
  });

  test('the pusher pins the player to the wall, stops there, and lets go', () => {
    const { mesh } = gym.mover('pusher');
    const inLane = { x: -19, y: 0, z: 23.5 };
    const wallX = gym.ray({ ...inLane, y: 2.8 }, TO_EAST).point.x;
    gym.teleport(station('Pusher').feet);
    gym.playUntil(() => mesh.position.x < -20.9);
    gym.teleport(inLane);

    expect(gym.playUntil(() => body.pinnedBy)).toBe(true);
    const pinnedAt = gym.now();
    expect(gym.level.pinnerOf(body).name).toBe('pusher');
    let deepest = -Infinity;
    const isFreed = gym.playUntil(() => {
      deepest = Math.max(deepest, mesh.position.x);
      return !body.pinnedBy;
    });
    expect(isFreed).toBe(true);
    expect(gym.now() - pinnedAt).toBeGreaterThan(1);
    expect(deepest).toBeLessThan(wallX - 1.5 * tuning.radius);
    expect(body.feet.x).toBeCloseTo(wallX - tuning.radius, 1);
    expect(passes(body.feet, NORTH, ({ z }) => z < 20)).toBe(true);
    // With no one in the way it closes again.
    expect(gym.playUntil(() => mesh.position.x > wallX - 0.1)).toBe(true);
  });
});

describe('surfaces', () => {
  const turf = () =>
    piecesOf(gym.level.still).find(({ geometry }) => geometry.attributes.uv.count > 5000);

  test('the terrain is a heightfield, drawn where it is solid', () => {
    for (let i = 0; i < 20; i++) {
      const origin = new Vector3(-36 + 0.83 * i, 20, -24.3 - 1.07 * i);
      const [drawn] = new Raycaster(origin, new Vector3(0, -1, 0)).intersectObject(turf());
      const hit = gym.ray(origin, DOWN);
      expect(hit.solid.kind).toBe('heightfield');
      expect(hit.point.y).toBeCloseTo(drawn.point.y, 3);
    }
  });

  test('the grid is in true metres on everything that can be walked up', () => {
    const slopes = piecesOf(gym.level.still).filter(
      ({ userData }) => userData.color === palette.walk && userData.surefoot !== 'ignore',
    );
    expect(slopes.length).toBeGreaterThan(6);
    for (const mesh of slopes) {
      const { position, uv } = mesh.geometry.attributes;
      const point = (i) => new Vector3().fromBufferAttribute(position, i);
      for (let i = 0; i < uv.count; i += 3) {
        const onGrid = Math.hypot(uv.getX(i) - uv.getX(i + 2), uv.getY(i) - uv.getY(i + 2));
        expect(onGrid).toBeCloseTo(point(i).distanceTo(point(i + 2)), 1);
      }
    }
  });

  test.each([
    ['stone', { x: 0, y: 0, z: 14 }],
    ['wood', { x: -20, y: 3, z: -16 }],
    ['grass', { x: -21, y: 7, z: -45 }],
    ['rubber', { x: 0, y: 7, z: -30 }],
    ['ice', { x: 21, y: 3, z: -18 }],
    ['water', { x: 46, y: 1.8, z: -24 }],
    ['metal', { x: 22, y: 3.2, z: -60 }],
  ])('a landing on %s sounds like it', (surface, feet) => {
    gym.teleport({ ...feet, y: feet.y + 1 });
    const landing = () => body.events.find(({ type }) => type === 'land');
    gym.playUntil(landing);
    expect(gym.scene.surfaceOf(landing())).toBe(surface);
  });
});
