// All that is out of reach: a sea of cloud, and far towers that rise from it.

import { Color, Group, MathUtils } from 'three';
import { archedWall, deck } from './architecture.js';
import { createClouds, SEA_LEVEL } from './clouds.js';
import { tree } from './ornaments.js';
import { palette } from './palette.js';
import { patchShader } from './patch-shader.js';
import { mergePieces } from './piece.js';
import { around, pillar, placed } from './shapes.js';

/** Metres. */
export const MIST_TOP = -3;
const CENTRE_Z = -20;

/** Bearing from north in degrees, toward the west; then distance, width and height in metres. */
const FAR_TOWERS = [
  [-19, 230, 16, 34],
  [-26, 200, 20, 12],
  [-47, 210, 18, 20],
  [-56, 240, 14, 40],
  [-92, 200, 24, 12],
  [-128, 220, 16, 30],
  [-168, 200, 20, 10],
  [160, 220, 16, 34],
  [118, 200, 22, 16],
  [84, 230, 14, 36],
  [52, 220, 18, 26],
  [15, 240, 16, 30],
  [24, 210, 16, 14],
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
  return new Group().add(towers, ...createClouds()).translateZ(CENTRE_Z);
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
