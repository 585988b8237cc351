// All that is out of reach: a sea of cloud, and far towers that rise from it.

import {
  CircleGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { palette } from '../../kit/palette.js';
import { patchShader } from '../../kit/patch-shader.js';
import { mergePieces } from '../../kit/piece.js';
import { around, pillar, placed } from '../../kit/shapes.js';
import { archedWall, deck, FOUNDATION, tree } from './architecture.js';

/** Metres. */
const SEA_LEVEL = FOUNDATION + 2;
const MIST_TOP = -3;
const SEA_RADIUS = 380;
const CENTRE_Z = -20;

/** Bearing from north in degrees, toward the west; then distance, width and height in metres. */
const FAR_TOWERS = [
  [-14, 170, 16, 30],
  [-22, 200, 22, 14],
  [-44, 150, 18, 22],
  [-53, 190, 14, 40],
  [-92, 150, 24, 12],
  [-128, 170, 16, 30],
  [-168, 150, 20, 10],
  [160, 180, 16, 34],
  [118, 150, 22, 16],
  [84, 180, 14, 36],
  [56, 165, 20, 24],
  [17, 190, 18, 42],
  [26, 160, 14, 20],
];

/**
 * Makes a material fade into the sea of cloud.
 * @param {import('three').Material} material
 */
export function addMist(material) {
  patchShader(material, {
    name: 'mist',
    shared: 'varying float altitude;\n',
    vertex: '\naltitude = (modelMatrix * vec4(position, 1.0)).y;',
    after: 'opaque_fragment',
    fragment: /* glsl */ `
      float clearness = smoothstep(float(${SEA_LEVEL}), float(${MIST_TOP}), altitude);
      gl_FragColor.rgb = mix(vec3(${new Color(palette.depths).toArray()}), gl_FragColor.rgb, clearness);
    `,
  });
}

export function createBackdrop() {
  const towers = mergePieces(new Group().add(...FAR_TOWERS.map(farTower)));
  towers.castShadow = towers.receiveShadow = false;
  addMist(towers.material);
  return new Group().add(towers, createClouds()).translateZ(CENTRE_Z);
}

/**
 * @param {number[]} row
 */
function farTower([bearing, distance, width, top]) {
  const [plan, crown] = [around(0, width), around(0, width / 2)];
  const height = 0.6 * width;
  const belfry = () => [
    archedWall({
      x: crown,
      y: [top, top + height],
      z: crown,
      through: 'z',
      width: width / 4,
      height: 0.7 * height,
    }),
    pillar(palette.jump, { y: top + height, radius: width / 4, topRadius: 0, height, sides: 12 }),
  ];
  const grove = () =>
    [-0.3, 0, 0.25].map((at, i) =>
      tree({ x: at * width, y: top, z: 3 * i, height: 9 + 3 * (i % 2) }),
    );
  const tower = placed(
    { z: -distance, yaw: 0.5 },
    deck({ x: plan, z: plan, top }),
    ...(top >= 24 ? belfry() : grove()),
  );
  return placed({ yaw: MathUtils.degToRad(bearing) }, tower);
}

/** Domes on a sunflower's spiral, which spreads them evenly with no pattern to see. */
function createClouds() {
  const [count, goldenAngle] = [260, 2.39996];
  const domes = Array.from({ length: count }, (_, i) => {
    const distance = 25 + 270 * (i / count) ** 0.9;
    const scatter = MathUtils.seededRandom(i);
    const radius = (6 + 0.09 * distance) * (0.6 + 0.8 * scatter);
    return new SphereGeometry(radius, 14, 4, 0, 2 * Math.PI, 0, Math.PI / 2)
      .scale(1, 0.5, 1)
      .translate(distance, 0, 0)
      .rotateY(i * goldenAngle);
  });
  const geometry = mergeGeometries(domes);
  const sea = new CircleGeometry(SEA_RADIUS, 24).rotateX(-Math.PI / 2);
  const all = mergeGeometries([geometry, sea]);

  const { position, normal } = all.attributes;
  const [shade, light] = [new Color(palette.depths), new Color('white')];
  const colors = Array.from({ length: position.count }, (_, i) =>
    shade
      .clone()
      .lerp(light, position.getY(i) > 0.01 ? normal.getY(i) ** 2 : 0)
      .toArray(),
  );
  all.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
  return new Mesh(all, new MeshBasicMaterial({ vertexColors: true })).translateY(SEA_LEVEL);
}
