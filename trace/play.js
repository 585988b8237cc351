// Plays the trace's script through 'surefoot', in Node or a browser. play.c does the same natively.
import { createWorld, states } from '../web/core/index.js';

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const vec = (n, at) => ({ x: n[at], y: n[at + 1], z: n[at + 2] });
const quat = (n, at) => ({ ...vec(n, at), w: n[at + 3] });
const solidOptions = (n) => ({ layer: n[0], position: vec(n, 1), rotation: quat(n, 4) });

/** FNV-1a, over the bytes of doubles. */
function createHash() {
  const number = new Float64Array(1);
  const bytes = new Uint8Array(number.buffer);
  let hash = 0x811c9dc5;
  return {
    add(...values) {
      for (number[0] of values.flatMap((value) =>
        value.x === undefined ? value : Object.values(value),
      )) {
        for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
      }
    },
    text: () => `${(hash >>> 0).toString(16).padStart(8, '0')}\n`,
  };
}

/** A world, and `play`, which makes the call on one line of a script. */
export async function createScriptPlayer() {
  const world = await createWorld();
  const hash = createHash();
  const [solids, bodies, cameras] = [[], [], []];
  const seen = new Set();
  let printed = '';

  const valueLike = (old, number) => (typeof old === 'boolean' ? number !== 0 : number);
  const verbs = {
    heightfield: ([side, size, ...heights]) =>
      solids.push(
        world.addHeightfield({ columns: side, rows: side, size: { x: size, z: size }, heights }),
      ),
    mesh: (positions) => solids.push(world.addMesh({ positions })),
    box: (n) => solids.push(world.addBox({ ...solidOptions(n), size: vec(n, 8) })),
    volume: (n) => solids.push(world.addVolume({ ...solidOptions(n), size: vec(n, 8) })),
    cylinder: (n) =>
      solids.push(world.addCylinder({ ...solidOptions(n), radius: n[8] / 2, height: n[9] })),
    capsule: (n) =>
      solids.push(world.addCapsule({ ...solidOptions(n), radius: n[8] / 2, height: n[8] + n[9] })),
    surface: (n) =>
      solids[n[0]].setTraits({
        friction: n[1],
        bounceHeight: n[2],
        conveyor: vec(n, 3),
        oneWay: n[6] > 0,
        climbable: n[7] > 0,
      }),
    medium: (n) => solids[n[0]].setTraits({ water: n[1] > 0, wind: vec(n, 2) }),
    move: (n) => solids[n[0]].moveTo(vec(n, 1), quat(n, 4)),
    body: (n) => bodies.push(world.addBody({ feet: vec(n, 1) })),
    tune: ([i, value], name) =>
      bodies[i].tune({ [name]: valueLike(bodies[i].tuning[name], value) }),
    input: ([i, value], name) => (bodies[i].input[name] = valueLike(bodies[i].input[name], value)),
    push: (n) => bodies[n[0]].addVelocity(vec(n, 1)),
    drive: (n) => bodies[n[0]].drive(vec(n, 1)),
    teleport: (n) => bodies[n[0]].teleport(vec(n, 1)),
    camera: ([i, targets]) =>
      (cameras[i] = world.addCamera({
        body: bodies[i],
        yaw: 0,
        pitch: 0,
        collidesWith: 1,
        targets,
      })),
    turn: ([i, yaw, pitch]) => cameras[i].turn(yaw, pitch),
    lock: ([i]) => cameras[i].lockOn(),
    step([dt]) {
      world.step(dt);
      bodies.forEach((body, i) => {
        const { feet, eye, velocity, facing, lean, headBob, state, events } = body;
        hash.add(
          feet,
          eye,
          velocity,
          facing,
          lean.right,
          headBob,
          states.indexOf(state),
          events.length,
        );
        if (cameras[i]) hash.add(cameras[i].position, cameras[i].yaw, cameras[i].pitch);
        for (const name of [state, cameras[i]?.state, ...events.map(({ type }) => type)])
          seen.add(name);
      });
    },
    cast(n) {
      const course = { origin: vec(n, 0), direction: vec(n, 3) };
      const hit = n[6] > 0 ? world.castSphere({ ...course, radius: n[6] }) : world.castRay(course);
      if (hit) hash.add(hit.distance, hit.point, hit.normal);
    },
    print: () => (printed += hash.text()),
  };

  function play(line) {
    const [verb, ...words] = line.split(' ');
    const name = ['tune', 'input'].includes(verb) && camelCase(words.shift());
    verbs[verb](words.map(Number), name);
  }
  return { world, solids, bodies, cameras, seen, play, printed: () => printed };
}

/** Returns what it prints, and the names of every state and event that it came to. */
export async function playScript(script) {
  const { world, seen, play, printed } = await createScriptPlayer();
  script.trim().split('\n').forEach(play);
  world.dispose();
  return { printed: printed(), seen };
}
