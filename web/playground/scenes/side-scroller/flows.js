// Makes the gale, the geyser and the conveyor visible, each at its true velocity.

import {
  BoxGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from 'three';
import { palette } from '../../kit/palette.js';
import { PROP_Z } from './blocks.js';
import { BLOCKS, DRAUGHTS } from './course.js';

/** @import { BufferGeometry } from 'three' */
/** @import { Vec3 } from 'surefoot' */
/** @import { Span } from '../../kit/shapes.js' */

/** @typedef {{x: Span, y: Span, z: Span}} Region */

const SPRAY = '#58b7f2';
const pose = new Object3D();

/** @param {number} seed */
const scattered = (seed) =>
  new Vector3(...[0, 1, 2].map((i) => MathUtils.seededRandom(3 * seed + i)));

/**
 * Copies of a shape that drift through a region and come round again, growing in and shrinking out.
 * @param {BufferGeometry} shape
 * @param {object} options
 * @param {Region} options.region
 * @param {Vec3} options.velocity Along x or along y.
 * @param {Vector3[]} options.starts In shares of the region.
 * @param {string} [options.color]
 */
function createFlow(shape, { region, velocity, starts, color = 'white' }) {
  const mesh = new InstancedMesh(shape, new MeshBasicMaterial({ color }), starts.length);
  mesh.frustumCulled = false;
  const [min, max] = [0, 1].map((end) => new Vector3(region.x[end], region.y[end], region.z[end]));
  const size = max.sub(min);
  const axis = velocity.x === 0 ? 'y' : 'x';

  /** @param {number} time */
  function draw(time) {
    starts.forEach((start, i) => {
      const share = MathUtils.euclideanModulo(
        start[axis] + (time * velocity[axis]) / size[axis],
        1,
      );
      pose.position.copy(start)[axis] = share;
      pose.position.multiply(size).add(min);
      pose.scale.setScalar(Math.min(2 * size[axis] * Math.min(share, 1 - share), 1));
      pose.updateMatrix();
      mesh.setMatrixAt(i, pose.matrix);
    });
    mesh.instanceMatrix.needsUpdate = true;
  }
  return { mesh, draw };
}

/** @param {number} count */
const scatter = (count) => Array.from({ length: count }, (_, i) => scattered(i));

function gale() {
  const { x, y, wind } = DRAUGHTS.gale;
  return createFlow(new BoxGeometry(1.2, 0.06, 0.06), {
    region: { x: [x[0] - 0.8, x[1] + 0.3], y, z: PROP_Z },
    velocity: wind,
    starts: scatter(45),
  });
}

function geyser() {
  const { x, y, wind } = DRAUGHTS.geyser;
  const [middle, radius, height] = [(x[0] + x[1]) / 2, (x[1] - x[0]) / 2, y[1] - y[0]];
  const jets = createFlow(new BoxGeometry(0.1, 1.3, 0.1), {
    region: { x: [x[0] + 0.4, x[1] - 0.4], y, z: [-1.5, 0.5] },
    velocity: wind,
    starts: scatter(50),
  });
  const foam = createFlow(new SphereGeometry(0.75, 10, 6), {
    region: { x, y: [y[1] - 0.8, y[1] + 0.6], z: [-2.2, -1.1] },
    velocity: { x: 0, y: 2, z: 0 },
    starts: scatter(24),
  });
  const column = new Mesh(
    new CylinderGeometry(radius, radius - 0.3, height, 24, 1, true).translate(
      middle,
      y[0] + height / 2,
      -0.5,
    ),
    new MeshBasicMaterial({ color: SPRAY, transparent: true, opacity: 0.45, depthWrite: false }),
  );
  jets.mesh.add(column);
  return [jets, foam];
}

function belts() {
  return BLOCKS.flatMap(({ x, y, traits }) => {
    if (!traits?.conveyor) return [];
    const count = x[1] - x[0];
    const slat = new BoxGeometry(0.25, y[1] - y[0] + 0.04, PROP_Z[1] - PROP_Z[0] + 0.04);
    return createFlow(slat, {
      region: { x, y, z: PROP_Z },
      velocity: traits.conveyor,
      starts: Array.from({ length: count }, (_, i) => new Vector3(i / count, 0.5, 0.5)),
      color: palette.jump,
    });
  });
}

export function createFlows() {
  const flows = [gale(), ...geyser(), ...belts()];
  return {
    object: new Group().add(...flows.map(({ mesh }) => mesh)),
    /** @param {number} time */
    draw: (time) => flows.forEach((flow) => flow.draw(time)),
  };
}
