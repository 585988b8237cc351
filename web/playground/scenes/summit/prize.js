// The star over the tower. Reaching it brings it spinning down, in a shower of confetti.

import {
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { palette } from '../../kit/palette.js';
import { FINISH } from './map.js';

/** Metres. */
const [STAR_RADIUS, HOVER, STOOP] = [1.3, 3.3, 0.8];
const [BURST_RADIUS, SINK_SPEED] = [6, 0.9];
/** Seconds. */
const PARTY_DURATION = 7;
const CONFETTI_COUNT = 260;
const COLORS = [palette.jump, palette.beacon, palette.walk, palette.paper, palette.ride];

function createStar() {
  // A double pyramid of ten sides, with every other corner drawn in.
  const geometry = new SphereGeometry(STAR_RADIUS, 10, 2).rotateY(Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const reach = (i % 11) % 2 ? 0.48 : 1;
    position.setXYZ(i, reach * position.getX(i), 0.33 * position.getY(i), reach * position.getZ(i));
  }
  const gold = { color: '#ffc62e', emissive: '#b36b00', flatShading: true, fog: false };
  const star = new Mesh(geometry.rotateX(-Math.PI / 2), new MeshLambertMaterial(gold));
  star.castShadow = true;
  return star;
}

function createConfetti() {
  const material = new MeshBasicMaterial({ side: DoubleSide });
  const mesh = new InstancedMesh(new PlaneGeometry(0.2, 0.12), material, CONFETTI_COUNT);
  mesh.frustumCulled = false;
  const throws = Array.from({ length: CONFETTI_COUNT }, (_, i) => {
    mesh.setColorAt(i, new Color(COLORS[i % COLORS.length]));
    const reach = BURST_RADIUS * Math.sqrt(MathUtils.seededRandom(i));
    return new Vector3().setFromSphericalCoords(reach, 1.7 * MathUtils.seededRandom(-i), i);
  });
  const scrap = new Object3D();

  /** @param {number} age Seconds since the burst. */
  function draw(age) {
    mesh.visible = age < PARTY_DURATION;
    if (!mesh.visible) return;
    throws.forEach((way, i) => {
      scrap.position.copy(way).multiplyScalar(1 - Math.exp(-4 * age));
      scrap.position.y += HOVER - SINK_SPEED * age;
      scrap.rotation.set(i + 5 * age, i * i + 3 * age, 0);
      scrap.scale.setScalar(Math.min(PARTY_DURATION - age, 1));
      scrap.updateMatrix();
      mesh.setMatrixAt(i, scrap.matrix);
    });
    mesh.instanceMatrix.needsUpdate = true;
  }
  return { mesh, draw };
}

export function createPrize() {
  const [star, confetti] = [createStar(), createConfetti()];
  const object = new Group().add(star, confetti.mesh);
  object.position.copy(FINISH.feet);
  let [time, age] = [0, Infinity];

  return {
    object,
    celebrate: () => void (age = 0),

    /** @param {number} dt */
    draw(dt) {
      [time, age] = [time + dt, age + dt];
      const joy = Math.sin(Math.PI * Math.sqrt(Math.min(age / PARTY_DURATION, 1)));
      star.position.y = HOVER + 0.15 * Math.sin(2 * time) - STOOP * joy;
      star.scale.setScalar(1 - joy / 2);
      star.rotation.y += (1.2 + 9 * joy) * dt;
      confetti.draw(age);
    },
  };
}
