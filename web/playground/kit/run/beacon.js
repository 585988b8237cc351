// A column of light on the next checkpoint, tall enough to be seen from anywhere.

import { Color, CylinderGeometry, DoubleSide, Mesh, ShaderMaterial } from 'three';
import { palette } from '../palette.js';
import { CHECKPOINT_RADIUS } from './rules.js';

/** Metres. */
const HEIGHT = 40;
/** Metres below the checkpoint, so that it meets a floor that is lower or sloping. */
const DEPTH = 1.2;

const vertexShader = /* glsl */ `
  varying float height;
  varying vec3 toEye, facing;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    height = position.y;
    toEye = -seen.xyz;
    facing = normalMatrix * normal;
    gl_Position = projectionMatrix * seen;
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 color;
  uniform float time;
  varying float height;
  varying vec3 toEye, facing;
  void main() {
    float rim = 1.0 - abs(dot(normalize(toEye), normalize(facing)));
    float hoops = smoothstep(0.45, 0.47, abs(fract(height - 0.5 * time) - 0.5)) * (1.0 - smoothstep(1.0, 4.0, height));
    float glow = (0.2 + 0.5 * rim * rim) * (1.0 - height / float(${HEIGHT}));
    // It clears as the eye comes close, so that it hides nothing and running through is no flash.
    float away = length(toEye);
    float alpha = max(glow * min(away / 30.0, 1.0), hoops * smoothstep(0.5, 3.0, away));
    gl_FragColor = linearToOutputTexel(vec4(color, alpha));
  }
`;

/** @param {import('./rules.js').Run} run */
export function createBeacon(run) {
  const uniforms = { color: { value: new Color(palette.beacon) }, time: { value: 0 } };
  const tube = new CylinderGeometry(
    CHECKPOINT_RADIUS,
    CHECKPOINT_RADIUS,
    HEIGHT + DEPTH,
    32,
    1,
    true,
  );
  const mesh = new Mesh(
    tube.translate(0, (HEIGHT - DEPTH) / 2, 0),
    new ShaderMaterial({
      uniforms,
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
    }),
  );

  function draw() {
    mesh.visible = run.isRunning;
    mesh.position.copy(run.next.feet);
    uniforms.time.value = run.time;
  }
  return { mesh, draw };
}
