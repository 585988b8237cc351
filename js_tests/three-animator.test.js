import {
  AnimationClip,
  Group,
  NumberKeyframeTrack,
  Object3D,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { createStepper, createWorld, presets, states } from '../web/core/index.js';
import { ROLES, STATE_ROWS } from '../web/three/animator-table.js';
import { createAnimator } from '../web/three/index.js';

const DT = 1 / 120;
const X = new Vector3(1, 0, 0);

let world, body, object, floor;
beforeEach(async () => {
  world = await createWorld();
  floor = world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 400, y: 1, z: 400 } });
  body = world.addBody();
  object = new Group();
  for (const name of ['clock', 'leg', 'hips']) object.add(Object.assign(new Object3D(), { name }));
});
afterEach(() => world.dispose());

/** A second long. It sets the clock's scale to its own time. */
const clipOf = (name, ...tracks) =>
  new AnimationClip(name, 1, [
    new NumberKeyframeTrack('clock.scale[x]', [0, 1], [0, 1]),
    ...tracks,
  ]);
const clock = () => object.getObjectByName('clock').scale.x;

const animate = (clips, options) =>
  createAnimator(world, {
    body,
    object,
    clips: clips.map((clip) => (typeof clip === 'string' ? clipOf(clip) : clip)),
    ...options,
  });

function play(animator, seconds, eachFrame) {
  for (let i = 0; i < Math.round(seconds / DT); i++) {
    world.step(DT);
    animator.update(DT);
    eachFrame?.();
  }
}

/** Cycles a second of the one clip that is playing; negative if it runs backward. */
function cadence(animator) {
  const before = clock();
  play(animator, DT);
  return (((clock() - before + 1.5) % 1) - 0.5) / DT;
}

test('every state has a row, and every row and stand-in names a role', () => {
  expect(Object.keys(STATE_ROWS)).toEqual([...states]);
  const named = [
    ...states.flatMap((state) => STATE_ROWS[state].roles ?? [state]),
    ...Object.values(ROLES).flatMap(({ like = [] }) => like),
  ];
  expect(Object.keys(ROLES)).toEqual(expect.arrayContaining(named));
});

describe('finding clips', () => {
  test.each([
    ['Xbot', 'agree,idle,run,sad_pose,sneak_pose,walk', { crouchWalk: 'walk' }],
    ['Soldier', 'Idle,Run,TPose,Walk', { walk: 'Walk', sprint: 'Run', dash: 'Run', fall: 'Idle' }],
    [
      'RobotExpressive',
      'Dance,Death,Idle,Jump,No,Running,Sitting,Standing,WalkJump,Walking',
      { idle: 'Idle', walk: 'Walking', run: 'Running', fall: 'Jump', backflip: 'Jump' },
    ],
    [
      'KayKit',
      '2H_Melee_Idle,Dodge_Left,Dodge_Forward,Sit_Chair_Idle,Idle,Jump_Full_Long,Jump_Idle,Jump_Land,Running_B,Running_A,Walking_Backwards,Walking_A',
      {
        idle: 'Idle',
        walk: 'Walking_A',
        run: 'Running_A',
        fall: 'Jump_Idle',
        dash: 'Dodge_Forward',
      },
    ],
    [
      'Quaternius',
      'Crouch_Fwd_Loop,Crouch_Idle_Loop,Pistol_Idle_Loop,Idle_Loop,Jog_Bwd_Loop,Jog_Fwd_Loop,Jump_Loop,Jump_Start,Sprint_Enter,Sprint_Loop,Swim_Fwd_Loop,Swim_Idle_Loop,Walk_Formal_Loop,Walk_Loop',
      {
        idle: 'Idle_Loop',
        walk: 'Walk_Loop',
        run: 'Jog_Fwd_Loop',
        sprint: 'Sprint_Loop',
        crouch: 'Crouch_Idle_Loop',
        crouchWalk: 'Crouch_Fwd_Loop',
        jump: 'Jump_Start',
        fall: 'Jump_Loop',
        swim: 'Swim_Fwd_Loop',
        tread: 'Swim_Idle_Loop',
      },
    ],
    [
      'Mixamo',
      'Breathing Idle,Falling To Roll,Falling Idle,Crouched Walking,Left Strafe Walking,Walking (1),Running Slide,Fast Run,Backflip,Climbing Ladder,Hanging Idle,Braced Hang To Crouch,Treading Water',
      {
        mantle: 'Braced Hang To Crouch',
        idle: 'Breathing Idle',
        fall: 'Falling Idle',
        crouchWalk: 'Crouched Walking',
        walk: 'Walking (1)',
        slide: 'Running Slide',
        sprint: 'Fast Run',
        backflip: 'Backflip',
        climb: 'Climbing Ladder',
        hang: 'Hanging Idle',
        tread: 'Treading Water',
      },
    ],
    [
      'Blender',
      'Armature|IDLE,Runner|walk.001,Armature|run-cycle|BaseLayer,walljump',
      {
        idle: 'Armature|IDLE',
        walk: 'Runner|walk.001',
        run: 'Armature|run-cycle|BaseLayer',
        wallKick: 'walljump',
      },
    ],
    ['a lone walk', 'Walk', { idle: '', sprint: 'Walk', jump: '' }],
  ])('as in %s', (_, names, expected) => {
    expect(animate(names.split(',')).mapping).toMatchObject(expected);
  });

  test('a mapping outranks names, and null makes way for a stand-in', () => {
    const mapping = { walk: 'Take 1', glide: clipOf('mixamo.com'), run: null };
    expect(animate(['Idle', 'Walk', 'Run', 'Take 1'], { mapping }).mapping).toMatchObject({
      walk: 'Take 1',
      run: 'Take 1',
      glide: 'mixamo.com',
    });
  });
});

describe('speed', () => {
  test.each([1.5, 2, 3])('a walk of 1.5 m a cycle keeps up with %f m/s', (walkSpeed) => {
    const animator = animate(['Idle', 'Walk']);
    body.tune({ walkSpeed });
    body.input.forward = 1;
    play(animator, 1);
    expect(cadence(animator)).toBeCloseTo(walkSpeed / 1.5, 3);
  });

  test('is over the ground, not that of a platform', () => {
    floor.setTraits({ conveyor: { x: 0, y: 0, z: -3 } });
    const animator = animate(['Idle', 'Walk'], { speeds: { walk: 2.5 } });
    play(animator, 1);
    expect(animator.weights).toEqual({ idle: 1 });
    body.input.forward = 1;
    play(animator, 1);
    expect(body.velocity.z).toBeCloseTo(-8);
    expect(cadence(animator)).toBeCloseTo(2, 3);
  });

  test.each([
    [{ forward: -1 }, { runBack: 1 }],
    [{ right: -1, yaw: 2 }, { runLeft: 1 }],
    [
      { forward: 1, right: 1 },
      { run: expect.closeTo(0.5), runRight: expect.closeTo(0.5) },
    ],
  ])('%j plays the clips of that direction', (input, weights) => {
    const animator = animate([
      'Idle',
      'Run',
      'Run Backward',
      'Strafe Left',
      'Running_Strafe_Right',
    ]);
    Object.assign(body.input, input);
    play(animator, 1);
    expect(animator.weights).toEqual(weights);
  });

  test('with no clip for going backward, the forward one is reversed', () => {
    const animator = animate(['Idle', 'Run'], { speeds: { run: 5 } });
    body.input.forward = -1;
    play(animator, 1);
    expect(cadence(animator)).toBeCloseTo(-1, 3);
  });

  test('a walk and a run that start on different feet are mixed in step', () => {
    const swing = (name, duration, sign) => {
      const angles = [0, 1, 0, -1, 0].map((a) => new Quaternion().setFromAxisAngle(X, a * sign));
      const times = angles.map((_, i) => (i * duration) / 4);
      const values = angles.flatMap((angle) => angle.toArray());
      return new AnimationClip(name, -1, [
        new QuaternionKeyframeTrack('leg.quaternion', times, values),
      ]);
    };
    const animator = animate([swing('Walk', 1, 1), swing('Run', 0.6, -1)]);
    body.tune({ walkSpeed: 3 });
    body.input.forward = 1;
    play(animator, 1);
    expect(animator.weights).toEqual({ walk: expect.closeTo(0.5), run: expect.closeTo(0.5) });
    // Out of step, the two swings would cancel.
    const angles = [];
    play(animator, 1, () => angles.push(object.getObjectByName('leg').rotation.x));
    expect(Math.max(...angles)).toBeGreaterThan(0.95);
  });

  test('a cycle that travels is held in place, and gives its own speed', () => {
    object.scale.setScalar(0.01);
    const travel = new VectorKeyframeTrack('hips.position', [0, 1], [0, 90, 0, 0, 90, 250]);
    const animator = animate([clipOf('Walking', travel)]);
    body.input.forward = 1;
    play(animator, 1);
    expect(cadence(animator)).toBeCloseTo(5 / 2.5, 3);
    expect(object.getObjectByName('hips').position.toArray()).toEqual([0, 90, 0]);
    expect(travel.values[5]).toBe(250);
  });
});

describe('blending', () => {
  test('a state comes in over its blend time', () => {
    const animator = animate(['Idle', 'Crouch'], { blends: { crouch: 0.4 } });
    body.input.crouch = true;
    play(animator, 0.1);
    expect(animator.weights).toEqual({ idle: expect.closeTo(0.75), crouch: expect.closeTo(0.25) });
    play(animator, 0.3);
    expect(animator.weights).toEqual({ crouch: 1 });
  });

  test('an interrupted blend moves the model no faster than a whole one', () => {
    const held = (name, y) =>
      new AnimationClip(name, 1, [new NumberKeyframeTrack('hips.position[y]', [0], [y])]);
    const blends = { idle: 0.5, crouch: 0.5, jump: 0.5, fall: 0.5 };
    const animator = animate([held('Idle', 2), held('Crouch', 1), held('Jump', 1.5)], { blends });
    const heights = [];
    for (let i = 0; i < 30; i++) {
      Object.assign(body.input, { crouch: i % 2 === 0, jump: i % 7 === 3 });
      play(animator, 0.1, () => heights.push(object.getObjectByName('hips').position.y));
    }
    const moves = heights.slice(1).map((y, i) => Math.abs(y - heights[i]));
    expect(Math.max(...moves)).toBeCloseTo(DT / 0.5, 3);
  });

  test('a clip that plays once holds its last frame', () => {
    const animator = animate(['Idle', 'Jump']);
    body.tune({ gravity: 1 });
    body.input.jump = true;
    play(animator, 2.5);
    expect([body.state, clock()]).toEqual(['fall', 1]);
  });

  test('another jump in the same state restarts its clip, though it fell between frames', () => {
    body.tune({ gravity: 1, airJumpCount: 2, jumpReleaseScale: 1 });
    const animator = animate(['Idle', 'Air Jump'], { blends: { airJump: 0.1 } });
    const stepper = createStepper(world, { rate: 480 });
    for (let jumps = 0; jumps < 3; jumps++) {
      body.input.jump = true;
      stepper.update(DT);
      animator.update(DT);
      if (jumps === 2) expect([body.state, clock()]).toEqual(['airJump', expect.closeTo(0.47, 1)]);
      body.input.jump = false;
      play(animator, 0.5);
    }
    expect(clock()).toBeCloseTo(0.5 + DT, 4);
  });

  test("an air jump's clip plays to its end before the fall's", () => {
    body.teleport({ x: 0, y: 100, z: 0 });
    body.tune({ airJumpCount: 1 });
    const animator = animate(['Fall', 'AirJump']);
    play(animator, 0.2);
    body.input.jump = true;
    play(animator, 0.9);
    expect([body.state, animator.weights]).toEqual(['fall', { airJump: 1 }]);
    play(animator, 0.5);
    expect(animator.weights).toEqual({ fall: 1 });
  });

  test.each([2, 6])('a flip %i m high is stretched to last its flight', (backflipHeight) => {
    body.tune({ ...presets.acrobat, backflipHeight, apexGravityScale: 1, fallGravityScale: 1 });
    const animator = animate(['Idle', 'Backflip']);
    body.input.crouch = true;
    play(animator, 0.2);
    body.input.jump = true;
    play(animator, Math.sqrt((2 * backflipHeight) / presets.acrobat.gravity));
    expect([body.state, clock()]).toEqual(['backflip', expect.closeTo(0.5, 1)]);
  });

  /** A rig as Mixamo exports it: in centimetres, with -Z up. Its hips are 1 m above the ground. */
  function travelling(name, forward, up) {
    const armature = new Group().add(object.getObjectByName('hips'));
    object.add(armature.rotateX(Math.PI / 2));
    armature.scale.setScalar(0.01);
    const keys = [0, 0.8, 1].flatMap((share) => [
      0,
      100 * forward * share,
      -100 - 100 * up * share,
    ]);
    return clipOf(name, new VectorKeyframeTrack('hips.position', [0, 0.3, 1], keys));
  }
  const hips = () => object.getObjectByName('hips').getWorldPosition(new Vector3());

  test.each([
    [4, 0],
    [0.3, 0.3],
  ])(
    'a slide that moves its hips %d m shows %d m of that, and all of its drop',
    (travel, shown) => {
      const animator = animate([travelling('Running Slide', travel, -0.6)], {
        blends: { slide: 0 },
      });
      Object.assign(body.input, { forward: 1, sprint: true });
      play(animator, 0.5);
      body.input.crouch = true;
      play(animator, 0.3);
      expect(body.state).toBe('slide');
      expect([...hips()]).toEqual([0, 1 - 0.8 * 0.6, 0.8 * shown].map((v) => expect.closeTo(v, 1)));
    },
  );

  test.each([
    [2.8, 1.8],
    [1.5, 0.8],
  ])(
    'a mantle onto %d m plays the last %d m of a pull-up, and does not rise twice',
    (top, rise) => {
      body.tune({ ...presets.thirdPerson, mantleHeight: 0.8, ledgeGrabHeight: rise > 1 ? 1.8 : 0 });
      world.addBox({ position: { x: 0, y: top / 2, z: -1.31 }, size: { x: 4, y: top, z: 2 } });
      const clips = [travelling('Mantle', 0.5, 1.8)];
      const animator = animate(clips, { blends: { mantle: 0 } });
      play(animator, 0.1);
      Object.assign(body.input, { forward: 1, jump: true });
      const frames = [];
      play(animator, 2, () => {
        if (body.state === 'mantle') frames.push({ y: body.feet.y, time: clock(), hips: hips() });
      });
      const { height, radius } = body.tuning;
      expect(top - frames[0].y).toBeLessThan(rise + 0.01);
      expect(frames[0].time).toBeCloseTo((height - (top - frames[0].y)) / (height + radius), 1);
      expect(frames.findIndex(({ time }) => time > 0.98) / frames.length).toBeGreaterThan(0.85);
      for (const frame of frames)
        expect(frame.hips.distanceTo({ x: 0, y: 1, z: 0 })).toBeCloseTo(0);
    },
  );

  test('a driven body runs on the ground, and a crouch in the air tucks', () => {
    const animator = animate(['Idle', 'Run', 'Crouch', 'Jump']);
    const drive = () => body.drive({ x: 0, y: 0, z: -8 }, { gravity: true });
    play(animator, 1, drive);
    expect([body.state, animator.weights]).toEqual(['driven', { run: 1 }]);
    body.teleport({ x: 0, y: 100, z: 0 });
    play(animator, 0.1);
    body.input.crouch = true;
    play(animator, 1);
    expect([body.state, animator.weights]).toEqual(['fall', { crouch: 1 }]);
  });
});

test('it outlasts its body, and puts the model back when disposed', () => {
  const animator = animate(['Idle']);
  play(animator, 0.25);
  body.remove();
  play(animator, 0.25);
  expect(clock()).toBeCloseTo(0.25);
  animator.dispose();
  expect(clock()).toBe(1);
  expect(() => animator.update(DT)).toThrow('this animator has been disposed');
});

test.each([
  [{ object: { scene: new Group() } }, 'pass gltf.scene'],
  [{ body: {} }, 'body must be'],
  [{ clips: {} }, 'clips must be an array, such as gltf.animations'],
  [{ clips: ['Idle'] }, 'clips[0] must be an AnimationClip, got "Idle"'],
  [{ clips: [clipOf('mixamo.com')] }, 'in mapping. The clips are: "mixamo.com"'],
  [{ clips: undefined }, 'got none (pass gltf.animations)'],
  [{ mapping: { wlak: 'Idle' } }, 'mapping has no "wlak"'],
  [{ mapping: { walk: 'idle' } }, `mapping.walk must be a clip, null or a clip's name ("Idle")`],
  [{ speeds: { walk: 0 } }, 'speeds.walk must be finite and at least'],
  [{ speeds: { jump: 1 } }, 'speeds has no "jump"'],
  [{ blends: { jump: NaN } }, 'blends.jump must be'],
  [{ clip: [] }, 'createAnimator has no "clip"'],
])('bad options %# are refused', (options, message) => {
  expect(() => animate(['Idle'], options)).toThrow(message);
});
